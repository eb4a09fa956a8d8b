//! All that the book holds about one position.

use std::collections::BTreeMap;

use super::finding::{Bound, Finding, Origin};
use crate::types::{Point, Score};

/// Its points are turned as its key is.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Record {
    /// A person's mark on the move that led here. Any character is kept; five have a meaning.
    pub(super) tag: Option<u8>,
    /// The best-founded statement about this very position.
    pub(super) found: Option<Finding>,
    /// What its children say. It stands beside `found`, so that backing up destroys nothing.
    pub(super) backed_up: Option<Finding>,
    /// After a search from here, the most that a move with no score of its own is worth.
    pub(super) others: Option<Score>,
    pub(crate) comment: String,
    pub(super) labels: BTreeMap<Point, String>,
    /// The imported games that went on with each move.
    pub(super) played: BTreeMap<Point, Tally>,
}

/// The games that the mover won, drew, lost, and left without a result.
pub(crate) type Tally = [u32; 4];

/// The label that stands for RenLib's mark.
pub(super) const HIGHLIGHT: &str = "*";

/// The tags that mean something. They speak for the player who has just moved.
pub(super) mod tag {
    pub(in crate::book) const WINS: u8 = b'w';
    pub(in crate::book) const LOSES: u8 = b'l';
    pub(in crate::book) const DRAWS: u8 = b'd';
    pub(in crate::book) const AVOID: u8 = b'x';
    pub(in crate::book) const PREFER: u8 = b'!';
}

impl Record {
    /// Whether it says no more than that the position belongs to the book.
    pub(super) fn is_bare(&self) -> bool {
        *self == Self::default()
    }

    /// The finding that counts, whatever the tag says.
    pub(super) fn latest(&self) -> Option<Finding> {
        self.backed_up.or(self.found)
    }

    /// The position's worth, if only as a bound. A marked result overrules a score that disagrees.
    pub(super) fn worth(&self) -> Option<Finding> {
        let known = self.latest().filter(|finding| !finding.is_blank());
        let agreeing =
            |agrees: fn(Score) -> bool| known.filter(|f| f.is_exact() && agrees(f.score));
        match self.tag {
            Some(tag::WINS) => agreeing(Score::is_loss).or(Some(Finding::STATED_LOSS)),
            Some(tag::LOSES) => agreeing(Score::is_win).or(Some(Finding::STATED_WIN)),
            Some(tag::DRAWS) => Some(Finding::STATED_DRAW),
            _ => known,
        }
    }

    /// The same, if it is sound enough to play by.
    pub(super) fn exact_worth(&self) -> Option<Finding> {
        self.worth().filter(Finding::is_exact).or(self.exact_finding())
    }

    pub(super) fn exact_finding(&self) -> Option<Finding> {
        self.found.filter(|finding| finding.is_exact() && !finding.is_blank())
    }

    /// Whether the move that leads here needs no place among the `others`.
    pub(super) fn is_accounted_for(&self) -> bool {
        self.worth().is_some() || self.tag == Some(tag::AVOID)
    }

    /// Keeps a finding if it outranks the present one. Returns whether it did.
    pub(super) fn offer(&mut self, finding: Finding) -> bool {
        let is_better = self.found.is_none_or(|found| finding.outranks(&found));
        if is_better {
            self.found = Some(finding);
            self.backed_up.take_if(|backed_up| !backed_up.outranks(&finding));
        }
        is_better
    }

    /// The tag, or else the one that the engine's own result amounts to.
    pub(crate) fn tag_or_result(&self) -> Option<u8> {
        let is_ours = self.backed_up.is_some()
            || self.found.is_some_and(|f| matches!(f.origin, Origin::Search | Origin::Proof));
        let result = self.latest().filter(|finding| is_ours && finding.is_decided());
        self.tag.or(result.map(|f| if f.score.is_win() { tag::LOSES } else { tag::WINS }))
    }

    /// The value, depth and bound, as Rapfi and Yixin-Board have them.
    pub(crate) fn numbers(&self) -> (i16, i16, Bound) {
        let numbers = |f: Finding| (f.portable_score().to_bits(), f.depth, f.bound);
        self.latest().map_or((0, 0, Bound::Unknown), numbers)
    }

    /// What is written on the point of the move that leads here: `w8`, `l*`, `d` or `61%`.
    pub(crate) fn caption(&self) -> String {
        let worth = self.worth();
        match (self.tag_or_result(), worth) {
            (Some(tag @ (tag::WINS | tag::LOSES)), _) => {
                let plies = worth.and_then(|worth| worth.plies_to_five());
                let length = plies.map_or("*".to_owned(), |plies| (plies + 1).to_string());
                format!("{}{length}", char::from(tag))
            }
            (Some(tag), _) if tag.is_ascii_graphic() => char::from(tag).to_string(),
            (_, Some(worth)) if worth.bound == Bound::Exact || self.backed_up.is_some() => {
                format!("{}%", ((100.0 * (-worth.score).win_probability()) as u8).min(99))
            }
            _ => String::new(),
        }
    }

    /// Takes in another record of the same position. Both comments are kept; of two tags, or two
    /// labels on a point, ours is. Returns how many of theirs were left out for that reason.
    pub(super) fn merge(&mut self, theirs: Self, join_games: fn(u32, u32) -> u32) -> u64 {
        let mut clashes = 0;
        if let Some(tag) = theirs.tag {
            clashes += u64::from(*self.tag.get_or_insert(tag) != tag);
        }
        for (point, label) in theirs.labels {
            clashes += u64::from(*self.labels.entry(point).or_insert(label.clone()) != label);
        }
        self.add_comment(&theirs.comment);
        let is_taken = theirs.found.is_some_and(|finding| self.offer(finding));
        if is_taken || self.found.is_none() {
            self.others = theirs.others.or(self.others);
            self.backed_up = self.backed_up.or(theirs.backed_up);
        }
        for (point, tally) in theirs.played {
            let ours = self.played.entry(point).or_default().iter_mut();
            ours.zip(tally).for_each(|(ours, theirs)| *ours = join_games(*ours, theirs));
        }
        clashes
    }

    /// Adds a comment on lines of its own, unless it is there already.
    pub(super) fn add_comment(&mut self, comment: &str) {
        let holds = |text: &str, part: &str| format!("\n{text}\n").contains(&format!("\n{part}\n"));
        if comment.is_empty() || holds(&self.comment, comment) {
            return;
        }
        if self.comment.is_empty() || holds(comment, &self.comment) {
            comment.clone_into(&mut self.comment);
        } else {
            self.comment = format!("{}\n{comment}", self.comment);
        }
    }
}
