//! Named rules for components that compile, and then do not do what they say.
//!
//! A rule is one constant: its name, and the function that finds it and words the tip. To add one, write it in
//! the file of its family, list it in [`RULES`], and give it a section in docs/rules.md, whose examples the tests
//! run. Names are interface. A false alarm costs more than a miss, so a rule that cannot tell stays silent.

mod asset_urls;
mod bindings;
mod blocks;
mod characters;
mod copied_let;
mod css_vars;
mod dropped;
mod filters;
mod globals;
mod hydration;
mod imported_types;
mod interpolations;
mod listeners;
mod lost_this;
mod lowering;
mod macros;
mod misleading;
mod scopes;
mod selectors;
mod server;
mod setup_lookups;
mod silence;
mod stale_slots;
mod type_arguments;
mod verbatim;
mod vue_tips;

use rustc_hash::FxHashSet;

use self::silence::Silences;
use crate::arena::Arena;
use crate::ast::Span;
use crate::context::Context;
use crate::diagnostic::{Diagnostic, Kind};
use crate::html::Range;
use crate::javascript::types::TypeFiles;
use crate::options::Options;
use crate::strict::view::{Component, Markup, Neighbours, Setup, Style, Template};

pub const RULES: &[Rule] = &[
    listeners::UNCALLED_HANDLER,
    listeners::MODEL_ON_PLAIN_ELEMENT,
    listeners::MODIFIERS_ON_LISTENER_OBJECT,
    dropped::IGNORED_ATTRIBUTE,
    dropped::MODEL_ARGUMENT,
    dropped::REPLACED_SLOT,
    dropped::STYLE_CUT_SHORT,
    filters::FILTER_AS_BITWISE_OR,
    interpolations::TAG_IN_INTERPOLATION,
    interpolations::INTERPOLATION_AS_TEXT,
    characters::ENTITY_IN_ATTRIBUTE,
    characters::LOST_NO_BREAK_SPACE,
    characters::NESTED_PRE,
    stale_slots::STALE_SLOT,
    scopes::CONDITION_OUTSIDE_SLOT,
    scopes::CONDITION_OUTSIDE_LOOP,
    bindings::TAG_SHADOWED_BY_BINDING,
    verbatim::SLOT_UNDER_V_PRE,
    verbatim::TEMPLATE_UNDER_V_PRE,
    globals::PREFIXED_GLOBAL,
    lost_this::LOST_THIS,
    asset_urls::BOUND_ASSET_PATH,
    lowering::UNLOWERED_SYNTAX,
    lowering::SPREAD_OF_NON_ARRAY,
    type_arguments::TYPE_ARGUMENTS_AS_COMPARISON,
    selectors::UNSUPPORTED_DEEP,
    selectors::PARTIAL_GLOBAL,
    selectors::LIST_IN_DEEP,
    selectors::LEFTOVER_SELECTOR,
    selectors::SCOPED_ROOT,
    css_vars::V_BIND_IN_STYLE_FILE,
    css_vars::V_BIND_ON_REPLACED_ROOT,
    copied_let::COPIED_LET,
    macros::DESTRUCTURED_DEFAULT,
    macros::DEFINE_MODEL,
    imported_types::LOST_PROP_TYPE,
    imported_types::TYPE_IMPORTED_AS_VALUE,
    setup_lookups::FILTER_FROM_SETUP,
    setup_lookups::DOTTED_TAG,
    blocks::MISCASED_BLOCK,
    blocks::SCRIPT_CUT_SHORT,
    misleading::MISLEADING_ERROR,
    server::ESCAPE_IN_SERVER_STYLE,
    server::DYNAMIC_ARGUMENT_ON_SERVER,
    hydration::REPAIRED_NESTING,
    vue_tips::UNKEYED_COMPONENT_LIST,
    vue_tips::INDEX_AS_TRANSITION_KEY,
    vue_tips::DEPRECATED_SCOPE,
    vue_tips::SLOT_SCOPE_WITH_LOOP,
    silence::UNKNOWN_RULE,
];

pub struct Rule {
    pub name: &'static str,
    in_template: fn(&Template, &mut Findings),
    in_component: fn(&Component, &mut Findings),
    in_setup: fn(&Setup, &mut Findings),
}

impl Rule {
    const fn named(name: &'static str) -> Self {
        Self { name, in_template: |_, _| {}, in_component: |_, _| {}, in_setup: |_, _| {} }
    }

    const fn new(name: &'static str, in_template: fn(&Template, &mut Findings)) -> Self {
        Self { in_template, ..Self::named(name) }
    }

    const fn on_component(name: &'static str, in_component: fn(&Component, &mut Findings)) -> Self {
        Self { in_component, ..Self::named(name) }
    }

    const fn on_setup(name: &'static str, in_setup: fn(&Setup, &mut Findings)) -> Self {
        Self { in_setup, ..Self::named(name) }
    }
}

struct Findings<'m, 'a> {
    markup: &'m Markup<'a>,
    rule: &'static str,
    tips: Vec<Diagnostic>,
}

impl<'m, 'a> Findings<'m, 'a> {
    fn new(markup: &'m Markup<'a>) -> Self {
        Self { markup, rule: "", tips: Vec::new() }
    }

    fn add(&mut self, range: &Range, message: impl Into<String>) {
        self.add_at(self.markup.span(range), message);
    }

    fn add_at(&mut self, span: Span, message: impl Into<String>) {
        self.tips.push(Diagnostic { rule: Some(self.rule), ..Diagnostic::new(Kind::Advice, message, span) });
    }

    /// `part` is a slice of the style's masked text.
    fn add_in_style(&mut self, style: &Style, part: &str, message: impl Into<String>) {
        let (range, line) = style.place(part);
        let place = style.src.zip(line).map(|(src, line)| format!("In {}, line {line}: ", src.value));
        self.add(&range, place.unwrap_or_default() + &message.into());
    }

    fn of_each_rule(&mut self, find: impl Fn(&Rule, &mut Findings)) {
        for rule in RULES {
            self.rule = rule.name;
            find(rule, self);
        }
    }

    fn in_source_order(mut self) -> Vec<Diagnostic> {
        let mut seen = FxHashSet::default();
        self.tips.retain(|tip| seen.insert((tip.span.start, tip.span.end, tip.message.clone())));
        self.tips.sort_by_key(|tip| tip.span.start);
        self.tips
    }
}

/// Adds the tips for a compiled template.
pub fn advise<'a>(cx: &mut Context<'a>, source: &'a str) {
    let markup = Markup::read(cx.arena, source, cx.options.version, !cx.options.explicit_end_tags);
    let (template, mut findings) = (Template::new(cx, &markup), Findings::new(&markup));
    findings.of_each_rule(|rule, findings| (rule.in_template)(&template, findings));
    cx.diagnostics.extend(findings.in_source_order());
    Silences::of(&markup).apply(&mut cx.diagnostics);
}

/// The tips on a component's blocks, scripts and styles.
pub fn advise_on_component<'a>(
    arena: &'a Arena,
    source: &'a str,
    options: &'a Options,
    neighbours: &dyn Neighbours<'a>,
    type_files: &TypeFiles<'a>,
) -> Vec<Diagnostic> {
    let markup = Markup::read(arena, source, options.version, false);
    let (component, mut findings) = (Component::new(&markup, options, neighbours), Findings::new(&markup));
    findings.of_each_rule(|rule, findings| (rule.in_component)(&component, findings));
    Setup::read(&component, type_files, |setup| {
        findings.of_each_rule(|rule, findings| (rule.in_setup)(setup, findings))
    });
    let mut tips = findings.in_source_order();
    Silences::of(&markup).apply(&mut tips);
    tips
}
