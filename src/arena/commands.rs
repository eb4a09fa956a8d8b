//! The commands that a manager sends, each with its line ends.

use super::settings::{Entrant, Settings, Time};
use crate::game::Game;
use crate::types::Size;

pub(super) fn start(size: Size) -> String {
    match (size.width(), size.height()) {
        (width, height) if width == height => format!("START {width}\n"),
        (width, height) => format!("RECTSTART {width},{height}\n"),
    }
}

/// The `INFO` lines that follow `START`. The user's come last, so that they win.
pub(super) fn info(entrant: &Entrant, settings: &Settings) -> String {
    let millis = |time: Option<Time>| time.map(|time| time.0.as_millis() as u64);
    let standard = [
        ("rule", Some(settings.rule.code().into())),
        ("timeout_turn", millis(entrant.turn_time.or(entrant.game_time))),
        ("timeout_match", millis(entrant.game_time).or(Some(0))),
        ("time_increment", millis(entrant.increment)),
        ("max_memory", Some(u64::from(entrant.memory.megabytes) << 20)),
        ("max_node", entrant.nodes),
        ("max_depth", entrant.depth.map(u64::from)),
        ("max_moves", settings.max_moves.map(u64::from)),
    ];
    let standard = standard.iter().filter_map(|&(key, n)| Some(format!("INFO {key} {}\n", n?)));
    standard.chain(entrant.info.iter().map(|(key, text)| format!("INFO {key} {text}\n"))).collect()
}

/// The whole position, for the side to move.
pub(super) fn board(game: &Game) -> String {
    let field = |point| if game.stone(point) == Some(game.to_move()) { 1 } else { 2 };
    let stones = game.moves().iter().flatten();
    let stones: String = stones.map(|&point| format!("{point},{}\n", field(point))).collect();
    format!("BOARD\n{stones}DONE\n")
}
