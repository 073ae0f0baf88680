//! The kind of a value, where its expression shows it.

use oxc_ast::ast::Expression;

use crate::javascript::nodes::{as_object, property_value, variable_name};

/// What a value surely is, as far as the rules care.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Holds {
    #[default]
    Anything,
    String,
    Set,
    Map,
}

impl Holds {
    pub fn of(value: &Expression) -> Self {
        match value.get_inner_expression() {
            // An empty string often stands in for a value of any kind.
            Expression::StringLiteral(it) if !it.value.is_empty() => Self::String,
            Expression::TemplateLiteral(_) => Self::String,
            Expression::NewExpression(it) => Self::made_by(&it.callee),
            _ => Self::Anything,
        }
    }

    fn made_by(constructor: &Expression) -> Self {
        match variable_name(constructor) {
            Some("String") => Self::String,
            Some("Set") => Self::Set,
            Some("Map") => Self::Map,
            _ => Self::Anything,
        }
    }

    /// `String` or `{ type: String }`.
    pub(super) fn of_prop(definition: &Expression) -> Self {
        let constructor = as_object(definition).map_or(Some(definition), |it| property_value(it, "type"));
        constructor.map_or(Self::Anything, Self::made_by)
    }
}
