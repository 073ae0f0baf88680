//! `(alias, key, index) in source`.

use crate::strings;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ForClause<'a> {
    pub source: &'a str,
    pub alias: &'a str,
    pub iterator1: Option<&'a str>,
    pub iterator2: Option<&'a str>,
}

impl<'a> ForClause<'a> {
    /// The names without their parentheses, and the source, for each `in` or `of`. Vue takes the first.
    pub fn splits(clause: &'a str) -> impl Iterator<Item = (&'a str, &'a str)> {
        splits_at_keyword(clause).map(|(names, source)| {
            let names = strings::trim(names);
            let names = names.strip_prefix('(').unwrap_or(names);
            (names.strip_suffix(')').unwrap_or(names), strings::trim(source))
        })
    }

    pub fn parse(clause: &'a str) -> Option<Self> {
        let (names, source) = Self::splits(clause).next()?;
        let (alias, iterator1, iterator2) = match split_iterator(names) {
            None => (names, None, None),
            Some((before, last)) => match split_iterator(before) {
                None => (strings::trim(before), Some(last), None),
                Some((alias, first)) => (strings::trim(alias), Some(first), strings::truthy(Some(last))),
            },
        };
        let (iterator1, iterator2) = (iterator1.map(strings::trim), iterator2.map(strings::trim));
        Some(Self { source, alias, iterator1, iterator2 })
    }
}

/// Splits at each `in` or `of` with whitespace on both sides.
fn splits_at_keyword(clause: &str) -> impl Iterator<Item = (&str, &str)> {
    clause.match_indices(strings::is_space).filter_map(|(at, space)| {
        let rest = &clause[at + space.len()..];
        let source = rest.strip_prefix("in").or_else(|| rest.strip_prefix("of"))?;
        source.starts_with(strings::is_space).then(|| (&clause[..at], source))
    })
}

/// Splits at the last comma, unless it belongs to a destructuring pattern.
fn split_iterator(names: &str) -> Option<(&str, &str)> {
    names.rsplit_once(',').filter(|(_, last)| !last.contains(['}', ']']))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn takes_iterators_from_the_end() {
        let clause =
            ForClause { source: "c in d", alias: "{ a, b }", iterator1: Some("i"), iterator2: Some("j") };
        assert_eq!(ForClause::parse("({ a, b }, i, j) of c in d"), Some(clause));
        assert_eq!(ForClause::parse("a inb"), None);
    }
}
