use super::{Room, expect, play};

const TWO_PEOPLE: &str = "play --side both --time 20ms";
const AGAINST_ENGINE: &str = "play --time 20ms";
/// Black has an open four, and is to move.
const FOUR: &str = "d8|a1|e8|c1|f8|e1|g8|g1";

#[test]
fn a_whole_transcript_is_plain_text() {
    let expected = "\
Type a move, such as d3, or help.
Standard on 5x5. Two people play.

  a b c d e
5 . . . . . 5
4 . . . . . 4
3 . . . . . 3
2 . . . . . 2
1 . . . . . 1
  a b c d e

1. Black> b2

  a b c d e
5 . . . . . 5
4 . . . . . 4
3 . . . . . 3
2 .[X]. . . 2
1 . . . . . 1
  a b c d e

2. White> resign
Black wins by resignation.
Score: Black 1, White 0, drawn 0.
New game? (y/n) n
";
    assert_eq!(play("play --side both --size 5 --rule standard", "b2|resign|n|help"), expected);
}

#[test]
fn moves_may_be_spelt_in_many_ways() {
    let spelt = play(TWO_PEOPLE, "\u{feff}H8\r| 8,7 |\r|j 8|10 7|(11, 7)|BOARD");
    expect(&spelt, "> BOARD… 8 . . . . . . . X O X O[X]. . . 8…6. White> ");
}

#[test]
fn bad_input_is_explained_and_asked_for_again() {
    let long = "h".repeat(5000);
    expect(
        &play(TWO_PEOPLE, &format!("h8|h8|p1|7,15|8h|dance|undo 2|load|new red|redo|{long}|i9")),
        "h8 is occupied\n2. White> …p1 is off the 15x15 board…7,15 is off…'8h' is not a point…\
         neither a move nor a command…nothing after it…name a file…not a side…nothing to redo…\
         longer than the limit…2. White> i9…3. Black> ",
    );
}

#[test]
fn a_forbidden_point_is_shown_and_refused() {
    expect(
        &play("play --side both --rule renju", "f8|a1|g8|c1|h9|e1|h10|g1|h8"),
        "X X ! …Forbidden to Black: h8.…h8 is forbidden to Black: double three\n9. Black> ",
    );
}

#[test]
fn results_add_up_to_a_score() {
    expect(
        &play(TWO_PEOPLE, &format!("{FOUR}|h8|a2|y|pass|pass|new|resign|undo|h8|resign")),
        "(X X X X X)…Black wins with d8 e8 f8 g8 h8.\nScore: Black 1, White 0, drawn 0.…\
         the game is over…A draw by two passes.\nScore: Black 1, White 0, drawn 1.…\
         White wins by resignation.\nScore: Black 1, White 1, drawn 1.…\
         Score: Black 2, White 0, drawn 1.",
    );
}

#[test]
fn undo_and_redo_take_one_move_between_people() {
    expect(
        &play(TWO_PEOPLE, "undo|h8|i9|undo|undo|redo|j10|redo"),
        "nothing to undo…3. Black> undo…2. White> undo…1. Black> redo…2. White> j10…nothing to redo",
    );
}

#[test]
fn undo_against_the_engine_returns_to_the_persons_turn() {
    expect(
        &play(AGAINST_ENGINE, "h8|undo|redo|resign|new white|undo|pass|undo|resign"),
        "White plays …3. Black> undo…1. Black> redo…3. Black> resign…Score: You 0, Fivefold 1…\
         You play White…Black plays …nothing to undo…4. White> undo…2. White> resign…\
         Score: Fivefold 2, You 0",
    );
}

#[test]
fn the_engine_plays_itself_and_waits_after_an_undo() {
    expect(
        &play("play --side none --size 5 --level 1 --time 20ms", "undo|redo|undo||"),
        "level 1 plays itself…Black plays …White plays …Score: …(Enter plays on)> redo…Score: …\
         (Enter plays on)> \n… plays …Score: ",
    );
}

#[test]
fn hint_and_map_see_a_win() {
    let transcript = play(TWO_PEOPLE, "d8|c8|e8|c1|f8|e1|g8|g1|hint|map");
    expect(
        &transcript,
        "X X X X ? …Try h8: it wins.…X X X X 9 …point  attack  defend  patterns\nh8 ",
    );
    expect(&transcript, "patterns…makes five");
}

#[test]
fn review_finds_a_missed_win() {
    let transcript = play(TWO_PEOPLE, "review|d8|c8|e8|c1|f8|e1|g8|g1|o15|h8|review");
    expect(&transcript, "no moves to review…11. Black> review…o15…misses a five…11. Black> ");
}

#[test]
fn help_names_every_command() {
    expect(
        &play(TWO_PEOPLE, "help"),
        "undo…redo…pass…hint…map…review…board…resign…new…save…load…quit",
    );
}

#[test]
fn a_saved_game_loads_with_its_rule_and_size() {
    let room = Room::new();
    let typed = "c3|d4|save|save my game|save g.psq|save g.txt|save no/folder|quit";
    expect(
        &room.play("play --side both --rule renju --size 9", typed),
        "Saved as game-1.sgf.…cannot write",
    );
    assert_eq!(room.files(), ["g.psq", "g.txt", "game-1.sgf", "my game.sgf"]);
    assert_eq!(room.read("g.txt"), "c3 d4\n");
    expect(
        &room.play(TWO_PEOPLE, "load nothing|load \"my game\"|new|load g.psq|new|load g.txt"),
        "cannot read nothing.sgf…Renju on 9x9…3. Black> new…3. Black> new…Renju on 9x9…3. Black> ",
    );
}

#[test]
fn a_saved_game_keeps_the_notes_of_the_moves_that_stand() {
    let room = Room::new();
    room.write("old.sgf", "(;GM[4]PB[Club]C[final];B[hh]C[centre];W[aa]C[far])");
    room.play("play old.sgf --side both", "undo|i9|save new");
    expect(&room.read("new.sgf"), "PB[Club]…C[final]…B[hh]C[centre]…W[ig])");
}

#[test]
fn save_asks_before_it_replaces_a_file() {
    let room = Room::new();
    room.write("old.sgf", "precious");
    expect(
        &room.play(TWO_PEOPLE, "save old|n"),
        "Replace old.sgf? (y/n) n\nthe game was not saved",
    );
    assert_eq!(room.read("old.sgf"), "precious");
    room.play(TWO_PEOPLE, "h8|save old|y|i9|save");
    expect(&room.read("old.sgf"), "B[hh]…W[ig]");
}

#[test]
fn leaving_saves_only_an_unfinished_game() {
    let room = Room::new();
    room.play(TWO_PEOPLE, &format!("{FOUR}|h8"));
    room.play("play --side white --time 20ms", "quit");
    assert!(room.files().is_empty());

    let transcript = room.play(TWO_PEOPLE, "h8|i9");
    let resume = transcript.trim_end().rsplit_once("To play on:\nfivefold ").unwrap().1;
    expect(&room.play(resume, "j10|quit|k11"), "Two people…3. Black> j10…4. White> quit\nThe game");
    assert_eq!(room.files(), ["unfinished-1.sgf", "unfinished-2.sgf"]);
}

#[test]
fn new_and_load_save_the_game_that_they_replace() {
    let room = Room::new();
    expect(
        &room.play(TWO_PEOPLE, "h8|new|a1|load nothing|b2|load unfinished-1|new|c3|resign|new"),
        "saved as unfinished-1.sgf.…cannot read…saved as unfinished-2.sgf.…2. White> new",
    );
    assert_eq!(room.files(), ["unfinished-1.sgf", "unfinished-2.sgf"]);
    expect(&room.read("unfinished-2.sgf"), "B[ao];W[bn]");
}

#[cfg(unix)]
#[test]
fn ctrl_c_saves_the_game() {
    use std::io::{BufRead, BufReader, Write};
    use std::process::Command;

    let room = Room::new();
    let mut child = room.start(TWO_PEOPLE);
    let mut stdin = child.stdin.take().unwrap();
    writeln!(stdin, "h8").unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    assert!(lines.any(|line| line.unwrap().contains("[X]")));
    Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(130));
    expect(&room.read("unfinished-1.sgf"), "B[hh]");
}
