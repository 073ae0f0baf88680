//! Object literals of attributes, properties and listeners, whose names may be computed.

use super::children::{escape_separators, has_separators};
use crate::ast::Prop;
use crate::printer::{Cursor, Printer, emit, helper, name, value};

pub(super) fn write_props<'a>(out: &mut Printer<'a>, props: &[Prop<'a>]) {
    let entries = || props.iter().map(|prop| (prop.name, prop.dynamic == Some(true), prop.value));
    write_object(out, entries, |out, code| {
        out.print(value(if has_separators(code) { escape_separators(out.arena, code) } else { code }));
    });
}

/// An object literal of `(name, name is code, value)`. `_d` adds the computed names to it.
#[inline]
pub(super) fn write_object<'a, V, I: Iterator<Item = (&'a str, bool, V)>>(
    out: &mut Printer<'a>,
    entries: impl Fn() -> I,
    write_value: impl Fn(&mut Printer<'a>, V),
) {
    let (start, mut has_computed) = (out.cursor(), false);
    out.print('{');
    for (key, is_computed, entry) in entries() {
        has_computed |= is_computed;
        if !is_computed {
            emit!(out, '"', name(key), "\":");
            write_value(out, entry);
            out.print(',');
        }
    }
    out.close_list('}');
    if has_computed {
        open_call_at(out, start, "_d");
        out.print(",[");
        for (key, _, entry) in entries().filter(|entry| entry.1) {
            emit!(out, value(key), ",");
            write_value(out, entry);
            out.print(',');
        }
        out.close_list(']');
        out.print(')');
    }
}

/// Makes what was printed from `start` on the first argument of a helper.
pub(super) fn open_call_at(out: &mut Printer, start: Cursor, function: &'static str) {
    let late = out.cursor();
    emit!(out, helper(function), "(");
    out.move_back(late, start);
}
