//! Single-file components: their blocks, and a template as a module's worth of code.

pub mod assets;
pub mod blocks;
mod deindent;
pub mod template;
mod url;
