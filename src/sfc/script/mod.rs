//! A component's scripts as one module: `compileScript` and `rewriteDefault`.
//!
//! Scripts are edited and never printed again, so all that Vue leaves alone stays as it was written.

mod bindings;
mod clashes;
mod css_vars;
mod default_export;
mod embedded;
mod fault;
mod imports;
mod joins;
mod macros;
mod mistakes;
mod nodes;
mod options;
mod options_macro;
mod overlooked_props;
mod plain;
mod plain_part;
mod props;
mod repair;
mod rewrite_default;
mod setup;
mod setup_part;
mod shape;
#[cfg(test)]
mod snapshots;
mod source;
mod splice;
mod template_usage;
mod types;
mod wrapper;

pub use bindings::{BindingKind, Bindings};
pub use css_vars::CssVars;
pub use embedded::{Embedded, embed_plain};
pub use fault::Fault;
pub use imports::Import;
pub use plain::compile_plain;
pub use repair::{Repair, Repairs};
pub use rewrite_default::rewrite_default;
pub use setup::{Component, compile_setup};
pub use source::Settings;

pub use template_usage::TemplateUsage;
