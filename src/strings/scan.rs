//! Searches several bytes at a time. Most strings here are too short, or have too many hits, to repay calls to `memchr`.

const ONES: u64 = u64::MAX / 255;
const HIGH_BITS: u64 = ONES << 7;

/// Eight bytes. Each test gives a mask whose lowest set bit is in the first byte that passes.
#[derive(Clone, Copy)]
pub struct Chunk(u64);

impl Chunk {
    #[inline]
    pub fn below(self, limit: u8) -> u64 {
        self.0.wrapping_sub(ONES * u64::from(limit)) & !self.0 & HIGH_BITS
    }

    #[inline]
    pub fn equal(self, byte: u8) -> u64 {
        Self(self.other_than(byte)).below(1)
    }

    /// Capitals, control characters, what is not ASCII, and some punctuation.
    #[inline]
    pub fn unlike_lowercase(self) -> u64 {
        (!self.0 << 2 | self.0) & HIGH_BITS
    }

    #[inline]
    pub fn other_than(self, byte: u8) -> u64 {
        self.0 ^ (ONES * u64::from(byte))
    }
}

/// The offset of the first byte that passes `test`.
#[inline(always)]
pub fn find(bytes: &[u8], test: impl Fn(Chunk) -> u64) -> Option<usize> {
    let first = |word: u64| {
        Some(test(Chunk(word))).filter(|&mask| mask != 0).map(|mask| mask.trailing_zeros() as usize / 8)
    };
    let Some(last) = bytes.last_chunk() else {
        return first(short_word(bytes)).filter(|&at| at < bytes.len());
    };
    for (index, chunk) in bytes.as_chunks().0.iter().enumerate() {
        if let Some(at) = first(u64::from_le_bytes(*chunk)) {
            return Some(index * 8 + at);
        }
    }
    first(u64::from_le_bytes(*last)).map(|at| bytes.len() - 8 + at)
}

/// For each 64 bytes, a bit for each that passes `test`, which also gets the byte before it, or zero. A test without
/// branches compiles to vector instructions.
#[inline(always)]
pub fn masks(bytes: &[u8], test: impl Fn(u8, u8) -> bool + Clone) -> impl Iterator<Item = u64> + Clone {
    const GATHER_LOW_BITS: u64 = 0x0102_0408_1020_4080;
    let mut padded = [0; 65];
    bytes.chunks(64).enumerate().map(move |(index, block)| {
        let start = index * 64;
        let window = match bytes.get(start.wrapping_sub(1)..).and_then(<[u8]>::first_chunk) {
            Some(window) => window,
            None => {
                padded[0] = bytes[..start].last().copied().unwrap_or(0);
                padded[1..=block.len()].copy_from_slice(block);
                &padded
            }
        };
        let passed: [u8; 64] = std::array::from_fn(|at| test(window[at], window[at + 1]).into());
        let words = passed.as_chunks().0.iter().map(|&chunk| u64::from_le_bytes(chunk));
        let mask = words.fold(0, |mask, word| mask >> 8 | word.wrapping_mul(GATHER_LOW_BITS) & 0xFF << 56);
        mask & u64::MAX >> (64 - block.len())
    })
}

/// The offsets of those bytes. Where they are many, that beats a search whose end the processor cannot predict.
#[inline(always)]
pub fn find_all(bytes: &[u8], test: impl Fn(u8, u8) -> bool + Clone) -> impl Iterator<Item = usize> + Clone {
    let (mut masks, mut index, mut mask) = (masks(bytes, test).enumerate(), 0, 0u64);
    std::iter::from_fn(move || {
        while mask == 0 {
            (index, mask) = masks.next()?;
        }
        let at = index * 64 + mask.trailing_zeros() as usize;
        mask &= mask - 1;
        Some(at)
    })
}

#[inline]
pub fn line_feeds(text: &str) -> impl Iterator<Item = usize> + Clone {
    find_all(text.as_bytes(), |_, byte| byte == b'\n')
}

#[inline]
pub fn contains(text: &str, byte: u8) -> bool {
    find(text.as_bytes(), |chunk| chunk.equal(byte)).is_some()
}

/// A search for a constant text that is set up only once, which takes longer than most searches do.
macro_rules! finder {
    ($text:expr) => {{
        static FINDER: std::sync::LazyLock<memchr::memmem::Finder> =
            std::sync::LazyLock::new(|| memchr::memmem::Finder::new($text));
        &*FINDER
    }};
}
pub(crate) use finder;

/// Fewer than eight bytes, padded with zeros. Loads that overlap need no loop.
#[inline]
fn short_word(bytes: &[u8]) -> u64 {
    if let (Some(head), Some(tail)) = (bytes.first_chunk(), bytes.last_chunk()) {
        return u64::from(u32::from_le_bytes(*head))
            | u64::from(u32::from_le_bytes(*tail)) << (8 * (bytes.len() - 4));
    }
    let placed = |at: usize| bytes.get(at).map_or(0, |&byte| u64::from(byte) << (8 * at));
    placed(0) | placed(1) | placed(2)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_a_byte_at_every_offset_of_every_length() {
        for length in 0..20 {
            assert_eq!(find(&vec![b'a'; length], |chunk| chunk.below(b' ')), None);
            for at in 0..length {
                let mut bytes = vec![b' '; length];
                bytes[at..].fill(b'\n');
                assert_eq!(find(&bytes, |chunk| chunk.equal(b'\n')), Some(at));
                assert_eq!(find(&bytes, |chunk| chunk.other_than(b' ')), Some(at));
            }
        }
    }

    #[test]
    fn finds_all_across_blocks_and_none_in_the_padding() {
        for length in 0..200 {
            let bytes: Vec<u8> = (0..length).map(|at| (at * at % 7) as u8).collect();
            let before = |at: usize| at.checked_sub(1).map_or(0, |at| bytes[at]);
            let wanted: Vec<_> = (0..length).filter(|&at| before(at) >= bytes[at]).collect();
            assert_eq!(find_all(&bytes, |before, byte| before >= byte).collect::<Vec<_>>(), wanted);
        }
    }
}
