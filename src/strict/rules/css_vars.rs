//! A `v-bind()` in a style, whose custom property Vue does not set.

use oxc_ast::AstKind;
use rustc_hash::FxHashSet;

use super::{Findings, Rule};
use crate::ast::Word;
use crate::strict::view::{Component, Element, Markup, Setup};

pub const V_BIND_IN_STYLE_FILE: Rule = Rule::on_component("v-bind-in-style-file", |component, findings| {
    let set: FxHashSet<_> =
        component.own_styles().flat_map(|style| style.bindings()).map(|it| it.1).collect();
    for style in component.styles.iter().filter(|style| style.src.is_some() && !component.is_legacy()) {
        for (call, expression) in style.bindings().filter(|(_, expression)| !set.contains(expression)) {
            let message = format!(
                "Vue collects v-bind() only from the component's own file, so \"{expression}\" is never set. Move the \
                 rule into a <style> block of the component."
            );
            findings.add_in_style(style, call, message);
        }
    }
});

pub const V_BIND_ON_REPLACED_ROOT: Rule = Rule {
    in_component: |component, findings| {
        if component.script_block(true).is_none() {
            replaced_root(component, |_| true, findings);
        }
    },
    in_setup: |setup, findings| replaced_root(setup.component, |name| is_state(setup, name), findings),
    ..Rule::named("v-bind-on-replaced-root")
};

/// Vue sets all the properties on the root element, and again only when something that they read changes.
fn replaced_root(component: &Component, is_state: impl Fn(&str) -> bool, findings: &mut Findings) {
    let bindings = || component.own_styles().flat_map(|style| style.bindings().map(move |it| (style, it)));
    let Some((style, (call, _))) = bindings().next().filter(|_| !component.is_legacy()) else { return };
    let Some(branches) = component.template().map(|it| root_branches(&it.markup)) else { return };
    let watched: FxHashSet<_> = bindings().flat_map(|(_, (_, expression))| paths(expression)).collect();
    let passed: FxHashSet<_> = watched.iter().copied().flat_map(prefixes).collect();
    let is_watched = |path| passed.contains(path) || prefixes(path).any(|it| watched.contains(it));

    let conditions = branches.iter().filter_map(|it| it.find(Word::VIf).or_else(|| it.find(Word::VElseIf)));
    let read = conditions.flat_map(|condition| paths(condition.value));
    let mut changing = read.filter(|path| prefixes(path).next().is_some_and(&is_state)).peekable();
    if changing.peek().is_some() && !changing.any(is_watched) && !share_one_element(&branches) {
        let message = "Vue sets the values of v-bind() on the root element, and does not set them again when v-if \
            replaces that element. Use v-show, or put the v-if inside a root element that stays.";
        findings.add_in_style(style, call, message);
    }
}

/// A prop, or what a call such as `ref()` has made. An import is as likely to be a constant.
fn is_state(setup: &Setup, name: &str) -> bool {
    setup.variable(name).is_none_or(|symbol| {
        matches!(setup.semantic.symbol_declaration(symbol).kind(), AstKind::VariableDeclarator(it)
            if it.init.as_ref().is_some_and(|value| value.get_inner_expression().is_call_expression()))
    })
}

/// The elements that take turns as the root, inside any wrappers that render none.
fn root_branches<'m, 'a>(markup: &'m Markup<'a>) -> Vec<&'m Element<'a>> {
    let is_wrapper = |element: &Element| {
        matches!(element.tag.name, "transition" | "Transition" | "keep-alive" | "KeepAlive")
            && element.find(Word::VIf).is_none()
    };
    let wrappers =
        markup.elements.iter().take_while(|it| is_wrapper(it) && it.parent == it.index.checked_sub(1));
    let parent = wrappers.last().map(|wrapper| wrapper.index);
    markup.elements.iter().filter(|element| element.parent == parent).collect()
}

/// Vue patches one branch into the next if their tags and keys agree, and both or neither have attributes.
fn share_one_element<'a>(branches: &[&Element<'a>]) -> bool {
    let identity = |element: &Element<'a>| {
        // One of them is the condition.
        (element.tag.name, element.find(Word::Key).map(|key| key.value), element.attributes.len() > 1)
    };
    branches.last().is_some_and(|last| last.find(Word::VElse).is_some())
        && branches.windows(2).all(|pair| identity(pair[0]) == identity(pair[1]))
}

/// The likes of `user.name`, outside strings. A prop is the same with or without `props.`.
fn paths(code: &str) -> impl Iterator<Item = &str> {
    let unquoted = code.split(['\'', '"']).step_by(2);
    let runs =
        unquoted.flat_map(|it| it.split(|c: char| !c.is_alphanumeric() && !matches!(c, '_' | '$' | '.')));
    runs.map(|run| run.strip_prefix("props.").or_else(|| run.strip_prefix("$props.")).unwrap_or(run))
        .filter(|run| run.starts_with(|c: char| !c.is_numeric() && c != '.'))
        .filter(|run| !matches!(*run, "true" | "false" | "null" | "undefined"))
}

fn prefixes(path: &str) -> impl Iterator<Item = &str> {
    const MAX_STEPS: usize = 8;
    path.match_indices('.').take(MAX_STEPS).map(|(at, _)| &path[..at]).chain([path])
}
