//! Server code, which concatenates strings wherever it can instead of making virtual nodes.

mod markup;
mod nodes;
mod optimize;
mod start_tag;

pub use optimize::optimize;

use crate::codegen::{Code, Generator};
use crate::context::Context;
use crate::host::Result;

pub fn generate<'a>(cx: &mut Context<'a>) -> Result<Code<'a>> {
    let root = cx.tree.root;
    Generator::run(cx, root, nodes::element)
}
