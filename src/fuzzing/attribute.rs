use crate::arena::Arena;
use crate::ast::{Prop, Span};
use crate::codegen::Code;
use crate::context::Context;
use crate::host::NoHost;
use crate::javascript::{self, Goal};
use crate::microsyntax::{self, DirectiveName, ForClause, HandlerForm, Interpolations};
use crate::options::{AssetOptions, Dialect, Options, Version};
use crate::printer::Fragment;
use crate::sfc::template::{ModuleOptions, to_module};
use crate::strings::json;

/// The small languages inside attributes, each given the whole input, and the stripping of `with`.
pub fn attribute(data: &[u8]) {
    let text = &*String::from_utf8_lossy(data);
    Arena::with(|arena| {
        microsyntax::apply_filters(arena, text);
        microsyntax::style_to_json(arena, text);
        microsyntax::assignment(arena, text, "v");
        DirectiveName::parse(arena, arena.concat(["v-", text]));
        ForClause::parse(text);
        HandlerForm::of(text, Version::V2_7);
        Interpolations::new(text, None).count();

        if javascript::is_everyday_expression(text) {
            assert!(javascript::analyze(arena, arena.concat(["f(", text, ")"]), Dialect::default()).is_ok());
        }

        let _ = javascript::lower_syntax(
            arena,
            Fragment::foreign(arena.concat(["with(this){", text, "}"])),
            Dialect::default(),
        );
        for goal in [Goal::Value, Goal::Sequence, Goal::Parameters, Goal::Statements] {
            javascript::erase_types(arena, text, goal, Dialect::default());
        }

        let quoted = json::quote(arena, text);
        assert_eq!(json::parse::<String>(quoted).expect("valid JSON"), text);
        for assets in [r#"{"includeAbsolute":true}"#, r#"{"base":["","a/"]}"#] {
            let mut attrs = ["src", "srcset"].map(|name| Prop::new(name, quoted, Span::NONE));
            json::parse::<AssetOptions>(assets).expect("valid options").rewrite(arena, "img", &mut attrs);
        }

        let options = Options {
            dialect: Dialect { typescript: data.len() % 2 == 1, jsx: false },
            ..Options::default()
        };
        let code = Code {
            render: Fragment::foreign(arena.concat(["with(this){", text, "}"])),
            static_render_fns: &[],
        };
        let module = ModuleOptions { prettify: true, ..ModuleOptions::default() };
        to_module(&mut Context::new(arena, &options, &NoHost), &code, module);
    });
}
