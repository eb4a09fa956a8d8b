//! Flags and terminal habits that several subcommands share.

mod signals;

use std::fmt::Display;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

pub(super) use signals::{interrupt_self, stop_on_ctrl_c};

use super::book_file::{WaitNotice, book_name};
use crate::{Language, Limits, Monitor, Options, Progress, StopHandle, files};

/// The exit status of work cut short by Ctrl-C, as shells report it.
pub(super) const INTERRUPTED: u8 = 130;

#[derive(clap::Args)]
pub(super) struct EngineArgs {
    /// Threads for the search
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=Options::MAX_THREADS as i64))]
    threads: u16,
    /// Weights from `fivefold train`, in place of the embedded ones
    #[arg(long, value_name = "FILE")]
    pub(super) weights: Option<PathBuf>,
    #[command(flatten)]
    pub(super) book: BookArg,
}

#[derive(clap::Args)]
pub(super) struct BookArg {
    /// Use this book, which is made if there is none: play takes its moves, analysis adds to it
    #[arg(long, value_name = "FILE", value_parser = book_name)]
    pub(super) book: Option<PathBuf>,
}

impl BookArg {
    pub(super) fn added_to(&self, options: Options) -> Options {
        self.book.iter().fold(options, Options::book)
    }

    /// The files that no output may replace.
    pub(super) fn inputs(&self) -> Vec<PathBuf> {
        self.book.iter().flat_map(|book| files::book_files(book)).collect()
    }
}

impl EngineArgs {
    pub(super) fn options(&self) -> Options {
        self.book.added_to(options_with(self.weights.as_deref()).threads(self.threads.into()))
    }

    /// The files that no output may replace.
    pub(super) fn inputs(&self) -> Vec<PathBuf> {
        self.book.inputs().into_iter().chain(self.weights.clone()).collect()
    }
}

/// The default options, with the file of `--weights`.
pub(super) fn options_with(weights: Option<&Path>) -> Options {
    weights.into_iter().fold(Options::new(), Options::weights)
}

/// The limits of `--time` and `--nodes`.
pub(super) fn limits(time: Option<Duration>, nodes: Option<u64>) -> Limits {
    let timed = time.into_iter().fold(Limits::new(), Limits::move_time);
    nodes.into_iter().fold(timed, Limits::nodes)
}

#[derive(clap::Args)]
pub(super) struct Cores {
    /// How many cores to use [default: all]
    #[arg(long, value_name = "N")]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

impl Cores {
    /// Runs `work` with a rayon pool of that many threads as the current one.
    pub(super) fn install<T: Send>(&self, work: impl FnOnce() -> T + Send) -> anyhow::Result<T> {
        let threads = self.threads.unwrap_or(0).into();
        Ok(rayon::ThreadPoolBuilder::new().num_threads(threads).build()?.install(work))
    }
}

/// Parses a time such as `200ms`, `2s` or `1.5m`.
pub(super) fn duration(text: &str) -> Result<Duration, String> {
    humantime::parse_duration(&text.trim().to_lowercase())
        .map_err(|_| "write a time with its unit, such as 200ms or 2s".to_owned())
}

/// How to exit from work that can be resumed.
pub(super) fn exit_unless_stopped(stop: &StopHandle) -> ExitCode {
    if stop.is_stopped() {
        note("stopped: run the same command again to go on");
        return ExitCode::from(INTERRUPTED);
    }
    ExitCode::SUCCESS
}

/// A bar on stderr that counts `units` up to `total`, and is hidden unless stderr is a terminal.
pub(super) fn progress_bar(total: u64, units: &str) -> ProgressBar {
    let template = format!("{{bar:24}} {{pos}}/{{len}} {units}, {{eta}} left  {{wide_msg}}");
    let style = ProgressStyle::with_template(&template).expect("the template is well formed");
    ProgressBar::new(total).with_style(style)
}

/// The same for work whose length is not known.
pub(super) fn counter(units: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(&format!("{{human_pos}} {units}"));
    ProgressBar::no_length().with_style(style.expect("the template is well formed"))
}

/// A monitor that moves a progress bar.
pub(super) fn shown_on(bar: &ProgressBar) -> Monitor<'_> {
    let mut notice = WaitNotice::default();
    Monitor::new().on_progress(move |progress| match progress {
        Progress::WaitingForBook => bar.suspend(|| notice.give()),
        Progress::Nodes(nodes) => bar.set_position(nodes),
        Progress::Proof(proof) if !bar.is_hidden() => bar.set_message(format!(
            ", {} proved; {} of {} defences to the first move beaten",
            indicatif::HumanCount(proof.positions),
            proof.beaten,
            proof.defences
        )),
        Progress::Steps { done, total } => {
            if bar.length() != Some(total) {
                bar.set_length(total);
            }
            bar.set_position(done);
        }
        _ => {}
    })
}

/// Whether to draw in colour for this stream. Print it there through `anstream`.
pub(super) fn takes_color(stream: &impl anstream::stream::RawStream) -> bool {
    anstream::AutoStream::choice(stream) != anstream::ColorChoice::Never
}

/// Writes one line of JSON to stdout.
pub(super) fn print_json(value: &impl serde::Serialize) -> anyhow::Result<()> {
    Ok(writeln!(io::stdout(), "{}", serde_json::to_string(value)?)?)
}

/// Writes a line to stderr. If that has closed, the work goes on all the same.
pub(super) fn note(text: impl Display) {
    let _ = writeln!(io::stderr(), "{}", printable(text));
}

pub(super) fn warn(text: impl Display) {
    note(format_args!("warning: {text}"));
}

/// Lines with names from a user's files, and nothing in them that a terminal would obey.
pub(super) fn printable(text: impl Display) -> String {
    text.to_string().replace(|c: char| c.is_control() && c != '\n' && c != '\t', "?")
}

pub(super) fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

/// The result of printing, in which a closed pipe is no error.
pub(super) fn unless_unread(printed: anyhow::Result<()>) -> anyhow::Result<()> {
    printed.or_else(|error| if is_closed_pipe(&error) { Ok(()) } else { Err(error) })
}

#[derive(Clone, Copy, clap::Args)]
pub(super) struct LanguageArg {
    /// en, zh-Hans, zh-Hant, ja, ko, ru or vi
    #[arg(long, value_name = "CODE", default_value_t)]
    pub(super) language: Language,
}
