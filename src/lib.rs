//! Fivefold plays Gomoku and Renju.
//!
//! | To | Start at |
//! |---|---|
//! | keep a board and its rules | [`Game`], [`Setup`], [`Notation`], [`Referee`] |
//! | follow an opening rule, such as Taraguchi-10 or Swap2 | [`Opening`], [`OpeningRule`] |
//! | read, change and write recorded games | [`GameFile`], [`GameTree`], [`Format`] |
//! | play, analyse, solve and review | [`Engine`], [`Limits`], [`Monitor`] |
//! | find and check problems | [`Engine::find_problems`], [`Problem`] |
//! | let people play, with undo and hints | [`Session`] |
//! | keep what has been found | `Book`, with the `book` feature |
//! | answer requests in JSON | [`Engine::answer`], [`Service`] |
//! | train an agent | [`Game::planes`], [`Engine::value`], [`SelfPlayFile`] |
//! | draw a position | [`Diagram`], [`PositionReport`] |
//!
//! ```
//! use fivefold::{Engine, Game, Limits, Options, Rule};
//!
//! let mut game = Game::new(Rule::Renju, 15, 15)?;
//! game.play("7,7".parse()?)?;
//!
//! let mut engine = Engine::new(Options::new())?;
//! let analysis = engine.search(&game, &Limits::new().nodes(10_000))?;
//! println!("{} scores {}", analysis.best_move(), analysis.evaluation());
//! game.play(analysis.best_move())?;
//! # Ok::<(), fivefold::Error>(())
//! ```
//!
//! Every name exported here keeps working in later releases. Node counts, scores and the move
//! chosen may change with any of them.

// The programs use more of the inner modules than the public API does.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

mod board;
mod catalogue;
mod engine;
mod eval;
mod formats;
mod game;
mod lock;
mod messages;
mod report;
mod search;
mod session;
mod solver;
mod study;
mod types;

#[cfg(feature = "cli")]
mod arena;
#[cfg(feature = "book")]
mod book;
#[cfg(feature = "cli")]
mod cli;
#[cfg(feature = "cli")]
mod files;
#[cfg(all(any(test, fuzzing), feature = "cli"))]
#[doc(hidden)]
pub mod fuzz;
#[cfg(feature = "bot")]
mod protocol;
#[cfg(feature = "cli")]
mod reversi;
#[cfg(feature = "cli")]
mod server;
#[cfg(feature = "cli")]
mod train;

#[cfg(feature = "book")]
pub use book::{
    Book, BookChoice, BookEntry, BookFormat, BookGame, BookMove, Checked, Explored, Exported,
    Fifth, GameFilter, Imported, Repertoire,
};
pub use catalogue::Language;
pub use engine::{
    Balance, ChoiceReview, Defences, Engine, Level, Monitor, MoveReview, OpeningAnalysis, Options,
    Plan, PointValue, Problem, ProblemFilter, ProblemSet, Progress, Review, Solution, Theme,
    Verification, WhyNot, WinningMoves, verify_proof, verify_proof_file,
};
pub use formats::proof::is_proof_file;
pub use formats::{Encoding, Format, GameFile, ReadOptions, SelfPlayFile, SelfPlayTurn};
pub use game::opening::{Choice, Opening, OpeningName, OpeningRule, OpeningStep};
pub use game::referee::{Referee, Refusal, Verdict};
pub use game::{
    Cause, ChosenLine, Game, GameInfo, GameResult, GameTree, LineChoice, Mark, Node, NodeId,
    Notation, Outcome, Setup,
};
pub use messages::Service;
pub use report::{Diagram, Heat, HeatMap, PlayerSummary, PositionReport};
pub use search::{Analysis, Evaluation, Limits, Line};
pub use session::{Hint, Opponent, Seats, Session, Turn};
pub use solver::{ProofProgress, SolutionKind, SolveMode};
pub use types::{Color, Error, Foul, Move, Point, ReadError, Rule, Size, StopHandle};

// What is hidden from the documentation is outside the promise of compatibility.
#[doc(hidden)]
pub use catalogue::{format_message, learn_language};
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::{brain_main, tool_main};
#[doc(hidden)]
pub use engine::Bench;
#[cfg(feature = "bot")]
#[doc(hidden)]
pub use protocol::{Bot, BotStep};
#[doc(hidden)]
pub use session::Playable;
#[doc(hidden)]
pub use study::{Listed, Store, Study};

#[cfg(doctest)]
#[doc = include_str!("../docs/library.md")]
struct LibraryPage;
