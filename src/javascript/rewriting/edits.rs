//! Changes to code that leave the rest of it as it was written.

use std::ops::Range;

use crate::arena::Arena;
use crate::printer::{Fragment, Mark, Role, copy, emit};
use crate::strings;

/// Edits may not overlap. Those at one offset apply in the order in which they were made.
#[derive(Default)]
pub struct Edits(Vec<(Range<u32>, String)>);

pub struct Reserved(usize);

impl Edits {
    pub fn replace(&mut self, range: Range<u32>, text: impl Into<String>) {
        self.0.push((range, text.into()));
    }

    pub fn insert(&mut self, at: u32, text: impl Into<String>) {
        self.replace(at..at, text);
    }

    pub fn remove(&mut self, range: Range<u32>) {
        self.replace(range, "");
    }

    /// Holds a place ahead of later edits at `at`, for text that is not known yet.
    pub fn reserve(&mut self, at: u32) -> Reserved {
        self.insert(at, "");
        Reserved(self.0.len() - 1)
    }

    pub fn fill(&mut self, place: Reserved, text: impl Into<String>) {
        self.0[place.0].1 = text.into();
    }

    /// Whether a later edit puts text at the same offset.
    pub fn is_followed(&self, place: &Reserved) -> bool {
        let mut later = self.0[place.0 + 1..].iter();
        later.any(|(range, text)| range.start == self.0[place.0].0.start && !text.is_empty())
    }

    pub fn reaches(&self, end: u32) -> bool {
        self.0.iter().any(|(range, _)| range.end >= end)
    }

    pub fn last_reaches(&self, end: u32) -> bool {
        self.0.last().is_some_and(|(range, _)| range.end >= end)
    }

    /// Edits generated code. What comes out is parsed whole, but can still be traced to the template.
    pub fn apply_to_marked<'a>(mut self, arena: &'a Arena, code: Fragment<'a>) -> Fragment<'a> {
        let expressions =
            code.marks.iter().filter(|mark| matches!(mark.role, Role::Value | Role::Parameters));
        arena.origins.record(code.text, expressions.map(|mark| (mark.at as usize, mark.text)));

        self.0.sort_by_key(|(range, _)| range.start);
        let mut marks = arena.collect([Mark { role: Role::Foreign, at: 0, text: "" }]);
        let (mut edits, mut added, mut removed) = (self.0.iter().peekable(), 0, 0);
        for &element in code.marks.iter().filter(|mark| mark.role == Role::Element) {
            while let Some((range, text)) = edits.next_if(|(range, _)| range.end <= element.at) {
                (added, removed) = (added + text.len() as u32, removed + range.len() as u32);
            }
            marks.push(Mark { at: element.at + added - removed, ..element });
        }
        let text = self.apply(arena, code.text, 0);
        marks[0].text = text;
        Fragment { text, marks: marks.into_arena_slice() }
    }

    /// The edits' offsets count from `base` bytes before `code`.
    pub fn apply<'a>(mut self, arena: &'a Arena, code: &'a str, base: u32) -> &'a str {
        self.0.sort_by_key(|(range, _)| range.start);
        arena.derive(|out| {
            let mut done = 0;
            for (range, text) in &self.0 {
                emit!(out, copy(&code[done..(range.start - base) as usize]), text.as_str());
                done = (range.end - base) as usize;
            }
            out.print(copy(&code[done..]));
        })
    }
}

/// The offset of the first token from `at` on.
pub fn next_token(code: &str, at: u32) -> u32 {
    let mut rest = strings::trim_start(&code[at as usize..]);
    loop {
        let after_comment = match rest.as_bytes() {
            [b'/', b'/', ..] => rest.split_once(strings::is_line_terminator),
            [b'/', b'*', ..] => rest[2..].split_once("*/"),
            _ => return (code.len() - rest.len()) as u32,
        };
        rest = strings::trim_start(after_comment.map_or("", |(_, after)| after));
    }
}
