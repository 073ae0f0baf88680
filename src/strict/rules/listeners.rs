//! Listeners and models that do nothing.

use oxc_ast::ast::{CallExpression, ChainElement, Expression, LogicalOperator, Statement};
use oxc_span::GetSpan;

use super::Rule;
use crate::messages;
use crate::microsyntax::HandlerForm;
use crate::strict::view::Usage;

/// Vue calls a listener's value only if it looks like a plain ASCII path or a simple function. It runs
/// anything else as statements.
pub const UNCALLED_HANDLER: Rule = Rule::new("uncalled-handler", |template, findings| {
    for snippet in template.snippets.iter().filter(|snippet| snippet.usage == Usage::Listener) {
        let form = HandlerForm::of(snippet.written, template.cx.options.version);
        if form != HandlerForm::Statements
            && !(form == HandlerForm::Call && snippet.written.contains(".bind("))
        {
            continue;
        }
        let unused = template.syntax.read(
            template.cx.arena.concat(["function(){", snippet.written, "\n}"]),
            |parsed| {
                let Expression::FunctionExpression(function) = parsed.expression else { return None };
                unused_in(&function.body.as_ref()?.statements, parsed.source)
            },
        );
        let message = match unused {
            Some(Unused::Name(name)) => format!(
                "{name} is never called: Vue runs this listener as a statement, which only names the function. \
                 Write {name}($event) instead."
            ),
            Some(Unused::Function) => {
                "This listener creates a function on each event and never calls it, as Vue runs \
                it as a statement. Move the function to a method and use the method's name instead."
                    .to_owned()
            }
            None => continue,
        };
        findings.add(&snippet.range, message);
    }
});

enum Unused<'a> {
    Name(&'a str),
    Function,
}

fn unused_in<'a>(statements: &[Statement], source: &'a str) -> Option<Unused<'a>> {
    match statements {
        [Statement::FunctionDeclaration(_)] => Some(Unused::Function),
        _ => statements.iter().find_map(|statement| unused_by(statement, source)),
    }
}

fn unused_by<'a>(statement: &Statement, source: &'a str) -> Option<Unused<'a>> {
    match statement {
        Statement::ExpressionStatement(it) => unused_value(&it.expression, source),
        Statement::BlockStatement(it) => unused_in(&it.body, source),
        Statement::IfStatement(it) => {
            unused_by(&it.consequent, source).or_else(|| unused_by(it.alternate.as_ref()?, source))
        }
        _ => None,
    }
}

/// The function that `value` may come to, and that its statement throws away.
fn unused_value<'a>(value: &Expression, source: &'a str) -> Option<Unused<'a>> {
    let within = |value| unused_value(value, source);
    let name = || Some(Unused::Name(value.span().source_text(source)));
    // In `open ? open = false : open`, the last is only there to fill the branch.
    let beside = |branch, other: &Expression| match other.without_parentheses() {
        Expression::AssignmentExpression(it)
            if it.left.span().source_text(source) == Expression::span(branch).source_text(source) =>
        {
            None
        }
        _ => within(branch),
    };
    match value {
        _ if does_nothing(value) => None,
        Expression::Identifier(_) => name(),
        Expression::ChainExpression(it) if !matches!(it.expression, ChainElement::CallExpression(_)) => {
            name()
        }
        _ if value.is_member_expression() => name(),
        Expression::ArrowFunctionExpression(_) | Expression::FunctionExpression(_) => Some(Unused::Function),
        Expression::CallExpression(call) if is_bind(call) => Some(Unused::Function),
        Expression::ParenthesizedExpression(it) => within(&it.expression),
        Expression::SequenceExpression(it) => it.expressions.iter().find_map(within),
        Expression::ConditionalExpression(it) => {
            beside(&it.consequent, &it.alternate).or_else(|| beside(&it.alternate, &it.consequent))
        }
        Expression::LogicalExpression(it)
            if it.operator != LogicalOperator::And && does_nothing(&it.right) =>
        {
            within(&it.left)
        }
        Expression::LogicalExpression(it) => within(&it.right),
        _ => None,
    }
}

/// The usual ways to write "no listener".
fn does_nothing(value: &Expression) -> bool {
    match value.without_parentheses() {
        Expression::Identifier(it) => matches!(it.name.as_str(), "undefined" | "noop" | "$event"),
        Expression::StaticMemberExpression(it) => it.property.name == "noop",
        Expression::ArrowFunctionExpression(it) => it.get_function_body().is_some_and(|body| body.is_empty()),
        Expression::FunctionExpression(it) => it.body.as_ref().is_some_and(|body| body.is_empty()),
        _ => false,
    }
}

fn is_bind(call: &CallExpression) -> bool {
    let receiver = call.arguments.first().and_then(|argument| argument.as_expression());
    matches!(&call.callee, Expression::StaticMemberExpression(callee) if callee.property.name == "bind")
        && matches!(receiver, Some(Expression::ThisExpression(_) | Expression::NullLiteral(_)))
}

/// Vue takes every tag but the three controls for a component, and only a component reads the result.
pub const MODEL_ON_PLAIN_ELEMENT: Rule = Rule::new("model-on-plain-element", |template, findings| {
    for snippet in template.snippets.iter().filter(|snippet| snippet.usage == Usage::Directive("model")) {
        let tag = snippet.element.tag.name;
        if !matches!(tag, "input" | "select" | "textarea") && !template.is_component(snippet.element) {
            let reason = if tag.starts_with(char::is_uppercase) {
                "Vue 2 takes it for the SVG element of that name, and not for a component. Give the component another \
                 name."
            } else {
                "it works on <input>, <select>, <textarea> and components. Move it to one of those, or bind the value \
                 and listen for the change yourself."
            };
            let message = format!("v-model does nothing on <{tag}>: {reason}");
            findings.add(&snippet.range, message);
        }
    }
});

/// Vue prints this one, with no place.
pub const MODIFIERS_ON_LISTENER_OBJECT: Rule =
    Rule::new("modifiers-on-listener-object", |template, findings| {
        let attributes = template.markup.compiled_elements().flat_map(|element| &element.attributes);
        for attribute in attributes.filter(|attribute| attribute.name.starts_with("v-on.")) {
            let advice = "Give each event that needs one a listener of its own.";
            findings.add(&attribute.range, format!("{} {advice}", messages::MODIFIERS_ON_LISTENER_OBJECT));
        }
    });
