//! `fivefold puzzles` and `review --summary`, as a coach uses them.

use super::{QUICK, words};
use crate::common::desk::{Desk, json_lines};

/// Ann could make two threes at j8, and lets Bob make his.
const GAME: &str =
    "(;PB[Ann <b>]PW[Bob]RE[W+R]AB[hh][ih][jg][jf]AW[cm][dm][el][ek]PL[B];B[oo];W[em])";

fn club() -> Desk {
    let desk = Desk::new();
    std::fs::create_dir(desk.0.path().join("club")).unwrap();
    desk.write("club/1.sgf", GAME);
    desk.write("club/2.sgf", GAME);
    desk
}

#[test]
fn a_players_games_give_a_set_and_a_worksheet() {
    let desk = club();
    let listed = desk.stdout(&words("puzzles club --player ann -o set.sgf"));
    assert!(listed.lines().count() == 1 && listed.contains("win in 3."), "{listed}");
    desk.stdout(&words("puzzles set.sgf --html sheet.html -o again.sgf"));
    assert_eq!(desk.read("again.sgf"), desk.read("set.sgf"));
    let sheet = desk.read("sheet.html");
    let (problems, answers) = sheet.split_once("Answers").unwrap();
    assert!(
        !problems.contains("j8")
            && answers.contains("<b>j8</b>")
            && answers.contains("Ann &lt;b&gt;")
    );
}

#[test]
fn each_filter_counts() {
    let desk = club();
    for flags in ["--theme foul", "--length 7-9", "--player bob"] {
        assert!(
            desk.error(&words(&format!("puzzles club {flags}"))).contains("no problem"),
            "{flags}"
        );
    }
    desk.write("club/3.sgf", &GAME.replace("PB", "RU[standard]PB"));
    let rules = |flags: &str| {
        let found = desk.stdout(&words(&format!("puzzles club --player ann --json{flags}")));
        Vec::from_iter(json_lines(&found).iter().map(|it| it["rule"].to_string())).join(" ")
    };
    assert_eq!(rules(""), r#""freestyle" "standard""#);
    assert_eq!(rules(" --rule caro"), r#""caro""#);
}

#[test]
fn an_unsound_or_malformed_problem_is_named_and_the_rest_are_kept() {
    let desk = Desk::new();
    let sound = "(;AB[hh][ih][jg][jf]AW[aa]PL[B])";
    desk.write("set.sgf", &format!("(;AB[hh]PL[B]PZ[1:mode=vcf])\n(;AB[zz:])\n{sound}"));
    let run = desk.pipe(&words("puzzles set.sgf -o kept.sgf"), "");
    assert!(
        !run.succeeded && run.stderr.contains("game 1 is left out: Black has no win"),
        "{}",
        run.stderr
    );
    assert!(run.stderr.contains("game 2 is left out"), "{}", run.stderr);
    assert_eq!(desk.read("kept.sgf").matches("PZ[").count(), 1);
}

#[test]
fn a_set_of_version_1_and_one_that_is_written_as_moves_are_read() {
    let desk = Desk::new();
    desk.write("old.sgf", include_str!("../fixtures/solver/problem-v1.sgf"));
    desk.write(
        "site.xml",
        "<games><game><board>h8 a1 i8 a15 j9 o1 j10 o15</board><rule>gomoku</rule></game></games>",
    );
    for command in ["puzzles old.sgf", "puzzles site.xml --positions"] {
        assert_eq!(desk.json(&words(command))["line"][0], serde_json::json!([9, 7]), "{command}");
    }
}

#[test]
fn a_summary_has_results_and_the_mistakes_that_recur() {
    let desk = club();
    let command =
        [&words("review club --player ann --summary --html page.html"), &QUICK[..]].concat();
    let summary = desk.stdout(&command);
    assert!(
        summary.starts_with("ann, in 2 games\n  As Black: 0 won, 0 drawn, 2 lost\n"),
        "{summary}"
    );
    assert!(
        summary.contains("Missed a five, an open four or a double threat: 2 times"),
        "{summary}"
    );
    assert!(desk.read("page.html").contains("As Black: 0 won"));
}
