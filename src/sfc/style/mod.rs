//! `compileStyle`: scoping, `v-bind()` and trimming, as edits of the source.

mod animations;
mod output;
mod scope;

use std::ops::Range;

use self::animations::Keyframes;
use self::output::Output;
use super::css_vars;
use crate::arena::Arena;
use crate::compile::MAX_SOURCE_BYTES;
use crate::css::selector::Part;
use crate::css::{self, Fault, Item, Kind, Postcss, Sheet};
use crate::options::Version;
use crate::source_map::{Lines, Position, Shift};
use crate::strings;
use crate::strings::scan::finder;

#[derive(Clone, Copy, Default)]
pub struct StyleOptions<'a> {
    pub version: Version,
    /// The attribute that scopes the component, such as `data-v-1a2b`.
    pub id: &'a str,
    pub is_scoped: bool,
    /// Makes one line feed of the space before each rule and closing brace.
    pub trim: bool,
    pub is_production: bool,
    pub source_map: bool,
    /// Takes out each `sourceMappingURL` comment at the top level.
    pub drops_annotation: bool,
    /// Where the sheet lies in the file that its map leads to.
    pub shift: Shift,
}

impl StyleOptions<'_> {
    fn is_legacy(&self) -> bool {
        self.version < Version::V2_7
    }

    fn short_id(&self) -> &str {
        self.id.strip_prefix("data-v-").unwrap_or(self.id)
    }
}

pub struct Style<'a> {
    pub code: &'a str,
    pub mappings: Option<String>,
}

#[derive(Debug)]
pub struct StyleError {
    pub reason: String,
    pub position: Position,
}

pub fn compile<'a>(
    arena: &'a Arena,
    source: &'a str,
    options: StyleOptions<'a>,
) -> Result<Style<'a>, StyleError> {
    let text = source.strip_prefix(['\u{feff}', '\u{fffe}']).unwrap_or(source);
    let sheet = Sheet { text, postcss: if options.is_legacy() { Postcss::V7 } else { Postcss::V8 } };
    let bom = if text.len() < source.len() && !options.is_legacy() { "\u{feff}" } else { "" };
    rewrite(arena, sheet, bom, options)
        .map_err(|Fault { reason, at }| StyleError { reason, position: Lines::new(text).position(at) })
}

fn rewrite<'a>(
    arena: &'a Arena,
    sheet: Sheet<'a>,
    bom: &str,
    options: StyleOptions<'a>,
) -> css::Result<Style<'a>> {
    if sheet.text.len() + bom.len() > MAX_SOURCE_BYTES {
        return Err(Fault::new("The style sheet is larger than 64 MB", 0));
    }
    let items = css::read(sheet)?;
    let in_scope = scope::reach(arena, &items, &options);
    let scoped_items = items.iter().zip(in_scope).filter_map(|(item, &is_scoped)| is_scoped.then_some(item));
    let mut rewriter = Rewriter {
        arena,
        sheet,
        options,
        keyframes: Keyframes::find(arena, sheet, scoped_items, &options),
        binds: !options.is_legacy() && finder!("v-bind").find(sheet.text.as_bytes()).is_some(),
        parts: Vec::new(),
        out: Output::new(arena, sheet.text, bom, options.source_map),
    };

    let first_kept = items.iter().position(|item| !rewriter.is_stale_annotation(item)).unwrap_or(0);
    for (index, (item, &is_scoped)) in items.iter().zip(in_scope).enumerate().skip(first_kept) {
        if rewriter.is_stale_annotation(item) {
            rewriter.out.replace(item.gap..item.span.end, "");
            continue;
        }
        if index == first_kept && index > 0 {
            // It takes the place of the comments before it, and so their gap.
            rewriter.out.replace(items[0].span.start..item.span.start, "");
        } else {
            rewriter.trim(item);
        }
        rewriter.item(item, is_scoped)?;
    }
    Ok(rewriter.out.finish(options.shift))
}

struct Rewriter<'a> {
    arena: &'a Arena,
    sheet: Sheet<'a>,
    options: StyleOptions<'a>,
    keyframes: Keyframes<'a>,
    /// Whether any value may have a `v-bind()`.
    binds: bool,
    /// Of the selector at hand.
    parts: Vec<Part<'a>>,
    out: Output<'a>,
}

impl<'a> Rewriter<'a> {
    /// postcss 7 also drops it whenever it makes no map.
    fn is_stale_annotation(&self, item: &Item) -> bool {
        matches!(item, Item { kind: Kind::Comment, parent: None, .. })
            && (self.options.drops_annotation || (self.options.is_legacy() && !self.options.source_map))
            && strings::trim_start(&self.sheet.text[item.span.start + 2..item.span.end])
                .starts_with("# sourceMappingURL=")
    }

    fn trim(&mut self, item: &Item) {
        let is_trimmed = matches!(item.kind, Kind::Rule { .. } | Kind::AtRule { .. } | Kind::BlockEnd);
        if self.options.trim && is_trimmed && item.gap < item.span.start {
            self.out.replace(item.gap..item.span.start, "\n");
        }
    }

    /// The map gets the segments that postcss's has, because css-loader can put it into a bundle.
    fn item(&mut self, item: &Item<'a>, is_scoped: bool) -> css::Result<()> {
        let is_hack =
            matches!(item.kind, Kind::Declaration { property, .. } if property.starts_with(css::HACKS));
        self.out.mark(item.span.start + usize::from(is_hack), item.span.start);
        match &item.kind {
            Kind::Rule { selectors } if is_scoped => self.selectors(selectors.clone())?,
            Kind::AtRule { name, prelude } if is_scoped && animations::is_keyframes(name) => {
                if let Some(name) = self.keyframes.renamed(self.sheet.prelude(self.arena, prelude.clone())) {
                    let space = if prelude.is_empty() && !self.options.is_legacy() { " " } else { "" };
                    self.out.replace(prelude.clone(), self.arena.concat([space, name]));
                }
            }
            Kind::Declaration { property, value } => self.declaration(property, value.clone()),
            _ => {}
        }
        // An escaped semicolon is part of the content.
        let is_closed = match &item.kind {
            Kind::Declaration { value: content, .. } | Kind::AtRule { prelude: content, .. } => {
                self.sheet.text[content.end..item.span.end].ends_with(';')
            }
            kind => matches!(kind, Kind::Comment),
        };
        if is_closed {
            self.out.mark(item.span.end - 1, item.span.end - 1);
        }
        Ok(())
    }

    fn selectors(&mut self, range: Range<usize>) -> css::Result<()> {
        let selectors = self.sheet.selectors(self.arena, range.clone());
        // Once comments are gone, an offset in the selectors is not one in the source.
        let is_exact = selectors.len() == range.len();
        let place = |fault: Fault| Fault { at: range.start + if is_exact { fault.at } else { 0 }, ..fault };
        let out = self.out.in_place_of(range.clone());
        scope::write(self.arena, out, selectors, &mut self.parts, &self.options).map_err(place)
    }

    fn declaration(&mut self, property: &str, after_colon: Range<usize>) {
        let animation = self.keyframes.used_by(property);
        let binds = self.binds && self.sheet.text[after_colon.clone()].contains("v-bind");
        if animation.is_none() && !binds {
            return;
        }
        let (range, written) = self.sheet.value(self.arena, property, after_colon);
        let mut value = written;
        if binds {
            value = css_vars::as_variables(
                self.arena,
                value,
                self.options.short_id(),
                self.options.is_production,
            );
        }
        if let Some(animation) = animation {
            value = self.keyframes.rename_in(self.arena, animation, value);
        }
        if value != written {
            self.out.replace(range, value);
        }
    }
}

#[cfg(test)]
mod tests;
