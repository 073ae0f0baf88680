//! The way into oxc's parser.

use std::ops::ControlFlow::{Break, Continue};
use std::ops::Range;

use oxc_parser::{ParseOptions, Parser, ParserReturn};
use oxc_span::SourceType;

use super::limits::{self, Limit, Refusal};
use super::{guesses, probe, stand_ins};
use crate::arena::Arena;
use crate::options::Dialect;
use crate::{overflow, stack};

/// How much code may be parsed again for the stand-ins of one script.
const MAX_MENDED_BYTES: usize = 16 << 20;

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

/// Parses any program and lets `read` walk it. `None` if it is past a limit.
pub fn parse_with<'a, T>(
    arena: &'a Arena,
    code: &'a str,
    language: SourceType,
    read: impl FnOnce(ParserReturn<'a>) -> T,
) -> Option<T> {
    parse_or_refuse(arena, code, language, read).ok()
}

/// As [`parse_with`], for a caller that tells the user of a limit.
pub fn parse_or_refuse<'a, T>(
    arena: &'a Arena,
    code: &'a str,
    language: SourceType,
    read: impl FnOnce(ParserReturn<'a>) -> T,
) -> Result<T, Refusal> {
    // Left to find out, oxc would read a slash after `await` in both ways.
    let language = language.with_module(language.is_unambiguous());
    parse_mended(arena, code, language, ParseOptions::default(), read)
}

/// Parses a sloppy-mode function body, and lets `read` walk it if oxc's parser finds no fault.
pub(in crate::javascript) fn with_parsed<'a, T>(
    arena: &'a Arena,
    code: &'a str,
    dialect: Dialect,
    read: impl FnOnce(ParserReturn<'a>) -> Result<T, SyntaxError>,
) -> Result<T, SyntaxError> {
    let options = ParseOptions { allow_return_outside_function: true, ..ParseOptions::default() };
    let outcome = parse_mended(arena, code, sloppy(dialect), options, |parsed| {
        let Some(error) = parsed.diagnostics.first() else { return read(parsed) };
        let range = error.labels.first().map(|it| it.offset() as usize..(it.offset() + it.len()) as usize);
        Err(SyntaxError { message: error.message.to_string(), range })
    });
    outcome.unwrap_or_else(|refusal| Err(refusal.reason().into()))
}

/// Why oxc is not shown a template's `code`, if it is past a limit.
pub fn excess_nesting(code: &str, dialect: Dialect) -> Option<String> {
    limits::room_for(code, sloppy(dialect)).err().map(Refusal::reason)
}

fn sloppy(dialect: Dialect) -> SourceType {
    SourceType::script().with_typescript(dialect.typescript).with_jsx(dialect.jsx)
}

#[inline]
fn parse_mended<'a, T>(
    arena: &'a Arena,
    mut code: &'a str,
    language: SourceType,
    options: ParseOptions,
    mut read: impl FnOnce(ParserReturn<'a>) -> T,
) -> Result<T, Refusal> {
    // The code before the latest stand-in, and where oxc stopped in it.
    let mut unmended: Option<(&str, usize)> = None;
    let mut parses = 0;
    loop {
        let outcome = parse_bounded(arena, code, language, options, |parsed| {
            let next = probe::stop(&parsed).and_then(|stop| match unmended {
                // A stand-in that gets no further is taken back, so that the error speaks of the user's text.
                Some((before, furthest)) if stop <= furthest => {
                    (before != code).then_some((before, furthest, before))
                }
                _ => stand_ins::mend(code, stop, language).map(|mended| (code, stop, arena.str(&mended))),
            });
            match next {
                Some(next) => Continue((next, read)),
                None => Break(read(parsed)),
            }
        })?;
        let ((before, stop, next), unused) = match outcome {
            Break(result) => return Ok(result),
            Continue(again) => again,
        };
        (unmended, code, read, parses) = (Some((before, stop)), next, unused, parses + 1);
        if parses > 2 + MAX_MENDED_BYTES / code.len() {
            return Err(Refusal { limit: Limit::StandIns, at: stop });
        }
    }
}

#[inline]
fn parse_bounded<'a, T>(
    arena: &'a Arena,
    code: &'a str,
    language: SourceType,
    options: ParseOptions,
    read: impl FnOnce(ParserReturn<'a>) -> T,
) -> Result<T, Refusal> {
    let refusal = match limits::room_for(code, language) {
        Ok(room) => return with_room(room, || read(parse(arena, code, language, options))),
        Err(refusal) => refusal,
    };
    let (code, language) = match refusal.limit {
        // TypeScript that would cost too much to parse may be plain JavaScript, which costs little.
        Limit::Readings if !guesses::may_succeed_in_javascript(code) => {
            (code, language.with_javascript(true))
        }
        // The cause is mostly a syntax error, which the code before that place is enough to show.
        Limit::UnknownRest => (&code[..refusal.at], language),
        _ => return Err(refusal),
    };
    with_room(limits::room_for(code, language)?, || {
        let parsed = parse(arena, code, language, options);
        let is_conclusive = match refusal.limit {
            Limit::Readings => parsed.diagnostics.is_empty(),
            _ => probe::stop(&parsed).is_some_and(|stop| stop < code.len()),
        };
        if is_conclusive { Ok(read(parsed)) } else { Err(refusal) }
    })?
}

fn parse<'a>(
    arena: &'a Arena,
    code: &'a str,
    language: SourceType,
    options: ParseOptions,
) -> ParserReturn<'a> {
    Parser::new(arena.allocator(), code, language).with_options(options).parse()
}

fn with_room<T>(room: usize, work: impl FnOnce() -> T) -> Result<T, Refusal> {
    if overflow::happened() {
        return Err(Refusal { limit: Limit::Stack, at: 0 });
    }
    Ok(stack::with_room(room, work))
}
