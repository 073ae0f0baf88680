//! Vue 2's template compiler. ARCHITECTURE.md has the map; [`compile::compile`] is the place to start.

pub mod arena;
pub mod ast;
mod check;
pub mod code_frame;
pub mod codegen;
pub mod compile;
pub mod context;
pub mod diagnostic;
pub mod expr;
pub mod host;
pub mod html;
pub mod js;
mod messages;
#[cfg(feature = "node")]
pub mod node;
mod optimize;
pub mod options;
mod parse;
pub mod script;
pub mod sfc;
mod ssr;
mod strict;
