//! What a module or a namespace declares, imports and exports.

use std::rc::Rc;

use oxc_ast::ast::*;
use rustc_hash::FxHashMap;

use super::files::Source;

/// One name may mean something else in each.
#[derive(Clone, Copy, PartialEq)]
pub enum Space {
    Type,
    Value,
    Namespace,
}

#[derive(Clone, Copy)]
pub enum Declared<'p, 'a> {
    Alias(&'p TSTypeAliasDeclaration<'a>),
    Interface(&'p TSInterfaceDeclaration<'a>),
    Enum(&'p TSEnumDeclaration<'a>),
    Class,
    Namespace(&'p TSNamespaceDeclaration<'a>),
    /// What `* as name` makes of the module with this specifier.
    Module(&'a str),
    /// The type of a `declare const`.
    Variable(&'p TSType<'a>),
    Function(&'p Function<'a>),
}

impl Declared<'_, '_> {
    pub fn space(self) -> Space {
        match self {
            Self::Alias(_) | Self::Interface(_) | Self::Enum(_) | Self::Class => Space::Type,
            Self::Namespace(_) | Self::Module(_) => Space::Namespace,
            Self::Variable(_) | Self::Function(_) => Space::Value,
        }
    }
}

/// A name, and the specifier of the module that exports it. With none, it is a name of this module.
pub type Link<'a> = (&'a str, Option<&'a str>);

#[derive(Default)]
pub struct Names<'p, 'a> {
    /// Empty for the component.
    pub path: &'a str,
    /// What surrounds a namespace.
    pub outer: Option<Rc<Self>>,
    /// Interfaces, enums and namespaces may be declared in several parts.
    pub declared: FxHashMap<&'a str, Vec<(Declared<'p, 'a>, Source<'p, 'a>)>>,
    pub imports: FxHashMap<&'a str, Link<'a>>,
    pub exports: FxHashMap<&'a str, Link<'a>>,
    /// The specifiers of `export *`.
    pub stars: Vec<&'a str>,
}

impl<'p, 'a> Names<'p, 'a> {
    pub fn of_module(path: &'a str, sources: &[Source<'p, 'a>]) -> Self {
        let mut names = Self { path, ..Self::default() };
        sources.iter().for_each(|&source| names.read(source.statements, source));
        names
    }

    pub fn add_namespace_body(&mut self, namespace: &'p TSNamespaceDeclaration<'a>, source: Source<'p, 'a>) {
        match &namespace.body {
            TSNamespaceDeclarationBody::TSModuleBlock(block) => self.read(&block.body, source),
            TSNamespaceDeclarationBody::TSNamespaceDeclaration(inner) => {
                self.declare(inner.id.name.as_str(), Declared::Namespace(inner), source, false)
            }
        }
    }

    fn read(&mut self, statements: &'p [Statement<'a>], source: Source<'p, 'a>) {
        for statement in statements {
            match statement {
                Statement::ImportDeclaration(it) => self.read_import(it, source),
                Statement::ExportDeclaration(it) => self.read_declaration(&it.declaration, source, true),
                Statement::ExportNamedDeclaration(it) => self.read_exports(&it.specifiers, None),
                Statement::ExportFromDeclaration(it) => {
                    self.read_exports(&it.specifiers, Some(it.source.value.as_str()))
                }
                Statement::ExportAllDeclaration(it) => match (&it.exported, it.source.value.as_str()) {
                    (Some(name), from) => {
                        self.declare(name.name().as_str(), Declared::Module(from), source, true)
                    }
                    (None, from) => self.stars.push(from),
                },
                Statement::ExportDefaultDeclaration(it) => self.read_default(&it.declaration, source),
                Statement::TSGlobalDeclaration(it) => {
                    for declaration in it.body.body.iter().filter_map(Statement::as_declaration) {
                        self.read_declaration(declaration, source, false);
                    }
                }
                _ if let Some(it) = statement.as_declaration() => self.read_declaration(it, source, false),
                _ => {}
            }
        }
    }

    fn read_import(&mut self, import: &'p ImportDeclaration<'a>, source: Source<'p, 'a>) {
        let from = import.source.value.as_str();
        for specifier in import.specifiers.iter().flatten() {
            let local = specifier.local().name.as_str();
            let imported = match specifier {
                ImportDeclarationSpecifier::ImportSpecifier(it) => it.imported.name().as_str(),
                ImportDeclarationSpecifier::ImportDefaultSpecifier(_) => "default",
                ImportDeclarationSpecifier::ImportNamespaceSpecifier(_) => {
                    self.declare(local, Declared::Module(from), source, false);
                    continue;
                }
            };
            self.imports.insert(local, (imported, Some(from)));
        }
    }

    fn read_exports(&mut self, list: &[ExportSpecifier<'a>], from: Option<&'a str>) {
        self.exports
            .extend(list.iter().map(|it| (it.exported.name().as_str(), (it.local.name().as_str(), from))));
    }

    fn read_default(&mut self, value: &'p ExportDefaultDeclarationKind<'a>, source: Source<'p, 'a>) {
        let (id, declared) = match value {
            ExportDefaultDeclarationKind::TSInterfaceDeclaration(it) => {
                (Some(&it.id), Declared::Interface(it))
            }
            ExportDefaultDeclarationKind::ClassDeclaration(it) => (it.id.as_ref(), Declared::Class),
            ExportDefaultDeclarationKind::Identifier(it) => {
                self.exports.insert("default", (it.name.as_str(), None));
                return;
            }
            _ => return,
        };
        let name = id.map_or("default", |id| id.name.as_str());
        self.declare(name, declared, source, false);
        self.exports.insert("default", (name, None));
    }

    fn read_declaration(
        &mut self,
        declaration: &'p Declaration<'a>,
        source: Source<'p, 'a>,
        is_exported: bool,
    ) {
        let (id, declared) = match declaration {
            Declaration::TSTypeAliasDeclaration(it) => (&it.id, Declared::Alias(it)),
            Declaration::TSInterfaceDeclaration(it) => (&it.id, Declared::Interface(it)),
            Declaration::TSEnumDeclaration(it) => (&it.id, Declared::Enum(it)),
            Declaration::TSNamespaceDeclaration(it) => (&it.id, Declared::Namespace(it)),
            Declaration::ClassDeclaration(it) if let Some(id) = &it.id => (id, Declared::Class),
            Declaration::FunctionDeclaration(it) if let (Some(id), None) = (&it.id, &it.body) => {
                (id, Declared::Function(it))
            }
            Declaration::VariableDeclaration(it) => {
                for variable in it.declarations.iter().filter(|it| it.init.is_none()) {
                    if let (Some(id), Some(it)) =
                        (variable.id.get_binding_identifier(), &variable.type_annotation)
                    {
                        self.declare(
                            id.name.as_str(),
                            Declared::Variable(&it.type_annotation),
                            source,
                            is_exported,
                        );
                    }
                }
                return;
            }
            _ => return,
        };
        self.declare(id.name.as_str(), declared, source, is_exported);
    }

    fn declare(
        &mut self,
        name: &'a str,
        declared: Declared<'p, 'a>,
        source: Source<'p, 'a>,
        is_exported: bool,
    ) {
        self.declared.entry(name).or_default().push((declared, source));
        if is_exported {
            self.exports.insert(name, (name, None));
        }
    }
}
