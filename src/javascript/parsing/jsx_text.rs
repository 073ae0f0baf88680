//! A bare `>` or `}` in the text of a JSX element. JSX forbids both and oxc stops there, but Babel 7 builds such code,
//! so apps have it. No caller reads that text from the tree, so oxc is shown a copy with a stand-in for each.

use oxc_parser::ParserReturn;

use crate::arena::Arena;

/// How much code may be parsed again for one script. Each text that needs a stand-in costs a parse of the whole.
pub const MAX_REREAD_BYTES: usize = 8 << 20;

const COMPLAINT: &str = "Unexpected token. Did you mean `{'";

/// The place of the bare character, if that is what oxc stopped at.
pub fn bare_character(parsed: &ParserReturn) -> Option<usize> {
    let error = parsed.diagnostics.iter().find(|it| it.message.starts_with(COMPLAINT))?;
    Some(error.labels.first()?.offset() as usize)
}

/// `code` with stand-ins from `at` to the end of that text. Every place stays what it was.
pub fn with_stand_ins<'a>(arena: &'a Arena, code: &str, at: usize) -> &'a str {
    let end = code[at..].find(['<', '{']).map_or(code.len(), |length| at + length);
    arena.concat([&code[..at], &code[at..end].replace(['>', '}'], "_"), &code[end..]])
}
