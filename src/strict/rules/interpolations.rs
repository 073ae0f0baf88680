//! Interpolations that Vue does not see, and shows as text.

use super::Rule;
use crate::html::Range;
use crate::microsyntax::{Interpolations, apply_filters};
use crate::strict::view::{Template, Text};

/// Tags are found first, so one can cut an interpolation in two.
pub const TAG_IN_INTERPOLATION: Rule = Rule::new("tag-in-interpolation", |template, findings| {
    let (open, close) = template.reading.delimiters();
    for (text, _) in template.markup.compiled_texts() {
        let Some(rest) = literals(template, text.text).last() else { continue };
        let Some(start) = rest.rfind(open).map(|at| template.markup.range_of(rest).start + at) else {
            continue;
        };
        if let Some(range) = meant_interpolation(template, text, start).filter(|it| it.end > text.range.end) {
            let message = format!(
                "A < inside {open} {close} starts a tag, so the expression is not evaluated: it is shown as text, and \
                 some may be lost. Write &lt; for each <. To show HTML from an expression, use v-html."
            );
            findings.add(&range, message);
        }
    }
});

pub const INTERPOLATION_AS_TEXT: Rule = Rule::new("interpolation-as-text", |template, findings| {
    let (open, close) = template.reading.delimiters();
    for (text, _) in template.markup.compiled_texts() {
        let opened = literals(template, text.text).flat_map(|literal| literal.matches(open));
        let meant =
            opened.filter_map(|it| meant_interpolation(template, text, template.markup.range_of(it).start));
        for range in meant.filter(|range| range.end <= text.range.end) {
            let read = template.reading.text(text, &template.markup.source[range.clone()]);
            if Interpolations::new(read, template.cx.options.delimiters.as_ref()).next().is_some() {
                continue;
            }
            let line_end = match read {
                _ if read.contains(['\u{2028}', '\u{2029}']) => "U+2028 or U+2029",
                _ if read.contains("\r\n") => "a CRLF line end",
                _ => "a lone carriage return",
            };
            let message = format!(
                "This is shown as text, because Vue does not match {open} {close} across {line_end}. Write it on one \
                 line, or with LF line ends only."
            );
            findings.add(&range, message);
        }
    }
});

/// The parts of `text` around its interpolations.
fn literals<'a>(template: &Template<'_, 'a>, text: &'a str) -> impl Iterator<Item = &'a str> + use<'a> {
    let mut found = Interpolations::new(text, template.cx.options.delimiters.as_ref());
    let before: Vec<_> = found.by_ref().map(|(before, _)| before).collect();
    before.into_iter().chain([found.rest])
}

/// From the opening delimiter at `start` to the next closing one, if they hold an expression.
fn meant_interpolation(template: &Template, text: &Text, start: usize) -> Option<Range> {
    let (open, close) = template.reading.delimiters();
    let content = &template.markup.source[start + open.len()..];
    let content = &content[..within_reach(template, content).find(close)?];
    let code = apply_filters(template.cx.arena, template.reading.interpolated(text, content));
    template.syntax.parses(code).then(|| start..start + open.len() + content.len() + close.len())
}

/// `source` up to the end of the next opening delimiter, which keeps a search for each one linear.
pub fn within_reach<'s>(template: &Template, source: &'s str) -> &'s str {
    let open = template.reading.delimiters().0;
    source.find(open).map_or(source, |at| &source[..at + open.len()])
}
