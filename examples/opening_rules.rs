//! Measures the engine's play of an opening rule, at 20,000 nodes for each move and choice.
//!
//! ```sh
//! cargo run --release --example opening_rules -- taraguchi10 random 100
//! cargo run --release --example opening_rules -- taraguchi10 itself 100
//! ```
//!
//! The `random` opponent is the same engine, but for drawing its opening choices by lot.

use std::env;
use std::error::Error;

use fivefold::{
    Choice, Color, Engine, Limits, Monitor, Notation, Opening, OpeningRule, OpeningStep, Options,
    Point, Size,
};
use rand::rngs::Xoshiro256PlusPlus as Random;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

const NODES: u64 = 20_000;
/// A game that reaches this many moves is drawn.
const MAX_MOVES: usize = 100;

fn main() -> Result<(), Box<dyn Error>> {
    let args: Vec<String> = env::args().skip(1).collect();
    let [rule, opponent, games] = &args[..] else {
        return Err("give an opening rule, random or itself, and a number of games".into());
    };
    let rule: OpeningRule = rule.parse()?;
    let games: u64 = games.parse()?;
    let mut engine_points = 0.0;
    let mut black_points = 0.0;
    for number in 0..games {
        // Colours name the seats at the start, so Black is the opener.
        let seat = Color::BOTH[number as usize % 2];
        let random_seat = (opponent == "random").then_some(!seat);
        let opening = open(rule, random_seat, number)?;
        let black = play_out(&opening)?;
        let is_black = (seat == Color::Black) != opening.is_swapped();
        black_points += black;
        engine_points += if is_black { black } else { 1.0 - black };
        let choices = Notation::Letters.choices(&opening.choices(), Size::STANDARD);
        eprintln!("{number}: {choices}; Black scores {black}");
    }
    println!("{rule}, {games} games: the engine scores {engine_points}, Black {black_points}");
    Ok(())
}

fn open(
    rule: OpeningRule,
    random_seat: Option<Color>,
    seed: u64,
) -> Result<Opening, Box<dyn Error>> {
    let mut opening = Opening::new(rule, rule.usual_rule(), Size::STANDARD)?;
    let mut engines = [Engine::new(Options::new())?, Engine::new(Options::new())?];
    let mut random = Random::seed_from_u64(seed);
    let limits = Limits::new().nodes(NODES);
    while let Some(chooser) = opening.chooser() {
        let seat = if opening.is_swapped() { !chooser } else { chooser };
        if Some(seat) == random_seat {
            opening.choose(draw(&opening, &mut random))?;
            continue;
        }
        let seed = Some(random.random());
        let plan = engines[seat].choose_opening(&opening, seed, &limits, &mut Monitor::new())?;
        plan.choices().iter().try_for_each(|choice| opening.choose(choice.clone()))?;
    }
    Ok(opening)
}

/// A legal choice: first its kind, with equal chances, and then its points.
fn draw(opening: &Opening, random: &mut Random) -> Choice {
    let mut points = opening.legal_points();
    points.shuffle(random);
    let offer = |count| {
        let mut offers: Vec<Point> = Vec::new();
        for &point in &points {
            if offers.len() < count && !offers.iter().any(|&o| opening.are_symmetric(o, point)) {
                offers.push(point);
            }
        }
        Choice::Offer(offers)
    };
    let mut choices = match opening.step() {
        Some(OpeningStep::Swap) => vec![Choice::Swap, Choice::Stay],
        Some(OpeningStep::SwapOrAdd) => vec![Choice::Swap, Choice::Stay, Choice::AddTwo],
        Some(OpeningStep::SwapOrOffer { count }) => vec![Choice::Swap, Choice::Stay, offer(count)],
        Some(OpeningStep::Count { most }) => (1..=most).map(Choice::Count).collect(),
        Some(OpeningStep::Offer { count }) => vec![offer(count)],
        Some(OpeningStep::Keep) => vec![Choice::Keep(points[0])],
        _ => vec![Choice::Stone(points[0])],
    };
    choices.swap_remove(random.random_range(0..choices.len()))
}

/// Black's score, with a fresh engine on each side. A game ends once a forced win is seen.
fn play_out(opening: &Opening) -> Result<f64, Box<dyn Error>> {
    let mut game = opening.game().clone();
    let mut engines = [Engine::new(Options::new())?, Engine::new(Options::new())?];
    let limits = Limits::new().nodes(NODES).max_moves(MAX_MOVES);
    while game.moves().len() < MAX_MOVES {
        let analysis = engines[game.to_move()].search(&game, &limits)?;
        if analysis.evaluation().win_in().is_some() {
            return Ok(if game.to_move() == Color::Black { 1.0 } else { 0.0 });
        }
        game.play(analysis.best_move())?;
    }
    Ok(0.5)
}
