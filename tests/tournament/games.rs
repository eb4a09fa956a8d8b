//! What engines are told, and how their games are judged.

use serde_json::{Value, json};

use super::mocks::{MATCH, mock, strong, weak};
use super::{Desk, TESTS};

/// The lines that were sent to an engine in a game.
fn sent(desk: &Desk, game: u32, engine: u32) -> Vec<String> {
    let log = desk.read(&format!("run/logs/{game:06}-engine{engine}.log"));
    log.lines().filter_map(|line| Some(line.split_once(" > ")?.1.to_owned())).collect()
}

fn one_game(flags: &str, black: &str, white: &str) -> Value {
    let desk = Desk::new();
    let [black, white] = [black, white].map(|points| mock(&[&format!("points={points}")]));
    desk.json(&format!("{MATCH} --games 1 {flags} {black} {white}"));
    desk.journal().remove(0)
}

#[test]
fn each_engine_is_told_its_own_limits() {
    let desk = Desk::new();
    desk.write("book.txt", "h8i9\n");
    let flags = "--openings book.txt --rule caro --size 20x15 --max-moves 5 --games 1 --log";
    let shared = "--game-time 10m --increment 1s --nodes 7 --info thread_num=1 --info a=b";
    let own = "nodes=9 depth=3 turn-time=4m memory=1GB info.thread_num=2";
    desk.json(&format!("match --out run {flags} {shared} {} {own} {}", strong(&[]), weak(&[])));
    let expected = "RECTSTART 20,15|INFO rule 9|INFO timeout_turn 240000|INFO timeout_match 600000|\
        INFO time_increment 1000|INFO max_memory 1073741824|INFO max_node 9|INFO max_depth 3|\
        INFO max_moves 5|INFO a b|INFO thread_num 2|ABOUT|INFO time_left 600000|BOARD|7,7,1|8,8,2|DONE|INFO time_left";
    let first = sent(&desk, 1, 1).join("|");
    assert!(first.starts_with(expected) && first.ends_with("|TURN 0,9|END"), "{first}");
    let second = sent(&desk, 1, 2).join("|");
    assert!(second.contains("max_node 7|INFO max_moves 5|INFO a b|INFO thread_num 1|"), "{second}");
    assert!(second.contains("BOARD|7,7,2|8,8,1|0,0,2|DONE"), "{second}");
}

#[test]
fn gomocup_s_settings_go_by_name() {
    let desk = Desk::new();
    desk.write("m.toml", "turn-time = '100ms'");
    for (flags, expected) in [
        ("Fast", "START 20|INFO rule 0|INFO timeout_turn 5000|INFO timeout_match 120000|"),
        ("normal", "START 15|INFO rule 0|INFO timeout_turn 30000|INFO timeout_match 180000|"),
        ("final", "turn 300000|INFO timeout_match 1000000|INFO max_memory 367001600|ABOUT"),
        ("final --rule renju --memory 1GB", "max_memory 1073741824|INFO max_moves 200|"),
    ] {
        let engines = format!("{} {}", strong(&[]), weak(&[]));
        let run = "match --config m.toml --empty-board --games 1 --log --out run";
        desk.json(&format!("{run} --gomocup {flags} {engines}"));
        let told = sent(&desk, 1, 1).join("|");
        assert!(told.contains(expected), "{told}");
        std::fs::remove_dir_all(desk.path("run")).unwrap();
    }
}

#[test]
fn a_file_holds_the_same_settings_and_flags_win() {
    let desk = Desk::new();
    std::fs::create_dir_all(desk.path("config/home")).unwrap();
    desk.write("config/book.txt", "h8\n");
    let engine = format!("[[engine]]\nprogram = '{TESTS}/mock.sh'\nargs = ['points=1,1 3,3'");
    let top =
        "\u{feff}games = 8\r\nsize = 20\nopenings = 'book.txt'\nmax-moves = 3\nturn-time = '5m'";
    let own = "dir = 'home'\nname = 'one'\ninfo = { level = 3 }";
    desk.write("config/m.toml", &format!("{top}\n{engine}, 'on_start=: >here']\n{own}\n{engine}]"));
    let standings = desk.json("match --config config/m.toml --games 2 --out run --log");
    assert_eq!(standings["pairings"][0]["engines"], json!(["one", "mock.sh"]));
    assert_eq!(standings["reasons"], json!({ "move_cap": 2 }));
    assert!(sent(&desk, 1, 1).join("|").starts_with("START 20|"));
    assert!(sent(&desk, 1, 1).contains(&"INFO level 3".to_owned()));
    assert!(desk.path("config/home/here").exists());
}

#[test]
fn a_flag_replaces_the_way_that_the_file_starts_games() {
    let desk = Desk::new();
    desk.write("m.toml", "openings = 'absent.txt'");
    desk.json(&format!("{MATCH} --games 1 --config m.toml {} {}", strong(&[]), weak(&[])));
    assert_eq!(desk.journal()[0]["opening"], 0);
}

#[test]
fn repeated_openings_get_a_warning() {
    let desk = Desk::new();
    desk.write("book.txt", "h8i9\nh8g7\nh8h9\n");
    let line = format!("match --games 1 --openings book.txt {} {}", strong(&[]), weak(&[]));
    let warnings = String::from_utf8(desk.run(&line).stderr).unwrap();
    assert!(warnings.contains("book.txt: 1 of its openings repeat"), "{warnings}");
}

#[test]
fn the_referee_knows_each_rule() {
    let (six, scattered) = ("0,0 1,0 2,0 4,0 5,0 3,0", "0,9 2,9 4,9 6,9 8,9 9,7");
    for (flags, black, white, ending) in [
        ("--rule freestyle", six, scattered, ["black", "five"]),
        ("--rule standard", six, scattered, ["draw", "move_cap"]),
        ("--rule renju", six, scattered, ["white", "foul"]),
        ("--rule renju", "5,5 6,5 7,3 7,4 7,5", scattered, ["white", "foul"]),
        ("--rule renju", scattered, six, ["white", "five"]),
        ("--rule caro", "1,0 2,0 3,0 4,0 5,0 9,9", "0,0 6,0 0,9 2,9 4,9 6,9", ["draw", "move_cap"]),
        ("--rule caro8", six, scattered, ["black", "five"]),
    ] {
        let record = one_game(&format!("{flags} --max-moves 12"), black, white);
        assert_eq!([&record["result"], &record["reason"]], ending, "{flags} {black}");
    }
}

#[test]
fn a_full_board_is_a_draw() {
    let black = "0,0 1,0 4,0 2,1 3,1 0,2 1,2 4,2 2,3 3,3 0,4 1,4 4,4";
    let white = "2,0 3,0 0,1 1,1 4,1 2,2 3,2 0,3 1,3 4,3 2,4 3,4";
    let record = one_game("--size 5", black, white);
    assert_eq!([&record["result"], &record["reason"]], ["draw", "full_board"]);
}

#[test]
fn swap2_settles_the_colours() {
    for (to_three, to_five, black, opening, reason) in [
        ("SWAP", "", "weak", 3, "five"),
        ("9,12", "", "strong", 4, "five"),
        ("9,12 11,12", "SWAP", "strong", 5, "five"),
        ("9,12 11,12", "13,12", "weak", 6, "five"),
        ("9,12 11,12 13,12", "", "strong", 3, "illegal_move"),
    ] {
        let desk = Desk::new();
        let opener = strong(&["swap2_0=9,14 11,14 13,14", &format!("swap2_5={to_five}")]);
        let other = weak(&[&format!("swap2_3={to_three}")]);
        let flags = "match --swap2 --turn-time 5m --games 1 --out run";
        assert_eq!(desk.json(&format!("{flags} {opener} {other}"))["engines"][0]["wins"], 1);
        let record = &desk.journal()[0];
        assert_eq!([&record["black"], &record["reason"]], [black, reason]);
        assert_eq!(record["opening"], opening);
        assert_eq!(record["swap2"]["opener"], "strong");
    }
}

#[test]
fn each_opening_is_played_with_both_colours_in_seeded_order() {
    let openings = |seed: u32| {
        let desk = Desk::new();
        let flags = format!("match --games 8 --max-moves 8 --out run --seed {seed}");
        desk.json(&format!("{flags} {} {}", strong(&[]), weak(&[])));
        let journal = desk.journal();
        let opening = |record: &Value| {
            record["moves"].as_array().unwrap()[..record["opening"].as_u64().unwrap() as usize]
                .to_vec()
        };
        for [first, second] in journal.as_chunks().0 {
            let to_move = ["black", "white"][first["opening"].as_u64().unwrap() as usize % 2];
            assert_eq!([&first[to_move], &second[to_move]], ["strong", "weak"]);
            assert_eq!(opening(first), opening(second));
        }
        journal.iter().map(opening).collect::<Vec<_>>()
    };
    assert_eq!(openings(1), openings(1));
    assert_ne!(openings(1), openings(2));
}

#[test]
fn a_gauntlet_pairs_only_the_first_engine_and_twins_are_told_apart() {
    let line = format!("{MATCH} --gauntlet --reuse {} {1} {1}", strong(&[]), weak(&[]));
    let standings = Desk::new().json(&line);
    let pairings = standings["pairings"].as_array().unwrap().iter();
    let names: Value = pairings.map(|pairing| pairing["engines"].clone()).collect();
    assert_eq!(names, json!([["strong", "weak"], ["strong", "weak (2)"]]));
    assert_eq!(standings["engines"][0]["wins"], 4);
}

#[test]
fn a_reused_engine_is_started_again_only_after_a_forfeit() {
    let desk = Desk::new();
    let crashes_once = strong(&["on_move=[ -e crashed ] || { : >crashed; exit 1; }"]);
    desk.json(&format!("{MATCH} --games 4 --reuse --log {crashes_once} {}", weak(&[])));
    let starts = |game, engine| sent(&desk, game, engine).join("|").matches("START").count();
    assert_eq!([starts(1, 1), starts(2, 1), starts(1, 2)], [1, 3, 4]);
}
