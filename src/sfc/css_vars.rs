//! The expressions that a style sheet binds with `v-bind()`.

use std::ops::Range;

use memchr::memmem;

use crate::arena::{Arena, put};
use crate::strings::scan::finder;
use crate::strings::{self, utf16};

const KEYWORD: &str = "v-bind";

/// In source order, with repeats.
pub fn css_vars<'a>(arena: &'a Arena, css: &'a str) -> Vec<&'a str> {
    calls(without_comments(arena, css)).map(|(_, expression)| expression).collect()
}

/// Whether `//` begins a comment in this language.
pub fn has_line_comments(lang: &str) -> bool {
    matches!(lang, "scss" | "sass" | "less" | "styl" | "stylus")
}

/// Takes out the `//` comments that have a `v-bind`, if there are any. In a string or a `url()`, `//` begins none.
pub fn without_line_comments<'a>(arena: &'a Arena, css: &'a str) -> Option<&'a str> {
    finder!(KEYWORD).find(css.as_bytes())?;
    let (bytes, mut at, mut copied) = (css.as_bytes(), 0, 0);
    let line_end =
        |from: usize| from + memchr::memchr2(b'\n', b'\r', &bytes[from..]).unwrap_or(bytes.len() - from);
    let mut kept = String::new();
    while let Some(rest) = bytes.get(at..).filter(|rest| !rest.is_empty()) {
        at += match rest {
            [b'/', b'/', ..] => {
                let end = line_end(at);
                if css[at..end].contains(KEYWORD) {
                    kept.push_str(&css[copied..at]);
                    copied = end;
                }
                end - at
            }
            [b'/', b'*', inside @ ..] => memmem::find(inside, b"*/").map_or(rest.len(), |length| length + 4),
            [quote @ (b'"' | b'\''), inside @ ..] => 1 + length_through(inside, *quote),
            [b'(', inside @ ..] if is_bare_url(&bytes[..at], inside) => 1 + length_through(inside, b')'),
            [b'\\', ..] => 2,
            _ => 1,
        };
    }
    (copied > 0).then(|| arena.concat([&kept, &css[copied..]]))
}

fn is_bare_url(before: &[u8], inside: &[u8]) -> bool {
    before.last_chunk::<3>().is_some_and(|name| name.eq_ignore_ascii_case(b"url"))
        && !matches!(inside.trim_ascii_start(), [b'"' | b'\'', ..])
}

/// Up to and with the first `closer` that is not escaped, or else to the end of the line.
fn length_through(text: &[u8], closer: u8) -> usize {
    let mut at = 0;
    while let Some(&byte) = text.get(at) {
        at += if byte == b'\\' { 2 } else { 1 };
        if byte == closer || byte == b'\n' {
            break;
        }
    }
    at
}

/// A declaration's value, with a `var()` for each `v-bind()`.
pub fn as_variables<'a>(arena: &'a Arena, value: &str, id: &str, is_production: bool) -> &'a str {
    arena.text(|out| {
        let mut copied = 0;
        for (call, expression) in calls(value) {
            if call.start >= copied {
                let name = var_name(arena, id, expression, is_production);
                put!(out, &value[copied..call.start], "var(--", name, ")");
                copied = call.end;
            }
        }
        out.push_str(&value[copied..]);
    })
}

/// The place of each `v-bind()`, and its expression. One may be inside another.
fn calls(css: &str) -> impl Iterator<Item = (Range<usize>, &str)> {
    let mut closers = None;
    finder!(KEYWORD).find_iter(css.as_bytes()).filter_map(move |keyword| {
        let open = strings::skip_space(css, keyword + KEYWORD.len());
        css[open..].strip_prefix('(')?;
        let close = closers.get_or_insert_with(|| closers_of(css.as_bytes()))[open + 1]? as usize;
        Some((keyword..close + 1, unquote(strings::trim(&css[open + 1..close]))))
    })
}

/// The custom property that carries `expression`, without its `--`. The `id` has no `data-v-`.
pub fn var_name<'a>(arena: &'a Arena, id: &str, expression: &str, is_production: bool) -> &'a str {
    if is_production {
        return arena.str(&format!("{:08x}", hash_sum(arena.concat([id, expression]))));
    }
    arena.text(|out| {
        put!(out, id, "-");
        out.extend(utf16::encode(expression).into_iter().map(|unit| match u8::try_from(unit) {
            Ok(byte) if strings::is_word_byte(byte) || byte == b'-' => char::from(byte),
            _ => '_',
        }));
    })
}

/// What the package `hash-sum` makes of a string.
fn hash_sum(text: &str) -> u64 {
    ["[object String]", "string", text].into_iter().filter(|part| !part.is_empty()).fold(0, |sum, part| {
        let step = |hash: i32, unit: u16| hash.wrapping_mul(31).wrapping_add(unit.into());
        let hash = utf16::encode(part).into_iter().fold(sum as i32, step);
        u64::from(hash.unsigned_abs()) << u32::from(hash < 0)
    })
}

/// Vue takes `/*` for a comment even inside a string.
fn without_comments<'a>(arena: &'a Arena, css: &'a str) -> &'a str {
    let split = |text: &'a str| {
        let open = memmem::find(text.as_bytes(), b"/*")?;
        let comment = &text[open + 2..];
        Some((&text[..open], &comment[memmem::find(comment.as_bytes(), b"*/")? + 2..]))
    };
    let Some((before, mut rest)) = split(css) else { return css };
    arena.text(|out| {
        out.push_str(before);
        while let Some((before, after)) = split(rest) {
            out.push_str(before);
            rest = after;
        }
        out.push_str(rest);
    })
}

/// For each offset, the `)` that ends an argument which starts there. Filled from the end, so that
/// arguments that nest or never close are not read again and again.
fn closers_of(css: &[u8]) -> Vec<Option<u32>> {
    let mut closers = vec![None; css.len() + 1];
    let (mut next_single, mut next_double) = (None, None);
    for (at, byte) in css.iter().enumerate().rev() {
        let resume_after = |skipped: Option<u32>| closers[skipped? as usize + 1];
        closers[at] = match byte {
            b')' => Some(at as u32),
            b'(' => resume_after(closers[at + 1]),
            b'\'' => resume_after(next_single.replace(at as u32)),
            b'"' => resume_after(next_double.replace(at as u32)),
            _ => closers[at + 1],
        };
    }
    closers
}

fn unquote(text: &str) -> &str {
    ['\'', '"'].into_iter().find_map(|quote| text.strip_prefix(quote)?.strip_suffix(quote)).unwrap_or(text)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_arguments_past_strings_brackets_and_comments() {
        let css = "a{b:v-bind( 'f(\")\")' );/* v-bind(c) */d:v-/**/bind (e(')'));f:v-bind(g";
        assert_eq!(css_vars(&Arena::default(), css), ["f(\")\")", "e(')')"]);
    }
}
