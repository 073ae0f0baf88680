//! Nodes and diagnostics on the wire. `lib/wire/ast.js` reads the nodes.

use strum::VariantNames;

use super::wire::Writer;
use crate::arena::items;
use crate::ast::{
    Attr, Attributes, Condition, Directive, Element, Field, FieldSet, Handler, Listeners, Node, Text,
    TextKind, Tree, Value, View,
};
use crate::diagnostic::Diagnostic;
use crate::microsyntax::{Modifiers, Piece};

pub fn tree(out: &mut Writer, tree: &Tree) {
    out.number(tree.element_ids().len());
    out.list(tree.text_ids(), |out, id| text(out, &tree[id]));
    tree.element_ids().for_each(|id| element(out, &tree[id], FieldSet::ALL));
}

/// The set of the `wanted` fields that are present, then their values.
pub fn element(out: &mut Writer, element: &Element, wanted: FieldSet) {
    let hidden = if out.ranges { FieldSet(0) } else { FieldSet::of([Field::Start, Field::End]) };
    let fields = FieldSet(element.present_fields().0 & wanted.0 & !hidden.0);
    out.fields(fields);
    for field in fields {
        value(out, element, element.value(field));
    }
}

/// The field is present, so only a text can be `None` here.
#[inline]
fn value(out: &mut Writer, element: &Element, value: Value) {
    match value {
        Value::Tag(tag) => out.str(tag.name),
        Value::AttrList(all) => attributes(out, all, View::PENDING, attribute),
        Value::AttrValues(all) => attributes(out, all, View::VALUES, |out, attr| {
            out.str(attr.name);
            out.str(attr.value);
        }),
        Value::AttrRanges(_) if !out.ranges => out.number(0),
        Value::AttrRanges(all) => attributes(out, all, View::RANGES, attribute),
        Value::Children(children) => out.list(children.iter().copied(), Writer::node),
        Value::Parent(parent) => parent.iter().for_each(|&id| out.node(Node::Element(id))),
        Value::Text(text) => out.optional_str(*text),
        Value::Flag(_) => {}
        Value::Verdict(verdict) => out.flag(*verdict == Some(true)),
        Value::Offset(offset) => out.number(offset.unwrap_or_default() as usize),
        Value::Stringify(verdict) => out.number(verdict.map_or(0, |verdict| verdict as usize)),
        Value::Props(props) => out.list(items(props).iter(), |out, prop| {
            out.str(prop.name);
            out.str(prop.value);
            out.optional_flag(prop.dynamic);
            out.span(prop.span);
        }),
        Value::Conditions(_) => out.list(element.conditions().iter(), condition),
        Value::Slots(slots) => slots.iter().for_each(|slots| {
            out.list(slots.iter(), |out, (name, &slot)| {
                out.str(name);
                out.node(Node::Element(slot));
            });
        }),
        Value::Events(events) => events.iter().for_each(|events| out.list(events.iter(), event)),
        Value::Directives(_) => out.list(element.directives().iter(), directive),
        Value::Model(model) => model.iter().for_each(|model| {
            [model.value, model.expression, model.callback].into_iter().for_each(|code| out.str(code));
        }),
        Value::Wrapper(wrapper) => wrapper.iter().for_each(|wrapper| {
            let arena = out.arena;
            out.str(wrapper.helper().map_or("", |name| arena.concat([name, "("])));
            out.str(arena.derive(|closing| wrapper.close(closing, element.tag.name)));
        }),
    }
}

#[inline]
fn attributes(out: &mut Writer, all: &Attributes, view: View, write: impl Fn(&mut Writer, &Attr)) {
    out.number(all.view(view).count());
    all.view(view).for_each(|attr| write(out, attr));
}

#[inline]
fn attribute(out: &mut Writer, attr: &Attr) {
    out.str(attr.name);
    out.str(attr.value);
    out.span(attr.span);
}

pub fn condition(out: &mut Writer, condition: &Condition) {
    out.optional_str(condition.test);
    out.node(Node::Element(condition.block));
}

fn event(out: &mut Writer, (name, listeners): (&str, &Listeners)) {
    out.str(name);
    out.flag(matches!(listeners, Listeners::Many(_)));
    if let Listeners::Many(all) = listeners {
        out.number(all.len());
    }
    listeners.handlers().for_each(|it| handler(out, it));
}

fn handler(out: &mut Writer, handler: &Handler) {
    if handler.is_void {
        return out.optional_str(None);
    }
    out.optional_str(Some(handler.code));
    out.optional_flag(handler.dynamic);
    out.span(handler.span);
    modifiers(out, handler.modifiers);
}

pub fn directive(out: &mut Writer, directive: &Directive) {
    [directive.name, directive.raw_name, directive.value].into_iter().for_each(|text| out.str(text));
    out.optional_str(directive.quoting.bare(directive.value));
    out.optional_str(directive.argument);
    out.flag(directive.argument_is_dynamic);
    modifiers(out, directive.modifiers);
    out.span(directive.span);
}

fn modifiers(out: &mut Writer, modifiers: Option<Modifiers>) {
    out.flag(modifiers.is_some());
    if let Some(Modifiers(all)) = modifiers {
        out.list(all.iter(), |out, modifier| {
            out.str(modifier.name);
            out.flag(modifier.is_on());
        });
    }
}

#[derive(VariantNames)]
#[strum(serialize_all = "SCREAMING_SNAKE_CASE")]
pub enum TextForm {
    Plain,
    Comment,
    Interpolated,
}

pub fn text(out: &mut Writer, text: &Text) {
    out.str(text.text);
    match text.kind {
        TextKind::Plain => out.number(TextForm::Plain as usize),
        TextKind::Comment => out.number(TextForm::Comment as usize),
        TextKind::Interpolated { expression, pieces } => {
            out.number(TextForm::Interpolated as usize);
            out.str(expression);
            out.list(pieces.iter(), |out, piece| {
                let (Piece::Literal(text) | Piece::Binding(text)) = piece;
                out.flag(matches!(piece, Piece::Binding(_)));
                out.str(text);
            });
        }
    }
    out.span(text.span);
    out.optional_number(text.parent.map(|parent| parent.0 * 2));
    out.optional_flag(text.is_static);
    out.optional_number(text.stringify.map(|verdict| verdict as u32));
}

pub fn diagnostic(out: &mut Writer, diagnostic: &Diagnostic) {
    out.number(diagnostic.kind as usize);
    out.str(&diagnostic.message);
    out.optional_number(diagnostic.span.start);
    out.optional_number(diagnostic.span.end);
    out.optional_str(diagnostic.rule);
    out.flag(diagnostic.doubt.is_some());
    if let Some(doubt) = &diagnostic.doubt {
        out.str(&doubt.parameters);
        out.str(&doubt.body);
        out.optional_str(doubt.after_reason.as_deref());
    }
}
