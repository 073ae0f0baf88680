//! Removes the indentation that all lines of a block share.

use crate::arena::Arena;
use crate::strings::{self, is_blank, scan};

/// `None` if nothing changes. Otherwise CRLF also becomes LF.
pub fn deindent<'a>(arena: &'a Arena, text: &str) -> Option<&'a str> {
    if !text.starts_with(strings::is_space) {
        return None;
    }
    // The first line with content decides between spaces and tabs, and nearly always has the least of them.
    let content = strings::skip_space(text, 0);
    let first = &text[text[..content].rfind('\n').map_or(0, |end| end + 1)..];
    let (unit, guess) = match first.as_bytes() {
        _ if content == text.len() => (b' ', usize::MAX),
        [unit @ (b' ' | b'\t'), ..] => (*unit, indent_of(first, *unit)),
        _ => return None,
    };
    Some(arena.text(|out| {
        if !remove(out, text, unit, guess) {
            let indents =
                strings::lines(text).filter(|line| !is_blank(line)).map(|line| indent_of(line, unit));
            out.clear();
            remove(out, text, unit, indents.min().unwrap_or(0));
        }
    }))
}

#[inline]
fn indent_of(line: &str, unit: u8) -> usize {
    scan::find(line.as_bytes(), |chunk| chunk.other_than(unit)).unwrap_or(line.len())
}

/// Stops, and returns false, at a line with content that has less than `indent`.
fn remove(out: &mut String, text: &str, unit: u8, indent: usize) -> bool {
    for line in strings::lines(text) {
        match line.as_bytes().get(..indent) {
            Some(margin) if margin.iter().all(|&byte| byte == unit) => out.push_str(&line[indent..]),
            _ if is_blank(line) => out.extend(line.chars().skip(indent)),
            _ => return false,
        }
        out.push('\n');
    }
    out.pop();
    true
}
