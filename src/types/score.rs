use std::ops::{Add, Neg, Sub};

/// How good a position is for the side to move: an estimate, or a win or loss at a known ply.
///
/// An estimate is the log-odds of winning times [`Score::PER_LOGIT`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Score(i32);

impl Score {
    pub(crate) const PER_LOGIT: f32 = 200.0;
    pub(crate) const DRAW: Self = Self(0);
    pub(crate) const INFINITE: Self = Self(Self::WIN + 1);

    const WIN: i32 = 30_000;
    const SLOWEST_WIN: i32 = Self::WIN - 2_000;
    const BEST_ESTIMATE: i32 = 6_000;

    /// An estimate, held well clear of the wins and losses.
    pub(crate) fn estimate(points: i32) -> Self {
        Self(points.clamp(-Self::BEST_ESTIMATE, Self::BEST_ESTIMATE))
    }

    /// Our five is the `plies`th stone from the root.
    pub(crate) const fn win_in(plies: usize) -> Self {
        Self(Self::WIN - plies as i32)
    }

    /// Their five is the `plies`th stone from the root.
    pub(crate) const fn loss_in(plies: usize) -> Self {
        Self(plies as i32 - Self::WIN)
    }

    pub(crate) fn is_win(self) -> bool {
        self.0 >= Self::SLOWEST_WIN
    }

    pub(crate) fn is_loss(self) -> bool {
        self.0 <= -Self::SLOWEST_WIN
    }

    pub(crate) fn is_decided(self) -> bool {
        self.is_win() || self.is_loss()
    }

    /// The plies to the five, whoever makes it.
    pub(crate) fn plies_to_five(self) -> Option<usize> {
        self.is_decided().then(|| (Self::WIN - self.0.abs()).max(0) as usize)
    }

    /// The same score with its plies counted from `plies` further down the line; from further up,
    /// if negative.
    pub(crate) fn rebased(self, plies: i32) -> Self {
        if self.is_decided() { Self(self.0 + self.0.signum() * plies) } else { self }
    }

    /// The expected result, from 0 to 1.
    pub(crate) fn win_probability(self) -> f32 {
        1.0 / (1.0 + libm::expf(-self.0 as f32 / Self::PER_LOGIT))
    }

    pub(crate) fn to_bits(self) -> i16 {
        self.0 as i16
    }

    pub(crate) fn from_bits(bits: i16) -> Self {
        Self(bits.into())
    }
}

impl Neg for Score {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl Add<i32> for Score {
    type Output = Self;

    fn add(self, margin: i32) -> Self {
        Self(self.0 + margin)
    }
}

impl Sub<i32> for Score {
    type Output = Self;

    fn sub(self, margin: i32) -> Self {
        Self(self.0 - margin)
    }
}

impl Sub for Score {
    type Output = i32;

    fn sub(self, other: Self) -> i32 {
        self.0 - other.0
    }
}
