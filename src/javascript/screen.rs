//! Spares the engine the code that is surely valid. It may doubt good code, but never passes bad code.

use oxc_ast::AstKind;
use oxc_ast_visit::Visit;

use super::parsing::limits;
use super::parsing::parser::with_parsed;
use super::validity::early_errors;
use super::variables::analysis::analyze;
use crate::arena::Arena;
use crate::options::Dialect;

/// Longer code could meet an engine's own limits, such as the number of arguments.
const MAX_BYTES: usize = 60_000;

/// Whether `new Function(body)` succeeds, or would if the engine spoke `dialect`.
pub fn surely_parses(arena: &Arena, body: &str, dialect: Dialect) -> bool {
    let javascript = Dialect::default();
    if body.len() <= MAX_BYTES && limits::is_shallow(body) {
        let verdict = with_parsed(arena, body, javascript, |parsed| {
            let mut screen = Screen { passes: parsed.program.comments.is_empty() };
            screen.visit_program(&parsed.program);
            Ok(screen.passes && parsed.irregular_whitespaces.is_empty())
        });
        if let Ok(passes) = verdict {
            return passes;
        }
    }
    dialect != javascript
        && analyze(arena, body, javascript).is_err()
        && analyze(arena, body, dialect).is_ok()
}

struct Screen {
    passes: bool,
}

impl<'a> Visit<'a> for Screen {
    #[inline(always)]
    fn enter_node(&mut self, node: AstKind<'a>) {
        self.passes &= early_errors::is_harmless(node);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn passes(expression: &str) -> bool {
        surely_parses(&Arena::default(), &format!("return {expression}"), Dialect::default())
    }

    #[test]
    fn passes_everyday_expressions() {
        for code in ["{ on: a && !b }", "list.map(({ id }) => `#${id}`)", "a?.[0] ?? '中'", "n++; if (n) f()"]
        {
            assert!(passes(code), "{code}");
        }
    }

    #[test]
    fn doubts_what_only_an_engine_rejects() {
        for code in ["(a, a) => 1", "/(/", "super.x", "{ __proto__: a, __proto__: b }", "a\u{85}+ b"] {
            assert!(!passes(code), "{code}");
        }
    }
}
