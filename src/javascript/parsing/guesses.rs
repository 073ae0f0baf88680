//! TypeScript cannot be parsed without guessing. oxc reads what follows each `<` as type arguments, and if that fails
//! it reads the same text again. A list of comparisons makes that quadratic. Types can hold expressions, as in
//! `a < (b = c < (d = e))`, and guesses inside guesses make it exponential. So the rereading is estimated first.
//!
//! Each guess is followed alone, for as long as the text could be a type, which is a few tokens in ordinary code.
//! Finding the strings and comments would take longer, so guesses in them count too, unless the sum is too high.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::Range;

use super::tokens::{Brackets, is_trivia};
use super::words::is_name_byte;

/// How many times over the parser may read short code. For long code that would be too much memory.
pub const MAX_REREADINGS: usize = 100;

pub fn are_affordable(code: &str, is_typescript: bool) -> bool {
    let code = code.as_bytes();
    // oxc reads the type of a cast in JavaScript too, before it rejects it.
    if !is_typescript && words(code, "as").chain(words(code, "satisfies")).next().is_none() {
        return true;
    }
    let mut guesses = guesses(code);
    guesses.retain(|&(_, guess)| is_typescript || guess != Guess::TypeArguments);
    is_within_allowance(code, &guesses) || is_within_allowance(code, &outside_literals(code, guesses))
}

fn is_within_allowance(code: &[u8], guesses: &[(usize, Guess)]) -> bool {
    let allowance = (MAX_REREADINGS * code.len()).min(250_000 + 4 * code.len());
    // Where the number of times that an expression is read rises and falls.
    let mut changes = BinaryHeap::new();
    let (mut times, mut reread) = (1, 0usize);
    for &(at, guess) in guesses {
        while let Some(&Reverse((place, change))) = changes.peek()
            && place <= at
        {
            times += change;
            changes.pop();
        }
        let end = follow(code, at, guess, |Range { start, end }| {
            changes.extend([Reverse((start, times)), Reverse((end, -times))]);
        });
        reread = reread.saturating_add((end - at).saturating_mul(times as usize));
        if reread > allowance {
            return false;
        }
    }
    true
}

/// Whether code that is valid JavaScript could mean something else in TypeScript, as `f<T>(a)` does.
pub fn may_succeed_in_javascript(code: &str) -> bool {
    code.match_indices('>').any(|(at, _)| {
        let next = code[at + 1..].trim_start_matches([' ', '\t']);
        let is_operand = next.starts_with(|c: char| c.is_ascii_graphic() && !"(`/".contains(c));
        !is_operand && !code[..at].ends_with('=')
    })
}

#[derive(Clone, Copy, PartialEq)]
enum Guess {
    TypeArguments,
    /// `({` and `([` in a type may begin the parameters of a function.
    Pattern,
    /// In `infer T extends U`, the `extends` may belong to a conditional type.
    Constraint,
}

/// Where each guess starts to read, in order.
fn guesses(code: &[u8]) -> Vec<(usize, Guess)> {
    let brackets = memchr::memchr2_iter(b'<', b'(', code).filter_map(|at| {
        let guess = match (code[at], code[at + 1..].trim_ascii_start()) {
            (b'<', [b'=', ..] | [b'!', b'-', b'-', ..]) => return None,
            (b'<', _) => Guess::TypeArguments,
            (_, [b'{' | b'[' | b'/', ..]) => Guess::Pattern,
            _ => return None,
        };
        Some((at + 1, guess))
    });
    let mut guesses: Vec<_> =
        brackets.chain(words(code, "infer").map(|at| (at, Guess::Constraint))).collect();
    guesses.sort_by_key(|&(at, _)| at);
    guesses
}

fn words(code: &[u8], word: &'static str) -> impl Iterator<Item = usize> {
    let is_name = |at: usize| code.get(at).is_some_and(|&byte| is_name_byte(byte));
    memchr::memmem::find_iter(code, word)
        .filter(move |&at| !is_name(at.wrapping_sub(1)) && !is_name(at + word.len()))
}

/// Where only a parser could tell a literal from code, the rest of the line counts as code.
fn outside_literals(code: &[u8], mut guesses: Vec<(usize, Guess)>) -> Vec<(usize, Guess)> {
    let (mut brackets, mut literals) = (Brackets::default(), Vec::new());
    let (mut at, mut previous, mut unsure_until) = (0, &b"="[..], 0);
    while at < code.len() {
        let rest = &code[at..];
        let token = brackets.token(rest, previous).unwrap_or_else(|| {
            if unsure_until <= at {
                unsure_until = at + memchr::memchr(b'\n', rest).unwrap_or(rest.len());
            }
            &rest[..1]
        });
        if unsure_until <= at && matches!(token, [b'"' | b'\'' | b'`' | b'}' | b'/', _, ..]) {
            literals.push(at..at + token.len());
        }
        brackets.nest(token);
        (at, previous) = (at + token.len(), if is_trivia(token) { previous } else { token });
    }
    guesses.retain(|(at, _)| {
        literals.get(literals.partition_point(|it| it.end <= *at)).is_none_or(|it| *at <= it.start)
    });
    guesses
}

/// Returns where a guess has surely ended, and reports the parts of it in which the parser guesses anew.
fn follow(code: &[u8], start: usize, guess: Guess, mut report: impl FnMut(Range<usize>)) -> usize {
    let mut walk =
        Walk { guess, brackets: Brackets::default(), angles: 1, is_conditional: false, expression: None };
    let (mut at, mut previous) = (start, &[][..]);
    while at < code.len() {
        let rest = &code[at..];
        let token = match rest {
            [b'/', next, ..] if walk.expression.is_none() && !b"/*".contains(next) => break,
            // What cannot be told apart without a parser may last to the end.
            _ => walk.brackets.token(rest, previous).unwrap_or(rest),
        };
        if is_trivia(token) {
            at += token.len();
            continue;
        }
        if walk.expression.is_none() {
            if walk.is_ended_by(token, previous) {
                break;
            }
            walk.expression = walk.depth_of_expression(token, previous).map(|depth| (at, depth));
        }
        walk.brackets.nest(token);
        (at, previous) = (at + token.len(), token);
        if let Some((from, _)) = walk.expression.take_if(|&mut (_, depth)| walk.brackets.open.len() < depth) {
            report(from..at);
        }
    }
    if let Some((from, _)) = walk.expression {
        report(from..at);
    }
    if guess == Guess::Constraint {
        report(start..at);
    }
    at
}

struct Walk {
    guess: Guess,
    brackets: Brackets,
    /// Open `<` outside all other brackets.
    angles: usize,
    is_conditional: bool,
    /// Where the current expression starts, and the depth of the bracket that it lasts for.
    expression: Option<(usize, usize)>,
}

impl Walk {
    /// Whether `token`, outside an expression, completes the guess or proves it wrong.
    fn is_ended_by(&mut self, token: &[u8], previous: &[u8]) -> bool {
        let is_outermost = self.brackets.open.is_empty();
        match token {
            b"*" | b"%" | b"^" | b"~" | b"&&" | b"||" => return true,
            _ if self.guess == Guess::Pattern => {
                return b"(`!?<>;".contains(&token[0]) || (is_outermost && !previous.is_empty());
            }
            _ if !is_outermost => {}
            b")" | b"]" | b"}" | b";" => return true,
            b":" => return !self.is_conditional,
            b"<" => self.angles += 1,
            b">" => self.angles -= 1,
            b"extends" => self.is_conditional = true,
            b"is" => {}
            [first, ..] => return (is_name_byte(*first) || b"\"'({".contains(first)) && ends_type(previous),
            [] => {}
        }
        self.angles == 0
    }

    /// Defaults, decorators, computed keys and the options of an import are expressions.
    fn depth_of_expression(&self, token: &[u8], previous: &[u8]) -> Option<usize> {
        match (token, self.brackets.open.last()) {
            (b"=" | b"@", Some(_)) => Some(self.brackets.open.len()),
            (b"[", Some(b'{')) => Some(self.brackets.open.len() + 1),
            (b"(", _) if previous == b"import" => Some(self.brackets.open.len() + 1),
            _ => None,
        }
    }
}

/// Whether no second type or name can follow `token`.
#[rustfmt::skip]
fn ends_type(token: &[u8]) -> bool {
    let leads_on = matches!(token,
        b"abstract" | b"accessor" | b"asserts" | b"async" | b"const" | b"declare" | b"default" | b"export" | b"extends"
        | b"import" | b"in" | b"infer" | b"is" | b"keyof" | b"new" | b"out" | b"override" | b"private" | b"protected"
        | b"public" | b"readonly" | b"static" | b"typeof" | b"unique");
    !leads_on && (token.first().is_some_and(|&it| is_name_byte(it)) || matches!(token, [b'"' | b'\'' | b')' | b']', ..] | b"}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ordinary_code_is_affordable_at_any_length() {
        let pieces = [
            "const a = x < y\nconst f = () => { b = /[(]/.test(c) }\n",
            "a: () => x < y, b() { c = 1 },",
            "for (let i = 0; i < (n = f() / 2); i++) {}",
            "f<A<{ [key: string]: B<C[], (d: D) => E<F>> }>>(({ a = /'/, [b]: c }) => ({ d() { e = (1) / 2 } }));",
            "html += '<' + tag + '>' + `<${tag} a=\"${b}\">` // x < 最大值\n",
            "h = <a href={b}>it's {c < d ? <b /> : null}</a>\n",
            "const c = `f({ a: 1,`, r = /<(?=%|!--#)|\\{/g // `<?`, `<!--#`, `${`\n",
            "type A<T> = T extends (infer U extends B)[] ? U : T extends C<infer V> ? V : never\n",
        ];
        for piece in pieces {
            assert!(are_affordable(&piece.repeat(3000), true), "{piece}");
        }
    }

    #[test]
    fn guesses_inside_guesses_are_not() {
        let ways = [
            ("a < (b = ", ")"),
            ("a << T>(b = ", ")"),
            ("a < B | /* ; */ ((c: '>', d = /[)]/ + ", "))"),
            ("a < { [", "]: B }"),
            ("a < `${ { m(b = ", ") } }`"),
            ("a < import('b', { with: ", "})"),
            ("a as ({ b = ", "}) => C"),
            ("a as ({ [", "]: b }) => C"),
            ("(infer A extends ", "? B : C)"),
        ];
        for (open, close) in ways {
            assert!(are_affordable(&[open.repeat(3), close.repeat(3)].join("c"), true), "{open}");
            assert!(!are_affordable(&[open.repeat(20), close.repeat(20)].join("c"), true), "{open}");
        }
    }
}
