//! A module put together from pieces of the file and from new text, and its source map.

use oxc_span::Span;

use super::repair::Repairs;
use super::source::Script;
use crate::source_map::{Lines, Mappings, Position};
use crate::strings;

/// A script with edits. Removals may overlap.
pub struct Draft<'a> {
    pub script: Script<'a>,
    pub repairs: Repairs,
    /// In order of their starts.
    edits: Vec<(Span, &'a str)>,
}

impl<'a> Draft<'a> {
    pub fn new(script: Script<'a>) -> Self {
        Self { script, repairs: Repairs::default(), edits: Vec::new() }
    }

    pub fn replace(&mut self, span: Span, text: &'a str) {
        // Edits come statement by statement, so the place is at the end or near it.
        let place = self.edits.iter().rposition(|(other, _)| other.start <= span.start);
        self.edits.insert(place.map_or(0, |before| before + 1), (span, text));
    }

    /// Before any edit that starts there.
    pub fn insert(&mut self, at: u32, text: &'a str) {
        let place = self.edits.partition_point(|(other, _)| other.start < at);
        self.edits.insert(place, (Span::empty(at), text));
    }

    pub fn remove(&mut self, span: Span) {
        self.replace(span, "");
    }

    pub fn removes(&self, span: Span) -> bool {
        let first = self.edits.partition_point(|(other, _)| other.start < span.start);
        self.edits[first..]
            .iter()
            .take_while(|(other, _)| other.start == span.start)
            .any(|&edit| edit == (span, ""))
    }
}

#[derive(Clone, Copy)]
enum Origin {
    New,
    /// Copied from this byte of the file.
    Copy(usize),
    /// Written over what began at this byte.
    Edit(usize),
}

#[derive(Default)]
pub struct Splice<'a> {
    pieces: Vec<(&'a str, Origin)>,
    pub repairs: Repairs,
}

impl<'a> Splice<'a> {
    pub fn add(&mut self, text: &'a str) {
        self.push(text, Origin::New);
    }

    /// Adds part of a script, with the edits that start in it.
    pub fn copy(&mut self, draft: &Draft<'a>, part: Span) {
        self.repairs.extend(draft.repairs);
        let first = draft.edits.partition_point(|(span, _)| span.start < part.start);
        let mut done = part.start;
        for &(span, text) in draft.edits[first..].iter().take_while(|(span, _)| span.start < part.end) {
            self.keep(draft.script, done, span.start);
            let at = draft.script.start + span.start as usize;
            self.push(text, if span.is_empty() { Origin::New } else { Origin::Edit(at) });
            done = done.max(span.end);
        }
        self.keep(draft.script, done, part.end);
    }

    fn keep(&mut self, script: Script<'a>, start: u32, end: u32) {
        if start < end {
            self.push(script.text(Span::new(start, end)), Origin::Copy(script.start + start as usize));
        }
    }

    fn push(&mut self, text: &'a str, origin: Origin) {
        if !text.is_empty() {
            self.pieces.push((text, origin));
        }
    }

    pub fn trim_start(&mut self) {
        let blank = self.pieces.iter().take_while(|(text, _)| strings::is_blank(text)).count();
        self.pieces.drain(..blank);
        if let Some((text, origin)) = self.pieces.first_mut() {
            let spaces = strings::skip_space(text, 0);
            *text = &text[spaces..];
            if let Origin::Copy(at) = origin {
                *at += spaces;
            }
        }
    }

    pub fn code(&self) -> String {
        let mut code = String::new();
        self.write(&mut code);
        code
    }

    pub fn write(&self, out: &mut String) {
        out.reserve(self.length());
        out.extend(self.pieces.iter().map(|&(text, _)| text));
    }

    pub fn is_copy_of(&self, source: &str) -> bool {
        matches!(self.pieces[..], [(text, Origin::Copy(_))] if text.len() == source.len())
    }

    fn length(&self) -> usize {
        self.pieces.iter().map(|(text, _)| text.len()).sum()
    }

    /// As in Vue, each copied UTF-16 unit has a segment, a line feed too.
    pub fn mappings(&self, file: &str) -> String {
        let mut mappings = Mappings::with_capacity((self.length() + 32) * Mappings::STEP_BYTES);
        let lines = Lines::new(file);
        let end = self.map(&mut mappings, |at| lines.position(at), Mappings::push_units);
        mappings.finish_at(end.line)
    }

    /// A segment for each word, which serves debuggers as well and is an eighth of the size. `place` finds a byte of
    /// the script in the file, where each line has `indent` more columns.
    pub fn map_words(&self, mappings: &mut Mappings, place: impl Fn(usize) -> Position, indent: u32) {
        self.map(mappings, place, |mappings, text, generated, original| {
            mappings.push_words(text, generated, original, indent)
        });
    }

    /// Returns the end of the code.
    fn map(
        &self,
        mappings: &mut Mappings,
        place: impl Fn(usize) -> Position,
        map_copy: impl Fn(&mut Mappings, &str, Position, Position) -> Position,
    ) -> Position {
        self.pieces.iter().fold(Position::default(), |generated, &(text, origin)| {
            match origin {
                Origin::New => {}
                Origin::Copy(at) => return map_copy(mappings, text, generated, place(at)),
                Origin::Edit(at) => mappings.push(generated, place(at)),
            }
            generated.after(text)
        })
    }
}
