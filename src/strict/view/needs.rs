//! What a template asks of its component, for the rules that hold it against the scripts and styles.

use std::cell::RefCell;

use oxc_ast::AstKind;
use oxc_ast::ast::SimpleAssignmentTarget;
use rustc_hash::FxHashMap;

use super::markup::Markup;
use super::snippets::{Snippet, Usage};
use super::template::Template;
use crate::arena::Arena;
use crate::context::Context;
use crate::host::NoHost;
use crate::html::Range;
use crate::options::Options;

pub struct Needs<'a> {
    pub markup: Markup<'a>,
    pub names: FxHashMap<&'a str, Use>,
    /// Each with the range of its expression.
    pub filters: Vec<(&'a str, Range)>,
    /// Where the HTML starts in the component's file, if it is there.
    start: Option<usize>,
}

#[derive(Clone, Copy, Default)]
pub struct Use {
    /// Its value decides what is rendered.
    pub is_shown: bool,
    pub is_assigned: bool,
}

impl<'a> Needs<'a> {
    pub fn of(arena: &'a Arena, html: &'a str, start: Option<usize>, options: &'a Options) -> Self {
        let markup = Markup::read(arena, html, options.version, true);
        let (mut names, mut filters) = (FxHashMap::<_, Use>::default(), Vec::new());
        let cx = Context::new(arena, options, &NoHost);
        let template = Template::new(&cx, &markup);
        for snippet in &template.snippets {
            let targets = targets(&template, snippet);
            for name in template.members_read(snippet) {
                let known = names.entry(name).or_default();
                known.is_shown |= !matches!(snippet.usage, Usage::Listener | Usage::Directive("model"));
                known.is_assigned |= targets.binary_search(&name).is_ok();
            }
            filters.extend(snippet.filters().into_iter().map(|name| (name, snippet.range.clone())));
        }
        drop(template);
        Self { markup, names, filters, start }
    }

    pub fn range_in_file(&self, range: &Range) -> Option<Range> {
        self.start.map(|start| start + range.start..start + range.end)
    }
}

/// The variables that a snippet assigns to, sorted.
fn targets<'a>(template: &Template<'_, 'a>, snippet: &Snippet<'_, 'a>) -> Vec<&'a str> {
    let is_synced = snippet.attribute.is_some_and(|it| it.name.split('.').skip(1).any(|it| it == "sync"));
    if is_synced || snippet.usage == Usage::Directive("model") {
        return vec![snippet.written];
    }
    let targets = RefCell::new(Vec::new());
    if snippet.usage == Usage::Listener && snippet.code.contains(['=', '+', '-']) {
        template.syntax.find(snippet.code, |node| {
            let target = match node {
                AstKind::AssignmentExpression(it) => it.left.as_simple_assignment_target()?,
                AstKind::UpdateExpression(it) => &it.argument,
                _ => return None::<()>,
            };
            if let SimpleAssignmentTarget::AssignmentTargetIdentifier(it) = target {
                targets.borrow_mut().push(it.name.as_str());
            }
            None
        });
    }
    let mut targets = targets.into_inner();
    targets.sort_unstable();
    targets
}
