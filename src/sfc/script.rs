//! The names that a plain `<script>` gives its template, read from the options that it exports.

use oxc_ast::ast::{
    Expression, ObjectExpression, ObjectProperty, ObjectPropertyKind, Program, PropertyKey, PropertyKind,
    Statement, StringLiteral,
};

use crate::arena::Arena;
use crate::javascript::{self, ModuleSyntax};

pub enum Analysis<'a> {
    /// Only Babel can tell whether Vue reads this script or gives up on it, or what it finds.
    Undecided,
    /// The default export is not an object literal.
    NoOptions,
    /// In source order.
    Bindings(Vec<(&'a str, BindingKind)>),
}

/// In kebab case, these are Vue's words.
#[derive(Clone, Copy, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum BindingKind {
    Data,
    Options,
    Props,
    SetupMaybeRef,
}

pub fn analyze<'a>(arena: &'a Arena, code: &'a str, syntax: ModuleSyntax) -> Analysis<'a> {
    let read = |program: &Program<'a>| {
        let Some(options) = exported_options(program) else { return Analysis::NoOptions };
        let mut reader = Reader { bindings: Vec::new(), is_sure: true };
        properties(options).for_each(|option| reader.option(option));
        if reader.is_sure { Analysis::Bindings(reader.bindings) } else { Analysis::Undecided }
    };
    javascript::read_as_babel(arena, code, syntax, read).unwrap_or(Analysis::Undecided)
}

fn exported_options<'p, 'a>(program: &'p Program<'a>) -> Option<&'p ObjectExpression<'a>> {
    program.body.iter().find_map(|statement| match statement {
        Statement::ExportDefaultDeclaration(export) => as_object(export.declaration.as_expression()?),
        _ => None,
    })
}

struct Reader<'a> {
    bindings: Vec<(&'a str, BindingKind)>,
    is_sure: bool,
}

impl<'a> Reader<'a> {
    fn option(&mut self, option: &ObjectProperty<'a>) {
        let is_method = option.method || option.kind != PropertyKind::Init;
        let name = match &option.key {
            PropertyKey::StaticIdentifier(name) => name.name.as_str(),
            // Vue takes `[data]() {}` for `data() {}`.
            key => match key.as_expression().map(Expression::without_parentheses) {
                Some(Expression::Identifier(name)) if is_method => name.name.as_str(),
                _ => return,
            },
        };
        match (name, option.value.without_parentheses()) {
            ("props", value) => self.names_or_keys(value, BindingKind::Props),
            ("inject", value) => self.names_or_keys(value, BindingKind::Options),
            ("computed" | "methods", Expression::ObjectExpression(object)) => {
                self.keys(object, BindingKind::Options)
            }
            ("data" | "setup", Expression::FunctionExpression(method)) if is_method => {
                let kind = if name == "data" { BindingKind::Data } else { BindingKind::SetupMaybeRef };
                let statements = method.body.iter().flat_map(|body| &body.statements);
                statements.filter_map(returned_object).for_each(|object| self.keys(object, kind));
            }
            _ => {}
        }
    }

    fn names_or_keys(&mut self, value: &Expression<'a>, kind: BindingKind) {
        match value {
            Expression::ObjectExpression(object) => self.keys(object, kind),
            Expression::ArrayExpression(array) => {
                for element in array.elements.iter().filter_map(|element| element.as_expression()) {
                    if let Expression::StringLiteral(name) = element.without_parentheses() {
                        self.quoted(name, kind);
                    }
                }
            }
            _ => {}
        }
    }

    fn keys(&mut self, object: &ObjectExpression<'a>, kind: BindingKind) {
        for property in properties(object).filter(|property| !property.computed) {
            match &property.key {
                PropertyKey::StaticIdentifier(name) => self.bind(name.name.as_str(), kind),
                PropertyKey::StringLiteral(name) => self.quoted(name, kind),
                _ => {}
            }
        }
    }

    fn quoted(&mut self, name: &StringLiteral<'a>, kind: BindingKind) {
        // An escape can make a surrogate, which oxc holds in another way than we do.
        let has_escape = name.raw.is_some_and(|raw| raw.contains('\\'));
        self.is_sure &= !has_escape || name.value.chars().all(|c| c < '\u{d7ff}');
        self.bind(name.value.as_str(), kind);
    }

    fn bind(&mut self, name: &'a str, kind: BindingKind) {
        // Vue keeps a read-only mark under this name, and trips over it.
        self.is_sure &= name != "__isScriptSetup";
        self.bindings.push((name, kind));
    }
}

fn properties<'p, 'a>(object: &'p ObjectExpression<'a>) -> impl Iterator<Item = &'p ObjectProperty<'a>> {
    object.properties.iter().filter_map(ObjectPropertyKind::as_property)
}

fn returned_object<'p, 'a>(statement: &'p Statement<'a>) -> Option<&'p ObjectExpression<'a>> {
    match statement {
        Statement::ReturnStatement(it) => as_object(it.argument.as_ref()?),
        _ => None,
    }
}

fn as_object<'p, 'a>(expression: &'p Expression<'a>) -> Option<&'p ObjectExpression<'a>> {
    match expression.without_parentheses() {
        Expression::ObjectExpression(object) => Some(object),
        _ => None,
    }
}
