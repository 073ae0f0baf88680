//! Reads `defineProps`, `withDefaults`, `defineEmits` and `defineExpose`, and takes them out of `<script setup>`.

use oxc_ast::ast::{
    Argument, BindingPattern, CallExpression, Expression, ExpressionStatement, ObjectExpression,
    VariableDeclaration, VariableDeclarator,
};
use oxc_span::{GetSpan, Span};
use rustc_hash::FxHashSet;

use super::bindings::Bindings;
use super::fault::{self, Result};
use super::nodes::{argument_span, as_object, bare_span, named_call};
use super::source::Script;
use super::splice::Draft;
use super::types::{Shape, Types};
use crate::javascript;
use crate::options::Version;

/// One call of `defineProps` or `defineEmits`. It has a value, a type or neither.
pub struct Definition<'p, 'a> {
    pub value: Option<&'p Argument<'a>>,
    pub shape: Option<Shape<'p, 'a>>,
    /// The name or pattern that takes the result.
    pub target: Option<&'a str>,
}

pub struct Macros<'p, 'a> {
    script: Script<'a>,
    version: Version,
    pub types: Types<'p, 'a>,
    pub props: Option<Definition<'p, 'a>>,
    pub defaults: Option<(&'p Expression<'a>, &'p ObjectExpression<'a>)>,
    pub emits: Option<Definition<'p, 'a>>,
    pub exposes: bool,
}

impl<'p, 'a> Macros<'p, 'a> {
    pub fn new(script: Script<'a>, types: Types<'p, 'a>, version: Version) -> Self {
        Self { script, version, types, props: None, defaults: None, emits: None, exposes: false }
    }

    pub fn take_from_statement(
        &mut self,
        it: &'p ExpressionStatement<'a>,
        draft: &mut Draft<'a>,
    ) -> Result<()> {
        if self.read(&it.expression, None)? {
            draft.remove(it.span);
        } else if let Some((name @ "defineExpose", call)) = named_call(&it.expression) {
            if std::mem::replace(&mut self.exposes, true) {
                return Err(self.script.fault(fault::repeated_macro(name), call));
            }
            draft.replace(bare_span(&call.callee), "expose");
        }
        Ok(())
    }

    pub fn take_from_variables(
        &mut self,
        it: &'p VariableDeclaration<'a>,
        draft: &mut Draft<'a>,
    ) -> Result<()> {
        let all = &it.declarations;
        let mut left = all.len();
        for (index, variable) in all.iter().enumerate() {
            let Some(value) = &variable.init else { continue };
            if !self.read(value, Some(variable))? {
                continue;
            }
            let takes_next_comma =
                if self.version >= Version::V2_7_15 { index == 0 } else { index + 1 < all.len() };
            draft.remove(match left {
                1 => it.span,
                _ if takes_next_comma => Span::new(variable.span.start, all[index + 1].span.start),
                _ => Span::new(all[index - 1].span.end, variable.span.end),
            });
            left -= 1;
        }
        Ok(())
    }

    /// Whether `expression` defines props or events.
    fn read(
        &mut self,
        expression: &'p Expression<'a>,
        variable: Option<&VariableDeclarator<'a>>,
    ) -> Result<bool> {
        match named_call(expression) {
            Some(("defineProps", call)) => self.define_props(call, variable)?,
            Some(("withDefaults", call)) => self.with_defaults(call, variable)?,
            Some(("defineEmits", call)) => self.define_emits(call, variable)?,
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn define_props(
        &mut self,
        call: &'p CallExpression<'a>,
        variable: Option<&VariableDeclarator>,
    ) -> Result<()> {
        let target = variable.map(|it| self.with_annotation(it));
        self.props = Some(self.define(Subject::Props, call, target)?);
        Ok(())
    }

    fn define_emits(
        &mut self,
        call: &'p CallExpression<'a>,
        variable: Option<&VariableDeclarator<'a>>,
    ) -> Result<()> {
        let target = variable.map(|it| match &it.id {
            BindingPattern::BindingIdentifier(id) if self.version >= Version::V2_7_15 => id.name.as_str(),
            _ => self.with_annotation(it),
        });
        self.emits = Some(self.define(Subject::Events, call, target)?);
        Ok(())
    }

    fn with_annotation(&self, variable: &VariableDeclarator) -> &'a str {
        let id = variable.id.span();
        self.script.text(variable.type_annotation.as_ref().map_or(id, |annotation| id.merge(annotation.span)))
    }

    fn define(
        &self,
        subject: Subject,
        call: &'p CallExpression<'a>,
        target: Option<&'a str>,
    ) -> Result<Definition<'p, 'a>> {
        let (name, earlier, unreadable) = match subject {
            Subject::Props => ("defineProps", &self.props, fault::UNREADABLE_PROPS_TYPE),
            Subject::Events => ("defineEmits", &self.emits, fault::UNREADABLE_EMITS_TYPE),
        };
        if earlier.is_some() {
            return Err(self.script.fault(fault::repeated_macro(name), call));
        }
        let value = call.arguments.first();
        let shape = match call.type_arguments.as_ref().and_then(|it| it.params.first()) {
            None => None,
            Some(_) if value.is_some() => return Err(self.script.fault(fault::value_and_type(name), call)),
            Some(written) => {
                let shape = self.types.shape_of(written, subject == Subject::Events);
                Some(shape.ok_or_else(|| self.script.fault(unreadable, written))?)
            }
        };
        Ok(Definition { value, shape, target })
    }

    fn with_defaults(
        &mut self,
        call: &'p CallExpression<'a>,
        variable: Option<&VariableDeclarator>,
    ) -> Result<()> {
        let script = self.script;
        let argument = |index: usize| call.arguments.get(index).and_then(Argument::as_expression);
        let blame =
            |index, reason| script.fault(reason, &call.arguments.get(index).map_or(call.span, argument_span));

        let Some(("defineProps", props)) = argument(0).and_then(named_call) else {
            return Err(blame(0, fault::DEFAULTS_WITHOUT_PROPS));
        };
        self.define_props(props, variable)?;
        if !props.arguments.is_empty() {
            return Err(script.fault(fault::DEFAULTS_WITHOUT_TYPE, call));
        }
        let defaults = argument(1).and_then(|it| Some((it, as_object(it)?)));
        self.defaults = Some(defaults.ok_or_else(|| blame(1, fault::DEFAULTS_NOT_LITERAL))?);
        Ok(())
    }

    /// The arguments move out of `setup()`, where they cannot see what it declares.
    pub fn check_independent_of(&self, declared: &Bindings) -> Result<()> {
        let value_of = |definition: &Option<Definition<'p, 'a>>| match definition.as_ref()?.value? {
            Argument::SpreadElement(spread) => Some(&spread.argument),
            value => value.as_expression(),
        };
        let arguments = [
            ("defineProps", value_of(&self.props)),
            ("defineProps", self.defaults.map(|(defaults, _)| defaults)),
            ("defineEmits", value_of(&self.emits)),
        ];
        let declared: FxHashSet<_> = declared.names().collect();
        for (name, argument) in arguments {
            let variables = argument.map(javascript::variables_in).unwrap_or_default();
            if let Some(local) = variables.iter().find(|it| it.is_free() && declared.contains(it.name)) {
                return Err(self
                    .script
                    .fault(fault::local_in_macro(name), &Span::new(local.start, local.end)));
            }
        }
        Ok(())
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Subject {
    Props,
    Events,
}
