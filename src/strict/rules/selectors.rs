//! Selectors that scoping cuts short, leaves unreadable, or makes match nothing.

use super::{Findings, Rule};
use crate::css::selector::{Kind, Part};
use crate::strict::view::{Component, Style};

pub const UNSUPPORTED_DEEP: Rule = Rule::on_component("unsupported-deep", |component, findings| {
    for style in component.scoped_styles().filter(|_| component.is_legacy()) {
        for (_, call) in style.masked.match_indices(":deep(") {
            let message = "Vue 2.6 does not know :deep(). It stays in the CSS, where the browser drops the whole rule. \
                Write \"::v-deep .child\" in place of \":deep(.child)\".";
            findings.add_in_style(style, call.trim_end_matches('('), message);
        }
    }
});

pub const PARTIAL_GLOBAL: Rule = Rule::on_component("partial-global", |component, findings| {
    each_boundary(component, "global", |style, parts, at| {
        let part = &parts[at];
        let Some(kept) = part.first_argument().filter(|_| is_global(part)) else { return };
        let advice = if parts.len() > 1 {
            "Put the whole selector inside :global(). For an ancestor, leave :global() out: Vue scopes only the \
             last part of a selector."
        } else if has_list(part) {
            "Give each selector of the list its own :global()."
        } else {
            return;
        };
        let kept = style.unmasked(kept.trim());
        let message =
            format!("Vue keeps only \"{kept}\" of this selector, so the rule styles just that. {advice}");
        findings.add_in_style(style, part.text, message);
    });
});

pub const LIST_IN_DEEP: Rule = Rule::on_component("list-in-deep", |component, findings| {
    each_boundary(component, "deep", |style, parts, at| {
        let part = &parts[at];
        if let Some(kept) = part.first_argument().filter(|_| !component.is_legacy() && is_deep(part))
            && has_list(part)
        {
            let message = format!(
                "Vue keeps only \"{}\" of this list, and drops the other selectors. Give each its own :deep(), as in \
                 \":deep(.a), :deep(.b)\".",
                style.unmasked(kept.trim())
            );
            findings.add_in_style(style, part.text, message);
        }
    });
});

pub const LEFTOVER_SELECTOR: Rule = Rule::on_component("leftover-selector", |component, findings| {
    let is_suspect =
        |style: &&Style| ["deep", "global", "slotted", ">>>"].iter().any(|it| style.masked.contains(it));
    for style in component.scoped_styles().filter(is_suspect) {
        style.each_selector(|parts, _| {
            let boundary = boundary(parts, component);
            // Of such a selector, Vue keeps the argument alone.
            let kept = boundary.filter(|&at| is_global(&parts[at])).map_or(0..parts.len(), |at| at..at + 1);
            for (at, part) in kept.clone().zip(&parts[kept]) {
                let own = (Some(at) != boundary).then_some(part.text);
                for word in own.into_iter().chain(words_of_vue(part.arguments)) {
                    leftover(component, style, word, boundary.is_some_and(|it| it <= at), findings);
                }
            }
        });
    }
});

fn leftover(
    component: &Component,
    style: &Style,
    word: &str,
    is_past_boundary: bool,
    findings: &mut Findings,
) {
    let advice = match word {
        ":slotted" | "::v-slotted" => {
            "Vue 2 gives a slot's content the scope of the component that shows it too, so write the selector alone."
        }
        // CSS modules have a `:global` of their own.
        ":global" if style.has_attribute("module") => return,
        ":deep" if component.is_legacy() => return,
        ":global" | "::v-global" if component.is_legacy() => {
            "Vue 2.6 does not know it, so move the rule to a <style> without scoped."
        }
        ":deep" | "::v-deep" | ":global" | "::v-global" | ">>>" | "/deep/" if is_past_boundary => {
            "Vue reads only the first such mark in a selector, and scopes nothing after it, so remove this one."
        }
        ":deep" | "::v-deep" | ":global" | "::v-global" | ">>>" | "/deep/" => {
            "Vue does not look inside another pseudo-class, so move it out of the parentheses."
        }
        _ => return,
    };
    findings.add_in_style(
        style,
        word,
        format!("{word} stays in the CSS, where no browser understands it. {advice}"),
    );
}

pub const SCOPED_ROOT: Rule = Rule::on_component("scoped-root", |component, findings| {
    let is_suspect = |style: &&Style| ["html", "body", ":root"].iter().any(|it| style.masked.contains(it));
    let mut renders_page = None;
    for style in component.scoped_styles().filter(is_suspect) {
        style.each_selector(|parts, has_declarations| {
            let boundary = boundary(parts, component);
            if has_declarations
                && !boundary.is_some_and(|at| is_global(&parts[at]))
                && let Some(name) = scoped_compound(&parts[..boundary.unwrap_or(parts.len())]).find_map(page_element)
                && !*renders_page.get_or_insert_with(|| has_page_element(component))
            {
                let or_global = if component.is_legacy() { "" } else { ", or put its selector inside :global()" };
                let message = format!(
                    "Scoping makes this selector ask for the component's attribute on {name}, which never has it, so it \
                     matches nothing. Move the rule to a <style> without scoped{or_global}."
                );
                findings.add_in_style(style, name, message);
            }
        });
    }
});

/// The parts that describe the element which gets the attribute.
fn scoped_compound<'p, 'a>(own: &'p [Part<'a>]) -> impl Iterator<Item = &'p Part<'a>> {
    let compounds = || own.split(|part| matches!(part.kind, Kind::Combinator | Kind::Descendant));
    let subject = compounds().rfind(|compound| compound.iter().any(|part| part.kind == Kind::Simple));
    subject.or_else(|| compounds().next()).into_iter().flatten()
}

fn page_element<'a>(part: &Part<'a>) -> Option<&'a str> {
    part.text.split(['.', '#']).next().filter(|name| matches!(*name, "html" | "body" | ":root"))
}

/// A component may render a whole page, on a server.
fn has_page_element(component: &Component) -> bool {
    component.template().is_some_and(|it| it.markup.elements.iter().any(|it| it.is("html") || it.is("body")))
}

/// Visits the selectors that have a boundary, in the styles that have this `word`.
fn each_boundary<'a>(
    component: &Component<'_, 'a>,
    word: &str,
    mut visit: impl FnMut(&Style<'_, 'a>, &[Part<'a>], usize),
) {
    for style in component.scoped_styles().filter(|style| style.masked.contains(word)) {
        style.each_selector(|parts, _| {
            boundary(parts, component).into_iter().for_each(|at| visit(style, parts, at))
        });
    }
}

/// The part that ends the component's share of a selector. Vue acts on the first alone.
fn boundary(parts: &[Part], component: &Component) -> Option<usize> {
    parts.iter().position(|part| {
        matches!(part.text, ">>>" | "/deep/" | "::v-deep")
            || (!component.is_legacy() && (is_deep(part) || is_global(part)))
    })
}

fn is_deep(part: &Part) -> bool {
    matches!(part.text, ":deep" | "::v-deep")
}

fn is_global(part: &Part) -> bool {
    matches!(part.text, ":global" | "::v-global")
}

fn has_list(part: &Part) -> bool {
    let rest = part.first_argument().map_or("", |first| &part.arguments[1 + first.len()..]);
    rest.contains(|c: char| !matches!(c, ',' | ')') && !c.is_whitespace())
}

/// The pseudo-classes and the deep combinators in the arguments of a pseudo-class.
fn words_of_vue(arguments: &str) -> impl Iterator<Item = &str> {
    let pseudos =
        arguments.match_indices(':').filter(|&(at, _)| !arguments[..at].ends_with(':')).map(|(at, _)| {
            let name = arguments[at..].trim_start_matches(':');
            let rest = name.trim_start_matches(|c: char| c.is_alphanumeric() || c == '-');
            &arguments[at..arguments.len() - rest.len()]
        });
    pseudos.chain(arguments.matches(">>>")).chain(arguments.matches("/deep/"))
}
