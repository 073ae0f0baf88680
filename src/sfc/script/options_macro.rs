//! `defineOptions`, whose argument leaves `setup()` for the module's scope.

use oxc_ast::ast::{CallExpression, Expression, Statement, VariableDeclarator};

use super::fault::{self, Result};
use super::nodes::{key_name, properties};
use super::source::Script;

/// Its argument, if it has one.
pub fn read<'p, 'a>(script: Script, call: &'p CallExpression<'a>) -> Result<Option<&'p Expression<'a>>> {
    let Some(argument) = call.arguments.first() else { return Ok(None) };
    let options = argument
        .as_expression()
        .ok_or_else(|| script.fault(fault::spread_in_macro("defineOptions"), argument))?;
    if let Expression::ObjectExpression(object) = options.get_inner_expression() {
        for option in properties(object).filter(|it| !it.computed) {
            let (name, instead) = match key_name(&option.key) {
                Some(name @ "props") => (name, "defineProps"),
                Some(name @ "emits") => (name, "defineEmits"),
                Some(name @ "expose") => (name, "defineExpose"),
                Some(name @ "slots") => (name, "defineSlots"),
                _ => continue,
            };
            return Err(script.fault(fault::option_with_macro(name, instead), option));
        }
    }
    Ok(Some(options))
}

/// The names that a statement declares, if all are constants that mean the same outside `setup()`.
pub fn constants_of<'a>(statement: &Statement<'a>) -> Option<Vec<&'a str>> {
    let Statement::VariableDeclaration(variables) = statement else { return None };
    let name = |it: &VariableDeclarator<'a>| {
        let is_constant = variables.kind.is_const() && is_static(it.init.as_ref()?);
        it.id.get_binding_identifier().filter(|_| is_constant).map(|id| id.name.as_str())
    };
    variables.declarations.iter().map(name).collect()
}

fn is_static(value: &Expression) -> bool {
    match value.get_inner_expression() {
        Expression::UnaryExpression(it) => is_static(&it.argument),
        Expression::BinaryExpression(it) => is_static(&it.left) && is_static(&it.right),
        Expression::LogicalExpression(it) => is_static(&it.left) && is_static(&it.right),
        Expression::ConditionalExpression(it) => {
            [&it.test, &it.consequent, &it.alternate].into_iter().all(is_static)
        }
        Expression::TemplateLiteral(it) => it.expressions.iter().all(is_static),
        Expression::RegExpLiteral(_) => false,
        other => other.is_literal(),
    }
}
