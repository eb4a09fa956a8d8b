//! Ways in which a search can mislead its user, each on every turn and mirror of its position.

use fivefold::{Engine, Game, Limits, Options, Point, Rule};

const BLOCK: &str = "7,7 6,7 8,7 8,8 9,7 7,6 5,8 9,9 10,7";

/// The eight images of a 15x15 game.
fn images(rule: Rule, moves: &str) -> impl Iterator<Item = Game> {
    (0..8).map(move |image| {
        let mut game = Game::new(rule, 15, 15).unwrap();
        for point in moves.split(' ').map(|text| text.parse::<Point>().unwrap()) {
            let x = if image & 1 == 0 { point.x() } else { 14 - point.x() };
            let y = if image & 2 == 0 { point.y() } else { 14 - point.y() };
            let (x, y) = if image & 4 == 0 { (x, y) } else { (y, x) };
            game.play(Point::new(x, y).unwrap()).unwrap();
        }
        game
    })
}

fn engine() -> Engine {
    Engine::new(Options::new()).unwrap()
}

#[test]
fn a_forced_move_has_a_score_only_if_one_is_known_or_asked_for() {
    for game in images(Rule::Freestyle, BLOCK) {
        let mut engine = engine();
        let limits = Limits::new().nodes(20_000);
        let blind = engine.search(&game, &limits).unwrap();
        assert!(!blind.is_scored() && blind.nodes() < 1000);

        let searched = engine.search(&game, &limits.clone().analysing()).unwrap();
        assert!(searched.is_scored() && searched.depth() > 4);

        let recalled = engine.search(&game, &limits).unwrap();
        assert!(recalled.nodes() < 1000);
        let gap = recalled.evaluation().points() - searched.evaluation().points();
        assert!(!recalled.is_scored() || gap.abs() < 100, "{gap}");
    }
}

#[test]
fn a_forced_move_on_the_expected_line_recalls_its_score() {
    for game in images(Rule::Freestyle, BLOCK) {
        let mut engine = engine();
        let searched = engine.search(&game, &Limits::new().depth(7).analysing()).unwrap();
        let recalled = engine.search(&game, &Limits::new()).unwrap();
        assert!(recalled.is_scored());
        assert_eq!(recalled.evaluation(), searched.evaluation());
    }
}

#[test]
fn the_best_line_is_long_wherever_the_search_is_cut() {
    for game in images(Rule::Renju, "11,2 8,5 11,5 11,4 10,2 9,6 10,5 10,4 9,4") {
        for nodes in (4000..24_000).step_by(2500) {
            let analysis = engine().search(&game, &Limits::new().nodes(nodes)).unwrap();
            let line = analysis.lines()[0].moves();
            assert!(line.len() >= 4, "{line:?} at depth {}", analysis.depth());
        }
    }
}

#[test]
fn an_announced_win_is_kept_by_searches_too_short_to_find_it() {
    for mut game in images(Rule::Freestyle, "7,7 7,8 8,6 0,0 8,8") {
        let mut attacker = engine();
        let mut defender = engine();
        game.play(defender.search(&game, &Limits::new().nodes(100)).unwrap().best_move()).unwrap();
        let winner = game.to_move();
        let announced = attacker.search(&game, &Limits::new().nodes(1_000_000)).unwrap();
        let mut plies = announced.evaluation().win_in().expect("Black is two stones ahead");
        assert!(plies > 7, "it is too easy");
        while game.outcome().is_none() {
            let analysis = if game.to_move() == winner {
                let analysis = attacker.search(&game, &Limits::new().nodes(1)).unwrap();
                let left = analysis.evaluation().win_in().expect("it keeps to its win");
                assert!(left <= plies);
                plies = left.saturating_sub(2);
                analysis
            } else {
                defender.search(&game, &Limits::new().nodes(5000)).unwrap()
            };
            game.play(analysis.best_move()).unwrap();
        }
    }
}

#[test]
fn a_win_counts_only_if_its_five_comes_within_the_move_cap() {
    // Eight stones stand, and a double three makes five with the thirteenth.
    for game in images(Rule::Freestyle, "5,7 0,0 6,7 14,0 7,5 0,14 7,6 14,14") {
        let mut engine = engine();
        let mut score = |cap| {
            let limits = Limits::new().nodes(20_000).max_moves(cap).analysing();
            engine.search(&game, &limits).unwrap().evaluation()
        };
        assert_eq!(score(13).win_in(), Some(5));
        assert_eq!(score(12).win_in(), None);
        assert!(score(12).points().abs() < 100);
        assert_eq!(score(8).win_in(), Some(5), "a game past its cap has none");
    }
}

#[test]
fn a_loss_that_can_be_put_off_past_the_move_cap_is_a_draw() {
    // White cannot stop both open threes, but a four delays the five from stone 15 to stone 17.
    let moves = "5,7 0,0 6,7 1,0 7,7 2,0 10,3 14,14 10,4 14,12 10,5";
    for game in images(Rule::Freestyle, moves) {
        let search = |cap| engine().search(&game, &Limits::new().nodes(20_000).max_moves(cap));
        assert_eq!(search(17).unwrap().evaluation().loss_in(), Some(6));
        assert_eq!(search(16).unwrap().evaluation().points(), 0);
    }
}
