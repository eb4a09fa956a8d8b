//! A tree as a library.

use std::iter;

use super::layout::{self, *};
use crate::formats::transcript::cannot_hold;
use crate::formats::{Encoding, Labels, sgf};
use crate::game::{GameTree, Node, NodeId};
use crate::types::{Color, Error, Move, Point, ReadError, Size};

const FORMAT: &str = "a RenLib library";

/// Every line with its comments, labels and marks. The rule, names and result are not written.
pub(in crate::formats) fn write(tree: &GameTree, encoding: Encoding) -> Result<Vec<u8>, Error> {
    if tree.size != Size::STANDARD {
        return Err(cannot_hold(FORMAT, &format!("a {} board", tree.size)));
    }
    let mut writer = Writer { tree, encoding, nodes: Vec::new(), has_pass: false };
    let mut waiting =
        vec![Waiting { item: Item::Node(NodeId::ROOT, ""), depth: 0, has_sibling: false }];
    while let Some(next) = waiting.pop() {
        let followers = writer.put(next)?.into_iter().rev().enumerate();
        let depth = next.depth + 1;
        for (later, item) in followers {
            waiting.push(Waiting { item, depth, has_sibling: later > 0 });
        }
    }

    // RenLib leaves out a root that says nothing, if h8 is the only first move.
    let (version, nodes) = match writer.nodes[..] {
        [NO_POINT, 0, CENTER, flags, ..]
            if flags & (HAS_SIBLING | IS_NO_MOVE) == 0 && !writer.has_pass =>
        {
            (PLAIN_VERSION, &writer.nodes[2..])
        }
        _ => (LATEST_VERSION, &writer.nodes[..]),
    };
    let mut bytes = [SIGNATURE, &version].concat();
    bytes.resize(HEADER_LENGTH, 0xff);
    bytes.extend(nodes);
    Ok(bytes)
}

/// What becomes a node of the library.
#[derive(Clone, Copy)]
enum Item<'a> {
    /// With the label of its point.
    Node(NodeId, &'a str),
    /// On a point where no move is made.
    Label(Point, &'a str),
}

#[derive(Clone, Copy)]
struct Waiting<'a> {
    item: Item<'a>,
    /// The number of its move.
    depth: usize,
    has_sibling: bool,
}

struct Writer<'a> {
    tree: &'a GameTree,
    encoding: Encoding,
    nodes: Vec<u8>,
    has_pass: bool,
}

impl<'a> Writer<'a> {
    /// Writes an item, and returns those that follow it.
    fn put(
        &mut self,
        Waiting { item, depth, has_sibling }: Waiting,
    ) -> Result<Vec<Item<'a>>, Error> {
        let flag = |is_set: bool, bit: u8| if is_set { bit } else { 0 };
        let sibling = flag(has_sibling, HAS_SIBLING);
        let (id, label) = match item {
            Item::Node(id, label) => (id, label),
            Item::Label(point, label) => {
                let flags = sibling | IS_LEAF | IS_NO_MOVE;
                self.record(layout::move_byte(point.into()), flags, "", label)?;
                return Ok(Vec::new());
            }
        };
        let node = &self.tree[id];
        let position = self.tree.nodes.of_position(id);
        if position.iter().any(|node| !node.notes().patches.is_empty()) {
            return Err(cannot_hold(FORMAT, "set-up stones"));
        }
        let played = node.move_by(!Color::after(depth)).map_err(|cause| {
            ReadError::new(node.source_line(), format!("move {depth}: {cause}"))
        })?;
        self.has_pass |= played == Some(Move::Pass);

        let followers = self.followers(id);
        let flags = sibling
            | flag(followers.is_empty(), IS_LEAF)
            | flag(node.is_highlighted(), IS_MARKED)
            | flag(node.property(START).is_some(), IS_START);
        let point = played.map_or(NO_POINT, layout::move_byte);
        self.record(point, flags, &comment(&position), label)?;
        Ok(followers)
    }

    fn followers(&self, id: NodeId) -> Vec<Item<'a>> {
        let Labels { moves, points } = Labels::of(self.tree, id);
        let moves = moves.into_iter().map(|(id, label)| Item::Node(id, label));
        moves.chain(points.into_iter().map(|(point, label)| Item::Label(point, label))).collect()
    }

    fn record(&mut self, point: u8, flags: u8, comment: &str, label: &str) -> Result<(), Error> {
        let commented = if comment.is_empty() { flags } else { flags | HAS_COMMENT };
        match label {
            "" => self.nodes.extend([point, commented]),
            _ => self.nodes.extend([point, commented | IS_EXTENDED, 0, HAS_LABEL]),
        }
        for text in [comment, label].into_iter().filter(|text| !text.is_empty()) {
            let text = text.replace('\0', " ").replace('\n', "\r\n");
            let bytes = self.encoding.encode(&text)?;
            self.nodes.extend(bytes.iter());
            self.nodes.extend(iter::repeat_n(0, 2 - bytes.len() % 2));
        }
        Ok(())
    }
}

/// All that is said of a position, as a title and a text.
fn comment(position: &[&Node]) -> String {
    let parts =
        position.iter().map(|node| sgf::timed_comment(node)).filter(|part| !part.is_empty());
    let whole = parts.collect::<Vec<_>>().join("\n");
    match position[0].property(sgf::NAME) {
        _ if position[0].has_title => whole.replacen('\n', &TITLE_END.to_string(), 1),
        Some(title) => format!("{}{TITLE_END}{whole}", title.replace('\n', " ")),
        None if whole.is_empty() => whole,
        None => format!("{TITLE_END}{whole}"),
    }
}
