use fearless_simd::dispatch;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

use super::{Evaluator, Kernels, Swing, Tensor, WeightFile, Weights};
use crate::board::testing::for_random_positions;
use crate::board::{Content, Grid, Position, Situation};
use crate::types::{Color, Point, Random, Rule, Score, Size, Symmetry};

fn all_weights() -> [Box<Weights>; Rule::ALL.len()] {
    Rule::ALL.map(|rule| Weights::embedded(rule, Size::STANDARD))
}

fn score_afresh(weights: &Weights, kernels: Kernels, grid: &Grid, to_move: Color) -> Score {
    let root = Position::new(grid, to_move, [None; 2]);
    Evaluator::new(weights, kernels, &root).score(&root)
}

/// The policy head's correction for each empty point, in the order of `points`.
fn corrections(
    evaluator: &mut Evaluator,
    kernels: Kernels,
    position: &Position,
    points: impl Iterator<Item = Point>,
) -> Vec<i32> {
    dispatch!(kernels.level, simd => {
        let corrections = evaluator.corrections(simd, position, Situation::Calm);
        let points: Vec<_> = points.collect();
        let each: Vec<_> = points.iter().map(|&point| corrections.at(simd, point)).collect();
        let mut batched = vec![i32::MAX; points.len()];
        corrections.for_each(simd, &points, |place, correction| batched[place] = correction);
        assert_eq!(batched, each);
        each
    })
}

#[test]
fn catching_up_equals_starting_afresh_on_every_kernel() {
    let weights = all_weights();
    for_random_positions(6, |position, grid| {
        let weights = &weights[grid.rule() as usize];
        let afresh = Position::new(grid, position.to_move(), position.recent_moves());
        let judge = |evaluator: &mut Evaluator, kernels, position: &Position| {
            let points = position.empty_points().iter();
            let swings = Swing::BOTH.map(|swing| evaluator.swing(position, swing));
            (swings, corrections(evaluator, kernels, position, points), evaluator.score(position))
        };
        let fastest = Kernels::fastest();
        let expected = judge(&mut Evaluator::new(weights, fastest, &afresh), fastest, &afresh);
        let mut root = position.clone();
        while root.ply() > 0 {
            root.unmake();
        }
        for kernels in Kernels::available() {
            let mut evaluator = Evaluator::new(weights, kernels, &root);
            // A detour leaves sums behind that must not be taken for this line's.
            let mut detour = root.clone();
            detour.make(detour.empty_points().iter().next().unwrap());
            judge(&mut evaluator, kernels, &detour);
            assert_eq!(judge(&mut evaluator, kernels, position), expected, "{kernels} on {grid:?}");
        }
    });
}

#[test]
fn any_walk_through_a_tree_scores_as_starting_afresh_does() {
    let mut random = Random::seed_from_u64(11);
    for (rule, weights) in Rule::ALL.into_iter().zip(all_weights()) {
        let mut grid = Grid::new(rule, Size::new(9, 7).unwrap());
        grid.set(Point::at(5, 3), Content::Wall);
        let mut position = Position::new(&grid, Color::Black, [None; 2]);
        let mut evaluator = Evaluator::new(&weights, Kernels::fastest(), &position);
        for _ in 0..2000 {
            // Among few points, lines often meet again in another order.
            let choices = if position.ply() < 6 { 4 } else { usize::MAX };
            let point = position.empty_points().iter().take(choices).choose(&mut random);
            match (random.random_range(0..20), point) {
                (0..7, Some(point)) => position.make(point),
                (7, _) => position.pass(),
                (8..15, _) if position.ply() > 0 => position.unmake(),
                _ => {
                    let (grid, mover) = (position.grid(), position.to_move());
                    let expected = score_afresh(&weights, Kernels::fastest(), &grid, mover);
                    assert_eq!(evaluator.score(&position), expected, "{grid:?}");
                }
            }
        }
    }
}

#[test]
fn the_largest_board_can_be_filled_in_one_line() {
    let grid = Grid::new(Rule::Standard, Size::new(Size::MAX, Size::MAX).unwrap());
    let weights = Weights::embedded(grid.rule(), grid.size());
    let mut position = Position::new(&grid, Color::Black, [None; 2]);
    let mut evaluator = Evaluator::new(&weights, Kernels::fastest(), &position);
    grid.size().points().for_each(|point| position.make(point));
    let expected = score_afresh(&weights, Kernels::fastest(), &position.grid(), Color::Black);
    assert_eq!(evaluator.score(&position), expected);
}

#[test]
fn mirror_images_are_judged_alike_where_tiles_fit_the_board() {
    let weights = all_weights();
    for_random_positions(6, |position, grid| {
        let (size, weights) = (grid.size(), &weights[grid.rule() as usize]);
        if size.width() % 5 != 0 || size.height() % 5 != 0 {
            return;
        }
        let judge = |symmetry: Symmetry| {
            let mut image = Grid::new(grid.rule(), size);
            size.points().for_each(|point| image.set(symmetry.apply(point, size), grid.get(point)));
            let recent = position.recent_moves().map(|point| Some(symmetry.apply(point?, size)));
            let image = Position::new(&image, position.to_move(), recent);
            let mut evaluator = Evaluator::new(weights, Kernels::fastest(), &image);
            let points = position.empty_points().iter().map(|point| symmetry.apply(point, size));
            (
                evaluator.score(&image),
                corrections(&mut evaluator, Kernels::fastest(), &image, points),
            )
        };
        let verdicts: Vec<_> = Symmetry::all(size).map(judge).collect();
        assert!(verdicts.iter().all(|verdict| *verdict == verdicts[0]), "{grid:?}");
    });
}

#[test]
fn the_empty_board_scores_alike_at_every_size() {
    let weights = &all_weights()[0];
    let score = |side| {
        let grid = Grid::new(Rule::Freestyle, Size::new(side, side).unwrap());
        score_afresh(weights, Kernels::fastest(), &grid, Color::Black)
    };
    assert!((5..=32).all(|side| score(side) == score(15)));
}

fn fixture(version: u32) -> WeightFile {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/training");
    WeightFile::read(format!("{folder}/version-{version}.weights").as_ref()).unwrap()
}

#[test]
fn weights_of_every_version_give_the_scores_that_they_gave_when_released() {
    let opening = [(7, 7), (8, 6), (9, 5), (8, 7)];
    for (version, last, expected) in [
        (1, (8, 5), -225),
        (1, (8, 8), -206),
        (1, (8, 4), -198),
        (2, (8, 8), -117),
        (2, (9, 6), -81),
        (2, (8, 5), -74),
        (3, (8, 8), -117),
    ] {
        let stored = fixture(version);
        let rewritten = WeightFile::parse(&stored.to_bytes()).unwrap();
        assert!(rewritten.model.parameters() == stored.model.parameters());

        let grid = Grid::new(Rule::Renju, Size::STANDARD);
        let mut position = Position::new(&grid, Color::Black, [None; 2]);
        let weights = Weights::new(&stored.model, stored.rule);
        let mut evaluator = Evaluator::new(&weights, Kernels::fastest(), &position);
        opening.into_iter().chain([last]).for_each(|(x, y)| position.make(Point::at(x, y)));
        assert_eq!(evaluator.score(&position), Score::estimate(expected), "version {version}");
    }
}

#[test]
fn a_smaller_tensor_is_padded_or_repeated_and_a_larger_one_refused() {
    let load = |name: &str, shape: &[usize]| {
        let values = (1..=shape.iter().product()).map(|value: usize| value as f32).collect();
        let mut model = super::Model::zero();
        model
            .load(&[Tensor { name: name.to_owned(), shape: shape.to_vec(), values }])
            .map(|()| model)
    };
    for layer in load("network.tile", &[2, 3]).unwrap().network.tile {
        assert_eq!([&layer[0][..4], &layer[1][..4]], [[1.0, 2.0, 3.0, 0.0], [4.0, 5.0, 6.0, 0.0]]);
        assert_eq!(layer.as_flattened().iter().sum::<f32>(), 21.0);
    }
    for (name, shape) in [
        ("network.tile", &[2, 99][..]),
        ("network.tile", &[1, 1, 1, 1]),
        ("network.tile", &[0, 3]),
        ("network.tile", &[]),
        ("network.other", &[1]),
    ] {
        assert!(load(name, shape).err().unwrap().contains(name), "{shape:?}");
    }
}
