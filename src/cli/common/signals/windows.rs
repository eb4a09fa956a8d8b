//! The closing of the console's window, which is Windows' SIGHUP.

use std::os::windows::io::AsRawHandle;
use std::sync::OnceLock;
use std::{io, ptr, thread};

use windows_sys::Win32::Foundation::{FALSE, TRUE};
use windows_sys::Win32::System::Console::{CTRL_CLOSE_EVENT, SetConsoleCtrlHandler};
use windows_sys::Win32::System::IO::CancelIoEx;
use windows_sys::core::BOOL;

use crate::StopHandle;

static STOP: OnceLock<StopHandle> = OnceLock::new();

/// Call it after Ctrl-C has got its handler, since the latest handler is asked first.
#[allow(unsafe_code)]
pub(super) fn stop_on_close(stop: &StopHandle) -> io::Result<()> {
    STOP.get_or_init(|| stop.clone());
    // SAFETY: the handler is a plain function, which may run on any thread.
    match unsafe { SetConsoleCtrlHandler(Some(on_event), TRUE) } {
        FALSE => Err(io::Error::last_os_error()),
        _ => Ok(()),
    }
}

extern "system" fn on_event(event: u32) -> BOOL {
    let Some(stop) = STOP.get().filter(|_| event == CTRL_CLOSE_EVENT) else { return FALSE };
    stop.stop();
    // A return would end the process at once. This leaves it five seconds to save its work.
    loop {
        thread::park();
    }
}

/// Makes a read of the console fail, on whichever thread it waits.
#[allow(unsafe_code)]
pub(super) fn cancel_read() {
    // SAFETY: standard input stays open, and a null pointer stands for all of its requests.
    unsafe { CancelIoEx(io::stdin().as_raw_handle(), ptr::null()) };
}
