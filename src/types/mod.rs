//! The small values that every other module speaks in.

mod bitboard;
mod color;
mod error;
mod key;
mod point;
mod rule;
mod score;
mod size;
mod stop;
mod symmetry;

pub(crate) use bitboard::Bitboard;
pub use color::Color;
pub use error::Error;
pub(crate) use key::Key;
pub use point::Point;
pub(crate) use point::{Direction, PointMap};
pub use rule::{Foul, Rule};
pub(crate) use score::Score;
pub(crate) use size::Size;
pub use stop::StopHandle;
pub(crate) use symmetry::Symmetry;

/// The one random generator: its output for a seed never changes, so seeded runs repeat.
pub(crate) type Random = rand::rngs::Xoshiro256PlusPlus;
