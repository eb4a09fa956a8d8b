//! `fivefold report`: the standings of tournament folders, as text, JSON or a web page.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::ensure;

use super::common::warn;
use super::output::{Kind, Output};
use super::tournament::print_standings;
use crate::arena::Merger;
use crate::arena::report::page;

#[derive(clap::Args)]
pub(super) struct Args {
    /// Folders of `fivefold match`, or their journals; the shards of a run are merged
    #[arg(value_name = "DIR", required = true)]
    folders: Vec<PathBuf>,
    /// Write a self-contained web page with every game, to FILE or else to stdout
    #[arg(long, value_name = "FILE")]
    html: Option<Option<PathBuf>>,
    /// Print the standings as one JSON document
    #[arg(long)]
    json: bool,
}

pub(super) fn run(args: Args) -> anyhow::Result<ExitCode> {
    let html = match &args.html {
        Some(Some(path)) => Some(Output::new(path, Kind::Page)?),
        Some(None) => Some(Output::Stdout),
        None => None,
    };
    let page_takes_stdout = matches!(html, Some(Output::Stdout));
    ensure!(!(args.json && page_takes_stdout), "with --json, --html needs a file");
    let mut merger = Merger::default();
    let mut games = Vec::new();
    for folder in &args.folders {
        merger.read(folder, |record| {
            games.extend(html.is_some().then(|| page::PackedGame::of(record)))
        })?;
    }
    merger.warnings.iter().for_each(warn);
    let tally = merger.finish();
    let standings = tally.standings();

    if let Some(output) = html {
        output.write(page::render(&standings, tally.trial.as_ref(), games))?;
    }
    if !page_takes_stdout {
        print_standings(&standings, args.json)?;
    }
    Ok(ExitCode::SUCCESS)
}
