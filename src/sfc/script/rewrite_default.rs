//! `rewriteDefault`. As in Vue, the text decides where it can, so a script need not parse, and the spaces around the
//! edit tell which way was taken. Where the text may mislead, the tree has the last word.

use memchr::memmem;
use oxc_ast::ast::Program;

use super::default_export::{
    declared_name, exported_value, has_default_export, keyword_start, needs_semicolon, rewrite_tree,
    works_as_value,
};
use super::fault::Result;
use super::repair::{Repair, Repairs};
use super::source::{Script, Settings};
use crate::arena::Arena;
use crate::javascript::is_name_byte;
use crate::options::{Dialect, Version};
use crate::strings;

pub struct Rewritten {
    pub code: String,
    pub repairs: Repairs,
}

pub fn rewrite_default<'a>(
    arena: &'a Arena,
    code: &'a str,
    name: &str,
    settings: Settings,
) -> Result<Rewritten> {
    let script = Script::alone(code);
    let by_tree = |dialect| {
        script.read(arena, dialect, |program| {
            Ok(rewrite_parsed(arena, script, program, name, settings.version))
        })
    };
    match Guess::new(code, name) {
        None => by_tree(settings.dialect),
        Some(guess) if guess.is_evident(code) => Ok(guess.into()),
        // Vue would not have parsed it, so the caller may not have said that it is TypeScript.
        Some(guess) => by_tree(settings.dialect)
            .or_else(|_| by_tree(Dialect { typescript: true, jsx: false }))
            .or_else(|_| Ok(guess.into())),
    }
}

pub(super) fn rewrite_parsed<'a>(
    arena: &'a Arena,
    script: Script<'a>,
    program: &Program<'a>,
    name: &str,
    version: Version,
) -> Rewritten {
    let mut repairs = Repairs::default();
    match Guess::new(script.code, name) {
        Some(guess) if guess.fits(script, program) => return guess.into(),
        Some(_) => repairs.add(Repair::DefaultExport),
        None => {}
    }
    if repairs.add_if(!has_default_export(program), Repair::DefaultExport) {
        return Rewritten { code: with_empty_default(script.code, name), repairs };
    }
    let module = rewrite_tree(arena, script, program, name, version);
    repairs.extend(module.repairs);
    Rewritten { code: module.code(), repairs }
}

fn with_empty_default(code: &str, name: &str) -> String {
    [code, "\nconst ", name, " = {}"].concat()
}

/// What Vue makes of the text alone.
struct Guess<'a> {
    code: String,
    /// Where it took `export default` to be, and the text after those words.
    export: Option<(usize, &'a str)>,
    /// The word after `class`.
    class: Option<&'a str>,
}

impl From<Guess<'_>> for Rewritten {
    fn from(guess: Guess) -> Self {
        Self { code: guess.code, repairs: Repairs::default() }
    }
}

impl<'a> Guess<'a> {
    /// `None` if the result seems to have a default export still.
    fn new(code: &'a str, name: &str) -> Option<Self> {
        fn after_space(text: &str) -> Option<&str> {
            text.starts_with(strings::is_space).then(|| strings::trim_start(text))
        }
        if !may_export_default(code) {
            return Some(Self { code: with_empty_default(code, name), export: None, class: None });
        }
        let named_class = |(before, after): (&str, &'a str)| {
            let after_default = after_space(after)?.strip_prefix("default")?;
            let rest = after_space(after_space(after_default)?.strip_prefix("class")?)?;
            let class = strings::truthy(Some(first_word(rest)))?;
            let code = [before, "class ", rest, "\nconst ", name, " = ", class].concat();
            Some(Self { code, export: Some((before.len(), rest)), class: Some(class) })
        };
        let any = |(before, after): (&str, &'a str)| {
            let rest = strings::trim_start(after).strip_prefix("default")?;
            let code = [before, "const ", name, " =", rest].concat();
            Some(Self { code, export: Some((before.len(), strings::trim_start(rest))), class: None })
        };
        let guess = exports(code).find_map(named_class).or_else(|| exports(code).find_map(any));
        guess.filter(|it| !may_export_default(&it.code))
    }

    /// Whether the text leaves no doubt, as in nearly every component.
    fn is_evident(&self, code: &str) -> bool {
        let Some((at, rest)) = self.export else {
            return code.split_once("export").is_none_or(|(_, after)| !after.contains("default"));
        };
        let before = &code.as_bytes()[..at];
        let may_be_quoted = memmem::rfind(before, b"/*") > memmem::rfind(before, b"*/")
            || memchr::memchr_iter(b'`', before).count() % 2 == 1
            || code[..at].trim_end_matches([' ', '\t']).ends_with(';');
        let is_usual = match (self.class, first_word(rest)) {
            (Some(_), "extends" | "implements") => false,
            (Some(class), _) => rest[class.len()..].starts_with([' ', '\t', '\r', '\n', '{', '<']),
            (None, "class" | "abstract" | "function" | "async" | "interface") => false,
            (None, _) => !rest.starts_with('@'),
        };
        is_usual && !may_be_quoted
    }

    fn fits(&self, script: Script, program: &Program) -> bool {
        let Some((at, _)) = self.export else { return !has_default_export(program) };
        let mut exports = program.body.iter().filter_map(exported_value);
        exports.find(|it| keyword_start(script, it) as usize == at).is_some_and(|export| match self.class {
            Some(class) => declared_name(export).is_some_and(|id| id.name == class),
            None => works_as_value(program, export) && !needs_semicolon(script, export),
        })
    }
}

fn first_word(text: &str) -> &str {
    &text[..text.bytes().take_while(|&byte| is_name_byte(byte)).count()]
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
