//! Splits code into tokens without parsing it, as far as that can be done.

use super::words::{is_name_byte, may_precede_expression};
use crate::strings;

#[derive(Default)]
pub struct Brackets {
    /// `$` for the braces in a template literal.
    pub open: Vec<u8>,
}

impl Brackets {
    /// The token that `text` starts with. Most operators come byte by byte. `None` if only a parser could tell.
    pub fn token<'t>(&self, text: &'t [u8], previous: &[u8]) -> Option<&'t [u8]> {
        let rest = &text[1..];
        let length = match (text[0], rest) {
            (first, _) if is_name_byte(first) => rest.iter().take_while(|&&byte| is_name_byte(byte)).count(),
            (b'\\', [b'u', b'{', ..]) => {
                rest.iter().take(10).position(|&it| it == b'}').map_or(0, |at| at + 1)
            }
            (quote @ (b'"' | b'\''), _) => literal_length(rest, quote),
            (b'`', _) => template_text(rest).0,
            (b'}', _) if self.open.last() == Some(&b'$') => template_text(rest).0,
            (b'=', [b'>', ..]) | (b'&', [b'&', ..]) | (b'|', [b'|', ..]) => 1,
            (b'/', [b'/' | b'*', ..]) => comment_length(rest),
            (b'/', _) => match previous {
                [b'=' | b'(' | b'[' | b',' | b':' | b'?' | b'&' | b'|', ..] => literal_length(rest, b'/'),
                [first, ..] if is_name_byte(*first) && !may_precede_expression(previous) => 0,
                // Only braces hold statements, such as `if (a) /b/`.
                [b')' | b']' | b'"' | b'\'', ..] if self.open.last().is_some_and(|&it| it != b'{') => 0,
                _ => return None,
            },
            (b'<', [b'!', b'-', b'-', ..]) | (b'-', [b'-', b'>', ..]) => return None,
            _ => 0,
        };
        Some(&text[..text.len().min(1 + length)])
    }

    pub fn nest(&mut self, token: &[u8]) {
        if matches!(token[0], b')' | b']' | b'}') {
            self.open.pop();
        }
        match token {
            [opener @ (b'(' | b'[' | b'{')] => self.open.push(*opener),
            [b'`' | b'}', .., b'$', b'{'] => self.open.push(b'$'),
            _ => {}
        }
    }
}

pub fn is_trivia(token: &[u8]) -> bool {
    matches!(token, [..=b' ', ..] | [b'/', b'/' | b'*', ..])
}

/// The length of the name or number that `text` starts with. `None` if it starts with a space.
#[inline(always)]
pub fn name_length(text: &str) -> Option<usize> {
    let ascii = text.bytes().take_while(|&byte| is_name_byte(byte)).count();
    if text.as_bytes().get(ascii).is_none_or(u8::is_ascii) {
        return Some(ascii);
    }
    // oxc takes the last two for spaces too.
    let is_space = |c| strings::is_space(c) || matches!(c, '\u{85}' | '\u{200b}');
    let ends = |c: char| if c.is_ascii() { !is_name_byte(c as u8) } else { is_space(c) };
    Some(text.find(ends).unwrap_or(text.len())).filter(|&length| length > 0)
}

/// The length of a comment after its first slash.
pub fn comment_length(text: &[u8]) -> usize {
    let ends_line = |&at: &usize| matches!(text[at..], [b'\n' | b'\r', ..] | [0xE2, 0x80, 0xA8 | 0xA9, ..]);
    let end = match text.strip_prefix(b"*") {
        Some(block) => memchr::memmem::find(block, b"*/").map(|at| at + 3),
        None => memchr::memchr3_iter(b'\n', b'\r', 0xE2, text).find(ends_line),
    };
    end.unwrap_or(text.len())
}

/// The length of a string or regular expression after its opening delimiter. It cannot outlast its line.
pub fn literal_length(text: &[u8], delimiter: u8) -> usize {
    let (mut at, mut in_class) = (0, false);
    while let Some(&byte) = text.get(at) {
        at += if byte == b'\\' { 2 + usize::from(text[at + 1..].starts_with(b"\r\n")) } else { 1 };
        match byte {
            b'[' | b']' if delimiter == b'/' => in_class = byte == b'[',
            _ if byte == b'\n' || (byte == delimiter && !in_class) => break,
            _ => {}
        }
    }
    at
}

/// The length of a template literal's text with what ends it, and the bracket that this opens if it is `${`.
pub fn template_text(text: &[u8]) -> (usize, Option<u8>) {
    let mut at = 0;
    loop {
        match text.get(at..).unwrap_or_default() {
            [] | [b'`', ..] => return (at + 1, None),
            [b'$', b'{', ..] => return (at + 2, Some(b'$')),
            [b'\\', ..] => at += 2,
            _ => at += 1,
        }
    }
}
