//! The start of a module: the component's scripts, or what stands in for them.

use std::ops::Range;

use rustc_hash::FxHashSet;

use super::blocks::{Blocks, Lang, is_among};
use super::{MAIN, Output, Plan, ScriptPart};
use crate::arena::{Arena, put};
use crate::javascript::types::{Load, TypeFiles};
use crate::options::{Dialect, Version};
use crate::sfc::descriptor::Block;
use crate::sfc::script::{self, Component, CssVars, Embedded, Fault, Settings};
use crate::source_map::Lines;
use crate::strings::json;

const MIXED_LANGUAGES: &str = "<script> and <script setup> must have the same language type.";
const SETUP_BEFORE_2_7: &str = "<script setup> needs Vue 2.7.";
const OTHER_LANGUAGE: &str = "Only a script in JavaScript or TypeScript can share a module with its template. \
    Compile this one first, or move it to a file that <script src> names.";

#[derive(Clone, Copy)]
pub struct Scripts<'d, 'a> {
    pub arena: &'a Arena,
    pub file: &'a str,
    pub lines: &'d Lines<'a>,
    pub plan: Plan<'a>,
    pub blocks: Blocks<'d, 'a>,
}

impl<'a> Scripts<'_, 'a> {
    pub fn write(self, module: &mut Output<'a>, load: &mut Load<'_, 'a>) -> Result<ScriptPart<'a>, Fault> {
        let Some(block) = self.blocks.script().filter(|block| block.value_of("src").is_none()) else {
            if self.plan.script_langs.is_none() {
                stand_in(&mut module.code, self.blocks.script().and_then(|block| block.value_of("src")));
            }
            return Ok(ScriptPart::default());
        };
        let is_inside = is_among(block, self.plan.script_langs);
        let Embedded { text, bindings, .. } = self.compile(block, is_inside, load)?;

        let mut apart = (!is_inside).then(|| Output::new(self.arena));
        let out = apart.as_mut().unwrap_or(module);
        if self.plan.module.source_map {
            match self.blocks.setup {
                Some(_) => text.map_words(&mut out.mappings, |at| self.lines.position(at), 0),
                None => {
                    let place = |at| self.lines.position(block.byte_in_file(at));
                    text.map_words(&mut out.mappings, place, block.shift(self.lines).indent);
                }
            }
        }
        if is_inside || !text.is_copy_of(block.content()) {
            text.write(&mut out.code);
            out.code.push_str(if is_inside { "\n" } else { "" });
        }
        let bindings = bindings.filter(|_| self.plan.script.version >= Version::V2_7);
        Ok(ScriptPart { length: 0, apart, bindings })
    }

    fn compile(
        self,
        block: &Block<'a>,
        is_inside: bool,
        load: &mut Load<'_, 'a>,
    ) -> Result<Embedded<'a>, Fault> {
        let lang = Lang::of(block);
        let refuse = |reason: &str| {
            Err(Fault { reason: reason.into(), range: block.start..block.start, is_syntax: false })
        };
        match self.blocks {
            Blocks { plain: Some(plain), .. } if Lang::of(plain) != lang => return refuse(MIXED_LANGUAGES),
            Blocks { setup: None, .. } if block.has("setup") => return refuse(SETUP_BEFORE_2_7),
            _ if lang == Lang::Other && is_inside => return refuse(OTHER_LANGUAGE),
            _ if lang == Lang::Other => return Ok(Embedded::unread(block.content())),
            _ => {}
        }
        let (settings, expressions) = (self.settings(lang), self.bound_by_styles());
        let css_vars = CssVars { id: self.plan.id, expressions };
        let binder = if is_inside { self.arena.concat(["const ", MAIN, " = "]) } else { "export default " };
        if self.blocks.setup.is_some() {
            return self.compile_setup(block, css_vars, binder, settings, load);
        }
        if !is_inside && expressions.is_empty() {
            return Ok(Embedded::unread(block.content()));
        }
        let variable = expressions.is_empty().then_some(MAIN);
        let mut embedded =
            script::embed_plain(self.arena, block.content(), variable, settings).map_err(|fault| Fault {
                range: block.byte_in_file(fault.range.start)..block.byte_in_file(fault.range.end),
                ..fault
            })?;
        if variable.is_none() {
            embedded.inject(self.arena, css_vars, settings, self.file, binder)?;
        }
        Ok(embedded)
    }

    fn compile_setup(
        self,
        setup: &Block,
        css_vars: CssVars<'a>,
        binder: &'a str,
        settings: Settings,
        load: &mut Load<'_, 'a>,
    ) -> Result<Embedded<'a>, Fault> {
        let is_readable = |block: &&Block| block.value_of("src").or(block.value_of("lang")).is_none();
        let component = Component {
            file: self.file,
            filename: self.plan.filename,
            setup: range_of(setup),
            plain: self.blocks.plain.map_or(0..0, range_of),
            template: self.blocks.template.filter(is_readable).map(Block::content),
            css_vars,
            binder,
        };
        let compile =
            |files: &_| script::compile_setup(self.arena, &component, settings, files, &mut Vec::new());
        let module = TypeFiles::serve(load, compile)?;
        Ok(Embedded { text: module.text, bindings: Some(module.bindings), is_constructor: false })
    }

    fn settings(self, lang: Lang) -> Settings {
        let (given, is_typescript) = (self.plan.script, lang.is_typescript());
        Settings {
            dialect: Dialect { typescript: is_typescript || given.dialect.typescript, jsx: lang != Lang::Ts },
            is_typescript,
            allows_decorators: is_typescript || given.allows_decorators,
            ..given
        }
    }

    fn bound_by_styles(self) -> &'a [&'a str] {
        let mut seen = FxHashSet::default();
        let all = self.blocks.styles().flat_map(|style| &style.notes.css_vars);
        self.arena.collect(all.copied().filter(|&it| seen.insert(it))).into_arena_slice()
    }
}

fn range_of(block: &Block) -> Range<usize> {
    block.start..block.start + block.written.len()
}

fn stand_in(out: &mut String, src: Option<&str>) {
    let Some(src) = src else { return put!(out, "const ", MAIN, " = {}\n") };
    let mut request = String::new();
    json::quote_into(&mut request, src);
    put!(out, "import ", MAIN, " from ", &request, "\nexport * from ", &request, "\n");
}
