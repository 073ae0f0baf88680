//! Vue 2's template compiler. ARCHITECTURE.md has the map; [`compile::compile`] is the place to start.

pub mod arena;
mod assets;
pub mod ast;
pub mod code_frame;
pub mod codegen;
pub mod compile;
pub mod context;
pub mod css;
pub mod diagnostic;
pub mod host;
pub mod html;
pub mod javascript;
mod messages;
pub mod microsyntax;
#[cfg(feature = "node")]
pub mod node;
mod optimize;
pub mod options;
pub mod origins;
pub mod overflow;
mod parse;
pub mod printer;
pub mod protocol;
pub mod sfc;
pub mod source_map;
mod ssr;
mod stack;
mod strict;
pub mod strings;
mod validate;
#[cfg(target_family = "wasm")]
mod wasm;
