//! A map that lists its names as a JavaScript object would.

use oxc_allocator::HashMap;

use crate::arena::{Arena, List};

/// Up to this size a scan beats hashing.
const SCAN_LIMIT: usize = 16;

/// Integer-like names come first, ascending; the others keep the order of their first insertion.
pub struct NameMap<'a, V> {
    entries: List<'a, (&'a str, V)>,
    index: Option<&'a mut HashMap<'a, &'a str, usize>>,
}

impl<'a, V> NameMap<'a, V> {
    #[inline]
    pub fn new(arena: &'a Arena) -> Self {
        Self { entries: arena.list(), index: None }
    }

    #[inline]
    pub fn with_capacity(arena: &'a Arena, capacity: usize) -> Self {
        Self { entries: arena.list_for(capacity), index: None }
    }

    pub fn collect(arena: &'a Arena, entries: impl IntoIterator<Item = (&'a str, V)>) -> Self {
        let entries = entries.into_iter();
        let mut map = Self::with_capacity(arena, entries.size_hint().1.unwrap_or(0));
        for (name, value) in entries {
            map.insert(arena, name, value);
        }
        map
    }

    /// The value of `name`, and whether it is the one given here.
    #[inline]
    pub fn get_or_insert(&mut self, arena: &'a Arena, name: &'a str, value: V) -> (&mut V, bool) {
        let known = self.position(name);
        let at = known.unwrap_or_else(|| self.push(arena, name, value));
        (&mut self.entries[at].1, known.is_none())
    }

    /// Returns the value that `name` had.
    #[inline]
    pub fn insert(&mut self, arena: &'a Arena, name: &'a str, value: V) -> Option<V> {
        if let Some(at) = self.position(name) {
            return Some(std::mem::replace(&mut self.entries[at].1, value));
        }
        self.push(arena, name, value);
        None
    }

    #[inline]
    fn position(&self, name: &str) -> Option<usize> {
        match &self.index {
            Some(index) => index.get(name).copied(),
            None => self.entries.iter().position(|entry| entry.0 == name),
        }
    }

    #[inline]
    fn push(&mut self, arena: &'a Arena, name: &'a str, value: V) -> usize {
        self.entries.push((name, value));
        if self.entries.len() > SCAN_LIMIT {
            self.extend_index(arena);
        }
        self.entries.len() - 1
    }

    #[cold]
    fn extend_index(&mut self, arena: &'a Arena) {
        let create = || arena.alloc(HashMap::with_capacity_in(self.entries.capacity(), arena.allocator()));
        let index = self.index.get_or_insert_with(create);
        for at in index.len()..self.entries.len() {
            index.insert(self.entries[at].0, at);
        }
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = (&'a str, &V)> {
        let mut order = Vec::new();
        if self.entries.iter().any(|entry| array_index(entry.0).is_some()) {
            order.extend(0..self.entries.len());
            order.sort_by_cached_key(|&at| array_index(self.entries[at].0).unwrap_or(u32::MAX));
        }
        (0..self.entries.len()).map(move |at| {
            let (name, value) = &self.entries[order.get(at).copied().unwrap_or(at)];
            (*name, value)
        })
    }
}

#[inline]
fn array_index(name: &str) -> Option<u32> {
    match name.as_bytes() {
        b"0" => Some(0),
        [b'1'..=b'9', ..] => name.parse().ok().filter(|&index| index < u32::MAX),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lists_integers_first_and_keeps_a_repeated_name_in_place() {
        let arena = Arena::default();
        let names = ["z", "10", "4294967295", "2", "02", "z"];
        let map = NameMap::collect(&arena, names.into_iter().zip(0..));
        let listed: Vec<_> = map.iter().map(|(name, &value)| (name, value)).collect();
        assert_eq!(listed, [("2", 3), ("10", 1), ("z", 5), ("4294967295", 2), ("02", 4)]);
    }
}
