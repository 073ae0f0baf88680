//! Writes the `mappings` of a source map that has one source.

use crate::strings::scan;
use crate::strings::utf16::Offsets;

/// Both count from zero, and columns count UTF-16 units.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Position {
    pub line: u32,
    pub column: u32,
}

/// Leads from a block's content, which may have lost its indentation, to the file around it.
#[derive(Clone, Copy, Default)]
pub struct Shift {
    pub start: Position,
    pub indent: u32,
}

impl Shift {
    #[inline]
    pub fn apply(self, Position { line, column }: Position) -> Position {
        let margin = if line == 0 { self.start.column } else { 0 };
        Position { line: self.start.line + line, column: margin + self.indent + column }
    }
}

/// Finds the position of byte offsets in one text.
pub struct Lines<'a> {
    starts: Vec<usize>,
    offsets: Offsets<'a>,
}

impl<'a> Lines<'a> {
    /// As in Vue's own maps, only a line feed ends a line.
    pub fn new(text: &'a str) -> Self {
        Self::starting_at(text, memchr::memchr_iter(b'\n', text.as_bytes()).map(|at| at + 1))
    }

    /// Lines as JavaScript's engines and parsers count them.
    pub fn of_code(code: &'a str) -> Self {
        let bytes = code.as_bytes();
        let line_after = |at: usize| match bytes[at..] {
            [b'\r', b'\n', ..] => None,
            [b'\r' | b'\n', ..] => Some(at + 1),
            [0xE2, 0x80, 0xA8 | 0xA9, ..] => Some(at + 3),
            _ => None,
        };
        Self::starting_at(code, memchr::memchr3_iter(b'\n', b'\r', 0xE2, bytes).filter_map(line_after))
    }

    fn starting_at(text: &'a str, later: impl Iterator<Item = usize>) -> Self {
        const USUAL_LINE: usize = 24;
        let mut starts = Vec::with_capacity(1 + text.len().min(1 << 16) / USUAL_LINE);
        starts.push(0);
        starts.extend(later);
        Self { starts, offsets: Offsets::new(text) }
    }

    pub fn position(&self, byte: usize) -> Position {
        let line = self.starts.partition_point(|&start| start <= byte) - 1;
        Position { line: line as u32, column: self.offsets.at(byte) - self.offsets.at(self.starts[line]) }
    }
}

#[derive(Default)]
pub struct Mappings {
    text: String,
    generated: Position,
    original: Position,
    name: u32,
    /// Spare room for [`push_tokens`](Self::push_tokens).
    columns: Vec<u32>,
}

impl Mappings {
    /// The size of a segment that is one column on from the last.
    pub const STEP_BYTES: usize = 5;

    pub fn with_capacity(bytes: usize) -> Self {
        Self::in_buffer(String::with_capacity(bytes))
    }

    pub fn in_buffer(text: String) -> Self {
        Self { text, ..Self::default() }
    }

    pub fn reserve(&mut self, bytes: usize) {
        self.text.reserve(bytes);
    }

    /// Segments must come in the order of their `generated` positions.
    #[inline]
    pub fn push(&mut self, generated: Position, original: Position) {
        debug_assert!(generated >= self.generated);
        let is_one_line_on = generated == Position { line: self.generated.line + 1, column: 0 }
            && original == Position { line: self.original.line + 1, ..self.original };
        if is_one_line_on {
            // Most of a block's map is this step, so it is kept encoded.
            self.text.push_str(";AACA");
        } else {
            self.encode_step(generated, original);
        }
        (self.generated, self.original) = (generated, original);
    }

    /// A segment for each of `width` columns in a row.
    pub fn push_run(&mut self, generated: Position, original: Position, width: u32) {
        const STEPS: &str =
            ",CAAC,CAAC,CAAC,CAAC,CAAC,CAAC,CAAC,CAAC,CAAC,CAAC,CAAC,CAAC,CAAC,CAAC,CAAC,CAAC";
        self.push(generated, original);
        let steps = width.saturating_sub(1);
        let bytes = steps as usize * Self::STEP_BYTES;
        (0..bytes / STEPS.len()).for_each(|_| self.text.push_str(STEPS));
        self.text.push_str(&STEPS[..bytes % STEPS.len()]);
        self.generated.column += steps;
        self.original.column += steps;
    }

    /// A segment for each word and each punctuation mark of a line that was copied as it is.
    pub fn push_tokens(&mut self, generated: Position, original: Position, line: &str) {
        const STEPS: [&str; 16] = [
            ",AAAA", ",CAAC", ",EAAE", ",GAAG", ",IAAI", ",KAAK", ",MAAM", ",OAAO", ",QAAQ", ",SAAS",
            ",UAAU", ",WAAW", ",YAAY", ",aAAa", ",cAAc", ",eAAe",
        ];
        let at = |start: Position, column| Position { column: start.column + column, ..start };
        let mut columns = std::mem::take(&mut self.columns);
        if let found @ &[first, .., last] | found @ &[first @ last] = find_tokens(line, &mut columns) {
            self.encode_step(at(generated, first), at(original, first));
            for step in found.array_windows().map(|[from, to]| to - from) {
                match STEPS.get(step as usize) {
                    Some(encoded) => self.text.push_str(&encoded[..Self::STEP_BYTES]),
                    None => {
                        self.text.push(',');
                        [step, 0, 0, step].into_iter().for_each(|change| self.push_change(0, change));
                    }
                }
            }
            (self.generated, self.original) = (at(generated, last), at(original, last));
        }
        self.columns = columns;
    }

    /// Gives the last segment a name, by its index.
    pub fn name(&mut self, index: u32) {
        self.push_change(self.name, index);
        self.name = index;
    }

    pub fn finish(self) -> String {
        self.text
    }

    /// Lists the lines without segments too, up to this one.
    pub fn finish_at(mut self, last_line: u32) -> String {
        (self.generated.line..last_line).for_each(|_| self.text.push(';'));
        self.text
    }

    #[inline]
    fn encode_step(&mut self, generated: Position, original: Position) {
        if generated.line > self.generated.line {
            (self.generated.line..generated.line).for_each(|_| self.text.push(';'));
            self.generated.column = 0;
        } else if !self.text.is_empty() {
            self.text.push(',');
        }
        self.push_change(self.generated.column, generated.column);
        // The index of the source.
        self.push_change(0, 0);
        self.push_change(self.original.line, original.line);
        self.push_change(self.original.column, original.column);
    }

    /// Base 64 VLQ: the sign in the lowest bit, then five bits to a digit, low bits first.
    #[inline]
    fn push_change(&mut self, from: u32, to: u32) {
        const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
        let mut rest = u64::from(from.abs_diff(to)) << 1 | u64::from(to < from);
        while rest >= 32 {
            self.text.push(DIGITS[32 | rest as usize & 31].into());
            rest >>= 5;
        }
        self.text.push(DIGITS[rest as usize].into());
    }
}

/// The columns at which the tokens of a line start. The loop has no branch, as no processor could predict one.
#[inline]
fn find_tokens<'c>(line: &str, columns: &'c mut Vec<u32>) -> &'c [u32] {
    if columns.len() < line.len() {
        columns.resize(line.len(), 0);
    }
    let indent = scan::find(line.as_bytes(), |chunk| chunk.other_than(b' ')).unwrap_or(line.len());
    let (mut count, mut column, mut was_word) = (0, indent as u32, false);
    for &byte in &line.as_bytes()[indent..] {
        let Traits { is_word, is_visible, width } = TRAITS[usize::from(byte)];
        columns[count] = column;
        count += usize::from(is_visible & !(is_word & was_word));
        (column, was_word) = (column + u32::from(width), is_word);
    }
    &columns[..count]
}

#[derive(Clone, Copy)]
struct Traits {
    is_word: bool,
    is_visible: bool,
    /// The UTF-16 units of the character that starts with this byte.
    width: u8,
}

const TRAITS: [Traits; 256] = {
    let mut traits = [Traits { is_word: true, is_visible: true, width: 1 }; 256];
    let mut index = 0;
    while index < traits.len() {
        match index as u8 {
            0..=b' ' => (traits[index].is_word, traits[index].is_visible) = (false, false),
            0x80..0xC0 => traits[index].width = 0,
            0xF0.. => traits[index].width = 2,
            0xC0.. | b'_' | b'$' => {}
            byte => traits[index].is_word = byte.is_ascii_alphanumeric(),
        }
        index += 1;
    }
    traits
};

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn writes_changes_of_either_sign_and_any_size() {
        let at = |line, column| Position { line, column };
        let mut mappings = Mappings::default();
        mappings.push(at(0, 0), at(16, 0));
        mappings.push(at(0, 4), at(15, 1000));
        mappings.push(at(2, 1), at(15, 0));
        assert_eq!(mappings.finish(), "AAgBA,IADw+B;;CAAx+B");
    }

    #[test]
    fn only_a_plain_step_to_the_next_line_is_kept_encoded() {
        let at = |line, column| Position { line, column };
        let mut mappings = Mappings::default();
        mappings.push(at(0, 3), at(0, 2));
        mappings.push(at(1, 0), at(1, 2));
        mappings.push(at(2, 0), at(2, 0));
        mappings.push(at(3, 1), at(3, 0));
        mappings.push(at(4, 0), at(5, 0));
        assert_eq!(mappings.finish(), "GAAE;AACA;AACF;CACA;AAEA");
    }
}
