use super::{Evaluator, Kernels, WeightFile, Weights};
use crate::board::testing::for_random_positions;
use crate::board::{Grid, Position};
use crate::types::{Color, Rule, Score, Size, Symmetry};

fn all_weights() -> [Box<Weights>; Rule::ALL.len()] {
    Rule::ALL.map(|rule| Weights::new(&WeightFile::embedded(rule).model, rule))
}

fn score_afresh(weights: &Weights, kernels: Kernels, grid: &Grid, to_move: Color) -> Score {
    let root = Position::new(grid, to_move, [None; 2]);
    Evaluator::new(weights, kernels, &root).score(&root)
}

#[test]
fn catching_up_equals_starting_afresh_on_every_kernel() {
    let weights = all_weights();
    for_random_positions(6, |position, grid| {
        let weights = &weights[grid.rule() as usize];
        let expected = score_afresh(weights, Kernels::fastest(), grid, position.to_move());
        let mut root = position.clone();
        while root.ply() > 0 {
            root.unmake();
        }
        for kernels in Kernels::available() {
            let mut evaluator = Evaluator::new(weights, kernels, &root);
            // A detour leaves sums behind that must not be taken for this line's.
            let mut detour = root.clone();
            detour.make(detour.empty_points().iter().next().unwrap());
            evaluator.score(&detour);
            assert_eq!(evaluator.score(position), expected, "{kernels} on {grid:?}");
        }
    });
}

#[test]
fn mirror_images_score_alike_where_tiles_fit_the_board() {
    let weights = all_weights();
    for_random_positions(6, |position, grid| {
        let (size, weights) = (grid.size(), &weights[grid.rule() as usize]);
        if size.width() % 5 != 0 || size.height() % 5 != 0 {
            return;
        }
        let score = |symmetry: Symmetry| {
            let mut image = Grid::new(grid.rule(), size);
            size.points().for_each(|point| image.set(symmetry.apply(point, size), grid.get(point)));
            score_afresh(weights, Kernels::fastest(), &image, position.to_move())
        };
        let scores: Vec<Score> = Symmetry::all(size).map(score).collect();
        assert!(scores.iter().all(|&score| score == scores[0]), "{scores:?} for {grid:?}");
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
