#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| vtc_native::fuzzing::style(data));
