//! Who plays whom, in which order.
//!
//! In each round every pairing plays a pair of games on the round's opening, so a run that stops
//! early is still balanced.

use std::collections::BTreeMap;

use super::Settings;
use super::settings::Shard;

/// One game of the schedule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Fixture {
    /// Counted from 1 over the whole run, whatever the shard.
    pub(super) number: u64,
    pub(super) round: u64,
    /// The first makes the first move after the opening, or opens a Swap2 game.
    pub(super) engines: [usize; 2],
}

/// The games of the run or of its shard, which for a sequential test may never end.
pub(super) fn fixtures(settings: &Settings) -> impl Iterator<Item = Fixture> + Send + use<> {
    let pairings = pairings(settings);
    let count = pairings.len() as u64;
    let games = settings.games.map_or(u64::from(u32::MAX), u64::from);
    let shard = settings.shard.unwrap_or(Shard { number: 1, count: 1 });
    (0..2 * count * games.div_ceil(2)).filter_map(move |index| {
        let pair = index / 2;
        let leg = index % 2;
        let round = pair / count;
        let pairing = pair % count;
        let mut engines = pairings[pairing as usize];
        engines.rotate_left(leg as usize);
        // Each shard meets every pairing, so that no result hangs on one machine.
        let ours = (round + pairing) % u64::from(shard.count) + 1 == u64::from(shard.number);
        (ours && 2 * round + leg < games).then_some(Fixture { number: index + 1, round, engines })
    })
}

/// How many games [`fixtures`] has, if it ends.
pub(super) fn length(settings: &Settings) -> Option<u64> {
    let games = u64::from(settings.games?);
    Some(match settings.shard {
        Some(_) => fixtures(settings).count() as u64,
        None => games * pairings(settings).len() as u64,
    })
}

fn pairings(settings: &Settings) -> Vec<[usize; 2]> {
    let count = settings.engines.len();
    let hosts = if settings.gauntlet { 1 } else { count };
    (0..hosts).flat_map(|first| (first + 1..count).map(move |second| [first, second])).collect()
}

/// A set of game numbers, at about a bit each.
#[derive(Clone, Debug, Default)]
pub(super) struct GameSet(BTreeMap<u64, u64>);

impl GameSet {
    pub(super) fn contains(&self, number: u64) -> bool {
        self.0.get(&(number / 64)).is_some_and(|word| word >> (number % 64) & 1 == 1)
    }

    /// Returns whether the number is new.
    pub(super) fn insert(&mut self, number: u64) -> bool {
        let is_new = !self.contains(number);
        *self.0.entry(number / 64).or_default() |= 1 << (number % 64);
        is_new
    }
}
