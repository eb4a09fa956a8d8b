//! Whole searches against an injected clock, and on more threads than an engine would start.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{LazyLock, mpsc};
use std::time::Duration;

use rayon::{ThreadPool, ThreadPoolBuilder};

use super::{Analysis, Limits, Params, Resources, TranspositionTable, run};
use crate::board::Position;
use crate::eval::{Kernels, Weights};
use crate::game::Game;
use crate::types::{Point, Rule, Size, StopHandle};

const QUIET: &str = "11,2 8,5 11,5 11,4 10,2 9,6 10,5 10,4 9,4";
/// What the injected clock gains each time that it is read.
const TICK: Duration = Duration::from_micros(50);

fn ms(millis: u64) -> Duration {
    Duration::from_millis(millis)
}

fn pool(threads: usize) -> ThreadPool {
    ThreadPoolBuilder::new().num_threads(threads).build().unwrap()
}

fn ticking(ticks: &AtomicU64) -> Duration {
    TICK * ticks.fetch_add(1, Relaxed) as u32
}

/// The quiet position as it stood with at most this many stones.
pub(super) fn quiet_position(stones: usize) -> Position {
    let moves: Vec<Point> =
        QUIET.split(' ').take(stones).map(|point| point.parse().unwrap()).collect();
    Game::from_moves(Rule::Freestyle, Size::STANDARD, &moves).unwrap().position()
}

/// One thread, and a clock that stands still.
pub(super) fn resources() -> Resources<'static> {
    static WEIGHTS: LazyLock<Box<Weights>> =
        LazyLock::new(|| Weights::embedded(Rule::Freestyle, Size::STANDARD));
    Resources {
        weights: &WEIGHTS,
        kernels: Kernels::fastest(),
        params: &Params::DEFAULT,
        pool: None,
        hash_bytes: 4 << 20,
        stopwatch: &|| Duration::ZERO,
    }
}

fn search(
    limits: &Limits,
    pool: Option<&ThreadPool>,
    stopwatch: &(dyn Fn() -> Duration + Sync),
    progress: &mut (dyn FnMut(&Analysis) + Send),
) -> Analysis {
    search_after(usize::MAX, limits, pool, stopwatch, progress)
}

fn search_after(
    stones: usize,
    limits: &Limits,
    pool: Option<&ThreadPool>,
    stopwatch: &(dyn Fn() -> Duration + Sync),
    progress: &mut (dyn FnMut(&Analysis) + Send),
) -> Analysis {
    let resources = Resources { pool, stopwatch, ..resources() };
    let mut table = TranspositionTable::default();
    run(&quiet_position(stones), limits, resources, &mut table, &StopHandle::new(), progress)
        .unwrap()
}

#[test]
fn a_move_time_is_used_and_not_passed() {
    let ticks = AtomicU64::new(0);
    let analysis = search(&Limits::new().move_time(ms(50)), None, &|| ticking(&ticks), &mut |_| {});
    assert!((ms(45)..ms(48)).contains(&analysis.elapsed()), "{:?}", analysis.elapsed());
    assert!(analysis.depth() > 4);
}

#[test]
fn sixty_four_threads_all_leave_at_the_deadline() {
    let ticks = AtomicU64::new(0);
    let limits = Limits::new().move_time(ms(1000));
    let analysis = search(&limits, Some(&pool(64)), &|| ticking(&ticks), &mut |_| {});
    assert!((ms(980)..ms(1000)).contains(&analysis.elapsed()), "{:?}", analysis.elapsed());
}

#[test]
fn a_clock_that_has_run_out_still_gets_one_iteration() {
    let analysis = search(&Limits::new().move_time(ms(50)), None, &|| ms(60), &mut |_| {});
    assert_eq!(analysis.depth(), 1);
}

#[test]
fn a_stuck_iteration_is_given_up_long_before_the_deadline() {
    // The clock stands still up to some depth, and then jumps past the most that a move deserves.
    let limits = Limits::new().clock(ms(160_200), ms(0));
    let extra_iterations = |(stones, depth): (usize, u32)| {
        let millis = AtomicU64::new(0);
        let clock = || ms(millis.load(Relaxed));
        let analysis = search_after(stones, &limits, None, &clock, &mut |analysis| {
            millis.store(if analysis.depth() < depth { 0 } else { 29_000 }, Relaxed);
        });
        analysis.depth() - depth
    };
    // Only an iteration whose move is in doubt may go on. Which are depends on the weights.
    let trials = (6..=9).flat_map(|stones| [(stones, 7), (stones, 10)]);
    let extras: Vec<u32> = trials.map(extra_iterations).collect();
    assert!(extras.contains(&0) && extras.iter().all(|&extra| extra <= 1), "{extras:?}");
}

#[test]
fn a_slow_reader_does_not_hold_the_threads_up() {
    // The first report returns only once the threads have read the clock many more times.
    let (sender, busy) = mpsc::channel();
    let ticks = AtomicU64::new(0);
    let stopwatch = || {
        if ticks.fetch_add(1, Relaxed) == 1000 {
            sender.send(()).unwrap();
        }
        Duration::ZERO
    };
    let mut busy = Some(busy);
    let mut depths = Vec::new();
    let analysis =
        search(&Limits::new().nodes(400_000), Some(&pool(2)), &stopwatch, &mut |found| {
            if let Some(busy) = busy.take() {
                busy.recv_timeout(ms(60_000)).expect("the search goes on");
            }
            depths.push(found.depth());
        });
    assert_eq!(depths.last(), Some(&analysis.depth()));
}

#[test]
fn many_threads_report_rising_depths_and_end_at_the_limit() {
    for (threads, depth) in [(3, 6), (8, 7), (64, 2)] {
        let mut depths = Vec::new();
        let mut note = |analysis: &Analysis| depths.push(analysis.depth());
        let limits = Limits::new().depth(depth);
        let analysis = search(&limits, Some(&pool(threads)), &|| Duration::ZERO, &mut note);
        assert!(depths.is_sorted_by(|a, b| a < b), "{threads} threads: {depths:?}");
        assert_eq!((depths.last(), analysis.depth()), (Some(&depth), depth));
    }
}

#[test]
fn a_short_search_leaves_moves_out_unless_it_is_for_several_lines() {
    let moves = quiet_position(4).moves().1.len() as u64;
    let nodes = |limits: Limits| {
        search_after(4, &limits.depth(1), None, &|| Duration::ZERO, &mut |_| {}).nodes()
    };
    assert!(nodes(Limits::new()) < moves / 2);
    assert!(nodes(Limits::new().lines(2)) >= moves);
}
