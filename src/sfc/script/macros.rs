//! Reads `defineProps` and the other macros, and takes them out of `<script setup>`.

use oxc_ast::ast::{
    Argument, BindingPattern, CallExpression, Expression, ExpressionStatement, ObjectExpression,
    VariableDeclaration, VariableDeclarator,
};
use oxc_span::{GetSpan, Span};
use rustc_hash::FxHashSet;

use super::bindings::Bindings;
use super::fault::{self, Result};
use super::nodes::{argument_span, as_object, bare_span, named_call};
use super::options_macro;
use super::repair::Repair;
use super::source::Script;
use super::splice::Draft;
use super::types::{Subject, Typed, Types};
use crate::javascript;
use crate::options::Version;

/// One call of `defineProps` or `defineEmits`. It has a value, a type or neither.
pub struct Definition<'p, 'a> {
    pub value: Option<&'p Expression<'a>>,
    pub typed: Option<Typed<'p, 'a>>,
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
    /// What `setup()` calls Vue's `expose`, if it uses it.
    pub expose: Option<&'a str>,
    pub options: Option<&'p Expression<'a>>,
    pub uses_slots: bool,
    /// Whether an argument, or part of one, may not reach the module.
    pub drops_code: bool,
    /// The names of the component's own that could be taken for those of macros.
    own: Vec<&'static str>,
    called: Vec<&'a str>,
}

impl<'p, 'a> Macros<'p, 'a> {
    /// `is_own` tells whether the component declares or imports a name.
    pub fn new(
        script: Script<'a>,
        types: Types<'p, 'a>,
        version: Version,
        is_own: impl Fn(&str) -> bool,
    ) -> Self {
        let own =
            ["defineOptions", "defineSlots", "expose"].into_iter().filter(|name| is_own(name)).collect();
        let (props, defaults, emits, expose, options, uses_slots, drops_code, called) = Default::default();
        Self {
            script,
            version,
            types,
            props,
            defaults,
            emits,
            expose,
            options,
            uses_slots,
            drops_code,
            own,
            called,
        }
    }

    pub fn take_from_statement(
        &mut self,
        it: &'p ExpressionStatement<'a>,
        draft: &mut Draft<'a>,
    ) -> Result<()> {
        if self.read(&it.expression, None, draft)? {
            draft.remove(it.span);
            return Ok(());
        }
        match self.call_of(&it.expression) {
            Some((name @ "defineExpose", call)) => {
                self.call_once(name, call)?;
                let is_taken = draft.repairs.add_if(self.own.contains(&"expose"), Repair::MacroText);
                draft.replace(
                    bare_span(&call.callee),
                    self.expose.insert(if is_taken { "__expose" } else { "expose" }),
                );
            }
            Some((name @ "defineOptions", call)) => {
                self.call_once(name, call)?;
                self.options = options_macro::read(self.script, call)?;
                draft.repairs.add(Repair::DefineOptions);
                draft.remove(it.span);
            }
            Some(("defineSlots", call)) => {
                self.define_slots(call, draft)?;
                draft.remove(it.span);
            }
            _ => {}
        }
        Ok(())
    }

    pub fn take_from_variables(
        &mut self,
        it: &'p VariableDeclaration<'a>,
        draft: &mut Draft<'a>,
    ) -> Result<()> {
        let mut taken = Vec::new();
        for (index, variable) in it.declarations.iter().enumerate() {
            let Some(value) = &variable.init else { continue };
            if self.read(value, Some(variable), draft)? {
                taken.push(index);
                continue;
            }
            match self.call_of(value.get_inner_expression()) {
                Some(("defineOptions", call)) => {
                    return Err(self.script.fault(fault::OPTIONS_AS_VALUE, call));
                }
                Some(("defineSlots", call)) => {
                    self.define_slots(call, draft)?;
                    self.uses_slots = true;
                    draft.replace(call.span, "_useSlots()");
                }
                _ => {}
            }
        }
        if taken.len() == it.declarations.len() {
            draft.remove(it.span);
        } else {
            self.remove_variables(&it.declarations, &taken, draft);
        }
        Ok(())
    }

    /// Each goes with one comma. Vue chooses by place alone, and so may choose the same comma twice.
    fn remove_variables(&self, all: &[VariableDeclarator], taken: &[usize], draft: &mut Draft) {
        for (earlier, &index) in taken.iter().enumerate() {
            let (takes_next_comma, does_in_vue) = if self.version >= Version::V2_7_15 {
                (index == earlier, index == 0)
            } else {
                (all.len() - index > taken.len() - earlier, index + 1 < all.len())
            };
            draft.repairs.add_if(takes_next_comma != does_in_vue, Repair::MacrosInOneDeclaration);
            draft.remove(match takes_next_comma {
                true => Span::new(all[index].span.start, all[index + 1].span.start),
                false => Span::new(all[index - 1].span.end, all[index].span.end),
            });
        }
    }

    fn call_of(&self, expression: &'p Expression<'a>) -> Option<(&'a str, &'p CallExpression<'a>)> {
        named_call(expression).filter(|(name, _)| !self.own.contains(name))
    }

    fn call_once(&mut self, name: &'a str, call: &CallExpression) -> Result<()> {
        if self.called.contains(&name) {
            return Err(self.script.fault(fault::repeated_macro(name), call));
        }
        self.called.push(name);
        self.drops_code |= call.arguments.len() > 1;
        Ok(())
    }

    fn define_slots(&mut self, call: &CallExpression, draft: &mut Draft) -> Result<()> {
        self.call_once("defineSlots", call)?;
        draft.repairs.add(Repair::DefineSlots);
        call.arguments.first().map_or(Ok(()), |it| Err(self.script.fault(fault::SLOTS_WITH_VALUE, it)))
    }

    /// Whether `expression` defines props or events.
    fn read(
        &mut self,
        expression: &'p Expression<'a>,
        variable: Option<&VariableDeclarator<'a>>,
        draft: &mut Draft,
    ) -> Result<bool> {
        match named_call(expression) {
            Some(("defineProps", call)) => self.define_props(call, variable)?,
            Some(("withDefaults", call)) => self.with_defaults(call, variable)?,
            Some(("defineEmits", call)) => self.define_emits(call, variable, draft)?,
            _ => return Ok(false),
        }
        let typed = [&self.props, &self.emits].into_iter().flatten().filter_map(|it| it.typed.as_ref());
        draft.repairs.add_if(typed.into_iter().any(|it| it.shape.is_none()), Repair::ResolvedType);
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
        draft: &mut Draft,
    ) -> Result<()> {
        // It becomes part of a pattern, where Vue may leave its type.
        let target = variable.map(|it| {
            let drops_type = it.id.is_binding_identifier() && self.version >= Version::V2_7_15;
            draft.repairs.add_if(it.type_annotation.is_some() && !drops_type, Repair::MacroText);
            match &it.id {
                BindingPattern::BindingIdentifier(id) if drops_type => id.name.as_str(),
                pattern => self.script.text(pattern.span()),
            }
        });
        self.emits = Some(self.define(Subject::Events, call, target)?);
        Ok(())
    }

    fn with_annotation(&self, variable: &VariableDeclarator) -> &'a str {
        let id = variable.id.span();
        self.script.text(variable.type_annotation.as_ref().map_or(id, |annotation| id.merge(annotation.span)))
    }

    fn define(
        &mut self,
        subject: Subject,
        call: &'p CallExpression<'a>,
        target: Option<&'a str>,
    ) -> Result<Definition<'p, 'a>> {
        let (script, name) =
            (self.script, if subject == Subject::Props { "defineProps" } else { "defineEmits" });
        self.call_once(name, call)?;
        let argument = call.arguments.first();
        let typed = match call.type_arguments.as_ref().and_then(|it| it.params.first()) {
            None => None,
            Some(_) if argument.is_some() => return Err(script.fault(fault::value_and_type(name), call)),
            Some(written) => Some(self.types.read(script, written, subject)?),
        };
        let value = argument
            .map(|it| it.as_expression().ok_or_else(|| script.fault(fault::spread_in_macro(name), it)));
        Ok(Definition { value: value.transpose()?, typed, target })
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
        self.drops_code |= call.arguments.len() > 2 || props.type_arguments.is_none();
        let defaults = argument(1).and_then(|it| Some((it, as_object(it)?)));
        self.defaults = Some(defaults.ok_or_else(|| blame(1, fault::DEFAULTS_NOT_LITERAL))?);
        Ok(())
    }

    /// The arguments move out of `setup()`, where they cannot see what it declares.
    pub fn check_independent_of(&self, declared: &Bindings) -> Result<()> {
        let arguments = [
            ("defineProps", self.props.as_ref().and_then(|it| it.value)),
            ("defineProps", self.defaults.map(|(defaults, _)| defaults)),
            ("defineEmits", self.emits.as_ref().and_then(|it| it.value)),
        ];
        let declared: FxHashSet<_> = declared.names().collect();
        arguments.into_iter().try_for_each(|(name, argument)| self.check_free_of(name, argument, &declared))
    }

    pub fn check_free_of(
        &self,
        name: &str,
        argument: Option<&Expression>,
        locals: &FxHashSet<&str>,
    ) -> Result<()> {
        let variables = argument.map(javascript::variables_in).unwrap_or_default();
        let local = variables.iter().find(|it| it.is_free() && locals.contains(it.name));
        local.map_or(Ok(()), |it| {
            Err(self.script.fault(fault::local_in_macro(name), &Span::new(it.start, it.end)))
        })
    }
}
