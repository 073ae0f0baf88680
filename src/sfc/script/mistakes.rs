//! Mistakes that the bundler would never see, since they are legal inside `setup()`, or in code that is left out.
//!
//! oxc's semantic pass is the judge. It costs as much as parsing, so a look at the top level decides whether to ask.

use oxc_ast::ast::*;
use oxc_ast_visit::Visit;
use oxc_span::{GetSpan, Span};
use oxc_syntax::scope::ScopeFlags;
use rustc_hash::FxHashSet;

use super::default_export::{exported_value, listed_default};
use super::fault::{self, Result};
use super::nodes::{declaration_of, named_call};
use super::source::{Script, is_for_type_checker};
use crate::javascript;
use crate::strings::scan::finder;

/// Asks oxc if the top level gives a reason to. Returns the names of the values that the script declares.
pub fn screen<'a>(script: Script, program: &Program<'a>) -> Result<FxHashSet<&'a str>> {
    let mut names = FxHashSet::with_capacity_and_hasher(program.body.len() * 2, Default::default());
    // A method, which `setup()` is, may use `super`.
    let mut is_suspect = finder!("super").find(script.code.as_bytes()).is_some();
    for statement in &program.body {
        let mut declare = |id: &BindingIdentifier<'a>| is_suspect |= !names.insert(id.name.as_str());
        match (statement, declaration_of(statement)) {
            (Statement::ImportDeclaration(it), _) => {
                it.specifiers.iter().flatten().for_each(|it| declare(it.local()))
            }
            (_, Some(declaration)) => each_value(declaration, &mut declare),
            (Statement::ExportDefaultDeclaration(it), _) => match &it.declaration {
                ExportDefaultDeclarationKind::FunctionDeclaration(it) => it.id.iter().for_each(declare),
                ExportDefaultDeclarationKind::ClassDeclaration(it) => it.id.iter().for_each(declare),
                _ => {}
            },
            // The other script may have a name that this one only exports.
            (Statement::ExportNamedDeclaration(_) | Statement::ExportFromDeclaration(_), _) => {
                is_suspect = true
            }
            (Statement::ExpressionStatement(_), _) => {}
            _ => is_suspect |= script.text(statement.span()).contains("var"),
        }
    }
    if is_suspect {
        check(script, program)?;
        check_for_typescript(script, program)?;
        check_props_variable(script, program)?;
    }
    check_one_default(script, program)?;
    Ok(names)
}

pub fn check(script: Script, program: &Program) -> Result<()> {
    let error = javascript::first_module_error(program, |scope, number| !is_for_type_checker(scope, number));
    error.map_or(Ok(()), |(reason, span)| Err(script.syntax_error(reason, span)))
}

pub fn each_value<'a>(declaration: &Declaration<'a>, declare: &mut impl FnMut(&BindingIdentifier<'a>)) {
    match declaration {
        Declaration::VariableDeclaration(it) => {
            for variable in &it.declarations {
                variable.id.all_binding_identifiers(&mut |id| {
                    declare(id);
                    true
                });
            }
        }
        Declaration::FunctionDeclaration(it) if it.body.is_some() => it.id.iter().for_each(declare),
        Declaration::ClassDeclaration(it) => it.id.iter().for_each(declare),
        Declaration::TSEnumDeclaration(it) => declare(&it.id),
        _ => {}
    }
}

fn check_one_default(script: Script, program: &Program) -> Result<()> {
    let is_value = |it: &&ExportDefaultDeclaration| {
        !it.declaration.is_typescript_syntax() || it.declaration.is_expression()
    };
    let mut defaults = program
        .body
        .iter()
        .filter(|it| exported_value(it).filter(is_value).is_some() || listed_default(it).is_some());
    defaults.nth(1).map_or(Ok(()), |second| Err(script.syntax_error(fault::TWO_DEFAULTS, second.span())))
}

/// What takes the props becomes a constant, so it cannot be declared again as a `var` can.
fn check_props_variable(script: Script, program: &Program) -> Result<()> {
    #[derive(Default)]
    struct Variables<'a>(Vec<(&'a str, Span, bool)>);

    impl<'a> Visit<'a> for Variables<'a> {
        fn visit_variable_declarator(&mut self, it: &VariableDeclarator<'a>) {
            let takes_props =
                matches!(it.init.as_ref().and_then(named_call), Some(("defineProps" | "withDefaults", _)));
            self.0.extend(
                it.id.get_binding_identifiers().iter().map(|id| (id.name.as_str(), id.span, takes_props)),
            );
        }
        fn visit_variable_declaration(&mut self, it: &VariableDeclaration<'a>) {
            it.declarations
                .iter()
                .filter(|_| it.kind.is_var())
                .for_each(|it| self.visit_variable_declarator(it));
        }
        fn visit_expression(&mut self, _: &Expression<'a>) {}
        fn visit_function(&mut self, _: &Function<'a>, _: ScopeFlags) {}
        fn visit_class(&mut self, _: &Class<'a>) {}
    }

    let mut all = Variables::default();
    all.visit_program(program);
    let constants: FxHashSet<_> = all.0.iter().filter(|it| it.2).map(|it| it.0).collect();
    let mut seen = FxHashSet::default();
    let again = all.0.iter().find(|(name, ..)| constants.contains(name) && !seen.insert(*name));
    again.map_or(Ok(()), |&(name, span, _)| Err(script.syntax_error(fault::declared_twice(name), span)))
}

/// In TypeScript, oxc takes a second function for an overload, and a value may have the name of an import, which may
/// be only a type. But a function has one body, and `const a = a()` cannot work.
fn check_for_typescript(script: Script, program: &Program) -> Result<()> {
    struct EagerUse<'n>(&'n str, bool);

    impl<'a> Visit<'a> for EagerUse<'_> {
        fn visit_identifier_reference(&mut self, it: &IdentifierReference<'a>) {
            self.1 |= it.name == self.0;
        }
        fn visit_function(&mut self, _: &Function<'a>, _: ScopeFlags) {}
        fn visit_arrow_function_expression(&mut self, _: &ArrowFunctionExpression<'a>) {}
        fn visit_class(&mut self, _: &Class<'a>) {}
        fn visit_ts_type(&mut self, _: &TSType<'a>) {}
    }

    let (mut imported, mut functions, mut variables) =
        (FxHashSet::default(), FxHashSet::default(), Vec::new());
    for statement in &program.body {
        match statement {
            Statement::ImportDeclaration(it) => {
                imported.extend(it.specifiers.iter().flatten().map(|it| it.local().name))
            }
            Statement::VariableDeclaration(it) => variables.extend(&it.declarations),
            Statement::FunctionDeclaration(it)
                if let (Some(id), Some(_)) = (&it.id, &it.body)
                    && !functions.insert(id.name) =>
            {
                return Err(script.syntax_error(fault::declared_twice(id.name.as_str()), id.span));
            }
            _ => {}
        }
    }
    for variable in variables {
        if let Some(id) = variable.id.get_binding_identifier().filter(|id| functions.contains(&id.name)) {
            return Err(script.syntax_error(fault::declared_twice(id.name.as_str()), id.span));
        }
        if let (Some(id), Some(value)) = (variable.id.get_binding_identifier(), &variable.init)
            && imported.contains(&id.name)
        {
            let mut search = EagerUse(id.name.as_str(), false);
            search.visit_expression(value);
            if search.1 {
                return Err(script.syntax_error(fault::declared_twice(id.name.as_str()), id.span));
            }
        }
    }
    Ok(())
}
