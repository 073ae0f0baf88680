//! One element: the wrappers around it, then its `_c` call.

use super::{Generator, Normalize};
use crate::ast::{Element, ElementId};
use crate::context::Context;
use crate::host::{Call, Result};
use crate::options::{Hooks, Version};
use crate::printer::{emit, helper, name, value};
use crate::strings::{camelize, capitalize};

impl<'a> Generator<'_, 'a> {
    /// Writes the outermost wrapper not yet emitted, which comes back here for the next.
    pub fn element(&mut self, id: ElementId) -> Result<()> {
        if self.cx.tree[id].parent.is_some_and(|parent| self.cx.tree[parent].marks.pre) {
            self.cx.tree[id].marks.pre = true;
        }
        self.begin(id);
        let element = &self.cx.tree[id];
        if element.marks.static_root == Some(true) && !element.emitted.hoist {
            self.hoist(id)
        } else if element.marks.once && !element.emitted.once {
            self.once(id)
        } else if element.awaits_loop() {
            self.repeat(id, "_l", Self::element)
        } else if element.awaits_branch() {
            self.client_branches(id)
        } else if element.is_transparent() && !self.verbatim {
            self.children_or(id, "void 0")
        } else if element.is("slot") {
            self.outlet(id)
        } else {
            self.vnode(id)
        }
    }

    fn vnode(&mut self, id: ElementId) -> Result<()> {
        let start = self.out.cursor();
        match self.cx.tree[id].component() {
            Some(component) => self.dynamic_component(id, component)?,
            None => self.named_element(id)?,
        }
        if self.cx.has(Hooks::TRANSFORM_CODE) {
            let root = self.root;
            self.offer(start, |code| Call::TransformCode(id, root, code))?;
        }
        Ok(())
    }

    fn named_element(&mut self, id: ElementId) -> Result<()> {
        let may_be_component = self.cx.may_be_component(id)?;
        let marks = &self.cx.tree[id].marks;
        let has_data = marks.plain != Some(true) || (marks.pre && may_be_component);
        // Before 2.7.7, even `<button>` can name a variable of `<script setup>`.
        self.open_call(id, has_data, may_be_component || self.cx.options.version < Version::V2_7_7)?;
        self.child_arguments(id)?;
        self.out.print(')');
        Ok(())
    }

    /// Writes `_c(tag` and the data argument.
    pub fn open_call(&mut self, id: ElementId, has_data: bool, may_be_imported: bool) -> Result<()> {
        emit!(self.out, helper("_c"), "(");
        let (tag, start) = (self.cx.tree[id].tag.name, self.out.cursor());
        self.tag(tag, may_be_imported);
        if has_data {
            let end = self.out.cursor();
            self.out.print(',');
            self.data(id)?;
            // A hook that ran for the data may have renamed the element.
            let renamed = self.cx.tree[id].tag.name;
            if !std::ptr::eq(renamed, tag) {
                let data = self.out.take(end);
                self.out.take(start);
                self.tag(renamed, may_be_imported);
                self.out.print(data);
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn tag(&mut self, tag: &'a str, may_be_imported: bool) {
        match may_be_imported.then(|| setup_binding(self.cx, tag)).flatten() {
            Some(variable) => self.out.print(value(variable)),
            None => emit!(self.out, "'", name(tag), "'"),
        }
    }

    /// Here the children are generated before the data, which shows in the numbering of hoisted trees.
    fn dynamic_component(&mut self, id: ElementId, component: &'a str) -> Result<()> {
        let start = self.out.cursor();
        self.child_arguments(id)?;
        self.cx.catch_up_with(id)?;
        let late = self.out.cursor();
        emit!(self.out, helper("_c"), "(", value(component), ",");
        self.data(id)?;
        self.out.move_back(late, start);
        self.out.print(')');
        Ok(())
    }

    #[inline]
    fn child_arguments(&mut self, id: ElementId) -> Result<()> {
        let element = &self.cx.tree[id];
        if element.marks.inline_template || element.children.is_empty() {
            return Ok(());
        }
        self.out.print(',');
        self.children(id, Normalize::Say)
    }
}

/// The `<script setup>` variable that `tag` names in any of its spellings.
pub fn setup_binding<'a>(cx: &Context<'a>, tag: &'a str) -> Option<&'a str> {
    const PREFERENCE: [&str; 5] =
        ["setup-const", "setup-reactive-const", "setup-let", "setup-ref", "setup-maybe-ref"];
    let bindings = cx.options.bindings.as_ref().filter(|_| cx.options.version >= Version::V2_7)?;
    let camel = camelize(cx.arena, tag);
    let ranked = [tag, camel, capitalize(cx.arena, camel)].into_iter().filter_map(|name| {
        let kind = bindings.get(name)?;
        // Before 2.7.8, the first spelling wins.
        if cx.options.version < Version::V2_7_8 {
            return kind.starts_with("setup").then_some((0, name));
        }
        Some((PREFERENCE.iter().position(|known| known == kind)?, name))
    });
    ranked.min_by_key(|&(rank, _)| rank).map(|(_, name)| name)
}

impl Element<'_> {
    #[inline]
    pub(crate) fn awaits_loop(&self) -> bool {
        self.has_loop() && !self.emitted.repeat
    }

    #[inline]
    pub(crate) fn awaits_branch(&self) -> bool {
        self.has_test() && !self.emitted.branch
    }

    /// A `<template>` that stands for its children alone.
    #[inline]
    pub(crate) fn is_transparent(&self) -> bool {
        self.is("template") && self.slot_target().is_none()
    }
}
