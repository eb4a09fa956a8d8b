//! The board as text: ASCII for pipes and the protocol, or in colour for a terminal.
//!
//! ```text
//!   a b c d e f g       X O   Black and White     !    forbidden to Black
//! 3 . . X ! . . . 3     [ ]   the last move       #    a dead cell
//! 2 . . O[X]. * . 2     ( )   the winning row     1-9  heat, 9 the hottest
//! 1 . . . O . . . 1     *     a marked point      ?    a hint
//!   a b c d e f g
//! ```

use std::fmt;

use super::ansi::{Style, paint};
use crate::game::{Game, Notation};
use crate::types::{Bitboard, Color, Point, PointMap, Size};

/// What a board in colour is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Surface {
    /// Stones stand where lines cross.
    Wood,
    /// Discs lie on a green cloth.
    Felt,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Cell {
    Empty,
    Stone(Color, Option<usize>),
    Dead,
    Forbidden,
    Marked,
    Hint,
    /// From 1 to 9.
    Heat(usize),
}

/// Colours from the fixed part of the 256-colour palette, which no theme redefines.
mod palette {
    pub(super) const STONES: [u8; 2] = [16, 231];
    pub(super) const WOOD: u8 = 179;
    pub(super) const GRAIN: u8 = 94;
    pub(super) const FELT: u8 = 29;
    pub(super) const NAP: u8 = 72;
    pub(super) const RED: u8 = 160;
    pub(super) const BLUE: u8 = 20;
    pub(super) const YELLOW: u8 = 227;
    pub(super) const VICTORY: u8 = 71;
    pub(super) const HEAT: [u8; 9] = [230, 229, 228, 227, 220, 215, 214, 208, 202];
}

/// A board to print with `{}`, without a final newline. It starts plain, labelled with numbers.
///
/// ```
/// use fivefold::{Diagram, Game, Notation, Rule};
///
/// let mut game = Game::new(Rule::Freestyle, 5, 5)?;
/// game.play("2,2".parse()?)?;
/// let text = Diagram::of(&game).labels(Notation::Letters).to_string();
/// assert_eq!(text.lines().nth(3), Some("3 . .[X]. . 3"));
/// # Ok::<(), fivefold::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Diagram {
    size: Size,
    surface: Surface,
    labels: Notation,
    colored: bool,
    cells: PointMap<Cell>,
    last_move: Option<Point>,
    winning_line: Bitboard,
}

impl Diagram {
    /// A board of stones under no particular rule.
    pub(crate) fn new(
        size: Size,
        surface: Surface,
        stone: impl Fn(Point) -> Option<Color>,
    ) -> Self {
        let mut cells = PointMap::filled(Cell::Empty);
        for point in size.points() {
            cells[point] = stone(point).map_or(Cell::Empty, |color| Cell::Stone(color, None));
        }
        Self {
            size,
            surface,
            labels: Notation::Numbers,
            colored: false,
            cells,
            last_move: None,
            winning_line: Bitboard::EMPTY,
        }
    }

    /// A game's stones, dead cells and forbidden points, and its winning line or else last move.
    pub fn of(game: &Game) -> Self {
        let mut diagram = Self::new(game.size(), Surface::Wood, |point| game.stone(point));
        game.setup().dead.iter().for_each(|&point| diagram.cells[point] = Cell::Dead);
        game.forbidden_points().iter().for_each(|&point| diagram.cells[point] = Cell::Forbidden);
        match game.winning_line() {
            Some(line) => Self { winning_line: line.iter().copied().collect(), ..diagram },
            None => diagram.last_move(game.moves().last().copied().flatten()),
        }
    }

    /// Labels the columns and rows in this notation.
    pub fn labels(self, labels: Notation) -> Self {
        Self { labels, ..self }
    }

    /// Whether to draw in colour, with a terminal's escape codes.
    pub fn colored(self, colored: bool) -> Self {
        Self { colored, ..self }
    }

    pub(crate) fn last_move(self, last_move: Option<Point>) -> Self {
        Self { last_move, ..self }
    }

    /// Writes on each stone its place in `moves`, counting from 1.
    pub(crate) fn numbered(mut self, moves: &[Option<Point>]) -> Self {
        for (number, point) in (1..).zip(moves).filter_map(|(n, &point)| Some((n, point?))) {
            if let Cell::Stone(color, _) = self.cells[point] {
                self.cells[point] = Cell::Stone(color, Some(number));
            }
        }
        self
    }

    /// Draws the eye to empty points, such as the legal moves.
    pub fn marked(mut self, points: impl IntoIterator<Item = Point>) -> Self {
        points.into_iter().for_each(|point| self.cells[point] = Cell::Marked);
        self
    }

    /// Singles out an empty point.
    pub fn hint(mut self, point: Point) -> Self {
        self.cells[point] = Cell::Hint;
        self
    }

    /// Shades empty points by heat, from 0 to 1, in nine steps. The coolest stay bare.
    pub fn heat(mut self, heat: impl IntoIterator<Item = (Point, f32)>) -> Self {
        for (point, heat) in heat {
            let step = (heat.clamp(0.0, 1.0) * 9.0).round() as usize;
            if step > 0 && self.cells[point] == Cell::Empty {
                self.cells[point] = Cell::Heat(step);
            }
        }
        self
    }

    /// The text of a cell, and its style.
    fn glyph(&self, point: Point) -> (String, Style) {
        let pick = |plain: &str, fancy: &str| if self.colored { fancy } else { plain }.to_owned();
        let ink = |color| self.ink(color, self.winning_line.contains(point));
        let [black, white] = palette::STONES;
        match self.cells[point] {
            Cell::Empty => (pick(".", self.crossing(point)), ink(self.line_color())),
            Cell::Stone(color, None) => (pick(["X", "O"][color], "●"), ink(palette::STONES[color])),
            Cell::Stone(color, Some(number)) => (
                format!("{}{number}", pick(["X", "O"][color], "")),
                self.style([white, black][color], palette::STONES[color]),
            ),
            Cell::Dead => (pick("#", "▒"), ink(self.line_color())),
            Cell::Forbidden => (pick("!", "×"), ink(palette::RED)),
            Cell::Marked => ("*".to_owned(), ink(self.by_surface(palette::BLUE, palette::YELLOW))),
            Cell::Hint => ("?".to_owned(), self.style(white, palette::BLUE)),
            Cell::Heat(step) => (step.to_string(), self.style(black, palette::HEAT[step - 1])),
        }
    }

    fn crossing(&self, point: Point) -> &'static str {
        let third = |at: usize, length: usize| usize::from(at > 0) + usize::from(at + 1 == length);
        let lines = [["┌", "┬", "┐"], ["├", "┼", "┤"], ["└", "┴", "┘"]];
        let row = lines[third(point.y(), self.size.height())];
        self.by_surface(row[third(point.x(), self.size.width())], "·")
    }

    /// What stands between two cells of a row; either may be beyond the edge.
    fn gap(&self, left: Option<Point>, right: Option<Point>) -> (char, Style) {
        let won = |side: Option<Point>| side.is_some_and(|p| self.winning_line.contains(p));
        let last = |side: Option<Point>| side.is_some() && side == self.last_move;
        let accent = self.ink(self.by_surface(palette::RED, palette::YELLOW), false);
        match (won(left), won(right)) {
            (false, true) if !self.colored => ('(', accent),
            (true, false) if !self.colored => (')', accent),
            (true, _) | (_, true) => (' ', self.ink(self.line_color(), true)),
            _ if last(right) => ('[', accent),
            _ if last(left) => (']', accent),
            _ => (self.filler(left.and(right).is_some()), self.ink(self.line_color(), false)),
        }
    }

    fn filler(&self, between_points: bool) -> char {
        if between_points && self.colored { self.by_surface('─', ' ') } else { ' ' }
    }

    fn by_surface<T>(&self, wood: T, felt: T) -> T {
        if self.surface == Surface::Wood { wood } else { felt }
    }

    fn line_color(&self) -> u8 {
        self.by_surface(palette::GRAIN, palette::NAP)
    }

    fn label_style(&self) -> Style {
        self.ink(self.by_surface(palette::STONES[0], palette::STONES[1]), false)
    }

    /// A colour on the bare board, or on the band under a winning row.
    fn ink(&self, color: u8, winning: bool) -> Style {
        let board = self.by_surface(palette::WOOD, palette::FELT);
        self.style(color, if winning { palette::VICTORY } else { board })
    }

    fn style(&self, ink: u8, ground: u8) -> Style {
        if self.colored { Style::Palette { ink, ground } } else { Style::Plain }
    }

    /// The column labels. One too wide for its cell takes two lines, so that cells stay square.
    fn header(&self, cell: usize, margin: usize) -> Vec<String> {
        let labels: Vec<_> = (0..self.size.width()).map(|x| self.labels.column(x)).collect();
        let lines = labels.iter().map(|label| label.len().div_ceil(cell)).max().unwrap_or(1);
        let line = |index: usize| {
            let part = |label| {
                format!(" {label:>0$}", lines * cell)[1 + index * cell..][..cell].to_owned()
            };
            let parts: Vec<_> = labels.iter().map(part).collect();
            paint(
                format_args!("{0:margin$} {1} {0:margin$}", "", parts.join(" ")),
                self.label_style(),
            )
        };
        (0..lines).map(line).collect()
    }

    /// A point and the gap on its left, the point's text set to the right of `width` columns.
    fn cell(&self, left: Option<Point>, point: Point, width: usize) -> String {
        let (gap, gap_style) = self.gap(left, Some(point));
        let (text, style) = self.glyph(point);
        if matches!(self.cells[point], Cell::Stone(_, Some(_)) | Cell::Heat(_)) {
            return paint(gap, gap_style) + &paint(format_args!("{text:>width$}"), style);
        }
        let fill = self.filler(left.is_some()).to_string().repeat(width - 1);
        let mut lead = [paint(gap, gap_style), paint(fill, self.ink(self.line_color(), false))];
        if matches!(gap, '[' | '(') {
            // A bracket hugs its stone.
            lead.reverse();
        }
        lead.concat() + &paint(text, style)
    }

    fn row(&self, y: usize, cell_width: usize, margin: usize) -> String {
        let label = self.labels.row(y, self.size);
        let mut row = paint(format_args!("{label:>margin$}"), self.label_style());
        let mut left = None;
        for point in (0..self.size.width()).map(|x| Point::at(x, y)) {
            row += &self.cell(left.replace(point), point, cell_width);
        }
        let (gap, gap_style) = self.gap(left, None);
        row + &paint(gap, gap_style) + &paint(format_args!("{label:<margin$}"), self.label_style())
    }
}

impl fmt::Display for Game {
    /// The board in plain text, labelled as players do.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Diagram::of(self).labels(Notation::Letters).fmt(f)
    }
}

impl fmt::Display for Diagram {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let width = self.size.width();
        let height = self.size.height();
        let widest = self.size.points().map(|point| self.glyph(point).0.chars().count()).max();
        let two_digits = self.labels == Notation::Numbers && width > 10;
        let cell = widest.unwrap_or(1).max(1 + usize::from(two_digits));
        let highest = self.labels.row(0, self.size).max(self.labels.row(height - 1, self.size));
        let margin = highest.to_string().len() + usize::from(self.colored);

        let header = self.header(cell, margin);
        let rows = (0..height).map(|y| self.row(y, cell, margin)).collect();
        let lines = [header.clone(), rows, header].concat();
        f.write_str(&lines.iter().map(|line| line.trim_end()).collect::<Vec<_>>().join("\n"))
    }
}

#[cfg(test)]
mod tests;
