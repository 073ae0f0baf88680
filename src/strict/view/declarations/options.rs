//! Follows a component's options to the names in them.

use oxc_ast::AstKind;
use oxc_ast::ast::*;
use oxc_ast_visit::Visit;
use oxc_syntax::scope::ScopeFlags;
use rustc_hash::FxHashMap;

use super::found::Declarations;
use super::holds::Holds;
use super::survey::Variable;
use crate::javascript::nodes::{literal_key, variable_name};

/// How many variables are followed, one inside the value of another.
const MAX_STEPS: usize = 8;

/// The part that a value plays in a component.
#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    /// An object of options, a class, or a call that makes one.
    Component,
    Mixins,
    /// An array of names, or an object with them as its keys.
    Names,
    /// The same, where each value is a type.
    Props,
    /// A function that returns `Names`.
    Factory,
}

pub struct Reader<'d, 'a> {
    pub found: &'d mut Declarations<'a>,
    variables: FxHashMap<&'a str, Variable<'a>>,
    steps: usize,
}

impl<'d, 'a> Reader<'d, 'a> {
    pub fn new(found: &'d mut Declarations<'a>, variables: FxHashMap<&'a str, Variable<'a>>) -> Self {
        Self { found, variables, steps: 0 }
    }

    /// Returns whether the statement exports the component.
    pub fn export(&mut self, statement: &Statement<'a>) -> bool {
        match statement {
            Statement::ExportDefaultDeclaration(it) => match &it.declaration {
                ExportDefaultDeclarationKind::ClassDeclaration(class) => self.class(class),
                other => self.read_or_give_up(other.as_expression(), Part::Component),
            },
            Statement::ExpressionStatement(it) => {
                let Expression::AssignmentExpression(assignment) = &it.expression else { return false };
                let target = assignment.left.as_member_expression();
                if !target.is_some_and(|it| it.is_specific_member_access("module", "exports")) {
                    return false;
                }
                self.read(&assignment.right, Part::Component);
            }
            _ => return false,
        }
        true
    }

    pub fn give_up(&mut self) {
        self.found.has_others = true;
    }

    fn read_or_give_up(&mut self, value: Option<&Expression<'a>>, part: Part) {
        match value {
            Some(value) => self.read(value, part),
            None => self.give_up(),
        }
    }

    pub fn read(&mut self, value: &Expression<'a>, part: Part) {
        use Part::{Component, Factory, Mixins, Names, Props};
        match (value.get_inner_expression(), part) {
            (Expression::Identifier(it), _) => self.follow(it.name.as_str(), part),
            (Expression::ObjectExpression(it), Component | Names | Props) => self.object(it, part),
            (Expression::ClassExpression(it), Component) => self.class(it),
            (Expression::CallExpression(it), Component) if makes_component(it) => {
                self.read_or_give_up(last_argument(it), Component);
            }
            (Expression::CallExpression(it), Names) if maps_a_store(it) => {
                self.read_or_give_up(last_argument(it), Names);
            }
            (Expression::ArrayExpression(it), Mixins) => {
                it.elements.iter().for_each(|mixin| self.read_or_give_up(mixin.as_expression(), Component));
            }
            (Expression::ArrayExpression(it), Names | Props) => {
                for element in &it.elements {
                    match element {
                        ArrayExpressionElement::StringLiteral(name) => {
                            self.name(name.value.as_str(), part, None)
                        }
                        _ => self.give_up(),
                    }
                }
            }
            (Expression::FunctionExpression(it), Factory) => self.returns(it.body.as_deref()),
            (Expression::ArrowFunctionExpression(it), Factory) => match it.get_expression() {
                Some(returned) => self.read(returned, Names),
                None => self.returns(it.get_function_body()),
            },
            _ => self.give_up(),
        }
    }

    /// A variable that is used anywhere else may be changed there.
    pub fn follow(&mut self, name: &str, part: Part) {
        let variable = self.variables.get(name).filter(|it| (it.declarations, it.uses) == (1, 1));
        let definition = variable.filter(|_| self.steps < MAX_STEPS).and_then(|it| it.definition);
        self.steps += 1;
        match (definition, part) {
            (Some(AstKind::VariableDeclarator(it)), _) => self.read_or_give_up(it.init.as_ref(), part),
            (Some(AstKind::Class(it)), Part::Component) => self.class(it),
            (Some(AstKind::Function(it)), Part::Factory) => self.returns(it.body.as_deref()),
            (Some(AstKind::TSTypeAliasDeclaration(it)), Part::Props) => self.prop_type(&it.type_annotation),
            (Some(AstKind::TSInterfaceDeclaration(it)), Part::Props) if it.extends.is_empty() => {
                self.signatures(&it.body.body);
            }
            _ => self.give_up(),
        }
        self.steps -= 1;
    }

    fn object(&mut self, object: &ObjectExpression<'a>, part: Part) {
        for property in &object.properties {
            match property {
                ObjectPropertyKind::SpreadProperty(it) => self.read(&it.argument, part),
                ObjectPropertyKind::ObjectProperty(it) => match literal_key(&it.key) {
                    Some(name) if part == Part::Component => self.option(name, &it.value),
                    Some(name) => self.name(name, part, Some(&it.value)),
                    None => self.give_up(),
                },
            }
        }
    }

    pub fn name(&mut self, name: &'a str, part: Part, value: Option<&Expression>) {
        let holds = value.map(if part == Part::Props { Holds::of_prop } else { Holds::of });
        self.found.declare_as(name, holds.unwrap_or_default());
    }

    #[rustfmt::skip]
    fn option(&mut self, name: &str, value: &Expression<'a>) {
        match name {
            "extends" => self.read(value, Part::Component),
            "mixins" => self.read(value, Part::Mixins),
            "props" => self.read(value, Part::Props),
            "computed" | "inject" | "methods" => self.read(value, Part::Names),
            "asyncData" | "data" | "setup" => self.read(value, Part::Factory),
            "activated" | "beforeCreate" | "beforeDestroy" | "beforeMount" | "beforeRouteEnter" | "beforeRouteLeave"
            | "beforeRouteUpdate" | "beforeUpdate" | "components" | "created" | "deactivated" | "destroyed"
            | "directives" | "emits" | "errorCaptured" | "fetch" | "filters" | "head" | "metaInfo" | "middleware"
            | "model" | "mounted" | "name" | "provide" | "serverPrefetch" | "updated" | "watch" => {}
            _ if value.is_literal() => {}
            // A plugin's option, such as `apollo`, may add any name.
            _ => self.give_up(),
        }
    }

    pub fn returns(&mut self, body: Option<&FunctionBody<'a>>) {
        let mut returns = Returns(Vec::new());
        body.into_iter().for_each(|body| returns.visit_function_body(body));
        returns.0.into_iter().for_each(|returned| self.read(returned, Part::Names));
    }
}

/// What one function returns, and not those inside it.
struct Returns<'a>(Vec<&'a Expression<'a>>);

impl<'a> Visit<'a> for Returns<'a> {
    fn visit_return_statement(&mut self, it: &ReturnStatement<'a>) {
        self.0.extend(&self.alloc(it).argument);
    }

    fn visit_function(&mut self, _: &Function<'a>, _: ScopeFlags) {}
    fn visit_expression(&mut self, _: &Expression<'a>) {}
}

fn makes_component(call: &CallExpression) -> bool {
    match &call.callee {
        Expression::StaticMemberExpression(it) => {
            variable_name(&it.object) == Some("Vue")
                && matches!(it.property.name.as_str(), "component" | "extend")
        }
        callee => matches!(variable_name(callee), Some("defineComponent" | "defineNuxtComponent")),
    }
}

/// The helpers of Vuex and Pinia, whose last argument lists the names.
fn maps_a_store(call: &CallExpression) -> bool {
    matches!(
        call.callee_name(),
        Some("mapActions" | "mapGetters" | "mapMutations" | "mapState" | "mapWritableState")
    )
}

fn last_argument<'c, 'a>(call: &'c CallExpression<'a>) -> Option<&'c Expression<'a>> {
    call.arguments.last()?.as_expression()
}
