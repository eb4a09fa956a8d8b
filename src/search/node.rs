//! One node of the tree, step by step: tactics, probe, prune, order, reduce, store.

use arrayvec::ArrayVec;

use super::depth::Depth;
use super::params::Prospect;
use super::picker::{Choice, Picker};
use super::transposition::{Bound, Entry};
use super::worker::{MAX_PLY, Worker};
use crate::board::{Situation, Threat};
use crate::types::{Point, Score};

/// The question put to a node. Scores outside `alpha..beta` need only be bounds.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub(super) alpha: Score,
    pub(super) beta: Score,
    pub(super) depth: Depth,
    /// Whether it is expected to fail high.
    pub(super) cut: bool,
}

impl Node {
    /// The same question, put to the opponent after a move.
    fn child(self, depth: Depth) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha, depth, cut: !self.cut }
    }

    /// Asks only whether a move beats alpha.
    fn scout(self, depth: Depth, cut: bool) -> Self {
        Self { alpha: -self.alpha - 1, beta: -self.alpha, depth, cut }
    }
}

/// The best of the moves tried so far. Only one that beat alpha is named.
struct Best {
    score: Score,
    point: Option<Point>,
}

impl Worker<'_> {
    /// `PV` marks the nodes of the best line, whose exact scores are wanted.
    fn search<const PV: bool>(&mut self, mut node: Node) -> Score {
        if let Some(score) = self.settled_score(&mut node) {
            return score;
        }
        if self.position.has(!self.position.to_move(), Threat::Five) {
            return self.block::<PV>(node);
        }
        if node.depth <= Depth::ZERO {
            return self.leaf::<PV>(node.beta);
        }

        let (key, ply) = (self.position.key(), self.position.ply());
        let entry = self.table.probe(key, ply);
        if let Some(entry) = entry.filter(|entry| !PV && entry.decides(node.beta))
            && (entry.depth >= node.depth || entry.is_proof())
        {
            return entry.score;
        }
        let estimate = entry.map_or_else(|| self.evaluator.score(&self.position), |e| e.estimate);
        if !PV && let Some(score) = self.prune(node, estimate, entry) {
            return score;
        }

        let mut choice = Choice::new(&self.position, estimate, entry.and_then(|entry| entry.best));
        if let Some(entry) = entry {
            choice.extension = self.singular_extension(node, entry, &choice);
        }
        let best = self.try_moves::<PV>(node, &choice);

        if !self.aborted {
            let bound = match best.point {
                _ if best.score >= node.beta => Bound::AtLeast,
                Some(_) => Bound::Exact,
                None => Bound::AtMost,
            };
            let Best { score, point: best } = best;
            self.table.store(key, ply, Entry { best, score, bound, depth: node.depth, estimate });
        }
        best.score
    }

    /// The score, if it is plain without looking at a move. Otherwise narrows the window to the
    /// wins and losses that are still possible.
    #[inline]
    fn settled_score(&mut self, node: &mut Node) -> Option<Score> {
        let ply = self.position.ply();
        if let Some(plies) = self.position.evident_win() {
            return Some(Score::win_in(ply + plies));
        }
        if ply >= MAX_PLY || self.position.empty_points().is_empty() {
            return Some(Score::DRAW);
        }
        node.alpha = node.alpha.max(Score::loss_in(ply + 2));
        node.beta = node.beta.min(Score::win_in(ply + 3));
        (node.alpha >= node.beta).then_some(node.alpha)
    }

    /// Answers a four. The reply is forced, so it costs no depth.
    fn block<const PV: bool>(&mut self, node: Node) -> Score {
        let mut best = Score::loss_in(self.position.ply() + 2);
        for point in self.position.defences(Threat::Five).iter() {
            if best < node.beta && !self.position.is_forbidden(point, self.position.to_move()) {
                self.table.prefetch(self.position.key_after(point));
                self.enter(point);
                let score = -self.search::<PV>(node.child(node.depth));
                self.position.unmake();
                if PV && score > best {
                    self.note_best(point);
                }
                best = best.max(score);
            }
        }
        best
    }

    /// A score for a node so far outside the window that its moves are not worth searching.
    #[inline]
    fn prune(&mut self, node: Node, estimate: Score, entry: Option<Entry>) -> Option<Score> {
        if node.beta.is_decided() {
            return None;
        }
        let sharper = entry.filter(|entry| entry.decides(estimate) && !entry.score.is_decided());
        let guess = sharper.map_or(estimate, |entry| entry.score);
        let threatened = self.position.has(!self.position.to_move(), Threat::OpenFour);

        let (best, score, bound) =
            if guess - self.params().futility_margin(node.depth, threatened) >= node.beta {
                (None, guess, Bound::AtLeast)
            } else if guess + self.params().razor_margin(node.depth) > node.alpha {
                return None;
            } else if let Some((first, score)) = self.vcf() {
                (Some(first), score, Bound::AtLeast)
            } else {
                (None, guess, Bound::Exact)
            };
        if entry.is_none() || best.is_some() {
            let entry = Entry { best, score, bound, depth: Depth::ZERO, estimate };
            self.table.store(self.position.key(), self.position.ply(), entry);
        }
        Some(score)
    }

    /// More depth for the hash move, if a shallow search finds no other nearly as good.
    #[inline]
    fn singular_extension(&mut self, node: Node, entry: Entry, choice: &Choice) -> Depth {
        let params = self.params();
        let trusted = entry.bound != Bound::AtMost
            && entry.depth + Depth::plies(3) >= node.depth
            && !entry.score.is_decided();
        let may_extend = node.depth >= Depth(params.singular_depth)
            && self.position.ply() < self.extension_limit;
        let Some(hash_move) = entry.best.filter(|_| trusted && may_extend) else {
            return Depth::ZERO;
        };
        let mut others = Choice { hash_move: None, ..*choice };
        others.moves.remove(hash_move);
        let beta = entry.score - node.depth.times(params.singular_per_ply);
        let test = Node { alpha: beta - 1, beta, depth: Depth(node.depth.0 / 2), cut: node.cut };
        let rival = self.try_moves::<false>(test, &others);
        if rival.score < beta { Depth(params.singular_extension) } else { Depth::ZERO }
    }

    fn try_moves<const PV: bool>(&mut self, mut node: Node, choice: &Choice) -> Best {
        let (situation, hash_move) = (choice.situation, choice.hash_move);
        let us = self.position.to_move();
        let mut best = Best { score: self.score_without_moves(situation), point: None };
        let mut picker = Picker::new(choice);
        let mut failed = ArrayVec::<Point, 8>::new();
        let mut rank = 0;

        while let Some((point, surprise)) = picker.next(self) {
            let prospect = Prospect {
                rank,
                surprise,
                shortfall: node.alpha - choice.estimate,
                threatened: situation != Situation::Calm,
            };
            // Until some move escapes, leaving one out could invent a forced loss.
            if rank > 0 && !best.score.is_loss() && self.params().is_hopeless(prospect, node.depth)
            {
                break;
            }
            if self.position.is_forbidden(point, us) {
                continue;
            }
            let extension = if Some(point) == hash_move { choice.extension } else { Depth::ZERO };
            let depth = node.depth + extension - self.cost(point, situation);
            let score = self.try_move::<PV>(node, point, depth, prospect);
            if self.aborted {
                break;
            }
            rank += 1;
            best.score = best.score.max(score);
            if score > node.alpha {
                (node.alpha, best.point) = (score, Some(point));
                if PV {
                    self.note_best(point);
                }
            }
            if score >= node.beta {
                self.learn(point, &failed, node.depth);
                break;
            }
            failed.try_push(point).ok();
        }
        picker.finish(self);
        // A Black who may not play anywhere nearby is not thereby lost.
        if rank == 0 && situation == Situation::Calm {
            best.score = Score::DRAW;
        }
        best
    }

    /// What the moves that [`Position::moves`](crate::board::Position::moves) left out would score.
    fn score_without_moves(&self, situation: Situation) -> Score {
        let plies = if situation == Situation::FourThree { 6 } else { 4 };
        Score::loss_in(self.position.ply() + plies)
    }

    /// The depth that a move uses up. Forcing play is cheap, as it has few branches.
    fn cost(&self, point: Point, situation: Situation) -> Depth {
        if self.position.code(point, self.position.to_move()).threat() >= Threat::Four {
            Depth(self.params().four_cost)
        } else if situation == Situation::OpenFour {
            Depth(self.params().reply_cost)
        } else {
            Depth::PLY
        }
    }

    /// Principal variation search: all but the first move are scouted, less deeply the less likely
    /// they are, and searched in full only if they turn out better.
    #[inline]
    pub(super) fn try_move<const PV: bool>(
        &mut self,
        node: Node,
        point: Point,
        depth: Depth,
        prospect: Prospect,
    ) -> Score {
        self.table.prefetch(self.position.key_after(point));
        self.enter(point);
        let mut score = Score::INFINITE;
        if prospect.rank > 0 {
            let reduction = self.params().reduction(prospect, node.depth, PV, node.cut);
            if reduction > Depth::ZERO && depth > Depth::ZERO {
                score = -self.search::<false>(node.scout(depth - reduction, true));
            }
        }
        if score > node.alpha && !self.aborted && (!PV || prospect.rank > 0) {
            score = -self.search::<false>(node.scout(depth, !node.cut));
        }
        if score > node.alpha && !self.aborted && PV {
            score = -self.search::<true>(Node { cut: false, ..node.child(depth) });
        }
        self.position.unmake();
        score
    }

    fn learn(&mut self, best: Point, failed: &[Point], depth: Depth) {
        let params = self.params();
        let history = &mut self.history[self.position.to_move()];
        history.learn(best, true, depth, params);
        failed.iter().for_each(|&point| history.learn(point, false, depth, params));
    }
}
