//! Reads the plain script beside a `<script setup>`. Its default export becomes the variable `__default__`.

use oxc_ast::ast::{Declaration, ExportDefaultDeclaration, Expression, Program, Statement};
use oxc_span::GetSpan;

use super::bindings::Bindings;
use super::default_export::{bind, exported_value, import_from, listed_default, with_comma};
use super::imports::Imports;
use super::joins;
use super::nodes::{as_object, declaration_of, is_method, key_name, properties};
use super::repair::Repair;
use super::source::Script;
use super::splice::Draft;
use crate::arena::Arena;
use crate::javascript::next_token;

pub struct PlainPart<'a> {
    pub draft: Draft<'a>,
    pub declared: Bindings<'a>,
    pub has_default_export: bool,
    /// Whether that export has the option `name`.
    pub has_name: bool,
    /// Code for the top of the module, and for the end of this script.
    pub prologue: &'a str,
    pub epilogue: &'a str,
}

impl<'a> PlainPart<'a> {
    pub fn read(
        arena: &'a Arena,
        script: Script<'a>,
        program: &Program<'a>,
        imports: &mut Imports<'a>,
    ) -> Self {
        let (draft, declared) = (Draft::new(script), Bindings::default());
        let mut part =
            Self { draft, declared, has_default_export: false, has_name: false, prologue: "", epilogue: "" };
        for (index, statement) in program.body.iter().enumerate() {
            if let Statement::ImportDeclaration(import) = statement {
                imports.add_from_plain(import);
            } else if let Some(export) = exported_value(statement) {
                (part.has_default_export, part.has_name) = (true, has_name(export));
                let value = export.declaration.as_expression().map(Expression::without_parentheses);
                let is_bare_call =
                    matches!(value, Some(Expression::CallExpression(it)) if it.arguments.is_empty());
                part.draft.repairs.add_if(is_bare_call, Repair::VueThrows);
                part.epilogue = bind(arena, &mut part.draft, program, export, "__default__");
            } else if let Some(listed) = listed_default(statement) {
                part.has_default_export = true;
                if listed.is_alone {
                    let is_after_open =
                        program.body[..index].last().is_some_and(|it| joins::is_open(script, it));
                    let joins = is_after_open
                        && joins::continues(script, next_token(script.code, statement.span().end));
                    part.draft.repairs.add_if(joins, Repair::JoinedStatements);
                    part.draft.replace(statement.span(), if joins { ";" } else { "" });
                } else {
                    // Vue leaves the comma after it.
                    let item = with_comma(script.code, listed.specifier.span);
                    part.draft.repairs.add_if(item != listed.specifier.span, Repair::DefaultExport);
                    part.draft.remove(item);
                }
                let local = listed.specifier.local.name().as_str();
                match listed.source {
                    Some(source) => {
                        part.prologue = import_from(arena, arena.concat([local, " as __default__"]), source)
                    }
                    None => part.epilogue = arena.concat(["\nconst __default__ = ", local, "\n"]),
                }
            } else if let Some(declaration) = declaration_of(statement)
                && (!declaration.declare() || statement.is_module_declaration())
            {
                let has_no_value = matches!(declaration, Declaration::VariableDeclaration(it)
                    if it.kind.is_const() && it.declarations.iter().any(|it| it.init.is_none()));
                part.draft.repairs.add_if(has_no_value, Repair::VueThrows);
                part.declared.add_declaration(declaration, imports.reactivity);
            }
        }
        part
    }
}

/// The options are an object literal, or the first argument of a call.
fn has_name(export: &ExportDefaultDeclaration) -> bool {
    let options = match export.declaration.as_expression().map(Expression::without_parentheses) {
        Some(Expression::CallExpression(call)) => call.arguments.first().and_then(|it| it.as_expression()),
        other => other,
    };
    let mut options = options.and_then(as_object).into_iter().flat_map(properties);
    options.any(|option| !is_method(option) && key_name(&option.key) == Some("name"))
}
