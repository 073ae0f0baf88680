//! The way into oxc, and what must be known before it starts.

mod depth;
pub mod goal;
mod guesses;
mod lengths;
mod lexer;
pub mod limits;
pub mod parser;
mod probe;
mod stand_ins;
#[cfg(test)]
mod tests;
mod token;
pub mod words;
