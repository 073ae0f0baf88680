//! TypeScript in expressions.
//!
//! Vue reads the small languages of an attribute without parsing them, so types mislead it: `a as B | null` has a
//! filter, and `form.name!` has the key `name!`. Here types are taken out before anything else reads the value.
//! `eraseTypes` takes them out of all that is not JavaScript. `isTS` alone keeps those that do no harm, as Vue does.

use std::borrow::Cow;

use crate::ast::Attr;
use crate::context::Context;
use crate::html::Tag;
use crate::javascript::{self, Erased, Goal};
use crate::microsyntax::{
    DirectiveName, ForClause, HandlerForm, Role, apply_filters, dynamic_argument, filter_pipes, is_directive,
};
use crate::printer::{copy, emit};
use crate::strings;

/// Each `in` of a `v-for` that is tried as its keyword takes a parse.
const MAX_LOOP_KEYWORDS: usize = 32;

#[inline]
pub fn may_be_present(cx: &Context) -> bool {
    cx.options.written_dialect().typescript
}

pub fn in_attribute<'a>(cx: &Context<'a>, tag: Tag, attr: Attr<'a>) -> Attr<'a> {
    let (name, value) = (in_argument(cx, attr.name), in_value(cx, tag, &attr));
    Attr::new(name.unwrap_or(attr.name), value.unwrap_or(attr.value), attr.span)
}

pub fn in_interpolation<'a>(cx: &Context<'a>, code: &'a str) -> &'a str {
    in_filtered(cx, code, false).unwrap_or(code)
}

/// Each of the functions below gives `None` to leave its text as it is.
fn in_argument<'a>(cx: &Context<'a>, name: &'a str) -> Option<&'a str> {
    let (open, close) = (name.find('[')?, name.rfind(']')?);
    let argument =
        dynamic_argument(name.get(open..=close)?).filter(|_| cx.options.erase_types && is_directive(name))?;
    Some(cx.arena.join([&name[..=open], erase(cx, argument, &[Goal::Value])?.code, &name[close..]]))
}

fn in_value<'a>(cx: &Context<'a>, tag: Tag, &Attr { name, value, .. }: &Attr<'a>) -> Option<&'a str> {
    let erases_all = cx.options.erase_types;
    let is_scope = name == "slot-scope" || (name == "scope" && tag.name == "template");
    if is_scope || name.starts_with('#') || name == "v-slot" || name.starts_with("v-slot:") {
        return erases_all.then(|| Some(erase(cx, value, &[Goal::Parameters])?.code))?;
    }
    let DirectiveName { role, modifiers } =
        is_directive(name).then(|| DirectiveName::parse(cx.arena, name))?;
    match role {
        Role::Bind(_) => in_filtered(cx, value, modifiers.unwrap_or_default().has("sync")),
        Role::On(_) => {
            let form = |code| HandlerForm::of(strings::trim(code), cx.options.version);
            let code = erase(cx, value, &[Goal::Value, Goal::Statements])?.code;
            (erases_all || form(code) != form(value)).then_some(code)
        }
        Role::Other { name: "model", .. } => {
            erase(cx, value, &[Goal::Sequence]).filter(|it| erases_all || it.ends_in_type).map(|it| it.code)
        }
        Role::Other { name: "for", .. } => in_loop(cx, value),
        Role::Other { .. } if !erases_all => None,
        Role::Other { .. } => Some(erase(cx, value, &[Goal::Sequence])?.code),
    }
}

fn in_loop<'a>(cx: &Context<'a>, clause: &'a str) -> Option<&'a str> {
    // A mapped type has an `in` of its own, at which Vue would split the clause.
    let mut splits = ForClause::splits(clause).take(MAX_LOOP_KEYWORDS).peekable();
    let first = splits.next()?;
    let are_names = |&(names, _): &(&str, _)| {
        javascript::parses_as(cx.arena, names, Goal::Parameters, cx.options.written_dialect())
    };
    let is_misread = splits.peek().is_some() && !are_names(&first);
    let (names, source) =
        if is_misread { splits.find(are_names)? } else { cx.options.erase_types.then_some(first)? };
    let erased = [(names, Goal::Parameters), (source, Goal::Value)]
        .map(|(code, goal)| Some(erase(cx, code, &[goal])?.code));
    erased[0].or(erased[1])?;
    Some(cx.arena.join(["(", erased[0].unwrap_or(names), ") in ", erased[1].unwrap_or(source)]))
}

fn in_filtered<'a>(cx: &Context<'a>, source: &'a str, is_target: bool) -> Option<&'a str> {
    let pipes = filter_pipes(&without_assertions_before_slashes(source));
    if !pipes.is_empty() && stays_javascript(cx, apply_filters(cx.arena, source), &[Goal::Value]) {
        return None;
    }
    let ends = pipes.iter().skip(1).copied().chain([source.len()]);
    let parts: Vec<_> = pipes.iter().zip(ends).map(|(pipe, end)| &source[pipe + 1..end]).collect();
    let first_call = parts.iter().position(|part| calls_a_filter(cx, part)).unwrap_or(parts.len());
    let kept = parts[..first_call].iter().rposition(|part| !names_a_filter(part)).map_or(0, |at| at + 1);
    let head = &source[..pipes.get(kept).copied().unwrap_or(source.len())];
    let erased = erase(cx, head, &[Goal::Value]);

    let misleads = |it: &Erased| {
        (is_target && it.ends_in_type)
            || filter_pipes(it.code.as_bytes()).len() != kept
            || filter_pipes(source.as_bytes()) != pipes
    };
    if !cx.options.erase_types && !erased.as_ref().is_some_and(misleads) {
        return None;
    }
    Some(cx.arena.derive(|out| {
        out.print(copy(erased.map_or(head, |it| it.code)));
        for &filter in &parts[kept..] {
            let (name, arguments) = filter.split_at(filter.find('(').unwrap_or(filter.len()));
            let call = erase(cx, cx.arena.join(["f", arguments]), &[Goal::Value]);
            emit!(out, "|", copy(name), copy(call.map_or(arguments, |call| &call.code[1..])));
        }
    }))
}

/// Vue takes the slash in `a! / 2 | f` for the start of a regular expression, and so misses the filter.
fn without_assertions_before_slashes(source: &str) -> Cow<'_, [u8]> {
    let mut masked = Cow::from(source.as_bytes());
    for (at, _) in source.match_indices('!') {
        let is_postfix = source[..at].ends_with(|c: char| c.is_alphanumeric() || "_$)]".contains(c));
        if is_postfix && source[at + 1..].trim_start_matches(' ').starts_with('/') {
            masked.to_mut()[at] = b' ';
        }
    }
    masked
}

fn is_filter_name(name: &str) -> bool {
    !name.is_empty() && name.chars().all(|c| c.is_alphanumeric() || "_$-".contains(c))
}

/// Whether what follows a pipe is a call, and not a type that looks like one, such as `import('a')`.
fn calls_a_filter(cx: &Context, part: &str) -> bool {
    let (part, dialect) = (strings::trim(part), cx.options.written_dialect());
    let Some((name, arguments)) = part.find('(').map(|open| part.split_at(open)) else { return false };
    is_filter_name(name)
        && javascript::is_call(cx.arena, cx.arena.concat(["f", arguments]), dialect)
        && !javascript::parses_as(cx.arena, cx.arena.concat(["let a:", part]), Goal::Statements, dialect)
}

/// Whether what follows a pipe is a name in lower case, other than one of TypeScript's own types.
#[rustfmt::skip]
fn names_a_filter(part: &str) -> bool {
    let name = strings::trim(part);
    let is_type = name.starts_with(|c: char| c.is_uppercase() || c.is_ascii_digit() || c == '-') || matches!(name,
        "any" | "bigint" | "boolean" | "false" | "never" | "null" | "number" | "object" | "string" | "symbol" | "this"
        | "true" | "undefined" | "unknown" | "void");
    is_filter_name(name) && !is_type
}

/// `code` without its types, under the first goal that it meets.
fn erase<'a>(cx: &Context<'a>, code: &'a str, goals: &[Goal]) -> Option<Erased<'a>> {
    if (javascript::is_everyday_expression(code) && !code.contains('<')) || stays_javascript(cx, code, goals)
    {
        return None;
    }
    goals.iter().find_map(|&goal| javascript::erase_types(cx.arena, code, goal, cx.options.dialect))
}

/// `f<T>(a)` is two comparisons in JavaScript. Only `isTS` says that it is not.
fn stays_javascript(cx: &Context, code: &str, goals: &[Goal]) -> bool {
    let dialect = cx.options.dialect;
    !dialect.typescript && goals.iter().any(|&goal| javascript::parses_as(cx.arena, code, goal, dialect))
}
