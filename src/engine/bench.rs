//! Fixed positions under every rule, searched to a fixed depth on one thread.

use std::time::Duration;

use crate::engine::{Engine, Options};
use crate::game::Game;
use crate::search::Limits;
use crate::types::{Error, Point, Rule, Size};

/// A board's side, and the moves of an undecided game on it. Each is searched under every rule.
const GAMES: [(usize, &str); 4] = [
    (15, "7,7 7,6 9,5 8,6"),
    (15, "11,2 8,5 11,5 11,4 10,2 9,6 10,5 10,4 9,4"),
    (15, "10,3 9,5 12,6 11,5 10,5 10,4 12,4 8,6 7,7 12,5 9,3 11,3 12,2 11,4"),
    (20, "3,16 5,14 2,13 4,15 6,13 4,13 4,12"),
];

/// What `fivefold bench` measures.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bench {
    /// The positions entered.
    pub nodes: u64,
    /// The time spent searching.
    pub elapsed: Duration,
    /// A hash of every search's nodes, score and move. A change that only tidies leaves it alone.
    pub signature: u32,
}

impl Bench {
    pub(crate) const POSITIONS: usize = Rule::ALL.len() * GAMES.len();

    /// Calls `searched` after each position.
    pub fn run(options: Options, depth: u32, searched: impl Fn()) -> Result<Self, Error> {
        let mut engine = Engine::new(options)?;
        let mut bench = Self::default();
        for rule in Rule::ALL {
            for (side, moves) in GAMES {
                let moves: Vec<Point> =
                    moves.split(' ').map(str::parse).collect::<Result<_, _>>()?;
                let game = Game::from_moves(rule, Size::new(side, side)?, &moves)?;
                engine.clear();
                let analysis = engine.search(&game, &Limits::new().depth(depth).analysing())?;

                bench.nodes += analysis.nodes();
                bench.elapsed += analysis.elapsed();
                let score = analysis.evaluation().points();
                let best = analysis.best_move().index();
                for part in [analysis.nodes() as u32, score as u32, best as u32] {
                    bench.signature = (bench.signature ^ part).wrapping_mul(0x0100_0193);
                }
                searched();
            }
        }
        Ok(bench)
    }
}
