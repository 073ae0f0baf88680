//! Render code as a bundler needs it: named functions with no `with`, so that they can live in a module.

use super::asset_imports::AssetImports;
use super::layout::{self, Break};
use super::rewriter::Rewriter;
use super::template_map::{self, Point, Subject};
use crate::arena::{Arena, put};
use crate::codegen::Code;
use crate::context::Context;
use crate::diagnostic::{Diagnostic, Kind};
use crate::javascript::{self, Finding, FindingKind, SyntaxError};
use crate::options::{Bindings, Dialect};
use crate::printer::{Mark, Printer, SCOPE_END, emit, parameters};
use crate::source_map::{Mappings, Shift};
use crate::{messages, strict};

#[derive(Clone, Copy, Default)]
pub struct ModuleOptions {
    pub is_functional: bool,
    pub is_production: bool,
    pub prettify: bool,
    pub source_map: bool,
    /// The code shares its module with a script, so its variables get names that no script has.
    pub is_embedded: bool,
    /// Each `require` of a literal becomes an import.
    pub imports_assets: bool,
}

pub struct Module<'a> {
    pub code: &'a str,
    points: Vec<Point<'a>>,
}

impl<'a> Module<'a> {
    /// Adds to the map of a module in which `code` starts on `first_line`, and returns the names that it used.
    pub fn map_into(&self, mappings: &mut Mappings, first_line: u32, shift: Shift) -> Vec<&'a str> {
        mappings.reserve(8 * self.points.len());
        template_map::write(mappings, self.code, &self.points, first_line, shift)
    }
}

/// `None` if there are errors. Code that does not parse adds its own to `cx`.
pub fn to_module<'a>(cx: &mut Context<'a>, code: &Code<'a>, options: ModuleOptions) -> Option<Module<'a>> {
    if cx.diagnostics.iter().any(Diagnostic::is_certain_error) {
        return None;
    }
    let reason = match build(cx, code, options) {
        Ok(module) => return Some(module),
        Err(error) => error.message,
    };
    if !cx.diagnostics.iter().any(|diagnostic| diagnostic.kind == Kind::Breakage) {
        strict::blame(cx, code);
    }
    let message = format!("{}{reason}", messages::UNPARSABLE_CODE);
    cx.diagnostics.push(Diagnostic::new(Kind::Breakage, message, strict::root_span(cx)));
    None
}

fn build<'a>(cx: &Context<'a>, code: &Code<'a>, options: ModuleOptions) -> Result<Module<'a>, SyntaxError> {
    let (arena, dialect) = (cx.arena, cx.options.dialect);
    let prefix = if options.is_embedded { "_sfc_" } else { "" };
    let (declared, marks) = declare_functions(cx, code, prefix, options.is_functional);
    let findings = match javascript::analyze_marks(arena, &marks, dialect) {
        Some(findings) => findings,
        None => javascript::analyze(arena, declared, dialect)?,
    };
    let is_for_reading = options.prettify && !options.is_production;
    let (mut points, mut breaks) = (Vec::new(), Vec::new());
    if options.source_map || is_for_reading {
        points = template_map::points(cx, &marks, &findings);
    }
    drop(marks);
    if is_for_reading {
        breaks = layout::line_breaks(declared, &findings, &points);
        let point = |it: &Break| Some(Point { at: it.range.end, place: it.place?, subject: Subject::Line });
        points.extend(breaks.iter().filter_map(point));
        points.sort_by_key(|point| point.at);
    }
    let code = arena.text(|out| {
        let rewriter = Rewriter::new(out, declared, &breaks, &mut points);
        let assets = strip_with(rewriter, &findings, cx.options.bindings.as_ref(), options);
        if !options.is_production {
            put!(out, prefix, "render._withStripped = true", if options.is_embedded { "\n" } else { "" });
        }
        assets.declare(out);
    });
    Ok(Module { code, points })
}

/// Lays out a module that Vue 2.6's buble has finished. `None` if it does not parse.
pub fn lay_out<'a>(arena: &'a Arena, code: &'a str) -> Option<&'a str> {
    let findings = javascript::analyze(arena, code, Dialect::default()).ok()?;
    let breaks = layout::line_breaks(code, &findings, &[]);
    Some(arena.text(|out| Rewriter::new(out, code, &breaks, &mut []).finish()))
}

fn declare_functions<'a>(
    cx: &Context<'a>,
    code: &Code<'a>,
    prefix: &str,
    is_functional: bool,
) -> (&'a str, Vec<Mark<'a>>) {
    let given = parameters(if is_functional { "_c,_vm" } else { "" });
    let mut out = Printer::new(cx.arena, code.fragments().map(|body| body.marks.len() + 2).sum());
    emit!(out, "var ", prefix, "render = function render(", given, "){", code.render, "\n", SCOPE_END);
    emit!(out, "\nvar ", prefix, "staticRenderFns = [");
    for &body in code.static_render_fns {
        emit!(out, "function (", given, "){", body, "\n", SCOPE_END, ",");
    }
    out.close_list(']');
    out.print('\n');
    out.finish()
}

/// Each free variable becomes a property of the component, or of its `<script setup>` state.
fn strip_with<'a>(
    mut code: Rewriter<'_, 'a>,
    findings: &[Finding],
    bindings: Option<&Bindings>,
    options: ModuleOptions,
) -> AssetImports<'a> {
    let mut assets = AssetImports::default();
    let preamble = match bindings {
        _ if options.is_functional => "",
        Some(_) => "var _vm=this,_c=_vm._self._c,_setup=_vm._self._setupProxy;",
        None => "var _vm=this,_c=_vm._self._c;",
    };
    let owner =
        |name: &str| if bindings.is_some_and(|names| names.contains_key(name)) { "_setup." } else { "_vm." };
    for &Finding { kind, name, start, end } in findings {
        match kind {
            FindingKind::Local => {}
            FindingKind::Variable if options.imports_assets && name == "require" => {
                assets.replace_call(&mut code, start, end)
            }
            FindingKind::Variable | FindingKind::Shorthand if is_global(name) => {}
            FindingKind::Variable => {
                code.keep(start);
                code.out.push_str(owner(name));
            }
            FindingKind::Shorthand => {
                code.keep(end);
                put!(code.out, ": ", owner(name), name);
            }
            FindingKind::WithStart | FindingKind::WithEnd => {
                code.keep(start);
                code.out.push_str(if kind == FindingKind::WithStart { preamble } else { "" });
                code.skip(end);
            }
        }
    }
    code.finish();
    assets
}

/// The names that a template does not look up on its component.
#[rustfmt::skip]
pub(super) fn is_global(name: &str) -> bool {
    matches!(name,
        "_c" | "arguments" | "require" | "undefined" | "Infinity" | "NaN" | "isFinite" | "isNaN" | "parseFloat"
        | "parseInt" | "decodeURI" | "decodeURIComponent" | "encodeURI" | "encodeURIComponent" | "Array" | "Boolean"
        | "Date" | "Intl" | "JSON" | "Map" | "Math" | "Number" | "Object" | "RegExp" | "Set" | "String")
}
