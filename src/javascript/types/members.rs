//! The properties and call signatures of a type.

use oxc_ast::ast::*;
use oxc_span::{GetSpan, Span};
use oxc_syntax::number::ToJsString;
use rustc_hash::FxHashMap;

use super::names::Space;
use super::resolver::{Arguments, Meaning, Resolver, Result, Scope, arguments, path_of};

#[derive(Clone)]
pub struct Member<'p, 'a> {
    pub name: &'a str,
    pub is_optional: bool,
    /// One for each part of a union or an intersection that has this member.
    pub(super) values: Vec<Value<'p, 'a>>,
}

#[derive(Clone)]
pub(super) struct Value<'p, 'a> {
    /// `None` if no type is written.
    pub meaning: Option<Meaning<'p, 'a>>,
    /// Another part of an intersection may know better.
    pub is_intersected: bool,
}

impl<'p, 'a> Member<'p, 'a> {
    fn new(name: &'a str, is_optional: bool, meaning: Option<Meaning<'p, 'a>>) -> Self {
        Self { name, is_optional, values: vec![Value { meaning, is_intersected: false }] }
    }
}

#[derive(Default)]
pub struct Members<'p, 'a> {
    pub list: Vec<Member<'p, 'a>>,
    places: FxHashMap<&'a str, usize>,
    pub(super) calls: Vec<(&'p FormalParameters<'a>, Scope<'p, 'a>)>,
}

impl<'p, 'a> Members<'p, 'a> {
    pub fn is_callable(&self) -> bool {
        !self.calls.is_empty()
    }

    pub(super) fn get(&self, name: &str) -> Option<&Member<'p, 'a>> {
        self.places.get(name).map(|&at| &self.list[at])
    }

    /// `merge` gets the earlier member of that name, if there is one.
    fn add(&mut self, member: Member<'p, 'a>, merge: impl FnOnce(&mut Member<'p, 'a>, Member<'p, 'a>)) {
        let at = *self.places.entry(member.name).or_insert(self.list.len());
        match self.list.get_mut(at) {
            Some(earlier) => merge(earlier, member),
            None => self.list.push(member),
        }
    }

    fn set(&mut self, member: Member<'p, 'a>) {
        self.add(member, |earlier, later| *earlier = later);
    }

    fn inherit(&mut self, base: Self) {
        base.list.into_iter().for_each(|member| self.add(member, |_, _| {}));
        self.calls.extend(base.calls);
    }

    /// As in Vue 3.5, a member that is optional in any part is optional, also in an intersection.
    fn combine(&mut self, other: Self, is_intersection: bool) {
        for member in other.list {
            self.add(member, |earlier, later| {
                earlier.is_optional |= later.is_optional;
                earlier.values.extend(later.values);
                earlier.values.iter_mut().filter(|_| is_intersection).for_each(|it| it.is_intersected = true);
            });
        }
        self.calls.extend(other.calls);
    }

    fn with_only(&self, kept: impl Iterator<Item = Member<'p, 'a>>) -> Self {
        let mut members = Self { calls: self.calls.clone(), ..Self::default() };
        kept.for_each(|member| members.set(member));
        members
    }
}

/// What becomes of a base of an interface, or a computed key, that cannot be resolved.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Gaps {
    Fail,
    Skip,
}

impl<'p, 'a> Resolver<'p, 'a> {
    /// `script` is the index of the script that has the type.
    pub fn members(&self, written: &'p TSType<'a>, script: usize) -> Result<Members<'p, 'a>> {
        self.members_of(written, &self.scope_of_script(script), Gaps::Fail)
    }

    /// The same, without those that cannot be resolved.
    pub fn known_members(&self, written: &'p TSType<'a>, script: usize) -> Members<'p, 'a> {
        self.members_of(written, &self.scope_of_script(script), Gaps::Skip).unwrap_or_default()
    }

    pub(super) fn members_of(
        &self,
        written: &'p TSType<'a>,
        scope: &Scope<'p, 'a>,
        gaps: Gaps,
    ) -> Result<Members<'p, 'a>> {
        let (span, mut members) = (written.span(), Members::default());
        self.enter(span, scope, || {
            match written {
                TSType::TSUnionType(it) => return self.combined(&it.types, false, scope, gaps),
                TSType::TSIntersectionType(it) => return self.combined(&it.types, true, scope, gaps),
                _ if scope.ignores(span) => {}
                TSType::TSParenthesizedType(it) => return self.members_of(&it.type_annotation, scope, gaps),
                TSType::TSTypeLiteral(it) => self.add_signatures(&mut members, &it.members, scope, gaps)?,
                TSType::TSFunctionType(it) => members.calls.push((&it.params, scope.clone())),
                TSType::TSMappedType(it) => return self.mapped(it, scope, gaps),
                TSType::TSIndexedAccessType(it) => {
                    for meaning in self.indexed(it, scope)? {
                        members.combine(self.members_meant(meaning, &[], span, scope, gaps)?, false);
                    }
                }
                _ if let Some(options) = prop_options(written, scope) => {
                    return self.extracted(options, scope);
                }
                _ => {
                    let Some((meaning, given)) = self.follow(written, scope)? else {
                        return scope.fail(span, NOT_LISTABLE);
                    };
                    return self.members_meant(meaning, given, span, scope, gaps);
                }
            }
            Ok(members)
        })
    }

    fn combined(
        &self,
        parts: &'p [TSType<'a>],
        is_intersection: bool,
        scope: &Scope<'p, 'a>,
        gaps: Gaps,
    ) -> Result<Members<'p, 'a>> {
        let mut members = Members::default();
        for part in parts {
            match self.members_of(part, scope, gaps) {
                Ok(part) => members.combine(part, is_intersection),
                Err(error) if gaps == Gaps::Fail => return Err(error),
                Err(_) => {}
            }
        }
        self.spend(members.list.iter().map(|it| it.values.len()).sum())?;
        Ok(members)
    }

    fn members_meant(
        &self,
        meaning: Meaning<'p, 'a>,
        given: Arguments<'p, 'a>,
        span: Span,
        scope: &Scope<'p, 'a>,
        gaps: Gaps,
    ) -> Result<Members<'p, 'a>> {
        match meaning {
            Meaning::Type(written, inner) => self.members_of(written, &inner, gaps),
            Meaning::Interface(parts) => self.interface(&parts, gaps),
            Meaning::Global(name) => self.utility(name, given, span, scope, gaps),
            _ => scope.fail(span, NOT_LISTABLE),
        }
    }

    fn interface(
        &self,
        parts: &[(&'p TSInterfaceDeclaration<'a>, Scope<'p, 'a>)],
        gaps: Gaps,
    ) -> Result<Members<'p, 'a>> {
        let mut members = Members::default();
        for (part, scope) in parts {
            self.add_signatures(&mut members, &part.body.body, scope, gaps)?;
        }
        for (part, scope) in parts {
            for base in part.extends.iter().filter(|base| !scope.ignores(base.span)) {
                let given = arguments(base.type_arguments.as_deref());
                let inherited = self.enter(base.span, scope, || {
                    let meaning = self.meaning(&path_of(&base.type_name), None, Space::Type, given, scope)?;
                    self.members_meant(meaning, given, base.span, scope, gaps)
                });
                match inherited {
                    Ok(inherited) => members.inherit(inherited),
                    Err(error) if gaps == Gaps::Fail => return Err(error),
                    Err(_) => {}
                }
            }
        }
        Ok(members)
    }

    fn add_signatures(
        &self,
        members: &mut Members<'p, 'a>,
        signatures: &'p [TSSignature<'a>],
        scope: &Scope<'p, 'a>,
        gaps: Gaps,
    ) -> Result<()> {
        self.spend(signatures.len())?;
        for signature in signatures {
            let (key, is_optional, meaning) = match signature {
                TSSignature::TSPropertySignature(it) => {
                    let annotation = it.type_annotation.as_ref();
                    (
                        &it.key,
                        it.optional,
                        annotation.map(|it| Meaning::Type(&it.type_annotation, scope.clone())),
                    )
                }
                TSSignature::TSMethodSignature(it) => {
                    (&it.key, it.optional, Some(Meaning::Global("Function")))
                }
                TSSignature::TSCallSignatureDeclaration(it) => {
                    members.calls.push((&it.params, scope.clone()));
                    continue;
                }
                _ => continue,
            };
            let name = match key {
                PropertyKey::StaticIdentifier(it) => it.name.as_str(),
                PropertyKey::StringLiteral(it) => it.value.as_str(),
                PropertyKey::NumericLiteral(it) => self.arena.str(&it.value.to_js_string()),
                PropertyKey::TemplateLiteral(it) if let Some(text) = it.single_quasi() => text.as_str(),
                _ if gaps == Gaps::Skip => continue,
                _ => return self.enter(key.span(), scope, || scope.fail(key.span(), "is a computed key")),
            };
            members.set(Member::new(name, is_optional, meaning));
        }
        Ok(())
    }

    fn mapped(&self, it: &'p TSMappedType<'a>, scope: &Scope<'p, 'a>, gaps: Gaps) -> Result<Members<'p, 'a>> {
        // A map over `keyof T` keeps what is optional in `T`.
        let original = match &it.constraint {
            TSType::TSTypeOperatorType(keys) => Some(self.members_of(&keys.type_annotation, scope, gaps)?),
            _ => None,
        };
        let mut members = Members::default();
        for key in self.keys(&it.constraint, scope)? {
            let inner = scope.with(it.key.name.as_str(), Meaning::Key(key));
            let is_optional = match (it.optional, &original) {
                (Some(TSMappedTypeModifierOperator::Minus), Some(_)) => false,
                // Vue 3.5 takes `-?` for `?`.
                (Some(_), _) => true,
                (None, _) => original.as_ref().and_then(|it| it.get(key)).is_some_and(|it| it.is_optional),
            };
            for name in it.name_type.as_ref().map_or(Ok(vec![key]), |renamed| self.keys(renamed, &inner))? {
                let meaning = it.type_annotation.as_ref().map(|value| Meaning::Type(value, inner.clone()));
                members.set(Member::new(name, is_optional, meaning));
            }
        }
        Ok(members)
    }

    fn utility(
        &self,
        name: &str,
        given: Arguments<'p, 'a>,
        span: Span,
        scope: &Scope<'p, 'a>,
        gaps: Gaps,
    ) -> Result<Members<'p, 'a>> {
        match (name, given) {
            ("Readonly" | "NonNullable", [inner]) => self.members_of(inner, scope, gaps),
            ("Partial" | "Required", [inner]) => {
                let mut members = self.members_of(inner, scope, gaps)?;
                members.list.iter_mut().for_each(|it| it.is_optional = name == "Partial");
                Ok(members)
            }
            ("Pick", [inner, keys]) => {
                let all = self.members_of(inner, scope, gaps)?;
                Ok(all.with_only(self.keys(keys, scope)?.into_iter().filter_map(|key| all.get(key).cloned())))
            }
            ("Omit", [inner, keys]) => {
                let (all, keys) = (self.members_of(inner, scope, gaps)?, self.key_set(keys, scope)?);
                Ok(all.with_only(all.list.iter().filter(|it| !keys.contains(it.name)).cloned()))
            }
            ("Record", [keys, value]) => {
                let member = |key| Member::new(key, false, Some(Meaning::Type(value, scope.clone())));
                Ok(Members::default().with_only(self.keys(keys, scope)?.into_iter().map(member)))
            }
            ("ReturnType", [function]) => {
                let returned = match self.settle(Meaning::Type(function, scope.clone()))? {
                    Meaning::Type(TSType::TSFunctionType(it), inner) => Some((&it.return_type, inner)),
                    Meaning::Function(it, inner) => it.return_type.as_ref().map(|it| (it, inner)),
                    _ => None,
                };
                let Some((returned, inner)) = returned else { return scope.fail(span, NOT_LISTABLE) };
                self.members_of(&returned.type_annotation, &inner, gaps)
            }
            _ => {
                scope.fail(span, "is neither declared nor imported, and no utility type that can be resolved")
            }
        }
    }

    /// The props that Vue's `ExtractPropTypes` makes of the type of a `props` option.
    fn extracted(&self, options: &'p TSType<'a>, scope: &Scope<'p, 'a>) -> Result<Members<'p, 'a>> {
        let mut members = self.members_of(options, scope, Gaps::Fail)?;
        for member in &mut members.list {
            let Some(Meaning::Type(option, inner)) = &member.values[0].meaning else { continue };
            let (meaning, is_required) = prop_of(option, inner);
            *member = Member::new(member.name, !is_required, meaning);
        }
        Ok(members)
    }
}

const NOT_LISTABLE: &str = "is not a type whose members can be listed without a type checker";

/// The last name of a reference or an `import()`, and its arguments.
fn generic_of<'p, 'a>(written: &'p TSType<'a>) -> Option<(&'a str, Arguments<'p, 'a>)> {
    match written {
        TSType::TSTypeReference(it) => {
            Some((path_of(&it.type_name).pop()?, arguments(it.type_arguments.as_deref())))
        }
        TSType::TSImportType(it) if let Some(TSImportTypeQualifier::Identifier(name)) = &it.qualifier => {
            Some((name.name.as_str(), arguments(it.type_arguments.as_deref())))
        }
        _ => None,
    }
}

fn prop_options<'p, 'a>(written: &'p TSType<'a>, scope: &Scope) -> Option<&'p TSType<'a>> {
    let (name @ ("ExtractPropTypes" | "ExtractPublicPropTypes"), [options]) = generic_of(written)? else {
        return None;
    };
    let from = match written {
        TSType::TSImportType(it) => it.source.value.as_str(),
        _ => scope.names.imports.get(name)?.1?,
    };
    (from == "vue").then_some(options)
}

/// The type of a prop and whether it is required, from the type of its option.
fn prop_of<'p, 'a>(mut option: &'p TSType<'a>, scope: &Scope<'p, 'a>) -> (Option<Meaning<'p, 'a>>, bool) {
    let mut is_required = false;
    loop {
        if let TSType::TSTypeLiteral(object) = option {
            let field = |name| {
                object.members.iter().find_map(|member| match member {
                    TSSignature::TSPropertySignature(it) if it.key.is_specific_static_name(name) => {
                        Some(&it.type_annotation.as_ref()?.type_annotation)
                    }
                    _ => None,
                })
            };
            is_required = matches!(field("required"), Some(TSType::TSLiteralType(it))
                if matches!(&it.literal, TSLiteral::BooleanLiteral(it) if it.value));
            let Some(inner) = field("type") else { return (None, false) };
            option = inner;
        }
        let meaning = match generic_of(option) {
            Some(("PropType", [inner])) => Some(Meaning::Type(inner, scope.clone())),
            Some((name, _)) if let Some(class) = name.strip_suffix("Constructor") => {
                Some(Meaning::Global(class))
            }
            Some((_, [first, ..])) => {
                option = first;
                continue;
            }
            _ => None,
        };
        return (meaning, is_required);
    }
}
