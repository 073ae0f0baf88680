//! `<!-- vtc-native-ignore rule, other-rule -- why -->`, which covers the next element and its content.

use rustc_hash::FxHashMap;

use super::{Findings, RULES, Rule};
use crate::ast::Span;
use crate::diagnostic::Diagnostic;
use crate::strict::view::{Comment, Component, Markup, Template};
use crate::strings;

const KEYWORD: &str = "vtc-native-ignore";

pub const UNKNOWN_RULE: Rule = Rule { in_component: outside_template, ..Rule::new("unknown-rule", misnamed) };

fn misnamed(template: &Template, findings: &mut Findings) {
    for comment in &template.markup.comments {
        let Some(names) = silenced_by(comment) else { continue };
        let problem = match names.iter().find(|&&name| RULES.iter().all(|rule| rule.name != name)) {
            Some(name) => format!("No rule is called \"{name}\""),
            None if names.is_empty() => "This comment names no rule".to_owned(),
            None => continue,
        };
        findings.add(
            &comment.range,
            format!("{problem}. Write the name that ends the warning, after {KEYWORD}."),
        );
    }
}

/// Build tools hand the compiler the block's content alone.
fn outside_template(component: &Component, findings: &mut Findings) {
    let markup = component.file;
    for comment in markup.comments.iter().filter(|comment| silenced_by(comment).is_some()) {
        if comment
            .next
            .map(|next| &markup.elements[next])
            .is_some_and(|it| it.parent.is_none() && it.is("template"))
        {
            findings.add(
                &comment.range,
                "This silences no rule here. Move it inside <template>, before the root element.",
            );
        }
    }
}

fn silenced_by<'a>(comment: &Comment<'a>) -> Option<Vec<&'a str>> {
    let words = comment.text.split(|c| c == ',' || strings::is_space(c)).filter(|word| !word.is_empty());
    let mut words = words.take_while(|word| !word.starts_with("--"));
    (words.next()? == KEYWORD).then(|| words.collect())
}

/// For each rule, the spans where it is silent: in order, and apart.
pub struct Silences<'a>(FxHashMap<&'a str, Vec<Span>>);

impl<'a> Silences<'a> {
    pub fn of(markup: &Markup<'a>) -> Self {
        let mut silences = FxHashMap::<_, Vec<Span>>::default();
        for comment in &markup.comments {
            let (Some(names), Some(next)) = (silenced_by(comment), comment.next) else { continue };
            let element = &markup.elements[next];
            let span = markup.span(&(element.start_tag.start..element.content.end));
            for name in names {
                let spans = silences.entry(name).or_default();
                if spans.last().is_none_or(|outer| outer.end <= span.start) {
                    spans.push(span);
                }
            }
        }
        Self(silences)
    }

    pub fn apply(&self, diagnostics: &mut Vec<Diagnostic>) {
        diagnostics.retain(|Diagnostic { rule, span, .. }| {
            let Some(spans) = rule.and_then(|rule| self.0.get(rule)) else { return true };
            let begun = &spans[..spans.partition_point(|silent| silent.start <= span.start)];
            begun.last().is_none_or(|silent| silent.end <= span.start)
        });
    }
}
