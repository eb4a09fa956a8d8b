//! A review as a table.

use super::remarks::{conclusions, origin, remarks, verdict};
use crate::engine::{MoveReview, Review};
use crate::game::{Mark, Notation};
use crate::report::ansi::{Style, paint};
use crate::report::words::{pairing, percent, summary};

const BAR_WIDTH: usize = 10;

impl Review {
    /// The table that `fivefold review` prints. With `colored` it has a terminal's escape codes.
    pub fn to_text(&self, notation: Notation, colored: bool) -> String {
        let size = self.game.size();
        let heading = [origin(self), pairing(&self.tree), Some(summary(&self.tree, &self.game))];
        let mut lines: Vec<_> = heading.into_iter().flatten().collect();
        lines.extend([String::new(), "   #  side   move     score  Black's chance".to_owned()]);
        for reviewed in &self.moves {
            let style = if colored { style(reviewed) } else { Style::Plain };
            lines.push(paint(row(reviewed, &notation.name(reviewed.played, size)), style));
            for remark in remarks(reviewed) {
                lines.push(format!("{:13}{}", "", remark.sentence(notation, size)));
            }
        }
        lines.push(String::new());
        lines.extend(conclusions(self, notation));
        lines.iter().map(|line| line.trim_end().to_owned() + "\n").collect()
    }
}

fn row(reviewed: &MoveReview, name: &str) -> String {
    let name = name.to_owned() + reviewed.mark().map_or("", Mark::sign);
    let score = reviewed.for_black(reviewed.evaluation);
    let chance = percent(score.win_probability());
    let bar = "#".repeat((score.win_probability() * BAR_WIDTH as f64).round() as usize);
    let note = if reviewed.is_opening { "opening".to_owned() } else { verdict(reviewed) };
    let row = format!(
        "{:>4}  {}  {name:<7} {score:>6}  {chance:>4} {bar:.<BAR_WIDTH$}  {note}",
        reviewed.number(),
        reviewed.color,
    );
    row.trim_end().to_owned()
}

fn style(reviewed: &MoveReview) -> Style {
    match reviewed.mark() {
        _ if reviewed.lost_the_game => Style::BoldRed,
        Some(Mark::Blunder) => Style::Red,
        _ if reviewed.is_marked() => Style::Yellow,
        _ => Style::Plain,
    }
}
