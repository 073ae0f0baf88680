//! The data object of a `_c` call.

use super::object::{open_call_at, write_props};
use super::{Generator, listeners};
use crate::ast::{Element, ElementId, Field, Node, Wrapper};
use crate::host::{Call, Result};
use crate::messages;
use crate::options::Hooks;
use crate::printer::{Cursor, Fragment, Piece, Printer, emit, name, value};
use crate::strings::truthy;

impl<'a> Generator<'_, 'a> {
    pub(super) fn data(&mut self, id: ElementId) -> Result<()> {
        let start = self.out.cursor();
        self.out.print('{');
        // Directives come first, as they add props and listeners.
        self.directives(id)?;
        write_identity_and_styling(&mut self.out, &self.cx.tree[id]);
        if self.cx.has(Hooks::GEN_DATA) {
            let entries = self.cx.call(Call::GenData(id, self.root))?.text;
            if !entries.is_empty() {
                self.out.print(Fragment::foreign(entries));
            }
        }
        self.bindings(id);
        if self.cx.tree[id].slot.given.is_some() {
            self.scoped_slots(id)?;
            self.cx.catch_up_with(id)?;
        }
        if let Some(model) = self.cx.tree[id].extras.model {
            emit!(self.out, "model:{value:", value(model.value), ",callback:", value(model.callback));
            emit!(self.out, ",expression:", value(model.expression), "},");
        }
        if self.cx.tree[id].marks.inline_template {
            self.inline_template(id)?;
        }
        self.out.close_list('}');
        self.wrap_data(id, start)
    }

    #[inline]
    fn bindings(&mut self, id: ElementId) {
        let (element, out) = (&self.cx.tree[id], &mut self.out);
        for (key, props) in [("attrs:", &element.attrs), ("domProps:", &element.extras.dom_props)] {
            if let Some(props) = props {
                out.print(key);
                write_props(out, props);
                out.print(',');
            }
        }
        for (key, events) in [("on:", &element.events), ("nativeOn:", &element.extras.native_events)] {
            if let Some(events) = events {
                out.print(key);
                listeners::write_events(out, events, self.cx.options.version);
                out.print(',');
            }
        }
        if let (Some(target), None) = (element.slot_target(), element.slot_scope()) {
            emit!(out, "slot:", value(target), ",");
        }
    }

    fn inline_template(&mut self, id: ElementId) -> Result<()> {
        let element = &self.cx.tree[id];
        let root = element.children.first().and_then(|node| node.element());
        if !matches!(element.children[..], [Node::Element(_)]) {
            self.cx.error(messages::INLINE_TEMPLATE_CHILDREN, element.span.start_only());
        }
        let Some(root) = root else { return Ok(()) };
        self.cx.enter(root)?;
        let code = Generator::run(self.cx, Some(root), Generator::root)?;
        self.cx.leave();
        self.cx.catch_up_with(id)?;
        emit!(self.out, "inlineTemplate:{render:function(){", code.render, "},staticRenderFns:[");
        for &body in code.static_render_fns {
            emit!(self.out, "function(){", body, "},");
        }
        self.out.close_list(']');
        self.out.print("},");
        Ok(())
    }

    /// Wraps the object that begins at `start` in the calls that merge more into it at run time.
    #[inline]
    fn wrap_data(&mut self, id: ElementId, start: Cursor) -> Result<()> {
        let element = &self.cx.tree[id];
        if let Some(attrs) = &element.extras.dynamic_attrs {
            open_call_at(&mut self.out, start, "_b");
            emit!(self.out, ",\"", name(element.tag.name), "\",");
            write_props(&mut self.out, attrs);
            self.out.print(')');
        }
        if let Some(wrapper) = element.extras.wrap_data {
            self.wrap(id, Field::WrapData, wrapper, start)?;
        }
        if let Some(wrapper) = self.cx.tree[id].extras.wrap_listeners {
            self.wrap(id, Field::WrapListeners, wrapper, start)?;
        }
        Ok(())
    }

    fn wrap(&mut self, id: ElementId, field: Field, wrapper: Wrapper<'a>, start: Cursor) -> Result<()> {
        let Some(function) = wrapper.helper() else {
            return self.offer(start, |data| Call::Wrap(id, field, data));
        };
        open_call_at(&mut self.out, start, function);
        wrapper.close(&mut self.out, self.cx.tree[id].tag.name);
        Ok(())
    }
}

#[inline]
fn write_identity_and_styling<'a>(out: &mut Printer<'a>, element: &Element<'a>) {
    #[inline(always)]
    fn entry<'a>(out: &mut Printer<'a>, before: &str, code: Option<impl Piece<'a>>, after: &str) {
        if let Some(code) = code {
            emit!(out, before, code, after);
        }
    }
    let code = |code| truthy(code).map(value);
    entry(out, "key:", code(element.identity.key), ",");
    entry(out, "ref:", code(element.identity.reference), ",");
    entry(out, "refInFor:", (element.identity.reference_in_loop == Some(true)).then_some("true"), ",");
    entry(out, "pre:", element.marks.pre.then_some("true"), ",");
    entry(out, "tag:\"", truthy(element.component().map(|_| element.tag.name)).map(name), "\",");
    entry(out, "staticClass:", code(element.class.fixed), ",");
    entry(out, "class:", code(element.class.bound), ",");
    entry(out, "staticStyle:", code(element.style.fixed), ",");
    entry(out, "style:(", code(element.style.bound), "),");
}
