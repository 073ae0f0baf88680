//! Asks oxc what only a parser can tell. It is shown the code up to that place, whose cost is known by then, and a few
//! characters that only one reading gets past.

use oxc_allocator::Allocator;
use oxc_parser::{Parser, ParserReturn};
use oxc_span::SourceType;

use crate::{overflow, stack};

/// How much code may be parsed to answer the questions about one script.
const MAX_PROBED_BYTES: usize = 64 << 20;

pub const REGULAR_EXPRESSION: &str = "/%%/";
pub const ELEMENT: &str = "<a>%%</a>";
pub const END_OF_STATEMENT: &str = ";";

pub struct Prober {
    pub language: SourceType,
    /// The start of the latest top-level statement. What comes before it changes no answer.
    pub start: usize,
    /// The stack that the code so far needs.
    pub room: usize,
    spent: usize,
}

impl Prober {
    pub fn new(language: SourceType) -> Self {
        Self { language, start: 0, room: 0, spent: 0 }
    }

    /// Whether `probe` may follow `code`. `None` if oxc stops before it, or has been asked too much.
    #[cold]
    pub fn accepts(&mut self, code: &str, probe: &str) -> Option<bool> {
        let code = &code[self.start..];
        self.spent = self.spent.saturating_add(code.len());
        if self.spent > MAX_PROBED_BYTES || overflow::happened() {
            return None;
        }
        let text = [code, probe].concat();
        let parse = || stop(&Parser::new(&Allocator::default(), &text, self.language).parse());
        let stop = stack::with_room(self.room, parse).unwrap_or(text.len());
        (stop >= code.len()).then_some(stop >= text.len())
    }
}

/// Where oxc gave up, if it did.
pub fn stop(parsed: &ParserReturn) -> Option<usize> {
    let labels = parsed.diagnostics.iter().flat_map(|error| error.labels.iter());
    parsed.panicked.then(|| labels.map(|label| label.offset() as usize).max().unwrap_or(0))
}
