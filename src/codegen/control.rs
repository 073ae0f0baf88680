//! The wrappers: hoisting, `v-once`, `v-for` and `v-if`.

use super::{Emit, Generator, or_undefined};
use crate::ast::{Condition, ElementId, Part, Word};
use crate::diagnostic::Tip;
use crate::host::Result;
use crate::messages;
use crate::printer::{Role, SCOPE_END, copy, emit, helper, value};
use crate::strings::truthy;

impl<'c, 'a> Generator<'c, 'a> {
    /// Moves the element into a static render function. Inner ones are numbered first.
    pub(super) fn hoist(&mut self, id: ElementId) -> Result<()> {
        let element = &mut self.cx.tree[id];
        element.emitted.hoist = true;
        let was_verbatim = self.verbatim;
        self.verbatim |= element.marks.pre;
        let body = self.function_body(id, Self::element)?;
        self.verbatim = was_verbatim;

        emit!(self.out, helper("_m"), "(", self.hoisted.len());
        self.out.print(if self.cx.tree[id].marks.static_in_loop == Some(true) { ",true)" } else { ")" });
        self.hoisted.push(body);
        Ok(())
    }

    pub(super) fn once(&mut self, id: ElementId) -> Result<()> {
        let element = &mut self.cx.tree[id];
        element.emitted.once = true;
        if element.awaits_branch() {
            return self.client_branches(id);
        }
        if element.marks.static_in_loop != Some(true) {
            return self.hoist(id);
        }
        let enclosing_loop = self.cx.tree.ancestors(id).find(|ancestor| ancestor.has_loop());
        let Some(key) = enclosing_loop.and_then(|ancestor| ancestor.key()) else {
            self.cx.error(messages::ONCE_IN_UNKEYED_LOOP, self.cx.tree[id].attributes.span(Word::VOnce));
            return self.element(id);
        };
        emit!(self.out, helper("_o"), "(");
        self.element(id)?;
        emit!(self.out, ",", self.once_count, ",", value(key), ")");
        self.once_count += 1;
        Ok(())
    }

    pub fn repeat(&mut self, id: ElementId, function: &'static str, emit: Emit<'c, 'a>) -> Result<()> {
        let repeat = &self.cx.tree[id].repeat;
        let (source, alias) = (or_undefined(repeat.source), or_undefined(repeat.alias));
        emit!(self.out, helper(function), "((", value(source), "),function(");
        self.out.group(Role::Parameters, |out| {
            out.print(copy(alias));
            for iterator in [repeat.iterator1, repeat.iterator2].into_iter().filter_map(truthy) {
                emit!(out, ",", copy(iterator));
            }
        });
        self.out.print("){return ");

        if self.cx.options.diagnose && self.cx.may_be_component(id)? {
            let element = &self.cx.tree[id];
            if !element.is_fragment() && element.key().is_none() {
                let message = messages::unkeyed_component_list(
                    element.tag.name,
                    alias,
                    source,
                    self.cx.options.version,
                );
                self.cx.tip(Tip::UnkeyedComponentList, message, element.attributes.span(Word::VFor));
            }
        }
        self.cx.tree[id].emitted.repeat = true;
        emit(self, id)?;
        emit!(self.out, SCOPE_END, ")");
        Ok(())
    }

    pub(super) fn client_branches(&mut self, id: ElementId) -> Result<()> {
        self.branches(id, "_e()", |generator, block| match generator.cx.tree[block].marks.once {
            true => generator.once(block),
            false => generator.element(block),
        })
    }

    /// A chain of conditionals that ends in `otherwise`, unless it has a `v-else`.
    pub fn branches(&mut self, id: ElementId, otherwise: &'static str, emit: Emit<'c, 'a>) -> Result<()> {
        let element = &mut self.cx.tree[id];
        element.emitted.branch = true;
        // A hook may have set a test without making a chain.
        let alone = [Condition { test: element.branch.test, block: id }];
        let written = self
            .cx
            .arena
            .collect(element.branch.chain.as_deref().map_or(&alone[..], |it| it).iter().copied());
        for (index, &original) in written.iter().enumerate() {
            // A hook may edit later conditions. If it adds or removes any, the original chain still runs.
            self.cx.catch_up(Part::Condition(id, index))?;
            let current = self.cx.tree[id].conditions();
            let is_edited = |it: &Condition| current.len() == written.len() || it.block == original.block;
            let Condition { test, block } = current.get(index).copied().filter(is_edited).unwrap_or(original);
            if let Some(test) = truthy(test) {
                emit!(self.out, "(", value(test), ")?");
            }
            let start = self.out.cursor();
            if block == id {
                emit(self, block)?
            } else {
                self.descend(block, emit)?
            }
            // An empty `<template>` gives no server code, which Vue leaves as a syntax error.
            if self.out.since(start).is_empty() {
                self.out.print("void 0");
            }
            if truthy(test).is_none() {
                return Ok(());
            }
            self.out.print(':');
        }
        self.out.print(value(otherwise));
        Ok(())
    }
}
