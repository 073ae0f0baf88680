//! Each script may be valid alone, but what leaves `setup()` meets the plain script and the generated code.

use oxc_ast::ast::{BindingIdentifier, Declaration, Program, Statement};
use rustc_hash::FxHashSet;

use super::fault::{self, Result};
use super::imports::Imports;
use super::mistakes::each_value;
use super::nodes::declaration_of;
use super::setup_part::SetupPart;
use super::source::Script;

/// What the module declares, apart from `<script setup>`.
pub struct ModuleScope<'s, 'a> {
    pub generated: [Option<&'static str>; 3],
    pub plain: Script<'a>,
    pub plain_tree: &'s Program<'a>,
    pub in_plain: &'s FxHashSet<&'a str>,
}

impl ModuleScope<'_, '_> {
    pub fn check_plain(&self) -> Result<()> {
        if !self.generates_any(self.in_plain) {
            return Ok(());
        }
        check(self.plain, self.plain_tree, |name, _| self.generated.contains(&Some(name)))
    }

    pub fn check_setup(
        &self,
        setup: &SetupPart,
        tree: &Program,
        names: &FxHashSet<&str>,
        imports: &Imports,
    ) -> Result<()> {
        if self.in_plain.is_empty() && !self.generates_any(names) && !names.contains("__props") {
            return Ok(());
        }
        check(setup.draft.script, tree, |name, statement| {
            let is_in_plain =
                self.in_plain.contains(name) && imports.get(name).is_none_or(|it| it.is_from_setup);
            match statement {
                _ if !setup.is_hoisted(statement) => name == "__props",
                _ if self.generated.contains(&Some(name)) => true,
                // In TypeScript, an import may be only a type, and enums merge.
                Statement::ImportDeclaration(_) => is_in_plain && !setup.settings.is_typescript,
                _ => is_in_plain && !self.has_enum(name),
            }
        })
    }

    fn generates_any(&self, names: &FxHashSet<&str>) -> bool {
        self.generated.iter().flatten().any(|name| names.contains(name))
    }

    fn has_enum(&self, name: &str) -> bool {
        let mut declarations = self.plain_tree.body.iter().filter_map(declaration_of);
        declarations.any(|it| matches!(it, Declaration::TSEnumDeclaration(it) if it.id.name == name))
    }
}

fn check(script: Script, tree: &Program, is_taken: impl Fn(&str, &Statement) -> bool) -> Result<()> {
    for statement in &tree.body {
        let mut clash = None;
        let mut declare = |id: &BindingIdentifier| {
            if clash.is_none() && is_taken(id.name.as_str(), statement) {
                clash = Some(script.syntax_error(fault::taken_name(id.name.as_str()), id.span));
            }
        };
        match (statement, declaration_of(statement)) {
            (Statement::ImportDeclaration(it), _) => {
                it.specifiers.iter().flatten().for_each(|it| declare(it.local()))
            }
            (_, Some(declaration)) => each_value(declaration, &mut declare),
            _ => {}
        }
        clash.map_or(Ok(()), Err)?;
    }
    Ok(())
}
