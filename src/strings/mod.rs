//! JavaScript's rules for text and names, where they differ from Rust's.

mod case;
pub mod json;
mod name_map;
pub mod scan;
mod space;
pub mod utf16;

pub use case::{camelize, capitalize, hyphenate, lowercase};
pub use name_map::NameMap;
pub use space::{
    collapse_runs, is_blank, is_line_terminator, is_space, is_word_byte, skip_space, trim, trim_start,
};

/// A string as a JavaScript condition sees it: the empty one counts as none.
#[inline]
pub fn truthy(text: Option<&str>) -> Option<&str> {
    text.filter(|text| !text.is_empty())
}

pub fn count_line_feeds(text: &str) -> u32 {
    memchr::memchr_iter(b'\n', text.as_bytes()).count() as u32
}

/// `text.split(/\r?\n/)`.
#[inline]
pub fn lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    let (mut line_feeds, mut next) = (scan::line_feeds(text), Some(0));
    std::iter::from_fn(move || {
        let start = next.take()?;
        let Some(end) = line_feeds.next() else { return Some(&text[start..]) };
        next = Some(end + 1);
        Some(text[start..end].strip_suffix('\r').unwrap_or(&text[start..end]))
    })
}
