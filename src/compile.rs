//! The pipeline.

use crate::ast::{Part, Span};
use crate::codegen::{self, Code};
use crate::context::{Context, refusal};
use crate::host::{Abort, Result};
use crate::options::Target;
use crate::{javascript, messages, optimize, overflow, parse, ssr, strict, strings, validate};

pub const MAX_SOURCE_BYTES: usize = 64 << 20;

/// Leaves the tree and the diagnostics in `cx`. A compilation that was stopped gives [`Code::EMPTY`].
pub fn compile<'a>(cx: &mut Context<'a>, source: &'a str) -> Code<'a> {
    run(cx, source).unwrap_or_else(|abort| {
        if let Abort::Refused(reason) = abort {
            cx.diagnostics = vec![*reason];
            cx.tree.root = None;
        }
        Code::EMPTY
    })
}

fn run<'a>(cx: &mut Context<'a>, source: &'a str) -> Result<Code<'a>> {
    if overflow::happened() {
        return Err(refusal(messages::TOO_DEEP_FOR_THE_STACK, Span::new(0, 0)));
    }
    if source.len() > MAX_SOURCE_BYTES {
        return Err(refusal(messages::TOO_LARGE, Span::new(0, 0)));
    }
    cx.source = source;
    cx.arena.origins.restart(cx.options.is_module || cx.options.strict);
    parse::parse(cx, strings::trim(source))?;
    let code = match cx.options.target {
        Target::Client => {
            if !cx.options.skip_optimizer {
                optimize::optimize(cx)?;
            }
            codegen::generate(cx)?
        }
        Target::Server => {
            ssr::optimize(cx)?;
            ssr::generate(cx)?
        }
    };
    cx.catch_up(Part::Everything)?;
    if cx.options.diagnose {
        validate::check_expressions(cx)?;
    }
    if cx.options.strict {
        strict::check(cx, &code);
    }
    if cx.options.lower_syntax { lower_syntax(cx, &code) } else { Ok(code) }
}

fn lower_syntax<'a>(cx: &Context<'a>, code: &Code<'a>) -> Result<Code<'a>> {
    let lower = |body| {
        javascript::lower_syntax(cx.arena, body, cx.options.dialect)
            .map_err(|reason| refusal(messages::not_lowered(&reason), Span::new(0, 0)))
    };
    let mut others = cx.arena.list();
    for &body in code.static_render_fns {
        others.push(lower(body)?);
    }
    Ok(Code { render: lower(code.render)?, static_render_fns: others.into_arena_slice() })
}
