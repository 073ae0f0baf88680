//! From what is written to what the compiler reads, under the options of one compilation.

use super::markup::{Attribute, Element, Text};
use crate::ast::{Attr, Span};
use crate::context::Context;
use crate::html::entities;
use crate::options::Whitespace;
use crate::parse::{condense, types};
use crate::strings;

#[derive(Clone, Copy)]
pub struct Reading<'t, 'a> {
    pub cx: &'t Context<'a>,
}

impl<'a> Reading<'_, 'a> {
    pub fn delimiters(self) -> (&'a str, &'a str) {
        self.cx.options.delimiters.as_ref().map_or(("{{", "}}"), |[open, close]| (open, close))
    }

    pub fn condenses(self, text: &Text) -> bool {
        self.cx.options.whitespace == Whitespace::Condense && !text.is_preformatted
    }

    /// A part of `text`, decoded and condensed.
    pub fn text(self, text: &Text, part: &'a str) -> &'a str {
        let decoded = entities::decode_text(self.cx.arena, part);
        if self.condenses(text) { condense(self.cx, decoded) } else { decoded }
    }

    /// An attribute's value: decoded, and without the types that the compiler erases.
    pub fn value(self, element: &Element<'a>, attribute: &Attribute<'a>) -> &'a str {
        let cx = self.cx;
        let decoded = entities::decode_attribute(cx.arena, attribute.value, cx.options.decode_newlines);
        let erased =
            || types::in_attribute(cx, element.tag, Attr::new(attribute.name, decoded, Span::NONE)).value;
        strings::trim(if types::may_be_present(cx) { erased() } else { decoded })
    }

    /// The content of an interpolation in `text`, likewise.
    pub fn interpolated(self, text: &Text, content: &'a str) -> &'a str {
        let code = strings::trim(self.text(text, content));
        if types::may_be_present(self.cx) { types::in_interpolation(self.cx, code) } else { code }
    }
}
