//! The part of a macro's type that Vue 2.7 looks at.

use oxc_ast::ast::{
    BindingPattern, FormalParameters, TSFunctionType, TSLiteral, TSSignature, TSThisParameter, TSType,
    TSTypeAnnotation,
};
use oxc_span::Span;
use oxc_syntax::number::ToJsString;

use super::nodes::key_name;
use super::repair::{Repair, Repairs};
use crate::arena::Arena;

/// An object type, an interface's own members, or a function type.
#[derive(Clone, Copy)]
pub struct Shape<'p, 'a> {
    pub members: &'p [TSSignature<'a>],
    pub function: Option<&'p TSFunctionType<'a>>,
    pub span: Span,
    /// That of the script in which its spans count.
    pub code: &'a str,
    pub is_from_plain: bool,
    /// Whether it is an interface that has a base, or another declaration.
    pub is_partial: bool,
}

pub struct Prop<'p, 'a> {
    pub name: &'a str,
    pub start: u32,
    pub is_optional: bool,
    pub is_method: bool,
    /// For a method, what it returns.
    pub annotation: Option<&'p TSTypeAnnotation<'a>>,
}

impl<'p, 'a> Shape<'p, 'a> {
    /// For a type of the plain script, Vue copies what `<script setup>` has at the same offsets.
    pub fn quote(self, part: Span, repairs: &mut Repairs) -> &'a str {
        repairs.add_if(self.is_from_plain, Repair::TypeInPlainScript);
        part.source_text(self.code)
    }

    /// Whether the type may have more props than [`Self::props`] gives.
    pub fn may_have_more(self) -> bool {
        self.is_partial || self.props().count() < self.members.len()
    }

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

    pub fn has_call_without_parameters(self) -> bool {
        let is_empty =
            |this: bool, list: &FormalParameters| !this && list.items.is_empty() && list.rest.is_none();
        self.function.is_some_and(|it| is_empty(it.this_param.is_some(), &it.params))
            || self.members.iter().any(|member| {
                matches!(member, TSSignature::TSCallSignatureDeclaration(it) if is_empty(it.this_param.is_some(), &it.params))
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
