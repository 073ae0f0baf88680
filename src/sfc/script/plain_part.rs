//! Reads the plain script beside a `<script setup>`. Its default export becomes the variable `__default__`.

use oxc_ast::ast::{ExportDefaultDeclaration, Expression, Statement};
use oxc_span::GetSpan;

use super::bindings::Bindings;
use super::default_export::{import_from, keywords_of, listed_default};
use super::fault::Result;
use super::imports::Imports;
use super::nodes::{as_object, declaration_of, is_method, key_name, properties};
use super::source::Script;
use super::splice::Draft;
use crate::arena::Arena;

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
        statements: &[Statement<'a>],
        imports: &mut Imports<'a>,
    ) -> Result<Self> {
        let (draft, declared) = (Draft::new(script), Bindings::default());
        let mut part =
            Self { draft, declared, has_default_export: false, has_name: false, prologue: "", epilogue: "" };
        for statement in statements {
            if let Statement::ImportDeclaration(import) = statement {
                imports.add_from_plain(import);
            } else if let Statement::ExportDefaultDeclaration(export) = statement {
                (part.has_default_export, part.has_name) = (true, has_name(export));
                part.draft.replace(keywords_of(script, export)?, "const __default__ = ");
            } else if let Some(listed) = listed_default(statement) {
                part.has_default_export = true;
                // As in Vue, the comma after it stays.
                part.draft.remove(if listed.is_alone { statement.span() } else { listed.specifier.span });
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
                part.declared.add_declaration(declaration, imports.reactivity);
            }
        }
        Ok(part)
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
