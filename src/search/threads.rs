//! One search from start to end, on the caller's thread or on a pool.
//!
//! The threads work on the next few iterations, and share the transposition table. Each puts off a
//! move that another is searching, and finds it in the table when it comes back to it (ABDADA).

use std::sync::{Mutex, mpsc};

use rayon::ThreadPool;

use super::analysis::Analysis;
use super::budget::Budget;
use super::frontier::Frontier;
use super::limits::Limits;
use super::root_moves::RootMoves;
use super::shared::{Resources, Search};
use super::transposition::TranspositionTable;
use super::worker::Worker;
use crate::board::Position;
use crate::types::{Error, StopHandle};

pub(crate) fn run(
    root: &Position,
    limits: &Limits,
    resources: Resources,
    table: &mut TranspositionTable,
    stop: &StopHandle,
    progress: &mut (dyn FnMut(&Analysis) + Send),
) -> Result<Analysis, Error> {
    let mut moves = RootMoves::new(root, &resources, limits)?;
    prepare(table, limits, &resources, stop);
    moves.recall_win(table, root);

    let search = Search::new(root, limits, resources, table, stop);
    let frontier = Mutex::new(Frontier::new(moves));
    match search.resources.pool {
        Some(pool) => deepen_on_pool(pool, &search, &frontier, progress),
        None => Worker::new(&search, 0).deepen(&frontier, &mut |analysis| progress(&analysis)),
    }
    Ok(search.answer(frontier.into_inner().expect("no thread panics").moves))
}

/// The caller's thread reports the progress, so that no searching thread waits for a slow reader.
fn deepen_on_pool(
    pool: &ThreadPool,
    search: &Search,
    frontier: &Mutex<Frontier>,
    progress: &mut dyn FnMut(&Analysis),
) {
    let (sender, reports) = mpsc::channel();
    pool.in_place_scope(|scope| {
        scope.spawn_broadcast(move |_, thread| {
            let work = || {
                if thread.index() == 0 || !search.must_stop() {
                    let mut report = |analysis| drop(sender.send(analysis));
                    Worker::new(search, thread.index()).deepen(frontier, &mut report);
                }
            };
            match &search.rota {
                Some(rota) => rota.share(work),
                None => work(),
            }
        });
        while let Ok(oldest) = reports.recv() {
            progress(&reports.try_iter().last().unwrap_or(oldest));
        }
    });
}

/// Makes the table large enough for a few searches within these limits.
fn prepare(
    table: &mut TranspositionTable,
    limits: &Limits,
    resources: &Resources,
    stop: &StopHandle,
) {
    const BYTES_PER_NODE: u64 = 32;
    const NODES_PER_SECOND: f64 = 2e6;
    let threads = resources.pool.map_or(1, ThreadPool::current_num_threads);
    let deadline = Budget::new(limits).deadline();
    let by_time = deadline.map(|time| time.as_secs_f64() * NODES_PER_SECOND * threads as f64);
    // A ply more takes about 1.5 times the nodes. This allows 1.7.
    let by_depth =
        limits.depth.map(|depth| 2u64.saturating_pow((depth - depth / 4).saturating_add(9)));
    let nodes = [limits.nodes, by_time.map(|nodes| nodes as u64), by_depth];
    let nodes = nodes.into_iter().flatten().min().unwrap_or(u64::MAX);
    let bytes = nodes.saturating_mul(BYTES_PER_NODE).try_into().unwrap_or(usize::MAX);

    let is_late = || deadline.is_some_and(|time| (resources.stopwatch)() > time / 4);
    table.begin_search(limits.max_moves);
    table.resize(bytes, resources.hash_bytes, || stop.is_stopped() || is_late());
}
