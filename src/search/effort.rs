//! Under the `tune` feature, a limit on nodes is one on work. Otherwise the tuner would favour
//! whatever makes each position dearer.

/// A thread's work so far. The costs are in rough proportion to a profile of the search.
#[derive(Clone, Copy, Default)]
pub(super) struct Effort(u64);

impl Effort {
    pub(super) const ENTERING: Self = Self(3);
    pub(super) const ESTIMATING: Self = Self(5);
    pub(super) const LISTING: Self = Self(4);
    pub(super) const CORRECTING: Self = Self(6);
    const AVERAGE_NODE: Self = Self(8);

    #[inline(always)]
    pub(super) fn add(&mut self, cost: Self) {
        if cfg!(feature = "tune") {
            self.0 += cost.0;
        }
    }

    /// How many nodes it counts for, when it took so many `entered`.
    pub(super) fn in_nodes(self, entered: u64) -> u64 {
        if cfg!(feature = "tune") { self.0 / Self::AVERAGE_NODE.0 } else { entered }
    }
}
