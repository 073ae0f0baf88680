//! JavaScript strings as Rust strings.
//!
//! A JavaScript string may hold lone surrogates and a `str` may not, so the last 2,048 private-use
//! characters stand in for them. A real character from that range is held as two stand-ins, one for
//! each half, which makes the mapping lossless.

const SURROGATES: std::ops::RangeInclusive<u16> = 0xD800..=0xDFFF;
const FIRST_STAND_IN: u32 = 0x10_F800;
/// The first UTF-8 byte of every stand-in.
pub const STAND_IN_LEAD: u8 = 0xF4;

/// The surrogate that `c` stands for.
#[inline]
pub fn surrogate_of(c: char) -> Option<u16> {
    (c as u32).checked_sub(FIRST_STAND_IN).map(|index| SURROGATES.start() + index as u16)
}

fn stand_in(surrogate: u16) -> char {
    char::from_u32(FIRST_STAND_IN + u32::from(surrogate - SURROGATES.start())).expect("a surrogate")
}

/// Appends a real character.
#[inline]
pub fn push_char(out: &mut String, c: char) {
    if (c as u32) < FIRST_STAND_IN {
        out.push(c);
    } else {
        out.extend(c.encode_utf16(&mut [0; 2]).iter().map(|&half| stand_in(half)));
    }
}

pub fn decode(out: &mut String, units: &[u16]) {
    for decoded in char::decode_utf16(units.iter().copied()) {
        match decoded {
            Ok(c) => push_char(out, c),
            Err(lone) => out.push(stand_in(lone.unpaired_surrogate())),
        }
    }
}

/// The length of the ASCII text that `bytes` starts with.
#[inline]
fn ascii_prefix(bytes: &[u8]) -> usize {
    let whole = bytes.as_chunks::<16>().0.iter().take_while(|chunk| chunk.is_ascii()).count() * 16;
    whole + bytes[whole..].iter().take_while(|byte| byte.is_ascii()).count()
}

pub fn encode(text: &str) -> Vec<u16> {
    let mut units = Vec::with_capacity(text.len());
    let mut rest = text;
    loop {
        let (ascii, others) = rest.split_at(ascii_prefix(rest.as_bytes()));
        units.extend(ascii.bytes().map(u16::from));
        let mut chars = others.chars();
        let Some(c) = chars.next() else { return units };
        match surrogate_of(c) {
            Some(surrogate) => units.push(surrogate),
            None => units.extend_from_slice(c.encode_utf16(&mut [0; 2])),
        }
        rest = chars.as_str();
    }
}

/// JavaScript's `length`.
#[inline]
pub fn len(text: &str) -> usize {
    if text.is_ascii() { text.len() } else { units_starting_in(text.as_bytes(), 0..text.len()) }
}

/// The byte at which a UTF-16 offset lies, or the end of the text. The middle of a pair counts as its end.
pub fn byte_offset(text: &str, units: usize) -> usize {
    let (mut at, mut left) = (0, units);
    // No character has more units than bytes, so a stride of `left` bytes never goes too far.
    while left > 0 && at < text.len() {
        let next = text.ceil_char_boundary(at.saturating_add(left));
        (at, left) = (next, left.saturating_sub(len(&text[at..next])));
    }
    at
}

/// Counts the units of the characters that start in `range`, which may cut characters.
fn units_starting_in(bytes: &[u8], range: std::ops::Range<usize>) -> usize {
    let part = &bytes[range.clone()];
    // Summed in bytes and with no early exit, so that both compile to vector instructions.
    let starts = |chunk: &[u8]| chunk.iter().map(|byte| u8::from(!matches!(byte, 0x80..0xC0))).sum::<u8>();
    let chars = part.chunks(224).map(|chunk| usize::from(starts(chunk))).sum();
    if part.iter().fold(0, |most, &byte| byte.max(most)) < 0xF0 {
        return chars;
    }
    let is_pair = |&at: &usize| bytes[at] >= 0xF0 && bytes[at..at + 3] < [STAND_IN_LEAD, 0x8F, 0xA0][..];
    chars + range.filter(is_pair).count()
}

/// Turns byte offsets into UTF-16 offsets in constant time.
pub struct Offsets<'a> {
    bytes: &'a [u8],
    /// The UTF-16 offset of each block. Empty for ASCII, where the two agree.
    blocks: Vec<u32>,
}

impl<'a> Offsets<'a> {
    const BLOCK: usize = 32;

    pub fn new(text: &'a str) -> Self {
        let bytes = text.as_bytes();
        let mut blocks = Vec::new();
        if !text.is_ascii() {
            let mut total = 0;
            blocks.extend((0..=bytes.len()).step_by(Self::BLOCK).map(|start| {
                let before = total;
                total += Self::count(bytes, start, bytes.len().min(start + Self::BLOCK));
                before
            }));
        }
        Self { bytes, blocks }
    }

    #[inline]
    pub fn at(&self, byte: usize) -> u32 {
        match self.blocks.get(byte / Self::BLOCK) {
            None => byte as u32,
            Some(before) => before + Self::count(self.bytes, byte - byte % Self::BLOCK, byte),
        }
    }

    fn count(bytes: &[u8], start: usize, end: usize) -> u32 {
        (if bytes[start..end].is_ascii() { end - start } else { units_starting_in(bytes, start..end) }) as u32
    }
}
