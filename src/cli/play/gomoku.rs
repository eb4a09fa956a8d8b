//! Five in a row on the table, under any rule.

use std::path::Path;

use anyhow::anyhow;

use super::Args;
use super::table::{Ending, MAP_ROWS, Table};
use crate::cli::convert::Format;
use crate::cli::{position, review};
use crate::engine::level::Level;
use crate::engine::{Engine, Options, PointValue};
use crate::formats::diagram::Diagram;
use crate::formats::{GameRecord, Notation, Overrides, Source, words};
use crate::game::{Game, Outcome};
use crate::search::{Limits, StopHandle};
use crate::types::{Color, Point, Size};

pub(super) struct Gomoku {
    game: Game,
    /// The game as it was loaded, with the names and notes that a saved copy keeps.
    origin: GameRecord,
    /// The flags that give the same opponent again.
    flags: String,
    engine: Engine,
    options: Options,
    level: Level,
    limits: Limits,
    seed: Option<u64>,
}

impl Gomoku {
    pub(super) fn new(origin: GameRecord, args: &Args) -> anyhow::Result<Self> {
        let (options, limits) = (args.engine.options(), Limits::new().move_time(args.time));
        let (game, engine) = (origin.game.clone(), Engine::new(options.clone())?);
        engine.check_rule(game.rule())?;
        let (flags, level, seed) = (args.opponent_flags(), args.level, args.seed);
        Ok(Self { game, origin, flags, engine, options, level, limits, seed })
    }

    fn map_row(&self, value: &PointValue) -> String {
        let PointValue { point, attack, defend, .. } = value;
        let row = format!("{:<5} {attack:>7} {defend:>7}  {}", self.name(*point), value.patterns());
        row.trim_end().to_owned()
    }
}

impl Table for Gomoku {
    type Game = GameRecord;

    const NOTATION: Notation = Notation::Letters;
    const EXTENSION: &str = "sgf";
    const FORCES_PASSES: bool = false;

    fn title(&self) -> String {
        let mut title = self.game.rule().to_string();
        title[..1].make_ascii_uppercase();
        title
    }

    fn opponent(&self) -> String {
        format!("Fivefold at level {}", self.level)
    }

    fn subcommand(&self) -> String {
        format!("play {}", self.flags)
    }

    fn size(&self) -> Size {
        self.game.size()
    }

    fn to_move(&self) -> Color {
        self.game.to_move()
    }

    fn moves(&self) -> &[Option<Point>] {
        self.game.moves()
    }

    fn can_move(&self) -> bool {
        self.game.grid().empty_points().any(|point| self.game.foul(point).is_none())
    }

    fn ending(&self) -> Option<Ending> {
        let line = Self::NOTATION.line(self.game.winning_line().unwrap_or_default(), self.size());
        let (winner, how) = match self.game.outcome()? {
            Outcome::Win(color) => (Some(color), format!("with {line}")),
            Outcome::Draw if self.game.is_full() => (None, "on a full board".to_owned()),
            Outcome::Draw => (None, "by two passes".to_owned()),
        };
        Some(Ending { winner, how })
    }

    fn diagram(&self) -> Diagram {
        Diagram::of(&self.game)
    }

    fn caption(&self) -> Option<String> {
        let forbidden = self.game.forbidden_points();
        let points = Self::NOTATION.line(&forbidden, self.size());
        (!forbidden.is_empty() && self.game.outcome().is_none())
            .then(|| format!("Forbidden to Black: {points}."))
    }

    fn play(&mut self, turn: Option<Point>) -> anyhow::Result<()> {
        let played = match turn {
            Some(point) => self.game.play(point),
            None => self.game.pass(),
        };
        played.map_err(|error| anyhow!(Self::NOTATION.explain(&error, self.size())))
    }

    fn undo(&mut self) {
        self.game.undo();
    }

    fn restart(&mut self) {
        self.replace(GameRecord::new(Game::empty(self.game.rule(), self.size())));
        self.engine.clear();
    }

    fn choose(&mut self, stop: &StopHandle) -> anyhow::Result<Point> {
        let Self { engine, game, limits, seed, .. } = self;
        Ok(self.level.search(engine, game, limits, *seed, stop, &mut |_| {})?.best_move())
    }

    fn hint(&mut self, stop: &StopHandle) -> anyhow::Result<(Point, String)> {
        let limits = self.limits.clone().analysing();
        let analysis = self.engine.search_with(&self.game, &limits, stop, &mut |_| {})?;
        // A weaker level must not learn from it.
        self.engine.clear();
        let (evaluation, mover) = (analysis.evaluation(), words::side(self.to_move()));
        let verdict = match (evaluation.win_in(), evaluation.loss_in()) {
            (Some(1), _) => "it wins".to_owned(),
            (Some(plies), _) => format!("it wins by move {}", self.moves().len() + plies),
            (_, Some(_)) => format!("it holds out longest, but {mover} is lost"),
            _ => format!("{mover}'s chances are {:.0}%", evaluation.win_probability() * 100.0),
        };
        Ok((analysis.best_move(), verdict))
    }

    fn map(&mut self, _stop: &StopHandle) -> anyhow::Result<(Diagram, String)> {
        let values = self.engine.maps(&self.game)?;
        let worth = |value: &PointValue| (value.attack + value.defend) as f32;
        let best = values.first().map_or(0.0, worth).max(1.0);
        let heat = values.iter().map(|value| (value.point, worth(value) / best));
        let mut rows = vec!["point  attack  defend  patterns".to_owned()];
        rows.extend(values.iter().take(MAP_ROWS).map(|value| self.map_row(value)));
        Ok((self.diagram().heat(heat), rows.join("\n")))
    }

    fn review(&mut self, stop: &StopHandle) -> anyhow::Result<()> {
        let record = GameRecord::new(self.game.clone());
        review::print_review(&record, Self::NOTATION, self.options.clone(), stop)
    }

    fn write(&self, path: &Path, resigned: Option<Color>) -> anyhow::Result<String> {
        let mut record = self.origin.continued(self.game.clone());
        if let Some(loser) = resigned {
            (record.result, record.reason) = (Some(Outcome::Win(!loser)), "resignation".to_owned());
        }
        Ok(Format::of(path).unwrap_or(Format::Sgf).write(&record, Self::NOTATION)?)
    }

    fn read(&self, path: &Path) -> anyhow::Result<GameRecord> {
        let mut overrides = Overrides::default();
        // Bare moves say nothing of the rule or the board, so those on the table stay.
        if matches!(Source::open(path), Ok(Source::MoveText(_))) {
            (overrides.rule, overrides.size) = (Some(self.game.rule()), Some(self.size()));
        }
        let record = position::load(path, overrides)?;
        self.engine.check_rule(record.game.rule())?;
        Ok(record)
    }

    fn replace(&mut self, record: GameRecord) {
        (self.game, self.origin) = (record.game.clone(), record);
    }
}
