//! The constructors that Vue may check a value of some type against.

use oxc_ast::ast::*;
use oxc_span::GetSpan;

use super::members::Member;
use super::resolver::{Arguments, Meaning, Resolver, Scope, arguments, path_of};

/// Their names, without repeats. `null` is the type of that name.
pub type Constructors = Vec<&'static str>;

/// Stands for a type of which nothing can be told.
pub const UNKNOWN: &str = "Unknown";

fn union(lists: impl IntoIterator<Item = Constructors>) -> Constructors {
    let mut all = Vec::new();
    for name in lists.into_iter().flatten() {
        if !all.contains(&name) {
            all.push(name);
        }
    }
    all
}

fn without(name: &str, mut list: Constructors) -> Constructors {
    list.retain(|&it| it != name);
    list
}

impl<'p, 'a> Resolver<'p, 'a> {
    /// `script` is the index of the script that has the type.
    pub fn constructors(&self, written: &'p TSType<'a>, script: usize) -> Constructors {
        self.constructors_of(written, &self.scope_of_script(script))
    }

    pub fn constructors_of_member(&self, member: &Member<'p, 'a>) -> Constructors {
        union(member.values.iter().map(|value| {
            let found = value.meaning.clone().map_or(vec![UNKNOWN], |it| self.constructors_meant(it));
            if value.is_intersected { without(UNKNOWN, found) } else { found }
        }))
    }

    fn constructors_of(&self, written: &'p TSType<'a>, scope: &Scope<'p, 'a>) -> Constructors {
        use TSType::*;
        let of_each = |types: &'p [TSType<'a>]| union(types.iter().map(|it| self.constructors_of(it, scope)));
        let found = self.enter(written.span(), scope, || {
            Ok(match written {
                _ if scope.ignores(written.span()) => vec![UNKNOWN],
                TSStringKeyword(_) => vec!["String"],
                TSNumberKeyword(_) => vec!["Number"],
                TSBooleanKeyword(_) => vec!["Boolean"],
                TSSymbolKeyword(_) => vec!["Symbol"],
                TSObjectKeyword(_) => vec!["Object"],
                TSNullKeyword(_) => vec!["null"],
                TSFunctionType(_) => vec!["Function"],
                TSArrayType(_) | TSTupleType(_) => vec!["Array"],
                TSLiteralType(it) => vec![of_literal(&it.literal)],
                TSTypeLiteral(it) => of_signatures(it.members.iter()),
                TSParenthesizedType(it) => self.constructors_of(&it.type_annotation, scope),
                TSUnionType(it) => of_each(&it.types),
                TSIntersectionType(it) => without(UNKNOWN, of_each(&it.types)),
                TSIndexedAccessType(it) => {
                    union(self.indexed(it, scope)?.into_iter().map(|it| self.constructors_meant(it)))
                }
                TSTypeOperatorType(it) if it.operator == TSTypeOperatorOperator::Keyof => {
                    self.key_constructors(&it.type_annotation, scope)
                }
                TSTypeOperatorType(it) => self.constructors_of(&it.type_annotation, scope),
                TSMappedType(it) if let Some(original) = copied_type(it) => {
                    self.constructors_of(original, scope)
                }
                _ => match (self.follow(written, scope), written) {
                    (Ok(Some((Meaning::Global(name), given))), _) => self.of_global(name, given, scope),
                    (Ok(Some((meaning, _))), _) => self.constructors_meant(meaning),
                    // Vue's own types are known by name, if their files are not there.
                    (Err(_), TSTypeReference(it)) if let [name] = path_of(&it.type_name)[..] => {
                        self.of_global(name, arguments(it.type_arguments.as_deref()), scope)
                    }
                    _ => vec![UNKNOWN],
                },
            })
        });
        found.unwrap_or_else(|_| vec![UNKNOWN])
    }

    fn constructors_meant(&self, meaning: Meaning<'p, 'a>) -> Constructors {
        match meaning {
            Meaning::Type(written, scope) => self.constructors_of(written, &scope),
            Meaning::Interface(parts) => of_signatures(parts.iter().flat_map(|(it, _)| &it.body.body)),
            Meaning::Enum(parts) => of_enum(&parts),
            Meaning::Class => vec!["Object"],
            Meaning::Key(_) => vec!["String"],
            Meaning::Function(..) => vec![UNKNOWN],
            // These come from a constructor, as in `ExtractPropTypes`.
            Meaning::Global(name) => {
                vec![
                    ["String", "Number", "Boolean"]
                        .into_iter()
                        .find(|&it| it == name)
                        .unwrap_or(of_name(name)),
                ]
            }
        }
    }

    fn of_global(&self, name: &str, given: Arguments<'p, 'a>, scope: &Scope<'p, 'a>) -> Constructors {
        let of = |written| self.constructors_of(written, scope);
        match (name, given) {
            ("NonNullable", [inner]) => without("null", of(inner)),
            ("Extract", [_, inner]) | ("Exclude" | "OmitThisParameter", [inner, ..]) => of(inner),
            ("MaybeRef", [inner]) => union([vec!["Object"], of(inner)]),
            ("MaybeRefOrGetter", [inner]) => union([vec!["Object", "Function"], of(inner)]),
            _ => vec![of_name(name)],
        }
    }

    /// Those of `keyof written`.
    fn key_constructors(&self, written: &'p TSType<'a>, scope: &Scope<'p, 'a>) -> Constructors {
        let of_key = |signature: &'p TSSignature<'a>, scope: &Scope<'p, 'a>| match signature {
            TSSignature::TSPropertySignature(it) if matches!(it.key, PropertyKey::NumericLiteral(_)) => {
                vec!["Number"]
            }
            TSSignature::TSIndexSignature(it) => {
                self.constructors_of(&it.parameter.type_annotation.type_annotation, scope)
            }
            _ => vec!["String"],
        };
        let found = self.enter(written.span(), scope, || {
            let (written, scope) = match self.settle(Meaning::Type(written, scope.clone()))? {
                Meaning::Type(written, scope) => (written, scope),
                Meaning::Interface(parts) => {
                    let keys = parts
                        .iter()
                        .map(|(it, scope)| union(it.body.body.iter().map(|it| of_key(it, scope))));
                    return Ok(union(keys));
                }
                _ => return Ok(Vec::new()),
            };
            let of_each =
                |types: &'p [TSType<'a>]| union(types.iter().map(|it| self.key_constructors(it, &scope)));
            Ok(match (written, self.follow(written, &scope)?) {
                (TSType::TSAnyKeyword(_), _) => vec!["String", "Number", "Symbol"],
                (TSType::TSTypeLiteral(it), _) => union(it.members.iter().map(|it| of_key(it, &scope))),
                (TSType::TSUnionType(it), _) => of_each(&it.types),
                (TSType::TSIntersectionType(it), _) => without(UNKNOWN, of_each(&it.types)),
                (_, Some((Meaning::Global(name), given))) => match (name, given) {
                    ("Partial" | "Required" | "Readonly", [inner]) => self.key_constructors(inner, &scope),
                    ("Record", [keys, _]) | ("Pick", [_, keys]) => self.constructors_of(keys, &scope),
                    _ if name == "String" || of_name(name) == "Array" => vec!["String", "Number"],
                    _ if given.is_empty() && of_name(name) != UNKNOWN => vec!["String"],
                    _ => Vec::new(),
                },
                _ => Vec::new(),
            })
        });
        found.ok().filter(|it| !it.is_empty()).unwrap_or_else(|| vec![UNKNOWN])
    }
}

/// The `T` of `{ [K in keyof T]: T[K] }`.
fn copied_type<'p, 'a>(mapped: &'p TSMappedType<'a>) -> Option<&'p TSType<'a>> {
    let name = |written: &TSType<'a>| match written {
        TSType::TSTypeReference(it) => Some(path_of(&it.type_name)),
        _ => None,
    };
    let (TSType::TSTypeOperatorType(keys), Some(TSType::TSIndexedAccessType(value))) =
        (&mapped.constraint, &mapped.type_annotation)
    else {
        return None;
    };
    let is_copy = name(&keys.type_annotation)? == name(&value.object_type)?
        && name(&value.index_type)? == [mapped.key.name.as_str()];
    is_copy.then_some(&value.object_type)
}

fn of_literal(literal: &TSLiteral) -> &'static str {
    match literal {
        TSLiteral::StringLiteral(_) => "String",
        TSLiteral::BooleanLiteral(_) => "Boolean",
        TSLiteral::NumericLiteral(_) | TSLiteral::BigIntLiteral(_) => "Number",
        _ => UNKNOWN,
    }
}

fn of_signatures<'p, 'a: 'p>(signatures: impl Iterator<Item = &'p TSSignature<'a>>) -> Constructors {
    let found = union(signatures.map(|it| match it {
        TSSignature::TSCallSignatureDeclaration(_) | TSSignature::TSConstructSignatureDeclaration(_) => {
            vec!["Function"]
        }
        _ => vec!["Object"],
    }));
    if found.is_empty() { vec!["Object"] } else { found }
}

fn of_enum(parts: &[&TSEnumDeclaration]) -> Constructors {
    let found = union(parts.iter().flat_map(|it| &it.body.members).map(|member| match member.initializer {
        Some(Expression::StringLiteral(_)) => vec!["String"],
        Some(Expression::NumericLiteral(_)) => vec!["Number"],
        _ => Vec::new(),
    }));
    if found.is_empty() { vec!["Number"] } else { found }
}

fn of_name(global: &str) -> &'static str {
    const CLASSES: [&str; 10] =
        ["Array", "Date", "Error", "Function", "Map", "Object", "Promise", "Set", "WeakMap", "WeakSet"];
    match global {
        "Partial" | "Required" | "Readonly" | "Record" | "Pick" | "Omit" | "InstanceType" => "Object",
        "Ref" | "ShallowRef" | "ComputedRef" | "WritableComputedRef" => "Object",
        "Uppercase" | "Lowercase" | "Capitalize" | "Uncapitalize" => "String",
        "Parameters" | "ConstructorParameters" | "ReadonlyArray" => "Array",
        "ReadonlyMap" => "Map",
        "ReadonlySet" => "Set",
        _ => CLASSES.into_iter().find(|&class| class == global).unwrap_or(UNKNOWN),
    }
}
