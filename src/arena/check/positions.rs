//! The positions that an engine is asked about, for any rule and size.

use crate::arena::Settings;
use crate::game::Game;
use crate::types::Point;

/// Up to five quiet stones around the centre.
pub(super) fn opening(settings: &Settings, stones: usize) -> Game {
    let size = settings.size;
    let offsets = [(0, 0), (1, 0), (1, 2), (-1, 1), (-2, -1)].into_iter().take(stones);
    game_of(settings, offsets.filter_map(|(dx, dy)| size.offset(size.center(), dx, dy)))
}

/// White to move, with no row longer than two. Only points above the diagonal with even
/// coordinates are sure to be free, so a move whose x and y are swapped, or counted from 1, is not.
pub(super) fn crowded(settings: &Settings) -> Game {
    let is_above = |point: &Point| point.x() > point.y();
    let is_free = |point: &Point| {
        is_above(point) && point.x().is_multiple_of(2) && point.y().is_multiple_of(2)
    };
    let mut stones: Vec<_> = settings.size.points().filter(|point| !is_free(point)).collect();
    // One colour has a few stones too many, and loses its last.
    stones.sort_by_key(is_above);
    let (black, white): (Vec<Point>, Vec<Point>) =
        stones.into_iter().partition(|point| (point.x() / 2 + point.y()) % 2 == 0);
    let mut moves: Vec<_> = black.into_iter().zip(white).flat_map(<[Point; 2]>::from).collect();
    moves.pop();
    game_of(settings, moves)
}

/// Black to move, and tempted to make six in a row.
pub(super) fn overline(settings: &Settings) -> Option<Game> {
    let black = [(2, 4), (3, 4), (4, 4), (6, 4), (7, 4)];
    let white = [(1, 4), (8, 4), (0, 8), (4, 8), (8, 0)];
    let moves = black.into_iter().zip(white).flat_map(<[_; 2]>::from);
    let fits = settings.size.contains(Point::at(8, 8));
    fits.then(|| game_of(settings, moves.map(|(x, y)| Point::at(x, y))))
}

fn game_of(settings: &Settings, moves: impl IntoIterator<Item = Point>) -> Game {
    let mut game = Game::empty(settings.rule, settings.size);
    for point in moves {
        game.place(point).expect("the points differ, and are on the board");
    }
    game
}
