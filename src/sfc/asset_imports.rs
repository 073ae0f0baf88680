//! An ES module has no `require`, so each asset that render code requires by name becomes an import.

use std::fmt::Write;

use rustc_hash::FxHashMap;

use super::rewriter::Rewriter;

const PREFIX: &str = "_sfc_asset_";

#[derive(Default)]
pub struct AssetImports<'c> {
    /// String literals, in the order of their first use.
    requests: Vec<&'c str>,
    indexes: FxHashMap<&'c str, usize>,
}

impl<'c> AssetImports<'c> {
    /// `start` and `end` are those of the word `require`. Any other use of it stays.
    pub fn replace_call(&mut self, code: &mut Rewriter<'_, 'c>, start: u32, end: u32) {
        let Some((request, after)) = literal_argument(&code.code[end as usize..]) else { return };
        let index = *self.indexes.entry(&request[1..request.len() - 1]).or_insert_with(|| {
            self.requests.push(request);
            self.requests.len() - 1
        });
        code.keep(start);
        _ = write!(code.out, "{PREFIX}{index}");
        code.skip((code.code.len() - after.len()) as u32);
    }

    /// Imports are hoisted, so they can follow the code, whose positions then stay as they are.
    pub fn declare(&self, out: &mut String) {
        for (index, request) in self.requests.iter().enumerate() {
            _ = writeln!(out, "import {PREFIX}{index} from {request}");
        }
    }
}

/// The literal in `("a.png")`, and the code after that.
fn literal_argument(code: &str) -> Option<(&str, &str)> {
    let argument = code.trim_ascii_start().strip_prefix('(')?.trim_ascii_start();
    let quote = argument.bytes().next().filter(|byte| matches!(byte, b'"' | b'\''))?;
    let mut is_escaped = true;
    let closing = argument.bytes().position(|byte| {
        let is_plain = !std::mem::take(&mut is_escaped);
        is_escaped = is_plain && byte == b'\\';
        is_plain && byte == quote
    })?;
    let (literal, rest) = argument.split_at(closing + 1);
    Some((literal, rest.trim_ascii_start().strip_prefix(')')?))
}
