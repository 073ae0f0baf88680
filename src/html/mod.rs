//! Vue's forgiving dialect of HTML: tokens, nesting, and what is known about each tag.

pub mod attribute_names;
pub mod entities;
mod open_tags;
mod reader;
mod tags;
mod tokenizer;

pub use reader::{Sink, StartTag, read};
pub use tags::{Tag, Traits, must_use_prop};
pub use tokenizer::Range;
