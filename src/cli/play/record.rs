//! The game so far in words: the opening's choices, the moves, and the clocks.

use std::time::Duration;

use crate::{Choice, Color, Notation, OpeningStep, Playable, Session, Size};

const MOVES_PER_LINE: usize = 10;

/// A sentence about choices that one player has just made. `player` takes a verb in -s.
pub(super) fn deeds(player: &str, choices: &[Choice], notation: Notation, size: Size) -> String {
    let deed = |run: &[Choice]| match &run[0] {
        Choice::Swap => "swaps".to_owned(),
        Choice::Stay => "stays".to_owned(),
        Choice::AddTwo => "hands the choice back".to_owned(),
        Choice::Count(1) => "names 1 fifth stone".to_owned(),
        Choice::Count(count) => format!("names {count} fifth stones"),
        Choice::Offer(points) => format!("offers {}", notation.line(points, size)),
        Choice::Keep(point) => format!("keeps {}", notation.name(*point, size)),
        _ => format!("places {}", notation.choices(run, size)),
    };
    let runs = choices.chunk_by(|a, b| a.stone().is_some() && b.stone().is_some());
    format!("{player} {}.", runs.map(deed).collect::<Vec<_>>().join(" and "))
}

/// How to answer a step, where a point alone will not do.
pub(super) fn advice(step: OpeningStep) -> Option<&'static str> {
    Some(match step {
        OpeningStep::Swap => "Type swap or stay.",
        OpeningStep::SwapOrAdd => "Type swap, stay or add.",
        OpeningStep::SwapOrOffer { .. } => "Type swap, stay, or offer and the points.",
        OpeningStep::Count { .. } => "Type the number.",
        OpeningStep::Offer { count: 2.. } => "Type the points on one line.",
        _ => return None,
    })
}

/// The numbered moves, after the choices of any opening rule.
pub(super) fn moves(session: &Session<impl Playable>, notation: Notation, size: Size) -> String {
    let opening = session.opening().filter(|opening| !opening.choices().is_empty());
    let mut lines = Vec::from_iter(opening.map(|opening| opening.history_text(notation)));
    let numbered = (1..).zip(session.moves());
    let moves: Vec<_> =
        numbered.map(|(n, &at)| format!("{n}.{}", notation.name(at, size))).collect();
    lines.extend(moves.chunks(MOVES_PER_LINE).map(|chunk| chunk.join(" ")));
    if lines.is_empty() { "There are no moves yet.".to_owned() } else { lines.join("\n") }
}

/// Both clocks, if the game has them.
pub(super) fn clocks(session: &Session<impl Playable>) -> Option<String> {
    let [black, white] = Color::BOTH.map(|color| session.time_left(color).map(face));
    Some(format!("Clocks: Black {}, White {}.", black?, white?))
}

/// Minutes and seconds, rounded up so that 0:00 means that the time is gone.
fn face(time: Duration) -> String {
    let seconds = time.as_millis().div_ceil(1000);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
