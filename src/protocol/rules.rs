//! The operations of `strict` that are not part of a compilation.

use super::arguments::Callback;
use super::settings::Flags;
use super::wire::Writer;
use super::{Request, Result, encode, type_files};
use crate::arena::Arena;
use crate::compile::MAX_SOURCE_BYTES;
use crate::options::Options;
use crate::strict::Neighbours;
use crate::strict::rules::{self, RULES};

pub fn rule_names(_: &mut Request, out: &mut Writer) -> Result<()> {
    out.list(RULES.iter().map(|rule| rule.name), Writer::str);
    Ok(())
}

/// `(source, flags, readTemplate, readStyle, readTypes)`: the tips on a whole component.
pub fn advise_on_component(request: &mut Request, out: &mut Writer) -> Result<()> {
    let (arena, source) = (request.arena, request.source()?);
    let version = Flags::from_bits_truncate(request.word()?).version();
    let options = Options { version, erase_types: true, ..Options::default() };
    let files = Files { arena, template: request.callback(), style: request.callback() };
    let tips = type_files::serve(request, |type_files| match source.len() {
        ..=MAX_SOURCE_BYTES => rules::advise_on_component(arena, source, &options, &files, type_files),
        // `parseComponent` has refused such a file.
        _ => Vec::new(),
    });
    out.list(tips.iter(), encode::diagnostic);
    Ok(())
}

/// Each callback gives an empty string for what it cannot read.
struct Files<'a> {
    arena: &'a Arena,
    template: Callback<'a>,
    style: Callback<'a>,
}

impl<'a> Files<'a> {
    fn ask(&self, callback: &Callback, question: &str) -> Option<&'a str> {
        callback.call(self.arena, question).ok().filter(|text| (1..=MAX_SOURCE_BYTES).contains(&text.len()))
    }
}

impl<'a> Neighbours<'a> for Files<'a> {
    fn template(&self) -> Option<&'a str> {
        self.ask(&self.template, "")
    }

    fn style(&self, src: &str) -> Option<&'a str> {
        self.ask(&self.style, src)
    }
}
