//! Syntax that buble refuses or gets wrong. The build tools of Vue 2.6 run it on render code.

use oxc_ast::AstKind;
use oxc_ast::ast::{Argument, ArrayExpressionElement, CallExpression, Expression, LogicalOperator};

use super::Rule;
use crate::options::Version;
use crate::strict::view::{Holds, Snippet, Template};

pub const UNLOWERED_SYNTAX: Rule = Rule::new("unlowered-syntax", |template, findings| {
    if !template.is_before(Version::V2_7) || template.cx.options.lower_syntax {
        return;
    }
    for snippet in template.snippets.iter().filter(|snippet| may_have_new_syntax(snippet.written)) {
        if let Some(syntax) = template.syntax.find(snippet.code, new_syntax) {
            let message = format!(
                "On Vue 2.6 the build fails here with \"Unexpected token\", as buble cannot parse {syntax}. Build \
                 through one of vtc-native's adapters, or set the compiler option lowerSyntax. If your build already \
                 lowers it, ignore this rule."
            );
            findings.add(&snippet.range, message);
        }
    }
});

fn may_have_new_syntax(code: &str) -> bool {
    ["?.", "??", "||=", "&&=", "_"].iter().any(|sign| code.contains(sign))
}

fn new_syntax(node: AstKind) -> Option<&'static str> {
    match node {
        AstKind::ChainExpression(_) => Some("optional chaining (?.)"),
        AstKind::LogicalExpression(it) if it.operator == LogicalOperator::Coalesce => Some("the ?? operator"),
        AstKind::AssignmentExpression(it) if it.operator.is_logical() => Some("logical assignment"),
        AstKind::NumericLiteral(it) if it.raw.is_some_and(|raw| raw.contains('_')) => {
            Some("a numeric separator")
        }
        _ => None,
    }
}

/// buble writes `[...a]` as `[].concat(a)`, and `f(...a)` as `f.apply(void 0, a)`.
pub const SPREAD_OF_NON_ARRAY: Rule = Rule::new("spread-of-non-array", |template, findings| {
    if !template.is_before(Version::V2_7) {
        return;
    }
    for snippet in template.snippets.iter().filter(|snippet| snippet.written.contains("...")) {
        let judge = |spread, is_alone| non_array(template, snippet, spread, is_alone);
        let found = template.syntax.find(snippet.code, |node| match node {
            AstKind::ArrayExpression(it) => it.elements.iter().find_map(|element| match element {
                ArrayExpressionElement::SpreadElement(spread) => {
                    judge(&spread.argument, it.elements.len() == 1)
                }
                _ => None,
            }),
            AstKind::CallExpression(it) => it.arguments.iter().find_map(|argument| match argument {
                Argument::SpreadElement(spread) => judge(&spread.argument, false),
                _ => None,
            }),
            _ => None,
        });
        if let Some(what) = found {
            let message = format!(
                "On Vue 2.6 this code goes through buble, which spreads only arrays, so the items of {what} are lost. \
                 Wrap it in Array.from()."
            );
            findings.add(&snippet.range, message);
        }
    }
});

fn non_array<'t, 'a>(
    template: &Template<'t, 'a>,
    snippet: &Snippet<'t, 'a>,
    spread: &Expression,
    is_alone: bool,
) -> Option<&'static str> {
    let holds = match spread.get_inner_expression() {
        Expression::CallExpression(call) if gives_iterator(call, is_alone) => return Some("an iterator"),
        Expression::CallExpression(call) if gives_string(call) => Holds::String,
        Expression::Identifier(it) if template.declarer(snippet, &it.name).is_none() => {
            // An arrow function's parameter may hide the member.
            let is_member = || snippet.free_variables(template.syntax).contains(&it.name.as_str());
            Some(template.members().holds(&it.name)).filter(|&it| it != Holds::Anything && is_member())?
        }
        other => Holds::of(other),
    };
    match holds {
        Holds::Anything => None,
        Holds::String => Some("a string"),
        Holds::Set => Some("a Set"),
        Holds::Map => Some("a Map"),
    }
}

/// Any object may have a `keys()` that gives an array, but then `[...a.keys()]` would serve no purpose.
fn gives_iterator(call: &CallExpression, is_alone: bool) -> bool {
    let Expression::StaticMemberExpression(method) = &call.callee else { return false };
    let is_built_in = match method.object.get_inner_expression() {
        Expression::CallExpression(it) => it.callee.is_specific_id("Array"),
        Expression::NewExpression(it) => {
            ["Array", "Map", "Set"].iter().any(|name| it.callee.is_specific_id(name))
        }
        other => matches!(other, Expression::ArrayExpression(_)),
    };
    match method.property.name.as_str() {
        "entries" | "keys" | "values" => call.arguments.is_empty() && (is_alone || is_built_in),
        name => name == "matchAll",
    }
}

#[rustfmt::skip]
fn gives_string(call: &CallExpression) -> bool {
    call.callee.is_specific_id("String") || (call.callee.is_member_expression() && matches!(call.callee_name(), Some(
        "join" | "padEnd" | "padStart" | "substring" | "toFixed" | "toLowerCase" | "toString" | "toUpperCase" | "trim")))
}
