//! RenLib's libraries.

use super::*;
use crate::game::Node;
use crate::types::Move;

const HEADER: &[u8] = b"\xffRenLib\xff\x03\x00\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff";

fn library(bytes: &[u8]) -> Result<GameTree, ReadError> {
    GameFile::new(bytes, "lib")?.games(ReadOptions::new()).next().unwrap()
}

fn with_header(nodes: &[u8]) -> Result<GameTree, ReadError> {
    library(&[HEADER, nodes].concat())
}

fn bytes_of(tree: &GameTree) -> Vec<u8> {
    Format::RenLib.write(tree, Notation::Letters).unwrap()
}

fn at<'a>(tree: &'a GameTree, moves: &str) -> &'a Node {
    let moves = Notation::Letters.parse_moves(moves, tree.size).unwrap();
    &tree[tree.find(&moves, Notation::Letters).unwrap()]
}

#[test]
fn has_comments_labels_marks_and_passes() {
    let tree = library(&fixture("five.lib")).unwrap();
    assert_eq!((tree.rule(), tree.variation_count()), (Rule::Renju, 2));
    assert_eq!(at(&tree, "h10").comment(), "Title\nFirst line\nSecond line");
    assert_eq!((at(&tree, "h10 h9").label(), at(&tree, "h10 h9").is_highlighted()), ("A", true));
    assert_eq!((at(&tree, "h10 i9").label(), at(&tree, "h10 i9").comment()), ("斜", "weaker"));
    assert_eq!(at(&tree, "h10 i9 pass").mover(), Some(Color::Black));

    let text = sgf::write(&tree);
    assert!(text.contains("LB[gg:x][hg:A][ig:斜]"), "{text}");
    assert_eq!(bytes_of(&whole_tree(&text)), fixture("five.lib"));
}

#[test]
fn old_and_odd_files_are_read() {
    let headless = library(b"\x78\x20h}l\xec\x79\x00").unwrap();
    assert_eq!((at(&headless, "h8").comment(), headless.main_moves().count()), ("håll", 2));

    let repeated = with_header(b"\x78\x00\x79\x88a\x00\x7a\x40\x79\x08b\x00\x7b\x40\n").unwrap();
    assert_eq!((at(&repeated, "h8 i8").comment(), repeated.variation_count()), ("a\nb", 2));
    assert!(repeated.warnings().is_empty());
}

#[test]
fn damage_keeps_what_came_before_it() {
    for nodes in [&b"\x78\x00\x79\x00\xf3\x00\x7a\x00"[..], b"\x78\x00\x79\x00\x7a\x08unended"] {
        let tree = with_header(nodes).unwrap();
        assert_eq!(tree.main_moves().count(), 2);
        assert!(
            tree.warnings()[0].cause().contains("damaged near byte 2"),
            "{:?}",
            tree.warnings()
        );
    }
    assert!(with_header(b"").unwrap_err().cause().contains("no moves"));
    assert!(with_header(b"\x10\x00").unwrap_err().cause().contains("0x10 is no point"));
    let later = [&HEADER[..9], b"\x05", &HEADER[10..], b"\x78\x40"].concat();
    assert!(library(&later).unwrap_err().cause().contains("RenLib 3.5"));
    assert!(with_header(&b"\x78\xc0".repeat(20_000_001)).unwrap_err().cause().contains("limit"));
}

#[test]
fn text_is_in_the_encoding_that_is_named() {
    let gbk = "gbk".parse().unwrap();
    let tree = whole_tree("(;B[hh]C[花月])");
    let bytes = Format::RenLib.write_encoded(&tree, Notation::Letters, gbk).unwrap();
    assert_eq!(bytes, [HEADER, b"\x78\x48\x08\xbb\xa8\xd4\xc2\x00"].concat());
    assert!(library(&bytes).unwrap().warnings()[0].cause().contains("--encoding"));
    let file = GameFile::named(&bytes, "", Some(gbk)).unwrap();
    assert_eq!(
        at(&file.games(ReadOptions::new()).next().unwrap().unwrap(), "h8").comment(),
        "花月"
    );
    assert!(
        Format::RenLib.write_encoded(&tree, Notation::Letters, "latin1".parse().unwrap()).is_err()
    );
}

#[test]
fn what_it_cannot_hold_is_refused() {
    for (text, cause) in [
        ("(;SZ[20];B[hh])", "a 20x20 board"),
        ("(;AB[aa];W[hh])", "set-up stones"),
        ("(;B[hh](;W[ii])(;B[jj]))", "move 2: black moves out of turn"),
    ] {
        let error = Format::RenLib.write(&whole_tree(text), Notation::Letters).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn a_node_without_a_move_speaks_for_the_one_before_it() {
    let tree = library(&bytes_of(&whole_tree("(;B[hh]C[one];C[two]LB[ii:A];W[ii])"))).unwrap();
    assert_eq!((at(&tree, "h8").comment(), at(&tree, "h8 i7").label()), ("one\ntwo", "A"));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn survives_being_written_and_going_through_sgf(
        steps in prop::collection::vec((0..40usize, 0..230usize, AWKWARD_TEXT, 0..8u8), 1..40),
    ) {
        let mut tree = GameTree::new(&Game::new(Rule::Renju, 15, 15).unwrap());
        let mut ids = vec![NodeId::ROOT];
        for (parent, point, text, notes) in steps {
            let played = Move::from(Size::STANDARD.points().nth(point));
            let Ok(id) = tree.add(ids[parent % ids.len()], played) else { continue };
            ids.push(id);
            tree[id].set_comment(if notes & 1 == 0 { "" } else { &text });
            tree[id].set_label(if notes & 2 == 0 || played == Move::Pass { "" } else { &text });
            tree[id].set_highlighted(notes & 4 != 0);
        }
        let bytes = bytes_of(&tree);
        let again = library(&bytes).unwrap();
        prop_assert_eq!(sgf::write(&again), sgf::write(&tree));
        prop_assert_eq!(bytes_of(&whole_tree(&sgf::write(&again))), bytes);
    }
}
