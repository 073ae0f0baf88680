//! Server code that yields nodes: string nodes where possible, virtual ones elsewhere.

use super::markup::{self, Markup};
use crate::arena::put;
use crate::ast::{ElementId, Stringify};
use crate::codegen::{Generator, Normalize, write_text};
use crate::host::Result;

pub fn element(generator: &mut Generator, id: ElementId) -> Result<()> {
    let node = &generator.cx.tree[id];
    if node.awaits_loop() {
        return generator.repeat(id, "_l", element);
    }
    if node.awaits_branch() {
        return generator.branches(id, "_e()", element);
    }
    match (node.is_transparent(), node.marks.stringify) {
        (true, Some(Stringify::Everything)) => children_as_string(generator, id)?,
        (true, _) if node.children.is_empty() => generator.out.push_str("void 0"),
        (true, _) => children(generator, id, Normalize::Omit)?,
        (false, Some(Stringify::Everything)) => {
            generator.out.push_str("_ssrNode(");
            markup::element_as_string(generator, id)?;
            generator.out.push(')');
        }
        (false, Some(Stringify::OwnTags)) => tags_around_nodes(generator, id)?,
        (false, Some(verdict @ (Stringify::Children | Stringify::SomeChildren))) => {
            generator.open_call(id, node.marks.plain != Some(true), false)?;
            if verdict == Stringify::Children {
                generator.out.push_str(",[");
                children_as_string(generator, id)?;
                generator.out.push(']');
            } else {
                child_arguments(generator, id)?;
            }
            generator.out.push(')');
        }
        (false, Some(Stringify::Nothing) | None) => generator.element(id)?,
    }
    Ok(())
}

fn children_as_string(generator: &mut Generator, id: ElementId) -> Result<()> {
    if !generator.cx.tree[id].children.is_empty() {
        generator.out.push_str("_ssrNode(");
        Markup::write(generator, |markup| markup.content(id))?;
        generator.out.push(')');
    }
    Ok(())
}

/// The children are generated before the start tag, which shows in the order of diagnostics.
fn tags_around_nodes(generator: &mut Generator, id: ElementId) -> Result<()> {
    let start = generator.out.len();
    child_arguments(generator, id)?;
    let children = generator.cut(start);
    generator.out.push_str("_ssrNode(");
    Markup::write(generator, |markup| markup.start_tag(id))?;
    put!(generator.out, ",\"</", generator.cx.tree[id].tag.name, ">\"", children, ")");
    Ok(())
}

fn child_arguments(generator: &mut Generator, id: ElementId) -> Result<()> {
    if generator.cx.tree[id].children.is_empty() {
        return Ok(());
    }
    generator.out.push(',');
    children(generator, id, Normalize::Say)
}

/// A comment that was not grouped into a string is rendered as text.
fn children(generator: &mut Generator, id: ElementId, normalize: Normalize) -> Result<()> {
    generator.children_by(id, normalize, element, write_text)
}
