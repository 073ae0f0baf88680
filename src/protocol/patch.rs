//! What JavaScript sends back from a hook: its result, and the nodes it changed.

use serde::Deserialize;
use serde_json::Value;

use super::patch_fields::{DirectiveJson, Originals, SpanJson, span, store, stringify};
use super::wire::node_of;
use crate::ast::{Element, ElementId, Field, FieldSet, Node, Text, TextId, TextKind, Tree};
use crate::host::{self, Abort, Reply};
use crate::strings::json;

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Patch {
    /// A hook threw.
    abort: bool,
    element: Option<u32>,
    text: String,
    truthy: bool,
    directive: Option<DirectiveJson>,
    /// The sizes to grow the tree to, for the nodes that hooks made.
    element_count: usize,
    text_count: usize,
    elements: Vec<ElementJson>,
    splices: Vec<SpliceJson>,
    /// As in [`Loans::replaced`](crate::ast::Loans::replaced).
    replaced: Vec<(u32, u32)>,
    texts: Vec<TextJson>,
}

#[derive(Deserialize)]
struct ElementJson {
    index: u32,
    fields: Vec<(usize, Value)>,
    /// Its own keys that have no place in the tree.
    keys: Vec<String>,
    inherited: Vec<usize>,
}

/// An array of children that was edited in place: the element, how many stay, and the rest.
#[derive(Deserialize)]
struct SpliceJson(u32, usize, Vec<u32>);

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct TextJson {
    index: u32,
    text: String,
    expression: Option<String>,
    is_json: bool,
    is_comment: bool,
    is_static: Option<bool>,
    stringify: Option<u8>,
    span: SpanJson,
}

impl Patch {
    pub fn parse(json: &str) -> serde_json::Result<Self> {
        json::parse(json)
    }

    pub fn edits_tree(&self) -> bool {
        let edits = self.elements.len() + self.splices.len() + self.texts.len();
        self.abort || self.element.is_some() || edits > 0
    }

    pub fn edited_elements(&self) -> impl Iterator<Item = ElementId> {
        self.elements.iter().filter(|it| !it.fields.is_empty()).map(|it| ElementId(it.index))
    }

    pub fn apply<'a>(self, tree: &mut Tree<'a>) -> serde_json::Result<host::Result<Reply<'a>>> {
        if self.abort {
            return Ok(Err(Abort::Host));
        }
        let arena = tree.arena;
        for _ in tree.element_ids().len()..self.element_count {
            let id = tree.add_element(Element::group(arena, None));
            tree.lend(Node::Element(id), FieldSet::ALL);
        }
        for _ in tree.text_ids().len()..self.text_count {
            tree.add_text(Text::default());
        }
        for SpliceJson(index, kept, rest) in self.splices {
            let id = ElementId(index);
            tree[id].children.truncate(kept);
            tree[id].children.extend(rest.into_iter().map(node_of));
            tree.lend(Node::Element(id), FieldSet::default());
        }
        for element in self.elements {
            element.apply(tree)?;
        }
        tree.loans
            .replaced
            .extend(self.replaced.iter().map(|&(id, stand_in)| (ElementId(id), ElementId(stand_in))));
        self.texts.into_iter().for_each(|text| text.apply(tree));
        // JavaScript knows about these changes.
        tree.loans.changes.clear();
        Ok(Ok(Reply {
            element: self.element.map(ElementId),
            text: arena.str(&self.text),
            truthy: self.truthy,
            directive: self.directive.map(|directive| directive.into_directive(&Originals::none(arena))),
        }))
    }
}

impl ElementJson {
    fn apply(self, tree: &mut Tree) -> serde_json::Result<()> {
        let (id, arena) = (ElementId(self.index), tree.arena);
        let field_at = |index: usize| Field::ALL[index].0;
        let changed = FieldSet::of(self.fields.iter().map(|&(index, _)| field_at(index)));
        for (index, value) in self.fields {
            let field = field_at(index);
            let element = &mut tree[id];
            element.marks.has_scope_key &= field != Field::SlotScope;
            let originals = Originals::of(arena, element.value(field));
            store(element.place(arena, field), value, &originals)?;
        }
        let extras = tree[id].extras.edit(arena);
        extras.host_keys = arena.collect(self.keys.iter().map(|key| arena.str(key))).into_arena_slice();
        extras.inherited = FieldSet::of(self.inherited.into_iter().map(field_at));
        tree.lend(Node::Element(id), changed);
        Ok(())
    }
}

impl TextJson {
    fn apply(self, tree: &mut Tree) {
        let (id, arena) = (TextId(self.index), tree.arena);
        let node = &mut tree[id];
        node.kind = match (self.expression, node.kind) {
            (Some(new), same @ TextKind::Interpolated { expression, .. }) if new == expression => same,
            // JavaScript keeps the pieces of an interpolation that a hook wrote.
            (Some(new), _) => TextKind::Interpolated { expression: arena.str(&new), pieces: &[] },
            (None, _) if self.is_comment => TextKind::Comment,
            (None, _) => TextKind::Plain,
        };
        node.is_json = self.is_json;
        if node.text != self.text {
            node.text = arena.str(&self.text);
        }
        (node.span, node.is_static, node.stringify) =
            (span(self.span), self.is_static, stringify(self.stringify));
        tree.lend(Node::Text(id), FieldSet::ALL);
    }
}
