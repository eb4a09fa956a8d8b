//! Obeying commands, one at a time. Those that need a search go on in `think`.
//!
//! A command works on a copy of the table and puts it back last, so a refusal changes nothing.

use std::io;
use std::num::NonZero;
use std::thread::available_parallelism;

use super::blocks::Blocks;
use super::command::{Command, HELP, Refusal, Stone};
use super::info::Info;
use super::input::{Request, Ticket};
use super::output::Output;
use super::settings::Settings;
use super::table::Table;
use super::think::Goal;
use crate::engine::Engine;
use crate::engine::level::Level;
use crate::formats::diagram::Diagram;
use crate::types::{Point, Size};

/// The largest hash table that Yixin-Board may offer, as a power of two in kibibytes: 8 GB.
const MAX_HASH_SIZE: u32 = 23;

pub(super) struct Session {
    pub(super) engine: Engine,
    pub(super) settings: Settings,
    pub(super) output: Output,
    pub(super) blocks: Blocks,
    /// `None` until the first `START`.
    pub(super) table: Option<Table>,
}

impl Session {
    pub(super) fn new(engine: Engine, settings: Settings, output: Output) -> Self {
        Self { engine, settings, output, blocks: Blocks::default(), table: None }
    }

    /// Fails only if the reply cannot be written.
    pub(super) fn answer(&mut self, request: Request) -> io::Result<()> {
        let Request { command, ticket, followed } = request;
        if let Err(refusal) = command.and_then(|command| self.obey(command, &ticket)) {
            self.output.line(refusal);
        }
        self.output.check()?;
        self.ponder(&followed);
        Ok(())
    }

    fn obey(&mut self, command: Command, ticket: &Ticket) -> Result<(), Refusal> {
        match command {
            Command::Start(size) => self.start(self.oriented(size)),
            Command::Restart => self.start(self.table()?.size()),
            Command::Begin => self.make_move(self.empty_table()?, Goal::Move, ticket)?,
            Command::Turn(point) => self.make_move(self.after_turn(point)?, Goal::Move, ticket)?,
            Command::Board(stones) => self.make_move(self.set_up(&stones)?, Goal::Move, ticket)?,
            Command::Takeback(point) => self.take_back(point)?,
            Command::Play(point) => self.play(point)?,
            Command::Swap2Board(moves) => self.swap2_board(&moves, ticket)?,
            Command::Info(info) => self.set(info)?,
            Command::About => self.about(),
            Command::Help => self.output.message(HELP),
            Command::Show => self.show()?,
            Command::SetBoard(stones) => self.table = Some(self.set_up(&stones)?),
            Command::ShowForbid => self.show_forbidden()?,
            Command::ShowInfo => self.greet_yixin_board(),
            Command::HashClear => self.engine.clear(),
            Command::BestMoves(count) => {
                self.make_move(self.table()?, Goal::Best(count), ticket)?
            }
            Command::SearchDefend => self.make_move(self.table()?, Goal::Defences, ticket)?,
            Command::Balance { stones, target } => {
                self.make_move(self.table()?, Goal::Balance { stones, target }, ticket)?;
            }
            Command::Swap2Open => self.yixin_swap2_open(ticket)?,
            Command::Swap2Choose { stones } => self.yixin_swap2_choose(stones, ticket)?,
            Command::Block(edit) => self.blocks.edit(edit)?,
            // The reader has already done all that these ask for.
            Command::Stop | Command::End | Command::DatabaseQuery(_) => {}
        }
        Ok(())
    }

    /// A copy of the table.
    pub(super) fn table(&self) -> Result<Table, Refusal> {
        let cause = "there is no board yet: write START 15 first";
        self.table.clone().ok_or_else(|| Refusal::Error(cause.to_owned()))
    }

    /// Yixin-Board gives a size as columns and rows, but a point as row and column.
    fn oriented(&self, size: Size) -> Size {
        if self.settings.yixin {
            Size::new(size.height(), size.width()).unwrap_or(size)
        } else {
            size
        }
    }

    fn start(&mut self, size: Size) {
        // Yixin-Board sends START before every position, in the middle of a game too.
        if !self.settings.yixin {
            self.engine.clear();
        }
        self.settings.clock.new_game();
        self.table = Some(Table::empty(size));
        self.output.line("OK");
    }

    fn empty_table(&self) -> Result<Table, Refusal> {
        let cause = "BEGIN needs an empty board: write RESTART first, or go on with TURN x,y";
        Some(self.table()?).filter(Table::is_empty).ok_or_else(|| Refusal::Error(cause.to_owned()))
    }

    fn after_turn(&self, point: Point) -> Result<Table, Refusal> {
        let mut table = self.table()?;
        // In Yixin-Board a person can take over either side, and TURN is whichever is to move.
        let either_side = self.settings.yixin || table.is_empty();
        table.put(point, if either_side { table.to_move } else { !table.own })?;
        Ok(table)
    }

    fn set_up(&self, stones: &[Stone]) -> Result<Table, Refusal> {
        Table::from_stones(self.table()?.size(), stones)
    }

    fn take_back(&mut self, point: Point) -> Result<(), Refusal> {
        let mut table = self.table()?;
        table.take_back(point)?;
        self.table = Some(table);
        self.output.line("OK");
        Ok(())
    }

    fn play(&mut self, point: Point) -> Result<(), Refusal> {
        let mut table = self.table()?;
        table.put(point, table.own)?;
        self.table = Some(table);
        self.output.line(point);
        Ok(())
    }

    fn set(&mut self, info: Info) -> Result<(), Refusal> {
        let mut settings = self.settings.clone();
        settings.apply(info);
        let refusal = |error| Refusal::Ignored(format!("that INFO: {error}"));
        self.engine.set_options(settings.options()).map_err(refusal)?;
        self.settings = settings;
        Ok(())
    }

    fn about(&mut self) {
        let name = match self.settings.level {
            Level::FULL => "Fivefold".to_owned(),
            level => format!("Fivefold level {level}"),
        };
        let version = env!("CARGO_PKG_VERSION");
        let author = "The Fivefold developers";
        self.output.line(format_args!(r#"name="{name}", version="{version}", author="{author}""#));
    }

    fn show(&mut self) -> Result<(), Refusal> {
        let game = self.table()?.game(self.settings.rule)?;
        let (rule, to_move) = (game.rule(), game.to_move());
        self.output.message(Diagram::of(&game));
        self.output.message(format_args!("{rule}, {to_move} to move; X is black, O is white"));
        Ok(())
    }

    fn show_forbidden(&mut self) -> Result<(), Refusal> {
        let points = self.table()?.game(self.settings.rule)?.forbidden_points();
        let digits: String = points.iter().map(|p| format!("{:02}{:02}", p.x(), p.y())).collect();
        self.output.line(format_args!("FORBID {digits}."));
        Ok(())
    }

    fn greet_yixin_board(&mut self) {
        self.settings.yixin = true;
        let threads = available_parallelism().map_or(1, NonZero::get);
        self.output.message(format_args!("INFO MAX_THREAD_NUM {threads}"));
        self.output.message(format_args!("INFO MAX_HASH_SIZE {MAX_HASH_SIZE}"));
        self.output.message(concat!("Fivefold ", env!("CARGO_PKG_VERSION")));
    }
}
