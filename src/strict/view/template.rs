//! What a rule is given: the written markup, the code in it, and what the compiler made of both.

use std::cell::OnceCell;

use rustc_hash::{FxHashMap, FxHashSet};

use super::markup::{Element, Markup};
use super::members::Members;
use super::reading::Reading;
use super::snippets::{self, Snippet, Usage};
use super::syntax::Syntax;
use crate::ast::{self, ElementId, Word};
use crate::context::Context;
use crate::options::Version;

pub struct Template<'t, 'a> {
    pub cx: &'t Context<'a>,
    pub markup: &'t Markup<'a>,
    pub reading: Reading<'t, 'a>,
    pub syntax: Syntax<'a>,
    /// In source order within attributes, then within texts.
    pub snippets: Vec<Snippet<'t, 'a>>,
    /// The compiler's elements, by where they start.
    compiled: FxHashMap<u32, ElementId>,
    /// For each element. Few templates need any.
    variables: Vec<OnceCell<Variables<'a>>>,
    members: OnceCell<Members<'a>>,
}

/// The names that an element declares.
#[derive(Default)]
pub struct Variables<'a> {
    pub of_loop: FxHashSet<&'a str>,
    pub of_slot: FxHashSet<&'a str>,
    /// With `slot-scope`, the element is itself inside the slot.
    pub slot_wraps_element: bool,
}

impl<'t, 'a> Template<'t, 'a> {
    pub fn new(cx: &'t Context<'a>, markup: &'t Markup<'a>) -> Self {
        let reading = Reading { cx };
        Self {
            cx,
            markup,
            reading,
            syntax: Syntax { arena: cx.arena, dialect: cx.options.dialect },
            snippets: snippets::collect(reading, markup),
            compiled: cx.tree.element_ids().filter_map(|id| Some((cx.tree[id].span.start?, id))).collect(),
            variables: markup.elements.iter().map(|_| OnceCell::new()).collect(),
            members: OnceCell::new(),
        }
    }

    pub fn compiled(&self, element: &Element) -> Option<&'t ast::Element<'a>> {
        let id = self.compiled.get(&self.markup.span(&element.start_tag).start?)?;
        Some(&self.cx.tree[*id])
    }

    pub fn is_component(&self, element: &Element) -> bool {
        element.find(Word::Is).is_some()
            || !(element.tag.is_reserved(self.cx.options.version) || element.is("slot"))
    }

    pub fn is_before(&self, version: Version) -> bool {
        self.cx.options.version < version
    }

    pub fn variables(&self, element: &Element<'a>) -> &Variables<'a> {
        self.variables[element.index].get_or_init(|| {
            let mut variables = Variables::default();
            for attribute in &element.attributes {
                let Some(parameters) = snippets::parameters(self.reading, element, attribute) else {
                    continue;
                };
                let names = self.syntax.parameter_names(parameters);
                if attribute.is(Word::VFor) {
                    variables.of_loop = names;
                } else {
                    variables.of_slot = names;
                    variables.slot_wraps_element = attribute.is(Word::SlotScope);
                }
            }
            variables
        })
    }

    /// The element whose `v-for` or slot gives `name` its value in `snippet`.
    pub fn declarer(&self, snippet: &Snippet<'t, 'a>, name: &str) -> Option<&'t Element<'a>> {
        self.markup.lineage(snippet.element.index).find(|element| {
            let variables = self.variables(element);
            let own = snippet.attribute.filter(|_| element.index == snippet.element.index);
            let is_in_loop = own.is_none() || snippet.usage != Usage::LoopSource;
            let is_in_slot =
                own.is_none_or(|own| variables.slot_wraps_element && is_in_loop && !own.is(Word::Slot));
            (is_in_loop && variables.of_loop.contains(name))
                || (is_in_slot && variables.of_slot.contains(name))
        })
    }

    /// The names that `snippet` looks up on the component.
    pub fn members_read<'s>(&'s self, snippet: &'s Snippet<'t, 'a>) -> impl Iterator<Item = &'a str> {
        snippet
            .free_variables(self.syntax)
            .iter()
            .copied()
            .filter(|name| self.declarer(snippet, name).is_none())
    }

    /// Reads the component's scripts, so a rule asks only once it has a suspect.
    pub fn members(&self) -> &Members<'a> {
        self.members.get_or_init(|| Members::of(self.cx))
    }

    /// Whether `name` is undefined where `snippet` looks it up on a component.
    pub fn is_undefined(&self, snippet: &Snippet, name: &str) -> bool {
        // The content of `inline-template` belongs to another component.
        let mut around = self.markup.lineage(snippet.element.index).skip(snippet.attribute.is_some().into());
        around.all(|element| element.find(Word::InlineTemplate).is_none())
            && self.members().surely_lacks(name)
    }
}
