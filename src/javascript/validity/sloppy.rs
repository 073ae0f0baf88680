//! Two sloppy-mode forms that engines and Babel parse, but oxc does not. It is given mended code instead.
//!
//! - An assignment to a call, which fails only if it runs. `.sync` on a method call generates one, in
//!   apps that work. `f() = 1` is read as `f().$ = 1`.
//! - A statement that starts with a variable named `let`, which is read under another name.

use std::ops::Range;

use crate::arena::Arena;
use crate::javascript::parsing::goal::is_call;
use crate::javascript::parsing::parser::SyntaxError;
use crate::options::Dialect;
use crate::strings;

const MEMBER: &str = ".$";
/// A letter of as many bytes as `let`, so that offsets stay the same.
const LET_STAND_IN: &str = "\u{a66e}";
/// Each mended call takes another parse. This bounds the bytes that are parsed again, to stay linear.
const BUDGET: usize = 64 << 20;

/// Where [`MEMBER`] was put, each offset counted in the code of its turn.
pub struct Mends(Vec<u32>);

impl Mends {
    /// How many bytes were put before `offset` of the mended code.
    pub fn added_before(&self, offset: u32) -> u32 {
        let undo = |offset: u32, &at: &u32| if offset > at { offset - MEMBER.len() as u32 } else { offset };
        offset - self.0.iter().rev().fold(offset, undo)
    }
}

/// A variable of the mended code, as it was written.
pub fn written_name(name: &str) -> &str {
    if name == LET_STAND_IN { "let" } else { name }
}

/// Runs `read` on `code`, mended as often as it takes. There are no [`Mends`] if the code was read as it came.
pub fn tolerate<'a, T>(
    arena: &'a Arena,
    mut code: &'a str,
    dialect: Dialect,
    read: impl Fn(&'a str) -> Result<T, SyntaxError>,
) -> Result<(T, Option<Mends>), SyntaxError> {
    let mut outcome = read(code);
    if outcome.is_ok() {
        return Ok((outcome?, None));
    }
    if let Some(renamed) = without_let_variables(arena, code) {
        code = renamed;
        outcome = read(code);
    }
    let mut insertions = Vec::new();
    while let Err(SyntaxError { range: Some(target), .. }) = &outcome
        && insertions.len() * code.len() < BUDGET
        && is_assigned_call(arena, code, dialect, target) == Some(true)
    {
        code = arena.concat([&code[..target.end], MEMBER, &code[target.end..]]);
        insertions.push(target.end as u32);
        outcome = read(code);
    }
    Ok((outcome?, Some(Mends(insertions))))
}

fn is_assigned_call(arena: &Arena, code: &str, dialect: Dialect, target: &Range<usize>) -> Option<bool> {
    let (before, after) = (code.get(..target.start)?, strings::trim_start(code.get(target.end..)?));
    // Destructuring and logical assignment came later, and do not allow it.
    let is_modern = ["||=", "&&=", "??=", ",", "]", "}"].iter().any(|next| after.starts_with(next));
    let is_stepped = ["++", "--"].iter().any(|step| strings::trim(before).ends_with(step));
    Some((is_stepped || !is_modern) && is_call(arena, &code[target.clone()], dialect))
}

/// `None` if every `let` looks like a declaration.
fn without_let_variables<'a>(arena: &'a Arena, code: &str) -> Option<&'a str> {
    let mut renamed = code.to_owned();
    let in_name = |c: char| c.is_alphanumeric() || "_$\\".contains(c);
    for (at, word) in code.match_indices("let") {
        let (before, after) = (&code[..at], strings::trim_start(&code[at + word.len()..]));
        let is_operand = after.starts_with("in ") || after.starts_with("instanceof ");
        let declares = after.starts_with(|c| in_name(c) || c == '[' || c == '{');
        let is_word = !before.ends_with(in_name) && !code[at + word.len()..].starts_with(in_name);
        if is_word && (is_operand || !declares) {
            renamed.replace_range(at..at + word.len(), LET_STAND_IN);
        }
    }
    (renamed != code).then(|| arena.str(&renamed))
}
