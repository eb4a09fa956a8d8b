//! The board that searches run on: every point's shapes and threats, kept current move by move.

use fearless_simd::{Level, Simd, dispatch};

use super::cell::Shapes;
use super::frame::Frame;
use super::lines::Lines;
use super::patterns::Patterns;
use super::sight::Neighbourhood;
use super::stale::StaleCells;
use super::{Cell, Change, Code, Content, Grid, Threat};
use crate::types::{Bitboard, Color, Direction, Key, Point, PointMap, Rule, Size};

/// A position, and the moves made since its root. Nothing here checks that a move is legal.
#[derive(Clone)]
pub(crate) struct Position {
    rule: Rule,
    size: Size,
    pub(super) patterns: &'static Patterns,
    pub(super) lines: Lines,
    cells: PointMap<Cell>,
    empty: Bitboard,
    ply: usize,
    /// The root's summary, then one for each move made. Those beyond are kept to be written over.
    frames: Vec<Frame>,
    /// What each move changed. It does not shrink either.
    log: Vec<Change>,
    stale: StaleCells,
}

impl Position {
    /// `recent` is the last move, then the one before it, where they are known.
    pub(crate) fn new(grid: &Grid, to_move: Color, recent: [Option<Point>; 2]) -> Self {
        let (rule, size) = (grid.rule(), grid.size());
        let mut frame = Frame::new(Key::empty_board(rule, size, to_move), to_move, recent);
        for point in size.points() {
            match grid.get(point) {
                Content::Empty => {}
                Content::Stone(color) => frame.add_stone(point, color),
                Content::Wall => frame.key ^= Key::dead(point),
            }
        }
        let mut position = Self {
            rule,
            size,
            patterns: Patterns::of(rule),
            lines: Lines::new(grid),
            cells: PointMap::filled(Cell::WALL),
            empty: grid.empty_points().collect(),
            ply: 0,
            frames: vec![frame],
            log: Vec::new(),
            stale: StaleCells::default(),
        };
        position.survey();
        position
    }

    /// Plays `moves` on an empty board, and makes the result the root. It is several times quicker
    /// than making each.
    #[inline(always)]
    pub(crate) fn set_up(&mut self, moves: &[Point]) {
        debug_assert_eq!(self.empty.len(), self.size.area());
        let root = &mut self.frames[0];
        for &point in moves {
            self.empty.remove(point);
            self.lines.toggle(point, Content::Stone(root.to_move));
            root.add_stone(point, root.to_move);
            root.end_turn(Some(point));
        }
        self.survey();
    }

    /// Works out every cell from the lines, for a root whose threats are not yet counted.
    #[inline(always)]
    fn survey(&mut self) {
        for y in 0..self.size.height() {
            for x in 0..self.size.width() {
                let point = Point::at(x, y);
                let content = self.content(point);
                if content == Content::Wall {
                    continue;
                }
                let mut shapes = Shapes::default();
                for line in Direction::ALL {
                    shapes = shapes.with(line, self.patterns.pair(self.lines.window(point, line)));
                }
                let usable = if content == Content::Empty { shapes } else { Shapes::default() };
                let codes = Color::BOTH.map(|color| self.patterns.code(usable, color));
                let cell = Cell { shapes, codes };
                self.cells[point] = cell;
                if cell.differs_in_threats(Cell::WALL) {
                    self.frames[0].count(point, Cell::WALL, cell);
                }
            }
        }
    }

    pub(crate) fn rule(&self) -> Rule {
        self.rule
    }

    pub(crate) fn size(&self) -> Size {
        self.size
    }

    pub(crate) fn to_move(&self) -> Color {
        self.frame().to_move
    }

    /// The moves and passes made since the root.
    pub(crate) fn ply(&self) -> usize {
        self.ply
    }

    /// A hash of the rule, the board and the side to move.
    pub(crate) fn key(&self) -> Key {
        self.frame().key
    }

    /// The key that a move would lead to.
    #[inline(always)]
    pub(crate) fn key_after(&self, point: Point) -> Key {
        self.key() ^ Key::stone(point, self.to_move()) ^ Key::TURN
    }

    /// The key at an earlier ply of the current line.
    pub(crate) fn key_at(&self, ply: usize) -> Key {
        self.frames[ply].key
    }

    /// What the move that led to `ply` changed.
    #[inline(always)]
    pub(crate) fn changes_at(&self, ply: usize) -> &[Change] {
        let Frame { log_start, log_end, .. } = self.frames[ply];
        &self.log[log_start..log_end]
    }

    #[inline(always)]
    pub(super) fn neighbourhood_at(&self, ply: usize) -> &Neighbourhood {
        &self.frames[ply].around
    }

    /// The last move, then the one before it.
    pub(crate) fn recent_moves(&self) -> [Option<Point>; 2] {
        self.frame().recent
    }

    pub(crate) fn content(&self, point: Point) -> Content {
        Content::ALL[usize::from(self.lines.window(point, Direction::Across).get(0))]
    }

    pub(crate) fn grid(&self) -> Grid {
        let mut grid = Grid::new(self.rule, self.size);
        self.size.points().for_each(|point| grid.set(point, self.content(point)));
        grid
    }

    /// What stands on the four cells before a point and on the four after it, in the order of the
    /// line, as [`Content::bits`].
    #[inline(always)]
    pub(crate) fn arms(&self, point: Point, line: Direction) -> [u8; 2] {
        self.lines.window(point, line).arms()
    }

    pub(crate) fn cell(&self, point: Point) -> Cell {
        self.cells[point]
    }

    pub(crate) fn code(&self, point: Point, color: Color) -> Code {
        self.cells[point].codes[color]
    }

    pub(crate) fn empty_points(&self) -> &Bitboard {
        &self.empty
    }

    /// The empty points within two of a stone, or three along a line.
    pub(crate) fn nearby_points(&self) -> Bitboard {
        self.frame().near & self.empty
    }

    /// Whether some point holds exactly this threat for `color`.
    #[inline(always)]
    pub(crate) fn has(&self, color: Color, threat: Threat) -> bool {
        self.frame().threats[color][threat as usize] > 0
    }

    pub(crate) fn has_fours(&self, color: Color) -> bool {
        self.frame().threats[color][Threat::Four as usize..] != [0; 5]
    }

    /// The points where `color` makes a four or a five. In Renju some may be forbidden.
    pub(crate) fn fours(&self, color: Color) -> &Bitboard {
        &self.frame().fours[color]
    }

    /// The points that hold exactly this threat, which must be a four or better.
    pub(crate) fn points_with(&self, color: Color, threat: Threat) -> impl Iterator<Item = Point> {
        debug_assert!(threat >= Threat::Four);
        self.fours(color).iter().filter(move |&point| self.code(point, color).threat() == threat)
    }

    /// Puts the mover's stone on an empty point.
    pub(crate) fn make(&mut self, point: Point) {
        dispatch!(Level::new(), simd => self.make_inline(simd, point));
    }

    /// [`Position::make`], for a caller that is compiled for newer instructions.
    #[inline(always)]
    pub(crate) fn make_inline<S: Simd>(&mut self, simd: S, point: Point) {
        debug_assert!(self.empty.contains(point));
        let color = self.to_move();
        self.push_frame(Some(point));
        self.empty.remove(point);
        self.lines.toggle(point, Content::Stone(color));
        self.update_around(simd, point, color);
    }

    /// Gives the turn away.
    pub(crate) fn pass(&mut self) {
        self.push_frame(None);
    }

    /// Takes back the last move or pass since the root.
    #[inline]
    pub(crate) fn unmake(&mut self) {
        let &Frame { log_start, log_end, recent: [last, _], to_move, .. } = self.frame();
        self.ply -= 1;
        for change in &self.log[log_start..log_end] {
            self.cells[change.point] = change.cells[0];
        }
        if let Some(point) = last {
            self.lines.toggle(point, Content::Stone(!to_move));
            self.empty.insert(point);
        }
    }

    fn frame(&self) -> &Frame {
        &self.frames[self.ply]
    }

    #[inline(always)]
    fn push_frame(&mut self, played: Option<Point>) {
        self.ply += 1;
        if self.ply == self.frames.len() {
            self.frames.extend_from_within(..1);
        }
        let (earlier, later) = self.frames.split_at_mut(self.ply);
        later[0].follow(&earlier[self.ply - 1], played);
    }

    /// Brings up to date the new stone's cell, and each one whose shapes it changed.
    #[inline(always)]
    fn update_around<S: Simd>(&mut self, simd: S, stone: Point, color: Color) {
        let (frame, cells) = (&mut self.frames[self.ply], &mut self.cells);
        let mut slots =
            self.stale.find(simd, self.patterns, &self.lines, cells, stone, &mut frame.around);
        let patterns = *self.patterns;

        frame.add_stone(stone, color);
        frame.log_end += 1 + slots.count_ones() as usize;
        if self.log.len() < frame.log_end {
            self.log.resize(frame.log_end, Change::BLANK);
        }
        let changes = &mut self.log[frame.log_start..frame.log_end];

        let before = cells[stone];
        let after = Cell { codes: [Code::NOTHING; 2], ..before };
        let contents = [Content::Empty.bits(), Content::Stone(color).bits()];
        cells[stone] = after;
        changes[0] = Change { point: stone, contents, cells: [before, after] };

        // Which changes alter a threat is unpredictable, so a mask notes them, the last one lowest.
        let mut altered = u64::from(before.differs_in_threats(after));
        for change in &mut changes[1..] {
            let (point, content, after) =
                self.stale.get(slots.trailing_zeros() as usize, &patterns, &frame.around);
            slots &= slots - 1;
            let before = std::mem::replace(&mut cells[point], after);
            *change = Change { point, contents: [content; 2], cells: [before, after] };
            altered = altered << 1 | u64::from(before.differs_in_threats(after));
        }
        while altered != 0 {
            let change = changes[changes.len() - 1 - altered.trailing_zeros() as usize];
            frame.count(change.point, change.cells[0], change.cells[1]);
            altered &= altered - 1;
        }
    }
}
