//! Files that are no books, failures, and programs that are killed or share a book.

use std::io::{BufRead, BufReader, Write};

use fivefold::{Book, ReadOptions};

use super::files::rapfi;
use super::{Desk, game};

#[test]
fn a_file_that_is_no_book_is_refused_and_unchanged() {
    let desk = Desk::new();
    let database = |name, sql| {
        rusqlite::Connection::open(desk.path(name)).unwrap().execute_batch(sql).unwrap();
        desk.read(name)
    };
    drop(desk.book());
    for (bytes, cause) in [
        (b"x".to_vec(), "is not a book"),
        (b"(;B[hh])\n".repeat(200), "is not a book"),
        (rapfi(&[]), "database of Rapfi's"),
        (database("other", "CREATE TABLE t (x)"), "another program's database"),
        (database("test.book", "PRAGMA user_version = 3"), "version 3"),
    ] {
        let alone = Desk::new();
        let error = Book::open(alone.write("file", &bytes)).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
        assert_eq!(alone.read("file"), bytes);
        assert_eq!(alone.path("").read_dir().unwrap().count(), 1);
    }
    assert!(Book::open(desk.path("")).is_err() && Book::open(desk.path("no/folder")).is_err());
}

#[test]
fn an_import_that_fails_or_is_stopped_changes_nothing() {
    let desk = Desk::new();
    let good = desk.write("good.sgf", "(;B[hh];W[ig];B[kh])");
    let whole = rapfi(&[(&[0, 15, 15, 7, 7], b"\xff\0\0\0\0"), (&[0, 15, 15, 1, 1], b"")]);
    let book = desk.book();
    let damaged = (0..whole.len()).map(|length| whole[..length].to_vec());
    for bytes in
        damaged.chain([rapfi(&[(&[0, 15, 15, 7, 15], b"")]), rapfi(&[(&[9, 15, 15], b"")])])
    {
        let paths = [good.clone(), desk.write("bad.db", bytes)];
        let error = book.import(&paths, ReadOptions::new(), None, &mut |_| true).unwrap_err();
        assert!(error.to_string().contains("bad.db"), "{error}");
    }
    assert!(book.import(&[good], ReadOptions::new(), None, &mut |done| done < 3).is_err());
    assert_eq!(book.boards(), Ok(Vec::new()));
}

#[test]
fn any_byte_of_a_rapfi_file_may_be_wrong() {
    let desk = Desk::new();
    let whole = rapfi(&[(&[0, 15, 15, 7, 7, 6, 6], b"w\xd7\x8a\x53\0@BTXT@55a\x08text")]);
    let book = desk.book();
    let mut accepted = 0;
    for (place, byte) in
        (30..whole.len()).flat_map(|place| [0, 0x7f, 0x80].map(|byte| (place, byte)))
    {
        let mut bytes = whole.clone();
        bytes[place] = byte;
        let path = desk.write("odd.db", bytes);
        accepted +=
            u32::from(book.import(&[path], ReadOptions::new(), None, &mut |_| true).is_ok());
        book.back_up(&game("h8"), &mut |_| true).unwrap();
        assert!(!book.entry(&game("h8")).unwrap().to_json().is_empty());
    }
    assert!(accepted > 0);
}

#[test]
fn an_answered_edit_is_seen_by_another_program_and_survives_a_kill() {
    let desk = Desk::new();
    for round in 0..4 {
        let mut brain = desk.spawn(&["--book", "test.book"]);
        let edit = format!("yxedittextdatabase \"{round}\"7,7\ndone\nABOUT\n");
        let more = "yxeditlabeldatabase 1,1 a\ndone\nyxeditlabeldatabase 1,1 b\ndone\n".repeat(20);
        brain.stdin.as_ref().unwrap().write_all((edit + &more).as_bytes()).unwrap();
        let reply = BufReader::new(brain.stdout.as_mut().unwrap()).lines().next();
        assert!(reply.unwrap().unwrap().starts_with("name="));
        if round % 2 == 0 {
            assert_eq!(desk.known("h8").unwrap().comment(), round.to_string());
            desk.book().set_comment(&game("a1"), "meanwhile").unwrap();
        }
        brain.kill().unwrap();
        brain.wait().unwrap();
        assert_eq!(desk.known("h8").unwrap().comment(), round.to_string());
    }
}
