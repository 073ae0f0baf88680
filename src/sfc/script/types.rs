//! What the type argument of a macro says at run time: props with their constructors, and the names of events.
//!
//! A type that Vue 2.7 accepts is read as it reads it. Any other goes to the resolver, which follows Vue 3.5.

use std::cell::OnceCell;

use oxc_ast::ast::{Declaration, Statement, TSLiteral, TSType, TSTypeName};
use oxc_span::GetSpan;
use rustc_hash::{FxHashMap, FxHashSet};

use super::fault::{self, Result};
use super::nodes::declaration_of;
use super::overlooked_props::is_reserved;
use super::shape::{Prop, Shape};
use super::source::Script;
use crate::arena::Arena;
use crate::javascript::types::{Constructors, Member, Resolver, Source, TypeFiles, UNKNOWN};
use crate::strings::{self, NameMap};

#[derive(Clone, Copy, PartialEq)]
pub enum Subject {
    Props,
    Events,
}

/// The type argument of a macro.
pub struct Typed<'p, 'a> {
    pub written: &'p TSType<'a>,
    /// What Vue 2.7 sees of it, unless it refuses the type.
    pub shape: Option<Shape<'p, 'a>>,
    /// What the resolver adds.
    pub props: Vec<RuntimeProp<'a>>,
    pub events: Vec<&'a str>,
    pub is_callable: bool,
}

pub struct RuntimeProp<'a> {
    pub name: &'a str,
    pub is_optional: bool,
    /// `null` alone accepts anything.
    pub constructors: Constructors,
}

impl<'a> Typed<'_, 'a> {
    pub fn prop_names(&self) -> impl Iterator<Item = &'a str> {
        let own = self.shape.into_iter().flat_map(Shape::props).map(|it| it.name);
        own.chain(self.props.iter().map(|it| it.name))
    }
}

pub struct Types<'p, 'a> {
    arena: &'a Arena,
    files: &'p TypeFiles<'a>,
    /// `<script setup>`, then the plain script.
    scripts: [Source<'p, 'a>; 2],
    resolver: OnceCell<Resolver<'p, 'a>>,
    /// As in Vue, only those of `<script setup>`, and each sees only the earlier ones.
    named: FxHashMap<&'a str, Constructors>,
}

impl<'p, 'a> Types<'p, 'a> {
    pub fn new(arena: &'a Arena, files: &'p TypeFiles<'a>, scripts: [Source<'p, 'a>; 2]) -> Self {
        Self { arena, files, scripts, resolver: OnceCell::new(), named: FxHashMap::default() }
    }

    fn resolver(&self) -> &Resolver<'p, 'a> {
        self.resolver.get_or_init(|| Resolver::new(self.arena, self.files, &self.scripts))
    }

    pub fn read(&self, script: Script, written: &'p TSType<'a>, subject: Subject) -> Result<Typed<'p, 'a>> {
        let shape = self.shape_of(written, subject == Subject::Events);
        let mut typed = Typed { written, shape, props: Vec::new(), events: Vec::new(), is_callable: false };
        if shape.is_some() {
            return Ok(typed);
        }
        let resolver = self.resolver();
        let outcome = resolver.members(written, 0).and_then(|members| {
            typed.is_callable = members.is_callable();
            match subject {
                Subject::Props => typed.props = self.runtime_props(&members.list),
                Subject::Events => typed.events = resolver.events(&members),
            }
            resolver.spend(0)
        });
        let (name, refusal) = match subject {
            Subject::Props => ("defineProps", fault::UNREADABLE_PROPS_TYPE),
            Subject::Events => ("defineEmits", fault::UNREADABLE_EMITS_TYPE),
        };
        let mut fault = script.fault(refusal, &written.span());
        match outcome {
            Ok(()) if subject == Subject::Props && typed.is_callable && typed.props.is_empty() => {}
            Ok(()) => return Ok(typed),
            // Vue's words serve where the argument itself is at fault.
            Err(error) if error.is_about_syntax && error.range.as_ref() == Some(&fault.range) => {}
            Err(error) => {
                fault.reason = fault::unresolved_type(name, &error.reason);
                fault.range = error.range.unwrap_or(fault.range);
            }
        }
        Err(fault)
    }

    /// The props that are in the type, that Vue 2.7 does not see, and that the component reads.
    pub fn overlooked(&self, typed: &Typed<'p, 'a>, mut read: FxHashSet<String>) -> Vec<RuntimeProp<'a>> {
        typed.prop_names().for_each(|name| _ = read.remove(name));
        if read.is_empty() {
            return Vec::new();
        }
        let mut members = self.resolver().known_members(typed.written, 0).list;
        members.retain(|it| !is_reserved(it.name) && read.remove(strings::camelize(self.arena, it.name)));
        self.runtime_props(&members)
    }

    fn runtime_props(&self, members: &[Member<'p, 'a>]) -> Vec<RuntimeProp<'a>> {
        let places = NameMap::collect(self.arena, members.iter().enumerate().map(|(at, it)| (it.name, at)));
        let prop = |(name, &at): (_, &usize)| {
            let member = &members[at];
            let mut constructors = self.resolver().constructors_of_member(member);
            // A part that is unknown allows anything, but these two change how a value is read.
            if constructors.iter().any(|&it| matches!(it, "Boolean" | "Function")) {
                constructors.retain(|&it| it != UNKNOWN);
            } else if constructors.is_empty() || constructors.contains(&UNKNOWN) {
                constructors = vec!["null"];
            }
            RuntimeProp { name, is_optional: member.is_optional, constructors }
        };
        places.iter().map(prop).collect()
    }

    pub fn declare(&mut self, declaration: &Declaration<'a>) {
        let (id, constructors) = match declaration {
            Declaration::TSInterfaceDeclaration(it) => (&it.id, vec!["Object"]),
            Declaration::TSTypeAliasDeclaration(it) => (&it.id, self.constructors(&it.type_annotation)),
            _ => return,
        };
        self.named.insert(id.name.as_str(), constructors);
    }

    /// Follows one name, to a declaration in either script.
    fn shape_of(&self, written: &'p TSType<'a>, allows_function: bool) -> Option<Shape<'p, 'a>> {
        let [setup, plain] = self.scripts;
        let shape = |members, function, span| Shape {
            members,
            function,
            span,
            code: setup.code,
            is_from_plain: false,
            is_partial: false,
        };
        let literal = |written: &'p TSType<'a>| match written {
            TSType::TSTypeLiteral(it) => Some(shape(&it.members[..], None, it.span)),
            TSType::TSFunctionType(it) if allows_function => Some(shape(&[], Some(&**it), it.span)),
            _ => None,
        };
        let Some(name) = name_of(written) else { return literal(written) };
        let declared = |statement: &'p Statement<'a>| match declaration_of(statement)? {
            Declaration::TSInterfaceDeclaration(it) if it.id.name == name => Some(Shape {
                is_partial: !it.extends.is_empty(),
                ..shape(&it.body.body[..], None, it.body.span)
            }),
            Declaration::TSTypeAliasDeclaration(it) if it.id.name == name => literal(&it.type_annotation),
            _ => None,
        };
        let in_plain = plain.statements.iter().filter_map(declared).map(|it| Shape {
            code: plain.code,
            is_from_plain: true,
            ..it
        });
        let mut all = setup.statements.iter().filter_map(declared).chain(in_plain);
        all.next().map(|first| Shape { is_partial: first.is_partial || all.next().is_some(), ..first })
    }

    pub fn constructors_of(&self, prop: &Prop) -> Constructors {
        match prop.annotation {
            _ if prop.is_method => vec!["Function"],
            Some(annotation) => self.constructors(&annotation.type_annotation),
            None => vec!["null"],
        }
    }

    fn constructors(&self, written: &TSType) -> Constructors {
        let mut found = Vec::new();
        self.find_constructors(written, &mut |name| {
            if !found.contains(&name) {
                found.push(name);
            }
        });
        found
    }

    fn find_constructors(&self, written: &TSType, found: &mut impl FnMut(&'static str)) {
        use TSType::*;
        let name = match written {
            TSUnionType(it) => return it.types.iter().for_each(|it| self.find_constructors(it, found)),
            TSParenthesizedType(it) => return self.find_constructors(&it.type_annotation, found),
            TSTypeReference(_) if let Some(name) = name_of(written) => match self.named.get(name) {
                Some(known) => return known.iter().copied().for_each(found),
                None => global_constructor(name),
            },
            TSLiteralType(it) => match it.literal {
                TSLiteral::StringLiteral(_) => "String",
                TSLiteral::BooleanLiteral(_) => "Boolean",
                TSLiteral::NumericLiteral(_) | TSLiteral::BigIntLiteral(_) => "Number",
                _ => "null",
            },
            TSStringKeyword(_) => "String",
            TSNumberKeyword(_) => "Number",
            TSBooleanKeyword(_) => "Boolean",
            TSSymbolKeyword(_) => "Symbol",
            TSFunctionType(_) => "Function",
            TSArrayType(_) | TSTupleType(_) => "Array",
            TSObjectKeyword(_) | TSTypeLiteral(_) | TSIntersectionType(_) => "Object",
            _ => "null",
        };
        found(name);
    }
}

fn name_of<'a>(written: &TSType<'a>) -> Option<&'a str> {
    let TSType::TSTypeReference(reference) = written else { return None };
    let TSTypeName::IdentifierReference(id) = &reference.type_name else { return None };
    Some(id.name.as_str())
}

fn global_constructor(name: &str) -> &'static str {
    const CLASSES: [&str; 9] =
        ["Array", "Date", "Function", "Map", "Object", "Promise", "Set", "WeakMap", "WeakSet"];
    const UTILITIES: [&str; 9] =
        ["Exclude", "Extract", "InstanceType", "Omit", "Partial", "Pick", "Readonly", "Record", "Required"];
    let otherwise = if UTILITIES.contains(&name) { "Object" } else { "null" };
    CLASSES.into_iter().find(|&class| class == name).unwrap_or(otherwise)
}
