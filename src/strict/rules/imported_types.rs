//! Types that Vue 2.7 misjudges, because it does not follow them to their declarations.

use oxc_ast::ast::{
    CallExpression, Declaration, Expression, Statement, TSLiteral, TSSignature, TSType, TSTypeName,
};
use oxc_semantic::SymbolFlags;
use oxc_span::GetSpan;
use rustc_hash::{FxHashMap, FxHashSet};

use super::Rule;
use crate::javascript::nodes::{argument, as_object, declaration_of, literal_key, named_call, properties};
use crate::strict::view::{Setup, range};

pub const TYPE_IMPORTED_AS_VALUE: Rule = Rule::on_setup("type-imported-as-value", |setup, findings| {
    let template = setup.component.template_block();
    let is_visible = template.is_some_and(|it| {
        ["lang", "src"].into_iter().all(|name| it.attribute(name).is_none_or(|it| it.value.is_empty()))
    });
    if is_visible || !setup.semantic.source_type().is_typescript() {
        return;
    }
    for symbol in setup.variables().filter(|&symbol| setup.flags(symbol).contains(SymbolFlags::Import)) {
        let name = setup.component.file.arena.str(setup.name(symbol));
        if setup.semantic.symbol_references(symbol).all(|it| it.is_type()) && setup.types().is_only_type(name)
        {
            let message = format!(
                "Without an HTML template in this file, Vue keeps every import as a value for the template. \"{name}\" \
                 is only a type, so the bundler finds no such export. Import it with \"import type\"."
            );
            findings.add(&setup.place(symbol), message);
        }
    }
});

pub const LOST_PROP_TYPE: Rule = Rule::on_setup("lost-prop-type", |setup, findings| {
    let Some((call, defaults)) = setup.statements.iter().flat_map(values).find_map(props_macro) else {
        return;
    };
    let Some(written) = call.type_arguments.as_ref().and_then(|it| it.params.first()) else { return };
    let defaults = defaults.and_then(as_object).into_iter().flat_map(properties);
    let defaulted: FxHashSet<_> =
        defaults.filter(|it| may_be_function(&it.value)).filter_map(|it| literal_key(&it.key)).collect();
    let seen = Seen::of(setup);

    for signature in own_members(setup, written) {
        let TSSignature::TSPropertySignature(prop) = signature else { continue };
        let name = literal_key(&prop.key).filter(|_| prop.key.is_identifier());
        let (Some(name), Some(annotation)) = (name, &prop.type_annotation) else { continue };
        let (written, by_vue) = (&annotation.type_annotation, seen.kinds(&annotation.type_annotation));
        if !by_vue.has_unknown {
            continue;
        }
        let constructors = setup.types().constructors(written, 0);
        // After `String`, a bare attribute stays an empty string in any case.
        let is_boolean =
            constructors.iter().find(|&&it| matches!(it, "Boolean" | "String")) == Some(&"Boolean");
        let (outcome, advice) = if is_boolean && !by_vue.has_boolean {
            ("a bare attribute gives '' and not true, and a missing one does not give false", "boolean")
        } else if constructors.first() == Some(&"Function")
            && !by_vue.has_function
            && defaulted.contains(name)
        {
            ("it calls the default, and takes the result for the value", "the function's signature")
        } else {
            continue;
        };
        let message = format!(
            "Vue does not follow this type, and declares the prop \"{name}\" without it. So {outcome}. Write {advice} here."
        );
        findings.add(&range(written.span()), message);
    }
});

/// Where a macro may stand.
fn values<'p, 'a>(statement: &'p Statement<'a>) -> Vec<&'p Expression<'a>> {
    match statement {
        Statement::ExpressionStatement(it) => vec![&it.expression],
        Statement::VariableDeclaration(it) => {
            it.declarations.iter().filter_map(|it| it.init.as_ref()).collect()
        }
        _ => Vec::new(),
    }
}

/// The call of `defineProps`, and its defaults.
fn props_macro<'p, 'a>(
    value: &'p Expression<'a>,
) -> Option<(&'p CallExpression<'a>, Option<&'p Expression<'a>>)> {
    match named_call(value)? {
        ("defineProps", call) => Some((call, None)),
        ("withDefaults", call) => Some((props_macro(argument(call, 0)?)?.0, argument(call, 1))),
        _ => None,
    }
}

fn may_be_function(value: &Expression) -> bool {
    !value.is_literal() && !value.is_undefined()
}

/// Empty for a type that Vue 2.7 refuses. Its props are declared as Vue 3.5 would, and so keep their types.
fn own_members<'s, 'a>(setup: &Setup<'s, 'a>, written: &'s TSType<'a>) -> &'s [TSSignature<'a>] {
    let literal = |written: &'s TSType<'a>| match written {
        TSType::TSTypeLiteral(it) => Some(&it.members[..]),
        _ => None,
    };
    let name = type_name(written);
    let declared = |statement| match declaration_of(statement)? {
        Declaration::TSInterfaceDeclaration(it) if name? == it.id.name => Some(&it.body.body[..]),
        Declaration::TSTypeAliasDeclaration(it) if name? == it.id.name => literal(&it.type_annotation),
        _ => None,
    };
    literal(written).or_else(|| setup.statements.iter().find_map(declared)).unwrap_or_default()
}

fn type_name<'a>(written: &TSType<'a>) -> Option<&'a str> {
    let TSType::TSTypeReference(reference) = written else { return None };
    let TSTypeName::IdentifierReference(id) = &reference.type_name else { return None };
    Some(id.name.as_str())
}

#[derive(Clone, Copy, Default)]
struct Kinds {
    has_boolean: bool,
    has_function: bool,
    has_unknown: bool,
}

/// The aliases that Vue follows: those of `<script setup>` itself, each through the earlier ones.
struct Seen<'a>(FxHashMap<&'a str, Kinds>);

impl<'a> Seen<'a> {
    fn of(setup: &Setup<'_, 'a>) -> Self {
        let mut seen = Self(FxHashMap::default());
        let own = setup.statements.iter().filter(|it| setup.block.contains(&(it.span().start as usize)));
        for declaration in own.filter_map(declaration_of) {
            if let Declaration::TSTypeAliasDeclaration(it) = declaration {
                seen.0.insert(it.id.name.as_str(), seen.kinds(&it.type_annotation));
            }
        }
        seen
    }

    fn kinds(&self, written: &TSType) -> Kinds {
        let none = Kinds::default();
        match (written, type_name(written)) {
            (TSType::TSUnionType(it), _) => {
                it.types.iter().map(|it| self.kinds(it)).fold(none, |a, b| Kinds {
                    has_boolean: a.has_boolean || b.has_boolean,
                    has_function: a.has_function || b.has_function,
                    has_unknown: a.has_unknown || b.has_unknown,
                })
            }
            (TSType::TSParenthesizedType(it), _) => self.kinds(&it.type_annotation),
            (TSType::TSBooleanKeyword(_), _) => Kinds { has_boolean: true, ..none },
            (TSType::TSLiteralType(it), _) => {
                Kinds { has_boolean: matches!(it.literal, TSLiteral::BooleanLiteral(_)), ..none }
            }
            (TSType::TSFunctionType(_), _) | (_, Some("Function")) => Kinds { has_function: true, ..none },
            (_, Some(name)) if let Some(&known) = self.0.get(name) => known,
            (TSType::TSTypeReference(_) | TSType::TSIndexedAccessType(_) | TSType::TSImportType(_), _) => {
                Kinds { has_unknown: true, ..none }
            }
            _ => none,
        }
    }
}
