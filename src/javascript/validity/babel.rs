//! Reads a module in place of Babel's parser, where the two surely agree that it is valid.
//!
//! Vue's output depends on whether the project's Babel accepts a script. So this never passes what Babel
//! rejects, and it may doubt what Babel accepts: mistakes, proposals, and the corners of TypeScript.

use std::cell::Cell;

use oxc_ast::AstKind;
use oxc_ast::ast::Program;
use oxc_ast_visit::Visit;
use oxc_parser::ParserReturn;
use oxc_semantic::{ScopeFlags, ScopeId, SemanticBuilder, SymbolFlags};
use oxc_span::SourceType;
use oxc_syntax::module_record::ExportExportName;
use rustc_hash::FxHashSet;

use super::disputed::is_disputed;
use super::module_rules::ModuleRules;
use super::overlooked;
use crate::arena::Arena;
use crate::javascript::parse_with;
use crate::options::Dialect;
use crate::strings;

/// Babel overflows its stack at some hundreds of levels, and Vue takes that for a syntax error.
const MAX_DEPTH: u32 = 200;

/// The plugins that Babel is given.
#[derive(Clone, Copy)]
pub struct ModuleSyntax {
    pub dialect: Dialect,
    /// In their legacy form.
    pub decorators: bool,
}

/// `None` if in doubt.
pub fn read_as_babel<'a, T>(
    arena: &'a Arena,
    code: &'a str,
    syntax: ModuleSyntax,
    read: impl FnOnce(&Program<'a>) -> T,
) -> Option<T> {
    let language = SourceType::mjs().with_typescript(syntax.dialect.typescript).with_jsx(syntax.dialect.jsx);
    parse_with(arena, code, language, |mut parsed| {
        is_agreed(arena, &mut parsed, syntax).then(|| read(&parsed.program))
    })?
}

fn is_agreed<'a>(arena: &'a Arena, parsed: &mut ParserReturn<'a>, syntax: ModuleSyntax) -> bool {
    let code = parsed.program.source_text;
    let mut spaces = parsed.irregular_whitespaces.iter().flat_map(|span| span.source_text(code).chars());
    if parsed.panicked || !parsed.diagnostics.is_empty() || !spaces.all(strings::is_space) {
        return false;
    }
    let rules = ModuleRules::new(arena);
    let mut screen = Screen { code, syntax, passes: true, depth: 0, rules };
    screen.visit_program(&parsed.program);
    screen.passes
        && has_distinct_exports(parsed)
        && (!screen.rules.is_suspect || has_no_early_errors(&mut parsed.program))
}

fn has_distinct_exports(parsed: &ParserReturn) -> bool {
    let record = &parsed.module_record;
    let mut seen = FxHashSet::default();
    let exports = record.local_export_entries.iter().chain(&record.indirect_export_entries);
    exports.map(|entry| &entry.export_name).all(|name| match name {
        ExportExportName::Name(it) => seen.insert(it.name.as_str()),
        _ => seen.insert("default"),
    })
}

fn has_no_early_errors(program: &mut Program) -> bool {
    // Babel applies JavaScript's rules to TypeScript too.
    program.source_type = SourceType::mjs();
    let built = SemanticBuilder::new().with_check_syntax_error(true).build(program);
    let scoping = built.semantic.scoping();
    // The two differ on which declarations merge, beyond a repeated `var`.
    let is_unmerged = |symbol| {
        scoping.symbol_redeclarations(symbol).iter().all(|it| it.flags == SymbolFlags::FunctionScopedVariable)
    };
    built.diagnostics.is_empty()
        && scoping.symbol_ids().all(is_unmerged)
        && overlooked::first_error(program).is_none()
}

struct Screen<'a> {
    code: &'a str,
    syntax: ModuleSyntax,
    passes: bool,
    depth: u32,
    rules: ModuleRules<'a>,
}

impl<'a> Visit<'a> for Screen<'a> {
    #[inline(always)]
    fn enter_node(&mut self, node: AstKind<'a>) {
        self.rules.enter_node(node, self.depth == 1);
        self.depth += 1;
        self.passes &= self.depth <= MAX_DEPTH && !is_disputed(node, self.code, self.syntax);
    }

    #[inline(always)]
    fn leave_node(&mut self, node: AstKind<'a>) {
        self.rules.leave_node(node);
        self.depth -= 1;
    }

    fn enter_scope(&mut self, flags: ScopeFlags, _: &Cell<Option<ScopeId>>) {
        self.rules.enter_scope(flags);
    }

    fn leave_scope(&mut self) {
        self.rules.leave_scope();
    }
}
