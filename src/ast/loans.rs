//! What the tree must note while the host holds copies of its parts. ARCHITECTURE.md has the invariants.
//!
//! A field is _on loan_ once the host has a copy that hooks can change unnoticed: an array, a record, or
//! any field of a node that a hook made. Two things follow.
//!
//! - The host must hear of the compiler's changes. They are listed in [`Loans::changes`], and go out with
//!   the next call. Children, branches and scoped slots grow with the template, so for them the list has
//!   each edit, and they must be edited through the methods here. For the rest it names only the node.
//! - The compiler must hear of the hooks' changes before it reads the field. It names the [`Part`] that
//!   it is about to read, and the host looks there.

use std::cell::Cell;

use super::{Condition, ElementId, Field, FieldSet, Node, Prop, Tree};
use crate::arena::List;
use crate::strings::NameMap;

pub enum Change<'a> {
    /// Any field but the three that the other changes cover.
    Fields(Node),
    PushedChild(ElementId, Node),
    PoppedChild(ElementId),
    /// Vue makes a new array here, and leaves the old one to whoever holds it.
    NewChildren(ElementId, &'a [Node]),
    /// Likewise. What the new one holds follows with the element's other fields.
    NewAttrs(ElementId),
    PushedCondition(ElementId, Condition<'a>),
    GivenSlot(ElementId, &'a str, ElementId),
    /// The first is a copy of the second. In Vue their lists of attributes hold the same records.
    Copied(ElementId, ElementId),
}

/// What the compiler is about to read.
#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Everything,
    /// All of a node's fields.
    Node(Node),
    /// The end of an open element's children, back to the last element among them.
    LastChildren(ElementId),
    /// The number of an element's children, and which node is at this index.
    Child(ElementId, usize),
    /// One entry of a chain of branches.
    Condition(ElementId, usize),
}

#[derive(Default)]
pub struct Loans<'a> {
    pub changes: Vec<Change<'a>>,
    /// Whether a hook has changed the tree, or cut it short.
    pub has_edits: bool,
    /// Whether any field is on loan.
    exist: Cell<bool>,
    /// Whether a hook has run, with fields on loan, since the host last looked at everything.
    are_unchecked: bool,
    /// What the host has looked at since the last hook.
    checked: Option<Part>,
    /// Elements whose array of children a hook replaced during code generation, oldest first. Each comes with
    /// a stand-in, an element outside the tree that holds the old array.
    pub replaced: Vec<(ElementId, ElementId)>,
}

impl Loans<'_> {
    #[cold]
    pub(super) fn note_change_of(&mut self, node: Node) {
        self.changes.push(Change::Fields(node));
    }

    /// Records a call to the host, which looked at `checked` afterwards.
    pub fn note_call(&mut self, ran_hook: bool, checked: Option<Part>) {
        self.are_unchecked |= ran_hook && self.exist.get();
        self.are_unchecked &= checked != Some(Part::Everything);
        self.checked = checked;
    }
}

/// A place in the list of children that an element had when the walk began. As in Vue, the walk sees a
/// hook's edits to that array, but not another array that takes its place.
pub struct ChildWalk {
    /// The element, or the stand-in that now holds that array.
    pub holder: ElementId,
    /// How much of [`Loans::replaced`] it has been through.
    seen: usize,
}

impl<'a> Tree<'a> {
    /// Notes that the host has a copy of these fields, and so must hear of changes.
    pub fn lend(&self, node: Node, fields: FieldSet) {
        let lent = match node {
            Node::Element(id) => {
                let element = &self[id];
                element.watched.set(true);
                element.lent.update(|lent| FieldSet(lent.0 | (fields.0 & FieldSet::CONTAINERS.0)));
                element.lent.get().0 != 0
            }
            Node::Text(id) => {
                self[id].watched.set(true);
                self[id].is_lent.set(true);
                true
            }
        };
        self.loans.exist.update(|exist| exist | lent);
    }

    #[inline(always)]
    pub fn is_lent(&self, id: ElementId, field: Field) -> bool {
        self[id].lent.get().contains_all(FieldSet::of([field]))
    }

    #[inline(always)]
    pub fn has_loans(&self) -> bool {
        self.loans.exist.get()
    }

    /// Whether a hook may have changed something on loan that the host has not looked at since.
    pub fn has_unchecked_loans(&self) -> bool {
        self.loans.are_unchecked
    }

    /// Whether the two sides may disagree on `part`, once anything is on loan.
    pub fn is_in_doubt(&self, part: Part) -> bool {
        let loans = &self.loans;
        if !loans.are_unchecked {
            return part == Part::Everything && !loans.changes.is_empty();
        }
        let is_lent = match part {
            Part::Everything => true,
            Part::Node(Node::Element(id)) => self[id].lent.get().0 != 0,
            Part::Node(Node::Text(id)) => self[id].is_lent.get(),
            Part::LastChildren(id) | Part::Child(id, _) => self.is_lent(id, Field::Children),
            Part::Condition(id, _) => self.is_lent(id, Field::IfConditions),
        };
        is_lent && loans.checked != Some(part)
    }

    #[inline(always)]
    fn note(&mut self, id: ElementId, field: Field, change: impl FnOnce(&Self) -> Change<'a>) {
        if self.is_lent(id, field) {
            let change = change(self);
            self.loans.changes.push(change);
        }
    }

    #[inline(always)]
    pub fn push_child(&mut self, id: ElementId, child: Node) {
        self.note(id, Field::Children, |_| Change::PushedChild(id, child));
        self.elements[id.0 as usize].children.push(child);
    }

    #[inline]
    pub fn pop_child(&mut self, id: ElementId) {
        self.note(id, Field::Children, |_| Change::PoppedChild(id));
        self.elements[id.0 as usize].children.pop();
    }

    /// Returns the old list.
    pub fn set_children(&mut self, id: ElementId, children: List<'a, Node>) -> List<'a, Node> {
        self.note(id, Field::Children, |tree| {
            Change::NewChildren(id, tree.arena.collect(children.iter().copied()).into_arena_slice())
        });
        std::mem::replace(&mut self.elements[id.0 as usize].children, children)
    }

    pub fn set_attrs(&mut self, id: ElementId, attrs: List<'a, Prop<'a>>) {
        if self.is_lent(id, Field::Attrs) {
            // Ahead of any news of the element's fields, which would be written into the old array.
            self.loans.changes.insert(0, Change::NewAttrs(id));
        }
        self[id].attrs = Some(attrs);
    }

    /// Due when code generation adds to an element's lists. A hook's copy of the element may share them.
    #[inline(always)]
    pub fn note_edit_of_lists(&mut self, id: ElementId) {
        if self.loans.has_edits && self[id].lent.get().0 != 0 {
            self.loans.note_call(true, None);
        }
    }

    pub fn add_condition(&mut self, id: ElementId, test: Option<&'a str>, block: ElementId) {
        let condition = Condition { test, block };
        self.note(id, Field::IfConditions, |_| Change::PushedCondition(id, condition));
        self.arena.append(&mut self.elements[id.0 as usize].branch.edit(self.arena).chain, 3, condition);
    }

    pub fn give_slot(&mut self, id: ElementId, name: &'a str, content: ElementId) {
        self.note(id, Field::ScopedSlots, |_| Change::GivenSlot(id, name, content));
        let (arena, element) = (self.arena, &mut self.elements[id.0 as usize]);
        element
            .slot
            .edit(arena)
            .given
            .get_or_insert_with(|| NameMap::new(arena))
            .insert(arena, name, content);
    }

    #[inline]
    pub fn walk_children(&self, parent: ElementId) -> ChildWalk {
        ChildWalk { holder: parent, seen: self.loans.replaced.len() }
    }
}

impl ChildWalk {
    /// Goes over to a stand-in if the array was replaced.
    #[cold]
    pub fn follow(&mut self, loans: &Loans) {
        let news = &loans.replaced[self.seen..];
        self.seen += news.len();
        if let Some(&(_, stand_in)) = news.iter().find(|(id, _)| *id == self.holder) {
            self.holder = stand_in;
        }
    }
}
