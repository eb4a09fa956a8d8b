//! Renju's fouls, on diagrams that are tried in all eight orientations.

use fivefold::{Color, Error, Foul, Game, Point, Rule, Setup, Size};

const DIAGRAMS: &str = include_str!("fixtures/fouls.txt");

/// Each point of a diagram with its character, once it is mirrored and turned.
fn oriented(rows: &[&str], view: u8) -> (Size, Vec<(Point, char)>) {
    let width = rows[0].len();
    let height = rows.len();
    let turn = |x: usize, y: usize| if view & 4 == 0 { (x, y) } else { (y, x) };
    let mut cells = Vec::new();
    for (y, row) in rows.iter().enumerate() {
        for (x, cell) in row.chars().enumerate() {
            let x = if view & 1 == 0 { x } else { width - 1 - x };
            let y = if view & 2 == 0 { y } else { height - 1 - y };
            let (x, y) = turn(x, y);
            cells.push((Point::new(x, y).unwrap(), cell));
        }
    }
    let (width, height) = turn(width, height);
    (Size::new(width, height).unwrap(), cells)
}

#[test]
fn the_marked_points_and_no_others_are_forbidden() {
    let text = DIAGRAMS.replace('\r', "");
    let diagrams: Vec<_> = text.split("\n\n").skip(1).collect();
    assert_eq!(diagrams.len(), 17);
    for diagram in diagrams {
        let rows: Vec<_> = diagram.lines().skip(1).collect();
        for view in 0..8 {
            let (size, cells) = oriented(&rows, view);
            let stones =
                |stone| cells.iter().filter(move |cell| cell.1 == stone).map(|cell| cell.0);
            let setup = Setup::new(stones('X'), stones('O')).with_turn(Color::Black);
            let game = Game::from_setup(Rule::Renju, size, setup).unwrap();
            for &(point, cell) in &cells {
                let expected = match cell {
                    '.' => Ok(()),
                    '3' => Err(Error::Forbidden(point, Foul::DoubleThree)),
                    '4' => Err(Error::Forbidden(point, Foul::DoubleFour)),
                    '6' => Err(Error::Forbidden(point, Foul::Overline)),
                    _ => Err(Error::Occupied(point)),
                };
                assert_eq!(game.check(point), expected, "{point} in view {view} of\n{diagram}");
            }
        }
    }
}
