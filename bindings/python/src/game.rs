//! A game that takes points as text, and gives them as `(x, y)`.

use fivefold::{Color, GameTree, Move, Notation, Point, PositionReport, Setup, Size};
use pyo3::prelude::*;

use crate::errors::{IllegalMoveError, refused};

const NOTATION: Notation = Notation::Letters;

type Pair = (usize, usize);

#[pyclass(module = "fivefold._native")]
pub struct Game(fivefold::Game);

#[pymethods]
impl Game {
    #[new]
    fn new(
        rule: &str,
        size: &str,
        black: &str,
        white: &str,
        to_move: Option<&str>,
    ) -> PyResult<Self> {
        let size: Size = size.parse().map_err(refused)?;
        let points = |text| NOTATION.parse_points(text, size).map_err(refused);
        let setup = Setup::new(points(black)?, points(white)?);
        let setup = to_move.map(color).transpose()?.into_iter().fold(setup, Setup::with_turn);
        let game = fivefold::Game::from_setup(rule.parse().map_err(refused)?, size, setup);
        game.map(Self).map_err(|error| refused(NOTATION.explain(&error, size)))
    }

    fn copy(&self) -> Self {
        Self(self.0.clone())
    }

    /// Plays all of the moves, or none.
    fn play_all(&mut self, text: &str) -> PyResult<()> {
        let mut game = self.copy();
        for played in NOTATION.parse_moves(text, self.0.size()).map_err(refused)? {
            game.make(played)?;
        }
        *self = game;
        Ok(())
    }

    fn play(&mut self, point: Option<&str>) -> PyResult<()> {
        let point = point.map(|text| NOTATION.parse(text, self.0.size()));
        self.make(point.transpose().map_err(refused)?.into())
    }

    fn is_legal(&self, point: &str) -> bool {
        NOTATION.parse(point, self.0.size()).is_ok_and(|point| self.0.check(point).is_ok())
    }

    fn undo(&mut self) -> bool {
        self.0.undo()
    }

    fn rule(&self) -> String {
        self.0.rule().to_string()
    }

    fn size(&self) -> Pair {
        (self.0.width(), self.0.height())
    }

    fn to_move(&self) -> String {
        self.0.to_move().to_string()
    }

    fn setup(&self) -> (Vec<Pair>, Vec<Pair>, String) {
        let setup = self.0.setup();
        let [black, white] = Color::BOTH.map(|color| pairs(setup.stones(color)));
        (black, white, setup.to_move().to_string())
    }

    fn moves(&self) -> Vec<Option<Pair>> {
        self.0.moves().iter().map(|played| played.map(pair)).collect()
    }

    /// The winner, if it is no draw, and the reason.
    fn result(&self) -> Option<(Option<String>, String)> {
        let result = self.0.result()?;
        Some((result.outcome()?.winner().map(|color| color.to_string()), result.reason()))
    }

    fn legal_points(&self) -> Vec<Pair> {
        pairs(&self.0.legal_points())
    }

    fn forbidden_points(&self) -> Vec<Pair> {
        pairs(&self.0.forbidden_points())
    }

    fn winning_line(&self) -> Vec<Pair> {
        pairs(self.0.winning_line().unwrap_or_default())
    }

    fn stone(&self, point: &str) -> PyResult<Option<String>> {
        let point = NOTATION.parse(point, self.0.size()).map_err(refused)?;
        Ok(self.0.stone(point).map(|color| color.to_string()))
    }

    /// A signed byte for each point, row by row: 1 for Black, -1 for White.
    fn cells(&self) -> Vec<u8> {
        let cell = |point| self.0.stone(point).map_or(0_i8, |color| [1, -1][color]);
        self.0.size().points().map(cell).map(i8::cast_unsigned).collect()
    }

    fn to_text(&self) -> String {
        self.0.to_string()
    }

    fn to_svg(&self) -> PyResult<String> {
        Ok(PositionReport::new(&GameTree::new(&self.0)).map_err(refused)?.to_svg())
    }
}

impl Game {
    fn make(&mut self, played: Move) -> PyResult<()> {
        let size = self.0.size();
        self.0.make(played).map_err(|why| IllegalMoveError::new_err(NOTATION.explain(&why, size)))
    }
}

/// The name of each point of a board, row by row.
#[pyfunction]
pub fn point_names(width: usize, height: usize) -> PyResult<Vec<String>> {
    let size = Size::new(width, height).map_err(refused)?;
    Ok(size.points().map(|point| NOTATION.name(point, size)).collect())
}

fn color(name: &str) -> PyResult<Color> {
    let named = Color::BOTH.into_iter().find(|color| color.name().eq_ignore_ascii_case(name));
    named.ok_or_else(|| refused("to_move must be black or white"))
}

fn pair(point: Point) -> Pair {
    (point.x(), point.y())
}

fn pairs(points: &[Point]) -> Vec<Pair> {
    points.iter().copied().map(pair).collect()
}
