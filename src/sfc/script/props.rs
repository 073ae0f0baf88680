//! The `props` option that a type stands for, and the type of those props inside the component.

use oxc_ast::ast::{Expression, ObjectExpression, ObjectProperty};
use oxc_span::{GetSpan, Span};
use rustc_hash::FxHashMap;

use super::nodes::{is_method, key_name, properties, value_span};
use super::repair::{Repair, Repairs};
use super::shape::Shape;
use super::source::{Script, Settings};
use super::types::{RuntimeProp, Typed, Types};
use crate::arena::{Arena, put};
use crate::javascript::{self, FindingKind, is_name_byte};
use crate::strings::{NameMap, json};

type Entries<'p, 'a> = FxHashMap<&'a str, &'p ObjectProperty<'a>>;

pub struct Props<'w, 'p, 'a> {
    arena: &'a Arena,
    setup: Script<'a>,
    typed: &'w Typed<'p, 'a>,
    defaults: Option<&'p ObjectExpression<'a>>,
    /// The defaults by name, if each one's name is plain to see.
    entries: Option<Entries<'p, 'a>>,
    /// The same with the names in quotes, which Vue overlooks.
    all_entries: Entries<'p, 'a>,
}

impl<'w, 'p, 'a> Props<'w, 'p, 'a> {
    pub fn new(
        arena: &'a Arena,
        setup: Script<'a>,
        typed: &'w Typed<'p, 'a>,
        defaults: Option<&'p ObjectExpression<'a>>,
    ) -> Self {
        // Vue 2.7 takes a method `[name]() {}` for `name() {}`.
        let is_plain = |it: &ObjectProperty| !it.computed || (is_method(it) && typed.shape.is_some());
        let plain =
            defaults.filter(|it| it.properties.iter().all(|it| it.as_property().is_some_and(is_plain)));
        let entries = plain.map(|object| {
            let mut by_name = Entries::default();
            for (name, entry) in properties(object).filter_map(|it| Some((key_name(&it.key)?, it))) {
                by_name.entry(name).or_insert(entry);
            }
            by_name
        });
        let all = plain.filter(|_| !typed.props.is_empty()).into_iter().flat_map(properties);
        let all_entries = all.filter_map(|it| Some((arena.str(&it.key.static_name()?), it))).collect();
        Self { arena, setup, typed, defaults, entries, all_entries }
    }

    /// Whether the defaults can only be matched to the props at run time.
    pub fn merges_defaults(&self) -> bool {
        self.defaults.is_some() && self.entries.is_none() && self.typed.prop_names().next().is_some()
    }

    /// Writes nothing if there are no props.
    pub fn option(&self, out: &mut String, types: &Types, settings: Settings, repairs: &mut Repairs) {
        let own = self.typed.shape.into_iter().flat_map(Shape::props).map(|it| (it.name, it));
        let own = NameMap::collect(self.arena, own);
        let merged = self.defaults.filter(|_| self.merges_defaults());
        put!(out, if merged.is_some() { "_mergeDefaults(" } else { "" });
        let mut separator = "{";
        let mut write = |key: &str,
                         prop: &RuntimeProp,
                         entry: Option<&&ObjectProperty<'a>>,
                         keeps_function: bool| {
            // Production checks no types, and keeps only those that change a prop's value.
            let keeps_function = keeps_function || entry.is_some();
            let shapes_value =
                prop.constructors.iter().any(|&it| it == "Boolean" || (it == "Function" && keeps_function));
            let mut fields = Vec::new();
            if shapes_value || !settings.is_production {
                fields.push(match prop.constructors[..] {
                    [only] => self.arena.concat(["type: ", only]),
                    _ => self.arena.concat(["type: [", &prop.constructors.join(", "), "]"]),
                });
            }
            if !settings.is_production {
                fields.push(if prop.is_optional { "required: false" } else { "required: true" });
            }
            fields.extend(entry.map(|entry| self.default(entry, repairs)));
            put!(out, std::mem::replace(&mut separator, ","), "\n    ", key, ": ");
            if fields.is_empty() { put!(out, "null") } else { put!(out, "{ ", &fields.join(", "), " }") }
        };
        for (name, prop) in own.iter() {
            let prop = RuntimeProp {
                name,
                is_optional: prop.is_optional,
                constructors: types.constructors_of(prop),
            };
            write(name, &prop, self.entries.as_ref().and_then(|entries| entries.get(name)), false);
        }
        for prop in &self.typed.props {
            write(self.key(prop.name), prop, self.all_entries.get(prop.name), self.entries.is_none());
        }
        put!(out, if out.is_empty() { "" } else { "\n  }" });
        if let Some(defaults) = merged {
            put!(out, ", ", self.setup.text(defaults.span), ")");
        }
    }

    fn key(&self, name: &'a str) -> &'a str {
        let is_word = name.bytes().all(is_name_byte) && name.starts_with(|c: char| !c.is_ascii_digit());
        if is_word { name } else { json::quote(self.arena, name) }
    }

    fn default(&self, entry: &ObjectProperty<'a>, repairs: &mut Repairs) -> &'a str {
        let (Expression::FunctionExpression(method), true) = (&entry.value, is_method(entry)) else {
            return self.arena.concat(["default: ", self.setup.text(value_span(&entry.value, repairs))]);
        };
        let body = method.body.as_ref().map_or(method.span, |body| body.span);
        // Vue keeps only the body, which may need the rest.
        let uses_parameter = || {
            let (head, inside): (Vec<_>, Vec<_>) = (javascript::variables_in(&entry.value).into_iter())
                .filter(|it| it.kind == FindingKind::Local)
                .partition(|it| it.start < body.start);
            inside.iter().any(|it| head.iter().take(64).any(|parameter| parameter.name == it.name))
        };
        let pauses = |can: bool, keyword| can && self.setup.text(body).contains(keyword);
        let needs_head =
            pauses(method.r#async, "await") || pauses(method.generator, "yield") || uses_parameter();
        if self.typed.shape.is_some() && !repairs.add_if(needs_head, Repair::MacroText) {
            return self.arena.concat(["default() ", self.setup.text(body)]);
        }
        let modifiers = [if method.r#async { "async " } else { "" }, if method.generator { "*" } else { "" }];
        let start = method.type_parameters.as_ref().map_or(method.params.span, |it| it.span).start;
        self.arena.concat([
            modifiers[0],
            modifiers[1],
            "default",
            self.setup.text(Span::new(start, body.end)),
        ])
    }

    /// A prop with a default is not optional inside the component.
    pub fn inner_type(&self, out: &mut String, repairs: &mut Repairs) {
        let Some(shape) = self.typed.shape.filter(|_| self.typed.props.is_empty()) else {
            let written = self.setup.text(self.typed.written.span());
            let names = self.typed.prop_names().filter(|name| self.all_entries.contains_key(name));
            let names: Vec<_> = names.map(|name| json::quote(self.arena, name)).collect();
            return match names.join(" | ") {
                names if names.is_empty() => put!(out, written),
                names => put!(out, "(", written, ") & Required<Pick<", written, ", ", &names, ">>"),
            };
        };
        let Some(entries) = &self.entries else { return put!(out, shape.quote(shape.span, repairs)) };
        let mut separator = "{ ";
        for (prop, annotation) in shape.props().filter_map(|prop| prop.annotation.map(|it| (prop, it.span))) {
            put!(out, std::mem::replace(&mut separator, ", "));
            if entries.contains_key(prop.name) {
                put!(
                    out,
                    prop.name,
                    if prop.is_method { "()" } else { "" },
                    shape.quote(annotation, repairs)
                );
            } else {
                put!(out, shape.quote(Span::new(prop.start, annotation.end), repairs));
            }
        }
        // With no members, Vue loses the opening brace.
        put!(out, if repairs.add_if(separator == "{ ", Repair::DefaultsOfNoProps) { "{}" } else { " }" });
    }
}
