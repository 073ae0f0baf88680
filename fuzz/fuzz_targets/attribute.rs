//! The small languages inside attributes, each given the whole input, and the stripping of `with`.
#![no_main]

use libfuzzer_sys::fuzz_target;
use vtc_native::arena::Arena;
use vtc_native::ast::{Prop, Span};
use vtc_native::codegen::Code;
use vtc_native::context::Context;
use vtc_native::host::NoHost;
use vtc_native::javascript::{self, Goal};
use vtc_native::microsyntax::{self, DirectiveName, ForClause, HandlerForm, Interpolations};
use vtc_native::options::{AssetOptions, Dialect, Options, Version};
use vtc_native::printer::Fragment;
use vtc_native::sfc::template::{ModuleOptions, to_module};
use vtc_native::strings::json;

fuzz_target!(|data: &[u8]| {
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
            vtc_native::printer::Fragment::foreign(arena.concat(["with(this){", text, "}"])),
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
});
