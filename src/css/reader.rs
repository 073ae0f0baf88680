//! Splits a sheet into its items.

use std::ops::Range;

use super::tokens::{Class, Token, Tokens};
use super::{Fault, Item, Kind, Postcss, Result, Sheet};
use crate::strings;

pub fn read(sheet: Sheet<'_>) -> Result<Vec<Item<'_>>> {
    let mut reader = Reader {
        sheet,
        tokens: sheet.tokens(0..sheet.text.len()),
        items: Vec::with_capacity(64),
        closers: Vec::new(),
        gap: 0,
        block: None,
        is_after_rule: false,
    };
    reader.read_items()?;
    Ok(reader.items)
}

struct Reader<'a> {
    sheet: Sheet<'a>,
    tokens: Tokens<'a>,
    items: Vec<Item<'a>>,
    /// What closes each bracket that is open in the current statement.
    closers: Vec<u8>,
    gap: usize,
    /// The index of the innermost open block.
    block: Option<usize>,
    /// One semicolon after a rule belongs to that rule, and so is no part of a gap.
    is_after_rule: bool,
}

impl<'a> Reader<'a> {
    fn read_items(&mut self) -> Result<()> {
        while let Some(token) = self.next_token()? {
            match token.class {
                Class::Space => {}
                Class::Mark(b';') if self.is_after_rule => {
                    (self.gap, self.is_after_rule) = (token.end, false)
                }
                Class::Mark(b';') => {}
                Class::Mark(b'}') => self.close_block(token)?,
                Class::Comment => self.push(Kind::Comment, token.start),
                Class::AtWord => self.at_rule(token)?,
                _ => self.rule_or_declaration(token)?,
            }
        }
        self.block.map_or(Ok(()), |open| Err(Fault::new("Unclosed block", self.items[open].span.start)))
    }

    #[inline(always)]
    fn next_token(&mut self) -> Result<Option<Token>> {
        match self.tokens.next() {
            Some(Token { class: Class::Unclosed, start, .. }) => Err(self.unclosed(start)),
            token => Ok(token),
        }
    }

    fn unclosed(&self, at: usize) -> Fault {
        let reason = match self.sheet.text.as_bytes()[at] {
            b'"' | b'\'' => "Unclosed string",
            b'/' => "Unclosed comment",
            _ => "Unclosed bracket",
        };
        Fault::new(reason, at)
    }

    fn unknown_word(&self, token: Token) -> Fault {
        Fault::new(format!("Unknown word {}", self.sheet.text_of(token)), token.start)
    }

    /// Adds an item that ends with the last token read.
    #[inline]
    fn push(&mut self, kind: Kind<'a>, start: usize) {
        self.items.push(Item { kind, gap: self.gap, span: start..self.tokens.at, parent: self.block });
        (self.gap, self.is_after_rule) = (self.tokens.at, false);
    }

    fn open_block(&mut self, kind: Kind<'a>, start: usize) {
        self.push(kind, start);
        self.block = Some(self.items.len() - 1);
    }

    fn close_block(&mut self, brace: Token) -> Result<()> {
        let open = self.block.ok_or_else(|| Fault::new("Unexpected }", brace.start))?;
        self.push(Kind::BlockEnd, brace.start);
        self.block = self.items[open].parent;
        self.is_after_rule = matches!(self.items[open].kind, Kind::Rule { .. });
        Ok(())
    }

    /// Follows brackets, and tells whether `mark` is one of them or inside one.
    #[inline]
    fn is_nested(&mut self, mark: u8, braces_nest: bool) -> bool {
        match mark {
            b'(' => self.closers.push(b')'),
            b'[' => self.closers.push(b']'),
            b'{' if braces_nest => self.closers.push(b'}'),
            _ if self.closers.last() == Some(&mark) => _ = self.closers.pop(),
            _ => return !self.closers.is_empty(),
        }
        true
    }

    fn at_rule(&mut self, keyword: Token) -> Result<()> {
        let name = &self.sheet.text_of(keyword)[1..];
        if name.is_empty() {
            return Err(Fault::new("At-rule without name", keyword.start));
        }
        let mut prelude = keyword.end..keyword.end;
        while let Some(token) = self.next_token()? {
            match token.class {
                Class::Space | Class::Comment => continue,
                Class::Mark(mark)
                    if self.sheet.postcss == Postcss::V8
                        && self.is_nested(mark, !self.closers.is_empty()) => {}
                Class::Mark(b'{') => {
                    self.open_block(Kind::AtRule { name, prelude }, keyword.start);
                    return Ok(());
                }
                Class::Mark(b';') => break,
                Class::Mark(b'}') => {
                    self.tokens.at = token.start;
                    break;
                }
                _ => {}
            }
            prelude = if prelude.is_empty() { token.start } else { prelude.start }..token.end;
        }
        self.push(Kind::AtRule { name, prelude }, keyword.start);
        Ok(())
    }

    /// Only the mark that ends a statement tells which of the two it is.
    fn rule_or_declaration(&mut self, first: Token) -> Result<()> {
        let is_custom = self.sheet.is_custom_property(self.sheet.text_of(first));
        let (mut colons, mut solid_end, mut outer_bracket) = (0, first.start, first.start);
        let mut next = Some(first);
        while let Some(token) = next {
            if let Class::Mark(mark) = token.class {
                if self.closers.is_empty() {
                    outer_bracket = token.start;
                }
                match mark {
                    _ if self.is_nested(mark, is_custom && colons > 0) => {}
                    b':' => colons += 1,
                    b'{' | b';' | b'}' => break,
                    _ => {}
                }
            }
            if !token.is_trivia() {
                solid_end = token.end;
            }
            next = self.next_token()?;
        }

        let stop = next.map_or(self.sheet.text.len(), |token| token.start);
        let end = match next.map(|token| token.class) {
            Some(Class::Mark(b'{')) => {
                self.open_block(Kind::Rule { selectors: first.start..solid_end }, first.start);
                return Ok(());
            }
            _ if !self.closers.is_empty() => return Err(self.unclosed(outer_bracket)),
            _ if colons == 0 => return Err(self.unknown_word(first)),
            Some(Class::Mark(b';')) => stop,
            _ => {
                self.tokens.at = if is_custom { stop } else { solid_end };
                self.tokens.at
            }
        };
        let (property, value) = self.split_declaration(first, end)?;
        if colons > 1 && !is_custom {
            self.expect_one_value(value.clone())?;
        }
        self.push(Kind::Declaration { property: self.sheet.text_of(property), value }, property.start);
        Ok(())
    }

    /// The property and the value. Old hacks put punctuation around the property.
    #[inline]
    fn split_declaration(&self, first: Token, end: usize) -> Result<(Token, Range<usize>)> {
        if first.class == Class::Word && self.sheet.text.as_bytes().get(first.end) == Some(&b':') {
            return Ok((first, first.end + 1..end));
        }
        let mut tokens = self.sheet.tokens(first.start..end);
        let mut property =
            tokens.find(|it| it.class == Class::Word).ok_or_else(|| self.unknown_word(first))?;
        for token in tokens.by_ref().take_while(|token| token.class != Class::Mark(b':')) {
            if token.start == property.end && !token.is_trivia() {
                property.end = token.end;
            } else if token.class == Class::Word
                && self.sheet.text_of(token).bytes().any(strings::is_word_byte)
            {
                return Err(self.unknown_word(token));
            }
        }
        Ok((property, tokens.at..end))
    }

    /// A colon in a value starts another declaration, except in Internet Explorer's `progid:`.
    fn expect_one_value(&self, value: Range<usize>) -> Result<()> {
        let (mut depth, mut recent) = (0, [None::<Token>; 2]);
        for token in self.sheet.tokens(value).filter(|token| !token.is_trivia()) {
            match (token.class, recent) {
                (Class::Mark(b'('), _) => depth += 1,
                (Class::Mark(b')'), _) => depth -= 1,
                (Class::Mark(b':'), _) if depth != 0 => {}
                (Class::Mark(b':'), [_, None]) => return Err(Fault::new("Double colon", token.start)),
                (Class::Mark(b':'), [before, Some(name)]) if self.sheet.text_of(name) != "progid" => {
                    return Err(Fault::new("Missed semicolon", before.unwrap_or(name).end));
                }
                _ => {}
            }
            recent = [recent[1], Some(token)];
        }
        Ok(())
    }
}
