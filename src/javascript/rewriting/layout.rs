//! Lays a program out for reading.

use std::ops::Range;

use oxc_ast::AstKind;
use oxc_ast::ast::{ObjectProperty, PropertyKey};
use oxc_ast_visit::{Visit, walk};
use oxc_codegen::{Codegen, CodegenOptions, IndentChar};
use oxc_span::GetSpan;

use super::edits::Edits;
use crate::arena::Arena;
use crate::javascript::parsing::parser::with_parsed;
use crate::options::Dialect;

/// `None` for code that oxc does not take, such as an assignment to a call. It is good as it is.
pub fn pretty_print<'a>(arena: &'a Arena, code: &'a str, dialect: Dialect) -> Option<&'a str> {
    let options =
        CodegenOptions { indent_char: IndentChar::Space, indent_width: 2, ..CodegenOptions::default() };
    let printed = with_parsed(arena, code, dialect, |parsed| {
        Ok(Codegen::new().with_options(options).build(&parsed.program))
    });
    Some(arena.str(&printed.ok()?.code))
}

/// oxc prints `{ a: a }` as `{ a }`, which ES5 lacks, unless the key has quotes.
pub fn pretty_print_es5<'a>(arena: &'a Arena, code: &'a str) -> Option<&'a str> {
    let quoter = visit(arena, code, Dialect::default(), KeyQuoter::default())?;
    pretty_print(arena, quoter.0.apply(arena, code, 0), Dialect::default())
}

/// The variables and strings of a program, in order. Every layout of it has the same ones.
pub fn anchors(arena: &Arena, code: &str, dialect: Dialect) -> Vec<Range<usize>> {
    let Anchors(mut anchors) = visit(arena, code, dialect, Anchors::default()).unwrap_or_default();
    anchors.sort_by_key(|anchor| anchor.start);
    anchors
}

fn visit<'a, V: Visit<'a>>(arena: &'a Arena, code: &'a str, dialect: Dialect, mut visitor: V) -> Option<V> {
    let visited = with_parsed(arena, code, dialect, |parsed| {
        visitor.visit_program(&parsed.program);
        Ok(visitor)
    });
    visited.ok()
}

#[derive(Default)]
struct Anchors(Vec<Range<usize>>);

impl<'a> Visit<'a> for Anchors {
    #[inline(always)]
    fn enter_node(&mut self, node: AstKind<'a>) {
        if let AstKind::IdentifierReference(_) | AstKind::BindingIdentifier(_) | AstKind::StringLiteral(_) =
            node
        {
            self.0.push(node.span().start as usize..node.span().end as usize);
        }
    }
}

#[derive(Default)]
struct KeyQuoter(Edits);

impl<'a> Visit<'a> for KeyQuoter {
    fn visit_object_property(&mut self, it: &ObjectProperty<'a>) {
        if let PropertyKey::StaticIdentifier(key) = &it.key
            && !it.shorthand
            && it.value.is_specific_id(&key.name)
        {
            self.0.replace(key.span.start..key.span.end, format!("\"{}\"", key.name));
        }
        walk::walk_object_property(self, it);
    }
}
