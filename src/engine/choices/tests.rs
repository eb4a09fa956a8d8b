use std::collections::HashSet;
use std::time::Duration;

use super::*;
use crate::engine::Options;
use crate::game::{Notation, OpeningRule};
use crate::types::{Point, Size, StopHandle};

const RULES: [&str; 8] = [
    "rif",
    "yamaguchi",
    "soosorv4",
    "soosorv8",
    "taraguchi10",
    "swap2",
    "swap-after-three",
    "swap-after-one",
];

fn engine() -> Engine {
    Engine::new(Options::new()).unwrap()
}

fn opening(rule: &str, text: &str) -> Opening {
    let rule: OpeningRule = rule.parse().unwrap();
    let start = Opening::new(rule, rule.usual_rule(), Size::STANDARD).unwrap();
    start.after(&start.parse(text, Notation::Letters).unwrap()).unwrap()
}

fn analyze(rule: &str, text: &str) -> OpeningAnalysis {
    let limits = Limits::new().nodes(20_000);
    engine().analyze_opening(&opening(rule, text), &limits, &mut Monitor::new()).unwrap()
}

fn best(rule: &str, text: &str) -> String {
    Notation::Letters.choices(analyze(rule, text).best().choices(), Size::STANDARD)
}

/// The engine's opening against itself.
fn play_out(rule: &str, size: Size, seed: u64, limits: &Limits, stop: &StopHandle) -> Opening {
    let rule: OpeningRule = rule.parse().unwrap();
    let mut opening = Opening::new(rule, rule.usual_rule(), size).unwrap();
    let mut engine = engine();
    while opening.step().is_some() {
        let monitor = &mut Monitor::new().stopped_by(stop);
        let plan = engine.choose_opening(&opening, Some(seed), limits, monitor).unwrap();
        opening = opening.after(plan.choices()).unwrap();
    }
    opening
}

#[test]
fn every_rule_gets_legal_choices_under_any_limits() {
    let stopped = StopHandle::new();
    stopped.stop();
    let small = Size::new(9, 10).unwrap();
    for rule in RULES {
        for (size, limits, stop) in [
            (Size::STANDARD, Limits::new().nodes(3_000), StopHandle::new()),
            (small, Limits::new().nodes(1), StopHandle::new()),
            (small, Limits::new().depth(1), StopHandle::new()),
            (Size::STANDARD, Limits::new().move_time(Duration::ZERO), StopHandle::new()),
            (Size::STANDARD, Limits::new(), stopped.clone()),
        ] {
            let stones = play_out(rule, size, 1, &limits, &stop).game().moves().len();
            assert!([1, 3, 5].contains(&stones), "{rule}: {stones}");
        }
    }
}

#[test]
fn openings_vary_by_seed_and_repeat_with_one() {
    for rule in ["soosorv8", "taraguchi10"] {
        let limits = Limits::new().nodes(1_000);
        let play = |seed| play_out(rule, Size::STANDARD, seed, &limits, &StopHandle::new());
        let names: HashSet<_> = (0..8).map(|seed| play(seed).game().opening_name()).collect();
        assert!(names.len() >= 4, "{rule}: {names:?}");
        assert_eq!(play(3), play(3));
    }
}

#[test]
fn it_takes_the_better_colour() {
    assert_eq!(best("swap2", "h8 a1 i8"), "swap");
    assert_eq!(best("swap2", "a1 h8 o15"), "stay");
    assert_eq!(best("swap2", "a1 h8 o15 add i8 a15"), "swap");
    assert_eq!(best("swap-after-one", "h8"), "swap");
    assert_eq!(best("swap-after-one", "a1"), "stay");
    assert_eq!(best("rif", "h8 h9 i9"), "swap");
    assert_eq!(best("soosorv8", "h8 h9 i9 a1 1"), "stay");
    assert!(best("taraguchi10", "h8 h9 i9 e5").starts_with("offer"));
}

#[test]
fn swap2_hands_the_choice_back_only_when_it_is_too_close_to_call() {
    let limits = Limits::new().nodes(20_000);
    let start = opening("swap2", "");
    let hands_back = |seed| {
        let monitor = &mut Monitor::new();
        let laid = engine().choose_opening(&start, Some(seed), &limits, monitor).unwrap();
        let three = start.after(laid.choices()).unwrap();
        let analysis = engine().analyze_opening(&three, &limits, monitor).unwrap();
        assert_eq!(analysis.plans().len(), 3);
        let adds_two = matches!(
            analysis.best().choices(),
            [Choice::AddTwo, Choice::Stone(_), Choice::Stone(_)]
        );
        let is_close = analysis.plans().iter().all(|plan| plan.evaluation().points().abs() <= 20);
        assert!(is_close || !adds_two);
        adds_two
    };
    // Few openings are that close, and which ones depends on the weights.
    assert!((0..300).any(hands_back));
}

#[test]
fn it_offers_the_best_distinct_fifths_and_keeps_the_worst() {
    let text = "h8 h9 h7 h6 count 5 stay";
    let analysis = analyze("soosorv8", text);
    let fifths: Vec<Point> = analysis.fifths().iter().map(|line| line.moves()[0]).collect();
    assert_eq!(analysis.best().choices(), [Choice::Offer(fifths)]);
    assert_eq!(analysis.best().evaluation(), analysis.fifths()[4].evaluation());
    assert_eq!(opening("soosorv8", text).check(&analysis.best().choices()[0]), Ok(()));

    assert_eq!(best("soosorv8", "h8 h9 i8 g8 3 g9 o1 i9"), "keep o1");
}

#[test]
fn the_count_that_it_names_is_the_most_level() {
    let analysis = analyze("soosorv8", "h8 h9 i8 g8");
    let imbalance = |count: usize| analysis.fifths()[count - 1].evaluation().points().abs();
    let [Choice::Count(named)] = *analysis.best().choices() else { panic!("{analysis:?}") };
    assert!((1..=8).all(|count| imbalance(named) <= imbalance(count)), "{analysis:?}");
    assert_eq!(analysis.plans().len(), 8);
}

#[test]
fn a_finished_opening_has_no_choice() {
    let over = opening("swap-after-one", "h8 swap");
    assert!(engine().analyze_opening(&over, &Limits::new(), &mut Monitor::new()).is_err());
}
