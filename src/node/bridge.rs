//! The [`Host`] that is JavaScript. `lib/hooks/` is the other end.
//!
//! A call says which nodes changed since JavaScript last read them. While it runs, JavaScript reads the
//! fields it needs through [`read_node`]. Its reply is empty, or else a [`patch`] with what it changed.

use std::cell::{Cell, RefCell};
use std::ptr::NonNull;

use napi::{Env, Error};

use super::values::{self, Handle};
use super::wire::{self, Writer};
use super::{encode, patch};
use crate::ast::{ElementId, FieldSet, Node, Tree};
use crate::host::{Abort, Call, Host, Reply, Result};

struct Waiting {
    tree: NonNull<Tree<'static>>,
    ranges: bool,
}

thread_local! {
    /// The compilations that wait for a hook, outermost first. A hook may start another.
    static WAITING: RefCell<Vec<Waiting>> = const { RefCell::new(Vec::new()) };
}

/// Keeps a tree in [`WAITING`] for as long as it is borrowed.
struct Loan<'t>(std::marker::PhantomData<&'t ()>);

impl<'t> Loan<'t> {
    fn new(tree: &'t Tree, ranges: bool) -> Self {
        WAITING.with_borrow_mut(|waiting| waiting.push(Waiting { tree: NonNull::from(tree).cast(), ranges }));
        Self(std::marker::PhantomData)
    }
}

impl Drop for Loan<'_> {
    fn drop(&mut self) {
        WAITING.with_borrow_mut(Vec::pop);
    }
}

pub fn read_node(env: Env, level: u32, node: u32, wanted: FieldSet) -> napi::Result<Handle> {
    WAITING.with_borrow(|waiting| {
        let waiting = waiting.get(level as usize).ok_or_else(|| Error::from_reason("No hook is running"))?;
        // SAFETY: a `Loan` holds a shared borrow of the tree, and nothing taken from it outlives this call.
        let tree = unsafe { waiting.tree.as_ref() };
        let mut out = Writer::new(tree.arena, waiting.ranges);
        match wire::node_of(node) {
            Node::Element(id) => {
                tree[id].watched.set(true);
                encode::element(&mut out, &tree[id], wanted);
            }
            Node::Text(id) => {
                tree[id].watched.set(true);
                encode::text(&mut out, &tree[id]);
            }
        }
        out.finish(env)
    })
}

pub struct Bridge {
    env: Env,
    dispatch: Handle,
    ranges: bool,
    failure: Cell<Option<Error>>,
}

impl Bridge {
    pub fn new(env: Env, dispatch: Handle, ranges: bool) -> Self {
        Self { env, dispatch, ranges, failure: Cell::new(None) }
    }

    /// Fails if a call did. An exception in a hook is no such failure: JavaScript keeps it, and asks to stop.
    pub fn finish(&self) -> napi::Result<()> {
        self.failure.take().map_or(Ok(()), Err)
    }

    fn fail(&self, error: Error) -> Abort {
        self.failure.set(Some(error));
        Abort::Host
    }
}

impl Host for Bridge {
    fn call<'a>(&self, call: Call<'_>, tree: &mut Tree<'a>, reported: usize) -> Result<Reply<'a>> {
        let mut out = Writer::new(tree.arena, self.ranges);
        out.number(WAITING.with_borrow(Vec::len));
        out.number(reported);
        out.number(tree.element_ids().len());
        out.number(tree.text_ids().len());
        out.list(tree.changed.drain(..), Writer::node);
        describe(&mut out, call, tree);

        let loan = Loan::new(tree, self.ranges);
        let reply = values::call(self.env, tree.arena, self.dispatch, out.as_str());
        drop(loan);
        match reply.map_err(|error| self.fail(error))? {
            "" => Ok(Reply::default()),
            json => {
                patch::apply(tree, json).map_err(|error| self.fail(Error::from_reason(error.to_string())))?
            }
        }
    }
}

/// A number for the kind of call, then its arguments.
fn describe(out: &mut Writer, call: Call, tree: &Tree) {
    // Nearly every hook reads the tag, so it comes along.
    let subject = |out: &mut Writer, kind: usize, id: ElementId| {
        out.number(kind);
        out.node(Node::Element(id));
        out.str(tree[id].tag.name);
        tree[id].watched.set(true);
    };
    match call {
        Call::Transform(stage, id) => {
            subject(out, 0, id);
            out.number(stage.bits() as usize);
        }
        Call::GenData(id) => subject(out, 1, id),
        Call::TransformCode(id, code) => {
            subject(out, 2, id);
            out.str(code);
        }
        Call::Directive(id, index, directive) => {
            subject(out, 3, id);
            out.number(index);
            encode::directive(out, directive);
        }
        Call::Wrap(id, field, code) => {
            subject(out, 4, id);
            out.number(field as usize);
            out.str(code);
        }
        Call::Ask(predicate, arguments) => {
            out.number(5);
            out.number(predicate.bits() as usize);
            out.list(arguments.iter().copied(), Writer::optional_str);
        }
        Call::ParsingDone => out.number(6),
        Call::IsServer => out.number(7),
    }
}
