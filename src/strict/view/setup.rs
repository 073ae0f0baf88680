//! `<script setup>` and the plain script beside it, as one module with its variables resolved.

use std::cell::OnceCell;

use oxc_ast::AstKind;
use oxc_ast::ast::Statement;
use oxc_semantic::{Semantic, SemanticBuilder, SymbolFlags, SymbolId};
use oxc_span::Span;
use rustc_hash::FxHashSet;

use super::component::Component;
use super::markup::Element;
use super::syntax::Syntax;
use crate::html::Range;
use crate::javascript;
use crate::javascript::types::{Resolver, Source, TypeFiles};
use crate::options::Dialect;

pub struct Setup<'s, 'a> {
    pub component: &'s Component<'s, 'a>,
    /// The content of `<script setup>`. All spans count in the component's file too.
    pub block: Range,
    pub statements: &'s [Statement<'a>],
    pub semantic: Semantic<'s>,
    code: &'a str,
    type_files: &'s TypeFiles<'a>,
    types: OnceCell<Resolver<'s, 'a>>,
    bound_in_styles: OnceCell<FxHashSet<&'a str>>,
}

impl<'s, 'a> Setup<'s, 'a> {
    /// Calls `look` unless there is no `<script setup>`, or a script does not parse.
    pub fn read(
        component: &'s Component<'s, 'a>,
        type_files: &'s TypeFiles<'a>,
        mut look: impl FnMut(&Setup<'_, 'a>),
    ) -> Option<()> {
        let file = component.file;
        let setup = component.script_block(true).filter(|_| !component.is_legacy())?;
        let scripts = [Some(setup), component.script_block(false)].into_iter().flatten();
        let code = file.arena.str(&only(file.source, scripts));
        // `look` may run on a stack of its own, from which the host cannot be asked.
        component.template();
        javascript::parse_with(file.arena, code, setup.script_language()?, |parsed| {
            if parsed.diagnostics.is_empty() {
                look(&Setup {
                    component,
                    block: setup.content.clone(),
                    statements: &parsed.program.body,
                    semantic: SemanticBuilder::new().with_build_nodes(true).build(&parsed.program).semantic,
                    code,
                    type_files,
                    types: OnceCell::new(),
                    bound_in_styles: OnceCell::new(),
                });
            }
        })
    }

    /// May have other files read, so a rule asks only once it has a suspect.
    pub fn types(&self) -> &Resolver<'s, 'a> {
        let source = Source { code: self.code, start: 0, statements: self.statements };
        self.types.get_or_init(|| Resolver::new(self.component.file.arena, self.type_files, &[source]))
    }

    pub fn nodes(&self) -> impl Iterator<Item = AstKind<'s>> {
        self.semantic.nodes().iter().map(|node| node.kind())
    }

    /// The top level's names that exist at run time, as far as these scripts show.
    pub fn variables(&self) -> impl Iterator<Item = SymbolId> {
        let scoping = self.semantic.scoping();
        scoping.iter_bindings_in(scoping.root_scope_id()).filter(|&symbol| self.is_value(symbol))
    }

    pub fn variable(&self, name: &str) -> Option<SymbolId> {
        self.semantic.scoping().get_root_binding(name.into()).filter(|&symbol| self.is_value(symbol))
    }

    fn is_value(&self, symbol: SymbolId) -> bool {
        self.flags(symbol).intersects(SymbolFlags::Value | SymbolFlags::Import)
    }

    pub fn flags(&self, symbol: SymbolId) -> SymbolFlags {
        self.semantic.scoping().symbol_flags(symbol)
    }

    pub fn name(&self, symbol: SymbolId) -> &str {
        self.semantic.scoping().symbol_name(symbol)
    }

    pub fn place(&self, symbol: SymbolId) -> Range {
        range(self.semantic.scoping().symbol_span(symbol))
    }

    /// Whether the template or a style's `v-bind()` reads this name.
    pub fn is_read_outside(&self, name: &str) -> bool {
        let bound = self.bound_in_styles.get_or_init(|| {
            let syntax = Syntax { arena: self.component.file.arena, dialect: Dialect::default() };
            let bindings = self.component.own_styles().flat_map(|style| style.bindings());
            bindings.flat_map(|(_, expression)| syntax.free_variables(expression)).collect()
        });
        bound.contains(name) || self.component.template().is_some_and(|it| it.names.contains_key(name))
    }
}

pub fn range(span: Span) -> Range {
    span.start as usize..span.end as usize
}

/// The file with nothing but these blocks' content, each ended as a statement.
fn only<'e>(source: &str, blocks: impl Iterator<Item = &'e Element<'e>>) -> String {
    let mut contents: Vec<_> = blocks.map(|block| block.content.clone()).collect();
    contents.sort_by_key(|content| content.start);
    let mut module = String::new();
    for content in contents {
        // The block's start tag is longer than this.
        module.push_str("\n;");
        module.extend(std::iter::repeat_n(' ', content.start - module.len()));
        module.push_str(&source[content]);
    }
    module
}
