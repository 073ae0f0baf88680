//! Globals that are not on Vue's short list, and so are looked up on the component.

use rustc_hash::FxHashSet;

use super::Rule;
use crate::options::Version;
use crate::strict::view::words;

pub const PREFIXED_GLOBAL: Rule = Rule::new("prefixed-global", |template, findings| {
    // The runtime's own list has it, which counts only while the code keeps its `with`.
    let has_big_int = !template.cx.options.is_module && !template.is_before(Version::V2_7);
    for snippet in &template.snippets {
        let is_missing = |name: &str| {
            let is_told =
                telling_uses(name).into_iter().flatten().any(|usage| snippet.written.contains(usage));
            is_told && !(has_big_int && name == "BigInt")
        };
        let names: FxHashSet<_> =
            words(snippet.written).filter(|&word| telling_uses(word).is_some()).collect();
        let missing: Vec<_> = names.into_iter().filter(|name| is_missing(name)).collect();
        if !missing.is_empty()
            && let Some(name) = template
                .members_read(snippet)
                .find(|name| missing.contains(name) && template.is_undefined(snippet, name))
        {
            let message = format!(
                "{name} is not one of the globals that a template can see: Vue looks it up on the component, where it \
                 is undefined, so using it throws. Move this code to a method or a computed property."
            );
            findings.add(&snippet.range, message);
        }
    }
});

/// The texts, one of which shows that the global is meant. A mixin or a plugin may well add a `location`.
#[rustfmt::skip]
fn telling_uses(name: &str) -> Option<&'static [&'static str]> {
    const ANY: &[&str] = &[""];
    Some(match name {
        "AggregateError" | "ArrayBuffer" | "BigInt" | "BigInt64Array" | "BigUint64Array" | "Blob" | "CustomEvent"
        | "DataView" | "Error" | "File" | "FileReader" | "Float32Array" | "Float64Array" | "FormData" | "Function"
        | "HTMLElement" | "Int16Array" | "Int32Array" | "Int8Array" | "Promise" | "Proxy" | "RangeError" | "Reflect"
        | "Symbol" | "TextDecoder" | "TextEncoder" | "TypeError" | "URLSearchParams" | "Uint16Array" | "Uint32Array"
        | "Uint8Array" | "WeakMap" | "WeakRef" | "WeakSet" | "atob" | "btoa" | "console"
        | "globalThis" | "localStorage" | "queueMicrotask" | "requestAnimationFrame" | "sessionStorage"
        | "structuredClone" | "window" => ANY,
        "URL" => &["new URL(", "URL.createObjectURL", "URL.revokeObjectURL"],
        "document" => &["document.getElement", "document.querySelector", "document.activeElement",
            "document.documentElement", "document.cookie"],
        "history" => &["history.back(", "history.forward(", "history.go("],
        "location" => &["location.href", "location.origin", "location.pathname", "location.reload("],
        "navigator" => &["navigator.clipboard", "navigator.language", "navigator.onLine", "navigator.userAgent"],
        "setInterval" => &["setInterval(() =>", "setInterval(function"],
        "setTimeout" => &["setTimeout(() =>", "setTimeout(function"],
        "process" => &["process.env."],
        _ => return None,
    })
}
