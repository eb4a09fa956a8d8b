//! Problems to solve: found in games or read from a set, and always proved.

mod checking;
mod difficulty;
mod judging;
mod mining;
mod set;
mod stated;
#[cfg(test)]
mod tests;

use std::fmt;
use std::str::FromStr;

pub(crate) use judging::Judgement;
pub use mining::ProblemFilter;
pub use set::ProblemSet;

use super::Level;
use crate::catalogue::words;
use crate::game::{Game, Setup};
use crate::solver::SolveMode;
use crate::types::{Color, Error, Point, Symmetry};

/// What a problem asks for. It is written and parsed as `win`, `defence` or `foul`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Theme {
    /// The shortest win.
    #[default]
    Win,
    /// The one move that stops the opponent's win by threats.
    Defence,
    /// The shortest win, at the end of which Black's block is forbidden.
    Foul,
}

/// A position with a question, and its proved answer.
///
/// ```
/// use fivefold::{Engine, GameFile, Monitor, Options, ProblemFilter, ReadOptions};
///
/// let file = GameFile::new(b"h8 a1 i8 a15 j9 o1 j10 o15 c3 m3", "txt")?;
/// let tree = file.games(ReadOptions::new()).next().expect("move text is one game")?;
///
/// let mut engine = Engine::new(Options::new())?;
/// for problem in engine.find_problems(&tree, &ProblemFilter::new(), &mut Monitor::new())? {
///     println!("{} It begins at {}.", problem.question(), problem.line()[0]);
/// }
/// # Ok::<(), fivefold::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Problem {
    pub(crate) posed: Posed,
    pub(crate) answer: Answer,
    pub(crate) level: Level,
    pub(crate) source: String,
    pub(crate) doubts: Vec<String>,
}

/// A problem without its answer.
#[derive(Clone, Debug)]
pub(crate) struct Posed {
    /// A set-up with no moves.
    pub(crate) game: Game,
    pub(crate) theme: Theme,
    /// The attacks that count.
    pub(crate) mode: SolveMode,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Answer {
    /// The winner's moves. In a defence, the most that any wrong move loses in.
    pub(crate) length: u16,
    /// Both sides' moves up to the five, or the defence alone.
    pub(crate) line: Vec<Point>,
    /// Whether every other first move has been ruled out.
    pub(crate) is_unique: bool,
}

impl Problem {
    /// The position.
    pub fn game(&self) -> &Game {
        &self.posed.game
    }

    /// What it asks for.
    pub fn theme(&self) -> Theme {
        self.posed.theme
    }

    /// The winner's moves, the five included. In a defence, the most that any wrong move loses in.
    pub fn length(&self) -> usize {
        self.answer.length.into()
    }

    /// The solution: both sides' moves up to the five, or the defence alone.
    pub fn line(&self) -> &[Point] {
        &self.answer.line
    }

    /// Whether every other first move has been ruled out.
    pub fn is_unique(&self) -> bool {
        self.answer.is_unique
    }

    /// The lowest level that finds each of its moves three times out of three.
    pub fn level(&self) -> Level {
        self.level
    }

    /// The game or the set that it is from, in words; empty if that is not known.
    pub fn source(&self) -> &str {
        &self.source
    }

    /// What its composer should know, such as a second solution. Show them to the user.
    pub fn doubts(&self) -> &[String] {
        &self.doubts
    }

    /// Adds the name of its game's file to its source.
    #[must_use]
    pub fn found_in(self, file: &str) -> Self {
        Self { source: format!("{} ({file})", self.source).trim().to_owned(), ..self }
    }

    /// The task, as a sentence.
    pub fn question(&self) -> String {
        self.posed.question(self.answer.length)
    }
}

impl Posed {
    pub(crate) fn new(game: &Game, theme: Theme, mode: SolveMode) -> Self {
        Self { game: turned(game, Symmetry::IDENTITY), theme, mode }
    }

    pub(crate) fn turned(&self, symmetry: Symmetry) -> Self {
        Self { game: turned(&self.game, symmetry), ..*self }
    }

    pub(crate) fn question(&self, length: u16) -> String {
        let (color, mode) = (self.game.to_move(), format!("{:?}", self.mode));
        match self.theme {
            Theme::Defence => words!("problem-defend", color = color),
            _ => words!("problem-win", color = color, count = length, mode = mode),
        }
    }

    /// The same for all its turnings, and in every release, since progress is kept under it.
    pub(crate) fn key(&self) -> u32 {
        let (game, size) = (&self.game, self.game.size());
        let stones = |symmetry: Symmetry| {
            Color::BOTH.map(|color| {
                let images = game.setup().stones(color).iter().map(|&at| symmetry.apply(at, size));
                let mut images = Vec::from_iter(images.map(|at| [at.y() as u8, at.x() as u8]));
                images.sort_unstable();
                images.concat()
            })
        };
        let [black, white] = Symmetry::all(size).map(stones).min().expect("there is the identity");
        let board = format!("{} {size} {} {}", game.rule(), game.to_move(), black.len());
        twox_hash::XxHash32::oneshot(0, &[board.into_bytes(), black, white].concat())
    }
}

/// A game's stones as a set-up.
fn turned(game: &Game, symmetry: Symmetry) -> Game {
    let (setup, size) = (game.as_setup(), game.size());
    let images = |color| setup.stones(color).iter().map(|&point| symmetry.apply(point, size));
    let setup = Setup::new(images(Color::Black), images(Color::White)).with_turn(game.to_move());
    Game::from_setup(game.rule(), size, setup).expect("its stones stay on different points")
}

impl fmt::Display for Theme {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Win => "win",
            Self::Defence => "defence",
            Self::Foul => "foul",
        })
    }
}

impl FromStr for Theme {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match text.trim().to_lowercase().as_str() {
            "win" => Ok(Self::Win),
            "defence" | "defense" => Ok(Self::Defence),
            "foul" => Ok(Self::Foul),
            _ => Err(Error::Refused("choose win, defence or foul".to_owned())),
        }
    }
}
