//! Opening rules, the clock, the list of moves, and placing the engine's stone.

use super::{Room, expect, play};

const SOOSORV: &str = "play --side both --opening-rule soosorv8";
const STEPS: &str = "h8 h9 i8|swap|g8|2|stay|g9 i9|g9";

#[test]
fn two_people_are_led_through_each_step() {
    expect(
        &play(SOOSORV, &format!("h9|pass|{STEPS}|swap|moves")),
        "Renju (Soosõrv-8) on 15x15…Black must place a stone on the centre…nobody may pass…\
         Soosõrv-8, Ugetsu (D6): White to swap or stay.\nType swap or stay.\n4. White> swap…\
         White to name a count of fifth stones, from 1 to 8…Black to offer 2 fifth stones…\
         * O * …White to keep one of the offered stones (g9 i9)…no opening step…\
         Ugetsu (D6): h8 h9 i8 swap g8 count 2 stay offer g9 i9 keep g9\n\
         1.h8 2.h9 3.i8 4.g8 5.g9\n6. White> ",
    );
}

#[test]
fn swaps_and_offers_survive_a_save_at_any_step() {
    let room = Room::new();
    room.play(SOOSORV, "h8 h9 i8|swap|g8 2|stay|g9 i9|save half");
    let transcript = room.play("play --side both half.sgf", "g9|a1|save whole");
    expect(&transcript, "White to keep one of the offered stones (g9 i9)…7. Black> ");
    expect(
        &room.read("whole.sgf"),
        "OR[1:soosorv8]…OC[h8 h9 i8 swap g8 count 2 stay offer g9 i9 keep g9]",
    );

    room.write("v1.sgf", include_str!("../fixtures/openings/soosorv8-v1.sgf"));
    room.play("convert v1.sgf -o copy.sgf", "");
    expect(
        &room.play("play --side both copy.sgf", "moves"),
        "swap g8 count 2 stay offer g9 i9 keep g9",
    );
}

#[test]
fn undo_and_redo_go_step_by_step() {
    expect(
        &play(SOOSORV, &format!("{STEPS}|a1|undo|undo|undo|undo|redo|moves")),
        "7. Black> undo…6. White> undo…White to keep…Black to offer…Black to swap or stay…\
         Black to offer…g8 count 2 stay\n",
    );
}

#[test]
fn the_engine_swaps_and_the_seats_follow() {
    let room = Room::new();
    let transcript = room.play("play --opening-rule swap2 --time 50ms", "h8 a1 i8|undo|i8|hint|o1");
    expect(
        &transcript,
        "Fivefold swaps.\nYou now play White.…4. White> undo…3. Black> i8…Fivefold swaps.…\
         Black plays…--side white unfinished-1.sgf",
    );
    let resumed = room.play("play --side white --time 50ms unfinished-1.sgf", "resign|y");
    expect(
        &resumed,
        "You play White…Black wins by resignation.\nScore: Fivefold 1, You 0…You play Black",
    );
}

#[test]
fn the_engine_plays_itself_under_every_rule() {
    for rule in ["rif", "yamaguchi", "soosorv8", "taraguchi10", "swap2", "swap-after-one"] {
        let args = format!("play --side none --level 1 --size 9 --time 10ms --opening-rule {rule}");
        expect(&play(&args, "moves"), "Black places…Score: ");
    }
}

#[test]
fn a_hint_in_the_opening_is_a_choice() {
    let transcript = play("play --side both --opening-rule swap2 --time 50ms", "h8 a1 i8|hint");
    expect(&transcript, "Try swap: your chances are ");
}

#[test]
fn place_replaces_the_engines_reply() {
    expect(
        &play("play --time 20ms", "place a1|h8|place h8|place a1|moves|undo|moves"),
        "no reply to replace…White plays…h8 is occupied…1.h8 2.a1\n…There are no moves yet.",
    );
    expect(
        &play("play --opening-rule swap2 --time 50ms", "h8 a1 i8|place stay|moves"),
        "You now play White.…You now play Black.…h8 a1 i8 stay\n1.h8 2.a1 3.i8 4.",
    );
}

#[test]
fn a_late_move_loses_on_time() {
    let room = Room::new();
    let transcript = room.play("play --side both --game-time 1ns", "h8|save late|undo|h8|moves");
    expect(&transcript, "White wins on time.…1. Black> h8…1.h8\n");
    expect(&room.play("show late.sgf", ""), "White won (time)");
}

#[test]
fn the_clock_gains_its_increment_and_is_saved() {
    let room = Room::new();
    let clock = "--side both --game-time 100h --increment 100h";
    expect(&room.play(&format!("play {clock}"), "h8|save timed"), "> h8…Clocks: Black 1…, White ");
    expect(&room.play(&format!("play timed.sgf {clock}"), ""), "Clocks: Black 1");
}
