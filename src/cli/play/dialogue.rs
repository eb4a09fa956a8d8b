//! The dialogue of `play` and `reversi play`: what is typed goes to the session, and what comes of
//! it is printed.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, ensure};

use super::command::Command;
use super::console::{Console, say, thinking};
use super::variant::Variant;
use super::{record, saving, side, turns};
use crate::cli::common;
use crate::words;
use crate::{Color, Error, Monitor, Move, Outcome, Seats, Session, StopHandle, Turn, files};

/// Plays until the player leaves, and then saves the game if it is unfinished.
///
/// No save replaces one of the `inputs`.
pub(in crate::cli) fn run(variant: impl Variant, inputs: Vec<PathBuf>) -> anyhow::Result<ExitCode> {
    let console = Console::open()?;
    let stop = common::stop_on_ctrl_c()?;
    let mut dialogue = Dialogue { variant, console, stop, inputs, saved_as: None };
    let ended = dialogue.converse();
    dialogue.rescue().and(ended)?;
    Ok(if dialogue.stop.is_stopped() { common::INTERRUPTED.into() } else { ExitCode::SUCCESS })
}

struct Dialogue<V> {
    variant: V,
    console: Console,
    stop: StopHandle,
    /// The files that have been read.
    inputs: Vec<PathBuf>,
    /// Where the player last saved this game.
    saved_as: Option<PathBuf>,
}

impl<V: Variant> Dialogue<V> {
    fn session(&self) -> &Session<V::Game> {
        self.variant.session()
    }

    fn monitor(&self) -> Monitor<'static> {
        Monitor::new().stopped_by(&self.stop)
    }

    fn converse(&mut self) -> anyhow::Result<()> {
        say(words!("play-welcome"))?;
        self.introduce()?;
        while !self.stop.is_stopped() {
            if self.session().turn() == Turn::Engine {
                let mut monitor = self.monitor();
                self.take_turn(|variant| turns::advance(variant, &mut monitor))?;
                continue;
            }
            let Some(line) = self.console.ask(&self.prompt(), &self.stop)? else { break };
            let obeyed = match Command::parse(&line, self.session().result().is_some()) {
                Ok(Command::Quit) => break,
                command => command.and_then(|command| self.obey(command)),
            };
            obeyed.or_else(|error| self.explain(&error))?;
        }
        Ok(())
    }

    fn obey(&mut self, command: Command) -> anyhow::Result<()> {
        match command {
            Command::Move(text) => self.take_turn(|variant| turns::enter(variant, &text)),
            Command::Place(text) => self.take_turn(|variant| turns::replace_reply(variant, &text)),
            Command::Pass => {
                self.take_turn(|variant| Ok(variant.session_mut().play(Move::Pass)?))
            }
            Command::Moves => {
                Ok(say(record::moves(self.session(), V::NOTATION, self.variant.size()))?)
            }
            Command::Undo => self.change(Session::undo),
            Command::Redo => self.change(Session::redo),
            Command::Hint => {
                turns::hint(&mut self.variant, &mut Monitor::new().stopped_by(&self.stop))
            }
            Command::Map => self.map(),
            Command::Review => self.review(),
            Command::Board => Ok(self.show()?),
            Command::Resign => {
                self.variant.session_mut().resign()?;
                Ok(self.announce()?)
            }
            Command::New(side) => {
                self.restart(side.map_or(self.session().first_seats(), Seats::from))
            }
            Command::Save(path) => self.save(path),
            Command::Load(path) => self.load(path),
            Command::Help => Ok(say(words!("play-help"))?),
            Command::Continue | Command::Quit => {
                self.variant.session_mut().resume();
                Ok(())
            }
        }
    }

    /// Tells the player why a command came to nothing.
    fn explain(&self, error: &anyhow::Error) -> io::Result<()> {
        let text = match error.downcast_ref() {
            Some(Error::GameOver) => {
                words!("play-over")
            }
            Some(refusal @ (Error::Occupied(_) | Error::Forbidden(..))) => {
                V::NOTATION.explain(refusal, self.variant.size())
            }
            _ => format!("{error:#}"),
        };
        let red = anstyle::AnsiColor::Red.on_default();
        say(format_args!("{red}{text}{red:#}"))
    }

    fn take_turn(&mut self, how: impl FnOnce(&mut V) -> anyhow::Result<()>) -> anyhow::Result<()> {
        how(&mut self.variant)?;
        let is_watched = self.session().seats() == Seats::EngineAlone && !self.stop.is_stopped();
        if is_watched || self.session().turn() != Turn::Engine {
            self.show()?;
        }
        Ok(())
    }

    fn change(
        &mut self,
        how: fn(&mut Session<V::Game>) -> Result<(), Error>,
    ) -> anyhow::Result<()> {
        how(self.variant.session_mut())?;
        Ok(self.show()?)
    }

    fn map(&mut self) -> anyhow::Result<()> {
        self.session().check_can_move()?;
        let mut monitor = self.monitor();
        let (diagram, best_points) = thinking("", || self.variant.map(&mut monitor))?;
        Ok(say(format_args!("{}\n{best_points}\n", V::framed(diagram)))?)
    }

    fn review(&mut self) -> anyhow::Result<()> {
        ensure!(!self.session().moves().is_empty(), words!("play-nothing-to-review"));
        let bar = common::progress_bar(0, "positions");
        let review = self.variant.review(&mut common::shown_on(&bar).stopped_by(&self.stop));
        bar.finish_and_clear();
        Ok(write!(anstream::stdout(), "{}", review?)?)
    }

    fn restart(&mut self, seats: Seats) -> anyhow::Result<()> {
        self.set_aside()?;
        self.variant.session_mut().restart(seats);
        self.saved_as = None;
        Ok(self.introduce()?)
    }

    fn load(&mut self, path: PathBuf) -> anyhow::Result<()> {
        let path = saving::with_extension(path, V::EXTENSION);
        let game = self.variant.read(&path)?;
        self.set_aside()?;
        self.variant.load(game)?;
        self.inputs.push(path);
        self.saved_as = None;
        Ok(self.introduce()?)
    }

    fn save(&mut self, path: Option<PathBuf>) -> anyhow::Result<()> {
        let path = path.map(|path| saving::with_extension(path, V::EXTENSION));
        let path = path.or_else(|| self.saved_as.clone());
        let path = path.unwrap_or_else(|| saving::unused_name(Path::new("game"), V::EXTENSION));
        files::check_not_input(&path, &self.inputs)?;
        if path.is_file() && self.saved_as.as_ref() != Some(&path) {
            let question = words!("play-replace", file = path.display());
            let answer = self.console.ask(&question, &self.stop)?.unwrap_or_default();
            ensure!(matches!(&*answer.to_lowercase(), "y" | "yes"), words!("play-not-saved"));
        }
        saving::save(&self.variant, &path)?;
        say(words!("play-saved", file = path.display()))?;
        self.saved_as = Some(path);
        self.variant.session_mut().mark_saved();
        Ok(())
    }

    /// Saves an unfinished game before another takes its place.
    fn set_aside(&mut self) -> anyhow::Result<()> {
        if self.session().needs_saving() {
            let path = saving::rescue(&self.variant).context(words!("play-save-first"))?;
            self.variant.session_mut().mark_saved();
            say(words!("play-set-aside", file = path.display()))?;
        }
        Ok(())
    }

    fn rescue(&self) -> anyhow::Result<()> {
        if self.session().needs_saving() {
            let path = saving::rescue(&self.variant)?;
            let (subcommand, side) =
                (self.variant.subcommand(), side::flag(self.session().seats()));
            let file = files::shell::join([path.to_string_lossy()]);
            let command = format!("fivefold {subcommand} --side {side} {file}");
            say(words!("play-rescued", command = command))?;
        }
        Ok(())
    }

    fn introduce(&self) -> io::Result<()> {
        let (variant, seats) = (&self.variant, self.session().seats());
        say(words!(
            "play-introduction",
            title = variant.title(),
            size = variant.size(),
            seats = side::flag(seats),
            color = side::flag(seats),
            engine = variant.opponent(),
        ))?;
        if self.session().turn() == Turn::Engine { Ok(()) } else { self.show() }
    }

    fn show(&self) -> io::Result<()> {
        say(V::framed(self.variant.diagram()))?;
        self.variant.caption().map_or(Ok(()), say)?;
        record::clocks(self.session()).map_or(Ok(()), say)?;
        let advice = self.session().opening_step().and_then(record::advice);
        advice.filter(|_| self.session().turn() == Turn::Person).map_or(Ok(()), say)?;
        self.announce()
    }

    /// Gives the result and the score, if the game is over.
    fn announce(&self) -> io::Result<()> {
        let session = self.session();
        let Some(result) = session.result() else { return Ok(()) };
        let winner = result.outcome().and_then(Outcome::winner);
        let winner = winner.map(|color| color.to_string()).unwrap_or_default();
        let verdict = words!("play-result", winner = winner, manner = self.variant.manner(&result));
        let bold = anstyle::Style::new().bold();
        say(format_args!("{bold}{verdict}{bold:#}"))?;
        say(words!(
            "play-score",
            black = side::player(session.seats(), Color::Black),
            blackwins = session.wins(Color::Black),
            white = side::player(session.seats(), Color::White),
            whitewins = session.wins(Color::White),
            draws = session.draws(),
        ))
    }

    fn prompt(&self) -> String {
        let number = self.session().moves().len() + 1;
        let color = self.session().to_move();
        match self.session().turn() {
            Turn::Over(_) => words!("play-prompt-over"),
            Turn::Paused => words!("play-prompt-paused", number = number, color = color),
            _ => words!("play-prompt", number = number, color = color),
        }
    }
}
