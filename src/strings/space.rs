//! The character classes `\s`, `\w` and `.`.

use super::scan;
use crate::arena::Arena;
use crate::printer::{copy, emit};

/// `\s`: unlike Unicode's whitespace, it has U+FEFF and lacks U+0085.
#[inline]
pub fn is_space(c: char) -> bool {
    match c {
        ' ' | '\t'..='\r' => true,
        ..'\u{a0}' => false,
        _ => c == '\u{feff}' || c.is_whitespace(),
    }
}

/// What `.` does not match.
#[inline]
pub fn is_line_terminator(c: char) -> bool {
    matches!(c, '\n' | '\r' | '\u{2028}' | '\u{2029}')
}

/// `\w`, which is ASCII only.
#[inline]
pub fn is_word_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_'
}

/// The first offset from `at` that is not whitespace.
#[inline(always)]
pub fn skip_space(text: &str, at: usize) -> usize {
    match text.as_bytes().get(at..) {
        Some([b'!'..0x80, ..]) => at,
        Some([b' ', b'!'..0x80, ..]) => at + 1,
        _ => skip_run_of_space(text, at),
    }
}

fn skip_run_of_space(text: &str, mut at: usize) -> usize {
    while let Some(&byte) = text.as_bytes().get(at) {
        match byte {
            // Indentation is passed in strides.
            b'\n' => {
                let rest = &text.as_bytes()[at + 1..];
                at += 1 + scan::find(rest, |chunk| chunk.other_than(b' ')).unwrap_or(rest.len());
            }
            b' ' | b'\t'..=b'\r' => at += 1,
            0x80.. => return text.len() - text[at..].trim_start_matches(is_space).len(),
            _ => break,
        }
    }
    at
}

#[inline]
pub fn is_blank(text: &str) -> bool {
    // The last byte nearly always tells, which spares a walk over the indentation.
    !matches!(text.as_bytes().last(), Some(b'!'..0x80)) && skip_space(text, 0) == text.len()
}

#[inline(always)]
pub fn trim_start(text: &str) -> &str {
    &text[skip_space(text, 0)..]
}

#[inline(always)]
pub fn trim(text: &str) -> &str {
    let text = trim_start(text);
    match text.as_bytes().last() {
        Some(b'!'..0x80) => text,
        _ => text.trim_end_matches(is_space),
    }
}

/// `text` with one space for each run of the characters in `class`, all of which are whitespace.
#[inline]
pub fn collapse_runs<'a>(arena: &'a Arena, text: &'a str, class: impl Fn(char) -> bool + Copy) -> &'a str {
    let mut previous = 0;
    let is_tidy = |byte: u8| matches!((std::mem::replace(&mut previous, byte), byte), (_, b'!'..0x80) | (0..=0x1F | b'!'.., b' '));
    if text.bytes().all(is_tidy) {
        return text;
    }
    arena.derive(|out| {
        let mut rest = text;
        while let Some(run) = rest.find(class) {
            emit!(out, copy(&rest[..run]), ' ');
            rest = rest[run..].trim_start_matches(class);
        }
        out.print(copy(rest));
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn trims_a_bom_but_not_a_next_line() {
        assert_eq!(trim("\u{feff} a\u{3000}\n"), "a");
        assert_eq!(trim("\u{85}a\u{85}"), "\u{85}a\u{85}");
    }
}
