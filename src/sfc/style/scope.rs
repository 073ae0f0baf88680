//! Adds the component's attribute to selectors.

use super::StyleOptions;
use super::animations::is_keyframes;
use crate::arena::{Arena, put};
use crate::css::selector::{Kind, Part, Selectors};
use crate::css::{self, Fault, Item};

/// Whether scoping applies to each item. Vue 2.6 looks only inside `@media` and `@supports`.
pub fn reach<'a>(arena: &'a Arena, items: &[Item], options: &StyleOptions) -> &'a [bool] {
    let mut reached = arena.list_for(items.len());
    for item in items {
        let is_reached = match (&item.kind, item.parent.map(|index| (&items[index].kind, reached[index]))) {
            (css::Kind::Rule { selectors }, _) if selectors.is_empty() && options.is_legacy() => false,
            (_, Some((parent, is_reached))) if options.is_legacy() => {
                is_reached && matches!(parent, css::Kind::AtRule { name: "media" | "supports", .. })
            }
            (css::Kind::Rule { .. }, Some((css::Kind::AtRule { name, .. }, _))) => !is_keyframes(name),
            _ => true,
        };
        reached.push(options.is_scoped && is_reached);
    }
    reached.into_arena_slice()
}

/// A part that ends the component's share of a selector.
#[derive(Clone, Copy)]
enum Boundary {
    /// `>>>` and `/deep/`.
    DeepCombinator,
    /// `::v-deep` on Vue 2.6.
    LegacyDeep,
    Deep,
    Global,
}

fn boundary(part: &Part, next: Option<&Part>, is_legacy: bool) -> Option<Boundary> {
    match (part.kind, part.text) {
        (Kind::Combinator, text) if text == ">>>" || text.eq_ignore_ascii_case("/deep/") => {
            // To Vue, `>>>(a)` is one combinator, and no deep one.
            let has_arguments = part.after.is_empty() && next.is_some_and(|it| it.text.starts_with('('));
            (!has_arguments).then_some(Boundary::DeepCombinator)
        }
        (Kind::Pseudo, text) if is_legacy => (text == "::v-deep").then_some(Boundary::LegacyDeep),
        (Kind::Pseudo, ":deep" | "::v-deep") => Some(Boundary::Deep),
        (Kind::Pseudo, ":global" | "::v-global") => Some(Boundary::Global),
        _ => None,
    }
}

pub fn write<'a>(
    arena: &'a Arena,
    out: &mut String,
    list: &'a str,
    parts: &mut Vec<Part<'a>>,
    options: &StyleOptions,
) -> css::Result<()> {
    let mut selectors = Selectors::new(list);
    loop {
        let start = selectors.at;
        let has_comma = selectors.read(parts)?;
        let found = (0..parts.len())
            .find_map(|at| Some((at, boundary(&parts[at], parts.get(at + 1), options.is_legacy())?)));
        let own = &parts[..found.map_or(parts.len(), |(at, _)| at)];
        let subject = own.iter().rposition(|part| part.kind == Kind::Simple);
        if let Some((at, Boundary::Global)) = found {
            // Vue drops the rest of the selector, and every argument but the first.
            let missing = || Fault::new(format!("{} needs a selector in parentheses", parts[at].text), start);
            out.push_str(parts[at].first_argument().ok_or_else(missing)?);
        } else {
            found.inspect(|&(at, boundary)| remove_boundary(arena, parts, at, boundary));
            write_scoped(out, parts, subject, options.id);
        }
        if has_comma {
            out.push(',');
        }
        if selectors.is_at_end() {
            return Ok(());
        }
    }
}

fn remove_boundary<'a>(arena: &'a Arena, parts: &mut Vec<Part<'a>>, at: usize, boundary: Boundary) {
    let part = parts[at];
    let follows_space = at > 0 && parts[at - 1].kind == Kind::Descendant;
    let text = match (boundary, part.first_argument()) {
        // Vue spots `/DEEP/`, but leaves it in.
        (Boundary::DeepCombinator, _) if part.text.contains(char::is_uppercase) => {
            arena.concat([tight(part.before), part.text])
        }
        (Boundary::DeepCombinator, _) => arena.concat([tight(part.before), " "]),
        (Boundary::LegacyDeep, _) => arena.concat([part.arguments, tight(part.after)]),
        (_, Some(inner)) => arena.concat([if follows_space { "" } else { " " }, inner]),
        (_, None) => return drop(parts.drain(at - usize::from(follows_space)..=at)),
    };
    parts[at] = Part { before: "", text, arguments: "", after: "", ..part };
}

/// The attribute follows the `subject`, or else starts the selector.
fn write_scoped(out: &mut String, parts: &mut [Part], subject: Option<usize>, id: &str) {
    match (subject, parts.first_mut()) {
        (Some(at), _) => parts[at].after = tight(parts[at].after),
        (None, Some(first)) => first.before = tight(first.before),
        (None, None) => {}
    }
    let (own, rest) = parts.split_at(subject.map_or(0, |at| at + 1));
    own.iter().for_each(|part| write_part(out, part));
    put!(out, "[", id, "]");
    rest.iter().for_each(|part| write_part(out, part));
}

#[inline]
fn write_part(out: &mut String, part: &Part) {
    for piece in [part.before, part.text, part.arguments, part.after] {
        if !piece.is_empty() {
            out.push_str(piece);
        }
    }
}

/// What is left of a gap that Vue removes: nothing, unless it has a comment.
fn tight(gap: &str) -> &str {
    if gap.contains('/') { gap } else { "" }
}
