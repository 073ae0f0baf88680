//! The crate's front door, with types that own their text.

use crate::arena::Arena;
use crate::diagnostic::{Diagnostic, Kind};
use crate::host::NoHost;
use crate::javascript;
use crate::options::{AssetOptions, Dialect, Options, Target, Version, Whitespace};
use crate::sfc::component::{Assembly, Blocks, Lang, Plan, StylePart, assemble};
use crate::sfc::descriptor::{Block, Role};
use crate::sfc::script::Settings;
use crate::sfc::template::ModuleOptions;
use crate::source_map::{Lines, Position};
use crate::strings::{self, utf16};

const FOREIGN_TEMPLATE: &str = "The template must be HTML, and in this file. Render or read it first.";

/// How to compile a component. The default is development code for the browser and the last Vue 2.
#[derive(Clone, Copy, Debug, Default)]
pub struct ComponentOptions<'a> {
    /// Gives a component with `<script setup>` its name.
    pub filename: &'a str,
    /// Tells this component's scoped styles and CSS variables from those of all others, as in `data-v-{id}`.
    pub id: &'a str,
    /// The release of Vue that will run the code.
    pub version: Version,
    /// Leaves out what only serves development. As in Vue, most mistakes in a template then go unreported.
    pub is_production: bool,
    /// Generates the code that vue-server-renderer runs.
    pub is_for_server: bool,
    /// Drops the whitespace between tags that has a line break, and shortens the rest.
    pub condenses_whitespace: bool,
    /// Turns URLs such as that of `<img src="./logo.png">` into imports.
    pub imports_assets: bool,
    /// Gives the module and each style a map.
    pub source_map: bool,
}

/// A component as a module, and what does not go into the module.
#[derive(Debug, Default)]
pub struct CompiledComponent {
    /// An ES module whose default export is the component. It is empty if there are errors.
    pub code: String,
    /// Covers the script and the template.
    pub map: Option<SourceMap>,
    /// The language of `code`: `js`, `jsx`, `ts` or `tsx`.
    pub lang: &'static str,
    /// In the order of the file.
    pub styles: Vec<CompiledStyle>,
    /// The blocks that Vue gives no meaning, such as `<i18n>`.
    pub custom_blocks: Vec<CustomBlock>,
    /// What keeps the component from compiling.
    pub errors: Vec<Problem>,
    /// What is likely to be a mistake.
    pub tips: Vec<Problem>,
}

/// The parts of a source map that depend on the code. Its one source is the component's file.
#[derive(Debug)]
pub struct SourceMap {
    /// In the format of version 3.
    pub mappings: String,
    /// The variables that `mappings` refers to by number.
    pub names: Vec<String>,
}

/// One `<style>` block.
#[derive(Debug)]
pub struct CompiledStyle {
    /// The finished CSS, or else the block's content.
    pub code: String,
    /// Leads from `code` to the file.
    pub map: Option<SourceMap>,
    /// `false` if the block needs a preprocessor, or names a file with `src`.
    pub is_compiled: bool,
    /// Such as `lang` and `scoped`. One with no value has an empty one.
    pub attributes: Vec<(String, String)>,
}

/// A top-level element that is no template, script or style.
#[derive(Debug)]
pub struct CustomBlock {
    /// The name of its tag.
    pub name: String,
    /// The text between its tags, without the indentation that its lines share.
    pub content: String,
    /// One with no value has an empty one.
    pub attributes: Vec<(String, String)>,
}

/// An error or a tip, at its place in the component's file.
#[derive(Debug, PartialEq)]
pub struct Problem {
    /// In Vue's words, where Vue has any.
    pub message: String,
    /// Counts from 1.
    pub line: u32,
    /// Counts UTF-16 units, from 1.
    pub column: u32,
}

/// Compiles the text of a `.vue` file to an ES module and its styles.
///
/// It reads no files, so a template must be HTML inside the component, and so must the types of its props.
///
/// ```
/// use vtc_native::{ComponentOptions, compile_component};
///
/// let source = r#"
/// <template><p>{{ greeting }}</p></template>
/// <script>export default { props: ['greeting'] }</script>
/// <style scoped>p { color: teal }</style>"#;
///
/// let component = compile_component(source, ComponentOptions { id: "1a2b", ..Default::default() });
/// assert!(component.code.contains("_vm._v(_vm._s(_vm.greeting))"));
/// assert_eq!(component.styles[0].code, "p[data-v-1a2b] { color: teal\n}");
///
/// let broken = compile_component("<template>\n  <p :title='a b'/>\n</template>", ComponentOptions::default());
/// assert_eq!((broken.errors[0].line, broken.errors[0].column), (2, 6));
/// ```
pub fn compile_component(source: &str, options: ComponentOptions) -> CompiledComponent {
    let ComponentOptions { filename, id, version, is_production, imports_assets, source_map, .. } = options;
    let mut for_template = Options {
        version,
        target: if options.is_for_server { Target::Server } else { Target::Client },
        whitespace: if options.condenses_whitespace { Whitespace::Condense } else { Whitespace::Preserve },
        assets: imports_assets.then(AssetOptions::default),
        diagnose: !is_production,
        is_module: true,
        ..Options::default()
    };
    let plan = Plan {
        filename,
        id: id.strip_prefix("data-v-").unwrap_or(id),
        script: Settings { version, is_production, ..Settings::default() },
        module: ModuleOptions {
            is_production,
            source_map,
            is_embedded: true,
            imports_assets: true,
            ..ModuleOptions::default()
        },
        script_langs: None,
        template_langs: None,
    };
    Arena::with(|arena| {
        let no_files = &mut |_, specifier| Err(format!("'{specifier}' is another file, and none is read"));
        own(arena, source, assemble(arena, source, plan, &mut for_template, &NoHost, no_files), source_map)
    })
}

fn own(arena: &Arena, file: &str, assembly: Assembly, has_map: bool) -> CompiledComponent {
    let Assembly { descriptor, module, lang, script, template, styles } = assembly;
    let (blocks, lines) = (Blocks::of(&descriptor), Lines::new(file));
    let lang = if lang == Lang::Other { Lang::Js } else { lang }.into();
    let mut result = CompiledComponent { lang, ..CompiledComponent::default() };

    let refusals = descriptor.errors.iter().filter(|it| it.kind == Kind::Refusal);
    result.errors.extend(refusals.map(|it| problem(&it.message, Position::default())));
    match (script, blocks.template, template) {
        (Err(fault), ..) => result.errors.push(problem(&fault.reason, fault.position(file))),
        (_, Some(block), None) => result.errors.push(problem(FOREIGN_TEMPLATE, lines.position(block.start))),
        (_, Some(block), Some(diagnostics)) => {
            report(&mut result, arena, &diagnostics, |it| lines.position(place_of(it, block)))
        }
        _ => {}
    }

    for (block, style) in blocks.styles().zip(styles) {
        let (compiled, mappings) = match style {
            StylePart::Compiled(style) => (Some(style.code), style.mappings),
            StylePart::Pending(mappings) => (None, mappings),
            StylePart::Broken(error) => {
                result.errors.push(problem(&error.reason, error.position));
                (None, None)
            }
        };
        result.styles.push(CompiledStyle {
            code: compiled.unwrap_or(block.content()).into(),
            map: mappings.map(|mappings| SourceMap { mappings, names: Vec::new() }),
            is_compiled: compiled.is_some(),
            attributes: attributes_of(block),
        });
    }
    let custom = |block: &Block| CustomBlock {
        name: block.name.into(),
        content: block.content().into(),
        attributes: attributes_of(block),
    };
    result.custom_blocks.extend(blocks.with_role(Role::Custom).map(custom));
    if result.errors.is_empty() {
        let names = module.names.into_iter().map(str::to_owned).collect();
        result.map = has_map.then(|| SourceMap { mappings: module.mappings.finish(), names });
        result.code = module.code;
    }
    result
}

/// With no engine to ask, oxc settles each doubt.
fn report(
    result: &mut CompiledComponent,
    arena: &Arena,
    diagnostics: &[Diagnostic],
    place: impl Fn(&Diagnostic) -> Position,
) {
    let judge = |it: &Diagnostic| {
        let Some(doubt) = &it.doubt else { return Some(problem(&it.message, place(it))) };
        let code = arena.concat(["(function(", &doubt.parameters, "\n){", &doubt.body, "\n})"]);
        let reason = javascript::analyze(arena, code, Dialect::default()).err()?.message;
        let rest = doubt.after_reason.as_ref().map_or_else(String::new, |after| reason + after);
        Some(problem(&[it.message.as_str(), &rest].concat(), place(it)))
    };
    let standing = |kinds: &[Kind]| -> Vec<_> {
        diagnostics.iter().filter(|it| kinds.contains(&it.kind)).filter_map(judge).collect()
    };
    result.tips.extend(standing(&[Kind::Tip, Kind::Console]));
    let explanations: [&[Kind]; 3] = [&[Kind::Error, Kind::Refusal], &[Kind::Suspect], &[Kind::Breakage]];
    result
        .errors
        .extend(explanations.into_iter().map(standing).find(|found| !found.is_empty()).unwrap_or_default());
}

/// A span counts from the end of the template's leading whitespace, and that of an attribute may start in a gap.
fn place_of(diagnostic: &Diagnostic, block: &Block) -> usize {
    let (content, units) = (block.content(), diagnostic.span.start.unwrap_or(0) as usize);
    let first = strings::skip_space(content, 0);
    block.byte_in_file(strings::skip_space(content, first + utf16::byte_offset(&content[first..], units)))
}

fn problem(message: &str, Position { line, column }: Position) -> Problem {
    Problem { message: message.trim().into(), line: line + 1, column: column + 1 }
}

fn attributes_of(block: &Block) -> Vec<(String, String)> {
    block.attrs.iter().map(|&(name, value)| (name.into(), value.unwrap_or_default().into())).collect()
}
