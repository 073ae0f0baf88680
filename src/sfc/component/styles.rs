//! A component's style blocks. Only plain CSS can be finished here.

use super::Plan;
use crate::arena::Arena;
use crate::sfc::block_map;
use crate::sfc::descriptor::Block;
use crate::sfc::style::{self, Style, StyleError, StyleOptions};
use crate::source_map::Shift;

pub enum StylePart<'a> {
    Compiled(Style<'a>),
    /// The block's content has another step to go through. These are its mappings, if they are wanted.
    Pending(Option<String>),
    /// Its position is one in the file.
    Broken(StyleError),
}

pub fn compile<'a>(arena: &'a Arena, block: &Block<'a>, shift: Shift, plan: Plan) -> StylePart<'a> {
    let source_map = plan.module.source_map;
    if block.value_of("src").is_some() {
        return StylePart::Pending(None);
    }
    if plan.script_langs.is_some() || block.value_of("lang").is_some_and(|lang| lang != "css") {
        return StylePart::Pending(source_map.then(|| block_map::shifted_mappings(block.content(), shift)));
    }
    let options = StyleOptions {
        version: plan.script.version,
        id: arena.concat(["data-v-", plan.id]),
        is_scoped: block.has("scoped"),
        trim: true,
        is_production: plan.module.is_production,
        source_map,
        drops_annotation: false,
        shift,
    };
    match style::compile(arena, block.content(), options) {
        Ok(style) => StylePart::Compiled(style),
        Err(error) => StylePart::Broken(StyleError { position: shift.apply(error.position), ..error }),
    }
}
