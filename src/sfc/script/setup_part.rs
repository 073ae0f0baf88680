//! Reads `<script setup>` statement by statement: what it declares, what must leave `setup()`, and what it may not have.

use oxc_ast::ast::{ArrowFunctionExpression, AwaitExpression, Declaration, Function, Statement};
use oxc_ast_visit::Visit;
use oxc_span::{GetSpan, Span};
use oxc_syntax::scope::ScopeFlags;

use super::bindings::{BindingKind, Bindings};
use super::fault::{self, Result};
use super::imports::Imports;
use super::macros::Macros;
use super::nodes::{declaration_of, with_decorators};
use super::source::{Script, Settings};
use super::splice::Draft;
use super::types::Types;
use crate::javascript::next_token;

pub struct SetupPart<'p, 'a> {
    pub settings: Settings,
    pub draft: Draft<'a>,
    pub macros: Macros<'p, 'a>,
    pub declared: Bindings<'a>,
    /// The statements that go to the module's scope, each with the comments and spaces after it.
    pub hoisted: Vec<Span>,
}

impl<'p, 'a> SetupPart<'p, 'a> {
    pub fn new(script: Script<'a>, types: Types<'p, 'a>, settings: Settings) -> Self {
        let macros = Macros::new(script, types, settings.version);
        Self {
            settings,
            draft: Draft::new(script),
            macros,
            declared: Bindings::default(),
            hoisted: Vec::new(),
        }
    }

    pub fn read(
        &mut self,
        statement: &'p Statement<'a>,
        imports: &mut Imports<'a>,
        needless_imports: &mut Vec<&'a str>,
    ) -> Result<()> {
        let script = self.draft.script;
        match statement {
            Statement::ImportDeclaration(import) => {
                self.hoist(statement);
                return imports.add_from_setup(import, &mut self.draft, needless_imports);
            }
            _ if is_for_typescript(statement) => {
                if self.settings.is_typescript {
                    self.hoist(statement);
                    declaration_of(statement).into_iter().for_each(|it| self.macros.types.declare(it));
                    if let Statement::TSEnumDeclaration(it) = statement {
                        self.declared.add(it.id.name.as_str(), BindingKind::SetupConst);
                    }
                }
                return Ok(());
            }
            _ if statement.is_module_declaration() => {
                return Err(script.fault(fault::EXPORT_IN_SETUP, &with_decorators(statement)));
            }
            Statement::LabeledStatement(it)
                if it.label.name == "ref" && matches!(it.body, Statement::ExpressionStatement(_)) =>
            {
                return Err(script.fault(fault::REF_SUGAR, statement));
            }
            Statement::ExpressionStatement(it) => self.macros.take_from_statement(it, &mut self.draft)?,
            Statement::VariableDeclaration(it) => self.macros.take_from_variables(it, &mut self.draft)?,
            _ => {}
        }
        if let Some(declaration) = statement.as_declaration().filter(|it| !it.declare()) {
            self.declared.add_declaration(declaration, imports.reactivity);
        }
        first_await(script, statement)
            .map_or(Ok(()), |found| Err(script.fault(fault::TOP_LEVEL_AWAIT, &found)))
    }

    fn hoist(&mut self, statement: &Statement) {
        let Span { start, end, .. } = statement.span();
        self.hoisted.push(Span::new(start, next_token(self.draft.script.code, end)));
    }

    pub fn add_props_to(&self, bindings: &mut Bindings<'a>) {
        let Some(props) = &self.macros.props else { return };
        if let Some(value) = props.value.and_then(|value| value.as_expression()) {
            bindings.add_names_or_keys(value, BindingKind::Props);
        }
        for prop in props.shape.into_iter().flat_map(|shape| shape.props()) {
            bindings.add(prop.name, BindingKind::Props);
        }
    }
}

/// Types, and the other statements that only TypeScript has. Vue overlooks `declare class`.
fn is_for_typescript(statement: &Statement) -> bool {
    match statement {
        Statement::VariableDeclaration(it) => it.declare,
        Statement::FunctionDeclaration(it) => it.body.is_none(),
        Statement::ClassDeclaration(_) => false,
        Statement::ExportDeclaration(it) => {
            use Declaration::{TSImportEqualsDeclaration, TSInterfaceDeclaration, TSTypeAliasDeclaration};
            it.declaration.declare()
                || matches!(
                    it.declaration,
                    TSInterfaceDeclaration(_) | TSTypeAliasDeclaration(_) | TSImportEqualsDeclaration(_)
                )
        }
        Statement::ExportNamedDeclaration(it) => it.export_kind.is_type(),
        Statement::ExportFromDeclaration(it) => it.export_kind.is_type(),
        Statement::ExportAllDeclaration(it) => it.export_kind.is_type() && it.exported.is_some(),
        Statement::TSExportAssignment(_) | Statement::TSNamespaceExportDeclaration(_) => true,
        _ => statement.is_declaration(),
    }
}

/// The first `await` outside functions and class declarations.
fn first_await(script: Script, statement: &Statement) -> Option<Span> {
    struct Search(Option<Span>);

    impl<'a> Visit<'a> for Search {
        fn visit_await_expression(&mut self, it: &AwaitExpression<'a>) {
            self.0.get_or_insert(it.span);
        }
        fn visit_function(&mut self, _: &Function<'a>, _: ScopeFlags) {}
        fn visit_arrow_function_expression(&mut self, _: &ArrowFunctionExpression<'a>) {}
    }

    let mut search = Search(None);
    let is_skipped = matches!(statement, Statement::FunctionDeclaration(_) | Statement::ClassDeclaration(_));
    if !is_skipped && script.text(statement.span()).contains("await") {
        search.visit_statement(statement);
    }
    search.0
}
