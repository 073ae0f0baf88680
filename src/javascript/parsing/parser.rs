//! The way into oxc's parser.

use std::ops::ControlFlow::{Break, Continue};
use std::ops::Range;

use oxc_parser::{ParseOptions, Parser, ParserReturn};
use oxc_span::SourceType;

use super::nesting::{self, Judge};
use super::{guesses, jsx_text};
use crate::arena::Arena;
use crate::messages;
use crate::options::Dialect;

/// Why code does not parse.
pub struct SyntaxError {
    pub message: String,
    pub(in crate::javascript) range: Option<Range<usize>>,
}

impl From<String> for SyntaxError {
    fn from(message: String) -> Self {
        Self { message, range: None }
    }
}

/// Parses any program and lets `read` walk it. `None` if it is past a limit, which [`excess_nesting`] names.
pub fn parse_with<'a, T>(
    arena: &'a Arena,
    mut code: &'a str,
    language: SourceType,
    mut read: impl FnOnce(ParserReturn<'a>) -> T,
) -> Option<T> {
    let mut reread = 0;
    loop {
        reread += code.len();
        let outcome = parse_bounded(arena, code, language, ParseOptions::default(), |parsed| {
            match jsx_text::bare_character(&parsed).filter(|_| reread <= jsx_text::MAX_REREAD_BYTES) {
                Some(at) => Continue((at, read)),
                None => Break(read(parsed)),
            }
        });
        match outcome? {
            Break(result) => return Some(result),
            Continue((at, unused)) => (code, read) = (jsx_text::with_stand_ins(arena, code, at), unused),
        }
    }
}

/// Parses a sloppy-mode function body, and lets `read` walk it if oxc's parser finds no fault.
pub(in crate::javascript) fn with_parsed<'a, T>(
    arena: &'a Arena,
    code: &'a str,
    dialect: Dialect,
    read: impl FnOnce(ParserReturn<'a>) -> Result<T, SyntaxError>,
) -> Result<T, SyntaxError> {
    let language = SourceType::script().with_typescript(dialect.typescript).with_jsx(dialect.jsx);
    let options = ParseOptions { allow_return_outside_function: true, ..ParseOptions::default() };
    let outcome = parse_bounded(arena, code, language, options, |parsed| {
        let Some(error) = parsed.diagnostics.first() else { return read(parsed) };
        let range = error.labels.first().map(|it| it.offset() as usize..(it.offset() + it.len()) as usize);
        Err(SyntaxError { message: error.message.to_string(), range })
    });
    outcome.unwrap_or_else(|| Err(excess_nesting(code, dialect).unwrap_or_else(nesting::too_deep).into()))
}

/// Why oxc is not shown `code`, if it is past a limit.
pub fn excess_nesting(code: &str, dialect: Dialect) -> Option<String> {
    if !guesses::are_affordable(code, dialect.typescript) {
        return Some(messages::too_ambiguous(guesses::MAX_REREADINGS));
    }
    nesting::excess(code, dialect)
}

#[inline]
fn parse_bounded<'a, T>(
    arena: &'a Arena,
    code: &'a str,
    language: SourceType,
    options: ParseOptions,
    read: impl FnOnce(ParserReturn<'a>) -> T,
) -> Option<T> {
    // TypeScript that would cost too much to parse may be plain JavaScript, which costs little.
    let is_retreat = !guesses::are_affordable(code, language.is_typescript());
    if is_retreat && (guesses::may_succeed_in_javascript(code) || !guesses::are_affordable(code, false)) {
        return None;
    }
    let language = language.with_javascript(is_retreat);
    let dialect = Dialect { typescript: language.is_typescript(), jsx: language.is_jsx() };
    let parser = Parser::new(arena.allocator(), code, language).with_options(options);
    let judge = if language.is_script() { Judge::WorstCase } else { Judge::LikelyCase };
    nesting::with_room_for(code, dialect, judge, || {
        let parsed = parser.parse();
        (!is_retreat || parsed.diagnostics.is_empty()).then(|| read(parsed))
    })?
}
