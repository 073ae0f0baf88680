//! A style sheet with nothing left in it that only looks like structure. Every byte keeps its place.

/// Stands for text that may be anything, and so matches no name that a rule looks for.
const UNKNOWN: u8 = b'_';
/// Makes a selector unreadable.
const BROKEN: u8 = b'!';

/// Comments become spaces. Strings, URLs, escapes and interpolations become plain names.
pub fn mask(sheet: &str, has_line_comments: bool) -> String {
    let mut masked = sheet.as_bytes().to_vec();
    let mut at = 0;
    while let Some(rest) = sheet.as_bytes().get(at..).filter(|rest| !rest.is_empty()) {
        let (length, filler) = match rest {
            [0xEF, 0xBB, 0xBF, ..] => (3, b' '),
            [b'/', b'*', inside @ ..] => (2 + through(inside, b"*/"), b' '),
            [b'/', b'/', ..] if has_line_comments => (line_length(rest), b' '),
            [quote @ (b'"' | b'\''), inside @ ..] => (1 + string_length(inside, *quote), UNKNOWN),
            [b'#' | b'@', b'{', ..] => {
                let length = through(rest, b"}");
                (length, if rest[..length].contains(&b'&') { BROKEN } else { UNKNOWN })
            }
            [b'\\', 0..0x80, ..] => (2, UNKNOWN),
            [b'u', b'r', b'l', b'(', inside @ ..] if is_bare_url(inside) => (through(rest, b")"), UNKNOWN),
            _ => {
                at += 1;
                continue;
            }
        };
        masked[at..at + length].iter_mut().filter(|byte| !is_line_end(byte)).for_each(|byte| *byte = filler);
        at += length;
    }
    String::from_utf8(masked).expect("only whole characters are replaced")
}

fn is_line_end(byte: &u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

fn line_length(text: &[u8]) -> usize {
    text.iter().position(is_line_end).unwrap_or(text.len())
}

fn through(text: &[u8], closer: &[u8]) -> usize {
    memchr::memmem::find(text, closer).map_or(text.len(), |at| at + closer.len())
}

/// With the closing quote. A stray quote spoils only its own line.
fn string_length(text: &[u8], quote: u8) -> usize {
    let mut is_escaped = false;
    let end = text.iter().position(|byte| {
        let is_end = !is_escaped && (*byte == quote || is_line_end(byte));
        is_escaped = !is_escaped && *byte == b'\\';
        is_end
    });
    end.map_or(text.len(), |end| end + 1)
}

fn is_bare_url(argument: &[u8]) -> bool {
    !matches!(argument.trim_ascii_start(), [b'"' | b'\'', ..])
}
