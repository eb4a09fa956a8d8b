//! `fivefold match`: plays a tournament.

mod engines;
mod flags;

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use indicatif::ProgressBar;

use super::common::{self, INTERRUPTED, unless_unread, warn};
use crate::arena::report::summary;
use crate::arena::stats::Decision;
use crate::arena::{Settings, Standings, Tally, Tournament};
use crate::formats::journal::Record;

const H0_ACCEPTED: u8 = 3;
const UNDECIDED: u8 = 4;

const EPILOGUE: &str = "\
Examples:
  fivefold match --engine ./pbrain-a --engine ./pbrain-b --games 24 --turn-time 30ms --out run
  fivefold match --engine ./new name=new --engine ./old name=old --nodes 20000 --sprt 0,10

Exit status: 0 finished, or H1 accepted; 3 H0 accepted; 4 SPRT undecided; 130 interrupted.";

#[derive(clap::Args)]
#[command(after_help = EPILOGUE)]
pub(super) struct Args {
    #[command(flatten)]
    engines: engines::EngineList,
    /// Settings in TOML, under the names of these flags; a flag wins over the file
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
    /// Print the standings as one JSON document
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    flags: flags::Flags,
}

pub(super) fn run(args: Args) -> anyhow::Result<ExitCode> {
    let mut table = toml::Table::try_from(&args.flags)?;
    if !args.engines.0.is_empty() {
        table.insert("engine".to_owned(), args.engines.0.into());
    }
    let settings = Settings::load(args.config.as_deref(), table)?;
    let can_resume = settings.out.is_some();
    let Some(tournament) = Tournament::prepare(settings, common::stop_on_ctrl_c()?)? else {
        return Ok(INTERRUPTED.into());
    };
    tournament.warnings.iter().for_each(warn);

    let bar = progress_bar(&tournament.tally);
    let tally = tournament.run(|record, tally| show_progress(&bar, record, tally));
    bar.finish_and_clear();

    let standings = tally?.standings();
    if !standings.finished && can_resume {
        anstream::eprintln!("Stopped. The same command plays the rest.");
    }
    // The status carries the verdict, so a reader that has left must not turn it into success.
    unless_unread(print_standings(&standings, args.json))?;
    Ok(exit_status(&standings).into())
}

pub(super) fn print_standings(standings: &Standings, json: bool) -> anyhow::Result<()> {
    if json {
        return common::print_json(standings);
    }
    Ok(writeln!(anstream::stdout(), "{}", summary::text(standings))?)
}

fn progress_bar(tally: &Tally) -> ProgressBar {
    let bar = match tally.planned {
        Some(planned) => common::progress_bar(planned, "games"),
        None => {
            let style =
                indicatif::ProgressStyle::with_template("{pos} games, {elapsed}  {wide_msg}");
            ProgressBar::no_length().with_style(style.expect("the template is well formed"))
        }
    };
    let bar = bar.with_position(tally.games());
    // Games of an earlier run say nothing of the pace of this one.
    bar.reset_eta();
    bar.tick();
    bar
}

fn show_progress(bar: &ProgressBar, record: &Record, tally: &Tally) {
    if let Some(name) = record.forfeiter() {
        let Record { game, reason, detail, .. } = record;
        bar.suspend(|| warn(format!("game {game}: {name} forfeits ({reason}): {detail}")));
    }
    if !bar.is_hidden() {
        bar.set_message(summary::headline(&tally.standings()));
        bar.set_position(tally.games());
    }
}

fn exit_status(standings: &Standings) -> u8 {
    match standings.sprt.as_ref().map(|sprt| sprt.verdict) {
        _ if !standings.finished => INTERRUPTED,
        Some(Decision::H0) => H0_ACCEPTED,
        Some(Decision::Undecided) => UNDECIDED,
        Some(Decision::H1) | None => 0,
    }
}
