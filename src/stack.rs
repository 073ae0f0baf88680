//! How much of the thread's stack is left.

/// `None` where it cannot be measured, as in WebAssembly.
#[inline]
pub fn remaining() -> Option<usize> {
    #[cfg(target_os = "linux")]
    if let Some(left) = main_thread::remaining() {
        return Some(left);
    }
    stacker::remaining_stack()
}

/// Runs `work` with at least `room` bytes of stack, on a new one if need be.
#[inline]
pub fn with_room<T>(room: usize, work: impl FnOnce() -> T) -> T {
    if remaining().is_some_and(|left| room <= left) { work() } else { stacker::grow(room, work) }
}

/// For a recursion that is bounded, but that nobody sized the stack for. Where it cannot be measured, `work` just runs.
#[inline]
pub fn with_spare<T>(spare: usize, work: impl FnOnce() -> T) -> T {
    if remaining().is_some_and(|left| left < spare) { stacker::grow(spare * 8, work) } else { work() }
}

/// musl reports only the part of the main thread's stack that is in use so far. The kernel grows it up to a limit.
#[cfg(target_os = "linux")]
mod main_thread {
    use std::ops::Range;
    use std::sync::LazyLock;

    /// Whatever the limit, the kernel maps nothing else this near to the top of the stack.
    const KEPT_FREE: usize = 128 << 20;

    static STACK: LazyLock<Range<usize>> = LazyLock::new(|| {
        let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
        // SAFETY: `getrlimit` writes only to `limit`. If either call fails, the range is empty.
        #[allow(unsafe_code)]
        let program_name = unsafe {
            libc::getrlimit(libc::RLIMIT_STACK, &mut limit);
            libc::getauxval(libc::AT_EXECFN) as usize
        };
        // The program's name is the first thing that the kernel puts on the stack.
        let size = (limit.rlim_cur as usize).min(KEPT_FREE).saturating_sub(libc::PATH_MAX as usize);
        program_name.saturating_sub(size)..program_name
    });

    /// `None` on any other stack.
    #[inline]
    pub fn remaining() -> Option<usize> {
        let local = 0u8;
        let here = (&raw const local).addr();
        STACK.contains(&here).then(|| here - STACK.start)
    }
}
