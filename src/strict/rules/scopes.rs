//! Conditions that read a variable before it exists.

use rustc_hash::FxHashSet;

use super::Rule;
use crate::ast::Word;
use crate::strict::view::{Snippet, Usage};

/// `v-if`, `v-for` and a dynamic name decide which slots there are, so they run outside the slot's function.
pub const CONDITION_OUTSIDE_SLOT: Rule = Rule::new("condition-outside-slot", |template, findings| {
    let decides_on_slot = |snippet: &&Snippet| {
        let names_slot = || snippet.attribute.is_some_and(|it| it.is(Word::VSlot) || it.is(Word::Slot));
        match snippet.usage {
            Usage::Directive("if" | "else-if") | Usage::LoopSource => true,
            Usage::Argument | Usage::Binding(_) => names_slot(),
            _ => false,
        }
    };
    let mut suspects = Vec::new();
    for snippet in template.snippets.iter().filter(decides_on_slot) {
        let has_scope =
            [Word::VSlot, Word::SlotScope, Word::Scope].map(|word| snippet.element.find(word).is_some());
        if has_scope.contains(&true) {
            let declared = &template.variables(snippet.element).of_slot;
            let name = template
                .members_read(snippet)
                .find(|name| declared.contains(name) && template.is_undefined(snippet, name));
            suspects.extend(name.map(|name| (snippet, name)));
        }
    }
    if suspects.is_empty() {
        return;
    }
    // The component may well have a member of the same name, as in `<x :row="row"><template #a="{ row }">`.
    let places: FxHashSet<_> = suspects.iter().map(|(snippet, _)| snippet.range.start).collect();
    let others = template.snippets.iter().filter(|snippet| !places.contains(&snippet.range.start));
    let members: FxHashSet<_> = others.flat_map(|snippet| template.members_read(snippet)).collect();
    for (snippet, name) in suspects.into_iter().filter(|(_, name)| !members.contains(name)) {
        let (what, advice) = match snippet.usage {
            Usage::Directive(_) => ("This condition", "Move it to a <template> inside the slot"),
            Usage::LoopSource => ("This v-for", "Move it to a <template> inside the slot"),
            _ => ("The slot's name", "Take the name from the component's own data"),
        };
        let message =
            format!("{what} is evaluated outside the slot, where \"{name}\" is not defined. {advice}.");
        findings.add(&snippet.range, message);
    }
});

/// `v-once` swaps `v-for` and `v-if`, except where the server's own generator handles the element.
pub const CONDITION_OUTSIDE_LOOP: Rule = Rule::new("condition-outside-loop", |template, findings| {
    for snippet in template.snippets.iter().filter(|snippet| snippet.usage == Usage::Directive("if")) {
        let Some(once) = snippet.element.find(Word::VOnce) else { continue };
        if template.compiled(snippet.element).is_some_and(|compiled| compiled.marks.stringify.is_some()) {
            continue;
        }
        let declared = &template.variables(snippet.element).of_loop;
        if let Some(name) =
            snippet.free_variables(template.syntax).iter().find(|&name| declared.contains(name))
        {
            let message = format!(
                "With v-once on <{}>, v-if is tested outside the v-for loop, where \"{name}\" is not defined. Move \
                 v-for to a wrapping <template>, or filter the list in a computed property instead.",
                snippet.element.tag.name
            );
            findings.add(&once.range, message);
        }
    }
});
