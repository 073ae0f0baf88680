//! Vue 2's compiler: from a `.vue` file to a JavaScript module and its CSS, with the code that Vue's own generates.
//!
//! [`compile_component`] is the way in:
//!
//! ```
//! let source = "<template><p>{{ greeting }}</p></template><script>export default { props: ['greeting'] }</script>";
//! let component = vtc_native::compile_component(source, Default::default());
//! assert!(component.errors.is_empty());
//! assert!(component.code.starts_with("const _sfc_main = { props: ['greeting'] }"));
//! ```
//!
//! The default feature `node` builds the Node.js addon. Turn it off to use the crate from Rust. `ARCHITECTURE.md` in
//! the repository has a map of the code.
#![deny(missing_docs)]
#![doc(test(attr(deny(warnings))))]
// Hooks, rules and Vue's separate functions are reached only through a back end.
#![cfg_attr(any(test, not(any(feature = "node", target_family = "wasm"))), allow(dead_code, unused_imports))]

mod api;
mod arena;
mod assets;
mod ast;
mod code_frame;
mod codegen;
mod compile;
mod context;
mod css;
mod diagnostic;
#[cfg(any(test, feature = "fuzzing"))]
pub mod fuzzing;
mod host;
mod html;
mod javascript;
mod messages;
mod microsyntax;
#[cfg(feature = "node")]
mod node;
mod optimize;
mod options;
mod origins;
mod overflow;
mod parse;
mod printer;
#[cfg(test)]
mod properties;
mod protocol;
mod sfc;
mod source_map;
mod ssr;
mod stack;
mod strict;
mod strings;
mod validate;
#[cfg(target_family = "wasm")]
mod wasm;

pub use api::{
    CompiledComponent, CompiledStyle, ComponentOptions, CustomBlock, Problem, SourceMap, compile_component,
};
pub use options::Version;
