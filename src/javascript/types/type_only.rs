//! Whether an import names something that is gone at run time.

use oxc_ast::ast::{Declaration, Statement};
use oxc_span::GetSpan;

use super::names::Space;
use super::resolver::{Meaning, Resolver};
use crate::javascript::nodes::declaration_of;

impl<'a> Resolver<'_, 'a> {
    /// Whether `name` leads to an interface or an alias, beside which its file has no value of the same name.
    pub fn is_only_type(&self, name: &'a str) -> bool {
        let (span, scope) = match self.meaning(&[name], None, Space::Type, &[], &self.scope_of_script(0)) {
            Ok(Meaning::Type(written, scope)) => (written.span(), scope),
            Ok(Meaning::Interface(ref parts)) if let Some((it, scope)) = parts.first() => {
                (it.span, scope.clone())
            }
            _ => return false,
        };
        let statements = scope.source.statements;
        let own = statements.iter().find(|statement| statement.span().contains_inclusive(span));
        match own.and_then(declaration_of).and_then(Declaration::id) {
            Some(id) => !statements.iter().any(|statement| declares_value(statement, &id.name)),
            None => matches!(own, Some(Statement::ExportDefaultDeclaration(_))),
        }
    }
}

fn declares_value(statement: &Statement, name: &str) -> bool {
    match (statement, declaration_of(statement)) {
        (Statement::ImportDeclaration(it), _) => {
            it.specifiers.iter().flatten().any(|it| it.local().name == name)
        }
        (_, Some(Declaration::VariableDeclaration(it))) => {
            it.declarations.iter().flat_map(|it| it.id.get_binding_identifiers()).any(|id| id.name == name)
        }
        (_, Some(Declaration::TSNamespaceDeclaration(it))) => it.id.name == name,
        (_, Some(Declaration::TSInterfaceDeclaration(_) | Declaration::TSTypeAliasDeclaration(_))) => false,
        (_, other) => other.and_then(Declaration::id).is_some_and(|id| id.name == name),
    }
}
