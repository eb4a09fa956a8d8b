//! The actions that search at a step of an opening rule.

use super::action::{Action, Length, Subject};
use super::bounds::{Bounds, DEFAULT_LINES, DEFAULT_MOVE_TIME};
use super::fields::Fields;
use super::given::Given;
use super::reply::Reply;
use super::values;
use crate::report::json;
use crate::report::opening::PlanJson;
use crate::types::Error;

pub(super) fn choose(fields: &mut Fields) -> Result<Action, Error> {
    let given = Given::read(fields)?;
    let opening = given.opening_at_a_step()?;
    let seed = fields.optional("seed", values::whole)?;
    let bounds = Bounds::time_and_nodes(fields)?.with_clock(fields)?;
    let limits = bounds.or_time(DEFAULT_MOVE_TIME).limits();
    let notation = given.notation;
    Ok(Action::new(Length::Limited, move |engine, caller| {
        bounds.prepare(engine);
        let monitor = &mut caller.monitor(Subject::Opening(&opening));
        let plan = engine.choose_opening(&opening, seed, &limits, monitor)?;
        let name = notation.choices(plan.choices(), opening.game().size());
        Ok(Reply::default().with("name", name).with_all(&json::to_string(&PlanJson::new(&plan))))
    }))
}

pub(super) fn rank(fields: &mut Fields) -> Result<Action, Error> {
    let opening = Given::read(fields)?.opening_at_a_step()?;
    let lines = fields.optional("lines", values::small_count)?.unwrap_or(DEFAULT_LINES);
    let bounds = Bounds::time_and_nodes(fields)?;
    let limits = bounds.limits().lines(lines as usize);
    Ok(Action::new(bounds.length(), move |engine, caller| {
        bounds.prepare(engine);
        let monitor = &mut caller.monitor(Subject::Opening(&opening));
        Ok(Reply::of(&engine.analyze_opening(&opening, &limits, monitor)?.to_json(&opening, true)))
    }))
}
