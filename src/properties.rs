//! Seeded properties of the core. Parity with Vue is tested from JavaScript, in `__tests__/`.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::arena::Arena;
use crate::compile::compile;
use crate::context::Context;
use crate::host::NoHost;
use crate::options::{Options, Target};
use crate::strings::{json, utf16};

/// Any JavaScript string, rich in surrogates and in the pairs that collide with their stand-ins.
fn units() -> impl Strategy<Value = Vec<u16>> {
    prop::collection::vec(prop_oneof![0..0x80u16, 0xDBFC..0xDC02u16, 0xD800..0xE000u16, any::<u16>()], 0..80)
}

fn decoded(units: &[u16]) -> String {
    let mut text = String::new();
    utf16::decode(&mut text, units);
    text
}

fn markup() -> impl Strategy<Value = String> {
    let pieces: Vec<_> =
        "<p|<x-y|<template|>|/>|</p>|</template>| :a=\"b|\"| v-if=a| v-else| #s| v-for=\"a in b\"|{{|}}|中|😀|\r\n|<!--"
            .split('|')
            .collect();
    prop::collection::vec(prop::sample::select(pieces), 0..30).prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(2716), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_javascript_string_survives_the_trip(units in units()) {
        prop_assert_eq!(utf16::encode(&decoded(&units)), units);
    }

    #[test]
    fn offsets_count_utf16_units(units in units()) {
        let text = decoded(&units);
        let offsets = utf16::Offsets::new(&text);
        for byte in (0..=text.len()).filter(|&byte| text.is_char_boundary(byte)) {
            prop_assert_eq!(offsets.at(byte) as usize, utf16::encode(&text[..byte]).len());
        }
    }

    #[test]
    fn quoting_is_undone_by_parsing(units in units()) {
        let text = decoded(&units);
        prop_assert_eq!(json::parse::<String>(json::quote(&Arena::default(), &text)).unwrap(), text);
    }

    #[test]
    fn diagnostics_do_not_change_the_code(source in markup(), is_server: bool) {
        let render = |diagnose| {
            let target = if is_server { Target::Server } else { Target::Client };
            let options = Options { target, diagnose, strict: diagnose, ..Options::default() };
            Arena::with(|arena| compile(&mut Context::new(arena, &options, &NoHost), &source).render.text.to_owned())
        };
        prop_assert_eq!(render(true), render(false));
    }

    #[test]
    fn the_fuzz_targets_pass_on_markup(source in markup(), choices: u8) {
        let component = format!("<template>{source}</template>");
        crate::fuzzing::template(&[&[choices], source.as_bytes()].concat());
        crate::fuzzing::component(component.as_bytes());
        crate::fuzzing::attribute(source.as_bytes());
        crate::fuzzing::style(source.as_bytes());
    }
}
