//! What the type argument of a macro says at run time: props with their constructors, and the names of events.

use oxc_ast::ast::{
    BindingPattern, Declaration, FormalParameters, Statement, TSFunctionType, TSLiteral, TSSignature,
    TSThisParameter, TSType, TSTypeAnnotation, TSTypeName,
};
use oxc_span::Span;
use oxc_syntax::number::ToJsString;
use rustc_hash::FxHashMap;

use super::nodes::{declaration_of, key_name};
use crate::arena::Arena;

/// The names of constructors, without repeats. `null` accepts anything.
pub type Constructors = Vec<&'static str>;

/// An object type, an interface's own members, or a function type.
#[derive(Clone, Copy)]
pub struct Shape<'p, 'a> {
    members: &'p [TSSignature<'a>],
    function: Option<&'p TSFunctionType<'a>>,
    pub span: Span,
    /// Its spans count in the plain script.
    pub is_from_plain: bool,
}

pub struct Prop<'p, 'a> {
    pub name: &'a str,
    pub start: u32,
    pub is_optional: bool,
    pub is_method: bool,
    /// For a method, what it returns.
    pub annotation: Option<&'p TSTypeAnnotation<'a>>,
}

pub struct Types<'p, 'a> {
    setup: &'p [Statement<'a>],
    plain: &'p [Statement<'a>],
    /// As in Vue, only those of `<script setup>`, and each sees only the earlier ones.
    named: FxHashMap<&'a str, Constructors>,
}

impl<'p, 'a> Types<'p, 'a> {
    pub fn new(setup: &'p [Statement<'a>], plain: &'p [Statement<'a>]) -> Self {
        Self { setup, plain, named: FxHashMap::default() }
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
    pub fn shape_of(&self, written: &'p TSType<'a>, allows_function: bool) -> Option<Shape<'p, 'a>> {
        let shape = |members, function, span| Shape { members, function, span, is_from_plain: false };
        let literal = |written: &'p TSType<'a>| match written {
            TSType::TSTypeLiteral(it) => Some(shape(&it.members[..], None, it.span)),
            TSType::TSFunctionType(it) if allows_function => Some(shape(&[], Some(&**it), it.span)),
            _ => None,
        };
        let Some(name) = name_of(written) else { return literal(written) };
        let declared = |statement: &'p Statement<'a>| match declaration_of(statement)? {
            Declaration::TSInterfaceDeclaration(it) if it.id.name == name => {
                Some(shape(&it.body.body[..], None, it.body.span))
            }
            Declaration::TSTypeAliasDeclaration(it) if it.id.name == name => literal(&it.type_annotation),
            _ => None,
        };
        let in_plain = || self.plain.iter().find_map(declared).map(|it| Shape { is_from_plain: true, ..it });
        self.setup.iter().find_map(declared).or_else(in_plain)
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

impl<'p, 'a> Shape<'p, 'a> {
    /// As in Vue, a member whose name is in quotes is not a prop.
    pub fn props(self) -> impl Iterator<Item = Prop<'p, 'a>> {
        self.members.iter().filter_map(|member| {
            let (key, span, is_optional, annotation, is_method) = match member {
                TSSignature::TSPropertySignature(it) => {
                    (&it.key, it.span, it.optional, &it.type_annotation, false)
                }
                TSSignature::TSMethodSignature(it) => (&it.key, it.span, it.optional, &it.return_type, true),
                _ => return None,
            };
            let annotation = annotation.as_deref();
            Some(Prop { name: key_name(key)?, start: span.start, is_optional, is_method, annotation })
        })
    }

    /// The literals that each signature's first parameter may be, with repeats.
    pub fn events(self, arena: &'a Arena) -> impl Iterator<Item = &'a str> {
        let calls = self.members.iter().filter_map(|member| match member {
            TSSignature::TSCallSignatureDeclaration(it) => first_type(it.this_param.as_deref(), &it.params),
            _ => None,
        });
        let function = self.function.and_then(|it| first_type(it.this_param.as_deref(), &it.params));
        let choices = calls.chain(function).flat_map(|written| match written {
            TSType::TSUnionType(union) => &union.types[..],
            _ => std::slice::from_ref(written),
        });
        choices.filter_map(|choice| {
            let TSType::TSLiteralType(choice) = choice else { return None };
            match &choice.literal {
                TSLiteral::StringLiteral(it) => Some(it.value.as_str()),
                TSLiteral::BigIntLiteral(it) => Some(it.value.as_str()),
                TSLiteral::BooleanLiteral(it) => Some(it.as_str()),
                TSLiteral::NumericLiteral(it) => Some(arena.str(&it.value.to_js_string())),
                _ => None,
            }
        })
    }
}

fn first_type<'p, 'a>(
    this: Option<&'p TSThisParameter<'a>>,
    parameters: &'p FormalParameters<'a>,
) -> Option<&'p TSType<'a>> {
    let annotation = match (this, parameters.items.first()) {
        (Some(this), _) => &this.type_annotation,
        (_, Some(first)) if matches!(first.pattern, BindingPattern::BindingIdentifier(_)) => {
            &first.type_annotation
        }
        _ => return None,
    };
    Some(&annotation.as_ref()?.type_annotation)
}
