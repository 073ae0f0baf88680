//! The component that `<script setup>` becomes the `setup()` of, up to that function's first line.

use oxc_span::GetSpan;
use rustc_hash::FxHashSet;

use super::default_export::single_quoted;
use super::macros::{Definition, Macros};
use super::nodes::value_span;
use super::props::Props;
use super::repair::{Repair, Repairs};
use super::shape::Shape;
use super::source::{Script, Settings};
use super::types::Typed;
use crate::arena::{Arena, put};
use crate::options::Version;
use crate::strings::{self, json};

pub struct Wrapper<'w, 'p, 'a> {
    arena: &'a Arena,
    settings: Settings,
    macros: &'w Macros<'p, 'a>,
    setup: Script<'a>,
    /// If they are given as a type.
    props: Option<Props<'w, 'p, 'a>>,
    pub repairs: Repairs,
}

impl<'w, 'p, 'a> Wrapper<'w, 'p, 'a> {
    pub fn new(arena: &'a Arena, macros: &'w Macros<'p, 'a>, setup: Script<'a>, settings: Settings) -> Self {
        let typed = macros.props.as_ref().and_then(|props| props.typed.as_ref());
        let props =
            typed.map(|typed| Props::new(arena, setup, typed, macros.defaults.map(|(_, object)| object)));
        Self { arena, settings, macros, setup, props, repairs: Repairs::default() }
    }

    pub fn merges_defaults(&self) -> bool {
        self.props.as_ref().is_some_and(Props::merges_defaults)
    }

    /// Returns what closes it. `extends_plain` is whether the plain script has a default export.
    pub fn open(&mut self, out: &mut String, name: Option<&str>, extends_plain: bool) -> &'static str {
        let closing = self.opening(out, extends_plain);
        if let Some(name) = name {
            self.repairs.add_if(name.contains('\''), Repair::QuoteInFileName);
            put!(out, "\n  __name: ", single_quoted(self.arena, name), ",");
        }
        let macros = self.macros;
        self.option(out, "props", &macros.props, |this, out, _| {
            let Some(props) = &this.props else { return };
            props.option(out, &macros.types, this.settings, &mut this.repairs);
        });
        self.option(out, "emits", &macros.emits, Self::events);
        self.signature(out);
        if let Some(target) = macros.props.as_ref().and_then(|props| props.target) {
            put!(out, "\nconst ", target, " = __props");
            if let Some(props) = &self.props {
                put!(out, " as ");
                props.inner_type(out, &mut self.repairs);
            }
            put!(out, if self.settings.version >= Version::V2_7_15 { ";\n" } else { "\n" });
        }
        closing
    }

    /// The options of the plain script come first, then those of `defineOptions`.
    fn opening(&mut self, out: &mut String, extends_plain: bool) -> &'static str {
        let options = self.macros.options.map(|it| self.setup.text(value_span(it, &mut self.repairs)));
        let bases = extends_plain.then_some("__default__").into_iter().chain(options);
        if self.settings.is_typescript {
            put!(out, "/*#__PURE__*/_defineComponent({");
            bases.for_each(|base| put!(out, "\n  ...", base, ","));
        } else if extends_plain || options.is_some() {
            // The argument of `defineOptions` may be shared with other components.
            put!(out, "/*#__PURE__*/Object.assign(", if extends_plain { "" } else { "{}, " });
            bases.for_each(|base| put!(out, base, ", "));
            put!(out, "{");
        } else {
            put!(out, "{");
            return "}";
        }
        "})"
    }

    /// A type with no props or events gives no option.
    fn option(
        &mut self,
        out: &mut String,
        key: &str,
        definition: &Option<Definition<'p, 'a>>,
        from_type: impl FnOnce(&mut Self, &mut String, &Typed<'p, 'a>),
    ) {
        let value = match definition {
            Some(Definition { value: Some(value), .. }) => {
                self.setup.text(value_span(value, &mut self.repairs))
            }
            Some(Definition { typed: Some(typed), .. }) => self.arena.text(|out| from_type(self, out, typed)),
            _ => "",
        };
        if !value.is_empty() {
            put!(out, "\n  ", key, ": ", value, ",");
        }
    }

    fn events(&mut self, out: &mut String, typed: &Typed<'p, 'a>) {
        self.repairs.add_if(typed.shape.is_some_and(Shape::has_call_without_parameters), Repair::VueThrows);
        let mut seen = FxHashSet::default();
        let own = typed.shape.into_iter().flat_map(|shape| shape.events(self.arena));
        for event in own.chain(typed.events.iter().copied()).filter(|&event| seen.insert(event)) {
            put!(out, if out.is_empty() { "[" } else { ", " });
            json::quote_into(out, event);
        }
        put!(out, if out.is_empty() { "" } else { "]" });
    }

    fn signature(&mut self, out: &mut String) {
        put!(out, "\n  setup(__props", if self.props.is_some() { ": any" } else { "" });
        let emits = self.macros.emits.as_ref();
        let taken = |key, target| if key == target { target } else { self.arena.concat([key, ": ", target]) };
        let expose = self.macros.expose.map(|target| taken("expose", target));
        let emit = emits.and_then(|emits| emits.target).map(|target| taken("emit", target));
        let context: Vec<_> = expose.into_iter().chain(emit).collect();
        if !context.is_empty() {
            put!(out, ", { ", &context.join(", "), " }");
            if let Some(typed) = emits.and_then(|emits| emits.typed.as_ref()) {
                let function = match typed.shape {
                    Some(shape) => shape.quote(shape.span, &mut self.repairs),
                    None if typed.is_callable => self.setup.text(typed.written.span()),
                    None => "(event: string, ...values: any[]) => void",
                };
                put!(out, ": { emit: (", function, "), expose: any, slots: any, attrs: any }");
            }
        }
        put!(out, ") {\n");
    }
}

/// A file's name without its folders and its extension. `None` for the name that stands in for a missing one.
pub fn component_name(filename: &str) -> Option<&str> {
    let (stem, extension) = filename.rsplit(['/', '\\']).next()?.rsplit_once('.')?;
    let has_extension = !extension.is_empty() && extension.bytes().all(strings::is_word_byte);
    (has_extension && !stem.is_empty() && filename != "anonymous.vue").then_some(stem)
}
