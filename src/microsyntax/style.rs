//! The declarations of a static `style` attribute.

use crate::arena::Arena;
use crate::strings::{self, NameMap, json};

pub fn style_to_json<'a>(arena: &'a Arena, style: &'a str) -> &'a str {
    let declarations =
        NameMap::collect(arena, declarations(style).into_iter().rev().filter_map(name_and_value));
    arena.text(|out| {
        out.push('{');
        for (index, (name, value)) in declarations.iter().enumerate() {
            if index > 0 {
                out.push(',');
            }
            json::quote_into(out, name);
            out.push(':');
            json::quote_into(out, value);
        }
        out.push('}');
    })
}

/// The first property whose value goes on past a line break, where [`style_to_json`] ends it.
pub fn cut_declaration(style: &str) -> Option<&str> {
    declarations(style).into_iter().rev().find_map(|declaration| {
        let (name, value) = declaration.split_once(':')?;
        let lost = strings::trim(value.split_once(strings::is_line_terminator)?.1);
        let is_comment = name.contains("/*") || lost.starts_with("/*");
        (!lost.is_empty() && !is_comment).then(|| strings::trim(name))
    })
}

/// Last first. A semicolon does not separate when the next parenthesis is a closing one, as in `url(a;b)`.
fn declarations(style: &str) -> Vec<&str> {
    let mut found = Vec::new();
    let (mut end, mut in_parentheses) = (style.len(), false);
    for (at, byte) in style.bytes().enumerate().rev() {
        match byte {
            b')' => in_parentheses = true,
            b'(' => in_parentheses = false,
            b';' if !in_parentheses => {
                found.push(&style[at + 1..end]);
                end = at;
            }
            _ => {}
        }
    }
    found.push(&style[..end]);
    found
}

/// The value is the rest of the line, after the first colon that does not end one.
fn name_and_value(declaration: &str) -> Option<(&str, &str)> {
    declaration.match_indices(':').find_map(|(colon, _)| {
        let value = strings::truthy(declaration[colon + 1..].split(strings::is_line_terminator).next())?;
        Some((strings::trim(&declaration[..colon]), strings::trim(value)))
    })
}
