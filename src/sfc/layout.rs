//! Where the lines of development code start: at each node, and wherever the template's line changes. So a map
//! that has only lines, such as webpack's "cheap" ones, still leads each variable to its own.
//!
//! Layout adds nothing but line breaks, and parses nothing. A variable is known to be a token of the program, and
//! each break is found by stepping back from one. That is sound in the code of hooks and other compilers too.

use std::ops::Range;

use super::template_map::{Point, Subject};
use crate::javascript::{Finding, FindingKind};
use crate::source_map::Position;

/// A line that has this many bytes ends before its next variable.
const WIDTH: u32 = 100;
/// Deeper lines get no more, which keeps the code in proportion to the template.
const INDENTATION: &str = "                                                                ";

pub struct Break {
    /// The whitespace that it replaces.
    pub range: Range<u32>,
    /// The place in the template that the new line stands for.
    pub place: Option<Position>,
    depth: u8,
    follows_template: bool,
}

impl Break {
    /// Babel prints the code again before a bundler maps it, and keeps only the breaks that end a comment.
    pub fn write(&self, out: &mut String) {
        out.push_str(if self.follows_template { " //\n" } else { "\n" });
        out.push_str(&INDENTATION[..INDENTATION.len().min(2 * usize::from(self.depth))]);
    }
}

/// `findings` and `points` are those of `code`.
pub fn line_breaks(code: &str, findings: &[Finding], points: &[Point]) -> Vec<Break> {
    let (code, mut points) = (code.as_bytes(), points.iter().peekable());
    let (mut breaks, mut brackets) = (Vec::new(), Brackets::default());
    // About the current line. No break may come before `floor`.
    let (mut line_start, mut line_place, mut has_node, mut floor) = (0, None::<Position>, true, 0);
    for &Finding { kind, name, start, end } in findings {
        if start < floor || matches!(kind, FindingKind::WithStart | FindingKind::WithEnd) {
            floor = floor.max(end);
            continue;
        }
        let mut is_node = name == "_c" && code.get(end as usize) == Some(&b'(');
        let (mut opens_node, mut place) = (is_node, None);
        while let Some(point) = points.next_if(|point| point.at <= start) {
            let is_element = point.subject == Subject::Element;
            opens_node |= is_element;
            if point.at == start {
                place = Some(point.place);
                is_node |= is_element && name != "_l";
            }
        }
        let is_elsewhere = place.is_some_and(|place| line_place.is_none_or(|it| it.line != place.line));
        // Generated names stay with what follows them. In buble's code, the template's start with `_vm`.
        let is_too_far = start - line_start > WIDTH && (place.is_some() || name == "_vm");
        let wants_break = is_elsewhere || (opens_node && has_node) || is_too_far;
        if wants_break && let Some(range) = gap_before(code, floor as usize, start as usize) {
            let follows_template = is_elsewhere && line_place.is_some();
            (line_start, line_place, has_node) = (range.end, place.or(line_place), has_node && !opens_node);
            let depth = brackets.depth_of_line(code, range.end as usize);
            breaks.push(Break { range, place: line_place, depth, follows_template });
        }
        has_node |= is_node;
        if wants_break || place.is_some() {
            floor = end;
        }
    }
    breaks
}

/// Where a line may start before the variable at `start`, with what leads up to it, such as `"title":_s(`.
///
/// A break never changes a program if it follows punctuation or another break. The steps back cross nothing that
/// could end a comment, a regular expression or a template's text.
fn gap_before(code: &[u8], floor: usize, start: usize) -> Option<Range<u32>> {
    let is_word = |byte: u8| byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'$');
    let (mut found, mut at) = (None, start);
    loop {
        let gap = floor + code[floor..at].trim_ascii_end().len()..at;
        let Some(&before) = code[..gap.start].last() else { return found };
        let is_new_line = code[gap.clone()].iter().any(|byte| matches!(byte, b'\n' | b'\r'));
        let starts_item = is_new_line || matches!(before, b',' | b';' | b'[' | b'{');
        let is_after_operator = match before {
            _ if at == start => before.is_ascii_punctuation() && !is_word(before) && before != b'/',
            b'(' | b':' => true,
            // Not within `?.`, `??`, `++` or `1e+3`, and not between `a++` and `as`.
            b'?' | b'+' => matches!(code[at], b'"' | b'(' | b'_') && !code[..gap.start].ends_with(b"++"),
            _ => false,
        };
        if starts_item || is_after_operator {
            found = Some(gap.start as u32..gap.end as u32);
        }
        at = match before {
            _ if starts_item || gap.start == floor => return found,
            b'"' => {
                match (floor..gap.start - 1).rfind(|&at| code[at] == b'"' && !code[..at].ends_with(b"\\")) {
                    Some(opening) => opening,
                    None => return found,
                }
            }
            b'(' | b':' | b'?' | b'+' | b'!' | b'.' => gap.start - 1,
            _ if is_word(before) => gap.start - 1,
            _ => return found,
        };
    }
}

/// Indents a line one step more than the line that opened its bracket. Only looks depend on this, so it reads
/// the code roughly.
#[derive(Default)]
struct Brackets {
    /// For each open bracket, the depth of its line.
    open: Vec<u8>,
    depth: u8,
    done: usize,
}

impl Brackets {
    fn depth_of_line(&mut self, code: &[u8], line_start: usize) -> u8 {
        let mut bytes = code[self.done..line_start].iter();
        while let Some(&byte) = bytes.next() {
            match byte {
                b'(' | b'[' | b'{' => self.open.push(self.depth),
                b')' | b']' | b'}' => self.depth = self.open.pop().unwrap_or(0),
                b'"' | b'\'' => {
                    while bytes.find(|&&it| it == byte || it == b'\\') == Some(&b'\\') {
                        bytes.next();
                    }
                }
                _ => {}
            }
        }
        (self.done, self.depth) = (line_start, self.open.last().map_or(0, |depth| depth.saturating_add(1)));
        self.depth
    }
}
