//! A `<style>` block as it was written, in CSS or for a preprocessor, in the component's file or in another.

mod masking;
mod nesting;
mod outline;

use std::cell::OnceCell;

use self::outline::Outline;
use super::markup::{Attribute, Element, Markup};
use crate::css::selector::Part;
use crate::html::Range;
use crate::source_map::Lines;

#[derive(Clone, Copy, PartialEq)]
enum Language {
    Css,
    Braces,
    Indented,
}

pub struct Style<'c, 'a> {
    element: &'c Element<'a>,
    pub src: Option<&'c Attribute<'a>>,
    written: &'a str,
    /// What rules search. See [`masking`].
    pub masked: &'a str,
    language: Language,
    outline: OnceCell<Outline>,
    lines: OnceCell<Lines<'a>>,
}

impl<'c, 'a> Style<'c, 'a> {
    /// `load` gives the text of the file that a `src` names.
    pub fn read(
        file: &Markup<'a>,
        element: &'c Element<'a>,
        load: impl FnOnce(&str) -> Option<&'a str>,
    ) -> Option<Self> {
        let src = element.attribute("src").filter(|src| !src.value.is_empty());
        let written = src.map_or(Some(&file.source[element.content.clone()]), |src| load(src.value))?;
        let extension = || Some(src?.value.rsplit_once('.')?.1);
        let language = match element.attribute("lang").map(|lang| lang.value).or_else(extension) {
            Some("scss" | "less") => Language::Braces,
            Some("sass" | "styl" | "stylus") => Language::Indented,
            _ => Language::Css,
        };
        let masked = file.arena.str(&masking::mask(written, language != Language::Css));
        Some(Self {
            element,
            src,
            written,
            masked,
            language,
            outline: OnceCell::new(),
            lines: OnceCell::new(),
        })
    }

    pub fn has_attribute(&self, name: &str) -> bool {
        self.element.attribute(name).is_some()
    }

    /// `visit` is also told whether the block sets any property, without which a preprocessor leaves it out.
    pub fn each_selector(&self, mut visit: impl FnMut(&[Part<'a>], bool)) {
        let outline = self.outline.get_or_init(|| match self.language {
            Language::Indented => Outline::by_indentation(self.masked),
            _ => Outline::by_braces(self.masked),
        });
        nesting::each_selector(
            self.masked,
            &outline.blocks,
            self.language != Language::Css,
            |parts, block| {
                visit(parts, block.has_declarations);
            },
        );
    }

    /// Each `v-bind()`, with its expression as it was written.
    pub fn bindings(&self) -> impl Iterator<Item = (&'a str, &'a str)> {
        let mut rest = self.masked;
        std::iter::from_fn(move || {
            let (call, inside) = rest.match_indices("v-bind").find_map(|(at, keyword)| {
                Some((&rest[at..], rest[at + keyword.len()..].trim_start().strip_prefix('(')?))
            })?;
            let mut depth = 1;
            let close = inside.bytes().position(|byte| {
                depth += i32::from(byte == b'(') - i32::from(byte == b')');
                depth == 0
            })?;
            rest = &inside[close + 1..];
            let expression = self.unmasked(&inside[..close]).trim();
            let unquoted =
                ['\'', '"'].into_iter().find_map(|it| expression.strip_prefix(it)?.strip_suffix(it));
            Some((&call[..call.len() - rest.len()], unquoted.unwrap_or(expression)))
        })
    }

    /// What was written in the place of a slice of `masked`.
    pub fn unmasked(&self, part: &str) -> &'a str {
        &self.written[self.range_of(part)]
    }

    /// Where a slice of `masked` is in the component's file. For another file, that is its `src` and a line.
    pub fn place(&self, part: &str) -> (Range, Option<u32>) {
        let (Range { start, end }, block) = (self.range_of(part), self.element.content.start);
        let line = || self.lines.get_or_init(|| Lines::new(self.written)).position(start).line + 1;
        self.src.map_or((block + start..block + end, None), |src| (src.range.clone(), Some(line())))
    }

    fn range_of(&self, part: &str) -> Range {
        let start = part.as_ptr().addr() - self.masked.as_ptr().addr();
        start..start + part.len()
    }
}
