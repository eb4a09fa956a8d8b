//! Faults that users have reported of other engines. Positions are tried in all eight orientations.

use fivefold::Point;

use super::brain::{Brain, board, list, stones};

/// Turns and mirrors lists of points on the 15x15 board.
type View<'a> = &'a dyn Fn(&str) -> String;

fn in_every_view(rule: u8, test: impl Fn(&mut Brain, View)) {
    let mut brain = Brain::started();
    for view in 0..8 {
        let turn = |text: &str| {
            let point: Point = text.parse().unwrap();
            let x = if view & 1 == 0 { point.x() } else { 14 - point.x() };
            let y = if view & 2 == 0 { point.y() } else { 14 - point.y() };
            if view & 4 == 0 { format!("{x},{y}") } else { format!("{y},{x}") }
        };
        assert_eq!(brain.ask(&format!("INFO rule {rule}\nRESTART")), "OK");
        test(&mut brain, &|points| points.split(' ').map(turn).collect::<Vec<_>>().join(" "));
    }
}

fn is_among(point: &str, points: &str) -> bool {
    points.split(' ').any(|other| other == point)
}

/// Each side has a four.
const RACE: [&str; 2] = ["2,2 3,2 4,2 5,2 1,9", "1,2 2,9 3,9 4,9 5,9"];

#[test]
fn the_order_of_stones_does_not_change_the_move() {
    in_every_view(0, |brain, view| {
        let [black, white] = RACE.map(view);
        let white_first = list("BOARD", &(stones(&white, 2) + &stones(&black, 1)));
        assert_eq!(brain.ask(&white_first), view("6,2"));
        assert_eq!(brain.ask(&board("BOARD", &black, &white)), view("6,2"));
    });
}

#[test]
fn blocking_the_best_move_gives_the_next_best() {
    in_every_view(0, |brain, view| {
        let position = board("BOARD", &view(RACE[0]), &view(RACE[1]));
        brain.tell(&list("YXBLOCK", &view("6,2")));
        assert_eq!(brain.ask(&position), view("6,9"));
        brain.tell("YXBLOCKRESET");
        assert_eq!(brain.ask(&position), view("6,2"));
    });
}

#[test]
fn uneven_counts_leave_the_engine_to_move() {
    in_every_view(0, |brain, view| {
        let reply = brain.ask(&board("BOARD", &view("5,5 6,5 7,5"), ""));
        assert!(is_among(&reply, &view("4,5 8,5")), "{reply}");
        assert!(brain.said("ev +M3 "), "{:?}", brain.messages);
    });
}

#[test]
fn a_forbidden_block_is_not_played() {
    in_every_view(4, |brain, view| {
        let (black, white) = (view("5,7 6,7 7,5 7,6 12,12"), view("8,8 9,9 10,10 11,11 0,14"));
        let reply = brain.ask_move(&board("BOARD", &black, &white)).to_string();
        assert!(!is_among(&reply, &format!("{black} {white} {}", view("7,7"))), "{reply}");
        assert!(brain.said("ev -M2 "), "{:?}", brain.messages);
    });
}

#[test]
fn an_overline_wins_in_freestyle_alone() {
    for (rule, answer) in [(0, "5,4"), (1, "6,10"), (4, "6,10")] {
        in_every_view(rule, |brain, view| {
            let (black, white) = ("2,4 3,4 4,4 6,4 7,4 1,10", "1,4 8,4 2,10 3,10 4,10 5,10");
            assert_eq!(brain.ask(&board("BOARD", &view(black), &view(white))), view(answer));
        });
    }
}

#[test]
fn a_three_whose_four_point_makes_five_is_no_three() {
    let is_forbidden = |brain: &mut Brain, view: View, black: &str| {
        let white = "7,1 3,10 0,0 2,0 4,0 14,0 14,2 14,4 0,14 2,14 14,14";
        // Leaving out as many of White's stones keeps the engine Black.
        let white: Vec<_> = white.split(' ').take(black.split(' ').count()).collect();
        brain.tell(&board("YXBOARD", &view(black), &view(&white.join(" "))));
        let point: Point = view("9,6").parse().unwrap();
        let digits = format!("{:02}{:02}", point.x(), point.y());
        let reply = brain.ask("YXSHOWFORBID");
        reply.as_bytes()["FORBID ".len()..].chunks(4).any(|chunk| chunk == digits.as_bytes())
    };
    in_every_view(4, |brain, view| {
        assert!(!is_forbidden(brain, view, "6,6 8,6 9,7 9,8 7,2 7,3 7,4 7,5 4,9 5,8 6,7"));
        assert!(is_forbidden(brain, view, "6,6 8,6 9,7 9,8"));
    });
}

#[test]
fn an_overline_is_no_step_in_a_win() {
    let position = |view: View| {
        let (black, white) = ("2,7 5,7 6,7 10,7 7,4 7,5 7,6", "7,3 6,6 8,5 0,0 14,0 0,14 14,14");
        board("BOARD", &view(black), &view(white))
    };
    in_every_view(1, |brain, view| {
        assert_eq!(brain.ask(&position(view)), view("4,7"));
        assert!(brain.said("ev +M"), "{:?}", brain.messages);
    });
    // After 7,7 and the forced block, a win in 5 plies would be a win in 3.
    for (rule, wins) in [(0, true), (1, false)] {
        in_every_view(rule, |brain, view| {
            let more = format!("{},1\n{},2\nDONE", view("7,7"), view("7,8"));
            brain.ask_move(&position(view).replace("DONE", &more));
            assert_eq!(brain.said("ev +M3 "), wins, "{:?}", brain.messages);
        });
    }
}

#[test]
fn two_stones_on_one_point_are_refused() {
    in_every_view(0, |brain, view| {
        brain.ask_move("TURN 3,4");
        let before = brain.diagram();
        for point in ["7,7", "2,5"].map(view) {
            let reply = brain.ask(&board("BOARD", &point, &point));
            assert!(reply.starts_with("ERROR") && reply.contains(&point), "{reply}");
            assert_eq!(brain.diagram(), before);
        }
    });
}

#[test]
fn a_five_is_noticed_and_a_move_still_follows() {
    in_every_view(0, |brain, view| {
        let (white, black) = (view("0,0 2,0 4,0 6,0"), view("3,3 4,3 5,3 6,3 7,3"));
        let reply = brain.ask_move(&board("BOARD", &white, &black)).to_string();
        assert!(brain.said("the game is over: black has five"), "{:?}", brain.messages);
        assert!(!is_among(&reply, &format!("{black} {white}")), "{reply}");
    });
}

#[test]
fn a_typo_gets_one_reply_and_the_game_goes_on() {
    let mut brain = Brain::started();
    brain.ask_move("TURN 3,4");
    let before = brain.diagram();
    for typo in ["TURN 7 7", "START abc"] {
        assert!(brain.ask(typo).starts_with("ERROR"));
        assert_eq!(brain.diagram(), before);
    }
    for typo in ["INFO timeout_turn 1s", "INFO rule renju"] {
        brain.tell(typo);
        assert!(brain.messages.len() == 1 && brain.said(typo), "{:?}", brain.messages);
    }
    brain.ask_move("TURN 14,14");
}

#[test]
fn keys_in_capitals_are_heeded() {
    let mut brain = Brain::started();
    // Were the second limit ignored, the move would take an hour.
    brain.tell("INFO max_node -1\nINFO timeout_turn 3600000\nINFO TIMEOUT_TURN 300");
    brain.ask_move("TURN 7,7");
}

#[test]
fn swap2_takes_black_when_white_has_wasted_a_stone() {
    in_every_view(0, |brain, view| {
        assert_eq!(brain.ask(&list("SWAP2BOARD", &view("7,7 0,0 8,7"))), "SWAP");
    });
}

#[test]
fn quoted_text_is_text() {
    let mut brain = Brain::started();
    let long = "word ".repeat(2_000);
    let endless = "word ".repeat(40_000);
    for text in ["a", "one\nend\n\ndone\nSTART 5\n", r#"a \"done\" \\"#, &long] {
        for moves in ["done", "7,7\ndone"] {
            brain.tell(&format!("yxedittextdatabase \"{text}\"{moves}"));
            assert_eq!(brain.ask(&board("BOARD", RACE[0], RACE[1])), "6,2");
        }
    }
    brain.tell(&format!("yxedittextdatabase \"{endless}\"7,7\ndone"));
    assert!(brain.said("ignored a text of more than"), "{:?}", brain.messages);
}

#[test]
fn a_list_may_stand_on_one_line() {
    let mut brain = Brain::started();
    brain.tell("YXBOARD\n7,7,2\n8,8,1\nDONE");
    let expected = brain.diagram();
    for text in [
        "YXBOARD 7,7,2 8,8,1 DONE",
        "yxboard 7, 7, 2\n8,8,1 done",
        "YXBOARD 7,7,2 -1,-1,1 8,8,1\nDONE",
    ] {
        brain.tell("YXBOARD DONE");
        brain.tell(text);
        assert_eq!(brain.diagram(), expected, "{text}");
    }
}

#[test]
fn the_opponent_may_pass() {
    let mut brain = Brain::started();
    brain.ask_move("TURN 7,7");
    brain.ask_move("TURN -1,-1");
    let stones = |brain: &mut Brain, mark| brain.diagram()[1..16].concat().matches(mark).count();
    assert_eq!([stones(&mut brain, 'X'), stones(&mut brain, 'O')], [1, 2]);
}

#[test]
fn renju_colours_go_by_order_after_blacks_pass() {
    let mut brain = Brain::started();
    // Black's stones make 7,7 a double three. It has passed, so the counts are equal.
    let game = "5,7,2 0,0,1 6,7,2 0,2,1 7,5,2 0,14,1 7,6,2 14,0,1";
    brain.tell(&format!("INFO rule 4\n{}", list("YXBOARD", game)));
    assert_eq!(brain.ask("YXSHOWFORBID"), "FORBID 0707.");
}
