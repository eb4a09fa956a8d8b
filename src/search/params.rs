//! Every number that shapes the search, and the margins and reductions made from them.
//!
//! Depths are in hundredths of a ply, margins in score points, and a move's surprise (the negative
//! logarithm of its probability) in 64ths of a bit.

use super::depth::Depth;
use crate::eval::Policy;
use crate::types::{Point, Score};

/// The policy head has not learned of moves more surprising than this.
const CORRECTION_CEILING: i32 = 9 * Policy::BIT;
/// However sure the policy is of a move, it uses up this much, so that every line ends.
const LEAST_COST: Depth = Depth(5);
/// Added to a swing that a distance is measured in, as a small one is not to be trusted.
const SWING_FLOOR: i32 = 50;

macro_rules! parameters {
    ($($(#[$doc:meta])* $name:ident = $value:literal, range $range:expr, step $step:literal;)*) => {
        /// Constants in a normal build, and variables under the `tune` feature.
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub(crate) struct Params {
            $($(#[$doc])* pub(super) $name: i32,)*
        }

        impl Params {
            pub(crate) const DEFAULT: Self = Self { $($name: $value,)* };

            /// Each parameter's name, value, range, and a change large enough to matter.
            #[cfg(feature = "tune")]
            pub(crate) fn knobs(
                &mut self,
            ) -> Vec<(&'static str, &mut i32, std::ops::RangeInclusive<i32>, i32)> {
                vec![$((stringify!($name), &mut self.$name, $range, $step),)*]
            }
        }
    };
}

parameters! {
    /// Beyond this estimate, only this percentage of each further point counts.
    compression_start = 500, range 200..=1500, step 50;
    compression = 25, range 5..=100, step 5;
    /// How far above beta an estimate must be for the search to trust it: so many points, and so
    /// many percent of its likely fall.
    futility_base = 5, range -100..=200, step 12;
    futility_per_ply = 15, range 0..=200, step 8;
    futility_fall = 57, range 0..=200, step 10;
    futility_fall_per_ply = 32, range 0..=200, step 6;
    /// How far below alpha an estimate must be for only fours to be tried, likewise.
    razor_base = 86, range -100..=400, step 25;
    razor_per_ply = 99, range 0..=400, step 18;
    razor_rise = 70, range 0..=300, step 15;
    razor_rise_per_ply = 40, range 0..=200, step 10;
    /// The depth that a node loses for each likely fall by which it leads beta, and for each likely
    /// rise by which it lags behind.
    lead_per_ply = 7, range 0..=100, step 4;
    lag_base = 28, range 0..=300, step 15;
    lag_per_ply = 7, range 0..=100, step 4;
    /// By how much a stored search may be too shallow and still answer.
    table_slack = 13, range 0..=200, step 12;
    /// The percentage of its lead over beta that a shallow fail-high gives up.
    tempering = 53, range 0..=100, step 12;
    /// How many moves are tried, in hundredths.
    moves_base = 194, range 0..=1500, step 35;
    moves_per_ply = 135, range 30..=800, step 25;
    moves_threatened = -76, range -400..=400, step 45;
    moves_pv = 299, range 0..=900, step 70;
    /// How surprising a move may be and still be tried.
    surprise_base = 390, range 60..=800, step 30;
    surprise_per_ply = 29, range 0..=200, step 10;
    surprise_pv = 218, range 0..=500, step 35;
    /// From this depth on, the policy head corrects the moves that are at most this surprising.
    correction_depth = 12, range 0..=400, step 30;
    correction_base = 394, range 60..=800, step 30;
    correction_per_ply = 103, range 0..=200, step 10;
    /// What a move costs: a reply to a three, a four with its block, and a four played in the face
    /// of a threat. Any other costs a ply.
    reply_cost = 25, range 1..=120, step 6;
    four_cost = 11, range 1..=200, step 10;
    counter_cost = 22, range 1..=200, step 10;
    /// Added for a four that builds nothing, and for each ply by which a line outruns its iteration.
    bare_four_cost = 70, range 0..=200, step 15;
    overreach_cost = 6, range 0..=20, step 1;
    /// Added for the policy's favourite, for each bit of surprise beyond the usual.
    favourite_per_bit = 7, range 0..=100, step 10;
    usual_surprise = 36, range 0..=256, step 16;
    /// A node with no hash move is reduced from this depth on, by these.
    unordered_depth = 260, range 100..=900, step 60;
    unordered_pv = 94, range 0..=300, step 25;
    unordered_cut = 90, range 0..=300, step 25;
    /// Reductions of all but the first move.
    reduction_base = -111, range -200..=200, step 20;
    reduction_per_bit = 75, range 0..=120, step 6;
    reduction_late = 38, range 0..=80, step 4;
    reduction_cut = 76, range 0..=300, step 25;
    reduction_pv = 227, range 0..=300, step 25;
    reduction_threatened = 95, range -200..=200, step 25;
    /// Taken off for an open three, which leaves the opponent few replies to search.
    reduction_three = 112, range 0..=300, step 20;
    /// Taken off the reduction per bit for every ten plies of depth.
    reduction_easing = 32, range 0..=60, step 8;
    /// For every 100 points that a reduced move turns out to concede beyond the usual.
    reduction_concession = 46, range 0..=150, step 10;
    usual_concession = 137, range -100..=300, step 25;
    /// The depth that a reduced move gains for every 100 points by which it beats alpha.
    retry_per_lead = 19, range 0..=200, step 15;
    /// The depth that a node's other moves lose each time that one raises alpha.
    raised_reduction = 107, range 0..=200, step 25;
    /// A hash move is singular if every other falls this far short of it.
    singular_depth = 779, range 300..=9900, step 70;
    singular_per_ply = 13, range 0..=40, step 2;
    singular_extension = 33, range 0..=200, step 20;
    rivalled_reduction = 72, range 0..=200, step 20;
    /// The most that history can add to a logit, and how quickly it gets there.
    history_limit = 154, range 0..=400, step 20;
    history_rate = 101, range 0..=200, step 8;
    /// Added to the logit of the move that last answered the opponent's, after the same own stones.
    reply_bonus = 40, range 0..=300, step 20;
    /// Threads share out the moves of nodes this deep.
    sharing_depth = 200, range 1..=900, step 50;
    /// The positions that one search for continuous fours may enter.
    vcf_nodes = 66, range 0..=400, step 15;
    aspiration = 30, range 5..=200, step 6;
}

/// What the search knows of a move when it chooses how deeply to look at it.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub(super) point: Point,
    /// How many moves were tried before it.
    pub(super) rank: i32,
    pub(super) surprise: i32,
    /// Whether the opponent threatens something that must be met.
    pub(super) threatened: bool,
    /// Whether it makes an open three, and no four.
    pub(super) makes_three: bool,
    /// Whether it has been left for later once already.
    pub(super) was_deferred: bool,
}

impl Params {
    /// An estimate in the search's own units. Between two scores that both win almost surely, the
    /// difference is noise, and must not make the search drop an attack as too slow.
    pub(crate) fn compress(&self, estimate: Score) -> Score {
        self.scale_excess(estimate, self.compression, 100)
    }

    /// The inverse of [`Params::compress`], for a score that leaves the search.
    pub(super) fn expand(&self, score: Score) -> Score {
        if score.is_decided() { score } else { self.scale_excess(score, 100, self.compression) }
    }

    fn scale_excess(&self, score: Score, numerator: i32, denominator: i32) -> Score {
        let points = score - Score::DRAW;
        let kept = points.clamp(-self.compression_start, self.compression_start);
        Score::estimate(kept + (points - kept) * numerator / denominator)
    }

    pub(super) fn futility_margin(&self, depth: Depth, fall: i32) -> i32 {
        let percent = self.futility_fall + depth.times(self.futility_fall_per_ply);
        let points = self.futility_base + depth.times(self.futility_per_ply);
        points + fall * percent / 100
    }

    pub(super) fn razor_margin(&self, depth: Depth, rise: i32) -> i32 {
        let percent = self.razor_rise + depth.times(self.razor_rise_per_ply);
        let points = self.razor_base + depth.times(self.razor_per_ply);
        points + rise * percent / 100
    }

    /// The further a node lies from beta, in units of its likely `swing` that way, the less depth it
    /// takes to be sure of the outcome.
    pub(super) fn distance_reduction(&self, depth: Depth, lead: i32, swing: i32) -> Depth {
        let per_swing = match lead {
            0.. => depth.times(self.lead_per_ply),
            _ => self.lag_base + depth.times(self.lag_per_ply),
        };
        let percent = (100 * lead.abs() / (swing + SWING_FLOOR)).min(300);
        Depth(per_swing * percent / 100)
    }

    /// What a reduced move gains for its second search, once it has beaten alpha by `lead`.
    pub(super) fn retry_extension(&self, lead: i32) -> Depth {
        const USUAL_LEAD: i32 = 30;
        Depth(self.retry_per_lead * (lead.min(200) - USUAL_LEAD) / 100)
    }

    /// A score that failed high, drawn toward beta. A shallow search overstates its lead.
    pub(super) fn tempered(&self, score: Score, beta: Score, depth: Depth) -> Score {
        if score.is_decided() || beta.is_decided() {
            return score;
        }
        score - (score - beta) * self.tempering / (100 + depth.0 / 2)
    }

    /// A plain first move is cheap to follow, and one of many alike is dear.
    pub(super) fn favourite_cost(&self, cost: Depth, surprise: i32) -> Depth {
        let excess = surprise.min(4 * Policy::BIT) - self.usual_surprise;
        (cost + Depth(self.favourite_per_bit * excess / Policy::BIT)).max(LEAST_COST)
    }

    /// Negative for a move that concedes less than is usual.
    pub(super) fn concession_reduction(&self, concession: i32) -> Depth {
        let excess = concession.clamp(-200, 400) - self.usual_concession;
        Depth(self.reduction_concession * excess / 100)
    }

    /// Without a hash move a node is dear to search, and has not mattered before (internal
    /// iterative reduction).
    pub(super) fn unordered_reduction(&self, depth: Depth, pv: bool, cut: bool) -> Depth {
        let reduction = self.unordered_pv * i32::from(pv) + self.unordered_cut * i32::from(cut);
        Depth(if depth >= Depth(self.unordered_depth) { reduction } else { 0 })
    }

    pub(super) fn correction_limit(&self, depth: Depth) -> Option<i32> {
        let limit = self.correction_base + depth.times(self.correction_per_ply);
        (depth >= Depth(self.correction_depth)).then_some(limit.min(CORRECTION_CEILING))
    }

    pub(super) fn is_hopeless(&self, candidate: Candidate, depth: Depth, pv: bool) -> bool {
        let moves = self.moves_base
            + depth.times(self.moves_per_ply)
            + self.moves_threatened * i32::from(candidate.threatened)
            + self.moves_pv * i32::from(pv);
        let surprise = self.surprise_base
            + depth.times(self.surprise_per_ply)
            + self.surprise_pv * i32::from(pv);
        100 * candidate.rank >= moves || candidate.surprise > surprise
    }

    pub(super) fn reduction(
        &self,
        candidate: Candidate,
        depth: Depth,
        pv: bool,
        cut: bool,
    ) -> Depth {
        let lateness = log2(candidate.rank + 1) * (log2(depth.0 + 100) - log2(100));
        let beyond_usual = depth.min(Depth::plies(12)) - Depth::plies(3);
        let per_bit = self.reduction_per_bit - beyond_usual.times(self.reduction_easing) / 10;
        let reduction = self.reduction_base
            + per_bit * candidate.surprise / Policy::BIT
            + self.reduction_late * lateness / (Policy::BIT * Policy::BIT)
            + self.reduction_cut * i32::from(cut)
            + self.reduction_threatened * i32::from(candidate.threatened)
            - self.reduction_three * i32::from(candidate.makes_three)
            - self.reduction_pv * i32::from(pv);
        Depth(reduction.max(0))
    }
}

/// The logarithm of a positive number in 64ths of a bit, straight between the powers of two.
pub(super) fn log2(number: i32) -> i32 {
    ((number as f32).to_bits() as i32 - 1f32.to_bits() as i32) / ((1 << 23) / Policy::BIT)
}
