//! A problem as a game tree: a set-up, its solution as the main line, and the property `PZ`.

use super::{Answer, Posed, Problem, Theme};
use crate::catalogue::words;
use crate::engine::Level;
use crate::formats::{PROBLEM, PROBLEM_VERSION, problem_facts};
use crate::game::{Game, GameTree, NodeId, Setup};
use crate::solver::SolveMode;
use crate::types::Error;

const MODES: [(SolveMode, &str); 3] =
    [(SolveMode::Vcf, "vcf"), (SolveMode::Vct, "vct"), (SolveMode::Any, "any")];
pub(super) const SOURCE: &str = "SO";

impl Problem {
    /// Whether a record is meant as a problem: it says so, or it is a set-up without a result.
    pub fn is_stated_in(tree: &GameTree) -> bool {
        let is_set_up = start(tree).is_ok_and(|game| has_stones(&game));
        let has_players = tree.info.players.iter().all(|name| !name.is_empty());
        let was_played = has_players && tree.info.result.outcome().is_some();
        tree[NodeId::ROOT].property(PROBLEM).is_some() || is_set_up && !was_played
    }

    /// Its set-up, with the solution as the main line.
    pub fn to_tree(&self) -> GameTree {
        let Answer { length, ref line, is_unique } = self.answer;
        let mut game = self.posed.game.clone();
        line.iter().for_each(|&point| game.play(point).expect("its line is legal"));
        let mut tree = GameTree::new(&game);
        tree.info.result = Default::default();
        let unique = if is_unique { " unique=yes" } else { "" };
        let posed = problem_facts(self.posed.theme, self.posed.mode_name());
        let facts = format!("{posed} length={length} level={}{unique}", self.level);
        let root = &mut tree[NodeId::ROOT];
        root.add_property(PROBLEM, facts);
        root.set_comment(self.question());
        if !self.source.is_empty() {
            root.add_property(SOURCE, &self.source);
        }
        tree
    }
}

impl Posed {
    /// That of a record's set-up, or if it has none, of its last position.
    pub(crate) fn read(tree: &GameTree) -> Result<Self, Error> {
        let stated = tree[NodeId::ROOT].property(PROBLEM);
        if stated.is_some_and(|text| text.split(':').next() != Some(PROBLEM_VERSION)) {
            return Err(Error::Refused(words!("refusal-later-version")));
        }
        let start = start(tree)?;
        let game = if has_stones(&start) { start } else { tree.game()? };
        game.outcome().map_or(Ok(()), |_| Err(Error::GameOver))?;
        let theme = fact(tree, "theme").map_or(Ok(Theme::Win), str::parse)?;
        let mode = MODES.into_iter().find(|(_, name)| Some(*name) == fact(tree, "mode"));
        Ok(Self::new(&game, theme, mode.map_or(SolveMode::Any, |(mode, _)| mode)))
    }

    pub(crate) fn mode_name(&self) -> &'static str {
        MODES.into_iter().find(|(mode, _)| *mode == self.mode).map_or("", |(_, name)| name)
    }
}

impl Answer {
    /// The one that we have written, unless the record has been edited out of shape since.
    pub(crate) fn read(tree: &GameTree, posed: &Posed) -> Option<Self> {
        let length: u16 = fact(tree, "length")?.parse().ok()?;
        let end = tree.game().ok()?;
        let line: Vec<_> = end.moves().iter().copied().collect::<Option<_>>()?;
        let is_whole = match posed.theme {
            Theme::Defence => line.len() == 1,
            _ => end.winning_line().is_some() && line.len() + 1 == 2 * usize::from(length),
        };
        is_whole.then(|| Self { length, line, is_unique: fact(tree, "unique") == Some("yes") })
    }
}

impl Level {
    /// That of a problem, if it is stated.
    pub(crate) fn of_problem(tree: &GameTree) -> Option<Self> {
        fact(tree, "level")?.parse().ok()
    }
}

fn fact<'a>(tree: &'a GameTree, name: &str) -> Option<&'a str> {
    let (_, facts) = tree[NodeId::ROOT].property(PROBLEM)?.split_once(':')?;
    facts.split_whitespace().find_map(|fact| fact.strip_prefix(name)?.strip_prefix('='))
}

fn start(tree: &GameTree) -> Result<Game, Error> {
    Ok(tree.start(tree.nodes.end_of_main_line())?)
}

pub(super) fn has_stones(game: &Game) -> bool {
    *game.setup() != Setup::empty(game.setup().to_move())
}
