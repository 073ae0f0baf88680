//! The one writer of code. It owns the text and what is known about its parts, and moves the two together.
//!
//! Generated code is a skeleton with the template's expressions set into it. Each expression, and each part of the
//! skeleton that bears on variables, gets a [`Mark`]. A later stage walks the marks instead of parsing the whole.
//! Marks are kept only while the arena's [`Origins`](crate::origins::Origins) are wanted.

use std::fmt;

use crate::arena::Arena;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    /// Text that only has to be traced to its origin.
    Copy,
    /// Code where the skeleton needs one value, as for an argument.
    Value,
    /// A parameter list, which opens a scope.
    Parameters,
    /// The brace that closes that scope.
    ScopeEnd,
    /// One of Vue's render helpers, such as `_v`.
    Helper,
    /// A name between quotes. Vue does not escape it.
    Name,
    /// `with(this){` and its closing brace.
    WithStart,
    WithEnd,
    /// Code from a hook, another compiler or `lowerSyntax`, which may be any part of a program.
    Foreign,
    /// The code of an element starts here. The mark's text is its tag, and is not printed.
    Element,
}

#[derive(Clone, Copy)]
pub struct Mark<'a> {
    pub role: Role,
    /// A byte offset into the output.
    pub at: u32,
    /// The text that was printed, at its own address.
    pub text: &'a str,
}

/// Finished code with its marks, in order.
#[derive(Clone, Copy)]
pub struct Fragment<'a> {
    pub text: &'a str,
    pub marks: &'a [Mark<'a>],
}

impl<'a> Fragment<'a> {
    pub const fn foreign(text: &'a str) -> Self {
        Self { text, marks: &[] }
    }
}

/// A point in the output.
#[derive(Clone, Copy, PartialEq)]
pub struct Cursor {
    text: usize,
    marks: usize,
}

pub struct Printer<'a> {
    pub arena: &'a Arena,
    text: String,
    /// Not in the arena, which would keep every smaller copy of a list that grows.
    marks: Option<Vec<Mark<'a>>>,
}

impl<'a> Printer<'a> {
    #[inline]
    pub fn new(arena: &'a Arena, expected_marks: usize) -> Self {
        let marks = arena.origins.are_wanted().then(|| Vec::with_capacity(expected_marks));
        Self { arena, text: arena.take_buffer(), marks }
    }

    #[inline(always)]
    pub fn print(&mut self, piece: impl Piece<'a>) {
        piece.print_to(self);
    }

    #[inline(always)]
    pub fn mark(&mut self, role: Role, text: &'a str) {
        if let Some(marks) = &mut self.marks {
            marks.push(Mark { role, at: self.text.len() as u32, text });
        }
    }

    /// Gives one mark to all that `write` prints.
    #[inline]
    pub fn group(&mut self, role: Role, write: impl FnOnce(&mut Self)) {
        match self.marks {
            Some(_) => self.print(Marked(role, self.arena.derive(write))),
            None => write(self),
        }
    }

    /// Ends a list whose items were each printed with a comma after them.
    #[inline]
    pub fn close_list(&mut self, bracket: char) {
        if self.text.ends_with(',') {
            self.text.pop();
        }
        self.text.push(bracket);
    }

    #[inline]
    pub fn cursor(&self) -> Cursor {
        Cursor { text: self.text.len(), marks: self.marks().len() }
    }

    #[inline]
    pub fn since(&self, start: Cursor) -> &str {
        &self.text[start.text..]
    }

    /// Takes back what was printed from `start` on.
    pub fn take(&mut self, start: Cursor) -> Fragment<'a> {
        let rebased = |mark: &Mark<'a>| Mark { at: mark.at - start.text as u32, ..*mark };
        let marks = self.arena.collect(self.marks()[start.marks..].iter().map(rebased)).into_arena_slice();
        let fragment = Fragment { text: self.arena.str(self.since(start)), marks };
        self.text.truncate(start.text);
        self.marks.iter_mut().for_each(|marks| marks.truncate(start.marks));
        fragment
    }

    /// Moves what was printed from `late` on back to `start`. Vue generates some code out of order.
    pub fn move_back(&mut self, late: Cursor, start: Cursor) {
        let moved = self.text.split_off(late.text);
        self.text.insert_str(start.text, &moved);
        if let Some(marks) = &mut self.marks {
            let (earlier, later) = marks[start.marks..].split_at_mut(late.marks - start.marks);
            earlier.iter_mut().for_each(|mark| mark.at += moved.len() as u32);
            later.iter_mut().for_each(|mark| mark.at -= (late.text - start.text) as u32);
            marks[start.marks..].rotate_left(late.marks - start.marks);
        }
    }

    #[inline]
    fn marks(&self) -> &[Mark<'a>] {
        self.marks.as_ref().map_or(&[], |marks| marks)
    }

    #[inline]
    pub fn finish(mut self) -> (&'a str, Vec<Mark<'a>>) {
        (self.arena.str(&self.text), self.marks.take().unwrap_or_default())
    }
}

impl Drop for Printer<'_> {
    #[inline]
    fn drop(&mut self) {
        self.arena.return_buffer(std::mem::take(&mut self.text));
    }
}

impl fmt::Write for Printer<'_> {
    #[inline]
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.text.write_str(text)
    }

    #[inline]
    fn write_char(&mut self, c: char) -> fmt::Result {
        self.text.write_char(c)
    }
}

impl Arena {
    /// Keeps what `write` prints, as text whose marked pieces can be traced to their origins.
    #[inline]
    pub fn derive<'a>(&'a self, write: impl FnOnce(&mut Printer<'a>)) -> &'a str {
        let mut out = Printer::new(self, 4);
        write(&mut out);
        let (text, marks) = out.finish();
        if !marks.is_empty() {
            self.origins.record(text, marks.iter().map(|mark| (mark.at as usize, mark.text)));
        }
        text
    }

    /// [`concat`](Self::concat) for code: each part can be traced to its origin.
    #[inline]
    pub fn join<'a, const N: usize>(&'a self, parts: [&'a str; N]) -> &'a str {
        let text = self.concat(parts);
        if self.origins.are_wanted() {
            let placed =
                |at: &mut usize, part: &'a str| Some((std::mem::replace(at, *at + part.len()), part));
            self.origins.record(text, parts.into_iter().scan(0, placed));
        }
        text
    }
}

/// What can be printed. Bare text is part of the skeleton.
pub trait Piece<'a> {
    fn print_to(self, out: &mut Printer<'a>);
}

impl Piece<'_> for &str {
    #[inline(always)]
    fn print_to(self, out: &mut Printer) {
        out.text.push_str(self);
    }
}

impl Piece<'_> for char {
    #[inline(always)]
    fn print_to(self, out: &mut Printer) {
        out.text.push(self);
    }
}

impl Piece<'_> for usize {
    fn print_to(self, out: &mut Printer) {
        fmt::Write::write_fmt(out, format_args!("{self}")).expect("a printer accepts any text");
    }
}

impl<'a> Piece<'a> for Fragment<'a> {
    fn print_to(self, out: &mut Printer<'a>) {
        let base = out.text.len() as u32;
        match &mut out.marks {
            Some(marks) if !self.marks.is_empty() => {
                marks.extend(self.marks.iter().map(|mark| Mark { at: base + mark.at, ..*mark }));
            }
            _ => out.mark(Role::Foreign, self.text),
        }
        out.text.push_str(self.text);
    }
}

#[derive(Clone, Copy)]
pub struct Marked<'a>(pub Role, pub &'a str);

impl<'a> Piece<'a> for Marked<'a> {
    #[inline(always)]
    fn print_to(self, out: &mut Printer<'a>) {
        out.mark(self.0, self.1);
        out.text.push_str(self.1);
    }
}

pub const SCOPE_END: Marked = Marked(Role::ScopeEnd, "}");

#[inline(always)]
pub fn copy(text: &str) -> Marked<'_> {
    Marked(Role::Copy, text)
}

#[inline(always)]
pub fn value(code: &str) -> Marked<'_> {
    Marked(Role::Value, code)
}

#[inline(always)]
pub fn parameters(code: &str) -> Marked<'_> {
    Marked(Role::Parameters, code)
}

#[inline(always)]
pub fn name(text: &str) -> Marked<'_> {
    Marked(Role::Name, text)
}

#[inline(always)]
pub fn helper(name: &str) -> Marked<'_> {
    Marked(Role::Helper, name)
}

/// Prints each piece.
macro_rules! emit {
    ($out:expr, $($piece:expr),+ $(,)?) => {{ $($out.print($piece);)+ }};
}
pub(crate) use emit;

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn marks_follow_their_text_when_it_moves() {
        let arena = Arena::default();
        arena.origins.restart(true);
        let mut out = Printer::new(&arena, 0);
        out.print(value("first"));
        let start = out.cursor();
        emit!(out, ",", value("a"), ")");
        let late = out.cursor();
        emit!(out, "+", helper("_f"), "(", value("bc"));
        out.move_back(late, start);
        let taken = out.take(start);
        emit!(out, "!", taken);

        let (text, marks) = out.finish();
        assert_eq!(text, "first!+_f(bc,a)");
        let marks: Vec<_> = marks.iter().map(|mark| (mark.at, mark.text)).collect();
        assert_eq!(marks, [(0, "first"), (7, "_f"), (10, "bc"), (13, "a")]);
    }

    #[test]
    fn derived_text_leads_back_to_the_template() {
        let (arena, template) = (Arena::default(), String::from("one two"));
        arena.origins.restart(true);
        let inner = arena.join(["f(", &template[4..], ")"]);
        let outer = arena.derive(|out| emit!(out, copy(&template[..3]), "=", copy(inner)));

        let locator = arena.origins.locator(&template);
        assert_eq!(outer, "one=f(two)");
        assert_eq!([0, 3, 4, 7].map(|at| locator.place_of(&outer[at..])), [Some(0), None, None, Some(5)]);
        assert_eq!(locator.places_in(&outer[1..]), [4, 1]);
    }
}
