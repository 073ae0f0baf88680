//! All the state of one compilation. Nothing is shared with another, so a hook may start one.

use crate::arena::Arena;
use crate::ast::{ChildWalk, ElementId, MAX_TREE_DEPTH, Node, Part, Span, Tree, Word};
use crate::diagnostic::{Diagnostic, Kind, Tip};
use crate::host::{Abort, Call, Host, Reply, Result};
use crate::html::{self, Tag, Traits};
use crate::options::{Hooks, Options};
use crate::strings::truthy;
use crate::{messages, stack};

/// The stack that must be left for the frames between two depth checks.
const STACK_MARGIN: usize = 64 << 10;
const LEVELS_PER_CHECK: usize = 16;

pub struct Context<'a> {
    pub arena: &'a Arena,
    pub options: &'a Options,
    /// The template as it was given. Spans count from the end of its leading whitespace.
    pub source: &'a str,
    pub tree: Tree<'a>,
    pub diagnostics: Vec<Diagnostic>,
    host: &'a dyn Host,
    depth: usize,
}

impl<'a> Context<'a> {
    pub fn new(arena: &'a Arena, options: &'a Options, host: &'a dyn Host) -> Self {
        Self { arena, options, source: "", tree: Tree::new(arena), diagnostics: Vec::new(), host, depth: 0 }
    }

    #[cold]
    pub fn report(&mut self, kind: Kind, message: impl Into<String>, span: Span) {
        if self.options.diagnose {
            self.diagnostics.push(Diagnostic::new(kind, message, span));
        }
    }

    pub fn error(&mut self, message: impl Into<String>, span: Span) {
        self.report(Kind::Error, message, span);
    }

    #[cold]
    pub fn tip(&mut self, tip: Tip, message: impl Into<String>, span: Span) {
        if self.options.diagnose {
            let rule = self.options.strict.then(|| tip.rule());
            self.diagnostics.push(Diagnostic { rule, ..Diagnostic::new(Kind::Tip, message, span) });
        }
    }

    /// Every recursion over the tree goes down through here and comes back through [`leave`](Self::leave).
    #[inline(always)]
    pub fn enter(&mut self, id: ElementId) -> Result<()> {
        self.depth += 1;
        if self.depth.is_multiple_of(LEVELS_PER_CHECK) {
            self.check_depth(id)?;
        }
        self.catch_up_with(id)
    }

    #[cold]
    fn check_depth(&self, id: ElementId) -> Result<()> {
        if self.depth > MAX_TREE_DEPTH || stack::remaining().is_some_and(|left| left < STACK_MARGIN) {
            return Err(refusal(messages::tangled_tree(), self.tree[id].span));
        }
        Ok(())
    }

    #[inline]
    pub fn leave(&mut self) {
        self.depth -= 1;
    }

    #[inline]
    pub fn has(&self, hooks: Hooks) -> bool {
        self.options.hooks.intersects(hooks)
    }

    pub fn call(&mut self, call: Call<'_>) -> Result<Reply<'a>> {
        self.host.call(call, &mut self.tree, self.diagnostics.len())
    }

    /// Takes in what hooks have changed in `part` through arrays and nodes that they kept.
    #[inline(always)]
    pub fn catch_up(&mut self, part: Part) -> Result<()> {
        if self.tree.has_loans() { self.settle_doubt(part) } else { Ok(()) }
    }

    #[cold]
    fn settle_doubt(&mut self, part: Part) -> Result<()> {
        if self.tree.is_in_doubt(part) { self.call(Call::CatchUp(part)).map(drop) } else { Ok(()) }
    }

    /// Due before an element is read, if hooks may have run for others since it was last.
    #[inline(always)]
    pub fn catch_up_with(&mut self, id: ElementId) -> Result<()> {
        self.catch_up(Part::Node(Node::Element(id)))
    }

    /// One child, for a walk during which hooks run.
    #[inline(always)]
    pub fn child(&mut self, walk: &mut ChildWalk, index: usize) -> Result<Option<Node>> {
        if self.tree.has_loans() {
            walk.follow(&self.tree.loans);
            self.catch_up(Part::Child(walk.holder, index))?;
            walk.follow(&self.tree.loans);
        }
        let child = self.tree[walk.holder].children.get(index).copied();
        if let Some(text @ Node::Text(_)) = child {
            self.catch_up(Part::Node(text))?;
        }
        Ok(child)
    }

    /// Runs the hooks of one parsing stage, and returns the element to go on with.
    #[inline(always)]
    pub fn transform(&mut self, stage: Hooks, id: ElementId) -> Result<ElementId> {
        if !self.has(stage) {
            return Ok(id);
        }
        Ok(self.call(Call::Transform(stage, id))?.element.unwrap_or(id))
    }

    #[inline(always)]
    fn ask(&mut self, predicate: Hooks, tag: Tag<'a>, built_in: bool) -> Result<bool> {
        if !self.has(predicate) {
            return Ok(built_in);
        }
        self.ask_host(predicate, tag)
    }

    #[cold]
    fn ask_host(&mut self, predicate: Hooks, tag: Tag<'a>) -> Result<bool> {
        Ok(self.call(Call::Ask(predicate, &[Some(tag.name)]))?.truthy)
    }

    #[inline(always)]
    pub fn is_reserved(&mut self, tag: Tag<'a>) -> Result<bool> {
        self.ask(Hooks::IS_RESERVED_TAG, tag, tag.is_reserved(self.options.version))
    }

    #[inline(always)]
    pub fn is_void(&mut self, tag: Tag<'a>) -> Result<bool> {
        self.ask(Hooks::IS_UNARY_TAG, tag, tag.is(Traits::VOID))
    }

    #[inline(always)]
    pub fn has_optional_end(&mut self, tag: Tag<'a>) -> Result<bool> {
        self.ask(Hooks::CAN_BE_LEFT_OPEN_TAG, tag, tag.is(Traits::OPTIONAL_END))
    }

    #[inline(always)]
    pub fn is_pre(&mut self, tag: Tag<'a>) -> Result<bool> {
        self.ask(Hooks::IS_PRE_TAG, tag, tag.name == "pre")
    }

    #[inline]
    pub fn namespace(&mut self, tag: Tag<'a>) -> Result<Option<&'a str>> {
        if !self.has(Hooks::GET_TAG_NAMESPACE) {
            return Ok(tag.namespace(self.options.version));
        }
        Ok(truthy(Some(self.call(Call::Ask(Hooks::GET_TAG_NAMESPACE, &[Some(tag.name)]))?.text)))
    }

    #[inline]
    pub fn must_use_prop(
        &mut self,
        id: ElementId,
        input_type: Option<&'a str>,
        name: &'a str,
    ) -> Result<bool> {
        let element = &self.tree[id];
        let tag = element.tag.name;
        if element.component().is_some() {
            Ok(false)
        } else if self.has(Hooks::MUST_USE_PROP) {
            Ok(self.call(Call::Ask(Hooks::MUST_USE_PROP, &[Some(tag), input_type, Some(name)]))?.truthy)
        } else {
            Ok(html::must_use_prop(tag, input_type, name))
        }
    }

    /// Whether a lowered element may be a component.
    #[inline(always)]
    pub fn may_be_component(&mut self, id: ElementId) -> Result<bool> {
        let element = &self.tree[id];
        Ok(element.component().is_some() || !self.is_reserved(element.tag)?)
    }

    /// Whether an element whose `is` attribute may not have been lowered yet can take slots.
    pub fn may_take_slots(&mut self, id: ElementId) -> Result<bool> {
        let element = &self.tree[id];
        if element.component().is_some() || element.attributes.binds(Word::Is) {
            return Ok(true);
        }
        let tag = element.attributes.filled(Word::Is).map_or(element.tag, |name| Tag::new(self.arena, name));
        Ok(!self.is_reserved(tag)?)
    }
}

pub fn refusal(message: impl Into<String>, span: Span) -> Abort {
    Abort::Refused(Box::new(Diagnostic::new(Kind::Refusal, message, span)))
}
