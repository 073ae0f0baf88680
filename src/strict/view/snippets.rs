//! Each piece of JavaScript in a template, wherever it is written.

use std::cell::OnceCell;

use super::markup::{Attribute, Element, Markup};
use super::reading::Reading;
use super::syntax::Syntax;
use crate::ast::Word;
use crate::html::Range;
use crate::microsyntax::{
    DirectiveName, ForClause, HandlerForm, Interpolations, Role, apply_filters, dynamic_argument,
    filter_pipes, is_directive,
};
use crate::strings::{self, truthy};

#[derive(Clone, Copy, PartialEq)]
pub enum Usage<'a> {
    Interpolation,
    /// The value of `:name`.
    Binding(&'a str),
    Listener,
    /// The value of any other `v-name`.
    Directive(&'a str),
    LoopSource,
    /// What a `v-for` or a slot declares.
    Parameters,
    /// The name in `:[name]`, `@[name]` or `#[name]`.
    Argument,
}

pub struct Snippet<'t, 'a> {
    pub usage: Usage<'a>,
    /// Decoded, trimmed, and without erased types.
    pub written: &'a str,
    /// As one expression: filters are calls, and statements and parameters have a function around them.
    pub code: &'a str,
    /// Of the whole attribute or interpolation.
    pub range: Range,
    pub element: &'t Element<'a>,
    pub attribute: Option<&'t Attribute<'a>>,
    free_variables: OnceCell<Vec<&'a str>>,
}

impl<'a> Snippet<'_, 'a> {
    pub fn free_variables(&self, syntax: Syntax<'a>) -> &[&'a str] {
        self.free_variables.get_or_init(|| syntax.free_variables(self.code))
    }

    pub fn takes_filters(&self) -> bool {
        matches!(self.usage, Usage::Interpolation | Usage::Binding(_))
    }

    /// The names of the filters that Vue finds.
    pub fn filters(&self) -> Vec<&'a str> {
        let pipes = if self.takes_filters() { filter_pipes(self.written.as_bytes()) } else { Vec::new() };
        let ends = pipes.iter().skip(1).copied().chain([self.written.len()]);
        let filters = pipes.iter().zip(ends).map(|(pipe, end)| &self.written[pipe + 1..end]);
        filters.map(|filter| strings::trim(filter.split_once('(').map_or(filter, |call| call.0))).collect()
    }
}

pub fn collect<'t, 'a>(reading: Reading<'_, 'a>, markup: &'t Markup<'a>) -> Vec<Snippet<'t, 'a>> {
    let mut snippets = Vec::new();
    let mut add = |usage, written: &'a str, range, element, attribute| {
        if !written.is_empty() {
            let code = as_expression(reading, usage, written);
            snippets.push(Snippet {
                usage,
                written,
                code,
                range,
                element,
                attribute,
                free_variables: OnceCell::new(),
            });
        }
    };
    for element in markup.compiled_elements() {
        for attribute in &element.attributes {
            for (usage, written) in in_attribute(reading, element, attribute).into_iter().flatten() {
                add(usage, written, attribute.range.clone(), element, Some(attribute));
            }
        }
    }
    let (open, close) = reading.delimiters();
    for (text, element) in markup.compiled_texts() {
        for (_, content) in Interpolations::new(text.text, reading.cx.options.delimiters.as_ref()) {
            let Range { start, end } = markup.range_of(content);
            let written = reading.interpolated(text, content);
            add(Usage::Interpolation, written, start - open.len()..end + close.len(), element, None);
        }
    }
    snippets
}

fn in_attribute<'a>(
    reading: Reading<'_, 'a>,
    element: &Element<'a>,
    attribute: &Attribute<'a>,
) -> [Option<(Usage<'a>, &'a str)>; 2] {
    let argument = |name: &'a str| Some((Usage::Argument, dynamic_argument(name)?));
    let declared = parameters(reading, element, attribute).map(|code| (Usage::Parameters, code));
    if !is_directive(attribute.name) {
        return [declared, None];
    }
    if attribute.is(Word::VSlot) {
        return [declared, attribute.name.find('[').and_then(|bracket| argument(&attribute.name[bracket..]))];
    }
    let value = reading.value(element, attribute);
    match DirectiveName::parse(reading.cx.arena, attribute.name).role {
        Role::Other { name: "for", .. } => {
            [declared, ForClause::parse(value).map(|clause| (Usage::LoopSource, clause.source))]
        }
        Role::Bind(name) => [argument(name), Some((Usage::Binding(name), value))],
        Role::On(name) => [argument(name), Some((Usage::Listener, value))],
        Role::Other { name, argument: written } => {
            [written.and_then(argument), Some((Usage::Directive(name), value))]
        }
    }
}

/// The parameter list that a `v-for` or a scoped slot declares.
pub fn parameters<'a>(
    reading: Reading<'_, 'a>,
    element: &Element<'a>,
    attribute: &Attribute<'a>,
) -> Option<&'a str> {
    match attribute.name {
        "v-for" => {
            let clause = ForClause::parse(reading.value(element, attribute))?;
            let names = [Some(clause.alias), clause.iterator1, clause.iterator2].map(truthy);
            Some(reading.cx.arena.str(&names.into_iter().flatten().collect::<Vec<_>>().join(",")))
        }
        name if name == "slot-scope"
            || (name == "scope" && element.is("template"))
            || attribute.is(Word::VSlot) =>
        {
            truthy(Some(reading.value(element, attribute)))
        }
        _ => None,
    }
}

fn as_expression<'a>(reading: Reading<'_, 'a>, usage: Usage, written: &'a str) -> &'a str {
    let (arena, version) = (reading.cx.arena, reading.cx.options.version);
    match usage {
        Usage::Interpolation | Usage::Binding(_) => apply_filters(arena, written),
        Usage::Listener if HandlerForm::of(written, version) == HandlerForm::Statements => {
            arena.concat(["function($event){", written, "\n}"])
        }
        Usage::Parameters => arena.concat(["function(", written, "\n){}"]),
        _ => written,
    }
}
