//! The operations on a component's scripts. `lib/wire/script.js` reads their results.

use std::ops::Range;

use bitflags::bitflags;
use serde::Deserialize;

use super::settings::Flags;
use super::wire::Writer;
use super::{Request, Result, type_files};
use crate::arena::Arena;
use crate::options::{Dialect, Version};
use crate::sfc::script::{self, Bindings, Component, CssVars, Fault, Import, Settings, TemplateUsage};
use crate::strings::{json, utf16};

bitflags! {
    #[derive(Clone, Copy)]
    pub struct ScriptFlags: u32 {
        /// What the parser accepts.
        const TYPESCRIPT = 1;
        const JSX = 1 << 1;
        /// `lang` is `ts` or `tsx`.
        const IS_TYPESCRIPT = 1 << 2;
        const PRODUCTION = 1 << 3;
        const SOURCE_MAP = 1 << 4;
        /// The template is HTML, and in the file.
        const HAS_TEMPLATE = 1 << 5;
        /// `lang` or a plugin allows them.
        const DECORATORS = 1 << 6;
    }
}

impl ScriptFlags {
    pub fn settings(self, version: Version) -> Settings {
        Settings {
            version,
            dialect: Dialect { typescript: self.contains(Self::TYPESCRIPT), jsx: self.contains(Self::JSX) },
            is_typescript: self.contains(Self::IS_TYPESCRIPT),
            allows_decorators: self.contains(Self::DECORATORS),
            is_production: self.contains(Self::PRODUCTION),
        }
    }
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Extras {
    id: String,
    css_vars: Vec<String>,
    filename: String,
    /// The start and end of each script in the file.
    setup: [usize; 2],
    plain: [usize; 2],
}

impl Extras {
    /// The text is empty when there are none.
    fn read(request: &mut Request) -> Result<Self> {
        Ok(match request.text()? {
            "" => Self::default(),
            extras => json::parse(extras)?,
        })
    }

    fn css_vars<'a>(&'a self, arena: &'a Arena) -> CssVars<'a> {
        CssVars {
            id: &self.id,
            expressions: arena.collect(self.css_vars.iter().map(String::as_str)).into_arena_slice(),
        }
    }
}

/// Takes `flags` and `scriptFlags`.
fn read_settings(request: &mut Request) -> Result<(Settings, ScriptFlags)> {
    let version = Flags::from_bits_truncate(request.word()?).version();
    let flags = ScriptFlags::from_bits_truncate(request.word()?);
    Ok((flags.settings(version), flags))
}

/// `(code, flags, scriptFlags, extras)`: a fault, or its new code and its bindings, if any.
pub fn compile_plain(request: &mut Request, out: &mut Writer) -> Result<()> {
    let (code, (settings, _), extras) = (request.text()?, read_settings(request)?, Extras::read(request)?);
    let outcome = script::compile_plain(request.arena, code, extras.css_vars(request.arena), settings);
    if let Some(plain) = unless_fault(out, outcome, "<script>", code) {
        out.optional_str(plain.code.as_deref());
        out.number(plain.repairs.bits() as usize);
        out.flag(plain.is_known_to_vue);
        out.flag(plain.bindings.is_some());
        bindings(out, &plain.bindings.unwrap_or_default());
    }
    Ok(())
}

/// `(file, template, flags, scriptFlags, extras, readTypes)`: the macros imported for nothing, then a fault or the module.
pub fn compile_setup(request: &mut Request, out: &mut Writer) -> Result<()> {
    let (file, template) = (request.text()?, request.text()?);
    let ((settings, flags), extras) = (read_settings(request)?, Extras::read(request)?);
    let component = Component {
        file,
        filename: &extras.filename,
        setup: byte_range(file, extras.setup),
        plain: byte_range(file, extras.plain),
        template: flags.contains(ScriptFlags::HAS_TEMPLATE).then_some(template),
        css_vars: extras.css_vars(request.arena),
        binder: "export default ",
    };
    let mut needless_imports = Vec::new();
    let arena = request.arena;
    let outcome = type_files::serve(request, |files| {
        script::compile_setup(arena, &component, settings, files, &mut needless_imports)
    });
    out.list(needless_imports.into_iter(), Writer::str);
    if let Some(module) = unless_fault(out, outcome, component.filename, file) {
        out.number(module.text.repairs.bits() as usize);
        bindings(out, &module.bindings);
        out.list(module.imports.iter(), import);
        out.str(&module.text.code());
        out.optional_str(
            flags.contains(ScriptFlags::SOURCE_MAP).then(|| module.text.mappings(file)).as_deref(),
        );
    }
    Ok(())
}

/// `(code, name, flags, scriptFlags)`: a fault, or the new code and its repairs.
pub fn rewrite_default(request: &mut Request, out: &mut Writer) -> Result<()> {
    let (code, name, (settings, _)) = (request.text()?, request.text()?, read_settings(request)?);
    let outcome = script::rewrite_default(request.arena, code, name, settings);
    if let Some(rewritten) = unless_fault(out, outcome, "<script>", code) {
        out.str(&rewritten.code);
        out.number(rewritten.repairs.bits() as usize);
    }
    Ok(())
}

/// `(template, [names, cssVars], flags, scriptFlags)`: whether the template or a style uses any of the names.
pub fn template_uses(request: &mut Request, out: &mut Writer) -> Result<()> {
    let (template, [names, css_vars]): (_, [Vec<String>; 2]) = (request.text()?, request.json()?);
    let (settings, _) = read_settings(request)?;
    let css_vars: Vec<_> = css_vars.iter().map(String::as_str).collect();
    let usage =
        TemplateUsage::new(request.arena, template, &css_vars, settings.version, settings.is_typescript);
    out.flag(names.iter().any(|name| usage.has(name)));
    Ok(())
}

/// A block with no end tag ends before it starts, and is empty.
fn byte_range(file: &str, [start, end]: [usize; 2]) -> Range<usize> {
    let first = utf16::byte_offset(file, start);
    first..first + utf16::byte_offset(&file[first..], end.saturating_sub(start))
}

pub fn unless_fault<T>(
    out: &mut Writer,
    outcome: std::result::Result<T, Fault>,
    filename: &str,
    file: &str,
) -> Option<T> {
    out.flag(outcome.is_err());
    if let Err(fault) = &outcome {
        let position = fault.position(file);
        out.flag(fault.is_syntax);
        out.str(&fault.message(filename, file));
        out.str(&fault.reason);
        let [start, end] = fault.offsets(file);
        [start, end, position.line as usize + 1, position.column as usize]
            .into_iter()
            .for_each(|it| out.number(it));
    }
    outcome.ok()
}

pub fn bindings(out: &mut Writer, bindings: &Bindings) {
    out.list(bindings.0.iter(), |out, &(name, kind)| {
        out.str(name);
        out.number(kind as usize);
    });
}

fn import(out: &mut Writer, import: &Import) {
    out.str(import.local);
    out.flag(import.is_type);
    out.str(import.imported);
    out.str(import.source);
    out.flag(import.is_from_setup);
    out.flag(import.is_used_in_template);
}
