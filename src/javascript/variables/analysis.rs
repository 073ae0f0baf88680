//! Judges code as Babel would, and lists its variables.

use oxc_ast_visit::Visit;

use super::references::{Finder, Finding};
use crate::arena::Arena;
use crate::javascript::parsing::goal::{Goal, only_function};
use crate::javascript::parsing::parser::{SyntaxError, with_parsed};
use crate::javascript::validity::{early_errors, sloppy};
use crate::options::Dialect;
use crate::{messages, strings};

pub(in crate::javascript) struct Analysis<'a> {
    /// In source order.
    pub findings: Vec<Finding<'a>>,
    /// The names that a parameter list declares.
    pub parameters: Vec<&'a str>,
}

/// Checks a function body, and lists its variables and `with` statements in source order.
pub fn analyze<'a>(
    arena: &'a Arena,
    body: &'a str,
    dialect: Dialect,
) -> Result<Vec<Finding<'a>>, SyntaxError> {
    find_tolerantly(arena, body, None, dialect).map(|it| it.findings)
}

/// `None` unless `code` is, by itself, what `goal` asks for.
pub(in crate::javascript) fn analyze_alone<'a>(
    arena: &'a Arena,
    code: &str,
    goal: Goal,
    dialect: Dialect,
) -> Option<Analysis<'a>> {
    let (program, base) = goal.surround(arena, code);
    let mut analysis = find_tolerantly(arena, program, Some(goal), dialect).ok()?;
    for finding in &mut analysis.findings {
        (finding.start, finding.end) = (finding.start - base, finding.end - base);
    }
    Some(analysis)
}

pub fn parses_as(arena: &Arena, code: &str, goal: Goal, dialect: Dialect) -> bool {
    analyze_alone(arena, code, goal, dialect).is_some()
}

/// The variables that `expression` reads and `parameters` do not declare. Empty if either does not parse.
pub fn free_variables<'a>(
    arena: &'a Arena,
    parameters: &str,
    expression: &str,
    dialect: Dialect,
) -> Vec<&'a str> {
    let code = arena.concat(["(function(", parameters, "){return(", expression, ")})"]);
    let findings = analyze(arena, code, dialect).unwrap_or_default();
    findings.into_iter().filter(Finding::is_free).map(|finding| finding.name).collect()
}

/// Reads sloppy-mode code too. The result is in terms of `code` as it came.
fn find_tolerantly<'a>(
    arena: &'a Arena,
    code: &'a str,
    goal: Option<Goal>,
    dialect: Dialect,
) -> Result<Analysis<'a>, SyntaxError> {
    let (mut analysis, mends) =
        sloppy::tolerate(arena, code, dialect, |code| find(arena, code, goal, dialect))?;
    if let Some(mends) = mends {
        for finding in &mut analysis.findings {
            let shift = mends.added_before(finding.start);
            (finding.start, finding.end) = (finding.start - shift, finding.end - shift);
            finding.name = sloppy::written_name(finding.name);
        }
        analysis.parameters.iter_mut().for_each(|name| *name = sloppy::written_name(name));
    }
    Ok(analysis)
}

fn find<'a>(
    arena: &'a Arena,
    code: &'a str,
    goal: Option<Goal>,
    dialect: Dialect,
) -> Result<Analysis<'a>, SyntaxError> {
    with_parsed(arena, code, dialect, |parsed| {
        if goal.is_some_and(|goal| !goal.is_met_by(&parsed.program)) {
            return Err(String::new().into());
        }
        // oxc takes two characters for whitespace that JavaScript does not. It also lists them when it
        // only looked ahead, so a character that is surely invalid is tried in their place.
        let mut spaces = parsed.irregular_whitespaces.iter().flat_map(|span| span.source_text(code).chars());
        if let Some(stray) = spaces.find(|&c| !strings::is_space(c)) {
            let marked = arena.str(&code.replace(['\u{85}', '\u{200b}'], "\u{1}"));
            with_parsed(arena, marked, dialect, |_| Ok(())).map_err(|_| messages::stray_character(stray))?;
        }
        let mut finder = Finder::default();
        finder.visit_program(&parsed.program);
        if finder.has_module_syntax {
            return Err(messages::MODULE_SYNTAX.to_owned().into());
        }
        if finder.has_typescript_member && !dialect.typescript {
            return Err(messages::TYPESCRIPT_MEMBER.to_owned().into());
        }
        let function = only_function(&parsed.program).filter(|_| goal == Some(Goal::Parameters));
        let patterns = function.into_iter().flat_map(|function| function.params.iter_bindings());
        let names = patterns.flat_map(|pattern| pattern.get_binding_identifiers());
        let parameters = names.map(|identifier| identifier.name.as_str()).collect();
        if finder.may_have_early_errors {
            early_errors::check(parsed.program)?;
        }
        finder.findings.sort_by_key(|finding| finding.start);
        Ok(Analysis { findings: finder.findings, parameters })
    })
}
