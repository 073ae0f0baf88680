//! What a rule on a whole component is given: its file, and the blocks that lie elsewhere.

use std::cell::OnceCell;

use super::markup::{Element, Markup};
use super::needs::Needs;
use super::styles::Style;
use crate::options::{Options, Version};

/// The way to what is not in the component's own text. The core reads no files.
pub trait Neighbours<'a> {
    /// The HTML of a template that has a `src`, or is written in another language.
    fn template(&self) -> Option<&'a str>;
    fn style(&self, src: &str) -> Option<&'a str>;
}

pub struct Component<'c, 'a> {
    pub file: &'c Markup<'a>,
    pub styles: Vec<Style<'c, 'a>>,
    options: &'a Options,
    neighbours: &'c dyn Neighbours<'a>,
    template: OnceCell<Option<Needs<'a>>>,
}

impl<'c, 'a> Component<'c, 'a> {
    pub fn new(file: &'c Markup<'a>, options: &'a Options, neighbours: &'c dyn Neighbours<'a>) -> Self {
        let styles = file.blocks("style").filter_map(|it| Style::read(file, it, |src| neighbours.style(src)));
        Self { file, styles: styles.collect(), options, neighbours, template: OnceCell::new() }
    }

    pub fn is_legacy(&self) -> bool {
        self.file.version < Version::V2_7
    }

    pub fn scoped_styles(&self) -> impl Iterator<Item = &Style<'c, 'a>> {
        self.styles.iter().filter(|style| style.has_attribute("scoped"))
    }

    /// The styles that Vue takes `v-bind()` from.
    pub fn own_styles(&self) -> impl Iterator<Item = &Style<'c, 'a>> {
        self.styles.iter().filter(|style| style.src.is_none())
    }

    pub fn template_block(&self) -> Option<&'c Element<'a>> {
        self.file.blocks("template").last()
    }

    pub fn script_block(&self, is_setup: bool) -> Option<&'c Element<'a>> {
        self.file.blocks("script").filter(|it| it.attribute("setup").is_some() == is_setup).last()
    }

    /// May render the template or read its file, so a rule asks as late as it can.
    pub fn template(&self) -> Option<&Needs<'a>> {
        let read = || {
            let block = self.template_block()?;
            let is_html = block.attribute("lang").is_none_or(|lang| matches!(lang.value, "" | "html"));
            let start = (is_html && block.attribute("src").is_none()).then_some(block.content.start);
            let html = match start {
                Some(_) => &self.file.source[block.content.clone()],
                None => self.neighbours.template()?,
            };
            Some(Needs::of(self.file.arena, html, start, self.options))
        };
        self.template.get_or_init(read).as_ref()
    }
}
