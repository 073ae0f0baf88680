//! The early errors that neither oxc's parser nor its semantic pass reports.

use oxc_ast::AstKind;
use oxc_ast::ast::{
    Expression, LabelIdentifier, MethodDefinitionKind, ObjectProperty, Program, PropertyKind,
};
use oxc_ast_visit::Visit;

use crate::messages;

pub fn first_error(program: &Program) -> Option<&'static str> {
    let mut search = Search { ancestors: Vec::new(), error: None };
    search.visit_program(program);
    search.error
}

pub fn is_getter_with_rest(property: &ObjectProperty) -> bool {
    property.kind == PropertyKind::Get
        && matches!(&property.value, Expression::FunctionExpression(it) if it.params.rest.is_some())
}

struct Search<'a> {
    ancestors: Vec<AstKind<'a>>,
    error: Option<&'static str>,
}

impl Search<'_> {
    fn error_in(&self, node: AstKind) -> Option<&'static str> {
        use messages::{GETTER_WITH_PARAMETER, JUMP_OUT_OF_FUNCTION};
        match node {
            AstKind::BreakStatement(it) if !self.lands(it.label.as_ref(), true) => Some(JUMP_OUT_OF_FUNCTION),
            AstKind::ContinueStatement(it) if !self.lands(it.label.as_ref(), false) => {
                Some(JUMP_OUT_OF_FUNCTION)
            }
            AstKind::ObjectProperty(it) if is_getter_with_rest(it) => Some(GETTER_WITH_PARAMETER),
            AstKind::MethodDefinition(it)
                if it.kind == MethodDefinitionKind::Get && it.value.params.rest.is_some() =>
            {
                Some(GETTER_WITH_PARAMETER)
            }
            _ => None,
        }
    }

    /// oxc looks for a jump's target beyond an arrow function.
    fn lands(&self, label: Option<&LabelIdentifier>, is_break: bool) -> bool {
        let outwards = self.ancestors.iter().rev();
        outwards.take_while(|node| !node.is_function_like()).any(|node| match (node, label) {
            (AstKind::LabeledStatement(it), Some(label)) => it.label.name == label.name,
            (_, Some(_)) => false,
            (AstKind::SwitchStatement(_), None) => is_break,
            (_, None) => node.is_iteration_statement(),
        })
    }
}

impl<'a> Visit<'a> for Search<'a> {
    fn enter_node(&mut self, node: AstKind<'a>) {
        self.error = self.error.or_else(|| self.error_in(node));
        self.ancestors.push(node);
    }

    fn leave_node(&mut self, _: AstKind<'a>) {
        self.ancestors.pop();
    }
}
