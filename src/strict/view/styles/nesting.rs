//! The selectors that Vue gets to scope, once a preprocessor has joined each to those around it.

use super::outline::Block;
use crate::css::selector::{Kind, Part, Selectors};

/// Each nested rule repeats those around it, so only the first few short selectors of an outer list are followed.
const MAX_PARENTS: usize = 4;
const MAX_PARENT_BYTES: usize = 400;

const DESCENDANT: Part = Part { kind: Kind::Descendant, before: "", text: " ", arguments: "", after: "" };

type Selector<'a> = Vec<Part<'a>>;

/// Calls `visit` for each block, with each selector that applies inside it. Plain CSS is not joined, since only the
/// project knows whether a plugin does that before Vue.
pub fn each_selector<'a>(
    sheet: &'a str,
    blocks: &[Block],
    joins: bool,
    mut visit: impl FnMut(&[Part<'a>], &Block),
) {
    // Each open block with its selectors: `None` if they are unknown, and empty at the top level.
    let mut open: Vec<(usize, Option<Vec<Selector>>)> = Vec::new();
    for (index, block) in blocks.iter().enumerate() {
        while open.pop_if(|outer| Some(outer.0) != block.parent).is_some() {}
        let outer = open.last().map_or(Some(&[][..]), |outer| outer.1.as_deref());
        let selectors = outer.and_then(|outer| resolve(sheet[block.head.clone()].trim(), outer, joins));
        selectors.iter().flatten().for_each(|selector| visit(selector, block));
        open.push((index, selectors.and_then(worth_following)));
    }
}

fn worth_following(mut selectors: Vec<Selector>) -> Option<Vec<Selector>> {
    let length = |parts: &Selector| parts.iter().map(|it| it.text.len() + it.arguments.len()).sum::<usize>();
    selectors.truncate(MAX_PARENTS);
    selectors.iter().all(|parts| length(parts) <= MAX_PARENT_BYTES).then_some(selectors)
}

fn resolve<'a>(head: &'a str, outer: &[Selector<'a>], joins: bool) -> Option<Vec<Selector<'a>>> {
    let keyword = head.split([' ', '\t', '\n', '\r', '(']).next()?;
    match keyword {
        "@media" | "@supports" | "@if" | "@else" | "@each" | "@for" | "if" | "else" | "for" | "unless" => {
            return Some(outer.to_vec());
        }
        // Mixins and the like put their content wherever they please.
        _ if matches!(keyword.as_bytes(), [b'@' | b'=' | b'$', ..] | [b'+', _, ..]) => return None,
        _ => {}
    }
    let own = read(head)?;
    if outer.is_empty() || !joins {
        return Some(own);
    }
    Some(own.iter().flat_map(|inner| outer.iter().map(|outer| join(outer, inner))).collect())
}

fn read(list: &str) -> Option<Vec<Selector<'_>>> {
    let (mut reader, mut selectors) = (Selectors::new(list), Vec::new());
    while !reader.is_at_end() {
        let mut parts = Vec::new();
        reader.read(&mut parts).ok()?;
        // The parameters of a mixin in Less or Stylus.
        if parts.iter().any(|part| part.text.starts_with('(')) {
            return None;
        }
        selectors.push(parts);
    }
    Some(selectors).filter(|it| !it.is_empty())
}

fn join<'a>(outer: &[Part<'a>], inner: &[Part<'a>]) -> Selector<'a> {
    match inner.iter().rposition(|part| part.text == "&") {
        Some(at) => [&inner[..at], outer, &inner[at + 1..]].concat(),
        None if inner.iter().any(|part| part.arguments.contains('&')) => inner.to_vec(),
        None => [outer, &[DESCENDANT], inner].concat(),
    }
}
