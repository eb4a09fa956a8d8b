//! `fivefold referee`, as another program meets it.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};

fn start(args: &[&str]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_fivefold"));
    command.arg("referee").args(args);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

/// The answers, joined by spaces, and what was written to stderr.
fn judge(args: &[&str], input: impl AsRef<[u8]> + Send) -> (String, String) {
    let mut child = start(args);
    let mut stdin = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        scope.spawn(move || stdin.write_all(input.as_ref()).unwrap());
        child.wait_with_output().unwrap()
    });
    assert!(output.status.success());
    let answers = String::from_utf8(output.stdout).unwrap().trim_end().replace('\n', " ");
    (answers, String::from_utf8(output.stderr).unwrap())
}

/// Lines in which Black and White take turns on these points.
fn alternating(points: &str) -> String {
    let moves = ["black", "white"].into_iter().cycle().zip(points.split_whitespace());
    moves.map(|(color, point)| format!("{color} {point}\n")).collect()
}

fn placed_then(count: usize, last: &str) -> String {
    "1 ".repeat(count) + last
}

/// Every row of five that starts, ends or runs along an edge, or crosses the centre.
fn rows() -> Vec<[(i32, i32); 5]> {
    let mut rows = Vec::new();
    for (dx, dy) in [(1, 0), (0, 1), (1, 1), (1, -1)] {
        let middles = |step: i32| if step == 0 { [0, 7, 14] } else { [2, 7, 12] };
        for (x, y) in middles(dx).into_iter().flat_map(|x| middles(dy).map(|y| (x, y))) {
            rows.push([-2, -1, 0, 1, 2].map(|steps| (x + dx * steps, y + dy * steps)));
        }
    }
    rows
}

#[test]
fn either_colour_wins_in_every_direction_with_any_stone_last() {
    let (mut input, mut expected) = (String::new(), Vec::new());
    for (winner, loser, status) in [("black", "white", "2"), ("white", "black", "3")] {
        for mut row in rows() {
            for _ in 0..5 {
                row.rotate_left(1);
                let mut replies = (0..15).step_by(2).map(|x| (x, 5)).filter(|p| !row.contains(p));
                for (index, (x, y)) in row.into_iter().enumerate() {
                    if index > 0 {
                        let (x, y) = replies.next().unwrap();
                        input += &format!("{loser} {x},{y}\n");
                    }
                    input += &format!("{winner} {x},{y}\n");
                }
                expected.push(placed_then(8, status));
            }
        }
    }
    assert_eq!(expected.len(), 360);
    assert_eq!(judge(&[], input), (expected.join(" "), String::new()));
}

#[test]
fn a_row_does_not_wrap_around_the_edge() {
    let input = alternating("29,0 0,9 30,0 2,9 31,0 4,9 0,1 6,9 1,1");
    assert_eq!(judge(&["--size", "32"], input).0, placed_then(8, "1"));
}

#[test]
fn a_refusal_gives_its_reason_and_changes_nothing() {
    let refusals = [
        ("black 8,8", "the other side's turn"),
        ("white 7,7", "occupied"),
        ("white 15,0", "off the board"),
        ("white 0,-1", "off the board"),
        ("white 99999999999999999999999,1", "off the board"),
        ("white", "not a move"),
        ("8,8", "not a move"),
        ("green 8,8", "not a move"),
        ("white 8,8,8", "not a move"),
        ("white 8.5,8", "not a move"),
        (&"w".repeat(100_000), "longer than the limit"),
    ];
    for (line, reason) in refusals {
        let (answers, stderr) = judge(&[], format!("black 7,7\n{line}\nwhite 8,8\n"));
        assert_eq!(answers, "1 -1 1");
        assert!(stderr.contains(reason) && stderr.lines().count() == 1, "{stderr}");
    }
    assert_eq!(judge(&[], b"b \xff,\0\nb 0,0").0, "-1 1");
}

#[test]
fn a_refused_opening_leaves_the_first_move_to_either_colour() {
    assert_eq!(judge(&[], "w 15,15\nb 7,7\nb 8,8\n").0, "-1 1 -1");
    assert_eq!(judge(&[], "b 15,15\nw 7,7\nw 8,8\n").0, "-1 1 -1");
}

#[test]
fn after_a_win_the_winner_may_open_on_the_same_point() {
    let game = alternating("0,0 0,1 1,0 1,1 2,0 2,1 3,0 3,1 4,0");
    assert_eq!(judge(&[], game + "black 4,0\nwhite 0,0\n").0, placed_then(8, "2 1 1"));
}

#[test]
fn moves_may_be_spelt_in_many_ways() {
    let input = "\u{feff}BLACK 0,0\r\n\r\n  w\t0 , 1 \n0 1 0\n1,1,1\nB: (2, 0)\nWhite 2;1";
    assert_eq!(judge(&[], input), (placed_then(5, "1"), String::new()));
}

#[test]
fn the_rule_decides_what_six_in_a_row_are_worth() {
    let six = alternating("0,0 0,9 1,0 2,9 2,0 4,9 4,0 6,9 5,0 8,9 3,0") + "white 0,0\n";
    for (rule, ending) in [("freestyle", "2 1"), ("standard", "1 -1"), ("renju", "3 1")] {
        assert_eq!(judge(&["--rule", rule], &six).0, placed_then(10, ending), "{rule}");
    }
}

#[test]
fn a_full_board_is_a_draw_and_clears() {
    let (black, white): (Vec<_>, Vec<_>) = (0..30).partition(|i| (i % 6 + i / 6 * 2) % 4 < 2);
    let (first, second) = (&black[..15], [&white[..], &black[15..]].concat());
    let turns = first.iter().zip(&second).flat_map(|(first, second)| [first, second]);
    let points: String = turns.map(|i| format!("{},{} ", i % 6, i / 6)).collect();
    let answers = judge(&["--size", "6x5"], alternating(&points) + "w 0,0").0;
    assert_eq!(answers, placed_then(29, "0 1"));
}

#[test]
fn json_is_answered_before_the_next_line_is_sent() {
    let mut child = start(&["--json", "--rule", "renju"]);
    let mut stdin = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    let mut last_answer = |points: &str| {
        let mut answer = Value::Null;
        for line in alternating(points).lines() {
            write!(stdin, "{line}\n\n").unwrap();
            answer = serde_json::from_str(&answers.next().unwrap().unwrap()).unwrap();
        }
        answer
    };
    assert_eq!(
        last_answer("0,0 0,1 1,0 1,1 2,0 2,1 3,0 3,1 4,0"),
        json!({"status": 2, "result": "win", "reason": "black has 5 in a row",
               "winning_line": [[0, 0], [1, 0], [2, 0], [3, 0], [4, 0]]})
    );
    assert_eq!(
        last_answer("5,7 0,0 6,7 2,0 7,5 4,0 7,6 6,0 7,7"),
        json!({"status": 3, "result": "foul", "reason": "double three", "winning_line": null})
    );
    assert_eq!(last_answer("7,7 7,7")["result"], "occupied");
    drop(stdin);
    assert!(child.wait().unwrap().success());
}
