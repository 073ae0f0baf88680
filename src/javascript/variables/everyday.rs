//! Recognizes the small part of JavaScript that nearly all template expressions are written in: names,
//! literals, calls and operators. Starting a real parser costs more than reading one of these.

use super::references::{Finding, FindingKind};
use crate::javascript::parsing::words::{is_literal, is_name_byte, is_reserved};
use crate::strings::scan;

/// Longer code could meet an engine's own limits.
const MAX_BYTES: usize = 1000;
const MAX_DEPTH: usize = 32;

type Rest<'a> = Option<&'a [u8]>;

/// Whether an engine surely accepts `code`, both as an argument and after `return`. No is never a verdict.
#[inline]
pub fn is_everyday_expression(code: &str) -> bool {
    let start = next_token(code.as_bytes());
    // A line break ends a `return`, and then a brace opens a block.
    let may_be_block = start.len() < code.len() && start.starts_with(b"{");
    code.len() <= MAX_BYTES && !may_be_block && read(code, |_| {})
}

/// Whether `code` is surely one value. Each variable is reported on the way, whatever the answer.
#[inline]
pub fn read<'a>(code: &'a str, report: impl FnMut(Finding<'a>)) -> bool {
    matches!(Reader { code, report, depth: 0 }.expression(next_token(code.as_bytes())), Some([]))
}

/// Each method reads one construct from the start of `text`, and returns what follows it.
struct Reader<'a, F> {
    code: &'a str,
    report: F,
    depth: usize,
}

impl<'a, F: FnMut(Finding<'a>)> Reader<'a, F> {
    fn expression(&mut self, mut text: &'a [u8]) -> Rest<'a> {
        self.depth += 1;
        while self.depth <= MAX_DEPTH {
            text = next_token(match self.operand(text)? {
                [b'=' | b'!', b'=', b'=', rest @ ..]
                | [b'=' | b'!' | b'<' | b'>', b'=', rest @ ..]
                | [b'&', b'&', rest @ ..]
                | [b'|', b'|', rest @ ..] => rest,
                [b'-', b'-', ..] => return None,
                [b'+' | b'-' | b'*' | b'/' | b'%' | b'<' | b'>', rest @ ..] => rest,
                [b'?', rest @ ..] => self.enclosed(rest, b':')?,
                rest => {
                    self.depth -= 1;
                    return Some(rest);
                }
            });
        }
        None
    }

    #[inline]
    fn operand(&mut self, mut text: &'a [u8]) -> Rest<'a> {
        text = loop {
            match text {
                [b'-', b'-', ..] => return None,
                [b'!' | b'-', rest @ ..] => text = next_token(rest),
                [b'0'..=b'9', ..] => return number(text).map(next_token),
                [quote @ (b'\'' | b'"'), rest @ ..] => break string(rest, *quote)?,
                [b'`', rest @ ..] => break self.template(rest)?,
                [b'(', rest @ ..] => break self.enclosed(rest, b')')?,
                [b'[', rest @ ..] => break self.list(rest, b']', Self::expression)?,
                [b'{', rest @ ..] => break self.list(rest, b'}', Self::property)?,
                _ => match name(text)? {
                    (word, rest) if is_literal(word) => break rest,
                    (word, rest) => break self.variable(word, rest, FindingKind::Variable)?,
                },
            }
        };
        loop {
            text = match next_token(text) {
                [b'.', rest @ ..] | [b'?', b'.', rest @ ..] => name(rest)?.1,
                [b'(', rest @ ..] => self.list(rest, b')', Self::expression)?,
                [b'[', rest @ ..] => self.enclosed(rest, b']')?,
                rest => return Some(rest),
            };
        }
    }

    #[inline]
    fn variable(&mut self, word: &[u8], rest: &'a [u8], kind: FindingKind) -> Rest<'a> {
        let end = self.code.len() - rest.len();
        let start = end - word.len();
        (self.report)(Finding { kind, name: &self.code[start..end], start: start as u32, end: end as u32 });
        (!is_reserved(word)).then_some(rest)
    }

    fn property(&mut self, text: &'a [u8]) -> Rest<'a> {
        let rest = match text {
            [quote @ (b'\'' | b'"'), rest @ ..] => string(rest, *quote)?,
            [b'[', rest @ ..] => self.enclosed(rest, b']')?,
            _ => name(text)?.1,
        };
        let key = &text[..text.len() - rest.len()];
        // The key `__proto__` alone may not be repeated, however it is spelled.
        if key.contains(&b'\\') || key.windows(2).any(|pair| pair == b"__") {
            return None;
        }
        match next_token(rest) {
            [b':', value @ ..] => self.expression(next_token(value)),
            _ if !is_name_byte(key[0]) || is_literal(key) => None,
            _ => self.variable(key, rest, FindingKind::Shorthand).map(next_token),
        }
    }

    /// An expression and its `closer`.
    fn enclosed(&mut self, text: &'a [u8], closer: u8) -> Rest<'a> {
        self.expression(next_token(text))?.strip_prefix(&[closer])
    }

    fn list(
        &mut self,
        mut text: &'a [u8],
        closer: u8,
        item: fn(&mut Self, &'a [u8]) -> Rest<'a>,
    ) -> Rest<'a> {
        loop {
            text = next_token(text);
            if let Some(rest) = text.strip_prefix(&[closer]) {
                return Some(rest);
            }
            match item(self, text)? {
                [b',', rest @ ..] => text = rest,
                rest => return rest.strip_prefix(&[closer]),
            }
        }
    }

    fn template(&mut self, mut text: &'a [u8]) -> Rest<'a> {
        loop {
            text = match text {
                [b'`', rest @ ..] => return Some(rest),
                [] | [b'\\', ..] => return None,
                [b'$', b'{', rest @ ..] => self.enclosed(rest, b'}')?,
                [_, rest @ ..] => rest,
            };
        }
    }
}

#[inline]
fn string(mut text: &[u8], quote: u8) -> Rest<'_> {
    loop {
        text = match &text[scan::find(text, |it| it.equal(quote) | it.equal(b'\\') | it.below(b' '))?..] {
            [b'\\', b'n' | b't' | b'r' | b'"' | b'\'' | b'\\', rest @ ..] => rest,
            rest => return rest.strip_prefix(&[quote]),
        };
    }
}

#[inline]
fn name(text: &[u8]) -> Option<(&[u8], &[u8])> {
    Some(split_run(text, is_name_byte)).filter(|(name, _)| !matches!(name, [] | [b'0'..=b'9', ..]))
}

fn number(text: &[u8]) -> Rest<'_> {
    let digits = |text| split_run(text, |byte| byte.is_ascii_digit());
    match digits(text) {
        // Octal, perhaps.
        ([b'0', _, ..], _) => None,
        (_, [b'.', fraction @ ..]) => Some(digits(fraction).1),
        (_, rest) => Some(rest),
    }
}

#[inline]
fn next_token(text: &[u8]) -> &[u8] {
    text.trim_ascii_start()
}

#[inline]
fn split_run(text: &[u8], accepts: impl Fn(u8) -> bool) -> (&[u8], &[u8]) {
    text.split_at(text.iter().position(|&byte| !accepts(byte)).unwrap_or(text.len()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn knows_what_templates_say() {
        for code in [
            "!form.valid",
            "$t('名', [a, -1.5,])[0] !== b ? c / 2 : d",
            "{ 'is-on': a && b, class: c, [`${d}-e$`]: (f) }",
            "\n  [a]\n",
        ] {
            assert!(is_everyday_expression(code), "{code}");
        }
    }

    #[test]
    fn knows_nothing_invalid() {
        #[rustfmt::skip]
        let invalid = [
            "", "a b", "a.1", "1.a", "1a", "00.5", "a--1", "--1", "a ? b", "f(,)", "a[]", "()", "if", "'a\n'", "'\\'",
            "`${}`", "`\\u`", "-a ** b", "{ __proto__: a, '__proto__': b }", "\n{ a: 1, b: 2 }", "a\u{85}",
        ];
        for code in invalid {
            assert!(!is_everyday_expression(code), "{code}");
        }
    }
}
