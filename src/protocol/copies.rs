//! What JavaScript has read of each element.
//!
//! The tree notes that an element was edited, but not in which field, and the optimizer alone edits them all.
//! Finding out here that no field that was read has changed is far cheaper than JavaScript reading them again.

use std::ops::Range;

use super::encode;
use super::wire::Writer;
use crate::ast::{Change, Element, ElementId, Field, FieldSet, Node, Tree};

/// These have changes of their own kinds, or never change.
const NEVER_READ_AGAIN: [Field; 6] = {
    use Field::*;
    [Children, IfConditions, ScopedSlots, Tag, AttrsMap, RawAttrsMap]
};

#[derive(Default)]
pub struct Copies {
    by_element: Vec<Copy>,
    wire: String,
}

#[derive(Clone, Default)]
struct Copy {
    fields: FieldSet,
    /// Their values, in `wire`. Empty if those that JavaScript has are not known.
    values: Range<usize>,
}

impl Copies {
    /// Writes the `wanted` fields for JavaScript to an empty `out`, and notes them.
    pub fn read(&mut self, out: &mut Writer, id: ElementId, element: &Element, wanted: FieldSet) {
        let index = id.0 as usize;
        if self.by_element.len() <= index {
            self.by_element.resize(2 * index + 32, Copy::default());
            self.wire.reserve(1024);
        }
        let copy = &mut self.by_element[index];
        copy.fields.0 |= wanted.0 & !FieldSet::of(NEVER_READ_AGAIN).0;
        encode::element(out, element, copy.fields);
        copy.values = self.wire.len()..self.wire.len() + out.as_str().len();
        self.wire.push_str(out.as_str());
        if copy.fields.0 != wanted.0 {
            out.clear();
            encode::element(out, element, wanted);
        }
    }

    /// Due when a hook sets fields of the element, which JavaScript then has without reading them.
    pub fn distrust(&mut self, id: ElementId) {
        if let Some(copy) = self.by_element.get_mut(id.0 as usize) {
            copy.values = 0..0;
        }
    }

    /// Takes the elements whose copies are still right off the tree's list of changes.
    pub fn drop_false_alarms(&mut self, tree: &mut Tree, ranges: bool) {
        if tree.loans.changes.is_empty() {
            return;
        }
        let (mut changes, mut now) =
            (std::mem::take(&mut tree.loans.changes), Writer::new(tree.arena, ranges));
        changes.retain(|change| {
            if let Change::NewAttrs(id) = *change {
                self.distrust(id);
            }
            let Change::Fields(Node::Element(id)) = *change else { return true };
            let Some(copy) = self.by_element.get(id.0 as usize) else { return true };
            now.clear();
            encode::element(&mut now, &tree[id], copy.fields);
            let is_same = now.as_str() == &self.wire[copy.values.clone()];
            tree[id].watched.update(|watched| watched | is_same);
            !is_same
        });
        tree.loans.changes = changes;
    }
}
