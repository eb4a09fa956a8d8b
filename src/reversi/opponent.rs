//! Reversi in a session: the opponent, and its advice.

use std::cmp::Ordering;
use std::hash::{BuildHasher, RandomState};
use std::time::{Duration, Instant};

use rand::SeedableRng;

use super::record::NOTATION;
use super::{Game, Placement, Position, Value, rank_moves};
use crate::engine::{Monitor, Progress};
use crate::game::{GameResult, Outcome};
use crate::report::diagram::Surface;
use crate::report::{Diagram, TABLE_ROWS};
use crate::session::{Hint, Playable, Rules};
use crate::types::{Color, Error, Move, Point, Random};

/// Deep enough to see a corner given away, and quick enough for a whole game.
const REVIEW_DEPTH: u32 = 5;

pub(crate) struct Opponent {
    time: Duration,
    /// How many plies it looks ahead for its own moves, if it is weakened.
    depth: Option<u32>,
    random: Random,
}

impl Opponent {
    pub(crate) fn new(time: Duration, depth: Option<u32>, seed: Option<u64>) -> Self {
        let seed = seed.unwrap_or_else(|| RandomState::new().hash_one(()));
        Self { time, depth, random: Random::seed_from_u64(seed) }
    }

    fn rank(
        &mut self,
        position: &Position,
        depth: Option<u32>,
        monitor: &Monitor,
    ) -> Vec<(Point, Value)> {
        let started = Instant::now();
        let must_stop = || monitor.is_stopped() || started.elapsed() >= self.time;
        rank_moves(position, depth.unwrap_or(u32::MAX), &mut self.random, &must_stop)
    }

    fn best(
        &mut self,
        game: &Game,
        depth: Option<u32>,
        monitor: &Monitor,
    ) -> Result<(Point, Value), Error> {
        self.rank(game.position(), depth, monitor).first().copied().ok_or(Error::NoMove)
    }

    /// A heat map, and a table of its best points.
    pub(crate) fn map(&mut self, game: &Game, monitor: &Monitor) -> (Diagram, String) {
        let position = game.position();
        let mut ranking = self.rank(position, None, monitor);
        ranking.truncate(TABLE_ROWS);
        let better_than = |value| ranking.iter().filter(|&&(_, other)| other > value).count();
        let shade = |&(point, value)| (point, 1.0 - better_than(value) as f32 / 9.0);
        let mut rows = vec!["point  flips  value".to_owned()];
        for &(point, value) in &ranking {
            let flips = position.flips(point, position.to_move()).count();
            rows.push(format!("{:<5}  {flips:>5}  {value}", game.name(point)));
        }
        (game.bare_diagram().heat(ranking.iter().map(shade)), rows.join("\n"))
    }

    /// A table of the mistakes made so far.
    pub(crate) fn review(&mut self, game: &Game, monitor: &mut Monitor) -> String {
        let total = game.moves().len();
        let mut mistakes = Vec::new();
        for index in 0..total {
            if monitor.is_stopped() {
                break;
            }
            mistakes.extend(self.mistake(game, index, monitor));
            monitor.report(Progress::Steps { done: index as u64 + 1, total: total as u64 });
        }
        if mistakes.is_empty() {
            return "No mistakes found.\n".to_owned();
        }
        format!("move  side   played  value          better\n{}\n", mistakes.join("\n"))
    }

    /// A row of the review, if the move with this index was a mistake.
    fn mistake(&mut self, game: &Game, index: usize, monitor: &Monitor) -> Option<String> {
        let before = &game.positions()[index];
        let played = game.moves()[index]?;
        let ranking = self.rank(before, Some(REVIEW_DEPTH), monitor);
        let &(better, best) = ranking.first()?;
        let &(_, value) = ranking.iter().find(|&&(point, _)| point == played)?;
        let mover = before.to_move().name();
        let [played, better] = [played, better].map(|point| game.name(point));
        (value.falls_short_of(best) && !monitor.is_stopped()).then(|| {
            format!("{:>4}  {mover}  {played:<6}  {value:<13}  {better} ({best})", index + 1)
        })
    }
}

impl Game {
    fn name(&self, played: impl Into<Move>) -> String {
        NOTATION.name(played, self.position().size())
    }

    /// The stones and the last move.
    fn bare_diagram(&self) -> Diagram {
        let position = self.position();
        let last_move = self.moves().iter().rev().find_map(|&played| played);
        Diagram::new(position.size(), Surface::Felt, |point| position.stone(point))
            .last_move(last_move)
    }

    /// The board, with the legal moves marked unless every point is one.
    pub(crate) fn diagram(&self) -> Diagram {
        let position = self.position();
        match position.placement() {
            Placement::Standard => self.bare_diagram().marked(position.moves(self.turn()).iter()),
            Placement::Free => self.bare_diagram(),
        }
    }
}

impl Playable for Game {}

impl Rules for Game {
    type Opponent = Opponent;

    const FORCES_PASSES: bool = true;

    fn turn(&self) -> Color {
        self.position().to_move()
    }

    fn history(&self) -> &[Option<Point>] {
        self.moves()
    }

    fn can_move(&self) -> bool {
        !self.position().moves(self.turn()).is_empty()
    }

    fn ending(&self) -> Option<GameResult> {
        let [black, white] = Color::BOTH.map(|color| self.position().count(color));
        let outcome = match black.cmp(&white) {
            Ordering::Greater => Outcome::Win(Color::Black),
            Ordering::Less => Outcome::Win(Color::White),
            Ordering::Equal => Outcome::Draw,
        };
        let count = || format!("{} to {}", black.max(white), black.min(white));
        self.position().is_over().then(|| GameResult::stated(Some(outcome), &count()))
    }

    fn advance(&mut self, played: Move) -> Result<(), Error> {
        self.play(played.point()).map_err(|illegal| {
            Error::Refused(format!("{} is not allowed: {illegal}", self.name(played)))
        })
    }

    fn retract(&mut self) {
        self.undo();
    }

    fn restart(&mut self, _: &mut Opponent) {
        *self = self.restarted();
    }

    fn choose(&self, opponent: &mut Opponent, monitor: &mut Monitor) -> Result<Point, Error> {
        let has_choice = self.position().moves(self.turn()).iter().count() > 1;
        let depth = if has_choice { opponent.depth } else { Some(1) };
        Ok(opponent.best(self, depth, monitor)?.0)
    }

    fn hint(&self, opponent: &mut Opponent, monitor: &mut Monitor) -> Result<Hint, Error> {
        let (point, value) = opponent.best(self, None, monitor)?;
        Ok(Hint { point, remark: format!("{value} for {}", self.turn().name()) })
    }
}
