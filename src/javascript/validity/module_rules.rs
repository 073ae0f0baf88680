//! Spares most modules oxc's semantic pass, which costs half as much as parsing them.
//!
//! That pass finds the errors that depend on strict mode or on what surrounds a node. This follows a walk of the
//! tree and notes whether any of them is possible. It only suspects: the semantic pass decides.

use oxc_ast::AstKind;
use oxc_ast::ast::{BindingIdentifier, ForStatementLeft, Statement, StringLiteral, UnaryOperator};
use oxc_semantic::ScopeFlags;

use super::{early_errors, overlooked};
use crate::arena::{Arena, List};
use crate::strings::scan;

/// Each new name is compared with the others of its function, which would be quadratic without a limit.
const MAX_NAMES: usize = 128;

pub struct ModuleRules<'a> {
    pub is_suspect: bool,
    /// What the open scopes have declared so far, outermost first.
    names: List<'a, &'a str>,
    scopes: List<'a, OpenScope>,
    function: FunctionState,
}

struct OpenScope {
    first_name: usize,
    /// The function around this scope, if it starts another.
    interrupted: Option<FunctionState>,
}

/// Where the walk is in the innermost function, or in the module.
#[derive(Clone, Copy, Default)]
struct FunctionState {
    first_name: usize,
    /// A `var` outlives its block, so from the first one on every name is kept.
    has_var: bool,
    is_in_parameters: bool,
    loops: u32,
    switches: u32,
}

impl<'a> ModuleRules<'a> {
    pub fn new(arena: &'a Arena) -> Self {
        let (names, scopes) = (arena.list_for(64), arena.list_for(16));
        Self { is_suspect: false, names, scopes, function: FunctionState::default() }
    }

    #[inline(always)]
    pub fn enter_node(&mut self, node: AstKind<'a>, is_top_level: bool) {
        self.is_suspect |= !self.is_allowed(node, is_top_level);
        match node {
            AstKind::BindingIdentifier(it) => self.declare(it),
            // The walk meets the name only inside the function's own scope.
            AstKind::Function(it) if it.is_declaration() => it.id.iter().for_each(|id| self.declare(id)),
            AstKind::VariableDeclaration(it) => self.function.has_var |= it.kind.is_var(),
            AstKind::FormalParameters(_) => self.function.is_in_parameters = true,
            AstKind::SwitchStatement(_) => self.function.switches += 1,
            _ => self.function.loops += u32::from(node.is_iteration_statement()),
        }
    }

    #[inline(always)]
    pub fn leave_node(&mut self, node: AstKind<'a>) {
        match node {
            AstKind::FormalParameters(_) => self.function.is_in_parameters = false,
            AstKind::SwitchStatement(_) => self.function.switches -= 1,
            _ => self.function.loops -= u32::from(node.is_iteration_statement()),
        }
    }

    pub fn enter_scope(&mut self, flags: ScopeFlags) {
        let first_name = self.names.len();
        let entered = FunctionState { first_name, ..FunctionState::default() };
        let interrupted = flags.is_function().then(|| std::mem::replace(&mut self.function, entered));
        self.scopes.push(OpenScope { first_name, interrupted });
    }

    pub fn leave_scope(&mut self) {
        let Some(scope) = self.scopes.pop() else { return };
        if scope.interrupted.is_some() || !self.function.has_var {
            self.names.truncate(scope.first_name);
        }
        self.function = scope.interrupted.unwrap_or(self.function);
    }

    fn declare(&mut self, binding: &BindingIdentifier<'a>) {
        let (name, others) = (binding.name.as_str(), &self.names[self.function.first_name..]);
        self.is_suspect |= others.len() > MAX_NAMES || others.contains(&name);
        self.names.push(name);
    }

    #[inline(always)]
    fn is_allowed(&self, node: AstKind, is_top_level: bool) -> bool {
        use AstKind::*;
        match node {
            IdentifierReference(it) => !is_restricted(&it.name),
            BindingIdentifier(it) => !is_restricted(&it.name),
            StringLiteral(it) => !has_octal_escape(it),
            UnaryExpression(it) => it.operator != UnaryOperator::Delete || it.argument.is_member_expression(),
            ObjectProperty(it) => !early_errors::is_proto(&it.key) && !overlooked::is_getter_with_rest(it),
            AwaitExpression(_) => !self.function.is_in_parameters,

            Directive(_) | ImportDeclaration(_) | ExportDeclaration(_) | ExportDefaultDeclaration(_) => {
                is_top_level
            }
            // A label is suspect by itself.
            BreakStatement(_) => self.function.loops + self.function.switches > 0,
            ContinueStatement(_) => self.function.loops > 0,
            IfStatement(it) => is_body(&it.consequent) && it.alternate.iter().all(is_body),
            WhileStatement(it) => is_body(&it.body),
            DoWhileStatement(it) => is_body(&it.body),
            ForStatement(it) => is_body(&it.body),
            ForInStatement(it) => is_body(&it.body) && !has_initializer(&it.left),
            ForOfStatement(it) => is_body(&it.body) && !has_initializer(&it.left),
            WithStatement(_) => false,

            IdentifierName(_)
            | RegExpLiteral(_)
            | Function(_)
            | ArrowFunctionExpression(_)
            | FormalParameters(_)
            | FormalParameterRest(_)
            | BindingRestElement(_)
            | VariableDeclaration(_)
            | ImportSpecifier(_)
            | ImportDefaultSpecifier(_)
            | ImportNamespaceSpecifier(_)
            | ImportExpression(_)
            | SwitchStatement(_)
            | SwitchCase(_)
            | TryStatement(_)
            | CatchClause(_)
            | CatchParameter(_)
            | ThrowStatement(_) => true,
            _ => early_errors::is_harmless(node),
        }
    }
}

/// The names that strict mode reserves, or allows only in some places.
#[inline]
#[rustfmt::skip]
fn is_restricted(name: &str) -> bool {
    matches!(name,
        "arguments" | "await" | "eval" | "implements" | "interface" | "let" | "package" | "private" | "protected"
        | "public" | "static" | "yield")
}

fn has_octal_escape(literal: &StringLiteral) -> bool {
    literal.raw.is_some_and(|raw| {
        scan::contains(&raw, b'\\')
            && raw.as_bytes().windows(2).any(|pair| matches!(pair, [b'\\', b'0'..=b'9']))
    })
}

fn is_body(statement: &Statement) -> bool {
    !matches!(statement, Statement::FunctionDeclaration(_))
}

fn has_initializer(left: &ForStatementLeft) -> bool {
    matches!(left, ForStatementLeft::VariableDeclaration(it) if it.has_init())
}
