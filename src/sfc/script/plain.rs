//! A `<script>` with no `<script setup>` beside it. It changes only if a style has `v-bind()`.

use super::bindings::Bindings;
use super::css_vars::CssVars;
use super::default_export::rewrite_default;
use super::fault::{self, Result};
use super::nodes::{class_of, first_decorator};
use super::options::exported_options;
use super::source::{Script, Settings};
use crate::arena::{Arena, put};

pub struct Plain<'a> {
    /// `None` unless the default export is an object literal.
    pub bindings: Option<Bindings<'a>>,
    /// `None` if it is as it was.
    pub code: Option<String>,
}

pub fn compile_plain<'a>(
    arena: &'a Arena,
    code: &'a str,
    css_vars: CssVars,
    settings: Settings,
) -> Result<Plain<'a>> {
    let script = Script::alone(code);
    let bindings = script.read(arena, settings.dialect, |program| {
        // Vue cannot parse a class component in JavaScript, and its template's code shows that there are no bindings.
        if !settings.allows_decorators
            && let Some(decorator) = program.body.iter().filter_map(class_of).find_map(first_decorator)
        {
            return Err(script.syntax_error(fault::UNEXPECTED_DECORATOR, decorator.span));
        }
        Ok(exported_options(program).map(|options| {
            let mut bindings = Bindings::default();
            bindings.add_options(options);
            bindings
        }))
    })?;
    if css_vars.expressions.is_empty() {
        return Ok(Plain { bindings, code: None });
    }
    let mut module = rewrite_default(arena, code, "__default__", settings)?;
    put!(
        module,
        "\nimport { useCssVars as _useCssVars } from 'vue'\n",
        "const __injectCSSVars__ = () => {\n",
        css_vars.call(arena, &Bindings::default(), settings.is_production, "")?,
        "}\n",
        "const __setup__ = __default__.setup\n",
        "__default__.setup = __setup__\n",
        "  ? (props, ctx) => { __injectCSSVars__();return __setup__(props, ctx) }\n",
        "  : __injectCSSVars__\n",
        "\nexport default __default__",
    );
    Ok(Plain { bindings, code: Some(module) })
}
