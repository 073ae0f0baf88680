//! A component's scripts as one module: `compileScript` and `rewriteDefault`.
//!
//! Scripts are edited and never printed again, so all that Vue leaves alone stays as it was written.

mod bindings;
mod css_vars;
mod default_export;
mod fault;
mod imports;
mod macros;
mod nodes;
mod options;
mod plain;
mod plain_part;
mod setup;
mod setup_part;
mod source;
mod splice;
mod template_usage;
mod types;
mod wrapper;

pub use bindings::{BindingKind, Bindings};
pub use css_vars::CssVars;
pub use default_export::rewrite_default;
pub use fault::Fault;
pub use imports::Import;
pub use plain::compile_plain;
pub use setup::{Component, compile_setup};
pub use source::Settings;
pub use template_usage::TemplateUsage;
