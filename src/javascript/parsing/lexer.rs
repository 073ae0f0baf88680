//! Splits code into the tokens that oxc will see. The token before a `/` or a `<` nearly always tells whether it
//! begins a literal. Where it does not, oxc is asked, so that no bracket can hide behind a wrong choice.

use oxc_span::SourceType;

use super::lengths::{comment_length, literal_length, name_length, template_length, trivia_length};
use super::probe::{self, Prober};
use super::token::Kind::{self, *};
use super::token::{Next, Token};
use super::words::may_be_keyword;
use crate::strings;

/// What the innermost bracket holds.
#[derive(Clone, Copy, PartialEq)]
enum Within {
    /// With what may follow the bracket.
    Code(Next),
    Template,
    StartTag,
    TypeArgumentsOfTag,
    Children,
    EndTag,
}

pub struct Lexer<'c> {
    code: &'c str,
    at: usize,
    previous: Token<'c>,
    open: Vec<Within>,
    /// How many brackets were open at each `as` whose statement goes on.
    casts: Vec<usize>,
    pub prober: Prober,
}

/// The kind and length of a token, and what it leaves room for.
type Shape = (Kind, usize, Next);

impl<'c> Iterator for Lexer<'c> {
    type Item = Token<'c>;

    #[inline(always)]
    fn next(&mut self) -> Option<Token<'c>> {
        let (within, depth, start) = (self.open.last().copied(), self.open.len(), self.at);
        self.at += match within {
            Some(Within::Template) => template_length(&self.code.as_bytes()[start..]),
            Some(Within::Children) => 0,
            _ => trivia_length(&self.code[start..]),
        };
        let (skipped, rest) = (&self.code[start..self.at], &self.code.as_bytes()[self.at..]);
        let starts_line =
            skipped.len() > usize::from(skipped == " ") && skipped.contains(strings::is_line_terminator);
        let shape = match (within, rest.first()?) {
            (Some(Within::Template), b'`') => Some(self.close()),
            (Some(Within::Template), _) => Some(self.open(Within::Code(Next::Operand), 2)),
            (Some(Within::Children), _) => Some(self.child(rest)),
            (Some(Within::StartTag | Within::EndTag), _) => Some(self.in_tag(rest)),
            _ => self.in_code(rest, starts_line),
        };
        let (kind, length, next) = shape.unwrap_or((Unknown, rest.len(), Next::Either));
        let token = Token { kind, text: &rest[..length], at: self.at, next, starts_line };
        self.follow(&token, depth);
        (self.at, self.previous) = (token.end(), token);
        Some(token)
    }
}

impl<'c> Lexer<'c> {
    pub fn new(code: &'c str, language: SourceType) -> Self {
        let at = if code.starts_with("#!") { comment_length(code.as_bytes()) } else { 0 };
        Self {
            code,
            at,
            previous: Token::START,
            open: Vec::with_capacity(32),
            casts: Vec::new(),
            prober: Prober::new(language),
        }
    }

    #[inline(always)]
    fn in_code(&mut self, rest: &[u8], starts_line: bool) -> Option<Shape> {
        let expected = match self.previous.next {
            Next::Operator if starts_line => Next::Either,
            Next::Clause => Next::Either,
            next => next,
        };
        let in_type_arguments = self.open.last() == Some(&Within::TypeArgumentsOfTag);
        Some(match rest {
            [b'(', ..] => {
                let after = match (self.previous.kind, self.previous.next) {
                    (Keyword, Next::Clause) if !starts_line => Next::Operand,
                    (Keyword, Next::Clause | Next::Either) => Next::Either,
                    _ => Next::Operator,
                };
                self.open(Within::Code(after), 1)
            }
            [b'[', ..] => self.open(Within::Code(Next::Operator), 1),
            [b'{', ..] => self.open(Within::Code(Next::Either), 1),
            [b'`', ..] => self.open(Within::Template, 1),
            [b')' | b']' | b'}', ..] => self.close(),
            [quote @ (b'"' | b'\''), text @ ..] => {
                (Literal, 1 + literal_length(text, *quote), Next::Operator)
            }
            [b'/', text @ ..] if self.starts_regular_expression(text, expected)? => {
                (Literal, 1 + literal_length(text, b'/'), Next::Operator)
            }
            // Some goals have HTML's comments.
            [b'<', b'!', b'-', b'-', ..] => return None,
            [b'-', b'-', b'>', ..] if starts_line || self.previous.at == 0 => return None,
            [b'<', ..] if in_type_arguments => self.open(Within::TypeArgumentsOfTag, 1),
            [b'>', ..] if in_type_arguments => self.close(),
            [b'<', b'<' | b'=', ..] | [b'=', b'>', ..] | [b'&', b'&', ..] | [b'|', b'|', ..] => {
                (Operator, 2, Next::Operand)
            }
            [b'<', ..] if self.starts_element(expected)? => self.open(Within::StartTag, 1),
            // These may stand on either side of an operand.
            [b'+', b'+', ..] | [b'-', b'-', ..] => (Operator, 2, expected),
            [b'!', ..] => (Operator, 1, expected),
            [b'?', ..] if self.may_end_cast() => (Operator, 1, Next::Either),
            [b'>' | b'.', ..] => (Operator, 1, Next::Either),
            _ => self.word().unwrap_or((Operator, 1, Next::Operand)),
        })
    }

    #[inline(always)]
    fn word(&self) -> Option<Shape> {
        let word = &self.code.as_bytes()[self.at..][..name_length(&self.code[self.at..])];
        if word.first()?.is_ascii_digit() {
            return Some((Literal, word.len(), Next::Operator));
        }
        // Minifiers name variables so.
        let is_variable = self.previous.next == Next::Operand && matches!(word, b"as" | b"is" | b"of");
        if is_variable || (!may_be_keyword(word) && !word.contains(&b'\\')) {
            return Some((Name, word.len(), Next::Operator));
        }
        let next = match word {
            _ if matches!(self.previous.text, b"." | b"#") || self.may_end_cast() => Next::Either,
            b"for" | b"if" | b"while" | b"with" => Next::Clause,
            b"case" | b"default" | b"delete" | b"do" | b"else" | b"in" | b"instanceof" | b"new"
            | b"return" | b"throw" | b"typeof" => Next::Operand,
            _ => Next::Either,
        };
        Some((Keyword, word.len(), next))
    }

    /// oxc takes any keyword for the name of a type, and lets a type end in `?`.
    fn may_end_cast(&self) -> bool {
        self.casts.last() == Some(&self.open.len())
    }

    /// Notes where statements and casts begin.
    #[inline(always)]
    fn follow(&mut self, token: &Token, depth: usize) {
        let starts_statement = token.follows_statement(&self.previous);
        if depth == 0 && starts_statement && !token.resumes_statement(&self.previous) {
            self.prober.start = token.at;
        }
        self.casts.pop_if(|&mut last| last == depth && (starts_statement || token.kind == Close));
        if token.kind == Keyword && matches!(token.text, b"as" | b"satisfies") && !self.may_end_cast() {
            self.casts.push(depth);
        }
    }

    fn starts_regular_expression(&mut self, text: &[u8], expected: Next) -> Option<bool> {
        let could_end = || memchr::memchr2(b'/', b'\n', text).is_some_and(|at| text[at] == b'/');
        match expected {
            Next::Either if could_end() => {
                self.prober.accepts(&self.code[..self.at], probe::REGULAR_EXPRESSION)
            }
            _ => Some(expected == Next::Operand),
        }
    }

    fn starts_element(&mut self, expected: Next) -> Option<bool> {
        let language = self.prober.language;
        if !language.is_jsx() || expected == Next::Operator {
            return Some(false);
        }
        match language.is_typescript().then(|| are_type_parameters(&self.code[self.at + 1..])) {
            Some(Some(true)) => Some(false),
            None | Some(Some(false)) if expected == Next::Operand => Some(true),
            _ => self.prober.accepts(&self.code[..self.at], probe::ELEMENT),
        }
    }

    fn in_tag(&mut self, rest: &[u8]) -> Shape {
        match rest {
            [b'{', ..] => self.open(Within::Code(Next::Operand), 1),
            [b'<', ..] if self.previous.text == b"=" => self.open(Within::StartTag, 1),
            [b'<', ..] => self.open(Within::TypeArgumentsOfTag, 1),
            [b'/', ..] => self.switch(Within::EndTag),
            [b'>', ..] if self.open.last() == Some(&Within::EndTag) => self.close(),
            [b'>', ..] => self.switch(Within::Children),
            [quote @ (b'"' | b'\''), text @ ..] => {
                (Literal, memchr::memchr(*quote, text).map_or(rest.len(), |at| at + 2), Next::Operand)
            }
            _ => match name_length(&self.code[self.at..]) {
                0 => (Operator, 1, Next::Operand),
                length => (Name, length, Next::Operand),
            },
        }
    }

    fn child(&mut self, rest: &[u8]) -> Shape {
        match rest[0] {
            b'{' => self.open(Within::Code(Next::Operand), 1),
            b'<' if skip_trivia(&self.code[self.at + 1..]).starts_with('/') => self.switch(Within::EndTag),
            b'<' => self.open(Within::StartTag, 1),
            _ => (Text, memchr::memchr2(b'{', b'<', rest).unwrap_or(rest.len()), Next::Operand),
        }
    }

    fn open(&mut self, within: Within, length: usize) -> Shape {
        self.open.push(within);
        (Open, length, Next::Operand)
    }

    fn switch(&mut self, within: Within) -> Shape {
        self.open.pop();
        self.open.push(within);
        (Operator, 1, Next::Operand)
    }

    fn close(&mut self) -> Shape {
        (Close, 1, if let Some(Within::Code(next)) = self.open.pop() { next } else { Next::Operator })
    }
}

pub fn skip_trivia(text: &str) -> &str {
    &text[trivia_length(text)..]
}

/// In TSX, whether the text after a `<` is that of a generic function. `None` for `<T>(`, where the place decides.
pub fn are_type_parameters(text: &str) -> Option<bool> {
    fn split_name(text: &str) -> (&str, &str) {
        let (name, rest) = text.split_at(name_length(text));
        (name, skip_trivia(rest))
    }
    let (name, rest) = split_name(skip_trivia(text));
    match split_name(if name == "const" { split_name(rest).1 } else { rest }) {
        ("extends", rest) => Some(!rest.starts_with(['=', '>', '/'])),
        ("", rest) if rest.strip_prefix('>').is_some_and(|it| skip_trivia(it).starts_with('(')) => None,
        (second, rest) => Some(second.is_empty() && rest.starts_with([',', '='])),
    }
}
