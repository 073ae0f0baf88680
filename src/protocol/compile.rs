//! The operations on templates.

use serde::Deserialize;

use super::bridge::Bridge;
use super::settings::{Flags, Settings};
use super::wire::Writer;
use super::{Request, Result, encode};
use crate::ast::{Prop, Span};
use crate::codegen::Code;
use crate::context::Context;
use crate::host::NoHost;
use crate::options::Hooks;
use crate::printer::Fragment;
use crate::sfc::template::{self, Module};
use crate::source_map::{Mappings, Shift};

/// `(source, flags, hooks, extras, dispatch)`
pub fn compile(request: &mut Request, out: &mut Writer) -> Result<()> {
    let source = request.source()?;
    let flags = request.word()?;
    let hooks = Hooks::from_bits_truncate(request.word()?);
    let mut settings = Settings::read(flags, request.text()?)?;
    let bridge = Bridge::new(request.callback(), settings.has(Flags::RANGES));
    settings.options.hooks = hooks;

    let mut cx = Context::new(request.arena, &settings.options, &bridge);
    let code = crate::compile::compile(&mut cx, source);
    bridge.finish()?;
    respond(out, &mut cx, &code, &settings);
    // Any other tree can be had later, by compiling again without the hooks.
    let is_shaped_by_hooks = cx.tree.loans.has_edits
        || hooks.intersects(Hooks::PREDICATES)
        || !cx.options.host_directives.is_empty();
    out.optional_number(cx.tree.root.map(|root| root.0));
    if settings.has(Flags::TREE) || is_shaped_by_hooks {
        encode::tree(out, &cx.tree);
    }
    Ok(())
}

/// `(bodies, flags, extras)`: makes a module of the function bodies that another compiler generated.
pub fn to_module(request: &mut Request, out: &mut Writer) -> Result<()> {
    let (render, others): (String, Vec<String>) = request.json()?;
    let settings = Settings::read(request.word()?, request.text()?)?;
    let others: Vec<_> = others.iter().map(|body| Fragment::foreign(body)).collect();
    let code = Code { render: Fragment::foreign(&render), static_render_fns: &others };
    respond(out, &mut Context::new(request.arena, &settings.options, &NoHost), &code, &settings);
    Ok(())
}

fn respond<'a>(out: &mut Writer, cx: &mut Context<'a>, code: &Code<'a>, settings: &Settings) {
    out.ranges = settings.has(Flags::RANGES);
    if settings.has(Flags::MODULE) {
        module(out, template::to_module(cx, code, settings.module), settings.has(Flags::SOURCE_MAP));
    } else {
        out.expect(code.bodies().map(str::len).sum());
        out.number(1 + code.static_render_fns.len());
        code.bodies().for_each(|body| out.str(body));
    }
    out.list(cx.diagnostics.iter(), encode::diagnostic);
}

/// A list: the code if there is any, and then its map's `mappings` and `names`.
fn module(out: &mut Writer, module: Option<Module>, has_map: bool) {
    let Some(module) = module else { return out.number(0) };
    let mut mappings = Mappings::default();
    let names = has_map.then(|| module.map_into(&mut mappings, 0, Shift::default()));
    out.expect(module.code.len());
    out.number(1 + names.as_ref().map_or(0, |names| 1 + names.len()));
    out.str(module.code);
    if let Some(names) = names {
        out.str(&mappings.finish());
        names.into_iter().for_each(|name| out.str(name));
    }
}

/// `(code)`: ES5, laid out for reading if it parses.
pub fn prettify(request: &mut Request, out: &mut Writer) -> Result<()> {
    let code = request.text()?;
    out.whole(template::lay_out(request.arena, code).unwrap_or(code));
    Ok(())
}

/// `(element, extras)`: the values of its attributes with asset URLs rewritten, for use with another compiler.
pub fn rewrite_assets(request: &mut Request, out: &mut Writer) -> Result<()> {
    #[derive(Deserialize)]
    struct Element(String, Vec<(String, String)>);
    let Element(tag, attrs) = request.json()?;
    let assets = Settings::read(Flags::ASSETS.bits(), request.text()?)?.options.assets.unwrap_or_default();
    let mut attrs: Vec<_> = attrs.iter().map(|(name, value)| Prop::new(name, value, Span::NONE)).collect();
    assets.rewrite(request.arena, &tag, &mut attrs);
    out.list(attrs.iter().map(|attr| attr.value), Writer::str);
    Ok(())
}

/// `(source, start, end)`
pub fn code_frame(request: &mut Request, out: &mut Writer) -> Result<()> {
    out.whole(&crate::code_frame::code_frame(request.text()?, request.number()?, request.number()?));
    Ok(())
}
