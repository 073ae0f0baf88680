//! References and whitespace that do not reach the page as they would in HTML.

use oxc_ast::ast::{BinaryOperator, Expression};
use rustc_hash::FxHashSet;

use super::Rule;
use crate::html::entities;
use crate::microsyntax::is_directive;
use crate::options::Version;
use crate::strict::view::{Element, Template, Usage};
use crate::strings;

pub const ENTITY_IN_ATTRIBUTE: Rule = Rule::new("entity-in-attribute", |template, findings| {
    for element in &template.markup.elements {
        let fixed = element.attributes.iter().filter(|it| element.is_verbatim || !is_directive(it.name));
        for attribute in fixed.filter(|attribute| !may_be_html(template, element, attribute.name)) {
            let is_link = element.is("a") && attribute.name == "href";
            if let Some(reference) = undecoded(template, attribute.value, is_link).next() {
                findings.add(&template.markup.range_of(reference), shown_as_typed(template, reference));
            }
        }
    }
    for snippet in &template.snippets {
        let is_shown = match snippet.usage {
            Usage::Binding(name) => !may_be_html(template, snippet.element, name),
            usage => usage == Usage::Directive("text"),
        };
        let Some(attribute) = snippet.attribute.filter(|_| is_shown) else { continue };
        let Some(reference) = undecoded(template, attribute.value, false).next() else { continue };
        if template.syntax.read(snippet.code, |parsed| Some(yields(parsed.expression, reference)))
            == Some(true)
        {
            findings.add(&template.markup.range_of(reference), shown_as_typed(template, reference));
        }
    }
});

/// A prop or a data attribute is read by code that we do not see, and so is the title under `v-tooltip.html`.
fn may_be_html(template: &Template, element: &Element, attribute: &str) -> bool {
    template.is_component(element)
        || element.is("slot")
        || attribute == "srcdoc"
        || attribute.starts_with("data-")
        || attribute.as_bytes().windows(4).any(|word| word.eq_ignore_ascii_case(b"html"))
        || (attribute == "title" && element.attributes.iter().any(|other| other.name.contains(".html")))
}

/// The references in `value` that HTML knows and Vue does not.
fn undecoded<'a>(
    template: &Template<'_, 'a>,
    value: &'a str,
    is_link: bool,
) -> impl Iterator<Item = &'a str> {
    let (arena, options) = (template.cx.arena, template.cx.options);
    let newlines = if is_link { options.decode_newlines_in_href } else { options.decode_newlines };
    let references = value.match_indices('&').filter_map(|(at, _)| {
        let name = value[at + 1..].bytes().take_while(|&byte| byte.is_ascii_alphanumeric() || byte == b'#');
        value.get(at..at + name.count() + 2).filter(|reference| reference.ends_with(';'))
    });
    references.filter(move |&reference| {
        // More is left of `&notice;`, where only `&not` is a reference.
        let is_whole = |decoded: &str| decoded == ";" || !decoded.ends_with(';');
        is_whole(entities::decode_text(arena, reference))
            && entities::decode_attribute(arena, reference, newlines) == reference
    })
}

/// Whether a string that holds `reference` can be the result, or a part of it. An argument may be HTML.
fn yields(value: &Expression, reference: &str) -> bool {
    let any = |parts: [&Expression; 2]| parts.iter().any(|part| yields(part, reference));
    match value.without_parentheses() {
        Expression::StringLiteral(it) => it.value.contains(reference),
        Expression::TemplateLiteral(it) => it.quasis.iter().any(|quasi| quasi.value.raw.contains(reference)),
        Expression::BinaryExpression(it) => {
            it.operator == BinaryOperator::Addition && any([&it.left, &it.right])
        }
        Expression::LogicalExpression(it) => any([&it.left, &it.right]),
        Expression::ConditionalExpression(it) => any([&it.consequent, &it.alternate]),
        _ => false,
    }
}

fn shown_as_typed(template: &Template, reference: &str) -> String {
    let instead = match entities::decode_text(template.cx.arena, reference) {
        "\"" => "&quot;".to_owned(),
        "'" => "&#39;".to_owned(),
        unseen if unseen.contains(is_invisible) => {
            format!("the character itself, or {} in a bound string,", escaped(unseen))
        }
        character => character.to_owned(),
    };
    format!(
        "{reference} is shown as typed: in an attribute Vue decodes only &lt;, &gt;, &quot;, &amp; and &#39;. Write \
         {instead} instead."
    )
}

/// Rust writes `\u{…}` for what has no glyph of its own: format characters, combining marks and private use.
fn is_invisible(c: char) -> bool {
    c.is_whitespace() || c.is_control() || c.escape_debug().nth(1) == Some('u')
}

fn escaped(text: &str) -> String {
    text.encode_utf16().map(|unit| format!("\\u{unit:04x}")).collect()
}

/// Vue goes by JavaScript's idea of whitespace, which has the no-break and the ideographic space.
pub const LOST_NO_BREAK_SPACE: Rule = Rule::new("lost-no-break-space", |template, findings| {
    let is_special = |c: char| !c.is_ascii() && c.is_whitespace() && !strings::is_line_terminator(c);
    for (text, parent) in template.markup.rendered_texts().filter(|(text, _)| !text.is_preformatted) {
        let condenses_all = template.reading.condenses(text) && template.is_before(Version::V2_6_13);
        let lost = if strings::trim(text.text).is_empty() {
            // In indentation it is a slip of the keyboard, and better gone.
            let is_meant = text.range == parent.content || !text.text.contains(['\n', '\r']);
            text.text.chars().find(|&c| is_meant && is_special(c))
        } else if condenses_all {
            let decoded =
                undecoded(template, text.text, false).map(|it| entities::decode_text(template.cx.arena, it));
            decoded.flat_map(str::chars).find(|&c| is_special(c))
        } else {
            None
        };
        let Some(space) = lost else { continue };
        let (code, (open, close)) = (space as u32, template.reading.delimiters());
        let message = if condenses_all {
            format!(
                "Before Vue 2.6.13, whitespace: 'condense' drops U+{code:04X} or makes it a plain space, even if it is \
                 written as a reference. Write {open} '\\u{code:04x}' {close} instead."
            )
        } else {
            let reference = if space == '\u{a0}' { "&nbsp;".to_owned() } else { format!("&#x{code:X};") };
            format!(
                "With no other text beside it, U+{code:04X} is dropped or made a plain space. Write {reference} instead."
            )
        };
        findings.add(&text.range, message);
    }
});

/// Vue has one flag for "inside `<pre>`", which the first `</pre>` clears.
pub const NESTED_PRE: Rule = Rule::new("nested-pre", |template, findings| {
    if template.markup.elements.iter().filter(|element| element.is("pre")).count() < 2 {
        return;
    }
    let mut reported = FxHashSet::default();
    for (text, parent) in template.markup.rendered_texts().filter(|(text, _)| !text.is_preformatted) {
        let Some(outer) = template.markup.lineage(parent.index).find(|element| element.is("pre")) else {
            continue;
        };
        let is_changed = if strings::trim(text.text).is_empty() {
            text.text != " " && text.range.end != outer.content.end
        } else {
            template.reading.text(text, text.text) != entities::decode_text(template.cx.arena, text.text)
        };
        if is_changed && reported.insert(outer.index) {
            let message = "This whitespace is collapsed: after an inner </pre>, Vue forgets that it is still inside \
                the outer one. Use another tag, such as <div> or <code>, for the inner <pre>.";
            findings.add(&text.range, message);
        }
    }
});
