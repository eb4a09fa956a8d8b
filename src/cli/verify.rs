//! `fivefold verify`: checks a proof against every legal defence.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Context;
use serde::Serialize;

use super::common::{print_json, progress_bar};
use super::position::BoardArgs;
use crate::formats::json::{pair, pairs};
use crate::formats::words::side;
use crate::formats::{Notation, Overrides, SIZE_LIMIT_MB, file};
use crate::game::Game;
use crate::solver::{self, Claim, Fault, Flaw};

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

#[derive(Serialize)]
struct Json {
    valid: bool,
    rule: String,
    to_move: String,
    first_moves: Vec<[usize; 2]>,
    flaw: Option<FlawJson>,
}

#[derive(Serialize)]
struct FlawJson {
    file_line: usize,
    moves: Vec<Option<[usize; 2]>>,
    reason: String,
}

pub(super) fn run(args: Args) -> anyhow::Result<ExitCode> {
    let overrides = args.board.overrides();
    let notation = overrides.notation;
    let claim = read(&args.file, &overrides)
        .with_context(|| format!("cannot read {}", args.file.display()))?;
    let progress = progress_bar(claim.size(), "moves");
    let flaw = solver::verify(&claim, &|| progress.inc(1)).err();
    progress.finish_and_clear();

    let printed = if args.json {
        print_json(&json(&claim, flaw.as_ref(), notation))
    } else {
        writeln!(io::stdout(), "{}", text(&claim, flaw.as_ref(), notation)).map_err(Into::into)
    };
    // A closed pipe counts as success, which must not hide a flaw.
    if flaw.is_some() { Ok(ExitCode::FAILURE) } else { printed.map(|()| ExitCode::SUCCESS) }
}

fn read(path: &Path, overrides: &Overrides) -> anyhow::Result<Claim> {
    let text = if path == Path::new("-") {
        file::decode(&file::read_limited(io::stdin(), SIZE_LIMIT_MB)?)
    } else {
        file::read_text(path, SIZE_LIMIT_MB)?
    };
    Ok(Claim::read(&text, overrides)?)
}

fn json(claim: &Claim, flaw: Option<&Flaw>, notation: Notation) -> Json {
    Json {
        valid: flaw.is_none(),
        rule: claim.game.rule().to_string(),
        to_move: claim.game.to_move().to_string(),
        first_moves: pairs(&claim.first_moves()),
        flaw: flaw.map(|flaw| FlawJson {
            file_line: flaw.line,
            moves: flaw.moves.iter().map(|turn| turn.map(pair)).collect(),
            reason: reason(&flaw.fault, &claim.game, notation),
        }),
    }
}

fn text(claim: &Claim, flaw: Option<&Flaw>, notation: Notation) -> String {
    let (game, size) = (&claim.game, claim.game.size());
    let Some(flaw) = flaw else {
        let firsts: Vec<_> = claim.first_moves().iter().map(|&p| notation.point(p, size)).collect();
        let (attacker, rule, firsts) = (side(game.to_move()), game.rule(), firsts.join(" or "));
        return format!(
            "Valid: {attacker} wins with {firsts} against every defence ({rule}, {size})."
        );
    };
    let place = match &flaw.moves[..] {
        [] => "at the start".to_owned(),
        moves => format!("after {}", notation.line(moves, size)),
    };
    format!("Invalid: line {}: {place}, {}.", flaw.line, reason(&flaw.fault, game, notation))
}

fn reason(fault: &Fault, game: &Game, notation: Notation) -> String {
    let (attacker, defender, size) = (side(game.to_move()), side(!game.to_move()), game.size());
    match *fault {
        Fault::Illegal(ref error) => notation.explain(error, size),
        Fault::AttackerPasses => format!("{attacker} passes, which only the defender may"),
        Fault::Unfinished => "the line ends before a five".to_owned(),
        Fault::DefenderWins(five) => {
            format!("{defender} makes five at {}", notation.point(five, size))
        }
        Fault::Unanswered(turn) => {
            format!("nothing answers {defender}'s {}", notation.turn(turn, size))
        }
        Fault::NotSeen => {
            "the position is marked as seen, but no earlier line answers it".to_owned()
        }
    }
}
