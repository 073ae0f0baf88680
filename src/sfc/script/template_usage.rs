//! Which names a template may use. `setup()` returns only those imports, so that the others can be dropped.
//!
//! As in Vue, this errs on the side of use: any word in an expression counts, unless it is quoted.

use std::convert::Infallible;

use rustc_hash::FxHashSet;

use crate::arena::{Arena, put};
use crate::html::{self, Range, Sink, StartTag, Tag, Traits, entities};
use crate::javascript::{self, is_name_byte};
use crate::microsyntax::{ForClause, Interpolations, apply_filters, is_directive};
use crate::options::{Dialect, Version};
use crate::strings::{self, json, scan};

pub struct TemplateUsage<'a> {
    /// Names and pieces of code, each after a comma.
    mentions: &'a str,
    words: FxHashSet<&'a str>,
    /// The variables of dynamic arguments and of `v-bind()` in styles, where Vue does not look.
    overlooked: FxHashSet<&'a str>,
}

impl<'a> TemplateUsage<'a> {
    pub fn new(
        arena: &'a Arena,
        template: &'a str,
        css_vars: &[&str],
        version: Version,
        is_typescript: bool,
    ) -> Self {
        let mut expressions: Vec<&str> = css_vars.to_vec();
        let mentions = arena.text(|out| {
            let mut reader = Reader { arena, version, is_typescript, out, arguments: Vec::new() };
            let Ok(()) = html::read(arena, template, version, &mut reader);
            expressions.extend(reader.arguments);
        });
        let dialect = Dialect { typescript: is_typescript, jsx: false };
        let mut overlooked = FxHashSet::default();
        for expression in expressions {
            let findings = javascript::analyze(arena, arena.concat(["(", expression, ")"]), dialect);
            overlooked.extend(findings.iter().flatten().filter(|it| it.is_free()).map(|it| it.name));
        }
        let mut words = FxHashSet::with_capacity_and_hasher(mentions.len() / 8, Default::default());
        // As `is_name_byte`, whose table no vector instruction can read.
        let in_name = |byte: u8| byte.is_ascii_alphanumeric() | (byte == b'_') | (byte == b'$');
        let mut edges = scan::find_all(mentions.as_bytes(), |before, byte| in_name(before) != in_name(byte));
        while let Some(start) = edges.next() {
            words.insert(&mentions[start..edges.next().unwrap_or(mentions.len())]);
        }
        Self { mentions, words, overlooked }
    }

    pub fn has(&self, name: &str) -> bool {
        self.vue_finds(name) || self.overlooked.contains(name)
    }

    pub fn vue_overlooks(&self, name: &str) -> bool {
        self.overlooked.contains(name) && !self.vue_finds(name)
    }

    fn vue_finds(&self, name: &str) -> bool {
        if name.is_ascii() {
            return self.words.contains(name);
        }
        // To Vue, any other letter ends a word, so such a name spans several.
        let is_name_at = |at| self.mentions.as_bytes().get(at).is_some_and(|&byte| is_name_byte(byte));
        self.mentions.match_indices(name).any(|(at, _)| !is_name_at(at - 1) && !is_name_at(at + name.len()))
    }
}

struct Reader<'o, 'a> {
    arena: &'a Arena,
    version: Version,
    is_typescript: bool,
    out: &'o mut String,
    arguments: Vec<&'a str>,
}

impl<'a> Sink<'a> for Reader<'_, 'a> {
    type Error = Infallible;

    fn start(&mut self, StartTag { tag, attrs, .. }: StartTag<'_, 'a>) -> Result<(), Infallible> {
        if !tag.is(Traits::VUE_BUILT_IN | Traits::RESERVED) {
            let name = strings::camelize(self.arena, tag.name);
            put!(self.out, ",", name, ",", strings::capitalize(self.arena, name));
        }
        for attr in attrs {
            let value = || entities::decode_attribute(self.arena, attr.value, false);
            if is_directive(attr.name) {
                self.directive(attr.name, value());
            } else if attr.name == "ref" && self.version >= Version::V2_7_16 {
                put!(self.out, ",", value());
            }
        }
        Ok(())
    }

    fn text(&mut self, text: &'a str, _: Option<Range>) {
        let mut parts = Interpolations::new(text, None);
        let Some(first) = parts.next() else { return };
        // As a render function has it. Empty quotes would pair up with a stray one.
        let quoted = |literal: &str| if literal.is_empty() { "0" } else { json::quote(self.arena, literal) };
        let expression = self.arena.text(|out| {
            for (literal, code) in std::iter::once(first).chain(&mut parts) {
                put!(out, quoted(literal), "+_s(", apply_filters(self.arena, strings::trim(code)), ")+");
            }
            put!(out, quoted(parts.rest));
        });
        self.out.push(',');
        self.code(expression, "");
    }

    fn end(&mut self, _: Range) -> Result<(), Infallible> {
        Ok(())
    }

    fn missing_end_tag(&mut self, _: &'a str, _: Range) {}

    fn unreadable_tail(&mut self, _: &'a str) {}

    fn implies_end_tags(&self) -> bool {
        true
    }

    fn has_optional_end(&mut self, tag: Tag<'a>) -> Result<bool, Infallible> {
        Ok(tag.is(Traits::OPTIONAL_END))
    }

    fn is_void(&mut self, tag: Tag<'a>) -> Result<bool, Infallible> {
        Ok(tag.is(Traits::VOID))
    }
}

impl<'a> Reader<'_, 'a> {
    fn directive(&mut self, written: &'a str, value: &'a str) {
        let name = match written.as_bytes() {
            [b'@', ..] | [b'v', b'-', b'o', b'n', b':', ..] => "on",
            [b':', ..] | [b'v', b'-', b'b', b'i', b'n', b'd', b':', ..] => "bind",
            [b'#', ..] | [b'v', b'-', b's', b'l', b'o', b't', b':', ..] => "slot",
            _ => written.strip_prefix("v-").unwrap_or(&written[1..]),
        };
        if scan::contains(written, b'[') {
            self.arguments
                .extend(written.split_once('[').and_then(|(_, rest)| Some(rest.rsplit_once(']')?.0)));
        }
        if !is_built_in(name) {
            put!(self.out, ",v", strings::capitalize(self.arena, strings::camelize(self.arena, name)));
        }
        self.out.push(',');
        self.code(value, name);
    }

    /// Code that may hold types is parsed, so that the names of types do not count.
    fn code(&mut self, code: &'a str, directive: &str) {
        if !self.is_typescript || !may_hold_types(code) {
            return self.unquoted(code);
        }
        let [before, after] = match directive {
            "slot" => ["((", ")=>{})"],
            "on" if self.version >= Version::V2_7_15 => ["(()=>{return ", "\n})"],
            "on" => ["(()=>{", "\n})"],
            "for" if let Some((names, source)) = ForClause::splits(code).next() => {
                self.code(self.arena.concat(["(", names, ")=>{}"]), "");
                return self.code(source, "");
            }
            _ => ["(", "\n)"],
        };
        let program = self.arena.concat([before, code, after]);
        match javascript::analyze(self.arena, program, Dialect { typescript: true, jsx: false }) {
            Ok(findings) => {
                findings.iter().filter(|it| it.is_free()).for_each(|it| put!(self.out, ",", it.name))
            }
            // It is for the template's compiler to report this.
            Err(_) => self.unquoted(code),
        }
    }

    /// Leaves out strings, and all of a template literal but its `${}`. Like Vue, it knows no escapes.
    fn unquoted(&mut self, code: &str) {
        if !scan::contains(code, b'`') {
            return without_strings(self.out, code);
        }
        let mut rest = self.arena.text(|out| without_strings(out, code));
        while let Some((before, literal, after)) = split_around(rest, "`", '`') {
            self.out.push_str(before);
            let (mut inside, mut separator) = (literal, "");
            while let Some((_, expression, others)) = split_around(inside, "${", '}') {
                put!(self.out, separator, expression);
                (inside, separator) = (others, ",");
            }
            rest = after;
        }
        self.out.push_str(rest);
    }
}

#[rustfmt::skip]
fn is_built_in(directive: &str) -> bool {
    matches!(directive,
        "bind" | "on" | "if" | "for" | "slot" | "model" | "show" | "else" | "else-if" | "text" | "html" | "once"
        | "memo" | "cloak" | "is")
}

/// A colon, `as` between spaces, or angle brackets on one line.
fn may_hold_types(code: &str) -> bool {
    let is_cast = |(at, keyword): (usize, &str)| {
        let after = &code[at + keyword.len()..];
        after.starts_with(strings::is_space)
            && strings::trim_start(after).bytes().next().is_some_and(strings::is_word_byte)
    };
    let has_brackets = |line: &str| line.split_once('<').is_some_and(|(_, after)| after.contains('>'));
    scan::contains(code, b':')
        || (code.contains(" as") && code.match_indices(" as").any(is_cast))
        || (scan::contains(code, b'<') && code.split(strings::is_line_terminator).any(has_brackets))
}

fn without_strings(out: &mut String, mut code: &str) {
    while let Some(open) = scan::find(code.as_bytes(), |it| it.equal(b'\'') | it.equal(b'"')) {
        let quote = code.as_bytes()[open];
        let length = scan::find(&code.as_bytes()[open + 1..], |it| it.equal(quote));
        let (kept, next) = length.map_or((open + 1, open + 1), |length| (open, open + length + 2));
        out.push_str(&code[..kept]);
        code = &code[next..];
    }
    out.push_str(code);
}

/// The text before, inside and after the first pair of delimiters that is not empty.
fn split_around<'t>(text: &'t str, open: &str, close: char) -> Option<(&'t str, &'t str, &'t str)> {
    let (at, _) = text.match_indices(open).find(|(at, _)| !text[at + open.len()..].starts_with(close))?;
    let (inside, after) = text[at + open.len()..].split_once(close)?;
    Some((&text[..at], inside, after))
}
