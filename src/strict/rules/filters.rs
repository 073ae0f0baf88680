//! A `|` that was meant for a filter and reaches JavaScript.

use oxc_ast::AstKind;
use oxc_ast::ast::{BinaryExpression, BinaryOperator, Expression};
use rustc_hash::FxHashSet;

use super::Rule;
use crate::strict::view::{Snippet, Usage};

pub const FILTER_AS_BITWISE_OR: Rule = Rule::new("filter-as-bitwise-or", |template, findings| {
    let piped = || template.snippets.iter().filter(|snippet| snippet.written.contains('|'));
    let filters: FxHashSet<_> = piped().flat_map(Snippet::filters).collect();
    for snippet in piped().filter(|snippet| has_single_pipe(snippet.code)) {
        let is_variable =
            |name| template.declarer(snippet, name).is_some() || template.members().surely_has(name);
        let message = template.syntax.read(snippet.code, |parsed| {
            let outermost = outside_brackets(parsed.expression);
            let (name, advice) = match snippet.usage {
                _ if snippet.takes_filters() && outermost.is_some() => (outermost?, misread(snippet)),
                // In a condition, a lone | is more often a slip for ||, and works.
                Usage::Directive("if" | "else-if" | "show") | Usage::Listener => return None,
                _ => (outermost.filter(|&name| !is_variable(name))?, OUT_OF_PLACE),
            };
            Some(tip(name, advice))
        });
        let message = message.or_else(|| {
            let name = template.syntax.find(snippet.code, |node| surely_meant(node, &filters))?;
            (!is_variable(name)).then(|| tip(name, OUT_OF_PLACE))
        });
        message.into_iter().for_each(|message| findings.add(&snippet.range, message));
    }
});

fn tip(name: &str, advice: &str) -> String {
    format!(
        "The filter \"{name}\" is not applied: its | becomes a bitwise OR. {}",
        advice.replace("NAME", name)
    )
}

const OUT_OF_PLACE: &str = "A filter works only at the end of a whole interpolation or :binding, outside all \
    brackets. Write $options.filters['NAME'](value) instead.";

/// Parentheses around the whole division do not help: Vue goes by the character before the slash.
fn misread(snippet: &Snippet) -> &'static str {
    if snippet.written.contains('/') {
        "Vue takes a / for the start of a regular expression unless an ASCII name, a number or a closing bracket \
         comes before it on the same line. Put the left side of the division in parentheses, as in (a) / b | NAME."
    } else {
        "Vue loses count of the quotes before it, as it does after \\\\ at the end of a string. Write \\x5c for that \
         backslash, or move the expression to a computed property."
    }
}

fn has_single_pipe(code: &str) -> bool {
    code.split("||").any(|part| part.contains('|'))
}

/// The filter that `value | name` or `value | name(argument)` would be. `MASK` is taken for a number.
fn filter_of<'a>(it: &BinaryExpression<'a>) -> Option<&'a str> {
    fn name<'a>(filter: &Expression<'a>) -> Option<&'a str> {
        match filter {
            Expression::Identifier(it) => Some(it.name.as_str()),
            Expression::CallExpression(it) => name(&it.callee),
            // `to-upper`.
            Expression::BinaryExpression(it) if it.operator == BinaryOperator::Subtraction => name(&it.left),
            _ => None,
        }
    }
    let is_constant = |name: &str| name.bytes().all(|byte| matches!(byte, b'A'..=b'Z' | b'0'..=b'9' | b'_'));
    name(&it.right).filter(|name| it.operator == BinaryOperator::BitwiseOR && !is_constant(name))
}

fn outside_brackets<'a>(value: &Expression<'a>) -> Option<&'a str> {
    let among = |parts: &[&Expression<'a>]| parts.iter().find_map(|part| outside_brackets(part));
    match value {
        Expression::BinaryExpression(it) => filter_of(it).or_else(|| among(&[&it.left, &it.right])),
        Expression::LogicalExpression(it) => among(&[&it.left, &it.right]),
        Expression::ConditionalExpression(it) => among(&[&it.test, &it.consequent, &it.alternate]),
        // The input of a filter that Vue did find.
        Expression::CallExpression(it) if matches!(&it.callee, Expression::CallExpression(lookup) if lookup.callee.is_specific_id("_f")) => {
            outside_brackets(it.arguments.first()?.as_expression()?)
        }
        _ => None,
    }
}

/// Inside brackets a bitwise OR may be meant, so it takes a sign: a known filter, or text where a number belongs.
fn surely_meant<'a>(node: AstKind<'a>, filters: &FxHashSet<&str>) -> Option<&'a str> {
    let filter_in = |value: &Expression<'a>| match value.without_parentheses() {
        Expression::BinaryExpression(it) => filter_of(it),
        _ => None,
    };
    match node {
        AstKind::BinaryExpression(it) if it.operator == BinaryOperator::Addition => {
            let sides = [(&it.left, &it.right), (&it.right, &it.left)];
            sides.into_iter().find_map(|(text, other)| filter_in(other).filter(|_| text.is_string_literal()))
        }
        AstKind::BinaryExpression(it) => {
            filter_of(it).filter(|name| filters.contains(name) || it.left.is_string_literal())
        }
        AstKind::TemplateLiteral(it) => it.expressions.iter().find_map(filter_in),
        _ => None,
    }
}
