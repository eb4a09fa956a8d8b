//! The command line: a file for each subcommand, with its flags, files, signals and printing.
//!
//! The commands about games use only the public API, as `tests/public_api.rs` ensures.

mod analyze;
mod bench;
mod board;
mod book;
mod book_file;
mod brain;
mod check;
mod common;
mod completions;
mod convert;
mod help;
mod input;
mod json;
mod manual;
mod openings;
mod output;
mod play;
mod position;
mod puzzles;
mod rate;
mod referee;
mod report;
mod reversi;
mod review;
mod selfplay;
mod show;
mod solve;
mod tournament;
mod train;
#[cfg(feature = "tune")]
mod tune;
mod verify;

use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

/// A Gomoku and Renju engine. With no subcommand it speaks the Gomocup protocol: type HELP.
#[derive(Parser)]
#[command(name = "fivefold", version, args_conflicts_with_subcommands = true)]
struct Tool {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    brain: brain::Args,
}

/// A Gomoku and Renju engine that speaks the Gomocup protocol on standard input and output.
#[derive(Parser)]
#[command(name = "pbrain-fivefold", version)]
struct BrainProgram {
    #[command(flatten)]
    brain: brain::Args,
}

#[derive(Subcommand)]
enum Command {
    /// Play and analyse on a board in the browser
    Board(board::Args),
    /// Play a game in the terminal
    Play(play::Args),
    /// List the best moves of a position
    #[command(alias = "analyse")]
    Analyze(analyze::Args),
    /// Mark the mistakes of a game, or of a folder of games
    Review(review::Args),
    /// Find problems in games, check a set, or print a worksheet
    Puzzles(puzzles::Args),
    /// Prove a forced win
    Solve(solve::Args),
    /// Check a proof against every legal defence
    Verify(verify::Args),
    /// Keep what has been found in a book of positions
    Book(book::Args),
    /// Draw a position in the terminal or as SVG
    Show(show::Args),
    /// Write a game in another format
    Convert(convert::Args),
    /// Try a Gomocup brain as managers would, and say how to mend it
    Check(check::Args),
    /// Rate a Gomocup brain against Fivefold's levels
    Rate(rate::Args),
    /// Play a tournament between Gomocup engines
    Match(tournament::Args),
    /// Compute the standings of tournament folders
    Report(report::Args),
    /// Generate balanced openings
    Openings(openings::Args),
    /// Answer another program's requests, in lines of JSON
    Json(json::Args),
    /// Judge moves for another program, a line in and a line out
    Referee(referee::Args),
    /// Play Reversi
    Reversi(reversi::Args),
    /// Play games to train on
    Selfplay(selfplay::Args),
    /// Fit weights to self-play games
    Train(train::Args),
    /// Tune the search's parameters by self-play
    #[cfg(feature = "tune")]
    Tune(tune::Args),
    /// Search fixed positions; print the speed and a signature
    Bench(bench::Args),
    /// Print a completion script for a shell
    Completions(completions::Args),
    /// Write the manual pages
    Man(manual::Args),
}

impl Command {
    fn run(self) -> anyhow::Result<ExitCode> {
        env_logger::Builder::from_env(env_logger::Env::new().default_filter_or("off")).init();
        match self {
            Self::Board(args) => board::run(args),
            Self::Play(args) => play::run(args),
            Self::Show(args) => show::run(args),
            Self::Analyze(args) => analyze::run(args),
            Self::Review(args) => review::run(args),
            Self::Puzzles(args) => puzzles::run(args),
            Self::Solve(args) => solve::run(args),
            Self::Verify(args) => verify::run(args),
            Self::Book(args) => book::run(args),
            Self::Convert(args) => convert::run(args),
            Self::Check(args) => check::run(args),
            Self::Rate(args) => rate::run(args),
            Self::Match(args) => tournament::run(args),
            Self::Report(args) => report::run(args),
            Self::Openings(args) => openings::run(args),
            Self::Json(args) => json::run(args),
            Self::Referee(args) => referee::run(args),
            Self::Reversi(args) => reversi::run(args),
            Self::Selfplay(args) => selfplay::run(args),
            Self::Train(args) => train::run(args),
            #[cfg(feature = "tune")]
            Self::Tune(args) => tune::run(args),
            Self::Bench(args) => bench::run(args),
            Self::Completions(args) => completions::run(args),
            Self::Man(args) => manual::run(args),
        }
    }
}

/// Runs `fivefold`.
pub fn tool_main() -> ExitCode {
    let matches = help::grouped(Tool::command()).get_matches();
    let tool = Tool::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    exit_code(tool.command.map_or_else(|| brain::run(tool.brain), Command::run))
}

/// Runs `pbrain-fivefold`.
pub fn brain_main() -> ExitCode {
    exit_code(brain::run(BrainProgram::parse().brain))
}

fn exit_code(result: anyhow::Result<ExitCode>) -> ExitCode {
    result.unwrap_or_else(|error| {
        // A reader such as `head` has seen enough, which is no failure.
        if common::is_closed_pipe(&error) {
            return ExitCode::SUCCESS;
        }
        common::note(format_args!("error: {error:#}"));
        ExitCode::FAILURE
    })
}
