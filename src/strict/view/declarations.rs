//! Reads the names that a script gives its component, in each of the usual ways to write one.
//!
//! Vue's own `bindings` cover one way, and do not say what they missed. Here, whatever cannot be followed sets
//! [`Declarations::has_others`].

use oxc_ast::AstKind;
use oxc_ast::ast::*;
use oxc_ast_visit::Visit;
use oxc_syntax::scope::ScopeFlags;
use rustc_hash::FxHashMap;

/// How many variables are followed, one inside the value of another.
const MAX_STEPS: usize = 8;

#[derive(Default)]
pub struct Declarations<'a> {
    pub names: FxHashMap<&'a str, Holds>,
    /// Some come from elsewhere, such as a mixin or a spread object.
    pub has_others: bool,
}

/// What a value surely is, as far as the rules care.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Holds {
    #[default]
    Anything,
    String,
    Set,
    Map,
}

impl Holds {
    pub fn of(value: &Expression) -> Self {
        match value.get_inner_expression() {
            // An empty string often stands in for a value of any kind.
            Expression::StringLiteral(it) if !it.value.is_empty() => Self::String,
            Expression::TemplateLiteral(_) => Self::String,
            Expression::NewExpression(it) => Self::made_by(&it.callee),
            _ => Self::Anything,
        }
    }

    fn made_by(constructor: &Expression) -> Self {
        match name_of(constructor) {
            Some("String") => Self::String,
            Some("Set") => Self::Set,
            Some("Map") => Self::Map,
            _ => Self::Anything,
        }
    }

    /// `String` or `{ type: String }`.
    fn of_prop(definition: &Expression) -> Self {
        let Expression::ObjectExpression(object) = definition else { return Self::made_by(definition) };
        let mut properties = object.properties.iter().filter_map(ObjectPropertyKind::as_property);
        properties
            .find(|it| it.key.is_specific_id("type"))
            .map_or(Self::Anything, |it| Self::made_by(&it.value))
    }
}

impl<'a> Declarations<'a> {
    pub fn declare(&mut self, name: &'a str) {
        self.declare_as(name, Holds::Anything);
    }

    fn declare_as(&mut self, name: &'a str, holds: Holds) {
        let known = self.names.entry(name).or_default();
        if *known == Holds::Anything {
            *known = holds;
        }
    }

    /// Beside a `<script setup>`, the template sees the top level of both scripts.
    pub fn read(&mut self, program: &Program<'a>, has_setup: bool) {
        let mut survey = Survey { found: self, variables: FxHashMap::default(), props: Vec::new() };
        survey.visit_program(program);
        let Survey { variables, props, .. } = survey;
        let mut reader = Reader { found: self, variables, steps: 0 };
        let exports = program.body.iter().filter(|statement| reader.export(statement)).count();
        if has_setup {
            program.body.iter().for_each(|statement| reader.top_level(statement));
            props.into_iter().for_each(|call| reader.define_props(call));
        } else {
            self.has_others |= exports == 0 && !program.body.is_empty();
        }
    }
}

/// All that a script has under one name, whatever the scope.
#[derive(Default)]
struct Variable<'a> {
    declarations: usize,
    uses: usize,
    definition: Option<AstKind<'a>>,
}

/// One walk over the whole script, for its variables and for the members that it adds as it runs.
struct Survey<'d, 'a> {
    found: &'d mut Declarations<'a>,
    variables: FxHashMap<&'a str, Variable<'a>>,
    /// The calls of `defineProps`.
    props: Vec<&'a CallExpression<'a>>,
}

impl<'a> Visit<'a> for Survey<'_, 'a> {
    fn enter_node(&mut self, node: AstKind<'a>) {
        let mut define = |name: Option<&BindingIdentifier<'a>>| {
            if let Some(it) = name {
                self.variables.entry(it.name.as_str()).or_default().definition = Some(node);
            }
        };
        match node {
            AstKind::VariableDeclarator(it) => define(it.id.get_binding_identifier()),
            AstKind::Class(it) => define(it.id.as_ref()),
            AstKind::Function(it) => define(it.id.as_ref()),
            AstKind::TSInterfaceDeclaration(it) => define(Some(&it.id)),
            AstKind::TSTypeAliasDeclaration(it) => define(Some(&it.id)),
            AstKind::BindingIdentifier(it) => {
                self.variables.entry(it.name.as_str()).or_default().declarations += 1
            }
            AstKind::IdentifierReference(it) => self.variables.entry(it.name.as_str()).or_default().uses += 1,
            AstKind::AssignmentExpression(it) => {
                if let Some(member) =
                    it.left.as_member_expression().filter(|it| may_be_component(it.object()))
                {
                    match member.static_property_name() {
                        Some(name) => self.found.declare(name),
                        None => self.found.has_others = true,
                    }
                }
            }
            AstKind::CallExpression(it) if it.callee.is_specific_id("defineProps") => self.props.push(it),
            AstKind::CallExpression(it) => {
                let adds = matches!(it.callee_name(), Some("assign" | "defineProperty" | "defineProperties"));
                self.found.has_others |= adds && argument(it, 0).is_some_and(may_be_component);
            }
            _ => {}
        }
    }
}

/// `this` under its usual names, or what an instance takes its members from.
fn may_be_component(object: &Expression) -> bool {
    match object.get_inner_expression() {
        Expression::ThisExpression(_) => true,
        Expression::Identifier(it) => matches!(it.name.as_str(), "_this" | "self" | "that" | "vm"),
        Expression::StaticMemberExpression(it) => {
            matches!(it.property.name.as_str(), "computed" | "methods" | "prototype")
        }
        _ => false,
    }
}

/// The part that a value plays in a component.
#[derive(Clone, Copy, PartialEq)]
enum Part {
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

struct Reader<'d, 'a> {
    found: &'d mut Declarations<'a>,
    variables: FxHashMap<&'a str, Variable<'a>>,
    steps: usize,
}

impl<'a> Reader<'_, 'a> {
    /// Returns whether the statement exports the component.
    fn export(&mut self, statement: &Statement<'a>) -> bool {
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

    fn give_up(&mut self) {
        self.found.has_others = true;
    }

    fn read_or_give_up(&mut self, value: Option<&Expression<'a>>, part: Part) {
        match value {
            Some(value) => self.read(value, part),
            None => self.give_up(),
        }
    }

    fn read(&mut self, value: &Expression<'a>, part: Part) {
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
    fn follow(&mut self, name: &str, part: Part) {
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
                ObjectPropertyKind::ObjectProperty(it) => match key_name(&it.key) {
                    Some(name) if part == Part::Component => self.option(name, &it.value),
                    Some(name) => self.name(name, part, Some(&it.value)),
                    None => self.give_up(),
                },
            }
        }
    }

    fn name(&mut self, name: &'a str, part: Part, value: Option<&Expression>) {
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

    fn returns(&mut self, body: Option<&FunctionBody<'a>>) {
        let mut returns = Returns(Vec::new());
        body.into_iter().for_each(|body| returns.visit_function_body(body));
        returns.0.into_iter().for_each(|returned| self.read(returned, Part::Names));
    }

    /// As vue-class-component reads it.
    fn class(&mut self, class: &Class<'a>) {
        if class.heritage_expression().and_then(name_of) != Some("Vue") {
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
                    if matches!(key_name(&it.key), Some("asyncData" | "data" | "setup")) {
                        self.returns(it.value.body.as_deref());
                    }
                    (&it.key, &it.decorators, None)
                }
                ClassElement::PropertyDefinition(it) => (&it.key, &it.decorators, it.value.as_ref()),
                ClassElement::AccessorProperty(it) => (&it.key, &it.decorators, it.value.as_ref()),
                ClassElement::StaticBlock(_) | ClassElement::TSIndexSignature(_) => continue,
            };
            match key_name(key) {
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

    fn top_level(&mut self, statement: &Statement<'a>) {
        let declaration = match statement {
            Statement::ImportDeclaration(it) => {
                let imported = it.specifiers.iter().flatten();
                return imported.for_each(|specifier| self.found.declare(specifier.local().name.as_str()));
            }
            Statement::ExportDeclaration(it) => Some(&it.declaration),
            other => other.as_declaration(),
        };
        match declaration {
            Some(Declaration::VariableDeclaration(it)) => {
                let names = it.declarations.iter().flat_map(|it| it.id.get_binding_identifiers());
                names.for_each(|identifier| self.found.declare(identifier.name.as_str()));
            }
            other => other
                .and_then(Declaration::id)
                .into_iter()
                .for_each(|id| self.found.declare(id.name.as_str())),
        }
    }

    fn define_props(&mut self, call: &CallExpression<'a>) {
        argument(call, 0).into_iter().for_each(|props| self.read(props, Part::Props));
        call.type_arguments.iter().flat_map(|it| &it.params).for_each(|props| self.prop_type(props));
    }

    fn prop_type(&mut self, props: &TSType<'a>) {
        match props {
            TSType::TSTypeLiteral(it) => self.signatures(&it.members),
            TSType::TSTypeReference(it) if let TSTypeName::IdentifierReference(name) = &it.type_name => {
                self.follow(name.name.as_str(), Part::Props);
            }
            _ => self.give_up(),
        }
    }

    fn signatures(&mut self, signatures: &[TSSignature<'a>]) {
        for signature in signatures {
            match signature {
                TSSignature::TSPropertySignature(it) if let Some(name) = key_name(&it.key) => {
                    self.found.declare(name)
                }
                TSSignature::TSMethodSignature(it) if let Some(name) = key_name(&it.key) => {
                    self.found.declare(name)
                }
                _ => self.give_up(),
            }
        }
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
            name_of(&it.object) == Some("Vue") && matches!(it.property.name.as_str(), "component" | "extend")
        }
        callee => matches!(name_of(callee), Some("defineComponent" | "defineNuxtComponent")),
    }
}

/// The helpers of Vuex and Pinia, whose last argument lists the names.
fn maps_a_store(call: &CallExpression) -> bool {
    matches!(
        call.callee_name(),
        Some("mapActions" | "mapGetters" | "mapMutations" | "mapState" | "mapWritableState")
    )
}

fn argument<'c, 'a>(call: &'c CallExpression<'a>, index: usize) -> Option<&'c Expression<'a>> {
    call.arguments.get(index)?.as_expression()
}

fn last_argument<'c, 'a>(call: &'c CallExpression<'a>) -> Option<&'c Expression<'a>> {
    call.arguments.last()?.as_expression()
}

fn name_of<'a>(value: &Expression<'a>) -> Option<&'a str> {
    value.get_identifier_reference().map(|it| it.name.as_str())
}

fn key_name<'a>(key: &PropertyKey<'a>) -> Option<&'a str> {
    match key {
        PropertyKey::StaticIdentifier(it) => Some(it.name.as_str()),
        PropertyKey::StringLiteral(it) => Some(it.value.as_str()),
        _ => None,
    }
}
