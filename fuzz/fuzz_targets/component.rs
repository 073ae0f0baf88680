//! Descriptors, scripts, and code frames.
#![no_main]

use libfuzzer_sys::fuzz_target;
use vtc_native::arena::Arena;
use vtc_native::code_frame::code_frame;
use vtc_native::options::Dialect;
use vtc_native::sfc::descriptor::{DescriptorOptions, Pad, describe};
use vtc_native::sfc::script::{self, Component, CssVars, Settings};
use vtc_native::strings::utf16;

fuzz_target!(|data: &[u8]| {
    let source = String::from_utf8_lossy(data);
    let length = utf16::encode(&source).len();
    let chose = |bit: u8| length >> bit & 1 == 1;
    let options = DescriptorOptions {
        diagnose: true,
        pad: chose(0).then_some(Pad::Spaces),
        source_maps: true,
        css_vars: true,
        ..DescriptorOptions::default()
    };
    Arena::with(|arena| {
        let descriptor = describe(arena, &source, options);
        assert!([0, length].contains(&utf16::len(&descriptor.blank_source)));
        let errors = descriptor.errors.iter().map(|error| error.span);
        for span in descriptor.blocks.iter().map(|block| block.span).chain(errors).take(4) {
            let [start, end] = [span.start, span.end].map(|offset| offset.unwrap_or(0));
            assert!(start.max(end) as usize <= length);
            code_frame(&source, start.into(), end.into());
        }
        let dialect = Dialect { typescript: chose(1), jsx: chose(2) };
        let settings = Settings { dialect, is_typescript: dialect.typescript, ..Settings::default() };
        let css_vars = CssVars { id: "a", expressions: &["b".to_owned()] };
        let _ = script::compile_plain(arena, &source, css_vars, settings);
        // A NUL parts the two scripts.
        let (plain, setup) =
            source.find('\0').map_or((0..0, 0..source.len()), |at| (0..at, at + 1..source.len()));
        let component =
            Component { file: &source, filename: "a.vue", setup, plain, template: Some(&source), css_vars };
        match script::compile_setup(arena, &component, settings, &mut Vec::new()) {
            Ok(module) => assert_eq!(
                module.text.mappings(&source).split(';').count(),
                module.text.code().split('\n').count()
            ),
            Err(fault) => assert!(fault.message("a.vue", &source).contains(&fault.reason)),
        }
    });
});
