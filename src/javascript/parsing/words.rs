//! JavaScript's names, as far as they are ASCII, and its operators.

use memchr::memmem::Finder;
use oxc_syntax::precedence::Precedence;

use crate::strings::scan::finder;

#[inline]
pub fn is_name_byte(byte: u8) -> bool {
    const TABLE: [bool; 256] = {
        let mut table = [false; 256];
        let mut byte = 0u8;
        while byte.is_ascii() {
            table[byte as usize] = byte.is_ascii_alphanumeric() || byte == b'_' || byte == b'$';
            byte += 1;
        }
        table
    };
    TABLE[usize::from(byte)]
}

/// An identifier that can name a variable.
pub fn is_plain_name(code: &str) -> bool {
    code.starts_with(|c: char| !c.is_ascii_digit())
        && code.bytes().all(is_name_byte)
        && !is_reserved(code.as_bytes())
        && !is_literal(code.as_bytes())
}

/// The reserved words that are values.
#[inline]
pub fn is_literal(word: &[u8]) -> bool {
    matches!(word, b"true" | b"false" | b"null" | b"this")
}

/// The reserved words that are not values.
#[inline]
#[rustfmt::skip]
pub fn is_reserved(word: &[u8]) -> bool {
    matches!(word,
        b"await" | b"break" | b"case" | b"catch" | b"class" | b"const" | b"continue" | b"debugger"
        | b"default" | b"delete" | b"do" | b"else" | b"enum" | b"export" | b"extends" | b"finally"
        | b"for" | b"function" | b"if" | b"import" | b"in" | b"instanceof" | b"let" | b"new"
        | b"return" | b"super" | b"switch" | b"throw" | b"try" | b"typeof" | b"var" | b"void"
        | b"while" | b"with" | b"yield")
}

/// Whether a word may be anything but a whole operand.
#[rustfmt::skip]
pub fn may_be_keyword(word: &[u8]) -> bool {
    is_reserved(word) || matches!(word,
        b"abstract" | b"as" | b"asserts" | b"async" | b"implements" | b"infer" | b"is" | b"keyof" | b"of" | b"readonly"
        | b"satisfies" | b"unique")
}

/// The words that go on with the operand or type before them.
pub fn is_infix(word: &[u8]) -> bool {
    matches!(word, b"as" | b"extends" | b"implements" | b"in" | b"instanceof" | b"is" | b"satisfies")
}

/// Where `word` stands alone in `code`, if only in a string or a comment.
pub fn occurrences(code: &[u8], word: &'static Finder) -> impl Iterator<Item = usize> {
    let is_name = |at: usize| code.get(at).is_some_and(|&byte| is_name_byte(byte));
    word.find_iter(code).filter(move |&at| !is_name(at.wrapping_sub(1)) && !is_name(at + word.needle().len()))
}

pub fn may_have_cast(code: &[u8]) -> bool {
    [finder!("as"), finder!("satisfies")].into_iter().any(|word| occurrences(code, word).next().is_some())
}

/// The operator that `text` starts with, if it binds more tightly than `as`: its length and its precedence.
pub fn arithmetic_operator(text: &str) -> Option<(usize, Precedence)> {
    Some(match text.as_bytes() {
        [b'*', b'*', ..] => (2, Precedence::Exponentiation),
        [b'*' | b'/' | b'%', ..] => (1, Precedence::Multiply),
        [b'+' | b'-', ..] => (1, Precedence::Add),
        [b'>', b'>', b'>', ..] => (3, Precedence::Shift),
        [b'<', b'<', ..] | [b'>', b'>', ..] => (2, Precedence::Shift),
        _ => return None,
    })
}
