//! Selectors that the build tools of Vue 2.6 leave in the CSS.

use super::{Findings, Rule};
use crate::options::Version;
use crate::strict::view::Markup;

pub const UNSUPPORTED_DEEP: Rule = Rule { in_file: unsupported_deep, ..Rule::named("unsupported-deep") };

const DEEP: &str = ":deep(";

fn unsupported_deep(file: &Markup, findings: &mut Findings) {
    let is_old = file.version < Version::V2_7;
    for style in file.blocks("style").filter(|style| is_old && style.attribute("scoped").is_some()) {
        let has_line_comments = style.attribute("lang").is_some_and(|lang| lang.value != "css");
        for deep in uses_of_deep(&file.source[style.content.clone()], has_line_comments) {
            let message = "Vue 2.6 does not know :deep(). It stays in the CSS, where the browser drops the whole rule. \
                Write \"::v-deep .child\" in place of \":deep(.child)\".";
            findings.add(&file.range_of(deep), message);
        }
    }
}

/// Outside comments and strings.
fn uses_of_deep(css: &str, has_line_comments: bool) -> Vec<&str> {
    let (mut found, mut rest) = (Vec::new(), css);
    while let Some(at) = rest.find([':', '/', '"', '\'']) {
        rest = &rest[at..];
        let (opener, closer) = match rest.as_bytes() {
            [b'/', b'*', ..] => (2, "*/"),
            [b'/', b'/', ..] if has_line_comments => (2, "\n"),
            [b'"' | b'\'', ..] => (1, &rest[..1]),
            _ => (1, ""),
        };
        if rest.starts_with(DEEP) {
            found.push(&rest[..DEEP.len() - 1]);
        }
        rest = rest[opener..].split_once(closer).map_or("", |(_, after)| after);
    }
    found
}
