//! One request, from its line to its reply.

use std::panic::{AssertUnwindSafe, catch_unwind};

use super::action::{Action, Caller, Length};
use super::fields::Fields;
use super::replies::StoppedJson;
use super::reply::{Id, Reply};
use super::{opening, problems, queries, searches, values};
use crate::catalogue::deferring;
use crate::engine::Engine;
use crate::types::{Error, StopHandle};

/// The most bytes in a request.
pub(super) const LONGEST: usize = 16 << 20;

type Reader = fn(&mut Fields) -> Result<Action, Error>;

const ACTIONS: &[(&str, Reader)] = &[
    ("position", queries::position),
    ("maps", queries::maps),
    ("policy", queries::policy),
    #[cfg(feature = "book")]
    ("book", super::book::entry),
    #[cfg(not(feature = "book"))]
    ("book", |_| Err(queries::no_book())),
    #[cfg(feature = "book")]
    ("note", super::book::note),
    #[cfg(not(feature = "book"))]
    ("note", |_| Err(queries::no_book())),
    ("read", queries::read),
    ("write", queries::write),
    ("move", searches::choose_move),
    ("analyze", searches::analyze),
    ("analyse", searches::analyze),
    ("solve", searches::solve),
    ("review", searches::review),
    ("problem", problems::answer),
    ("judge", problems::judge),
    ("choose", opening::choose),
    ("rank", opening::rank),
    ("stop", stop),
];

pub(super) struct Request {
    pub(super) id: Id,
    pub(super) wants_progress: bool,
    /// Whether its messages are left for a study to put into words.
    defers: bool,
    warnings: Vec<String>,
    pub(super) action: Action,
}

impl Request {
    /// A line that cannot be obeyed becomes a request whose reply says why.
    pub(super) fn parse(line: &str) -> Self {
        let mut fields = match object(line) {
            Ok(fields) => fields,
            Err(error) => return Self::refused(Id::new(None), error),
        };
        let id = Id::new(fields.raw("id"));
        match unless_it_panics(|| Self::read(id.clone(), fields)) {
            Ok(request) => request,
            Err(error) => Self::refused(id, error),
        }
    }

    fn read(id: Id, mut fields: Fields) -> Result<Self, Error> {
        let read_action = fields.required("action", |json| values::choice(json, ACTIONS))?;
        let action = read_action(&mut fields)?;
        let wants_progress = fields.or_default("progress", values::flag)?;
        let defers = fields.or_default("deferred", values::flag)?;
        fields.finish()?;
        Ok(Self { id, wants_progress, defers, warnings: fields.warnings, action })
    }

    fn refused(id: Id, error: Error) -> Self {
        let action = Action::new(Length::Instant, |_, _| Err(error));
        Self { id, wants_progress: false, defers: false, warnings: Vec::new(), action }
    }

    pub(super) fn answer(
        self,
        engine: &mut Engine,
        stop: &StopHandle,
        progress: &(dyn Fn(&str) + Sync),
    ) -> String {
        let Self { id, wants_progress, defers, warnings, action } = self;
        let listener = |reply: Reply| progress(&reply.to_line(&id));
        let caller = Caller { stop, listener: if wants_progress { Some(&listener) } else { None } };
        let reply = match action {
            Action::Work(_, work) if defers => {
                unless_it_panics(|| deferring(|| work(engine, &caller)))
            }
            Action::Work(_, work) => unless_it_panics(|| work(engine, &caller)),
            // An engine that is free to answer has nothing to stop.
            Action::Stop(_) => Ok(stopped(0)),
        };
        let mut reply = reply.unwrap_or_else(Reply::error);
        reply.warnings.extend(warnings.into_iter().chain(engine.retry_book()));
        reply.to_line(&id)
    }
}

fn object(line: &str) -> Result<Fields<'_>, Error> {
    if line.len() > LONGEST {
        let limit = LONGEST >> 20;
        return Err(Error::Refused(format!("the request is longer than the limit of {limit} MB")));
    }
    Fields::parse(line.trim())
}

fn stop(fields: &mut Fields) -> Result<Action, Error> {
    fields.optional("target", |json| Ok(Id::new(Some(json)))).map(Action::Stop)
}

/// The reply to `stop`.
pub(super) fn stopped(requests: usize) -> Reply {
    Reply::of(&StoppedJson { stopped: requests })
}

/// A bug that one request runs into must not leave its caller waiting, nor harm the others.
fn unless_it_panics<T>(work: impl FnOnce() -> Result<T, Error>) -> Result<T, Error> {
    let bug = |_| Err(Error::Refused("this request ran into a bug in Fivefold".to_owned()));
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(bug)
}
