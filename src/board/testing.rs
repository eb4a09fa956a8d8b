//! Seeded random boards for property tests.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::{Content, Grid, Position};
use crate::types::{Color, Point, Random, Rule, Size};

const SIZES: [(usize, usize); 6] = [(5, 5), (9, 7), (15, 15), (20, 20), (32, 32), (6, 32)];

/// Plays `games` random games without a five under every rule, on boards of several sizes, and
/// shows each position beside its plain twin. Stones crowd together, so threats and fouls abound.
pub(crate) fn for_random_positions(games: usize, mut check: impl FnMut(&mut Position, &Grid)) {
    let mut random = Random::seed_from_u64(5);
    for rule in Rule::ALL {
        for (width, height) in SIZES.into_iter().cycle().take(games) {
            let size = Size::new(width, height).unwrap();
            let points: Vec<Point> = size.points().collect();
            let center = *points.choose(&mut random).unwrap();
            let crowd: Vec<Point> = size.points().filter(|p| p.distance(center) <= 4).collect();

            let mut grid = Grid::new(rule, size);
            if random.random_ratio(1, 4) {
                grid.set(*crowd.choose(&mut random).unwrap(), Content::Wall);
            }
            let mut position = Position::new(&grid, Color::Black, [None; 2]);
            for &point in crowd.sample(&mut random, 45) {
                let color = position.to_move();
                if color == Color::White && random.random_ratio(1, 4) {
                    position.pass();
                } else if grid.get(point) == Content::Empty && !grid.wins(point, color) {
                    grid.set(point, Content::Stone(color));
                    position.make(point);
                }
                check(&mut position, &grid);
            }
        }
    }
}
