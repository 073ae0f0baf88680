//! The operation on style sheets. `lib/sfc/compile-style.js` reads its result.

use bitflags::bitflags;

use super::settings::Flags;
use super::wire::Writer;
use super::{Request, Result};
use crate::sfc::style::{self, Style, StyleError, StyleOptions};

bitflags! {
    #[derive(Clone, Copy)]
    pub struct StyleFlags: u32 {
        const SCOPED = 1;
        const TRIM = 1 << 1;
        const DROP_ANNOTATION = 1 << 2;
    }
}

/// `(source, id, flags, styleFlags)`: whether it is CSS, then the code and mappings, or the reason, line and column.
pub fn compile_style(request: &mut Request, out: &mut Writer) -> Result<()> {
    let (source, id) = (request.source()?, request.text()?);
    let flags = Flags::from_bits_truncate(request.word()?);
    let wanted = StyleFlags::from_bits_truncate(request.word()?);
    let options = StyleOptions {
        version: flags.version(),
        id,
        is_scoped: wanted.contains(StyleFlags::SCOPED),
        trim: wanted.contains(StyleFlags::TRIM),
        is_production: flags.contains(Flags::PRODUCTION),
        source_map: flags.contains(Flags::SOURCE_MAP),
        drops_annotation: wanted.contains(StyleFlags::DROP_ANNOTATION),
        ..StyleOptions::default()
    };
    let result = style::compile(request.arena, source, options);
    out.flag(result.is_ok());
    match result {
        Ok(Style { code, mappings }) => {
            out.expect(code.len());
            out.str(code);
            out.optional_str(mappings.as_deref());
        }
        Err(StyleError { reason, position }) => {
            out.str(&reason);
            out.number(position.line as usize);
            out.number(position.column as usize);
        }
    }
    Ok(())
}
