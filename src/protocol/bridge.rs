//! The [`Host`] that is JavaScript. `lib/hooks/` is the other end.
//!
//! A call lists the compiler's changes to what JavaScript has read. While it runs, JavaScript reads the
//! fields it needs through [`read_node`]. Its reply is empty, or else a [`Patch`] with what it changed.

use std::cell::{Cell, RefCell};
use std::ptr::NonNull;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use strum::VariantNames;

use super::arguments::{Callback, Request};
use super::copies::Copies;
use super::patch::Patch;
use super::settings::Flags;
use super::wire::{self, Writer};
use super::{Error, encode};
use crate::ast::{Change, ElementId, FieldSet, Node, Part, Tree};
use crate::host::{Abort, Call, Host, Reply, Result};
use crate::html::{self, Tag, Traits};
use crate::options::Hooks;

struct Waiting {
    tree: NonNull<Tree<'static>>,
    bridge: NonNull<Bridge<'static>>,
}

thread_local! {
    /// The compilations that wait for a hook, outermost first. A hook may start another.
    static WAITING: RefCell<Vec<Waiting>> = const { RefCell::new(Vec::new()) };
}

/// How many more wait outside those. WebAssembly runs what a hook starts on another instance.
pub static WAITING_ELSEWHERE: AtomicUsize = AtomicUsize::new(0);

/// Keeps a tree and its bridge in [`WAITING`] for as long as they are borrowed.
struct Wait<'t>(std::marker::PhantomData<&'t ()>);

impl<'t> Wait<'t> {
    fn new(tree: &'t Tree, bridge: &'t Bridge) -> Self {
        let (tree, bridge) = (NonNull::from(tree).cast(), NonNull::from(bridge).cast());
        WAITING.with_borrow_mut(|waiting| waiting.push(Waiting { tree, bridge }));
        Self(std::marker::PhantomData)
    }
}

impl Drop for Wait<'_> {
    fn drop(&mut self) {
        WAITING.with_borrow_mut(Vec::pop);
    }
}

/// `(level, node, low, high)`: fields of a node in the compilation whose hook is running at `level`.
pub fn read_node(request: &mut Request, out: &mut Writer) -> super::Result<()> {
    let (level, node, low, high) = (request.word()?, request.word()?, request.word()?, request.word()?);
    let wanted = FieldSet(u64::from(high) << wire::HALF_OF_FIELDS | u64::from(low));
    WAITING.with_borrow(|waiting| {
        let index = level as usize - WAITING_ELSEWHERE.load(Relaxed);
        let waiting = waiting.get(index).ok_or_else(|| Error("No hook is running".into()))?;
        // SAFETY: a `Wait` holds a shared borrow of both, and nothing taken from them outlives this call.
        #[allow(unsafe_code)]
        let (tree, bridge) = unsafe { (waiting.tree.as_ref(), waiting.bridge.as_ref()) };
        out.ranges = bridge.ranges;
        let node = wire::node_of(node);
        tree.lend(node, wanted);
        match node {
            Node::Element(id) => bridge.copies.borrow_mut().read(out, id, &tree[id], wanted),
            Node::Text(id) => encode::text(out, &tree[id]),
        }
        Ok(())
    })
}

/// `(predicate, flags, tag, type, attribute)`: the built-in answer to one of the predicates that hooks
/// find in their options. Empty means no.
pub fn ask(request: &mut Request, out: &mut Writer) -> super::Result<()> {
    let predicate = request.word()?;
    let version = Flags::from_bits_truncate(request.word()?).version();
    let tag = Tag::new(request.arena, request.text()?);
    let (input_type, attribute) = (request.text()?, request.text()?);
    let is = |hook: Hooks| predicate == hook.bits();
    if is(Hooks::GET_TAG_NAMESPACE) {
        out.whole(tag.namespace(version).unwrap_or(""));
    } else if (is(Hooks::IS_RESERVED_TAG) && tag.is_reserved(version))
        || (is(Hooks::IS_UNARY_TAG) && tag.is(Traits::VOID))
        || (is(Hooks::CAN_BE_LEFT_OPEN_TAG) && tag.is(Traits::OPTIONAL_END))
        || (is(Hooks::IS_PRE_TAG) && tag.name == "pre")
        || (is(Hooks::MUST_USE_PROP) && html::must_use_prop(tag.name, Some(input_type), attribute))
    {
        out.whole("yes");
    }
    Ok(())
}

pub struct Bridge<'r> {
    dispatch: Callback<'r>,
    ranges: bool,
    failure: Cell<Option<Error>>,
    copies: RefCell<Copies>,
}

impl<'r> Bridge<'r> {
    pub fn new(dispatch: Callback<'r>, ranges: bool) -> Self {
        Self { dispatch, ranges, failure: Cell::new(None), copies: RefCell::default() }
    }

    /// Fails if a call did. An exception in a hook is no such failure: JavaScript keeps it, and asks to stop.
    pub fn finish(&self) -> super::Result<()> {
        self.failure.take().map_or(Ok(()), Err)
    }

    fn fail(&self, error: Error) -> Abort {
        self.failure.set(Some(error));
        Abort::Host
    }
}

impl Host for Bridge<'_> {
    fn call<'a>(&self, call: Call<'_>, tree: &mut Tree<'a>, reported: usize) -> Result<Reply<'a>> {
        self.copies.borrow_mut().drop_false_alarms(tree, self.ranges);
        if matches!(call, Call::CatchUp(_)) && tree.loans.changes.is_empty() && !tree.has_unchecked_loans() {
            return Ok(Reply::default());
        }
        let mut out = Writer::new(tree.arena, self.ranges);
        out.number(WAITING_ELSEWHERE.load(Relaxed) + WAITING.with_borrow(Vec::len));
        out.number(reported);
        out.number(tree.element_ids().len());
        out.number(tree.text_ids().len());
        out.list(tree.loans.changes.drain(..), describe_change);
        describe(&mut out, call, tree);

        let wait = Wait::new(tree, self);
        let reply = self.dispatch.call(tree.arena, out.as_str());
        drop(wait);
        let reply = match reply.map_err(|error| self.fail(error))? {
            "" => Reply::default(),
            json => {
                let patch = Patch::parse(json).map_err(|error| self.fail(error.into()))?;
                tree.loans.has_edits |= patch.edits_tree();
                patch.edited_elements().for_each(|id| self.copies.borrow_mut().distrust(id));
                patch.apply(tree).map_err(|error| self.fail(error.into()))??
            }
        };
        tree.loans.note_call(!matches!(call, Call::CatchUp(_) | Call::IsServer), checked_part(call, &reply));
        Ok(reply)
    }
}

/// What JavaScript is sure to have looked at before it replied.
fn checked_part(call: Call, reply: &Reply) -> Option<Part> {
    match call {
        Call::CatchUp(part) => Some(part),
        Call::Transform(_, id) | Call::GenData(id, _) | Call::TransformCode(id, ..) | Call::Wrap(id, ..) => {
            Some(Part::Node(Node::Element(reply.element.unwrap_or(id))))
        }
        Call::Directive(..) | Call::Ask(..) | Call::IsServer => None,
    }
}

#[derive(VariantNames)]
#[strum(serialize_all = "SCREAMING_SNAKE_CASE")]
pub enum ChangeKind {
    Fields,
    PushedChild,
    PoppedChild,
    NewChildren,
    NewAttrs,
    PushedCondition,
    GivenSlot,
    Copied,
}

/// The kind of change, the node, then what is new.
fn describe_change(out: &mut Writer, change: Change) {
    let begin = |out: &mut Writer, kind: ChangeKind, id: ElementId| {
        out.number(kind as usize);
        out.node(Node::Element(id));
    };
    match change {
        Change::Fields(node) => {
            out.number(ChangeKind::Fields as usize);
            out.node(node);
        }
        Change::PushedChild(id, child) => {
            begin(out, ChangeKind::PushedChild, id);
            out.node(child);
        }
        Change::PoppedChild(id) => begin(out, ChangeKind::PoppedChild, id),
        Change::NewChildren(id, children) => {
            begin(out, ChangeKind::NewChildren, id);
            out.list(children.iter().copied(), Writer::node);
        }
        Change::NewAttrs(id) => begin(out, ChangeKind::NewAttrs, id),
        Change::PushedCondition(id, condition) => {
            begin(out, ChangeKind::PushedCondition, id);
            encode::condition(out, &condition);
        }
        Change::GivenSlot(id, name, content) => {
            begin(out, ChangeKind::GivenSlot, id);
            out.str(name);
            out.node(Node::Element(content));
        }
        Change::Copied(id, original) => {
            begin(out, ChangeKind::Copied, id);
            out.node(Node::Element(original));
        }
    }
}

#[derive(VariantNames)]
#[strum(serialize_all = "SCREAMING_SNAKE_CASE")]
pub enum CallKind {
    Transform,
    GenData,
    TransformCode,
    Directive,
    Wrap,
    Ask,
    CatchUpEverything,
    CatchUpNode,
    CatchUpLastChildren,
    CatchUpChild,
    CatchUpCondition,
    IsServer,
}

/// The kind of call, then its arguments.
fn describe(out: &mut Writer, call: Call, tree: &Tree) {
    // Nearly every hook reads the tag, and most fields that it asks for are absent. Both answers come along.
    let subject = |out: &mut Writer, kind: CallKind, id: ElementId| {
        out.number(kind as usize);
        out.node(Node::Element(id));
        out.str(tree[id].tag.name);
        out.fields(tree[id].present_fields());
    };
    match call {
        Call::Transform(stage, id) => {
            subject(out, CallKind::Transform, id);
            out.number(stage.bits() as usize);
        }
        Call::GenData(id, root) => {
            subject(out, CallKind::GenData, id);
            out.node(Node::Element(root));
        }
        Call::TransformCode(id, root, code) => {
            subject(out, CallKind::TransformCode, id);
            out.node(Node::Element(root));
            out.str(code);
        }
        Call::Directive(id, index, directive) => {
            subject(out, CallKind::Directive, id);
            out.number(index);
            encode::directive(out, directive);
        }
        Call::Wrap(id, field, code) => {
            subject(out, CallKind::Wrap, id);
            out.number(field as usize);
            out.str(code);
        }
        Call::Ask(predicate, arguments) => {
            out.number(CallKind::Ask as usize);
            out.number(predicate.bits() as usize);
            out.list(arguments.iter().copied(), Writer::optional_str);
        }
        Call::CatchUp(part) => {
            let (kind, node, index) = match part {
                Part::Everything => return out.number(CallKind::CatchUpEverything as usize),
                Part::Node(node) => (CallKind::CatchUpNode, node, 0),
                Part::LastChildren(id) => (CallKind::CatchUpLastChildren, Node::Element(id), 0),
                Part::Child(id, index) => (CallKind::CatchUpChild, Node::Element(id), index),
                Part::Condition(id, index) => (CallKind::CatchUpCondition, Node::Element(id), index),
            };
            out.number(kind as usize);
            out.node(node);
            out.number(index);
        }
        Call::IsServer => out.number(CallKind::IsServer as usize),
    }
}
