//! The board that searches run on: every point's shapes and threats, kept current move by move.

use super::cell::Shapes;
use super::lines::{Lines, MAX_REACH};
use super::patterns::Patterns;
use super::{Cell, Change, Code, Content, Grid, ShapePair, Threat};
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
    /// The root's summary, then one for each move made.
    frames: Vec<Frame>,
    log: Vec<Change>,
}

/// The fields that are cheaper to copy at each move than to undo.
#[derive(Clone, Copy)]
struct Frame {
    key: Key,
    to_move: Color,
    /// The last move, then the one before it.
    recent: [Option<Point>; 2],
    /// How long the log was before the move that led here.
    log_start: usize,
    /// How many points hold each threat.
    threats: [[u16; Threat::ALL.len()]; 2],
    /// The points that make a four or better.
    fours: [Bitboard; 2],
    /// The points close enough to a stone to be worth a look, empty or not.
    near: Bitboard,
}

impl Position {
    /// `recent` is the last move, then the one before it, where they are known.
    pub(crate) fn new(grid: &Grid, to_move: Color, recent: [Option<Point>; 2]) -> Self {
        let (rule, size) = (grid.rule(), grid.size());
        let (patterns, lines) = (Patterns::of(rule), Lines::new(grid));
        let mut cells = PointMap::filled(Cell::WALL);
        let mut frame = Frame::new(Key::empty_board(rule, size, to_move), to_move, recent);
        for point in size.points() {
            match grid.get(point) {
                Content::Empty => {}
                Content::Stone(color) => frame.add_stone(point, color),
                Content::Wall => {
                    frame.key ^= Key::dead(point);
                    continue;
                }
            }
            let shapes = Direction::ALL.into_iter().fold(Shapes::default(), |shapes, direction| {
                shapes.with(direction, patterns.pair(lines.window(point, direction)))
            });
            cells[point] = cell(patterns, shapes, grid.get(point));
            frame.count(point, Cell::WALL, cells[point]);
        }
        let empty = grid.empty_points().collect();
        Self { rule, size, patterns, lines, cells, empty, frames: vec![frame], log: Vec::new() }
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
        self.frames.len() - 1
    }

    /// A hash of the rule, the board and the side to move.
    pub(crate) fn key(&self) -> Key {
        self.frame().key
    }

    /// The key that a move would lead to.
    pub(crate) fn key_after(&self, point: Point) -> Key {
        self.key() ^ Key::stone(point, self.to_move()) ^ Key::TURN
    }

    /// The key at an earlier ply of the current line.
    pub(crate) fn key_at(&self, ply: usize) -> Key {
        self.frames[ply].key
    }

    /// What the move that led to `ply` changed.
    pub(crate) fn changes_at(&self, ply: usize) -> &[Change] {
        let end = self.frames.get(ply + 1).map_or(self.log.len(), |next| next.log_start);
        &self.log[self.frames[ply].log_start..end]
    }

    /// The last move, then the one before it.
    pub(crate) fn recent_moves(&self) -> [Option<Point>; 2] {
        self.frame().recent
    }

    pub(crate) fn content(&self, point: Point) -> Content {
        self.lines.window(point, Direction::Across).get(0)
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
        debug_assert!(self.empty.contains(point));
        let color = self.to_move();
        self.push_frame(Some(point));
        self.empty.remove(point);
        self.lines.toggle(point, Content::Stone(color));
        if self.patterns.reach == MAX_REACH {
            self.update_around::<MAX_REACH>(point, color);
        } else {
            self.update_around::<{ MAX_REACH - 1 }>(point, color);
        }
    }

    /// Gives the turn away.
    pub(crate) fn pass(&mut self) {
        self.push_frame(None);
    }

    /// Takes back the last move or pass since the root.
    pub(crate) fn unmake(&mut self) {
        let &Frame { log_start, recent: [last, _], to_move, .. } = self.frame();
        self.frames.truncate(self.ply());
        for change in &self.log[log_start..] {
            self.cells[change.point] = change.cells[0];
        }
        self.log.truncate(log_start);
        if let Some(point) = last {
            self.lines.toggle(point, Content::Stone(!to_move));
            self.empty.insert(point);
        }
    }

    fn frame(&self) -> &Frame {
        self.frames.last().expect("the root's frame stays")
    }

    fn push_frame(&mut self, played: Option<Point>) {
        self.frames.extend_from_within(self.ply()..);
        let frame = self.frames.last_mut().expect("a frame was just added");
        frame.key ^= Key::TURN;
        frame.to_move = !frame.to_move;
        frame.recent = [played, frame.recent[0]];
        frame.log_start = self.log.len();
    }

    /// Brings up to date the new stone's cell, and each one whose shapes it changed.
    fn update_around<const REACH: isize>(&mut self, stone: Point, color: Color) {
        // Which cells change is unpredictable, so they are first listed without a branch.
        let mut stale = [Stale::default(); 64];
        let mut count = 0;
        let pairs = &self.patterns.pairs[..1 << (4 * REACH)];
        let mut list = |direction: Direction| {
            let window = self.lines.window(stone, direction);
            for steps in (-REACH..REACH + 1).filter(|&steps| steps != 0) {
                let (point, content) = (stone.shifted(direction, steps), window.get(steps));
                let pair = pairs[window.key(steps, REACH)];
                let changed = pair != self.cells[point].shapes.along(direction);
                stale[count % 64] = Stale::new(point, direction, content, pair);
                count += usize::from(changed & (content != Content::Wall));
            }
        };
        Direction::ALL.into_iter().for_each(&mut list);

        let frame = self.frames.last_mut().expect("the move has its frame");
        frame.add_stone(stone, color);
        let mut update =
            |point: Point, shapes: &dyn Fn(Shapes) -> Shapes, contents: [Content; 2]| {
                let before = self.cells[point];
                let after = cell(self.patterns, shapes(before.shapes), contents[1]);
                self.cells[point] = after;
                frame.count(point, before, after);
                Change { point, contents, cells: [before, after] }
            };
        self.log.push(update(stone, &|shapes| shapes, [Content::Empty, Content::Stone(color)]));
        self.log.extend(stale[..count].iter().map(|stale| {
            let (point, direction, content, pair) = stale.unpack();
            update(point, &|shapes| shapes.with(direction, pair), [content; 2])
        }));
    }
}

/// A cell's new shapes along one line, packed so that listing it is a single store.
#[derive(Clone, Copy, Default)]
struct Stale(u32);

impl Stale {
    #[inline]
    fn new(point: Point, direction: Direction, content: Content, pair: ShapePair) -> Self {
        let fields = point.index() << 12 | (direction as usize) << 10 | content.index() << 8;
        Self((fields | pair.index()) as u32)
    }

    #[inline]
    fn unpack(self) -> (Point, Direction, Content, ShapePair) {
        let bits = self.0 as usize;
        let (direction, content) = (Direction::ALL[bits >> 10 & 3], Content::ALL[bits >> 8 & 3]);
        (Point::from_index(bits >> 12), direction, content, ShapePair::from_index(bits))
    }
}

#[inline]
fn cell(patterns: &Patterns, shapes: Shapes, content: Content) -> Cell {
    let usable =
        std::hint::select_unpredictable(content == Content::Empty, shapes, Shapes::default());
    Cell { shapes, codes: Color::BOTH.map(|color| patterns.code(usable, color)) }
}

impl Frame {
    fn new(key: Key, to_move: Color, recent: [Option<Point>; 2]) -> Self {
        let (threats, fours, near) = Default::default();
        Self { key, to_move, recent, log_start: 0, threats, fours, near }
    }

    #[inline]
    fn add_stone(&mut self, point: Point, color: Color) {
        const NEAR: [u64; 7] =
            [0b1001001, 0b0111110, 0b0111110, 0b1111111, 0b0111110, 0b0111110, 0b1001001];
        self.key ^= Key::stone(point, color);
        for (row, columns) in NEAR.into_iter().enumerate() {
            if let Some(y) = (point.y() + row).checked_sub(3).filter(|&y| y < Size::MAX) {
                self.near.insert_row(y, (columns << point.x() >> 3) as u32);
            }
        }
    }

    #[inline]
    fn count(&mut self, point: Point, before: Cell, after: Cell) {
        let threats = |cell: Cell| cell.codes.map(Code::threat);
        let (before, after) = (threats(before), threats(after));
        if (before[0] != after[0]) | (before[1] != after[1]) {
            for color in Color::BOTH {
                // The count for `Threat::None` means nothing, and may wrap.
                let counts = &mut self.threats[color];
                counts[before[color] as usize] = counts[before[color] as usize].wrapping_sub(1);
                counts[after[color] as usize] = counts[after[color] as usize].wrapping_add(1);
                self.fours[color].set(point, after[color] >= Threat::Four);
            }
        }
    }
}
