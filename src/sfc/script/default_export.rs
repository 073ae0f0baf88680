//! Turns a module's default export into a variable, so that code after it can add to the component.

use oxc_ast::ast::{
    ExportDefaultDeclaration, ExportDefaultDeclarationKind, ExportSpecifier, ModuleExportName, Program,
    Statement, StringLiteral,
};
use oxc_span::{GetSpan, Span};

use super::fault::{self, Result};
use super::nodes::{bare_span, with_decorators};
use super::source::{Script, Settings};
use super::splice::{Draft, Splice};
use crate::arena::{Arena, put};
use crate::javascript::{is_name_byte, next_token};
use crate::options::Version;
use crate::strings;

/// As in Vue, the text decides, and the tree only if the result seems to have a default export still. So a script
/// need not parse, and the spaces around the edit tell which way was taken.
pub fn rewrite_default<'a>(
    arena: &'a Arena,
    code: &'a str,
    name: &str,
    settings: Settings,
) -> Result<String> {
    if !may_export_default(code) {
        return Ok([code, "\nconst ", name, " = {}"].concat());
    }
    if let Some(rewritten) = rewrite_text(code, name).filter(|it| !may_export_default(it)) {
        return Ok(rewritten);
    }
    let script = Script::alone(code);
    script
        .read(arena, settings.dialect, |program| rewrite_tree(arena, script, program, name, settings.version))
}

/// The text before and after each `export` that begins a line or follows a semicolon.
fn exports(code: &str) -> impl Iterator<Item = (&str, &str)> {
    let found = memchr::memmem::find_iter(code.as_bytes(), "export");
    found.map(|at| (&code[..at], &code[at + "export".len()..])).filter(|(before, _)| {
        let before = before.trim_end_matches(|c| c != '\n' && strings::is_space(c));
        before.is_empty() || before.ends_with(['\n', ';'])
    })
}

fn may_export_default(code: &str) -> bool {
    exports(code).next().is_some_and(|(_, after)| after.contains("default"))
}

fn rewrite_text(code: &str, name: &str) -> Option<String> {
    fn after_space(text: &str) -> Option<&str> {
        text.starts_with(strings::is_space).then(|| strings::trim_start(text))
    }
    let named_class = |(before, after)| {
        let after_default = after_space(after)?.strip_prefix("default")?;
        let class = after_space(after_space(after_default)?.strip_prefix("class")?)?;
        let length = class.bytes().take_while(|&byte| is_name_byte(byte)).count();
        (length > 0).then(|| [before, "class ", class, "\nconst ", name, " = ", &class[..length]].concat())
    };
    let any = |(before, after)| {
        Some([before, "const ", name, " =", strings::trim_start(after).strip_prefix("default")?].concat())
    };
    exports(code).find_map(named_class).or_else(|| exports(code).find_map(any))
}

fn rewrite_tree<'a>(
    arena: &'a Arena,
    script: Script<'a>,
    program: &Program<'a>,
    name: &str,
    version: Version,
) -> Result<String> {
    let mut draft = Draft::new(script);
    let (mut before, mut after) = (String::new(), String::new());
    for statement in &program.body {
        if let Statement::ExportDefaultDeclaration(export) = statement {
            if let ExportDefaultDeclarationKind::ClassDeclaration(class) = &export.declaration
                && let Some(id) = &class.id
            {
                // Before 2.7.16, Vue drops the decorators.
                let (start, keyword) = match class.decorators.last() {
                    _ if version < Version::V2_7_16 => (with_decorators(statement).start, "class "),
                    Some(decorator) => (decorator.span.end, " class "),
                    None => (export.span.start, " class "),
                };
                draft.replace(Span::new(start, id.span.start), keyword);
                put!(after, "\nconst ", name, " = ", id.name.as_str());
            } else {
                draft.replace(keywords_of(script, export)?, arena.concat(["const ", name, " = "]));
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
    module.copy(&draft, script.whole());
    Ok(before + &module.code() + &after)
}

/// All that comes before the value. As in Vue, that includes its opening parentheses.
pub fn keywords_of(script: Script, export: &ExportDefaultDeclaration) -> Result<Span> {
    let value = export.declaration.as_expression().map_or(export.declaration.span(), bare_span);
    match &export.declaration {
        ExportDefaultDeclarationKind::ClassDeclaration(class)
            if class.decorators.first().is_some_and(|first| first.span.start <= export.span.start) =>
        {
            Err(script.syntax_error(fault::DECORATED_DEFAULT, class.decorators[0].span))
        }
        _ => Ok(Span::new(export.span.start, value.start)),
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

fn with_comma(code: &str, item: Span) -> Span {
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
