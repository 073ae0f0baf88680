//! The WebAssembly back end: one export that runs any operation. `lib/backend/wasm-instance.js` is the other end.
//!
//! Nothing unwinds here. A panic is a trap, and neither that nor an exception runs destructors, so
//! JavaScript drops an instance whose call did not return.
#![allow(unsafe_code)]

use std::sync::Once;
use std::sync::atomic::Ordering::Relaxed;

use crate::arena::Arena;
use crate::overflow;
use crate::protocol::{Arguments, Error, OPERATIONS, Result, WAITING_ELSEWHERE, receive_text};
use crate::strings::utf16;

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    safe fn number(index: usize) -> f64;
    /// Makes an argument the current text, and returns its length.
    safe fn select(index: usize) -> usize;
    /// Calls an argument with the current text. Its reply becomes the current text, whose length is returned.
    safe fn call(index: usize) -> usize;
    /// Writes the start of the current text.
    fn copy(units: *mut u16, length: usize);
    /// These two set the current text.
    fn send_ascii(bytes: *const u8, length: usize);
    fn send_units(units: *const u16, length: usize);
    /// Throws the current text as an error.
    safe fn abort() -> !;
}

/// Leaves the response as the current text, or else a message and returns false.
#[unsafe(no_mangle)]
extern "C" fn run(operation: usize, overflowed: bool, outer_instances: usize) -> bool {
    static REPORT_PANICS: Once = Once::new();
    REPORT_PANICS.call_once(|| {
        std::panic::set_hook(Box::new(|panic| {
            send(panic.payload_as_str().unwrap_or("The compiler panicked"));
            abort();
        }));
    });
    overflow::set_happened(overflowed);
    WAITING_ELSEWHERE.store(outer_instances, Relaxed);
    let outcome = OPERATIONS[operation].1.run(&Imports, |response| {
        send(response);
        Ok(())
    });
    outcome.map_err(|Error(message)| send(&message)).is_ok()
}

fn send(text: &str) {
    // SAFETY: each pointer comes with its own length, and JavaScript copies the content.
    unsafe {
        if text.is_ascii() {
            send_ascii(text.as_ptr(), text.len());
        } else {
            let units = utf16::encode(text);
            send_units(units.as_ptr(), units.len());
        }
    }
}

/// `length` is at most that of the current text.
fn receive(arena: &Arena, length: usize) -> &str {
    // SAFETY: `copy` writes exactly `length` units.
    unsafe { receive_text(arena, length, |units| copy(units, length)) }
}

struct Imports;

impl Arguments for Imports {
    fn number(&self, index: usize) -> Result<f64> {
        Ok(number(index))
    }

    fn text<'a>(&self, arena: &'a Arena, index: usize, limit: usize) -> Result<&'a str> {
        Ok(receive(arena, select(index).min(limit)))
    }

    fn call<'a>(&self, arena: &'a Arena, index: usize, argument: &str) -> Result<&'a str> {
        send(argument);
        Ok(receive(arena, call(index)))
    }
}
