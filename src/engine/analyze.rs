//! Searches whose scores and lines matter as much as their move.

use std::mem;
use std::time::Duration;

use super::{Engine, Monitor, Progress, WhyNot};
use crate::game::Game;
use crate::search::{Analysis, Limits, Line};
use crate::types::{Bitboard, Error, Point};

/// With no limit, how long the best move is sought before the moves asked about.
const GLANCE: Duration = Duration::from_secs(1);
/// The search for each further move of a forced line.
const PLAY_OUT_NODES: u64 = 10_000;

impl Engine {
    /// Scores the best moves, as many as [`Limits::lines`] asks for. Unlike [`Engine::search`], it
    /// searches a forced move too, and follows each forced win or loss to its five. That takes a
    /// few milliseconds for each move that the line lacks, beyond the limits and even after a stop.
    ///
    /// Of moves that are [mirror images](Game::mirror_images) it lists one, unless
    /// [`Limits::only`] names more.
    pub fn analyze(
        &mut self,
        game: &Game,
        limits: &Limits,
        monitor: &mut Monitor,
    ) -> Result<Analysis, Error> {
        let analysis = match limits.only {
            None => self.rank_distinct(game, limits, monitor)?,
            Some(_) => self.rank_alike(game, limits, monitor)?,
        };
        Ok(self.play_out_lines(game, analysis))
    }

    /// Judges these moves beside the best one. Each of the two searches gets half of the time, and
    /// the whole of any other limit. It fails if a move is illegal.
    pub fn why_not(
        &mut self,
        game: &Game,
        moves: &[Point],
        limits: &Limits,
        monitor: &mut Monitor,
    ) -> Result<WhyNot, Error> {
        moves.iter().try_for_each(|&point| game.check(point))?;
        let count = moves.iter().copied().collect::<Bitboard>().iter().count();
        if count == 0 {
            return Err(Error::NoMove);
        }
        let move_time = limits.fixed_time().map(|time| time / 2);
        let half = Limits { move_time, time_left: None, ..limits.clone() }.analysing();

        let is_bounded = half.move_time.is_some() || half.depth.is_some() || half.nodes.is_some();
        let glance = if is_bounded { half.clone() } else { half.clone().move_time(GLANCE) };
        let best = self.analyze(game, &glance.lines(1), &mut monitor.muted())?.lines.swap_remove(0);

        let limits = half.lines(count).only(moves.iter().copied());
        let mut comparing = monitor.muted().on_progress(|progress| {
            if let Progress::Search(asked) = progress {
                let why_not = WhyNot { best: best.clone(), asked: asked.clone() };
                monitor.report(Progress::WhyNot(&why_not));
            }
        });
        let asked = self.rank_alike(game, &limits, &mut comparing)?;
        drop(comparing);
        Ok(WhyNot { best, asked: self.play_out_lines(game, asked) })
    }

    fn play_out_lines(&mut self, game: &Game, mut analysis: Analysis) -> Analysis {
        let lines = mem::take(&mut analysis.lines);
        analysis.lines = lines.into_iter().map(|line| self.play_out(game, line)).collect();
        analysis
    }

    /// Continues a line that wins or loses by force up to its five, of which a search may stop short.
    pub(super) fn play_out(&mut self, game: &Game, mut line: Line) -> Line {
        let Some(plies) = line.evaluation.0.plies_to_five() else { return line };
        let mut game = game.clone();
        if line.moves.iter().any(|&point| game.play(point).is_err()) {
            return line;
        }
        let limits = Limits::new().nodes(PLAY_OUT_NODES).analysing();
        while game.outcome().is_none()
            && line.moves.len() < plies
            && let Ok(next) = self.search(&game, &limits)
            && next.evaluation().0.is_decided()
            && game.play(next.best_move()).is_ok()
        {
            line.moves.push(next.best_move());
        }
        line
    }
}
