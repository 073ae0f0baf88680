//! The source map of a template's module: a point for each element, each variable and each line of the layout.

use rustc_hash::FxHashMap;

use crate::context::Context;
use crate::javascript::{Finding, FindingKind};
use crate::origins::Locator;
use crate::printer::{Mark, Role};
use crate::source_map::{Lines, Mappings, Position, Shift};

/// Ties a byte offset in the code to a place in the template.
pub struct Point<'a> {
    pub at: u32,
    pub place: Position,
    pub subject: Subject<'a>,
}

/// What starts at a point. Of several at one offset, the map has the last in this order.
#[derive(Clone, Copy, PartialEq, PartialOrd, Eq, Ord)]
pub enum Subject<'a> {
    Element,
    Line,
    Variable(&'a str),
}

/// The points of the elements and variables in the code that has these marks and findings, in order.
pub fn points<'a>(cx: &Context<'a>, marks: &[Mark<'a>], findings: &[Finding<'a>]) -> Vec<Point<'a>> {
    let (locator, lines) = (cx.arena.origins.locator(cx.source), Lines::new(cx.source));
    let found = elements(marks, &locator).chain(variables(marks, findings, &locator));
    let mut points = Vec::with_capacity(findings.len());
    points.extend(found.map(|(at, original, subject)| Point {
        at,
        place: lines.position(original),
        subject,
    }));
    points.sort_by_key(|point| point.at);
    points
}

/// An element is at its `<`.
fn elements<'a>(marks: &[Mark<'a>], locator: &Locator) -> impl Iterator<Item = (u32, usize, Subject<'a>)> {
    let tags = marks.iter().filter(|mark| mark.role == Role::Element);
    tags.filter_map(|mark| Some((mark.at, locator.place_of(mark.text)?.checked_sub(1)?, Subject::Element)))
}

fn variables<'a>(
    marks: &[Mark<'a>],
    findings: &[Finding<'a>],
    locator: &Locator,
) -> impl Iterator<Item = (u32, usize, Subject<'a>)> {
    let mut marks = marks
        .iter()
        .filter(|mark| matches!(mark.role, Role::Value | Role::Parameters | Role::Foreign))
        .peekable();
    let variables = findings.iter().filter(|it| it.is_free() || it.kind == FindingKind::Local);
    variables.filter_map(move |&Finding { name, start, .. }| {
        while marks.next_if(|mark| mark.at + mark.text.len() as u32 <= start).is_some() {}
        let mark = marks.peek()?;
        let original = locator.place_of(&mark.text[start.checked_sub(mark.at)? as usize..])?;
        Some((start, original, Subject::Variable(name)))
    })
}

/// Adds the `points` of the finished `code`, which starts on `first_line` of its module. Returns the map's names.
pub fn write<'a>(
    mappings: &mut Mappings,
    code: &str,
    points: &[Point<'a>],
    first_line: u32,
    shift: Shift,
) -> Vec<&'a str> {
    let lines = Lines::of_code(code);
    let (mut names, mut indexes) =
        (Vec::new(), FxHashMap::with_capacity_and_hasher(points.len() / 2, Default::default()));
    let together = points.chunk_by(|a, b| a.at == b.at);
    for point in together.filter_map(|points| points.iter().max_by_key(|point| point.subject)) {
        let Position { line, column } = lines.position(point.at as usize);
        mappings.push(Position { line: first_line + line, column }, shift.apply(point.place));
        if let Subject::Variable(name) = point.subject {
            mappings.name(*indexes.entry(name).or_insert_with(|| {
                names.push(name);
                names.len() as u32 - 1
            }));
        }
    }
    names
}
