//! The coarse tokens that decide where a statement ends.

use std::ops::Range;

use super::{ByteSet, Postcss, Sheet, is_space, past_comment, past_unescaped, skip};

static ENDS_WORD: ByteSet = ByteSet::of(b" \t\n\r\x0C!\"#'():;@[\\]{}/");
static ENDS_AT_WORD: ByteSet = ByteSet::of(b" \t\n\r\x0C\"#'()/;[\\]{}");
static ENDS_FLAT_GROUP: ByteSet = ByteSet::of(b"\r\n\"'()/\\");

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Class {
    Space,
    Comment,
    Word,
    AtWord,
    /// A string, a bare URL, or plain text in parentheses on one line. Nothing inside it counts.
    Opaque,
    /// One of `:;{}[]()`.
    Mark(u8),
    /// A string, comment or URL that runs to the end of the text.
    Unclosed,
}

#[derive(Clone, Copy, Debug)]
pub struct Token {
    pub class: Class,
    pub start: usize,
    pub end: usize,
}

impl Token {
    pub fn is_trivia(&self) -> bool {
        matches!(self.class, Class::Space | Class::Comment)
    }
}

#[derive(Clone)]
pub struct Tokens<'a> {
    sheet: Sheet<'a>,
    pub at: usize,
    /// Up to here, postcss 8 takes no group for flat: it is inside one that is not.
    nested_until: usize,
}

impl<'a> Sheet<'a> {
    /// Both ends of `range` must lie between tokens.
    pub(super) fn tokens(self, range: Range<usize>) -> Tokens<'a> {
        Tokens { sheet: Sheet { text: &self.text[..range.end], ..self }, at: range.start, nested_until: 0 }
    }

    pub(super) fn text_of(self, token: Token) -> &'a str {
        &self.text[token.start..token.end]
    }
}

impl Iterator for Tokens<'_> {
    type Item = Token;

    #[inline(always)]
    fn next(&mut self) -> Option<Token> {
        let (text, start) = (self.sheet.text, self.at);
        let closed =
            |class, end: Option<usize>| end.map_or((Class::Unclosed, text.len()), |end| (class, end));
        let (class, end) = match *text.as_bytes().get(start)? {
            byte if is_space(byte) => (Class::Space, skip(text, start + 1, is_space)),
            mark @ (b':' | b';' | b'{' | b'}' | b'[' | b']' | b')') => (Class::Mark(mark), start + 1),
            b'(' if self.opens_bare_url() => closed(Class::Opaque, past_unescaped(text, start + 1, b')')),
            b'(' if start < self.nested_until => (Class::Mark(b'('), start + 1),
            b'(' => self.group(),
            quote @ (b'"' | b'\'') => closed(Class::Opaque, past_unescaped(text, start + 1, quote)),
            b'/' if text[start..].starts_with("/*") => closed(Class::Comment, past_comment(text, start)),
            b'@' => (Class::AtWord, skip(text, start + 1, |byte| !ENDS_AT_WORD.has(byte))),
            b'\\' => (Class::Word, self.past_escape()),
            _ => (Class::Word, self.past_word()),
        };
        self.at = end;
        Some(Token { class, start, end })
    }
}

impl Tokens<'_> {
    #[inline(always)]
    fn past_word(&self) -> usize {
        let (text, mut end) = (self.sheet.text, self.at);
        loop {
            end = skip(text, end + 1, |byte| !ENDS_WORD.has(byte));
            if !text[end..].starts_with('/') || text[end..].starts_with("/*") {
                return end;
            }
        }
    }

    fn past_escape(&self) -> usize {
        let text = self.sheet.text;
        let end = skip(text, self.at, |byte| byte == b'\\');
        match text[end..].chars().next().filter(|_| (end - self.at) % 2 == 1) {
            None | Some('/' | ' ' | '\t' | '\n' | '\r' | '\x0C') => end,
            Some(digit) if digit.is_ascii_hexdigit() => {
                let end = skip(text, end, |byte| byte.is_ascii_hexdigit());
                end + match (&text.as_bytes()[end..], self.sheet.postcss) {
                    ([b' ', ..], _) => 1,
                    ([b'\r', b'\n', ..], Postcss::V8) => 2,
                    ([byte, ..], Postcss::V8) => usize::from(is_space(*byte)),
                    _ => 0,
                }
            }
            Some(escaped) => end + escaped.len_utf8(),
        }
    }

    fn opens_bare_url(&self) -> bool {
        let text = self.sheet.text;
        let Some((before, name)) = text.as_bytes()[..self.at].split_last_chunk::<3>() else { return false };
        let follows =
            |separators: &[u8]| before.last().is_none_or(|&it| is_space(it) || separators.contains(&it));
        let is_quote = |at: usize| text[at..].starts_with(['"', '\'']);
        match self.sheet.postcss {
            Postcss::V7 => {
                let is_spaced = text.as_bytes().get(self.at + 1).copied().is_some_and(is_space);
                let is_word = follows(b"\"'():;[]{}") || before.ends_with(b"*/");
                name == b"url" && is_word && !is_spaced && !is_quote(self.at + 1)
            }
            Postcss::V8 => {
                name.eq_ignore_ascii_case(b"url")
                    && follows(b"\"'(),/:;[]{}")
                    && !is_quote(skip(text, self.at + 1, is_space))
            }
        }
    }

    fn group(&mut self) -> (Class, usize) {
        let (text, mut end) = (self.sheet.text, self.at);
        loop {
            end = skip(text, end + 1, |byte| !ENDS_FLAT_GROUP.has(byte));
            match text.as_bytes()[end - 1..] {
                [_, b')', ..] => return (Class::Opaque, end + 1),
                [_, b'\r', ..] | [b'\r', b'\n', ..] if self.sheet.postcss == Postcss::V7 => {}
                _ => break,
            }
        }
        if self.sheet.postcss == Postcss::V8 {
            self.nested_until = skip(text, end, |byte| byte != b')');
        }
        (Class::Mark(b'('), self.at + 1)
    }
}
