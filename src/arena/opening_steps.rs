//! Leads two engines through an opening rule, by the command `OPENING`. Swap2 has a command of its
//! own, and the referee sends that.

use std::time::Duration;

use super::player::{Fault, Player, Reply};
use crate::formats::journal::Reason;
use crate::game::{Notation, Opening};
use crate::types::{Color, Error};

/// Asks the engine whose step it is, and makes its choices. Returns the time that it took.
pub(super) fn take_turn(opening: &mut Opening, player: &mut Player) -> Result<Duration, Fault> {
    let request = format!("OPENING {} {}", opening.rule(), choices(opening).to_uppercase());
    let (reply, time) = player.ask(&format!("{}\n", request.trim_end()))?;
    let Reply::Choices(text) = reply else {
        return Err(Fault::Loss(Reason::Protocol, "answered OPENING without CHOOSE".to_owned()));
    };
    *opening = after_turn(opening, &text).map_err(|error| {
        Fault::Loss(Reason::IllegalMove, format!("chose '{}': {error}", Error::excerpt(&text)))
    })?;
    Ok(time)
}

/// The colour that the engine whose step it is started with.
pub(super) fn seat(opening: &Opening) -> Option<Color> {
    opening.chooser().map(|color| if opening.is_swapped() { !color } else { color })
}

/// The choices so far, as the protocol and the journal spell them.
pub(super) fn choices(opening: &Opening) -> String {
    Notation::Numbers.choices(&opening.choices(), opening.game().size())
}

fn after_turn(opening: &Opening, text: &str) -> Result<Opening, Error> {
    let mut after = opening.clone();
    for choice in opening.parse(text, Notation::Numbers)? {
        if seat(&after) != seat(opening) {
            return Err(Error::Refused("it goes on into the opponent's turn".to_owned()));
        }
        after.choose(choice)?;
    }
    if after == *opening { Err(Error::Refused("that is no choice".to_owned())) } else { Ok(after) }
}
