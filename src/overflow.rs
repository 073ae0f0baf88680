//! WebAssembly cannot measure the engine's stack: it learns of the limit when the engine ends the call.
//! The back end then makes the call again on a new instance, with this flag raised. Whatever would
//! recurse refuses instead, so the caller gets the usual diagnostic.

use std::cell::Cell;

thread_local! {
    static HAPPENED: Cell<bool> = const { Cell::new(false) };
}

/// Whether the first attempt at this call ran out of stack.
#[inline]
pub fn happened() -> bool {
    cfg!(target_family = "wasm") && HAPPENED.get()
}

#[cfg(target_family = "wasm")]
pub fn set_happened(happened: bool) {
    HAPPENED.set(happened);
}
