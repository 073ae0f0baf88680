//! Types that stand for a few strings: the keys of `Pick` and of mapped types, indexes, and the names of events.

use oxc_ast::ast::*;
use oxc_span::{GetSpan, Span};
use oxc_syntax::number::ToJsString;
use rustc_hash::FxHashSet;

use super::members::{Gaps, Members};
use super::resolver::{Arguments, Meaning, Resolver, Result, Scope};

const NOT_KEYS: &str = "is not a list of keys that can be told without a type checker";

impl<'p, 'a> Resolver<'p, 'a> {
    /// The names of the members, and the literals that each signature's first parameter may be. With repeats.
    pub fn events(&self, members: &Members<'p, 'a>) -> Vec<&'a str> {
        let mut events: Vec<_> = members.list.iter().map(|it| it.name).collect();
        for (parameters, scope) in &members.calls {
            if let Some(first) = parameters.items.first().and_then(|it| it.type_annotation.as_ref()) {
                self.add_events(&first.type_annotation, scope, &mut events);
            }
        }
        events
    }

    /// Events have no effect in Vue 2, so one that cannot be told is left out.
    fn add_events(&self, written: &'p TSType<'a>, scope: &Scope<'p, 'a>, events: &mut Vec<&'a str>) {
        _ = self.enter(written.span(), scope, || {
            match self.settle(Meaning::Type(written, scope.clone()))? {
                Meaning::Type(TSType::TSUnionType(it), inner) => {
                    it.types.iter().for_each(|choice| self.add_events(choice, &inner, events))
                }
                Meaning::Type(literal @ TSType::TSLiteralType(_), inner) => {
                    events.extend(self.keys(literal, &inner)?)
                }
                _ => {}
            }
            Ok(())
        });
    }

    /// Looks through parentheses and aliases, but leaves a global with its arguments.
    pub(super) fn settle(&self, meaning: Meaning<'p, 'a>) -> Result<Meaning<'p, 'a>> {
        let Meaning::Type(written, scope) = &meaning else { return Ok(meaning) };
        self.enter(written.span(), scope, || match (written, self.follow(written, scope)?) {
            (TSType::TSParenthesizedType(it), _) => {
                self.settle(Meaning::Type(&it.type_annotation, scope.clone()))
            }
            (_, None | Some((Meaning::Global(_), _))) => Ok(meaning.clone()),
            (_, Some((next, _))) => self.settle(next),
        })
    }

    pub(super) fn key_set(
        &self,
        written: &'p TSType<'a>,
        scope: &Scope<'p, 'a>,
    ) -> Result<FxHashSet<&'a str>> {
        Ok(self.keys(written, scope)?.into_iter().collect())
    }

    pub(super) fn keys(&self, written: &'p TSType<'a>, scope: &Scope<'p, 'a>) -> Result<Vec<&'a str>> {
        let span = written.span();
        let keys = self.enter(span, scope, || match written {
            TSType::TSNeverKeyword(_) => Ok(Vec::new()),
            TSType::TSParenthesizedType(it) => self.keys(&it.type_annotation, scope),
            TSType::TSUnionType(it) => flatten(it.types.iter().map(|choice| self.keys(choice, scope))),
            TSType::TSLiteralType(it) => match &it.literal {
                TSLiteral::StringLiteral(it) => Ok(vec![it.value.as_str()]),
                TSLiteral::NumericLiteral(it) => Ok(vec![self.arena.str(&it.value.to_js_string())]),
                TSLiteral::TemplateLiteral(it) if let Some(text) = it.single_quasi() => {
                    Ok(vec![text.as_str()])
                }
                _ => scope.fail(span, NOT_KEYS),
            },
            TSType::TSTemplateLiteralType(it) => self.template_keys(it, scope),
            TSType::TSTypeOperatorType(it) if it.operator == TSTypeOperatorOperator::Keyof => Ok(self
                .members_of(&it.type_annotation, scope, Gaps::Fail)?
                .list
                .iter()
                .map(|it| it.name)
                .collect()),
            TSType::TSIndexedAccessType(it) => {
                flatten(self.indexed(it, scope)?.into_iter().map(|it| self.keys_meant(it, &[], span, scope)))
            }
            _ => match self.follow(written, scope)? {
                Some((meaning, given)) => self.keys_meant(meaning, given, span, scope),
                None => scope.fail(span, NOT_KEYS),
            },
        })?;
        self.spend(keys.len()).map(|()| keys)
    }

    fn keys_meant(
        &self,
        meaning: Meaning<'p, 'a>,
        given: Arguments<'p, 'a>,
        span: Span,
        scope: &Scope<'p, 'a>,
    ) -> Result<Vec<&'a str>> {
        let recased = |keys, change: fn(&str) -> String, is_first_only: bool| {
            let recase = |key: &str| {
                let end = if is_first_only { key.ceil_char_boundary(1.min(key.len())) } else { key.len() };
                self.spend(key.len() / 16).map(|()| self.arena.concat([&change(&key[..end]), &key[end..]]))
            };
            self.keys(keys, scope)?.into_iter().map(recase).collect()
        };
        match (meaning, given) {
            (Meaning::Key(key), _) => Ok(vec![key]),
            (Meaning::Type(written, inner), _) => self.keys(written, &inner),
            // As in Vue 3.5, the second is taken to be part of the first.
            (Meaning::Global("Extract"), [all, kept]) => self.keys(kept, scope).or_else(|error| match kept {
                TSType::TSStringKeyword(_) => self.keys(all, scope),
                _ => Err(error),
            }),
            (Meaning::Global("Exclude"), [all, dropped]) => {
                let (all, dropped) = (self.keys(all, scope)?, self.key_set(dropped, scope)?);
                Ok(all.into_iter().filter(|key| !dropped.contains(key)).collect())
            }
            (Meaning::Global("Uppercase"), [keys]) => recased(keys, str::to_uppercase, false),
            (Meaning::Global("Lowercase"), [keys]) => recased(keys, str::to_lowercase, false),
            (Meaning::Global("Capitalize"), [keys]) => recased(keys, str::to_uppercase, true),
            (Meaning::Global("Uncapitalize"), [keys]) => recased(keys, str::to_lowercase, true),
            _ => scope.fail(span, NOT_KEYS),
        }
    }

    fn template_keys(
        &self,
        it: &'p TSTemplateLiteralType<'a>,
        scope: &Scope<'p, 'a>,
    ) -> Result<Vec<&'a str>> {
        let mut keys = vec![it.quasis[0].value.raw.as_str()];
        for (hole, after) in it.types.iter().zip(&it.quasis[1..]) {
            let fillings = self.keys(hole, scope)?;
            let pairs =
                keys.iter().flat_map(|&before| fillings.iter().map(move |&filling| (before, filling)));
            let join = |(before, filling)| {
                let key = self.arena.concat([before, filling, after.value.raw.as_str()]);
                self.spend(1 + key.len() / 16).map(|()| key)
            };
            keys = pairs.map(join).collect::<Result<_>>()?;
        }
        Ok(keys)
    }

    /// Each type that `Object[Index]` may be.
    pub(super) fn indexed(
        &self,
        it: &'p TSIndexedAccessType<'a>,
        scope: &Scope<'p, 'a>,
    ) -> Result<Vec<Meaning<'p, 'a>>> {
        if let TSType::TSNumberKeyword(_) = it.index_type {
            return self.elements(&it.object_type, scope);
        }
        let members = self.members_of(&it.object_type, scope, Gaps::Skip)?;
        let chosen: Vec<_> = match &it.index_type {
            TSType::TSStringKeyword(_) => members.list.iter().collect(),
            index => self.keys(index, scope)?.into_iter().filter_map(|key| members.get(key)).collect(),
        };
        self.spend(chosen.iter().map(|it| it.values.len()).sum())?;
        Ok(chosen.into_iter().flat_map(|it| &it.values).filter_map(|it| it.meaning.clone()).collect())
    }

    fn elements(&self, list: &'p TSType<'a>, scope: &Scope<'p, 'a>) -> Result<Vec<Meaning<'p, 'a>>> {
        let Meaning::Type(mut written, inner) = self.settle(Meaning::Type(list, scope.clone()))? else {
            return scope.fail(list.span(), "is not an array");
        };
        if let TSType::TSTypeOperatorType(it) = written
            && it.operator == TSTypeOperatorOperator::Readonly
        {
            written = &it.type_annotation;
        }
        let elements: Option<Vec<_>> = match (written, self.follow(written, &inner)?) {
            (TSType::TSArrayType(it), _) => Some(vec![&it.element_type]),
            (TSType::TSTupleType(it), _) => it.element_types.iter().map(tuple_element).collect(),
            (_, Some((Meaning::Global("Array" | "ReadonlyArray"), [element]))) => Some(vec![element]),
            _ => None,
        };
        let Some(elements) = elements else { return scope.fail(list.span(), "is not an array") };
        Ok(elements.into_iter().map(|element| Meaning::Type(element, inner.clone())).collect())
    }
}

fn tuple_element<'p, 'a>(element: &'p TSTupleElement<'a>) -> Option<&'p TSType<'a>> {
    match element {
        TSTupleElement::TSNamedTupleMember(it) => it.element_type.as_ts_type(),
        _ => element.as_ts_type(),
    }
}

fn flatten<'a>(lists: impl Iterator<Item = Result<Vec<&'a str>>>) -> Result<Vec<&'a str>> {
    Ok(lists.collect::<Result<Vec<_>>>()?.concat())
}
