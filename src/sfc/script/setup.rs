//! `<script setup>`, and the plain script beside it, as one module:
//!
//! ```text
//! import { helpers } from 'vue'
//! the plain script, with its default export as `__default__`
//! the imports and types of <script setup>
//! export default { props, emits, setup() { the rest of <script setup>; return { what the template may use } } }
//! ```

use std::ops::Range;

use oxc_span::Span;
use rustc_hash::FxHashSet;

use super::bindings::Bindings;
use super::css_vars::CssVars;
use super::fault::Result;
use super::imports::{Import, Imports};
use super::options::exported_options;
use super::plain_part::PlainPart;
use super::setup_part::SetupPart;
use super::source::{Script, Settings};
use super::splice::Splice;
use super::template_usage::TemplateUsage;
use super::types::Types;
use super::wrapper::{Wrapper, component_name};
use crate::arena::{Arena, put};

pub struct Component<'a> {
    pub file: &'a str,
    pub filename: &'a str,
    /// Byte offsets in `file`.
    pub setup: Range<usize>,
    /// Empty if there is no plain script.
    pub plain: Range<usize>,
    /// `None` unless it is HTML and in the file. Every import then counts as used.
    pub template: Option<&'a str>,
    pub css_vars: CssVars<'a>,
}

pub struct Module<'a> {
    pub text: Splice<'a>,
    pub bindings: Bindings<'a>,
    pub imports: Vec<Import<'a>>,
}

/// Macros that are imported for nothing go to `needless_imports`, also when a fault follows.
pub fn compile_setup<'a>(
    arena: &'a Arena,
    component: &Component<'a>,
    settings: Settings,
    needless_imports: &mut Vec<&'a str>,
) -> Result<Module<'a>> {
    let plain_script = Script::within(component.file, component.plain.clone());
    let setup_script = Script::within(component.file, component.setup.clone());
    plain_script.read(arena, settings.dialect, |plain_tree| {
        setup_script.read(arena, settings.dialect, |setup_tree| {
            let mut imports = Imports::new();
            let plain = PlainPart::read(arena, plain_script, &plain_tree.body, &mut imports)?;
            let types = Types::new(&setup_tree.body, &plain_tree.body);
            let mut setup = SetupPart::new(setup_script, types, settings);
            for statement in &setup_tree.body {
                setup.read(statement, &mut imports, needless_imports)?;
            }
            setup.macros.check_independent_of(&setup.declared)?;

            let mut imports = imports.list;
            if let Some(template) = component.template.filter(|_| !imports.is_empty()) {
                let usage = TemplateUsage::new(arena, template, settings.version, settings.is_typescript);
                imports.iter_mut().for_each(|import| import.is_used_in_template = usage.has(import.local));
            }

            let mut bindings = Bindings::default();
            exported_options(plain_tree).into_iter().for_each(|options| bindings.add_options(options));
            setup.add_props_to(&mut bindings);
            bindings
                .0
                .extend(imports.iter().filter(|it| !it.is_type).map(|it| (it.local, it.binding_kind())));
            bindings.0.extend(plain.declared.0.iter().chain(&setup.declared.0));

            let css_vars = match component.css_vars {
                CssVars { expressions: [], .. } => None,
                it => Some(it.call(arena, &bindings, settings.is_production, component.file)?),
            };
            let used = imports.iter().filter(|it| !it.is_type && it.is_used_in_template).map(|it| it.local);
            let returned = list(arena, plain.declared.names().chain(setup.declared.names()).chain(used));
            let text = assemble(arena, component.filename, &plain, &setup, css_vars, returned);
            Ok(Module { text, bindings, imports })
        })
    })
}

fn list<'a>(arena: &'a Arena, names: impl Iterator<Item = &'a str>) -> &'a str {
    let mut seen = FxHashSet::with_capacity_and_hasher(names.size_hint().1.unwrap_or(0), Default::default());
    arena.text(|out| {
        for name in names.filter(|&name| seen.insert(name)) {
            put!(out, if out.is_empty() { "" } else { ", " }, name);
        }
    })
}

fn assemble<'a>(
    arena: &'a Arena,
    filename: &str,
    plain: &PlainPart<'a>,
    setup: &SetupPart<'_, 'a>,
    css_vars: Option<&'a str>,
    returned: &'a str,
) -> Splice<'a> {
    let (script, settings) = (setup.draft.script, setup.settings);
    let wrapper = Wrapper::new(arena, &setup.macros, script, plain.draft.script.code, settings);
    let mut out = Splice::default();

    let helpers = [
        css_vars.map(|_| "useCssVars as _useCssVars"),
        wrapper.merges_defaults().then_some("mergeDefaults as _mergeDefaults"),
        settings.is_typescript.then_some("defineComponent as _defineComponent"),
    ];
    let helpers = list(arena, helpers.into_iter().flatten());
    if !helpers.is_empty() {
        out.add(arena.concat(["import { ", helpers, " } from 'vue'\n"]));
    }
    out.add(plain.prologue);

    let copy_plain = |out: &mut Splice<'a>| {
        out.copy(&plain.draft, plain.draft.script.whole());
        out.add(plain.epilogue);
    };
    let is_plain_last = plain.draft.script.start > script.start && !plain.draft.script.code.is_empty();
    if is_plain_last {
        copy_plain(&mut out);
        out.add("\n");
    }
    // As in Vue, the call goes with the script's first character, even if that is hoisted.
    let mut css_vars = css_vars.map(|call| arena.concat(["\n", call, "\n"]));
    for &part in &setup.hoisted {
        out.add(css_vars.take_if(|_| part.start == 0).unwrap_or_default());
        out.copy(&setup.draft, part);
    }
    if !is_plain_last {
        copy_plain(&mut out);
    }

    let (name, mut closing) = (component_name(filename).filter(|_| !plain.has_name), "");
    out.add(arena.text(|out| closing = wrapper.open(out, name, plain.has_default_export)));
    out.add(css_vars.unwrap_or_default());
    let mut done = 0;
    for part in setup.hoisted.iter().chain([&Span::empty(script.whole().end)]) {
        out.copy(&setup.draft, Span::new(done, part.start));
        done = part.end;
    }
    out.add(arena.concat(["\nreturn { __sfc: true,", returned, " }\n}\n\n", closing]));
    out.trim_start();
    out
}
