//! The source map of a script or style block: each line that holds something maps to the start of its own.

use memchr::memmem;

use crate::source_map::{Mappings, Position, Shift};
use crate::strings;

/// The mappings of `content`, which starts on `first_line` of the file. If `is_indented`, padding comes
/// before its first line.
pub fn mappings(content: &str, first_line: u32, is_indented: bool) -> String {
    let mut mappings = Mappings::with_capacity(content.len() / 4);
    for (line, text) in (0..).zip(strings::lines(content)) {
        // A bare `//` could be padding.
        let text = text.strip_prefix("//").filter(|_| line > 0 || !is_indented).unwrap_or(text);
        if !strings::is_blank(text) {
            mappings.push(Position { line, column: 0 }, Position { line: first_line + line, column: 0 });
        }
    }
    mappings.finish()
}

/// The same for `compileComponent`, which knows where the block is and how far it was indented.
pub fn shifted_mappings(content: &str, shift: Shift) -> String {
    let mut mappings = Mappings::with_capacity(content.len() / 4);
    for (line, _) in (0..).zip(strings::lines(content)).filter(|(_, text)| !strings::is_blank(text)) {
        mappings.push(Position { line, column: 0 }, shift.apply(Position { line, column: 0 }));
    }
    mappings.finish()
}

/// Vue finds a block's line by searching the file for its content. So an earlier copy counts instead,
/// and content that lost its indentation is placed at the end of the file.
pub fn line_of(content: &str, source: &str) -> u32 {
    // A search for a long text is slow to set up, and its first bytes nearly always tell.
    let (text, sought) = (source.as_bytes(), content.as_bytes());
    let found = memmem::find(text, &sought[..sought.len().min(32)]).and_then(|first| {
        let rest = &text[first..];
        Some(first + if rest.starts_with(sought) { 0 } else { memmem::find(rest, sought)? })
    });
    strings::count_line_feeds(&source[..found.unwrap_or(source.len())])
}
