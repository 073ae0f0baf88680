//! What only a look at the whole script can tell.

use oxc_ast::AstKind;
use oxc_ast::ast::{BindingIdentifier, CallExpression, Expression, Program};
use oxc_ast_visit::Visit;
use rustc_hash::FxHashMap;

use super::found::Declarations;
use crate::javascript::nodes::argument;

/// All that a script has under one name, whatever the scope.
#[derive(Default)]
pub struct Variable<'a> {
    pub declarations: usize,
    pub uses: usize,
    pub definition: Option<AstKind<'a>>,
}

/// One walk over the whole script, for its variables and for the members that it adds as it runs.
pub struct Survey<'d, 'a> {
    found: &'d mut Declarations<'a>,
    pub variables: FxHashMap<&'a str, Variable<'a>>,
    /// The calls of `defineProps`.
    pub props: Vec<&'a CallExpression<'a>>,
}

impl<'d, 'a> Survey<'d, 'a> {
    pub fn of(program: &Program<'a>, found: &'d mut Declarations<'a>) -> Self {
        let mut survey = Self { found, variables: FxHashMap::default(), props: Vec::new() };
        survey.visit_program(program);
        survey
    }
}

impl<'a> Visit<'a> for Survey<'_, 'a> {
    fn enter_node(&mut self, node: AstKind<'a>) {
        let mut define = |name: Option<&BindingIdentifier<'a>>| {
            if let Some(it) = name {
                self.variables.entry(it.name.as_str()).or_default().definition = Some(node);
            }
        };
        match node {
            AstKind::VariableDeclarator(it) => define(it.id.get_binding_identifier()),
            AstKind::Class(it) => define(it.id.as_ref()),
            AstKind::Function(it) => define(it.id.as_ref()),
            AstKind::TSInterfaceDeclaration(it) => define(Some(&it.id)),
            AstKind::TSTypeAliasDeclaration(it) => define(Some(&it.id)),
            AstKind::BindingIdentifier(it) => {
                self.variables.entry(it.name.as_str()).or_default().declarations += 1
            }
            AstKind::IdentifierReference(it) => self.variables.entry(it.name.as_str()).or_default().uses += 1,
            AstKind::AssignmentExpression(it) => {
                if let Some(member) =
                    it.left.as_member_expression().filter(|it| may_be_component(it.object()))
                {
                    match member.static_property_name() {
                        Some(name) => self.found.declare(name),
                        None => self.found.has_others = true,
                    }
                }
            }
            AstKind::CallExpression(it) if it.callee.is_specific_id("defineProps") => self.props.push(it),
            AstKind::CallExpression(it) => {
                let adds = matches!(it.callee_name(), Some("assign" | "defineProperty" | "defineProperties"));
                self.found.has_others |= adds && argument(it, 0).is_some_and(may_be_component);
            }
            _ => {}
        }
    }
}

/// `this` under its usual names, or what an instance takes its members from.
fn may_be_component(object: &Expression) -> bool {
    match object.get_inner_expression() {
        Expression::ThisExpression(_) => true,
        Expression::Identifier(it) => matches!(it.name.as_str(), "_this" | "self" | "that" | "vm"),
        Expression::StaticMemberExpression(it) => {
            matches!(it.property.name.as_str(), "computed" | "methods" | "prototype")
        }
        _ => false,
    }
}
