//! What a caller can ask of the compiler.

use bitflags::bitflags;
use rustc_hash::{FxHashMap, FxHashSet};
use serde::Deserialize;

/// The releases of Vue whose output differs. Each also covers those up to the next, so 2.6.14 is `V2_6_13`.
// JavaScript reads their numbers from their names.
#[expect(missing_docs, reason = "each name is its release")]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, strum::VariantArray)]
pub enum Version {
    V2_6_10,
    V2_6_11,
    V2_6_13,
    V2_7,
    V2_7_2,
    V2_7_4,
    V2_7_7,
    V2_7_8,
    V2_7_9,
    V2_7_10,
    V2_7_14,
    V2_7_15,
    #[default]
    V2_7_16,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Target {
    #[default]
    Client,
    Server,
}

/// What becomes of text that is only whitespace.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Whitespace {
    #[default]
    Preserve,
    Condense,
    Drop,
}

/// The syntax allowed in expressions, beyond JavaScript.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Dialect {
    pub typescript: bool,
    pub jsx: bool,
}

bitflags! {
    /// The questions and events that go to the [`Host`](crate::host::Host).
    #[derive(Clone, Copy, Default)]
    pub struct Hooks: u32 {
        const PRE_TRANSFORM = 1;
        const TRANSFORM = 1 << 1;
        const POST_TRANSFORM = 1 << 2;
        const GEN_DATA = 1 << 3;
        const TRANSFORM_CODE = 1 << 4;
        const IS_RESERVED_TAG = 1 << 5;
        const IS_UNARY_TAG = 1 << 6;
        const CAN_BE_LEFT_OPEN_TAG = 1 << 7;
        const IS_PRE_TAG = 1 << 8;
        const MUST_USE_PROP = 1 << 9;
        const GET_TAG_NAMESPACE = 1 << 10;

        /// The hooks whose answers shape the tree.
        const PREDICATES = Self::IS_RESERVED_TAG.bits() | Self::IS_UNARY_TAG.bits()
            | Self::CAN_BE_LEFT_OPEN_TAG.bits() | Self::IS_PRE_TAG.bits()
            | Self::MUST_USE_PROP.bits() | Self::GET_TAG_NAMESPACE.bits();
    }
}

/// The names that `<script setup>` declares, each with its kind, such as `setup-const`.
pub type Bindings = FxHashMap<String, String>;

#[derive(Clone, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct AssetOptions {
    /// Tags, or `*`, with their URL attributes. These add to the defaults, or replace them tag by tag.
    pub tags: Vec<(String, Vec<String>)>,
    /// An origin and a path. Relative URLs are joined to it instead of required.
    pub base: Option<(String, String)>,
    pub include_absolute: bool,
}

/// What `strict` is told of the component that a template belongs to.
#[derive(Clone, Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Owner {
    /// It has no members but [`Options::members`].
    #[default]
    Unstated,
    /// It may have any member.
    Unseen,
    /// The text of its file.
    File(String),
}

#[derive(Clone, Default)]
pub struct Options {
    pub target: Target,
    pub version: Version,
    /// Report errors and tips, as Vue does outside production.
    pub diagnose: bool,
    /// Also report code that will not parse or will not work.
    pub strict: bool,
    pub dialect: Dialect,
    /// The code goes into a module, where no `with` lets it reach the globals.
    pub is_module: bool,
    /// Accept TypeScript where an expression is not JavaScript, and take its types out.
    pub erase_types: bool,
    /// Rewrite the syntax that Vue 2.6's buble cannot parse.
    pub lower_syntax: bool,
    /// Turn asset URLs into `require` calls.
    pub assets: Option<AssetOptions>,

    pub whitespace: Whitespace,
    pub delimiters: Option<[String; 2]>,
    pub keep_comments: bool,
    pub decode_newlines: bool,
    pub decode_newlines_in_href: bool,
    /// No start tag implies the end of an element (`expectHTML: false`).
    pub explicit_end_tags: bool,

    pub skip_optimizer: bool,
    /// Replaces `staticClass,staticStyle` among the fields that a static element may have.
    pub static_keys: Option<String>,

    pub bindings: Option<Bindings>,
    /// Every name that the component is known to have, of any kind. Only `strict` is told.
    pub members: FxHashSet<String>,
    pub owner: Owner,
    pub scope_id: Option<String>,

    pub hooks: Hooks,
    /// The directives that the host compiles.
    pub host_directives: Vec<String>,
}

impl Options {
    /// What the template may be written in. `dialect` is that of the generated code.
    #[inline]
    pub fn written_dialect(&self) -> Dialect {
        Dialect { typescript: self.dialect.typescript || self.erase_types, ..self.dialect }
    }
}
