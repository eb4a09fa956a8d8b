//! Solving a problem that somebody has posed, and saying what is wrong with it.

use super::stated::{SOURCE, has_stones};
use super::{Answer, Posed, Problem, Theme};
use crate::catalogue::words;
use crate::engine::{Engine, Monitor, Solution};
use crate::game::{GameTree, NodeId, Notation};
use crate::search::Limits;
use crate::types::{Error, Point};

const NODES: u64 = 2_000_000;
const LONGEST_THREAT: u16 = 12;

impl Answer {
    pub(super) fn of(win: &Solution, is_unique: bool) -> Option<Self> {
        let line = win.lines().into_iter().next()?;
        Some(Self { length: win.length()? as u16, line, is_unique })
    }
}

impl Engine {
    /// Proves the problem of a record: that of its set-up, or if it has none, of its last position.
    /// It fails if no solution is found within the limits, or 2 million nodes if they name none.
    /// Whatever else is amiss is among its [doubts](Problem::doubts).
    pub fn check_problem(
        &mut self,
        tree: &GameTree,
        limits: &Limits,
        monitor: &mut Monitor,
    ) -> Result<Problem, Error> {
        let posed = Posed::read(tree)?;
        let mut answer = self.answer_problem(&posed, limits, monitor)?;
        let name = |point: Point| Notation::Letters.name(point, tree.size());
        let mut doubts = Vec::new();
        let mut keys = vec![answer.line[0]];
        let mut open = Vec::new();
        if posed.theme != Theme::Defence {
            let limits = bounded(limits).within(answer.length);
            let all = self.solve_all(&posed.game, posed.mode, &limits, &mut monitor.muted())?;
            keys.extend(all.lines().iter().map(|line| line[0]).filter(|&it| it != answer.line[0]));
            open = all.undecided().unwrap_or_default().to_vec();
            answer.is_unique = keys.len() == 1 && open.is_empty();
        }
        if keys.len() > 1 {
            let points = Notation::Letters.line(&keys, tree.size());
            doubts.push(words!("doubt-several", count = answer.length, points = points));
        }
        if let Some(stated) = stated_key(tree).filter(|stated| !keys.contains(stated)) {
            let (is_open, stated, point) = (open.contains(&stated), name(stated), name(keys[0]));
            doubts.push(match is_open {
                true => words!("doubt-open", stated = stated, point = point),
                false => words!("doubt-key", stated = stated, point = point),
            });
        }
        let root = &tree[NodeId::ROOT];
        let source = root.property(SOURCE).or(root.property("GN")).unwrap_or_default().to_owned();
        Ok(Problem { doubts, ..self.graded(posed, answer, source, monitor)? })
    }

    pub(crate) fn answer_problem(
        &mut self,
        posed: &Posed,
        limits: &Limits,
        monitor: &mut Monitor,
    ) -> Result<Answer, Error> {
        let (limits, color) = (bounded(limits), posed.game.to_move());
        if posed.theme == Theme::Defence {
            let nodes = limits.nodes.unwrap_or(NODES);
            let defence = self.sole_defence(&posed.game, LONGEST_THREAT, nodes, monitor)?;
            return defence.ok_or_else(|| Error::Refused(words!("unsound-defence", color = color)));
        }
        let win = self.solve(&posed.game, posed.mode, &limits, &mut monitor.muted())?;
        let mode = format!("{:?}", posed.mode);
        Answer::of(&win, false).ok_or_else(|| {
            Error::Refused(match win.is_win() {
                Some(_) => words!("unsound-none", color = color, mode = mode),
                None => words!("unsound-unknown", color = color, mode = mode),
            })
        })
    }
}

fn bounded(limits: &Limits) -> Limits {
    let has_limit = limits.nodes.is_some() || limits.fixed_time().is_some();
    if has_limit { limits.clone() } else { limits.clone().nodes(NODES) }
}

/// The first move after a set-up.
fn stated_key(tree: &GameTree) -> Option<Point> {
    let replay = tree.replay(tree.nodes.end_of_main_line(), Notation::Letters).ok()?;
    *replay.game.moves().first().filter(|_| has_stones(&replay.game))?
}
