//! Small questions about oxc's nodes. Vue sees Babel's, which have no parentheses.

use oxc_ast::ast::{
    Argument, Class, ClassElement, Declaration, Decorator, ExportDefaultDeclarationKind, Expression,
    ObjectProperty, PropertyKey, PropertyKind, Statement,
};
use oxc_span::{GetSpan, Span};

use super::repair::{Repair, Repairs};
pub use crate::javascript::nodes::{as_object, declaration_of, named_call, properties};

pub fn bare_span(expression: &Expression) -> Span {
    expression.without_parentheses().span()
}

/// As the value of a property. Vue also drops the parentheses that a sequence needs there.
pub fn value_span(expression: &Expression, repairs: &mut Repairs) -> Span {
    let is_sequence = matches!(expression.without_parentheses(), Expression::SequenceExpression(_));
    if repairs.add_if(is_sequence, Repair::MacroText) { expression.span() } else { bare_span(expression) }
}

pub fn argument_span(argument: &Argument) -> Span {
    argument.as_expression().map_or(argument.span(), bare_span)
}

/// Getters and setters too.
pub fn is_method(property: &ObjectProperty) -> bool {
    property.method || property.kind != PropertyKind::Init
}

/// Vue takes `[name]` for `name`.
pub fn key_name<'a>(key: &PropertyKey<'a>) -> Option<&'a str> {
    match key {
        PropertyKey::StaticIdentifier(key) => Some(key.name.as_str()),
        _ => match key.as_expression()?.without_parentheses() {
            Expression::Identifier(key) => Some(key.name.as_str()),
            _ => None,
        },
    }
}

/// The class that a statement declares, with or without `export`.
pub fn class_of<'p, 'a>(statement: &'p Statement<'a>) -> Option<&'p Class<'a>> {
    match (statement, declaration_of(statement)) {
        (_, Some(Declaration::ClassDeclaration(class))) => Some(class),
        (Statement::ExportDefaultDeclaration(export), _)
            if let ExportDefaultDeclarationKind::ClassDeclaration(class) = &export.declaration =>
        {
            Some(class)
        }
        _ => None,
    }
}

/// Of a class, or else of one of its members.
pub fn first_decorator<'p, 'a>(class: &'p Class<'a>) -> Option<&'p Decorator<'a>> {
    class.decorators.first().or_else(|| {
        class.body.body.iter().find_map(|member| match member {
            ClassElement::MethodDefinition(it) => it.decorators.first(),
            ClassElement::PropertyDefinition(it) => it.decorators.first(),
            _ => None,
        })
    })
}

/// A class's decorators may come before its `export`.
pub fn with_decorators(statement: &Statement) -> Span {
    let first = class_of(statement).and_then(|class| class.decorators.first());
    first.map_or(statement.span(), |first| first.span.merge(statement.span()))
}
