//! Takes the types out of TypeScript, and leaves the rest of the text alone.

use oxc_ast::AstKind;
use oxc_ast::ast::*;
use oxc_ast_visit::{Visit, walk};
use oxc_span::{GetSpan, Span};

use super::edits::{Edits, next_token};
use crate::arena::Arena;
use crate::javascript::parsing::parser::with_parsed;
use crate::javascript::parsing::words::is_name_byte;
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
    let mut eraser = Eraser { program, edits: Edits::default(), in_constructed: false };
    let typescript = Dialect { typescript: true, ..dialect };
    let is_typescript = with_parsed(arena, program, typescript, |parsed| {
        let mut has_jsdoc_type = HasJsDocType(false);
        has_jsdoc_type.visit_program(&parsed.program);
        eraser.visit_program(&parsed.program);
        Ok(!has_jsdoc_type.0)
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
struct HasJsDocType(bool);

impl<'a> Visit<'a> for HasJsDocType {
    fn enter_node(&mut self, node: AstKind<'a>) {
        use AstKind::{JSDocNonNullableType, JSDocNullableType, JSDocUnknownType};
        self.0 |= matches!(node, JSDocNonNullableType(_) | JSDocNullableType(_) | JSDocUnknownType(_));
    }
}

struct Eraser<'a> {
    program: &'a str,
    edits: Edits,
    /// Inside `new (...)`, where parentheses keep a call from becoming the constructor's arguments.
    in_constructed: bool,
}

impl<'a> Eraser<'a> {
    /// Keeps the words on either side apart.
    fn remove(&mut self, start: u32, end: u32) {
        let is_word = |at: u32| {
            let byte = self.program.as_bytes()[at as usize];
            is_name_byte(byte) || !byte.is_ascii()
        };
        self.edits.replace(start..end, if is_word(start - 1) && is_word(end) { " " } else { "" });
    }

    /// Removes the `?` or `!` after a name.
    fn remove_sign_after(&mut self, name: Span) {
        let sign = next_token(self.program, name.end);
        self.edits.remove(sign..sign + 1);
    }

    /// Whether it could be read as a block or a declaration, if it began a statement or an arrow function's body.
    fn needs_parentheses(&self, it: &Expression) -> bool {
        let text = it.span().source_text(self.program);
        ["{", "function", "class", "async"].iter().any(|start| text.starts_with(start))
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

impl<'a> Visit<'a> for Eraser<'a> {
    fn visit_ts_as_expression(&mut self, it: &TSAsExpression<'a>) {
        self.keep_only(&it.expression, it.span);
    }

    fn visit_ts_satisfies_expression(&mut self, it: &TSSatisfiesExpression<'a>) {
        self.keep_only(&it.expression, it.span);
    }

    fn visit_ts_non_null_expression(&mut self, it: &TSNonNullExpression<'a>) {
        self.keep_only(&it.expression, it.span);
    }

    fn visit_ts_type_assertion(&mut self, it: &TSTypeAssertion<'a>) {
        if !self.needs_parentheses(&it.expression) {
            return self.keep_only(&it.expression, it.span);
        }
        self.edits.replace(it.span.start..it.expression.span().start, "(");
        self.visit_expression(&it.expression);
        self.edits.insert(it.span.end, ")");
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
            && !self.needs_parentheses(inner)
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
