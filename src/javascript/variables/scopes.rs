//! The names that nested scopes declare.

use rustc_hash::FxHashMap;

#[derive(Default)]
pub struct Scopes<'a> {
    /// In order of declaration.
    names: Vec<&'a str>,
    /// Where each open scope starts in `names`.
    starts: Vec<usize>,
    /// How often each name is in `names`.
    counts: FxHashMap<&'a str, u32>,
}

impl<'a> Scopes<'a> {
    pub fn open(&mut self) {
        self.starts.push(self.names.len());
    }

    pub fn declare(&mut self, name: &'a str) {
        self.names.push(name);
        *self.counts.entry(name).or_default() += 1;
    }

    pub fn close(&mut self) {
        for name in self.names.drain(self.starts.pop().unwrap_or(0)..) {
            self.counts.entry(name).and_modify(|count| *count -= 1);
        }
    }

    #[inline]
    pub fn has(&self, name: &str) -> bool {
        !self.names.is_empty() && self.counts.get(name).is_some_and(|&count| count > 0)
    }
}
