//! Reads CSS as loosely as postcss does, into places in the source. Nothing here recurses, so any depth is safe.
//!
//! A tokenizer that follows the specification would not do: postcss lets a string span lines, and accepts
//! hacks and the syntax of its plugins.

mod class_names;
mod reader;
pub mod selector;
mod tokens;
mod values;

use std::ops::Range;

pub use class_names::class_names;
pub use reader::read;

/// Before a property, these hide it from all browsers but an old Internet Explorer.
pub const HACKS: [char; 2] = ['*', '_'];

/// The two versions of postcss disagree on comments, custom properties and `url(`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Postcss {
    V7,
    #[default]
    V8,
}

#[derive(Clone, Copy)]
pub struct Sheet<'a> {
    pub text: &'a str,
    pub postcss: Postcss,
}

/// A statement, the head of a block, or the end of one. A sheet is a flat list of these, in source order.
#[derive(Debug)]
pub struct Item<'a> {
    pub kind: Kind<'a>,
    /// Where the whitespace and stray semicolons before it start.
    pub gap: usize,
    /// With its `;` or `{`.
    pub span: Range<usize>,
    /// The index of the item that opens the block it is in.
    pub parent: Option<usize>,
}

#[derive(Debug)]
pub enum Kind<'a> {
    Comment,
    /// The `value` is all that follows the colon.
    Declaration {
        property: &'a str,
        value: Range<usize>,
    },
    Rule {
        selectors: Range<usize>,
    },
    AtRule {
        name: &'a str,
        prelude: Range<usize>,
    },
    BlockEnd,
}

/// Why a text is not CSS, and the byte at which that shows.
#[derive(Debug, PartialEq)]
pub struct Fault {
    pub reason: String,
    pub at: usize,
}

impl Fault {
    #[cold]
    pub fn new(reason: impl Into<String>, at: usize) -> Self {
        Self { reason: reason.into(), at }
    }
}

pub type Result<T> = std::result::Result<T, Fault>;

fn is_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b'\n' | b'\r' | b'\x0C')
}

/// The first offset from `at` whose byte fails `test`.
#[inline]
fn skip(text: &str, at: usize, test: impl Fn(u8) -> bool) -> usize {
    at + text.as_bytes()[at..].iter().take_while(|&&byte| test(byte)).count()
}

/// The end of the first `closer` from `at` that no backslash escapes.
fn past_unescaped(text: &str, mut at: usize, closer: u8) -> Option<usize> {
    loop {
        at += memchr::memchr2(closer, b'\\', text.as_bytes().get(at..)?)?;
        if text.as_bytes()[at] == closer {
            return Some(at + 1);
        }
        at += 2;
    }
}

/// The end of the comment that starts at `at`.
fn past_comment(text: &str, at: usize) -> Option<usize> {
    let body = &text.as_bytes()[at + 2..];
    let slash = memchr::memchr_iter(b'/', body).find(|&slash| body[..slash].ends_with(b"*"))?;
    Some(at + 2 + slash + 1)
}

/// A set of bytes that is tested with one load.
struct ByteSet([bool; 256]);

impl ByteSet {
    const fn of(members: &[u8]) -> Self {
        let (mut set, mut index) = ([false; 256], 0);
        while index < members.len() {
            set[members[index] as usize] = true;
            index += 1;
        }
        Self(set)
    }

    #[inline]
    fn has(&self, byte: u8) -> bool {
        self.0[usize::from(byte)]
    }
}

#[cfg(test)]
mod tests;
