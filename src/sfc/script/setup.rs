//! `<script setup>`, and the plain script beside it, as one module:
//!
//! ```text
//! import { helpers } from 'vue'
//! the plain script, with its default export as `__default__`
//! the imports and types of <script setup>
//! export default { props, emits, setup() { the rest of <script setup>; return { what the template may use } } }
//! ```

use std::ops::Range;

use oxc_ast::ast::{Program, Statement};
use oxc_span::{GetSpan, Span};
use rustc_hash::FxHashSet;

use super::bindings::Bindings;
use super::clashes::ModuleScope;
use super::css_vars::CssVars;
use super::default_export::check_default_form;
use super::fault::Result;
use super::imports::{Import, Imports, is_macro};
use super::macros::Macros;
use super::options::exported_options;
use super::overlooked_props::Readers;
use super::plain_part::PlainPart;
use super::repair::Repair;
use super::setup_part::SetupPart;
use super::source::{Script, Settings};
use super::splice::Splice;
use super::template_usage::TemplateUsage;
use super::types::Types;
use super::wrapper::{Wrapper, component_name};
use super::{joins, mistakes};
use crate::arena::{Arena, put};
use crate::javascript::types::{Source, TypeFiles};
use crate::strings;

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
    /// What comes before the component: `export default `, or the start of a declaration.
    pub binder: &'a str,
}

pub struct Module<'a> {
    /// It also has the repairs.
    pub text: Splice<'a>,
    pub bindings: Bindings<'a>,
    pub imports: Vec<Import<'a>>,
}

/// Macros that are imported for nothing go to `needless_imports`, also when a fault follows.
pub fn compile_setup<'a>(
    arena: &'a Arena,
    component: &Component<'a>,
    settings: Settings,
    files: &TypeFiles<'a>,
    needless_imports: &mut Vec<&'a str>,
) -> Result<Module<'a>> {
    needless_imports.clear();
    let plain = Script::within(component.file, component.plain.clone());
    let setup = Script::within(component.file, component.setup.clone());
    plain.read(arena, settings.dialect, |plain_tree| {
        setup.read(arena, settings.dialect, |setup_tree| {
            let scripts = Scripts { arena, component, settings, plain, plain_tree, setup, setup_tree };
            scripts.compile(files, needless_imports)
        })
    })
}

struct Scripts<'p, 'a> {
    arena: &'a Arena,
    component: &'p Component<'a>,
    settings: Settings,
    plain: Script<'a>,
    plain_tree: &'p Program<'a>,
    setup: Script<'a>,
    setup_tree: &'p Program<'a>,
}

impl<'p, 'a> Scripts<'p, 'a> {
    fn compile(&self, files: &'p TypeFiles<'a>, needless_imports: &mut Vec<&'a str>) -> Result<Module<'a>> {
        let Self { arena, component, settings, plain_tree, setup_tree, .. } = *self;
        let in_plain = mistakes::screen(self.plain, plain_tree)?;
        check_default_form(self.plain, plain_tree)?;
        let in_setup = mistakes::screen(self.setup, setup_tree)?;

        let mut imports = Imports::new();
        let plain = PlainPart::read(arena, self.plain, plain_tree, &mut imports);
        let sources = [(self.setup, setup_tree), (self.plain, plain_tree)]
            .map(|(Script { code, start }, tree)| Source { code, start, statements: &tree.body });
        let is_own =
            |name: &str| (in_setup.contains(name) || in_plain.contains(name)) && !self.is_only_a_macro(name);
        let macros = Macros::new(self.setup, Types::new(arena, files, sources), settings.version, is_own);
        let mut setup = SetupPart::new(self.setup, macros, settings);
        for statement in &setup_tree.body {
            setup.read(statement, &mut imports, needless_imports)?;
        }
        if setup.drops_imports || setup.macros.drops_code {
            mistakes::check(self.setup, setup_tree)?;
        }
        setup.macros.check_independent_of(&setup.declared)?;
        setup.hoist_for_options(setup_tree, &in_plain)?;
        let generated = [
            plain.has_default_export.then_some("__default__"),
            settings.is_typescript.then_some("_defineComponent"),
            (!component.css_vars.expressions.is_empty()).then_some("_useCssVars"),
        ];
        let scope = ModuleScope { generated, plain: self.plain, plain_tree, in_plain: &in_plain };
        scope.check_plain()?;
        scope.check_setup(&setup, setup_tree, &in_setup, &imports)?;
        setup.part_statements(setup_tree, !component.css_vars.expressions.is_empty());

        let mut imports = imports.list;
        self.mark_used(&mut imports, &mut setup);
        let mut bindings = self.bindings(&plain, &setup, &imports);
        if self.add_overlooked_props(&mut setup, &bindings) {
            bindings = self.bindings(&plain, &setup, &imports);
        }
        let css_vars = match component.css_vars {
            CssVars { expressions: [], .. } => None,
            it => Some(it.call(arena, &bindings, settings.is_production, component.file)?),
        };
        let used = imports.iter().filter(|it| !it.is_type && it.is_used_in_template).map(|it| it.local);
        let returned = list(arena, plain.declared.names().chain(setup.declared.names()).chain(used));
        let text = assemble(self, &plain, &setup, css_vars, returned);
        Ok(Module { text, bindings, imports })
    }

    /// Whether this name is imported from Vue, which has no such export, or is only declared for TypeScript.
    fn is_only_a_macro(&self, name: &str) -> bool {
        let declares = |statement: &Statement| match statement {
            Statement::ImportDeclaration(it) => {
                it.source.value == "vue" && it.specifiers.iter().flatten().any(|it| it.local().name == name)
            }
            Statement::VariableDeclaration(it) => {
                it.declare
                    && it
                        .declarations
                        .iter()
                        .any(|it| it.id.get_identifier_name().is_some_and(|it| it == name))
            }
            _ => false,
        };
        is_macro(name) && self.setup_tree.body.iter().chain(&self.plain_tree.body).any(declares)
    }

    fn mark_used(&self, imports: &mut [Import], setup: &mut SetupPart) {
        let Some(template) = self.component.template.filter(|_| !imports.is_empty()) else { return };
        let Settings { version, is_typescript, .. } = self.settings;
        let usage = TemplateUsage::new(
            self.arena,
            template,
            self.component.css_vars.expressions,
            version,
            is_typescript,
        );
        for import in imports {
            import.is_used_in_template = usage.has(import.local);
            setup.draft.repairs.add_if(usage.vue_overlooks(import.local), Repair::OverlookedImport);
        }
    }

    fn bindings(
        &self,
        plain: &PlainPart<'a>,
        setup: &SetupPart<'p, 'a>,
        imports: &[Import<'a>],
    ) -> Bindings<'a> {
        let mut bindings = Bindings::default();
        exported_options(self.plain_tree).into_iter().for_each(|options| bindings.add_options(options));
        setup.add_props_to(&mut bindings);
        bindings.0.extend(imports.iter().filter(|it| !it.is_type).map(|it| (it.local, it.binding_kind())));
        bindings.0.extend(plain.declared.0.iter().chain(&setup.declared.0));
        bindings
    }

    /// Returns whether there were any.
    fn add_overlooked_props(&self, setup: &mut SetupPart<'p, 'a>, bindings: &Bindings) -> bool {
        let typed = setup.macros.props.as_mut().and_then(|it| it.typed.as_mut());
        let Some(typed) = typed.filter(|it| it.shape.is_some_and(|shape| shape.may_have_more())) else {
            return false;
        };
        let Component { template, css_vars, .. } = *self.component;
        let readers = Readers {
            setup: self.setup_tree,
            plain: self.plain_tree,
            template,
            css_vars: css_vars.expressions,
        };
        typed.props =
            setup.macros.types.overlooked(typed, readers.unexplained(self.arena, bindings, self.settings));
        setup.draft.repairs.add_if(!typed.props.is_empty(), Repair::OverlookedProp)
    }

    /// Whether the plain script would begin on the last line of what is hoisted, and that line cannot take more.
    fn runs_into_plain(&self, setup: &SetupPart) -> bool {
        let Some(last) = self.setup_tree.body.last().filter(|it| setup.is_hoisted(it)) else { return false };
        let tail = &self.setup.code[last.span().end as usize..];
        let (is_one_line, tail) =
            tail.rsplit_once(strings::is_line_terminator).map_or((true, tail), |(_, it)| (false, it));
        let first_line = self.plain.code.split(strings::is_line_terminator).next().unwrap_or_default();
        let is_open = is_one_line && joins::is_open(self.setup, last) && !setup.draft.removes(last.span());
        !strings::is_blank(first_line) && (is_open || tail.contains("//"))
    }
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
    scripts: &Scripts<'_, 'a>,
    plain: &PlainPart<'a>,
    setup: &SetupPart<'_, 'a>,
    css_vars: Option<&'a str>,
    returned: &'a str,
) -> Splice<'a> {
    let Scripts { arena, component, settings, setup: script, .. } = *scripts;
    let mut wrapper = Wrapper::new(arena, &setup.macros, script, settings);
    let mut out = Splice::default();

    let helpers = [
        css_vars.map(|_| "useCssVars as _useCssVars"),
        wrapper.merges_defaults().then_some("mergeDefaults as _mergeDefaults"),
        setup.macros.uses_slots.then_some("useSlots as _useSlots"),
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
    let has_empty_script = (script.code.is_empty() && component.file[..script.start].ends_with("/>"))
        || (plain.draft.script.start > script.start && !is_plain_last);
    out.repairs.add_if(has_empty_script, Repair::EmptyScript);
    if is_plain_last {
        copy_plain(&mut out);
        out.add("\n");
    }
    // Vue moves the call with the script's first character, even out of `setup()`.
    out.repairs.add_if(
        css_vars.is_some() && setup.hoisted.first().is_some_and(|it| it.start == 0),
        Repair::UnsetCssVars,
    );
    setup.hoisted.iter().for_each(|&part| out.copy(&setup.draft, part));
    if !is_plain_last {
        if out.repairs.add_if(scripts.runs_into_plain(setup), Repair::JoinedStatements) {
            out.add("\n");
        }
        copy_plain(&mut out);
    }

    let (name, mut closing) = (component_name(component.filename).filter(|_| !plain.has_name), "");
    out.add("\n");
    out.add(component.binder);
    out.add(arena.text(|out| closing = wrapper.open(out, name, plain.has_default_export)));
    out.repairs.extend(wrapper.repairs);
    out.add(css_vars.map_or("", |call| arena.concat(["\n", call, "\n"])));
    let mut done = 0;
    for part in setup.hoisted.iter().chain([&Span::empty(script.whole().end)]) {
        out.copy(&setup.draft, Span::new(done, part.start));
        done = part.end;
    }
    out.add(arena.concat(["\nreturn { __sfc: true,", returned, " }\n}\n\n", closing]));
    out.trim_start();
    out
}
