//! `fivefold convert`: a game in another format.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, ensure};

use super::common::warn;
use super::output::Kind;
use super::position::PositionArgs;
use crate::{Format, files};

#[derive(clap::Args)]
pub(super) struct Args {
    /// The file to write, or - for standard output
    #[arg(short, long = "out", alias = "output", value_name = "FILE", default_value = "-")]
    output: PathBuf,
    /// The format to write [default: by the file's extension; sgf on standard output]
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    to: Option<Target>,
    /// Write every game of the files and folders given, as one SGF collection
    #[arg(long, conflicts_with = "game")]
    all: bool,
    #[command(flatten)]
    position: PositionArgs,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Target {
    /// Smart Game Format, which holds any game
    Sgf,
    /// Piskvork's format
    Psq,
    /// The moves alone, as in "h8 i9 j10"
    #[value(alias = "txt")]
    Text,
}

impl Target {
    fn format(self) -> Format {
        match self {
            Self::Sgf => Format::Sgf,
            Self::Psq => Format::Psq,
            Self::Text => Format::MoveText,
        }
    }
}

fn named_by(path: &Path) -> anyhow::Result<Format> {
    if path == Path::new("-") {
        return Ok(Format::Sgf);
    }
    let named = Format::from_extension(&files::extension(path));
    let writable = named.filter(|format| format.is_writable());
    writable.with_context(|| format!("{} does not end in .sgf, .psq or .txt", path.display()))
}

pub(super) fn run(args: Args) -> anyhow::Result<ExitCode> {
    let Args { output, to, all, position } = args;
    let format = match to {
        Some(target) => target.format(),
        None => named_by(&output).context("choose a format with --to")?,
    };
    ensure!(!all || format == Format::Sgf, "--all needs SGF: the other formats hold one game");
    ensure!(
        all || !position.is_batch(),
        "give one game file and name the output with -o, as in 'convert game.psq -o game.sgf', \
         or join a folder or several files with --all"
    );
    let output = position.output(&output, Kind::Game(format))?;
    let games = if all { position.every_game()? } else { vec![position.one_game()?] };
    let mut bytes = Vec::new();
    let mut failures = 0;
    for found in &games {
        position.warn_of_variations(found);
        match &found.record {
            Ok(record) => bytes.extend(format.write(&record.line, position.notation())?),
            Err(error) => {
                failures += 1;
                warn(format!("{error:#}"));
            }
        }
    }
    if failures < games.len() {
        output.write(bytes)?;
    }
    ensure!(failures == 0, "{failures} of {} games could not be read", games.len());
    Ok(ExitCode::SUCCESS)
}
