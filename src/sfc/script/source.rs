//! One script, and the way from its text to its tree.

use std::ops::Range;

use oxc_ast::ast::Program;
use oxc_span::{GetSpan, SourceType, Span};

use super::fault::{Fault, Result};
use crate::arena::Arena;
use crate::javascript;
use crate::options::{Dialect, Version};

#[derive(Clone, Copy, Default)]
pub struct Settings {
    pub version: Version,
    /// What the parser accepts, which plugins can widen.
    pub dialect: Dialect,
    /// Whether `lang` says so.
    pub is_typescript: bool,
    pub allows_decorators: bool,
    pub is_production: bool,
}

/// The spans of its tree count from the start of `code`.
#[derive(Clone, Copy)]
pub struct Script<'a> {
    pub code: &'a str,
    /// The byte offset of `code` in the file.
    pub start: usize,
}

impl<'a> Script<'a> {
    pub fn alone(code: &'a str) -> Self {
        Self { code, start: 0 }
    }

    pub fn within(file: &'a str, range: Range<usize>) -> Self {
        Self { start: range.start, code: &file[range] }
    }

    pub fn whole(self) -> Span {
        Span::new(0, self.code.len() as u32)
    }

    pub fn text(self, span: Span) -> &'a str {
        span.source_text(self.code)
    }

    /// One of the errors that Vue raises.
    pub fn fault(self, reason: impl Into<String>, node: &impl GetSpan) -> Fault {
        let span = node.span();
        let range = self.start + span.start as usize..self.start + span.end as usize;
        Fault { reason: reason.into(), range, is_syntax: false }
    }

    pub fn syntax_error(self, reason: impl Into<String>, span: Span) -> Fault {
        Fault { is_syntax: true, ..self.fault(reason, &span) }
    }

    /// The tree is lent, since only this call has a stack that is deep enough to walk it.
    pub fn read<T>(
        self,
        arena: &'a Arena,
        dialect: Dialect,
        read: impl FnOnce(&Program<'a>) -> Result<T>,
    ) -> Result<T> {
        let language = SourceType::mjs().with_typescript(dialect.typescript).with_jsx(dialect.jsx);
        let outcome = javascript::parse_or_refuse(arena, self.code, language, |parsed| {
            let mut errors = parsed.diagnostics.iter();
            let Some(error) = errors.find(|it| {
                parsed.panicked || !is_for_type_checker(it.code.scope.as_deref(), it.code.number.as_deref())
            }) else {
                return read(&parsed.program);
            };
            let label = error.labels.iter().find(|label| label.primary()).or(error.labels.first());
            let span = label.map_or(Span::empty(0), |it| Span::sized(it.offset(), it.len()));
            Err(self.syntax_error(&*error.message, span))
        });
        // A script that is past a limit may well be valid, so this is no syntax error.
        outcome.unwrap_or_else(|refusal| Err(self.fault(refusal.reason(), &Span::empty(refusal.at as u32))))
    }
}

/// oxc also reports some of TypeScript's own errors, which builds that check no types pass over. Those numbered
/// from 8000 are about types in JavaScript, which no build accepts. 1108, 18041 and 2337 are JavaScript's own: a
/// `return` or a `super()` where there may be none.
pub fn is_for_type_checker(scope: Option<&str>, number: Option<&str>) -> bool {
    scope == Some("TS")
        && !number
            .is_some_and(|number| number.starts_with('8') || matches!(number, "1108" | "18041" | "2337"))
}
