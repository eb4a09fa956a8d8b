//! The actions that search.

use serde_json::value::RawValue;

use super::action::{Action, Length, Subject};
use super::bounds::{Bounds, DEFAULT_LINES, DEFAULT_MOVE_TIME, DEFAULT_SOLVE_TIME};
use super::fields::Fields;
use super::given::Given;
use super::replies::{ChosenMoveJson, ReviewedJson, SolvedJson};
use super::reply::Reply;
use super::requests::{AnalyzeFields, MoveFields, ReviewFields, SolveFields};
use super::tree::TreeJson;
use super::values::Spelling;
use crate::engine::{Engine, Level};
use crate::game::{Game, Notation};
use crate::report::Commentary;
use crate::report::analysis::AnalysisJson;
use crate::report::defences::DefencesJson;
use crate::report::json::pair;
use crate::report::solution_json::SolutionJson;
use crate::search::Limits;
use crate::solver::SolveMode;
use crate::types::{Error, Point};

pub(super) fn choose_move(fields: &mut Fields) -> Result<Action, Error> {
    let given = Given::read(fields)?;
    let game = given.unfinished_game()?;
    if given.unfinished_opening().is_some() {
        return Err(Error::Refused("a step of the opening rule is at hand: use choose".to_owned()));
    }
    let MoveFields { level, seed, time_ms, nodes, depth, time_left_ms, increment_ms } =
        MoveFields::read(fields)?;
    let level = level.map_or(Ok(Level::FULL), Level::new)?;
    let bounds = Bounds::new(time_ms, nodes).with_depth(depth);
    let bounds = bounds.with_clock(time_left_ms, increment_ms)?;
    let bounds = bounds.or_time(DEFAULT_MOVE_TIME);
    let limits = bounds.limits();
    let notation = given.notation;
    Ok(Action::new(bounds.length(), move |engine, caller| {
        bounds.prepare(engine);
        let monitor = &mut caller.monitor(Subject::Game(&game));
        let found = engine.choose_move(&game, level, seed, &limits, monitor)?;
        // Where every empty point is forbidden, Black can only pass.
        let point = Some(found.best_move()).filter(|&point| game.check(point).is_ok());
        Ok(Reply::of(&ChosenMoveJson {
            r#move: point.map(pair),
            name: notation.name(point, game.size()),
            scored: found.is_scored(),
            analysis: AnalysisJson::new(&found, &game, true),
        }))
    }))
}

pub(super) fn analyze(fields: &mut Fields) -> Result<Action, Error> {
    let given = Given::read(fields)?;
    let game = given.unfinished_game()?;
    if given.unfinished_opening().is_some() {
        fields.warnings.push("this ignores the opening rule's step at hand: use rank".to_owned());
    }
    let AnalyzeFields { lines, why_not, time_ms, nodes, depth } = AnalyzeFields::read(fields)?;
    let asked = why_not.map_or(Ok(Vec::new()), |json| asked_moves(&json, &game, given.notation))?;
    if lines.is_some() && !asked.is_empty() {
        return Err(Error::Refused("give lines or why_not, not both".to_owned()));
    }
    let bounds = Bounds::new(time_ms, nodes).with_depth(depth);
    let lines = (lines.unwrap_or(DEFAULT_LINES) as usize).min(game.width() * game.height());
    let limits = bounds.limits().lines(lines);
    let length = match bounds.length() {
        Length::Brief if lines.max(asked.len()) > DEFAULT_LINES as usize => Length::Limited,
        length => length,
    };
    Ok(Action::new(length, move |engine, caller| {
        bounds.prepare(engine);
        let monitor = &mut caller.monitor(Subject::Game(&game));
        let json = match asked.is_empty() {
            true => AnalysisJson::new(&engine.analyze(&game, &limits, monitor)?, &game, true),
            false => {
                let found = engine.why_not(&game, &asked, &limits, monitor)?;
                AnalysisJson::of_why_not(&found, &game, true)
            }
        };
        Ok(Reply::of(&json))
    }))
}

/// The moves of `why_not`, which must be legal.
fn asked_moves(json: &RawValue, game: &Game, notation: Notation) -> Result<Vec<Point>, Error> {
    let spelling = Spelling { size: game.size(), notation };
    let refusal = |error| spelling.refusal("why_not", error);
    let points = spelling.points(json).map_err(refusal)?;
    points.iter().try_for_each(|&point| game.check(point)).map_err(refusal)?;
    Ok(points)
}

pub(super) fn solve(fields: &mut Fields) -> Result<Action, Error> {
    let game = Given::read(fields)?.unfinished_game()?;
    let asked = SolveFields::read(fields)?;
    let mode = asked.mode.map(SolveMode::from).unwrap_or_default();
    let [wants_all, wants_duals, wants_defences, wants_proof] =
        [asked.all, asked.duals, asked.defences, asked.proof].map(Option::unwrap_or_default);
    let limits = Bounds::new(asked.time_ms, asked.nodes).or_time(DEFAULT_SOLVE_TIME).limits();
    let within = asked.within.map(|moves| moves.try_into().unwrap_or(u16::MAX));
    let limits = within.into_iter().fold(limits, Limits::within);
    if wants_defences && (wants_all || wants_duals || wants_proof) {
        return Err(Error::Refused("defences cannot go with all, duals or proof".to_owned()));
    }
    Ok(Action::new(Length::Limited, move |engine, caller| {
        let monitor = &mut caller.monitor(Subject::Other);
        if wants_defences {
            let found = engine.defences(&game, mode, &limits, monitor)?;
            return Ok(Reply::of(&DefencesJson::new(&found)));
        }
        let solve = match (wants_duals, wants_all) {
            (true, _) => Engine::solve_duals,
            (false, true) => Engine::solve_all,
            (false, false) => Engine::solve,
        };
        let solution = solve(engine, &game, mode, &limits, monitor)?;
        let proof = wants_proof.then(|| solution.proof()).transpose()?;
        Ok(Reply::of(&SolvedJson {
            solution: SolutionJson::new(&solution),
            proof: proof.as_ref().map(|proof| proof.as_ref().map(TreeJson::new)),
        }))
    }))
}

pub(super) fn review(fields: &mut Fields) -> Result<Action, Error> {
    let given = Given::read(fields)?;
    let ReviewFields { annotated, commentary, time_ms, nodes } = ReviewFields::read(fields)?;
    let limits = Bounds::new(time_ms, nodes).limits();
    let notation = given.notation;
    let tree = given.into_tree();
    if tree.main_line().all(|id| tree[id].mover().is_none()) {
        return Err(Error::Refused("there are no moves to review".to_owned()));
    }
    Ok(Action::new(Length::Limited, move |engine, caller| {
        let review = engine.review(&tree, &limits, &mut caller.monitor(Subject::Other))?;
        let annotated = (annotated == Some(true)).then(|| review.to_tree(notation));
        Ok(Reply::of(&ReviewedJson {
            review: review.json(),
            commentary: (commentary == Some(true)).then(|| Commentary::new(&review, notation)),
            annotated: annotated.as_ref().map(TreeJson::new),
        }))
    }))
}
