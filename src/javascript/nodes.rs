//! Small questions about oxc's nodes, for the compiler of scripts and for the rules.

use oxc_ast::AstKind;
use oxc_ast::ast::{
    CallExpression, Declaration, Expression, ObjectExpression, ObjectProperty, ObjectPropertyKind,
    PropertyKey, Statement,
};
use oxc_ast_visit::Visit;

pub fn variable_name<'a>(expression: &Expression<'a>) -> Option<&'a str> {
    expression.get_identifier_reference().map(|it| it.name.as_str())
}

/// A call of a plain name, and that name.
pub fn named_call<'p, 'a>(expression: &'p Expression<'a>) -> Option<(&'a str, &'p CallExpression<'a>)> {
    let Expression::CallExpression(call) = expression.without_parentheses() else { return None };
    let Expression::Identifier(callee) = call.callee.without_parentheses() else { return None };
    Some((callee.name.as_str(), call))
}

/// `None` for a spread.
pub fn argument<'p, 'a>(call: &'p CallExpression<'a>, index: usize) -> Option<&'p Expression<'a>> {
    call.arguments.get(index)?.as_expression()
}

pub fn as_object<'p, 'a>(expression: &'p Expression<'a>) -> Option<&'p ObjectExpression<'a>> {
    match expression.without_parentheses() {
        Expression::ObjectExpression(object) => Some(object),
        _ => None,
    }
}

pub fn properties<'p, 'a>(object: &'p ObjectExpression<'a>) -> impl Iterator<Item = &'p ObjectProperty<'a>> {
    object.properties.iter().filter_map(ObjectPropertyKind::as_property)
}

pub fn property_value<'p, 'a>(object: &'p ObjectExpression<'a>, name: &str) -> Option<&'p Expression<'a>> {
    properties(object).find(|it| literal_key(&it.key) == Some(name)).map(|it| &it.value)
}

/// A key that is written out, with or without quotes.
pub fn literal_key<'a>(key: &PropertyKey<'a>) -> Option<&'a str> {
    match key {
        PropertyKey::StaticIdentifier(it) => Some(it.name.as_str()),
        PropertyKey::StringLiteral(it) => Some(it.value.as_str()),
        _ => None,
    }
}

/// What a statement declares, with or without `export`.
pub fn declaration_of<'p, 'a>(statement: &'p Statement<'a>) -> Option<&'p Declaration<'a>> {
    match statement {
        Statement::ExportDeclaration(export) => Some(&export.declaration),
        _ => statement.as_declaration(),
    }
}

/// The first answer that `test` gives for a node that `walk` visits.
pub fn find_node<'a, T>(
    walk: impl FnOnce(&mut EachNode<'_, 'a>),
    test: impl Fn(AstKind<'a>) -> Option<T>,
) -> Option<T> {
    let mut found = None;
    walk(&mut EachNode(&mut |node| found = found.take().or_else(|| test(node))));
    found
}

/// Not generic, since each kind of visitor is another copy of all of oxc's walk.
pub struct EachNode<'w, 'a>(&'w mut dyn FnMut(AstKind<'a>));

impl<'a> Visit<'a> for EachNode<'_, 'a> {
    fn enter_node(&mut self, node: AstKind<'a>) {
        self.0(node);
    }
}
