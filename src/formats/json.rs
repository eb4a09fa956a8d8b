//! What all our JSON has in common.

use crate::types::Point;

/// A point as `[x, y]`.
pub(crate) fn pair(point: Point) -> [usize; 2] {
    [point.x(), point.y()]
}

pub(crate) fn pairs(points: &[Point]) -> Vec<[usize; 2]> {
    points.iter().copied().map(pair).collect()
}
