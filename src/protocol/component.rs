//! The operations on whole component files. `lib/wire/descriptor.js` reads the descriptor.

use bitflags::bitflags;

use super::settings::Flags;
use super::wire::Writer;
use super::{Request, Result, encode};
use crate::sfc::descriptor::{self, Block, Descriptor, DescriptorOptions, Notes, Pad, Padding, Role};

bitflags! {
    #[derive(Clone, Copy)]
    pub struct ComponentFlags: u32 {
        const DEINDENT = 1;
        const KEEP_INDENT = 1 << 1;
        const PAD_WITH_SPACES = 1 << 2;
        const PAD_WITH_LINES = 1 << 3;
        const SOURCE_MAPS = 1 << 4;
        const CSS_VARS = 1 << 5;
    }
}

/// Takes `flags` and `componentFlags`.
fn read_options(request: &mut Request) -> Result<DescriptorOptions> {
    let flags = Flags::from_bits_truncate(request.word()?);
    let wanted = ComponentFlags::from_bits_truncate(request.word()?);
    Ok(DescriptorOptions {
        version: flags.version(),
        diagnose: flags.contains(Flags::DIAGNOSE),
        deindent: wanted
            .intersects(ComponentFlags::DEINDENT | ComponentFlags::KEEP_INDENT)
            .then(|| wanted.contains(ComponentFlags::DEINDENT)),
        pad: (wanted.contains(ComponentFlags::PAD_WITH_SPACES).then_some(Pad::Spaces))
            .or(wanted.contains(ComponentFlags::PAD_WITH_LINES).then_some(Pad::Lines)),
        source_maps: wanted.contains(ComponentFlags::SOURCE_MAPS),
        css_vars: wanted.contains(ComponentFlags::CSS_VARS),
    })
}

/// `(source, flags, componentFlags)`
pub fn parse_component(request: &mut Request, out: &mut Writer) -> Result<()> {
    let source = request.source()?;
    let descriptor = descriptor::describe(request.arena, source, read_options(request)?);
    write_descriptor(out, &descriptor);
    Ok(())
}

pub fn write_descriptor(out: &mut Writer, descriptor: &Descriptor) {
    out.ranges = true;
    out.list(descriptor.errors.iter(), encode::diagnostic);
    out.str(&descriptor.blank_source);
    out.list(descriptor.blocks.iter(), block);
}

/// `(source, content, lang, flags, componentFlags)`: the notes on a block that another compiler found.
pub fn annotate_block(request: &mut Request, out: &mut Writer) -> Result<()> {
    let (source, content, lang) = (request.text()?, request.text()?, request.text()?);
    notes(out, &descriptor::annotate(request.arena, source, content, lang, read_options(request)?));
    Ok(())
}

fn block(out: &mut Writer, block: &Block) {
    out.number(block.role as usize);
    if let Role::Custom | Role::Miscased = block.role {
        out.str(block.name);
    }
    out.span(block.span);
    for named_values in [&block.attrs, &block.fields] {
        out.list(named_values.iter(), |out, &(name, value)| {
            out.str(name);
            out.optional_str(value);
        });
    }
    match block.padding {
        Padding::Blank => out.optional_number(None),
        Padding::Repeat(line, count) => {
            out.optional_number(Some(count));
            out.str(line);
        }
    }
    out.optional_str(block.deindented);
    notes(out, &block.notes);
}

fn notes(out: &mut Writer, notes: &Notes) {
    out.list(notes.css_vars.iter().copied(), Writer::str);
    out.number(notes.repairs.bits() as usize);
    out.number(notes.unmapped_lines as usize);
    out.optional_str(notes.mappings.as_deref());
}
