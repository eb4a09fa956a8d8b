use super::*;
use crate::engine::{Engine, Monitor, Options, verify_proof};
use crate::formats::{GameFile, ReadOptions};
use crate::game::{GameTree, Notation};
use crate::search::Limits;

/// Ann could make two threes at j8, and lets Bob make his.
const MISSED: &str = "(;PB[Ann]PW[Bob]AB[hh][ih][jg][jf]AW[cm][dm][el][ek]PL[B];B[oo];W[em])";

fn trees(text: &str) -> Vec<GameTree> {
    let file = GameFile::new(text.as_bytes(), "").unwrap();
    file.games(ReadOptions::new()).map(Result::unwrap).collect()
}

fn engine() -> Engine {
    Engine::new(Options::new().hash_bytes(1 << 20)).unwrap()
}

fn checked(text: &str) -> Result<Problem, Error> {
    engine().check_problem(&trees(text)[0], &Limits::new().nodes(100_000), &mut Monitor::new())
}

fn key(problem: &Problem) -> String {
    Notation::Letters.name(problem.line()[0], problem.game().size())
}

#[test]
fn a_missed_win_is_found_once_and_only_for_its_player() {
    let found = |player| {
        let filter = ProblemFilter::new().missed_by(player);
        engine().find_problems(&trees(MISSED)[0], &filter, &mut Monitor::new()).unwrap()
    };
    let [problem] = &found("ann")[..] else { panic!("{:?}", found("ann")) };
    assert_eq!((key(problem), problem.length()), ("j8".to_owned(), 3));
    assert_eq!(problem.source(), "Ann – Bob, move 1");
    assert!(found("bob").is_empty());
}

#[test]
fn a_problem_and_its_turnings_are_one() {
    let problem = checked("(;AB[hh][ih][jg][jf]AW[aa][ao][oa][on]PL[B])").unwrap();
    let mut set = ProblemSet::new();
    for (index, symmetry) in Symmetry::all(problem.game().size()).enumerate() {
        let turned = Problem { posed: problem.posed.turned(symmetry), ..problem.clone() };
        assert_eq!(set.add(turned), index == 0);
    }
    // Progress is stored under it.
    assert_eq!(problem.posed.key(), 2_255_341_722);
}

#[test]
fn what_is_wrong_with_a_problem_is_named() {
    let unsound = checked("(;AB[hh]AW[aa]PL[B]PZ[1:mode=vcf])").unwrap_err();
    assert_eq!(unsound.to_string(), "Black has no win by fours");
    let twofold = checked("(;AB[gh][hh][ih]AW[aa]PL[B];B[cc])").unwrap();
    let doubts = twofold.doubts().join("; ");
    assert!(
        doubts.contains("several solutions in 2 moves") && doubts.contains("answer, c13,"),
        "{doubts}"
    );
    assert!(!twofold.is_unique());
    assert!(checked("(;AB[hh]PZ[2:])").unwrap_err().to_string().contains("later version"));
}

#[test]
fn a_win_by_a_forbidden_block_has_that_theme() {
    let problem = checked("(;RU[renju]AB[hh][ih][jg][jf][ig][om]AW[ki][lj][mk]PL[W])").unwrap();
    assert_eq!((problem.theme(), key(&problem)), (Theme::Foul, "n4".to_owned()));
}

#[test]
fn a_defence_that_only_puts_off_the_loss_makes_no_problem() {
    // Every move but f11 loses within four, and f11 within thirteen.
    let record = "(;AB[ic][he][gf][if][eg][gg][hh][jh][kh][hi]\
                  AW[hd][ge][ff][kf][fg][hg][ig][jg][fh][ih]PL[B]PZ[1:theme=defence])";
    assert!(checked(record).unwrap_err().to_string().contains("exactly one defence"));
}

#[test]
fn a_set_in_json_keeps_its_sound_problems() {
    let set = r#"{"defaultSettings": {"title": "Club", "rule": 0, "mode": 32}, "puzzles": [
        {"mode": 0},
        {"size": 6, "blackStones": "B15B14B13", "whiteStones": "F10", "side": 1},
        {"stones": "H8H8"},
        {"mode": 199, "stones": "H8"},
        {"stones": "h8 a1 i8", "rule": 2}]}"#;
    let file = GameFile::new(set.as_bytes(), "").unwrap();
    let read: Vec<_> = file.games(ReadOptions::new()).collect();
    assert_eq!(Vec::from_iter(read.iter().map(Result::is_ok)), [true, false, false, true]);
    let [small, last] = [0, 3].map(|index| Posed::read(read[index].as_ref().unwrap()).unwrap());
    assert_eq!((small.game.width(), small.game.stone(Point::at(1, 0))), (6, Some(Color::Black)));
    assert_eq!((last.mode, last.game.to_move()), (SolveMode::Vcf, Color::White));
}

/// Each is solved afresh, and every proof goes through the checker.
fn verify_shipped(one_in: usize) {
    let sets = [
        include_str!("../../../problems/freestyle.sgf"),
        include_str!("../../../problems/renju.sgf"),
    ];
    assert!(sets.concat().len() < 200_000);
    let (all, engine, monitor) = (trees(&sets.concat()), engine(), &mut Monitor::new());
    assert_eq!(all.len(), 500);
    let proves = |win: &crate::engine::Solution| {
        let proof = win.proof().unwrap();
        proof.is_some_and(|proof| verify_proof(&proof, &mut Monitor::new()).unwrap().is_valid())
    };
    for (number, tree) in all.iter().enumerate().step_by(one_in) {
        let posed = Posed::read(tree).unwrap();
        let Answer { length, line, is_unique } = Answer::read(tree, &posed).unwrap();
        let limits = Limits::new().within(length).nodes(20_000_000);
        assert!(is_unique);
        if posed.theme != Theme::Defence {
            let wins = engine.solve_all(&posed.game, SolveMode::Any, &limits, monitor).unwrap();
            let keys = Vec::from_iter(wins.lines().iter().map(|line| line[0]));
            assert_eq!((&keys[..], wins.undecided()), (&line[..1], Some(&[][..])), "{number}");
            assert!(wins.is_shortest() && wins.length() == Some(length.into()) && proves(&wins));
            continue;
        }
        for point in posed.game.legal_points() {
            let mut after = posed.game.clone();
            after.play(point).unwrap();
            let limits = if point == line[0] { Limits::new() } else { limits.clone() };
            // Its replies need not be the shortest, which would take most of the time.
            let solve = |nodes| {
                let limits = limits.clone().nodes(nodes);
                engine.solve(&after, SolveMode::Vct, &limits, &mut Monitor::new())
            };
            let mut tries =
                [3_000, 100_000, 20_000_000].into_iter().map(|nodes| solve(nodes).unwrap());
            let win = tries.find(|win| win.is_win().is_some()).unwrap();
            assert_eq!(proves(&win), point != line[0], "{number}: {point}");
        }
    }
}

#[test]
fn some_shipped_problems_have_one_proved_solution() {
    verify_shipped(37);
}

#[test]
#[ignore = "it takes minutes"]
fn every_shipped_problem_has_one_proved_solution_at_length() {
    verify_shipped(1);
}
