//! What a record says of its game as a whole.

use crate::game::GameResult;

/// What a record says of its game as a whole. Text that is not known is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct GameInfo {
    /// The names, indexed by [`Color`](crate::Color).
    pub players: [String; 2],
    /// The tournament or other occasion.
    pub event: String,
    /// The date, as the file wrote it.
    pub date: String,
    /// The result of the main line, which the board does not show after a forfeit or resignation.
    pub result: GameResult,
}

impl GameInfo {
    /// Whether one player's name has every word of `name`, in any order and letter case.
    pub fn has_player(&self, name: &str) -> bool {
        let wanted = words(name);
        let is_meant = |player: &String| {
            let known = words(player);
            wanted.iter().all(|word| known.contains(word))
        };
        match wanted[..] {
            [] => self.players.iter().any(|player| player == name),
            _ => self.players.iter().any(is_meant),
        }
    }

    /// Fills in what is not known from `other`.
    pub(crate) fn or(self, other: Self) -> Self {
        let either = |own: String, other: String| if own.is_empty() { other } else { own };
        let [black, white] = self.players;
        let [other_black, other_white] = other.players;
        Self {
            players: [either(black, other_black), either(white, other_white)],
            event: either(self.event, other.event),
            date: either(self.date, other.date),
            result: if self.result == GameResult::default() { other.result } else { self.result },
        }
    }
}

fn words(name: &str) -> Vec<String> {
    let words = name.split(|c: char| !c.is_alphanumeric());
    words.filter(|word| !word.is_empty()).map(str::to_lowercase).collect()
}
