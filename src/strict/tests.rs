//! One example of each way in which a rule looks at a component. Jest has the many cases.

use insta::assert_snapshot;

use super::{Neighbours, rules};
use crate::arena::Arena;
use crate::context::Context;
use crate::diagnostic::Diagnostic;
use crate::host::NoHost;
use crate::javascript::types::TypeFiles;
use crate::options::Options;
use crate::{codegen, parse};

/// Each tip as its rule and the text that it marks, above its message.
fn show(source: &str, tips: &[Diagnostic]) -> String {
    let show = |tip: &Diagnostic| {
        let marked = &source[tip.span.start.unwrap() as usize..tip.span.end.unwrap() as usize];
        format!("[{}] {marked}\n{}\n", tip.rule.unwrap(), tip.message.replace(". ", ".\n"))
    };
    tips.iter().map(show).collect()
}

fn template(source: &str) -> String {
    let (arena, options) = (Arena::default(), Options { diagnose: true, strict: true, ..Options::default() });
    let mut cx = Context::new(&arena, &options, &NoHost);
    parse::parse(&mut cx, source).unwrap();
    codegen::generate(&mut cx).unwrap();
    rules::advise(&mut cx, source);
    show(source, &cx.diagnostics)
}

/// The one other file that a component may name.
struct OtherFile(&'static str);

impl<'a> Neighbours<'a> for OtherFile {
    fn template(&self) -> Option<&'a str> {
        Some(self.0)
    }

    fn style(&self, _: &str) -> Option<&'a str> {
        Some(self.0)
    }
}

fn component(source: &str, other_file: &'static str) -> String {
    let (arena, options) = (Arena::default(), Options::default());
    show(
        source,
        &rules::advise_on_component(&arena, source, &options, &OtherFile(other_file), &TypeFiles::default()),
    )
}

#[test]
fn a_rule_sees_the_markup_as_it_was_written() {
    assert_snapshot!(template(r#"<a @click="api?.save" @focus="api.load">Save</a>"#), @r#"
    [uncalled-handler] @click="api?.save"
    api?.save is never called: Vue runs this listener as a statement, which only names the function.
    Write api?.save($event) instead.
    "#);
}

#[test]
fn a_comment_silences_the_next_element_also_for_a_tip_of_vue() {
    let source = r#"<ul>
        <!-- vtc-native-ignore unkeyed-component-list -->
        <my-row v-for="a in quiet" />
        <my-row v-for="b in loud" />
    </ul>"#;
    assert_snapshot!(template(source), @r#"
    [unkeyed-component-list] v-for="b in loud"
    <my-row v-for="b in loud">: component lists rendered with v-for should have explicit keys.
    See https://v2.vuejs.org/v2/guide/list.html#key for more info.
    "#);
}

#[test]
fn nested_selectors_are_joined_as_the_preprocessor_will_join_them() {
    let source = r#"<style scoped lang="scss">
        :global(.dark) { .card { color: white } }
        body { .card { margin: 0 } }
    </style>"#;
    assert_snapshot!(component(source, ""), @r#"
    [partial-global] :global
    Vue keeps only ".dark" of this selector, so the rule styles just that.
    Put the whole selector inside :global().
    For an ancestor, leave :global() out: Vue scopes only the last part of a selector.
    "#);
}

#[test]
fn a_fault_in_another_file_is_reported_at_the_src() {
    let source = r#"<style scoped src="./page.css"></style>"#;
    assert_snapshot!(component(source, "p { margin: 0 }\nbody { margin: 0 }"), @r#"
    [scoped-root] src="./page.css"
    In ./page.css, line 2: Scoping makes this selector ask for the component's attribute on body, which never has it, so it matches nothing.
    Move the rule to a <style> without scoped, or put its selector inside :global().
    "#);
}

#[test]
fn only_a_change_after_setup_is_lost_on_the_template() {
    let source = r#"<template src="./list.html" /><script setup>
        let total = 0, clicks = 0
        prices.forEach((price) => total += price)
        const add = () => clicks++
    </script>"#;
    assert_snapshot!(component(source, r#"<p @click="add">{{ total }} {{ clicks }}</p>"#), @r#"
    [copied-let] clicks
    The template gets a copy of "clicks" when the component is created, so it does not see what the script assigns later.
    Write const clicks = ref(...), and use clicks.value in the script.
    "#);
}
