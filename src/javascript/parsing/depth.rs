//! Counts how deep code nests, without parsing it.
//!
//! Each bracket and each operator is a level until its bracket closes, or its list item or statement ends. That never
//! falls short, up to the first place where only a parser could tell a literal from code. There the count takes the
//! likelier reading and goes on.

use super::tokens::{comment_length, literal_length, name_length, template_text};
use super::words::{is_name_byte, may_precede_expression};
use crate::options::Dialect;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Depth {
    pub levels: usize,
    /// Parentheses that could begin an arrow function.
    pub retried: usize,
}

impl Depth {
    pub fn max(self, other: Self) -> Self {
        Self { levels: self.levels.max(other.levels), retried: self.retried.max(other.retried) }
    }
}

pub struct Count {
    pub peak: Depth,
    /// The offset of the first choice between two readings, and the depth there.
    pub first_choice: Option<(usize, Depth)>,
}

/// Gives up once it has passed `most` levels.
pub fn count(code: &str, dialect: Dialect, most: usize) -> Count {
    let mut counter = Counter {
        code,
        dialect,
        may_have_types: dialect.typescript,
        at: if code.starts_with("#!") { comment_length(code.as_bytes()) } else { 0 },
        expect: Operand,
        depth: Depth::default(),
        inner: Bracket::new(b'{', Depth::default(), Depth::default(), Operand),
        outer: Vec::with_capacity(32),
        count: Count { peak: Depth::default(), first_choice: None },
    };
    while counter.at < code.len() && counter.count.peak.levels <= most {
        match counter.inner.opener {
            JSX_TAG | JSX_CHILDREN => counter.markup(),
            _ => counter.token(),
        }
    }
    counter.count
}

/// What the last token leaves room for. It decides whether a slash divides, and whether `<` begins JSX.
#[derive(Clone, Copy, PartialEq)]
enum Expect {
    Operand,
    Operator,
    LikelyOperand,
    LikelyOperator,
    /// After a keyword whose parentheses are followed by a statement.
    Clause,
    /// After these three, a name begins a new statement.
    AfterSemicolon,
    AfterBrace,
    AfterLine,
}
use Expect::*;

const TEMPLATE: u8 = b'$';
const JSX_TAG: u8 = b't';
const JSX_CHILDREN: u8 = b'c';

#[derive(Clone, Copy)]
struct Bracket {
    opener: u8,
    outside: Depth,
    /// The depth at the start of each statement or item in it.
    floor: Depth,
    /// In braces, the depth at the first comma of the statement: labels and `if` last across commas.
    list_floor: Option<Depth>,
    after: Expect,
}

impl Bracket {
    fn new(opener: u8, outside: Depth, floor: Depth, after: Expect) -> Self {
        Self { opener, outside, floor, list_floor: (opener != b'{').then_some(floor), after }
    }
}

struct Counter<'c> {
    code: &'c str,
    dialect: Dialect,
    /// oxc reads types after a few words in JavaScript too, before it rejects them.
    may_have_types: bool,
    at: usize,
    expect: Expect,
    depth: Depth,
    inner: Bracket,
    outer: Vec<Bracket>,
    count: Count,
}

impl<'c> Counter<'c> {
    #[inline(always)]
    fn rest(&self) -> &'c [u8] {
        self.code.as_bytes().get(self.at..).unwrap_or_default()
    }

    #[inline(always)]
    fn token(&mut self) {
        let [byte, rest @ ..] = self.rest() else { return };
        if is_name_byte(*byte) || !byte.is_ascii() {
            return self.word();
        }
        if self.expect == AfterSemicolon && *byte > b' ' && *byte != b'/' {
            self.start_statement(b"");
        }
        self.at += 1;
        self.expect = match (*byte, rest) {
            (b'\n' | b'\r', _) if self.expect == Operator => AfterLine,
            (..=b' ', _) => {
                self.at += rest.iter().take_while(|&&next| next == b' ').count();
                return;
            }
            (b'(', _) => self.parenthesis(),
            (b'[', _) => self.open(b'[', Operator),
            (b'{', _) => self.open(b'{', AfterBrace),
            (b')' | b']' | b'}', _) => self.close(),
            (b'`', _) => self.template(),
            (b'"' | b'\'', _) => self.skip(literal_length(rest, *byte), Operator),
            (b'/', _) => self.slash(rest),
            (b'<', _) => self.angle(rest),
            (b',', _) => {
                self.depth = *self.inner.list_floor.get_or_insert(self.depth);
                Operand
            }
            (b';', _) => AfterSemicolon,
            (b'>', _) => {
                if self.inner.opener == b'<' {
                    self.leave();
                }
                self.operator(0, LikelyOperand)
            }
            (b'=', [b'>', ..]) => self.operator(1, Operand),
            (b'-', [b'-', b'>', ..]) => {
                self.note_choice();
                self.operator(1, LikelyOperator)
            }
            (b'+', [b'+', ..]) | (b'-', [b'-', ..]) => self.operator(1, self.after_affix()),
            (b'!', _) => self.operator(0, self.after_affix()),
            (b'\\', _) => {
                self.note_choice();
                LikelyOperator
            }
            (b'.' | b'#', _) => self.operator(0, LikelyOperator),
            _ => self.operator(0, Operand),
        };
    }

    #[inline(always)]
    fn word(&mut self) {
        let start = self.at;
        let Some(length) = name_length(&self.code[start..]) else {
            // A space outside ASCII, which may be a line break.
            self.at = self.code.ceil_char_boundary(start + 1);
            self.expect = if self.expect == Operator { LikelyOperator } else { self.expect };
            return;
        };
        let word = &self.rest()[..length];
        self.at += length;
        if matches!(self.expect, AfterSemicolon | AfterBrace | AfterLine) {
            self.start_statement(word);
        }
        self.expect = if may_precede_expression(word) {
            let is_property =
                matches!(self.code.as_bytes()[..start], [.., before, b'.' | b'#'] if before != b'.');
            self.may_have_types |= matches!(word, b"as" | b"extends" | b"satisfies");
            let next = match word {
                _ if is_property => LikelyOperator,
                b"for" | b"if" | b"while" | b"with" => Clause,
                b"as" | b"async" | b"is" | b"readonly" | b"unique" => LikelyOperator,
                _ => LikelyOperand,
            };
            self.operator(0, next)
        } else {
            Operator
        };
    }

    fn start_statement(&mut self, word: &[u8]) {
        if matches!(word, b"as" | b"extends" | b"implements" | b"in" | b"instanceof" | b"is" | b"satisfies") {
            return;
        }
        while self.inner.opener == b'<' {
            self.leave();
        }
        if self.inner.opener == b'{' {
            self.inner.list_floor = None;
            // These go on with what came before. A class may follow its decorator.
            if !matches!(word, b"catch" | b"class" | b"else" | b"finally" | b"while") {
                self.depth = self.inner.floor;
            }
        }
    }

    #[inline(always)]
    fn operator(&mut self, more_bytes: usize, next: Expect) -> Expect {
        self.depth.levels += 1;
        self.count.peak.levels = self.count.peak.levels.max(self.depth.levels);
        self.skip(more_bytes, next)
    }

    #[inline(always)]
    fn skip(&mut self, bytes: usize, next: Expect) -> Expect {
        self.at += bytes;
        next
    }

    /// After `++`, `--` or `!`, which may stand on either side of an operand.
    fn after_affix(&self) -> Expect {
        match self.expect {
            Operand | AfterSemicolon => Operand,
            Operator | LikelyOperator => LikelyOperator,
            _ => LikelyOperand,
        }
    }

    fn note_choice(&mut self) {
        self.count.first_choice.get_or_insert((self.at - 1, self.count.peak));
    }

    fn expects_operand(&mut self) -> bool {
        if !matches!(self.expect, Operand | Operator | AfterSemicolon) {
            self.note_choice();
        }
        !matches!(self.expect, Operator | LikelyOperator | AfterLine)
    }

    fn slash(&mut self, rest: &[u8]) -> Expect {
        if let [kind @ (b'/' | b'*'), ..] = rest {
            let comment = &rest[..comment_length(rest)];
            let may_break_line = *kind == b'*' && memchr::memchr3(b'\n', b'\r', 0xE2, comment).is_some();
            self.skip(
                comment.len(),
                if may_break_line && self.expect == Operator { LikelyOperator } else { self.expect },
            )
        } else if self.expects_operand() {
            self.skip(literal_length(rest, b'/'), Operator)
        } else {
            self.operator(0, Operand)
        }
    }

    fn angle(&mut self, rest: &[u8]) -> Expect {
        if rest.starts_with(b"!--") {
            self.note_choice();
        }
        if self.dialect.jsx && self.expects_operand() {
            self.note_choice();
            if !(self.dialect.typescript && starts_type_parameters(rest)) {
                return self.open(JSX_TAG, Operator);
            }
        }
        self.at += usize::from(matches!(rest, [b'<' | b'=', ..]));
        // Type arguments nest across commas.
        if self.may_have_types { self.open(b'<', Operand) } else { self.operator(0, Operand) }
    }

    #[inline(always)]
    fn parenthesis(&mut self) -> Expect {
        let after = match self.expect {
            Operand | Operator | AfterSemicolon => Operator,
            Clause => LikelyOperand,
            _ => LikelyOperator,
        };
        self.open(b'(', after);
        self.depth.retried += usize::from(self.expect != Operator);
        self.inner.list_floor = Some(self.depth);
        self.count.peak = self.count.peak.max(self.depth);
        Operand
    }

    #[inline(always)]
    fn open(&mut self, opener: u8, after: Expect) -> Expect {
        let outside = self.depth;
        self.operator(0, Operand);
        self.outer.push(std::mem::replace(&mut self.inner, Bracket::new(opener, outside, self.depth, after)));
        Operand
    }

    #[inline(always)]
    fn leave(&mut self) -> Bracket {
        let outer = self.outer.pop().unwrap_or(self.inner);
        std::mem::replace(&mut self.inner, outer)
    }

    #[inline(always)]
    fn close(&mut self) -> Expect {
        while matches!(self.inner.opener, b'<' | JSX_TAG | JSX_CHILDREN) {
            self.leave();
        }
        if self.outer.is_empty() {
            return LikelyOperand;
        }
        let closed = self.leave();
        self.depth = closed.outside;
        match closed.opener {
            TEMPLATE => self.template(),
            _ if self.inner.opener == JSX_TAG || self.inner.opener == JSX_CHILDREN => Operand,
            // What is called or indexed lies one level deeper than it did.
            _ => self.operator(0, closed.after),
        }
    }

    fn template(&mut self) -> Expect {
        let (length, opener) = template_text(self.rest());
        self.at += length;
        if opener.is_some() { self.open(TEMPLATE, Operator) } else { self.operator(0, Operator) }
    }

    /// One step in a JSX tag, or between tags.
    fn markup(&mut self) {
        let is_tag = self.inner.opener == JSX_TAG;
        let rest = self.rest();
        let to = |end, text: &[u8]| memchr::memchr(end, text).map_or(text.len(), |at| at + 1);
        let [byte, rest @ ..] = rest else { return };
        self.at += 1;
        self.expect = match (*byte, rest) {
            (b'{', _) => self.open(b'{', AfterBrace),
            (b'}', _) => self.close(),
            (b'<', _) if is_tag => self.open(b'<', Operand),
            (b'<', [b'/', ..]) => self.end_element(to(b'>', rest)),
            (b'<', _) => self.open(JSX_TAG, Operator),
            _ if !is_tag => return,
            (b'"' | b'\'', _) => self.skip(to(*byte, rest), Operand),
            (b'/', [b'/' | b'*', ..]) => self.skip(comment_length(rest), Operand),
            (b'/', _) => self.end_element(to(b'>', rest)),
            (b'.', _) => self.operator(0, Operand),
            (b'>', _) => {
                self.inner.opener = JSX_CHILDREN;
                Operand
            }
            _ => return,
        };
    }

    fn end_element(&mut self, length: usize) -> Expect {
        self.depth = self.leave().outside;
        self.skip(length, Operator)
    }
}

/// In TSX, whether the text after a `<` is that of a generic function and not of an element.
fn starts_type_parameters(text: &[u8]) -> bool {
    let text = text.trim_ascii_start();
    let (name, rest) = text.split_at(text.iter().take_while(|&&byte| is_name_byte(byte)).count());
    match rest.trim_ascii_start() {
        [b'>', b'(', after @ ..] => {
            let near = &after[..after.len().min(1000)];
            !name.is_empty() && memchr::memmem::find(near, &[b"</", name].concat()).is_none()
        }
        rest => name == b"const" || matches!(rest, [b',' | b'=', ..]) || rest.starts_with(b"extends "),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn levels(code: &str) -> usize {
        count(code, Dialect { typescript: true, jsx: true }, usize::MAX).peak.levels
    }

    #[test]
    fn long_code_is_no_deeper_than_a_few_of_its_parts() {
        let shapes = [
            ("[", "f('((', (a) / 2, /[/(]/, `${b}(`), // (\n", "]"),
            ("x = {", "a: b as C<D, E>, f() { g }, [h]: () => i, ", "}"),
            ("", "const a = ref(1);", ""),
            ("", "[a] = (b);", ""),
            ("", "const é = a < b /* ( */\nimport c from './c' // 中\n", ""),
            ("", "function f() { return /[(']/ }if (a) /[(]/.test(b); else { c = d++ / 2 }\n", ""),
            ("class A {", "@B() #c = 1\n d<T>(): E { return this.#c\n / 2 }\n", "}"),
            ("interface A {", "b?: <T>(c: T) => D<T>;\n", "}"),
            ("", "a = <T,>(b) => <C<T> d='(\\' e={{ f }}>it's (1 // {g ? <h.i /> : <></>}</C>\n", ""),
            ("x = <a>", "<b c={d}>:( {e}</b>", "</a>"),
        ];
        for (before, part, after) in shapes {
            let [few, many] = [3, 1000].map(|times| levels(&[before, &part.repeat(times), after].concat()));
            assert_eq!(few, many, "{part}");
        }
    }

    #[test]
    fn what_nests_across_commas_lines_and_semicolons_is_counted() {
        #[rustfmt::skip]
        let parts = [
            "if (a) b, c; else ", "if (a) b, c\nelse ", "if (a) {} else ", "if (a) do b; while (c); else ", "if (a)\n",
            "for await (a of b)\n", "a:\n", "a\n+ ", "a\nin ", "new\n", "abstract\nnew () => ", "A<B, ", "a<b>", "f()", "a``", "<a>",
        ];
        for part in parts {
            assert!(levels(&part.repeat(100)) >= 100, "{part}");
        }
    }
}
