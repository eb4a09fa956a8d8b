//! The loop over a node's moves: which are tried, in what order, and how deeply.

use arrayvec::ArrayVec;

use super::depth::Depth;
use super::params::Candidate;
use super::picker::{Choice, Picker};
use super::window::Node;
use super::worker::Worker;
use crate::board::{Situation, Threat};
use crate::types::{Point, Score};

/// The best of the moves tried so far. It is named if it beat alpha, or is the longest defence.
pub(super) struct Best {
    pub(super) score: Score,
    pub(super) point: Option<Point>,
}

impl Worker<'_> {
    pub(super) fn try_moves<const PV: bool>(&mut self, mut node: Node, choice: &Choice) -> Best {
        let us = self.position.to_move();
        let mut best = Best { score: self.score_without_moves(choice.situation), point: None };
        let mut picker = Picker::new(choice);
        let mut failed = ArrayVec::<Point, 8>::new();

        while let Some(candidate) = picker.next::<PV>(self, node, best.score) {
            let point = candidate.point;
            let depth = self.depth_after::<PV>(node.depth, candidate, choice);

            let plan = self.history.plan;
            let is_counter = candidate.threatened && self.position.fours(us).contains(point);
            self.history.plan = plan.after(point, us, is_counter);
            let score = self.try_move::<PV>(node, candidate, depth);
            self.history.plan = plan;
            if self.aborted {
                break;
            }

            // Even a node that fails low has a line, which the root shows if its time runs out.
            let is_best_guess = candidate.rank == 0 || best.score.is_loss() && score > best.score;
            if PV && (score > node.alpha || is_best_guess) {
                self.note_best(point);
            }
            if score > best.score {
                best.score = score;
                best.point = (score > node.alpha || score.is_loss()).then_some(point);
            }
            if score >= node.beta {
                self.history.learn(us, point, &failed, node.depth, self.params());
                if !PV {
                    best.score = self.params().tempered(score, node.beta, node.depth);
                }
                break;
            }
            if PV && score > node.alpha {
                node.alpha = score;
                node.depth = node.depth.less(Depth(self.params().raised_reduction));
            }
            failed.try_push(point).ok();
        }
        // A Black who may not play anywhere nearby is not thereby lost.
        if picker.finish(self) == 0 && choice.situation == Situation::Calm {
            best.score = Score::DRAW;
        }
        best
    }

    /// What the moves that [`Position::moves`](crate::board::Position::moves) left out would score.
    fn score_without_moves(&self, situation: Situation) -> Score {
        let plies = if situation == Situation::FourThree { 6 } else { 4 };
        -self.search.move_cap.win_in(self.position.ply() + plies)
    }

    /// How deeply a move is searched if it is not reduced.
    #[inline]
    fn depth_after<const PV: bool>(
        &self,
        depth: Depth,
        candidate: Candidate,
        choice: &Choice,
    ) -> Depth {
        let cost = self.cost(candidate.point, choice.situation);
        if Some(candidate.point) == choice.hash_move {
            depth + choice.extension - cost
        } else if !PV && candidate.rank == 0 && !candidate.threatened {
            depth - self.params().favourite_cost(cost, candidate.surprise)
        } else {
            depth - cost
        }
    }

    /// The depth that a move uses up. Forcing play is cheap, as it has few branches. Its price
    /// rises with the distance from the root, or a long attack would never end.
    fn cost(&self, point: Point, situation: Situation) -> Depth {
        let params = self.params();
        let threat = self.position.code(point, self.position.to_move()).threat();
        let mut cost = match situation {
            Situation::Calm if threat >= Threat::Four => params.four_cost,
            _ if threat >= Threat::Four => params.counter_cost,
            Situation::OpenFour => params.reply_cost,
            _ => return Depth::PLY,
        };
        if threat == Threat::Four {
            cost += params.bare_four_cost;
        }
        let overreach = (self.position.ply() as i32 - self.iteration as i32).max(0);
        Depth(cost + overreach * params.overreach_cost)
    }

    /// Principal variation search: all but the first move are scouted, less deeply the less likely
    /// they are, and searched in full only if they turn out better.
    #[inline]
    pub(super) fn try_move<const PV: bool>(
        &mut self,
        node: Node,
        candidate: Candidate,
        mut depth: Depth,
    ) -> Score {
        let key = self.position.key_after(candidate.point);
        self.table.prefetch(key);
        let claims = self.claims_at(node.depth);
        claims.inspect(|claims| claims.claim(key));
        self.enter(candidate.point);

        let mut score = Score::INFINITE;
        if candidate.rank > 0 {
            let reduction = self.params().reduction(candidate, node.depth, PV, node.cut);
            if reduction > Depth::ZERO && depth > Depth::ZERO {
                score = -self.search::<false>(node.scout(depth, true).reduced(reduction));
                if score > node.alpha {
                    depth = depth + self.params().retry_extension(score - node.alpha);
                }
            }
        }
        if score > node.alpha && !self.aborted && (!PV || candidate.rank > 0) {
            score = -self.search::<false>(node.scout(depth, !node.cut));
        }
        if score > node.alpha && !self.aborted && PV {
            score = -self.search::<true>(Node { cut: false, ..node.child(depth) });
        }

        self.position.unmake();
        claims.inspect(|claims| claims.release(key));
        score
    }
}
