//! The template tree. Nodes refer to each other by index, so hooks can rewire them at will.

mod attributes;
mod element;
mod fields;
mod loans;
mod quoting;
mod sparse;

use std::cell::Cell;
use std::ops::{Index, IndexMut};

pub use attributes::{Attr, Attributes, Form, Name, View, Word};
pub use element::{
    Condition, Directive, EMPTY_SLOT_SCOPE, Element, Events, Handler, Listeners, Model, Prop, SlotUpdates,
    Wrapper,
};
pub use fields::{Field, Place, Value};
pub use loans::{Change, ChildWalk, Loans, Part};
pub use quoting::Quoting;

use crate::arena::{Arena, List};
use crate::microsyntax::Piece;

/// The deepest nesting of elements that a template may have.
pub const MAX_NESTING: usize = 512;
/// The deepest that a walk goes. Slots, branches and server grouping add levels to the written ones.
pub const MAX_TREE_DEPTH: usize = 4 * MAX_NESTING;

/// A bit for each [`Field`].
#[derive(Clone, Copy, Default)]
pub struct FieldSet(pub u64);

/// UTF-16 offsets into the trimmed template. Vue leaves one or both out in places.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Span {
    pub start: Option<u32>,
    pub end: Option<u32>,
}

impl Span {
    pub const NONE: Self = Self { start: None, end: None };

    #[inline]
    pub fn new(start: u32, end: u32) -> Self {
        Self { start: Some(start), end: Some(end) }
    }

    pub fn start_only(self) -> Self {
        Self { end: None, ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ElementId(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TextId(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Node {
    Element(ElementId),
    Text(TextId),
}

impl Node {
    #[inline]
    pub fn element(self) -> Option<ElementId> {
        match self {
            Self::Element(id) => Some(id),
            Self::Text(_) => None,
        }
    }
}

/// How much of a subtree the server can write as a string. The numbers are Vue's.
#[derive(Clone, Copy, PartialEq)]
pub enum Stringify {
    Nothing = 0,
    Everything = 1,
    OwnTags = 2,
    Children = 3,
    SomeChildren = 4,
}

#[derive(Clone, Copy, Default)]
pub enum TextKind<'a> {
    #[default]
    Plain,
    Comment,
    Interpolated {
        expression: &'a str,
        pieces: &'a [Piece<'a>],
    },
}

#[derive(Default)]
pub struct Text<'a> {
    pub text: &'a str,
    /// A hook stored something else than a string, and `text` is its JSON.
    pub is_json: bool,
    pub kind: TextKind<'a>,
    pub span: Span,
    /// Only a text that moved into a slot's `<template>` has one.
    pub parent: Option<ElementId>,
    pub is_static: Option<bool>,
    pub stringify: Option<Stringify>,
    /// The host has a copy, and has not been told of a change since it was made.
    pub watched: Cell<bool>,
    pub is_lent: Cell<bool>,
}

pub struct Tree<'a> {
    pub arena: &'a Arena,
    pub root: Option<ElementId>,
    elements: List<'a, &'a mut Element<'a>>,
    texts: List<'a, &'a mut Text<'a>>,
    pub loans: Loans<'a>,
}

impl<'a> Tree<'a> {
    pub fn new(arena: &'a Arena) -> Self {
        let (elements, texts) = (arena.list_for(32), arena.list_for(32));
        Self { arena, root: None, elements, texts, loans: Loans::default() }
    }

    #[inline(always)]
    pub fn add_element(&mut self, element: Element<'a>) -> ElementId {
        self.elements.push(self.arena.alloc(element));
        ElementId(self.elements.len() as u32 - 1)
    }

    #[inline(always)]
    pub fn add_text(&mut self, text: Text<'a>) -> TextId {
        self.texts.push(self.arena.alloc(text));
        TextId(self.texts.len() as u32 - 1)
    }

    /// Every element ever made, in order, whether or not the root leads to it.
    pub fn element_ids(&self) -> impl ExactSizeIterator<Item = ElementId> + use<> {
        (0..self.elements.len() as u32).map(ElementId)
    }

    pub fn text_ids(&self) -> impl ExactSizeIterator<Item = TextId> + use<> {
        (0..self.texts.len() as u32).map(TextId)
    }

    /// The element, then its ancestors. Finite even if a hook made a cycle.
    #[inline]
    pub fn lineage(&self, id: ElementId) -> impl Iterator<Item = &Element<'a>> {
        let parent = |element: &&Element<'a>| element.parent.map(|id| &self[id]);
        std::iter::successors(Some(&self[id]), parent).take(MAX_TREE_DEPTH)
    }

    #[inline]
    pub fn ancestors(&self, id: ElementId) -> impl Iterator<Item = &Element<'a>> {
        self.lineage(id).skip(1)
    }

    /// Children are read one by one, because a hook may change the list during a walk.
    #[inline]
    pub fn child(&self, id: ElementId, index: usize) -> Option<Node> {
        self[id].children.get(index).copied()
    }

    /// The `v-else-if` and `v-else` elements that follow `id`, read one by one like children.
    #[inline]
    pub fn alternative(&self, id: ElementId, index: usize) -> Option<ElementId> {
        self[id].conditions().get(index + 1).map(|condition| condition.block)
    }
}

macro_rules! index_by {
    ($id:ident, $node:ident, $list:ident) => {
        impl<'a> Index<$id> for Tree<'a> {
            type Output = $node<'a>;

            #[inline]
            fn index(&self, id: $id) -> &$node<'a> {
                self.$list[id.0 as usize]
            }
        }

        impl<'a> IndexMut<$id> for Tree<'a> {
            #[inline(always)]
            fn index_mut(&mut self, id: $id) -> &mut $node<'a> {
                let node = &mut *self.$list[id.0 as usize];
                if node.watched.get() {
                    node.watched.set(false);
                    self.loans.note_change_of(Node::$node(id));
                }
                node
            }
        }
    };
}

index_by!(ElementId, Element, elements);
index_by!(TextId, Text, texts);
