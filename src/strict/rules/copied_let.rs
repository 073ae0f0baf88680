//! `setup()` hands the template the value that a variable has at that moment, and not the variable.

use oxc_ast::AstKind;
use oxc_ast::ast::{CallExpression, Expression};
use oxc_semantic::{NodeId, SymbolFlags, SymbolId};
use oxc_span::{GetSpan, Span};
use rustc_hash::{FxHashMap, FxHashSet};

use super::Rule;
use crate::strict::view::Setup;

pub const COPIED_LET: Rule = Rule::on_setup("copied-let", |setup, findings| {
    let is_let = |&symbol: &SymbolId| {
        setup.flags(symbol).is_variable() && !setup.flags(symbol).contains(SymbolFlags::ConstVariable)
    };
    let mut timing = None;
    for symbol in setup.variables().filter(is_let).filter(|&it| setup.is_read_outside(setup.name(it))) {
        let (name, timing) = (setup.name(symbol), timing.get_or_insert_with(|| Timing::of(setup)));
        let mut writes = setup.semantic.symbol_references(symbol).filter(|it| it.is_write());
        let outcome = if writes.any(|write| timing.is_after_setup(write.node_id())) {
            "so it does not see what the script assigns later"
        } else if is_lost_on_template(setup, symbol) {
            "so what it assigns there does not reach the script or the page"
        } else {
            continue;
        };
        let message = format!(
            "The template gets a copy of \"{name}\" when the component is created, {outcome}. Write \
             const {name} = ref(...), and use {name}.value in the script."
        );
        findings.add(&setup.place(symbol), message);
    }
});

/// Whether the template assigns to its copy of a plain value that something else waits for.
fn is_lost_on_template(setup: &Setup, symbol: SymbolId) -> bool {
    let Some(usage) = setup.component.template().and_then(|it| it.names.get(setup.name(symbol))) else {
        return false;
    };
    let is_never_ref = matches!(setup.semantic.symbol_declaration(symbol).kind(),
        AstKind::VariableDeclarator(it) if it.id.is_binding_identifier() && it.init.as_ref().is_none_or(Expression::is_literal));
    let references = || setup.semantic.symbol_references(symbol);
    usage.is_assigned
        && is_never_ref
        && references().all(|it| !it.is_write())
        && (usage.is_shown || references().any(|it| it.is_read()))
}

enum When {
    /// While `setup()` runs, or at a time that the script does not show.
    Unproven,
    AfterSetup,
    /// When the function in this variable is called.
    With(SymbolId),
}

/// Tells the code that surely runs after `setup()` has returned.
struct Timing<'t, 's, 'a> {
    setup: &'t Setup<'s, 'a>,
    /// Where the first `await` of each function ends.
    pauses: FxHashMap<NodeId, u32>,
    called_later: FxHashSet<SymbolId>,
}

impl<'t, 's, 'a> Timing<'t, 's, 'a> {
    fn of(setup: &'t Setup<'s, 'a>) -> Self {
        let mut timing = Self { setup, pauses: pauses(setup), called_later: FxHashSet::default() };
        let mut pending: Vec<_> =
            setup.variables().filter(|&it| setup.is_read_outside(setup.name(it))).collect();
        let mut callees = FxHashMap::<_, Vec<_>>::default();
        for symbol in setup.semantic.scoping().symbol_ids() {
            for reference in setup.semantic.symbol_references(symbol).filter(|it| it.is_read()) {
                match timing.when(reference.node_id(), true) {
                    When::AfterSetup => pending.push(symbol),
                    When::With(caller) => callees.entry(caller).or_default().push(symbol),
                    When::Unproven => {}
                }
            }
        }
        while let Some(symbol) = pending.pop() {
            timing.called_later.insert(symbol);
            pending.extend(callees.remove(&symbol).into_iter().flatten());
        }
        timing
    }

    fn is_after_setup(&self, node: NodeId) -> bool {
        match self.when(node, false) {
            When::With(function) => self.called_later.contains(&function),
            when => matches!(when, When::AfterSetup),
        }
    }

    /// Follows code outwards. `is_function` says that it only runs when the value at hand is called.
    fn when(&self, node: NodeId, mut is_function: bool) -> When {
        let nodes = self.setup.semantic.nodes();
        let mut inner = nodes.kind(node).span();
        let mut moment = inner.start;
        for ancestor in nodes.ancestors(node) {
            match ancestor.kind() {
                // `a = await b` assigns at its end.
                AstKind::AssignmentExpression(it) if !is_function => moment = moment.max(it.span.end),
                kind if kind.is_function_like() => {
                    if self.pauses.get(&ancestor.id()).is_some_and(|&pause| pause <= moment) {
                        return When::AfterSetup;
                    }
                    if let AstKind::Function(it) = kind
                        && let Some(id) = it.id.as_ref().filter(|_| it.is_declaration())
                    {
                        return When::With(id.symbol_id());
                    }
                    (is_function, moment) = (true, kind.span().start);
                }
                _ if !is_function => {}
                AstKind::CallExpression(it) if is_argument(&it.callee, inner) && defers(it) => {
                    return When::AfterSetup;
                }
                AstKind::NewExpression(it) if is_argument(&it.callee, inner) && is_observer(&it.callee) => {
                    return When::AfterSetup;
                }
                AstKind::AssignmentExpression(it)
                    if let Some(member) = it.left.as_member_expression()
                        && member.static_property_name().is_some_and(|name| name.starts_with("on")) =>
                {
                    return When::AfterSetup;
                }
                AstKind::CallExpression(_) | AstKind::NewExpression(_) => is_function = false,
                AstKind::VariableDeclarator(it) if let Some(id) = it.id.get_binding_identifier() => {
                    return When::With(id.symbol_id());
                }
                _ => {}
            }
            inner = ancestor.kind().span();
        }
        When::Unproven
    }
}

fn pauses(setup: &Setup) -> FxHashMap<NodeId, u32> {
    let (nodes, mut pauses) = (setup.semantic.nodes(), FxHashMap::default());
    for node in nodes.iter().filter(|node| matches!(node.kind(), AstKind::AwaitExpression(_))) {
        if let Some(function) = nodes.ancestors(node.id()).find(|it| it.kind().is_function_like()) {
            pauses.entry(function.id()).or_insert(node.kind().span().end);
        }
    }
    pauses
}

fn is_argument(callee: &Expression, part: Span) -> bool {
    part.start >= callee.span().end
}

/// Whether a call keeps the functions that it is given for later.
#[rustfmt::skip]
fn defers(call: &CallExpression) -> bool {
    let Some(name) = call.callee_name() else { return false };
    let is_hook = name.strip_prefix("on").is_some_and(|event| event.starts_with(char::is_uppercase));
    is_hook || matches!(name,
        "$nextTick" | "$on" | "$once" | "$subscribe" | "addEventListener" | "addListener" | "catch" | "debounce"
        | "defineExpose" | "finally" | "nextTick" | "on" | "once" | "provide" | "queueMicrotask"
        | "requestAnimationFrame" | "requestIdleCallback" | "setInterval" | "setTimeout" | "subscribe" | "then"
        | "throttle" | "useDebounceFn" | "useEventListener" | "useIntervalFn" | "useThrottleFn" | "useTimeoutFn"
        | "watch" | "watchEffect" | "watchPostEffect" | "watchSyncEffect")
}

fn is_observer(class: &Expression) -> bool {
    class.get_identifier_reference().is_some_and(|it| it.name.ends_with("Observer"))
}
