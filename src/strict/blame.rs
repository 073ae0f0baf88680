//! Finds the attributes and texts that make generated code unparsable.
//!
//! Each marked piece of the code is judged alone, and one that fails is traced to where it was written.

use std::collections::BTreeMap;

use crate::ast::Attr;
use crate::codegen::Code;
use crate::context::Context;
use crate::diagnostic::{Diagnostic, Kind};
use crate::javascript::{self, Goal};
use crate::messages::{self, cause};
use crate::microsyntax::filter_pipes;
use crate::printer::{Mark, Role};
use crate::strings::{self, utf16};
use crate::validate;

/// Adds a [`Kind::Suspect`] for each, in source order.
pub fn blame<'a>(cx: &mut Context<'a>, code: &Code<'a>) {
    let mut suspects = accuse_attributes(cx, code);
    for text in cx.tree.text_ids().map(|id| &cx.tree[id]) {
        suspects.extend(validate::doubt_text(cx, text, Kind::Suspect).map(|mut suspect| {
            // The text of a `<textarea>` has no span.
            if suspect.span.start.is_none() {
                suspect.span = super::root_span(cx);
            }
            suspect
        }));
    }
    suspects.sort_by_key(|suspect| suspect.span.start);
    cx.diagnostics.append(&mut suspects);
}

fn accuse_attributes<'a>(cx: &Context<'a>, code: &Code<'a>) -> Vec<Diagnostic> {
    let template = strings::trim(cx.source);
    let (locator, offsets) = (cx.arena.origins.locator(template), utf16::Offsets::new(template));
    let entries = cx.tree.element_ids().flat_map(|id| cx.tree[id].attributes.entries());
    let by_end: BTreeMap<_, _> = entries.filter_map(|attr| Some((attr.span.end?, attr))).collect();
    let attr_at = |place: usize| {
        let offset = offsets.at(place);
        // A span leaves out the first unit of an attribute that has no space before it.
        by_end.range(offset + 1..).next().filter(|(_, attr)| attr.span.start <= Some(offset + 1))
    };

    let mut doubts: BTreeMap<u32, Vec<&str>> = BTreeMap::new();
    for body in code.fragments() {
        for mark in body.marks {
            let Some(program) = doubtful(cx, mark, body.text) else { continue };
            let attrs: BTreeMap<_, _> =
                locator.places_in(mark.text).into_iter().filter_map(attr_at).collect();
            // The code of `v-model` on a checkbox holds other attributes too.
            let is_value = |code| javascript::parses_as(cx.arena, code, Goal::Value, cx.options.dialect);
            let unsound = attrs.iter().find(|(_, attr)| !is_value(attr.value));
            let two_way = || attrs.iter().find(|(_, attr)| is_two_way(attr));
            if let Some((&&end, _)) = unsound.or_else(two_way).or(attrs.first_key_value()) {
                doubts.entry(end).or_default().push(program);
            }
        }
    }
    let accuse = |(end, programs): (u32, Vec<&str>)| {
        let attr @ Attr { value, span, .. } = by_end[&end];
        if let Some(reason) =
            javascript::excess_nesting(value, cx.options.written_dialect()).filter(|_| cx.options.is_module)
        {
            return Diagnostic::new(Kind::Suspect, reason, *span);
        }
        let wording = match find_cause(cx, attr) {
            Some(cause) => messages::unparsable_attribute(cause, &attr.written()).into(),
            None => messages::invalid_expression(value, &attr.written()),
        };
        Diagnostic::unless_it_parses(Kind::Suspect, "", &programs.join(";\n"), wording, *span)
    };
    doubts.into_iter().map(accuse).collect()
}

/// A program with the marked piece in a place like its own, unless that surely parses.
fn doubtful<'a>(cx: &Context<'a>, mark: &Mark<'a>, body: &str) -> Option<&'a str> {
    let (before, after) = match mark.role {
        Role::Value if javascript::is_everyday_expression(mark.text) => return None,
        Role::Value if body[mark.at as usize + mark.text.len()..].starts_with(')') => ("(", ")"),
        Role::Value if body[..mark.at as usize].ends_with(':') => ("({a:", "})"),
        Role::Value => ("f(", ",0)"),
        Role::Parameters => ("(function(", "){})"),
        Role::Name if !javascript::is_quotable(mark.text) => ("({\"", "\":0})"),
        _ => return None,
    };
    Some(cx.arena.concat([before, mark.text, after]))
        .filter(|it| !javascript::surely_parses(cx.arena, it, cx.options.dialect))
}

fn is_two_way(attr: &Attr) -> bool {
    attr.name.starts_with("v-model") || attr.name.contains(".sync")
}

/// The common mistakes that an engine's message does not explain.
fn find_cause(cx: &Context, attr: &Attr) -> Option<&'static str> {
    let parses = |code: &str, goal| javascript::parses_as(cx.arena, code, goal, cx.options.dialect);
    let value = strings::trim(attr.value);
    let is_listener = attr.name.starts_with('@') || attr.name.starts_with("v-on:");
    let goal = if is_listener { Goal::Statements } else { Goal::Value };
    Some(if attr.name.contains('\\') {
        cause::BACKSLASH
    } else if attr.name.contains('[') && parses(value, goal) {
        // The dynamic argument is at fault.
        return None;
    } else if value.is_empty() {
        cause::EMPTY
    } else if !parses(value, Goal::Value) {
        match value.rsplit_once("//") {
            Some((code, _)) if parses(code, goal) || parses(code, Goal::Value) => cause::LINE_COMMENT,
            _ if parses(value.trim_end_matches(';'), Goal::Value) => cause::SEMICOLON,
            _ => return None,
        }
    } else if is_listener {
        value.starts_with("async").then_some(cause::ASYNC_FUNCTION)?
    } else if !filter_pipes(value.as_bytes()).is_empty() && !is_two_way(attr) {
        cause::PIPE
    } else if is_two_way(attr) {
        if value.contains("?.") { cause::OPTIONAL_TARGET } else { cause::NOT_ASSIGNABLE }
    } else {
        return None;
    })
}
