//! Finds the variables of generated code from its marks, reading each expression alone.

use super::analysis::analyze_alone;
use super::everyday;
use super::references::{Finding, FindingKind};
use super::scopes::Scopes;
use crate::arena::Arena;
use crate::javascript::{Goal, is_plain_name};
use crate::options::Dialect;
use crate::printer::{Mark, Role};
use crate::strings::scan;

/// What [`analyze`](crate::javascript::analyze) would find. `None` unless each marked piece is sound by itself, as the whole
/// may still parse: `:a="b, c"` makes two entries of an object.
pub fn analyze_marks<'a>(arena: &'a Arena, marks: &[Mark<'a>], dialect: Dialect) -> Option<Vec<Finding<'a>>> {
    let findings = Vec::with_capacity(marks.len());
    let mut reader = Reader { arena, dialect, findings, scopes: Scopes::default() };
    marks.iter().try_for_each(|mark| reader.read(mark))?;
    (!marks.is_empty()).then_some(reader.findings)
}

/// Whether a name can stand between quotes as it is, as a key too.
#[inline]
pub fn is_quotable(name: &str) -> bool {
    let special = |it: scan::Chunk| it.below(b' ') | it.equal(b'"') | it.equal(b'\'') | it.equal(b'\\');
    scan::find(name.as_bytes(), special).is_none() && name != "__proto__"
}

struct Reader<'a> {
    arena: &'a Arena,
    dialect: Dialect,
    findings: Vec<Finding<'a>>,
    scopes: Scopes<'a>,
}

impl<'a> Reader<'a> {
    #[inline]
    fn read(&mut self, &Mark { role, at, text }: &Mark<'a>) -> Option<()> {
        let whole = |kind| Finding { kind, name: text, start: 0, end: text.len() as u32 };
        match role {
            Role::Value => self.value(text, at)?,
            Role::Parameters => self.parameters(text, at)?,
            Role::ScopeEnd => self.scopes.close(),
            Role::Helper => self.add(whole(FindingKind::Variable), at),
            Role::WithStart => self.add(whole(FindingKind::WithStart), at),
            Role::WithEnd => self.add(whole(FindingKind::WithEnd), at),
            Role::Name if is_quotable(text) => {}
            Role::Element => {}
            Role::Name | Role::Copy | Role::Foreign => return None,
        }
        Some(())
    }

    #[inline]
    fn value(&mut self, code: &'a str, at: u32) -> Option<()> {
        let before = self.findings.len();
        let may_have_type_arguments = self.dialect.typescript && code.contains('<');
        if may_have_type_arguments || !everyday::read(code, |finding| self.add(finding, at)) {
            self.findings.truncate(before);
            self.parse(code, Goal::Value, at)?;
        }
        Some(())
    }

    fn parameters(&mut self, code: &'a str, at: u32) -> Option<()> {
        self.scopes.open();
        if !code.split(',').all(is_plain_name) {
            return if code.is_empty() { Some(()) } else { self.parse(code, Goal::Parameters, at) };
        }
        let mut start = 0;
        for name in code.split(',') {
            let end = start + name.len() as u32;
            self.add(Finding { kind: FindingKind::Local, name, start, end }, at);
            self.scopes.declare(name);
            start = end + 1;
        }
        Some(())
    }

    fn parse(&mut self, code: &'a str, goal: Goal, at: u32) -> Option<()> {
        let analysis = analyze_alone(self.arena, code, goal, self.dialect)?;
        analysis.findings.into_iter().for_each(|finding| self.add(finding, at));
        analysis.parameters.into_iter().for_each(|name| self.scopes.declare(name));
        Some(())
    }

    #[inline]
    fn add(&mut self, finding: Finding<'a>, at: u32) {
        let is_local = finding.is_free() && self.scopes.has(finding.name);
        let kind = if is_local { FindingKind::Local } else { finding.kind };
        self.findings.push(Finding { kind, start: at + finding.start, end: at + finding.end, ..finding });
    }
}
