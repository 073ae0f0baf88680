use insta::assert_snapshot;

use super::{StyleError, StyleOptions, compile};
use crate::arena::Arena;
use crate::options::Version;

fn scoped_options() -> StyleOptions<'static> {
    StyleOptions { version: Version::V2_7_16, id: "data-v-1", is_scoped: true, ..StyleOptions::default() }
}

fn with(options: StyleOptions, source: &str) -> String {
    match compile(&Arena::default(), source, options) {
        Ok(style) => style.code.to_owned(),
        Err(StyleError { reason, position }) => format!("{}:{}: {reason}", position.line, position.column),
    }
}

fn scoped(source: &str) -> String {
    with(scoped_options(), source)
}

#[test]
fn the_attribute_follows_the_last_part_that_is_no_pseudo_class() {
    assert_snapshot!(scoped("ul > li.a:hover::after, * {}"), @"ul > li.a[data-v-1]:hover::after, *[data-v-1] {}");
    assert_snapshot!(scoped(":root {}"), @"[data-v-1]:root {}");
}

#[test]
fn a_deep_selector_ends_the_scope() {
    assert_snapshot!(scoped(".a :deep(.b) .c {}"), @".a[data-v-1] .b .c {}");
    assert_snapshot!(scoped(".a >>> .b {}"), @".a[data-v-1] .b {}");
    // Vue throws on this one.
    assert_snapshot!(scoped("::v-deep { .b {} }"), @"[data-v-1] { .b[data-v-1] {} }");
}

#[test]
fn global_drops_the_rest_of_its_selector() {
    assert_snapshot!(scoped(".a :global(.b) .c {}"), @".b {}");
    assert_snapshot!(scoped("a {}\n:global b {}"), @"1:0: :global needs a selector in parentheses");
}

#[test]
fn only_the_sheets_own_keyframes_are_renamed() {
    assert_snapshot!(
        scoped("a { animation: 1s fade, 2s spin } @keyframes fade { to {} }"),
        @"a[data-v-1] { animation: 1s fade-1, 2s spin } @keyframes fade-1 { to {} }"
    );
}

#[test]
fn v_bind_becomes_a_custom_property() {
    assert_snapshot!(scoped("a { top: v-bind('b.c') }"), @"a[data-v-1] { top: var(--1-b_c) }");
}

#[test]
fn vue_2_6_has_no_v_bind_and_leaves_nested_rules_alone() {
    let legacy = StyleOptions { version: Version::V2_6_13, ..scoped_options() };
    assert_snapshot!(with(legacy, "a { top: v-bind(b); c {} }"), @"a[data-v-1] { top: v-bind(b); c {} }");
}

#[test]
fn trimming_touches_only_the_gaps_around_rules() {
    let trimmed = StyleOptions { trim: true, ..StyleOptions::default() };
    assert_snapshot!(with(trimmed, "a {  top : 0 }  b{}"), @r"
    a {  top : 0
    }
    b{}
    ");
}
