//! Fetches the files that types are imported from. `lib/project/type-files.js` is the other end.

use oxc_span::SourceType;
use rustc_hash::FxHashMap;

use super::Request;
use crate::arena::Arena;
use crate::javascript::types::{TypeFile, TypeFiles};
use crate::sfc::descriptor::{self, DescriptorOptions, Role};
use crate::strings::utf16;

/// Takes the callback that reads a file, and runs `job` until it has all the files that it needs.
pub fn serve<'a, 'r: 'a, T>(request: &mut Request<'r>, job: impl FnMut(&TypeFiles<'a>) -> T) -> T {
    TypeFiles::serve(&mut loader(request), job)
}

/// Takes that callback. It gets the importer and the specifier, and gives a path and the text, or no path and a
/// reason. A NUL parts each pair.
pub fn loader<'a, 'r: 'a>(
    request: &mut Request<'r>,
) -> impl FnMut(&'a str, &'a str) -> Result<TypeFile<'a>, String> + use<'a, 'r> {
    let (arena, read): (&'a Arena, _) = (request.arena, request.callback());
    let mut parsed = FxHashMap::default();
    move |importer, specifier| {
        let reply = read.call(arena, arena.concat([importer, "\0", specifier])).map_err(|error| error.0)?;
        match reply.split_once('\0').unwrap_or_default() {
            ("", reason) => Err(reason.to_owned()),
            (path, text) => parsed.entry(path).or_insert_with(|| parse(arena, path, text)).clone(),
        }
    }
}

fn parse<'a>(arena: &'a Arena, path: &'a str, text: &'a str) -> Result<TypeFile<'a>, String> {
    if !path.ends_with(".vue") {
        let language = SourceType::from_path(path).unwrap_or(SourceType::ts()).with_module(true);
        return TypeFile::parse(arena, path, [(text, language)]);
    }
    let blocks = descriptor::describe(arena, text, DescriptorOptions::default()).blocks;
    let scripts =
        blocks.iter().filter(|it| matches!(it.role, Role::Script | Role::ScriptSetup)).filter_map(|it| {
            let lang = it.fields.iter().rfind(|(name, _)| *name == "lang")?.1?;
            let [start, end] =
                [it.span.start?, it.span.end?].map(|unit| utf16::byte_offset(text, unit as usize));
            let language = SourceType::ts().with_module(true).with_jsx(lang == "tsx");
            text.get(start..end).filter(|_| lang.starts_with("ts")).map(|code| (code, language))
        });
    TypeFile::parse(arena, path, scripts)
}
