//! Named rules for templates that compile, and then do not do what they say.
//!
//! A rule is one constant: its name, and the function that finds it and words the tip. To add one, write it in
//! the file of its family, list it in [`RULES`], and give it a section in docs/rules.md, whose examples the tests
//! run. Names are interface. A false alarm costs more than a miss, so a rule that cannot tell stays silent.

mod asset_urls;
mod bindings;
mod characters;
mod dropped;
mod filters;
mod globals;
mod hydration;
mod interpolations;
mod listeners;
mod lost_this;
mod lowering;
mod misleading;
mod scopes;
mod scripts;
mod server;
mod silence;
mod stale_slots;
mod styles;
mod type_arguments;
mod verbatim;
mod vue_tips;

use self::silence::Silences;
use crate::arena::Arena;
use crate::ast::Span;
use crate::context::Context;
use crate::diagnostic::{Diagnostic, Kind};
use crate::html::Range;
use crate::options::Version;
use crate::strict::view::{Markup, Template};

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
    styles::UNSUPPORTED_DEEP,
    type_arguments::TYPE_ARGUMENTS_AS_COMPARISON,
    scripts::SCRIPT_CUT_SHORT,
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
    /// Looks at a whole component file.
    in_file: fn(&Markup, &mut Findings),
    /// Whether a tip of Vue's own goes by this name.
    is_vue_tip: fn(&str) -> bool,
}

impl Rule {
    const fn named(name: &'static str) -> Self {
        Self { name, in_template: |_, _| {}, in_file: |_, _| {}, is_vue_tip: |_| false }
    }

    const fn new(name: &'static str, in_template: fn(&Template, &mut Findings)) -> Self {
        Self { in_template, ..Self::named(name) }
    }
}

struct Findings<'m, 'a> {
    markup: &'m Markup<'a>,
    rule: &'static str,
    tips: Vec<Diagnostic>,
}

impl Findings<'_, '_> {
    fn add(&mut self, range: &Range, message: impl Into<String>) {
        self.add_at(self.markup.span(range), message);
    }

    fn add_at(&mut self, span: Span, message: impl Into<String>) {
        self.tips.push(Diagnostic { rule: Some(self.rule), ..Diagnostic::new(Kind::Advice, message, span) });
    }
}

/// Adds the tips for a compiled template, and names Vue's own.
pub fn advise<'a>(cx: &mut Context<'a>, source: &'a str) {
    let markup = Markup::read(cx.arena, source, cx.options.version, !cx.options.explicit_end_tags);
    let template = Template::new(cx, &markup);
    let tips = apply(&markup, |rule, findings| (rule.in_template)(&template, findings));
    for tip in cx.diagnostics.iter_mut().filter(|diagnostic| diagnostic.kind == Kind::Tip) {
        tip.rule = RULES.iter().find(|rule| (rule.is_vue_tip)(&tip.message)).map(|rule| rule.name);
    }
    cx.diagnostics.extend(tips);
    Silences::of(&markup).apply(&mut cx.diagnostics);
}

/// The tips on how a component file falls into blocks.
pub fn advise_on_file<'a>(arena: &'a Arena, source: &'a str, version: Version) -> Vec<Diagnostic> {
    let markup = Markup::read(arena, source, version, false);
    let mut tips = apply(&markup, |rule, findings| (rule.in_file)(&markup, findings));
    Silences::of(&markup).apply(&mut tips);
    tips
}

/// The tips of all rules, in source order.
fn apply(markup: &Markup, find: impl Fn(&Rule, &mut Findings)) -> Vec<Diagnostic> {
    let mut findings = Findings { markup, rule: "", tips: Vec::new() };
    for rule in RULES {
        findings.rule = rule.name;
        find(rule, &mut findings);
    }
    let mut tips = findings.tips;
    tips.sort_by_key(|tip| tip.span.start);
    tips.dedup_by(|a, b| (a.span, &a.message) == (b.span, &b.message));
    tips
}
