//! A plain script as the start of a larger module. One parse gives both its bindings and its default export.

use super::bindings::Bindings;
use super::css_vars::CssVars;
use super::default_export::{check_default_form, has_default_export, rewrite_tree};
use super::fault::Result;
use super::options::exported_options;
use super::plain::{DEFAULT, check_decorators, css_vars_injection, exports_constructor};
use super::source::{Script, Settings};
use super::splice::{Draft, Splice};
use crate::arena::Arena;

pub struct Embedded<'a> {
    pub text: Splice<'a>,
    /// `None` if render code has no use for them. As in Vue, it looks for `<script setup>` if no options are in sight.
    pub bindings: Option<Bindings<'a>>,
    pub is_constructor: bool,
}

impl<'a> Embedded<'a> {
    /// A script that nothing has to be known about.
    pub fn unread(code: &'a str) -> Self {
        let (script, mut text) = (Script::alone(code), Splice::default());
        text.copy(&Draft::new(script), script.whole());
        Self { text, bindings: None, is_constructor: false }
    }

    /// Lets the component set its CSS variables, which needs it in [`DEFAULT`]. A fault is placed in `file`.
    pub fn inject(
        &mut self,
        arena: &'a Arena,
        css_vars: CssVars,
        settings: Settings,
        file: &str,
        binder: &'a str,
    ) -> Result<()> {
        for text in
            [css_vars_injection(arena, css_vars, settings, file, self.is_constructor)?, binder, DEFAULT]
        {
            self.text.add(text);
        }
        Ok(())
    }
}

/// Turns the default export into `variable`, or without one into the variable that [`Embedded::inject`] needs.
pub fn embed_plain<'a>(
    arena: &'a Arena,
    code: &'a str,
    variable: Option<&'a str>,
    settings: Settings,
) -> Result<Embedded<'a>> {
    let (script, variable) = (Script::alone(code), variable.unwrap_or(DEFAULT));
    script.read(arena, settings.dialect, |program| {
        check_default_form(script, program)?;
        let mut text = rewrite_tree(arena, script, program, variable, settings.version);
        if !has_default_export(program) {
            text.add(arena.concat(["\nconst ", variable, " = {}"]));
        }
        let hides_options =
            exported_options(program).is_none() && check_decorators(script, program, settings).is_ok();
        let bindings = hides_options.then(Bindings::default);
        Ok(Embedded { text, bindings, is_constructor: variable == DEFAULT && exports_constructor(program) })
    })
}
