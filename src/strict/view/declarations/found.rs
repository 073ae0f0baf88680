//! What has been learnt of a component's names.

use rustc_hash::FxHashMap;

use super::holds::Holds;

#[derive(Default)]
pub struct Declarations<'a> {
    pub names: FxHashMap<&'a str, Holds>,
    /// Some come from elsewhere, such as a mixin or a spread object.
    pub has_others: bool,
}

impl<'a> Declarations<'a> {
    pub fn declare(&mut self, name: &'a str) {
        self.declare_as(name, Holds::Anything);
    }

    pub(super) fn declare_as(&mut self, name: &'a str, holds: Holds) {
        let known = self.names.entry(name).or_default();
        if *known == Holds::Anything {
            *known = holds;
        }
    }
}
