//! What the frontier keeps of threads that set out at different times.

use std::time::Duration;

use super::*;
use crate::eval::{Kernels, Weights};
use crate::game::Game;
use crate::search::{Limits, Params, Resources};
use crate::types::{Rule, Size};

const COMPLETED: u32 = 5;

fn root_moves(lines: usize) -> RootMoves {
    let (rule, size) = (Rule::Freestyle, Size::STANDARD);
    let resources = Resources {
        weights: &Weights::embedded(rule, size),
        kernels: Kernels::fastest(),
        params: &Params::DEFAULT,
        pool: None,
        hash_bytes: 0,
        stopwatch: &|| Duration::ZERO,
    };
    let root = Game::from_moves(rule, size, &[size.center()]).unwrap().position();
    RootMoves::new(&root, &resources, &Limits::new().lines(lines)).unwrap()
}

/// The moves once the one at `place` has proved the best so far in an iteration.
fn with_best(mut moves: RootMoves, place: usize, iteration: u32) -> RootMoves {
    moves[..=place].iter_mut().for_each(|root_move| root_move.tried = iteration);
    moves[place].iteration = iteration;
    moves.promote(place, 0);
    moves
}

#[test]
fn a_deeper_choice_counts_only_if_it_has_met_the_favourite() {
    let start = root_moves(1);
    for (place, expected) in [(0, 1), (1, 1), (2, 2)] {
        let mut frontier = Frontier::new(with_best(start.clone(), 1, COMPLETED));
        frontier.keep_better(&mut with_best(start.clone(), place, COMPLETED + 2), COMPLETED);
        assert_eq!(frontier.moves.best().point, start[expected].point, "place {place}");
    }
}

#[test]
fn a_win_outlasts_a_deeper_iteration_that_missed_it() {
    let start = root_moves(1);
    let mut shallow = with_best(start.clone(), 3, COMPLETED);
    shallow[0].score = Score::win_in(9);
    for (own, expected) in [(Score::DRAW, 3), (Score::win_in(11), 3), (Score::win_in(7), 0)] {
        let mut deep = with_best(start.clone(), 0, COMPLETED + 2);
        deep[0].score = own;
        deep.share_wins(&shallow);
        assert_eq!(deep.best().point, start[expected].point);
        assert_eq!(deep.best().score, own.max(Score::win_in(9)));
    }
}

#[test]
fn a_deeper_choice_that_has_since_lost_is_dropped() {
    let start = root_moves(1);
    let mut shallow = start.clone();
    shallow[2].score = Score::loss_in(8);
    let mut frontier = Frontier::new(with_best(shallow, 0, COMPLETED));
    let mut deep = with_best(start.clone(), 2, COMPLETED + 2);
    assert!(frontier.refutes(&deep) && !frontier.refutes(&frontier.moves));
    frontier.keep_better(&mut deep, COMPLETED);
    assert_eq!(frontier.moves.best().point, start[0].point);
}

#[test]
fn lines_without_a_score_never_replace_scored_ones() {
    let start = root_moves(2);
    let scored = with_best(with_best(start.clone(), 1, COMPLETED), 1, COMPLETED);
    let mut frontier = Frontier::new(scored);
    frontier.keep_better(&mut with_best(start, 0, COMPLETED + 2), COMPLETED);
    assert!(frontier.moves.lines().iter().all(|line| line.iteration == COMPLETED));
}
