//! The opt-in checks: code that will not parse, and code that parses but will not work.

mod blame;
pub mod rules;
#[cfg(test)]
mod tests;
mod view;

pub use blame::blame;
pub use view::Neighbours;

use crate::ast::Span;
use crate::codegen::Code;
use crate::context::Context;
use crate::diagnostic::{Diagnostic, Kind, Wording};
use crate::{javascript, messages, strings};

/// Errors depend on the generated code itself failing to parse, so a template that works gets none.
pub fn check<'a>(cx: &mut Context<'a>, code: &Code<'a>) {
    let before = cx.diagnostics.len();
    for body in code.bodies().filter(|body| !javascript::surely_parses(cx.arena, body, cx.options.dialect)) {
        let wording =
            Wording { message: messages::UNPARSABLE_CODE.into(), after_reason: Some(String::new()) };
        cx.diagnostics.push(Diagnostic::unless_it_parses(Kind::Breakage, "", body, wording, root_span(cx)));
    }
    if cx.diagnostics.len() > before {
        blame(cx, code);
    }
    rules::advise(cx, strings::trim(cx.source));
}

/// Where to point when nothing narrower is at fault.
pub fn root_span(cx: &Context) -> Span {
    let span = cx.tree.root.map(|root| cx.tree[root].span);
    span.filter(|span| span.start.is_some()).unwrap_or(Span::new(0, 0))
}
