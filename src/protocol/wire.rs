//! The format of everything sent to JavaScript: one string, read back by `lib/wire/reader.js`.
//!
//! A string is the cheapest thing to hand to an engine, it needs no finalizer, and its parts can be
//! sliced out without a copy. A number is written as ASCII characters of six bits each, low bits first,
//! with the seventh bit set on all but the last. A text is its UTF-16 length and then itself.

use crate::arena::Arena;
use crate::ast::{Field, FieldSet, Node, Span};
use crate::strings::utf16;

/// A set of fields is sent in two halves, each of which fits a small integer.
pub const HALF_OF_FIELDS: u32 = 30;

const _: () =
    assert!(Field::ALL.len() <= 2 * HALF_OF_FIELDS as usize, "the fields outgrew their two numbers");

pub struct Writer<'a> {
    pub arena: &'a Arena,
    buffer: String,
    /// Whether nodes show their spans.
    pub ranges: bool,
}

impl<'a> Writer<'a> {
    pub fn new(arena: &'a Arena, ranges: bool) -> Self {
        Self { arena, buffer: arena.take_buffer(), ranges }
    }

    #[inline]
    pub fn number(&mut self, mut number: usize) {
        while number >= 64 {
            self.buffer.push(char::from((number as u8 & 63) | 64));
            number >>= 6;
        }
        self.buffer.push(char::from(number as u8 & 63));
    }

    /// Zero for none, or else one more than the number.
    #[inline]
    pub fn optional_number(&mut self, number: Option<u32>) {
        self.number(number.map_or(0, |number| number as usize + 1));
    }

    #[inline]
    pub fn flag(&mut self, flag: bool) {
        self.number(flag.into());
    }

    #[inline]
    pub fn optional_flag(&mut self, flag: Option<bool>) {
        self.optional_number(flag.map(u32::from));
    }

    #[inline]
    pub fn str(&mut self, text: &str) {
        self.number(utf16::len(text));
        self.buffer.push_str(text);
    }

    #[inline]
    pub fn optional_str(&mut self, text: Option<&str>) {
        self.optional_number(text.map(|text| utf16::len(text) as u32));
        self.buffer.push_str(text.unwrap_or_default());
    }

    #[inline]
    pub fn span(&mut self, span: Span) {
        let span = if self.ranges { span } else { Span::NONE };
        self.optional_number(span.start);
        self.optional_number(span.end);
    }

    #[inline]
    pub fn fields(&mut self, fields: FieldSet) {
        self.number((fields.0 & ((1 << HALF_OF_FIELDS) - 1)) as usize);
        self.number((fields.0 >> HALF_OF_FIELDS) as usize);
    }

    /// Elements are even and texts are odd.
    #[inline]
    pub fn node(&mut self, node: Node) {
        self.number(match node {
            Node::Element(id) => id.0 as usize * 2,
            Node::Text(id) => id.0 as usize * 2 + 1,
        });
    }

    #[inline]
    pub fn list<T>(&mut self, items: impl ExactSizeIterator<Item = T>, mut write: impl FnMut(&mut Self, T)) {
        self.number(items.len());
        items.for_each(|item| write(self, item));
    }

    /// A text that is the whole response, and so needs no length.
    pub fn whole(&mut self, text: &str) {
        self.buffer.push_str(text);
    }

    /// Makes room for texts of this size and a little more, as doubling a huge buffer can exhaust memory.
    pub fn expect(&mut self, bytes: usize) {
        self.buffer.reserve(bytes + bytes / 8);
    }

    pub fn as_str(&self) -> &str {
        &self.buffer
    }

    pub fn clear(&mut self) {
        self.buffer.clear();
    }

    pub fn take(&mut self) -> String {
        std::mem::take(&mut self.buffer)
    }
}

impl Drop for Writer<'_> {
    fn drop(&mut self) {
        self.arena.return_buffer(self.take());
    }
}

/// The inverse of [`Writer::node`].
pub fn node_of(number: u32) -> Node {
    use crate::ast::{ElementId, TextId};
    if number.is_multiple_of(2) {
        Node::Element(ElementId(number / 2))
    } else {
        Node::Text(TextId(number / 2))
    }
}
