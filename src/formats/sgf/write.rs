//! A whole tree as SGF.

use super::values::{self, MARKS, MOVE, PLAYER, SET_UP};
use crate::game::tree::Patch;
use crate::game::{GameTree, Node, NodeId};
use crate::types::Color;

const NODES_PER_LINE: usize = 10;

/// One game as a file, or as part of one: games can be joined.
pub(in crate::formats) fn write(tree: &GameTree) -> String {
    let mut writer = Writer { text: String::from("("), property: String::new() };
    // How many nodes stand in the innermost bracket.
    let mut run = 0;
    for id in tree.nodes.walk() {
        let parent = tree.parent(id);
        if is_variation(tree, id) {
            writer.text += "\n(";
            run = 0;
        } else if parent == Some(NodeId::ROOT) || run > 0 && run % NODES_PER_LINE == 0 {
            writer.text.push('\n');
        }
        writer.node(tree, id);
        run += 1;
        if tree.nodes.first_child(id).is_none() {
            writer.text += &")".repeat(variations_ending_at(tree, id));
        }
    }
    writer.text + ")\n"
}

/// Whether a node has siblings, and so opens a bracket.
fn is_variation(tree: &GameTree, id: NodeId) -> bool {
    tree.parent(id).is_some_and(|parent| tree.children(parent).nth(1).is_some())
}

fn variations_ending_at(tree: &GameTree, leaf: NodeId) -> usize {
    let mut count = 0;
    for id in std::iter::successors(Some(leaf), |&id| tree.parent(id)) {
        count += usize::from(is_variation(tree, id));
        if tree.nodes.next_sibling(id).is_some() {
            break;
        }
    }
    count
}

struct Writer {
    text: String,
    /// The last property of this node, whose name further values do not repeat.
    property: String,
}

impl Writer {
    fn node(&mut self, tree: &GameTree, id: NodeId) {
        let node = &tree[id];
        let is_root = id == NodeId::ROOT;
        self.text.push(';');
        self.property.clear();
        if is_root {
            self.board(tree);
        }
        self.setup(node);
        if is_root {
            self.info(tree);
        }
        self.move_and_notes(node);
        for (name, value) in node.properties() {
            if !(is_root && ["RU", "RE"].contains(&name)) {
                self.put(name, value);
            }
        }
    }

    fn board(&mut self, tree: &GameTree) {
        self.put("FF", "4");
        self.put("GM", "4");
        self.put("CA", "UTF-8");
        // The file's own words stand for as long as they are true.
        let is_true = |text: &&str| values::parse_rule(text) == tree.stated_rule;
        let code = tree.rule().code().to_string();
        self.put("RU", tree[NodeId::ROOT].property("RU").filter(is_true).unwrap_or(&code));
        match (tree.size.width(), tree.size.height()) {
            (width, height) if width == height => self.put("SZ", &width.to_string()),
            (width, height) => self.put("SZ", &format!("{width}:{height}")),
        }
    }

    fn info(&mut self, tree: &GameTree) {
        self.put_text("EV", &tree.info.event);
        self.put_text("DT", &tree.info.date);
        for color in Color::BOTH {
            self.put_text(PLAYER[color], tree.player(color));
        }
        let outcome = tree.info.result.outcome;
        let is_true = |text: &&str| values::parse_result(text) == outcome;
        let original = tree[NodeId::ROOT].property("RE").filter(is_true);
        self.put_text("RE", original.unwrap_or(values::result_text(outcome)));
        self.put_text("TE", &tree.info.result.reason());
    }

    fn setup(&mut self, node: &Node) {
        for (name, stone) in SET_UP {
            let patches = node.notes().patches.iter().filter(|other| other.stone == stone);
            for &Patch { corners, .. } in patches {
                match corners.map(values::point_text) {
                    [from, to] if from == to => self.put(name, &from),
                    [from, to] => self.put(name, &format!("{from}:{to}")),
                }
            }
        }
        if let Some(color) = node.notes().to_move {
            self.put("PL", MOVE[color]);
        }
    }

    fn move_and_notes(&mut self, node: &Node) {
        if let Some((mover, played)) = node.mover.zip(node.played) {
            self.put(MOVE[mover], &played.point().map(values::point_text).unwrap_or_default());
        }
        match node.time() {
            Some(time) => {
                let comment = format!("{}ms\n{}", time.as_millis(), node.comment());
                self.put("C", comment.trim_end());
            }
            None => self.put_text("C", node.comment()),
        }
        if let Some((_, name, value)) = MARKS.iter().find(|(mark, ..)| node.mark() == Some(*mark)) {
            self.put(name, value);
        }
    }

    /// Adds a value to a property. Any text is safe.
    fn put(&mut self, name: &str, value: &str) {
        if self.property != name {
            name.clone_into(&mut self.property);
            self.text += name;
        }
        self.text.push('[');
        for character in value.chars() {
            if matches!(character, '\\' | ']') {
                self.text.push('\\');
            }
            self.text.push(character);
        }
        self.text.push(']');
    }

    /// Like [`Writer::put`], but leaves out empty text.
    fn put_text(&mut self, name: &str, text: &str) {
        if !text.is_empty() {
            self.put(name, text);
        }
    }
}
