//! The operation that compiles a whole component. `lib/wire/assembly.js` reads its result.

use serde::Deserialize;

use super::bridge::Bridge;
use super::script::{self, ScriptFlags};
use super::settings::Settings;
use super::wire::Writer;
use super::{Request, Result, component, encode, type_files};
use crate::sfc::component::{Output, Plan, StylePart, assemble};

#[derive(Deserialize)]
struct Wishes(String, String, Option<Vec<String>>, Option<Vec<String>>);

/// `(source, flags, scriptFlags, extras, [filename, id, scriptLangs, templateLangs], dispatch, readTypes)`
pub fn compile_component(request: &mut Request, out: &mut Writer) -> Result<()> {
    let (file, flags) = (request.source()?, request.word()?);
    let script_flags = ScriptFlags::from_bits_truncate(request.word()?);
    let mut settings = Settings::read(flags, request.text()?)?;
    let Wishes(filename, id, script_langs, template_langs) = request.json()?;
    let bridge = Bridge::new(request.callback(), true);
    let plan = Plan {
        filename: &filename,
        id: &id,
        script: script_flags.settings(settings.options.version),
        module: settings.module,
        script_langs: script_langs.as_deref(),
        template_langs: template_langs.as_deref(),
    };
    let assembly =
        assemble(request.arena, file, plan, &mut settings.options, &bridge, &mut type_files::loader(request));
    bridge.finish()?;

    component::write_descriptor(out, &assembly.descriptor);
    out.str(assembly.lang.into());
    output(out, assembly.module);
    out.flag(assembly.template.is_some());
    assembly.template.iter().for_each(|diagnostics| out.list(diagnostics.iter(), encode::diagnostic));
    out.list(assembly.styles.iter(), style);
    if let Some(part) = script::unless_fault(out, assembly.script, plan.filename, file) {
        out.number(part.length);
        out.flag(part.apart.is_some());
        part.apart.into_iter().for_each(|apart| output(out, apart));
        // They are for a caller that has the template still to compile.
        if let Some(bindings) = part.bindings.filter(|_| assembly.template.is_none()) {
            script::bindings(out, &bindings);
        }
    }
    Ok(())
}

fn output(out: &mut Writer, Output { code, mappings, names }: Output) {
    let mappings = mappings.finish();
    out.expect(code.len() + mappings.len());
    out.str(&code);
    out.str(&mappings);
    out.list(names.into_iter(), Writer::str);
    [mappings, code].into_iter().for_each(|buffer| out.arena.return_buffer(buffer));
}

fn style(out: &mut Writer, style: &StylePart) {
    let (code, mappings) = match style {
        StylePart::Compiled(style) => (Some(style.code), style.mappings.as_deref()),
        StylePart::Pending(mappings) => (None, mappings.as_deref()),
        StylePart::Broken(_) => (None, None),
    };
    out.optional_str(code);
    out.optional_str(mappings);
    out.flag(matches!(style, StylePart::Broken(_)));
    if let StylePart::Broken(error) = style {
        out.str(&error.reason);
        out.number(error.position.line as usize);
        out.number(error.position.column as usize);
    }
}
