//! The way into oxc, and what must be known before it starts.

mod depth;
pub mod goal;
pub mod guesses;
mod jsx_text;
pub mod nesting;
pub mod parser;
mod tokens;
pub mod words;
