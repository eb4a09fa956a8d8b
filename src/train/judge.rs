//! Says which of two engines is the better, by one cheap and noisy trial.

use rand::seq::IndexedRandom;

use super::Shard;
use crate::board::Situation;
use crate::engine::Engine;
use crate::engine::openings::Recipe;
use crate::formats::self_play::Turn;
use crate::game::{Game, Outcome};
use crate::search::{Analysis, Limits};
use crate::types::{Color, Error, Random, StopHandle};

const DRAW_AFTER: usize = 120;
/// Another move than the label's counts as much as this squared error in the chance of winning.
const OTHER_MOVE: f32 = 0.1;
/// Makes a lead on one position about as large as one in a pair of games.
const LEAD_PER_ERROR: f32 = 12.0;

pub(crate) enum Judge {
    /// A pair of games from a new opening.
    Games(Recipe),
    /// Which comes nearer to what a far longer search found in one of these positions.
    Yardstick(Vec<(Game, Turn)>),
}

impl Judge {
    pub(crate) fn yardstick(shards: &[Shard]) -> Result<Self, Error> {
        let mut positions = Vec::new();
        for shard in shards {
            for record in shard.in_order() {
                let mut game =
                    Game::from_moves(shard.header.rule, shard.header.size, &record.opening)?;
                for &turn in &record.turns {
                    if game.position().moves().0 != Situation::Five {
                        positions.push((game.clone(), turn));
                    }
                    game.place(turn.played)?;
                }
            }
        }
        if positions.is_empty() {
            return Err(Error::Refused("the yardstick holds no position to search".to_owned()));
        }
        Ok(Self::Yardstick(positions))
    }

    /// The first engine's lead over the second. A pair of won games is 1.
    pub(super) fn lead(
        &self,
        [first, second]: [&mut Engine; 2],
        limits: &Limits,
        random: &mut Random,
    ) -> Result<f64, Error> {
        match self {
            Self::Games(recipe) => {
                let moves = recipe.clone().draw(first, random)?;
                let opening = Game::from_moves(recipe.rule, recipe.size, &moves)?;
                let as_black = play(opening.clone(), [first, second], limits)?;
                Ok(as_black - play(opening, [second, first], limits)?)
            }
            Self::Yardstick(positions) => {
                let (game, label) = positions.choose(random).expect("it has a position");
                let lead =
                    error(second, game, *label, limits)? - error(first, game, *label, limits)?;
                Ok((LEAD_PER_ERROR * lead).into())
            }
        }
    }
}

/// Black's score, from 0 to 1. A game ends as soon as a search sees a forced win.
fn play(mut game: Game, mut engines: [&mut Engine; 2], limits: &Limits) -> Result<f64, Error> {
    let won_by = |color| f64::from(u8::from(color == Color::Black));
    engines.iter_mut().for_each(|engine| engine.clear());
    while game.outcome().is_none() && game.moves().len() < DRAW_AFTER {
        let analysis = engines[game.to_move()].search(&game, limits)?;
        if analysis.evaluation().win_in().is_some() {
            return Ok(won_by(game.to_move()));
        }
        game.place(analysis.best_move())?;
    }
    Ok(if let Some(Outcome::Win(color)) = game.outcome() { won_by(color) } else { 0.5 })
}

/// How far a search is from its label. The answer wavers, so the last few iterations all count.
fn error(engine: &mut Engine, game: &Game, label: Turn, limits: &Limits) -> Result<f32, Error> {
    let mut reports = Vec::new();
    let mut note = |analysis: &Analysis| reports.push((analysis.nodes(), miss(analysis, label)));
    let limits = limits.clone().analysing();
    let answer = engine.search_with(game, &limits, &StopHandle::new(), &mut note)?;
    note(&answer);
    reports.retain(|&(nodes, _)| 3 * nodes >= answer.nodes());
    Ok(reports.iter().map(|&(_, miss)| miss).sum::<f32>() / reports.len() as f32)
}

/// The error is squared, since its plain size would reward a search for mere overconfidence.
fn miss(analysis: &Analysis, label: Turn) -> f32 {
    let error = analysis.evaluation().0.win_probability() - label.score.win_probability();
    error * error + if analysis.best_move() == label.best { 0.0 } else { OTHER_MOVE }
}
