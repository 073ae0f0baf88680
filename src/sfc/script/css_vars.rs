//! The call that keeps the custom properties of `v-bind()` in step with the component.

use oxc_span::Span;
use rustc_hash::FxHashMap;

use super::bindings::Bindings;
use super::fault::{self, Result};
use super::source::Script;
use crate::arena::{Arena, put};
use crate::javascript::{self, FindingKind};
use crate::options::Dialect;
use crate::sfc::css_vars::var_name;
use crate::sfc::template::is_global;

#[derive(Clone, Copy, Default)]
pub struct CssVars<'a> {
    /// The component's scope, without `data-v-`.
    pub id: &'a str,
    pub expressions: &'a [&'a str],
}

impl CssVars<'_> {
    /// A fault is placed in `file`, where the expression is written.
    pub(super) fn call<'a>(
        self,
        arena: &'a Arena,
        bindings: &Bindings,
        is_production: bool,
        file: &str,
    ) -> Result<&'a str> {
        let kinds: FxHashMap<_, _> = bindings.0.iter().copied().collect();
        let owner =
            |name| if kinds.get(name).is_some_and(|it| it.is_from_setup()) { "_setup." } else { "_vm." };
        let mut call = String::from("_useCssVars((_vm, _setup) => ({");
        for (index, expression) in self.expressions.iter().enumerate() {
            let name = var_name(arena, self.id, expression, is_production);
            put!(call, if index == 0 { "" } else { "," }, "\n  \"", name, "\": ");

            let code = arena.concat(["(", expression, ")"]);
            let findings = javascript::analyze(arena, code, Dialect::default()).map_err(|error| {
                let reason = fault::invalid_css_var(expression, &error.message);
                Script::alone(file).syntax_error(reason, place_of(expression, file))
            })?;
            let mut done = 0;
            for variable in findings.iter().filter(|it| it.is_free() && !is_global(it.name)) {
                let (start, end) = (variable.start as usize, variable.end as usize);
                if variable.kind == FindingKind::Shorthand {
                    put!(call, &code[done..end], ": ", owner(variable.name), variable.name);
                } else {
                    put!(call, &code[done..start], owner(variable.name), &code[start..end]);
                }
                done = end;
            }
            put!(call, &code[done..]);
        }
        Ok(arena.concat([&call, "\n}))"]))
    }
}

/// The first `v-bind` that has this expression, or else the start of the file.
fn place_of(expression: &str, file: &str) -> Span {
    let found = file.match_indices("v-bind").find(|&(at, keyword)| {
        let argument = file[at + keyword.len()..].trim_start().strip_prefix('(');
        argument.is_some_and(|it| it.trim_start().trim_start_matches(['"', '\'']).starts_with(expression))
    });
    found.map_or(Span::empty(0), |(at, keyword)| Span::sized(at as u32, keyword.len() as u32))
}
