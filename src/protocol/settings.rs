//! Options as they cross: a word of flags for the common ones, and JSON for the rest.

use bitflags::bitflags;
use serde::Deserialize;
use strum::VariantArray;

use super::Result;
use crate::options::{AssetOptions, Bindings, Dialect, Options, Owner, Target, Version, Whitespace};
use crate::sfc::template::ModuleOptions;
use crate::strings::json;

bitflags! {
    #[derive(Clone, Copy)]
    pub struct Flags: u32 {
        const SERVER = 1;
        const DIAGNOSE = 1 << 1;
        const STRICT = 1 << 2;
        /// Nodes show their spans.
        const RANGES = 1 << 3;
        /// The result includes the tree.
        const TREE = 1 << 4;
        const CONDENSE = 1 << 5;
        const DROP_WHITESPACE = 1 << 6;
        const COMMENTS = 1 << 7;
        const DECODE_NEWLINES = 1 << 8;
        const DECODE_NEWLINES_IN_HREF = 1 << 9;
        const EXPLICIT_END_TAGS = 1 << 10;
        const SKIP_OPTIMIZER = 1 << 11;
        const ERASE_TYPES = 1 << 12;
        const LOWER_SYNTAX = 1 << 13;
        /// A number: how many of the `Version`s are later than the one to compile for.
        const VERSION = 0b1111 << 27;

        /// The result is one module's worth of code, for `compileTemplate`.
        const MODULE = 1 << 14;
        const SOURCE_MAP = 1 << 15;
        const FUNCTIONAL = 1 << 16;
        const PRODUCTION = 1 << 17;
        const PRETTIFY = 1 << 18;
        const TYPESCRIPT = 1 << 19;
        const JSX = 1 << 20;
        const ASSETS = 1 << 21;
        const EMBEDDED = 1 << 22;
        const IMPORT_ASSETS = 1 << 23;
    }
}

impl Flags {
    fn choose<T, const N: usize>(self, choices: [(Self, T); N]) -> Option<T> {
        choices.into_iter().find(|choice| self.contains(choice.0)).map(|choice| choice.1)
    }

    pub fn version(self) -> Version {
        let age = (self & Self::VERSION).bits() >> Self::VERSION.bits().trailing_zeros();
        Version::VARIANTS.iter().copied().nth_back(age as usize).unwrap_or_default()
    }

    /// The bits of each version, from the latest back.
    pub fn of_versions() -> impl Iterator<Item = (Version, u32)> {
        Version::VARIANTS.iter().copied().rev().zip((0..).step_by(1 << Self::VERSION.bits().trailing_zeros()))
    }
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Extras {
    delimiters: Option<[String; 2]>,
    static_keys: Option<String>,
    bindings: Option<Vec<(String, String)>>,
    members: Vec<String>,
    owner: Owner,
    scope_id: Option<String>,
    directives: Vec<String>,
    assets: AssetOptions,
}

pub struct Settings {
    flags: Flags,
    pub options: Options,
    pub module: ModuleOptions,
}

impl Settings {
    /// `extras` is empty when there are none.
    pub fn read(flags: u32, extras: &str) -> Result<Self> {
        let flags = Flags::from_bits_truncate(flags);
        let extras: Extras = match extras {
            "" => Extras::default(),
            extras => json::parse(extras)?,
        };
        let whitespace =
            [(Flags::CONDENSE, Whitespace::Condense), (Flags::DROP_WHITESPACE, Whitespace::Drop)];
        let options = Options {
            target: if flags.contains(Flags::SERVER) { Target::Server } else { Target::Client },
            version: flags.version(),
            diagnose: flags.contains(Flags::DIAGNOSE),
            strict: flags.contains(Flags::STRICT),
            dialect: Dialect {
                typescript: flags.contains(Flags::TYPESCRIPT),
                jsx: flags.contains(Flags::JSX),
            },
            erase_types: flags.contains(Flags::ERASE_TYPES),
            lower_syntax: flags.contains(Flags::LOWER_SYNTAX),
            assets: flags.contains(Flags::ASSETS).then_some(extras.assets),
            is_module: flags.contains(Flags::MODULE),
            whitespace: flags.choose(whitespace).unwrap_or_default(),
            delimiters: extras.delimiters,
            keep_comments: flags.contains(Flags::COMMENTS),
            decode_newlines: flags.contains(Flags::DECODE_NEWLINES),
            decode_newlines_in_href: flags.contains(Flags::DECODE_NEWLINES_IN_HREF),
            explicit_end_tags: flags.contains(Flags::EXPLICIT_END_TAGS),
            skip_optimizer: flags.contains(Flags::SKIP_OPTIMIZER),
            static_keys: extras.static_keys,
            bindings: extras.bindings.map(Bindings::from_iter),
            members: extras.members.into_iter().collect(),
            owner: extras.owner,
            scope_id: extras.scope_id,
            host_directives: extras.directives,
            ..Options::default()
        };
        let module = ModuleOptions {
            is_functional: flags.contains(Flags::FUNCTIONAL),
            is_production: flags.contains(Flags::PRODUCTION),
            prettify: flags.contains(Flags::PRETTIFY),
            source_map: flags.contains(Flags::SOURCE_MAP),
            is_embedded: flags.contains(Flags::EMBEDDED),
            imports_assets: flags.contains(Flags::IMPORT_ASSETS),
        };
        Ok(Self { flags, options, module })
    }

    pub fn has(&self, flag: Flags) -> bool {
        self.flags.contains(flag)
    }
}
