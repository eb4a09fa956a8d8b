//! An engine's failures, in words that its author can act on.

use std::io;
use std::process::ExitStatus;

use super::process::{LINE_LIMIT_MB, Process, Silence};
use super::settings::Entrant;
use crate::formats::journal::Reason;
use crate::types::Error;

/// Why an engine gave no answer that the game can go on from.
pub(super) enum Fault {
    /// It loses, for this reason and with this detail.
    Loss(Reason, String),
    /// The run is stopping, and the game does not count.
    Stopped,
}

impl Fault {
    /// `None` for a time-out, whose meaning depends on what was awaited.
    pub(super) fn of(silence: Silence, entrant: &Entrant, process: &mut Process) -> Option<Self> {
        let (reason, detail) = match silence {
            Silence::Timeout => return None,
            Silence::Stopped => return Some(Self::Stopped),
            Silence::Closed(status) => match gist(&process.last_words()) {
                Some(line) => (Reason::Crash, format!("{}: {}", ending(status), line.trim())),
                None => (Reason::Crash, ending(status)),
            },
            Silence::EndlessLine => {
                (Reason::Protocol, format!("wrote a line of over {LINE_LIMIT_MB} MB"))
            }
            Silence::TooLarge(kilobytes) => (Reason::Memory, too_large(kilobytes, entrant)),
        };
        Some(Self::Loss(reason, detail))
    }
}

pub(super) fn ending(status: Option<ExitStatus>) -> String {
    let Some(status) = status else { return "closed its output".to_owned() };
    match status.code() {
        // Windows tells of a crash by a status that is looked up in this form.
        Some(code @ ..0) => format!("exited with status {code:#X}"),
        Some(code) => format!("exited with status {code}"),
        None => format!("ended by {status}"),
    }
}

/// The line of stderr that tells most: Python's is the last, but Java's is above its stack.
fn gist(last_words: &[String]) -> Option<&String> {
    let names_error = |line: &&String| {
        let line = line.to_lowercase();
        ["error", "exception", "panicked"].iter().any(|word| line.contains(word))
    };
    last_words.iter().rfind(names_error).or(last_words.last())
}

/// Lines of stderr, to follow a message.
pub(super) fn quoted(last_words: &[String]) -> String {
    last_words.iter().map(|line| format!("\n  | {line}")).collect()
}

pub(super) fn too_large(kilobytes: u64, entrant: &Entrant) -> String {
    format!("used {}MB, over its limit of {}", kilobytes.div_ceil(1024), entrant.memory)
}

pub(super) fn unfinished(text: &str) -> String {
    format!("it wrote '{}' with no line end", Error::excerpt(text))
}

/// Why a process's answers come only when it exits.
pub(super) fn held_back(process: &Process) -> String {
    match process.output.unfinished_line() {
        Some(text) => unfinished(&text),
        None => "it holds its answers back until it exits".to_owned(),
    }
}

pub(super) fn cannot_start(entrant: &Entrant, error: &io::Error) -> String {
    let program = &entrant.program;
    if let Some(dir) = entrant.dir.as_ref().filter(|dir| !dir.is_dir()) {
        return format!("{} is not a folder", dir.display());
    }
    let cause = if program.is_absolute() && program.is_dir() {
        "it is a folder, which must hold one program, or one named pbrain-*, main.* or bot.*".into()
    } else if !program.is_file() {
        error.to_string()
    } else if error.kind() == io::ErrorKind::NotFound {
        "the program that its #! line names is missing, or that line ends in CRLF".into()
    } else {
        format!("{error}; a script needs its interpreter, as in \"python3 bot.py\"")
    };
    format!("cannot start {}: {cause}", program.display())
}
