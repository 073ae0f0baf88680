//! The names of a class component.

use oxc_ast::ast::{Class, ClassElement, Expression};

use super::options::{Part, Reader};
use crate::javascript::nodes::{argument, literal_key, variable_name};

impl<'a> Reader<'_, 'a> {
    /// As vue-class-component reads it.
    pub fn class(&mut self, class: &Class<'a>) {
        if class.heritage_expression().and_then(variable_name) != Some("Vue") {
            self.give_up();
        }
        for decorator in &class.decorators {
            match &decorator.expression {
                bare if bare.is_specific_id("Component") => {}
                Expression::CallExpression(it) if it.callee.is_specific_id("Component") => {
                    argument(it, 0).into_iter().for_each(|options| self.read(options, Part::Component));
                }
                _ => self.give_up(),
            }
        }
        for element in &class.body.body {
            let (key, decorators, value) = match element {
                ClassElement::MethodDefinition(it) => {
                    if matches!(literal_key(&it.key), Some("asyncData" | "data" | "setup")) {
                        self.returns(it.value.body.as_deref());
                    }
                    (&it.key, &it.decorators, None)
                }
                ClassElement::PropertyDefinition(it) => (&it.key, &it.decorators, it.value.as_ref()),
                ClassElement::AccessorProperty(it) => (&it.key, &it.decorators, it.value.as_ref()),
                ClassElement::StaticBlock(_) | ClassElement::TSIndexSignature(_) => continue,
            };
            match literal_key(key) {
                Some(name) => self.name(name, Part::Names, value),
                None => self.give_up(),
            }
            // `@PropSync('name')` and its kin declare a prop beside the field.
            for decorator in decorators {
                if let Expression::CallExpression(call) = &decorator.expression
                    && let Some(Expression::StringLiteral(name)) = argument(call, 0)
                {
                    self.found.declare(name.value.as_str());
                }
            }
        }
    }
}
