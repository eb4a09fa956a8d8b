//! What SGF's properties mean. Those that mean nothing to us stay in their node.

use std::iter;
use std::time::Duration;

use super::syntax::{Parser, Properties};
use super::values::{self, MARKS, MOVE, PLAYER, SET_UP};
use crate::formats::ReadOptions;
use crate::game::tree::Patch;
use crate::game::{GameInfo, GameResult, GameTree, Node, NodeId};
use crate::types::{Color, Error, ReadError, Size};

/// The games of a file, each parsed when it is asked for. There is at least one item.
pub(in crate::formats) fn read(
    text: &str,
    options: ReadOptions,
) -> impl Iterator<Item = Result<GameTree, ReadError>> + Send {
    let mut parser = Parser::new(text);
    let no_game = || Err(ReadError::new(0, "it holds no SGF game"));
    let first = next_game(&mut parser, options).unwrap_or_else(no_game);
    iter::once(first).chain(iter::from_fn(move || next_game(&mut parser, options)))
}

fn next_game(parser: &mut Parser, options: ReadOptions) -> Option<Result<GameTree, ReadError>> {
    let mut game = None;
    let parsed = parser.next_game(|parent, mut properties| match (parent, &mut game) {
        (Some(parent), Some(Ok(GameTree { nodes, size, .. }))) => {
            let follower = split_off_move(&mut properties, false);
            let id = nodes.push(parent, read_node(properties, *size));
            follower.map_or(id, |follower| nodes.push(id, read_node(follower, *size)))
        }
        // A game that is refused is still parsed to its end, where the next one begins.
        (Some(parent), _) => parent,
        (None, _) => {
            let follower = split_off_move(&mut properties, true);
            match (game.insert(read_root(properties, options)), follower) {
                (Ok(tree), Some(follower)) => {
                    tree.nodes.push(NodeId::ROOT, read_node(follower, tree.size))
                }
                _ => NodeId::ROOT,
            }
        }
    })?;
    parsed.err().map(Err).or(game)
}

/// Some files put a move in the root, or beside a set-up. It gets a node of its own, so that there
/// is a position before it to go back to.
fn split_off_move(properties: &mut Properties, is_root: bool) -> Option<Properties> {
    const OF_A_MOVE: [&str; 5] = ["B", "W", "C", "BM", "DO"];
    let has = |name| properties.get(name).is_some();
    let is_mixed =
        (is_root || SET_UP.iter().any(|&(name, _)| has(name))) && MOVE.into_iter().any(has);
    is_mixed.then(|| {
        let moved = properties.pairs.extract_if(.., |(name, _)| OF_A_MOVE.contains(&name.as_str()));
        Properties { pairs: moved.collect(), line: properties.line }
    })
}

fn read_root(mut root: Properties, options: ReadOptions) -> Result<GameTree, ReadError> {
    // Real Gomoku files say 1 (Go) and 5 as often as 4.
    if let Some(game) = root.get("GM").filter(|game| !["1", "4", "5", ""].contains(&game.trim())) {
        let cause = format!("GM[{}] is not Gomoku", Error::excerpt(game));
        return Err(ReadError::new(root.line, cause));
    }
    let size = match (options.size, root.get("SZ")) {
        (None, Some(sides)) => sides.replace(':', "x").parse(),
        (size, _) => Ok(size.unwrap_or(Size::STANDARD)),
    };
    let size = size.map_err(|error| ReadError::new(root.line, error))?;
    root.pairs.retain(|(name, _)| !["FF", "GM", "CA", "SZ"].contains(&name.as_str()));

    // `RU` and `RE` can say more than we understand, as in `W+Resign`, so they stay in the node.
    let rule = options.rule.or(root.get("RU").and_then(values::parse_rule));
    let outcome = root.get("RE").and_then(values::parse_result);
    let mut text = |name| root.take(name).unwrap_or_default().trim().to_owned();
    let info = GameInfo {
        players: PLAYER.map(&mut text),
        event: text("EV"),
        date: text("DT"),
        result: GameResult::stated(outcome, &text("TE")),
    };
    Ok(GameTree { info, ..GameTree::from_root(rule, size, read_node(root, size)) })
}

fn read_node(mut properties: Properties, size: Size) -> Node {
    let mut node = Node::default().at_line(properties.line);
    read_setup(&mut node, &mut properties, size);
    read_move(&mut node, &mut properties, size);
    if let Some(comment) = properties.take("C") {
        read_comment(&mut node, &comment);
    }
    let is_stated = |&(_, name, value): &(_, &str, &str)| properties.get(name) == Some(value);
    if let Some((mark, name, _)) = MARKS.into_iter().find(is_stated) {
        properties.take(name);
        node.set_mark(Some(mark));
    }
    for (name, value) in properties.pairs {
        node.add_property(name, value);
    }
    node
}

fn read_setup(node: &mut Node, properties: &mut Properties, size: Size) {
    for (name, stone) in SET_UP {
        for value in properties.take_all(name) {
            node.notes_mut().is_setup = true;
            match values::parse_rectangle(&value, size) {
                _ if value.trim().is_empty() => node.add_property(name, value),
                Ok(corners) => node.notes_mut().patches.push(Patch { corners, stone }),
                Err(cause) => {
                    node.notes_mut().bad_setup.get_or_insert(cause);
                    node.add_property(name, value);
                }
            }
        }
    }
    if let Some(value) = properties.take_all("PL").collect::<Vec<_>>().first() {
        let is_white = value.trim().starts_with(['W', 'w', '2']);
        node.notes_mut().to_move = Some(if is_white { Color::White } else { Color::Black });
    }
}

/// A move that cannot be read stays among the properties, to be written as it was.
fn read_move(node: &mut Node, properties: &mut Properties, size: Size) {
    let Some(mover) = Color::BOTH.into_iter().find(|&color| properties.get(MOVE[color]).is_some())
    else {
        return;
    };
    node.mover = Some(mover);
    let mut moves = properties.pairs.iter().filter(|(name, _)| MOVE.contains(&name.as_str()));
    let played = match (moves.next(), moves.next()) {
        (Some((_, value)), None) => values::parse_move(value, size),
        _ => Err("one node holds two moves".to_owned()),
    };
    match played {
        Ok(played) => {
            node.played = Some(played);
            properties.take(MOVE[mover]);
        }
        Err(cause) => node.notes_mut().bad_move = Some(cause),
    }
}

/// A move's time is the first line of its comment, as in `123ms`.
fn read_comment(node: &mut Node, comment: &str) {
    let (first, rest) = comment.split_once('\n').unwrap_or((comment, ""));
    let millis = first.trim().strip_suffix("ms").and_then(|digits| digits.parse().ok());
    let time = millis.filter(|_| node.mover.is_some()).map(Duration::from_millis);
    node.set_comment(if time.is_some() { rest } else { comment }.trim());
    node.set_time(time);
}
