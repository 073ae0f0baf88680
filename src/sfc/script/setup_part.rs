//! Reads `<script setup>` statement by statement: what it declares, what must leave `setup()`, and what it may not have.

use oxc_ast::ast::{
    ArrowFunctionExpression, AwaitExpression, Declaration, ForOfStatement, Function, Program, Statement,
    VariableDeclaration,
};
use oxc_ast_visit::{Visit, walk};
use oxc_span::{GetSpan, Span};
use oxc_syntax::scope::ScopeFlags;
use rustc_hash::FxHashSet;

use super::bindings::{BindingKind, Bindings};
use super::fault::{self, Result};
use super::imports::Imports;
use super::macros::Macros;
use super::nodes::{declaration_of, with_decorators};
use super::repair::Repair;
use super::source::{Script, Settings};
use super::splice::Draft;
use super::{joins, options_macro};
use crate::javascript::{self, next_token};
use crate::options::Version;

pub struct SetupPart<'p, 'a> {
    pub settings: Settings,
    pub draft: Draft<'a>,
    pub macros: Macros<'p, 'a>,
    pub declared: Bindings<'a>,
    /// The statements that go to the module's scope, each with the comments and spaces after it.
    pub hoisted: Vec<Span>,
    pub drops_imports: bool,
}

impl<'p, 'a> SetupPart<'p, 'a> {
    pub fn new(script: Script<'a>, macros: Macros<'p, 'a>, settings: Settings) -> Self {
        Self {
            settings,
            draft: Draft::new(script),
            macros,
            declared: Bindings::default(),
            hoisted: Vec::new(),
            drops_imports: false,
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
                self.drops_imports |= imports.add_from_setup(import, &mut self.draft, needless_imports)?;
                return Ok(());
            }
            _ if is_for_typescript(statement) => {
                if self.settings.is_typescript {
                    self.hoist(statement);
                    declaration_of(statement).into_iter().for_each(|it| self.macros.types.declare(it));
                    if let Statement::TSEnumDeclaration(it) = statement {
                        self.declared.add(it.id.name.as_str(), BindingKind::SetupConst);
                    }
                } else if self.draft.repairs.add_if(statement.is_module_declaration(), Repair::MacroText) {
                    // A parser plugin allowed it, and no function may hold it.
                    self.hoist(statement);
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

    /// As in Vue 3.5, `defineOptions` may use enums and literal constants, so those that it uses move out with it.
    pub fn hoist_for_options(&mut self, program: &Program<'a>, in_plain: &FxHashSet<&str>) -> Result<()> {
        let Some(options) = self.macros.options else { return Ok(()) };
        let used: FxHashSet<_> =
            javascript::variables_in(options).iter().filter(|it| it.is_free()).map(|it| it.name).collect();
        let mut locals: FxHashSet<_> = self.declared.names().collect();
        for statement in &program.body {
            if let Statement::TSEnumDeclaration(it) = statement {
                locals.remove(it.id.name.as_str());
            } else if let Some(names) = options_macro::constants_of(statement)
                && names.iter().any(|name| used.contains(name))
                && !names.iter().any(|name| in_plain.contains(name))
            {
                names.iter().for_each(|name| _ = locals.remove(name));
                self.hoist(statement);
            }
        }
        self.hoisted.sort_unstable_by_key(|part| part.start);
        self.macros.check_free_of("defineOptions", Some(options), &locals)
    }

    pub fn is_hoisted(&self, statement: &Statement) -> bool {
        self.hoisted.binary_search_by_key(&statement.span().start, |part| part.start).is_ok()
    }

    /// Puts a semicolon before each statement that would now continue the code before it.
    pub fn part_statements(&mut self, program: &Program<'a>, has_css_vars: bool) {
        let script = self.draft.script;
        let takes_props = self.macros.props.as_ref().is_some_and(|it| it.target.is_some());
        let has_context =
            self.macros.expose.is_some() || self.macros.emits.as_ref().is_some_and(|it| it.target.is_some());
        let stays = |this: &Self, it: &Statement| !this.is_hoisted(it) && !this.draft.removes(it.span());

        let mut joined = Vec::new();
        for (index, statement) in program.body.iter().enumerate() {
            if joins::continues(script, statement.span().start) && stays(self, statement) {
                let is_open = match (
                    program.body[..index].iter().rfind(|it| stays(self, it)),
                    program.directives.last(),
                ) {
                    (Some(before), _) => joins::is_open(script, before),
                    (None, Some(directive)) => !script.text(directive.span).ends_with(';'),
                    (None, None) => has_css_vars || (takes_props && self.settings.version < Version::V2_7_15),
                };
                joined.extend(is_open.then_some(statement.span().start));
            }
        }
        // A function with a pattern among its parameters may not begin with 'use strict'.
        if has_context && !takes_props && !has_css_vars {
            let first = program.directives.first().map(|it| it.span);
            let first = first.or_else(|| program.body.iter().find(|it| stays(self, it)).map(GetSpan::span));
            let is_directive = |it: &Span| script.text(*it).starts_with(['"', '\'']);
            joined.extend(
                first.filter(is_directive).filter(|_| script.code.contains("use strict")).map(|it| it.start),
            );
        }
        for start in joined {
            self.draft.repairs.add(Repair::JoinedStatements);
            self.draft.insert(start, ";");
        }
    }

    pub fn add_props_to(&self, bindings: &mut Bindings<'a>) {
        let Some(props) = &self.macros.props else { return };
        if let Some(value) = props.value {
            bindings.add_names_or_keys(value, BindingKind::Props);
        }
        props
            .typed
            .iter()
            .flat_map(|it| it.prop_names())
            .for_each(|name| bindings.add(name, BindingKind::Props));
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

/// The first `await` outside functions.
fn first_await(script: Script, statement: &Statement) -> Option<Span> {
    struct Search(Option<Span>);

    impl<'a> Visit<'a> for Search {
        fn visit_await_expression(&mut self, it: &AwaitExpression<'a>) {
            self.0.get_or_insert(it.span);
        }
        fn visit_for_of_statement(&mut self, it: &ForOfStatement<'a>) {
            walk::walk_for_of_statement(self, it);
            self.0 = self.0.or(it.r#await.then_some(it.span));
        }
        fn visit_variable_declaration(&mut self, it: &VariableDeclaration<'a>) {
            walk::walk_variable_declaration(self, it);
            self.0 = self.0.or(it.kind.is_await().then_some(it.span));
        }
        fn visit_function(&mut self, _: &Function<'a>, _: ScopeFlags) {}
        fn visit_arrow_function_expression(&mut self, _: &ArrowFunctionExpression<'a>) {}
    }

    let mut search = Search(None);
    let is_skipped = matches!(statement, Statement::FunctionDeclaration(_));
    if !is_skipped && script.text(statement.span()).contains("await") {
        search.visit_statement(statement);
    }
    search.0
}
