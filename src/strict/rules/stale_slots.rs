//! Scoped slots that Vue takes for constant, and so never replaces.
//!
//! A component keeps the slot functions of its first render, unless the code marks them as forced or gives them a
//! new hash, or it has plain children too. The generator decides by a walk that misses later branches.

use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::{Findings, Rule};
use crate::ast::{SlotUpdates, Word};
use crate::strict::view::{Element, Template};
use crate::strings;

pub const STALE_SLOT: Rule = Rule::new("stale-slot", |template, findings| {
    if template.cx.tree.element_ids().any(|id| template.cx.tree[id].slot.given.is_some()) {
        shared_by_branches(template, findings);
        cut_off_from_input(template, findings);
    }
});

/// When the slots of a component are replaced.
fn updates(template: &Template, element: &Element) -> SlotUpdates {
    let compiled =
        template.compiled(element).filter(|it| it.children.is_empty() && template.is_component(element));
    compiled.map_or(SlotUpdates::Forced, |it| {
        if it.slot.given.is_some() { it.emitted.slots } else { SlotUpdates::Stable }
    })
}

/// What Vue compares to decide that one node can be patched into another.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Shape<'a> {
    tag: &'a str,
    is: Option<&'a str>,
    has_data: bool,
}

/// Elements that have the same place in two branches share their DOM node, or their component instance.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Place<'a> {
    /// The chain whose `v-if` is on this element.
    Chain(usize),
    /// The `nth` of its shape in the place with this number.
    Within { outer: usize, shape: Shape<'a>, nth: usize },
}

/// Each element in a branch that has no key or loop on the way to it, with the number of its place.
fn places<'t, 'a>(template: &Template<'t, 'a>) -> Vec<(&'t Element<'a>, usize)> {
    let mut numbers = FxHashMap::default();
    let mut number = |place| {
        let next = numbers.len();
        *numbers.entry(place).or_insert(next)
    };
    // For the children of each element: their branch, and the place that they are in.
    let mut inside = vec![None; template.markup.elements.len()];
    let (mut last_chain, mut seen, mut places) = (FxHashMap::default(), FxHashMap::default(), Vec::new());
    for element in template.markup.compiled_elements() {
        let Some(compiled) = template.compiled(element) else { continue };
        if compiled.has_test() {
            last_chain.insert(element.parent, element.index);
        }
        let outside = match last_chain.get(&element.parent) {
            Some(&chain) if compiled.has_test() || compiled.is_alternative() => {
                Some((element.index, number(Place::Chain(chain))))
            }
            _ => element.parent.and_then(|parent| inside[parent]),
        };
        let is_apart = compiled.key().is_some() || compiled.has_loop() || compiled.slot_scope().is_some();
        let Some((branch, outer)) = outside.filter(|_| !is_apart) else { continue };
        if element.is("template") {
            inside[element.index] = outside;
            continue;
        }
        let shape = Shape {
            tag: element.tag.name,
            is: element.find(Word::Is).map(|attribute| attribute.value),
            has_data: template.is_component(element) || compiled.marks.plain != Some(true),
        };
        let nth = *seen.entry((branch, outer, shape)).and_modify(|count| *count += 1).or_default();
        let place = number(Place::Within { outer, shape, nth });
        inside[element.index] = element.find(Word::VSlot).is_none().then_some((branch, place));
        places.push((element, place));
    }
    places
}

/// Only the `v-if` branch gets a hash, so an instance that passes between two others keeps its slots.
fn shared_by_branches(template: &Template, findings: &mut Findings) {
    let mut first_at = FxHashMap::default();
    for (element, place) in places(template) {
        if updates(template, element) == SlotUpdates::Stable
            && let slots = fingerprint(template, element)
            && slots != *first_at.entry(place).or_insert(slots)
        {
            let message = format!(
                "Vue reuses the <{}> of an earlier branch for this one, and keeps showing the slots of whichever \
                 came first. Give each of them a key of its own.",
                element.tag.name
            );
            findings.add(&element.start_tag, message);
        }
    }
}

/// Of the text of a component's scoped slots, but for its layout. `None` if it has none.
fn fingerprint<'a>(template: &Template<'_, 'a>, element: &Element<'a>) -> Option<u64> {
    template.compiled(element)?.slot.given.as_ref()?;
    let own = element.find(Word::VSlot).map_or(0..0, |attribute| attribute.range.clone());
    let parts = [own, element.content.clone()].map(|range| &template.markup.source[range]);
    let text: String = parts.into_iter().flat_map(str::chars).filter(|&c| !strings::is_space(c)).collect();
    Some(FxBuildHasher.hash_one(text))
}

/// A kept function goes on seeing the outer slot's first arguments, and is not run for new `<slot>` content.
fn cut_off_from_input(template: &Template, findings: &mut Findings) {
    let elements = &template.markup.elements;
    // For the content of each element, the nearest component that keeps it.
    let mut keeper: Vec<Option<&Element>> = Vec::with_capacity(elements.len());
    for element in elements {
        let keeps = template.compiled(element).is_some_and(|compiled| compiled.slot.given.is_some())
            && matches!(updates(template, element), SlotUpdates::Stable | SlotUpdates::Hashed);
        keeper.push(if keeps { Some(element) } else { element.parent.and_then(|parent| keeper[parent]) });
    }
    let mut reported = FxHashSet::default();
    let mut report = |component: &Element, problem: String| {
        if reported.insert(component.index) {
            let message = format!(
                "Vue takes the slots of this <{}> for constant, so {problem}. To make them update, write the slot as \
                 a <template> with v-if=\"true\".",
                component.tag.name
            );
            findings.add(&component.start_tag, message);
        }
    };

    for snippet in &template.snippets {
        let holder =
            if snippet.attribute.is_some() { snippet.element.parent } else { Some(snippet.element.index) };
        let Some(component) = holder.and_then(|index| keeper[index]) else { continue };
        let is_outside = |declarer: &Element| {
            declarer.index < component.index
                || (declarer.index == component.index && template.variables(component).slot_wraps_element)
        };
        let mut around = template.markup.lineage(component.index).filter(|element| is_outside(element));
        if around.all(|element| template.variables(element).of_slot.is_empty()) {
            continue;
        }
        let mut names = snippet.free_variables(template.syntax).iter();
        if let Some(name) = names.find(|name| template.declarer(snippet, name).is_some_and(is_outside)) {
            report(component, format!("they keep the first value of \"{name}\""));
        }
    }
    for outlet in template.markup.compiled_elements().filter(|element| element.is("slot")) {
        if let Some(component) = keeper[outlet.index] {
            report(component, "the <slot> in them does not follow changes in plain slot content".to_owned());
        }
    }
}
