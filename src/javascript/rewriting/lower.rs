//! Rewrites the syntax that Vue 2.6's buble cannot parse: `?.`, `??`, logical assignment and numeric separators.
//!
//! A value that is needed twice is kept in a variable of the nearest function, so that each call has its own. Its
//! name starts with an underscore, which Vue's render proxy lets pass.

use oxc_ast::ast::*;
use oxc_ast_visit::{Visit, walk};
use oxc_span::{GetSpan, Span};
use rustc_hash::FxHashSet;

use super::edits::{Edits, next_token};
use crate::arena::Arena;
use crate::javascript::analyze;
use crate::javascript::parsing::parser::{excess_nesting, with_parsed};
use crate::javascript::parsing::words::is_name_byte;
use crate::options::Dialect;
use crate::printer::Fragment;

/// Under `with(this)`, the object that a bare call gets as its `this`. `this` itself is lost inside a loop or slot.
const COMPONENT: &str = "valueOf()";

/// `code` is a render function's body. It stays as it is if it has none of that syntax, or does not parse.
/// Fails, with the reason, if it is past a limit of the parser.
pub fn lower_syntax<'a>(
    arena: &'a Arena,
    code: Fragment<'a>,
    dialect: Dialect,
) -> Result<Fragment<'a>, String> {
    if !may_need_lowering(code.text) {
        return Ok(code);
    }
    if let Some(edits) = find_edits(arena, code.text, dialect) {
        return Ok(Some(edits.apply_to_marked(arena, code))
            .filter(|it| it.text != code.text)
            .unwrap_or(code));
    }
    excess_nesting(code.text, dialect).map_or(Ok(code), Err)
}

fn may_need_lowering(code: &str) -> bool {
    let code = code.as_bytes();
    let mut has_underscore = false;
    let has_operator = code.windows(3).any(|text| {
        has_underscore |= matches!(*text, [a, b'_', b] if a.is_ascii_hexdigit() && b.is_ascii_hexdigit());
        matches!(text, [b'?', b'.' | b'?', _] | b"||=" | b"&&=")
    });
    let is_separated = |word: &[u8]| {
        matches!(word, [b'0'..=b'9', ..] | [b'e' | b'E', b'0'..=b'9', ..]) && word.contains(&b'_')
    };
    has_operator || (has_underscore && code.split(|&byte| !is_name_byte(byte)).any(is_separated))
}

fn find_edits<'a>(arena: &'a Arena, body: &'a str, dialect: Dialect) -> Option<Edits> {
    let findings = analyze(arena, body, dialect).ok()?;
    let free = findings.iter().filter(|finding| finding.is_free()).map(|finding| finding.start).collect();
    let mut lowerer = Lowerer { body, free, edits: Edits::default(), count: 0, undeclared: Vec::new() };
    let visit = |parsed: oxc_parser::ParserReturn<'a>| {
        lowerer.visit_program(&parsed.program);
        Ok(())
    };
    with_parsed(arena, body, dialect, visit).ok()?;
    Some(lowerer.edits)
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

    /// Gives what `visit` walks in `span` variables of its own. `wrap` makes the code around it from their list.
    fn scope(
        &mut self,
        span: Span,
        visit: impl FnOnce(&mut Self),
        wrap: fn(String) -> (String, &'static str),
    ) {
        let (outer, place) = (self.undeclared.len(), self.edits.reserve(span.start));
        visit(self);
        if self.undeclared.len() > outer {
            let (before, after) = wrap(self.undeclared.split_off(outer).join(","));
            self.edits.fill(place, before);
            self.edits.insert(span.end, after);
        }
    }

    fn declare_in(&mut self, statements: &oxc_allocator::Vec<'a, Statement<'a>>) {
        let Some(first) = statements.first() else { return };
        self.scope(first.span(), |it| it.visit_statements(statements), |names| (format!("var {names};"), ""));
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
        // Parentheses and casts end the chain, but keep its `this`.
        let inner = Chain::new("void 0", "");
        match it.get_inner_expression() {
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
    fn call(&mut self, it: &CallExpression<'a>, mut chain: Chain) -> Option<String> {
        let mut arguments = next_token(self.body, it.callee.span().end);
        let this = if it.optional {
            arguments = next_token(self.body, arguments + 2);
            self.test(&it.callee, chain, true).1
        } else if is_chain(&it.callee) {
            // A missing function throws only after its arguments have run.
            chain.openers.push('(');
            let this = self.link(&it.callee, chain, true);
            self.edits.insert(it.callee.span().end, "||0)");
            this
        } else {
            self.link(&it.callee, chain, false);
            None
        };
        if let Some(this) = this {
            let open =
                it.type_arguments.as_ref().map_or(arguments, |types| next_token(self.body, types.span.end));
            let comma = if it.arguments.is_empty() { "" } else { "," };
            self.edits.replace(arguments..open + 1, format!(".call({this}{comma}"));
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

fn is_chain(it: &Expression) -> bool {
    matches!(it.get_inner_expression(), Expression::ChainExpression(_))
}

/// Walks defaults and fields. They run on each call, but cannot see the variables of a function's body.
struct Initializers<'l, 'a>(&'l mut Lowerer<'a>);

impl<'a> Visit<'a> for Initializers<'_, 'a> {
    fn visit_expression(&mut self, it: &Expression<'a>) {
        self.0.scope(
            it.span(),
            |lowerer| lowerer.visit_expression(it),
            |names| (format!("(({names})=>"), ")()"),
        );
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

    fn visit_arrow_function_body(&mut self, it: &ArrowFunctionBody<'a>) {
        let visit = |lowerer: &mut Self| walk::walk_arrow_function_body(lowerer, it);
        self.scope(it.span(), visit, |names| (format!("{{var {names};return "), "}"));
    }

    fn visit_formal_parameters(&mut self, it: &FormalParameters<'a>) {
        Initializers(self).visit_formal_parameters(it);
    }

    fn visit_property_definition(&mut self, it: &PropertyDefinition<'a>) {
        self.visit_decorators(&it.decorators);
        self.visit_property_key(&it.key);
        it.value.iter().for_each(|value| Initializers(self).visit_expression(value));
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

    /// A tag has no argument list in which to pass its `this`.
    fn visit_tagged_template_expression(&mut self, it: &TaggedTemplateExpression<'a>) {
        if !is_chain(&it.tag) {
            return walk::walk_tagged_template_expression(self, it);
        }
        let this = self.link(&it.tag, Chain::new("void 0", "(Object.call.bind("), true);
        self.edits.insert(it.tag.span().end, format!(",{}))", this.as_deref().unwrap_or("void 0")));
        self.visit_template_literal(&it.quasi);
    }

    fn visit_unary_expression(&mut self, it: &UnaryExpression<'a>) {
        match it.argument.get_inner_expression() {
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
