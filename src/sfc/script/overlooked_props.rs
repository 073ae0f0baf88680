//! Vue 2.7 declares no prop that is inherited or has its name in quotes. Those that the component reads are added.
//!
//! The others stay attributes of the root element, which an app may rely on.

use oxc_ast::ast::Program;
use oxc_span::SourceType;
use rustc_hash::FxHashSet;

use super::bindings::Bindings;
use super::source::Settings;
use crate::arena::Arena;
use crate::compile::compile;
use crate::context::Context;
use crate::host::NoHost;
use crate::javascript::{self, Reads};
use crate::options::Options;
use crate::sfc::template::is_global;
use crate::stack;

/// The parts of a component that may read a prop.
pub struct Readers<'r, 'a> {
    pub setup: &'r Program<'a>,
    pub plain: &'r Program<'a>,
    pub template: Option<&'a str>,
    pub css_vars: &'a [&'a str],
}

impl Readers<'_, '_> {
    /// The names that it reads of its props or of its instance, and that `bindings` does not explain.
    pub fn unexplained(&self, arena: &Arena, bindings: &Bindings, settings: Settings) -> FxHashSet<String> {
        let mut reads = Reads::new(&["defineProps", "withDefaults", "toRefs"], &["$props", "__props"]);
        reads.add(self.setup, false);
        // What `<script setup>` leaves undeclared is a global, but a template's variables are the instance's.
        reads.variables.clear();
        let mut of_instance = Reads::new(&[], &[]);
        of_instance.add(self.plain, true);

        let options = Options { version: settings.version, dialect: settings.dialect, ..Options::default() };
        let code = self.template.map(|it| {
            stack::with_spare(1 << 20, || compile(&mut Context::new(arena, &options, &NoHost), it))
        });
        let bodies = code.iter().flat_map(|code| code.bodies()).map(|it| arena.concat(["()=>{", it, "}"]));
        let language = SourceType::script().with_typescript(settings.dialect.typescript);
        for code in bodies.chain(self.css_vars.iter().map(|it| arena.concat(["(", it, ")"]))) {
            javascript::parse_with(arena, code, language, |parsed| reads.add(&parsed.program, false));
        }

        let declared: FxHashSet<_> = bindings.names().collect();
        let is_unexplained = |name: &String| !declared.contains(&**name) && !name.starts_with(['_', '$']);
        let variables = reads.variables.into_iter().filter(|name| !is_global(name));
        variables.chain(of_instance.members).filter(is_unexplained).chain(reads.members).collect()
    }
}

/// Vue never takes these attributes for props.
pub fn is_reserved(name: &str) -> bool {
    matches!(name, "class" | "style" | "key" | "ref" | "slot" | "slot-scope" | "is")
}
