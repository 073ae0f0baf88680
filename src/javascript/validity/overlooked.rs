//! Early errors that neither oxc's parser nor its semantic pass reports. The differential fuzzer looks for more.

use oxc_ast::AstKind;
use oxc_ast::ast::{
    Expression, LabelIdentifier, MethodDefinitionKind, ObjectProperty, Program, PropertyKind, Statement,
    VariableDeclaration,
};
use oxc_ast_visit::Visit;

use super::sloppy::written_name;
use crate::messages;

pub fn first_error(program: &Program) -> Option<&'static str> {
    let mut search = Search { ancestors: Vec::new(), error: None };
    search.visit_program(program);
    search.error
}

fn is_getter_with_rest(property: &ObjectProperty) -> bool {
    property.kind == PropertyKind::Get
        && matches!(&property.value, Expression::FunctionExpression(it) if it.params.rest.is_some())
}

/// oxc would notice, had the variable not been given another name.
fn declares_let(declaration: &VariableDeclaration) -> bool {
    let mut names = declaration.declarations.iter().flat_map(|it| it.id.get_binding_identifiers());
    names.any(|it| written_name(&it.name) == "let")
}

struct Search<'a> {
    ancestors: Vec<AstKind<'a>>,
    error: Option<&'static str>,
}

impl Search<'_> {
    fn error_in(&self, node: AstKind) -> Option<&'static str> {
        use messages::{GETTER_WITH_PARAMETER, ILLEGAL_JUMP, LET_AS_NAME, PAUSE_IN_PARAMETER};
        match node {
            AstKind::BreakStatement(it) if !self.lands(it.label.as_ref(), true) => Some(ILLEGAL_JUMP),
            AstKind::ContinueStatement(it) if !self.lands(it.label.as_ref(), false) => Some(ILLEGAL_JUMP),
            AstKind::AwaitExpression(_) | AstKind::YieldExpression(_) if self.is_in_rest_parameter() => {
                Some(PAUSE_IN_PARAMETER)
            }
            AstKind::ObjectProperty(it) if is_getter_with_rest(it) => Some(GETTER_WITH_PARAMETER),
            AstKind::MethodDefinition(it)
                if it.kind == MethodDefinitionKind::Get && it.value.params.rest.is_some() =>
            {
                Some(GETTER_WITH_PARAMETER)
            }
            AstKind::VariableDeclaration(it) if it.kind.is_lexical() && declares_let(it) => Some(LET_AS_NAME),
            _ => None,
        }
    }

    /// The ancestors inside the nearest function, innermost first.
    fn outwards(&self) -> impl Iterator<Item = &AstKind<'_>> {
        self.ancestors.iter().rev().take_while(|node| !node.is_function_like())
    }

    fn is_in_rest_parameter(&self) -> bool {
        self.outwards().any(|node| matches!(node, AstKind::FormalParameterRest(_)))
    }

    /// oxc looks for a jump's target beyond an arrow function, and takes a label on a label for a loop's.
    fn lands(&self, label: Option<&LabelIdentifier>, is_break: bool) -> bool {
        self.outwards().any(|node| match (node, label) {
            (AstKind::LabeledStatement(it), Some(label)) => {
                it.label.name == label.name && (is_break || is_loop(&it.body))
            }
            (_, Some(_)) => false,
            (AstKind::SwitchStatement(_), None) => is_break,
            (_, None) => node.is_iteration_statement(),
        })
    }
}

fn is_loop(mut statement: &Statement) -> bool {
    while let Statement::LabeledStatement(it) = statement {
        statement = &it.body;
    }
    statement.is_iteration_statement()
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
