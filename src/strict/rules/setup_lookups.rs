//! What the template looks up among the component's options, while `<script setup>` has it in a variable.

use oxc_ast::AstKind;
use oxc_ast::ast::Expression;
use oxc_semantic::SymbolId;
use rustc_hash::{FxHashMap, FxHashSet};

use super::Rule;
use crate::ast::Word;
use crate::javascript::nodes::{argument, as_object, literal_key};
use crate::strict::view::Setup;
use crate::strings::{camelize, capitalize};

pub const FILTER_FROM_SETUP: Rule = Rule::on_setup("filter-from-setup", |setup, findings| {
    let Some(template) = setup.component.template().filter(|it| !it.filters.is_empty()) else { return };
    let Some(registered) = registered(setup, "filters", "filter") else { return };
    let mut verdicts = FxHashMap::default();
    for (written, range) in &template.filters {
        let name = camelize(setup.component.file.arena, written);
        if let Some(symbol) = setup.variable(name)
            && !registered.contains(name)
            && !registered.contains(written)
            && *verdicts.entry(symbol).or_insert_with(|| is_meant_as_filter(setup, symbol))
        {
            let message = format!(
                "Vue looks for the filter \"{written}\" among the component's options, and not in <script setup>. Call \
                 the function instead, as in {name}(value)."
            );
            findings.add(&template.range_in_file(range).unwrap_or_else(|| setup.place(symbol)), message);
        }
    }
});

/// A variable with another use may only share its name with a global filter.
fn is_meant_as_filter(setup: &Setup, symbol: SymbolId) -> bool {
    let is_function = match setup.semantic.symbol_declaration(symbol).kind() {
        AstKind::VariableDeclarator(it) => {
            it.init.as_ref().is_some_and(|it| it.get_inner_expression().is_function())
        }
        kind => kind.is_function_like(),
    };
    is_function
        || (setup.semantic.scoping().symbol_is_unused(symbol) && !setup.is_read_outside(setup.name(symbol)))
}

pub const DOTTED_TAG: Rule = Rule::on_setup("dotted-tag", |setup, findings| {
    let Some(template) = setup.component.template() else { return };
    let (arena, mut known) = (setup.component.file.arena, None);
    for element in template.markup.compiled_elements().filter(|it| it.find(Word::Is).is_none()) {
        let tag = element.tag.name;
        let Some((head, _)) = tag.split_once('.') else { continue };
        let camel = camelize(arena, head);
        if let Some(symbol) = setup.variable(camel).or_else(|| setup.variable(capitalize(arena, camel)))
            && let Some(registered) =
                known.get_or_insert_with(|| registered(setup, "components", "component"))
            && !registered.contains(tag)
        {
            let joined: String =
                tag.split('.').map(|part| capitalize(arena, camelize(arena, part))).collect();
            let path = format!("{}{}", setup.name(symbol), &tag[head.len()..]);
            let message = format!(
                "Vue 2 does not read a dot in a tag as a property, so <{tag}> is an unknown element. Write \
                 const {joined} = {path} in the script, and use <{joined}>."
            );
            findings.add(
                &template.range_in_file(&element.start_tag).unwrap_or_else(|| setup.place(symbol)),
                message,
            );
        }
    }
});

/// The names that the scripts list under an `option`, or give to Vue's global `method`. `None` if some are hidden.
fn registered<'s>(setup: &Setup<'s, '_>, option: &str, method: &str) -> Option<FxHashSet<&'s str>> {
    let mut names = FxHashSet::default();
    let nodes = setup.semantic.nodes();
    let is_in_options = |id| {
        nodes.ancestor_kinds(id).any(|kind| match kind {
            AstKind::CallExpression(it) => it.callee.is_specific_id("defineOptions"),
            kind => matches!(kind, AstKind::ExportDefaultDeclaration(_)),
        })
    };
    for node in nodes.iter() {
        match node.kind() {
            AstKind::ObjectProperty(it) => match literal_key(&it.key) {
                Some("mixins" | "extends") if is_in_options(node.id()) => return None,
                Some(key) if key == option => match keys(&it.value) {
                    Some(keys) => names.extend(keys),
                    None if is_in_options(node.id()) => return None,
                    None => {}
                },
                _ => {}
            },
            AstKind::CallExpression(it) if it.callee_name() == Some(method) => {
                if let Some(Expression::StringLiteral(name)) = argument(it, 0) {
                    names.insert(name.value.as_str());
                }
            }
            _ => {}
        }
    }
    Some(names)
}

fn keys<'a>(object: &Expression<'a>) -> Option<Vec<&'a str>> {
    as_object(object)?.properties.iter().map(|it| literal_key(&it.as_property()?.key)).collect()
}
