//! Rewrites the syntax that Vue 2.6's buble cannot parse: `?.`, `??`, logical assignment and numeric separators.
//!
//! A value that is needed twice is kept in a variable of the nearest function. Its name starts with an underscore,
//! which Vue's render proxy lets pass.

use oxc_ast::ast::*;
use oxc_ast_visit::{Visit, walk};
use oxc_span::GetSpan;
use rustc_hash::FxHashSet;

use super::edits::{Edits, next_token};
use crate::arena::Arena;
use crate::javascript::analyze;
use crate::javascript::parsing::parser::with_parsed;
use crate::options::Dialect;
use crate::printer::Fragment;

/// Under `with(this)`, the object that a bare call gets as its `this`. `this` itself is lost inside a loop or slot.
const COMPONENT: &str = "valueOf()";

/// `code` is a render function's body. `None` if it has none of that syntax, or does not parse.
pub fn lower_syntax<'a>(arena: &'a Arena, code: Fragment<'a>, dialect: Dialect) -> Option<Fragment<'a>> {
    let body = code.text;
    let is_hint = |text: &[u8]| match *text {
        [b'?', b'.' | b'?', _] | [b'|', b'|', b'='] | [b'&', b'&', b'='] => true,
        [before, b'_', after] => before.is_ascii_hexdigit() && after.is_ascii_hexdigit(),
        _ => false,
    };
    body.as_bytes().windows(3).find(|text| is_hint(text))?;
    let findings = analyze(arena, body, dialect).ok()?;
    let free = findings.iter().filter(|finding| finding.is_free()).map(|finding| finding.start).collect();
    let mut lowerer = Lowerer { body, free, edits: Edits::default(), count: 0, undeclared: Vec::new() };
    let visit = |parsed: oxc_parser::ParserReturn<'a>| {
        lowerer.visit_program(&parsed.program);
        Ok(())
    };
    with_parsed(arena, body, dialect, visit).ok()?;
    Some(lowerer.edits.apply_to_marked(arena, code)).filter(|lowered| lowered.text != body)
}

struct Lowerer<'a> {
    body: &'a str,
    /// Where the variables are that `with` resolves.
    free: FxHashSet<u32>,
    edits: Edits,
    count: usize,
    undeclared: Vec<String>,
}

/// The state of a walk down a chain such as `a?.b.c?.()`, from its last link to its first.
struct Chain {
    /// The chain's value if it stops short.
    otherwise: &'static str,
    /// What must come before the part that follows the nearest `?.` to the left.
    openers: String,
}

impl Chain {
    fn new(otherwise: &'static str, openers: impl Into<String>) -> Self {
        Self { otherwise, openers: openers.into() }
    }
}

impl<'a> Lowerer<'a> {
    fn variable(&mut self) -> String {
        self.count += 1;
        self.undeclared.push(format!("_${}", self.count));
        format!("_${}", self.count)
    }

    fn declare_in(&mut self, statements: &[Statement<'a>]) {
        let Some(first) = statements.first() else { return };
        let (outer, place) = (self.undeclared.len(), self.edits.reserve(first.span().start));
        statements.iter().for_each(|statement| self.visit_statement(statement));
        if self.undeclared.len() > outer {
            self.edits.fill(place, format!("var {};", self.undeclared.split_off(outer).join(",")));
        }
    }

    /// Replaces the operator that follows `operand`.
    fn replace_operator(&mut self, operand: &impl GetSpan, length: u32, text: String) {
        let start = next_token(self.body, operand.span().end);
        self.edits.replace(start..start + length, text);
    }

    /// Returns the code of the `this` that a call of the chain gets, if `is_called`.
    fn chain(&mut self, it: &ChainExpression<'a>, chain: Chain, is_called: bool) -> Option<String> {
        self.edits.insert(it.span.start, "(");
        let this = match &it.expression {
            ChainElement::CallExpression(call) => self.call(call, chain),
            ChainElement::TSNonNullExpression(cast) => self.link(&cast.expression, chain, is_called),
            member => self.member(member.to_member_expression(), chain, is_called),
        };
        self.edits.insert(it.span.end, ")");
        this
    }

    fn link(&mut self, it: &Expression<'a>, chain: Chain, is_called: bool) -> Option<String> {
        match it {
            Expression::CallExpression(call) => return self.call(call, chain),
            Expression::TSNonNullExpression(cast) => return self.link(&cast.expression, chain, is_called),
            _ if it.is_member_expression() => {
                return self.member(it.to_member_expression(), chain, is_called);
            }
            _ => self.edits.insert(it.span().start, chain.openers),
        }
        // Parentheses end the chain, but keep its `this`.
        let inner = Chain::new("void 0", "");
        match it.without_parentheses() {
            Expression::ChainExpression(it) => self.chain(it, inner, is_called),
            Expression::Identifier(it) => self.free.contains(&it.span.start).then(|| COMPONENT.into()),
            it if it.is_member_expression() => self.member(it.to_member_expression(), inner, is_called),
            it => {
                self.visit_expression(it);
                None
            }
        }
    }

    /// Walks what is left of a `?.`, and replaces it with the test. Returns its value and its `this`.
    fn test(&mut self, left: &Expression<'a>, chain: Chain, is_called: bool) -> (String, Option<String>) {
        let (value, Chain { otherwise, openers }) = (self.variable(), chain);
        let this = self.link(left, Chain::new(otherwise, format!("({value}=")), is_called);
        self.replace_operator(left, 2, format!(")==null?{otherwise}:{openers}{value}"));
        (value, this)
    }

    fn member(&mut self, it: &MemberExpression<'a>, mut chain: Chain, is_called: bool) -> Option<String> {
        let object = it.object();
        let this = if it.optional() {
            let (value, _) = self.test(object, chain, false);
            if !it.is_computed() {
                self.edits.insert(next_token(self.body, object.span().end) + 2, ".");
            }
            Some(value)
        } else if is_called && !object.is_super() {
            let value = self.variable();
            chain.openers += &format!("({value}=");
            self.link(object, chain, false);
            self.edits.insert(object.span().end, ")");
            Some(value)
        } else {
            self.link(object, chain, false);
            object.is_super().then(|| "this".into())
        };
        if let MemberExpression::ComputedMemberExpression(it) = it {
            self.visit_expression(&it.expression);
        }
        this
    }

    /// A call's result has no `this`.
    fn call(&mut self, it: &CallExpression<'a>, chain: Chain) -> Option<String> {
        let mut arguments = next_token(self.body, it.callee.span().end);
        let this = if it.optional {
            arguments = next_token(self.body, arguments + 2);
            self.test(&it.callee, chain, true).1
        } else {
            let loses_this = matches!(it.callee.without_parentheses(), Expression::ChainExpression(_));
            let this = self.link(&it.callee, chain, loses_this).filter(|_| loses_this);
            if this.is_some() {
                // A missing function throws only after its arguments have run.
                self.edits.insert(it.callee.span().end - 1, "||0");
            }
            this
        };
        if let Some(this) = this {
            let comma = if it.arguments.is_empty() { "" } else { "," };
            self.edits.replace(arguments..arguments + 1, format!(".call({this}{comma}"));
        }
        self.visit_arguments(&it.arguments);
        None
    }

    /// Walks the target of a logical assignment, and returns code that names it again with no side effect.
    fn target(&mut self, it: &AssignmentTarget<'a>) -> String {
        let Some(member) = it.as_member_expression() else { return it.span().source_text(self.body).into() };
        let object = self.kept(member.object());
        match member {
            MemberExpression::ComputedMemberExpression(it) => {
                format!("{object}[{}]", self.kept(&it.expression))
            }
            MemberExpression::StaticMemberExpression(it) => format!("{object}.{}", it.property.name),
            MemberExpression::PrivateFieldExpression(it) => format!("{object}.#{}", it.field.name),
        }
    }

    fn kept(&mut self, it: &Expression<'a>) -> String {
        if it.is_super() {
            return "super".into();
        }
        let value = self.variable();
        self.edits.insert(it.span().start, format!("({value}=("));
        self.visit_expression(it);
        self.edits.insert(it.span().end, "))");
        value
    }
}

impl<'a> Visit<'a> for Lowerer<'a> {
    fn visit_with_statement(&mut self, it: &WithStatement<'a>) {
        let Statement::BlockStatement(block) = &it.body else { return walk::walk_with_statement(self, it) };
        self.visit_expression(&it.object);
        self.declare_in(&block.body);
    }

    fn visit_function_body(&mut self, it: &FunctionBody<'a>) {
        self.declare_in(&it.statements);
    }

    /// A statement that came to start with a parenthesis would call the line before it.
    fn visit_expression_statement(&mut self, it: &ExpressionStatement<'a>) {
        let place = self.edits.reserve(it.span.start);
        self.visit_expression(&it.expression);
        let before = self.body[..it.span.start as usize].trim_end_matches(' ');
        if !before.ends_with([';', '{', ')']) && self.edits.is_followed(&place) {
            self.edits.fill(place, "0,");
        }
    }

    fn visit_chain_expression(&mut self, it: &ChainExpression<'a>) {
        self.chain(it, Chain::new("void 0", ""), false);
    }

    fn visit_call_expression(&mut self, it: &CallExpression<'a>) {
        self.call(it, Chain::new("void 0", ""));
    }

    fn visit_unary_expression(&mut self, it: &UnaryExpression<'a>) {
        match it.argument.without_parentheses() {
            Expression::ChainExpression(chain) if it.operator.is_delete() => {
                self.edits.replace(it.span.start..it.argument.span().start, "(");
                self.chain(chain, Chain::new("true", "delete "), false);
                self.edits.insert(it.span.end, ")");
            }
            _ => walk::walk_unary_expression(self, it),
        }
    }

    fn visit_logical_expression(&mut self, it: &LogicalExpression<'a>) {
        if !it.operator.is_coalesce() {
            return walk::walk_logical_expression(self, it);
        }
        let value = self.variable();
        self.edits.insert(it.span.start, format!("(({value}="));
        self.visit_expression(&it.left);
        self.replace_operator(&it.left, 2, format!(")!=null?{value}:"));
        self.visit_expression(&it.right);
        self.edits.insert(it.span.end, ")");
    }

    fn visit_assignment_expression(&mut self, it: &AssignmentExpression<'a>) {
        let Some(operator) = it.operator.to_logical_operator() else {
            return walk::walk_assignment_expression(self, it);
        };
        let (opener, test) = if operator.is_coalesce() {
            let value = self.variable();
            (format!("(({value}="), format!(")!=null?{value}:"))
        } else {
            ("(".into(), operator.as_str().into())
        };
        self.edits.insert(it.span.start, opener);
        let target = self.target(&it.left);
        // The target's span leaves out any parentheses around it.
        let mut at = next_token(self.body, it.left.span().end);
        while self.body[at as usize..].starts_with(')') {
            at = next_token(self.body, at + 1);
        }
        self.edits.replace(at..at + 3, format!("{test}({target}="));
        self.visit_expression(&it.right);
        self.edits.insert(it.span.end, "))");
    }

    fn visit_numeric_literal(&mut self, it: &NumericLiteral<'a>) {
        let written = it.span.source_text(self.body);
        if written.contains('_') {
            self.edits.replace(it.span.start..it.span.end, written.replace('_', ""));
        }
    }
}
