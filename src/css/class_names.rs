//! The names that a sheet exports as a CSS module.

use super::{Kind, Result, Sheet, is_space, past_comment, past_unescaped, read};

/// The classes in the sheet's selectors, in order and with repeats, apart from those inside `:global()`.
pub fn class_names(sheet: Sheet) -> Result<Vec<String>> {
    let mut names = Vec::new();
    for item in read(sheet)? {
        if let Kind::Rule { selectors } = item.kind {
            collect(&sheet.text[selectors], &mut names);
        }
    }
    Ok(names)
}

fn collect(selectors: &str, names: &mut Vec<String>) {
    const GLOBAL: &str = ":global(";
    let mut at = 0;
    // How many parentheses are open, counted from that of a `:global(`.
    let mut global_depth = 0_usize;
    while let Some(&byte) = selectors.as_bytes().get(at) {
        let end = match byte {
            b'"' | b'\'' => past_unescaped(selectors, at + 1, byte),
            b'/' if selectors[at..].starts_with("/*") => past_comment(selectors, at),
            b'\\' => Some(at + 2),
            b':' if selectors[at..].starts_with(GLOBAL) => {
                global_depth += 1;
                Some(at + GLOBAL.len())
            }
            b'(' | b')' if global_depth > 0 => {
                global_depth = if byte == b'(' { global_depth + 1 } else { global_depth - 1 };
                None
            }
            // A digit makes it a keyframe, such as `12.5%`.
            b'.' if global_depth == 0 && !selectors[at + 1..].starts_with(|c: char| c.is_ascii_digit()) => {
                let (name, rest) = identifier(&selectors[at + 1..]);
                names.extend((!name.is_empty()).then_some(name));
                Some(selectors.len() - rest.len())
            }
            _ => None,
        };
        at = end.unwrap_or(at + 1);
    }
}

/// The name at the start of `text`, with its escapes decoded, and what follows it.
fn identifier(mut text: &str) -> (String, &str) {
    let mut name = String::new();
    loop {
        let mut chars = text.chars();
        let (next, rest) = match chars.next() {
            Some('\\') => escape(chars.as_str()),
            Some(c) if c.is_ascii_alphanumeric() || matches!(c, '-' | '_' | '\u{80}'..) => {
                (c, chars.as_str())
            }
            _ => return (name, text),
        };
        name.push(next);
        text = rest;
    }
}

/// The character that `text` spells after a backslash, and what follows it.
fn escape(text: &str) -> (char, &str) {
    let (digits, rest) = text.split_at(text.bytes().take(6).take_while(u8::is_ascii_hexdigit).count());
    let (decoded, rest) = match u32::from_str_radix(digits, 16) {
        Ok(code) => (char::from_u32(code), &rest[usize::from(rest.bytes().next().is_some_and(is_space))..]),
        Err(_) => {
            let mut chars = text.chars();
            (chars.next(), chars.as_str())
        }
    };
    (decoded.unwrap_or(char::REPLACEMENT_CHARACTER), rest)
}
