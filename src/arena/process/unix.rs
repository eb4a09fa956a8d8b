//! An engine with all that it starts, as a process group.

use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::{fs, io};

use nix::sys::signal::{Signal, killpg};
use nix::unistd::Pid;

/// Waits for the end of its input, which comes however we die, and then kills its own group.
const WARDEN: &str = "trap '' HUP INT TERM; read -r line; kill -KILL 0";

/// Dropping it kills the group.
pub(super) struct Family {
    group: Pid,
    warden: Option<Child>,
}

impl Family {
    pub(super) fn spawn(command: &mut Command) -> io::Result<(Child, Self)> {
        let child = command.process_group(0).spawn()?;
        let group = child.id().cast_signed();
        let mut warden = Command::new("/bin/sh");
        warden.args(["-c", WARDEN]).process_group(group);
        warden.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        let warden = warden.spawn().inspect_err(|error| log::warn!("no warden: {error}")).ok();
        Ok((child, Self { group: Pid::from_raw(group), warden }))
    }

    /// Resident memory, on Linux: the largest peak of one process, or what several now hold
    /// together, with shared pages counted once.
    pub(super) fn memory_kb(&self, child: &Child) -> Option<u64> {
        let members = descendants(child.id());
        let peak = members.iter().filter_map(|&id| kilobytes(id, "status", "VmHWM:")).max()?;
        if members.len() == 1 {
            return Some(peak);
        }
        let shares = members.iter().filter_map(|&id| kilobytes(id, "smaps_rollup", "Pss:"));
        Some(peak.max(shares.sum()))
    }

    /// Ticks of CPU time, on Linux.
    pub(super) fn work_done(&self, child: &Child) -> Option<u64> {
        descendants(child.id()).into_iter().filter_map(cpu_ticks).reduce(|sum, ticks| sum + ticks)
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        // These fail only if nothing is left to kill.
        let _ = killpg(self.group, Signal::SIGKILL);
        let _ = self.warden.as_mut().map(Child::wait);
    }
}

/// The process itself comes first.
fn descendants(root: u32) -> Vec<u32> {
    let mut found = vec![root];
    let mut next = 0;
    while let Some(id) = found.get(next) {
        for thread in fs::read_dir(format!("/proc/{id}/task")).into_iter().flatten().flatten() {
            let children = fs::read_to_string(thread.path().join("children")).unwrap_or_default();
            found.extend(children.split_whitespace().filter_map(|id| id.parse::<u32>().ok()));
        }
        next += 1;
    }
    found
}

fn kilobytes(id: u32, file: &str, key: &str) -> Option<u64> {
    let text = fs::read_to_string(format!("/proc/{id}/{file}")).ok()?;
    text.lines().find_map(|line| line.strip_prefix(key))?.split_whitespace().next()?.parse().ok()
}

/// Its user and system time, and those of the children that it has waited for.
fn cpu_ticks(id: u32) -> Option<u64> {
    let text = fs::read_to_string(format!("/proc/{id}/stat")).ok()?;
    let (_, after_name) = text.rsplit_once(')')?;
    after_name.split_whitespace().skip(11).take(4).map(|ticks| ticks.parse::<u64>().ok()).sum()
}
