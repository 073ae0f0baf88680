//! The macros of `<script setup>`, used as only Vue 3 allows.

use oxc_ast::AstKind;
use oxc_ast::ast::{BindingPattern, CallExpression, Expression};
use oxc_semantic::SymbolId;
use oxc_span::GetSpan;
use rustc_hash::FxHashSet;

use super::Rule;
use crate::javascript::nodes::{argument, as_object, literal_key, named_call, properties, property_value};
use crate::strict::view::{Setup, range};

pub const DESTRUCTURED_DEFAULT: Rule = Rule::on_setup("destructured-default", |setup, findings| {
    for node in setup.nodes() {
        let AstKind::VariableDeclarator(variable) = node else { continue };
        let BindingPattern::ObjectPattern(pattern) = &variable.id else { continue };
        let Some(("defineProps", call)) = variable.init.as_ref().and_then(named_call) else { continue };
        let defaulted = props_with_default(call);
        for property in &pattern.properties {
            if let BindingPattern::AssignmentPattern(it) = &property.value
                && let (Some(prop), Some(local)) =
                    (literal_key(&property.key), it.left.get_binding_identifier())
                && !(local.name == prop && (defaulted.contains(prop) || is_absence(&it.right)))
                && setup.is_read_outside(&local.name)
            {
                let advice = if call.type_arguments.is_some() {
                    format!("Write withDefaults(defineProps<...>(), {{ {prop}: ... }})")
                } else {
                    format!("Write defineProps({{ {prop}: {{ default: ... }} }})")
                };
                let message = format!(
                    "This default does not reach the template, which reads the prop itself and not this variable. {advice}."
                );
                findings.add(&range(property.span), message);
            }
        }
    }
});

fn props_with_default<'a>(call: &CallExpression<'a>) -> FxHashSet<&'a str> {
    let props = argument(call, 0).and_then(as_object).into_iter().flat_map(properties);
    let has_default =
        |definition| as_object(definition).is_some_and(|it| property_value(it, "default").is_some());
    props.filter(|it| has_default(&it.value)).filter_map(|it| literal_key(&it.key)).collect()
}

/// What a prop is anyway when it is not passed.
fn is_absence(value: &Expression) -> bool {
    value.is_undefined() || matches!(value, Expression::BooleanLiteral(it) if !it.value)
}

pub const DEFINE_MODEL: Rule = Rule::on_setup("define-model", |setup, findings| {
    if setup.variable("defineModel").is_some_and(|symbol| !is_from_vue(setup, symbol)) {
        return;
    }
    for node in setup.nodes() {
        if let AstKind::CallExpression(call) = node
            && let Expression::Identifier(callee) = &call.callee
            && callee.name == "defineModel"
            && (setup.variable("defineModel").is_some()
                || setup.semantic.is_reference_to_global_variable(callee))
        {
            let (prop, event, usage) = match argument(call, 0) {
                Some(Expression::StringLiteral(it)) => {
                    (it.value.as_str(), format!("update:{}", it.value), format!(":{}.sync", it.value))
                }
                _ => ("value", "input".to_owned(), "v-model".to_owned()),
            };
            let message = format!(
                "Vue 2 has no defineModel, so this call throws when the component is created. Declare the prop \
                 \"{prop}\" with defineProps, and emit \"{event}\" to change it. The parent then uses {usage}."
            );
            findings.add(&range(call.callee.span()), message);
        }
    }
});

fn is_from_vue(setup: &Setup, symbol: SymbolId) -> bool {
    let parent = setup.semantic.nodes().parent_kind(setup.semantic.symbol_declaration(symbol).id());
    matches!(parent, AstKind::ImportDeclaration(it) if it.source.value == "vue")
}
