//! Yixin-Board's traffic, in the order and spelling in which the two GUIs send it.

use super::brain::{Brain, ENDLESS, board, list};

const ORIGINAL: u8 = 1;
const FORK: u8 = 3;

fn gui(show_detail: u8) -> Brain {
    let mut brain = Brain::launch();
    assert_eq!(
        brain.ask(&format!("info show_detail {show_detail}\nyxshowinfo\nSTART 15 15")),
        "OK"
    );
    brain.tell(
        "INFO max_node 3000\nINFO timeout_match 100000000\nINFO time_left 100000000\n\
         INFO timeout_turn 2000000\nINFO max_depth 225\nINFO time_increment 0\n\
         INFO caution_factor 1\nINFO thread_num 1\nINFO thread_split_depth 7\nINFO hash_size 0\n\
         INFO pondering 0\nINFO vcthread 0\ninfo usedatabase 0\nINFO rule 0",
    );
    assert!(brain.messages.is_empty(), "{:?}", brain.messages);
    brain
}

#[test]
fn rule_2_is_renju_for_yixin_board_alone() {
    let fork = board("INFO rule 2\nyxboard", "5,7 6,7 7,5 7,6", "") + "\nyxshowforbid";
    assert_eq!(gui(ORIGINAL).ask(&fork), "FORBID 0707.");
    assert_eq!(Brain::started().ask(&fork), "FORBID .");
}

#[test]
fn only_the_fork_gets_info_lines() {
    for detail in [ORIGINAL, FORK] {
        let mut brain = gui(detail);
        let best = brain.ask_move("turn 7,7");
        assert!(brain.said(&format!("MESSAGE REALTIME BEST {best}")));
        assert_eq!(brain.messages.iter().any(|line| line.starts_with("INFO")), detail == FORK);
    }
}

#[test]
fn a_new_game_ends_the_search_with_exactly_one_move() {
    let mut brain = gui(FORK);
    brain.ask_move(&format!("{ENDLESS}\nturn 7,7\nstart 15"));
    assert_eq!(brain.reply(), "OK");
    brain.ask_move("turn 7,7\nyxquerydatabaseallt\ndone");
    brain.tell("yxstop");
}

#[test]
fn turn_is_for_the_side_to_move_of_a_yxboard() {
    // The GUI sets up the person's side as field 1 to ask for its forbidden points.
    let mut brain = gui(ORIGINAL);
    brain.tell(&board("yxboard", "3,3 4,3 5,3", "2,3 9,9 9,12"));
    assert_eq!(brain.ask("turn 6,3"), "7,3");
}

#[test]
fn an_oblong_board_is_sent_as_columns_and_rows_but_its_points_as_row_and_column() {
    let mut brain = gui(ORIGINAL);
    assert_eq!(brain.ask("start 20 10"), "OK");
    assert_eq!(brain.ask(&board("board", "9,15 9,16 9,17 9,18", "9,14")), "9,19");
    assert!(brain.said(") T1"), "{:?}", brain.messages);
}

#[test]
fn search_defend_lists_the_defences_and_marks_what_loses() {
    let mut brain = gui(FORK);
    // Only 5,7 and 9,7 stop this three from becoming an open four.
    brain.tell(&board("yxboard", "0,0 14,14", "6,7 7,7 8,7"));
    let best = brain.ask("INFO max_node -1\nINFO max_depth 2\nyxsearchdefend");
    assert!(["5,7", "9,7"].contains(&best.as_str()), "{best}");
    assert!(brain.said("rank 2:") && !brain.said("rank 3:"), "{:?}", brain.messages);
    assert!(brain.said("REALTIME LOSE 4,7") && !brain.said(&format!("REALTIME LOSE {best}")));
}

#[test]
fn balancing_passes_up_a_win_but_not_a_needed_block() {
    let mut brain = gui(FORK);
    brain.tell(&board(
        "INFO max_node 30000\nyxboard",
        "2,2 3,2 4,2 5,2 1,9",
        "1,2 2,9 3,9 4,9 5,9",
    ));
    // 6,2 would end the game, and anything but 6,9 loses it.
    assert_eq!(brain.ask("yxbalanceone 0"), "6,9");
}

#[test]
fn with_every_move_blocked_it_says_so_and_moves() {
    let mut brain = gui(ORIGINAL);
    let all: String = (0..225).map(|i| format!("{},{} ", i % 15, i / 15)).collect();
    brain.tell(&list("yxblock", &all));
    brain.ask_move("turn 7,7");
    assert!(brain.said("every move is blocked"));

    brain.tell(&list("yxblockundo", "0,14"));
    assert_eq!(brain.ask(&board("board", "", "7,7")), "0,14");
}

#[test]
fn unsupported_commands_are_consumed_whole_with_one_message() {
    let mut brain = gui(FORK);
    for command in [
        "yxdbcheck",
        "yxforbid add 7 7 0",
        "yxhashdump\nC:\\games\\start 15.bin",
        "yxdbtopos\nbegin",
        "yxsetbestmovedatabase\n7,7\ndone",
    ] {
        brain.tell(command);
        assert!(brain.messages.len() == 1 && brain.said("ignored YX"), "{:?}", brain.messages);
    }
    brain.tell("yxquerydatabaseall\n7,7\ndone");
    assert!(brain.messages.is_empty());
}

#[test]
fn pondering_is_silent_and_gives_way_to_any_command() {
    let mut brain = gui(FORK);
    brain.ask_move("INFO pondering 1\nturn 7,7");
    assert_eq!(brain.ask("yxshowforbid"), "FORBID .");
    assert!(brain.messages.is_empty());
    brain.ask_move("turn 0,0");
    assert!(brain.finish().is_empty());
}
