//! The imports of both scripts, which end up in one module.

use oxc_ast::ast::{ImportDeclaration, ImportDeclarationSpecifier as Specifier};
use oxc_span::{GetSpan, Span};
use rustc_hash::FxHashMap;

use super::bindings::{BindingKind, Reactivity};
use super::default_export::with_comma;
use super::fault::{self, Result};
use super::repair::Repair;
use super::splice::Draft;

pub struct Import<'a> {
    pub local: &'a str,
    /// A name, `default` or `*`.
    pub imported: &'a str,
    pub source: &'a str,
    pub is_type: bool,
    pub is_from_setup: bool,
    pub is_used_in_template: bool,
}

impl Import<'_> {
    pub(super) fn binding_kind(&self) -> BindingKind {
        let is_component = self.imported == "default" && self.source.ends_with(".vue");
        if self.imported == "*" || self.source == "vue" || is_component {
            BindingKind::SetupConst
        } else {
            BindingKind::SetupMaybeRef
        }
    }
}

pub struct Imports<'a> {
    pub list: Vec<Import<'a>>,
    by_local: FxHashMap<&'a str, usize>,
    pub reactivity: Reactivity<'a>,
}

impl<'a> Imports<'a> {
    pub fn new() -> Self {
        let reactivity = Reactivity { make_ref: "ref", make_reactive: "reactive" };
        Self { list: Vec::new(), by_local: FxHashMap::default(), reactivity }
    }

    /// Vue takes a plain script's `* as name` for a default import.
    pub fn add_from_plain(&mut self, declaration: &ImportDeclaration<'a>) {
        for specifier in specifiers(declaration) {
            self.add(declaration, specifier, imported_name(specifier).filter(|&name| name != "*"), false);
        }
    }

    pub fn get(&self, local: &str) -> Option<&Import<'a>> {
        self.by_local.get(local).map(|&at| &self.list[at])
    }

    /// Removes what the plain script imports too, and macros, which it lists in `needless`. Returns whether it did.
    pub fn add_from_setup(
        &mut self,
        declaration: &ImportDeclaration<'a>,
        draft: &mut Draft<'a>,
        needless: &mut Vec<&'a str>,
    ) -> Result<bool> {
        let (all, source) = (specifiers(declaration), declaration.source.value.as_str());
        let (mut has_default, mut has_named, mut has_removed) = (false, false, false);
        for (index, specifier) in all.iter().enumerate() {
            let imported = imported_name(specifier);
            match (imported, self.get(specifier.local().name.as_str())) {
                (Some(name), _) if source == "vue" && is_macro(name) => needless.push(name),
                // Vue does not see that two default imports are the same.
                (_, Some(known)) if known.source == source && Some(known.imported) == imported => {}
                (_, Some(_)) => return Err(draft.script.fault(fault::CLASHING_IMPORTS, specifier)),
                (_, None) => {
                    self.add(declaration, specifier, imported, true);
                    *(if matches!(specifier, Specifier::ImportSpecifier(_)) {
                        &mut has_named
                    } else {
                        &mut has_default
                    }) = true;
                    continue;
                }
            }
            let span = specifier.span();
            // After a default import, Vue removes the opening brace too.
            draft.repairs.add_if(has_default && !has_named, Repair::MacroBesideDefaultImport);
            draft.remove(match all.get(index + 1) {
                _ if has_named => Span::new(all[index - 1].span().end, span.end),
                Some(next) => Span::new(span.start, next.span().start),
                None if has_default => with_comma(draft.script.code, span),
                None => declaration.span,
            });
            has_removed = true;
        }
        Ok(has_removed)
    }

    fn add(
        &mut self,
        declaration: &ImportDeclaration<'a>,
        specifier: &Specifier<'a>,
        imported: Option<&'a str>,
        is_from_setup: bool,
    ) {
        let (local, source) = (specifier.local().name.as_str(), declaration.source.value.as_str());
        match (source, imported) {
            ("vue", Some("ref")) => self.reactivity.make_ref = local,
            ("vue", Some("reactive")) => self.reactivity.make_reactive = local,
            _ => {}
        }
        let is_type = declaration.import_kind.is_type()
            || matches!(specifier, Specifier::ImportSpecifier(it) if it.import_kind.is_type());
        let imported = imported.unwrap_or("default");
        self.by_local.insert(local, self.list.len());
        self.list.push(Import { local, imported, source, is_type, is_from_setup, is_used_in_template: true });
    }
}

pub fn is_macro(name: &str) -> bool {
    matches!(name, "defineProps" | "defineEmits" | "defineExpose" | "defineOptions" | "defineSlots")
}

fn specifiers<'p, 'a>(declaration: &'p ImportDeclaration<'a>) -> &'p [Specifier<'a>] {
    declaration.specifiers.as_ref().map_or(&[], |list| list)
}

/// `None` for a default import, and for a name in quotes.
fn imported_name<'a>(specifier: &Specifier<'a>) -> Option<&'a str> {
    match specifier {
        Specifier::ImportSpecifier(it) => it.imported.identifier_name().map(|name| name.as_str()),
        Specifier::ImportNamespaceSpecifier(_) => Some("*"),
        Specifier::ImportDefaultSpecifier(_) => None,
    }
}
