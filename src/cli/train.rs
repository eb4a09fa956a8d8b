use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::ensure;

use super::common::{self, Cores, unless_unread, warn};
use super::output::{Force, Kind, Output};
use crate::eval::{Model, WeightFile};
use crate::train::{self, Corpus, Epoch, Schedule, Shard, Trainer};
use crate::types::Rule;
use crate::types::StopHandle;

#[derive(clap::Args)]
pub(super) struct Args {
    /// Files from `fivefold selfplay`; with none, the starting weights are written as they are
    #[arg(value_name = "GAMES")]
    games: Vec<PathBuf>,
    /// The weight file to write
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    #[command(flatten)]
    force: Force,
    /// The rule that the weights are for [default: that of the games, or freestyle]
    #[arg(long)]
    rule: Option<Rule>,
    /// Start from these weights, which may be another rule's, and not from scratch
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// Passes over the games
    #[arg(long, value_name = "N", default_value_t = 6, value_parser = clap::value_parser!(u16).range(1..))]
    epochs: u16,
    /// Positions in each step; each 256 of them can keep a core busy
    #[arg(long, value_name = "N", default_value_t = 512, value_parser = clap::value_parser!(u16).range(1..))]
    batch: u16,
    /// The highest learning rate
    #[arg(long, default_value_t = 0.006, value_parser = fraction)]
    rate: f32,
    /// From 0, to learn each position's own score, to 1, to learn how its game ended
    #[arg(long, default_value_t = 0.6, value_parser = fraction)]
    hindsight: f32,
    /// Decides the starting network and the order of the positions
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    cores: Cores,
    /// Print the loss curve as JSON, a line for each epoch
    #[arg(long)]
    json: bool,
}

fn fraction(text: &str) -> Result<f32, &'static str> {
    text.parse().ok().filter(|value| (0.0..=1.0).contains(value)).ok_or("give a number from 0 to 1")
}

pub(super) fn run(args: Args) -> anyhow::Result<ExitCode> {
    let output =
        Output::file(&args.out, Kind::Other(&|path| WeightFile::read(path).is_ok()), args.force)?;
    ensure!(
        !args.games.is_empty() || args.from.is_some() || WeightFile::read(&args.out).is_err(),
        "with no games, untrained weights would replace {}",
        args.out.display()
    );
    let start = match &args.from {
        Some(path) => WeightFile::read(path)?.model,
        None => train::starting_model(args.seed),
    };
    let (rule, corpus) = read_games(&args)?;
    let mut checkpoint = args.out.clone().into_os_string();
    checkpoint.push(".checkpoint");
    let checkpoint = PathBuf::from(checkpoint);

    let stop = common::stop_on_ctrl_c()?;
    let model = if args.games.is_empty() {
        Some(start)
    } else {
        let Args { epochs, batch, rate, seed, .. } = args;
        let schedule = Schedule { epochs: epochs.into(), batch: batch.into(), rate, seed };
        let trainer = Trainer::new(&corpus, start, schedule, &checkpoint)?;
        args.cores.install(|| fit(&args, trainer, corpus.positions(), &stop))??
    };
    if let Some(model) = model {
        output.write(WeightFile { rule, model }.to_bytes())?;
        std::fs::remove_file(checkpoint).ok();
        return Ok(ExitCode::SUCCESS);
    }
    Ok(common::exit_unless_stopped(&stop))
}

fn read_games(args: &Args) -> anyhow::Result<(Rule, Corpus)> {
    let shards: Vec<Shard> =
        args.games.iter().map(|path| Shard::read(path)).collect::<Result<_, _>>()?;
    let rule = args.rule.or(shards.first().map(|shard| shard.header.rule)).unwrap_or_default();
    let mut corpus = Corpus::default();
    for (place, (shard, path)) in shards.iter().zip(&args.games).enumerate() {
        let name = path.display();
        let found = shard.header.rule;
        ensure!(
            found == rule || args.rule.is_some(),
            "{name} holds {found} games, and others hold {rule} games: give --rule to learn from them all"
        );
        if let Some(twin) = shards[..place].iter().position(|other| other.header == shard.header) {
            let twin = args.games[twin].display();
            warn(format!(
                "{name} has the --seed and settings of {twin}, so it may repeat its games"
            ));
        }
        corpus.add(shard, args.hindsight);
    }
    ensure!(
        shards.is_empty() || corpus.positions().0 > 0,
        "the games hold no position to learn from"
    );
    Ok((rule, corpus))
}

/// The trained model, unless Ctrl-C came first.
fn fit(
    args: &Args,
    mut trainer: Trainer,
    (positions, held_out): (usize, usize),
    stop: &StopHandle,
) -> anyhow::Result<Option<Box<Model>>> {
    common::note(format!("training on {positions} positions, with {held_out} held out"));
    if !args.json {
        print_line("epoch    value held out   policy held out    top-1")?;
    }
    trainer.epochs().iter().try_for_each(|epoch| print(epoch, args.json))?;

    let left = usize::from(args.epochs).saturating_sub(trainer.epochs().len());
    let bar = common::progress_bar((left * positions) as u64, "positions");
    for _ in 0..left {
        let Some(epoch) = trainer.run_epoch(stop, |count| bar.inc(count as u64))? else {
            bar.finish_and_clear();
            return Ok(None);
        };
        bar.suspend(|| print(&epoch, args.json))?;
    }
    bar.finish_and_clear();
    Ok(Some(trainer.into_model()))
}

fn print(epoch: &Epoch, json: bool) -> anyhow::Result<()> {
    if json {
        return print_line(&serde_json::to_string(epoch)?);
    }
    let figures = [
        epoch.value_loss,
        epoch.held_out_value_loss,
        epoch.policy_loss,
        epoch.held_out_policy_loss,
        epoch.held_out_top1,
    ];
    let column = |figure: Option<f64>| figure.map_or(format!("{:>9}", "-"), |f| format!("{f:9.4}"));
    print_line(&format!("{:5}{}", epoch.epoch, figures.map(column).concat()))
}

/// The weights are the product, so training goes on when nobody reads the curve.
fn print_line(line: &str) -> anyhow::Result<()> {
    unless_unread(writeln!(io::stdout(), "{line}").map_err(Into::into))
}
