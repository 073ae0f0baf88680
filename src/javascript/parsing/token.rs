//! A token, with what it tells about the code around it.

use super::words::is_infix;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Name,
    Keyword,
    Literal,
    /// Most come byte by byte.
    Operator,
    /// A bracket, or the start of a template literal or of a JSX element.
    Open,
    Close,
    /// Between the tags of JSX.
    Text,
    /// The rest of the code, when not even oxc can tell how it starts.
    Unknown,
}

/// What a token leaves room for.
#[derive(Clone, Copy, PartialEq)]
pub enum Next {
    Operand,
    Operator,
    Either,
    /// Parentheses that a statement follows.
    Clause,
}

#[derive(Clone, Copy)]
pub struct Token<'c> {
    pub kind: Kind,
    pub text: &'c [u8],
    pub at: usize,
    pub next: Next,
    pub starts_line: bool,
}

impl Token<'_> {
    pub const START: Self =
        Self { kind: Kind::Operator, text: b";", at: 0, next: Next::Operand, starts_line: true };

    pub fn end(&self) -> usize {
        self.at + self.text.len()
    }

    /// Whether it could not go on with an operand before it.
    pub fn is_beginning(&self) -> bool {
        matches!(self.kind, Kind::Name | Kind::Literal)
            || (self.kind == Kind::Keyword && !is_infix(self.text))
            || self.text == b"#"
    }

    /// Whether a statement or a member surely ends between `previous` and this.
    pub fn follows_statement(&self, previous: &Token) -> bool {
        let may_end = previous.text == b"}" || (self.starts_line && previous.next == Next::Operator);
        previous.text == b";" || (may_end && self.is_beginning())
    }

    /// Whether it may belong to the statement that has just ended. A class may follow its decorator.
    pub fn resumes_statement(&self, previous: &Token) -> bool {
        matches!(self.text, b"catch" | b"else" | b"finally" | b"while")
            || (self.text == b"class" && !matches!(previous.text, b";" | b"}"))
    }
}
