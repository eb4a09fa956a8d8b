//! Ctrl-C, SIGTERM and SIGHUP, which all ask long work to stop and keep what it has.

#[cfg(windows)]
mod windows;

use anyhow::Context;
#[cfg(unix)]
use nix::sys::signal::{self, SigHandler, Signal};

use crate::StopHandle;

/// A handle that any of them stops, but for the SIGHUP that `nohup` has told us to ignore. A
/// process can ask for it once.
pub(in crate::cli) fn stop_on_ctrl_c() -> anyhow::Result<StopHandle> {
    let stop = StopHandle::new();
    let handle = stop.clone();
    keeping_nohup(|| ctrlc::set_handler(move || handle.stop()))
        .context("cannot listen for Ctrl-C")?;
    #[cfg(windows)]
    windows::stop_on_close(&stop).context("cannot listen for the closing of the window")?;
    Ok(stop)
}

/// Installs handlers, and then ignores SIGHUP again if it was ignored before.
#[cfg(unix)]
#[allow(unsafe_code)]
fn keeping_nohup<T>(install: impl FnOnce() -> T) -> T {
    // SAFETY: ignoring a signal runs no code, and the old handler is only compared.
    let ignore = || unsafe { signal::signal(Signal::SIGHUP, SigHandler::SigIgn) };
    // One that comes meanwhile waits, and is dropped if it is then ignored.
    let hangup = signal::SigSet::from(Signal::SIGHUP);
    let _ = hangup.thread_block();
    let was_ignored = matches!(ignore(), Ok(SigHandler::SigIgn));
    let installed = install();
    if was_ignored {
        let _ = ignore();
    }
    let _ = hangup.thread_unblock();
    installed
}

#[cfg(not(unix))]
fn keeping_nohup<T>(install: impl FnOnce() -> T) -> T {
    install()
}

/// Wakes the line editor. On Unix only a Ctrl-C does.
pub(in crate::cli) fn interrupt_self() {
    #[cfg(unix)]
    let _ = signal::kill(nix::unistd::Pid::this(), Signal::SIGINT);
    #[cfg(windows)]
    windows::cancel_read();
}
