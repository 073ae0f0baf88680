//! Real JavaScript parsing, by oxc. Nothing outside this module touches its parser.

mod early_errors;
mod references;
mod screen;
mod stack;

use oxc_ast::ast::{Expression, Program, Statement};
use oxc_ast_visit::Visit;
use oxc_codegen::{Codegen, CodegenOptions, IndentChar};
use oxc_parser::{ParseOptions, Parser, ParserReturn};
use oxc_span::SourceType;

pub use references::{Finding, FindingKind};
pub use screen::{is_plain_name, is_plain_path, surely_parses};

use crate::arena::Arena;
use crate::options::Dialect;
use crate::{js, messages};

/// The reason why code does not parse.
pub type SyntaxError = String;

/// Parses a sloppy-mode function body, on a stack deep enough for both the parser and `read`.
fn with_parsed<'a, T>(
    arena: &'a Arena,
    code: &'a str,
    dialect: Dialect,
    read: impl FnOnce(ParserReturn<'a>) -> Result<T, SyntaxError>,
) -> Result<T, SyntaxError> {
    let parse = || {
        let language = SourceType::script().with_typescript(dialect.typescript).with_jsx(dialect.jsx);
        let options = ParseOptions { allow_return_outside_function: true, ..ParseOptions::default() };
        let parsed = Parser::new(arena.allocator(), code, language).with_options(options).parse();
        match parsed.diagnostics.first() {
            Some(error) => Err(error.message.to_string()),
            None => read(parsed),
        }
    };
    stack::with_room_for(code, dialect, parse).unwrap_or_else(|| Err(messages::EXPRESSION_TOO_DEEP.into()))
}

/// Checks `code` and lists its free variables and `with` statements, in source order.
pub fn analyze<'a>(
    arena: &'a Arena,
    code: &'a str,
    dialect: Dialect,
) -> Result<Vec<Finding<'a>>, SyntaxError> {
    with_parsed(arena, code, dialect, |parsed| {
        // oxc takes two characters for whitespace that JavaScript does not.
        let mut spaces = parsed.irregular_whitespaces.iter().flat_map(|span| span.source_text(code).chars());
        if let Some(stray) = spaces.find(|&c| !js::is_space(c)) {
            return Err(messages::stray_character(stray));
        }
        let mut finder = references::Finder::default();
        finder.visit_program(&parsed.program);
        if finder.may_have_early_errors {
            early_errors::check(&parsed.program)?;
        }
        finder.findings.sort_by_key(|finding| finding.start);
        Ok(finder.findings)
    })
}

/// Whether `code` is one function expression and nothing more.
pub fn is_function(arena: &Arena, code: &str, dialect: Dialect) -> bool {
    let holds_function = |program: &Program| match &program.body[..] {
        [Statement::ExpressionStatement(only)] => matches!(
            only.expression.without_parentheses(),
            Expression::ArrowFunctionExpression(_) | Expression::FunctionExpression(_)
        ),
        _ => false,
    };
    let wrapped = arena.concat(["(", code, "\n)"]);
    with_parsed(arena, wrapped, dialect, |parsed| Ok(holds_function(&parsed.program))).unwrap_or(false)
}

/// The same program, laid out for reading.
pub fn pretty_print(arena: &Arena, code: &str, dialect: Dialect) -> Result<String, SyntaxError> {
    let options =
        CodegenOptions { indent_char: IndentChar::Space, indent_width: 2, ..CodegenOptions::default() };
    with_parsed(arena, code, dialect, |parsed| {
        Ok(Codegen::new().with_options(options).build(&parsed.program).code)
    })
}
