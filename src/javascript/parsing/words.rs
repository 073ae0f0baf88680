//! JavaScript's names, as far as they are ASCII.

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

#[rustfmt::skip]
pub fn may_precede_expression(word: &[u8]) -> bool {
    is_reserved(word) || matches!(word,
        b"abstract" | b"as" | b"asserts" | b"async" | b"infer" | b"is" | b"keyof" | b"of" | b"readonly" | b"satisfies"
        | b"unique")
}
