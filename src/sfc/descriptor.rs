//! What a component's blocks mean: where each goes in Vue's descriptor, with which fields and content.

use super::blocks::{self, SourceBlock};
use super::deindent::deindent;
use super::script::{Repair, Repairs};
use super::{block_map, css_vars};
use crate::arena::{Arena, List};
use crate::ast::Span;
use crate::compile::MAX_SOURCE_BYTES;
use crate::diagnostic::{Diagnostic, Kind};
use crate::html::Traits;
use crate::messages;
use crate::options::Version;
use crate::source_map::{Lines, Shift};
use crate::strings::{self, truthy, utf16};

/// What stands before a block's content, so that it keeps its place in the file.
#[derive(Clone, Copy, PartialEq)]
pub enum Pad {
    Lines,
    Spaces,
}

#[derive(Clone, Copy, Default)]
pub struct DescriptorOptions {
    pub version: Version,
    pub diagnose: bool,
    /// `None` leaves it to the kind of block.
    pub deindent: Option<bool>,
    pub pad: Option<Pad>,
    pub source_maps: bool,
    pub css_vars: bool,
}

pub struct Descriptor<'a> {
    pub blocks: Vec<Block<'a>>,
    pub errors: Vec<Diagnostic>,
    /// The source as spaces and line breaks, if blocks are padded with those.
    pub blank_source: String,
}

/// Where a block goes. A later block replaces an earlier one, except among styles and custom blocks.
#[derive(Clone, Copy, PartialEq, strum::VariantNames)]
#[strum(serialize_all = "SCREAMING_SNAKE_CASE")]
pub enum Role {
    Template,
    Script,
    ScriptSetup,
    Style,
    Custom,
    /// `<Script>` and the like, which Vue files under that spelling, where no tool looks.
    Miscased,
}

pub struct Block<'a> {
    pub role: Role,
    pub name: &'a str,
    pub attrs: Properties<'a>,
    /// The attributes that are also fields of the block, in Vue's order.
    pub fields: Properties<'a>,
    /// UTF-16 offsets of the content. A self-closing block has no end.
    pub span: Span,
    /// The content as it is in the source, and the byte at which it starts.
    pub written: &'a str,
    pub start: usize,
    pub padding: Padding,
    /// The content, where it differs from the source.
    pub deindented: Option<&'a str>,
    pub notes: Notes<'a>,
}

impl<'a> Block<'a> {
    pub fn content(&self) -> &'a str {
        self.deindented.unwrap_or(self.written)
    }

    pub fn has(&self, attribute: &str) -> bool {
        self.attrs.iter().any(|attr| attr.0 == attribute)
    }

    /// `None` also if the value is empty.
    pub fn value_of(&self, attribute: &str) -> Option<&'a str> {
        self.attrs.iter().rfind(|attr| attr.0 == attribute)?.1
    }

    /// Leads from positions in the content to those in the file, which has these lines.
    pub fn shift(&self, file: &Lines) -> Shift {
        Shift { start: file.position(self.start), indent: self.indent() as u32 }
    }

    /// Leads from a byte of the content to one of the file.
    pub fn byte_in_file(&self, byte: usize) -> usize {
        let Some(content) = self.deindented else { return self.start + byte };
        let before = &content.as_bytes()[..byte];
        let column = before.iter().rev().take_while(|&&it| it != b'\n').count();
        let mut lines = self.written.split('\n');
        let earlier = lines.by_ref().take(memchr::memchr_iter(b'\n', before).count());
        let line_start = self.start + earlier.map(|line| line.len() + 1).sum::<usize>();
        // A blank line may have had less to lose.
        line_start + lines.next().map_or(0, |line| line.floor_char_boundary(self.indent() + column))
    }

    /// How much each line has lost.
    fn indent(&self) -> usize {
        let margin =
            |text: &str| text[..strings::skip_space(text, 0)].rsplit('\n').next().map_or(0, str::len);
        self.deindented.map_or(0, |content| margin(self.written).saturating_sub(margin(content)))
    }
}

/// Names with their values. No value means `true`.
pub type Properties<'a> = List<'a, (&'a str, Option<&'a str>)>;

/// Described and not written out, which would be quadratic in the number of blocks.
#[derive(Clone, Copy)]
pub enum Padding {
    Repeat(&'static str, u32),
    /// The blank source, up to the start of the content.
    Blank,
}

/// What `parse` knows about a block beyond `parseComponent`.
#[derive(Default)]
pub struct Notes<'a> {
    pub mappings: Option<String>,
    /// The lines of padding that come before `mappings`.
    pub unmapped_lines: u32,
    pub css_vars: Vec<&'a str>,
    pub repairs: Repairs,
}

pub fn describe<'a>(arena: &'a Arena, source: &'a str, options: DescriptorOptions) -> Descriptor<'a> {
    if source.len() > MAX_SOURCE_BYTES {
        let refusal = Diagnostic::new(Kind::Refusal, messages::TOO_LARGE, Span::new(0, 0));
        return Descriptor { blocks: Vec::new(), errors: vec![refusal], blank_source: String::new() };
    }
    let split = blocks::split(arena, source, options.version, options.diagnose);
    let mut describer = Describer { arena, source, options, offsets: &split.offsets, counted: 0, lines: 0 };
    let blocks: Vec<_> = split.blocks.iter().map(|block| describer.block(block)).collect();
    let needs_blank = blocks.iter().any(|block| matches!(block.padding, Padding::Blank));
    let blank_source = if needs_blank { blank_out(source) } else { String::new() };
    Descriptor { blocks, errors: split.errors, blank_source }
}

/// The notes on `content`, which has whatever padding it was given, such as by another compiler.
pub fn annotate<'a>(
    arena: &'a Arena,
    source: &str,
    content: &'a str,
    lang: &str,
    options: DescriptorOptions,
) -> Notes<'a> {
    let is_preprocessed = options.css_vars && css_vars::has_line_comments(lang);
    let uncommented = is_preprocessed.then(|| css_vars::without_line_comments(arena, content)).flatten();
    let first_line = || if options.pad.is_some() { 0 } else { block_map::line_of(content, source) };
    Notes {
        mappings: options.source_maps.then(|| block_map::mappings(content, first_line(), false)),
        unmapped_lines: 0,
        css_vars: if options.css_vars {
            css_vars::css_vars(arena, uncommented.unwrap_or(content))
        } else {
            Vec::new()
        },
        repairs: Repairs::only_if(uncommented.is_some(), Repair::CommentedCssVar),
    }
}

struct Describer<'d, 'a> {
    arena: &'a Arena,
    source: &'a str,
    options: DescriptorOptions,
    offsets: &'d utf16::Offsets<'a>,
    /// How far line breaks have been counted, and their number.
    counted: usize,
    lines: u32,
}

impl<'a> Describer<'_, 'a> {
    fn block(&mut self, block: &SourceBlock<'a>) -> Block<'a> {
        let role = role_of(block, self.options.version);
        let lang = truthy(last_value(block, "lang")).filter(|_| role != Role::Custom);
        let written = block.end.and_then(|end| self.source.get(block.start..end)).unwrap_or_default();
        let deindented = self.deindents(role, lang).then(|| deindent(self.arena, written)).flatten();

        let pad = self.options.pad.filter(|_| role != Role::Template && block.end.is_some());
        let padded_lines = if pad.is_some() { self.lines_before(block.start) } else { 0 };
        let padding = match pad {
            Some(Pad::Spaces) => Padding::Blank,
            _ if is_script(role) && lang.is_none() => Padding::Repeat("//\n", padded_lines),
            _ => Padding::Repeat("\n", padded_lines),
        };
        Block {
            role,
            name: block.tag.name,
            attrs: self.arena.collect(block.attrs.iter().map(|&(name, value)| (name, truthy(Some(value))))),
            fields: self.fields(block, role),
            span: Span {
                start: Some(self.offsets.at(block.start)),
                end: block.end.map(|it| self.offsets.at(it)),
            },
            written,
            start: block.start,
            padding,
            deindented,
            notes: self.notes(block, role, deindented.unwrap_or(written), padded_lines),
        }
    }

    fn notes(&self, block: &SourceBlock, role: Role, content: &'a str, padded_lines: u32) -> Notes<'a> {
        let DescriptorOptions { pad, source_maps, css_vars, .. } = self.options;
        let is_mapped = source_maps
            && matches!(role, Role::Script | Role::Style)
            && truthy(last_value(block, "src")).is_none();
        let wanted = DescriptorOptions {
            source_maps: is_mapped && pad.is_none(),
            css_vars: css_vars && role == Role::Style,
            ..self.options
        };
        let mut notes =
            annotate(self.arena, self.source, content, last_value(block, "lang").unwrap_or_default(), wanted);
        if is_mapped && pad.is_some() {
            notes.mappings = Some(block_map::mappings(content, padded_lines, pad == Some(Pad::Spaces)));
            notes.unmapped_lines = padded_lines;
        }
        notes
    }

    fn fields(&self, block: &SourceBlock<'a>, role: Role) -> Properties<'a> {
        let is_legacy = self.options.version < Version::V2_7;
        let mut fields = self.arena.list();
        if !is_legacy && let src @ Some(_) = truthy(last_value(block, "src")) {
            fields.push(("src", src));
        }
        for &(name, value) in block.attrs.iter().filter(|_| role != Role::Custom) {
            match name {
                "lang" => fields.push((name, Some(value))),
                "src" if is_legacy => fields.push((name, Some(value))),
                "scoped" => fields.push((name, None)),
                "module" => fields.push((name, truthy(Some(value)))),
                _ => {}
            }
        }
        if role == Role::ScriptSetup {
            fields.push(("setup", truthy(last_value(block, "setup"))));
        }
        fields
    }

    fn deindents(&self, role: Role, lang: Option<&str>) -> bool {
        let DescriptorOptions { version, deindent, .. } = self.options;
        let is_script_in = |langs: &[&str]| is_script(role) && lang.is_none_or(|lang| langs.contains(&lang));
        match version {
            Version::V2_7 => deindent == Some(true),
            Version::V2_7_2 => deindent == Some(true) || matches!(lang, Some("pug" | "jade")),
            _ if version < Version::V2_7 => deindent.unwrap_or(true),
            _ if version < Version::V2_7_10 => deindent.unwrap_or(!is_script_in(&["ts"])),
            _ => deindent.unwrap_or(!is_script_in(&["js", "jsx", "ts", "tsx"])),
        }
    }

    fn lines_before(&mut self, offset: usize) -> u32 {
        self.lines += strings::count_line_feeds(&self.source[self.counted..offset]);
        self.counted = offset;
        self.lines
    }
}

fn role_of(block: &SourceBlock, version: Version) -> Role {
    match block.tag.name {
        "template" => Role::Template,
        "script" if version >= Version::V2_7 && last_value(block, "setup").is_some() => Role::ScriptSetup,
        "script" => Role::Script,
        "style" => Role::Style,
        _ if block.tag.is(Traits::LANGUAGE_BLOCK) => Role::Miscased,
        _ => Role::Custom,
    }
}

fn is_script(role: Role) -> bool {
    matches!(role, Role::Script | Role::ScriptSetup)
}

fn last_value<'a>(block: &SourceBlock<'a>, name: &str) -> Option<&'a str> {
    block.attrs.iter().rfind(|attr| attr.0 == name).map(|attr| attr.1)
}

/// The source with a space for each UTF-16 unit, and its line terminators kept.
fn blank_out(source: &str) -> String {
    let mut blank = String::with_capacity(source.len());
    for c in source.chars() {
        match c {
            _ if strings::is_line_terminator(c) => blank.push(c),
            '\u{10000}'.. if utf16::surrogate_of(c).is_none() => blank.push_str("  "),
            _ => blank.push(' '),
        }
    }
    blank
}
