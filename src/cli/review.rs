//! `fivefold review`: the mistakes of a game, or of a folder of games.

mod annotate;
mod json;
mod page;
mod remarks;
mod table;

use std::collections::BTreeMap;
use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use anyhow::ensure;
use indicatif::ProgressBar;

use super::common::{INTERRUPTED, duration, print_json, progress_bar, stop_on_ctrl_c, warn};
use super::output::{Kind, Output};
use super::position::{Found, PositionArgs};
use crate::analysis::review::{self, Effort, Review};
use crate::engine::{Engine, Options};
use crate::formats::{GameRecord, Notation};
use crate::search::StopHandle;
use crate::types::Error;

#[derive(clap::Args)]
pub(super) struct Args {
    /// The time for each move, on average [default: 200ms]
    #[arg(long, value_parser = duration)]
    time: Option<Duration>,
    /// Spend about N positions on each move instead, which repeats exactly with --threads 1
    #[arg(long, value_name = "N", conflicts_with = "time")]
    #[arg(value_parser = clap::value_parser!(u64).range(1..))]
    nodes: Option<u64>,
    /// Review every game of a file, not just the first. A folder needs no such flag
    #[arg(long, conflicts_with = "game")]
    all: bool,
    /// Print a line of JSON for each game, in place of its table
    #[arg(long)]
    json: bool,
    /// Write the games with comments and variations to FILE, or to standard output for -
    #[arg(long, value_name = "FILE")]
    sgf: Option<PathBuf>,
    /// Write a web page with a board and a graph to FILE, or to standard output for -
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// Threads to use [default: all cores]
    #[arg(long, value_name = "N")]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=Options::MAX_THREADS as i64))]
    threads: Option<u16>,
    /// Weights from `fivefold train`, in place of the embedded ones
    #[arg(long, value_name = "FILE")]
    weights: Option<PathBuf>,
    #[command(flatten)]
    position: PositionArgs,
}

/// A game with its review, ready to be written.
struct Reviewed<'a> {
    file: Option<&'a str>,
    /// Its place in the file, from 1.
    number: usize,
    record: &'a GameRecord,
    review: Review,
    notation: Notation,
}

impl Reviewed<'_> {
    /// Its file and place there, as far as they tell it from other games.
    fn origin(&self) -> Option<String> {
        match (self.file, self.number) {
            (file, 1) => file.map(str::to_owned),
            (Some(file), number) => Some(format!("{file}, game {number}")),
            (None, number) => Some(format!("game {number}")),
        }
    }

    fn is_complete(&self) -> bool {
        self.review.moves.len() == self.record.game.moves().len()
    }
}

pub(super) fn run(args: Args) -> anyhow::Result<ExitCode> {
    let position = &args.position;
    let sgf_file = args.sgf.as_deref().map(|path| position.output(path, Kind::Sgf)).transpose()?;
    let html_file =
        args.html.as_deref().map(|path| position.output(path, Kind::Page)).transpose()?;
    let piped =
        [&sgf_file, &html_file].iter().filter(|file| matches!(file, Some(Output::Stdout))).count();
    ensure!(piped + usize::from(args.json) <= 1, "only one format can go to standard output");
    let [sgf_path, html_path] = [&sgf_file, &html_file].map(|file| file.as_ref()?.target());
    ensure!(sgf_path.is_none() || sgf_path != html_path, "--sgf and --html name the same file");

    let is_batch = args.all || position.is_batch();
    let games = if is_batch { position.every_game()? } else { vec![position.one_game()?] };
    let has_moves = |found: &Found| found.record.as_ref().is_ok_and(|r| !r.game.moves().is_empty());
    ensure!(is_batch || has_moves(&games[0]), "there are no moves to review: try 'analyze'");
    if sgf_file.is_some() {
        games.iter().for_each(|found| position.warn_of_variations(found));
    }

    let stop = stop_on_ctrl_c()?;
    let records = games.iter().filter_map(|found| found.record.as_ref().ok());
    let bar = progress_bar(records.map(review::steps).sum::<usize>() as u64, "positions");
    let (mut done, mut failures) = (Vec::new(), 0);
    let reviewed = args.review_all(&games, &stop, &bar, |found, outcome| {
        match outcome {
            Ok(reviewed) => {
                if piped == 0 {
                    bar.suspend(|| args.print(&reviewed, done.is_empty()))?;
                }
                done.push(reviewed);
            }
            Err(cause) => {
                failures += 1;
                bar.suspend(|| args.print_failure(found, &cause))?;
            }
        }
        Ok(())
    });
    bar.finish_and_clear();

    if !done.is_empty() {
        sgf_file.map_or(Ok(()), |file| {
            file.write(done.iter().map(annotate::sgf).collect::<String>())
        })?;
        html_file.map_or(Ok(()), |file| file.write(page::render(&done)))?;
    }
    reviewed?;
    ensure!(failures == 0, "{failures} of {} games could not be reviewed", games.len());
    Ok(if stop.is_stopped() { INTERRUPTED.into() } else { ExitCode::SUCCESS })
}

impl Args {
    fn effort(&self) -> Effort {
        self.time.map(Effort::Time).or(self.nodes.map(Effort::Nodes)).unwrap_or(Effort::DEFAULT)
    }

    /// An engine for each game that is reviewed at once. They share the threads out.
    fn engines(&self, games: usize) -> Result<Vec<Engine>, Error> {
        const HASH_BYTES_PER_THREAD: usize = 32 << 20;
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let threads = self.threads.map_or(cores, usize::from);
        let count = threads.min(games);
        let engine = |index| {
            let share = (threads + index) / count;
            let options = Options::new().threads(share).hash_bytes(share * HASH_BYTES_PER_THREAD);
            Engine::new(Options { weights: self.weights.clone(), ..options })
        };
        (0..count).map(engine).collect()
    }

    /// Reviews games side by side, and hands each to `take` in the order given.
    fn review_all<'a>(
        &self,
        games: &'a [Found],
        stop: &StopHandle,
        bar: &ProgressBar,
        mut take: impl FnMut(&Found, Result<Reviewed<'a>, String>) -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        let engines = self.engines(games.len())?;
        let (next, (sender, receiver)) = (&AtomicUsize::new(0), mpsc::channel());
        thread::scope(|scope| {
            for (mut engine, sender) in engines.into_iter().zip(std::iter::repeat(sender)) {
                scope.spawn(move || {
                    while !stop.is_stopped()
                        && let index = next.fetch_add(1, Ordering::Relaxed)
                        && let Some(found) = games.get(index)
                    {
                        let _ =
                            sender.send((index, self.review_one(&mut engine, found, stop, bar)));
                    }
                });
            }
            let (mut waiting, mut taken) = (BTreeMap::new(), 0);
            for (index, outcome) in receiver {
                waiting.insert(index, outcome);
                while let Some(outcome) = waiting.remove(&taken) {
                    take(&games[taken], outcome).inspect_err(|_| stop.stop())?;
                    taken += 1;
                }
            }
            Ok(())
        })
    }

    fn review_one<'a>(
        &self,
        engine: &mut Engine,
        found: &'a Found,
        stop: &StopHandle,
        bar: &ProgressBar,
    ) -> Result<Reviewed<'a>, String> {
        let record = found.record.as_ref().map_err(|error| format!("{error:#}"))?;
        let (file, notation) = (found.file.as_deref(), self.position.notation());
        let review = review_with_bar(engine, record, self.effort(), stop, bar)
            .map_err(|error| format!("cannot review {}: {error}", file.unwrap_or("the game")))?;
        Ok(Reviewed { file, number: found.number, record, review, notation })
    }

    fn print(&self, reviewed: &Reviewed, is_first: bool) -> anyhow::Result<()> {
        if self.json {
            return print_json(&json::ReviewJson::new(reviewed));
        }
        let gap = if is_first { "" } else { "\n" };
        Ok(write!(anstream::stdout(), "{gap}{}", table::render(reviewed))?)
    }

    fn print_failure(&self, found: &Found, cause: &str) -> anyhow::Result<()> {
        warn(cause);
        let json = serde_json::json!({ "file": found.file, "game": found.number, "error": cause });
        if self.json { print_json(&json) } else { Ok(()) }
    }
}

fn review_with_bar(
    engine: &mut Engine,
    record: &GameRecord,
    effort: Effort,
    stop: &StopHandle,
    bar: &ProgressBar,
) -> Result<Review, Error> {
    let mut left = review::steps(record) as u64;
    let review = review::review(engine, record, effort, stop, &mut || {
        left -= 1;
        bar.inc(1);
    });
    bar.inc(left);
    review
}

/// Reviews one game with the default effort, showing progress, and prints its table.
pub(super) fn print_review(
    record: &GameRecord,
    notation: Notation,
    options: Options,
    stop: &StopHandle,
) -> anyhow::Result<()> {
    let bar = progress_bar(review::steps(record) as u64, "positions");
    let review = review_with_bar(&mut Engine::new(options)?, record, Effort::DEFAULT, stop, &bar);
    bar.finish_and_clear();
    let reviewed = Reviewed { file: None, number: 1, record, review: review?, notation };
    Ok(write!(anstream::stdout(), "{}", table::render(&reviewed))?)
}
