//! What a front end relies on, and the commands do not show.

use fivefold::*;

fn game(rule: Rule, moves: &str) -> Game {
    let mut game = Game::new(rule, 15, 15).unwrap();
    points(moves).into_iter().for_each(|point| game.play(point).unwrap());
    game
}

fn points(text: &str) -> Vec<Point> {
    Notation::Letters.parse_points(text, Size::STANDARD).unwrap()
}

fn read(text: &str) -> GameTree {
    let file = GameFile::new(text.as_bytes(), "").unwrap();
    file.games(ReadOptions::new()).next().unwrap().unwrap()
}

fn sgf(tree: &GameTree) -> String {
    String::from_utf8(Format::Sgf.write(tree, Notation::Letters).unwrap()).unwrap()
}

fn engine() -> Engine {
    Engine::new(Options::new().hash_bytes(1 << 20)).unwrap()
}

fn two_people(tree: &GameTree) -> Session {
    let opponent = Opponent::new(engine(), Level::FULL, Limits::new().nodes(500));
    Session::new(tree, Seats::TwoPeople, opponent).unwrap()
}

fn stopped() -> Monitor<'static> {
    let stop = StopHandle::new();
    stop.stop();
    Monitor::new().stopped_by(&stop)
}

#[test]
fn a_forbidden_point_is_not_legal_and_has_its_reason() {
    let game = game(Rule::Renju, "f8 a1 g8 a3 h10 a5 h9 a7");
    let foul = points("h8")[0];
    assert_eq!(game.check(foul), Err(Error::Forbidden(foul, Foul::DoubleThree)));
    assert!(!game.legal_points().contains(&foul));
    assert_eq!(game.legal_points().len(), 225 - 8 - game.forbidden_points().len());
}

#[test]
fn a_tree_takes_only_legal_moves_and_each_once() {
    let mut tree = GameTree::new(&game(Rule::Freestyle, "h8"));
    let first = tree.children(NodeId::ROOT).next().unwrap();
    let taken = points("h8")[0];
    assert_eq!(tree.add(NodeId::ROOT, taken), Ok(first));
    assert_eq!(tree.add(first, taken), Err(Error::Occupied(taken)));
    let pass = tree.add(first, Move::Pass).unwrap();
    assert_eq!((tree[pass].mover(), tree.parent(pass)), (Some(Color::White), Some(first)));
    assert_eq!(tree.variation_count(), 1);
}

#[test]
fn nothing_is_done_with_an_illegal_line_in_silence() {
    let tree = read("h8 i9\nh8");
    let error = tree.game().unwrap_err();
    assert_eq!((error.line(), error.cause()), (Some(2), "move 3: h8 is occupied"));
    assert_eq!(Format::Psq.write(&tree, Notation::Letters), Err(error.clone().into()));
    let review = engine().review(&tree, &Limits::new(), &mut Monitor::new());
    assert_eq!(review.unwrap_err(), error.into());
}

#[test]
fn the_policy_is_a_distribution_over_sensible_moves() {
    for moves in ["", "h8", "h8 i9 j10"] {
        let policy = engine().policy(&game(Rule::Renju, moves)).unwrap();
        assert!((policy.iter().map(|(_, chance)| chance).sum::<f64>() - 1.0).abs() < 1e-9);
        assert!(policy.is_sorted_by(|a, b| a.1 >= b.1));
    }
    let only_move = |moves| engine().policy(&game(Rule::Freestyle, moves)).unwrap();
    assert_eq!(only_move("h8 g8 i8 a1 j8 a3 k8"), [(points("l8")[0], 1.0)]);
    assert_eq!(only_move("h8 g8 i8 a1 j8 a3 k8 a5"), [(points("l8")[0], 1.0)]);
    assert_eq!(only_move("h8 g8 i8 a1 j8 a3 k8 a5 l8"), []);
}

#[test]
fn weights_from_bytes_play_as_those_from_a_file() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/weights/renju.weights");
    let bytes = std::fs::read(path).unwrap();
    let lines = |options| {
        let game = game(Rule::Renju, "h8 i9");
        let analysis = Engine::new(options).unwrap().search(&game, &Limits::new().nodes(1_000));
        analysis.unwrap().lines().to_vec()
    };
    assert_eq!(lines(Options::new().weight_bytes(&bytes)), lines(Options::new().weights(path)));

    let engine = Engine::new(Options::new().weight_bytes(&bytes)).unwrap();
    assert!(engine.check_rule(Rule::Freestyle).is_err());
    assert!(matches!(
        Engine::new(Options::new().weight_bytes(&bytes[1..])),
        Err(Error::Weights(_))
    ));
}

#[test]
fn requests_that_make_no_sense_are_refused() {
    let game = game(Rule::Freestyle, "h8");
    let limits = Limits::new().nodes(500);
    let monitor = &mut Monitor::new();
    assert!(Level::new(0).is_err() && Level::new(11).is_err());
    assert!(engine().balance(&game, Balance::new(0), &limits, monitor).is_err());
    assert!(engine().why_not(&game, &[], &limits, monitor).is_err());
    assert!(engine().why_not(&game, &points("h8"), &limits, monitor).is_err());
    assert!(Format::Rec.write(&GameTree::new(&game), Notation::Letters).is_err());
}

#[test]
fn a_check_that_is_stopped_proves_nothing() {
    let game = game(Rule::Freestyle, "h8 a1 i8 a3 j8 a5");
    let solution = engine().solve(&game, SolveMode::Vcf, &Limits::new(), &mut Monitor::new());
    let proof = solution.unwrap().proof().unwrap().unwrap();
    assert!(verify_proof(&proof, &mut Monitor::new()).unwrap().is_valid());
    assert!(!verify_proof(&proof, &mut stopped()).unwrap().is_valid());
}

#[test]
fn a_review_adds_to_the_tree_that_it_was_given() {
    let tree = read("(;XY[kept];B[hh](;W[aa];B[ih];W[ac];B[jh];W[ae];B[kh])(;W[ig]C[other]))");
    let mut steps = Vec::new();
    let mut monitor = Monitor::new().on_progress(|progress| {
        if let Progress::Steps { done, total } = progress {
            steps.push((done, total));
        }
    });
    let review = engine().review(&tree, &Limits::new().nodes(2_000), &mut monitor).unwrap();
    drop(monitor);
    assert!(steps.len() > 7 && steps.iter().all(|(done, total)| done <= total));

    let annotated = review.to_tree(Notation::Letters);
    assert_eq!(annotated.game(), tree.game());
    assert!(annotated.main_line().any(|id| annotated[id].mark().is_some()));
    assert!(sgf(&annotated).contains("XY[kept]") && sgf(&annotated).contains("C[other]"));
}

#[test]
fn a_move_that_is_played_again_has_its_notes_and_the_game_its_result() {
    let tree = read("(;RE[W+1]TE[time];B[hh]C[first];C[aside];W[ig]C[second])");
    let mut session = two_people(&tree);
    session.undo().unwrap();
    session.undo().unwrap();
    session.redo().unwrap();
    assert_eq!(session.to_tree().info().result, GameResult::default());
    session.redo().unwrap();
    assert_eq!(sgf(&session.to_tree()), sgf(&tree));
    assert_eq!(tree.info().result.cause(), Some(Cause::Time));

    session.undo().unwrap();
    session.play(points("i9")[0]).unwrap();
    assert_eq!(sgf(&session.to_tree()), sgf(&tree));
    assert!(session.redo().is_err());
}

#[test]
fn a_session_keeps_its_start_when_every_move_is_taken_back() {
    let mut session = two_people(&read("(;AW[aa]W[hh])"));
    session.undo().unwrap();
    assert_eq!(session.to_tree().game().as_ref(), Ok(session.game()));
    session.play(points("i9")[0]).unwrap();
    assert_eq!(session.to_tree().game().as_ref(), Ok(session.game()));
}

#[test]
fn a_search_of_given_points_passes_over_those_that_cannot_be_played() {
    let game = game(Rule::Freestyle, "h8");
    let unplayable = [points("h8")[0], Point::new(20, 20).unwrap()];
    let best = |only: Vec<Point>| {
        let limits = Limits::new().nodes(500).only(only);
        engine().analyze(&game, &limits, &mut Monitor::new()).map(|found| found.best_move())
    };
    assert_eq!(best(unplayable.to_vec()), Err(Error::NoMove));
    assert_eq!(best([&unplayable[..], &points("a1")].concat()), Ok(points("a1")[0]));
}

#[test]
fn an_engine_that_is_stopped_makes_no_move() {
    let mut session = two_people(&read("h8 i9"));
    assert_eq!(session.advance(&mut stopped()), Ok(None));
    assert_eq!(session.moves().len(), 2);
}

#[test]
fn a_session_takes_new_limits_and_refuses_a_root_with_a_move() {
    use fivefold::{Level, NodeId, Opponent, Seats, Session};

    let opponent = || {
        let engine = Engine::new(Options::new()).unwrap();
        Opponent::new(engine, Level::new(1).unwrap(), Limits::new())
    };
    let mut game = Game::new(Rule::Freestyle, 15, 15).unwrap();
    let mut empty = GameTree::new(&game);
    game.play("7,7".parse().unwrap()).unwrap();
    let tree = GameTree::new(&game);

    let limits = Limits::new().nodes(2000);
    let mut session = Session::new(&tree, Seats::TwoPeople, opponent()).unwrap();
    session.set_level(Level::new(10).unwrap());
    session.set_limits(limits.clone());
    let best = Engine::new(Options::new()).unwrap().search(&game, &limits).unwrap().best_move();
    assert_eq!(session.advance(&mut Monitor::new()).unwrap(), Some(best.into()));

    empty[NodeId::ROOT] = tree[tree.main_line().last().unwrap()].clone();
    assert!(Session::new(&empty, Seats::TwoPeople, opponent()).is_err());
}
