//! Gomoku in the Smart Game Format: what the properties of a [`Node`] mean.

mod tree;

use std::time::Duration;

pub(crate) use tree::{Node, trees};

use super::transcript::{Entry, Transcript};
use super::{GameRecord, Note, Overrides, ReadError};
use crate::game::{Game, Outcome, Setup};
use crate::types::{Color, Error, Point, PointMap, Rule, Size};

const MOVE: [&str; 2] = ["B", "W"];
const SET_UP: [&str; 2] = ["AB", "AW"];
const PLAYER: [&str; 2] = ["PB", "PW"];
const COORDINATES: &[u8; Size::MAX] = b"abcdefghijklmnopqrstuvwxyzABCDEF";

/// One game as a file, or as part of one: games can be joined.
pub(crate) fn write(record: &GameRecord) -> String {
    let (root, moves) = nodes(record);
    format!("{}\n", root.with_line(moves.into_iter()))
}

/// The root and a node for each move, not yet joined by [`Node::with_line`].
pub(crate) fn nodes(record: &GameRecord) -> (Node, Vec<Node>) {
    let game = &record.game;
    let result = match record.result {
        Some(Outcome::Win(color)) => ["B+1", "W+1"][color],
        Some(Outcome::Draw) => "0",
        None => "",
    };
    let root = root(game.rule(), game.size(), game.setup())
        .with_text("EV", &record.event)
        .with_text("DT", &record.date)
        .with_text("PB", &record.players[Color::Black])
        .with_text("PW", &record.players[Color::White])
        .with_text("RE", result)
        .with_text("TE", &record.reason)
        .with_text("C", &record.comment);
    let node = |(index, &turn): (usize, &Option<Point>)| {
        let comment = record.notes.get(index).map(write_note).unwrap_or_default();
        move_node(record.mover(index), turn).with_text("C", &comment)
    };
    (root, game.moves().iter().enumerate().map(node).collect())
}

/// A root node that states the rule, the size, the set-up stones and who is to move.
pub(crate) fn root(rule: Rule, size: Size, setup: &Setup) -> Node {
    let sides = match (size.width(), size.height()) {
        (width, height) if width == height => width.to_string(),
        (width, height) => format!("{width}:{height}"),
    };
    let root = Node::default().with("FF", 4).with("GM", 4).with("CA", "UTF-8");
    let mut root = root.with("RU", rule.code()).with("SZ", sides);
    for (name, points) in SET_UP.into_iter().zip([&setup.black, &setup.white]) {
        root = points.iter().fold(root, |root, &point| root.with(name, point_text(point)));
    }
    if *setup == Setup::empty(Color::Black) { root } else { root.with("PL", MOVE[setup.to_move]) }
}

/// The node of a move; `None` is a pass.
pub(crate) fn move_node(color: Color, turn: Option<Point>) -> Node {
    Node::default().with(MOVE[color], turn.map(point_text).unwrap_or_default())
}

/// The move in a node, if it has one: who plays, and where. `None` for a point is a pass.
pub(crate) fn node_move(
    node: &Node,
    size: Size,
) -> Result<Option<(Color, Option<Point>)>, ReadError> {
    let mut moves = Color::BOTH.into_iter().flat_map(|c| node.values(MOVE[c]).map(move |v| (c, v)));
    let Some((color, value)) = moves.next() else { return Ok(None) };
    if moves.next().is_some() {
        return Err(ReadError::new(node.line, "one node holds two moves"));
    }
    // Older files pass with `tt`, on boards too small to have that point.
    let is_pass = value.trim().is_empty() || value == "tt" && size.width().max(size.height()) < 20;
    let turn = if is_pass { None } else { Some(parse_point(value, size, node.line)?) };
    Ok(Some((color, turn)))
}

/// The position before the first move of a tree.
pub(crate) fn start(root: &Node, overrides: &Overrides) -> Result<Game, ReadError> {
    let transcript = Transcript { entries: Vec::new(), ..read(root, overrides.size, 0)? };
    Ok(transcript.replay(overrides)?.record.game)
}

/// One variation of a tree. If there is no such variation, the replay will say so.
pub(super) fn read(
    root: &Node,
    size: Option<Size>,
    variation: usize,
) -> Result<Transcript, ReadError> {
    // Real Gomoku files say 1 (Go) and 5 as often as 4.
    if let Some(game) = root.get("GM").filter(|game| !["1", "4", "5", ""].contains(&game.trim())) {
        let cause = format!("GM[{}] is not Gomoku", Error::excerpt(game));
        return Err(ReadError::new(root.line, cause));
    }
    let size = match (size, root.get("SZ")) {
        (None, Some(sides)) => sides.replace(':', "x").parse(),
        _ => Ok(size.unwrap_or(Size::STANDARD)),
    };
    let size = size.map_err(|error| ReadError::new(root.line, error))?;
    let text = |name| root.get(name).unwrap_or_default().trim().to_owned();
    // The result is that of the game as it was played, which is the first line.
    let ending = |name| if variation == 0 { text(name) } else { String::new() };
    let line = root.variation(variation).unwrap_or_default();
    let setup = read_setup(&line, size)?;
    let entries = read_moves(&line, setup.to_move, size);
    Ok(Transcript {
        rule: root.get("RU").and_then(parse_rule),
        setup,
        players: PLAYER.map(text),
        result: parse_result(&ending("RE")),
        reason: ending("TE"),
        event: text("EV"),
        date: text("DT"),
        comment: if mover(root).is_some() { String::new() } else { text("C") },
        variations: root.variations(),
        ..Transcript::new(size, entries)
    })
}

fn mover(node: &Node) -> Option<Color> {
    Color::BOTH.into_iter().find(|&color| node.get(MOVE[color]).is_some())
}

/// Gathers the stones that are added and erased up to the first move.
fn read_setup(line: &[&Node], size: Size) -> Result<Setup, ReadError> {
    let mut stones = PointMap::filled(None);
    let mut to_move = None;
    for node in line {
        for (name, stone) in [("AE", None), ("AB", Some(Color::Black)), ("AW", Some(Color::White))]
        {
            for value in node.values(name).filter(|value| !value.trim().is_empty()) {
                parse_rectangle(value, size, node.line)?.for_each(|point| stones[point] = stone);
            }
        }
        let stated = node.get("PL").map(|value| value.trim().starts_with(['W', 'w', '2']));
        to_move = mover(node).or(stated.map(|white| Color::BOTH[usize::from(white)])).or(to_move);
        if mover(node).is_some() {
            break;
        }
    }
    let [black, white] = Color::BOTH.map(|color| {
        size.points().filter(|&point| stones[point] == Some(color)).collect::<Vec<_>>()
    });
    let to_move = to_move.unwrap_or(Color::BOTH[usize::from(black.len() > white.len())]);
    Ok(Setup { black, white, ..Setup::empty(to_move) })
}

fn read_moves(line: &[&Node], mut to_move: Color, size: Size) -> Vec<Entry> {
    let mut entries = Vec::new();
    for node in line {
        let sets_up = ["AB", "AW", "AE"].into_iter().any(|name| node.get(name).is_some());
        let turn = match node_move(node, size) {
            _ if sets_up && !entries.is_empty() => Err("stones are set up in mid-game".to_owned()),
            Ok(None) => continue,
            Ok(Some((color, turn))) if color == to_move => Ok(turn),
            Ok(Some((color, _))) => Err(format!("{color} moves out of turn")),
            Err(error) => Err(error.cause),
        };
        let note = node.get("C").map(parse_note).unwrap_or_default();
        entries.push(Entry { line: node.line, turn, note });
        to_move = !to_move;
    }
    entries
}

fn point_text(point: Point) -> String {
    [point.x(), point.y()].iter().map(|&index| char::from(COORDINATES[index])).collect()
}

fn parse_point(value: &str, size: Size, line: usize) -> Result<Point, ReadError> {
    // Capitals are the columns after `z`; a board without such columns may be written in them.
    let has_capitals = size.width().max(size.height()) > 26;
    let index = |letter: u8| {
        let letter = if has_capitals { letter } else { letter.to_ascii_lowercase() };
        COORDINATES.iter().position(|&known| known == letter)
    };
    let point = match *value.trim().as_bytes() {
        [x, y] => index(x).zip(index(y)).map(|(x, y)| Point::at(x, y)),
        _ => None,
    };
    point.filter(|&point| size.contains(point)).ok_or_else(|| {
        ReadError::new(line, format!("[{}] is no point of a {size} board", Error::excerpt(value)))
    })
}

/// The points of `aa:cc`, or the one of `aa`.
fn parse_rectangle(
    value: &str,
    size: Size,
    line: usize,
) -> Result<impl Iterator<Item = Point>, ReadError> {
    let (from, to) = value.split_once(':').unwrap_or((value, value));
    let (from, to) = (parse_point(from, size, line)?, parse_point(to, size, line)?);
    let span = |a: usize, b: usize| a.min(b)..=a.max(b);
    let row = move |y| span(from.x(), to.x()).map(move |x| Point::at(x, y));
    Ok(span(from.y(), to.y()).flat_map(row))
}

/// A rule by its protocol code or its name. Go's rule sets, which editors fill in, are no rule.
fn parse_rule(value: &str) -> Option<Rule> {
    let is_rif = value.trim().eq_ignore_ascii_case("rif");
    let by_code = value.trim().parse().ok().and_then(Rule::from_code);
    by_code.or(value.parse().ok()).or(is_rif.then_some(Rule::Renju))
}

fn parse_result(value: &str) -> Option<Outcome> {
    match value.to_ascii_lowercase().as_str() {
        "0" | "draw" | "jigo" => Some(Outcome::Draw),
        result if result.starts_with("b+") => Some(Outcome::Win(Color::Black)),
        result if result.starts_with("w+") => Some(Outcome::Win(Color::White)),
        _ => None,
    }
}

/// A move's time is the first line of its comment, as in `123ms`.
fn write_note(note: &Note) -> String {
    match note.time {
        Some(time) => format!("{}ms\n{}", time.as_millis(), note.comment).trim_end().to_owned(),
        None => note.comment.clone(),
    }
}

fn parse_note(comment: &str) -> Note {
    let (first, rest) = comment.split_once('\n').unwrap_or((comment, ""));
    let millis = first.trim().strip_suffix("ms").and_then(|digits| digits.parse().ok());
    let comment = if millis.is_some() { rest } else { comment };
    Note { time: millis.map(Duration::from_millis), comment: comment.trim().to_owned() }
}
