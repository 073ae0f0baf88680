//! The text of a selector or a value as Vue is given it: most comments are gone. They stay in the output only
//! where Vue changes nothing.

use std::ops::Range;

use super::tokens::{Class, Token};
use super::{Postcss, Sheet};
use crate::arena::Arena;
use crate::strings::{self, scan};

impl<'a> Sheet<'a> {
    /// Its value may hold braces and colons, and keeps the space at its end.
    pub(super) fn is_custom_property(self, name: &str) -> bool {
        self.postcss == Postcss::V8 && name.starts_with("--")
    }

    pub fn selectors(self, arena: &'a Arena, range: Range<usize>) -> &'a str {
        let is_name = |token| {
            let text = self.text_of(token);
            text.strip_prefix(['.', '|', '#'])
                .unwrap_or(text)
                .bytes()
                .next()
                .is_some_and(strings::is_word_byte)
        };
        self.without_comments(arena, range, |before, after| is_name(before) && is_name(after))
    }

    pub fn prelude(self, arena: &'a Arena, range: Range<usize>) -> &'a str {
        self.without_comments(arena, range, |_, _| false)
    }

    /// What follows a declaration's colon, less the space in front and `!important`: its place, and its text.
    pub fn value(self, arena: &'a Arena, property: &str, all: Range<usize>) -> (Range<usize>, &'a str) {
        let tokens = arena.collect(self.tokens(all.clone()));
        let (gap, rest) = tokens.split_at(tokens.iter().take_while(|token| token.is_trivia()).count());
        let tokens = match self.without_priority(rest) {
            // postcss 8 takes the gap for the value, if there is no other.
            [] if self.postcss == Postcss::V8 => gap,
            value => value,
        };
        let (Some(first), Some(last)) = (tokens.first(), tokens.last()) else {
            let at = rest.first().map_or(all.end, |token| token.start);
            return (at..at, "");
        };
        let is_padded = last.class == Class::Space && !self.is_custom_property(property);
        (
            first.start..last.end,
            self.prelude(arena, first.start..if is_padded { last.start } else { last.end }),
        )
    }

    fn without_priority(self, tokens: &[Token]) -> &[Token] {
        let mut solid = tokens.iter().enumerate().rev().filter(|(_, token)| !token.is_trivia());
        let mut take = || solid.next().map(|(index, &token)| (index, self.text_of(token)));
        let bang = match (take(), take()) {
            (Some((index, last)), _) if last.eq_ignore_ascii_case("!important") => index,
            (Some((_, last)), Some((index, "!"))) if last.eq_ignore_ascii_case("important") => index,
            _ => return tokens,
        };
        &tokens[..bang - usize::from(bang > 0 && tokens[bang - 1].class == Class::Space)]
    }

    /// postcss 8 keeps a comment that holds two tokens apart. For postcss 7, `keeps_in_v7` decides.
    fn without_comments(
        self,
        arena: &'a Arena,
        range: Range<usize>,
        keeps_in_v7: impl Fn(Token, Token) -> bool,
    ) -> &'a str {
        let text = &self.text[range.clone()];
        if !scan::contains(text, b'/') {
            return text;
        }
        arena.text(|out| {
            let (mut tokens, mut previous) = (self.tokens(range).peekable(), None::<Token>);
            while let Some(token) = tokens.next() {
                let keeps = |(before, &after): (Token, &Token)| match self.postcss {
                    Postcss::V7 => keeps_in_v7(before, after),
                    Postcss::V8 => {
                        ![before.class, after.class].contains(&Class::Space) && !out.ends_with(',')
                    }
                };
                if token.class != Class::Comment || previous.zip(tokens.peek()).is_some_and(keeps) {
                    out.push_str(self.text_of(token));
                }
                previous = Some(token);
            }
        })
    }
}
