//! A whole component as one module:
//!
//! ```text
//! the scripts, with the component as `_sfc_main`
//! the render code, as `_sfc_render` and `_sfc_staticRenderFns`
//! the ending, which joins the two and exports the result
//! ```
//!
//! Each part may be missing, so that a caller can supply what only it can make, such as a template in Pug.

mod blocks;
mod ending;
mod scripts;
mod styles;

pub use self::blocks::{Blocks, Lang};
use self::scripts::Scripts;
pub use self::styles::StylePart;
use super::descriptor::{self, Block, Descriptor, DescriptorOptions};
use super::script::{Bindings, Fault, Settings};
use super::template::{self, ModuleOptions};
use crate::arena::Arena;
use crate::context::Context;
use crate::diagnostic::Diagnostic;
use crate::host::Host;
use crate::javascript::types::Load;
use crate::options::{Options, Version};
use crate::source_map::{Lines, Mappings, Shift};
use crate::strings::{self, utf16};

const MAIN: &str = "_sfc_main";

#[derive(Clone, Copy)]
pub struct Plan<'a> {
    pub filename: &'a str,
    /// The scope of styles, without `data-v-`.
    pub id: &'a str,
    /// What parser plugins add to the language of the script.
    pub script: Settings,
    pub module: ModuleOptions,
    /// If set, the module has no ending, its styles are not compiled, and it holds only a script in these languages.
    pub script_langs: Option<&'a [String]>,
    /// If set, the module holds only a template in these languages.
    pub template_langs: Option<&'a [String]>,
}

pub struct Assembly<'a> {
    pub descriptor: Descriptor<'a>,
    pub module: Output<'a>,
    pub lang: Lang,
    pub script: Result<ScriptPart<'a>, Fault>,
    /// `None` if the template was left to the caller. Otherwise it is in the module, unless it has errors.
    pub template: Option<Vec<Diagnostic>>,
    /// One for each style block.
    pub styles: Vec<StylePart<'a>>,
}

pub struct Output<'a> {
    pub code: String,
    pub mappings: Mappings,
    pub names: Vec<&'a str>,
}

impl Output<'_> {
    /// Its buffers are the arena's, and best given back.
    fn new(arena: &Arena) -> Self {
        Self {
            code: arena.take_buffer(),
            mappings: Mappings::in_buffer(arena.take_buffer()),
            names: Vec::new(),
        }
    }
}

#[derive(Default)]
pub struct ScriptPart<'a> {
    /// How much of the module is the script, in UTF-16 units.
    pub length: usize,
    /// The script as a module of its own, if it was left out. Its code is empty if that is the block's content.
    pub apart: Option<Output<'a>>,
    /// What the template is told of the script.
    pub bindings: Option<Bindings<'a>>,
}

pub fn assemble<'a>(
    arena: &'a Arena,
    file: &'a str,
    plan: Plan<'a>,
    options: &'a mut Options,
    host: &'a dyn Host,
    load_types: &mut Load<'_, 'a>,
) -> Assembly<'a> {
    let version = options.version;
    let reading = DescriptorOptions {
        version,
        diagnose: options.diagnose,
        css_vars: version >= Version::V2_7,
        ..Default::default()
    };
    let descriptor = descriptor::describe(arena, file, reading);
    let blocks = Blocks::of(&descriptor);
    let scope = blocks.is_scoped().then(|| arena.concat(["data-v-", plan.id]));
    let is_functional = plan.module.is_functional || blocks.template.is_some_and(|it| it.has("functional"));

    let lines = &Lines::new(file);
    let mut module = Output::new(arena);
    let script = Scripts { arena, file, lines, plan, blocks }
        .write(&mut module, load_types)
        .map(|part| ScriptPart { length: utf16::len(&module.code), ..part });

    let template = script.as_ref().ok().zip(blocks.html(plan.template_langs)).map(|(script, block)| {
        options.erase_types |= blocks.lang().is_typescript();
        options.scope_id = scope.map(str::to_owned).or(options.scope_id.take());
        options.bindings = script.bindings.as_ref().map(Bindings::of_setup);
        let mut cx = Context::new(arena, options, host);
        write_template(
            &mut module,
            &mut cx,
            block,
            block.shift(lines),
            ModuleOptions { is_functional, ..plan.module },
        );
        cx.diagnostics
    });

    if plan.script_langs.is_none() {
        ending::write(&mut module.code, blocks.template.is_some(), is_functional, scope);
    }
    let styles =
        blocks.styles().map(|block| styles::compile(arena, block, block.shift(lines), plan)).collect();
    Assembly { lang: blocks.lang(), descriptor, module, script, template, styles }
}

fn write_template<'a>(
    module: &mut Output<'a>,
    cx: &mut Context<'a>,
    block: &Block<'a>,
    shift: Shift,
    options: ModuleOptions,
) {
    let code = crate::compile::compile(cx, block.content());
    let Some(render) = template::to_module(cx, &code, options) else { return };
    if options.source_map {
        module.names = render.map_into(&mut module.mappings, strings::count_line_feeds(&module.code), shift);
    }
    module.code.push_str(render.code);
}
