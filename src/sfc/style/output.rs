//! A copy of the source with edits, which must come in source order.

use std::ops::Range;

use super::Style;
use crate::arena::{Arena, List};
use crate::source_map::{Lines, Mappings, Shift};

pub struct Output<'a> {
    arena: &'a Arena,
    source: &'a str,
    code: String,
    /// How much of the source `code` accounts for.
    copied: usize,
    /// Offsets in the code and in the source, if a map is wanted.
    marks: Option<List<'a, (usize, usize)>>,
}

impl<'a> Output<'a> {
    pub fn new(arena: &'a Arena, source: &'a str, prefix: &str, has_map: bool) -> Self {
        let mut code = arena.take_buffer();
        code.push_str(prefix);
        Self { arena, source, code, copied: 0, marks: has_map.then(|| arena.list()) }
    }

    /// What is appended to the result stands for `range`.
    #[inline]
    pub fn in_place_of(&mut self, range: Range<usize>) -> &mut String {
        self.code.push_str(&self.source[self.copied..range.start]);
        self.copied = range.end;
        &mut self.code
    }

    #[inline]
    pub fn replace(&mut self, range: Range<usize>, text: &str) {
        self.in_place_of(range).push_str(text);
    }

    /// Maps the copy of an offset that no edit has passed yet to `origin`.
    #[inline]
    pub fn mark(&mut self, at: usize, origin: usize) {
        if let Some(marks) = &mut self.marks {
            marks.push((self.code.len() + (at - self.copied), origin));
        }
    }

    pub fn finish(self, shift: Shift) -> Style<'a> {
        let code = self.arena.concat([&self.code, &self.source[self.copied..]]);
        self.arena.return_buffer(self.code);
        let mappings = self.marks.map(|marks| {
            let (generated, original) = (Lines::new(code), Lines::new(self.source));
            let mut mappings = Mappings::with_capacity(marks.len() * 6);
            marks.iter().for_each(|&(to, from)| {
                mappings.push(generated.position(to), shift.apply(original.position(from)))
            });
            mappings.finish()
        });
        Style { code, mappings }
    }
}
