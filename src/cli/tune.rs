use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use super::common::{self, Cores};
use crate::engine::openings::Recipe;
use crate::search::Limits;
use crate::train::Shard;
use crate::train::judge::Judge;
use crate::train::spsa::Tuner;
use crate::types::{Rule, Size};

/// The trials that are held at once, from the same values.
const BATCH: u64 = 16;

#[derive(clap::Args)]
pub(super) struct Args {
    /// How many pairs of games or searches to compare; Ctrl-C prints the values reached so far
    #[arg(long, value_name = "N", default_value_t = 4000)]
    pairs: u64,
    /// Play no games, but compare searches of the positions in these files with their labels
    #[arg(long, value_name = "GAMES", num_args = 1.., conflicts_with_all = ["rule", "size"])]
    yardstick: Vec<PathBuf>,
    /// The work for each move, in positions of average cost
    #[arg(long, value_name = "N", default_value_t = 10_000)]
    nodes: u64,
    /// The steps by which a won pair moves each parameter at first; it falls to a third of this
    #[arg(long, default_value_t = 0.08)]
    rate: f64,
    /// freestyle, standard, renju, caro or caro8
    #[arg(long, default_value_t)]
    rule: Rule,
    /// The board, as 15 or 20x15
    #[arg(long, default_value_t = Size::STANDARD)]
    size: Size,
    /// Play with these weights, in place of the embedded ones
    #[arg(long, value_name = "FILE")]
    weights: Option<PathBuf>,
    /// Decides the openings and the nudges
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u32,
    #[command(flatten)]
    cores: Cores,
    /// Print the values as JSON
    #[arg(long)]
    json: bool,
}

pub(super) fn run(args: Args) -> anyhow::Result<ExitCode> {
    let Args { rule, size, .. } = args;
    let shards: Vec<Shard> =
        args.yardstick.iter().map(|path| Shard::read(path)).collect::<Result<_, _>>()?;
    let judge = match shards[..] {
        [] => Judge::Games(Recipe { rule, size, stones: 2..=8, nodes: 4000, tolerance: 110 }),
        _ => Judge::yardstick(&shards)?,
    };
    let options = common::options_with(args.weights.as_deref());
    let mut tuner = Tuner::new(options, judge, Limits::new().nodes(args.nodes));

    let stop = common::stop_on_ctrl_c()?;
    let bar = common::progress_bar(args.pairs, "pairs");
    for played in (0..args.pairs).step_by(BATCH as usize).take_while(|_| !stop.is_stopped()) {
        let first = u64::from(args.seed) << 32 | played;
        let count = BATCH.min(args.pairs - played);
        let rate = args.rate * (1.0 - played as f64 / args.pairs as f64 * 2.0 / 3.0);
        args.cores.install(|| tuner.learn(first..first + count, rate))??;
        bar.inc(count);
    }
    bar.finish_and_clear();

    if args.json {
        common::print_json(
            &tuner.values().into_iter().collect::<std::collections::BTreeMap<_, _>>(),
        )?;
    } else {
        tuner
            .values()
            .iter()
            .try_for_each(|(name, value)| writeln!(io::stdout(), "{name} = {value}"))?;
    }
    Ok(ExitCode::SUCCESS)
}
