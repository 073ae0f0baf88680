//! A module put together from pieces of the file and from new text, and its source map.

use oxc_span::Span;

use super::source::Script;
use crate::source_map::{Lines, Mappings, Position};
use crate::strings::{self, utf16};

/// A script with edits. Removals may overlap.
pub struct Draft<'a> {
    pub script: Script<'a>,
    /// In order of their starts.
    edits: Vec<(Span, &'a str)>,
}

impl<'a> Draft<'a> {
    pub fn new(script: Script<'a>) -> Self {
        Self { script, edits: Vec::new() }
    }

    pub fn replace(&mut self, span: Span, text: &'a str) {
        // Edits come statement by statement, so the place is at the end or near it.
        let place = self.edits.iter().rposition(|(other, _)| other.start <= span.start);
        self.edits.insert(place.map_or(0, |before| before + 1), (span, text));
    }

    pub fn remove(&mut self, span: Span) {
        self.replace(span, "");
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
}

impl<'a> Splice<'a> {
    pub fn add(&mut self, text: &'a str) {
        self.push(text, Origin::New);
    }

    /// Adds part of a script, with the edits that start in it.
    pub fn copy(&mut self, draft: &Draft<'a>, part: Span) {
        let first = draft.edits.partition_point(|(span, _)| span.start < part.start);
        let mut done = part.start;
        for &(span, text) in draft.edits[first..].iter().take_while(|(span, _)| span.start < part.end) {
            self.keep(draft.script, done, span.start);
            self.push(text, Origin::Edit(draft.script.start + span.start as usize));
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
        let mut code = String::with_capacity(self.length());
        code.extend(self.pieces.iter().map(|&(text, _)| text));
        code
    }

    fn length(&self) -> usize {
        self.pieces.iter().map(|(text, _)| text.len()).sum()
    }

    /// As in Vue, each copied UTF-16 unit has a segment, a line feed too.
    pub fn mappings(&self, file: &str) -> String {
        let lines = Lines::new(file);
        let mut mappings = Mappings::with_capacity(self.length() * Mappings::STEP_BYTES);
        let mut generated = Position::default();
        for &(text, origin) in &self.pieces {
            let mut original = match origin {
                Origin::New => None,
                Origin::Copy(at) => Some(lines.position(at)),
                Origin::Edit(at) => {
                    mappings.push(generated, lines.position(at));
                    None
                }
            };
            let is_ascii = text.is_ascii();
            for line in text.split_inclusive('\n') {
                let width = if is_ascii { line.len() } else { utf16::len(line) } as u32;
                if let Some(original) = &mut original {
                    mappings.push_run(generated, *original, width);
                    *original = Position { line: original.line + 1, column: 0 };
                }
                generated = if line.ends_with('\n') {
                    Position { line: generated.line + 1, column: 0 }
                } else {
                    Position { column: generated.column + width, ..generated }
                };
            }
        }
        mappings.finish_at(generated.line)
    }
}
