//! The arguments of one call from JavaScript. They stay there until an operation asks for them.

use serde::de::DeserializeOwned;

use super::Result;
use crate::arena::Arena;
use crate::compile::MAX_SOURCE_BYTES;
use crate::strings::json;

/// All that a back end must provide. The operation knows the type of each argument.
pub trait Arguments {
    fn number(&self, index: usize) -> Result<f64>;

    /// The first `limit` UTF-16 units of a string.
    fn text<'a>(&self, arena: &'a Arena, index: usize, limit: usize) -> Result<&'a str>;

    /// Calls a function from a string to a string.
    fn call<'a>(&self, arena: &'a Arena, index: usize, argument: &str) -> Result<&'a str>;
}

/// Hands out the arguments in order.
pub struct Request<'a> {
    pub arena: &'a Arena,
    arguments: &'a dyn Arguments,
    taken: usize,
}

impl<'a> Request<'a> {
    pub fn new(arena: &'a Arena, arguments: &'a dyn Arguments) -> Self {
        Self { arena, arguments, taken: 0 }
    }

    fn next_index(&mut self) -> usize {
        self.taken += 1;
        self.taken - 1
    }

    pub fn number(&mut self) -> Result<f64> {
        self.arguments.number(self.next_index())
    }

    /// An index or a set of bits. JavaScript's `|` makes a negative number of the highest bit.
    pub fn word(&mut self) -> Result<u32> {
        Ok(self.number()? as i64 as u32)
    }

    pub fn text(&mut self) -> Result<&'a str> {
        self.arguments.text(self.arena, self.next_index(), usize::MAX)
    }

    /// Reads no more of a source than it takes to see that it is too large.
    pub fn source(&mut self) -> Result<&'a str> {
        self.arguments.text(self.arena, self.next_index(), MAX_SOURCE_BYTES + 1)
    }

    pub fn json<T: DeserializeOwned>(&mut self) -> Result<T> {
        Ok(json::parse(self.text()?)?)
    }

    pub fn callback(&mut self) -> Callback<'a> {
        Callback { arguments: self.arguments, index: self.next_index() }
    }
}

/// A JavaScript function from a string to a string.
pub struct Callback<'a> {
    arguments: &'a dyn Arguments,
    index: usize,
}

impl Callback<'_> {
    pub fn call<'a>(&self, arena: &'a Arena, argument: &str) -> Result<&'a str> {
        self.arguments.call(arena, self.index, argument)
    }
}
