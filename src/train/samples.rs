//! From recorded games to positions with targets.

use std::collections::HashMap;

use rand::RngExt;
use rand::seq::SliceRandom;

use super::answer::Answer;
use super::{Header, Shard};
use crate::board::{Grid, Position, Situation};
use crate::engine::openings::canonical;
use crate::formats::self_play::Record;
use crate::search;
use crate::types::{Color, Key, Point, Random, Rule, Score, Size};

/// One opening in this many is held out, with all its games.
const HELD_OUT: u64 = 32;
/// The policy learns from this many turns before a win. Where nothing can be gained the best move
/// is arbitrary, and a policy that imitates it leads the search away from the attacks.
const TURNS_THAT_MATTER: usize = 50;
/// Neighbours in a game share most of their cells, so this many are learned together.
const RUN: usize = 8;

/// A position of a recorded game, and what to learn from it.
#[derive(Clone, Copy)]
pub(super) struct Sample {
    game: u32,
    stones: u16,
    /// The expected result for the side to move.
    pub(super) value: f32,
    pub(super) score: Score,
    /// Where the search had one that mattered.
    pub(super) answer: Option<Answer>,
    /// Whether the last move was not the search's best.
    pub(super) follows_detour: bool,
    /// A leaf of the search finds such a win by itself, so the value need not learn it.
    pub(super) wins_by_fours: bool,
}

impl Sample {
    /// Whether it comes later in the same game.
    pub(super) fn follows(&self, other: &Self) -> bool {
        self.game == other.game && self.stones > other.stones
    }
}

/// The games to learn from. Samples are small; a position is rebuilt each time that it is needed.
///
/// Shapes carry the rule, so games under different rules can teach the same weights.
#[derive(Default)]
pub(crate) struct Corpus {
    games: Vec<(Rule, Size, Vec<Point>)>,
    empty_boards: HashMap<(Rule, Size), Position>,
    /// Game by game, each from its end to its start.
    pub(super) training: Vec<Sample>,
    pub(super) held_out: Vec<Sample>,
}

impl Corpus {
    /// A position's target is its own score, blended by `hindsight` with the next one's target:
    /// 0 learns the scores alone, and 1 how the games ended.
    pub(crate) fn add(&mut self, shard: &Shard, hindsight: f32) {
        let Header { rule, size, turns, .. } = shard.header;
        let empty = Position::new(&Grid::new(rule, size), Color::Black, [None; 2]);
        for record in shard.in_order() {
            let game = self.games.len() as u32;
            let samples = samples(record, game, empty.clone(), hindsight, turns.is_some());
            let set =
                if is_held_out(record, size) { &mut self.held_out } else { &mut self.training };
            set.extend(samples);
            self.games.push((rule, size, record.moves().collect()));
        }
        self.empty_boards.insert((rule, size), empty);
    }

    /// How many positions are trained on, and how many are held out.
    pub(crate) fn positions(&self) -> (usize, usize) {
        (self.training.len(), self.held_out.len())
    }

    /// A sample's position, and the empty board of its game.
    #[inline(always)]
    pub(super) fn position(&self, sample: &Sample) -> (Position, &Position) {
        let &(rule, size, ref moves) = &self.games[sample.game as usize];
        let empty = &self.empty_boards[&(rule, size)];
        let mut position = empty.clone();
        position.set_up(&moves[..sample.stones.into()]);
        (position, empty)
    }

    /// The moves that lead from one sample to a later one of its game.
    pub(super) fn moves_between(&self, earlier: &Sample, later: &Sample) -> &[Point] {
        let (_, _, moves) = &self.games[earlier.game as usize];
        &moves[earlier.stones.into()..later.stones.into()]
    }

    /// The training samples in a random order, but for runs of neighbours.
    pub(super) fn shuffled(&self, random: &mut Random) -> Vec<Sample> {
        let offset = random.random_range(0..RUN).min(self.training.len());
        let (first, rest) = self.training.split_at(offset);
        let mut runs: Vec<&[Sample]> = rest.chunks(RUN).collect();
        runs.shuffle(random);
        runs.push(first);
        runs.concat()
    }
}

fn is_held_out(record: &Record, size: Size) -> bool {
    let stones = canonical(&record.opening, size);
    let keys = Color::BOTH.iter().flat_map(|&c| stones[c].iter().map(move |&p| Key::stone(p, c)));
    keys.fold(Key::TURN, |key, stone| key ^ stone).bits().is_multiple_of(HELD_OUT)
}

/// The positions of a game that a search would evaluate: no five pending and no evident win.
fn samples(
    record: &Record,
    game: u32,
    mut position: Position,
    hindsight: f32,
    is_cut_short: bool,
) -> Vec<Sample> {
    record.moves().for_each(|point| position.make(point));
    let mut samples = Vec::new();
    let mut later: Option<f32> = None;
    let may_be_won =
        is_cut_short || record.turns.last().is_some_and(|turn| turn.score.is_decided());
    for (number, turn) in record.turns.iter().enumerate().rev() {
        position.unmake();
        let (situation, moves) = position.moves();
        let own = turn.score.win_probability();
        let value = match later.map(|later| 1.0 - later) {
            Some(later) if situation == Situation::Five => later,
            // What follows a detour says nothing of the position before it.
            Some(later) if !turn.is_detour() && !turn.score.is_decided() => {
                own + hindsight * (later - own)
            }
            _ => own,
        };
        later = Some(value);
        if situation != Situation::Five && position.evident_win().is_none() {
            let (earlier, turns_left) = record.turns.split_at(number);
            let mattered =
                may_be_won && turns_left.len() <= TURNS_THAT_MATTER && !turn.score.is_loss();
            samples.push(Sample {
                game,
                stones: position.ply() as u16,
                value,
                score: turn.score,
                answer: mattered.then(|| Answer::new(&position, &moves, turns_left)).flatten(),
                follows_detour: earlier.last().is_some_and(|last| last.is_detour()),
                wins_by_fours: turn.score.is_win() && search::wins_by_fours(&mut position),
            });
        }
    }
    samples
}
