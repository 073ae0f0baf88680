//! An element seen as Vue's AST sees it: a flat set of named, optional fields.

use super::{
    Attributes, Condition, Directive, Element, ElementId, Events, FieldSet, Model, Node, Prop, Stringify,
    Wrapper,
};
use crate::arena::{Arena, List};
use crate::html::Tag;
use crate::strings::NameMap;

/// Declares the shapes that a field can have: how each is stored, and when it counts as present.
macro_rules! shapes {
    ($($shape:ident($stored:ty) if $is_present:expr;)+) => {
        #[derive(Clone, Copy)]
        pub enum Value<'e, 'a> { $($shape(&'e $stored),)+ }

        pub enum Place<'e, 'a> { $($shape(&'e mut $stored),)+ }

        enum Shape { $($shape,)+ }

        impl Value<'_, '_> {
            #[inline(always)]
            fn is_present(self) -> bool {
                match self { $(Self::$shape(value) => $is_present(value),)+ }
            }
        }
    };
}

shapes! {
    Tag(Tag<'a>) if |_| true;
    AttrList(Attributes<'a>) if |_| true;
    AttrValues(Attributes<'a>) if |_| true;
    AttrRanges(Attributes<'a>) if |_| true;
    Children(List<'a, Node>) if |_| true;
    Parent(Option<ElementId>) if Option::is_some;
    Text(Option<&'a str>) if Option::is_some;
    Flag(bool) if Clone::clone;
    Verdict(Option<bool>) if Option::is_some;
    Offset(Option<u32>) if Option::is_some;
    Stringify(Option<Stringify>) if Option::is_some;
    Props(Option<List<'a, Prop<'a>>>) if Option::is_some;
    Conditions(Option<List<'a, Condition<'a>>>) if Option::is_some;
    Slots(Option<NameMap<'a, ElementId>>) if Option::is_some;
    Events(Option<Events<'a>>) if Option::is_some;
    Directives(Option<List<'a, Directive<'a>>>) if Option::is_some;
    Model(Option<Model<'a>>) if Option::is_some;
    Wrapper(Option<Wrapper<'a>>) if Option::is_some;
}

impl Shape {
    const fn is_container(&self) -> bool {
        use Shape::*;
        !matches!(self, Tag | Parent | Text | Flag | Verdict | Offset | Stringify | Wrapper)
    }
}

/// Declares each field: its name in Vue's AST, its shape, and where it lives (`[group]` for a sparse one).
macro_rules! fields {
    ($($field:ident $name:literal: $shape:ident = $([$group:ident])? $(.$member:ident)+;)+) => {
        #[derive(Clone, Copy, PartialEq)]
        pub enum Field { $($field,)+ }

        impl Field {
            /// Each field, with its name and the name of its shape.
            pub const ALL: &[(Self, &str, &str)] = &[$((Self::$field, $name, stringify!($shape)),)+];
        }

        impl FieldSet {
            /// The fields that are arrays or records in JavaScript.
            pub const CONTAINERS: Self = Self(0 $(| (Shape::$shape.is_container() as u64) << Field::$field as u32)+);
        }

        impl<'a> Element<'a> {
            #[inline(always)]
            pub fn value(&self, field: Field) -> Value<'_, 'a> {
                match field { $(Field::$field => Value::$shape(&self$(.$group)?$(.$member)+),)+ }
            }

            pub fn place(&mut self, arena: &'a Arena, field: Field) -> Place<'_, 'a> {
                match field { $(Field::$field => Place::$shape(&mut self$(.$group.edit(arena))?$(.$member)+),)+ }
            }

            pub fn present_fields(&self) -> FieldSet {
                let scope_key = u64::from(self.marks.has_scope_key) << Field::SlotScope as u32;
                FieldSet(scope_key $(| u64::from(self.value(Field::$field).is_present()) << Field::$field as u32)+)
            }
        }
    };
}

fields! {
    Tag "tag": Tag = .tag;
    AttrsList "attrsList": AttrList = .attributes;
    AttrsMap "attrsMap": AttrValues = .attributes;
    RawAttrsMap "rawAttrsMap": AttrRanges = .attributes;
    Children "children": Children = .children;
    Parent "parent": Parent = .parent;
    Plain "plain": Verdict = .marks.plain;
    Static "static": Verdict = .marks.is_static;
    StaticRoot "staticRoot": Verdict = .marks.static_root;
    Start "start": Offset = .span.start;
    End "end": Offset = .span.end;
    StaticClass "staticClass": Text = .class.fixed;
    ClassBinding "classBinding": Text = .class.bound;
    HasBindings "hasBindings": Flag = .marks.has_bindings;
    Attrs "attrs": Props = .attrs;
    Events "events": Events = .events;
    If "if": Text = [branch].test;
    IfConditions "ifConditions": Conditions = [branch].chain;
    IfProcessed "ifProcessed": Flag = .emitted.branch;
    ElseIf "elseif": Text = [branch].else_test;
    Else "else": Flag = [branch].is_else;
    For "for": Text = [repeat].source;
    Alias "alias": Text = [repeat].alias;
    Iterator1 "iterator1": Text = [repeat].iterator1;
    Iterator2 "iterator2": Text = [repeat].iterator2;
    ForProcessed "forProcessed": Flag = .emitted.repeat;
    Key "key": Text = [identity].key;
    Ref "ref": Text = [identity].reference;
    RefInFor "refInFor": Verdict = [identity].reference_in_loop;
    Component "component": Text = [identity].component;
    StaticStyle "staticStyle": Text = [style].fixed;
    StyleBinding "styleBinding": Text = [style].bound;
    SlotScope "slotScope": Text = [slot].scope;
    SlotTarget "slotTarget": Text = [slot].target;
    SlotTargetDynamic "slotTargetDynamic": Verdict = [slot].target_is_dynamic;
    ScopedSlots "scopedSlots": Slots = [slot].given;
    SlotName "slotName": Text = [slot].outlet;
    DynamicAttrs "dynamicAttrs": Props = [extras].dynamic_attrs;
    Props "props": Props = [extras].dom_props;
    NativeEvents "nativeEvents": Events = [extras].native_events;
    Directives "directives": Directives = [extras].directives;
    Model "model": Model = [extras].model;
    WrapData "wrapData": Wrapper = [extras].wrap_data;
    WrapListeners "wrapListeners": Wrapper = [extras].wrap_listeners;
    Ns "ns": Text = .namespace;
    Pre "pre": Flag = .marks.pre;
    Once "once": Flag = .marks.once;
    OnceProcessed "onceProcessed": Flag = .emitted.once;
    InlineTemplate "inlineTemplate": Flag = .marks.inline_template;
    Forbidden "forbidden": Flag = .marks.forbidden;
    Processed "processed": Flag = .marks.lowered;
    StaticInFor "staticInFor": Verdict = .marks.static_in_loop;
    StaticProcessed "staticProcessed": Flag = .emitted.hoist;
    SsrOptimizability "ssrOptimizability": Stringify = .marks.stringify;
}

impl Field {
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().find(|entry| entry.1 == name).map(|entry| entry.0)
    }
}

impl FieldSet {
    pub const ALL: Self = Self(u64::MAX);

    #[inline]
    pub fn of(fields: impl IntoIterator<Item = Field>) -> Self {
        Self(fields.into_iter().fold(0, |bits, field| bits | 1 << field as u32))
    }

    #[inline]
    pub fn contains_all(self, other: Self) -> bool {
        other.0 & !self.0 == 0
    }
}

impl Iterator for FieldSet {
    type Item = Field;

    #[inline]
    fn next(&mut self) -> Option<Field> {
        let &(field, ..) = Field::ALL.get(self.0.trailing_zeros() as usize)?;
        self.0 &= self.0 - 1;
        Some(field)
    }
}
