//! A review as SGF: the game with comments, and a variation for each remark.

use super::Reviewed;
use super::remarks::{Remark, remarks, verdict};
use crate::analysis::review::{Mark, MoveReview};
use crate::formats::Note;
use crate::formats::sgf::{self, Node};
use crate::formats::words::percent;
use crate::types::Color;

pub(super) fn sgf(reviewed: &Reviewed) -> String {
    let mut record = reviewed.record.clone();
    record.notes.resize(record.game.moves().len(), Note::default());
    for entry in &reviewed.review.moves {
        let note = &mut record.notes[entry.index];
        note.comment = format!("{}\n{}", note.comment, comment(reviewed, entry)).trim().to_owned();
    }
    let (root, moves) = sgf::nodes(&record);
    // Node `n` is then the position after `n` moves.
    let mut nodes = vec![root.with("C", reviewed.conclusions().join("\n"))];
    nodes.extend(moves);
    for entry in &reviewed.review.moves {
        add_variations(&mut nodes, entry, record.game.moves().len());
    }
    let game = Node::default().with_line(nodes.into_iter());
    format!("{}\n", game.children[0])
}

fn comment(reviewed: &Reviewed, entry: &MoveReview) -> String {
    let chance = format!("Black's chance: {}", percent(entry.black_chance(entry.evaluation)));
    let remarks = remarks(entry).into_iter().map(|remark| reviewed.sentence(&remark));
    let lines = [chance, verdict(entry)].into_iter().chain(remarks);
    lines.filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n")
}

fn add_variations(nodes: &mut [Node], entry: &MoveReview, moves: usize) {
    let node = std::mem::take(&mut nodes[entry.index + 1]);
    nodes[entry.index + 1] = match entry.mark() {
        Some(Mark::Blunder) => node.with("BM", 2),
        Some(Mark::Inaccuracy) => node.with("DO", ""),
        _ if entry.is_marked() => node.with("BM", 1),
        _ => node,
    };
    for remark in remarks(entry) {
        let from = entry.index + usize::from(remark.follows);
        // A variation after the last move would be read as more of the game.
        if from < moves {
            let first = if remark.follows { !entry.color } else { entry.color };
            nodes[from].children.extend(variation(&remark, first));
        }
    }
}

fn variation(remark: &Remark, first: Color) -> Vec<Node> {
    let node = |(ply, &point)| match ply {
        0 => sgf::move_node(first, Some(point)).with("C", &remark.text),
        _ => sgf::move_node([first, !first][ply % 2], Some(point)),
    };
    Node::default().with_line(remark.line.iter().enumerate().map(node)).children
}
