//! The Gomocup commands, beyond what the transcripts show.

use std::collections::HashSet;

use super::brain::{Brain, ENDLESS, board, list};

/// The opponent has a four, which 4,12 blocks, and a three that 12,4 makes into another.
fn two_threats() -> String {
    board("BOARD", "0,0 14,0 0,14 14,14 8,0 0,5", "2,12 3,12 5,12 6,12 12,0 12,2 12,3")
}

#[test]
fn stones_of_a_board_can_be_taken_back_in_any_order() {
    let mut brain = Brain::started();
    assert_eq!(brain.ask(&two_threats()), "4,12");
    for point in ["2,12", "4,12", "0,0", "3,12"] {
        assert_eq!(brain.ask(&format!("TAKEBACK {point}")), "OK");
    }
    assert_eq!(brain.ask("TURN 12,4"), "12,1");
}

#[test]
fn taking_back_its_move_alone_does_not_change_the_engines_colour() {
    let mut brain = Brain::started();
    assert_eq!(brain.ask(&two_threats()), "4,12");
    assert_eq!(brain.ask("TAKEBACK 4,12"), "OK");
    brain.ask_move("TURN 12,4");
    assert!(brain.said("ev -M2 "), "{:?}", brain.messages);
}

#[test]
fn a_refused_command_gets_one_reply_and_changes_nothing() {
    let mut brain = Brain::started();
    brain.ask_move(&two_threats());
    let before = brain.diagram();
    let full: String = (0..225).map(|i| format!("{},{},3 ", i % 15, i / 15)).collect();
    let refusals = [
        ("TURN 2,12".to_owned(), "2,12 is occupied"),
        ("TURN 15,0".to_owned(), "0,0 to 14,14"),
        ("PLAY 0,0".to_owned(), "0,0 is occupied"),
        ("TAKEBACK 7,7".to_owned(), "no stone"),
        ("BEGIN".to_owned(), "empty board"),
        ("RESTART 20".to_owned(), "nothing after it"),
        ("START 33".to_owned(), "from 5 to 32"),
        ("DONE".to_owned(), "none is open"),
        ("7,7".to_owned(), "write TURN 7,7"),
        ("BOARD 7,7 DONE".to_owned(), "is not a stone"),
        ("BOARD now\n8,8,2\nDONE".to_owned(), "is not a stone"),
        (list("BOARD", "7,7,1 8,8 9,9,4"), "'8,8' is not a stone"),
        (list("BOARD", &full), "the board is full"),
        (list("BOARD", &"1,1,1 ".repeat(1025)), "at most 1024 lines"),
        (list("SWAP2BOARD", "7,7 8,8"), "0, 3 or 5"),
        ("x".repeat(100_000), "at most 4096 bytes"),
    ];
    for (command, cause) in refusals {
        let reply = brain.ask(&command);
        assert!(reply.contains(cause), "{reply:?} does not say {cause:?}");
        assert_eq!(brain.diagram(), before, "{reply}");
    }
}

#[test]
fn the_rule_outlasts_a_new_game() {
    let mut brain = Brain::started();
    let six = board("BOARD", "3,7 4,7 5,7 7,7 8,7", "2,12 3,12 5,12 6,12");
    assert_eq!(brain.ask(&six), "6,7");
    for new_game in ["INFO rule 1\nRESTART", "START 20"] {
        assert_eq!(brain.ask(new_game), "OK");
        assert_eq!(brain.ask(&six), "4,12");
    }
}

#[test]
fn a_dead_cell_cannot_complete_a_five() {
    let mut brain = Brain::started();
    let position = board("BOARD", "4,7 5,7 7,7 8,7", "2,12 3,12 5,12 6,12");
    brain.tell("INFO rule 2");
    assert_eq!(brain.ask(&position.replace("DONE", "6,7,3\nDONE")), "4,12");
}

#[test]
fn every_way_to_stop_gets_exactly_one_move() {
    let mut brain = Brain::started();
    for stop in ["YXSTOP", "STOP", "INFO timeout_turn 0"] {
        brain.ask_move(&format!("{ENDLESS}\n{}\n{stop}", board("BOARD", "7,7", "8,8")));
        brain.tell("YXSTOP");
    }
}

#[test]
fn a_stop_does_not_reach_a_later_search() {
    let mut brain = Brain::started();
    brain.ask_move("INFO max_node -1\nINFO max_depth 4\nYXSTOP\nTURN 7,7");
    assert!(brain.said("depth 4-"), "{:?}", brain.messages);
}

#[test]
fn end_cuts_thinking_short_but_all_before_it_is_answered() {
    let mut brain = Brain::started();
    brain.send(&format!("{ENDLESS}\nTURN 7,7\nTURN 0,0\nABOUT\nEND\nABOUT"));
    assert_eq!(brain.finish().iter().filter(|line| !line.starts_with("MESSAGE")).count(), 3);
}

#[test]
fn the_end_of_input_lets_a_search_finish() {
    let mut brain = Brain::started();
    brain.send("INFO max_node -1\nINFO max_depth 4\nTURN 7,7");
    assert!(brain.finish()[0].starts_with("MESSAGE depth 4-"));
}

#[test]
fn a_plain_manager_sees_one_message_for_a_move() {
    let mut brain = Brain::started();
    brain.ask_move("INFO pondering 1\nTURN 7,7");
    assert_eq!(brain.messages.len(), 1, "{:?}", brain.messages);
}

#[test]
fn a_swap2_opening_follows_its_seed_and_stays_on_the_board() {
    let mut brain = Brain::started();
    let mut open = |seed| {
        assert_eq!(brain.ask(&format!("INFO seed {seed}\nRESTART")), "OK");
        brain.ask("SWAP2BOARD\nDONE")
    };
    let openings = [1, 2, 3, 4].map(&mut open);
    assert!(HashSet::<&String>::from_iter(&openings).len() > 1, "{openings:?}");
    assert_eq!(open(1), openings[0]);
    for point in openings[0].split(' ') {
        assert_eq!(brain.ask(&format!("TAKEBACK {point}")), "OK");
    }
}

#[test]
fn swap2_keeps_white_when_black_has_wasted_its_stones() {
    let mut brain = Brain::started();
    brain.ask_move(&list("SWAP2BOARD", "0,0 7,7 14,14 8,7 0,14"));
    assert!(brain.diagram().last().unwrap().contains("black to move"));
}
