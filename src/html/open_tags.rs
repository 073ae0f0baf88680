//! The stack of open tags.

use rustc_hash::FxHashMap;

use super::{Range, Tag};

/// Tags above this height are counted by name, so that stray end tags cannot make reading quadratic.
const SCANNED_HEIGHT: usize = 32;

pub struct OpenTag<'a> {
    pub tag: Tag<'a>,
    pub lowercase: &'a str,
    pub range: Range,
}

pub struct OpenTags<'a> {
    stack: Vec<OpenTag<'a>>,
    high: FxHashMap<&'a str, usize>,
}

impl<'a> OpenTags<'a> {
    pub fn new() -> Self {
        Self { stack: Vec::with_capacity(16), high: FxHashMap::default() }
    }

    pub fn height(&self) -> usize {
        self.stack.len()
    }

    pub fn top(&self) -> Option<&OpenTag<'a>> {
        self.stack.last()
    }

    #[inline]
    pub fn push(&mut self, open: OpenTag<'a>) {
        if self.stack.len() >= SCANNED_HEIGHT {
            *self.high.entry(open.lowercase).or_default() += 1;
        }
        self.stack.push(open);
    }

    #[inline]
    pub fn pop(&mut self) -> Option<OpenTag<'a>> {
        let open = self.stack.pop()?;
        if self.stack.len() >= SCANNED_HEIGHT {
            self.high.entry(open.lowercase).and_modify(|count| *count -= 1);
        }
        Some(open)
    }

    /// The number of tags below the innermost one of this name.
    #[inline]
    pub fn find(&self, lowercase: &str) -> Option<usize> {
        let is_high = self.high.get(lowercase).is_some_and(|&count| count > 0);
        let searched = if is_high { self.stack.len() } else { self.stack.len().min(SCANNED_HEIGHT) };
        self.stack[..searched].iter().rposition(|open| open.lowercase == lowercase)
    }
}
