//! oxc recurses as deep as code nests, and has no limit of its own. So nesting is counted first.
//!
//! Short code gets a rough and quick count, in which nothing ever closes. So does all that follows a place where the
//! exact count had to choose between two readings, as the wrong one could hide brackets.

use super::depth::{self, Depth};
use crate::options::Dialect;
use crate::{messages, overflow, stack};

/// Several times what Babel's parser reaches before it overflows.
const MAX_LEVELS: usize = 32_768;
/// oxc may parse the content of a parenthesis twice if it could begin an arrow function, which makes it quadratic in
/// their depth. Babel's parser overflows at about 1,100.
const MAX_RETRIED_BRACKETS: usize = 1500;
/// The most levels that a script's worst case may have, which is some megabytes of code. Their stack is only reserved.
const MAX_POSSIBLE_LEVELS: usize = 1_000_000;

/// More stack than any pass of oxc takes for one level.
const LEVEL_BYTES: usize = if cfg!(debug_assertions) { 64 << 10 } else { 4 << 10 };
/// For the frames around the outermost level and inside the innermost.
const SPARE_LEVELS: usize = 16;

/// Which count decides whether code is refused.
#[derive(Clone, Copy)]
pub enum Judge {
    WorstCase,
    /// For scripts, which are too long for a count in which nothing closes. Their stack is still made for the worst
    /// case.
    LikelyCase,
}

/// Runs `parse` on a stack with room for `code`. `None` if it is past a limit.
pub fn with_room_for<T>(code: &str, dialect: Dialect, judge: Judge, parse: impl FnOnce() -> T) -> Option<T> {
    let room_for = |levels| (levels + SPARE_LEVELS) * LEVEL_BYTES;
    // A new stack costs more than an exact count, which nearly always shows that none is needed.
    let is_at_hand = |&room: &usize| stack::remaining().is_none_or(|left| room <= left);
    let room = rough_levels(code)
        .map(room_for)
        .filter(is_at_hand)
        .or_else(|| levels(code, dialect, judge).map(room_for))?;
    if cfg!(target_family = "wasm") {
        // The engine's own stack is the smaller limit there, and cannot grow.
        return (!overflow::happened()).then(parse);
    }
    Some(stack::with_room(room, parse))
}

pub fn too_deep() -> String {
    messages::expression_too_deep(MAX_RETRIED_BRACKETS, MAX_LEVELS)
}

/// Why `code` is refused, if it is.
pub fn excess(code: &str, dialect: Dialect) -> Option<String> {
    let is_refused = |judge| levels(code, dialect, judge).is_none();
    if is_refused(Judge::LikelyCase) && is_allowed(&depth::count(code, dialect, MAX_LEVELS).peak) {
        return Some(messages::too_long_to_bound(MAX_POSSIBLE_LEVELS));
    }
    is_refused(Judge::WorstCase).then(too_deep)
}

/// Whether an engine's parser is far from overflowing its own stack on this code.
pub fn is_shallow(code: &str) -> bool {
    const SHALLOW: usize = 200;
    code.len() <= SHALLOW
        || levels(code, Dialect::default(), Judge::WorstCase).is_some_and(|levels| levels <= SHALLOW)
}

fn is_allowed(depth: &Depth) -> bool {
    depth.levels <= MAX_LEVELS && depth.retried <= MAX_RETRIED_BRACKETS
}

/// The levels to make room for. `None` if the code is refused.
fn levels(code: &str, dialect: Dialect, judge: Judge) -> Option<usize> {
    let count = depth::count(code, dialect, MAX_LEVELS);
    let likely = Some(count.peak).filter(is_allowed)?;
    let Some((at, before)) = count.first_choice else { return Some(likely.levels) };
    let after = rough_depth(&code.as_bytes()[at..]);
    let worst = Depth { levels: before.levels + after.levels, retried: before.retried + after.retried };
    let is_allowed = match judge {
        Judge::WorstCase => is_allowed(&worst),
        Judge::LikelyCase => worst.levels <= MAX_POSSIBLE_LEVELS,
    };
    is_allowed.then_some(worst.levels)
}

/// `None` where [`levels`] could refuse the code, so that the limits are the same whichever count is used.
fn rough_levels(code: &str) -> Option<usize> {
    let depth = (code.len() <= MAX_LEVELS).then(|| rough_depth(code.as_bytes()));
    depth.filter(is_allowed).map(|depth| depth.levels)
}

/// Counts each opening bracket, operator and possible keyword, as if none ever closed.
fn rough_depth(code: &[u8]) -> Depth {
    // Free of branches, and summed in bytes, so that it compiles to vector instructions.
    let may_open = |(before, byte): (&u8, &u8)| {
        let is_in = |bytes: &[u8]| bytes.iter().fold(false, |is_found, it| is_found | (it == byte));
        let starts_word = byte.is_ascii_lowercase() & !before.is_ascii_alphabetic();
        u8::from(starts_word | (byte.is_ascii_punctuation() & !is_in(b",)]}'\"")))
    };
    let chunks = code.chunks(240).zip(code.get(1..).unwrap_or_default().chunks(240));
    let sums = chunks.map(|(befores, bytes)| befores.iter().zip(bytes).map(may_open).sum::<u8>());
    let levels = 1 + sums.map(usize::from).sum::<usize>();
    // Each parenthesis is a level, so a few levels need no second pass.
    let retried =
        if levels <= MAX_RETRIED_BRACKETS / 8 { levels } else { memchr::memchr_iter(b'(', code).count() };
    Depth { levels, retried }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn count(code: &str) -> Option<usize> {
        levels(code, Dialect::default(), Judge::WorstCase)
    }

    #[test]
    fn brackets_cannot_hide_behind_an_ambiguous_slash() {
        for disguise in ["if (a) /'/; ", "a = {} /", "let a\n/'/; ", "a.if(b) /"] {
            assert!(count(&format!("{disguise}{}", "[".repeat(1000))) > Some(1000), "{disguise}");
        }
    }

    #[test]
    fn the_rough_count_sees_each_way_to_nest() {
        let pieces =
            ["[", "!", "a.", "f(", "f()", "new ", "`${", "a?b:", "A:", "typeof\u{a0}", "if(a)", "1 in "];
        for piece in pieces {
            assert!(rough_levels(&piece.repeat(100)) >= Some(100), "{piece}");
        }
    }

    #[test]
    fn the_rough_count_lets_nothing_past_a_limit() {
        for code in ["(".repeat(MAX_RETRIED_BRACKETS + 1), "[".repeat(MAX_LEVELS + 1)] {
            assert_eq!((rough_levels(&code), count(&code)), (None, None));
        }
    }

    #[test]
    fn only_parentheses_that_may_be_parsed_twice_have_the_lower_limit() {
        assert_eq!(count(&"f(".repeat(4000)), Some(4000));
        assert_eq!(count(&"(a=".repeat(4000)), None);
    }
}
