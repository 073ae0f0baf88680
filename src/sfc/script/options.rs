//! The names that an options object gives its template.

use oxc_ast::ast::{Expression, ObjectExpression, ObjectProperty, Program, PropertyKey, Statement};

use super::bindings::{BindingKind, Bindings};
use super::nodes::{as_object, is_method, key_name, properties};

/// The default export, if it is an object literal.
pub fn exported_options<'p, 'a>(program: &'p Program<'a>) -> Option<&'p ObjectExpression<'a>> {
    program.body.iter().find_map(|statement| match statement {
        Statement::ExportDefaultDeclaration(export) => as_object(export.declaration.as_expression()?),
        _ => None,
    })
}

impl<'a> Bindings<'a> {
    pub(super) fn add_options(&mut self, options: &ObjectExpression<'a>) {
        properties(options).for_each(|option| self.add_option(option));
    }

    fn add_option(&mut self, option: &ObjectProperty<'a>) {
        let name = key_name(&option.key).filter(|_| !option.computed || is_method(option));
        match (name.unwrap_or_default(), option.value.without_parentheses()) {
            ("props", value) => self.add_names_or_keys(value, BindingKind::Props),
            ("inject", value) => self.add_names_or_keys(value, BindingKind::Options),
            ("computed" | "methods", Expression::ObjectExpression(object)) => {
                self.add_keys(object, BindingKind::Options)
            }
            (name @ ("data" | "setup"), Expression::FunctionExpression(method)) if is_method(option) => {
                let kind = if name == "data" { BindingKind::Data } else { BindingKind::SetupMaybeRef };
                let statements = method.body.iter().flat_map(|body| &body.statements);
                statements.filter_map(returned_object).for_each(|object| self.add_keys(object, kind));
            }
            _ => {}
        }
    }

    pub(super) fn add_names_or_keys(&mut self, value: &Expression<'a>, kind: BindingKind) {
        match value.without_parentheses() {
            Expression::ObjectExpression(object) => self.add_keys(object, kind),
            Expression::ArrayExpression(array) => {
                for element in array.elements.iter().filter_map(|element| element.as_expression()) {
                    if let Expression::StringLiteral(name) = element.without_parentheses() {
                        self.add(name.value.as_str(), kind);
                    }
                }
            }
            _ => {}
        }
    }

    fn add_keys(&mut self, object: &ObjectExpression<'a>, kind: BindingKind) {
        for property in properties(object).filter(|property| !property.computed) {
            match &property.key {
                PropertyKey::StaticIdentifier(name) => self.add(name.name.as_str(), kind),
                PropertyKey::StringLiteral(name) => self.add(name.value.as_str(), kind),
                _ => {}
            }
        }
    }
}

fn returned_object<'p, 'a>(statement: &'p Statement<'a>) -> Option<&'p ObjectExpression<'a>> {
    match statement {
        Statement::ReturnStatement(it) => as_object(it.argument.as_ref()?),
        _ => None,
    }
}
