//! Why a move or a choice is marked, in the words that players use.

use crate::engine::{ChoiceReview, Criticism, MoveReview, Way, Win};
use crate::game::{Choice, Notation};
use crate::types::{Color, Size};

/// Such as `allows a four-three`; empty if there is nothing to say but the score.
pub(super) fn of_move(reviewed: &MoveReview, notation: Notation, size: Size) -> String {
    if let Some(placing) = reviewed.placing().filter(|placing| placing.mark().is_some()) {
        return of_choice(placing).to_owned();
    }
    let opponent = (!reviewed.color).name();
    let name = |point| notation.name(point, size);
    let trap = |win: Win| match win.forbidden_block {
        Some((point, foul)) => format!(", as the block at {} is forbidden ({foul})", name(point)),
        None => String::new(),
    };
    let words = |criticism: &Criticism| match *criticism {
        Criticism::IsFoul(foul) => format!("is forbidden ({foul})"),
        Criticism::Misses(win) => format!("misses {}{}", called(win.way), trap(win)),
        Criticism::Allows(win) => match win.way {
            Way::Five => "leaves a four unblocked".to_owned(),
            Way::OpenFour => "leaves an open three unblocked".to_owned(),
            Way::Fours | Way::Threats | Way::Unclear => {
                format!("leaves {}{}", called(win.way), trap(win))
            }
            way => format!("allows {}{}", called(way), trap(win)),
        },
        Criticism::WastesFour => "wastes a four".to_owned(),
        Criticism::WastesThree => "wastes a three".to_owned(),
        Criticism::Yields(point) => format!("leaves {opponent} the key point, {}", name(point)),
        Criticism::LosesInitiative => format!("lets {opponent} attack first"),
        Criticism::PassesUp(point, shape) => format!("passes up {} at {}", a(shape), name(point)),
        Criticism::LeavesRoom(point, shape) => {
            format!("leaves {opponent} room for {} at {}", a(shape), name(point))
        }
    };
    reviewed.criticisms.iter().map(words).collect::<Vec<_>>().join(" and ")
}

/// A shape's name with its article.
fn a(shape: &str) -> String {
    format!("{} {shape}", if shape.starts_with("open") { "an" } else { "a" })
}

fn called(way: Way) -> &'static str {
    match way {
        Way::Five => "a five",
        Way::OpenFour => "an open four",
        Way::DoubleFour => "a double four",
        Way::FourThree => "a four-three",
        Way::DoubleThree => "a double three",
        Way::Fours => "a win by fours",
        Way::Threats => "a win by threats",
        Way::Unclear => "a forced win",
    }
}

/// What is wrong with a marked choice of an opening rule.
pub(super) fn of_choice(verdict: &ChoiceReview) -> &'static str {
    match verdict.choice() {
        Choice::Swap | Choice::Stay => "takes the worse side",
        Choice::AddTwo => "gives up the better side",
        Choice::Offer(_) => "lets White keep a weak fifth stone",
        Choice::Keep(_) if verdict.chooser == Color::Black => "is weaker than Black had to offer",
        Choice::Keep(_) => "is stronger than White had to keep",
        _ if verdict.has_to_be_level => "is not level, so the opponent takes the better side",
        _ => "leaves Black too many good fifth stones",
    }
}
