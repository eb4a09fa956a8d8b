//! A review as SGF: the game with comments, and a variation for each remark.

use std::mem;

use super::Reviewed;
use super::remarks::{Remark, remarks, verdict};
use crate::analysis::review::{Mark, MoveReview};
use crate::formats::sgf::{self, Node};
use crate::formats::words::percent;
use crate::formats::{GameRecord, Note};

pub(super) fn sgf(reviewed: &Reviewed) -> String {
    let mut record = reviewed.record.clone();
    record.notes.resize(record.game.moves().len(), Note::default());
    for entry in &reviewed.review.moves {
        let note = &mut record.notes[entry.index];
        note.comment = format!("{}\n{}", note.comment, comment(reviewed, entry)).trim().to_owned();
    }
    let conclusions = reviewed.conclusions().join("\n");
    record.comment = format!("{}\n{conclusions}", record.comment).trim().to_owned();
    let (root, moves) = sgf::nodes(&record);
    // Node `n` is then the position after `n` moves.
    let mut nodes = vec![root];
    nodes.extend(moves);
    // Backwards, so that a better move takes precedence over the same move as a reply.
    for entry in reviewed.review.moves.iter().rev() {
        nodes[entry.index + 1] = marked(mem::take(&mut nodes[entry.index + 1]), entry);
        for remark in remarks(entry) {
            add_variation(&mut nodes, &record, entry.index + usize::from(remark.follows), &remark);
        }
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

/// The move's node with SGF's own mark for a bad or doubtful move.
fn marked(node: Node, entry: &MoveReview) -> Node {
    match entry.mark() {
        Some(Mark::Blunder) => node.with("BM", 2),
        Some(Mark::Inaccuracy) => node.with("DO", ""),
        _ if entry.is_marked() => node.with("BM", 1),
        _ => node,
    }
}

/// Adds a line that begins after `start` moves as a variation, from where it leaves the game.
fn add_variation(nodes: &mut [Node], record: &GameRecord, start: usize, remark: &Remark) {
    let moves = record.game.moves();
    let shared =
        remark.line.iter().zip(&moves[start..]).take_while(|&(&a, &b)| Some(a) == b).count();
    let (fork, line) = (start + shared, &remark.line[shared..]);
    // A variation after the last move would be read as more of the game.
    let Some(&first) = line.first().filter(|_| fork < moves.len()) else { return };
    let same_move = Ok(Some((record.mover(fork), Some(first))));
    let parent = &mut nodes[fork];
    if parent.children.iter().all(|child| sgf::node_move(child, record.game.size()) != same_move) {
        let node = |(ply, &point)| {
            let comment = if ply == 0 { remark.text.as_str() } else { "" };
            sgf::move_node(record.mover(fork + ply), Some(point)).with_text("C", comment)
        };
        *parent = mem::take(parent).with_line(line.iter().enumerate().map(node));
    }
}
