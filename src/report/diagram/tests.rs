use super::*;
use crate::game::Setup;
use crate::types::Rule;

fn game(rule: Rule, size: &str, moves: &str) -> Game {
    let moves: Vec<Point> = moves.split_whitespace().map(|p| p.parse().unwrap()).collect();
    Game::from_moves(rule, size.parse().unwrap(), &moves).unwrap()
}

fn lines(diagram: &Diagram) -> Vec<String> {
    diagram.to_string().lines().map(str::to_owned).collect()
}

#[test]
fn shows_the_last_move_and_forbidden_points() {
    let game = game(Rule::Renju, "7", "1,3 0,0 2,3 6,0 3,1 0,6 3,2 6,6");
    let expected = [
        "  0 1 2 3 4 5 6",
        "0 O . . . . . O 0",
        "1 . . . X . . . 1",
        "2 . . . X . . . 2",
        "3 . X X ! . . . 3",
        "4 . . . . . . . 4",
        "5 . . . . . . . 5",
        "6 O . . . . .[O]6",
        "  0 1 2 3 4 5 6",
    ];
    assert_eq!(lines(&Diagram::of(&game)), expected);
}

#[test]
fn shows_the_winning_line_and_move_numbers() {
    let game = game(Rule::Freestyle, "6x5", "0,0 0,1 1,0 1,1 2,0 2,1 3,0 3,1 4,0");
    let diagram = Diagram::of(&game).labels(Notation::Letters);
    assert_eq!(lines(&diagram)[..3], ["  a b c d e f", "5(X X X X X). 5", "4 O O O O . . 4"]);
    let numbered = diagram.labels(Notation::TopDown).numbered(game.moves());
    assert_eq!(lines(&numbered)[1..3], ["1(X1 X3 X5 X7 X9) . 1", "2 O2 O4 O6 O8  .  . 2"]);
}

#[test]
fn shows_dead_cells_marks_and_heat() {
    let setup = Setup { dead: vec![Point::at(0, 0)], ..Setup::empty(Color::Black) };
    let game = Game::from_setup(Rule::Freestyle, "5".parse().unwrap(), setup).unwrap();
    let heat = [(2, 1.0), (3, 0.3), (4, 0.01)].map(|(x, heat)| (Point::at(x, 0), heat));
    let diagram = Diagram::of(&game).marked([Point::at(1, 0)]).heat(heat);
    assert_eq!(lines(&diagram)[1], "0 # * 9 3 . 0");
}

#[test]
fn the_widest_board_fits_eighty_columns() {
    let diagram = Diagram::of(&game(Rule::Freestyle, "32", "")).labels(Notation::Letters);
    let lines = lines(&diagram);
    assert!(lines[0].ends_with("    a a a a a a") && lines[1].ends_with("y z a b c d e f"));
    assert!(lines.iter().all(|line| line.len() <= 80));
}

#[test]
fn a_board_in_colour_is_a_rectangle() {
    let game = game(Rule::Freestyle, "15", "7,7 0,0 14,14 8,8");
    for diagram in [Diagram::of(&game), Diagram::of(&game).numbered(game.moves())] {
        let text = Diagram { colored: true, ..diagram }.to_string();
        let text = anstream::adapter::strip_str(&text).to_string();
        let widths: Vec<_> = text.lines().map(|line| line.chars().count()).collect();
        assert_eq!(widths, [widths[0]; 17]);
    }
}
