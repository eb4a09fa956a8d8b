//! The arithmetic of proof numbers, which is the same for both sides.

use crate::types::Point;

/// Estimates of the work that it takes to show that one side succeeds, and that it fails.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Numbers {
    pub(super) success: u32,
    pub(super) failure: u32,
}

impl Numbers {
    /// A threshold that is never reached.
    pub(super) const UNLIMITED: Self = Self { success: u32::MAX, failure: u32::MAX };
    /// Sums stop here, as transpositions can make them grow without bound.
    const MOST: u32 = 1 << 28;

    /// The same estimates as the opponent sees them.
    pub(super) fn flipped(self) -> Self {
        Self { success: self.failure, failure: self.success }
    }
}

/// A move whose outcome is open.
#[derive(Clone, Copy, Debug)]
pub(super) struct Branch {
    pub(super) point: Point,
    /// Added to the work of success, so that unlikely moves and long lines wait.
    pub(super) toll: u32,
    /// For the side that plays the move.
    pub(super) numbers: Numbers,
}

impl Branch {
    fn price(&self) -> u32 {
        self.numbers.success + self.toll
    }
}

/// The open moves of a position. One success is enough for the mover, who fails only if all do.
#[derive(Clone, Debug, Default)]
pub(super) struct Frontier(pub(super) Vec<Branch>, pub(super) u32);

impl Frontier {
    pub(super) fn numbers(&self) -> Numbers {
        let success = self.0.iter().map(Branch::price).min().unwrap_or(u32::MAX);
        let failures = self.0.iter().map(|branch| u64::from(branch.numbers.failure));
        let (most, all) = (failures.clone().max().unwrap_or(0), failures.sum::<u64>());
        let failure =
            (most + (all - most) * u64::from(self.1) / 16).min(Numbers::MOST.into()) as u32;
        Numbers { success: success.min(Numbers::MOST), failure }
    }

    /// The move to work on and the opponent's thresholds for it, unless the mover's are reached.
    pub(super) fn select(&self, limit: Numbers) -> Option<(usize, Numbers)> {
        let now = self.numbers();
        if now.success >= limit.success || now.failure >= limit.failure {
            return None;
        }
        let (index, best) = self.0.iter().enumerate().min_by_key(|(_, branch)| branch.price())?;
        let others = self.0.iter().enumerate().filter(|&(other, _)| other != index);
        // Staying a little past the runner-up (the 1 + ε trick) saves switching back and forth.
        let rival = others.map(|(_, branch)| branch.price()).min();
        let patience = rival.map_or(u32::MAX, |price| {
            price + (u64::from(price) * u64::from(25_u32) / 100) as u32 + 1
        });
        let success = limit.success.min(patience) - best.toll;
        let failure = (limit.failure - now.failure).saturating_add(best.numbers.failure);
        Some((index, Numbers { success, failure }.flipped()))
    }
}
