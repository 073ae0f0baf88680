//! Nesting that a browser's HTML parser repairs, so that the server's page is not the tree that the client renders.

use super::Rule;
use crate::ast::Word;
use crate::options::Target;
use crate::strict::view::{Element, Template};
use crate::strings;

pub const REPAIRED_NESTING: Rule = Rule::new("repaired-nesting", |template, findings| {
    if template.cx.options.target != Target::Server {
        return;
    }
    let mut report = |parent: usize, range, (repair, advice): Repair| {
        if !template.markup.lineage(parent).any(is_not_rendered_inside) {
            findings.add(
                range,
                format!("In the server's HTML, the browser {repair}, so hydration fails. {advice}"),
            );
        }
    };
    for element in template.markup.elements.iter().filter(|it| is_html(template, it) && !is_wrapper(it)) {
        if let Some(parent) = element.parent
            && let Some(repair) = repair(element, around(template, parent))
        {
            report(parent, &element.start_tag, repair);
        }
    }
    for (text, parent) in template.markup.rendered_texts().filter(|it| !strings::trim(it.0.text).is_empty()) {
        if let Some(table) = around(template, parent.index).next().filter(|&tag| holds_table_parts(tag)) {
            report(parent.index, &text.range, moved_out("this text", table));
        }
    }
});

/// What the browser does, and what to do about it.
type Repair = (String, &'static str);

fn is_html(template: &Template, element: &Element) -> bool {
    !template.is_component(element) && template.compiled(element).is_some_and(|it| it.namespace.is_none())
}

fn is_wrapper(element: &Element) -> bool {
    element.is("template") || element.is("slot")
}

fn is_not_rendered_inside(element: &Element) -> bool {
    matches!(element.tag.name, "client-only" | "ClientOnly" | "no-ssr" | "NoSsr" | "noscript")
        || element.find(Word::VHtml).or(element.find(Word::VText)).is_some()
}

/// The tags that are open in the HTML, from `parent` outwards. A component may put anything between.
fn around<'a>(template: &Template<'_, 'a>, parent: usize) -> impl Iterator<Item = &'a str> + Clone {
    let known = template.markup.lineage(parent).take_while(|it| is_html(template, it));
    known.filter(|it| !is_wrapper(it)).map(|it| it.tag.name)
}

fn repair<'a>(element: &Element, around: impl Iterator<Item = &'a str> + Clone) -> Option<Repair> {
    let (tag, parent) = (element.tag.name, around.clone().next()?);
    let added = |wrapper| {
        Some((format!("adds a <{wrapper}> around this <{tag}>"), "Write that element in the template."))
    };
    match (parent, tag) {
        ("table", "caption" | "colgroup" | "tbody" | "tfoot" | "thead")
        | ("tbody" | "tfoot" | "thead", "tr")
        | ("tr", "td" | "th")
        | ("colgroup", "col") => None,
        ("table", "tr") => added("tbody"),
        ("table", "col") => added("colgroup"),
        ("table" | "tbody" | "tfoot" | "thead", "td" | "th") => added("tr"),
        (_, "caption" | "col" | "colgroup" | "tbody" | "td" | "tfoot" | "th" | "thead" | "tr") => {
            Some((format!("does not keep this <{tag}> inside <{parent}>"), "Put it in its place in a table."))
        }
        // These may stay in a table: an input if it is hidden, and a form if it is empty.
        (_, "script" | "style") => None,
        (_, "input")
            if element.find(Word::Type).is_some_and(|it| it.name != "type" || it.value == "hidden") =>
        {
            None
        }
        (_, "form") if holds_table_parts(parent) && element.content.is_empty() => None,
        _ if holds_table_parts(parent) => Some(moved_out(&format!("this <{tag}>"), parent)),
        ("select" | "optgroup" | "option", _) => None,
        _ if tag == "form" && around.clone().any(|outer| outer == "form") => {
            Some(("drops this <form>, which is inside another".to_owned(), "Use a <div> for one of them."))
        }
        _ => ended_by(tag, around).map(|outer| {
            (format!("ends the outer <{outer}> before this <{tag}>"), "Use another tag for one of them.")
        }),
    }
}

fn moved_out(what: &str, parent: &str) -> Repair {
    (format!("moves {what} out of the <{parent}>"), "Put it in a cell.")
}

fn holds_table_parts(tag: &str) -> bool {
    matches!(tag, "colgroup" | "table" | "tbody" | "tfoot" | "thead" | "tr")
}

/// The open element that a start tag closes.
fn ended_by<'a>(tag: &str, around: impl Iterator<Item = &'a str> + Clone) -> Option<&'a str> {
    let is_heading = |tag: &str| matches!(tag.as_bytes(), [b'h', b'1'..=b'6']);
    let in_scope =
        around.take_while(|&outer| !matches!(outer, "caption" | "object" | "select" | "table" | "td" | "th"));
    let nearest_block = || {
        let is_passed = |outer| matches!(outer, "address" | "div" | "p");
        in_scope.clone().find(|&outer| outer == "button" || (is_block(outer) && !is_passed(outer)))
    };
    let sibling = match tag {
        "a" | "button" => in_scope.clone().find(|&outer| outer == tag),
        "li" => nearest_block().filter(|&outer| outer == "li"),
        "dd" | "dt" => nearest_block().filter(|&outer| outer == "dd" || outer == "dt"),
        _ => in_scope.clone().next().filter(|&parent| is_heading(tag) && is_heading(parent)),
    };
    // An inner block has closed the paragraph already.
    let paragraph = || in_scope.clone().find(|&outer| outer == "button" || is_block(outer));
    sibling.or_else(|| paragraph().filter(|&outer| outer == "p" && is_block(tag)))
}

/// The tags that end a paragraph in a browser. Vue's own list differs.
#[rustfmt::skip]
fn is_block(tag: &str) -> bool {
    matches!(tag,
        "address" | "article" | "aside" | "blockquote" | "dd" | "details" | "dialog" | "div" | "dl" | "dt" | "fieldset"
        | "figcaption" | "figure" | "footer" | "form" | "h1" | "h2" | "h3" | "h4" | "h5" | "h6" | "header" | "hgroup"
        | "hr" | "li" | "main" | "menu" | "nav" | "ol" | "p" | "pre" | "section" | "summary" | "table" | "ul")
}
