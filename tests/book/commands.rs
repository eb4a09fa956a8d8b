//! `fivefold book`, and `--book` on the other commands.

use super::{Desk, game};

#[test]
fn a_book_is_filled_shown_and_written_out() {
    let desk = Desk::new();
    desk.write("games.sgf", "(;RE[B+];B[hh];W[ig]C[indirect\u{1b}])(;RE[W+];B[hh];W[ig])");
    assert!(desk.run("book import test.book games.sgf", "").unwrap().contains("games counted: 2"));
    let shown = desk.run("book show test.book h8", "").unwrap();
    assert!(shown.contains(" 2     50%  indirect?\n"), "{shown}");
    assert!(desk.run("book show test.book", "").unwrap().contains("\nh8 "));

    desk.run("book grow test.book h8 i9 --time 100ms --nodes 500 --threads 1", "").unwrap();
    desk.run("book backup test.book", "").unwrap();
    for name in ["a.sgf", "a.lib", "a.db"] {
        desk.run(&format!("book export test.book -o {name}"), "").unwrap();
        desk.run(&format!("book merge {name}.book {name} --rule freestyle"), "").unwrap();
        let json = desk.run(&format!("book show {name}.book h8 --json"), "").unwrap();
        let json: serde_json::Value = serde_json::from_str(&json).unwrap();
        assert_eq!(json["moves"][0]["mirrors"].as_array().unwrap().len(), 3, "{name}");
    }
}

#[test]
fn a_failed_import_makes_no_book_and_removes_none() {
    let desk = Desk::new();
    desk.write("good.sgf", "(;B[hh])");
    desk.write("bad.db", "no database");
    let import = || desk.run("book import test.book good.sgf bad.db", "").unwrap_err();
    assert!(import().contains("bad.db"));
    assert_eq!(desk.path("").read_dir().unwrap().count(), 2);

    drop(desk.book());
    assert!(import().contains("bad.db") && desk.path("test.book").exists());
}

#[test]
fn slips_are_named_and_destroy_nothing() {
    let desk = Desk::new();
    desk.import("a.sgf", "(;B[hh])");
    desk.write("rapfi.db", "years of work");
    for (args, cause) in [
        ("book show tset.book", "there is no book tset.book"),
        ("book import tset.book b.sgf", "no such file"),
        ("book import a.sgf test.book", "a.sgf is not a book"),
        ("book export test.book -o test.book --to db --force", "is the input"),
        ("book export test.book -o rapfi.db", "overwrite rapfi.db"),
        ("book export test.book h8 -o b.db", "whole book"),
        ("book grow h8 i9 j10", "name the book first"),
        ("book grow game.sgf", "end a book's name in .book"),
        ("book import new.db a.sgf", "database of Rapfi's"),
        ("--log-file test.book", "would spoil"),
        ("analyze h8 --nodes 100 --book a.sgf", "a.sgf is not a book"),
    ] {
        let error = desk.run(args, "").unwrap_err();
        assert!(error.contains(cause), "{args}: {error}");
    }
    assert!(["tset.book", "h8", "game.sgf", "new.db"].iter().all(|name| !desk.path(name).exists()));
    assert!(desk.known("h8").is_some());
}

#[test]
fn an_export_under_the_wrong_rule_makes_no_empty_tree() {
    let desk = Desk::new();
    desk.import("a.sgf", "(;B[hh])");
    let cause = "nothing to export from this position of renju 15x15";
    for name in ["new.sgf", "new.lib"] {
        let error = desk.run(&format!("book export test.book --rule renju -o {name}"), "");
        assert!(error.unwrap_err().contains(cause) && !desk.path(name).exists(), "{name}");
    }

    desk.run("book export test.book -o old.lib", "").unwrap();
    let old = desk.read("old.lib");
    let replies = desk.talk("info rule 4;yxdbtolib;old.lib");
    assert!(replies.contains(cause), "{replies}");
    assert_eq!(desk.read("old.lib"), old);
}

#[test]
fn analyze_solve_and_review_add_to_a_book() {
    for (args, position) in [
        ("analyze h8 i9 --nodes 2000", "h8 i9"),
        ("analyze h8 i9 --nodes 2000 --why-not k8", "h8 i9 k8"),
        ("solve h8 a1 i8 a15 j8 o1", "h8 a1 i8 a15 j8 o1"),
        ("review h8 i9 k8 j7 --nodes 2000", "h8 i9"),
    ] {
        let desk = Desk::new();
        desk.run(&format!("{args} --book test.book"), "").unwrap();
        assert!(desk.book().entry(&game(position)).unwrap().evaluation().is_some(), "{args}");
    }
}

#[test]
fn play_takes_the_books_move() {
    let desk = Desk::new();
    desk.talk("yxedittvddatabase 1 33 0 0;7,7;0,0;done");
    let screen = desk.run("play --book test.book --level 2", "h8\nquit\n").unwrap();
    assert!(screen.contains("a15"), "{screen}");
}

#[test]
fn a_book_of_one_rule_and_size_needs_neither_flag() {
    let desk = Desk::new();
    desk.import("a.sgf", "(;RU[Renju]SZ[13];B[gg]C[centre])");
    desk.run("analyze g7 --nodes 500 --book test.book", "").unwrap();
    let shown = desk.show("g7");
    assert!(shown["comment"] == "centre" && shown["score"].is_i64(), "{shown}");
    assert_eq!(desk.book().boards().unwrap().len(), 1);
}

#[test]
fn growth_that_has_no_time_for_a_search_says_so() {
    let args = ["book", "grow", "test.book", "h8", "--time", "1ms", "--nodes", "1000000000"];
    let desk = Desk::new();
    let told = String::from_utf8(desk.spawn(&args).wait_with_output().unwrap().stderr).unwrap();
    assert!(told.contains("fewer --nodes"), "{told}");
}
