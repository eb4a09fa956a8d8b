//! Games in which stones are set up after the first move, as lessons have them.

use super::{QUICK, words};
use crate::common::desk::Desk;

/// Black's four, from h8 to k8, is closed on the left.
const LESSON: &str = "(;GM[4]C[Lesson 1];B[hh];W[gh];AB[ih][jh][kh]AW[aa][ao][oa]PL[B]C[Win]";

#[test]
fn the_position_after_a_set_up_is_solved() {
    let desk = Desk::new();
    desk.write("lesson.sgf", &format!("{LESSON})"));
    assert!(desk.stdout(&words("solve lesson.sgf")).contains("l8"));
    assert_eq!(desk.json(&words("show lesson.sgf h8 g8"))["moves"].as_array().unwrap().len(), 2);
}

#[test]
fn moves_count_from_the_set_up_and_their_review_lands_on_them() {
    let desk = Desk::new();
    desk.write("lesson.sgf", &format!("{LESSON};B[cc];W[lh])"));
    let solved = desk.pipe(&words("solve lesson.sgf --move 0"), "");
    assert!(solved.stdout.contains("l8") && solved.stderr.contains("count from there"));

    let reviewed = desk.stdout(&[&words("review lesson.sgf --sgf -")[..], &QUICK].concat());
    let (before, after) = reviewed.split_once("C[Win]").unwrap();
    assert!(before.contains("Lesson 1") && before.contains(";B[hh];W[gh];AB"), "{reviewed}");
    assert!(after.contains("B[cc]C[Black's chance") && after.contains("(;B[lh]"), "{reviewed}");
}

#[test]
fn play_goes_on_from_a_set_up_and_saves_all_of_the_game() {
    let desk = Desk::new();
    desk.write("lesson.sgf", &format!("{LESSON};B[cc])"));
    desk.pipe(&words("play lesson.sgf --side both"), "undo\nl8\nsave won.sgf\n");
    assert!(desk.read("won.sgf").contains(";B[hh];W[gh];AB"));
    assert!(desk.stdout(&words("show won.sgf")).contains("Black won"));
}
