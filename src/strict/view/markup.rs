//! The markup as its author wrote it.
//!
//! The compiler's tree has lost what many rules look for: comments, dropped whitespace, undecoded references,
//! and the written place of branches and slots. So `strict` reads the source once more, with the same reader.
//! All ranges are in bytes.

use std::convert::Infallible;

use oxc_span::SourceType;

use crate::arena::Arena;
use crate::ast::{Attr, MAX_NESTING, Span, Word};
use crate::html::{self, Range, Sink, StartTag, Tag, Traits};
use crate::options::Version;
use crate::strings::{self, utf16::Offsets};

pub struct Markup<'a> {
    pub arena: &'a Arena,
    pub source: &'a str,
    pub version: Version,
    /// In the order of their start tags, so a parent comes before its children.
    pub elements: Vec<Element<'a>>,
    pub texts: Vec<Text<'a>>,
    pub comments: Vec<Comment<'a>>,
    offsets: Offsets<'a>,
}

pub struct Element<'a> {
    pub index: usize,
    pub parent: Option<usize>,
    pub tag: Tag<'a>,
    pub attributes: Vec<Attribute<'a>>,
    pub start_tag: Range,
    pub content: Range,
    /// It has `v-pre`, or an ancestor has.
    pub is_verbatim: bool,
    /// The last attribute for each word, so that a lookup does not depend on their number.
    by_word: Vec<(Word, usize)>,
}

pub struct Attribute<'a> {
    pub name: &'a str,
    /// References are not decoded.
    pub value: &'a str,
    pub range: Range,
}

pub struct Text<'a> {
    pub text: &'a str,
    pub range: Range,
    pub parent: Option<usize>,
    /// Whether Vue keeps its whitespace.
    pub is_preformatted: bool,
}

pub struct Comment<'a> {
    pub text: &'a str,
    pub range: Range,
    /// The next element among its siblings.
    pub next: Option<usize>,
}

impl<'a> Markup<'a> {
    pub fn read(arena: &'a Arena, source: &'a str, version: Version, implies_end_tags: bool) -> Self {
        let offsets = Offsets::new(source);
        let markup = Self {
            arena,
            source,
            version,
            elements: Vec::new(),
            texts: Vec::new(),
            comments: Vec::new(),
            offsets,
        };
        let mut reader = Reader { markup, implies_end_tags, open: None, waiting: 0, is_preformatted: false };
        let Ok(()) = html::read(arena, source, version, &mut reader);
        reader.markup
    }

    pub fn span(&self, range: &Range) -> Span {
        Span::new(self.offsets.at(range.start), self.offsets.at(range.end))
    }

    /// Where `part`, a slice of the source, lies.
    pub fn range_of(&self, part: &str) -> Range {
        let start = part.as_ptr().addr() - self.source.as_ptr().addr();
        start..start + part.len()
    }

    pub fn parent(&self, element: &Element) -> Option<&Element<'a>> {
        element.parent.map(|index| &self.elements[index])
    }

    /// The element, then its ancestors.
    pub fn lineage(&self, index: usize) -> impl Iterator<Item = &Element<'a>> + Clone {
        std::iter::successors(Some(&self.elements[index]), |element| self.parent(element)).take(MAX_NESTING)
    }

    /// The elements on which directives work.
    pub fn compiled_elements(&self) -> impl Iterator<Item = &Element<'a>> {
        self.elements.iter().filter(|element| !element.is_verbatim)
    }

    /// The texts that are rendered, each with its element.
    pub fn rendered_texts(&self) -> impl Iterator<Item = (&Text<'a>, &Element<'a>)> {
        let placed = self.texts.iter().filter_map(|text| Some((text, &self.elements[text.parent?])));
        placed.filter(|(_, parent)| !parent.is("script") && !parent.is("style"))
    }

    /// The texts in which Vue looks for interpolations.
    pub fn compiled_texts(&self) -> impl Iterator<Item = (&Text<'a>, &Element<'a>)> {
        self.rendered_texts().filter(|(_, parent)| !parent.is_verbatim)
    }

    /// The blocks of one kind, in a component file.
    pub fn blocks(&self, tag: &str) -> impl Iterator<Item = &Element<'a>> {
        self.elements.iter().filter(move |element| element.parent.is_none() && element.is(tag))
    }
}

impl<'a> Element<'a> {
    pub fn is(&self, tag: &str) -> bool {
        self.tag.name == tag
    }

    pub fn attribute(&self, name: &str) -> Option<&Attribute<'a>> {
        self.attributes.iter().rfind(|attribute| attribute.name == name)
    }

    /// The attribute in any of its forms: static, bound or shorthand.
    pub fn find(&self, word: Word) -> Option<&Attribute<'a>> {
        self.by_word.iter().find(|entry| entry.0 == word).map(|entry| &self.attributes[entry.1])
    }

    /// The language of a `<script>` block, if oxc reads it.
    pub fn script_language(&self) -> Option<SourceType> {
        match self.attribute("lang").map_or("js", |lang| lang.value) {
            "ts" => Some(SourceType::ts()),
            "tsx" => Some(SourceType::tsx()),
            "" | "babel" | "js" | "jsx" => Some(SourceType::jsx()),
            _ => None,
        }
    }
}

impl Attribute<'_> {
    pub fn word(&self) -> Word {
        word_of(self.name)
    }

    pub fn is(&self, word: Word) -> bool {
        self.word() == word
    }
}

fn word_of(name: &str) -> Word {
    Attr::new(name, "", Span::NONE).kind.0
}

struct Reader<'a> {
    markup: Markup<'a>,
    implies_end_tags: bool,
    open: Option<usize>,
    /// The first comment that no tag has followed yet.
    waiting: usize,
    is_preformatted: bool,
}

impl<'a> Sink<'a> for Reader<'a> {
    type Error = Infallible;

    fn start(&mut self, start: StartTag<'_, 'a>) -> Result<(), Infallible> {
        let Markup { source, elements, comments, .. } = &mut self.markup;
        let (index, end) = (elements.len(), start.range.end);
        let attributes = start.attrs.iter().map(|attr| Attribute {
            name: attr.name,
            value: attr.value,
            range: strings::skip_space(source, attr.range.start)..attr.range.end,
        });
        let mut by_word: Vec<(Word, usize)> = Vec::new();
        for (at, word) in start.attrs.iter().map(|attr| word_of(attr.name)).enumerate().rev() {
            if word != Word::Other && by_word.iter().all(|entry| entry.0 != word) {
                by_word.push((word, at));
            }
        }
        elements.push(Element {
            by_word,
            index,
            parent: self.open,
            tag: start.tag,
            attributes: attributes.collect(),
            start_tag: start.range,
            content: end..end,
            is_verbatim: self.open.is_some_and(|parent| elements[parent].is_verbatim)
                || start.attrs.iter().any(|attr| attr.name == "v-pre"),
        });
        comments[self.waiting..].iter_mut().for_each(|comment| comment.next = Some(index));
        self.waiting = comments.len();
        self.open = Some(index);
        self.is_preformatted |= start.tag.name == "pre";
        if start.is_empty { self.end(end..end) } else { Ok(()) }
    }

    fn end(&mut self, range: Range) -> Result<(), Infallible> {
        let element = &mut self.markup.elements[self.open.expect("the reader balances its events")];
        // A stray `</p>` ends before it starts.
        element.content.end = range.start.max(element.content.start);
        self.open = element.parent;
        self.waiting = self.markup.comments.len();
        self.is_preformatted &= !element.is("pre");
        Ok(())
    }

    fn text(&mut self, text: &'a str, _: Option<Range>) {
        let range = self.markup.range_of(text);
        self.markup.texts.push(Text {
            text,
            range,
            parent: self.open,
            is_preformatted: self.is_preformatted,
        });
    }

    fn comment(&mut self, text: &'a str, range: Range) {
        self.markup.comments.push(Comment { text, range, next: None });
    }

    fn missing_end_tag(&mut self, _: &'a str, _: Range) {}
    fn unreadable_tail(&mut self, _: &'a str) {}

    fn implies_end_tags(&self) -> bool {
        self.implies_end_tags
    }

    fn has_optional_end(&mut self, tag: Tag<'a>) -> Result<bool, Infallible> {
        Ok(tag.is(Traits::OPTIONAL_END))
    }

    fn is_void(&mut self, tag: Tag<'a>) -> Result<bool, Infallible> {
        Ok(tag.is(Traits::VOID))
    }
}
