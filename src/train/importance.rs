//! How much a best move has to teach the policy.
//!
//! A search needs the policy to find the moves that change its mind. Where the best move only keeps
//! what the network expected, another would mostly do as well.

/// What a gain from a sure loss to a sure win would add to an importance of 1.
const PER_GAIN: f32 = 60.0;
/// A move with this gain has an importance of 1.
const USUAL_GAIN: f32 = 0.07;
/// Below this chance of winning a move counts for less, down to this share when there is none.
const LITTLE_HOPE: f32 = 1.0 / 3.0;
const HOPELESS_SHARE: f32 = 0.3;

/// Both are chances of winning: the network's for the position, and the one that it should learn.
#[inline(always)]
pub(super) fn importance(estimate: f32, target: f32) -> f32 {
    let by_gain = |gain: f32| 1.0 + PER_GAIN * gain.max(0.0);
    let hope = (target / LITTLE_HOPE).min(1.0);
    let share = HOPELESS_SHARE + (1.0 - HOPELESS_SHARE) * hope;
    by_gain(target - estimate) / by_gain(USUAL_GAIN) * share
}
