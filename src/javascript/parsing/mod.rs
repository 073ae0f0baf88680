//! The way into oxc, and what must be known before it starts.

pub mod goal;
pub mod nesting;
pub mod parser;
pub mod words;
