//! `fivefold book grow`.

use std::num::NonZero;
use std::path::PathBuf;
use std::process::ExitCode;
use std::thread::available_parallelism;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

use crate::cli::common::{self, duration, stop_on_ctrl_c};
use crate::cli::output::Output;
use crate::{Book, Game, Monitor, Notation, Options, Progress};

#[derive(clap::Args)]
#[group(id = "grow")]
pub(super) struct Args {
    /// Stop after this long, as in 10m or 8h [default: at Ctrl-C]
    #[arg(long, value_parser = duration)]
    time: Option<Duration>,
    /// Spend about N positions on each search [default: 500000]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    nodes: Option<u64>,
    /// Threads to use [default: all cores]
    #[arg(long, value_name = "N")]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=Options::MAX_THREADS as i64))]
    threads: Option<u16>,
    /// Weights from `fivefold train`, in place of the embedded ones
    #[arg(long, value_name = "FILE")]
    weights: Option<PathBuf>,
    /// Print the position as it ends up as one JSON object
    #[arg(long)]
    json: bool,
}

pub(super) fn run(
    book: &Book,
    game: &Game,
    args: &Args,
    notation: Notation,
) -> anyhow::Result<ExitCode> {
    let cores = || available_parallelism().map_or(1, NonZero::get);
    let threads = args.threads.map_or_else(cores, usize::from);
    let options = common::options_with(args.weights.as_deref()).threads(threads);
    let stop = stop_on_ctrl_c()?;

    let of = args.time.map(|time| format!(" of {}", humantime::format_duration(time)));
    let template =
        format!("{{elapsed}}{}, {{human_pos}} searches  {{wide_msg}}", of.unwrap_or_default());
    let style = ProgressStyle::with_template(&template).expect("the template is well formed");
    let bar = ProgressBar::no_length().with_style(style);
    let mut monitor = Monitor::new().stopped_by(&stop).on_progress(|progress| {
        if let Progress::Searches(done) = progress
            && !bar.is_hidden()
        {
            if done != bar.position() {
                bar.set_message(outlook(book, game, notation).unwrap_or_default());
            }
            bar.set_position(done);
        }
    });
    let searches = book.grow(game, &options, &common::limits(args.time, args.nodes), &mut monitor);
    bar.finish_and_clear();
    common::note(format!("searches added: {}", searches?));

    let entry = book.entry(game)?;
    Output::Stdout.write(if args.json {
        entry.to_json() + "\n"
    } else {
        entry.to_text(notation)
    })?;
    Ok(common::exit_unless_stopped(&stop))
}

/// The score and the best line so far.
fn outlook(book: &Book, game: &Game, notation: Notation) -> Option<String> {
    let entry = book.entry(game).ok()?;
    Some(format!("{} {}", entry.evaluation()?, notation.line(entry.best_line(), game.size())))
}
