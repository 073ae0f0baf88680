//! Finds the variables of a program, and tells which of them it does not declare itself.
//!
//! The scopes are those of @vue/compiler-sfc, so that output is the same: a declaration is seen only
//! in the block that holds it, and a function expression does not see its own name. The variables of
//! loops, `catch` and parameter properties, which it overlooks, are declared properly.

use oxc_ast::AstKind;
use oxc_ast::ast::*;
use oxc_ast_visit::{Visit, walk};
use oxc_span::{GetSpan, Span};
use oxc_syntax::scope::ScopeFlags;

use super::scopes::Scopes;
use crate::javascript::validity::early_errors::{is_harmless, is_typescript_member};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Finding<'a> {
    pub kind: FindingKind,
    /// A variable's name, with its escapes read.
    pub name: &'a str,
    /// Byte offsets.
    pub start: u32,
    pub end: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FindingKind {
    /// A free variable.
    Variable,
    /// One that is also a key, as in `{ name }`.
    Shorthand,
    /// The declaration of a variable, or a use of a declared one.
    Local,
    /// `with(object){`. As in Vue, the first and last character of the body are taken for its braces.
    WithStart,
    /// Its closing brace.
    WithEnd,
}

impl Finding<'_> {
    #[inline]
    pub fn is_free(&self) -> bool {
        matches!(self.kind, FindingKind::Variable | FindingKind::Shorthand)
    }
}

/// The variables of an expression that is parsed already.
pub fn variables_in<'a>(expression: &Expression<'a>) -> Vec<Finding<'a>> {
    let mut finder = Finder::default();
    finder.visit_expression(expression);
    finder.findings
}

#[derive(Default)]
pub struct Finder<'a> {
    pub findings: Vec<Finding<'a>>,
    pub may_have_early_errors: bool,
    /// TypeScript's own forms, which JavaScript's early errors do not cover.
    pub has_module_syntax: bool,
    pub has_typescript_member: bool,
    blocks: Scopes<'a>,
    functions: Scopes<'a>,
}

impl<'a> Finder<'a> {
    fn declare(&mut self, name: &'a str, until_function_ends: bool) {
        if until_function_ends { &mut self.functions } else { &mut self.blocks }.declare(name);
    }

    fn declare_pattern(&mut self, pattern: &BindingPattern<'a>, until_function_ends: bool) {
        pattern.all_binding_identifiers(&mut |identifier| {
            self.declare(identifier.name.as_str(), until_function_ends);
            true
        });
    }

    fn declare_statements(&mut self, statements: &[Statement<'a>]) {
        for statement in statements {
            let name = match statement {
                Statement::FunctionDeclaration(it) if !it.declare => &it.id,
                Statement::ClassDeclaration(it) if !it.declare => &it.id,
                Statement::VariableDeclaration(it) if !it.declare => {
                    it.declarations.iter().for_each(|declarator| self.declare_pattern(&declarator.id, false));
                    &None
                }
                _ => &None,
            };
            if let Some(identifier) = name {
                self.declare(identifier.name.as_str(), false);
            }
        }
    }

    fn in_block(&mut self, visit: impl FnOnce(&mut Self)) {
        self.blocks.open();
        visit(self);
        self.blocks.close();
    }

    fn in_function(&mut self, parameters: &FormalParameters<'a>, visit: impl FnOnce(&mut Self)) {
        self.functions.open();
        parameters.iter_bindings().for_each(|pattern| self.declare_pattern(pattern, true));
        visit(self);
        self.functions.close();
    }

    fn in_loop(&mut self, head: Option<&VariableDeclaration<'a>>, visit: impl FnOnce(&mut Self)) {
        self.in_block(|finder| {
            if let Some(head) = head {
                head.declarations.iter().for_each(|it| finder.declare_pattern(&it.id, head.kind.is_var()));
            }
            visit(finder);
        });
    }

    #[inline]
    fn reference(&mut self, identifier: &IdentifierReference<'a>, kind: FindingKind) {
        self.enter_node(AstKind::IdentifierReference(self.alloc(identifier)));
        let name = identifier.name.as_str();
        let is_local = self.functions.has(name) || self.blocks.has(name);
        self.add(if is_local { FindingKind::Local } else { kind }, name, identifier.span);
    }

    #[inline]
    fn add(&mut self, kind: FindingKind, name: &'a str, Span { start, end, .. }: Span) {
        self.findings.push(Finding { kind, name, start, end });
    }
}

fn declaration<'s, 'a>(left: &'s ForStatementLeft<'a>) -> Option<&'s VariableDeclaration<'a>> {
    if let ForStatementLeft::VariableDeclaration(head) = left { Some(head) } else { None }
}

impl<'a> Visit<'a> for Finder<'a> {
    #[inline(always)]
    fn enter_node(&mut self, node: AstKind<'a>) {
        use AstKind::{TSExportAssignment, TSImportEqualsDeclaration, TSNamespaceExportDeclaration};
        self.may_have_early_errors |= !is_harmless(node);
        self.has_typescript_member |= is_typescript_member(node);
        self.has_module_syntax |= matches!(
            node,
            TSImportEqualsDeclaration(_) | TSExportAssignment(_) | TSNamespaceExportDeclaration(_)
        );
    }

    #[inline]
    fn visit_identifier_reference(&mut self, it: &IdentifierReference<'a>) {
        self.reference(it, FindingKind::Variable);
    }

    fn visit_binding_identifier(&mut self, it: &BindingIdentifier<'a>) {
        self.enter_node(AstKind::BindingIdentifier(self.alloc(it)));
        self.add(FindingKind::Local, it.name.as_str(), it.span);
    }

    fn visit_object_property(&mut self, it: &ObjectProperty<'a>) {
        match &it.value {
            Expression::Identifier(value) if it.shorthand => self.reference(value, FindingKind::Shorthand),
            _ => walk::walk_object_property(self, it),
        }
    }

    fn visit_assignment_target_property_identifier(&mut self, it: &AssignmentTargetPropertyIdentifier<'a>) {
        self.reference(&it.binding, FindingKind::Shorthand);
        it.init.iter().for_each(|default| self.visit_expression(default));
    }

    /// As in Vue, the rest of a destructuring assignment is not looked up on the component.
    fn visit_assignment_target_rest(&mut self, it: &AssignmentTargetRest<'a>) {
        if !matches!(it.target, AssignmentTarget::AssignmentTargetIdentifier(_)) {
            walk::walk_assignment_target_rest(self, it);
        }
    }

    fn visit_with_statement(&mut self, it: &WithStatement<'a>) {
        let end = it.body.span().start + 1;
        self.add(FindingKind::WithStart, "", Span::new(it.span.start, end));
        walk::walk_with_statement(self, it);
        self.add(FindingKind::WithEnd, "", Span::new(it.span.end - 1, it.span.end));
    }

    fn visit_function(&mut self, it: &Function<'a>, flags: ScopeFlags) {
        self.in_function(&it.params, |finder| walk::walk_function(finder, it, flags));
    }

    fn visit_arrow_function_expression(&mut self, it: &ArrowFunctionExpression<'a>) {
        self.in_function(&it.params, |finder| walk::walk_arrow_function_expression(finder, it));
    }

    fn visit_function_body(&mut self, it: &FunctionBody<'a>) {
        self.in_block(|finder| {
            finder.declare_statements(&it.statements);
            walk::walk_function_body(finder, it);
        });
    }

    fn visit_block_statement(&mut self, it: &BlockStatement<'a>) {
        self.in_block(|finder| {
            finder.declare_statements(&it.body);
            walk::walk_block_statement(finder, it);
        });
    }

    fn visit_catch_clause(&mut self, it: &CatchClause<'a>) {
        self.in_block(|finder| {
            it.param.iter().for_each(|parameter| finder.declare_pattern(&parameter.pattern, false));
            walk::walk_catch_clause(finder, it);
        });
    }

    fn visit_for_statement(&mut self, it: &ForStatement<'a>) {
        let head = if let Some(ForStatementInit::VariableDeclaration(head)) = &it.init {
            Some(&**head)
        } else {
            None
        };
        self.in_loop(head, |finder| walk::walk_for_statement(finder, it));
    }

    fn visit_for_in_statement(&mut self, it: &ForInStatement<'a>) {
        self.in_loop(declaration(&it.left), |finder| walk::walk_for_in_statement(finder, it));
    }

    fn visit_for_of_statement(&mut self, it: &ForOfStatement<'a>) {
        self.in_loop(declaration(&it.left), |finder| walk::walk_for_of_statement(finder, it));
    }

    /// As in Vue, a JSX tag is not looked up on the component.
    fn visit_jsx_element_name(&mut self, _: &JSXElementName<'a>) {}

    // Types name no variables.

    fn visit_ts_type(&mut self, _: &TSType<'a>) {}
    fn visit_ts_class_implements(&mut self, _: &TSClassImplements<'a>) {}
    fn visit_ts_interface_declaration(&mut self, _: &TSInterfaceDeclaration<'a>) {}
    fn visit_ts_enum_declaration(&mut self, _: &TSEnumDeclaration<'a>) {}
}
