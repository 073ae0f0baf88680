use crate::arena::Arena;
use crate::options::Version;
use crate::sfc::style::{StyleOptions, compile};

/// Style sheets, for both of Vue's style compilers.
pub fn style(data: &[u8]) {
    let source = String::from_utf8_lossy(data);
    let chose = |bit: u8| data.len() >> bit & 1 == 1;
    let version = if chose(0) { Version::V2_6_13 } else { Version::default() };
    let untouched = StyleOptions { version, id: "data-v-1", source_map: true, ..StyleOptions::default() };
    let scoped = StyleOptions {
        is_scoped: true,
        trim: chose(1),
        is_production: chose(2),
        source_map: chose(3),
        ..untouched
    };
    Arena::with(|arena| {
        let results = [untouched, scoped].map(|options| compile(arena, &source, options));
        match results {
            [Ok(style), _] if !source.contains("v-bind") && !source.starts_with(['\u{feff}', '\u{fffe}']) => {
                assert_eq!(style.code, source);
            }
            [Err(error), scoped] => {
                assert!(scoped.is_err());
                assert!(error.position.line as usize <= source.matches('\n').count());
            }
            _ => {}
        }
    });
}
