//! The files that types are imported from. The compiler reads none: it notes what it lacks, and is run again.

use std::cell::RefCell;

use oxc_ast::ast::Statement;
use oxc_span::SourceType;
use rustc_hash::FxHashMap;

use crate::arena::Arena;
use crate::javascript::parsing::parser::parse_with;

/// A parsed script.
#[derive(Clone, Copy)]
pub struct Source<'p, 'a> {
    pub code: &'a str,
    /// The byte offset of `code` in its file.
    pub start: usize,
    pub statements: &'p [Statement<'a>],
}

#[derive(Clone, Copy)]
pub struct TypeFile<'a> {
    pub(super) path: &'a str,
    /// A component may have two.
    pub(super) sources: &'a [Source<'a, 'a>],
}

impl<'a> TypeFile<'a> {
    /// The trees outlive the parser's stack, since the resolver bounds its own depth.
    pub fn parse(
        arena: &'a Arena,
        path: &'a str,
        scripts: impl IntoIterator<Item = (&'a str, SourceType)>,
    ) -> Result<Self, String> {
        let mut sources = arena.list();
        for (code, language) in scripts {
            let statements = parse_with(arena, code, language, |parsed| match parsed.diagnostics.first() {
                Some(error) if parsed.panicked => Err(format!("{path} does not parse: {}", error.message)),
                _ => Ok(parsed.program.body.into_arena_slice()),
            });
            let statements = statements.unwrap_or_else(|| Err(format!("{path} is nested too deeply")))?;
            sources.push(Source { code, start: 0, statements });
        }
        Ok(Self { path, sources: sources.into_arena_slice() })
    }
}

/// The path of the file that imports, which is empty for the component, and what it wrote after `from`.
type Import<'a> = (&'a str, &'a str);

/// Gives the file of an [`Import`], or the reason why there is none.
pub type Load<'l, 'a> = dyn FnMut(&'a str, &'a str) -> Result<TypeFile<'a>, String> + 'l;

#[derive(Default)]
pub struct TypeFiles<'a> {
    known: FxHashMap<Import<'a>, Result<TypeFile<'a>, String>>,
    wanted: RefCell<Vec<Import<'a>>>,
}

impl<'a> TypeFiles<'a> {
    /// Repeats `job` until it has asked for nothing new. `load` runs between the rounds, as `job` may be on a stack
    /// of its own, which a JavaScript engine cannot use.
    pub fn serve<T>(load: &mut Load<'_, 'a>, mut job: impl FnMut(&Self) -> T) -> T {
        let mut files = Self::default();
        loop {
            let outcome = job(&files);
            let wanted = files.wanted.take();
            if wanted.is_empty() {
                return outcome;
            }
            for import in wanted {
                files.known.entry(import).or_insert_with(|| load(import.0, import.1));
            }
        }
    }

    /// Nobody sees the failure for a file that is yet to be read.
    pub(super) fn get(&self, importer: &'a str, specifier: &'a str) -> Result<TypeFile<'a>, String> {
        self.known.get(&(importer, specifier)).cloned().unwrap_or_else(|| {
            self.wanted.borrow_mut().push((importer, specifier));
            Err(String::new())
        })
    }
}
