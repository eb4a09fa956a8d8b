//! The engine plays itself from balanced openings, and records what each search found.

use std::sync::Mutex;
use std::sync::atomic::{AtomicU32, Ordering};

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::record::{Record, Turn};
use super::{Header, ShardWriter, TrainError};
use crate::board::Situation;
use crate::engine::openings::Recipe;
use crate::engine::{Engine, Options};
use crate::game::Game;
use crate::search::Limits;
use crate::types::{Error, Point, Random, StopHandle};

/// Beyond this many stones a game is mostly filling in a draw.
const LONGEST_GAME: usize = 110;
/// Now and then a plausible move replaces the best, since a search must judge such positions too.
const DETOUR_ODDS: u32 = 14;
const DETOUR_CHOICES: usize = 10;
/// Keeps these openings apart from those that `fivefold openings` draws for matches.
const TRAINING_STREAM: u64 = 0x7261_696e_696e_6721;

pub(crate) struct SelfPlay {
    pub(crate) header: Header,
    /// How many games the shard should hold in the end.
    pub(crate) games: u32,
    pub(crate) options: Options,
}

impl SelfPlay {
    /// Plays the missing games on the current rayon pool, calling `played` with each one's length.
    pub(crate) fn run(
        &self,
        writer: ShardWriter,
        stop: &StopHandle,
        played: impl Fn(usize) + Sync,
    ) -> Result<(), TrainError> {
        let (finished, next) = (writer.finished.clone(), AtomicU32::new(0));
        let writer = Mutex::new(writer);
        let work = || {
            let mut engine = Engine::new(self.options.clone())?;
            loop {
                let number = next.fetch_add(1, Ordering::Relaxed);
                if number >= self.games || stop.is_stopped() {
                    return Ok(());
                }
                if finished.binary_search(&number).is_err()
                    && let Some(record) = self.play(&mut engine, number, stop)?
                {
                    writer.lock().expect("appending does not panic").append(&record)?;
                    played(record.turns.len());
                }
            }
        };
        rayon::broadcast(|_| work().inspect_err(|_| stop.stop())).into_iter().collect()
    }

    /// A game depends only on the header, its number and the weights. `None` if it was stopped.
    fn play(
        &self,
        engine: &mut Engine,
        number: u32,
        stop: &StopHandle,
    ) -> Result<Option<Record>, Error> {
        let Header { rule, size, seed, nodes } = self.header;
        let mut random =
            Random::seed_from_u64(TRAINING_STREAM ^ seed.rotate_left(32) ^ u64::from(number));
        let opening = self.opening(engine, &mut random)?;

        let mut game = Game::from_moves(rule, size, &opening)?;
        let (limits, mut turns) = (Limits::new().nodes(nodes.into()), Vec::new());
        while game.moves().len() < LONGEST_GAME && game.outcome().is_none() {
            let position = game.position();
            let situation = position.moves().0;
            // A block teaches nothing, so its score need not be known.
            let limits = if situation == Situation::Five {
                limits.clone()
            } else {
                limits.clone().analysing()
            };
            let analysis = engine.search_with(&game, &limits, stop, &mut |_| {})?;
            let (best, score) = (analysis.best_move(), analysis.evaluation().0);
            let detour = situation == Situation::Calm
                && !score.is_win()
                && random.random_ratio(1, DETOUR_ODDS);
            let played = if detour {
                plausible_move(engine, &game, &mut random)?.unwrap_or(best)
            } else {
                best
            };
            turns.push(Turn { score, best, played });
            if position.evident_win().is_some() || game.play(played).is_err() {
                break;
            }
        }
        Ok((!stop.is_stopped()).then_some(Record { number, opening, turns }))
    }

    /// Asks less and less of an opening, since on some boards few are level.
    fn opening(&self, engine: &mut Engine, random: &mut Random) -> Result<Vec<Point>, Error> {
        let Header { rule, size, nodes, .. } = self.header;
        let mut recipe = Recipe { rule, size, stones: 2..=8, nodes: nodes.into(), tolerance: 120 };
        loop {
            if let Some(opening) = recipe.attempt(engine, random)? {
                return Ok(opening);
            }
            recipe.tolerance += recipe.tolerance / 8;
        }
    }
}

fn plausible_move(
    engine: &Engine,
    game: &Game,
    random: &mut Random,
) -> Result<Option<Point>, Error> {
    let mut values = engine.maps(game)?;
    values.truncate(DETOUR_CHOICES);
    Ok(values.choose(random).map(|value| value.point))
}
