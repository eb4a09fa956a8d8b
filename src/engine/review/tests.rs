use super::*;
use crate::engine::Options;
use crate::formats::{GameFile, ReadOptions};
use crate::game::{Choice, Mark, Notation};
use crate::types::{Color, Foul, Rule};

fn tree(text: &str, rule: Rule) -> GameTree {
    let file = GameFile::new(text.as_bytes(), "").unwrap();
    file.games(ReadOptions::new().rule(rule)).next().unwrap().unwrap()
}

fn review(tree: &GameTree) -> Review {
    let limits = Limits::new().nodes(50_000);
    Engine::new(Options::new()).unwrap().review(tree, &limits, &mut Monitor::new()).unwrap()
}

fn under(opening_rule: &str, moves: &str) -> Review {
    let opening_rule: crate::game::OpeningRule = opening_rule.parse().unwrap();
    let mut tree = tree(moves, opening_rule.usual_rule());
    tree.set_opening_rule(opening_rule);
    review(&tree)
}

fn marked(review: &Review) -> Vec<usize> {
    review.moves().iter().filter(|m| m.is_marked()).map(MoveReview::number).collect()
}

#[test]
fn a_level_fifth_stone_is_no_blunder_where_the_opponent_may_swap() {
    let moves = "h8 h9 i8 g8 f9";
    assert!(marked(&review(&tree(moves, Rule::Renju))).contains(&5));
    assert_eq!(marked(&under("taraguchi10", moves)), [0; 0]);
}

#[test]
fn a_swap2_start_is_marked_only_if_it_is_lopsided() {
    assert_eq!(marked(&under("swap2", "n9 l9 l10")), [0; 0]);
    let lopsided = under("swap2", "h8 a1 i8");
    assert_eq!(marked(&lopsided), [3]);
    assert!(lopsided.moves()[2].mark() >= Some(Mark::Mistake));
}

#[test]
fn recorded_choices_are_judged_and_charged_to_their_players() {
    let mut tree = tree("h8 h9 i9 a1 i8", Rule::Renju);
    let mut opening =
        crate::game::Opening::new("rif".parse().unwrap(), Rule::Renju, tree.size()).unwrap();
    for choice in opening.parse("h8 h9 i9 stay a1 offer i8 o15 keep i8", Notation::Letters).unwrap()
    {
        opening.choose(choice).unwrap();
    }
    tree.set_opening(&opening);
    let review = review(&tree);
    let choices: Vec<_> = review.moves().iter().flat_map(MoveReview::choices).collect();
    let stay = choices.iter().find(|verdict| *verdict.choice() == Choice::Stay).unwrap();
    assert!(stay.mark().is_some() && stay.player() == Some(Color::White), "{stay:?}");
    assert_eq!(stay.better().unwrap().choices(), [Choice::Swap]);
    assert_eq!(choices.len(), 5);
}

#[test]
fn a_game_that_breaks_its_opening_rule_is_reviewed_as_a_free_one() {
    let review = under("rif", "h8 a1 i8");
    assert!(review.opening.is_err() && marked(&review).contains(&2));
}

#[test]
fn a_foul_loses_the_game() {
    let whole = tree("f8 a1 g8 c1 h9 e1 h10 g1 h8", Rule::Renju);
    let (legal_part, _) = whole.extract_line(0, Notation::Letters).unwrap();
    for tree in [&whole, &legal_part] {
        let review = review(tree);
        let losing = review.losing_move().unwrap();
        assert_eq!((losing.number(), losing.mark()), (9, Some(Mark::Blunder)));
        assert_eq!(losing.criticisms[0], Criticism::IsFoul(Foul::DoubleThree));
    }
    assert_eq!(review(&legal_part.first_moves(7)).moves().len(), 7);
}

#[test]
fn a_forbidden_block_is_pointed_out() {
    // White's four at g7 can be blocked only on h8, where Black would make two threes.
    let text = "(;GM[4]AB[fh][gh][hf][hg][cm]AW[dl][ek][fj][ao];B[oa])";
    let review = review(&tree(text, Rule::Renju));
    let is_trap = |criticism: &Criticism| {
        matches!(
            criticism,
            Criticism::Allows(Win { forbidden_block: Some((_, Foul::DoubleThree)), .. })
        )
    };
    assert!(review.moves()[0].criticisms.iter().any(is_trap), "{:?}", review.moves());
    assert!(review.to_text(Notation::Letters, false).contains("the block at h8 is forbidden"));
}

#[test]
fn the_only_move_that_holds_is_praised_or_named() {
    // Blocking the open three at e8 leaves Black a four-three at i8.
    let after =
        |block| review(&tree(&format!("h8 h9 i9 j10 g8 g7 i10 f9 f8 {block}"), Rule::Standard));
    assert!(after("i8").moves()[9].is_only_move());
    let text = after("e8").to_text(Notation::Letters, false);
    assert!(text.contains("allows a four-three") && text.contains("Only i8 held"), "{text}");
}
