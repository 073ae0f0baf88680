//! The names of `<script setup>`: its top level, and its props.

use oxc_ast::ast::{CallExpression, Declaration, Statement, TSSignature, TSType, TSTypeName};

use super::options::{Part, Reader};
use crate::javascript::nodes::{argument, declaration_of, literal_key};

impl<'a> Reader<'_, 'a> {
    pub fn top_level(&mut self, statement: &Statement<'a>) {
        if let Statement::ImportDeclaration(it) = statement {
            let imported = it.specifiers.iter().flatten();
            return imported.for_each(|specifier| self.found.declare(specifier.local().name.as_str()));
        }
        match declaration_of(statement) {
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

    pub fn define_props(&mut self, call: &CallExpression<'a>) {
        argument(call, 0).into_iter().for_each(|props| self.read(props, Part::Props));
        call.type_arguments.iter().flat_map(|it| &it.params).for_each(|props| self.prop_type(props));
    }

    pub fn prop_type(&mut self, props: &TSType<'a>) {
        match props {
            TSType::TSTypeLiteral(it) => self.signatures(&it.members),
            TSType::TSTypeReference(it) if let TSTypeName::IdentifierReference(name) = &it.type_name => {
                self.follow(name.name.as_str(), Part::Props);
            }
            _ => self.give_up(),
        }
    }

    pub fn signatures(&mut self, signatures: &[TSSignature<'a>]) {
        for signature in signatures {
            match signature {
                TSSignature::TSPropertySignature(it) if let Some(name) = literal_key(&it.key) => {
                    self.found.declare(name)
                }
                TSSignature::TSMethodSignature(it) if let Some(name) = literal_key(&it.key) => {
                    self.found.declare(name)
                }
                _ => self.give_up(),
            }
        }
    }
}
