//! Counts how deep code nests, without parsing it. Each bracket and each operator is a level until its bracket closes,
//! or its list item or statement ends. That never falls short.

use super::token::{Kind, Next, Token};

#[derive(Clone, Copy, Default)]
pub struct Depth {
    pub levels: usize,
    /// Parentheses that could begin an arrow function.
    pub retried: usize,
}

#[derive(Clone, Copy, Default)]
struct Bracket {
    opener: u8,
    outside: Depth,
    /// The depth at the start of each statement in it.
    floor: Depth,
    /// The depth at the first comma of the statement: labels and `if` last across commas.
    list_floor: Option<Depth>,
}

pub struct Nesting {
    pub now: Depth,
    inner: Bracket,
    outer: Vec<Bracket>,
}

impl Nesting {
    pub fn new() -> Self {
        let inner = Bracket { opener: b'{', ..Bracket::default() };
        Self { now: Depth::default(), inner, outer: Vec::with_capacity(32) }
    }

    /// `None` in a bracket that holds no statements.
    pub fn levels_of_statement(&self) -> Option<usize> {
        (self.inner.opener == b'{').then(|| self.now.levels - self.inner.floor.levels)
    }

    pub fn end_statement(&mut self, is_resumed: bool) {
        if self.inner.opener == b'{' {
            self.inner.list_floor = None;
            self.now = if is_resumed { self.now } else { self.inner.floor };
        }
    }

    pub fn end_item(&mut self) {
        self.now = *self.inner.list_floor.get_or_insert(self.now);
    }

    #[inline(always)]
    pub fn read(&mut self, token: &Token, previous: &Token) {
        match token.kind {
            Kind::Open => {
                let (opener, outside) = (token.text[0], self.now);
                let is_call = previous.next == Next::Operator && !token.starts_line;
                self.now.levels += 1;
                self.now.retried += usize::from(opener == b'(' && !is_call);
                let inner = Bracket { opener, outside, floor: self.now, list_floor: None };
                self.outer.push(std::mem::replace(&mut self.inner, inner));
            }
            Kind::Close => {
                self.now = self.inner.outside;
                self.inner = self.outer.pop().unwrap_or(self.inner);
                // What is called or indexed lies one level deeper than it did. Parts of a literal lie side by side.
                self.now.levels += usize::from(!matches!(self.inner.opener, b'`' | b'<'));
            }
            Kind::Keyword | Kind::Operator => {
                self.now.levels += usize::from(!matches!(token.text, b"," | b";"))
            }
            _ => {}
        }
    }
}

/// Counts each opening bracket, operator and possible keyword, as if none ever closed.
pub fn rough_depth(code: &[u8]) -> Depth {
    // Free of branches, and summed in bytes, so that it compiles to vector instructions.
    let may_open = |(before, byte): (&u8, &u8)| {
        let is_in =
            |byte: &u8, bytes: &[u8]| bytes.iter().fold(false, |is_found, it| is_found | (it == byte));
        // The dots of a spread stand for the keyword after them too.
        let starts_word = byte.is_ascii_lowercase() & !before.is_ascii_alphabetic() & !is_in(before, b"._$");
        u8::from(starts_word | (byte.is_ascii_punctuation() & !is_in(byte, b",;)]}'\"_$")))
    };
    let chunks = code.chunks(240).zip(code.get(1..).unwrap_or_default().chunks(240));
    let sums = chunks.map(|(befores, bytes)| befores.iter().zip(bytes).map(may_open).sum::<u8>());
    let levels = 1 + sums.map(usize::from).sum::<usize>();
    // Each parenthesis is a level, so a few levels need no second pass.
    Depth { levels, retried: if levels < 200 { levels } else { memchr::memchr_iter(b'(', code).count() } }
}
