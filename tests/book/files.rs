//! Keys, imports and exports.

use std::io::Write;

use fivefold::{Book, BookFormat, Encoding, Format, Game, ReadOptions, Rule};
use serde_json::json;

use super::{Desk, game, point};

const STUDY: &str =
    "(;C[start];B[hh]LB[ig:near][aa:far](;W[ig]C[indirect];B[kh])(;W[hg];B[];W[jf]))";

fn export(book: &Book, format: &BookFormat) -> Vec<u8> {
    book.export(format, &mut |_| true).unwrap().bytes
}

fn table(book: &Book) -> String {
    String::from_utf8(export(book, &BookFormat::Csv(None))).unwrap()
}

/// A file of Rapfi's with a header and these keys and records.
pub fn rapfi(entries: &[(&[u8], &[u8])]) -> Vec<u8> {
    let header = (&[0, 0, 0][..], &b"\0\0\0\0\0charset=\"UTF-8\""[..]);
    let mut bytes = (entries.len() as u32 + 1).to_le_bytes().to_vec();
    for field in [header].iter().chain(entries).flat_map(|&(key, record)| [key, record]) {
        bytes.extend((field.len() as u16).to_le_bytes());
        bytes.extend(field);
    }
    bytes
}

#[test]
fn mirror_images_and_transpositions_are_one_position_but_rules_and_sizes_are_not() {
    let desk = Desk::new();
    let book = desk.book();
    book.set_comment(&game("h8 i9 k8 c3"), "same").unwrap();
    book.set_label(&game("h8 i9 k8 c3"), point("k9"), "a").unwrap();
    for (moves, labelled) in [("k8 c3 h8 i9", "k9"), ("h8 g9 e8 m3", "e9"), ("h8 i9 h11 c3", "i11")]
    {
        let entry = book.entry(&game(moves)).unwrap();
        assert_eq!((entry.comment(), entry.moves()[0].point()), ("same", point(labelled)));
    }
    assert_eq!(book.entry(&game("i9 h8 c3 k8")).unwrap().comment(), "");

    book.set_comment(&game(""), "freestyle").unwrap();
    for (rule, width) in [(Rule::Renju, 15), (Rule::Freestyle, 20)] {
        let other = Game::new(rule, width, 15).unwrap();
        assert_eq!(book.entry(&other).unwrap().comment(), "");
        book.set_comment(&other, "other").unwrap();
    }
    assert_eq!(book.boards().unwrap().len(), 3);
}

#[test]
fn a_study_survives_sgf_renlib_and_rapfis_format() {
    let desk = Desk::new();
    assert_eq!(desk.import("study.sgf", STUDY).new_positions, 7);
    let whole = table(&desk.book());
    assert!(whole.contains("far") && whole.contains("indirect"), "{whole}");

    let from = &game("");
    let tree = |format| BookFormat::Tree {
        from,
        format,
        encoding: Encoding::default(),
        with_scores: false,
    };
    for (name, format) in
        [("a.sgf", tree(Format::Sgf)), ("a.lib", tree(Format::RenLib)), ("a.db", BookFormat::Rapfi)]
    {
        let other = Desk::new();
        let path = other.write(name, export(&desk.book(), &format));
        let options = ReadOptions::new().rule(Rule::Freestyle);
        other.book().import(&[path], options, None, &mut |_| true).unwrap();
        assert_eq!(table(&other.book()), whole, "{name}");
    }
}

#[test]
fn rapfis_records_come_back_as_they_were_whether_compressed_or_not() {
    let raw = rapfi(&[
        (&[0, 15, 15, 7, 7], "!\0\0\0\0@BTXT@00b\n66é\u{8}words".as_bytes()),
        (&[0, 15, 15, 7, 7, 6, 6], &[0xff, 0x88, 0xff, 14 << 2 | 2, 0]),
        (&[2, 15, 15, 7, 7, 6, 7], &[b'w', 0xd7, 0x8a, 20 << 2 | 3, 0]),
        (&[2, 15, 15, 4, 7, 7, 7, 6, 6, 0xff, 0xff], &[b'x', 0, 0, 0, 0]),
    ]);
    let mut encoder = lz4_flex::frame::FrameEncoder::new(Vec::new());
    encoder.write_all(&raw).unwrap();
    for bytes in [raw.clone(), encoder.finish().unwrap()] {
        let desk = Desk::new();
        assert_eq!(desk.import("any name", bytes).new_positions, 4);
        assert_eq!(export(&desk.book(), &BookFormat::Rapfi), raw);
    }
}

#[test]
fn what_rapfi_cannot_hold_is_counted() {
    let desk = Desk::new();
    for (rule, side) in [(Rule::Caro, 15), (Rule::Freestyle, 23), (Rule::Standard, 22)] {
        desk.book().set_comment(&Game::new(rule, side, side).unwrap(), "here").unwrap();
    }
    let exported = desk.book().export(&BookFormat::Rapfi, &mut |_| true).unwrap();
    assert_eq!((exported.positions, exported.left_out), (1, 2));
}

#[test]
fn a_pass_may_begin_whites_half_of_rapfis_key() {
    let desk = Desk::new();
    let key = [0, 15, 15, 7, 7, 7, 6, 0xff, 0xff, 6, 6];
    desk.import("pass.db", rapfi(&[(&key, b"\xff\0\0\0\0after a pass")]));
    assert_eq!(desk.show("h8 pass h9 g9")["comment"], "after a pass");
}

#[test]
fn results_in_a_library_are_claims_and_no_proofs() {
    let desk = Desk::new();
    desk.write("a.sgf", "(;B[hh]LB[aa:W10][bb:L][cc:v120][dd:m50][ee:Wait](;W[aa])(;W[bb])(;W[cc])(;W[dd])(;W[ee]))");
    desk.run("convert a.sgf -o a.lib", "").unwrap();
    assert_eq!(desk.import("b.lib", desk.read("a.lib")).claims, 4);
    let shown = desk.show("h8");
    let said =
        |index: usize| ["win_in", "result", "score", "label"].map(|it| &shown["moves"][index][it]);
    assert_eq!(said(0)[..2], [&json!(9), &json!("white")]);
    assert_eq!(
        [said(1)[2], said(2)[2], said(3)[1], said(4)[3]],
        [&json!(120), &json!(-50), &json!("black"), &json!("Wait")]
    );
    assert_eq!(
        [&shown["result"], &shown["claimed"], &shown["proved"]],
        [&json!("white"), &json!(true), &json!(false)]
    );
}

#[test]
fn merging_keeps_both_comments_our_labels_and_each_game_once() {
    let [ours, theirs] = [Desk::new(), Desk::new()];
    for (desk, word) in [(&ours, "ours"), (&theirs, "theirs")] {
        desk.import("games.sgf", format!("(;RE[B+];B[hh];W[ig])(;PB[{word}]RE[W+];B[hh];W[ig])"));
        desk.book().set_comment(&game("h8"), word).unwrap();
        desk.book().set_label(&game("h8"), point("g9"), word).unwrap();
    }
    for _ in 0..2 {
        let paths = [theirs.path("test.book"), ours.path("test.book")];
        let merged = ours.book().import(&paths, ReadOptions::new(), None, &mut |_| true).unwrap();
        assert_eq!(merged.clashes, 1);
        assert_eq!(ours.known("h8").unwrap().comment(), "ours\ntheirs");
        let reply = ours.known("h8 g9").unwrap();
        assert_eq!((reply.label(), reply.results()), ("ours", [2, 0, 1]));
    }
}

#[test]
fn a_long_walk_misses_no_position() {
    let desk = Desk::new();
    let letters = || ('a'..='o').flat_map(|x| ('a'..='f').map(move |y| format!("{x}{y}")));
    let replies = |first: &str| {
        letters().filter(|p| p != first).map(|p| format!("(;B[{p}])")).collect::<String>()
    };
    let lines: String = letters().take(24).map(|p| format!("(;W[{p}]{})", replies(&p))).collect();
    let imported = desk.import("wide.sgf", format!("(;B[hh]{lines})"));
    assert!(imported.new_positions > 1_200);
    let tree = BookFormat::Tree {
        from: &game(""),
        format: Format::Sgf,
        encoding: Encoding::default(),
        with_scores: false,
    };
    let exported = desk.book().export(&tree, &mut |_| true).unwrap();
    assert_eq!((exported.positions, exported.left_out), (imported.new_positions, 0));
}

#[test]
fn a_broken_line_is_reported_and_the_rest_is_kept() {
    let imported = Desk::new().import("bad.sgf", "(;B[hh](;W[hh];B[aa])(;W[ig]))");
    assert_eq!(imported.new_positions, 2);
    assert!(imported.warnings[0].contains("h8 is occupied"), "{imported:?}");
}

#[test]
fn an_export_that_is_merged_back_adds_no_result() {
    for name in ["back.db", "back.lib"] {
        let desk = Desk::new();
        let mark = |tag: i32| {
            desk.talk(&format!("yxedittvddatabase 1 {tag} 0 0{}", super::listed("h8 i9 a15")))
        };
        for moves in ["h8", "h8 i9"] {
            desk.run(&format!("analyze {moves} --depth 4 --book test.book"), "").unwrap();
        }
        desk.talk(&format!("yxeditlabeldatabase 7,5 a{}", super::listed("h8 i9")));
        let shown = || ["h8", "h8 i9"].map(|moves| desk.show(moves));
        mark(b'w'.into());
        desk.run(&format!("book export test.book -o {name}"), "").unwrap();
        desk.run(&format!("book import test.book {name}"), "").unwrap();
        mark(-1);
        for position in shown() {
            let moves = position["moves"].as_array().unwrap();
            let is_open = |it: &serde_json::Value| it["result"].is_null() && it["mark"].is_null();
            assert!(is_open(&position) && moves.iter().all(is_open), "{name}: {position}");
        }
    }
}
