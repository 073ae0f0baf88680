//! What is written in a template and has no effect on what it renders.

use rustc_hash::FxHashMap;

use super::Rule;
use crate::ast::Word;
use crate::microsyntax::{DirectiveName, Role, cut_declaration, dynamic_argument, is_directive};
use crate::options::{Hooks, Target};
use crate::strict::view::{Attribute, Element, Template};

/// `<template>` and `<slot>` have no element of their own to carry an attribute.
pub const IGNORED_ATTRIBUTE: Rule = Rule::new("ignored-attribute", |template, findings| {
    // Such a hook may give any attribute a meaning.
    if template.cx.has(Hooks::PRE_TRANSFORM | Hooks::TRANSFORM) {
        return;
    }
    for element in template.markup.compiled_elements().filter(|it| renders_no_element(template, it)) {
        for attribute in element.attributes.iter().filter(|it| is_ignored(template, element, it)) {
            let advice = match (attribute.name, element.tag.name) {
                ("v-show", _) => "Its content is always shown. Use v-if, or put v-show on an element.",
                (_, "slot") => "Put it on an element around the <slot>.",
                _ => "Put it on an element inside, or use an element in place of the <template>.",
            };
            let message = format!(
                "{} does nothing on <{}>, which renders no element of its own. {advice}",
                attribute.name, element.tag.name
            );
            findings.add(&attribute.range, message);
        }
    }
});

fn renders_no_element(template: &Template, element: &Element) -> bool {
    // As a root, Vue refuses both.
    let Some(parent) = template.markup.parent(element) else { return false };
    // With `slot` alone, a `<template>` is a node. Only a component unwraps it.
    let may_stay = || {
        element.find(Word::Slot).is_some()
            && template.compiled(element).is_none_or(|it| it.slot_scope().is_none())
            && (element.find(Word::Is).is_some() || !template.is_component(parent))
    };
    element.is("slot") || (element.is("template") && !may_stay())
}

fn is_ignored(template: &Template, element: &Element, attribute: &Attribute) -> bool {
    let is_outlet = element.is("slot");
    match attribute.word() {
        Word::VIf | Word::VElseIf | Word::VElse | Word::VFor | Word::VOnce => false,
        Word::Slot | Word::SlotScope | Word::Scope | Word::VSlot => false,
        // Vue reports this one itself.
        Word::Key => false,
        Word::Class | Word::Style | Word::Ref | Word::Is => true,
        Word::VBind => !is_outlet,
        // An outlet passes its other attributes on as props.
        _ if !is_directive(attribute.name) => !is_outlet,
        _ => match DirectiveName::parse(template.cx.arena, attribute.name) {
            DirectiveName { role: Role::Bind(_), modifiers } => {
                !is_outlet || modifiers.is_some_and(|it| it.has("prop"))
            }
            // The first does nothing anywhere in a compiled template, and the second has a rule of its own.
            DirectiveName { role: Role::Other { name: "cloak" | "model", .. }, .. } => false,
            _ => true,
        },
    }
}

pub const MODEL_ARGUMENT: Rule = Rule::new("model-argument", |template, findings| {
    if template.cx.options.host_directives.iter().any(|name| name == "model") {
        return;
    }
    for element in template.markup.compiled_elements() {
        for attribute in element.attributes.iter().filter(|it| it.name.starts_with("v-model:")) {
            let role = DirectiveName::parse(template.cx.arena, attribute.name).role;
            let Role::Other { argument: Some(argument), .. } = role else { continue };
            let message = if template.is_component(element) {
                format!(
                    "Vue 2 ignores the argument of v-model: this binds the prop \"value\", or the one in the \
                     component's model option. To bind {argument}, write :{argument}.sync instead."
                )
            } else {
                "Vue 2 ignores the argument of v-model. Leave it out.".to_owned()
            };
            findings.add(&attribute.range, message);
        }
    }
});

/// The parser files scoped slots under the code of their names, before any condition is known.
pub const REPLACED_SLOT: Rule = Rule::new("replaced-slot", |template, findings| {
    let mut last = FxHashMap::default();
    for element in template.markup.compiled_elements() {
        let Some(slot) = template.compiled(element) else { continue };
        if slot.slot_scope().is_none() || slot.is_alternative() || element.parent.is_none() {
            continue;
        }
        let name = slot.slot_target().unwrap_or("\"default\"");
        let Some(earlier) = last.insert((element.parent, name), element) else { continue };
        let named_by = [Word::VSlot, Word::Slot].into_iter().find_map(|word| earlier.find(word));
        let is_dynamic = named_by.is_some_and(|it| {
            it.name.ends_with(":slot")
                || it.name.find('[').and_then(|at| dynamic_argument(&it.name[at..])).is_some()
        });
        let message = if is_dynamic && slot.has_loop() {
            format!(
                "This slot is dropped: Vue keeps only the last slot whose name is written as {name}, whatever its \
                 value. Give the variable another name in one of the loops."
            )
        } else {
            format!(
                "This slot is dropped: Vue keeps only the last <{}> for the slot {name}, even if they have \
                 different conditions. Join them with v-else or v-else-if, or merge them into one.",
                element.tag.name
            )
        };
        findings.add(named_by.map_or(&earlier.start_tag, |it| &it.range), message);
    }
});

/// The server writes most styles as they stand. The same template is built for the client too, and reported there.
pub const STYLE_CUT_SHORT: Rule = Rule::new("style-cut-short", |template, findings| {
    if template.cx.options.target == Target::Server {
        return;
    }
    for element in template.markup.compiled_elements().filter(|it| !renders_no_element(template, it)) {
        if let Some(style) = element.attribute("style")
            && let Some(property) = cut_declaration(template.reading.value(element, style))
        {
            let message = format!(
                "The value of {property} is cut at the line break: in a static style, Vue drops the rest of the \
                 declaration. Write each declaration on one line, and end it with a semicolon."
            );
            findings.add(&style.range, message);
        }
    }
});
