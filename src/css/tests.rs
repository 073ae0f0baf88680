use insta::assert_snapshot;

use super::selector::Selectors;
use super::{Item, Kind, Postcss, Sheet, read};

/// A line for each item: the index of its parent, its kind and its text.
fn items(text: &str) -> String {
    let line = |Item { kind, span, parent, .. }: &Item| {
        let kind = match kind {
            Kind::Comment => "comment",
            Kind::Declaration { .. } => "declaration",
            Kind::Rule { .. } => "rule",
            Kind::AtRule { .. } => "at-rule",
            Kind::BlockEnd => "end",
        };
        format!("{} {kind:12}{}\n", parent.map_or("-".into(), |index| index.to_string()), &text[span.clone()])
    };
    match read(Sheet { text, postcss: Postcss::V8 }) {
        Ok(items) => items.iter().map(line).collect(),
        Err(fault) => format!("{} at {:?}", fault.reason, &text[fault.at..]),
    }
}

fn parts(selector: &str) -> String {
    let mut parts = Vec::new();
    Selectors::new(selector).read(&mut parts).unwrap();
    parts.iter().map(|part| format!("{:?} {:?}\n", part.kind, [part.text, part.arguments].concat())).collect()
}

#[test]
fn a_sheet_is_a_flat_list() {
    assert_snapshot!(items("@media print { /* a */ b { top: 0 } }"), @r#"
    - at-rule     @media print {
    0 comment     /* a */
    0 rule        b {
    2 declaration top: 0
    2 end         }
    0 end         }
    "#);
}

#[test]
fn strings_urls_and_custom_properties_hide_their_punctuation() {
    assert_snapshot!(items("a { content: '}'; b: url(c;d); --e: { f: g }; *zoom: 1 }"), @r#"
    - rule        a {
    0 declaration content: '}';
    0 declaration b: url(c;d);
    0 declaration --e: { f: g };
    0 declaration *zoom: 1
    0 end         }
    "#);
}

#[test]
fn a_fault_has_a_place() {
    assert_snapshot!(items("a { top: 0 } b {"), @r#"Unclosed block at "b {""#);
    assert_snapshot!(items("a { top: 0 left: 0 }"), @r#"Missed semicolon at " left: 0 }""#);
}

#[test]
fn a_selector_is_split_only_outside_brackets() {
    assert_snapshot!(parts("a.b > [c=','] :not(d, e), f"), @r#"
    Simple "a.b"
    Combinator ">"
    Simple "[c=',']"
    Descendant " "
    Pseudo ":not(d, e)"
    "#);
}
