//! The opponent: alpha-beta over corners and freedom of movement, one ply deeper at a time.

use std::cmp::Reverse;
use std::fmt;

use rand::seq::SliceRandom;

use super::{Placement, Position};
use crate::types::{Color, Point, Random};

const WIN: i32 = 1_000_000;
const INFINITE: i32 = 2 * WIN;
const CORNER: i32 = 100;
/// A stone diagonally next to an empty corner, which it tends to give away.
const OPENS_CORNER: i32 = -40;
const BESIDE_CORNER: i32 = -15;
const PER_MOVE: i32 = 8;

/// How good a move is for its player. A corner is worth 100, and a sure result more than any guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Value(i32);

impl Value {
    /// Whether a move of this value is a mistake, when one of value `best` was to be had.
    pub(crate) fn falls_short_of(self, best: Self) -> bool {
        let same_result = self.0 / WIN != 0 && self.0 / WIN == best.0 / WIN;
        !same_result && best.0 - self.0 >= CORNER / 2
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match self.0 {
            WIN.. => format!("a win by {}", self.0 - WIN),
            value if value <= -WIN => format!("a loss by {}", -self.0 - WIN),
            value => format!("{value:+}"),
        })
    }
}

/// Every legal move with its value, best first; `random` orders equals.
///
/// It looks one ply ahead whatever happens, then deeper until `depth` or until it `must_stop`.
pub(crate) fn rank_moves(
    position: &Position,
    depth: u32,
    random: &mut Random,
    must_stop: &dyn Fn() -> bool,
) -> Vec<(Point, Value)> {
    let mut moves: Vec<_> = position.moves(position.to_move()).iter().collect();
    moves.shuffle(random);
    let mut ranking = Vec::new();
    for depth in 0..depth {
        let mut search = Search { must_stop, has_guessed: false };
        let value = |&point: &Point| {
            let reply = search.value(&position.after(Some(point)), depth, -INFINITE, INFINITE)?;
            Some((point, Value(-reply)))
        };
        let Some(values) = moves.iter().map(value).collect() else { break };
        ranking = values;
        if !search.has_guessed {
            break;
        }
    }
    ranking.sort_by_key(|&(_, value)| Reverse(value));
    ranking
}

struct Search<'a> {
    must_stop: &'a dyn Fn() -> bool,
    /// Whether some line was cut short of the end of the game, so that depth can still help.
    has_guessed: bool,
}

impl Search<'_> {
    /// The value for the side to move, or `None` if the search had to stop.
    fn value(&mut self, position: &Position, depth: u32, mut alpha: i32, beta: i32) -> Option<i32> {
        let us = position.to_move();
        let moves = position.moves(us);
        if moves.is_empty() {
            if position.is_over() {
                let lead = lead(position, us);
                return Some(lead.signum() * WIN + lead);
            }
            return Some(-self.value(&position.after(None), depth, -beta, -alpha)?);
        }
        if depth == 0 {
            self.has_guessed = true;
            return Some(estimate(position, moves.iter().count()));
        }
        if (self.must_stop)() {
            return None;
        }
        let mut children: Vec<_> = moves.iter().map(|point| position.after(Some(point))).collect();
        if depth > 1 {
            children.sort_by_cached_key(|child| estimate(child, child.moves(!us).iter().count()));
        }
        for child in &children {
            alpha = alpha.max(-self.value(child, depth - 1, -beta, -alpha)?);
            if alpha >= beta {
                break;
            }
        }
        Some(alpha)
    }
}

fn lead(position: &Position, color: Color) -> i32 {
    position.count(color) as i32 - position.count(!color) as i32
}

/// A guess at the value for the side to move, who has `our_moves` to choose from.
fn estimate(position: &Position, our_moves: usize) -> i32 {
    let us = position.to_move();
    let middle = match position.placement() {
        Placement::Standard => {
            PER_MOVE * (our_moves as i32 - position.moves(!us).iter().count() as i32)
        }
        // Both sides have the same moves, so only the stones tell them apart.
        Placement::Free => lead(position, us),
    };
    middle + corners(position, us)
}

fn corners(position: &Position, us: Color) -> i32 {
    let owner = |x, y| position.stone(Point::at(x, y)).map_or(0, |c| if c == us { 1 } else { -1 });
    // Each end of a side, and the point next to it.
    let ends = |length: usize| [(0, 1), (length - 1, length - 2)];
    let mut total = 0;
    for (x, inner_x) in ends(position.size().width()) {
        for (y, inner_y) in ends(position.size().height()) {
            total += match owner(x, y) {
                0 => {
                    OPENS_CORNER * owner(inner_x, inner_y)
                        + BESIDE_CORNER * (owner(inner_x, y) + owner(x, inner_y))
                }
                sign => CORNER * sign,
            };
        }
    }
    total
}
