//! Turns a module's default export into a variable, so that code after it can add to the component.

use oxc_ast::AstKind;
use oxc_ast::ast::{
    BindingIdentifier, Class, ExportDefaultDeclaration, ExportDefaultDeclarationKind, ExportSpecifier,
    ModuleExportName, Program, Statement, StringLiteral,
};
use oxc_ast_visit::Visit;
use oxc_span::{GetSpan, Span};

use super::fault::{self, Result};
use super::joins;
use super::nodes::{bare_span, first_decorator};
use super::repair::Repair;
use super::source::Script;
use super::splice::{Draft, Splice};
use crate::arena::{Arena, put};
use crate::javascript::next_token;
use crate::javascript::nodes::find_node;
use crate::options::Version;

/// Leaves a script that has no default export as it is.
pub fn rewrite_tree<'a>(
    arena: &'a Arena,
    script: Script<'a>,
    program: &Program<'a>,
    name: &str,
    version: Version,
) -> Splice<'a> {
    let mut draft = Draft::new(script);
    let (mut before, mut after) = (String::new(), String::new());
    for statement in &program.body {
        if let Some(export) = exported_value(statement) {
            if let ExportDefaultDeclarationKind::ClassDeclaration(class) = &export.declaration
                && let Some(id) = &class.id
                && is_plainly_written(export, class)
            {
                let (start, keyword) = match class.decorators.last() {
                    Some(decorator) => (decorator.span.end, " class "),
                    None if version < Version::V2_7_16 => (export.span.start, "class "),
                    None => (export.span.start, " class "),
                };
                // Before 2.7.16, Vue drops the decorators.
                draft.repairs.add_if(
                    version < Version::V2_7_16 && !class.decorators.is_empty(),
                    Repair::DefaultExport,
                );
                draft.replace(Span::new(start, id.span.start), keyword);
                put!(after, "\nconst ", name, " = ", id.name.as_str());
            } else {
                put!(after, bind(arena, &mut draft, program, export, name));
            }
        } else if let Some(Listed { specifier, source, .. }) = listed_default(statement) {
            draft.remove(with_comma(script.code, specifier.span));
            let (local, imported) = match specifier.local.name().as_str() {
                "default" => ("__VUE_DEFAULT__", "default as __VUE_DEFAULT__"),
                local => (local, script.text(specifier.local.span())),
            };
            if let Some(source) = source {
                before.insert_str(0, import_from(arena, imported, source));
            }
            put!(after, "\nconst ", name, " = ", local);
        }
    }
    let mut module = Splice::default();
    module.add(arena.concat([&before]));
    module.copy(&draft, script.whole());
    module.add(arena.concat([&after]));
    module
}

pub fn has_default_export(program: &Program) -> bool {
    program.body.iter().any(|it| exported_value(it).is_some() || listed_default(it).is_some())
}

/// Refuses `export { a as "default" }` and `export * as default`, which would stay beside the module's own default.
pub fn check_default_form(script: Script, program: &Program) -> Result<()> {
    let is_quoted = |name: &&ModuleExportName| name.identifier_name().is_none() && name.name() == "default";
    let unusual = program.body.iter().find_map(|statement| match statement {
        Statement::ExportAllDeclaration(it) => it.exported.as_ref().filter(|it| it.name() == "default"),
        Statement::ExportNamedDeclaration(it) => it.specifiers.iter().map(|it| &it.exported).find(is_quoted),
        Statement::ExportFromDeclaration(it) => it.specifiers.iter().map(|it| &it.exported).find(is_quoted),
        _ => None,
    });
    unusual.map_or(Ok(()), |name| Err(script.fault(fault::UNUSUAL_DEFAULT, name)))
}

/// An `export default` that is more than a type.
pub fn exported_value<'p, 'a>(statement: &'p Statement<'a>) -> Option<&'p ExportDefaultDeclaration<'a>> {
    let Statement::ExportDefaultDeclaration(export) = statement else { return None };
    (!matches!(export.declaration, ExportDefaultDeclarationKind::TSInterfaceDeclaration(_))).then_some(export)
}

/// Makes `name` the variable of what is exported. Returns what must follow the script.
pub fn bind<'a>(
    arena: &'a Arena,
    draft: &mut Draft<'a>,
    program: &Program<'a>,
    export: &ExportDefaultDeclaration<'a>,
    name: &str,
) -> &'a str {
    let script = draft.script;
    if works_as_value(program, export) {
        let value = export.declaration.span();
        // Vue removes the opening parentheses too.
        let has_parentheses = export.declaration.as_expression().is_some_and(|it| bare_span(it) != value);
        draft.repairs.add_if(has_parentheses, Repair::DefaultExport);
        draft.replace(Span::new(export.span.start, value.start), arena.concat(["const ", name, " = "]));
        if draft.repairs.add_if(needs_semicolon(script, export), Repair::DefaultExport) {
            draft.insert(value.end, ";");
        }
        return "";
    }
    draft.repairs.add(Repair::DefaultExport);
    let after_word = |at: u32, word: &str| next_token(script.code, at) + word.len() as u32;
    let start = keyword_start(script, export);
    let keywords =
        Span::new(start, next_token(script.code, after_word(after_word(start, "export"), "default")));
    draft.remove(keywords);
    if let Some(id) = declared_name(export) {
        return arena.concat(["\nconst ", name, " = ", id.name.as_str(), "\n"]);
    }
    if let ExportDefaultDeclarationKind::ClassDeclaration(class) = &export.declaration {
        let modifiers = class.decorators.last().map_or(0, |last| last.span.end).max(keywords.end);
        let end =
            after_word(if class.r#abstract { after_word(modifiers, "abstract") } else { modifiers }, "class");
        draft.insert(end, arena.concat([" ", name]));
    }
    ""
}

/// Whether what is exported means the same after a `=`.
pub fn works_as_value(program: &Program, export: &ExportDefaultDeclaration) -> bool {
    let is_declaration_only = match &export.declaration {
        ExportDefaultDeclarationKind::ClassDeclaration(it) => it.r#abstract || first_decorator(it).is_some(),
        ExportDefaultDeclarationKind::FunctionDeclaration(it) => it.body.is_none(),
        _ => false,
    };
    !is_declaration_only
        && declared_name(export).is_none_or(|id| {
            let outer_use = |node: AstKind| {
                let it = node.as_identifier_reference()?;
                (it.name == id.name && !export.span.contains_inclusive(it.span)).then_some(())
            };
            find_node(|each| each.visit_program(program), outer_use).is_none()
        })
}

/// A declaration ends by itself, and an expression does not.
pub fn needs_semicolon(script: Script, export: &ExportDefaultDeclaration) -> bool {
    !export.declaration.is_expression() && joins::runs_on(script, export.span.end)
}

pub fn declared_name<'p, 'a>(export: &'p ExportDefaultDeclaration<'a>) -> Option<&'p BindingIdentifier<'a>> {
    match &export.declaration {
        ExportDefaultDeclarationKind::ClassDeclaration(it) => it.id.as_ref(),
        ExportDefaultDeclarationKind::FunctionDeclaration(it) => it.id.as_ref(),
        _ => None,
    }
}

/// Whether `class` comes right after `export default`.
fn is_plainly_written(export: &ExportDefaultDeclaration, class: &Class) -> bool {
    !class.r#abstract && class.decorators.first().is_none_or(|first| first.span.start <= export.span.start)
}

/// Where `export` is, which may be after the decorators of a class.
pub fn keyword_start(script: Script, export: &ExportDefaultDeclaration) -> u32 {
    match &export.declaration {
        ExportDefaultDeclarationKind::ClassDeclaration(class)
            if let [first, ..] = &class.decorators[..]
                && first.span.start <= export.span.start =>
        {
            let ends = class.decorators.iter().map(|it| next_token(script.code, it.span.end));
            ends.into_iter()
                .find(|&at| !script.code[at as usize..].starts_with('@'))
                .unwrap_or(export.span.start)
        }
        _ => export.span.start,
    }
}

/// The `a as default` in a list of exports.
pub struct Listed<'p, 'a> {
    pub specifier: &'p ExportSpecifier<'a>,
    pub source: Option<&'p StringLiteral<'a>>,
    pub is_alone: bool,
}

pub fn listed_default<'p, 'a>(statement: &'p Statement<'a>) -> Option<Listed<'p, 'a>> {
    let (list, source) = match statement {
        Statement::ExportNamedDeclaration(export) => (&export.specifiers, None),
        Statement::ExportFromDeclaration(export) => (&export.specifiers, Some(&export.source)),
        _ => return None,
    };
    let is_default = |name: &ModuleExportName| name.identifier_name().is_some_and(|name| name == "default");
    let specifier = list.iter().find(|specifier| is_default(&specifier.exported))?;
    Some(Listed { specifier, source, is_alone: list.len() == 1 })
}

pub fn with_comma(code: &str, item: Span) -> Span {
    let next = next_token(code, item.end);
    if code[next as usize..].starts_with(',') { Span::new(item.start, next + 1) } else { item }
}

pub fn import_from<'a>(arena: &'a Arena, specifier: &str, source: &StringLiteral) -> &'a str {
    arena.concat(["import { ", specifier, " } from ", single_quoted(arena, source.value.as_str()), "\n"])
}

pub fn single_quoted<'a>(arena: &'a Arena, text: &str) -> &'a str {
    arena.text(|out| {
        out.push('\'');
        for c in text.chars() {
            match c {
                '\'' | '\\' => out.extend(['\\', c]),
                '\n' => out.push_str("\\n"),
                '\r' => out.push_str("\\r"),
                _ => out.push(c),
            }
        }
        out.push('\'');
    })
}
