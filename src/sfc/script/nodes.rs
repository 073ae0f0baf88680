//! Small questions about oxc's nodes. Vue sees Babel's, which have no parentheses.

use oxc_ast::ast::{
    Argument, CallExpression, Class, ClassElement, Declaration, Decorator, ExportDefaultDeclarationKind,
    Expression, ObjectExpression, ObjectProperty, ObjectPropertyKind, PropertyKey, PropertyKind, Statement,
};
use oxc_span::{GetSpan, Span};

pub fn bare_span(expression: &Expression) -> Span {
    expression.without_parentheses().span()
}

pub fn argument_span(argument: &Argument) -> Span {
    argument.as_expression().map_or(argument.span(), bare_span)
}

/// A call of a plain name, and that name.
pub fn named_call<'p, 'a>(expression: &'p Expression<'a>) -> Option<(&'a str, &'p CallExpression<'a>)> {
    let Expression::CallExpression(call) = expression.without_parentheses() else { return None };
    let Expression::Identifier(callee) = call.callee.without_parentheses() else { return None };
    Some((callee.name.as_str(), call))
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

/// What a statement declares, with or without `export`.
pub fn declaration_of<'p, 'a>(statement: &'p Statement<'a>) -> Option<&'p Declaration<'a>> {
    match statement {
        Statement::ExportDeclaration(export) => Some(&export.declaration),
        _ => statement.as_declaration(),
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
