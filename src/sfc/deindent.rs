//! Removes the indentation that all lines of a block share.

use crate::js;

/// `None` if nothing changes. Otherwise CRLF also becomes LF.
pub fn deindent(text: &str) -> Option<String> {
    if !text.starts_with(js::is_space) {
        return None;
    }
    let mut filled = js::lines(text).filter(|line| !js::trim_start(line).is_empty()).peekable();
    // The first line decides between spaces and tabs.
    let unit = filled.peek().map_or(b' ', |line| line.as_bytes()[0]);
    if unit != b' ' && unit != b'\t' {
        return None;
    }
    let indent =
        filled.map(|line| line.bytes().take_while(|&byte| byte == unit).count()).min().unwrap_or(usize::MAX);

    let mut out = String::with_capacity(text.len());
    for line in js::lines(text) {
        // A blank line may be shorter than the indent, or hold wide spaces.
        let cut = match line.as_bytes().get(..indent) {
            Some(removed) if removed.is_ascii() => indent,
            _ => line.char_indices().nth(indent).map_or(line.len(), |(at, _)| at),
        };
        out.push_str(&line[cut..]);
        out.push('\n');
    }
    out.pop();
    Some(out)
}
