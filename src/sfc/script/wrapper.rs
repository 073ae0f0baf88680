//! The component that `<script setup>` becomes the `setup()` of, up to that function's first line.

use std::cell::OnceCell;

use oxc_ast::ast::{Expression, ObjectProperty};
use oxc_span::Span;
use rustc_hash::{FxHashMap, FxHashSet};

use super::default_export::single_quoted;
use super::macros::{Definition, Macros};
use super::nodes::{argument_span, bare_span, is_method, key_name, properties};
use super::source::{Script, Settings};
use super::types::Shape;
use crate::arena::{Arena, put};
use crate::options::Version;
use crate::strings::utf16::{self, Offsets};
use crate::strings::{self, NameMap, json};

pub struct Wrapper<'w, 'p, 'a> {
    arena: &'a Arena,
    settings: Settings,
    macros: &'w Macros<'p, 'a>,
    setup: Script<'a>,
    plain: &'a str,
    /// The entries of `withDefaults` by name, if each one's name is plain to see.
    defaults: Option<FxHashMap<&'a str, &'p ObjectProperty<'a>>>,
    units: OnceCell<(Offsets<'a>, Vec<u16>)>,
}

impl<'w, 'p, 'a> Wrapper<'w, 'p, 'a> {
    pub fn new(
        arena: &'a Arena,
        macros: &'w Macros<'p, 'a>,
        setup: Script<'a>,
        plain: &'a str,
        settings: Settings,
    ) -> Self {
        let defaults = macros.defaults.map(|(_, object)| object).filter(|object| {
            object
                .properties
                .iter()
                .all(|it| it.as_property().is_some_and(|it| !it.computed || is_method(it)))
        });
        let defaults = defaults.map(|object| {
            let mut by_name = FxHashMap::default();
            for (name, entry) in properties(object).filter_map(|it| Some((key_name(&it.key)?, it))) {
                by_name.entry(name).or_insert(entry);
            }
            by_name
        });
        Self { arena, settings, macros, setup, plain, defaults, units: OnceCell::new() }
    }

    /// Whether the defaults can only be matched to the props at run time.
    pub fn merges_defaults(&self) -> bool {
        let has_props = self.props_shape().is_some_and(|shape| shape.props().next().is_some());
        has_props && self.macros.defaults.is_some() && self.defaults.is_none()
    }

    /// Returns what closes it. `extends_plain` is whether the plain script has a default export.
    pub fn open(&self, out: &mut String, name: Option<&str>, extends_plain: bool) -> &'static str {
        let (opening, closing) = match (self.settings.is_typescript, extends_plain) {
            (true, true) => ("/*#__PURE__*/_defineComponent({\n  ...__default__,", "})"),
            (true, false) => ("/*#__PURE__*/_defineComponent({", "})"),
            (false, true) => ("/*#__PURE__*/Object.assign(__default__, {", "})"),
            (false, false) => ("{", "}"),
        };
        put!(out, "\nexport default ", opening);
        if let Some(name) = name {
            put!(out, "\n  __name: ", single_quoted(self.arena, name), ",");
        }
        self.option(out, "props", &self.macros.props, |out, shape| self.props(out, shape));
        self.option(out, "emits", &self.macros.emits, |out, shape| self.events(out, shape));
        self.signature(out);
        if let Some(target) = self.macros.props.as_ref().and_then(|props| props.target) {
            put!(out, "\nconst ", target, " = __props");
            if let Some(shape) = self.props_shape() {
                put!(out, " as ");
                self.props_type(out, shape);
            }
            put!(out, if self.settings.version >= Version::V2_7_15 { ";\n" } else { "\n" });
        }
        closing
    }

    fn props_shape(&self) -> Option<Shape<'p, 'a>> {
        self.macros.props.as_ref()?.shape
    }

    /// A type with no props or events gives no option.
    fn option(
        &self,
        out: &mut String,
        key: &str,
        definition: &Option<Definition<'p, 'a>>,
        from_type: impl FnOnce(&mut String, Shape<'p, 'a>),
    ) {
        let value = match *definition {
            Some(Definition { value: Some(value), .. }) => self.setup.text(argument_span(value)),
            Some(Definition { shape: Some(shape), .. }) => self.arena.text(|out| from_type(out, shape)),
            _ => "",
        };
        if !value.is_empty() {
            put!(out, "\n  ", key, ": ", value, ",");
        }
    }

    fn props(&self, out: &mut String, shape: Shape<'p, 'a>) {
        let props = NameMap::collect(self.arena, shape.props().map(|prop| (prop.name, prop)));
        let merged = self.macros.defaults.filter(|_| self.merges_defaults());
        put!(out, if merged.is_some() { "_mergeDefaults(" } else { "" });
        for (index, (name, prop)) in props.iter().enumerate() {
            let constructors = self.macros.types.constructors_of(prop);
            let default = self.defaults.as_ref().and_then(|defaults| defaults.get(name));
            // Production checks no types, and keeps only those that change a prop's value.
            let shapes_value =
                constructors.iter().any(|&it| it == "Boolean" || (it == "Function" && default.is_some()));
            let mut fields = Vec::new();
            if shapes_value || !self.settings.is_production {
                fields.push(match constructors[..] {
                    [only] => self.arena.concat(["type: ", only]),
                    _ => self.arena.concat(["type: [", &constructors.join(", "), "]"]),
                });
            }
            if !self.settings.is_production {
                fields.push(if prop.is_optional { "required: false" } else { "required: true" });
            }
            fields.extend(default.map(|entry| self.default(entry)));
            put!(out, if index == 0 { "{" } else { "," }, "\n    ", name, ": ");
            if fields.is_empty() { put!(out, "null") } else { put!(out, "{ ", &fields.join(", "), " }") }
        }
        put!(out, if out.is_empty() { "" } else { "\n  }" });
        if let Some((_, defaults)) = merged {
            put!(out, ", ", self.setup.text(defaults.span), ")");
        }
    }

    fn default(&self, entry: &ObjectProperty) -> &'a str {
        match &entry.value {
            Expression::FunctionExpression(method)
                if is_method(entry)
                    && let Some(body) = &method.body =>
            {
                self.arena.concat(["default() ", self.setup.text(body.span)])
            }
            value => self.arena.concat(["default: ", self.setup.text(bare_span(value))]),
        }
    }

    fn events(&self, out: &mut String, shape: Shape<'p, 'a>) {
        let mut seen = FxHashSet::default();
        for event in shape.events(self.arena).filter(|&event| seen.insert(event)) {
            put!(out, if out.is_empty() { "[" } else { ", " });
            json::quote_into(out, event);
        }
        put!(out, if out.is_empty() { "" } else { "]" });
    }

    fn signature(&self, out: &mut String) {
        put!(out, "\n  setup(__props", if self.props_shape().is_some() { ": any" } else { "" });
        let emits = self.macros.emits.as_ref();
        let emit = emits.and_then(|emits| emits.target).map(|target| match target {
            "emit" => target,
            _ => self.arena.concat(["emit: ", target]),
        });
        let context: Vec<_> = self.macros.exposes.then_some("expose").into_iter().chain(emit).collect();
        if !context.is_empty() {
            put!(out, ", { ", &context.join(", "), " }");
            if let Some(shape) = emits.and_then(|emits| emits.shape) {
                put!(
                    out,
                    ": { emit: (",
                    self.quote(shape, shape.span),
                    "), expose: any, slots: any, attrs: any }"
                );
            }
        }
        put!(out, ") {\n");
    }

    /// A prop with a default is not optional inside the component.
    fn props_type(&self, out: &mut String, shape: Shape<'p, 'a>) {
        let Some(defaults) = &self.defaults else { return put!(out, self.quote(shape, shape.span)) };
        // With no members, Vue loses the opening brace.
        let mut separator = "{ ";
        for (prop, annotation) in shape.props().filter_map(|prop| prop.annotation.map(|it| (prop, it.span))) {
            put!(out, std::mem::replace(&mut separator, ", "));
            if defaults.contains_key(prop.name) {
                put!(out, prop.name, if prop.is_method { "()" } else { "" }, self.quote(shape, annotation));
            } else {
                put!(out, self.quote(shape, Span::new(prop.start, annotation.end)));
            }
        }
        put!(out, " }");
    }

    /// For a type of the plain script, Vue copies what `<script setup>` has at the same offsets.
    fn quote(&self, shape: Shape, part: Span) -> &'a str {
        if !shape.is_from_plain {
            return self.setup.text(part);
        }
        let (offsets, units) =
            self.units.get_or_init(|| (Offsets::new(self.plain), utf16::encode(self.setup.code)));
        let [start, end] =
            [part.start, part.end].map(|byte| units.len().min(offsets.at(byte as usize) as usize));
        self.arena.text(|out| utf16::decode(out, &units[start..end]))
    }
}

/// A file's name without its folders and its extension. `None` for the name that stands in for a missing one.
pub fn component_name(filename: &str) -> Option<&str> {
    let (stem, extension) = filename.rsplit(['/', '\\']).next()?.rsplit_once('.')?;
    let has_extension = !extension.is_empty() && extension.bytes().all(strings::is_word_byte);
    (has_extension && !stem.is_empty() && filename != "anonymous.vue").then_some(stem)
}
