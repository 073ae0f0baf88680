//! TypeScript cannot be parsed without guessing. oxc reads what follows each `<` as type arguments, and if that fails
//! it reads the same text again. A list of comparisons makes that quadratic. Types can hold expressions, as in
//! `a < (b = c < (d = e))`, and guesses inside guesses make it exponential. So the readings are counted first.
//!
//! A guess lasts for as long as the text could be a type, which is a few tokens in ordinary code.

use super::token::{Kind, Next, Token};
use super::words::{is_name_byte, may_be_keyword, occurrences};
use crate::strings::scan::finder;

/// How many times the parser may read a token.
#[derive(Clone, Copy)]
struct Readings {
    /// Each of these makes its own guesses.
    as_code: u64,
    /// By guesses that began outside the bracket.
    as_type: u64,
}

#[derive(Clone, Copy)]
struct Bracket {
    opener: u8,
    at_start: Readings,
    now: Readings,
    /// The `<` in it that may still be open.
    angles: u64,
    /// Type parameters and conditional types go on after `=` and `:`.
    is_lenient: bool,
    /// The open `<` and the readings before the constraint of an `infer` that is being read.
    before_constraint: Option<(u64, Readings)>,
}

impl Bracket {
    fn new(opener: u8, readings: Readings) -> Self {
        Self {
            opener,
            at_start: readings,
            now: readings,
            angles: 0,
            is_lenient: false,
            before_constraint: None,
        }
    }

    /// Defaults, decorators, computed keys and the options of an import are expressions inside a type.
    fn start_expression(&mut self) {
        self.now = Readings { as_code: self.now.as_code + self.now.as_type, as_type: 0 };
    }
}

pub struct Guesses {
    /// oxc reads the type of a cast in JavaScript too, before it rejects it, but tries no type arguments there.
    tries_angles: bool,
    follows_infer: bool,
    /// The `?` of a condition, unless nothing follows it, as in JSDoc's `T?`.
    follows_question: bool,
    inner: Bracket,
    outer: Vec<Bracket>,
}

impl Guesses {
    pub fn new(is_typescript: bool) -> Self {
        let inner = Bracket::new(b'{', Readings { as_code: 1, as_type: 0 });
        Self {
            tries_angles: is_typescript,
            follows_infer: false,
            follows_question: false,
            inner,
            outer: Vec::with_capacity(32),
        }
    }

    pub fn readings(&self) -> u64 {
        self.inner.now.as_code + self.as_type()
    }

    pub fn as_type(&self) -> u64 {
        let Bracket { now, angles, .. } = self.inner;
        now.as_type + if self.tries_angles { angles * now.as_code } else { 0 }
    }

    /// Type arguments nest across commas.
    pub fn has_open_angle(&self) -> bool {
        self.inner.angles > 0
    }

    pub fn end_item(&mut self) {
        self.inner = Bracket::new(self.inner.opener, self.inner.at_start);
    }

    #[inline(always)]
    pub fn read(&mut self, token: &Token, previous: &Token) {
        if self.has_open_angle() && self.ends_type_arguments(token, previous) {
            self.inner.angles = 0;
        }
        let inner = &mut self.inner;
        inner.is_lenient &= inner.angles > 0;
        let ends_constraint = |it: &mut (u64, _)| it.0 == inner.angles && matches!(token.text, b">" | b",");
        if let Some((_, before)) = inner.before_constraint.take_if(ends_constraint) {
            inner.now = before;
        }
        match (token.kind, token.text) {
            (Kind::Open, _) => self.open(token, previous),
            (Kind::Close, _) => self.inner = self.outer.pop().unwrap_or(self.inner),
            // The `extends` of `infer T extends U` may belong to a conditional type.
            (Kind::Keyword, b"extends") if self.follows_infer => {
                inner.before_constraint.get_or_insert((inner.angles, inner.now));
                inner.now = Readings { as_code: 2 * inner.now.as_code, as_type: 2 * inner.now.as_type };
            }
            (Kind::Keyword, b"extends") => inner.is_lenient = true,
            (Kind::Operator, _) if inner.opener == b'<' => {}
            (Kind::Operator, b"<" | b"<<") => {
                inner.angles += token.text.len() as u64;
                inner.is_lenient |= token.text == b"<<" || previous.next != Next::Operator;
            }
            (Kind::Operator, b">") => inner.angles = inner.angles.saturating_sub(1),
            (Kind::Operator, b"=" | b"@") => inner.start_expression(),
            (Kind::Operator, text) if is_never_in_type(text) => inner.now.as_type = 0,
            _ => {}
        }
        self.follows_infer = previous.text == b"infer";
        self.follows_question = token.text == b"?" && previous.next == Next::Operator;
    }

    fn open(&mut self, token: &Token, previous: &Token) {
        let opener = token.text[0];
        let as_type = match (previous.text, opener) {
            // A body, which no type has.
            (b")", b'{') => 0,
            // In a type, these may begin the parameters of a function, or not.
            (b"(", b'{' | b'[') if self.inner.opener == b'(' => self.as_type() + self.inner.now.as_code,
            _ => self.as_type(),
        };
        let is_call = opener == b'(' && previous.kind == Kind::Name;
        let mut inner =
            Bracket::new(if is_call { b'c' } else { opener }, Readings { as_type, ..self.inner.now });
        if (self.inner.opener, opener) == (b'{', b'[') || previous.text == b"import" {
            inner.start_expression();
            inner.at_start = inner.now;
        }
        self.outer.push(std::mem::replace(&mut self.inner, inner));
    }

    /// Whether `token` proves that none of the open `<` began type arguments.
    fn ends_type_arguments(&self, token: &Token, previous: &Token) -> bool {
        let follows_type =
            previous.next == Next::Operator || (self.follows_question && !self.inner.is_lenient);
        match (token.kind, token.text) {
            (Kind::Name | Kind::Keyword, _) => follows_type && token.is_beginning() && !self.inner.is_lenient,
            _ if previous.text == b"<<" => true,
            (Kind::Literal, _) | (Kind::Open, b"(" | b"{" | b"`") => follows_type,
            (_, b"<" | b"<<") => previous.kind == Kind::Literal || previous.text == b"]",
            (_, b"=" | b":") => !self.inner.is_lenient,
            (_, text) => is_never_in_type(text),
        }
    }
}

fn is_never_in_type(operator: &[u8]) -> bool {
    matches!(operator, b"*" | b"/" | b"%" | b"^" | b"~" | b"&&" | b"||" | b"++" | b"--")
}

/// Doubles the readings for each place that looks like a guess, as if each held all the others.
pub fn rough_readings(code: &[u8], is_typescript: bool) -> u64 {
    let is_lasting_guess = |&at: &usize| {
        let (before, after) = (&code[..at], &code[at + 1..]);
        if code[at] == b'<' {
            let end = after.iter().find(|&&byte| !is_name_byte(byte) && !b" .|[]".contains(&byte));
            return is_typescript && !matches!(end, Some(b'>' | b';' | b')'));
        }
        let callee = || before.rsplit(|&byte| !is_name_byte(byte)).next().unwrap_or_default();
        matches!(after.trim_ascii_start(), [b'{' | b'[' | b'/' | ..=b' ' | 0x80..=0xFF, ..])
            && (callee().is_empty() || may_be_keyword(callee()))
    };
    let places = memchr::memchr2_iter(b'<', b'(', code).filter(is_lasting_guess);
    1 << places.chain(occurrences(code, finder!("infer"))).take(32).count()
}

/// Whether code that is valid JavaScript could mean something else in TypeScript, as `f<T>(a)` does.
pub fn may_succeed_in_javascript(code: &str) -> bool {
    code.match_indices('>').any(|(at, _)| {
        let next = code[at + 1..].trim_start_matches([' ', '\t']);
        let is_operand = next.starts_with(|c: char| c.is_ascii_graphic() && !"(`/".contains(c));
        !is_operand && !code[..at].ends_with('=')
    })
}
