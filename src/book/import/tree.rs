//! The positions, comments and labels of a game tree.

use super::batch::Batch;
use crate::book::fault::Result;
use crate::book::key::{Place, Stones};
use crate::book::record::{HIGHLIGHT, Record};
use crate::formats::Labels;
use crate::game::{GameTree, Node, NodeId, Notation};
use crate::types::{Color, Error, Move};

impl Batch<'_> {
    /// Adds every line, up to a move that cannot be made. Returns what is wrong with the first such.
    ///
    /// A foul, or a move after a five, is no obstacle: libraries have them, to say what they lead to.
    pub(super) fn add_tree(&mut self, tree: &GameTree) -> Result<Option<String>> {
        let mut first_fault = None;
        let mut waiting = vec![(NodeId::ROOT, Stones::empty(tree.rule(), tree.size()))];
        while let Some((id, before)) = waiting.pop() {
            let stones = match after(tree, id, before) {
                Ok(stones) => stones,
                Err(cause) => {
                    first_fault.get_or_insert(cause);
                    continue;
                }
            };
            let place = stones.place();
            let record = self.record(tree, id, &place);
            // As in Rapfi, the empty board is no position unless something is said of it.
            if stones.count() > 0 || !record.is_bare() {
                self.add(place.key, record)?;
            }
            let first = waiting.len();
            waiting.extend(tree.children(id).map(|child| (child, stones.clone())));
            waiting[first..].reverse();
        }
        Ok(first_fault)
    }

    fn record(&mut self, tree: &GameTree, id: NodeId, place: &Place) -> Record {
        let mut record = Record { comment: tree[id].comment().to_owned(), ..Record::default() };
        let Labels { moves, points } = Labels::of(tree, id);
        let on_moves = moves.into_iter().filter_map(|(next, label)| {
            let node = &tree[next];
            Some((node.played?.point()?, Some(label).filter(|l| !l.is_empty()).or(sign(node))?))
        });
        for (point, label) in on_moves.chain(points) {
            let kept = record.labels.entry(place.inward(point)).or_insert(label.to_owned());
            self.imported.clashes += u64::from(kept != label);
        }
        record
    }
}

/// The label that stands for a mark on a move.
fn sign(node: &Node) -> Option<&'static str> {
    node.mark().map(|mark| mark.sign()).or(node.is_highlighted().then_some(HIGHLIGHT))
}

/// The position once a node has set up its stones or made its move.
fn after(tree: &GameTree, id: NodeId, mut stones: Stones) -> std::result::Result<Stones, String> {
    let node = &tree[id];
    if let Some(cause) = &node.notes().bad_setup {
        return Err(cause.clone());
    }
    for patch in &node.notes().patches {
        for point in patch.points() {
            stones.points.iter_mut().for_each(|points| points.retain(|&other| other != point));
            patch.stone.into_iter().for_each(|color| stones.points[color].push(point));
        }
    }
    if id == NodeId::ROOT || node.sets_up_stones() || node.notes().to_move.is_some() {
        let [black, white] = stones.points.each_ref().map(Vec::len);
        let next_mover = || tree.continuations(id).first().and_then(|&next| tree[next].mover);
        let by_count = if black > white { Color::White } else { Color::Black };
        stones.to_move =
            node.mover.or_else(next_mover).or(node.notes().to_move).unwrap_or(by_count);
    }
    match node.move_by(stones.to_move)? {
        Some(Move::Stone(point)) if !stones.is_empty_at(point) => {
            Err(Notation::default().explain(&Error::Occupied(point), tree.size()))
        }
        Some(played) => Ok(stones.after(played.point())),
        None => Ok(stones),
    }
}
