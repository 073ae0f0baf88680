//! What oxc accepts and some release of Babel 7 rejects. The differential fuzzer looks for more.

use oxc_ast::AstKind;
use oxc_ast::ast::{
    AssignmentTarget, Class, ClassElement, Declaration, Decorator, ForStatementLeft, FormalParameterKind,
    MethodDefinition, ModuleExportName, PropertyKey, RegExpFlags, Statement, TSModuleBlock, TSSignature,
    TSTypePredicateName,
};
use oxc_span::{GetSpan, Span};

use super::early_errors;
use crate::javascript::ModuleSyntax;
use crate::javascript::parsing::words;
use crate::strings;

#[inline(always)]
pub fn is_disputed(node: AstKind, code: &str, syntax: ModuleSyntax) -> bool {
    use AstKind::*;
    match node {
        // Proposals, and what older releases know only as such.
        Decorator(_) => !syntax.decorators,
        VariableDeclaration(it) if it.kind.is_using() => true,
        ImportDeclaration(it) => it.phase.is_some(),
        ImportExpression(it) => it.phase.is_some() || it.options.is_some(),
        RegExpLiteral(it) => it.regex.flags.contains(RegExpFlags::V),
        AccessorProperty(_) | WithClause(_) | V8IntrinsicExpression(_) => true,

        // Mistakes that oxc overlooks.
        Program(it) => may_have_lost_decorator(&it.body, code),
        ImportSpecifier(it) => is_odd_name(&it.imported),
        ExportSpecifier(it) => is_odd_name(&it.local) || is_odd_name(&it.exported),
        ExportAllDeclaration(it) => it.exported.as_ref().is_some_and(is_odd_name),
        ExportDeclaration(it) => {
            matches!(&it.declaration, Declaration::ClassDeclaration(class)
                if class.decorators.last().is_some_and(|last| last.span.start > it.span.start))
        }
        JSXIdentifier(it) => it.span.source_text(code).contains('\\'),
        FormalParameterRest(it) => !it.decorators.is_empty(),
        Class(it) if is_odd_class(it, code, syntax) => true,
        ForInStatement(it) => assigns_to_reserved_name(&it.left),
        ForOfStatement(it) => assigns_to_reserved_name(&it.left),
        MethodDefinition(it) if is_odd_method(it, code) => true,
        PropertyDefinition(it) if !modifiers(code, it.span, &it.decorators, &it.key).all(suits_field) => true,
        _ if syntax.dialect.typescript => is_disputed_typescript(node, code),
        TSInterfaceDeclaration(_) => true,
        _ => early_errors::is_typescript_member(node),
    }
}

#[inline(always)]
fn is_disputed_typescript(node: AstKind, code: &str) -> bool {
    use AstKind::*;
    let is_broken_before = |name: Span, whole: Span| {
        between(code, whole.start, name.start).contains(strings::is_line_terminator)
    };
    let lacks_arrow =
        |result: &oxc_ast::ast::TSTypeAnnotation| !result.span.source_text(code).starts_with("=>");
    match node {
        VariableDeclaration(it) => it.declare && it.declarations.iter().any(|it| it.init.is_some()),
        AssignmentExpression(it) => is_cast(&it.left),
        Function(it) if it.declare && (it.r#async || it.generator) => true,
        Function(it) if it.id.is_none() => match it.body {
            // oxc lets type parameters stand in for a declaration's name.
            Some(_) => it.is_declaration() && it.type_parameters.is_some(),
            None => it.span.source_text(code).contains("function"),
        },
        FormalParameter(it) => it.optional && !it.pattern.is_binding_identifier(),
        FormalParameters(it) => {
            it.kind == FormalParameterKind::Signature && it.items.iter().any(|it| it.initializer.is_some())
        }
        TSTypeAliasDeclaration(it) => is_broken_before(it.id.span, it.span),
        TSInterfaceDeclaration(it) => {
            is_broken_before(it.id.span, it.span) || lacks_separator(&it.body.body, code)
        }
        TSTypeLiteral(it) => lacks_separator(&it.members, code),
        TSMethodSignature(it) => modifiers(code, it.span, &[], &it.key).any(|word| word == "readonly"),
        MethodDefinition(it) => it.r#type.is_abstract() && it.value.r#async,
        Class(it) => it.declare || (it.r#abstract && it.is_expression()),
        TSTypeParameter(it) => it.r#in && it.out,
        TSFunctionType(it) => lacks_arrow(&it.return_type),
        TSConstructorType(it) => lacks_arrow(&it.return_type),
        TSTypePredicate(it) => {
            matches!(&it.parameter_name, TSTypePredicateName::Identifier(it) if is_odd_subject(&it.name))
        }
        TSThisParameter(it) => !strings::trim_start(&code[it.span.end as usize..]).starts_with([',', ')']),
        IdentifierReference(it) => words::is_reserved(it.name.as_bytes()) && !is_as_const(it.span, code),
        TSModuleBlock(it) => !holds_only_interfaces(it),
        // These have rules of their own in Babel, and are rare in a component.
        TSNamespaceDeclaration(_)
        | TSGlobalDeclaration(_)
        | TSImportEqualsDeclaration(_)
        | TSExportAssignment(_)
        | TSNamespaceExportDeclaration(_)
        | TSInstantiationExpression(_)
        | TSTemplateLiteralType(_)
        | JSDocNullableType(_)
        | JSDocNonNullableType(_)
        | JSDocUnknownType(_) => true,
        _ => false,
    }
}

fn between(code: &str, start: u32, end: u32) -> &str {
    code.get(start as usize..end as usize).unwrap_or_default()
}

/// oxc drops one that stands before a list of exports.
fn may_have_lost_decorator(statements: &[Statement], code: &str) -> bool {
    use Statement::{ExportAllDeclaration, ExportFromDeclaration, ExportNamedDeclaration};
    statements.iter().enumerate().any(|(index, it)| {
        let previous_end = || statements[..index].last().map_or(0, |previous| previous.span().end);
        matches!(it, ExportAllDeclaration(_) | ExportFromDeclaration(_) | ExportNamedDeclaration(_))
            && between(code, previous_end(), it.span().start).contains('@')
    })
}

fn assigns_to_reserved_name(left: &ForStatementLeft) -> bool {
    matches!(left, ForStatementLeft::AssignmentTargetIdentifier(it) if it.name == "arguments" || it.name == "eval")
}

/// A lone surrogate is not allowed there.
fn is_odd_name(name: &ModuleExportName) -> bool {
    matches!(name, ModuleExportName::StringLiteral(it) if !it.value.is_ascii())
}

/// Babel takes these for keywords in `name is T`.
fn is_odd_subject(name: &str) -> bool {
    words::is_reserved(name.as_bytes())
        || is_access(name)
        || matches!(name, "asserts" | "is" | "implements" | "interface" | "package" | "static")
}

fn is_as_const(name: Span, code: &str) -> bool {
    let (before, rest) = code.split_at(name.start as usize);
    let is_whole_type = |after| !strings::trim_start(after).starts_with(['&', '|', '[', '.', '<']);
    before.ends_with("as ") && rest.strip_prefix("const").is_some_and(is_whole_type)
}

/// Babel wants brackets around these, which the tree does not keep.
fn is_cast(target: &AssignmentTarget) -> bool {
    use AssignmentTarget::*;
    matches!(target, TSAsExpression(_) | TSSatisfiesExpression(_) | TSTypeAssertion(_))
}

/// The words before a member's name. The tree does not keep those that make no sense there.
fn modifiers<'c>(
    code: &'c str,
    member: Span,
    decorators: &[Decorator],
    key: &PropertyKey,
) -> impl Iterator<Item = &'c str> {
    let start = decorators.last().map_or(member.start, |last| last.span.end);
    let text = between(code, start, key.span().start);
    text.split(|c| strings::is_space(c) || matches!(c, '*' | '[')).filter(|word| !word.is_empty())
}

fn is_access(modifier: &str) -> bool {
    matches!(modifier, "public" | "protected" | "private")
}

fn suits_field(modifier: &str) -> bool {
    is_access(modifier) || matches!(modifier, "static" | "readonly" | "declare" | "abstract" | "override")
}

fn suits_method(modifier: &str) -> bool {
    is_access(modifier) || matches!(modifier, "static" | "async" | "get" | "set" | "abstract" | "override")
}

fn is_odd_method(method: &MethodDefinition, code: &str) -> bool {
    let mut modifiers = modifiers(code, method.span, &method.decorators, &method.key);
    if method.kind.is_constructor() {
        return !method.decorators.is_empty() || !modifiers.all(is_access);
    }
    !modifiers.all(suits_method) || (method.optional && method.value.type_parameters.is_some())
}

fn is_odd_class(class: &Class, code: &str, syntax: ModuleSyntax) -> bool {
    let lacks_keyword =
        |last: &Decorator| !between(code, last.span.end, class.body.span.start).contains("class");
    (class.r#abstract && !syntax.dialect.typescript)
        || class.decorators.last().is_some_and(lacks_keyword)
        || class.body.body.iter().any(|member| is_out_of_place(member, class))
}

fn is_out_of_place(member: &ClassElement, class: &Class) -> bool {
    let (overrides, decorators) = match member {
        ClassElement::MethodDefinition(it) => (it.r#override, &it.decorators),
        ClassElement::PropertyDefinition(it) => (it.r#override, &it.decorators),
        other => return matches!(other, ClassElement::TSIndexSignature(_)),
    };
    // A legacy decorator takes the `[name]` after it for its own.
    (overrides && class.heritage.is_none()) || (member.computed() && !decorators.is_empty())
}

fn lacks_separator(members: &[TSSignature], code: &str) -> bool {
    members.windows(2).any(|pair| {
        let (first, second) = (pair[0].span(), pair[1].span());
        !first.source_text(code).ends_with([',', ';'])
            && !between(code, first.end, second.start).contains('\n')
    })
}

/// As where a component adds to Vue's own types.
fn holds_only_interfaces(block: &TSModuleBlock) -> bool {
    block.body.iter().all(|statement| matches!(statement, Statement::TSInterfaceDeclaration(_)))
}
