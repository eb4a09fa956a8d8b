//! Labels on points. SGF has them in the node of the position, and we in that of the move.

use std::collections::{BTreeMap, HashMap};

use super::values::{parse_point, point_text};
use crate::game::{GameTree, Node, NodeId};
use crate::types::{Move, Point, Size};

pub(super) const LABEL: &str = "LB";

/// The labels of a position.
pub(crate) struct Labels<'a> {
    /// Each continuation, with a label that may be empty.
    pub(crate) moves: Vec<(NodeId, &'a str)>,
    /// Those on points where no move is made.
    pub(crate) points: Vec<(Point, &'a str)>,
}

impl<'a> Labels<'a> {
    /// Of the position after a node.
    pub(crate) fn of(tree: &'a GameTree, id: NodeId) -> Self {
        let nodes = tree.nodes.of_position(id);
        let given = nodes.into_iter().flat_map(|node| labels(node, tree.size));
        let mut points: BTreeMap<_, _> = given.filter(|(_, label)| !label.is_empty()).collect();
        let labelled = |next: NodeId| {
            let given = point_of(&tree[next]).and_then(|point| points.remove(&point));
            match tree[next].label() {
                "" if tree.parent(next) != Some(id) => (next, given.unwrap_or_default()),
                own => (next, own),
            }
        };
        let moves = tree.continuations(id).into_iter().map(labelled).collect();
        Self { moves, points: points.into_iter().collect() }
    }
}

/// The labels that the file put in a node, whether or not a move is made on their points.
fn labels(node: &Node, size: Size) -> impl Iterator<Item = (Point, &str)> {
    stored(node).filter_map(move |value| parse(value, size))
}

/// Labels a point on which no move is made.
pub(crate) fn add_label(node: &mut Node, point: Point, label: &str) {
    node.add_property(LABEL, value(point, label));
}

/// Gives each move the label that its point has in the node before it.
pub(super) fn hand_to_moves(tree: &mut GameTree) {
    let is_labelled = |&id: &NodeId| tree[id].property(LABEL).is_some();
    for id in tree.nodes.walk().filter(is_labelled).collect::<Vec<_>>() {
        let owned = |(point, label): (Point, &str)| (point, label.to_owned());
        let labels: HashMap<_, _> = labels(&tree[id], tree.size).map(owned).collect();
        for child in tree.children(id).collect::<Vec<_>>() {
            if let Some(label) = point_of(&tree[child]).and_then(|point| labels.get(&point)) {
                tree[child].set_label(label);
            }
        }
    }
}

/// The values of a node's `LB`: those that were read, as their moves now have them, and then those
/// that other moves have gained.
pub(super) fn values(tree: &GameTree, id: NodeId) -> Vec<String> {
    let children = || tree.children(id).map(|child| &tree[child]);
    let moves = || children().filter_map(|child| Some((point_of(child)?, child.label())));
    if tree[id].property(LABEL).is_none() && moves().all(|(_, label)| label.is_empty()) {
        return Vec::new();
    }
    let mut current: HashMap<_, _> = moves().collect();
    let mut values = Vec::new();
    for stored in stored(&tree[id]) {
        let point = parse(stored, tree.size).map(|(point, _)| point);
        match point.and_then(|point| current.remove_entry(&point)) {
            Some((_, "")) => {}
            Some((point, label)) => values.push(value(point, label)),
            None => values.push(stored.to_owned()),
        }
    }
    let gained = moves().filter_map(|(point, _)| current.remove_entry(&point));
    let gained = gained.filter(|(_, label)| !label.is_empty());
    values.extend(gained.map(|(point, label)| value(point, label)));
    values
}

fn stored(node: &Node) -> impl Iterator<Item = &str> {
    node.properties().filter(|&(name, _)| name == LABEL).map(|(_, value)| value)
}

fn parse(value: &str, size: Size) -> Option<(Point, &str)> {
    let (point, label) = value.split_once(':')?;
    Some((parse_point(point, size).ok()?, label))
}

fn value(point: Point, label: &str) -> String {
    format!("{}:{label}", point_text(point))
}

fn point_of(node: &Node) -> Option<Point> {
    node.played.and_then(Move::point)
}
