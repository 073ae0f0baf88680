//! In code without semicolons, taking a statement away can make one statement of its two neighbours.

use oxc_ast::ast::{Declaration, Statement};
use oxc_span::GetSpan;

use super::nodes::declaration_of;
use super::source::Script;
use crate::javascript::next_token;
use crate::strings;

/// Whether the code at this offset, on a new line, would continue an expression.
pub fn continues(script: Script, at: u32) -> bool {
    match script.code.as_bytes()[at as usize..] {
        [b'+', b'+', ..] | [b'-', b'-', ..] => false,
        [b'(' | b'[' | b'`' | b'+' | b'-' | b'/' | b'<', ..] => true,
        _ => false,
    }
}

/// Whether an expression that ends at this offset needs a semicolon to part it from what follows.
pub fn runs_on(script: Script, end: u32) -> bool {
    let next = next_token(script.code, end);
    let (gap, rest) = script.code[end as usize..].split_at((next - end) as usize);
    let is_parted = rest.is_empty() || rest.starts_with(';') || gap.contains(strings::is_line_terminator);
    !is_parted || continues(script, next)
}

/// Whether only a line break or the end of the script ends this statement.
pub fn is_open(script: Script, mut statement: &Statement) -> bool {
    use Statement::*;
    loop {
        statement = match statement {
            IfStatement(it) => it.alternate.as_ref().unwrap_or(&it.consequent),
            ForStatement(it) => &it.body,
            ForInStatement(it) => &it.body,
            ForOfStatement(it) => &it.body,
            WhileStatement(it) => &it.body,
            LabeledStatement(it) => &it.body,
            BlockStatement(_) | TryStatement(_) | SwitchStatement(_) | DoWhileStatement(_) => return false,
            _ => break,
        };
    }
    let has_body = match statement {
        ExportDefaultDeclaration(it) => !it.declaration.is_expression(),
        _ => declaration_of(statement).is_some_and(ends_with_body),
    };
    !has_body && !script.text(statement.span()).ends_with(';')
}

fn ends_with_body(declaration: &Declaration) -> bool {
    use Declaration::*;
    match declaration {
        FunctionDeclaration(it) => it.body.is_some(),
        TSExternalModuleDeclaration(it) => it.body.is_some(),
        VariableDeclaration(_) | TSTypeAliasDeclaration(_) | TSImportEqualsDeclaration(_) => false,
        _ => true,
    }
}
