//! The way into oxc's parser.

use std::ops::Range;

use oxc_parser::{ParseOptions, Parser, ParserReturn};
use oxc_span::SourceType;

use super::nesting;
use crate::arena::Arena;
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

/// Parses any program and lets `read` walk it. `None` if it nests too deeply.
pub fn parse_with<'a, T>(
    arena: &'a Arena,
    code: &'a str,
    language: SourceType,
    read: impl FnOnce(ParserReturn<'a>) -> T,
) -> Option<T> {
    parse_bounded(arena, code, language, ParseOptions::default(), read)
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
    outcome.unwrap_or_else(|| Err(nesting::too_deep().into()))
}

#[inline]
fn parse_bounded<'a, T>(
    arena: &'a Arena,
    code: &'a str,
    language: SourceType,
    options: ParseOptions,
    read: impl FnOnce(ParserReturn<'a>) -> T,
) -> Option<T> {
    let dialect = Dialect { typescript: language.is_typescript(), jsx: language.is_jsx() };
    let parser = Parser::new(arena.allocator(), code, language).with_options(options);
    nesting::with_room_for(code, dialect, || read(parser.parse()))
}
