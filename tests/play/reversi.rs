use super::{Room, expect, play};

const TWO_PEOPLE: &str = "reversi play --side both --time 20ms";
/// Moves that leave Black with none.
const TO_A_PASS: &str = "d3|c3|b3|b2|f5|a3|a1|c1";

#[test]
fn flips_and_explains_its_refusals() {
    expect(
        &play(TWO_PEOPLE, "a1|d4|i9|pass|f5"),
        "4 . . * O X . . . 4…Black 2, White 2.…must flip…occupied…off the 8x8 board…\
         only a player with no move…5 . . . X X[X]. . 5…Black 4, White 1.",
    );
}

#[test]
fn passes_for_a_player_with_no_move() {
    expect(
        &play(TWO_PEOPLE, &format!("{TO_A_PASS}|undo|redo")),
        "Black has no move, and passes.…10. White> undo…8. White> redo…10. White> ",
    );
}

#[test]
fn has_a_hint_and_a_map() {
    expect(
        &play(TWO_PEOPLE, "f5|hint|map"),
        "?…Try … for White.…point  flips  value\n…f6         1  ",
    );
}

#[test]
fn ends_in_a_count_and_is_reviewed() {
    let transcript =
        play("reversi play --side both --time 1h", "d3|c3|b3|d2|e1|d6|d7|e3|f4|review");
    expect(&transcript, "Black wins by 13 to 0.…   8  White  e3 ");
}

#[test]
fn has_an_opponent_and_free_placement() {
    expect(
        &play("reversi play --size 27x20 --free --depth 1", "aa20|undo"),
        "Free Reversi on 27x20…White plays …[O]…X 20…3. Black> undo…1. Black> ",
    );
    expect(&play("reversi play --side none --size 4 --depth 1", ""), "White plays …Score: ");
}

#[test]
fn saves_and_loads() {
    let fixture = include_str!("../fixtures/play/version-1.reversi");
    let room = Room::new();
    room.play(TWO_PEOPLE, &format!("{TO_A_PASS}|e3|save g"));
    assert_eq!(room.read("g.reversi"), fixture.replace('\r', ""));

    room.write("g.reversi", fixture);
    room.write("bare.txt", "\u{feff}# An opening\r\n\r\nF5D6c3\r\n");
    room.write("bad.txt", "f5\na1");
    room.write("newer.txt", "reversi 2 8x8 standard");
    expect(
        &room.play(
            &format!("{TWO_PEOPLE} --size 6"),
            "load g|load bare.txt|load bad.txt|load newer.txt",
        ),
        "Reversi on 8x8…11. Black> …4. White> …line 2: a1: a move must flip…format 2…4. White> ",
    );
}

#[test]
fn perft_ends_with_the_count() {
    assert_eq!(play("reversi perft 4", ""), "4\n12\n56\n244\n");
    assert_eq!(play("reversi perft 0 --json", ""), "{\"depth\":0,\"positions\":1}\n");
}
