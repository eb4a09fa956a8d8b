//! `fivefold analyze`: the best moves of a position, or the answer to "why not here?".

mod display;

use std::path::Path;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{anyhow, bail};

use display::Display;
pub(super) use display::LineJson;

use super::common::{EngineArgs, duration, stop_on_ctrl_c};
use super::position::PositionArgs;
use crate::analysis::review::play_out;
use crate::engine::Engine;
use crate::formats::move_text;
use crate::game::Game;
use crate::search::Limits;
use crate::types::Point;

#[derive(clap::Args)]
pub(super) struct Args {
    /// How many of the best moves to list
    #[arg(short = 'n', long, value_name = "N", default_value_t = 3)]
    #[arg(value_parser = clap::value_parser!(u16).range(1..))]
    lines: u16,
    /// Judge these moves beside the best one, and show what refutes them
    #[arg(long, value_name = "MOVES", num_args = 1.., conflicts_with = "lines")]
    why_not: Vec<String>,
    /// Stop after this long, as in 200ms or 2s [default: at Ctrl-C]
    #[arg(long, value_parser = duration)]
    time: Option<Duration>,
    /// Stop after N iterations
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    depth: Option<u32>,
    /// Stop after about N positions
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    nodes: Option<u64>,
    /// Print a line of JSON for each iteration, and one for the result
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    engine: EngineArgs,
    #[command(flatten)]
    position: PositionArgs,
}

impl Args {
    fn limits(&self, move_time: Option<Duration>) -> Limits {
        Limits { move_time, depth: self.depth, nodes: self.nodes, ..Limits::new() }.analysing()
    }

    /// The moves of `--why-not`, which must be legal.
    fn asked(&self, game: &Game) -> anyhow::Result<Vec<Point>> {
        let (notation, size) = (self.position.notation(), game.size());
        let refuse = |cause| anyhow!("--why-not: {cause}");
        let mut points =
            move_text::points(&self.why_not.join(" "), notation, size).map_err(refuse)?;
        points.sort();
        points.dedup();
        for &point in &points {
            game.clone().play(point).map_err(|error| refuse(notation.explain(&error, size)))?;
        }
        Ok(points)
    }
}

pub(super) fn run(args: Args) -> anyhow::Result<ExitCode> {
    /// With no limit, how long the best move is sought before the moves asked about.
    const GLANCE: Duration = Duration::from_secs(1);

    if let Some(file) = args.why_not.iter().find(|word| Path::new(word).is_file()) {
        bail!("put {file} before --why-not, which takes every word after it as a move");
    }
    let game = args.position.unfinished_game()?;
    let asked = args.asked(&game)?;
    let mut engine = Engine::new(args.engine.options())?;
    let stop = stop_on_ctrl_c()?;
    let mut display = Display::new(&game, args.position.notation(), args.json);

    let mut limits = args.limits(args.time).lines(args.lines.into());
    if !asked.is_empty() {
        let half = args.time.map(|time| time / 2);
        let is_bounded = args.depth.is_some() || args.nodes.is_some();
        let glance = args.limits(half.or((!is_bounded).then_some(GLANCE)));
        let best = engine.search_with(&game, &glance, &stop, &mut |_| {})?.lines.swap_remove(0);
        display.best = Some(play_out(&mut engine, &game, best));
        limits = args.limits(half).lines(asked.len()).only(asked);
    }
    let mut analysis = engine.search_with(&game, &limits, &stop, &mut |analysis| {
        // Nobody is reading; printing the result will report why.
        if display.update(analysis).is_err() {
            stop.stop();
        }
    })?;
    analysis.lines = analysis.lines.into_iter().map(|l| play_out(&mut engine, &game, l)).collect();
    display.finish(&analysis)?;
    Ok(ExitCode::SUCCESS)
}
