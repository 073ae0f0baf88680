//! Single-file components: their blocks, and a template as a module's worth of code.

mod asset_imports;
mod block_map;
mod blocks;
pub mod component;
pub mod css_vars;
mod deindent;
pub mod descriptor;
mod layout;
mod rewriter;
pub mod script;
pub mod style;
pub mod template;
mod template_map;
