//! Code that Babel builds and oxc stops at, so apps have it. No caller reads these parts from the tree, so oxc is shown
//! a copy with a stand-in for each. Every place stays what it was.

use std::ops::Range;

use oxc_span::SourceType;

use super::lexer::{Lexer, skip_trivia};
use super::token::Kind;
use super::words::{arithmetic_operator, may_have_cast};

/// `code` with a stand-in for what oxc stopped at, if that may be one of these.
pub fn mend(code: &str, stop: usize, language: SourceType) -> Option<String> {
    let rest = skip_trivia(code.get(stop..)?);
    let at = code.len() - rest.len();
    if language.is_jsx()
        && rest.starts_with(['>', '}'])
        && let Some(mended) = without_bare_characters(code, language)
    {
        return Some(mended);
    }
    if !language.is_typescript() {
        return None;
    }
    if rest.starts_with('@') {
        return Some(replace(code, at..at + decorator_length(rest, language)?, ""));
    }
    // oxc refuses `a - b as T / 2`, which means something else without its cast. `>` binds as `as` does.
    let (length, _) = arithmetic_operator(rest).filter(|_| may_have_cast(&code.as_bytes()[..at]))?;
    Some(replace(code, at..at + length, ">"))
}

fn replace(code: &str, range: Range<usize>, stand_in: &str) -> String {
    [&code[..range.start], stand_in, &" ".repeat(range.len() - stand_in.len()), &code[range.end..]].concat()
}

/// JSX forbids `>` and `}` in the text of an element.
fn without_bare_characters(code: &str, language: SourceType) -> Option<String> {
    let mut mended = code.to_owned();
    for text in Lexer::new(code, language).filter(|token| token.kind == Kind::Text) {
        mended.replace_range(text.at..text.end(), &code[text.at..text.end()].replace(['>', '}'], "_"));
    }
    (mended != code).then_some(mended)
}

/// oxc expects none in an object literal, as in `methods: { @debounce(300) save() {} }`. `None` unless a key
/// follows, as it does not in `{ @click: save }`.
fn decorator_length(text: &str, language: SourceType) -> Option<usize> {
    let (mut depth, mut expects_name) = (0, true);
    for token in Lexer::new(text, language).skip(1) {
        let is_word = matches!(token.kind, Kind::Name | Kind::Keyword);
        match (token.kind, token.text) {
            (Kind::Open, text) if depth > 0 || text == b"(" => (depth, expects_name) = (depth + 1, false),
            (Kind::Close, _) if depth > 0 => depth -= 1,
            _ if depth > 0 => {}
            _ if expects_name && is_word => expects_name = false,
            _ if expects_name => return None,
            (_, b".") => expects_name = true,
            (kind, text) => {
                return (is_word || kind == Kind::Literal || matches!(text, b"@" | b"[")).then_some(token.at);
            }
        }
    }
    None
}
