//! Blocks that Vue overlooks, or ends too early.

use oxc_span::SourceType;
use rustc_hash::FxHashSet;

use super::{Findings, Rule};
use crate::html::Traits;
use crate::javascript;
use crate::strict::view::{Component, Element, Markup};

pub const MISCASED_BLOCK: Rule = Rule::on_component("miscased-block", |component, findings| {
    let blocks =
        component.file.elements.iter().filter(|it| it.parent.is_none() && it.tag.is(Traits::LANGUAGE_BLOCK));
    for block in blocks.filter(|block| block.tag.name.contains(char::is_uppercase)) {
        let (written, right) = (block.tag.name, block.tag.name.to_lowercase());
        let message = format!(
            "Build tools know a block only in lower case, so <{written}> is left out. Write <{right}>."
        );
        findings.add(&block.start_tag, message);
    }
});

pub const SCRIPT_CUT_SHORT: Rule = Rule::on_component("script-cut-short", cut_short);

const END_TAG: &str = "</script";
/// How many later end tags are tried as the real end of a block.
const ATTEMPTS: usize = 16;

/// The block was cut if its code parses when it is read on to a later end tag.
fn cut_short(component: &Component, findings: &mut Findings) {
    let markup = component.file;
    let source = markup.source;
    let scripts = || markup.blocks("script");
    let is_end_tag =
        |&at: &usize| source.get(at..at + END_TAG.len()).is_some_and(|it| it.eq_ignore_ascii_case(END_TAG));
    let block_ends: FxHashSet<_> = scripts().map(|script| script.content.end).collect();

    // A component has two at most. What follows a cut is not worth reading.
    let cut = scripts().take(2).filter(|script| is_end_tag(&script.content.end)).find(|script| {
        let parses_to = |end| parses(markup, script, end);
        let after = script.content.end + END_TAG.len();
        let later = source[after..].match_indices("</").map(|(at, _)| after + at).filter(is_end_tag);
        // A cut in a line comment leaves code that parses, and an end tag that closes nothing.
        later
            .take(ATTEMPTS)
            .any(|end| parses_to(end) && !(block_ends.contains(&end) && parses_to(script.content.end)))
    });
    if let Some(script) = cut {
        let message = "This ends the <script> block, although it is inside a string or a comment, and the rest of the \
            script is lost. Write <\\/script> instead.";
        let end = script.content.end + END_TAG.len();
        findings.add(&(script.content.end..end + usize::from(source[end..].starts_with('>'))), message);
    }
}

fn parses(markup: &Markup, script: &Element, end: usize) -> bool {
    let language = script.script_language().unwrap_or(SourceType::jsx());
    let code = &markup.source[script.content.start..end];
    javascript::parse_with(markup.arena, code, language, |parsed| parsed.diagnostics.is_empty()) == Some(true)
}
