//! `this` in code that Vue wraps in a function of its own, and then calls without the component.

use oxc_ast::ast::{CallExpression, Class, Expression, Function, StaticMemberExpression, ThisExpression};
use oxc_ast_visit::{Visit, walk};
use oxc_syntax::scope::ScopeFlags;

use super::Rule;
use crate::ast::Word;
use crate::microsyntax::{DirectiveName, HandlerForm};
use crate::options::Version;
use crate::strict::view::{Snippet, Template, Usage, words};

pub const LOST_THIS: Rule = Rule::new("lost-this", |template, findings| {
    for snippet in template.snippets.iter().filter(|it| words(it.written).any(|word| word == "this")) {
        let Some(place) = own_function(template, snippet).or_else(|| function_around(template, snippet))
        else {
            continue;
        };
        let code = match snippet.usage {
            Usage::Listener => template.cx.arena.concat(["()=>{", snippet.written, "\n}"]),
            _ => snippet.code,
        };
        let found = template.syntax.read(code, |parsed| {
            let mut search = FirstThis(None);
            search.visit_expression(parsed.expression);
            search.0
        });
        let advice = match found {
            Some(This::Member(name)) if template.declarer(snippet, name).is_none() => {
                format!("Write \"{name}\" without \"this.\" instead.")
            }
            Some(_) => "Move this code to a method.".to_owned(),
            None => continue,
        };
        findings.add(
            &snippet.range,
            format!("\"this\" is not the component {place}: it is undefined or null. {advice}"),
        );
    }
});

/// Says where the snippet is, if Vue makes a listener of it.
fn own_function(template: &Template, snippet: &Snippet) -> Option<&'static str> {
    let modifiers = || DirectiveName::parse(template.cx.arena, snippet.attribute?.name).modifiers;
    match snippet.usage {
        Usage::Listener => match HandlerForm::of(snippet.written, template.cx.options.version) {
            HandlerForm::Path | HandlerForm::Function => modifiers().map(|_| "in a listener with modifiers"),
            HandlerForm::Call | HandlerForm::Statements => Some("in an inline listener"),
        },
        Usage::Directive("model") => Some("when v-model assigns"),
        Usage::Binding(_) if modifiers()?.has("sync") => Some("when .sync assigns"),
        _ => None,
    }
}

/// The same, for the nearest element whose content is rendered by a callback.
fn function_around(template: &Template, snippet: &Snippet) -> Option<&'static str> {
    for element in template.markup.lineage(snippet.element.index) {
        let compiled = template.compiled(element)?;
        let own = snippet.attribute.filter(|_| element.index == snippet.element.index);
        let comes_first = own.is_some_and(|own| match snippet.usage {
            Usage::LoopSource | Usage::Directive("else-if") => true,
            Usage::Directive("if") => compiled.marks.once || element.attribute("scope").is_some(),
            _ => own.is(Word::Slot),
        });
        // Each of these starts a render function, which is called on a component.
        if own.is_none() && compiled.marks.inline_template {
            return None;
        }
        if compiled.has_loop() && !comes_first {
            return Some("inside v-for");
        }
        if compiled.emitted.hoist {
            return None;
        }
        let is_in_slot = match element.find(Word::VSlot) {
            Some(_) => own.is_none(),
            None => compiled.slot_scope().is_some() && !comes_first,
        };
        if is_in_slot {
            return Some("inside a slot with v-slot or slot-scope");
        }
        if own.is_none() && element.is("slot") && !template.is_before(Version::V2_6_13) {
            return Some("in the fallback content of a <slot>");
        }
    }
    None
}

enum This<'a> {
    Alone,
    Member(&'a str),
}

struct FirstThis<'a>(Option<This<'a>>);

impl<'a> Visit<'a> for FirstThis<'a> {
    fn visit_this_expression(&mut self, _: &ThisExpression) {
        self.0.get_or_insert(This::Alone);
    }

    fn visit_static_member_expression(&mut self, it: &StaticMemberExpression<'a>) {
        match it.object {
            Expression::ThisExpression(_) => {
                _ = self.0.get_or_insert(This::Member(it.property.name.as_str()))
            }
            _ => walk::walk_static_member_expression(self, it),
        }
    }

    /// Methods are bound already, so `save.bind(this, item)` works with any `this`.
    fn visit_call_expression(&mut self, it: &CallExpression<'a>) {
        let receiver = it.arguments.first().and_then(|first| first.as_expression());
        let is_harmless = matches!(it.callee_name(), Some("apply" | "bind" | "call"))
            && matches!(receiver, Some(Expression::ThisExpression(_)));
        self.visit_expression(&it.callee);
        it.arguments.iter().skip(is_harmless.into()).for_each(|argument| self.visit_argument(argument));
    }

    // These have a `this` of their own.
    fn visit_function(&mut self, _: &Function<'a>, _: ScopeFlags) {}
    fn visit_class(&mut self, _: &Class<'a>) {}
}
