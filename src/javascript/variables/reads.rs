//! Finds the properties that programs read of one object, such as a component's props.

use oxc_ast::ast::*;
use oxc_ast_visit::{Visit, walk};
use oxc_semantic::{Scoping, SemanticBuilder};
use rustc_hash::FxHashSet;

pub struct Reads {
    /// The functions that return the object, or one with its keys, if they are given it or nothing.
    makers: &'static [&'static str],
    /// The top-level variables that hold it.
    holders: FxHashSet<String>,
    pub members: FxHashSet<String>,
    /// Those that the programs do not declare.
    pub variables: FxHashSet<String>,
}

impl Reads {
    pub fn new(makers: &'static [&'static str], holders: &[&str]) -> Self {
        let holders = holders.iter().map(|&name| name.to_owned()).collect();
        Self { makers, holders, members: FxHashSet::default(), variables: FxHashSet::default() }
    }

    /// A variable that holds the object in one program does so in the later ones too.
    pub fn add(&mut self, program: &Program, is_this: bool) {
        let scoping = SemanticBuilder::new().build(program).semantic.into_scoping();
        let mut search = Search { reads: self, scoping, is_this };
        // A function may use a variable that is declared after it.
        for statement in &program.body {
            let Statement::VariableDeclaration(variables) = statement else { continue };
            for variable in &variables.declarations {
                if let (BindingPattern::BindingIdentifier(id), Some(value)) = (&variable.id, &variable.init)
                    && search.is_object(value)
                {
                    search.reads.holders.insert(id.name.to_string());
                }
            }
        }
        search.visit_program(program);
    }
}

struct Search<'r> {
    reads: &'r mut Reads,
    scoping: Scoping,
    is_this: bool,
}

impl Search<'_> {
    fn is_object(&self, expression: &Expression) -> bool {
        match expression.get_inner_expression() {
            Expression::ThisExpression(_) => self.is_this,
            Expression::Identifier(it) => {
                let symbol = self.scoping.get_reference(it.reference_id()).symbol_id();
                self.reads.holders.contains(it.name.as_str())
                    && symbol
                        .is_none_or(|it| self.scoping.symbol_scope_id(it) == self.scoping.root_scope_id())
            }
            Expression::CallExpression(it) => {
                self.reads.makers.iter().any(|name| it.callee.is_specific_id(name))
                    && it
                        .arguments
                        .first()
                        .is_none_or(|it| it.as_expression().is_some_and(|it| self.is_object(it)))
            }
            _ => false,
        }
    }
}

impl<'a> Visit<'a> for Search<'_> {
    fn visit_identifier_reference(&mut self, it: &IdentifierReference<'a>) {
        let reference = self.scoping.get_reference(it.reference_id());
        if reference.symbol_id().is_none() && reference.is_value() {
            self.reads.variables.insert(it.name.to_string());
        }
    }

    fn visit_member_expression(&mut self, it: &MemberExpression<'a>) {
        if self.is_object(it.object()) {
            self.reads.members.extend(it.static_property_name().map(str::to_owned));
        }
        walk::walk_member_expression(self, it);
    }

    fn visit_variable_declarator(&mut self, it: &VariableDeclarator<'a>) {
        if let (BindingPattern::ObjectPattern(pattern), Some(value)) = (&it.id, &it.init)
            && self.is_object(value)
        {
            self.reads
                .members
                .extend(pattern.properties.iter().filter_map(|it| Some(it.key.static_name()?.into())));
        }
        walk::walk_variable_declarator(self, it);
    }

    /// `toRef(props, 'name')`, and the helpers that follow its example.
    fn visit_call_expression(&mut self, it: &CallExpression<'a>) {
        if let [object, Argument::StringLiteral(name), ..] = &it.arguments[..]
            && object.as_expression().is_some_and(|it| self.is_object(it))
        {
            self.reads.members.insert(name.value.to_string());
        }
        walk::walk_call_expression(self, it);
    }
}
