//! The lines around a range, with the range underlined.
//!
//! ```text
//! 1  |  <ul>
//! 2  |    <li :a="b c"/>
//!    |        ^^^^^^^^
//! 3  |  </ul>
//! ```
//!
//! Offsets count UTF-16 units, and may be any JavaScript number. As in Vue, a line break counts as one
//! unit even if it is CRLF, and the offset at which a line starts belongs to the line before it.

use std::iter::repeat_n;

use crate::arena::put;
use crate::strings::{self, utf16};

/// How many lines are shown on each side of the one where the range starts.
const CONTEXT_LINES: usize = 2;
/// Only a start far below zero asks for a longer underline.
const LONGEST_UNDERLINE: f64 = (64 << 20) as f64;

struct Line<'s> {
    number: usize,
    text: &'s str,
    offset: f64,
    width: f64,
}

/// Blanks, then carets.
struct Underline(f64, f64);

impl Line<'_> {
    fn next_offset(&self) -> f64 {
        self.offset + self.width + 1.0
    }

    fn underline_from(&self, start: f64, end: f64) -> Underline {
        let stop = if end > self.next_offset() { self.offset + self.width } else { end };
        Underline(start - self.offset, stop - start)
    }

    fn underline_until(&self, end: f64) -> Option<Underline> {
        (end > self.offset).then(|| Underline(0.0, self.width.min(end - self.offset)))
    }

    fn draw(&self, underline: Option<Underline>) -> String {
        let mut rows = format!("{:<3}|  {}", self.number, self.text);
        if let Some(Underline(blanks, carets)) = underline {
            put!(rows, "\n   |  ");
            rows.extend(repeat_n(' ', blanks as usize));
            rows.extend(repeat_n('^', carets.clamp(0.0, LONGEST_UNDERLINE) as usize));
        }
        rows
    }
}

fn lines(source: &str) -> Vec<Line<'_>> {
    let mut lines: Vec<Line> = Vec::new();
    for (text, number) in strings::lines(source).zip(1..) {
        let offset = lines.last().map_or(0.0, Line::next_offset);
        lines.push(Line { number, text, offset, width: utf16::len(text) as f64 });
    }
    lines
}

/// Empty if the range starts past the source.
pub fn code_frame(source: &str, start: f64, end: f64) -> String {
    let lines = lines(source);
    let first = lines.iter().position(|line| start <= line.next_offset());
    first.map_or_else(String::new, |first| draw(&lines, first, start, end))
}

/// Free of Vue's ways of counting. It underlines part of one line, which counts from zero.
pub fn frame_at(source: &str, line: usize, column: usize, width: usize) -> String {
    let lines = lines(source);
    let Some(first) = lines.get(line) else { return String::new() };
    let start = first.offset + first.width.min(column as f64);
    draw(&lines, line, start, (start + width as f64).min(first.offset + first.width).max(start + 1.0))
}

fn draw(lines: &[Line], at: usize, start: f64, end: f64) -> String {
    let (above, first, below) = (&lines[at.saturating_sub(CONTEXT_LINES)..at], &lines[at], &lines[at + 1..]);
    let covered = below.partition_point(|line| line.offset < end);

    let mut rows: Vec<_> = above.iter().map(|line| line.draw(None)).collect();
    rows.push(first.draw(Some(first.underline_from(start, end))));
    rows.extend(
        below.iter().take(covered.max(CONTEXT_LINES)).map(|line| line.draw(line.underline_until(end))),
    );
    rows.join("\n")
}
