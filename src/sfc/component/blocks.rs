//! The blocks that make up the module.

use crate::sfc::descriptor::{Block, Descriptor, Role};

#[derive(Clone, Copy)]
pub struct Blocks<'d, 'a> {
    all: &'d [Block<'a>],
    pub template: Option<&'d Block<'a>>,
    pub plain: Option<&'d Block<'a>>,
    pub setup: Option<&'d Block<'a>>,
}

#[derive(Clone, Copy, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Lang {
    Js,
    Jsx,
    Ts,
    Tsx,
    /// One that has to be compiled to JavaScript first, such as CoffeeScript.
    Other,
}

impl Lang {
    pub fn of(script: &Block) -> Self {
        match script.value_of("lang") {
            None | Some("js" | "javascript") => Self::Js,
            Some("jsx") => Self::Jsx,
            Some("ts" | "typescript") => Self::Ts,
            Some("tsx") => Self::Tsx,
            Some(_) => Self::Other,
        }
    }

    pub fn is_typescript(self) -> bool {
        matches!(self, Self::Ts | Self::Tsx)
    }
}

impl<'d, 'a> Blocks<'d, 'a> {
    pub fn of(descriptor: &'d Descriptor<'a>) -> Self {
        let all = &descriptor.blocks[..];
        let last = |role| all.iter().rfind(|block| block.role == role);
        Self {
            all,
            template: last(Role::Template),
            plain: last(Role::Script),
            setup: last(Role::ScriptSetup),
        }
    }

    pub fn with_role(self, role: Role) -> impl Iterator<Item = &'d Block<'a>> {
        self.all.iter().filter(move |block| block.role == role)
    }

    pub fn styles(self) -> impl Iterator<Item = &'d Block<'a>> {
        self.with_role(Role::Style)
    }

    pub fn script(self) -> Option<&'d Block<'a>> {
        self.setup.or(self.plain)
    }

    pub fn lang(self) -> Lang {
        self.script().map_or(Lang::Js, Lang::of)
    }

    pub fn is_scoped(self) -> bool {
        self.styles().any(|style| style.has("scoped"))
    }

    /// The template, if it is HTML in this file, and is wanted.
    pub fn html(self, langs: Option<&[String]>) -> Option<&'d Block<'a>> {
        let is_html = |block: &&Block| {
            block.value_of("src").is_none() && block.value_of("lang").is_none_or(|it| it == "html")
        };
        self.template.filter(is_html).filter(|block| is_among(block, langs))
    }
}

/// No list stands for every language, and the empty name for no `lang`.
pub fn is_among(block: &Block, langs: Option<&[String]>) -> bool {
    langs.is_none_or(|langs| langs.iter().any(|lang| lang == block.value_of("lang").unwrap_or_default()))
}
