//! SGF as other programs write it.

use super::*;
use crate::game::Cause;

fn tree_of(bytes: &[u8], encoding: Option<&str>) -> GameTree {
    let file = GameFile::named(bytes, "", encoding.map(|name| name.parse().unwrap())).unwrap();
    file.games(ReadOptions::new()).next().unwrap().unwrap()
}

fn warnings(tree: &GameTree) -> String {
    tree.warnings().iter().map(ToString::to_string).collect()
}

#[test]
fn the_stated_encoding_is_found_even_after_a_name() {
    // The first two names end in a byte that is `\` or `]`.
    for (label, encoding, name) in [
        ("gb2312", encoding_rs::GBK, "陳誠"),
        ("Shift_JIS", encoding_rs::SHIFT_JIS, "可能評"),
        ("cp950", encoding_rs::BIG5, "許功"),
        ("windows-1251", encoding_rs::WINDOWS_1251, "Иван"),
        ("ISO-8859-1", encoding_rs::WINDOWS_1252, "Jüri"),
    ] {
        let text = format!("(;PB[{name}]CA [{label}]RU[Renju];B[hh]C[{name}];W[ii])");
        let tree = tree_of(&encoding.encode(&text).0, None);
        assert_eq!((tree.player(Color::Black), tree.rule()), (name, Rule::Renju));
        assert_eq!((tree.main_moves().count(), warnings(&tree).as_str()), (2, ""));
    }
}

#[test]
fn bytes_that_are_no_text_name_the_flag_that_mends_them() {
    let bytes = encoding_rs::GBK.encode("(;CA[UTF-8]PB[张三];B[hh])").0;
    assert!(warnings(&tree_of(&bytes, None)).contains("--encoding"));
    let tree = tree_of(&bytes, Some("GBK"));
    assert_eq!((tree.player(Color::Black), warnings(&tree).as_str()), ("张三", ""));

    assert!(warnings(&tree_of("(;CA[runes]PB[é])".as_bytes(), None)).contains("CA[runes]"));
    assert!(
        warnings(&tree_of("(;CA[latin1]PB[é])(;CA[UTF-8])".as_bytes(), None)).contains("CA[UTF-8]")
    );
    assert_eq!(tree_of(r"(;PB[é]C[CA[gbk\]])".as_bytes(), None).player(Color::Black), "é");
}

#[test]
fn an_opening_rule_gives_the_games_rule_and_is_kept() {
    for (rule, names) in [
        (Rule::Renju, "Taraguchi-10|Renju (RIF)|SOOSÕRV 8|soosyrv8|Yamaguchi|Classic|连珠|Рэндзю"),
        (Rule::Standard, "Swap2|Gomoku - Long Pro|swap 2|Standard"),
        (Rule::Freestyle, "Freestyle Swap2|free-style|Swap after first move"),
    ] {
        for name in names.split('|') {
            let tree = whole_tree(&format!("(;RU[{name}];B[hh])"));
            assert_eq!((tree.rule(), warnings(&tree).as_str()), (rule, ""), "{name}");
            assert!(sgf::write(&tree).contains(&format!("RU[{name}]")));
        }
    }
    for name in ["House rules", "Swap1", "no swap", "Japanese", "17"] {
        let tree = whole_tree(&format!("(;RU[{name}];B[hh])"));
        assert!(warnings(&tree).contains(name) && sgf::write(&tree).contains(name), "{name}");
    }
}

#[test]
fn information_counts_in_any_node() {
    let tree = whole_tree("(;PB[ ];SZ[20]PB[Ann]RU[Renju];B[tt];W[aa]RE[W+R])");
    assert_eq!((tree.player(Color::Black), tree.rule()), ("Ann", Rule::Renju));
    assert_eq!(tree.game().unwrap().moves()[0], Some(Point::at(19, 19)));
    assert_eq!(tree.info.result.cause(), Some(Cause::Resignation));

    let tree = whole_tree("(;EV[Cup];B[hh](;W[ii]PB[Ann]RE[B+])(;W[hi]PB[Bo]RE[W+T]))");
    for (index, name, winner) in [(0, "Ann", Color::Black), (1, "Bo", Color::White)] {
        let info = tree.extract_line(index, Notation::Letters).unwrap().0.info;
        assert_eq!((info.players[0].as_str(), info.event.as_str()), (name, "Cup"));
        assert_eq!(info.result.outcome, Some(Outcome::Win(winner)));
    }
}

#[test]
fn results_are_read_in_several_languages() {
    for (outcome, texts) in [
        (
            Some(Outcome::Win(Color::Black)),
            "B+|b+Resign|B+1|1-0|Black wins|黑胜|白方超时负|黒勝ち|흑승",
        ),
        (Some(Outcome::Win(Color::White)), "W+F|0-1|白中盘胜|黑禁手负|Белые выиграли"),
        (Some(Outcome::Draw), "0|Draw|1/2-1/2|和棋|満局"),
        (None, "?|Void|Black fouls, White wins"),
    ] {
        for text in texts.split('|') {
            let tree = whole_tree(&format!("(;RE[{text}])"));
            assert_eq!(tree.info.result.outcome, outcome, "{text}");
            assert!(sgf::write(&tree).contains(&format!("RE[{text}]")));
        }
    }
}

#[test]
fn a_result_is_written_as_other_programs_expect_it() {
    for (cause, expected) in [
        (Cause::Five, "RE[B+]GC[Result: five\nnotes]"),
        (Cause::Resignation, "RE[B+R]GC[Result: resignation\nnotes]"),
        (Cause::Time, "RE[B+T]GC[Result: time\nnotes]"),
        (Cause::Crash, "RE[B+F]GC[Result: crash\nnotes]"),
    ] {
        let old = whole_tree(&format!("(;RE[B+1]TE[{cause}]GC[notes];B[hh]TE[1])"));
        assert_eq!(old.info.result, GameResult::new(Outcome::Win(Color::Black), cause));
        let text = sgf::write(&old);
        assert!(text.ends_with(&format!("SZ[15]{expected}\n;B[hh]TE[1])\n")), "{text}");
        assert_eq!(whole_tree(&text).info, old.info);
        assert_eq!(sgf::write(&whole_tree(&text)), text);
    }
}

#[test]
fn a_broken_game_does_not_hide_the_others() {
    for header in ["", "GM[4]"] {
        for broken in [
            ";B[hh]C[see [1] here];W[ii])",
            ";B[hh];W[ii]",
            ";B[hh]W;B[ii])",
            ";B[hh](;W[ii]?)(;W[jj]))",
        ] {
            let text = format!(
                "(;{header};B[aa])\n(;{header}{broken}\n(;{header};B[cc])\n(;{header};B[dd];W[de])"
            );
            let file = GameFile::new(text.as_bytes(), "").unwrap();
            let moves = |tree: GameTree| tree.main_moves().count();
            let games: Vec<_> =
                file.games(ReadOptions::new()).map(|tree| tree.map(moves).ok()).collect();
            assert_eq!(games, [Some(1), None, Some(1), Some(2)], "{text}");
        }
    }
}

#[test]
fn a_flood_of_unclosed_games_is_given_up() {
    let text = "(;GM[4];B[hh]\n".repeat(200_000);
    let file = GameFile::new(text.as_bytes(), "").unwrap();
    let last = file.games(ReadOptions::new()).last().unwrap().unwrap_err();
    assert!(last.cause().contains("the rest is not read"), "{last}");
}

#[test]
fn labels_belong_to_moves_and_return_to_their_node() {
    let mut tree = whole_tree("(;5A[gg]LB[aa:far][hh:A](;B[hh])(;B[ii]))");
    let [first, second] = tree.continuations(NodeId::ROOT)[..] else { panic!() };
    assert_eq!(tree[first].label(), "A");
    assert!(sgf::write(&tree).contains("5A[gg]LB[aa:far][hh:A]\n"));
    tree[first].set_label("");
    tree[second].set_label("B");
    assert!(sgf::write(&tree).contains("LB[aa:far][ii:B]\n"));
}
