use super::*;
use crate::game::Mark;
use crate::types::{Rule, Size};

const ELSEWHERE: Point = Point::at(9, 9);

/// A game of `moves` moves along the top edge, which says nothing by itself.
fn game(moves: usize) -> Game {
    let points: Vec<_> = (0..moves).map(|x| Point::at(x, 0)).collect();
    Game::from_moves(Rule::Freestyle, Size::STANDARD, &points).unwrap()
}

/// Findings in which the best move not played has each of these scores.
fn findings<'a>(game: &'a Game, scores: &[Score]) -> Findings<'a> {
    let finding = |&score| {
        let best_other = Some(Line { moves: vec![ELSEWHERE], evaluation: Evaluation(score) });
        Some(Finding { best_other, proved: None })
    };
    Findings {
        positions: scores.iter().map(finding).collect(),
        ..Findings::new(&GameTree::new(game), game)
    }
}

fn marks(review: &[MoveReview]) -> Vec<Option<Mark>> {
    review.iter().map(MoveReview::mark).collect()
}

fn losing_move(review: &[MoveReview]) -> Option<&MoveReview> {
    review.iter().find(|reviewed| reviewed.lost_the_game)
}

#[test]
fn a_loss_is_traced_back_through_forced_moves() {
    let game = game(4);
    let [level, poor] = [0, -500].map(Score::estimate);
    // White's second move had only worse alternatives, so the first one is to blame.
    let scores = [level, level, poor, Score::loss_in(2), Score::win_in(3)];
    let review = findings(&game, &scores).judge();
    assert_eq!(marks(&review), [None, Some(Mark::Blunder), None, None]);
    let losing = losing_move(&review).unwrap();
    assert_eq!((losing.index, losing.evaluation.loss_in()), (1, Some(6)));
    assert_eq!(losing.continuation, [Point::at(2, 0), Point::at(3, 0), ELSEWHERE]);
}

#[test]
fn no_defence_is_faulted_after_a_proved_winning_move() {
    let game = game(3);
    let level = Score::DRAW;
    let mut findings = findings(&game, &[level, level, level, Score::loss_in(4)]);
    assert_eq!(losing_move(&findings.judge()).map(|m| m.index), Some(1));

    let proof = (0..7).map(|x| Point::at(x, 0)).collect();
    findings.positions[0].as_mut().unwrap().proved = Some(proof);
    assert!(!findings.judge().iter().any(MoveReview::is_marked));
}

#[test]
fn only_the_solver_proves_a_missed_win() {
    let game = game(1);
    let mut findings = findings(&game, &[Score::win_in(5), Score::DRAW]);
    let seen = &findings.judge()[0];
    assert!(seen.missed_win().is_some() && !seen.proved);

    findings.positions[0].as_mut().unwrap().proved = Some(vec![ELSEWHERE]);
    assert!(findings.judge()[0].proved);
}

#[test]
fn a_slower_win_is_not_a_missed_one() {
    let game = game(1);
    let review = findings(&game, &[Score::win_in(1), Score::loss_in(8)]).judge();
    assert!(!review[0].is_marked());
}

#[test]
fn a_forfeit_in_a_winning_position_has_no_losing_move() {
    let game = game(2);
    let findings = findings(&game, &[Score::DRAW, Score::DRAW, Score::win_in(5)]);
    let review = Findings { outcome: Some(Outcome::Win(Color::White)), ..findings }.judge();
    assert_eq!(marks(&review), [None, Some(Mark::Blunder)]);
    assert!(losing_move(&review).is_none());
}

#[test]
fn a_stopped_review_covers_the_last_moves() {
    let game = game(3);
    let mut findings = findings(&game, &[Score::DRAW; 4]);
    findings.positions[..2].fill(None);
    assert_eq!(findings.judge().iter().map(|m| m.index).collect::<Vec<_>>(), [2]);
}
