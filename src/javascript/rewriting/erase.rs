//! Takes the types out of TypeScript, and leaves the rest of the text alone.

use std::ops::Range;

use oxc_ast::AstKind;
use oxc_ast::ast::*;
use oxc_ast_visit::{Visit, walk};
use oxc_span::{GetSpan, Span};
use oxc_syntax::precedence::GetPrecedence;

use super::edits::{Edits, next_token};
use crate::arena::Arena;
use crate::javascript::nodes::find_node;
use crate::javascript::parsing::parser::with_parsed;
use crate::javascript::parsing::words::{arithmetic_operator, is_name_byte};
use crate::javascript::{Goal, parses_as};
use crate::options::Dialect;

pub struct Erased<'a> {
    pub code: &'a str,
    /// Something was taken from the very end.
    pub ends_in_type: bool,
}

/// `None` unless `code` is TypeScript that is JavaScript without its types, which an `enum` is not.
pub fn erase_types<'a>(arena: &'a Arena, code: &'a str, goal: Goal, dialect: Dialect) -> Option<Erased<'a>> {
    let (program, base) = goal.surround(arena, code);
    let mut eraser = Eraser { program, edits: Edits::default(), removed: 0..0, in_constructed: false };
    let typescript = Dialect { typescript: true, ..dialect };
    let is_typescript = with_parsed(arena, program, typescript, |parsed| {
        eraser.visit_program(&parsed.program);
        Ok(!has_jsdoc_type(&parsed.program))
    });
    // What is erased must be sound too.
    (is_typescript.ok()? && parses_as(arena, code, goal, typescript)).then_some(())?;
    let ends_in_type = eraser.edits.reaches(base + code.trim_end().len() as u32);
    let code = eraser.edits.apply(arena, code, base);
    parses_as(arena, code, goal, Dialect { typescript: false, ..dialect })
        .then_some(Erased { code, ends_in_type })
}

/// Whether `code` is sound TypeScript that has types in it.
pub fn is_typed<'a>(arena: &'a Arena, code: &'a str, goal: Goal, dialect: Dialect) -> bool {
    erase_types(arena, code, goal, dialect).is_some_and(|erased| erased.code != code)
}

/// oxc reads JSDoc's `!T`, `?T` and `?`, which TypeScript allows only in comments.
fn has_jsdoc_type(program: &Program) -> bool {
    use AstKind::{JSDocNonNullableType, JSDocNullableType, JSDocUnknownType};
    let is_jsdoc =
        |node| matches!(node, JSDocNonNullableType(_) | JSDocNullableType(_) | JSDocUnknownType(_));
    find_node(|each| each.visit_program(program), |node| is_jsdoc(node).then_some(())).is_some()
}

struct Eraser<'a> {
    program: &'a str,
    edits: Edits,
    /// The last run of removals that touch each other.
    removed: Range<u32>,
    /// Inside `new (...)`, where parentheses keep a call from becoming the constructor's arguments.
    in_constructed: bool,
}

impl<'a> Eraser<'a> {
    /// Keeps the tokens on either side apart.
    fn remove(&mut self, start: u32, end: u32) {
        self.removed = if self.removed.end == start { self.removed.start } else { start }..end;
        let [before, after] = [self.removed.start - 1, end].map(|at| self.program.as_bytes()[at as usize]);
        let is_word = |byte: u8| is_name_byte(byte) || !byte.is_ascii();
        let would_join = (is_word(before) && is_word(after)) || (before == after && b"+-/".contains(&after));
        self.edits.replace(start..end, if would_join { " " } else { "" });
    }

    /// Removes the `?` or `!` after a name.
    fn remove_sign_after(&mut self, name: Span) {
        let sign = next_token(self.program, name.end);
        self.edits.remove(sign..sign + 1);
    }

    /// Puts parentheses in place of what `whole` has around `kept`.
    fn parenthesize(&mut self, kept: &Expression<'a>, whole: Span) {
        self.edits.replace(whole.start..kept.span().start, "(");
        self.visit_expression(kept);
        self.edits.replace(kept.span().end..whole.end, ")");
    }

    /// Only the cast holds the left side of `a - b as T / 2` together.
    fn remove_cast(&mut self, kept: &Expression<'a>, whole: Span) {
        let next = arithmetic_operator(&self.program[next_token(self.program, whole.end) as usize..]);
        match (without_casts(kept), next) {
            (inner @ Expression::BinaryExpression(it), Some((_, next)))
                if it.operator.precedence() < next =>
            {
                self.parenthesize(inner, whole);
            }
            _ => self.keep_only(kept, whole),
        }
    }

    fn keep_only(&mut self, kept: &Expression<'a>, whole: Span) {
        if whole.start < kept.span().start {
            self.remove(whole.start, kept.span().start);
        }
        self.visit_expression(kept);
        if kept.span().end < whole.end {
            self.remove(kept.span().end, whole.end);
        }
    }
}

fn without_casts<'e, 'a>(it: &'e Expression<'a>) -> &'e Expression<'a> {
    without_casts(match it {
        Expression::TSAsExpression(it) => &it.expression,
        Expression::TSSatisfiesExpression(it) => &it.expression,
        Expression::TSNonNullExpression(it) => &it.expression,
        Expression::TSTypeAssertion(it) => &it.expression,
        Expression::TSInstantiationExpression(it) => &it.expression,
        _ => return it,
    })
}

/// Whether an operand would be read as a block or a declaration, if it began a statement or an arrow function's body.
fn starts_like_statement(it: &Expression) -> bool {
    starts_like_statement(match it {
        Expression::ObjectExpression(_)
        | Expression::FunctionExpression(_)
        | Expression::ClassExpression(_) => return true,
        Expression::CallExpression(it) => &it.callee,
        Expression::TaggedTemplateExpression(it) => &it.tag,
        Expression::TSNonNullExpression(it) => &it.expression,
        Expression::TSInstantiationExpression(it) => &it.expression,
        Expression::ChainExpression(it) => match &it.expression {
            ChainElement::CallExpression(it) => &it.callee,
            ChainElement::TSNonNullExpression(it) => &it.expression,
            member => member.to_member_expression().object(),
        },
        Expression::UpdateExpression(it) if !it.prefix => match it.argument.as_member_expression() {
            Some(member) => member.object(),
            None => return false,
        },
        _ if it.is_member_expression() => it.to_member_expression().object(),
        _ => return false,
    })
}

impl<'a> Visit<'a> for Eraser<'a> {
    fn visit_ts_as_expression(&mut self, it: &TSAsExpression<'a>) {
        self.remove_cast(&it.expression, it.span);
    }

    fn visit_ts_satisfies_expression(&mut self, it: &TSSatisfiesExpression<'a>) {
        self.remove_cast(&it.expression, it.span);
    }

    fn visit_ts_non_null_expression(&mut self, it: &TSNonNullExpression<'a>) {
        self.keep_only(&it.expression, it.span);
    }

    fn visit_ts_type_assertion(&mut self, it: &TSTypeAssertion<'a>) {
        if starts_like_statement(&it.expression) {
            self.parenthesize(&it.expression, it.span);
        } else {
            self.keep_only(&it.expression, it.span);
        }
    }

    /// `**` groups to the right, so only the cast holds the left side of `a ** b as T ** c` together.
    fn visit_binary_expression(&mut self, it: &BinaryExpression<'a>) {
        use Expression::{AwaitExpression, BinaryExpression, UnaryExpression};
        let left = without_casts(&it.left);
        if it.operator == BinaryOperator::Exponential
            && matches!(left, BinaryExpression(_) | UnaryExpression(_) | AwaitExpression(_))
        {
            self.parenthesize(left, it.left.span());
            self.visit_expression(&it.right);
        } else {
            walk::walk_binary_expression(self, it);
        }
    }

    /// The dot of `1!.toFixed()` must not become a decimal point.
    fn visit_static_member_expression(&mut self, it: &StaticMemberExpression<'a>) {
        match without_casts(&it.object) {
            number @ Expression::NumericLiteral(_) if it.object.is_typescript_syntax() => {
                self.parenthesize(number, it.object.span());
            }
            _ => self.visit_expression(&it.object),
        }
    }

    /// A line break ends a type, where it would not end the value that is left.
    fn visit_statement(&mut self, it: &Statement<'a>) {
        walk::walk_statement(self, it);
        let end = it.span().end;
        let next = &self.program[next_token(self.program, end) as usize..];
        let is_open = matches!(
            it,
            Statement::ExpressionStatement(_)
                | Statement::VariableDeclaration(_)
                | Statement::ReturnStatement(_)
                | Statement::ThrowStatement(_)
        ) && !self.program[..end as usize].ends_with(';');
        if is_open && self.edits.last_reaches(end) && next.starts_with(['(', '[', '`', '+', '-', '/']) {
            self.edits.insert(end, ";");
        }
    }

    /// Parentheses that only hold a cast go with it, so that `(a as B).c` is the path `a.c`.
    fn visit_parenthesized_expression(&mut self, it: &ParenthesizedExpression<'a>) {
        let inner = it.expression.get_inner_expression();
        let is_path = inner.is_identifier_reference()
            || inner.is_member_expression()
            || matches!(inner, Expression::ThisExpression(_));
        if it.expression.is_typescript_syntax()
            && is_path
            && !starts_like_statement(inner)
            && !self.in_constructed
        {
            self.keep_only(inner, it.span);
        } else {
            self.visit_expression(&it.expression);
        }
    }

    fn visit_new_expression(&mut self, it: &NewExpression<'a>) {
        let outer = std::mem::replace(&mut self.in_constructed, true);
        walk::walk_new_expression(self, it);
        self.in_constructed = outer;
    }

    fn visit_formal_parameter(&mut self, it: &FormalParameter<'a>) {
        if it.optional {
            self.remove_sign_after(it.pattern.span());
        }
        walk::walk_formal_parameter(self, it);
    }

    fn visit_variable_declarator(&mut self, it: &VariableDeclarator<'a>) {
        if it.definite {
            self.remove_sign_after(it.id.span());
        }
        walk::walk_variable_declarator(self, it);
    }

    fn visit_ts_this_parameter(&mut self, it: &TSThisParameter<'a>) {
        let next = next_token(self.program, it.span.end);
        self.edits.remove(it.span.start..next + u32::from(self.program[next as usize..].starts_with(',')));
    }

    fn visit_ts_type_annotation(&mut self, it: &TSTypeAnnotation<'a>) {
        self.remove(it.span.start, it.span.end);
    }

    fn visit_ts_type_parameter_declaration(&mut self, it: &TSTypeParameterDeclaration<'a>) {
        self.remove(it.span.start, it.span.end);
    }

    fn visit_ts_type_parameter_instantiation(&mut self, it: &TSTypeParameterInstantiation<'a>) {
        self.remove(it.span.start, it.span.end);
    }

    fn visit_ts_type_alias_declaration(&mut self, it: &TSTypeAliasDeclaration<'a>) {
        self.edits.replace(it.span.start..it.span.end, ";");
    }

    fn visit_ts_interface_declaration(&mut self, it: &TSInterfaceDeclaration<'a>) {
        self.edits.replace(it.span.start..it.span.end, ";");
    }
}
