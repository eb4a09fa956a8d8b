//! An engine with all that it starts, as a job object.

use std::io;
use std::os::windows::io::AsRawHandle;
use std::os::windows::process::CommandExt;
use std::process::{Child, Command};

use win32job::{ExtendedLimitInfo, Job, utils};
use windows_sys::Win32::System::Threading::CREATE_NO_WINDOW;

/// The system kills the job when its handle closes: at the drop, or however we die.
pub(super) struct Family(Job);

impl Family {
    pub(super) fn spawn(command: &mut Command) -> io::Result<(Child, Self)> {
        let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
        // On our console it would get our Ctrl-C too, and lose its game by a crash.
        let child = command.creation_flags(CREATE_NO_WINDOW).spawn()?;
        // This fails if it has already exited, which the first read reports.
        if let Err(error) = job.assign_process(handle(&child)) {
            log::warn!("an engine is outside its job: {error}");
        }
        Ok((child, Self(job)))
    }

    /// The peak working set of the first process alone, which is what Piskvork judges.
    pub(super) fn memory_kb(&self, child: &Child) -> Option<u64> {
        let counters = utils::get_process_memory_info(handle(child)).ok()?;
        Some(counters.peak_working_set_size as u64 >> 10)
    }

    /// Milliseconds of CPU time.
    pub(super) fn work_done(&self, _: &Child) -> Option<u64> {
        let used = self.0.query_basic_and_io_accounting_info().ok()?;
        Some((used.total_user_time + used.total_kernel_time).as_millis() as u64)
    }
}

fn handle(child: &Child) -> isize {
    child.as_raw_handle() as isize
}
