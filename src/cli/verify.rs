//! `fivefold verify`: checks a proof against every legal defence.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, ensure};

use super::common::{progress_bar, shown_on};
use super::input::read_game_bytes;
use super::output::Output;
use super::position::BoardArgs;
use crate::{Format, GameFile, GameTree, files, verify_proof};

#[derive(clap::Args)]
pub(super) struct Args {
    /// An SGF tree, as `fivefold solve --proof` writes it; or - for standard input
    file: PathBuf,
    #[command(flatten)]
    board: BoardArgs,
    /// Print the result as one JSON object
    #[arg(long)]
    json: bool,
}

pub(super) fn run(args: Args) -> anyhow::Result<ExitCode> {
    let unreadable = || format!("cannot read {}", args.file.display());
    let proof = read(&args.file, &args.board).with_context(unreadable)?;
    let bar = progress_bar(0, "moves");
    let verification = verify_proof(&proof, &mut shown_on(&bar));
    bar.finish_and_clear();
    let verification = verification.with_context(unreadable)?;

    let notation = args.board.notation();
    let text = if args.json {
        verification.to_json(notation) + "\n"
    } else {
        verification.to_text(notation)
    };
    let printed = Output::Stdout.write(text);
    // A closed pipe counts as success, which must not hide a flaw.
    if verification.is_valid() {
        printed.map(|()| ExitCode::SUCCESS)
    } else {
        Ok(ExitCode::FAILURE)
    }
}

fn read(path: &Path, board: &BoardArgs) -> anyhow::Result<GameTree> {
    let bytes = if path == Path::new("-") {
        read_game_bytes(io::stdin())?
    } else {
        files::read_file(&File::open(path)?, GameFile::size_limit_mb())?
    };
    let file = GameFile::named(bytes, "proof.sgf", board.encoding)?;
    ensure!(file.format() == Format::Sgf, "it holds no SGF game");
    let mut games = file.games(board.read_options());
    let proof = games.next().context("it holds no SGF game")??;
    ensure!(games.next().is_none(), "it holds several games, and a proof is one");
    Ok(proof)
}
