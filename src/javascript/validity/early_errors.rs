//! The errors that a JavaScript engine finds while parsing, but oxc only in a later pass.

use oxc_ast::AstKind;
use oxc_ast::ast::{FormalParameters, FunctionType, Program, PropertyKey, PropertyKind};
use oxc_semantic::SemanticBuilder;
use oxc_span::{SourceType, Span};
use rustc_hash::FxHashSet;

use super::overlooked;
use crate::javascript::SyntaxError;

pub fn check(mut program: Program) -> Result<(), SyntaxError> {
    // Babel applies JavaScript's rules to TypeScript too. TypeScript's own would forbid `with`.
    program.source_type = SourceType::script();
    let errors = SemanticBuilder::new().with_check_syntax_error(true).build(&program).diagnostics;
    let message = errors.first().map(|error| &*error.message).or_else(|| overlooked::first_error(&program));
    message.map_or(Ok(()), |message| Err(message.to_owned().into()))
}

/// The first such error of a whole module, among those whose code `counts`. A redeclaration is at the later name.
pub fn first_module_error(
    program: &Program,
    counts: impl Fn(Option<&str>, Option<&str>) -> bool,
) -> Option<(String, Span)> {
    let errors = SemanticBuilder::new().with_check_syntax_error(true).build(program).diagnostics;
    let placed =
        errors.iter().filter(|it| counts(it.code.scope.as_deref(), it.code.number.as_deref())).map(|error| {
            let last = error.labels.iter().max_by_key(|label| label.offset());
            (error, last.map_or(Span::empty(0), |it| Span::sized(it.offset(), it.len())))
        });
    placed.min_by_key(|(_, span)| span.start).map(|(error, span)| (error.message.to_string(), span))
}

/// Whether a node that oxc parsed is valid on every engine, whatever surrounds it. A tree of such
/// nodes needs no further check.
#[inline(always)]
pub fn is_harmless(node: AstKind) -> bool {
    use AstKind::*;
    match node {
        IdentifierName(it) => is_spelled_plainly(&it.name, it.span),
        IdentifierReference(it) => is_ordinary_variable(&it.name, it.span),
        BindingIdentifier(it) => is_ordinary_variable(&it.name, it.span),
        NumericLiteral(it) => {
            it.raw.is_some_and(|raw| !matches!(raw.as_bytes(), [b'0', b'0'..=b'9' | b'_', ..]))
        }
        ObjectProperty(it) => it.kind == PropertyKind::Init && !is_proto(&it.key),
        VariableDeclaration(it) => it.kind.is_var(),
        Function(it) => it.r#type == FunctionType::FunctionExpression && !it.r#async && !it.generator,
        ArrowFunctionExpression(it) => !it.r#async,
        FormalParameters(it) => has_distinct_names(it),
        Program(_)
        | ThisExpression(_)
        | BooleanLiteral(_)
        | NullLiteral(_)
        | StringLiteral(_)
        | TemplateLiteral(_)
        | TemplateElement(_)
        | ArrayExpression(_)
        | Elision(_)
        | ObjectExpression(_)
        | SpreadElement(_)
        | ComputedMemberExpression(_)
        | StaticMemberExpression(_)
        | CallExpression(_)
        | NewExpression(_)
        | ChainExpression(_)
        | UpdateExpression(_)
        | UnaryExpression(_)
        | BinaryExpression(_)
        | LogicalExpression(_)
        | ConditionalExpression(_)
        | AssignmentExpression(_)
        | SequenceExpression(_)
        | ParenthesizedExpression(_)
        | FormalParameter(_)
        | FunctionBody(_)
        | ObjectPattern(_)
        | BindingProperty(_)
        | ArrayPattern(_)
        | AssignmentPattern(_)
        | VariableDeclarator(_)
        | BlockStatement(_)
        | EmptyStatement(_)
        | ExpressionStatement(_)
        | IfStatement(_)
        | ReturnStatement(_)
        | WithStatement(_) => true,
        _ => false,
    }
}

/// TypeScript's additions to a class member, which oxc takes in JavaScript too.
#[inline(always)]
pub fn is_typescript_member(node: AstKind) -> bool {
    match node {
        AstKind::PropertyDefinition(it) => {
            it.optional || it.accessibility.is_some() || it.r#override || it.readonly || it.declare
        }
        AstKind::MethodDefinition(it) => it.optional || it.accessibility.is_some() || it.r#override,
        _ => false,
    }
}

#[inline]
pub fn is_proto(key: &PropertyKey) -> bool {
    match key {
        PropertyKey::StaticIdentifier(it) => it.name == "__proto__",
        _ => key.is_specific_string_literal("__proto__"),
    }
}

/// ASCII with no escapes: engines differ in their Unicode version.
#[inline]
fn is_spelled_plainly(name: &str, span: Span) -> bool {
    name.len() == span.size() as usize && name.is_ascii()
}

#[inline]
fn is_ordinary_variable(name: &str, span: Span) -> bool {
    is_spelled_plainly(name, span) && !matches!(name, "let" | "async" | "await" | "yield" | "enum")
}

fn has_distinct_names(parameters: &FormalParameters) -> bool {
    if let [] | [_] = parameters.items[..]
        && parameters.iter_bindings().all(|pattern| pattern.is_binding_identifier())
    {
        return true;
    }
    let mut seen = FxHashSet::default();
    parameters
        .iter_bindings()
        .all(|pattern| pattern.all_binding_identifiers(&mut |it| seen.insert(it.name.as_str())))
}
