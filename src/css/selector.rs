//! Splits a list of selectors into parts. What is inside brackets is passed over, and not judged.

use super::{ByteSet, Fault, Result, is_space, past_comment, past_unescaped, skip};

static ENDS_NAME: ByteSet = ByteSet::of(b" \t\n\r\x0C&*!,:;()[]'\"+|~>/\\");

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// Tags, classes, ids, attributes, `*` and `&`. Vue counts a comment among them.
    Simple,
    Pseudo,
    Combinator,
    /// The combinator that is only whitespace.
    Descendant,
}

/// A piece of a selector, with the whitespace that goes when it goes.
#[derive(Clone, Copy, Debug)]
pub struct Part<'a> {
    pub kind: Kind,
    pub before: &'a str,
    pub text: &'a str,
    /// Those of a pseudo-class, with their parentheses.
    pub arguments: &'a str,
    pub after: &'a str,
}

impl<'a> Part<'a> {
    pub fn first_argument(&self) -> Option<&'a str> {
        let inside = self.arguments.strip_prefix('(')?;
        Some(&inside[..find_outside_groups(inside, 0, b",)")?])
    }
}

pub struct Selectors<'a> {
    text: &'a str,
    pub at: usize,
}

impl<'a> Selectors<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, at: 0 }
    }

    pub fn is_at_end(&self) -> bool {
        self.at == self.text.len()
    }

    /// Fills `parts` with the next selector, and tells whether a comma follows it.
    pub fn read(&mut self, parts: &mut Vec<Part<'a>>) -> Result<bool> {
        parts.clear();
        while !self.ends_selector(self.at) {
            let part = self.part(parts.last().map(|last| last.kind))?;
            parts.push(part);
        }
        if parts.is_empty() {
            return Err(self.expected_selector(self.at));
        }
        let has_comma = !self.is_at_end();
        self.at += usize::from(has_comma);
        Ok(has_comma)
    }

    #[inline]
    fn part(&mut self, previous: Option<Kind>) -> Result<Part<'a>> {
        let text = self.text;
        let start = if previous.is_some() { self.past_gap(self.at) } else { skip(text, self.at, is_space) };
        let before = self.take(start);
        if let Some(end) = self.past_combinator(start) {
            let (text, after) = (self.take(end), self.take(skip(text, end, is_space)));
            return Ok(Part { kind: Kind::Combinator, before, text, arguments: "", after });
        }
        if previous.is_some() && !before.is_empty() {
            return Ok(Part { kind: Kind::Descendant, before: "", text: before, arguments: "", after: "" });
        }

        let closed = |end: Option<usize>| end.ok_or_else(|| Fault::new("Unclosed bracket or string", start));
        let (kind, end) = match text.as_bytes()[start..] {
            [b':', ..] => (Kind::Pseudo, self.past_pseudo(start)?),
            [b'*' | b'&', ..] => (Kind::Simple, start + 1),
            [b'[', ..] => (Kind::Simple, closed(find_outside_groups(text, start + 1, b"]"))? + 1),
            [b'(', ..] => match previous {
                None | Some(Kind::Simple) => (Kind::Simple, closed(past_group(text, start))?),
                _ => (Kind::Combinator, closed(past_group(text, start))?),
            },
            [b'"' | b'\'', ..] | [b'/', b'*', ..] => (Kind::Simple, closed(past_unit(text, start))?),
            _ => (Kind::Simple, self.past_name(start).ok_or_else(|| self.expected_selector(start))?),
        };
        let name = self.take(end);
        let has_arguments = kind == Kind::Pseudo && text[end..].starts_with('(');
        let arguments = self.take(if has_arguments { closed(past_group(text, end))? } else { end });
        let gap_end = self.past_gap(self.at);
        let after = if self.ends_selector(gap_end) { self.take(gap_end) } else { "" };
        Ok(Part { kind, before, text: name, arguments, after })
    }

    #[inline]
    fn take(&mut self, end: usize) -> &'a str {
        &self.text[std::mem::replace(&mut self.at, end)..end]
    }

    fn ends_selector(&self, at: usize) -> bool {
        matches!(self.text.as_bytes().get(at), None | Some(b','))
    }

    fn expected_selector(&self, at: usize) -> Fault {
        match self.text[at..].chars().next() {
            Some('/') if self.text[at..].starts_with("//") => Fault::new("CSS has no // comments", at),
            Some(found) => Fault::new(format!("Unexpected '{found}' in a selector"), at),
            None => Fault::new("Expected a selector", at),
        }
    }

    /// Whitespace, and the comments that follow it.
    #[inline]
    fn past_gap(&self, start: usize) -> usize {
        let mut at = skip(self.text, start, is_space);
        while at > start
            && self.text[at..].starts_with("/*")
            && let Some(end) = past_comment(self.text, at)
        {
            at = skip(self.text, end, is_space);
        }
        at
    }

    /// A run of signs, or a name between slashes.
    #[inline]
    fn past_combinator(&self, start: usize) -> Option<usize> {
        if self.text[start..].starts_with('/') {
            let end = self.past_name(start + 1)?;
            return (self.text[end..].starts_with('/') && !self.text[end..].starts_with("/*"))
                .then_some(end + 1);
        }
        Some(skip(self.text, start, |byte| matches!(byte, b'>' | b'+' | b'~' | b'|')))
            .filter(|&end| end > start)
    }

    fn past_pseudo(&self, start: usize) -> Result<usize> {
        let name = skip(self.text, start, |byte| byte == b':');
        let end = self.past_name(name).ok_or_else(|| Fault::new("Expected a name after the colon", start))?;
        let bytes = self.text.as_bytes();
        Ok((name + 1..end)
            .find(|&at| matches!(bytes[at], b'.' | b'#') && bytes[at - 1] != b'\\')
            .unwrap_or(end))
    }

    /// A tag, with any classes and ids after it.
    #[inline]
    fn past_name(&self, start: usize) -> Option<usize> {
        let mut end = start;
        loop {
            end = skip(self.text, end, |byte| !ENDS_NAME.has(byte));
            if !self.text[end..].starts_with('\\') {
                return (end > start).then_some(end);
            }
            end = past_escape(self.text, end);
        }
    }
}

fn past_escape(text: &str, backslash: usize) -> usize {
    let (at, rest) = (backslash + 1, &text[backslash + 1..]);
    at + match rest.bytes().take(6).take_while(u8::is_ascii_hexdigit).count() {
        0 => rest
            .chars()
            .next()
            .filter(|c| !matches!(c, '\t' | '\n' | '\r' | '\x0C'))
            .map_or(0, char::len_utf8),
        6 => 6,
        digits => digits + usize::from(rest[digits..].starts_with(' ')),
    }
}

/// The end of the string, comment, escape or other byte at `at`.
fn past_unit(text: &str, at: usize) -> Option<usize> {
    match text.as_bytes()[at..] {
        [] => None,
        [quote @ (b'"' | b'\''), ..] => past_unescaped(text, at + 1, quote),
        [b'/', b'*', ..] => past_comment(text, at),
        [b'\\', ..] => Some(past_escape(text, at)),
        _ => Some(at + 1),
    }
}

fn past_group(text: &str, open: usize) -> Option<usize> {
    Some(find_outside_groups(text, open + 1, b")")? + 1)
}

/// The first of `sought` from `at` that is in no string, comment or parentheses.
fn find_outside_groups(text: &str, mut at: usize, sought: &[u8]) -> Option<usize> {
    let mut depth = 0_usize;
    loop {
        match text.as_bytes().get(at)? {
            byte if depth == 0 && sought.contains(byte) => return Some(at),
            b'(' => depth += 1,
            b')' => depth = depth.saturating_sub(1),
            _ => {}
        }
        at = past_unit(text, at)?;
    }
}
