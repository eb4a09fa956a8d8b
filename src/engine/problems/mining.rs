//! Finding problems in a game. A short search of each position says where the solver should look.

use std::ops::RangeInclusive;

use super::{Answer, Posed, Problem, Theme};
use crate::board::Threat;
use crate::catalogue::words;
use crate::engine::{Engine, Monitor};
use crate::game::{Game, GameTree};
use crate::search::{Evaluation, Limits};
use crate::solver::SolveMode;
use crate::types::{Color, Error, Point};

const GLANCE_NODES: u64 = 1_500;
/// For showing that a solution is the only one.
const PROOF_NODES: u64 = 300_000;
/// For seeing that a defence does not lose to a quiet move.
const REPLY_NODES: u64 = 100_000;
const FEWEST_STONES: usize = 6;
/// A defence that leaves less of a chance is hardly one.
const LEAST_CHANCE: f64 = 0.2;

/// Which problems are wanted.
#[derive(Clone, Debug)]
#[must_use]
pub struct ProblemFilter {
    lengths: RangeInclusive<u16>,
    theme: Option<Theme>,
    player: Option<String>,
}

/// What a short search makes of the best move, and of the next best.
#[derive(Clone, Copy)]
struct Glance(Evaluation, Option<Evaluation>);

impl ProblemFilter {
    /// Those of any theme. In games, it looks for lengths from 2 to 8.
    pub fn new() -> Self {
        Self { lengths: 1..=u16::MAX, theme: None, player: None }
    }

    /// Only those whose [length](Problem::length) is in this range.
    pub fn lengths(self, lengths: RangeInclusive<u16>) -> Self {
        Self { lengths, ..self }
    }

    /// Only those of this theme.
    pub fn theme(self, theme: Theme) -> Self {
        Self { theme: Some(theme), ..self }
    }

    /// Only what [this player](crate::GameInfo::has_player) missed: the wins, or with a theme, those.
    pub fn missed_by(self, name: &str) -> Self {
        Self { player: Some(name.to_owned()), ..self }
    }

    /// Whether a problem has such a theme and length.
    pub fn takes(&self, problem: &Problem) -> bool {
        self.lengths.contains(&problem.answer.length)
            && self.theme.is_none_or(|theme| theme == problem.theme())
    }

    fn wants_defences(&self) -> bool {
        self.theme.map_or(self.player.is_none(), |theme| theme == Theme::Defence)
    }

    fn longest(&self) -> u16 {
        let is_open = *self.lengths.end() == u16::MAX;
        if is_open { (*self.lengths.start()).max(8) } else { *self.lengths.end() }
    }
}

impl Default for ProblemFilter {
    fn default() -> Self {
        Self::new()
    }
}

impl Engine {
    /// The problems in a game's main line: wins with one shortest solution, and positions with one
    /// defence. A win that stays there for several moves gives one. With one thread, it repeats exactly.
    pub fn find_problems(
        &mut self,
        tree: &GameTree,
        filter: &ProblemFilter,
        monitor: &mut Monitor,
    ) -> Result<Vec<Problem>, Error> {
        let whole = tree.game()?;
        let glances = self.glances(&whole, monitor)?;
        let mut problems = Vec::new();
        // The first move of each side's last problem, for as long as it goes on winning.
        let mut keys: [Option<Point>; 2] = [None; 2];
        for (ply, glance) in glances.iter().enumerate() {
            let Some(Glance(best, second)) = *glance else { continue };
            let (game, played) = (whole.rewound(ply), whole.moves().get(ply).copied());
            let key = &mut keys[game.to_move()];
            key.take_if(|_| best.win_in().is_none());
            let is_players = |name: &String| tree.info.is_played_by(game.to_move(), name);
            let is_forced = game.position().has(!game.to_move(), Threat::Five);
            if is_forced || monitor.is_stopped() || !filter.player.as_ref().is_none_or(is_players) {
                continue;
            }

            let mut found = None;
            if best.win_in().is_some() && filter.theme != Some(Theme::Defence) {
                let is_wanted = match (&filter.player, played) {
                    (None, _) => key.is_none(),
                    (Some(_), None) => false,
                    (Some(_), Some(played)) => {
                        self.misses_win(&game, played, glances[ply + 1], monitor)?
                    }
                };
                if is_wanted {
                    found = self.sole_win(&game, filter, monitor)?.map(|win| (Theme::Win, win));
                }
            } else if filter.wants_defences() && is_last_defence(best, second) {
                let defence = self.sole_defence(&game, filter.longest(), PROOF_NODES, monitor)?;
                found = defence.map(|defence| (Theme::Defence, defence));
            }

            let Some((theme, answer)) = found.filter(|(_, it)| Some(it.line[0]) != *key) else {
                continue;
            };
            if filter.player.is_some() && played == Some(Some(answer.line[0])) {
                continue;
            }
            let mode = if theme == Theme::Defence { SolveMode::Vct } else { SolveMode::Any };
            let problem =
                self.graded(Posed::new(&game, theme, mode), answer, source(tree, ply), monitor)?;
            if filter.takes(&problem) && !monitor.is_stopped() {
                *key = Some(problem.line()[0]).filter(|_| theme != Theme::Defence);
                problems.push(problem);
            }
        }
        Ok(problems)
    }

    /// One for each position that is worth a look, and one for the end.
    fn glances(&mut self, whole: &Game, monitor: &Monitor) -> Result<Vec<Option<Glance>>, Error> {
        let limits = Limits::new().nodes(GLANCE_NODES).lines(2).analysing();
        let set_up = Color::BOTH.map(|color| whole.setup().stones(color).len());
        let mut glances = vec![None; whole.moves().len() + 1];
        self.clear();
        // Backwards, so that each search knows what became of the game.
        for (ply, glance) in glances.iter_mut().enumerate().rev() {
            let game = whole.rewound(ply);
            if set_up[0] + set_up[1] + ply >= FEWEST_STONES && !game.legal_points().is_empty() {
                let found = self.run(&game, &limits, &mut monitor.muted())?;
                let second = found.lines().get(1).map(|line| line.evaluation());
                *glance = Some(Glance(found.evaluation(), second));
            }
        }
        Ok(glances)
    }

    /// Whether neither the search nor the solver sees a win after the move that was played.
    fn misses_win(
        &self,
        game: &Game,
        played: Option<Point>,
        next: Option<Glance>,
        monitor: &Monitor,
    ) -> Result<bool, Error> {
        let Some(point) = played else { return Ok(true) };
        if next.is_some_and(|Glance(reply, _)| reply.loss_in().is_some()) {
            return Ok(false);
        }
        let limits = Limits::new().nodes(PROOF_NODES / 3);
        let kept = self.solve_with(game, point, SolveMode::Vct, &limits, &mut monitor.muted())?;
        Ok(kept.is_win() != Some(true))
    }

    fn sole_win(
        &self,
        game: &Game,
        filter: &ProblemFilter,
        monitor: &Monitor,
    ) -> Result<Option<Answer>, Error> {
        let monitor = &mut monitor.muted();
        let limits = Limits::new().within(filter.longest()).nodes(PROOF_NODES / 10);
        let mut win = self.solve(game, SolveMode::Vct, &limits, monitor)?;
        // A second solution is soonest found among the threats.
        for (mode, nodes) in [(SolveMode::Vct, PROOF_NODES / 3), (SolveMode::Any, PROOF_NODES)] {
            let Some(length) = win.length().map(|length| length as u16) else { return Ok(None) };
            if length < (*filter.lengths.start()).max(2) {
                return Ok(None);
            }
            win =
                self.solve_all(game, mode, &Limits::new().within(length).nodes(nodes), monitor)?;
            if win.proofs().len() != 1 || win.undecided() != Some(&[]) {
                return Ok(None);
            }
        }
        Ok(Answer::of(&win, true).filter(|_| win.is_shortest()))
    }

    /// The move that is proved to stop every win by threats, if all others are proved to allow one.
    pub(super) fn sole_defence(
        &mut self,
        game: &Game,
        longest: u16,
        nodes: u64,
        monitor: &Monitor,
    ) -> Result<Option<Answer>, Error> {
        let monitor = &mut monitor.muted();
        let within = |moves, nodes| Limits::new().within(moves).nodes(nodes);
        let found = self.defences(game, SolveMode::Vct, &within(longest, nodes / 5), monitor)?;
        let (Some(threat), &[key]) =
            (found.threat.length(), &[found.holding, found.undecided].concat()[..])
        else {
            return Ok(None);
        };
        let length = found.losing.iter().map(|line| line.len() / 2).fold(threat, usize::max) as u16;
        let mut after = game.clone();
        after.play(key)?;
        if after.legal_points().is_empty() {
            return Ok(None);
        }
        let attack = self.solve(&after, SolveMode::Vct, &Limits::new().nodes(nodes), monitor)?;
        if attack.is_win() != Some(false) {
            return Ok(None);
        }
        self.clear();
        let reply = self.run(&after, &Limits::new().nodes(REPLY_NODES).analysing(), monitor)?;
        let holds = reply.evaluation().win_in().is_none();
        Ok(holds.then(|| Answer { length, line: vec![key], is_unique: true }))
    }
}

fn is_last_defence(best: Evaluation, second: Option<Evaluation>) -> bool {
    let is_open = best.win_in().is_none() && best.win_probability() >= LEAST_CHANCE;
    is_open && second.is_some_and(|second| second.loss_in().is_some())
}

fn source(tree: &GameTree, ply: usize) -> String {
    let [black, white] = &tree.info.players;
    let pairing = words!("pairing", black = black, white = white);
    let parts = [&pairing, &tree.info.event, &tree.info.date];
    let known = parts.into_iter().filter(|part| part.contains(char::is_alphanumeric));
    match known.map(String::as_str).collect::<Vec<_>>().join(", ").as_str() {
        "" => String::new(),
        game => words!("problem-source", game = game, number = ply + 1),
    }
}
