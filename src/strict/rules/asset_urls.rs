//! Paths that only a bundler can resolve, where no bundler sees them.

use oxc_ast::ast::{BinaryOperator, Expression};

use super::Rule;
use crate::assets::url_attributes;
use crate::strict::view::Usage;

const ALIASES: [&str; 2] = ["@/", "~"];

/// A component may resolve its own `src`, so only elements count.
pub const BOUND_ASSET_PATH: Rule = Rule::new("bound-asset-path", |template, findings| {
    for snippet in &template.snippets {
        let Usage::Binding(name) = snippet.usage else { continue };
        if !url_attributes(snippet.element.tag.name).contains(&name)
            || template.is_component(snippet.element)
            || !ALIASES.iter().any(|alias| snippet.written.contains(alias))
        {
            continue;
        }
        if let Some(alias) = template.syntax.read(snippet.code, |parsed| leading_alias(parsed.expression)) {
            let message = format!(
                "The bundler does not resolve {alias} in a bound {name}, so the browser asks for the path as it is \
                 written. Wrap the path in require(), or import the file in the script."
            );
            findings.add(&snippet.range, message);
        }
    }
});

/// The alias with which the value can start.
fn leading_alias(value: &Expression) -> Option<&'static str> {
    let of = |text: &str| ALIASES.into_iter().find(|alias| text.starts_with(alias));
    let either = |a, b| leading_alias(a).or_else(|| leading_alias(b));
    match value.get_inner_expression() {
        Expression::StringLiteral(it) => of(&it.value),
        Expression::TemplateLiteral(it) => of(&it.quasis.first()?.value.raw),
        Expression::BinaryExpression(it) if it.operator == BinaryOperator::Addition => {
            leading_alias(&it.left)
        }
        Expression::LogicalExpression(it) => either(&it.left, &it.right),
        Expression::ConditionalExpression(it) => either(&it.consequent, &it.alternate),
        _ => None,
    }
}
