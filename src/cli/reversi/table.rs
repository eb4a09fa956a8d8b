//! Reversi on the table.

use std::cmp::Ordering;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::Context;
use rand::SeedableRng;

use super::{PlayArgs, record};
use crate::cli::common;
use crate::cli::play::table::{Ending, MAP_ROWS, Table};
use crate::formats::Notation;
use crate::formats::diagram::{Diagram, Surface};
use crate::formats::words;
use crate::reversi::{Game, Placement, Position, Value, rank_moves};
use crate::search::StopHandle;
use crate::types::{Color, Point, Random, Size};

/// Deep enough to see a corner given away, and quick enough for a whole game.
const REVIEW_DEPTH: u32 = 5;

pub(super) struct Reversi {
    game: Game,
    time: Duration,
    depth: Option<u32>,
    random: Random,
}

impl Reversi {
    pub(super) fn new(args: &PlayArgs) -> anyhow::Result<Self> {
        let random = Random::seed_from_u64(args.seed.unwrap_or(RandomState::new().hash_one(())));
        let fresh = args.board.game();
        let game = match &args.file {
            Some(path) => record::read(path, &fresh)?,
            None => fresh,
        };
        Ok(Self { game, time: args.time, depth: args.depth, random })
    }

    fn position(&self) -> Position {
        *self.game.position()
    }

    fn rank(
        &mut self,
        position: Position,
        depth: Option<u32>,
        stop: &StopHandle,
    ) -> Vec<(Point, Value)> {
        let started = Instant::now();
        let must_stop = || stop.is_stopped() || started.elapsed() >= self.time;
        rank_moves(&position, depth.unwrap_or(u32::MAX), &mut self.random, &must_stop)
    }

    fn best(&mut self, depth: Option<u32>, stop: &StopHandle) -> anyhow::Result<(Point, Value)> {
        self.rank(self.position(), depth, stop).first().copied().context("no move")
    }

    /// The stones and the last move.
    fn bare_diagram(&self) -> Diagram {
        let last_move = self.moves().iter().rev().find_map(|&turn| turn);
        let position = self.game.position();
        Diagram::new(self.size(), Surface::Felt, |point| position.stone(point)).last_move(last_move)
    }

    /// A row of the review, if the move with this index was a mistake.
    fn mistake(&mut self, index: usize, stop: &StopHandle) -> Option<String> {
        let (before, played) = (self.game.history()[index], self.moves()[index]?);
        let ranking = self.rank(before, Some(REVIEW_DEPTH), stop);
        let &(better, best) = ranking.first()?;
        let &(_, value) = ranking.iter().find(|&&(point, _)| point == played)?;
        let (mover, played, better) =
            (words::side(before.to_move()), self.name(played), self.name(better));
        (value.falls_short_of(best) && !stop.is_stopped()).then(|| {
            format!("{:>4}  {mover}  {played:<6}  {value:<13}  {better} ({best})", index + 1)
        })
    }
}

impl Table for Reversi {
    type Game = Game;

    const NOTATION: Notation = record::NOTATION;
    const EXTENSION: &str = "reversi";
    const FORCES_PASSES: bool = true;

    fn title(&self) -> String {
        let is_free = self.position().placement() == Placement::Free;
        if is_free { "Free Reversi" } else { "Reversi" }.to_owned()
    }

    fn opponent(&self) -> String {
        "Fivefold".to_owned()
    }

    fn subcommand(&self) -> String {
        let depth = self.depth.map(|depth| format!(" --depth {depth}"));
        format!("reversi play{}", depth.unwrap_or_default())
    }

    fn size(&self) -> Size {
        self.position().size()
    }

    fn to_move(&self) -> Color {
        self.position().to_move()
    }

    fn moves(&self) -> &[Option<Point>] {
        self.game.moves()
    }

    fn can_move(&self) -> bool {
        !self.position().moves(self.to_move()).is_empty()
    }

    fn ending(&self) -> Option<Ending> {
        let [black, white] = Color::BOTH.map(|color| self.position().count(color));
        let winner = match black.cmp(&white) {
            Ordering::Greater => Some(Color::Black),
            Ordering::Less => Some(Color::White),
            Ordering::Equal => None,
        };
        let how = format!("by {} to {}", black.max(white), black.min(white));
        self.position().is_over().then_some(Ending { winner, how })
    }

    fn diagram(&self) -> Diagram {
        match self.position().placement() {
            Placement::Standard => {
                self.bare_diagram().marked(self.position().moves(self.to_move()).iter())
            }
            Placement::Free => self.bare_diagram(),
        }
    }

    fn caption(&self) -> Option<String> {
        let [black, white] = Color::BOTH.map(|color| self.position().count(color));
        (!self.position().is_over()).then(|| format!("Black {black}, White {white}."))
    }

    fn play(&mut self, turn: Option<Point>) -> anyhow::Result<()> {
        self.game.play(turn).with_context(|| format!("{} is not allowed", self.name(turn)))
    }

    fn undo(&mut self) {
        self.game.undo();
    }

    fn restart(&mut self) {
        self.game = self.game.restarted();
    }

    fn choose(&mut self, stop: &StopHandle) -> anyhow::Result<Point> {
        let has_choice = self.position().moves(self.to_move()).iter().count() > 1;
        Ok(self.best(if has_choice { self.depth } else { Some(1) }, stop)?.0)
    }

    fn hint(&mut self, stop: &StopHandle) -> anyhow::Result<(Point, String)> {
        let (point, value) = self.best(None, stop)?;
        Ok((point, format!("{value} for {}", words::side(self.to_move()))))
    }

    fn map(&mut self, stop: &StopHandle) -> anyhow::Result<(Diagram, String)> {
        let position = self.position();
        let mut ranking = self.rank(position, None, stop);
        ranking.truncate(MAP_ROWS);
        let better_than = |value| ranking.iter().filter(|&&(_, other)| other > value).count();
        let heat =
            ranking.iter().map(|&(point, value)| (point, 1.0 - better_than(value) as f32 / 9.0));
        let mut rows = vec!["point  flips  value".to_owned()];
        rows.extend(ranking.iter().map(|&(point, value)| {
            let flips = position.flips(point, position.to_move()).count();
            format!("{:<5}  {flips:>5}  {value}", self.name(point))
        }));
        Ok((self.bare_diagram().heat(heat), rows.join("\n")))
    }

    fn review(&mut self, stop: &StopHandle) -> anyhow::Result<()> {
        let count = self.moves().len();
        let bar = common::progress_bar(count as u64, "moves");
        let indices = bar.wrap_iter(0..count).take_while(|_| !stop.is_stopped());
        let mistakes: Vec<_> = indices.filter_map(|index| self.mistake(index, stop)).collect();
        bar.finish_and_clear();
        let mut out = io::stdout();
        if mistakes.is_empty() {
            return Ok(writeln!(out, "No mistakes found.")?);
        }
        Ok(writeln!(out, "move  side   played  value          better\n{}", mistakes.join("\n"))?)
    }

    fn write(&self, _path: &Path, _resigned: Option<Color>) -> anyhow::Result<String> {
        Ok(record::write(&self.game))
    }

    fn read(&self, path: &Path) -> anyhow::Result<Game> {
        record::read(path, &self.game)
    }

    fn replace(&mut self, game: Game) {
        self.game = game;
    }
}
