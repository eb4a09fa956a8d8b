//! `fivefold analyze`: the best moves of a position, or the answer to "why not here?".

mod screen;

use std::path::Path;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{anyhow, bail};

use screen::Screen;

use super::common::{self, EngineArgs, duration, stop_on_ctrl_c};
use super::position::PositionArgs;
use crate::{Engine, Game, Limits, Monitor, Point, Progress};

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
    fn limits(&self) -> Limits {
        let limits = common::limits(self.time, self.nodes).lines(self.lines.into());
        self.depth.into_iter().fold(limits, Limits::depth)
    }

    /// The moves of `--why-not`, which must be legal.
    fn asked(&self, game: &Game) -> anyhow::Result<Vec<Point>> {
        let notation = self.position.notation();
        let refuse = |error| anyhow!("--why-not: {}", notation.explain(&error, game.size()));
        let mut points =
            notation.parse_points(&self.why_not.join(" "), game.size()).map_err(refuse)?;
        points.sort();
        points.iter().try_for_each(|&point| game.check(point)).map_err(refuse)?;
        Ok(points)
    }
}

pub(super) fn run(args: Args) -> anyhow::Result<ExitCode> {
    if let Some(file) = args.why_not.iter().find(|word| Path::new(word).is_file()) {
        bail!("put {file} before --why-not, which takes every word after it as a move");
    }
    let game = args.position.unfinished_game()?;
    let asked = args.asked(&game)?;
    let mut engine = Engine::new(args.engine.options())?;
    let stop = stop_on_ctrl_c()?;
    let screen = Screen::new(&game, args.position.notation(), args.json);
    let mut monitor = Monitor::new().stopped_by(&stop).on_progress(|progress| {
        // Nobody is reading; printing the result will report why.
        if screen.update(progress).is_err() {
            stop.stop();
        }
    });

    if asked.is_empty() {
        let analysis = engine.analyze(&game, &args.limits(), &mut monitor)?;
        screen.finish(Progress::Search(&analysis))?;
    } else {
        let why_not = engine.why_not(&game, &asked, &args.limits(), &mut monitor)?;
        screen.finish(Progress::WhyNot(&why_not))?;
    }
    Ok(ExitCode::SUCCESS)
}
