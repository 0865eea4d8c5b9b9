//! Signals and resource limits, which only Unix has.

pub use self::imp::{prepare, raise_deferred_signal, was_signalled};

/// Judges let the stack grow as far as the memory, and deep recursion counts on that.
pub const STACK_BYTES: u64 = 256 << 20;

#[cfg(unix)]
mod imp {
    use std::ffi::c_int;
    use std::io;
    use std::sync::atomic::AtomicI32;
    use std::sync::atomic::Ordering::Relaxed;

    use nix::sys::resource::{Resource, getrlimit, setrlimit};
    use nix::sys::signal::{self, SigHandler, Signal};

    static RECEIVED: AtomicI32 = AtomicI32::new(0);

    /// Sets the limits that programs inherit, and defers the signals that would end this process. A
    /// program has its own process group, which those signals do not reach, so it must be killed
    /// first.
    pub fn prepare() -> io::Result<()> {
        for (resource, wanted) in
            [(Resource::RLIMIT_STACK, super::STACK_BYTES), (Resource::RLIMIT_CORE, 0)]
        {
            let (_, most) = getrlimit(resource)?;
            setrlimit(resource, most.min(wanted as _), most)?;
        }
        for signal in [Signal::SIGHUP, Signal::SIGINT, Signal::SIGQUIT, Signal::SIGTERM] {
            // A signal that is ignored, as under `nohup`, stays ignored.
            if !matches!(handle(signal, SigHandler::SigIgn)?, SigHandler::SigIgn) {
                handle(signal, SigHandler::Handler(note))?;
            }
        }
        Ok(())
    }

    pub fn was_signalled() -> bool {
        RECEIVED.load(Relaxed) != 0
    }

    /// Ends this process by the deferred signal, if any. Only then does a shell stop its loop.
    pub fn raise_deferred_signal() {
        if let Ok(signal) = Signal::try_from(RECEIVED.load(Relaxed)) {
            // Neither call fails for a signal that we could catch.
            let _ = handle(signal, SigHandler::SigDfl).and_then(|_| signal::raise(signal));
        }
    }

    extern "C" fn note(signal: c_int) {
        RECEIVED.store(signal, Relaxed);
    }

    #[allow(unsafe_code, reason = "no safe interface tells whether a signal is ignored")]
    fn handle(signal: Signal, handler: SigHandler) -> nix::Result<SigHandler> {
        // SAFETY: our one handler only stores to an atomic, and the former one is never called.
        unsafe { signal::signal(signal, handler) }
    }
}

/// On Windows, Ctrl+C reaches every process of the console.
#[cfg(not(unix))]
mod imp {
    pub fn prepare() -> std::io::Result<()> {
        Ok(())
    }

    pub fn was_signalled() -> bool {
        false
    }

    pub fn raise_deferred_signal() {}
}
