use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::common::{self, Cores};
use crate::engine::Engine;
use crate::train::{Header, SelfPlay, ShardWriter};
use crate::types::{Rule, Size};

#[derive(clap::Args)]
pub(super) struct Args {
    /// The file to write; if it exists, only its missing games are played
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// How many games the file should hold
    #[arg(long, value_name = "N", default_value_t = 1000)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// freestyle, standard, renju, caro or caro8
    #[arg(long, default_value_t)]
    rule: Rule,
    /// The board, as 15 or 20x15
    #[arg(long, default_value_t = Size::STANDARD)]
    size: Size,
    /// The positions searched for each move
    #[arg(long, value_name = "N", default_value_t = 5000)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    nodes: u32,
    /// Give each file its own, or they will hold the same games
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Play with these weights, in place of the embedded ones
    #[arg(long, value_name = "FILE")]
    weights: Option<PathBuf>,
    #[command(flatten)]
    cores: Cores,
    /// Print the totals as JSON
    #[arg(long)]
    json: bool,
}

pub(super) fn run(args: Args) -> anyhow::Result<ExitCode> {
    let Args { rule, size, seed, nodes, games, .. } = args;
    let options = common::options_with(args.weights.as_deref());
    // Unusable weights should be refused before the file is made.
    Engine::new(options.clone())?.check_rule(rule)?;
    let selfplay = SelfPlay { header: Header { rule, size, seed, nodes }, games, options };
    let writer = ShardWriter::open(&args.out, selfplay.header)?;

    let stop = common::stop_on_ctrl_c()?;
    let kept = writer.games_at_start() as u64;
    let bar = common::progress_bar(games.into(), "games").with_position(kept);
    bar.reset_eta();
    let positions = AtomicUsize::new(0);
    args.cores.install(|| {
        selfplay.run(writer, &stop, |turns| {
            positions.fetch_add(turns, Ordering::Relaxed);
            bar.inc(1);
        })
    })??;
    let total = bar.position();
    let positions = positions.into_inner();
    bar.finish_and_clear();

    let played = total - kept;
    if args.json {
        common::print_json(
            &serde_json::json!({"games": total, "new_games": played, "new_positions": positions}),
        )?;
    } else {
        let out = args.out.display();
        writeln!(
            io::stdout(),
            "{out} holds {total} games; {played} are new, with {positions} positions"
        )?;
    }
    Ok(common::exit_unless_stopped(&stop))
}
