//! Yixin-Board's database commands. `docs/yixin-protocol.md` has more of them as transcripts.

use super::files::rapfi;
use super::{Desk, game, listed};

#[test]
fn a_comment_is_text_whatever_it_holds() {
    let desk = Desk::new();
    let quoted = "\"a \\\"b\\\" \\\\\nend\n\ndone é\"";
    desk.talk(&format!("yxedittextdatabase {quoted}7,7;done"));
    assert_eq!(desk.known("h8").unwrap().comment(), "a \"b\" \\\nend\n\ndone é");
    assert_eq!(desk.talk("yxquerydatabasetext;7,7;done"), format!("TEXT {quoted}\n"));
}

#[test]
fn each_mirror_image_gets_a_line_and_so_does_a_bare_label() {
    let replies = Desk::new().talk(
        "yxedittvddatabase 7 87 -29997 9;0,0;0,1;done;yxeditlabeldatabase 3,3 far;0,0;done;\
         yxquerydatabaseall;0,0;done",
    );
    let w4 = u16::from_be_bytes(*b"w4");
    assert_eq!(
        replies,
        format!(
            "ONE 119 -29997 9 3 w4\nREFRESH\n1 0 {w4} -29997 9 3 0 \n0 1 {w4} -29997 9 3 0 \n\
             3 3 -1 0 0 0 0 far\nDONE\n"
        )
    );
}

#[test]
fn deleting_spares_what_another_position_leads_to() {
    let desk = Desk::new();
    desk.import("a.sgf", "(;B[hh](;W[ig];B[kh](;W[cm])(;W[bn];B[aa]))(;W[cm];B[kh];W[ig]))");
    desk.talk(&format!("yxdeletedatabaseall{}", listed("h8 i9")));
    assert!(desk.known("h8 i9 k8").is_none() && desk.known("h8 i9 k8 b2 a15").is_none());
    assert!(desk.known("h8 g9").is_some() && desk.known("h8 c3 k8 i9").is_some());

    desk.import("b.sgf", "(;B[hh];W[ig];B[kh])");
    desk.talk(&format!("yxdeletedatabaseall{}", listed("h8 i9 k8")));
    assert!(desk.known("h8 i9 k8 c3").is_some());
}

#[test]
fn a_filter_takes_only_its_kind_and_goes_deeper_only_if_asked() {
    let lines = ["h8 i9 k8", "h8 i9 k7", "h8 i9 k6", "h8 i9 k6 a1"];
    for (filter, left) in [
        ("w", [false, true, true, true]),
        ("wrecursive", [false, true, true, false]),
        ("l", [true, false, true, true]),
        ("nonwl", [true, true, false, false]),
        ("wlnostep", [true, false, true, true]),
        ("wlinsteprecursive 5", [false, true, true, true]),
        ("wlinstep 4", [true, true, true, true]),
    ] {
        let desk = Desk::new();
        let edits = ["3 87 -29996", "1 76 0", "2 -1 5", "1 87 0"].iter().zip(lines);
        let edits: String = edits
            .map(|(edit, line)| format!("yxedittvddatabase {edit} 0{};", listed(line)))
            .collect();
        desk.talk(&format!("{edits}yxdeletedatabaseall {filter}{}", listed("h8 i9")));
        assert_eq!(lines.map(|line| desk.known(line).is_some()), left, "{filter}");
    }
}

#[test]
fn a_read_only_book_takes_no_edit_no_search_and_no_walk() {
    let desk = Desk::new();
    let replies = desk.talk(
        "info database_readonly 1;yxedittextdatabase \"no\"7,7;done;yxquerydatabaseall;7,7;done;\
         info max_node 2000;yxboard;7,7,2;done;yxnbest 2",
    );
    assert!(replies.contains("read-only"), "{replies}");
    assert_eq!(desk.book().boards(), Ok(Vec::new()));
}

#[test]
fn a_managers_game_only_reads_but_yixin_boards_searches_are_kept() {
    let desk = Desk::new();
    desk.talk("info max_node 2000;turn 7,7");
    assert_eq!(desk.book().boards(), Ok(Vec::new()));
    desk.talk("yxshowinfo;info max_node 2000;turn 7,7");
    assert!(desk.known("h8").unwrap().evaluation().is_some());
}

#[test]
fn there_is_no_file_until_one_is_asked_for() {
    let desk = Desk::new();
    desk.run("", "START 15\nyxquerydatabaseallt\n7,7\ndone\ninfo usedatabase 0\n").unwrap();
    assert_eq!(desk.path("").read_dir().unwrap().count(), 0);
    desk.run("", "info usedatabase 1\nyxedittextdatabase \"kept\"done\n").unwrap();
    let replies = desk.run("", "info usedatabase 1\nyxquerydatabasetext\ndone\n").unwrap();
    assert!(
        replies.contains("LOAD START fivefold.book") && replies.contains("\"kept\""),
        "{replies}"
    );
}

#[test]
fn rapfis_database_is_imported_into_a_book_beside_it_once() {
    let desk = Desk::new();
    let original = rapfi(&[(&[0, 15, 15, 7, 7], b"\xff\0\0\0\0theirs")]);
    desk.write("my.db", &original);
    let replies = desk.talk(
        "yxsetdatabase;my.db;yxquerydatabasetext;7,7;done;yxedittextdatabase \"mine\"7,7;done",
    );
    assert!(
        replies.contains("imported into my.db.book") && replies.contains("\"theirs\""),
        "{replies}"
    );
    let replies = desk.talk("yxsetdatabase;my.db;yxquerydatabasetext;7,7;done");
    assert!(replies.contains("in its place") && replies.contains("\"mine\""), "{replies}");
    assert_eq!(desk.read("my.db"), original);
}

#[test]
fn files_go_in_and_out_and_none_is_spoilt() {
    let desk = Desk::new();
    desk.import("a.sgf", "(;B[hh](;W[ig]C[note];B[kh])(;W[hg]))");
    desk.write("notes.doc", "words");
    let replies = desk.talk(&format!(
        "yxquerydatabaseone{};yxdbsplit;part;yxdbtolib;part.lib;yxdbtotxtall;notes.doc;\
         yxdbtotxt;test.book;yxsetdatabase;notes.doc;yxdbtotxt;all.csv;\
         yxsetdatabase;b.lib;yxlibtodb;part.lib;yxdbtotxt;b.csv;\
         yxsetdatabase;c;yxdbmerge;part;yxdbtotxt;c.csv",
        listed("h8 i9")
    ));
    assert_eq!(replies.matches("ignored").count(), 2, "{replies}");
    let rows = |name| desk.read(name).split(|&byte| byte == b'\n').count() - 2;
    assert_eq!(["all.csv", "b.csv", "c.csv"].map(rows), [4, 3, 3]);
    assert_eq!(desk.read("notes.old-1.doc"), b"words");
    assert_eq!(desk.book().entry(&game("h8 i9")).unwrap().comment(), "note");
}

#[test]
fn a_file_named_db_is_in_rapfis_format() {
    let desk = Desk::new();
    desk.import("a.sgf", "(;B[hh](;W[ig]C[note])(;W[hg]))");
    desk.talk(&format!(
        "yxquerydatabaseone{};yxdbsplit;part.db;yxsetdatabase;new.db",
        listed("h8 i9")
    ));
    assert_eq!(desk.read("new.db"), rapfi(&[]));
    let header = 4..desk.read("new.db").len();
    assert_eq!(desk.read("part.db")[header.clone()], desk.read("new.db")[header]);

    let other = Desk::new();
    assert_eq!(other.import("part.db", desk.read("part.db")).new_positions, 2);
    assert_eq!(other.known("h8 g9").unwrap().comment(), "note");
}

#[test]
fn a_malformed_command_gets_one_message_and_takes_its_moves_with_it() {
    let desk = Desk::new();
    for command in [
        "yxedittvddatabase 9 0 0 0;7,7;done",
        "yxedittvddatabase 1;7,7;done",
        "yxeditlabeldatabase 20,20 a;7,7;done",
        "yxdeletedatabaseall wins;7,7;done",
        "yxquerydatabaseone;7,7;7,7;done",
    ] {
        let replies = desk.talk(command);
        assert!(
            replies.starts_with("MESSAGE ignored") && replies.lines().count() == 1,
            "{replies}"
        );
    }
    assert_eq!(desk.book().boards(), Ok(Vec::new()));
}
