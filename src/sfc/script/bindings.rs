//! The names that a script declares, each with what a template may assume of it.

use oxc_ast::ast::{BindingPattern, BindingRestElement, Declaration, Expression, VariableDeclaration};

use super::nodes::named_call;

/// In kebab case, these are Vue's words.
#[derive(Clone, Copy, PartialEq, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum BindingKind {
    Data,
    Options,
    Props,
    SetupConst,
    SetupLet,
    SetupMaybeRef,
    SetupReactiveConst,
    SetupRef,
}

use BindingKind::*;

impl BindingKind {
    pub(super) fn is_from_setup(self) -> bool {
        !matches!(self, Data | Options | Props)
    }
}

/// As if assigned to an object in this order: a repeated name keeps its first place and takes its last kind.
#[derive(Default)]
pub struct Bindings<'a>(pub Vec<(&'a str, BindingKind)>);

/// What the script calls Vue's `ref` and `reactive`.
#[derive(Clone, Copy)]
pub struct Reactivity<'a> {
    pub make_ref: &'a str,
    pub make_reactive: &'a str,
}

impl<'a> Bindings<'a> {
    pub(super) fn add(&mut self, name: &'a str, kind: BindingKind) {
        self.0.push((name, kind));
    }

    /// Those that render code finds in the state of `setup()`, by their kinds.
    pub fn of_setup(&self) -> crate::options::Bindings {
        let mut found = crate::options::Bindings::default();
        for &(name, kind) in &self.0 {
            if kind.is_from_setup() {
                found.insert(
                    name.into(),
                    <BindingKind as strum::VariantNames>::VARIANTS[kind as usize].into(),
                );
            } else {
                found.remove(name);
            }
        }
        found
    }

    pub(super) fn names(&self) -> impl Iterator<Item = &'a str> {
        self.0.iter().map(|&(name, _)| name)
    }

    pub(super) fn add_declaration(&mut self, declaration: &Declaration<'a>, vue: Reactivity) {
        let id = match declaration {
            Declaration::VariableDeclaration(variables) => return self.add_variables(variables, vue),
            Declaration::FunctionDeclaration(it) if it.body.is_some() => it.id.as_ref(),
            Declaration::ClassDeclaration(it) => it.id.as_ref(),
            Declaration::TSEnumDeclaration(it) => Some(&it.id),
            _ => None,
        };
        self.0.extend(id.map(|id| (id.name.as_str(), SetupConst)));
    }

    fn add_variables(&mut self, variables: &VariableDeclaration<'a>, vue: Reactivity) {
        let is_const = variables.kind.is_const();
        for variable in &variables.declarations {
            let callee = variable.init.as_ref().and_then(named_call).map(|(name, _)| name);
            let is_macro = is_const && matches!(callee, Some("defineProps" | "defineEmits" | "withDefaults"));
            let BindingPattern::BindingIdentifier(id) = &variable.id else {
                // Vue overlooks destructured props, and the rest of their statement.
                if callee == Some("defineProps") {
                    return;
                }
                self.add_parts(&variable.id, is_const, is_macro);
                continue;
            };
            let kind = match &variable.init {
                _ if !is_const => SetupLet,
                // Only declared, so there is no value to hand to the template.
                None => continue,
                _ if callee == Some(vue.make_reactive) || callee == Some("defineProps") => SetupReactiveConst,
                Some(value) if is_macro || is_never_ref(value, vue) => SetupConst,
                _ if callee == Some(vue.make_ref) => SetupRef,
                _ => SetupMaybeRef,
            };
            self.add(id.name.as_str(), kind);
        }
    }

    /// The names in an object or array pattern.
    fn add_parts(&mut self, pattern: &BindingPattern<'a>, is_const: bool, is_macro: bool) {
        let rest = match pattern {
            BindingPattern::ObjectPattern(object) => {
                object.properties.iter().for_each(|it| self.add_part(&it.value, is_const, is_macro));
                &object.rest
            }
            BindingPattern::ArrayPattern(array) => {
                array.elements.iter().flatten().for_each(|it| self.add_part(it, is_const, is_macro));
                &array.rest
            }
            _ => return,
        };
        if let Some(BindingRestElement { argument, .. }) = rest.as_deref() {
            // Vue asks a pattern for its name too.
            let name = argument.get_binding_identifier().map_or("undefined", |id| id.name.as_str());
            self.add(name, if is_const { SetupConst } else { SetupLet });
        }
    }

    fn add_part(&mut self, part: &BindingPattern<'a>, is_const: bool, is_macro: bool) {
        match part {
            BindingPattern::BindingIdentifier(id) => {
                let kind = match (is_macro, is_const) {
                    (true, _) => SetupConst,
                    (_, true) => SetupMaybeRef,
                    _ => SetupLet,
                };
                self.add(id.name.as_str(), kind);
            }
            BindingPattern::AssignmentPattern(it) => self.add_part(&it.left, is_const, is_macro),
            _ => self.add_parts(part, is_const, false),
        }
    }
}

fn is_never_ref(value: &Expression, vue: Reactivity) -> bool {
    use Expression::*;
    match value.without_parentheses() {
        SequenceExpression(it) => it.expressions.last().is_some_and(|last| is_never_ref(last, vue)),
        CallExpression(_) => named_call(value).is_some_and(|(callee, _)| callee == vue.make_reactive),
        UnaryExpression(_) | UpdateExpression(_) | BinaryExpression(_) | PrivateInExpression(_) => true,
        ArrayExpression(_) | ObjectExpression(_) | TemplateLiteral(_) | TaggedTemplateExpression(_) => true,
        FunctionExpression(_) | ArrowFunctionExpression(_) | ClassExpression(_) => true,
        other => other.is_literal(),
    }
}
