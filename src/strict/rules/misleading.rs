//! The real cause, beside an error of Vue's that points elsewhere.

use rustc_hash::FxHashSet;

use super::interpolations::within_reach;
use super::{Findings, Rule};
use crate::diagnostic::Kind;
use crate::html::entities;
use crate::javascript::is_plain_name;
use crate::microsyntax::apply_filters;
use crate::strict::view::{Markup, Snippet, Template, Usage};

pub const MISLEADING_ERROR: Rule = Rule {
    in_component: |component, findings| unclosed_comment(component.file, findings),
    ..Rule::new("misleading-error", find)
};

/// How many later delimiters are tried as the real end of an interpolation.
const ATTEMPTS: usize = 8;

fn find(template: &Template, findings: &mut Findings) {
    unclosed_comment(template.markup, findings);
    let errors = template.cx.diagnostics.iter().filter(|diagnostic| diagnostic.kind == Kind::Error);
    let error_ends: FxHashSet<_> = errors.map(|error| error.span.end).collect();
    for snippet in &template.snippets {
        // Vue checks a directive's text as one expression, whatever it is, but not in all places.
        let is_rejected = || {
            error_ends.contains(&template.markup.span(&snippet.range).end)
                && !template.syntax.parses(snippet.written)
        };
        if snippet.usage == Usage::Interpolation {
            ended_early(template, snippet, findings);
        }
        if snippet.usage == Usage::Parameters
            && let Some(name) = snippet.attribute.and_then(|attribute| attribute.name.strip_prefix("v-slot:"))
            && is_rejected()
            && template.syntax.parses(snippet.code)
        {
            let message = format!(
                "These parameters are valid, but Vue checks the value of v-slot:{name} as an expression. Write the \
                 shorthand #{name}, which it checks properly."
            );
            findings.add(&snippet.range, message);
        }
        if snippet.written.contains('|')
            && let Some(name) = snippet.filters().into_iter().find(|name| is_odd_name(template, name))
            && (!template.syntax.parses(snippet.code) || (snippet.attribute.is_some() && is_rejected()))
        {
            let message = format!(
                "Vue takes all of \"{name}\" for the name of a filter, and here that must be a JavaScript name: no \
                 colon, space or reserved word. Pass arguments in parentheses, as in date('short'), or rename the filter."
            );
            findings.add(&snippet.range, message);
        }
    }
}

fn is_odd_name(template: &Template, name: &str) -> bool {
    name.starts_with(char::is_alphanumeric) && !is_plain_name(name) && !template.syntax.parses(name)
}

fn ended_early(template: &Template, snippet: &Snippet, findings: &mut Findings) {
    let (source, arena, (open, close)) =
        (template.markup.source, template.cx.arena, template.reading.delimiters());
    let Some(first) = close.chars().next() else { return };
    let (start, cut) = (snippet.range.start + open.len(), snippet.range.end - close.len());
    let reach = within_reach(template, &source[snippet.range.end..]).len() + close.len();
    let later = source[cut..cut + reach].match_indices(first).map(|(at, _)| cut + at).skip(1);
    let mut later = later.filter(|&end| source[end..].starts_with(close)).take(ATTEMPTS).peekable();
    let parses_to =
        |end| template.syntax.parses(apply_filters(arena, entities::decode_text(arena, &source[start..end])));
    if later.peek().is_some() && !parses_to(cut) && later.any(parses_to) {
        let apart = close.chars().map(String::from).collect::<Vec<_>>().join(" ");
        let advice = match close.chars().count() {
            1 => "Move the expression to a computed property.".to_owned(),
            _ => format!(
                "Write {apart} instead; in a string, write \\u{:04x} for the first character.",
                first as u32
            ),
        };
        findings
            .add(&(cut..snippet.range.end), format!("This {close} ends the interpolation early. {advice}"));
    }
}

/// The reader gives up at such a comment, and hands on the rest as text.
fn unclosed_comment(markup: &Markup, findings: &mut Findings) {
    let tail = markup.texts.last().filter(|text| text.range.end == markup.source.len());
    if let Some(tail) = tail.filter(|tail| tail.text.starts_with("<!--") && !tail.text.contains("-->")) {
        let message = "This comment is never closed, so no tag after it is read. End it with -->.";
        findings.add(&(tail.range.start..tail.range.start + "<!--".len()), message);
    }
}
