//! What has worked lately in this search, as bonuses to the policy's logits.

use super::depth::Depth;
use super::params::Params;
use crate::types::{Color, Key, Point, PointMap};

/// Bonuses are kept finer than logits, so that small rewards are not rounded away.
const FINENESS: i32 = 16;
const REFUTATION_BITS: u32 = 14;

/// For each colour, a bonus for each point that has lately been the best move.
/// Besides, the moves that refuted lines much like the present one.
pub(super) struct History {
    bonuses: [PointMap<i16>; 2],
    refutations: Box<[Refutation]>,
    /// The line that is being searched.
    pub(super) plan: Plan,
}

/// A line of play, without the blocks of fours. An attack that has beaten one defence mostly beats
/// the others in the same way, and fours played in between change nothing.
#[derive(Clone, Copy)]
pub(super) struct Plan {
    /// The stones that each colour chose to play.
    chosen: [Key; 2],
    /// Each colour's last move, but for fours that only put off a threat.
    last: [Key; 2],
}

#[derive(Clone, Copy)]
struct Refutation {
    /// The low bits of the key that it is stored under.
    check: u16,
    point: Point,
}

impl Plan {
    #[inline(always)]
    pub(super) fn after(mut self, point: Point, color: Color, is_counter: bool) -> Self {
        let stone = Key::stone(point, color);
        self.chosen[color] ^= stone;
        if !is_counter {
            self.last[color] = stone;
        }
        self
    }

    /// The mover's stones so far, and the move to be answered.
    fn key(self, us: Color) -> u64 {
        (self.chosen[us] ^ self.last[!us]).bits()
    }
}

impl History {
    pub(super) fn new() -> Self {
        let nothing = Refutation { check: u16::MAX, point: Point::at(0, 0) };
        Self {
            bonuses: [PointMap::filled(0), PointMap::filled(0)],
            refutations: vec![nothing; 1 << REFUTATION_BITS].into(),
            plan: Plan { chosen: [Key::default(), Key::TURN], last: Default::default() },
        }
    }

    /// Notes that `best` failed high after the moves in `failed` did not.
    pub(super) fn learn(
        &mut self,
        us: Color,
        best: Point,
        failed: &[Point],
        depth: Depth,
        params: &Params,
    ) {
        let rate = (depth + Depth::PLY).times(params.history_rate).min(512);
        let mut draw_toward = |point: Point, target: i32| {
            let bonus = i32::from(self.bonuses[us][point]);
            self.bonuses[us][point] = (bonus + (target * FINENESS - bonus) * rate / 1024) as i16;
        };
        draw_toward(best, params.history_limit);
        failed.iter().for_each(|&point| draw_toward(point, -params.history_limit));

        let key = self.plan.key(us);
        self.refutations[slot(key)] = Refutation { check: key as u16, point: best };
    }

    #[inline(always)]
    pub(super) fn bonus(&self, us: Color, point: Point) -> i32 {
        i32::from(self.bonuses[us][point] >> FINENESS.ilog2())
    }

    /// The move that refuted a similar line, and its bonus, which is 0 if there was none.
    #[inline(always)]
    pub(super) fn refutation(&self, us: Color, params: &Params) -> (Point, i32) {
        let key = self.plan.key(us);
        let Refutation { check, point } = self.refutations[slot(key)];
        (point, if check == key as u16 { params.reply_bonus } else { 0 })
    }
}

fn slot(key: u64) -> usize {
    (key >> (u64::BITS - REFUTATION_BITS)) as usize
}
