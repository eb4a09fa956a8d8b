//! What the formats with one line of moves share.

use std::time::Duration;

use crate::game::{Game, GameInfo, GameTree, Node, NodeId, Notation, Outcome, Setup, on_board};
use crate::types::{Color, Error, Move, Point, ReadError, Rule, Size};

/// One move as written.
pub(super) struct Entry {
    /// Its line, from 1; or 0 where the format has no lines.
    pub(super) line: usize,
    /// The move, or why it is none.
    pub(super) played: Result<Move, String>,
    pub(super) time: Option<Duration>,
}

impl Entry {
    pub(super) fn new(line: usize, played: Result<Move, String>) -> Self {
        Self { line, played, time: None }
    }

    /// A stone at a 0-based column and row, which the file wrote as `text`.
    pub(super) fn stone(line: usize, text: &str, (x, y): (i64, i64), size: Size) -> Self {
        let off_board = || format!("'{}' is off the {size} board", Error::excerpt(text));
        Self::new(line, on_board(x, y, size).map(Move::Stone).ok_or_else(off_board))
    }

    /// A line that should have been a move.
    pub(super) fn unreadable(line: usize, text: &str) -> Self {
        Self::new(line, Err(format!("'{}' is not a move", Error::excerpt(text))))
    }

    fn into_node(self, mover: Color) -> Node {
        let mut node = Node::default().at_line(self.line);
        node.mover = Some(mover);
        match self.played {
            Ok(played) => node.played = Some(played),
            Err(cause) => node.notes_mut().bad_move = Some(cause),
        }
        node.set_time(self.time);
        node
    }
}

/// A game from the empty board, as its file tells it.
pub(super) struct Transcript {
    pub(super) size: Size,
    pub(super) rule: Option<Rule>,
    pub(super) entries: Vec<Entry>,
    pub(super) info: GameInfo,
    /// A winner who is believed only if the moves end as a forfeit does, at the loser's turn.
    pub(super) likely_winner: Option<Color>,
    /// With whatever else is said of the game.
    pub(super) root: Node,
    pub(super) warnings: Vec<ReadError>,
}

impl Transcript {
    pub(super) fn new(size: Size, entries: Vec<Entry>) -> Self {
        Self {
            size,
            rule: None,
            entries,
            info: GameInfo::default(),
            likely_winner: None,
            root: Node::default(),
            warnings: Vec::new(),
        }
    }

    /// Keeps a fact as the SGF property of this name, unless it is empty.
    pub(super) fn set(&mut self, name: &str, value: &str) {
        if !value.is_empty() {
            self.root.add_property(name, value);
        }
    }

    /// Keeps facts for which SGF has no property in its notes on the game, a line each.
    pub(super) fn describe<const N: usize>(&mut self, facts: [(&str, &str); N]) {
        let known = facts.iter().filter(|(_, value)| !["", "0", "-"].contains(value));
        let lines: Vec<_> = known.map(|(name, value)| format!("{name}: {value}")).collect();
        self.set("GC", &lines.join("\n"));
    }

    /// A `rule` that is given counts for more than the file's.
    pub(super) fn into_tree(self, rule: Option<Rule>) -> GameTree {
        let mut tree = GameTree::from_root(rule.or(self.rule), self.size, self.root);
        tree.info = self.info;
        tree.warnings = self.warnings;
        let mut last = NodeId::ROOT;
        for (index, entry) in self.entries.into_iter().enumerate() {
            last = tree.nodes.push(last, entry.into_node(Color::after(index)));
        }
        if let Some(winner) = self.likely_winner.filter(|&winner| ends_in_forfeit(&tree, winner)) {
            tree.info.result.outcome = Some(Outcome::Win(winner));
        }
        tree
    }
}

/// Whether the game stops unfinished at the turn of `winner`'s opponent.
fn ends_in_forfeit(tree: &GameTree, winner: Color) -> bool {
    let replay = tree.replay(tree.nodes.end_of_main_line(), Notation::default());
    let Ok(game) = replay.map(|replay| replay.game) else { return false };
    // A forfeit may end with the illegal move that caused it, but with nothing after that.
    let is_whole = game.moves().len() + 1 >= tree.main_moves().count();
    is_whole && game.outcome().is_none() && game.to_move() != winner
}

/// The main line of a tree, if it starts as the games do that `format` can hold.
pub(super) fn plain_game(tree: &GameTree, format: &str) -> Result<Game, Error> {
    let game = tree.game()?;
    if *game.setup() != Setup::default() {
        return Err(cannot_hold(format, "set-up stones, or White moving first"));
    }
    Ok(game)
}

pub(super) fn cannot_hold(format: &str, part: &str) -> Error {
    Error::Unwritable(format!("{format} cannot hold {part}: write SGF instead"))
}

/// The lines that are not blank, trimmed, each with its number.
pub(super) fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty())
}

/// The numbers on a line that holds up to three and nothing else, however they are separated.
pub(super) fn numbers(line: &str) -> Option<Vec<i64>> {
    let fields = line.split(|c: char| c == ',' || c == ';' || c.is_whitespace());
    let fields = fields.filter(|field| !field.is_empty()).take(4);
    let numbers: Vec<i64> = fields.map(|field| field.parse().ok()).collect::<Option<_>>()?;
    (1..=3).contains(&numbers.len()).then_some(numbers)
}

/// No game is longer than this, even with a pass after every stone; readers look no further.
pub(super) const MAX_ENTRIES: usize = 2 * Point::COUNT + 3;
