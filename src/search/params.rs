//! Every number that shapes the search, and the margins and reductions made from them.
//!
//! Depths are in hundredths of a ply, margins in score points, and a move's surprise (the negative
//! logarithm of its probability) in 64ths of a bit.

use super::depth::Depth;
use crate::eval::Policy;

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
    /// How far above beta an estimate must be for the search to trust it.
    futility_base = 0, range 0..=200, step 15;
    futility_per_ply = 72, range 10..=200, step 10;
    futility_threatened = 187, range 0..=400, step 25;
    /// How far below alpha an estimate must be for only fours to be tried.
    razor_base = 56, range 0..=600, step 30;
    razor_per_ply = 98, range 10..=400, step 20;
    /// How many moves are tried, in hundredths.
    moves_base = 147, range 100..=1500, step 60;
    moves_per_ply = 286, range 30..=800, step 40;
    /// How surprising a move may be and still be tried.
    surprise_base = 320, range 60..=800, step 30;
    surprise_per_ply = 54, range 0..=200, step 10;
    /// What a move costs: a reply to a three, and a four with its block. Any other costs a ply.
    reply_cost = 27, range 1..=120, step 10;
    four_cost = 10, range 1..=200, step 10;
    /// Reductions of all but the first move.
    reduction_base = -85, range -200..=200, step 20;
    reduction_per_bit = 62, range 0..=120, step 6;
    reduction_late = 26, range 0..=80, step 4;
    reduction_cut = 78, range 0..=300, step 25;
    reduction_pv = 214, range 0..=300, step 25;
    reduction_threatened = 87, range -200..=200, step 25;
    /// For every 100 points by which the estimate falls short of alpha.
    reduction_shortfall = 23, range 0..=150, step 8;
    /// A hash move is singular if every other falls this far short of it.
    singular_depth = 736, range 300..=9900, step 70;
    singular_per_ply = 13, range 0..=40, step 2;
    singular_extension = 66, range 0..=200, step 20;
    /// The most that history can add to a logit, and how quickly it gets there.
    history_limit = 213, range 0..=400, step 20;
    history_rate = 90, range 0..=200, step 8;
    /// The positions that one search for continuous fours may enter.
    vcf_nodes = 70, range 0..=400, step 15;
    aspiration = 34, range 5..=200, step 6;
}

/// What the search knows of a move when it chooses how deeply to look at it.
#[derive(Clone, Copy)]
pub(super) struct Prospect {
    /// How many moves were tried before it.
    pub(super) rank: i32,
    pub(super) surprise: i32,
    /// How far the position's estimate is below alpha.
    pub(super) shortfall: i32,
    /// Whether the opponent threatens something that must be met.
    pub(super) threatened: bool,
}

impl Params {
    pub(super) fn futility_margin(&self, depth: Depth, threatened: bool) -> i32 {
        let threat = if threatened { self.futility_threatened } else { 0 };
        self.futility_base + depth.times(self.futility_per_ply) + threat
    }

    pub(super) fn razor_margin(&self, depth: Depth) -> i32 {
        self.razor_base + depth.times(self.razor_per_ply)
    }

    pub(super) fn is_hopeless(&self, prospect: Prospect, depth: Depth) -> bool {
        100 * prospect.rank >= self.moves_base + depth.times(self.moves_per_ply)
            || prospect.surprise > self.surprise_base + depth.times(self.surprise_per_ply)
    }

    pub(super) fn reduction(&self, prospect: Prospect, depth: Depth, pv: bool, cut: bool) -> Depth {
        let lateness = log2(prospect.rank + 1) * (log2(depth.0 + 100) - log2(100));
        let reduction = self.reduction_base
            + self.reduction_per_bit * prospect.surprise / Policy::BIT
            + self.reduction_late * lateness / (Policy::BIT * Policy::BIT)
            + self.reduction_cut * i32::from(cut)
            + self.reduction_threatened * i32::from(prospect.threatened)
            + self.reduction_shortfall * prospect.shortfall.clamp(-200, 400) / 100
            - self.reduction_pv * i32::from(pv);
        Depth(reduction.max(0))
    }
}

/// The logarithm of a positive number in 64ths of a bit, straight between the powers of two.
pub(super) fn log2(number: i32) -> i32 {
    ((number as f32).to_bits() as i32 - 1f32.to_bits() as i32) / ((1 << 23) / Policy::BIT)
}
