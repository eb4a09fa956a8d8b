//! Searching a symmetric position: of moves that mirror each other, only one is searched.

use super::{Engine, Monitor, Progress};
use crate::game::Game;
use crate::game::mirrors::{Mirror, Mirrors};
use crate::search::{Analysis, Limits, Line};
use crate::types::{Bitboard, Error, Point};

impl Engine {
    /// Scores the best moves, no two of which mirror each other.
    pub(crate) fn rank_distinct(
        &mut self,
        game: &Game,
        limits: &Limits,
        monitor: &mut Monitor,
    ) -> Result<Analysis, Error> {
        let allowed = allowed(game, limits);
        let distinct: Bitboard =
            Mirrors::of_board(game).distinct(allowed.iter()).into_iter().collect();
        let excluded = limits.excluded | (allowed - distinct);
        self.study(game, &Limits { excluded, ..limits.clone() }.analysing(), monitor)
    }

    /// Scores the best moves, and gives those that mirror each other the same score.
    pub(crate) fn rank_alike(
        &mut self,
        game: &Game,
        limits: &Limits,
        monitor: &mut Monitor,
    ) -> Result<Analysis, Error> {
        let mirrors = Mirrors::of_board(game);
        let unfold =
            |analysis: &Analysis| unfolded(analysis, &mirrors, allowed(game, limits), limits);
        let mut unfolding = monitor.muted().on_progress(|progress| {
            if let Progress::Search(analysis) = progress {
                monitor.report(Progress::Search(&unfold(analysis)));
            }
        });
        Ok(unfold(&self.rank_distinct(game, limits, &mut unfolding)?))
    }
}

fn allowed(game: &Game, limits: &Limits) -> Bitboard {
    let empty: Bitboard = game.grid().empty_points().collect();
    (empty & limits.only.unwrap_or(empty)) - limits.excluded
}

/// The analysis with each line followed by its mirror images.
fn unfolded(
    analysis: &Analysis,
    mirrors: &Mirrors,
    allowed: Bitboard,
    limits: &Limits,
) -> Analysis {
    let image = |line: &Line, mirror: Mirror| Line {
        moves: line.moves.iter().filter_map(|&point| mirror.image(point)).collect(),
        evaluation: line.evaluation,
    };
    let mut unlisted = allowed;
    let mut is_new = |point: Point| {
        let is_new = unlisted.contains(point);
        unlisted.remove(point);
        is_new
    };
    let lines = analysis.lines.iter().flat_map(|line| mirrors.iter().map(move |m| image(line, m)));
    let lines = lines.filter(|line| is_new(line.moves[0]));
    let lost: Bitboard =
        analysis.lost_moves.iter().flat_map(|&point| mirrors.images(point)).collect();
    Analysis {
        lines: lines.take(limits.extra_lines.saturating_add(1)).collect(),
        lost_moves: (lost & allowed).iter().collect(),
        ..analysis.clone()
    }
}
