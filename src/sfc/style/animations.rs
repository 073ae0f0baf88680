//! A scoped sheet gives its `@keyframes` names of their own, and its animations follow them.

use rustc_hash::FxHashMap;

use super::StyleOptions;
use crate::arena::Arena;
use crate::css::{HACKS, Item, Kind, Sheet};
use crate::strings;

pub fn is_keyframes(at_rule: &str) -> bool {
    at_rule.ends_with("keyframes")
}

/// A property whose value names keyframes.
#[derive(Clone, Copy)]
pub enum Animation {
    Name,
    Shorthand,
}

/// The new names, by the old.
pub struct Keyframes<'a>(FxHashMap<&'a str, &'a str>);

impl<'a> Keyframes<'a> {
    pub fn find<'i>(
        arena: &'a Arena,
        sheet: Sheet<'a>,
        items: impl Iterator<Item = &'i Item<'i>>,
        options: &StyleOptions,
    ) -> Self {
        let suffix = arena.concat(["-", if options.is_legacy() { options.id } else { options.short_id() }]);
        let names = items.filter_map(|item| match &item.kind {
            Kind::AtRule { name, prelude } if is_keyframes(name) => {
                Some(sheet.prelude(arena, prelude.clone()))
            }
            _ => None,
        });
        let unscoped = names.filter(|name| options.is_legacy() || !name.ends_with(suffix));
        Self(unscoped.map(|name| (name, arena.concat([name, suffix]))).collect())
    }

    pub fn renamed(&self, name: &str) -> Option<&'a str> {
        self.0.get(name).copied()
    }

    #[inline]
    pub fn used_by(&self, property: &str) -> Option<Animation> {
        if self.0.is_empty() {
            return None;
        }
        match without_vendor(property.strip_prefix(HACKS).unwrap_or(property)) {
            "animation-name" => Some(Animation::Name),
            "animation" => Some(Animation::Shorthand),
            _ => None,
        }
    }

    /// Vue splits at every comma, even inside `cubic-bezier()`, and respaces the pieces that it changes.
    pub fn rename_in(&self, arena: &'a Arena, animation: Animation, value: &str) -> &'a str {
        arena.text(|out| {
            for piece in value.split(',') {
                let trimmed = strings::trim(piece);
                match animation {
                    Animation::Name => out.push_str(self.renamed(trimmed).unwrap_or(trimmed)),
                    Animation::Shorthand => {
                        out.push_str(self.rename_first(trimmed).as_deref().unwrap_or(piece))
                    }
                }
                out.push(',');
            }
            out.pop();
        })
    }

    fn rename_first(&self, shorthand: &str) -> Option<String> {
        let mut words: Vec<_> = shorthand
            .split(strings::is_space)
            .filter(|word| !word.is_empty() || shorthand.is_empty())
            .collect();
        let (name, word) = words.iter_mut().find_map(|word| Some((self.renamed(word)?, word)))?;
        *word = name;
        Some(words.join(" "))
    }
}

fn without_vendor(property: &str) -> &str {
    match property.strip_prefix('-').and_then(|rest| rest.split_once('-')) {
        Some((vendor, name)) if !vendor.is_empty() && vendor.bytes().all(strings::is_word_byte) => name,
        _ => property,
    }
}
