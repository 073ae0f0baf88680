use crate::api::{ComponentOptions, compile_component};
use crate::arena::Arena;
use crate::code_frame::code_frame;
use crate::options::Version;
use crate::sfc::descriptor::{DescriptorOptions, Pad, describe};
use crate::strings::utf16;

/// Descriptors, code frames, scripts and whole components.
pub fn component(data: &[u8]) {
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
    });

    // A NUL parts the two scripts of a component that has nothing else to get wrong.
    let (plain, setup) = source.split_once('\0').unwrap_or(("", &source));
    let lang = ["js", "jsx", "ts", "tsx"][length >> 1 & 3];
    let plain = format!("<script lang={lang}>{plain}</script><style>a{{top:v-bind(b)}}</style>");
    let both =
        format!("{plain}<script setup lang={lang}>{setup}</script><template><p>{{{{a}}}}</p></template>");
    let version = if chose(3) { Version::V2_6_13 } else { Version::default() };
    for file in [&*source, &plain, &both] {
        let options =
            ComponentOptions { version, source_map: true, imports_assets: true, ..Default::default() };
        let compiled = compile_component(file, options);
        assert_eq!(compiled.code.is_empty(), !compiled.errors.is_empty());
        assert!(compiled.errors.iter().all(|error| error.line as usize <= file.split('\n').count()));
    }
}
