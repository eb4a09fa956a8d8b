//! A book that cannot be written just now.

use std::io::{BufRead, BufReader};

use fivefold::{Engine, Limits, Monitor, Options, StopHandle};
use rusqlite::Connection;

use super::{Desk, game};

/// Another program, which is writing until this is dropped.
fn rival(desk: &Desk) -> Connection {
    drop(desk.book());
    let sql = Connection::open(desk.path("test.book")).unwrap();
    sql.execute_batch("BEGIN IMMEDIATE").unwrap();
    sql
}

#[test]
fn results_come_first_and_are_written_when_the_other_program_is_done() {
    for (command, position) in [
        ("solve", "h8 a1 i8 a15 j8 o1"),
        ("analyze --nodes 500", "h8 i9"),
        ("review --nodes 500", "h8 i9 k8"),
    ] {
        let desk = Desk::new();
        let rival = rival(&desk);
        let args = format!("{command} {position} --book test.book");
        let mut child = desk.spawn(&args.split(' ').collect::<Vec<_>>());
        let mut told = BufReader::new(child.stderr.as_mut().unwrap()).lines();
        assert!(told.any(|line| line.unwrap().starts_with("waiting for another")), "{command}");
        assert!(BufReader::new(child.stdout.as_mut().unwrap()).lines().next().is_some());

        drop(rival);
        assert!(child.wait().unwrap().success(), "{command}");
        assert!(desk.show(position)["score"].is_i64(), "{command}");
    }
}

#[test]
fn results_that_cannot_wait_are_set_aside_and_taken_in_later() {
    let desk = Desk::new();
    let rival = rival(&desk);
    let mut engine = Engine::new(Options::new().book(desk.path("test.book"))).unwrap();
    let found = engine.analyze(&game("h8"), &Limits::new().depth(3), &mut Monitor::new()).unwrap();
    let stop = StopHandle::new();
    stop.stop();
    let error = engine.save_book(&mut Monitor::new().stopped_by(&stop)).unwrap_err();
    assert!(error.to_string().contains("test.book-unsaved"), "{error}");

    drop((engine, rival));
    assert_eq!(desk.book().entry(&game("h8")).unwrap().evaluation(), Some(found.evaluation()));
    assert!(!desk.path("test.book-unsaved").exists());
}

#[cfg(unix)]
#[test]
fn a_book_that_was_read_only_leaves_no_file_that_stays_so() {
    use std::os::unix::fs::PermissionsExt;

    let desk = Desk::new();
    let _reader = desk.book();
    let side = desk.path("test.book-shm");
    std::fs::set_permissions(&side, PermissionsExt::from_mode(0o444)).unwrap();
    desk.write("a.sgf", "(;B[hh])");
    desk.run("book import test.book a.sgf", "").unwrap();
    assert!(!side.metadata().unwrap().permissions().readonly());
}
