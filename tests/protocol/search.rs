//! What a manager sees of the search.

use std::thread::sleep;
use std::time::Duration;

use super::brain::{Brain, list};

/// `BOARD` for a game's moves, with the engine to move.
fn position(moves: &str) -> String {
    let moves: Vec<_> = moves.split(' ').collect();
    let stone = |(index, point)| format!("{point},{} ", 1 + (moves.len() - index) % 2);
    list("BOARD", &moves.iter().enumerate().map(stone).collect::<String>())
}

#[test]
fn a_search_cut_short_never_plays_a_move_that_it_has_marked_as_lost() {
    let board = position("9,4 7,9 9,5 9,10 7,10 6,10 9,7 9,6 10,5 5,11 8,8 4,12 3,13");
    let mut brain = Brain::started();
    let mut marks = 0;
    for nodes in (500..=30_000).step_by(500) {
        assert_eq!(brain.ask(&format!("INFO show_detail 1\nINFO max_node {nodes}\nRESTART")), "OK");
        let played = brain.ask_move(&board);
        let is_marked = brain.messages.contains(&format!("MESSAGE REALTIME LOSE {played}"));
        let is_lost = brain.messages.last().unwrap().contains(" ev -M");
        assert_eq!(is_marked, is_lost, "{nodes} nodes: {:?}", brain.messages.last());
        marks += usize::from(brain.said("LOSE"));
    }
    assert!(marks > 0);
}

#[test]
fn a_block_comes_with_no_score_that_was_not_searched() {
    let mut brain = Brain::started();
    brain.tell("INFO show_detail 3");
    let played = brain.ask(&position("7,7 6,7 8,7 8,8 9,7 7,6 5,8 9,9 10,7"));
    assert_eq!(played, "11,7");
    assert!(brain.said("11,7 needs no search"));
    assert!(![" ev ", "VAL", "WINRATE"].iter().any(|score| brain.said(score)));
}

#[test]
fn max_moves_reaches_the_search() {
    let board = position("5,7 0,0 6,7 14,0 7,5 0,14 7,6 14,14");
    let mut brain = Brain::started();
    for (cap, is_won) in [(13, true), (12, false), (0, true)] {
        brain.ask_move(&format!("INFO max_moves {cap}\n{board}"));
        assert_eq!(brain.said("+M5"), is_won, "{:?}", brain.messages);
    }
}

#[test]
fn it_ponders_under_any_manager_but_only_when_asked() {
    // A search of fixed nodes repeats exactly, unless pondering has filled the table before it.
    let second_search = |pondering: u8, wait: u64| {
        let mut brain = Brain::started();
        let reply = brain.ask_move(&format!("INFO pondering {pondering}\nTURN 7,7"));
        sleep(Duration::from_millis(wait));
        brain.ask_move(if (reply.x(), reply.y()) == (8, 7) { "TURN 7,8" } else { "TURN 8,7" });
        let words = brain.messages.last().unwrap().split(' ').map(str::to_owned);
        let words: Vec<_> = words.collect();
        let line = words.iter().skip_while(|&word| word != "pv");
        words[..7].iter().chain(line).cloned().collect::<Vec<_>>()
    };
    let plain = second_search(0, 0);
    assert_eq!(second_search(0, 100), plain);
    assert!([100, 1000, 10_000].into_iter().any(|wait| second_search(1, wait) != plain));
}

#[test]
#[cfg(target_os = "linux")]
fn no_more_threads_search_than_there_are_cores() {
    let mut brain = Brain::started();
    brain.ask_move("INFO thread_num 256\nTURN 7,7");
    let threads = std::fs::read_dir(format!("/proc/{}/task", brain.id())).unwrap().count();
    // One more obeys the commands, and one reads them.
    assert!(threads <= std::thread::available_parallelism().unwrap().get() + 2, "{threads}");
}
