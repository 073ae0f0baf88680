//! The blocks of a masked style sheet. `css` reads only what a preprocessor has finished, and rules see its input.

use crate::html::Range;

pub struct Block {
    /// Its selectors, or its at-rule.
    pub head: Range,
    pub parent: Option<usize>,
    pub has_declarations: bool,
}

/// A parent comes before its children.
#[derive(Default)]
pub struct Outline {
    pub blocks: Vec<Block>,
    open: Option<usize>,
}

impl Outline {
    pub fn by_braces(sheet: &str) -> Self {
        let (mut outline, mut start) = (Self::default(), 0);
        for (end, mark) in sheet.match_indices(['{', '}', ';']) {
            let statement = sheet[start..end].trim();
            if mark == "{" {
                outline.open(start..end);
            } else if starts_like_property(statement) && statement.contains(':') {
                outline.note_declaration();
            }
            if mark == "}" {
                outline.close();
            }
            start = end + 1;
        }
        outline
    }

    /// For Sass and Stylus. The latter may have braces too, and needs no comma between lines of selectors.
    pub fn by_indentation(sheet: &str) -> Self {
        let (mut outline, mut indents) = (Self::default(), Vec::new());
        let mut lines = lines(sheet).peekable();
        // In Stylus, `margin 0` is a selector if a block follows it directly.
        let (mut may_declare, mut list_start) = (false, None);
        while let Some((indent, line)) = lines.next() {
            while indents.pop_if(|open| *open >= indent).is_some() {
                outline.close();
            }
            let (text, next_indent) = (&sheet[line.clone()], lines.peek().map_or(0, |next| next.0));
            if text.ends_with(',') {
                list_start.get_or_insert(line.start);
                continue;
            }
            let start = list_start.take().unwrap_or(line.start);
            if next_indent > indent {
                outline.open(start..line.start + text.trim_end_matches('{').len());
                indents.push(indent);
                may_declare = false;
            } else if let Some((head, _)) = text.split_once(" {").filter(|_| text.ends_with('}')) {
                outline.open(start..line.start + head.len());
                outline.note_declaration();
                outline.close();
            } else {
                may_declare |= starts_like_property(text) && text.contains([' ', ':']);
                if may_declare && (text.contains(": ") || next_indent < indent || lines.peek().is_none()) {
                    outline.note_declaration();
                    may_declare = false;
                }
            }
        }
        outline
    }

    fn open(&mut self, head: Range) {
        self.blocks.push(Block { head, parent: self.open, has_declarations: false });
        self.open = Some(self.blocks.len() - 1);
    }

    fn close(&mut self) {
        self.open = self.open.and_then(|open| self.blocks[open].parent);
    }

    fn note_declaration(&mut self) {
        if let Some(open) = self.open {
            self.blocks[open].has_declarations = true;
        }
    }
}

fn starts_like_property(statement: &str) -> bool {
    statement.starts_with(|c: char| c.is_ascii_alphabetic() || c == '-')
}

/// The indentation and the content of each line that has any.
fn lines(sheet: &str) -> impl Iterator<Item = (usize, Range)> {
    let mut next = 0;
    sheet.split(['\n', '\r']).filter_map(move |line| {
        let indent = line.len() - line.trim_start().len();
        let start = next + indent;
        next += line.len() + 1;
        (indent < line.len()).then(|| (indent, start..start + line.trim().len()))
    })
}
