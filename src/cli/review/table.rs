//! A review as a table for the terminal.

use anstyle::{AnsiColor, Style};

use super::Reviewed;
use super::remarks::{remarks, verdict};
use crate::analysis::review::{Mark, MoveReview};
use crate::formats::words::percent;
use crate::search::Evaluation;

const BAR_WIDTH: usize = 10;

/// The table with its heading and conclusions. Print it through `anstream`.
pub(super) fn render(reviewed: &Reviewed) -> String {
    let heading = [reviewed.origin(), reviewed.record.pairing(), Some(reviewed.record.summary())];
    let mut lines: Vec<_> = heading.into_iter().flatten().collect();
    lines.extend([String::new(), "   #  side   move     score  Black's chance".to_owned()]);
    for entry in &reviewed.review.moves {
        lines.push(row(reviewed, entry));
        lines.extend(remarks(entry).iter().map(|r| format!("{:13}{}", "", reviewed.sentence(r))));
    }
    lines.push(String::new());
    lines.extend(reviewed.conclusions());
    lines.iter().map(|line| line.trim_end().to_owned() + "\n").collect()
}

fn row(reviewed: &Reviewed, entry: &MoveReview) -> String {
    let name = reviewed.move_name(entry) + entry.mark().map_or("", Mark::sign);
    let score = [entry.evaluation, Evaluation(-entry.evaluation.0)][entry.color];
    let chance = score.win_probability();
    let bar = "#".repeat((chance * BAR_WIDTH as f64).round() as usize);
    let note = if entry.is_opening { "opening".to_owned() } else { verdict(entry) };
    let (number, color, chance) = (entry.index + 1, entry.color, percent(chance));
    let text = format!(
        "{number:>4}  {color}  {name:<7} {score:>6}  {chance:>4} {bar:.<BAR_WIDTH$}  {note}"
    );
    let style = style(entry);
    format!("{style}{}{style:#}", text.trim_end())
}

fn style(entry: &MoveReview) -> Style {
    match entry.mark() {
        _ if entry.lost_the_game => AnsiColor::Red.on_default().bold(),
        Some(Mark::Blunder) => AnsiColor::Red.on_default(),
        _ if entry.is_marked() => AnsiColor::Yellow.on_default(),
        _ => Style::new(),
    }
}
