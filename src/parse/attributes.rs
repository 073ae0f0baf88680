//! Lowers an element's attributes to the parts of its data object.

use super::{bindings, slots};
use crate::ast::{ElementId, Prop, Quoting, Span, View, Word};
use crate::context::Context;
use crate::diagnostic::Tip;
use crate::host::Result;
use crate::messages;
use crate::microsyntax::{Interpolations, is_directive, style_to_json};
use crate::options::{Hooks, Version};
use crate::strings::{self, NameMap, json, truthy, utf16};

/// Returns the element to go on with, which a hook may have replaced.
pub fn lower(cx: &mut Context, id: ElementId) -> Result<ElementId> {
    lower_key(cx, id);
    let element = &mut cx.tree[id];
    let has_attributes = element.attributes.view(View::PENDING).next().is_some();
    element.marks.plain = Some(element.key().is_none() && element.slot.given.is_none() && !has_attributes);
    lower_ref(cx, id);
    slots::lower(cx, id)?;
    lower_component(cx, id);
    lower_class(cx, id);
    lower_style(cx, id);
    let id = cx.transform(Hooks::TRANSFORM, id)?;
    lower_others(cx, id)?;
    Ok(id)
}

fn lower_key(cx: &mut Context, id: ElementId) {
    let Some(key) = truthy(cx.tree[id].attributes.take_as_code(cx.arena, Word::Key)) else { return };
    cx.tree[id].identity.edit(cx.arena).key = Some(key);
    if !cx.options.diagnose {
        return;
    }
    let element = &cx.tree[id];
    let span = element.attributes.binding_span(Word::Key);
    let index = truthy(element.repeat.iterator2).or(element.repeat.iterator1).filter(|_| element.has_loop());
    let is_transition = |parent: ElementId| cx.tree[parent].is("transition-group");
    let is_transition_index = index == Some(key) && element.parent.is_some_and(is_transition);
    if element.is("template") {
        cx.error(messages::KEYED_TEMPLATE, span);
    }
    if is_transition_index {
        cx.tip(Tip::IndexAsTransitionKey, messages::INDEX_AS_TRANSITION_KEY, span);
    }
}

fn lower_ref(cx: &mut Context, id: ElementId) {
    let Some(reference) = truthy(cx.tree[id].attributes.take_as_code(cx.arena, Word::Ref)) else { return };
    let in_loop = cx.tree.lineage(id).any(|element| element.repeat.source.is_some());
    let identity = cx.tree[id].identity.edit(cx.arena);
    identity.reference = Some(reference);
    identity.reference_in_loop = Some(in_loop);
}

fn lower_component(cx: &mut Context, id: ElementId) {
    let element = &mut cx.tree[id];
    if let component @ Some(_) = truthy(element.attributes.take_as_code(cx.arena, Word::Is)) {
        element.identity.edit(cx.arena).component = component;
    }
    element.marks.inline_template |= element.attributes.take(Word::InlineTemplate).is_some();
}

fn lower_class(cx: &mut Context, id: ElementId) {
    if let Some(mut class) = truthy(cx.tree[id].attributes.take(Word::Class)) {
        if has_reportable_interpolation(cx, class) {
            let span = cx.tree[id].attributes.span(Word::Class);
            cx.error(messages::interpolation_in_attribute("class", class, "class"), span);
        }
        if cx.options.version >= Version::V2_7 {
            class = strings::trim(strings::collapse_runs(cx.arena, class, strings::is_space));
        }
        cx.tree[id].class.fixed = Some(json::quote(cx.arena, class));
    }
    let element = &mut cx.tree[id];
    if let bound @ Some(_) = truthy(element.attributes.take_bound(cx.arena, Word::Class)) {
        element.class.bound = bound;
    }
}

fn lower_style(cx: &mut Context, id: ElementId) {
    if let Some(style) = truthy(cx.tree[id].attributes.take(Word::Style)) {
        if has_reportable_interpolation(cx, style) {
            let span = cx.tree[id].attributes.span(Word::Style);
            cx.error(messages::interpolation_in_attribute("style", style, "style"), span);
        }
        cx.tree[id].style.edit(cx.arena).fixed = Some(style_to_json(cx.arena, style));
    }
    let element = &mut cx.tree[id];
    if let bound @ Some(_) = truthy(element.attributes.take_bound(cx.arena, Word::Style)) {
        element.style.edit(cx.arena).bound = bound;
    }
}

fn lower_others(cx: &mut Context, id: ElementId) -> Result<()> {
    let input_type = cx.tree[id].attributes.get(Word::Type);
    let mut index = 0;
    while let Some(&attr) = cx.tree[id].attributes.entries().get(index) {
        index += 1;
        if !attr.is_in(View::PENDING) {
            continue;
        }
        // 2.6.10 leaves a second `#slot` as a static attribute.
        if is_directive(attr.name) && (cx.options.version > Version::V2_6_10 || !attr.name.starts_with('#')) {
            bindings::lower(cx, id, &attr, input_type)?;
            continue;
        }
        if attr.quoting == Quoting::String && has_reportable_interpolation(cx, attr.value) {
            cx.error(messages::interpolation_in_attribute(attr.name, attr.value, "id"), attr.span);
        }
        cx.tree[id].add_attr(cx.arena, Prop::new(attr.name, attr.as_code(cx.arena), attr.span));
        // Browsers read the `muted` attribute only when they create the element.
        if attr.name == "muted" && cx.must_use_prop(id, input_type, attr.name)? {
            cx.tree[id].add_dom_prop(cx.arena, Prop::new(attr.name, "true", attr.span));
        }
    }
    Ok(())
}

#[inline]
fn has_reportable_interpolation(cx: &Context, value: &str) -> bool {
    cx.options.diagnose && Interpolations::new(value, cx.options.delimiters.as_ref()).next().is_some()
}

/// Under `v-pre`, every attribute is a static one.
pub fn keep_verbatim(cx: &mut Context, id: ElementId) {
    let pending = cx.tree[id].attributes.view(View::PENDING);
    let written =
        cx.arena.collect(pending.map(|attr| Prop::new(attr.name, attr.as_code(cx.arena), attr.span)));
    if !written.is_empty() {
        cx.tree.set_attrs(id, written);
    } else if !cx.tree[id].marks.pre {
        cx.tree[id].marks.plain = Some(true);
    }
}

/// A repeat of an attribute that had no value goes unreported.
pub fn report_duplicates(cx: &mut Context, id: ElementId) {
    if !cx.tree[id].attributes.may_repeat {
        return;
    }
    let count = cx.tree[id].attributes.entries().len();
    let mut seen = NameMap::with_capacity(cx.arena, count);
    for index in 0..count {
        let attr = &cx.tree[id].attributes.entries()[index];
        if attr.is_in(View::PENDING) && seen.insert(cx.arena, attr.name, !attr.value.is_empty()) == Some(true)
        {
            cx.error(messages::duplicate_attribute(attr.name), attr.span);
        }
    }
}

/// Only the brackets of a dynamic argument can let such characters into a name.
pub fn report_bad_names(cx: &mut Context, id: ElementId) {
    for index in 0..cx.tree[id].attributes.entries().len() {
        let attr = &cx.tree[id].attributes.entries()[index];
        if let Some(bracket) = strings::scan::find(attr.name.as_bytes(), |chunk| chunk.equal(b'['))
            && attr.name.contains(|c| strings::is_space(c) || "\"'<>/=".contains(c))
        {
            let after = |text: &str| attr.span.start.map(|start| start + utf16::len(text) as u32);
            let span = Span { start: after(&attr.name[..bracket]), end: after(attr.name) };
            cx.error(messages::BAD_DYNAMIC_ARGUMENT, span);
        }
    }
}
