//! Fivefold plays Gomoku and Renju.
//!
//! A [`Game`] holds the board and knows the rules; an [`Engine`] finds moves for it. A
//! [`Referee`] judges the moves of games that your own program runs.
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

mod analysis;
mod arena;
mod board;
mod cli;
mod engine;
mod eval;
mod formats;
mod game;
mod protocol;
mod reversi;
mod search;
mod solver;
mod train;
mod types;

pub use engine::{Engine, Options};
pub use game::referee::{Referee, Refusal, Verdict};
pub use game::{Game, Outcome};
pub use search::{Analysis, Evaluation, Limits, Line};
pub use types::{Color, Error, Foul, Point, Rule, StopHandle};

/// The two programs' entry points, which are outside the promise of compatibility.
#[doc(hidden)]
pub use cli::{brain_main, tool_main};
