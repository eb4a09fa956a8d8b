//! `fivefold openings`: generates balanced openings for `fivefold match`.

use std::collections::HashSet;
use std::io::{self, Write};
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Mutex;

use anyhow::{Context, bail};
use rand::SeedableRng;
use rayon::prelude::*;

use super::common::{self, INTERRUPTED};
use crate::analysis::openings::{Recipe, canonical};
use crate::engine::{Engine, Options};
use crate::eval::WeightFile;
use crate::formats::file;
use crate::formats::openings::{self, Opening};
use crate::search::StopHandle;
use crate::types::{Error, Random, Rule, Size};

/// After this many attempts in a row without a new opening, there is taken to be none left.
const PATIENCE: u64 = 2_000;
/// A larger batch keeps the threads busier, and wastes more after the last opening.
const ATTEMPTS_PER_THREAD: u64 = 8;
const HASH_BYTES: usize = 16 << 20;
const LETTERS: usize = 26;

#[derive(clap::Args)]
pub(super) struct Args {
    /// How many openings
    #[arg(long, value_name = "N", default_value_t = 100)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    count: u32,
    /// freestyle, standard, renju, caro or caro8
    #[arg(long, default_value_t)]
    rule: Rule,
    /// The board, such as 20 or 20x15
    #[arg(long, default_value = "15")]
    size: Size,
    /// Stones in each: a number, or a range
    #[arg(long, value_name = "N", default_value = "3-7", value_parser = stones)]
    stones: RangeInclusive<usize>,
    /// The length of the search that judges an opening
    #[arg(long, value_name = "N", default_value_t = 100_000)]
    #[arg(value_parser = clap::value_parser!(u64).range(100..=10_000_000_000))]
    nodes: u64,
    /// How far from 0 its score may be; 40 is an expected result of 45% to 55%
    #[arg(long, value_name = "SCORE", default_value_t = 40)]
    tolerance: u16,
    /// The same seed gives the same openings, and none gives those of `fivefold selfplay`
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u32,
    /// How to write them
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Format,
    /// Write to this file, not to stdout
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Searches at once, which does not change the result [default: all cores]
    #[arg(long, alias = "concurrency", value_name = "N")]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=Options::MAX_THREADS as i64))]
    threads: Option<u16>,
    /// Weights from `fivefold train`, in place of the embedded ones
    #[arg(long, value_name = "FILE")]
    weights: Option<PathBuf>,
}

#[derive(Clone, Copy, Default, PartialEq, clap::ValueEnum)]
enum Format {
    /// From the centre: 0,0, 1,-1
    #[default]
    Offset,
    /// Letters and numbers, with row 1 at the top: h8i7
    Pos,
}

fn stones(text: &str) -> Result<RangeInclusive<usize>, &'static str> {
    let (least, most) = text.split_once('-').unwrap_or((text, text));
    match (least.trim().parse(), most.trim().parse()) {
        (Ok(least @ 2..), Ok(most @ ..=24)) if least <= most => Ok(least..=most),
        _ => Err("write a number or a range within 2-24, such as 5 or 3-7"),
    }
}

pub(super) fn run(args: Args) -> anyhow::Result<ExitCode> {
    if args.format == Format::Pos && args.size.width() > LETTERS {
        bail!("the pos format has letters for {LETTERS} columns: use --format offset");
    }
    let folder = args.out.as_deref().and_then(|path| path.parent());
    if let Some(folder) = folder.filter(|path| !path.as_os_str().is_empty() && !path.is_dir()) {
        bail!("{} is not a folder", folder.display());
    }
    match &args.out {
        Some(path) if path.is_dir() => bail!("cannot write {}: it is a folder", path.display()),
        Some(path) if path.is_file() && WeightFile::read(path).is_ok() => {
            bail!("--out would overwrite the weights in {}", path.display())
        }
        _ => {}
    }
    let stop = common::stop_on_ctrl_c()?;
    let found = generate(&args, &stop)?;

    let line = |moves: &Opening| match args.format {
        Format::Offset => Some(openings::write_offsets(moves, args.size) + "\n"),
        Format::Pos => Some(openings::write_pos(moves)? + "\n"),
    };
    let text: String = found.iter().filter_map(line).collect();
    match args.out.as_ref().filter(|path| path.as_os_str() != "-") {
        Some(_) if found.is_empty() => {}
        Some(path) => file::write_atomically(path, text)
            .with_context(|| format!("cannot write {}", path.display()))?,
        None => io::stdout().write_all(text.as_bytes())?,
    }
    match found.len() {
        count if count == args.count as usize => Ok(ExitCode::SUCCESS),
        _ if stop.is_stopped() => Ok(INTERRUPTED.into()),
        count => bail!("found only {count} openings: allow other --stones, or more --tolerance"),
    }
}

/// Each attempt has a seed of its own, and they are read in order, so threads change nothing.
fn generate(args: &Args, stop: &StopHandle) -> anyhow::Result<Vec<Opening>> {
    let &Args { rule, size, nodes, .. } = args;
    let (stones, tolerance) = (args.stones.clone(), args.tolerance.into());
    let recipe = Recipe { rule, size, stones, nodes, tolerance };
    let pool =
        rayon::ThreadPoolBuilder::new().num_threads(args.threads.unwrap_or(0).into()).build()?;
    let options =
        Options { weights: args.weights.clone(), ..Options::new().hash_bytes(HASH_BYTES) };
    let engines =
        (0..pool.current_num_threads()).map(|_| Engine::new(options.clone()).map(Mutex::new));
    let engines: Vec<_> = engines.collect::<Result<_, _>>()?;

    let attempt = |number: u64| -> Result<Option<Opening>, Error> {
        if stop.is_stopped() {
            return Ok(None);
        }
        let own = &engines[pool.current_thread_index().unwrap_or(0)];
        let mut random = Random::seed_from_u64(u64::from(args.seed) << 32 | number);
        recipe.attempt(&mut own.lock().expect("a panic ends the program"), &mut random)
    };
    let batch = ATTEMPTS_PER_THREAD * engines.len() as u64;
    let attempts = (0..).step_by(batch as usize).flat_map(|first| {
        pool.install(|| (first..first + batch).into_par_iter().map(attempt).collect::<Vec<_>>())
    });

    let bar = common::progress_bar(args.count.into(), "openings");
    let (mut found, mut seen, mut failures) = (Vec::new(), HashSet::new(), 0);
    for attempt in attempts {
        failures += 1;
        if let Some(moves) = attempt?.filter(|moves| seen.insert(canonical(moves, size))) {
            found.push(moves);
            failures = 0;
            bar.inc(1);
        }
        if found.len() == args.count as usize || failures == PATIENCE || stop.is_stopped() {
            break;
        }
    }
    bar.finish_and_clear();
    Ok(found)
}
