//! `fivefold show`: a position in the terminal, as SVG or as JSON.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use serde::Serialize;

use super::common::print_json;
use super::output::Kind;
use super::position::PositionArgs;
use crate::engine::{Engine, Options, PointValue};
use crate::formats::diagram::Diagram;
use crate::formats::journal::Winner;
use crate::formats::json::{pair, pairs};
use crate::formats::{GameRecord, Notation, svg};
use crate::game::Game;
use crate::types::{Color, Point};

#[derive(clap::Args)]
pub(super) struct Args {
    /// Write an SVG picture to FILE, or to standard output for -
    #[arg(long, value_name = "FILE", conflicts_with = "json")]
    svg: Option<PathBuf>,
    /// Shade the empty points by what they are worth to the side to move
    #[arg(long, value_name = "MAP", ignore_case = true)]
    heat: Option<Map>,
    /// Leave the move numbers off the stones
    #[arg(long)]
    no_numbers: bool,
    /// Print the position as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    position: PositionArgs,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Map {
    /// What our stone would make
    Attack,
    /// What it would deny the opponent
    Defend,
    /// Their sum
    Both,
}

impl Map {
    fn worth(self, value: &PointValue) -> i32 {
        match self {
            Self::Attack => value.attack,
            Self::Defend => value.defend,
            Self::Both => value.attack + value.defend,
        }
    }

    /// The legal points, the hottest first.
    fn values(self, game: &Game) -> anyhow::Result<Vec<PointValue>> {
        let mut values = Engine::new(Options::new().hash_bytes(0))?.maps(game)?;
        values.sort_by_key(|value| -self.worth(value));
        Ok(values)
    }

    /// Each point's worth as a share of the greatest.
    fn heat(self, values: &[PointValue]) -> Vec<(Point, f32)> {
        let greatest = values.first().map_or(1, |value| self.worth(value).max(1)) as f32;
        values
            .iter()
            .map(|value| (value.point, self.worth(value).max(0) as f32 / greatest))
            .collect()
    }
}

pub(super) fn run(args: Args) -> anyhow::Result<ExitCode> {
    let picture_file =
        args.svg.as_deref().map(|path| args.position.output(path, Kind::Picture)).transpose()?;
    let (record, notation) = (args.position.record()?, args.position.notation());
    let game = &record.game;
    let values = args.heat.map(|map| map.values(game)).transpose()?.unwrap_or_default();
    let heat = args.heat.map(|map| map.heat(&values)).unwrap_or_default();
    let numbered = !args.no_numbers;
    let title = match record.pairing() {
        Some(pairing) => format!("{pairing}: {}", record.summary()),
        None => record.summary(),
    };

    if args.json {
        print_json(&Json::new(&record, args.heat.map(|_| values.as_slice())))?;
    } else if let Some(file) = picture_file {
        file.write(svg::Picture { game, title: &title, notation, numbered, heat: &heat }.render())?;
    } else {
        let diagram = Diagram::of(game).labels(notation).heat(heat).styled_for(&io::stdout());
        let diagram = if numbered { diagram.numbered(game.moves()) } else { diagram };
        let lines = [vec![diagram.to_string(), title], caption(game, &values, notation)].concat();
        writeln!(anstream::stdout(), "{}", lines.join("\n"))?;
    }
    Ok(ExitCode::SUCCESS)
}

/// The winning line, the forbidden points and the hottest points, in words.
fn caption(game: &Game, values: &[PointValue], notation: Notation) -> Vec<String> {
    const HOTTEST: usize = 5;
    let size = game.size();
    let list = |label, points: &[Point]| {
        (!points.is_empty()).then(|| format!("{label}: {}", notation.line(points, size)))
    };
    let describe = |value: &PointValue| {
        let (point, PointValue { attack, defend, .. }) = (notation.point(value.point, size), value);
        let line =
            format!("{point:>5}  attack {attack:>4}  defend {defend:>4}  {}", value.patterns());
        line.trim_end().to_owned()
    };
    list("Winning line", game.winning_line().unwrap_or_default())
        .into_iter()
        .chain(list("Forbidden to Black", &game.forbidden_points()))
        .chain(values.iter().take(HOTTEST).map(describe))
        .collect()
}

/// What `show` and `review` say in JSON about a game, apart from its moves.
#[derive(Serialize)]
pub(super) struct GameJson<'a> {
    rule: String,
    width: usize,
    height: usize,
    black: &'a str,
    white: &'a str,
    result: Option<Winner>,
    reason: &'a str,
    setup: SetupJson,
}

#[derive(Serialize)]
struct SetupJson {
    black: Vec<[usize; 2]>,
    white: Vec<[usize; 2]>,
    to_move: String,
}

impl<'a> GameJson<'a> {
    pub(super) fn new(record: &'a GameRecord) -> Self {
        let (game, setup) = (&record.game, record.game.setup());
        Self {
            rule: game.rule().to_string(),
            width: game.width(),
            height: game.height(),
            black: &record.players[Color::Black],
            white: &record.players[Color::White],
            result: record.result.map(Winner::from),
            reason: &record.reason,
            setup: SetupJson {
                black: pairs(&setup.black),
                white: pairs(&setup.white),
                to_move: setup.to_move.to_string(),
            },
        }
    }
}

#[derive(Serialize)]
struct Json<'a> {
    #[serde(flatten)]
    game: GameJson<'a>,
    moves: Vec<Option<[usize; 2]>>,
    to_move: String,
    five: Option<String>,
    winning_line: Vec<[usize; 2]>,
    forbidden: Vec<[usize; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    maps: Option<Vec<ValueJson<'a>>>,
}

#[derive(Serialize)]
struct ValueJson<'a> {
    point: [usize; 2],
    attack: i32,
    defend: i32,
    makes: &'a [&'static str],
    denies: &'a [&'static str],
}

impl<'a> Json<'a> {
    fn new(record: &'a GameRecord, values: Option<&'a [PointValue]>) -> Self {
        let game = &record.game;
        let row = game.winning_line().unwrap_or_default();
        let value =
            |&PointValue { point, attack, defend, ref makes, ref denies }: &'a PointValue| {
                ValueJson { point: pair(point), attack, defend, makes, denies }
            };
        Self {
            game: GameJson::new(record),
            moves: game.moves().iter().map(|turn| turn.map(pair)).collect(),
            to_move: game.to_move().to_string(),
            five: row.first().and_then(|&point| game.stone(point)).map(|color| color.to_string()),
            winning_line: pairs(row),
            forbidden: pairs(&game.forbidden_points()),
            maps: values.map(|values| values.iter().map(value).collect()),
        }
    }
}
