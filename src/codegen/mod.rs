//! Tree to render code, written front to back into one buffer.

mod children;
mod control;
mod data;
mod directives;
mod element;
mod listeners;
mod model;
mod object;
mod slots;

pub use children::{Normalize, write_text};
pub use element::setup_binding;

use crate::arena::List;
use crate::ast::ElementId;
use crate::context::Context;
use crate::host::{Call, Result};
use crate::options::Version;
use crate::printer::{Cursor, Fragment, Marked, Printer, Role, emit};

/// Function bodies, each of the form `with(this){return ...}`.
pub struct Code<'a> {
    pub render: Fragment<'a>,
    pub static_render_fns: &'a [Fragment<'a>],
}

impl<'a> Code<'a> {
    pub const EMPTY: Self =
        Self { render: Fragment::foreign("with(this){return _c(\"div\")}"), static_render_fns: &[] };

    pub fn bodies(&self) -> impl Iterator<Item = &'a str> {
        self.fragments().map(|body| body.text)
    }

    pub fn fragments(&self) -> impl Iterator<Item = Fragment<'a>> {
        std::iter::once(self.render).chain(self.static_render_fns.iter().copied())
    }
}

/// A way to write an element. Loops and branches take one for their content.
pub type Emit<'c, 'a> = fn(&mut Generator<'c, 'a>, ElementId) -> Result<()>;

pub struct Generator<'c, 'a> {
    pub cx: &'c mut Context<'a>,
    pub out: Printer<'a>,
    root: ElementId,
    hoisted: List<'a, Fragment<'a>>,
    once_count: usize,
    /// Inside a hoisted `v-pre` element, where `<template>` is an ordinary tag.
    verbatim: bool,
}

pub fn generate<'a>(cx: &mut Context<'a>) -> Result<Code<'a>> {
    let root = cx.tree.root;
    Generator::run(cx, root, Generator::root)
}

impl<'c, 'a> Generator<'c, 'a> {
    pub fn run(cx: &'c mut Context<'a>, root: Option<ElementId>, emit: Emit<'c, 'a>) -> Result<Code<'a>> {
        let Some(root) = root else { return Ok(Code::EMPTY) };
        let (out, hoisted) = (Printer::new(cx.arena, 256), cx.arena.list());
        let mut generator = Self { cx, out, root, hoisted, once_count: 0, verbatim: false };
        let render = generator.function_body(root, emit)?;
        Ok(Code { render, static_render_fns: generator.hoisted.into_arena_slice() })
    }

    fn root(&mut self, id: ElementId) -> Result<()> {
        if self.cx.tree[id].is("script") && self.cx.options.version >= Version::V2_6_13 {
            self.out.print("null");
            return Ok(());
        }
        self.element(id)
    }

    fn function_body(&mut self, id: ElementId, emit: Emit<'c, 'a>) -> Result<Fragment<'a>> {
        let start = self.out.cursor();
        emit!(self.out, Marked(Role::WithStart, "with(this){"), "return ");
        emit(self, id)?;
        self.out.print(Marked(Role::WithEnd, "}"));
        Ok(self.out.take(start))
    }

    /// Notes that the code of an element starts here.
    #[inline(always)]
    pub fn begin(&mut self, id: ElementId) {
        self.out.mark(Role::Element, self.cx.tree[id].tag.name);
    }

    /// Lets a hook replace what was printed from `start` on. Code that it hands back unchanged keeps its marks.
    fn offer(&mut self, start: Cursor, call: impl FnOnce(&'a str) -> Call<'a>) -> Result<()> {
        let code = self.out.take(start);
        let reply = self.cx.call(call(code.text))?.text;
        self.out.print(if reply == code.text { code } else { Fragment::foreign(reply) });
        Ok(())
    }

    /// Emits an element that lies below the current one.
    #[inline(always)]
    pub fn descend(&mut self, id: ElementId, emit: Emit<'c, 'a>) -> Result<()> {
        self.cx.enter(id)?;
        emit(self, id)?;
        self.cx.leave();
        Ok(())
    }
}

/// What JavaScript makes of a missing value in a string.
fn or_undefined(code: Option<&str>) -> &str {
    code.unwrap_or("undefined")
}
