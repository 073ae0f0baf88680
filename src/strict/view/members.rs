//! The names that a template can read on its component, and whether those are all of them.

use super::declarations::{Declarations, Holds};
use super::markup::Markup;
use crate::context::Context;
use crate::javascript;
use crate::options::Owner;

pub struct Members<'a>(Declarations<'a>);

impl<'a> Members<'a> {
    pub fn of(cx: &Context<'a>) -> Self {
        let mut found = Declarations::default();
        cx.options.members.iter().for_each(|name| found.declare(name));
        match &cx.options.owner {
            Owner::Unstated => {}
            Owner::Unseen => found.has_others = true,
            Owner::File(source) => {
                read_scripts(&Markup::read(cx.arena, source, cx.options.version, false), &mut found);
            }
        }
        Self(found)
    }

    pub fn surely_has(&self, name: &str) -> bool {
        self.0.names.contains_key(name)
    }

    /// Global mixins and plugins are out of sight, and taken to add nothing.
    pub fn surely_lacks(&self, name: &str) -> bool {
        !self.0.has_others && !self.surely_has(name)
    }

    pub fn holds(&self, name: &str) -> Holds {
        self.0.names.get(name).copied().unwrap_or_default()
    }
}

fn read_scripts<'a>(file: &Markup<'a>, found: &mut Declarations<'a>) {
    let has_setup = file.blocks("script").any(|script| script.attribute("setup").is_some());
    for script in file.blocks("script") {
        let language = script.script_language().filter(|_| script.attribute("src").is_none());
        let was_read = language.and_then(|language| {
            javascript::parse_with(file.arena, &file.source[script.content.clone()], language, |parsed| {
                parsed.diagnostics.is_empty().then(|| found.read(&parsed.program, has_setup))
            })?
        });
        found.has_others |= was_read.is_none();
    }
}
