//! Follows the name of a type to its declaration, through generics, namespaces and files.

use std::cell::{Cell, RefCell};
use std::ops::Range;
use std::rc::Rc;

use oxc_ast::ast::*;
use oxc_span::Span;
use rustc_hash::{FxHashMap, FxHashSet};

use super::files::{Source, TypeFiles};
use super::names::{Declared, Link, Names, Space};
use crate::arena::Arena;
use crate::stack;

const MAX_DEPTH: usize = 200;
const MAX_PARAMETERS: usize = 16;
/// A few lines of types can stand for any number of members.
const MAX_STEPS: usize = 1_000_000;

pub struct Unresolved {
    pub reason: String,
    /// The innermost part of the component that led there, as byte offsets in its file.
    pub range: Option<Range<usize>>,
    /// Whether a type of the component is at fault, and not a file or a limit.
    pub is_about_syntax: bool,
}

impl From<String> for Unresolved {
    fn from(reason: String) -> Self {
        Self { reason, range: None, is_about_syntax: false }
    }
}

pub type Result<T> = std::result::Result<T, Unresolved>;

/// Where a type is written, which gives its names their meaning.
#[derive(Clone)]
pub struct Scope<'p, 'a> {
    pub names: Rc<Names<'p, 'a>>,
    pub source: Source<'p, 'a>,
    parameters: Option<Rc<Parameter<'p, 'a>>>,
}

struct Parameter<'p, 'a> {
    name: &'a str,
    value: Meaning<'p, 'a>,
    earlier: Option<Rc<Self>>,
}

/// What a name stands for.
#[derive(Clone)]
pub enum Meaning<'p, 'a> {
    Type(&'p TSType<'a>, Scope<'p, 'a>),
    Interface(Vec<(&'p TSInterfaceDeclaration<'a>, Scope<'p, 'a>)>),
    Enum(Vec<&'p TSEnumDeclaration<'a>>),
    Function(&'p Function<'a>, Scope<'p, 'a>),
    Class,
    /// The variable of a mapped type.
    Key(&'a str),
    /// A name that nothing declares, which may be one of TypeScript's own.
    Global(&'a str),
}

pub type Arguments<'p, 'a> = &'p [TSType<'a>];

pub fn arguments<'p, 'a>(list: Option<&'p TSTypeParameterInstantiation<'a>>) -> Arguments<'p, 'a> {
    list.map_or(&[], |list| &list.params)
}

impl<'p, 'a> Scope<'p, 'a> {
    pub fn with(&self, name: &'a str, value: Meaning<'p, 'a>) -> Self {
        let parameters = Some(Rc::new(Parameter { name, value, earlier: self.parameters.clone() }));
        Self { parameters, ..self.clone() }
    }

    fn parameter(&self, name: &str) -> Option<&Meaning<'p, 'a>> {
        let mut all = std::iter::successors(self.parameters.as_deref(), |it| it.earlier.as_deref());
        all.find(|it| it.name == name).map(|it| &it.value)
    }

    /// Whether `/* @vue-ignore */`, or such a line comment, comes right before.
    pub fn ignores(&self, node: Span) -> bool {
        let before = self.source.code[..node.start as usize].trim_end();
        let near = &before[before.floor_char_boundary(before.len().saturating_sub(200))..];
        let line = near.rsplit('\n').next().unwrap_or(near);
        let comment = if near.ends_with("*/") { near.rsplit_once("/*") } else { line.split_once("//") };
        comment.is_some_and(|(_, comment)| comment.contains("@vue-ignore"))
    }

    /// Says that the type at `node` is as `problem` has it.
    pub fn fail<T>(&self, node: Span, problem: &str) -> Result<T> {
        let text = node.source_text(self.source.code).lines().next().unwrap_or_default();
        let place = if self.names.path.is_empty() { "" } else { " in " };
        let reason =
            format!("`{}`{place}{} {problem}", &text[..text.floor_char_boundary(80)], self.names.path);
        Err(Unresolved { reason, range: None, is_about_syntax: self.names.path.is_empty() })
    }
}

/// The declarations of one name, and what they are in.
type Found<'p, 'a> = (Rc<Names<'p, 'a>>, Vec<(Declared<'p, 'a>, Source<'p, 'a>)>);

pub struct Resolver<'p, 'a> {
    pub(super) arena: &'a Arena,
    files: &'p TypeFiles<'a>,
    scripts: Vec<Source<'p, 'a>>,
    component: Rc<Names<'p, 'a>>,
    modules: RefCell<FxHashMap<&'a str, Rc<Names<'p, 'a>>>>,
    /// The nodes that are being resolved, outermost first.
    trail: RefCell<Vec<(*const u8, Span)>>,
    steps: Cell<usize>,
}

impl<'p, 'a> Resolver<'p, 'a> {
    /// The component's scripts see each other's types.
    pub fn new(arena: &'a Arena, files: &'p TypeFiles<'a>, scripts: &[Source<'p, 'a>]) -> Self {
        let component = Rc::new(Names::of_module("", scripts));
        let (modules, trail, steps) = Default::default();
        Self { arena, files, scripts: scripts.to_vec(), component, modules, trail, steps }
    }

    pub(super) fn scope_of_script(&self, index: usize) -> Scope<'p, 'a> {
        Scope { names: self.component.clone(), source: self.scripts[index], parameters: None }
    }

    /// Once this has failed it always does, so `spend(0)` tells whether any answer was cut short.
    pub fn spend(&self, steps: usize) -> Result<()> {
        self.steps.set(self.steps.get().saturating_add(steps));
        if self.steps.get() > MAX_STEPS { Err("it is too large".to_owned().into()) } else { Ok(()) }
    }

    /// Every recursion goes through here, which bounds it and places its failure.
    pub(super) fn enter<T>(&self, node: Span, scope: &Scope, work: impl FnOnce() -> Result<T>) -> Result<T> {
        let step = (scope.source.code.as_ptr(), node);
        let outcome = if self.trail.borrow().len() < MAX_DEPTH {
            self.trail.borrow_mut().push(step);
            let outcome = self.spend(1).and_then(|()| stack::with_spare(128 << 10, work));
            self.trail.borrow_mut().pop();
            outcome
        } else {
            let is_cycle = self.trail.borrow().iter().collect::<FxHashSet<_>>().len() < MAX_DEPTH;
            scope.fail(node, if is_cycle { "refers to itself" } else { "is nested too deeply" })
        };
        outcome.map_err(|mut error| {
            if error.range.is_none() && scope.names.path.is_empty() {
                error.range =
                    Some(scope.source.start + node.start as usize..scope.source.start + node.end as usize);
            }
            error
        })
    }

    /// `None` unless the type is a reference, a `typeof` or an `import()`.
    pub(super) fn follow(
        &self,
        written: &'p TSType<'a>,
        scope: &Scope<'p, 'a>,
    ) -> Result<Option<(Meaning<'p, 'a>, Arguments<'p, 'a>)>> {
        let (path, from, space, list) = match written {
            TSType::TSTypeReference(it) => (path_of(&it.type_name), None, Space::Type, &it.type_arguments),
            TSType::TSTypeQuery(it) if let Some(name) = it.expr_name.as_ts_type_name() => {
                (path_of(name), None, Space::Value, &it.type_arguments)
            }
            TSType::TSImportType(it) => {
                (imported_path(it), Some(it.source.value.as_str()), Space::Type, &it.type_arguments)
            }
            _ => return Ok(None),
        };
        let given = arguments(list.as_deref());
        Ok(Some((self.meaning(&path, from, space, given, scope)?, given)))
    }

    pub(super) fn meaning(
        &self,
        path: &[&'a str],
        from: Option<&'a str>,
        space: Space,
        given: Arguments<'p, 'a>,
        scope: &Scope<'p, 'a>,
    ) -> Result<Meaning<'p, 'a>> {
        if let ([name], None, Space::Type) = (path, from, space)
            && let Some(value) = scope.parameter(name)
        {
            return Ok(value.clone());
        }
        let Some((names, parts)) = self.find_path(path, from, space, scope)? else {
            return match path {
                [name] if space == Space::Type => Ok(Meaning::Global(name)),
                _ => Err(format!("no declaration gives the type of `{}`", path.join(".")).into()),
            };
        };
        let inside = |source, declared: Option<&'p TSTypeParameterDeclaration<'a>>| {
            let mut inner = Scope { names: names.clone(), source, parameters: None };
            for (index, it) in declared.iter().flat_map(|list| &list.params).take(MAX_PARAMETERS).enumerate()
            {
                let value = match (given.get(index), &it.default) {
                    (Some(argument), _) => Meaning::Type(argument, scope.clone()),
                    (None, Some(default)) => Meaning::Type(default, inner.clone()),
                    (None, None) => continue,
                };
                inner = inner.with(it.name.name.as_str(), value);
            }
            inner
        };
        let interfaces = parts.iter().filter_map(|&(part, source)| match part {
            Declared::Interface(it) => Some((it, inside(source, it.type_parameters.as_deref()))),
            _ => None,
        });
        let enums =
            parts.iter().filter_map(|(part, _)| if let Declared::Enum(it) = part { Some(*it) } else { None });
        let (first, source) = parts[0];
        Ok(match first {
            Declared::Alias(it) => {
                Meaning::Type(&it.type_annotation, inside(source, it.type_parameters.as_deref()))
            }
            Declared::Variable(it) => Meaning::Type(it, inside(source, None)),
            Declared::Function(it) => Meaning::Function(it, inside(source, None)),
            Declared::Interface(_) => Meaning::Interface(interfaces.collect()),
            Declared::Enum(_) => Meaning::Enum(enums.collect()),
            Declared::Class | Declared::Namespace(_) | Declared::Module(_) => Meaning::Class,
        })
    }

    fn find_path(
        &self,
        path: &[&'a str],
        from: Option<&'a str>,
        space: Space,
        scope: &Scope<'p, 'a>,
    ) -> Result<Option<Found<'p, 'a>>> {
        let space_at = |index: usize| if index + 1 == path.len() { space } else { Space::Namespace };
        let mut found = self.find(&scope.names, (path[0], from), space_at(0), 0)?;
        for (index, &name) in path.iter().enumerate().skip(1) {
            let Some((outer, parts)) = found.filter(|_| index < MAX_DEPTH) else { return Ok(None) };
            found = if let Declared::Module(from) = parts[0].0 {
                self.find(&outer, (name, Some(from)), space_at(index), 0)?
            } else {
                let mut inner = Names { path: outer.path, outer: Some(outer), ..Names::default() };
                for (part, source) in parts {
                    let Declared::Namespace(namespace) = part else { continue };
                    inner.add_namespace_body(namespace, source);
                }
                self.spend(inner.declared.len() / 16)?;
                declared_in(&Rc::new(inner), name, space_at(index))
            };
        }
        Ok(found)
    }

    /// An import that leads nowhere is a failure, but a name that is not imported may be a global.
    fn find(
        &self,
        names: &Rc<Names<'p, 'a>>,
        (name, from): Link<'a>,
        space: Space,
        hops: usize,
    ) -> Result<Option<Found<'p, 'a>>> {
        if let Some(from) = from {
            let found = self.find_export(self.module(names, from)?, name, space, hops)?;
            return found.map(Some).ok_or_else(|| format!("'{from}' exports no type `{name}`").into());
        }
        for names in std::iter::successors(Some(names), |it| it.outer.as_ref()) {
            if let found @ Some(_) = declared_in(names, name, space) {
                return Ok(found);
            } else if let Some(&link) = names.imports.get(name) {
                return self.find(names, link, space, hops);
            }
        }
        Ok(None)
    }

    /// Goes on past a file that is missing, so that one round asks for all those of an `export *`.
    fn find_export(
        &self,
        module: Rc<Names<'p, 'a>>,
        name: &'a str,
        space: Space,
        hops: usize,
    ) -> Result<Option<Found<'p, 'a>>> {
        let (mut waiting, mut seen, mut failure) = (vec![module], FxHashSet::default(), None);
        while let Some(module) = waiting.pop() {
            self.spend(1)?;
            if let Some(&link) = module.exports.get(name) {
                if hops == MAX_DEPTH {
                    return Err(
                        format!("the export of `{name}` in {} leads back to itself", module.path).into()
                    );
                }
                return self.find(&module, link, space, hops + 1);
            }
            if seen.insert(module.path) {
                for from in &module.stars {
                    match self.module(&module, from) {
                        Ok(inner) => waiting.push(inner),
                        Err(error) => failure = failure.or(Some(error)),
                    }
                }
            }
        }
        failure.map_or(Ok(None), Err)
    }

    fn module(&self, importer: &Names<'p, 'a>, specifier: &'a str) -> Result<Rc<Names<'p, 'a>>> {
        let file = self.files.get(importer.path, specifier)?;
        let mut modules = self.modules.borrow_mut();
        Ok(modules
            .entry(file.path)
            .or_insert_with(|| Rc::new(Names::of_module(file.path, file.sources)))
            .clone())
    }
}

fn declared_in<'p, 'a>(names: &Rc<Names<'p, 'a>>, name: &str, space: Space) -> Option<Found<'p, 'a>> {
    let parts: Vec<_> =
        names.declared.get(name)?.iter().copied().filter(|(it, _)| it.space() == space).collect();
    (!parts.is_empty()).then(|| (names.clone(), parts))
}

/// The parts of `A.B.C`.
pub fn path_of<'a>(mut name: &TSTypeName<'a>) -> Vec<&'a str> {
    let mut path = Vec::new();
    while let TSTypeName::QualifiedName(it) = name {
        path.push(it.right.name.as_str());
        name = &it.left;
    }
    path.push(if let TSTypeName::IdentifierReference(it) = name { it.name.as_str() } else { "this" });
    path.reverse();
    path
}

fn imported_path<'a>(import: &TSImportType<'a>) -> Vec<&'a str> {
    let (mut path, mut rest) = (Vec::new(), import.qualifier.as_ref());
    while let Some(TSImportTypeQualifier::QualifiedName(it)) = rest {
        path.push(it.right.name.as_str());
        rest = Some(&it.left);
    }
    path.push(if let Some(TSImportTypeQualifier::Identifier(it)) = rest {
        it.name.as_str()
    } else {
        "default"
    });
    path.reverse();
    path
}
