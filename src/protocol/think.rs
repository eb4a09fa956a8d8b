//! The commands that search: moves, analysis and pondering.

use std::time::Instant;

use super::command::Refusal;
use super::display::Display;
use super::input::Ticket;
use super::output::spaced;
use super::session::Session;
use super::table::Table;
use crate::engine::balance::Balance;
use crate::engine::swap2;
use crate::game::{Game, Outcome};
use crate::search::{Analysis, Limits, StopHandle};
use crate::types::{Bitboard, Error, Point};

/// What a search is for. Only [`Goal::Move`] is weakened by the level.
#[derive(Clone, Copy)]
pub(super) enum Goal {
    Move,
    /// This many of the best moves.
    Best(usize),
    /// Every move that does not lose.
    Defences,
    /// This many stones, after which the side now to move has about the `target` score.
    Balance {
        stones: usize,
        target: i32,
    },
    /// The first three stones of Swap2.
    Opening,
    /// A move, and a score sound enough to choose a colour by.
    Side,
}

impl Session {
    /// Plays for the side to move, which becomes the engine's, and answers with the move.
    pub(super) fn make_move(
        &mut self,
        mut table: Table,
        goal: Goal,
        ticket: &Ticket,
    ) -> Result<(), Refusal> {
        let analysis = self.think(&table, goal, ticket)?;
        let count = if let Goal::Balance { stones, .. } = goal { stones } else { 1 };
        let moves = &analysis.lines()[0].moves()[..count];
        table.own = table.to_move;
        table.play(moves)?;
        self.table = Some(table);
        self.output.line(spaced(moves));
        Ok(())
    }

    /// Searches on the engine's clock, and shows how it goes.
    pub(super) fn think(
        &mut self,
        table: &Table,
        goal: Goal,
        ticket: &Ticket,
    ) -> Result<Analysis, Refusal> {
        let game = table.game(self.settings.rule)?;
        if game.is_full() {
            return Err(Refusal::Error(
                "the board is full: write RESTART for a new game".to_owned(),
            ));
        }
        if let (Some(Outcome::Win(color)), false) = (game.outcome(), self.settings.continuous) {
            self.output.message(format_args!("the game is over: {color} has five in a row"));
        }
        let blocked = self.blocked(&game, &table.moves());
        let limits = self.settings.limits(ticket.arrived).excluding(blocked.iter());
        let analysis = self.search(&game, goal, limits, &ticket.stop);
        self.settings.clock.end_turn(ticket.arrived, Instant::now());
        Ok(analysis?)
    }

    fn blocked(&mut self, game: &Game, moves: &[Point]) -> Bitboard {
        if self.blocks.reach_beyond(moves) {
            self.output.message("a blocked path counts only once its last move is the next move");
        }
        let blocked = self.blocks.after(moves);
        let playable = |point| !blocked.contains(point) && game.foul(point).is_none();
        if blocked.is_empty() || game.grid().empty_points().any(playable) {
            return blocked;
        }
        self.output.message("every move is blocked, so the blocks are ignored");
        Bitboard::EMPTY
    }

    fn search(
        &mut self,
        game: &Game,
        goal: Goal,
        limits: Limits,
        stop: &StopHandle,
    ) -> Result<Analysis, Error> {
        let Self { engine, settings, output, .. } = self;
        let mut display = Display::new(output, settings, game.size());
        let progress = &mut |analysis: &Analysis| {
            if !display.progress(analysis) {
                stop.stop();
            }
        };
        let seed = settings.seed;
        let ranked = |count: usize| limits.clone().lines(count.min(Point::COUNT)).analysing();
        let analysis = match goal {
            Goal::Move => settings.level.search(engine, game, &limits, seed, stop, progress),
            Goal::Best(count) => engine.search_with(game, &ranked(count), stop, progress),
            Goal::Defences => engine.search_with(game, &ranked(Point::COUNT), stop, progress),
            Goal::Side => engine.search_with(game, &ranked(1), stop, progress),
            Goal::Opening => swap2::opening(seed).search(engine, game, &limits, stop, progress),
            Goal::Balance { stones, target } => Balance { stones, target, seed: seed.unwrap_or(0) }
                .search(engine, game, &limits, stop, progress),
        }?;

        display.show(&analysis);
        let holding =
            analysis.lines().iter().filter(|l| l.evaluation().loss_in().is_none()).count();
        match goal {
            Goal::Best(count) => display.ranking(&analysis, count),
            Goal::Defences if holding == 0 => output.message("every move loses"),
            Goal::Defences => display.ranking(&analysis, holding),
            _ => {}
        }
        Ok(analysis)
    }

    /// Thinks on the opponent's turn until the next command, which leaves the hash table warm.
    pub(super) fn ponder(&mut self, followed: &StopHandle) {
        if !self.settings.ponders() || followed.is_stopped() {
            return;
        }
        let waiting = self.table.as_ref().filter(|table| table.to_move != table.own);
        let game = waiting.and_then(|table| table.game(self.settings.rule).ok());
        if let Some(game) = game.filter(|game| game.outcome().is_none()) {
            let limits = Limits { max_moves: self.settings.max_moves, ..Limits::new() }.analysing();
            match self.engine.search_with(&game, &limits, followed, &mut |_| {}) {
                Ok(analysis) => log::debug!("pondered for {} nodes", analysis.nodes()),
                Err(error) => log::debug!("cannot ponder: {error}"),
            }
        }
    }
}
