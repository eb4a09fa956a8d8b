//! `fivefold json`: a request on each line and a reply on each line, for other programs.

use std::io::{self, BufReader, Write};
use std::path::PathBuf;
use std::process::{self, ExitCode};
use std::thread;

use super::common::{BookArg, options_with};
use crate::{Options, Service, files};

const HELP: &str = r#"Each line is a JSON object with an action, such as

  {"id": 1, "action": "analyze", "rule": "renju", "moves": "h8 i9 j10", "nodes": 1000}

The actions are position, move, analyze, maps, policy, solve, review, problem,
judge, read, write and stop; book and note with --book; and choose and rank
under an opening rule. A reply has the id of its request, and "error" only if it
failed. Replies come in any order. docs/calling.md has every field."#;

#[derive(clap::Args)]
#[command(after_help = HELP)]
pub(super) struct Args {
    /// How many requests to work on at once [default: one for each core]
    #[arg(long, value_name = "N")]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=Options::MAX_THREADS as i64))]
    threads: Option<u16>,
    /// Threads for each search
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=Options::MAX_THREADS as i64))]
    search_threads: u16,
    /// The most megabytes for the hash table of each request at work
    #[arg(long, value_name = "MB", default_value_t = 256)]
    hash: usize,
    /// Weights from `fivefold train`, in place of the embedded ones
    #[arg(long, value_name = "FILE")]
    weights: Option<PathBuf>,
    #[command(flatten)]
    book: BookArg,
}

pub(super) fn run(args: Args) -> anyhow::Result<ExitCode> {
    let options = options_with(args.weights.as_deref())
        .threads(args.search_threads.into())
        .hash_bytes(args.hash.saturating_mul(1 << 20));
    let options = args.book.added_to(options);
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let mut service = Service::new(&options, args.threads.map_or(cores, usize::from), print)?;

    let mut input = BufReader::new(io::stdin().lock());
    while let Some(bytes) = files::read_line(&mut input, Service::longest_request())? {
        let line = files::decode(bytes.strip_suffix(b"\n").unwrap_or(&bytes));
        let is_blank = line.trim().is_empty() && line.len() <= Service::longest_request();
        match input.buffer() {
            _ if is_blank => {}
            [] if has_room_for_a_reply() => service.submit_alone(&line),
            _ => service.submit(&line),
        }
    }
    service.finish();
    Ok(ExitCode::SUCCESS)
}

/// A caller that writes many requests before it reads must not find this thread stuck on a reply.
#[cfg(unix)]
fn has_room_for_a_reply() -> bool {
    use std::os::fd::AsFd;

    use nix::poll::{PollFd, PollFlags, PollTimeout, poll};

    let stdout = io::stdout();
    poll(&mut [PollFd::new(stdout.as_fd(), PollFlags::POLLOUT)], PollTimeout::ZERO) == Ok(1)
}

/// Elsewhere only the write itself can tell.
#[cfg(not(unix))]
fn has_room_for_a_reply() -> bool {
    false
}

/// Ends the process if nobody can be answered, since the main thread may be waiting for input.
fn print(reply: &str) {
    match io::stdout().write_all(format!("{reply}\n").as_bytes()) {
        Ok(()) => {}
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => process::exit(0),
        Err(error) => {
            anstream::eprintln!("error: cannot write a reply: {error}");
            process::exit(1);
        }
    }
}
