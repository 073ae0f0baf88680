//! Vue's checks of the expressions in a template.
//!
//! They reach less than one would expect: not `v-else` branches, nor scoped slots. Builds rely on that.

mod keywords;

use crate::arena::Arena;
use crate::ast::{Attr, ElementId, Node, Span, Text, TextKind, View, Word};
use crate::context::Context;
use crate::diagnostic::{Diagnostic, Kind, Wording};
use crate::host::Result;
use crate::javascript::Goal;
use crate::microsyntax::{Piece, apply_filters, is_directive};
use crate::strings::NameMap;
use crate::{javascript, messages};

pub fn check_expressions(cx: &mut Context) -> Result<()> {
    cx.tree.root.map_or(Ok(()), |root| check_element(cx, root))
}

fn check_element(cx: &mut Context, id: ElementId) -> Result<()> {
    if cx.tree[id].attributes.may_repeat {
        let named = cx.tree[id].attributes.view(View::VALUES).map(|&attr| (attr.name, attr));
        NameMap::collect(cx.arena, named).iter().for_each(|(_, attr)| check_attribute(cx, id, attr));
    } else {
        for at in 0..cx.tree[id].attributes.entries().len() {
            let attr = cx.tree[id].attributes.entries()[at];
            check_attribute(cx, id, &attr);
        }
    }
    cx.enter(id)?;
    for index in 0..cx.tree[id].children.len() {
        match cx.tree[id].children[index] {
            Node::Element(child) => check_element(cx, child)?,
            Node::Text(child) => cx.diagnostics.extend(doubt_text(cx, &cx.tree[child], Kind::Error)),
        }
    }
    cx.leave();
    Ok(())
}

#[inline]
fn check_attribute<'a>(cx: &mut Context<'a>, id: ElementId, attr: &Attr<'a>) {
    if is_directive(attr.name) && attr.is_in(View::VALUES) && !attr.value.is_empty() {
        AttrCheck { cx, id, attr }.run();
    }
}

/// An error that stands if the text's interpolations turn out to be invalid.
#[inline]
pub fn doubt_text(cx: &Context, text: &Text, kind: Kind) -> Option<Diagnostic> {
    let TextKind::Interpolated { expression, pieces } = text.kind else { return None };
    let is_sound =
        |piece: &Piece| !matches!(piece, Piece::Binding(code) if !javascript::is_everyday_expression(code));
    if !pieces.is_empty() && pieces.iter().all(is_sound) {
        return None;
    }
    let body = doubtful(cx, ["return ", expression])?;
    Some(Diagnostic::unless_it_parses(kind, "", body, explain(cx, expression, text.text), text.span))
}

fn doubtful<'a, const N: usize>(cx: &Context<'a>, body: [&str; N]) -> Option<&'a str> {
    Some(cx.arena.concat(body)).filter(|body| !javascript::surely_parses(cx.arena, body, cx.options.dialect))
}

/// Any keyword in an invalid expression takes the blame.
fn explain(cx: &Context, code: &str, written: &str) -> Wording {
    let dialect = cx.options.written_dialect();
    // The engine would only stumble over the first type.
    if let Some(reason) = dialect.typescript.then(|| javascript::excess_nesting(code, dialect)).flatten() {
        return reason.into();
    }
    match keywords::first_keyword(&keywords::without_strings(code)) {
        Some(keyword) => messages::keyword_as_name(keyword, written).into(),
        None => messages::invalid_expression(code, written),
    }
}

struct AttrCheck<'c, 'a> {
    cx: &'c mut Context<'a>,
    id: ElementId,
    attr: &'c Attr<'a>,
}

impl<'a> AttrCheck<'_, 'a> {
    fn run(&mut self) {
        let Attr { name, value, kind, .. } = *self.attr;
        if kind == Word::VFor.into() {
            return self.for_clause();
        }
        // `v-slot:name` is checked as an expression, so a default value in it is an error.
        if name == "v-slot" || name.starts_with('#') {
            return self.parameters(value);
        }
        if name.starts_with('@') || name.starts_with("v-on:") {
            self.operator_call(value);
        }
        // A type would run on into a filter's pipe.
        let is_binding = name.starts_with(':') || name.starts_with("v-bind:");
        if !(is_binding && self.is_typed(|arena| apply_filters(arena, value), Goal::Value)) {
            self.expression(value);
        }
    }

    #[inline]
    fn is_typed(&self, code: impl FnOnce(&'a Arena) -> &'a str, goal: Goal) -> bool {
        let (arena, dialect) = (self.cx.arena, self.cx.options.dialect);
        dialect.typescript && javascript::is_typed(arena, code(arena), goal, dialect)
    }

    fn for_clause(&mut self) {
        let repeat = &self.cx.tree[self.id].repeat;
        let names = [("alias", repeat.alias), ("iterator", repeat.iterator1), ("iterator", repeat.iterator2)];
        self.expression(repeat.source.unwrap_or_default());
        // Vue splits the names at any comma, also one inside a type, and joins them again.
        let joined =
            |arena: &'a Arena| arena.str(&names.iter().filter_map(|it| it.1).collect::<Vec<_>>().join(","));
        if self.is_typed(joined, Goal::Parameters) {
            return;
        }
        for (role, name) in names {
            if let Some(name) = name.filter(|name| !javascript::is_plain_name(name))
                && let Some(body) = doubtful(self.cx, ["var ", name, "=_"])
            {
                self.doubt("", body, messages::invalid_loop_name(role, name, &self.attr.written()).into());
            }
        }
    }

    fn parameters(&mut self, code: &str) {
        // A parenthesis could end the list early and still leave a program that parses.
        let can_screen = !code.contains(')') || self.cx.options.dialect.typescript;
        let passes_screen = || can_screen && doubtful(self.cx, ["(function(", code, "\n){})"]).is_none();
        if !javascript::is_plain_name(code) && !passes_screen() {
            self.doubt(code, "", messages::invalid_parameters(code, &self.attr.written()));
        }
    }

    fn operator_call(&mut self, code: &str) {
        if code.contains('(')
            && let Some(call) = keywords::operator_call(&keywords::without_strings(code))
        {
            self.cx.error(messages::operator_as_name(call, &self.attr.written()), self.span());
        }
    }

    #[inline]
    fn expression(&mut self, code: &str) {
        if !javascript::is_everyday_expression(code)
            && let Some(body) = doubtful(self.cx, ["return ", code])
        {
            self.doubt("", body, explain(self.cx, code, &self.attr.written()));
        }
    }

    fn doubt(&mut self, parameters: &str, body: &str, wording: Wording) {
        let diagnostic = Diagnostic::unless_it_parses(Kind::Error, parameters, body, wording, self.span());
        self.cx.diagnostics.push(diagnostic);
    }

    fn span(&self) -> Span {
        self.cx.tree[self.id].attributes.span_of(self.attr)
    }
}
