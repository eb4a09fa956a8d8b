//! `fivefold solve`: whether the side to move has a forced win, with a proof.

mod report;

use std::path::PathBuf;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use anyhow::ensure;
use indicatif::{ProgressBar, ProgressStyle};

use super::common::{duration, print_json, stop_on_ctrl_c, warn};
use super::output::{self, Output};
use super::position::PositionArgs;
use crate::eval::Weights;
use crate::game::Game;
use crate::solver::{self, Limits, Mode};
use report::Report;

const DEFAULT_TIME: Duration = Duration::from_secs(10);

#[derive(clap::Args)]
pub(super) struct Args {
    /// The moves that the attacker may use
    #[arg(long, value_enum, ignore_case = true, default_value_t = Kind::Vct)]
    mode: Kind,
    /// Give up after this long, as in 200ms or 2s [default: 10s, unless --nodes is given]
    #[arg(long, value_parser = duration)]
    time: Option<Duration>,
    /// Give up after N positions
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    nodes: Option<u64>,
    /// List every winning first move
    #[arg(long)]
    all: bool,
    /// Write the proof of a win as an SGF tree, for `fivefold verify`
    #[arg(long, value_name = "FILE")]
    proof: Option<PathBuf>,
    /// Print the result as one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    position: PositionArgs,
}

#[derive(Clone, Copy, clap::ValueEnum, serde::Serialize)]
#[serde(rename_all = "lowercase")]
enum Kind {
    /// Fours alone
    Vcf,
    /// Fours, threes and any other move that threatens a win by fours
    Vct,
}

pub(super) fn run(args: Args) -> anyhow::Result<ExitCode> {
    let game = args.position.unfinished_game()?;
    let output = args
        .proof
        .as_deref()
        .map(|path| args.position.output(path, output::Kind::Sgf))
        .transpose()?;
    let proof_takes_stdout = matches!(output, Some(Output::Stdout));
    ensure!(
        !(args.json && proof_takes_stdout),
        "--json and --proof - cannot share standard output"
    );

    let report = search(&args, &game)?;
    // The result is shown even if its proof cannot be written, and the other way round.
    let written = output.map_or(Ok(()), |output| write_proof(&output, &report));
    let text = || report.text(args.position.notation());
    let printed = if args.json {
        print_json(&report.json())
    } else if proof_takes_stdout {
        anstream::eprint!("{}", text());
        Ok(())
    } else {
        Output::Stdout.write(text())
    };
    written.and(printed).map(|()| ExitCode::SUCCESS)
}

fn search<'a>(args: &Args, game: &'a Game) -> anyhow::Result<Report<'a>> {
    let stop = stop_on_ctrl_c()?;
    let style = ProgressStyle::with_template("{elapsed}, {human_pos} positions. Ctrl-C stops.");
    let progress = ProgressBar::no_length().with_style(style.expect("the template is well formed"));
    let should_stop = |nodes| {
        progress.set_position(nodes);
        stop.is_stopped()
    };
    let time = args.time.or(args.nodes.is_none().then_some(DEFAULT_TIME));
    let limits = Limits { time, nodes: args.nodes };
    let mode = match args.mode {
        Kind::Vcf => Mode::Vcf,
        Kind::Vct => Mode::Vct,
    };

    let weights = Weights::embedded(game.rule());
    let start = Instant::now();
    let (solution, all) = if args.all {
        let all = solver::first_moves(game, &weights, mode, limits, &should_stop);
        (all.solution(), Some(all))
    } else {
        (solver::solve(game, &weights, mode, limits, &should_stop), None)
    };
    progress.finish_and_clear();
    Ok(Report { game, kind: args.mode, solution, all, elapsed: start.elapsed() })
}

fn write_proof(output: &Output, report: &Report) -> anyhow::Result<()> {
    match report.wins() {
        [] => warn("no win was found, so no proof is written"),
        wins => output.write(&solver::proof_text(report.game, wins)?)?,
    }
    Ok(())
}
