//! Scoped slots given to a component, and `<slot>` outlets.

use super::object::write_props;
use super::{Generator, Normalize, or_undefined};
use crate::ast::{EMPTY_SLOT_SCOPE, Element, ElementId, Node, Prop, SlotUpdates, Word};
use crate::host::Result;
use crate::options::Version;
use crate::printer::{SCOPE_END, emit, helper, parameters, value};
use crate::strings::{camelize, truthy, utf16};

impl Generator<'_, '_> {
    pub(super) fn scoped_slots(&mut self, id: ElementId) -> Result<()> {
        let given = self.cx.tree[id].slot.given.iter().flat_map(|given| given.iter());
        let slots = self.cx.arena.collect(given.map(|(_, &slot)| slot));
        let updates = if self.slots_are_volatile(id, &slots)? {
            SlotUpdates::Forced
        } else if self.cx.tree.lineage(id).any(Element::has_test) {
            // Branches reuse a component instance, so a hash of the slots tells theirs apart.
            SlotUpdates::Hashed
        } else {
            SlotUpdates::Stable
        };
        self.cx.tree[id].emitted.slots = updates;

        emit!(self.out, "scopedSlots:", helper("_u"), "([");
        let start = self.out.cursor();
        for (index, &slot) in slots.iter().enumerate() {
            if index > 0 {
                self.out.print(',');
            }
            self.descend(slot, Self::scoped_slot)?;
        }
        if updates == SlotUpdates::Hashed {
            let hash = hash(self.out.since(start));
            emit!(self.out, "],null,false,", hash as usize);
        } else {
            self.out.print(if updates == SlotUpdates::Forced { "],null,true" } else { "]" });
        }
        self.out.print("),");
        Ok(())
    }

    /// Whether the slots depend on something that the component cannot track, so it must update with its parent.
    fn slots_are_volatile(&mut self, id: ElementId, slots: &[ElementId]) -> Result<bool> {
        let tree = &self.cx.tree;
        let has_scope =
            |element: &Element| element.slot_scope().is_some_and(|scope| scope != EMPTY_SLOT_SCOPE);
        let varies =
            |slot: &Element| slot.slot.target_is_dynamic == Some(true) || slot.has_test() || slot.has_loop();
        let mut found = tree.lineage(id).any(Element::has_loop)
            || tree.ancestors(id).any(has_scope)
            || slots.iter().any(|&slot| varies(&tree[slot]));
        for &slot in slots {
            found = found || self.contains_outlet(slot)?;
        }
        Ok(found)
    }

    /// Looks among children only, not in later branches or scoped slots.
    fn contains_outlet(&mut self, id: ElementId) -> Result<bool> {
        let mut found = self.cx.tree[id].is("slot");
        self.cx.enter(id)?;
        let mut index = 0;
        while !found && let Some(node) = self.cx.tree.child(id, index) {
            found = matches!(node, Node::Element(child) if self.contains_outlet(child)?);
            index += 1;
        }
        self.cx.leave();
        Ok(found)
    }

    fn scoped_slot(&mut self, id: ElementId) -> Result<()> {
        self.begin(id);
        let element = &self.cx.tree[id];
        // With `slot-scope`, `v-if` is tested inside the slot, where it can read the scope.
        let is_legacy = element.attributes.filled(Word::SlotScope).is_some();
        if element.awaits_branch() && !is_legacy {
            return self.branches(id, "null", Self::scoped_slot);
        }
        if element.awaits_loop() {
            return self.repeat(id, "_l", Self::scoped_slot);
        }
        let scope =
            Some(or_undefined(element.slot.scope)).filter(|&scope| scope != EMPTY_SLOT_SCOPE).unwrap_or("");
        let target = element.slot_target().unwrap_or("\"default\"");
        emit!(self.out, "{key:", value(target), ",fn:function(", parameters(scope), "){return ");
        if !element.is("template") {
            self.element(id)?;
        } else if let Some(test) = truthy(element.branch.test).filter(|_| is_legacy) {
            emit!(self.out, "(", value(test), ")?");
            self.children_or(id, "undefined")?;
            self.out.print(":undefined");
        } else {
            self.children_or(id, "undefined")?;
        }
        emit!(self.out, SCOPE_END, if scope.is_empty() { ",proxy:true}" } else { "}" });
        Ok(())
    }

    /// `_t(name, fallback, props, object)`, less the trailing arguments that are absent.
    pub(super) fn outlet(&mut self, id: ElementId) -> Result<()> {
        let element = &self.cx.tree[id];
        emit!(self.out, helper("_t"), "(", value(truthy(element.slot.outlet).unwrap_or("\"default\"")));
        let has_fallback = !element.children.is_empty();
        if has_fallback {
            // An older runtime silently drops a fallback that is a function.
            let is_lazy = self.cx.options.version >= Version::V2_6_13;
            self.out.print(if is_lazy { ",function(){return " } else { "," });
            self.children(id, Normalize::Omit)?;
            self.out.print(if is_lazy { "}" } else { "" });
            self.cx.catch_up_with(id)?;
        }

        let (arena, element) = (self.cx.arena, &self.cx.tree[id]);
        let lists = [&element.attrs, &element.extras.dynamic_attrs];
        let has_props = lists.iter().any(|list| list.is_some());
        let object = element.attributes.filled(Word::VBind);
        if !has_fallback && (has_props || object.is_some()) {
            self.out.print(",null");
        }
        if has_props {
            let attrs = lists.into_iter().flatten().flatten();
            self.out.print(',');
            write_props(
                &mut self.out,
                &arena.collect(attrs.map(|attr| Prop { name: camelize(arena, attr.name), ..*attr })),
            );
        }
        if let Some(object) = object {
            emit!(self.out, if has_props { "," } else { ",null," }, value(object));
        }
        self.out.print(')');
        Ok(())
    }
}

/// djb2 with xor, backwards over UTF-16 units.
fn hash(code: &str) -> u32 {
    let mix = |hash: u32, unit: u16| hash.wrapping_mul(33) ^ u32::from(unit);
    if code.is_ascii() {
        code.bytes().map(u16::from).rfold(5381, mix)
    } else {
        utf16::encode(code).into_iter().rfold(5381, mix)
    }
}
