//! Tags that `<script setup>` resolves to something that is not a component.

use rustc_hash::FxHashSet;

use super::Rule;
use crate::ast::Word;
use crate::codegen::setup_binding;
use crate::strict::view::Usage;
use crate::strings::capitalize;

/// A variable of any kind can hold a component, so it takes a sign that this one holds data.
pub const TAG_SHADOWED_BY_BINDING: Rule = Rule::new("tag-shadowed-by-binding", |template, findings| {
    let Some(bindings) = &template.cx.options.bindings else { return };
    let elements = || template.markup.compiled_elements();
    let components = elements().filter(|it| it.find(Word::Is).is_none() && template.is_component(it));
    let resolved: Vec<_> =
        components.filter_map(|it| Some((it, setup_binding(template.cx, it.tag.name)?))).collect();
    let refs: FxHashSet<_> = elements().filter_map(|element| Some(element.attribute("ref")?.value)).collect();

    // A capital letter says that a component is meant, even where it is passed on as a value.
    let in_doubt: FxHashSet<_> =
        resolved.iter().map(|it| it.1).filter(|it| !it.starts_with(char::is_uppercase)).collect();
    let (mut read, mut read_by) = (FxHashSet::default(), FxHashSet::default());
    for snippet in
        template.snippets.iter().filter(|it| !in_doubt.is_empty() && it.usage != Usage::Binding("is"))
    {
        // `v-if="view"` may only wait for a component to load.
        let is_guard =
            matches!(snippet.usage, Usage::Directive("if" | "else-if")) && in_doubt.contains(snippet.written);
        for name in template.members_read(snippet).filter(|name| !is_guard && in_doubt.contains(name)) {
            read.insert(name);
            read_by.insert((snippet.element.index, name));
        }
    }

    for (element, name) in resolved {
        let what = match bindings[name].as_str() {
            _ if refs.contains(name) => "a template ref",
            "setup-reactive-const" => "reactive data",
            "setup-ref" | "setup-let" if read.contains(name) => "data",
            _ if read_by.contains(&(element.index, name)) => "a value that it is given",
            _ => continue,
        };
        let message = format!(
            "<{}> resolves to the <script setup> variable \"{name}\", which is {what}, and not to the component {}. \
             Rename the variable.",
            element.tag.name,
            capitalize(template.cx.arena, name)
        );
        findings.add(&element.start_tag, message);
    }
});
