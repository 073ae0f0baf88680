//! The rules' way into JavaScript. Parsing is their main cost, so each looks at the text first.

use oxc_ast::AstKind;
use oxc_ast::ast::{Expression, Statement};
use oxc_ast_visit::Visit;
use oxc_span::SourceType;
use rustc_hash::FxHashSet;

use crate::arena::Arena;
use crate::javascript;
use crate::javascript::nodes::find_node;
use crate::options::Dialect;

#[derive(Clone, Copy)]
pub struct Syntax<'a> {
    pub arena: &'a Arena,
    pub dialect: Dialect,
}

/// An expression, and the text that its spans point into.
pub struct Parsed<'p, 'a> {
    pub expression: &'p Expression<'a>,
    pub source: &'a str,
}

impl<'a> Syntax<'a> {
    /// `None` unless `code` is one expression.
    pub fn read<T>(self, code: &str, read: impl FnOnce(Parsed<'_, 'a>) -> Option<T>) -> Option<T> {
        let source = self.arena.concat(["(", code, "\n)"]);
        let language =
            SourceType::script().with_typescript(self.dialect.typescript).with_jsx(self.dialect.jsx);
        javascript::parse_with(self.arena, source, language, |parsed| {
            let [Statement::ExpressionStatement(only)] = &parsed.program.body[..] else { return None };
            let Expression::ParenthesizedExpression(it) = &only.expression else { return None };
            parsed.diagnostics.is_empty().then(|| read(Parsed { expression: &it.expression, source }))?
        })?
    }

    pub fn parses(self, code: &str) -> bool {
        self.read(code, |_| Some(())).is_some()
    }

    /// The first answer that `test` gives for a node of `code`.
    pub fn find<T>(self, code: &str, test: impl Fn(AstKind<'a>) -> Option<T>) -> Option<T> {
        self.read(code, |parsed| parsed.find(&test))
    }

    pub fn parameter_names(self, parameters: &'a str) -> FxHashSet<&'a str> {
        let mut names = FxHashSet::default();
        self.read(self.arena.concat(["function(", parameters, "\n){}"]), |parsed| {
            let Expression::FunctionExpression(function) = parsed.expression else { return None };
            let identifiers = function.params.iter_bindings().flat_map(|it| it.get_binding_identifiers());
            names.extend(identifiers.map(|identifier| identifier.name.as_str()));
            Some(())
        });
        names
    }

    pub fn free_variables(self, code: &str) -> Vec<&'a str> {
        javascript::free_variables(self.arena, "", self.arena.concat([code, "\n"]), self.dialect)
    }
}

impl<'a> Parsed<'_, 'a> {
    pub fn find<T>(&self, test: impl Fn(AstKind<'a>) -> Option<T>) -> Option<T> {
        find_node(|each| each.visit_expression(self.expression), test)
    }
}

/// The runs of characters that a name can hold, in strings and comments too.
pub fn words(code: &str) -> impl Iterator<Item = &str> {
    code.split(|c: char| !c.is_alphanumeric() && c != '_' && c != '$').filter(|word| !word.is_empty())
}
