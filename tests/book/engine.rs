//! What the engine adds to a book, and takes from it.

use fivefold::{
    Analysis, Color, Engine, Level, Limits, Monitor, Options, Outcome, Point, Progress, SolveMode,
    StopHandle,
};

use super::{Desk, game, listed, point};

/// It has no symmetry.
const OPENING: &str = "h8 i9 k8";
/// Black makes a double three at j8.
const WON: &str = "h8 a1 i8 a15 j9 o1 j10 o14";

fn engine(desk: &Desk) -> Engine {
    Engine::new(Options::new().book(desk.path("test.book"))).unwrap()
}

fn analyze(desk: &Desk, moves: &str, depth: u32) -> Analysis {
    let limits = Limits::new().depth(depth).lines(2);
    engine(desk).analyze(&game(moves), &limits, &mut Monitor::new()).unwrap()
}

fn play(desk: &Desk, moves: &str) -> Analysis {
    let limits = Limits::new().nodes(500);
    engine(desk).choose_move(&game(moves), Level::FULL, None, &limits, &mut Monitor::new()).unwrap()
}

fn mark(desk: &Desk, tag: char, last: Point) {
    let moves = listed(OPENING).replace("done", &format!("{last};done"));
    desk.talk(&format!("yxedittvddatabase 1 {} 0 0{moves}", tag as u8));
}

#[test]
fn an_analysis_is_kept_and_its_move_is_played_without_a_search() {
    let desk = Desk::new();
    let found = analyze(&desk, OPENING, 7);
    let entry = desk.book().entry(&game(OPENING)).unwrap();
    assert_eq!((entry.evaluation(), entry.depth()), (Some(found.evaluation()), 7));
    assert_eq!(entry.best_line()[..2], found.lines()[0].moves()[..2]);
    assert_eq!(entry.moves().len(), 2);
    assert_eq!(desk.book().entry(&game("")).unwrap().moves()[0].point(), point("h8"));

    let played = play(&desk, OPENING);
    assert_eq!((played.best_move(), played.nodes()), (found.best_move(), 0));
}

#[test]
fn a_shallow_search_replaces_no_deep_result_and_no_word_of_the_player() {
    let desk = Desk::new();
    desk.book().set_comment(&game(OPENING), "mine").unwrap();
    let deep = analyze(&desk, OPENING, 8);
    analyze(&desk, OPENING, 2);
    analyze(&desk, &format!("{OPENING} a1"), 1);
    let entry = desk.book().entry(&game(OPENING)).unwrap();
    assert_eq!((entry.evaluation(), entry.depth()), (Some(deep.evaluation()), 8));
    assert_eq!(entry.comment(), "mine");

    desk.talk(&format!("yxedittvddatabase 6 -1 77 1{}", listed(OPENING)));
    analyze(&desk, OPENING, 9);
    assert_eq!(desk.book().entry(&game(OPENING)).unwrap().evaluation().unwrap().points(), 77);
}

#[test]
fn a_stored_score_steers_a_search_that_is_no_deeper() {
    let desk = Desk::new();
    desk.talk(&format!("yxedittvddatabase 6 -1 -900 20{}", listed(&format!("{OPENING} f6"))));
    let found = analyze(&desk, OPENING, 4);
    assert_eq!(found.best_move(), point("f6"));
    assert!(found.evaluation().points().abs_diff(900) < 5, "{}", found.evaluation());
}

#[test]
fn the_players_marks_choose_and_rule_out_moves() {
    for tag in ['l', 'x'] {
        let desk = Desk::new();
        let best = analyze(&desk, OPENING, 5).best_move();
        mark(&desk, tag, best);
        assert_ne!(play(&desk, OPENING).best_move(), best);
        assert_ne!(analyze(&desk, OPENING, 7).best_move(), best);
    }
    for tag in ['w', '!'] {
        let desk = Desk::new();
        mark(&desk, tag, point("f6"));
        assert_eq!(play(&desk, OPENING).best_move(), point("f6"));
        assert_eq!(analyze(&desk, OPENING, 5).best_move(), point("f6"));
        assert_eq!(desk.known(&format!("{OPENING} f6")).unwrap().mark(), Some(tag));
    }
}

#[test]
fn a_move_that_was_only_asked_about_is_not_played() {
    let desk = Desk::new();
    let limits = Limits::new().depth(4).only([point("a1")]);
    engine(&desk).analyze(&game(OPENING), &limits, &mut Monitor::new()).unwrap();
    assert!(desk.known(&format!("{OPENING} a1")).unwrap().evaluation().is_some());
    assert_ne!(play(&desk, OPENING).best_move(), point("a1"));
    desk.book().back_up(&game(""), &mut |_| true).unwrap();
    assert_ne!(play(&desk, OPENING).best_move(), point("a1"));
}

#[test]
fn a_proof_is_kept_as_proved_and_condemns_the_move_before() {
    let desk = Desk::new();
    engine(&desk).solve(&game(WON), SolveMode::Vct, &Limits::new(), &mut Monitor::new()).unwrap();
    analyze(&desk, WON, 3);
    let entry = desk.book().entry(&game(WON)).unwrap();
    assert_eq!((entry.outcome(), entry.is_proved()), (Some(Outcome::Win(Color::Black)), true));
    assert_eq!(entry.best_line().len(), 5);
    assert_eq!(desk.known(WON).unwrap().evaluation().unwrap().loss_in(), Some(6));

    // White has other moves, which nobody has looked at.
    let mut before = game(WON);
    before.undo();
    desk.book().back_up(&game(""), &mut |_| true).unwrap();
    assert_eq!(desk.book().entry(&before).unwrap().outcome(), None);
}

#[test]
fn backing_up_is_minimax_and_repeats() {
    let desk = Desk::new();
    desk.import("tree.sgf", "(;B[hh](;W[ig](;B[kh])(;B[kf]))(;W[hg];B[jf]))");
    for (moves, value) in [("h8 i9 k8", 50), ("h8 i9 k10", -30), ("h8 h9 j10", -80)] {
        desk.talk(&format!("yxedittvddatabase 6 -1 {value} 10{}", listed(moves)));
    }
    assert_eq!(desk.book().back_up(&game("h8"), &mut |_| true), Ok(3));
    assert_eq!(desk.book().back_up(&game("h8"), &mut |_| true), Ok(0));
    let entry = desk.book().entry(&game("h8")).unwrap();
    assert_eq!((entry.evaluation().unwrap().points(), entry.depth()), (-30, 12));
}

fn grow(desk: &Desk, moves: &str, threads: usize, searches: u64) -> u64 {
    let stop = StopHandle::new();
    let mut monitor = Monitor::new().stopped_by(&stop).on_progress(|progress| {
        if matches!(progress, Progress::Searches(done) if done >= searches) {
            stop.stop();
        }
    });
    let options = Options::new().threads(threads);
    desk.book().grow(&game(moves), &options, &Limits::new().nodes(2_000), &mut monitor).unwrap()
}

#[test]
fn growth_deepens_the_best_line_and_goes_on_where_it_stopped() {
    let desk = Desk::new();
    let size =
        || desk.book().export(&fivefold::BookFormat::Rapfi, &mut |_| true).unwrap().positions;
    assert!(grow(&desk, OPENING, 2, 30) >= 30);
    let entry = desk.book().entry(&game(OPENING)).unwrap();
    assert!(entry.best_line().len() >= 2 && entry.moves().len() >= 2, "{entry:?}");
    let before = size();
    grow(&desk, OPENING, 1, 10);
    assert!(size() > before);
}

#[test]
fn growth_ends_once_the_position_is_decided() {
    let desk = Desk::new();
    assert_eq!(grow(&desk, WON, 2, u64::MAX), 1);
    assert_eq!(grow(&desk, WON, 2, u64::MAX), 0);
}
