//! How far each kind of token reaches.

use super::words::is_name_byte;
use crate::strings;
use crate::strings::scan::finder;

/// The length of the spaces and comments that `text` starts with.
#[inline(always)]
pub fn trivia_length(text: &str) -> usize {
    let mut at = 0;
    loop {
        at += match &text.as_bytes()[at..] {
            [..=b' ', ..] => 1,
            [b'/', rest @ ..] if matches!(rest, [b'/' | b'*', ..]) => 1 + comment_length(rest),
            [0x80..=0xFF, ..] if text[at..].starts_with(is_space) => text.ceil_char_boundary(at + 1) - at,
            _ => return at,
        };
    }
}

/// oxc takes two more characters for spaces than JavaScript does.
fn is_space(c: char) -> bool {
    strings::is_space(c) || matches!(c, '\u{85}' | '\u{200b}')
}

/// The length of the name or number that `text` starts with.
#[inline(always)]
pub fn name_length(text: &str) -> usize {
    let mut at = 0;
    loop {
        at += match &text.as_bytes()[at..] {
            [byte, ..] if is_name_byte(*byte) => 1,
            [b'\\', b'u', b'{', rest @ ..] => {
                let digits = rest.iter().take_while(|it| it.is_ascii_hexdigit()).count();
                3 + digits + usize::from(rest.get(digits) == Some(&b'}'))
            }
            [b'\\', ..] => 1,
            [0x80..=0xFF, ..] if !text[at..].starts_with(is_space) => text.ceil_char_boundary(at + 1) - at,
            _ => return at,
        };
    }
}

/// The length of a comment after its first slash.
pub fn comment_length(text: &[u8]) -> usize {
    let ends_line = |&at: &usize| matches!(text[at..], [b'\n' | b'\r', ..] | [0xE2, 0x80, 0xA8 | 0xA9, ..]);
    let end = match text.strip_prefix(b"*") {
        Some(block) => finder!("*/").find(block).map(|at| at + 3),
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
    at.min(text.len())
}

/// The length of a template literal's text, up to its end or its next `${`.
pub fn template_length(text: &[u8]) -> usize {
    let mut at = 0;
    loop {
        match text.get(at..).unwrap_or_default() {
            [] | [b'`', ..] | [b'$', b'{', ..] => return at.min(text.len()),
            [b'\\', ..] => at += 2,
            _ => at += 1,
        }
    }
}
