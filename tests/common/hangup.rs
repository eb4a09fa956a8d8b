//! SIGHUP for the programs that a test starts.

use std::os::unix::process::CommandExt;
use std::process::Command;

use nix::sys::signal::{SigHandler, Signal, signal};

/// Lets SIGHUP reach the program even when the tests themselves run under `nohup`.
#[allow(unsafe_code)]
pub fn heeding_hangup(command: &mut Command) -> &mut Command {
    // SAFETY: `signal` is safe between fork and exec, and the default action runs no code.
    unsafe {
        command.pre_exec(|| {
            signal(Signal::SIGHUP, SigHandler::SigDfl)?;
            Ok(())
        })
    }
}
