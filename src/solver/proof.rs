//! A win, as the attacker's answer to every defence.

use std::cmp::Reverse;
use std::sync::Arc;

use crate::game::Game;
use crate::types::Point;

/// A winning move and what follows it. Transpositions share their branches.
#[derive(Clone, Debug)]
pub(crate) struct Proof {
    pub(super) attack: Point,
    /// The attacker's moves in the longest line, up to one that cannot be stopped. Blocks of
    /// counters, which mostly just put off the end, are not counted.
    pub(super) length: u16,
    /// The attacker's moves in the whole tree, with shared branches counted each time.
    pub(super) size: u32,
    /// After a four, the legal moves that stop it. After any other threat, a pass, and the legal
    /// moves against which the answer to the pass fails.
    pub(super) replies: Replies,
}

pub(super) type Replies = Arc<[Reply]>;

#[derive(Clone, Debug)]
pub(super) struct Reply {
    /// `None` is a pass.
    pub(super) defence: Option<Point>,
    /// Whether it is a four that the defender chose to play.
    pub(super) is_counter: bool,
    pub(super) answer: Proof,
}

impl Reply {
    fn length(&self) -> u16 {
        self.answer.length - u16::from(self.is_counter)
    }
}

impl Proof {
    pub(super) fn new(attack: Point, replies: Replies) -> Self {
        let length = 1 + replies.iter().map(Reply::length).max().unwrap_or(0);
        let size = replies.iter().map(|reply| reply.answer.size).fold(1, u32::saturating_add);
        Self { attack, length, size, replies }
    }

    /// A five, or a four that no legal move stops.
    pub(super) fn unstoppable(attack: Point) -> Self {
        Self::new(attack, Replies::default())
    }

    #[cfg(test)]
    pub(super) fn first_move(&self) -> Point {
        self.attack
    }

    pub(super) fn answer_to(&self, defence: Option<Point>) -> Option<&Self> {
        self.replies.iter().find(|reply| reply.defence == defence).map(|reply| &reply.answer)
    }

    /// Both sides' moves from `game`, the position proved, to a five against a stubborn defence.
    pub(crate) fn main_line(&self, game: &Game) -> Vec<Point> {
        let start = game.moves().len();
        let mut game = game.clone();
        let mut next = Some(self);
        while let Some(attack) = five_point(&game).or(next.map(|proof| proof.attack)) {
            play(&mut game, Some(attack));
            // After a futile defence the line is the pass's, in which a block may have become a foul.
            let listed = next.and_then(|proof| proof.ranked_replies().next()?.defence);
            let listed = listed.filter(|&point| game.foul(point).is_none());
            let Some(defence) = listed.or_else(|| futile_defence(&game, attack)) else { break };
            play(&mut game, Some(defence));
            next = next.and_then(|proof| proof.answer_to(listed));
        }
        game.moves()[start..].iter().flatten().copied().collect()
    }

    /// The replies, the most stubborn first and the pass last.
    pub(super) fn ranked_replies(&self) -> impl Iterator<Item = &Reply> {
        let mut replies: Vec<_> = self.replies.iter().collect();
        replies.sort_by_key(|reply| {
            (reply.defence.is_none(), Reverse(reply.length()), reply.is_counter)
        });
        replies.into_iter()
    }
}

/// Plays a move of a proof, which the search has found to be legal.
pub(super) fn play(game: &mut Game, turn: Option<Point>) {
    let played = match turn {
        Some(point) => game.place(point),
        None => game.pass(),
    };
    played.expect("a proof's moves are legal");
}

/// Where the side to move makes five.
pub(super) fn five_point(game: &Game) -> Option<Point> {
    game.grid().empty_points().find(|&point| game.grid().wins(point, game.to_move()))
}

/// A move for a defender who has no defence: a block if one is legal, or else a nearby point.
pub(super) fn futile_defence(game: &Game, attack: Point) -> Option<Point> {
    let grid = game.grid();
    let mut points: Vec<_> = grid.empty_points().filter(|_| game.outcome().is_none()).collect();
    points.sort_by_cached_key(|&p| (!grid.wins(p, !game.to_move()), p.distance(attack)));
    points.into_iter().find(|&point| game.foul(point).is_none())
}
