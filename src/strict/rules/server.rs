//! What the server's generator gets wrong in the start tags that it writes as strings.

use super::Rule;
use crate::ast::{Element, Stringify, View, Word};
use crate::strict::view::Template;

pub const ESCAPE_IN_SERVER_STYLE: Rule = Rule::new("escape-in-server-style", |template, findings| {
    for Element { attributes, .. } in written_as_strings(template) {
        let is_literal = !attributes.binds(Word::Style) && attributes.filled(Word::VShow).is_none();
        // The copies of an input with a bound type have no map of ranges.
        let style = attributes.view(View::VALUES).rfind(|attr| attr.name == "style");
        if let Some(style) = style.filter(|it| is_literal && it.value.contains(|c| c < ' ' || c == '\\')) {
            let message = "The server writes each newline, tab or backslash in this static style as a backslash escape, \
                which corrupts the CSS. Write the style on one line without them, or use :style instead.";
            findings.add_at(style.span, message);
        }
    }
});

pub const DYNAMIC_ARGUMENT_ON_SERVER: Rule = Rule::new("dynamic-argument-on-server", |template, findings| {
    for attr in written_as_strings(template).flat_map(|element| element.extras.dynamic_attrs.iter().flatten())
    {
        let name = attr.name;
        let message = format!(
            "The server leaves the dynamic argument :[{name}] out of the HTML. Write v-bind=\"{{ [{name}]: value }}\" \
             instead."
        );
        findings.add_at(attr.span, message);
    }
});

fn written_as_strings<'t, 'a>(template: &Template<'t, 'a>) -> impl Iterator<Item = &'t Element<'a>> {
    let tree = &template.cx.tree;
    let is_string =
        |it: &&Element| matches!(it.marks.stringify, Some(Stringify::Everything | Stringify::OwnTags));
    tree.element_ids().map(|id| &tree[id]).filter(|element| !element.marks.pre).filter(is_string)
}
