//! Parses a piece of code alone, as what it is meant to be.

use oxc_ast::ast::{ArrayExpressionElement, Expression, Function, Program, Statement};
use oxc_span::GetSpan;

use super::parser::with_parsed;
use crate::arena::Arena;
use crate::options::Dialect;

#[derive(Clone, Copy, PartialEq)]
pub enum Goal {
    /// One argument.
    Value,
    /// An expression, which may have commas.
    Sequence,
    Parameters,
    /// A function's body.
    Statements,
}

impl Goal {
    /// A program that holds `code`, and the offset of `code` in it.
    pub(in crate::javascript) fn surround<'a>(self, arena: &'a Arena, code: &str) -> (&'a str, u32) {
        let (before, after) = match self {
            Self::Value => ("[", ",0]"),
            Self::Sequence => ("(0,", ")"),
            Self::Parameters => ("(function(", "){})"),
            Self::Statements => ("(function(){", "})"),
        };
        (arena.concat([before, code, after]), before.len() as u32)
    }

    /// Whether the code kept to its place. `a],[b` and `a,0]//` parse too, but not as one value.
    pub(in crate::javascript) fn is_met_by(self, program: &Program) -> bool {
        let end = program.source_text.len() as u32;
        match (self, only_expression(program), only_function(program)) {
            (Self::Value, Some(Expression::ArrayExpression(array)), _) => {
                let is_value = ArrayExpressionElement::is_expression;
                matches!(&array.elements[..], [it, last] if is_value(it) && last.span().start == end - 2)
            }
            (Self::Sequence, Some(inner), _) => inner.span().start > 0 && inner.span().end < end,
            (Self::Parameters, _, Some(function)) => {
                function.body.as_ref().is_some_and(|body| body.span.start == end - 3)
            }
            (Self::Statements, _, Some(function)) => function.span.end == end - 1,
            _ => false,
        }
    }
}

/// Whether `code` is one call and nothing more.
pub fn is_call(arena: &Arena, code: &str, dialect: Dialect) -> bool {
    is_one(arena, code, dialect, |it| matches!(it, Expression::CallExpression(_)))
}

fn is_one(arena: &Arena, code: &str, dialect: Dialect, is_wanted: fn(&Expression) -> bool) -> bool {
    let program = arena.concat(["(", code, "\n)"]);
    with_parsed(arena, program, dialect, |parsed| Ok(only_expression(&parsed.program).is_some_and(is_wanted)))
        .unwrap_or(false)
}

fn only_expression<'p, 'a>(program: &'p Program<'a>) -> Option<&'p Expression<'a>> {
    let [Statement::ExpressionStatement(only)] = &program.body[..] else { return None };
    Some(only.expression.without_parentheses())
}

pub(in crate::javascript) fn only_function<'p, 'a>(program: &'p Program<'a>) -> Option<&'p Function<'a>> {
    if let Expression::FunctionExpression(function) = only_expression(program)? {
        Some(function)
    } else {
        None
    }
}
