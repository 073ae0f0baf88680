//! An element and its parts. Text fields hold JavaScript code, unless they are names.

use std::cell::Cell;

use super::sparse::{Blank, Sparse};
use super::{Attributes, ElementId, FieldSet, Node, Quoting, Span, Stringify};
use crate::arena::{Arena, List, items};
use crate::html::Tag;
use crate::microsyntax::Modifiers;
use crate::printer::{Printer, emit, name, value};
use crate::strings::{NameMap, truthy};

/// The scope of a `v-slot` that takes no parameters.
pub const EMPTY_SLOT_SCOPE: &str = "_empty_";

pub struct Element<'a> {
    pub tag: Tag<'a>,
    pub namespace: Option<&'a str>,
    pub span: Span,
    pub parent: Option<ElementId>,
    /// Like `branch.chain` and `slot.given`, edited only through [`Tree`](super::Tree) once a hook has run.
    pub children: List<'a, Node>,
    /// As written. Parsing moves their meaning into the fields below.
    pub attributes: Attributes<'a>,

    pub repeat: Sparse<'a, Loop<'a>>,
    pub branch: Sparse<'a, Branch<'a>>,
    pub slot: Sparse<'a, Slot<'a>>,
    pub identity: Sparse<'a, Identity<'a>>,
    pub class: Styling<'a>,
    pub style: Sparse<'a, Styling<'a>>,
    pub attrs: Option<List<'a, Prop<'a>>>,
    pub events: Option<Events<'a>>,
    pub extras: Sparse<'a, Extras<'a>>,

    pub marks: Marks,
    pub emitted: Emitted,
    /// The host has a copy of some fields, and has not been told of a change since it was made.
    pub watched: Cell<bool>,
    pub lent: Cell<FieldSet>,
}

/// `v-for`.
#[derive(Default)]
pub struct Loop<'a> {
    pub source: Option<&'a str>,
    pub alias: Option<&'a str>,
    pub iterator1: Option<&'a str>,
    pub iterator2: Option<&'a str>,
}

/// `v-if`, `v-else-if` and `v-else`.
#[derive(Default)]
pub struct Branch<'a> {
    pub test: Option<&'a str>,
    pub else_test: Option<&'a str>,
    pub is_else: bool,
    /// On the `v-if` element: the whole chain, itself first.
    pub chain: Option<List<'a, Condition<'a>>>,
}

#[derive(Clone, Copy)]
pub struct Condition<'a> {
    pub test: Option<&'a str>,
    pub block: ElementId,
}

#[derive(Default)]
pub struct Slot<'a> {
    /// The slot that this element fills, and the parameters it takes.
    pub target: Option<&'a str>,
    pub target_is_dynamic: Option<bool>,
    pub scope: Option<&'a str>,
    /// The scoped slots that this component is given.
    pub given: Option<NameMap<'a, ElementId>>,
    /// The name of a `<slot>` outlet.
    pub outlet: Option<&'a str>,
}

/// `key`, `ref` and `is`.
#[derive(Default)]
pub struct Identity<'a> {
    pub key: Option<&'a str>,
    pub reference: Option<&'a str>,
    pub reference_in_loop: Option<bool>,
    pub component: Option<&'a str>,
}

/// The static and the bound half of `class` or `style`.
#[derive(Default)]
pub struct Styling<'a> {
    pub fixed: Option<&'a str>,
    pub bound: Option<&'a str>,
}

/// The rarer parts of a data object.
#[derive(Default)]
pub struct Extras<'a> {
    pub dynamic_attrs: Option<List<'a, Prop<'a>>>,
    pub dom_props: Option<List<'a, Prop<'a>>>,
    pub native_events: Option<Events<'a>>,
    pub directives: Option<List<'a, Directive<'a>>>,
    pub model: Option<Model<'a>>,
    pub wrap_data: Option<Wrapper<'a>>,
    pub wrap_listeners: Option<Wrapper<'a>>,
    /// Keys that a hook added, or left with no value. Any key can keep an element from being static.
    pub host_keys: &'a [&'a str],
    /// Fields that are not among its keys, as a hook made it inherit them.
    pub inherited: FieldSet,
}

/// What the passes found out. `None` means that none of them decided.
#[derive(Default)]
pub struct Marks {
    pub pre: bool,
    pub once: bool,
    pub inline_template: bool,
    pub forbidden: bool,
    pub has_bindings: bool,
    /// Its attributes were lowered ahead of time.
    pub lowered: bool,
    /// Vue gives each `<template>` a `slotScope` key, which keeps it from being static even with no value.
    pub has_scope_key: bool,
    /// It needs no data object.
    pub plain: Option<bool>,
    pub is_static: Option<bool>,
    pub static_root: Option<bool>,
    pub static_in_loop: Option<bool>,
    pub stringify: Option<Stringify>,
}

/// The wrappers already generated around the element. Hooks and AST readers see these.
#[derive(Default)]
pub struct Emitted {
    pub hoist: bool,
    pub once: bool,
    pub repeat: bool,
    pub branch: bool,
    /// Not part of Vue's AST.
    pub slots: SlotUpdates,
}

/// What the code of a component's scoped slots tells the runtime about them.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum SlotUpdates {
    /// There is no such code.
    #[default]
    Unwritten,
    /// They never change, so the first ones are kept.
    Stable,
    /// They are replaced when their hash changes.
    Hashed,
    /// They are replaced whenever the parent renders.
    Forced,
}

/// An entry of `attrs` or `domProps`.
#[derive(Clone, Copy)]
pub struct Prop<'a> {
    pub name: &'a str,
    pub value: &'a str,
    /// Whether `name` is code. Only bindings say.
    pub dynamic: Option<bool>,
    pub span: Span,
}

impl<'a> Prop<'a> {
    #[inline]
    pub fn new(name: &'a str, value: &'a str, span: Span) -> Self {
        Self { name, value, dynamic: None, span }
    }
}

pub type Events<'a> = NameMap<'a, Listeners<'a>>;

pub enum Listeners<'a> {
    One(Handler<'a>),
    Many(List<'a, Handler<'a>>),
}

impl<'a> Listeners<'a> {
    /// In the order in which they run.
    pub fn handlers(&self) -> impl Iterator<Item = &Handler<'a>> + Clone {
        let added = match self {
            Self::One(only) => std::slice::from_ref(only),
            Self::Many(all) => all,
        };
        added.iter().rev().filter(|it| it.goes_first).chain(added.iter().filter(|it| !it.goes_first))
    }
}

#[derive(Clone, Copy, Default)]
pub struct Handler<'a> {
    pub code: &'a str,
    /// Whether the event's name is code.
    pub dynamic: Option<bool>,
    pub modifiers: Option<Modifiers<'a>>,
    /// It runs before the handlers that were added earlier.
    pub goes_first: bool,
    /// A hook stored a falsy value in its place. `code` does nothing.
    pub is_void: bool,
    pub span: Span,
}

#[derive(Clone, Copy)]
pub struct Directive<'a> {
    pub name: &'a str,
    pub raw_name: &'a str,
    pub value: &'a str,
    pub quoting: Quoting,
    pub argument: Option<&'a str>,
    pub argument_is_dynamic: bool,
    pub modifiers: Option<Modifiers<'a>>,
    pub span: Span,
}

/// `v-model` on a component.
#[derive(Clone, Copy)]
pub struct Model<'a> {
    pub value: &'a str,
    pub callback: &'a str,
    pub expression: &'a str,
}

/// A call around the whole data object.
#[derive(Clone, Copy)]
pub enum Wrapper<'a> {
    /// `v-bind="object"`.
    Bind { object: &'a str, as_props: bool, sync: bool },
    /// `v-on="object"`.
    On { object: &'a str },
    /// A function that a hook stored.
    Host,
}

impl<'a> Wrapper<'a> {
    /// The function that is called.
    pub fn helper(self) -> Option<&'static str> {
        match self {
            Self::Bind { .. } => Some("_b"),
            Self::On { .. } => Some("_g"),
            Self::Host => None,
        }
    }

    /// Prints what follows the data object.
    pub fn close(self, out: &mut Printer<'a>, tag: &'a str) {
        match self {
            Self::Bind { object, as_props, sync } => {
                emit!(out, ",'", name(tag), "',", value(object), if as_props { ",true" } else { ",false" });
                out.print(if sync { ",true)" } else { ")" });
            }
            Self::On { object } => emit!(out, ",", value(object), ")"),
            Self::Host => {}
        }
    }
}

impl<'a> Element<'a> {
    #[inline]
    pub fn new(
        arena: &'a Arena,
        tag: Tag<'a>,
        attributes: Attributes<'a>,
        parent: Option<ElementId>,
    ) -> Self {
        Self {
            tag,
            namespace: None,
            span: Span::NONE,
            parent,
            children: arena.list(),
            attributes,
            repeat: Sparse::default(),
            branch: Sparse::default(),
            slot: Sparse::default(),
            identity: Sparse::default(),
            class: Styling::default(),
            style: Sparse::default(),
            attrs: None,
            events: None,
            extras: Sparse::default(),
            marks: Marks::default(),
            emitted: Emitted::default(),
            watched: Cell::new(false),
            lent: Cell::default(),
        }
    }

    /// A `<template>` that nobody wrote.
    pub fn group(arena: &'a Arena, parent: Option<ElementId>) -> Self {
        Self::new(arena, Tag::TEMPLATE, Attributes::empty(arena), parent)
    }

    #[inline]
    pub fn is(&self, tag: &str) -> bool {
        self.tag.name == tag
    }

    /// `<template>` and `<slot>` render any number of nodes.
    #[inline]
    pub fn is_fragment(&self) -> bool {
        self.is("template") || self.is("slot")
    }

    #[inline]
    pub fn has_loop(&self) -> bool {
        truthy(self.repeat.source).is_some()
    }

    #[inline]
    pub fn has_test(&self) -> bool {
        truthy(self.branch.test).is_some()
    }

    #[inline]
    pub fn is_alternative(&self) -> bool {
        self.branch.is_else || truthy(self.branch.else_test).is_some()
    }

    #[inline]
    pub fn conditions(&self) -> &[Condition<'a>] {
        items(&self.branch.chain)
    }

    #[inline]
    pub fn directives(&self) -> &[Directive<'a>] {
        items(&self.extras.directives)
    }

    #[inline]
    pub fn key(&self) -> Option<&'a str> {
        truthy(self.identity.key)
    }

    #[inline]
    pub fn component(&self) -> Option<&'a str> {
        truthy(self.identity.component)
    }

    #[inline]
    pub fn slot_target(&self) -> Option<&'a str> {
        truthy(self.slot.target)
    }

    #[inline]
    pub fn slot_scope(&self) -> Option<&'a str> {
        truthy(self.slot.scope)
    }

    #[inline]
    pub fn add_attr(&mut self, arena: &'a Arena, attr: Prop<'a>) {
        if attr.dynamic == Some(true) {
            arena.append(&mut self.extras.edit(arena).dynamic_attrs, 1, attr);
        } else {
            arena.append(&mut self.attrs, self.attributes.entries().len(), attr);
        }
        self.marks.plain = Some(false);
    }

    pub fn add_dom_prop(&mut self, arena: &'a Arena, prop: Prop<'a>) {
        arena.append(&mut self.extras.edit(arena).dom_props, 1, prop);
        self.marks.plain = Some(false);
    }

    pub fn add_handler(&mut self, arena: &'a Arena, event: &'a str, handler: Handler<'a>, is_native: bool) {
        self.marks.plain = Some(false);
        let events = if is_native { &mut self.extras.edit(arena).native_events } else { &mut self.events };
        let events = events.get_or_insert_with(|| NameMap::with_capacity(arena, 1));
        let (listeners, is_new) = events.get_or_insert(arena, event, Listeners::One(handler));
        match listeners {
            Listeners::One(first) if is_new || first.is_void => *first = handler,
            Listeners::One(first) => *listeners = Listeners::Many(arena.collect([*first, handler])),
            Listeners::Many(all) => all.push(handler),
        }
    }
}

impl<'a> Blank<'a> for Loop<'a> {
    const BLANK: &'a Self = &Self { source: None, alias: None, iterator1: None, iterator2: None };
}

impl<'a> Blank<'a> for Branch<'a> {
    const BLANK: &'a Self = &Self { test: None, else_test: None, is_else: false, chain: None };
}

impl<'a> Blank<'a> for Slot<'a> {
    const BLANK: &'a Self =
        &Self { target: None, target_is_dynamic: None, scope: None, given: None, outlet: None };
}

impl<'a> Blank<'a> for Identity<'a> {
    const BLANK: &'a Self = &Self { key: None, reference: None, reference_in_loop: None, component: None };
}

impl<'a> Blank<'a> for Styling<'a> {
    const BLANK: &'a Self = &Self { fixed: None, bound: None };
}

impl<'a> Blank<'a> for Extras<'a> {
    const BLANK: &'a Self = &Self {
        dynamic_attrs: None,
        dom_props: None,
        native_events: None,
        directives: None,
        model: None,
        wrap_data: None,
        wrap_listeners: None,
        host_keys: &[],
        inherited: FieldSet(0),
    };
}
