//! Lowers `v-bind`, and records the directives that are compiled later or not at all.

use super::listeners;
use crate::ast::{Attr, Directive, ElementId, Handler, Prop, Span, Word};
use crate::context::Context;
use crate::host::Result;
use crate::messages;
use crate::microsyntax::{DirectiveName, Modifiers, Role, apply_filters, assignment, dynamic_argument};
use crate::strings::{camelize, hyphenate};

#[inline]
pub fn lower<'a>(
    cx: &mut Context<'a>,
    id: ElementId,
    attr: &Attr<'a>,
    input_type: Option<&'a str>,
) -> Result<()> {
    cx.tree[id].marks.has_bindings = true;
    let DirectiveName { role, modifiers } = DirectiveName::parse(cx.arena, attr.name);
    match role {
        Role::Bind(argument) => {
            lower_bind(cx, id, attr, argument, modifiers.unwrap_or_default(), input_type)?
        }
        Role::On(argument) => listeners::lower(cx, id, attr, argument, modifiers),
        Role::Other { name, argument } => {
            let dynamic = argument.and_then(dynamic_argument);
            let directive = Directive {
                name,
                raw_name: attr.name,
                value: attr.value,
                quoting: attr.quoting,
                argument: dynamic.or(argument),
                argument_is_dynamic: dynamic.is_some(),
                modifiers,
                span: attr.span,
            };
            let element = &mut cx.tree[id];
            cx.arena.append(&mut element.extras.edit(cx.arena).directives, 1, directive);
            element.marks.plain = Some(false);
            if cx.options.diagnose && name == "model" {
                report_model_on_alias(cx, id, attr.value);
            }
        }
    }
    Ok(())
}

#[inline]
fn lower_bind<'a>(
    cx: &mut Context<'a>,
    id: ElementId,
    attr: &Attr<'a>,
    argument: &'a str,
    modifiers: Modifiers<'a>,
    input_type: Option<&'a str>,
) -> Result<()> {
    let dynamic = dynamic_argument(argument);
    let value = apply_filters(cx.arena, attr.value);
    let mut prop =
        Prop { name: dynamic.unwrap_or(argument), value, dynamic: Some(dynamic.is_some()), span: attr.span };
    if value.is_empty() {
        // Vue gives no range.
        cx.error(messages::empty_binding(prop.name), if cx.options.strict { attr.span } else { Span::NONE });
    }
    if dynamic.is_none() && modifiers.has("prop") {
        prop.name =
            Some(camelize(cx.arena, prop.name)).filter(|&name| name != "innerHtml").unwrap_or("innerHTML");
    }
    if dynamic.is_none() && modifiers.has("camel") {
        prop.name = camelize(cx.arena, prop.name);
    }
    if modifiers.has("sync") {
        listen_for_updates(cx, id, &prop);
    }
    if modifiers.has("prop") || cx.must_use_prop(id, input_type, prop.name)? {
        cx.tree[id].add_dom_prop(cx.arena, prop);
    } else {
        cx.tree[id].add_attr(cx.arena, prop);
    }
    Ok(())
}

/// `.sync` listens under both spellings of a static name.
fn listen_for_updates<'a>(cx: &mut Context<'a>, id: ElementId, prop: &Prop<'a>) {
    let (arena, element) = (cx.arena, &mut cx.tree[id]);
    let code = assignment(arena, prop.value, "$event");
    let handler = Handler { code, span: prop.span, ..Handler::default() };
    if prop.dynamic == Some(true) {
        let event = arena.join(["\"update:\"+(", prop.name, ")"]);
        element.add_handler(arena, event, Handler { dynamic: Some(true), ..handler }, false);
        return;
    }
    let (camel, kebab) = (camelize(arena, prop.name), hyphenate(arena, prop.name));
    element.add_handler(arena, arena.join(["update:", camel]), handler, false);
    if kebab != camel {
        element.add_handler(arena, arena.join(["update:", kebab]), handler, false);
    }
}

fn report_model_on_alias(cx: &mut Context, id: ElementId, value: &str) {
    let loops =
        cx.tree.lineage(id).filter(|element| element.has_loop() && element.repeat.alias == Some(value));
    for _ in 0..loops.count() {
        let element = &cx.tree[id];
        cx.error(
            messages::model_on_loop_alias(element.tag.name, value),
            element.attributes.span(Word::VModel),
        );
    }
}
