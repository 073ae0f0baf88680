//! Slot content in its three syntaxes (`slot`, `slot-scope`, `v-slot`), and `<slot>` outlets.

use super::structure;
use crate::ast::{Attr, EMPTY_SLOT_SCOPE, Element, ElementId, Node, Prop, Word};
use crate::context::Context;
use crate::diagnostic::Tip;
use crate::host::Result;
use crate::messages;
use crate::microsyntax::dynamic_argument;
use crate::strings::truthy;

#[inline]
pub fn lower(cx: &mut Context, id: ElementId) -> Result<()> {
    lower_legacy_scope(cx, id);
    lower_legacy_target(cx, id);
    let element = &mut cx.tree[id];
    if element.attributes.may_have(Word::VSlot)
        && let Some(attr) = element.attributes.take_pending(Word::VSlot.into())
    {
        if element.is("template") {
            lower_on_template(cx, id, &attr)?
        } else {
            lower_on_component(cx, id, &attr)?
        }
    }
    if cx.tree[id].is("slot") {
        lower_outlet(cx, id);
    }
    Ok(())
}

fn lower_legacy_scope(cx: &mut Context, id: ElementId) {
    let element = &mut cx.tree[id];
    if element.is("template") {
        let oldest = truthy(element.attributes.take(Word::Scope));
        let scope = oldest.or_else(|| element.attributes.take(Word::SlotScope));
        element.marks.has_scope_key = true;
        if scope != element.slot.scope {
            element.slot.edit(cx.arena).scope = scope;
        }
        if oldest.is_some() {
            let span = element.attributes.span(Word::Scope);
            cx.tip(Tip::DeprecatedScope, messages::DEPRECATED_SCOPE, span);
        }
    } else if let scope @ Some(_) = truthy(element.attributes.take(Word::SlotScope)) {
        element.slot.edit(cx.arena).scope = scope;
        if element.attributes.filled(Word::VFor).is_some() {
            let (tag, span) = (element.tag.name, element.attributes.span(Word::SlotScope));
            cx.tip(Tip::SlotScopeWithLoop, messages::slot_scope_with_loop(tag), span);
        }
    }
}

fn lower_legacy_target(cx: &mut Context, id: ElementId) {
    let element = &mut cx.tree[id];
    let Some(target) = truthy(element.attributes.take_as_code(cx.arena, Word::Slot)) else { return };
    let slot = element.slot.edit(cx.arena);
    slot.target = Some(if target == "\"\"" { "\"default\"" } else { target });
    slot.target_is_dynamic = Some(element.attributes.binds(Word::Slot));
    // Native shadow DOM reads the attribute too.
    if !element.is("template") && element.slot_scope().is_none() {
        element.add_attr(cx.arena, Prop::new("slot", target, element.attributes.binding_span(Word::Slot)));
    }
}

fn lower_on_template<'a>(cx: &mut Context<'a>, id: ElementId, attr: &Attr<'a>) -> Result<()> {
    if cx.options.diagnose {
        report_mixed_syntax(cx, id);
        if let Some(parent) = cx.tree[id].parent
            && !cx.may_take_slots(parent)?
        {
            cx.error(messages::SLOT_OUTSIDE_COMPONENT, cx.tree[id].span);
        }
    }
    make_scoped_slot(cx, id, attr);
    Ok(())
}

/// The component's children move into a `<template>` of their own.
fn lower_on_component<'a>(cx: &mut Context<'a>, id: ElementId, attr: &Attr<'a>) -> Result<()> {
    if cx.options.diagnose {
        if !cx.may_take_slots(id)? {
            cx.error(messages::SLOT_ON_PLAIN_ELEMENT, attr.span);
        }
        report_mixed_syntax(cx, id);
        if cx.tree[id].slot.given.is_some() {
            cx.error(messages::AMBIGUOUS_DEFAULT_SLOT, attr.span);
        }
    }
    let content = cx.tree.add_element(Element::group(cx.arena, Some(id)));
    let name = make_scoped_slot(cx, content, attr);
    structure::detach_scoped_slots(cx, id);
    let children = cx.tree.set_children(id, cx.arena.list());
    for &child in &children {
        match child {
            Node::Element(child) => cx.tree[child].parent = Some(content),
            Node::Text(child) => cx.tree[child].parent = Some(content),
        }
    }
    cx.tree[content].children = children;
    cx.tree.give_slot(id, name, content);
    cx.tree[id].marks.plain = Some(false);
    Ok(())
}

fn report_mixed_syntax(cx: &mut Context, id: ElementId) {
    let element = &cx.tree[id];
    if element.slot_target().or(element.slot_scope()).is_some() {
        cx.error(messages::MIXED_SLOT_SYNTAX, element.span);
    }
}

/// Returns the code of the slot's name.
fn make_scoped_slot<'a>(cx: &mut Context<'a>, id: ElementId, attr: &Attr<'a>) -> &'a str {
    let name = attr.name.strip_prefix('#').or(truthy(attr.name.strip_prefix("v-slot:"))).unwrap_or("default");
    if name.is_empty() {
        cx.error(messages::NAMELESS_SLOT, attr.span);
    }
    let dynamic = dynamic_argument(name);
    let target = dynamic.unwrap_or_else(|| cx.arena.join(["\"", name, "\""]));
    let slot = cx.tree[id].slot.edit(cx.arena);
    slot.target = Some(target);
    slot.target_is_dynamic = Some(dynamic.is_some());
    slot.scope = truthy(Some(attr.value)).or(Some(EMPTY_SLOT_SCOPE));
    target
}

fn lower_outlet(cx: &mut Context, id: ElementId) {
    let element = &mut cx.tree[id];
    element.slot.edit(cx.arena).outlet = element.attributes.take_as_code(cx.arena, Word::Name);
    if element.key().is_some() {
        let span = element.attributes.binding_span(Word::Key);
        cx.error(messages::KEYED_SLOT, span);
    }
}
