//! What the frontier keeps of threads that set out at different times.

use rand::{RngExt, SeedableRng};

use super::*;
use crate::search::tests::{quiet_position, resources};
use crate::search::{Limits, TranspositionTable};
use crate::types::{Bitboard, Random, StopHandle};

const COMPLETED: u32 = 5;

/// Gives `test` a search that has completed some iterations, and its moves as they began.
fn with_search(lines: usize, test: impl FnOnce(&Search, RootMoves)) {
    let (root, limits) = (quiet_position(1), Limits::new().lines(lines));
    let (table, stop) = (TranspositionTable::default(), StopHandle::new());
    let search = Search::new(&root, &limits, resources(), &table, &stop);
    search.completed.store(COMPLETED, Relaxed);
    test(&search, RootMoves::new(&root, &resources(), &limits).unwrap());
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
    with_search(1, |search, start| {
        for (place, expected) in [(0, 1), (1, 1), (2, 2)] {
            let mut frontier = Frontier::new(with_best(start.clone(), 1, COMPLETED));
            frontier.take(with_best(start.clone(), place, COMPLETED + 2), None, search);
            assert_eq!(frontier.moves.best().point, start[expected].point, "place {place}");
        }
    });
}

#[test]
fn a_deeper_choice_that_has_since_lost_is_dropped() {
    with_search(1, |search, start| {
        let mut shallow = start.clone();
        shallow[2].score = Score::loss_in(8);
        let mut frontier = Frontier::new(with_best(shallow, 0, COMPLETED));
        for finished in [None, Some(COMPLETED + 2)] {
            assert!(!frontier.take(with_best(start.clone(), 2, COMPLETED + 2), finished, search));
            assert_eq!(frontier.moves.best().point, start[0].point);
        }
    });
}

#[test]
fn lines_without_a_score_never_replace_scored_ones() {
    with_search(2, |search, start| {
        let scored = with_best(with_best(start.clone(), 1, COMPLETED), 1, COMPLETED);
        let mut frontier = Frontier::new(scored);
        frontier.take(with_best(start, 0, COMPLETED + 2), None, search);
        assert!(frontier.moves.lines().iter().all(|line| line.iteration == COMPLETED));
    });
}

/// A thread's moves after it has searched one of the first few. Only those in `winners` can be seen
/// to win, and only the others to lose.
fn searched(
    mut moves: RootMoves,
    iteration: u32,
    winners: Bitboard,
    random: &mut Random,
) -> RootMoves {
    let place = random.random_range(0..6);
    let plies = 2 * random.random_range(3..10);
    if random.random_ratio(1, 3) {
        let root_move = &mut moves[place];
        root_move.score = match winners.contains(root_move.point) {
            true => root_move.score.max(Score::win_in(plies + 1)),
            false => Score::loss_in(plies),
        };
    }
    let is_best = moves[place].score >= moves.best().score;
    with_best(moves, if is_best { place } else { 0 }, iteration)
}

fn losses(moves: &RootMoves) -> Bitboard {
    moves.iter().filter(|root_move| root_move.loses()).map(|root_move| root_move.point).collect()
}

#[test]
fn no_order_of_threads_forgets_a_win_or_a_loss() {
    for seed in 0..100 {
        with_search(1, |search, start| {
            let random = &mut Random::seed_from_u64(seed);
            let points = start.iter().map(|root_move| root_move.point);
            let winners: Bitboard = points.filter(|_| random.random_ratio(1, 3)).collect();
            let mut threads = [1, 1, 2, 3].map(|ahead| (start.clone(), COMPLETED + ahead));
            let mut frontier = Frontier::new(start);
            let (mut quickest_win, mut lost) = (None, Bitboard::EMPTY);

            for _ in 0..30 {
                let (moves, iteration) = &mut threads[random.random_range(0..4)];
                let found = searched(moves.clone(), *iteration, winners, random);
                quickest_win = quickest_win.max(found.best().win());
                lost = lost | losses(&found);

                let is_finished = *iteration > search.completed.load(Relaxed) && random.random();
                let advanced = frontier.take(found, is_finished.then_some(*iteration), search);
                let completed = search.completed.load(Relaxed);
                assert_eq!(advanced, is_finished && completed == *iteration, "seed {seed}");
                assert_eq!(frontier.moves.best().win(), quickest_win, "seed {seed}");
                assert!(losses(&frontier.moves) == lost, "seed {seed}");

                *moves = frontier.moves.clone();
                *iteration = completed + random.random_range(1..4);
            }
        });
    }
}
