//! One node of the tree, step by step: tactics, probe, prune, extend, try the moves, store.

use super::depth::Depth;
use super::moves::Best;
use super::picker::Choice;
use super::transposition::{Bound, Entry};
use super::window::Node;
use super::worker::{MAX_PLY, Worker};
use crate::board::Threat;
use crate::eval::Swing;
use crate::types::Score;

/// What a shallow search of the other moves says of the hash move.
enum Rivals {
    /// It gains this depth if it has no rival, and loses depth if it has.
    Extension(Depth),
    /// Another move fails high as well, so one of them surely does (multi-cut).
    Cutoff(Score),
}

/// What can be said of a node before its moves are searched.
#[derive(Clone, Copy)]
struct Prospect {
    /// The estimate, or a stored score that improves on it.
    guess: Score,
    /// By how much it lies above beta.
    lead: i32,
    /// How far a search might well move it toward beta.
    swing: i32,
}

impl Worker<'_> {
    /// `PV` marks the nodes of the best line, whose exact scores are wanted.
    pub(super) fn search<const PV: bool>(&mut self, mut node: Node) -> Score {
        if let Some(score) = self.settled_score(&mut node) {
            return score;
        }
        if self.position.has(!self.position.to_move(), Threat::Five) {
            self.trail.note(self.position.ply(), None);
            return self.block::<PV>(node);
        }
        if node.depth <= Depth::ZERO {
            return self.leaf::<PV>(node.beta);
        }

        let entry = self.probe();
        let enough = node.depth.less(Depth(self.params().table_slack));
        if !PV && let Some(score) = entry.and_then(|entry| entry.cutoff(node.beta, enough)) {
            return score;
        }
        let estimate = entry.map_or_else(|| self.estimate(), |entry| entry.estimate);
        self.trail.note(self.position.ply(), Some(estimate));
        // The entry must answer the same question again, however the depth is revised.
        let asked = node;
        node.depth = self.revised_depth(node, estimate);
        if !PV && !node.beta.is_decided() {
            let prospect = self.prospect(node.beta, estimate, entry);
            if !self.may_reach_window(node.depth, prospect) {
                return self.prune(prospect, estimate, entry);
            }
            let Prospect { lead, swing, .. } = prospect;
            node.depth = node.depth.less(self.params().distance_reduction(node.depth, lead, swing));
        }

        let mut choice = Choice::new(&self.position, entry.and_then(|entry| entry.best));
        if choice.hash_move.is_none() {
            let reduction = self.params().unordered_reduction(node.depth, PV, node.cut);
            node.depth = node.depth.less(reduction);
        }
        match entry.and_then(|entry| self.seek_rivals::<PV>(node, entry, &choice)) {
            Some(Rivals::Extension(depth)) => choice.extension = depth,
            Some(Rivals::Cutoff(score)) => return score,
            None => {}
        }

        let best = self.try_moves::<PV>(node, &choice);
        if let Some(proof) = entry.filter(|entry| entry.overrules(best.score)) {
            self.note_only(proof.best);
            return proof.score;
        }
        if !self.aborted {
            self.store_best(asked, &best, estimate);
        }
        best.score
    }

    /// The score, if it is plain without looking at a move. Otherwise narrows the window to the
    /// wins and losses that are still possible.
    #[inline(always)]
    fn settled_score(&mut self, node: &mut Node) -> Option<Score> {
        let ply = self.position.ply();
        let move_cap = self.search.move_cap;
        if let Some(plies) = self.position.evident_win() {
            return Some(move_cap.win_in(ply + plies));
        }
        // With no five to make now, the earliest is the opponent's next stone.
        if ply >= MAX_PLY || !move_cap.allows(ply + 2) || self.position.empty_points().is_empty() {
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

    /// A move was reduced on the policy's word. Now the estimate has its say as well.
    #[inline]
    fn revised_depth(&self, node: Node, estimate: Score) -> Depth {
        match self.trail.concession(self.position.ply(), estimate) {
            Some(concession) if node.reduction > Depth::ZERO => {
                let further = self.params().concession_reduction(concession);
                (node.depth - further).clamp(Depth::LEAST, node.depth + node.reduction)
            }
            _ => node.depth,
        }
    }

    #[inline]
    fn prospect(&mut self, beta: Score, estimate: Score, entry: Option<Entry>) -> Prospect {
        let sharper = entry.filter(|entry| entry.decides(estimate) && !entry.score.is_decided());
        let guess = sharper.map_or(estimate, |entry| entry.score);
        let lead = guess - beta;
        let toward_beta = if lead >= 0 { Swing::Fall } else { Swing::Rise };
        Prospect { guess, lead, swing: self.evaluator.swing(&self.position, toward_beta) }
    }

    /// Whether a search might well bring the guess across the null window.
    #[inline]
    fn may_reach_window(&self, depth: Depth, Prospect { lead, swing, .. }: Prospect) -> bool {
        match lead {
            0.. => lead < self.params().futility_margin(depth, swing),
            _ => -lead <= self.params().razor_margin(depth, swing),
        }
    }

    /// The score of a node so far outside the window that its moves are not worth searching.
    #[inline]
    fn prune(&mut self, prospect: Prospect, estimate: Score, entry: Option<Entry>) -> Score {
        let fails_high = prospect.lead >= 0;
        if !fails_high && let Some(win) = self.vcf() {
            return win;
        }
        if entry.is_none() {
            let bound = if fails_high { Bound::AtLeast } else { Bound::Exact };
            self.store(Entry::of_estimate(estimate, bound));
        }
        prospect.guess
    }

    /// Tests whether a well-founded hash move is singular: much better than every other.
    #[inline]
    fn seek_rivals<const PV: bool>(
        &mut self,
        node: Node,
        entry: Entry,
        choice: &Choice,
    ) -> Option<Rivals> {
        let params = self.params();
        let is_trusted = entry.bound != Bound::AtMost
            && entry.depth + Depth::plies(3) >= node.depth
            && !entry.score.is_decided();
        // Extensions end somewhere, so that no line runs away.
        let may_extend = node.depth >= Depth(params.singular_depth)
            && self.position.ply() < 2 * self.iteration as usize;
        let hash_move = choice.hash_move.filter(|_| is_trusted && may_extend)?;

        let mut others = Choice { hash_move: None, ..*choice };
        others.moves.remove(hash_move);
        let beta = entry.score - node.depth.times(params.singular_per_ply);
        let test = Node::new(beta - 1, beta, Depth(node.depth.0 / 2), node.cut);
        let rival = self.try_moves::<false>(test, &others).score;

        if rival < beta {
            Some(Rivals::Extension(Depth(params.singular_extension)))
        } else if !PV && rival >= node.beta && !rival.is_decided() {
            Some(Rivals::Cutoff(rival))
        } else {
            let reduction = Depth(-params.rivalled_reduction);
            (entry.score >= node.beta).then_some(Rivals::Extension(reduction))
        }
    }

    fn store_best(&self, node: Node, best: &Best, estimate: Score) {
        let bound = if best.score >= node.beta {
            Bound::AtLeast
        } else if best.score > node.alpha {
            Bound::Exact
        } else {
            Bound::AtMost
        };
        self.store(Entry {
            best: best.point,
            score: best.score,
            bound,
            depth: node.depth,
            estimate,
        });
    }
}
