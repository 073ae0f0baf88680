//! What JavaScript can ask of the compiler, and how. `lib/backend/native.js` describes it from the other side.
//!
//! An operation takes strings, numbers and callbacks, and returns one string, in the format of [`wire`].
//! Objects are built in JavaScript, where that is faster and they belong to the caller's realm.
//!
//! A back end only carries those values: it implements [`Arguments`] and offers each of [`OPERATIONS`]
//! under its name. So a new operation is one function, and one line in that list.

mod arguments;
mod bridge;
mod compile;
mod component;
mod copies;
mod css_module;
mod encode;
mod module;
mod patch;
mod patch_fields;
mod rules;
mod schema;
mod script;
mod settings;
mod style;
mod text;
mod type_files;
mod wire;

pub use self::arguments::Arguments;
use self::arguments::Request;
#[cfg(target_family = "wasm")]
pub use self::bridge::WAITING_ELSEWHERE;
pub use self::text::receive_text;
use self::wire::Writer;
use crate::arena::Arena;

/// Each operation, by its name in JavaScript. The schema comes first, as it names the others.
pub const OPERATIONS: &[(&str, Operation)] = &[
    ("schema", Operation(schema::schema)),
    ("compile", Operation(compile::compile)),
    ("toModule", Operation(compile::to_module)),
    ("prettify", Operation(compile::prettify)),
    ("rewriteAssets", Operation(compile::rewrite_assets)),
    ("codeFrame", Operation(compile::code_frame)),
    ("parseComponent", Operation(component::parse_component)),
    ("compileComponent", Operation(module::compile_component)),
    ("annotateBlock", Operation(component::annotate_block)),
    ("compileStyle", Operation(style::compile_style)),
    ("compilePlainScript", Operation(script::compile_plain)),
    ("compileScriptSetup", Operation(script::compile_setup)),
    ("rewriteDefault", Operation(script::rewrite_default)),
    ("templateUses", Operation(script::template_uses)),
    ("adviseOnComponent", Operation(rules::advise_on_component)),
    ("ruleNames", Operation(rules::rule_names)),
    ("classNames", Operation(css_module::class_names)),
    ("readNode", Operation(bridge::read_node)),
    ("ask", Operation(bridge::ask)),
];

#[derive(Clone, Copy)]
pub struct Operation(for<'a> fn(&mut Request<'a>, &mut Writer<'a>) -> Result<()>);

impl Operation {
    /// Lends the response to `deliver`, which copies it to JavaScript. A large arena is freed by then.
    #[inline]
    pub fn run<T>(self, arguments: &dyn Arguments, deliver: impl FnOnce(&str) -> Result<T>) -> Result<T> {
        let response = Arena::with(|arena| {
            let mut out = Writer::new(arena, false);
            self.0(&mut Request::new(arena, arguments), &mut out).map(|()| out.take())
        })?;
        let delivered = deliver(&response);
        Arena::with(|arena| arena.return_buffer(response));
        delivered
    }
}

/// The message of an `Error` to throw in JavaScript. Faults in a template are diagnostics instead.
#[derive(Debug)]
pub struct Error(pub String);

pub type Result<T> = std::result::Result<T, Error>;

impl From<serde_json::Error> for Error {
    fn from(error: serde_json::Error) -> Self {
        Self(error.to_string())
    }
}
