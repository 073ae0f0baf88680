//! Writes the `mappings` of a source map that has one source.

use crate::strings::scan;
use crate::strings::utf16::{self, Offsets};

/// Both count from zero, and columns count UTF-16 units.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Position {
    pub line: u32,
    pub column: u32,
}

impl Position {
    /// Where `text` ends if it starts here.
    pub fn after(mut self, mut text: &str) -> Self {
        while let Some(line_feed) = scan::find(text.as_bytes(), |chunk| chunk.equal(b'\n')) {
            (self, text) = (self.below(0), &text[line_feed + 1..]);
        }
        self.right(utf16::len(text) as u32)
    }

    #[inline]
    fn right(self, columns: u32) -> Self {
        Self { column: self.column + columns, ..self }
    }

    #[inline]
    fn below(self, column: u32) -> Self {
        Self { line: self.line + 1, column }
    }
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

/// Finds the position of byte offsets in one text, in constant time.
pub struct Lines<'a> {
    blocks: Vec<Block>,
    offsets: Offsets<'a>,
}

/// 64 bytes of a text.
struct Block {
    /// A bit for each byte that ends a line.
    line_ends: u64,
    /// The line that its first byte is in, and the byte at which that starts.
    line: u32,
    line_start: u32,
}

impl Block {
    /// The same two for the byte that follows these line ends.
    #[inline]
    fn line_after(&self, index: usize, line_ends: u64) -> (u32, u32) {
        let start = (index as u32 + 1) * 64 - line_ends.leading_zeros();
        (self.line + line_ends.count_ones(), if line_ends == 0 { self.line_start } else { start })
    }
}

impl<'a> Lines<'a> {
    /// As in Vue's own maps, only a line feed ends a line.
    pub fn new(text: &'a str) -> Self {
        Self::ending_at(text, scan::masks(text.as_bytes(), |_, byte| byte == b'\n'))
    }

    /// Lines as JavaScript's engines and parsers count them.
    pub fn of_code(code: &'a str) -> Self {
        let bytes = code.as_bytes();
        let line_end = |at: usize| match bytes[at..] {
            [b'\r', b'\n', ..] => None,
            [b'\r' | b'\n', ..] => Some(at),
            [0xE2, 0x80, 0xA8 | 0xA9, ..] => Some(at + 2),
            _ => None,
        };
        let mut masks = vec![0; bytes.len().div_ceil(64)];
        for at in memchr::memchr3_iter(b'\n', b'\r', 0xE2, bytes).filter_map(line_end) {
            masks[at / 64] |= 1 << (at % 64);
        }
        Self::ending_at(code, masks.into_iter())
    }

    fn ending_at(text: &'a str, masks: impl Iterator<Item = u64>) -> Self {
        let (mut line, mut line_start) = (0, 0);
        // The end of the text has a position too.
        let blocks = masks.chain([0]).enumerate().map(|(index, line_ends)| {
            let block = Block { line_ends, line, line_start };
            (line, line_start) = block.line_after(index, line_ends);
            block
        });
        Self { blocks: blocks.collect(), offsets: Offsets::new(text) }
    }

    #[inline]
    pub fn position(&self, byte: usize) -> Position {
        let block = &self.blocks[byte / 64];
        let (line, start) = block.line_after(byte / 64, block.line_ends & !(u64::MAX << (byte % 64)));
        Position { line, column: self.offsets.at(byte) - self.offsets.at(start as usize) }
    }
}

const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

#[derive(Default)]
pub struct Mappings {
    ascii: Vec<u8>,
    generated: Position,
    original: Position,
    name: u32,
}

impl Mappings {
    /// The size of a segment that is one column on from the last.
    pub const STEP_BYTES: usize = 5;

    pub fn with_capacity(bytes: usize) -> Self {
        Self::in_buffer(String::with_capacity(bytes))
    }

    pub fn in_buffer(buffer: String) -> Self {
        Self { ascii: buffer.into_bytes(), ..Self::default() }
    }

    pub fn reserve(&mut self, bytes: usize) {
        self.ascii.reserve(bytes);
    }

    /// Segments must come in the order of their `generated` positions.
    #[inline(always)]
    pub fn push(&mut self, generated: Position, original: Position) {
        debug_assert!(generated >= self.generated);
        if generated.line > self.generated.line {
            self.skip_to(generated.line);
        } else if !self.ascii.is_empty() {
            self.ascii.push(b',');
        }
        self.push_change(self.generated.column, generated.column);
        // The index of the source.
        self.ascii.push(b'A');
        self.push_change(self.original.line, original.line);
        self.push_change(self.original.column, original.column);
        (self.generated, self.original) = (generated, original);
    }

    /// A segment for each UTF-16 unit of a text that was copied as it is, and for its line feeds too. Returns its end.
    pub fn push_units(
        &mut self,
        mut text: &str,
        mut generated: Position,
        mut original: Position,
    ) -> Position {
        const STEPS: &[u8] =
            b",CAAC,CAAC,CAAC,CAAC,CAAC,CAAC,CAAC,CAAC,CAAC,CAAC,CAAC,CAAC,CAAC,CAAC,CAAC,CAAC";
        while !text.is_empty() {
            let line_feed = scan::find(text.as_bytes(), |chunk| chunk.equal(b'\n'));
            let line;
            (line, text) = text.split_at(line_feed.map_or(text.len(), |at| at + 1));
            let steps = utf16::len(line) as u32 - 1;
            self.push(generated, original);
            // Copies of one size need no call, and what is too much is cut off.
            let length = self.ascii.len() + steps as usize * Self::STEP_BYTES;
            while self.ascii.len() < length {
                self.ascii.extend_from_slice(STEPS);
            }
            self.ascii.truncate(length);
            (self.generated, self.original) = (generated.right(steps), original.right(steps));
            generated = if line_feed.is_some() { generated.below(0) } else { generated.right(steps + 1) };
            original = original.below(0);
        }
        generated
    }

    /// The same with a segment for each word, and for whatever else follows a space. In the original, its lines
    /// after the first have `indent` more columns.
    pub fn push_words(
        &mut self,
        text: &str,
        mut generated: Position,
        mut original: Position,
        indent: u32,
    ) -> Position {
        let in_word =
            |byte: u8| byte.is_ascii_alphanumeric() | (byte == b'_') | (byte == b'$') | !byte.is_ascii();
        let starts_and_line_feeds = scan::find_all(text.as_bytes(), |before, byte| {
            (in_word(byte) & !in_word(before)) | ((byte > b' ') & (before <= b' ')) | (byte == b'\n')
        });
        let (offsets, mut line_start, mut last) = (Offsets::new(text), 0, None);
        for at in starts_and_line_feeds {
            let column = offsets.at(at) - line_start;
            if text.as_bytes()[at] == b'\n' {
                (generated, original) = (generated.below(0), original.below(indent));
                (line_start, last) = (line_start + column + 1, None);
                continue;
            }
            match last.replace(column).map(|last| column - last) {
                Some(step @ ..16) => {
                    let digit = DIGITS[step as usize * 2];
                    self.ascii.extend_from_slice(&[b',', digit, b'A', b'A', digit]);
                    (self.generated.column, self.original.column) =
                        (generated.column + column, original.column + column);
                }
                _ => self.push(generated.right(column), original.right(column)),
            }
        }
        generated.right(offsets.at(text.len()) - line_start)
    }

    /// Gives the last segment a name, by its index.
    pub fn name(&mut self, index: u32) {
        self.push_change(self.name, index);
        self.name = index;
    }

    pub fn finish(self) -> String {
        String::from_utf8(self.ascii).expect("ASCII")
    }

    /// Lists the lines without segments too, up to this one.
    pub fn finish_at(mut self, last_line: u32) -> String {
        self.skip_to(last_line);
        self.finish()
    }

    #[inline]
    fn skip_to(&mut self, line: u32) {
        (self.generated.line..line).for_each(|_| self.ascii.push(b';'));
        self.generated = Position { line, column: 0 };
    }

    /// Base 64 VLQ: the sign in the lowest bit, then five bits to a digit, low bits first.
    #[inline(always)]
    fn push_change(&mut self, from: u32, to: u32) {
        let mut rest = u64::from(from.abs_diff(to)) << 1 | u64::from(to < from);
        while rest >= 32 * 32 {
            self.ascii.push(DIGITS[32 | rest as usize & 31]);
            rest >>= 5;
        }
        // One digit is as likely as two, so a branch would cost more than writing both.
        let (low, high) = (rest as usize & 31, rest as usize >> 5);
        let length = self.ascii.len() + 1 + usize::from(high > 0);
        self.ascii.extend_from_slice(&[DIGITS[low | usize::from(high > 0) << 5], DIGITS[high]]);
        self.ascii.truncate(length);
    }
}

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
    fn finds_each_position_across_blocks() {
        let text = (0..40).map(|count| "é😀a".repeat(count * count % 23)).collect::<Vec<_>>().join("\n");
        for text in [&text, &"\n".repeat(128), ""] {
            let (lines, as_code) = (Lines::new(text), Lines::of_code(text));
            for at in (0..=text.len()).filter(|&at| text.is_char_boundary(at)) {
                let wanted = Position::default().after(&text[..at]);
                assert_eq!([lines.position(at), as_code.position(at)], [wanted; 2]);
            }
        }
    }

    #[test]
    fn maps_words_and_what_follows_a_space() {
        let at = |line, column| Position { line, column };
        let (mut by_words, mut one_by_one) = (Mappings::default(), Mappings::default());
        let end = by_words.push_words("{ a.b('😀', []),\r\n\n\t}", at(0, 3), at(7, 10), 2);
        for column in [0, 2, 4, 7, 12] {
            one_by_one.push(at(0, 3 + column), at(7, 10 + column));
        }
        one_by_one.push(at(2, 1), at(9, 3));
        assert_eq!(end, at(2, 2));
        assert_eq!(by_words.finish(), one_by_one.finish());
    }
}
