//! oxc recurses as deep as code nests, and has no limit of its own. So nesting is counted first.
//!
//! The count never falls short. Each bracket and each operator is a level until its bracket closes or its list item
//! ends. Where only a parser could tell a literal from code, nothing closes from there on. Short code
//! gets a rougher and quicker count, in which nothing closes at all.

use super::tokens::{comment_length, literal_length, template_text};
use super::words::{is_name_byte, may_precede_expression};
use crate::options::Dialect;
use crate::{messages, overflow, stack};

/// Several times what Babel's parser reaches before it overflows.
const MAX_LEVELS: usize = 32_768;
/// oxc may parse the content of a parenthesis twice if it could begin an arrow function, which makes it quadratic in
/// their depth. Babel's parser overflows at about 1,100.
const MAX_RETRIED_BRACKETS: usize = 1500;

/// More stack than any pass of oxc takes for one level.
const LEVEL_BYTES: usize = if cfg!(debug_assertions) { 64 << 10 } else { 4 << 10 };
/// For the frames around the outermost level and inside the innermost.
const SPARE_LEVELS: usize = 16;

/// Runs `parse` on a stack with room for `code`. `None` if it is past a limit.
pub fn with_room_for<T>(code: &str, dialect: Dialect, parse: impl FnOnce() -> T) -> Option<T> {
    let room_for = |levels| (levels + SPARE_LEVELS) * LEVEL_BYTES;
    // A new stack costs more than an exact count, which nearly always shows that none is needed.
    let is_at_hand = |&room: &usize| stack::remaining().is_none_or(|left| room <= left);
    let room = rough_levels(code)
        .map(room_for)
        .filter(is_at_hand)
        .or_else(|| levels(code, dialect).map(room_for))?;
    if cfg!(target_family = "wasm") {
        // The engine's own stack is the smaller limit there, and cannot grow.
        return (!overflow::happened()).then(parse);
    }
    Some(stack::with_room(room, parse))
}

pub fn too_deep() -> String {
    messages::expression_too_deep(MAX_RETRIED_BRACKETS, MAX_LEVELS)
}

pub fn is_too_deep(code: &str, dialect: Dialect) -> bool {
    levels(code, dialect).is_none()
}

/// Whether an engine's parser is far from overflowing its own stack on this code.
pub fn is_shallow(code: &str) -> bool {
    const SHALLOW: usize = 200;
    code.len() <= SHALLOW || levels(code, Dialect::default()).is_some_and(|levels| levels <= SHALLOW)
}

/// Counts each opening bracket, operator and possible keyword, as if none ever closed. `None` where [`levels`] could
/// refuse the code, so that the limits are the same whichever count is used.
fn rough_levels(code: &str) -> Option<usize> {
    if code.len() > MAX_LEVELS {
        return None;
    }
    // Free of branches, and summed in bytes, so that it compiles to vector instructions.
    let may_open = |(before, byte): (&u8, &u8)| {
        let is_in = |bytes: &[u8]| bytes.iter().fold(false, |is_found, it| is_found | (it == byte));
        let starts_word = byte.is_ascii_lowercase() & !before.is_ascii_alphabetic();
        u8::from(starts_word | (byte.is_ascii_punctuation() & !is_in(b",)]}'\"")))
    };
    let code = code.as_bytes();
    let chunks = code.chunks(240).zip(code.get(1..)?.chunks(240));
    let sums = chunks.map(|(befores, bytes)| befores.iter().zip(bytes).map(may_open).sum::<u8>());
    let has_few_brackets =
        code.len() <= MAX_RETRIED_BRACKETS || memchr::memchr_iter(b'(', code).count() <= MAX_RETRIED_BRACKETS;
    has_few_brackets.then(|| 1 + sums.map(usize::from).sum::<usize>())
}

/// What the last token leaves room for. It decides whether a slash divides or begins a regular expression.
#[derive(Clone, Copy, PartialEq)]
enum Expect {
    Operand,
    Operator,
    /// After a keyword, whose parentheses may be followed by a statement.
    Clause,
    Either,
}

#[derive(Clone, Copy, Default)]
struct Depth {
    levels: usize,
    retried: usize,
}

struct Bracket {
    /// `$` for the braces in a template literal.
    opener: u8,
    outside: Depth,
    /// The depth at the start of each item in it.
    floor: Depth,
    after: Expect,
}

fn levels(code: &str, dialect: Dialect) -> Option<usize> {
    use Expect::*;
    let code = code.as_bytes();
    let mut open: Vec<Bracket> = Vec::new();
    let (mut depth, mut peak, mut at) = (Depth::default(), 0, 0);
    let (mut expect, mut is_sure) = (Operand, true);
    while let Some(&byte) = code.get(at) {
        let rest = &code[at + 1..];
        let (mut skipped, mut is_level, mut opener) = (0, true, None);
        let next = match (byte, rest) {
            _ if is_name_byte(byte) => {
                skipped = rest.iter().take_while(|&&byte| is_name_byte(byte)).count();
                is_level = may_precede_expression(&code[at..=at + skipped]);
                if is_level { Clause } else { Operator }
            }
            (b' ' | b'\t' | b'\n' | b'\r', _) => {
                is_level = false;
                // A line break may end a statement.
                if expect == Operator && byte != b' ' { Either } else { expect }
            }
            (b'(' | b'[' | b'{', _) => {
                opener = Some(byte);
                Operand
            }
            (b'<', _) if dialect.typescript || dialect.jsx => {
                is_sure &= !rest.starts_with(b"!--") && (expect == Operator || !dialect.jsx);
                // Type arguments nest across commas.
                open.last_mut().into_iter().for_each(|bracket| bracket.floor = depth.deeper());
                Either
            }
            _ if !is_sure => Either,
            (b'"' | b'\'', _) => {
                (skipped, is_level) = (literal_length(rest, byte), false);
                Operator
            }
            (b'/', [b'/' | b'*', ..]) => {
                (skipped, is_level) = (comment_length(rest), false);
                if expect == Operator { Either } else { expect }
            }
            (b'/', _) if expect == Operator => Operand,
            (b'/', _) if expect == Operand => {
                skipped = literal_length(rest, byte);
                Operator
            }
            (b'/' | b'\\' | b'#', _) | (b'<', [b'!', b'-', b'-', ..]) | (b'-', [b'-', b'>', ..]) => {
                is_sure = false;
                Either
            }
            (b')' | b']' | b'}' | b'`', _) => {
                let closed = open.pop_if(|_| byte != b'`');
                depth = closed.as_ref().map_or(depth, |bracket| bracket.outside);
                match closed {
                    Some(bracket) if bracket.opener != b'$' => bracket.after,
                    None if byte != b'`' => Either,
                    _ => {
                        (skipped, opener) = template_text(rest);
                        if opener.is_some() { Operand } else { Operator }
                    }
                }
            }
            (b',', _) => {
                // Statements nest across commas, and only braces hold statements.
                depth = open.last().filter(|it| it.opener != b'{').map_or(depth, |bracket| bracket.floor);
                is_level = false;
                Operand
            }
            (b'=' | b':' | b'?' | b'&' | b'|' | b';' | b'*' | b'%', _) => Operand,
            (b'!'..=b'~', _) => Either,
            // Any other character may be a space after a keyword.
            _ => Clause,
        };
        if let Some(opener) = opener {
            let is_operand = opener == b'[' || (opener == b'(' && expect != Clause);
            let outside = depth;
            depth.retried += usize::from(opener == b'(' && expect != Operator);
            let after = if is_operand { Operator } else { Either };
            open.push(Bracket { opener, outside, floor: depth.deeper(), after });
        }
        depth.levels += usize::from(is_level);
        if depth.levels > MAX_LEVELS || depth.retried > MAX_RETRIED_BRACKETS {
            return None;
        }
        (peak, at, expect) = (peak.max(depth.levels), at + 1 + skipped, next);
    }
    Some(peak)
}

impl Depth {
    fn deeper(self) -> Self {
        Self { levels: self.levels + 1, ..self }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn count(code: &str) -> Option<usize> {
        levels(code, Dialect::default())
    }

    #[test]
    fn a_long_list_is_no_deeper_than_one_item() {
        let list = |items: usize| format!("[{}]", "f('((', (a) / 2, /[/(]/, `${b}(`), // (\n".repeat(items));
        assert_eq!(count(&list(1000)), count(&list(1)));
    }

    #[test]
    fn brackets_cannot_hide_behind_an_ambiguous_slash() {
        assert!(count(&format!("if (a) /'/; {}", "[".repeat(1000))) > Some(1000));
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
        for code in ["(".repeat(MAX_RETRIED_BRACKETS + 1), "[".repeat(MAX_LEVELS + 1), "é".repeat(MAX_LEVELS)]
        {
            assert_eq!((rough_levels(&code), count(&code)), (None, None));
        }
    }

    #[test]
    fn only_parentheses_that_may_be_parsed_twice_have_the_lower_limit() {
        assert_eq!(count(&"f(".repeat(4000)), Some(4000));
        assert_eq!(count(&"(a=".repeat(4000)), None);
    }
}
