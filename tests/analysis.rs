//! `show`, `convert`, `analyze` and `review`, as users and scripts meet them.

use std::fs;

use serde_json::{Value, json};

use crate::common::desk::{Desk, json_lines};

/// Black's 7,7 makes two threes, but White is faster.
const RACE: [&str; 6] =
    ["--black", "5,7 6,7 7,5 7,6 1,11", "--white", "2,11 3,11 4,11 5,9 5,10", "--to-move", "black"];
/// White ignores an open three at move 6, and Black lets that go at move 7. White's move 8 ignores
/// it again, and Black wins.
const CARELESS: &str = "h8 h9 i8 a1 j8 o1 a15 o15 g8 f8 k8";
const QUICK: [&str; 4] = ["--nodes", "5000", "--threads", "1"];

#[test]
fn a_position_can_be_given_in_every_way() {
    let desk = Desk::new();
    let moves = json!([[7, 5], [7, 6]]);
    assert_eq!(desk.json(&["show", "five.psq", "--move", "2"])["moves"], moves);
    assert_eq!(desk.json(&["show", "h10", "h9"])["moves"], moves);
    assert_eq!(desk.json(&["show", "h6h7", "--top-down"])["moves"], moves);
    assert_eq!(desk.json(&["show", "h15 h14", "--size", "20"])["moves"], moves);
    assert_eq!(json_lines(&desk.pipe(&["show", "--json"], "7,5 7,6").stdout)[0]["moves"], moves);
    assert_eq!(desk.json(&["show", "variations.sgf", "--game", "2"])["moves"], json!([[7, 7]]));
    assert_eq!(desk.json(&["show", "h8 pass"])["moves"], json!([[7, 7], null]));

    let set_up =
        desk.json(&["show", "--black", "", "--white", "a1 b1 c1 d1 e1", "--to-move", "white"]);
    assert_eq!((&set_up["five"], &set_up["to_move"]), (&json!("white"), &json!("white")));
    assert_eq!(desk.json(&["show", "five.sgf"])["rule"], "standard");
    assert_eq!(desk.json(&["show", "five.sgf", "--rule", "caro"])["rule"], "caro");
}

#[test]
fn lists_of_points_need_no_quotes() {
    let desk = Desk::new();
    let set_up = &desk.json(&["show", "--white", "--black", "7,7", "8,8"])["setup"];
    assert_eq!((&set_up["black"], &set_up["white"]), (&json!([[7, 7], [8, 8]]), &json!([])));
    let answer = desk.json(&["analyze", "h8", "--why-not", "i9", "j10", "--depth", "1"]);
    assert_eq!(answer["to_move"], "white");
    assert_eq!(answer["lines"].as_array().unwrap().len(), 2);
}

#[test]
fn a_bad_position_is_refused_with_the_cause() {
    let desk = Desk::new();
    for (args, cause) in [
        (&["show", "h8 h8"][..], "move 2: h8 is occupied"),
        (&["show", "missing.psq"], "there is no such file"),
        (&["show", "five.psq", "--move", "10"], "the game has 9 moves"),
        (&["show", "five.psq", "--game", "2"], "there is no game 2"),
        (&["show", "--black", "h8", "--white", "7,7"], "h8 is set up twice"),
        (&["show"], "cannot read standard input: it is empty"),
        (&["analyze", "five.psq"], "the game is over"),
        (&["solve", "--black", "a1 b1 c1 d1 e1"], "the set-up has a winning row"),
        (&["analyze", "h8", "--why-not", "h8"], "h8 is occupied"),
        (&["review", "h8", "--sgf", "out", "--html", "./out"], "the same file"),
        (&["convert", "h8 pass", "--to", "psq"], "cannot hold a pass"),
    ] {
        assert!(desk.error(args).contains(cause), "{args:?}: {}", desk.error(args));
    }
}

#[test]
fn an_illegal_move_in_a_file_is_only_a_warning() {
    let run = Desk::new().pipe(&["convert", "--to", "text"], "h8\ni9\nh8\nj10\n");
    assert_eq!((run.succeeded, run.stdout.as_str()), (true, "h8 i9\n"));
    assert!(run.stderr.contains("line 3: move 3: h8 is occupied"), "{}", run.stderr);
}

#[test]
fn show_marks_fouls_fives_and_heat() {
    let desk = Desk::new();
    let fork = ["show", "--rule", "renju", "--black", "f8 g8 h9 h10", "--to-move", "black"];
    assert!(desk.stdout(&fork).contains("Forbidden to Black: h8"));
    assert!(desk.stdout(&[&fork[..], &["--svg", "-"]].concat()).contains(r#"class="forbidden""#));
    assert!(desk.stdout(&["show", "five.psq"]).contains("Winning line: f10 g10 h10 i10 j10"));
    let maps = &desk.json(&["show", "five.psq", "--move", "7", "--heat", "defend"])["maps"];
    assert!([json!([5, 5]), json!([10, 5])].contains(&maps[0]["point"]), "{}", maps[0]);
}

#[test]
fn convert_writes_whole_files_and_never_its_input() {
    let desk = Desk::new();
    desk.stdout(&["convert", "five.sgf", "-o", "out.PSQ"]);
    assert!(desk.read("out.PSQ").lines().eq(desk.read("five.psq").lines()));

    let before = desk.read("five.sgf");
    assert!(desk.error(&["convert", "five.sgf", "-o", "./five.sgf"]).contains("is the input"));
    assert!(desk.error(&["convert", ".", "--all", "-o", "five.sgf"]).contains("is the input"));
    desk.error(&["convert", "h8 h8", "-o", "five.sgf"]);
    assert_eq!(desk.read("five.sgf"), before);

    let joined = desk.stdout(&["convert", "--all", "five.rec", "variations.sgf"]);
    assert_eq!(joined.matches("(;FF[4]").count(), 3);
}

#[cfg(unix)]
#[test]
fn output_goes_through_a_link() {
    let desk = Desk::new();
    std::os::unix::fs::symlink("five.txt", desk.0.path().join("link.txt")).unwrap();
    desk.stdout(&["convert", "h8", "-o", "link.txt", "--force"]);
    assert_eq!(desk.read("five.txt"), "h8\n");
}

#[test]
fn convert_warns_of_variations_and_can_follow_each() {
    let desk = Desk::new();
    let games = "(;GM[4];B[dd];W[](;B[cc](;W[bb])(;W[gg]))(;B[hh])) (;GM[4];B[hh])";
    let convert = |flags: &[&str]| {
        desk.pipe(&[&["convert", "-", "--to", "text", "--xy"], flags].concat(), games)
    };
    assert!(convert(&[]).stderr.contains("game 1 has 3 variations"));
    assert_eq!(convert(&["--game", "2"]).stderr, "");
    for (number, end) in [("1", "2,2 1,1"), ("2", "2,2 6,6"), ("3", "7,7")] {
        let run = convert(&["--variation", number]);
        assert_eq!((run.stdout, run.stderr), (format!("3,3 pass {end}\n"), String::new()));
    }
    assert!(convert(&["--variation", "4"]).stderr.contains("no variation 4: the game has 3"));
    assert!(desk.error(&["show", "five.psq", "--variation", "2"]).contains("no variation 2"));
}

#[test]
fn a_variation_does_not_inherit_the_result() {
    let game = "(;GM[4]RE[B+R];B[hh](;W[aa])(;W[bb]))";
    let result = |variation| {
        let run = Desk::new().pipe(&["show", "-", "--json", "--variation", variation], game);
        json_lines(&run.stdout)[0]["result"].clone()
    };
    assert_eq!([result("1"), result("2")], [json!("black"), Value::Null]);
}

#[test]
fn an_output_replaces_only_its_own_kind_of_file() {
    let desk = Desk::new();
    let game = desk.read("five.psq");
    for flag in [["review", "--html"], ["review", "--sgf"], ["show", "--svg"], ["solve", "--proof"]]
    {
        assert!(desk.error(&[flag[0], "h8", flag[1], "five.psq"]).contains("--force"));
    }
    assert_eq!(desk.read("five.psq"), game);
    for _ in 0..2 {
        desk.stdout(&["show", "h8", "--svg", "picture"]);
        desk.stdout(&["convert", "h8", "--to", "psq", "-o", "game"]);
    }
}

#[test]
fn move_text_that_could_mean_two_games_is_refused() {
    let desk = Desk::new();
    assert!(desk.error(&["show", "1. h8 i9 2. j10 (2. g7 f6) k11"]).contains("side line"));
    assert!(desk.error(&["show", "h8 i9 1-0\nj10 k11"]).contains("one game in a file"));
    assert!(desk.error(&["show", "h8 –1,3"]).contains("not a move"));
    for text in ["[h8, i9, j10]", "(h8) (i9) (j10)", "h8–i9–j10 1-0", "[[7,7],[8,6],[9,5]]"] {
        assert_eq!(desk.stdout(&["convert", text, "--to", "text"]), "h8 i9 j10\n");
    }
}

#[test]
fn converting_many_files_goes_on_past_a_bad_one() {
    let desk = Desk::new();
    desk.write("README.txt", "My games");
    let run = desk.pipe(&["convert", "README.txt", "five.psq", "--all"], "");
    assert!(!run.succeeded && run.stderr.contains("cannot read README.txt"), "{}", run.stderr);
    assert_eq!(run.stdout, desk.stdout(&["convert", "five.psq"]));
}

#[test]
fn analyze_streams_the_best_lines() {
    let output = Desk::new().stdout(&["analyze", "h8 i9", "-n", "4", "--depth", "3", "--json"]);
    let lines = json_lines(&output);
    let (last, iterations) = lines.split_last().unwrap();
    assert!(iterations.len() >= 2 && iterations.iter().all(|line| line["final"] == false));
    assert_eq!((&last["final"], last["lines"].as_array().unwrap().len()), (&json!(true), 4));
}

#[test]
fn a_win_that_the_engine_missed_is_shown_to_lose() {
    let desk = Desk::new();
    let args = [&["analyze", "--why-not", "7,7", "--nodes", "50000", "--xy"], &RACE[..]].concat();
    let answer = desk.stdout(&args);
    assert!(answer.contains("7,7 loses: White wins in 3 moves: 5,11 6,11 "), "{answer}");
    let line = &desk.json(&args)["lines"][0];
    assert_eq!((&line["loss_in"], &line["line"][1]), (&json!(6), &json!([5, 11])));
    assert_eq!(line["line"].as_array().unwrap().len(), 6);
}

#[test]
fn review_finds_the_missed_win_and_the_losing_move() {
    let review = Desk::new().json(&[&["review", CARELESS], &QUICK[..]].concat());
    let missed = &review["moves"][6]["missed_win"];
    assert_eq!((&missed["proved"], missed["line"].as_array().unwrap().len()), (&json!(true), 3));
    assert!(review["losing_move"].as_u64().unwrap().is_multiple_of(2), "White lost: {review}");
    assert_eq!(review["moves"][7]["loss_in"], 4);
    assert_eq!(review["moves"][8]["missed_win"], Value::Null);
}

#[test]
fn annotated_sgf_keeps_the_game_and_users_text_stays_text() {
    let desk = Desk::new();
    let game = desk.stdout(&["convert", CARELESS]);
    desk.write("game.sgf", &game.replace("SZ[15]", r"SZ[15]PB[</script><b>\]&]"));
    desk.stdout(
        &[&["review", "game.sgf", "--sgf", "out.sgf", "--html", "out.html"], &QUICK[..]].concat(),
    );
    let mut annotated = desk.json(&["show", "out.sgf"]);
    annotated["comment"] = json!("");
    assert_eq!(annotated, desk.json(&["show", "game.sgf"]));
    assert!(desk.read("out.sgf").contains("C[A proved win]"));
    for markup in [desk.read("out.html"), desk.stdout(&["show", "game.sgf", "--svg", "-"])] {
        assert!(!markup.contains("<b>") && markup.contains("&lt;/script&gt;"));
    }
}

#[test]
fn one_bad_file_does_not_stop_a_folder() {
    let desk = Desk::new();
    fs::create_dir(desk.0.path().join("club")).unwrap();
    for (name, text) in [("a.txt", "h8 i9"), ("b.sgf", "(;B[hh]"), ("c.txt", "h8"), ("d.png", "")] {
        desk.write(&format!("club/{name}"), text);
    }
    let run = desk.pipe(&["review", "club", "--nodes", "200", "--threads", "2", "--json"], "");
    let moves = |game: &Value| game["moves"].as_array().map(Vec::len);
    assert_eq!(
        json_lines(&run.stdout).iter().map(moves).collect::<Vec<_>>(),
        [Some(2), None, Some(1)]
    );
    assert!(!run.succeeded && run.stderr.contains("b.sgf: line 1"), "{}", run.stderr);
}

#[test]
fn mirror_moves_are_searched_once_and_scored_alike() {
    let desk = Desk::new();
    let position = ["analyze", "h8 h9 h6 h7", "--rule", "renju", "--nodes", "20000"];
    let ranked = desk.json(&[&position[..], &["-n", "10"]].concat());
    let lines = ranked["lines"].as_array().unwrap();
    let is_listed = |point: &Value| lines.iter().any(|line| line["move"] == *point);
    let mirrors: Vec<_> =
        lines.iter().flat_map(|line| line["mirrors"].as_array().unwrap()).collect();
    assert!(lines.len() == 10 && !mirrors.is_empty() && !mirrors.into_iter().any(is_listed));

    let asked = &desk.json(&[&position[..], &["--why-not", "f8", "j8"]].concat())["lines"];
    assert_eq!(asked[0]["score"], asked[1]["score"]);
    assert_eq!(asked[0]["mirrors"][0], asked[1]["move"]);
}

#[test]
fn analyze_ranks_the_choices_of_an_opening_step() {
    let desk = Desk::new();
    desk.write("game.sgf", "(;GM[4]RU[Soosõrv-8];B[hh];W[hg];B[ih];W[gh];B[gg])");
    let position = ["analyze", "game.sgf", "--move", "4", "--nodes", "5000"];
    let after = |choices| desk.json(&[&position[..], &["--then", choices]].concat());
    for (choices, step, plans) in
        [("", "count", 8), ("3", "swap", 2), ("3 swap", "offer", 1), ("3 g9 i9 a1", "keep", 3)]
    {
        let ranking = after(choices);
        assert_eq!(ranking["opening"]["step"]["kind"], step);
        assert_eq!(ranking["plans"].as_array().unwrap().len(), plans);
    }
    assert_eq!(after("3 stay")["fifths"].as_array().unwrap().len(), 3);
    assert_eq!(after("1 g9 keep g9")["to_move"], "white");
    assert_eq!(
        desk.json(&[&position[..], &["--opening-rule", "free"]].concat())["to_move"],
        "black"
    );

    assert!(desk.error(&[&position[..], &["--then", "9"]].concat()).contains("from 1 to 8"));
    assert!(
        desk.error(&["analyze", "h8 a1", "--opening-rule", "rif"]).contains("does not follow RIF")
    );
    let empty = desk.stdout(&["analyze", "", "--opening-rule", "taraguchi10"]);
    assert!(empty.contains("Taraguchi-10: Black to place a stone on the centre"), "{empty}");
    assert!(
        desk.stdout(&["show", "game.sgf"]).contains("Soosõrv-8, Ugetsu (D6): h8 h9 i8 g8 keep g9")
    );
}

#[test]
fn review_takes_the_opening_rule_from_the_file_and_blames_a_foul() {
    let desk = Desk::new();
    desk.write("level.sgf", "(;GM[4]RU[Taraguchi-10];B[hh];W[hg];B[ih];W[gh];B[gg])");
    let review = desk.json(&["review", "level.sgf", "--nodes", "20000", "--threads", "1"]);
    assert_eq!([&review["opening_rule"], &review["opening_name"]["code"]], ["taraguchi10", "D6"]);
    assert_eq!(review["moves"][4]["mark"], Value::Null);

    let moves = ";B[fh];W[ao];B[gh];W[co];B[hg];W[eo];B[hf];W[go];B[hh]";
    desk.write("foul.sgf", &format!("(;GM[4]RU[Renju]RE[W+F]{moves})"));
    let review = desk.json(&[&["review", "foul.sgf"], &QUICK[..]].concat());
    assert_eq!(review["losing_move"], 9);
    assert!(
        review["moves"][8]["reason"].as_str().unwrap().starts_with("is forbidden (double three)")
    );
}
