//! What a file says was played, before the rules have had their say.

use std::time::Duration;

use super::notation::on_board;
use super::{GameRecord, Notation, Note, Overrides, ReadError, Reading, journal};
use crate::game::{Game, Outcome, Setup};
use crate::types::{Color, Error, Point, Rule, Size};

/// One move as written.
pub(super) struct Entry {
    /// Its line, from 1; or 0 where the format has no lines.
    pub(super) line: usize,
    /// The point, `None` for a pass, or why it is not a move.
    pub(super) turn: Result<Option<Point>, String>,
    pub(super) note: Note,
}

impl Entry {
    pub(super) fn new(line: usize, turn: Result<Option<Point>, String>) -> Self {
        Self { line, turn, note: Note::default() }
    }

    /// A stone at a 0-based column and row, which the file wrote as `text`.
    pub(super) fn stone(line: usize, text: &str, (x, y): (i64, i64), size: Size) -> Self {
        let off_board = || format!("'{}' is off the {size} board", Error::excerpt(text));
        Self::new(line, on_board(x, y, size).map(Some).ok_or_else(off_board))
    }

    /// A line that should have been a move.
    pub(super) fn unreadable(line: usize, text: &str) -> Self {
        Self::new(line, Err(format!("'{}' is not a move", Error::excerpt(text))))
    }
}

/// The parts of a [`GameRecord`], with moves that may be illegal.
pub(super) struct Transcript {
    pub(super) size: Size,
    pub(super) rule: Option<Rule>,
    pub(super) setup: Setup,
    pub(super) entries: Vec<Entry>,
    pub(super) players: [String; 2],
    pub(super) result: Option<Outcome>,
    /// A winner who is believed only if the moves end as a forfeit does, at the loser's turn.
    pub(super) likely_winner: Option<Color>,
    pub(super) reason: String,
    pub(super) event: String,
    pub(super) date: String,
    pub(super) comment: String,
    pub(super) variations: usize,
    /// The notation for points in messages.
    pub(super) notation: Notation,
}

impl Transcript {
    pub(super) fn new(size: Size, entries: Vec<Entry>) -> Self {
        Self {
            size,
            rule: None,
            setup: Setup::empty(Color::Black),
            entries,
            players: Default::default(),
            result: None,
            likely_winner: None,
            reason: String::new(),
            event: String::new(),
            date: String::new(),
            comment: String::new(),
            variations: 1,
            notation: Notation::default(),
        }
    }

    /// The game on `line` of a tournament's journal.
    pub(super) fn of_journal(record: &journal::Record, line: usize, size: Size) -> Self {
        let entry = |(index, &point): (usize, &Point)| {
            let millis = record.times_ms.get(index).filter(|_| index >= record.opening);
            let time = millis.map(|&millis| Duration::from_millis(millis.into()));
            Entry { line, turn: Ok(Some(point)), note: Note { time, ..Note::default() } }
        };
        Self {
            rule: Some(record.rule),
            players: Color::BOTH.map(|color| record.name(color).to_owned()),
            result: Some(record.outcome()),
            reason: match record.detail.as_str() {
                "" => record.reason.to_string(),
                detail => format!("{}: {detail}", record.reason),
            },
            ..Self::new(size, record.moves.iter().enumerate().map(entry).collect())
        }
    }

    /// Plays the moves up to the first illegal one.
    pub(super) fn replay(self, overrides: &Overrides) -> Result<Reading, ReadError> {
        let Self { size, players, reason, event, date, comment, variations, notation, .. } = self;
        if overrides.variation >= variations {
            let cause = format!(
                "there is no variation {}: the game has {variations}",
                overrides.variation + 1
            );
            return Err(ReadError::new(0, cause));
        }
        let stated_rule = overrides.rule.or(self.rule);
        let mut game = Game::from_setup(stated_rule.unwrap_or_default(), size, self.setup)
            .map_err(|error| ReadError::new(0, format!("in the set-up, {error}")))?;
        let explain = |error| match error {
            Error::GameOver if stated_rule.is_none() => {
                "the game is already over under the freestyle rule (--rule chooses another)".into()
            }
            Error::GameOver => "the game is already over".into(),
            error => notation.explain(&error, size),
        };

        let mut notes = Vec::new();
        let (mut illegal, written) = (None, self.entries.len());
        for entry in self.entries {
            let played = entry.turn.and_then(|turn| match turn {
                Some(point) => game.play(point).map_err(explain),
                None => game.pass().map_err(explain),
            });
            if let Err(cause) = played {
                let number = notes.len() + 1;
                illegal = Some(ReadError::new(entry.line, format!("move {number}: {cause}")));
                break;
            }
            notes.push(entry.note);
        }
        // A forfeit may end with the illegal move that caused it, but with nothing after that.
        let is_whole = notes.len() + 1 >= written;
        let forfeit = self.likely_winner.filter(|&winner| is_whole && winner != game.to_move());
        let result = self.result.or(game.outcome()).or(forfeit.map(Outcome::Win));
        let record =
            GameRecord { game, players, result, reason, event, date, comment, notes, variations };
        Ok(Reading { record, illegal })
    }
}

impl TryFrom<&journal::Record> for GameRecord {
    type Error = ReadError;

    fn try_from(record: &journal::Record) -> Result<Self, ReadError> {
        Transcript::of_journal(record, 0, record.size).replay(&Overrides::default())?.complete()
    }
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
