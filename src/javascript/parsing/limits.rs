//! oxc has no limits of its own: it recurses as deep as code nests, and reads it again as often as it guesses wrong.
//! So both are counted first: roughly and quickly, which is enough for short code, or else token by token.

use oxc_span::SourceType;

use super::depth::{Depth, Nesting, rough_depth};
use super::guesses::{Guesses, rough_readings};
use super::lexer::{Lexer, are_type_parameters};
use super::probe;
use super::token::{Kind, Next, Token};
use super::words::may_have_cast;
use crate::{messages, stack};

/// Several times what Babel's parser reaches before it overflows.
const MAX_LEVELS: usize = 32_768;
/// oxc may parse the content of a parenthesis twice if it could begin an arrow function, which makes it quadratic in
/// their depth. Babel's parser overflows at about 1,100.
const MAX_RETRIED_BRACKETS: usize = 1500;
/// How many times over the parser may read short code. For long code that would be too much memory.
const MAX_READINGS: usize = 100;
const MAX_REREAD_TOKENS: usize = 250_000;

/// More stack than any pass of oxc takes for one level.
const LEVEL_BYTES: usize = if cfg!(debug_assertions) { 64 << 10 } else { 4 << 10 };
/// For the frames around the outermost level and inside the innermost.
const SPARE_LEVELS: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Limit {
    Depth,
    Readings,
    /// One of those two, by the rough count of what could not be split into tokens.
    UnknownRest,
    StandIns,
    /// WebAssembly's, which cannot grow.
    Stack,
}

/// Why oxc is not shown some code.
#[derive(Clone, Copy, Debug)]
pub struct Refusal {
    pub(super) limit: Limit,
    /// Where the limit is passed.
    pub at: usize,
}

impl Refusal {
    pub fn reason(self) -> String {
        match self.limit {
            Limit::Depth => messages::expression_too_deep(MAX_RETRIED_BRACKETS, MAX_LEVELS),
            Limit::Readings => messages::too_ambiguous(MAX_READINGS),
            Limit::UnknownRest => messages::TOO_LONG_TO_BOUND.to_owned(),
            Limit::StandIns => messages::TOO_MANY_STAND_INS.to_owned(),
            Limit::Stack => messages::OUT_OF_STACK.to_owned(),
        }
    }
}

/// The bytes of stack that parsing and walking `code` may take.
#[inline]
pub fn room_for(code: &str, language: SourceType) -> Result<usize, Refusal> {
    let mut budget = Budget::new(code, language);
    // A new stack costs more than an exact count, which nearly always shows that none is needed.
    let is_rough_enough = code.len() <= MAX_LEVELS
        && budget.spend_roughly(code.as_bytes(), 1).is_ok()
        && stack::remaining().is_none_or(|left| room(budget.peak.levels) <= left);
    Ok(room(if is_rough_enough { budget.peak.levels } else { levels(code, language)? }))
}

/// Whether an engine's parser is far from overflowing its own stack on this code.
pub fn is_shallow(code: &str) -> bool {
    const SHALLOW: usize = 200;
    code.len() <= SHALLOW || levels(code, SourceType::script()).is_ok_and(|levels| levels <= SHALLOW)
}

fn room(levels: usize) -> usize {
    (levels + SPARE_LEVELS) * LEVEL_BYTES
}

pub(super) fn levels(code: &str, language: SourceType) -> Result<usize, Refusal> {
    let (mut lexer, mut budget) = (Lexer::new(code, language), Budget::new(code, language));
    let (mut nesting, mut guesses) = (Nesting::new(), Guesses::new(language.is_typescript()));
    let mut previous = Token::START;
    while let Some(token) = lexer.next() {
        let refusal = |limit| Refusal { limit, at: token.at };
        // A guess reads `<b>(…` as the type of a function, even where it is JSX.
        let is_read_both_ways = || {
            token.text == b"<" && guesses.as_type() > 0 && are_type_parameters(&code[token.end()..]).is_none()
        };
        if token.kind == Kind::Unknown || (token.kind == Kind::Open && is_read_both_ways()) {
            let rest = &code.as_bytes()[token.at..];
            budget.spend_roughly(rest, guesses.readings()).map_err(|_| refusal(Limit::UnknownRest))?;
            break;
        }
        // Lines that end as `a: B<C>` does pile up, until it is worth asking whether they are statements.
        let is_worth_asking = token.starts_line
            && (previous.next == Next::Either && previous.text != b")" && token.is_beginning())
            && nesting.levels_of_statement() > Some(MAX_LEVELS / 8);
        if token.follows_statement(&previous)
            || (is_worth_asking
                && lexer.prober.accepts(&code[..token.at], probe::END_OF_STATEMENT) == Some(true))
        {
            nesting.end_statement(token.resumes_statement(&previous));
            guesses.end_item();
        }
        if token.text == b"," && !guesses.has_open_angle() {
            nesting.end_item();
            guesses.end_item();
        }
        nesting.read(&token, &previous);
        guesses.read(&token, &previous);
        // Comments and long literals are quick to read again.
        let size = 1 + (token.end() - previous.at).saturating_sub(previous.text.len()) as u64 / 32;
        budget.spend(nesting.now, size * (guesses.readings() - 1)).map_err(refusal)?;
        (lexer.prober.room, previous) = (room(budget.peak.levels), token);
    }
    Ok(budget.peak.levels)
}

struct Budget {
    peak: Depth,
    /// The tokens that may still be read again. `None` if the code has no types.
    rereadings: Option<u64>,
    is_typescript: bool,
}

impl Budget {
    fn new(code: &str, language: SourceType) -> Self {
        let is_typescript = language.is_typescript();
        let rereadings = code.len().saturating_mul(MAX_READINGS).min(MAX_REREAD_TOKENS + code.len()) as u64;
        let has_types = is_typescript || may_have_cast(code.as_bytes());
        Self { peak: Depth::default(), rereadings: has_types.then_some(rereadings), is_typescript }
    }

    #[inline(always)]
    fn spend(&mut self, depth: Depth, reread: u64) -> Result<(), Limit> {
        if let Some(left) = &mut self.rereadings {
            *left = left.checked_sub(reread).ok_or(Limit::Readings)?;
        }
        self.peak = Depth {
            levels: self.peak.levels.max(depth.levels),
            retried: self.peak.retried.max(depth.retried),
        };
        if depth.levels > MAX_LEVELS || depth.retried > MAX_RETRIED_BRACKETS {
            Err(Limit::Depth)
        } else {
            Ok(())
        }
    }

    fn spend_roughly(&mut self, code: &[u8], readings: u64) -> Result<(), Limit> {
        let more = rough_depth(code);
        let depth =
            Depth { levels: self.peak.levels + more.levels, retried: self.peak.retried + more.retried };
        let readings =
            self.rereadings.map_or(1, |_| readings.saturating_mul(rough_readings(code, self.is_typescript)));
        self.spend(depth, (readings - 1).saturating_mul(code.len() as u64))
    }
}
