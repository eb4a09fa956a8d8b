//! What can be wrong with a move, in the game's own terms.

use crate::types::{Foul, Point};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Criticism {
    IsFoul(Foul),
    Misses(Win),
    /// It leaves the opponent this win.
    Allows(Win),
    /// It forces a reply and gains nothing by it.
    WastesFour,
    WastesThree,
    /// The opponent's best reply is on the point that should have been taken.
    Yields(Point),
    /// The opponent's best reply is a three or a four.
    LosesInitiative,
    /// The better move would have made this shape.
    PassesUp(Point, &'static str),
    /// The better move would have denied the opponent this shape.
    LeavesRoom(Point, &'static str),
}

/// How a forced win is brought about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Win {
    pub(crate) way: Way,
    /// Where Black would have to block White's last four, and may not.
    pub(crate) forbidden_block: Option<(Point, Foul)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Way {
    Five,
    OpenFour,
    DoubleFour,
    FourThree,
    DoubleThree,
    Fours,
    Threats,
    /// The line stops too soon to tell.
    Unclear,
}
