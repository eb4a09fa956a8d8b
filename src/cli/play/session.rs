//! The dialogue of `play` and `reversi play`: whose turn it is, the commands and the score.

use std::io;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, anyhow, ensure};
use clap::ValueEnum;

use super::command::{self, Command};
use super::console::{Console, say, thinking};
use super::saving;
use super::side::Side;
use super::table::{Ending, Table};
use crate::cli::common;
use crate::formats::words;
use crate::search::StopHandle;
use crate::types::{Color, Point};

/// Plays until the player leaves, and then saves the game if it is unfinished.
pub(in crate::cli) fn run(table: &mut impl Table, side: Side) -> anyhow::Result<ExitCode> {
    let (console, stop) = (Console::open()?, common::stop_on_ctrl_c()?);
    let mut session =
        Session { table, side, console, stop, winners: Vec::new(), round: Round::default() };
    let ended = session.converse();
    session.rescue().and(ended)?;
    Ok(if session.stop.is_stopped() { common::INTERRUPTED.into() } else { ExitCode::SUCCESS })
}

struct Session<'a, T> {
    table: &'a mut T,
    side: Side,
    console: Console,
    stop: StopHandle,
    /// The [player](Side::player) who won each game, or `None` for a draw.
    winners: Vec<Option<&'static str>>,
    round: Round,
}

/// What the session knows of the current game.
#[derive(Default)]
struct Round {
    /// The turns that each `undo` took back, the latest last.
    undone: Vec<Vec<Option<Point>>>,
    resigned: Option<Color>,
    /// Whether the last of the winners is this game's.
    is_scored: bool,
    /// Whether the engine, playing itself, waits to be told to go on.
    is_paused: bool,
    has_unsaved_moves: bool,
    saved_as: Option<PathBuf>,
}

impl<T: Table> Session<'_, T> {
    fn converse(&mut self) -> anyhow::Result<()> {
        say("Type a move, such as d3, or help.")?;
        self.introduce()?;
        while !self.stop.is_stopped() {
            if self.moves_unasked() {
                self.move_unasked()?;
                continue;
            }
            let Some(line) = self.console.ask(&self.prompt(), &self.stop)? else { break };
            match Command::parse(&line, self.ending().is_some()) {
                Ok(Command::Quit) => break,
                command => command.and_then(|command| self.obey(command)).or_else(explain)?,
            }
        }
        Ok(())
    }

    fn obey(&mut self, command: Command) -> anyhow::Result<()> {
        match command {
            Command::Move(text) => {
                let point = T::NOTATION.parse(&text, self.table.size());
                self.play(Some(point.map_err(|cause| anyhow!(cause))?))?;
            }
            Command::Pass => self.play(None)?,
            Command::Undo => self.undo()?,
            Command::Redo => self.redo()?,
            Command::Hint => self.hint()?,
            Command::Map => self.map()?,
            Command::Review => {
                ensure!(!self.table.moves().is_empty(), "there are no moves to review yet");
                self.table.review(&self.stop)?;
            }
            Command::Board => self.show()?,
            Command::Resign => {
                self.check_unfinished()?;
                self.round.resigned = Some(self.table.to_move());
                self.keep_score();
                self.announce()?;
            }
            Command::New(side) => self.restart(side.unwrap_or(self.side))?,
            Command::Save(path) => self.save(path)?,
            Command::Load(path) => self.load(path)?,
            Command::Help => say(command::HELP)?,
            Command::Continue | Command::Quit => self.round.is_paused = false,
        }
        Ok(())
    }

    fn ending(&self) -> Option<Ending> {
        let resignation =
            |loser: Color| Ending { winner: Some(!loser), how: "by resignation".to_owned() };
        self.round.resigned.map(resignation).or_else(|| self.table.ending())
    }

    fn check_unfinished(&self) -> anyhow::Result<()> {
        ensure!(self.ending().is_none(), "the game is over: type new, undo, review, save or quit");
        Ok(())
    }

    /// Whether the next turn is the engine's, or a pass that leaves a person no choice.
    fn moves_unasked(&self) -> bool {
        let is_forced = T::FORCES_PASSES && !self.table.can_move();
        let is_on = self.ending().is_none() && !self.round.is_paused;
        is_on && (is_forced || !self.side.is_person(self.table.to_move()))
    }

    fn move_unasked(&mut self) -> anyhow::Result<()> {
        let mover = words::side(self.table.to_move());
        let mut turn = None;
        if self.table.can_move() {
            // A person sees their stone at once, but the screen keeps one board for both moves.
            let scene = (self.side != Side::None).then(|| T::framed(self.table.diagram()) + "\n");
            turn = Some(thinking(&scene.unwrap_or_default(), || self.table.choose(&self.stop))?);
        }
        if self.stop.is_stopped() {
            return Ok(());
        }
        match turn {
            Some(point) => say(format_args!("{mover} plays {}.", self.table.name(point)))?,
            None => say(format_args!("{mover} has no move, and passes."))?,
        }
        self.play(turn)
    }

    fn play(&mut self, turn: Option<Point>) -> anyhow::Result<()> {
        self.check_unfinished()?;
        // The engine's opening move alone is not worth a file.
        let is_worth_saving = self.side == Side::None || self.side.is_person(self.table.to_move());
        self.table.play(turn)?;
        self.round.has_unsaved_moves |= is_worth_saving;
        self.round.undone.clear();
        self.keep_score();
        if self.side == Side::None || !self.moves_unasked() {
            self.show()?;
        }
        Ok(())
    }

    fn undo(&mut self) -> anyhow::Result<()> {
        if self.round.resigned.take().is_none() {
            let kept = self.last_choice().context("there is nothing to undo")?;
            let undone = self.table.moves()[kept..].to_vec();
            undone.iter().for_each(|_| self.table.undo());
            self.round.undone.push(undone);
        }
        if std::mem::take(&mut self.round.is_scored) {
            self.winners.pop();
        }
        self.round.is_paused = self.side == Side::None;
        Ok(self.show()?)
    }

    /// The index of the last turn that a person chose; of any turn, if nobody plays.
    fn last_choice(&self) -> Option<usize> {
        let mut mover = self.table.to_move();
        self.table.moves().iter().rposition(|turn| {
            mover = !mover;
            let is_forced = T::FORCES_PASSES && turn.is_none();
            !is_forced && (self.side == Side::None || self.side.is_person(mover))
        })
    }

    fn redo(&mut self) -> anyhow::Result<()> {
        self.check_unfinished()?;
        let turns = self.round.undone.pop().context("there is nothing to redo")?;
        turns.into_iter().try_for_each(|turn| self.table.play(turn))?;
        self.round.has_unsaved_moves = true;
        self.keep_score();
        Ok(self.show()?)
    }

    fn hint(&mut self) -> anyhow::Result<()> {
        self.check_can_move()?;
        let (point, verdict) = thinking("", || self.table.hint(&self.stop))?;
        say(T::framed(self.table.diagram().hint(point)))?;
        Ok(say(format_args!("Try {}: {verdict}.", self.table.name(point)))?)
    }

    fn map(&mut self) -> anyhow::Result<()> {
        self.check_can_move()?;
        let (diagram, best_points) = thinking("", || self.table.map(&self.stop))?;
        Ok(say(format_args!("{}\n{best_points}\n", T::framed(diagram)))?)
    }

    fn check_can_move(&self) -> anyhow::Result<()> {
        self.check_unfinished()?;
        ensure!(self.table.can_move(), "there is no point to play on: pass");
        Ok(())
    }

    fn restart(&mut self, side: Side) -> anyhow::Result<()> {
        self.set_aside()?;
        if side.is_against_engine() != self.side.is_against_engine() {
            self.winners.clear();
        }
        self.table.restart();
        (self.side, self.round) = (side, Round::default());
        Ok(self.introduce()?)
    }

    fn load(&mut self, path: PathBuf) -> anyhow::Result<()> {
        let game = self.table.read(&saving::with_extension(path, T::EXTENSION))?;
        self.set_aside()?;
        self.table.replace(game);
        self.round = Round { is_paused: self.side == Side::None, ..Round::default() };
        Ok(self.introduce()?)
    }

    fn save(&mut self, path: Option<PathBuf>) -> anyhow::Result<()> {
        let path = path.map(|path| saving::with_extension(path, T::EXTENSION));
        let path = path.or_else(|| self.round.saved_as.clone());
        let path = path.unwrap_or_else(|| saving::unused_name(Path::new("game"), T::EXTENSION));
        if path.is_file() && self.round.saved_as.as_ref() != Some(&path) {
            let question = format!("Replace {}? (y/n) ", path.display());
            let answer = self.console.ask(&question, &self.stop)?.unwrap_or_default();
            ensure!(matches!(&*answer.to_lowercase(), "y" | "yes"), "the game was not saved");
        }
        saving::save(self.table, &path, self.round.resigned)?;
        say(format_args!("Saved as {}.", path.display()))?;
        (self.round.saved_as, self.round.has_unsaved_moves) = (Some(path), false);
        Ok(())
    }

    /// Whether leaving the game now would lose moves that are in no file.
    fn needs_rescue(&self) -> bool {
        self.round.has_unsaved_moves && self.ending().is_none() && !self.table.moves().is_empty()
    }

    /// Saves an unfinished game before another takes its place.
    fn set_aside(&mut self) -> anyhow::Result<()> {
        if self.needs_rescue() {
            let path = saving::rescue(self.table).context("save this game or resign it first")?;
            self.round.has_unsaved_moves = false;
            say(format_args!("The unfinished game is saved as {}.", path.display()))?;
        }
        Ok(())
    }

    fn rescue(&self) -> anyhow::Result<()> {
        if self.needs_rescue() {
            let path = saving::rescue(self.table)?;
            let side = self.side.to_possible_value().unwrap_or_default();
            say(format_args!(
                "The game is saved. To play on:\nfivefold {} --side {} {}",
                self.table.subcommand(),
                side.get_name(),
                path.display()
            ))?;
        }
        Ok(())
    }

    fn keep_score(&mut self) {
        if let Some(ending) = self.ending() {
            self.winners.push(ending.winner.map(|color| self.side.player(color)));
            self.round.is_scored = true;
        }
    }

    fn introduce(&self) -> io::Result<()> {
        let (table, size) = (&self.table, self.table.size());
        let players = self.side.introduction(&table.opponent());
        say(format_args!("{} on {size}. {players}", table.title()))?;
        if self.moves_unasked() { Ok(()) } else { self.show() }
    }

    fn show(&self) -> io::Result<()> {
        say(T::framed(self.table.diagram()))?;
        self.table.caption().map_or(Ok(()), say)?;
        self.announce()
    }

    /// Gives the result and the score, if the game is over.
    fn announce(&self) -> io::Result<()> {
        let Some(Ending { winner, how }) = self.ending() else { return Ok(()) };
        let result =
            winner.map_or("A draw".to_owned(), |color| format!("{} wins", words::side(color)));
        let count = |winner| self.winners.iter().filter(|&&other| other == winner).count();
        let [black, white] = Color::BOTH.map(|color| self.side.player(color));
        let (black_wins, white_wins, draws) = (count(Some(black)), count(Some(white)), count(None));
        let bold = anstyle::Style::new().bold();
        say(format_args!("{bold}{result} {how}.{bold:#}"))?;
        say(format_args!("Score: {black} {black_wins}, {white} {white_wins}, drawn {draws}."))
    }

    fn prompt(&self) -> String {
        let (number, mover) = (self.table.moves().len() + 1, words::side(self.table.to_move()));
        match self.ending() {
            Some(_) => "New game? (y/n) ".to_owned(),
            None if self.round.is_paused => format!("{number}. {mover} (Enter plays on)> "),
            None => format!("{number}. {mover}> "),
        }
    }
}

/// Tells the player why a command came to nothing.
fn explain(error: anyhow::Error) -> io::Result<()> {
    let red = anstyle::AnsiColor::Red.on_default();
    say(format_args!("{red}{error:#}{red:#}"))
}
