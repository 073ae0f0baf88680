use crate::arena::Arena;
use crate::compile::compile;
use crate::context::Context;
use crate::host::NoHost;
use crate::options::{Options, Target, Version, Whitespace};

/// The HTML reader and the whole pipeline behind it. The first byte chooses the options.
pub fn template(data: &[u8]) {
    let Some((choices, source)) = data.split_first() else { return };
    let chose = |bit: u8| choices & (1 << bit) != 0;
    let options = Options {
        diagnose: chose(0),
        strict: chose(0) && chose(1),
        target: if chose(2) { Target::Server } else { Target::Client },
        version: if chose(3) { Version::V2_6_10 } else { Version::V2_7 },
        whitespace: if chose(4) { Whitespace::Condense } else { Whitespace::Preserve },
        delimiters: chose(5).then(|| ["é".into(), "]\r".into()]),
        keep_comments: chose(6),
        explicit_end_tags: chose(7),
        ..Options::default()
    };
    let source = String::from_utf8_lossy(source);
    Arena::with(|arena| {
        let code = compile(&mut Context::new(arena, &options, &NoHost), &source);
        assert!(code.bodies().all(|body| body.starts_with("with(this){return ")));
    });
}
