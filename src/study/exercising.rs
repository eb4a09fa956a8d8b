//! Solving a problem, or trying a mistake again. It lies over the open document, which it leaves alone.

use serde::{Deserialize, Serialize};

use super::Study;
use super::action::{self, Action};
use super::collections::{Collection, Item};
use super::document::Document;
use super::inquiries::{Answer, Question, Topic};
use super::progress::{Progress, Route};
use super::spot::Spot;
use crate::catalogue::words;
use crate::engine::{Posed, Theme};
use crate::game::{GameTree, Mark};
use crate::report::json::{pair, point_of};
use crate::report::problems::{AnswerJson, JudgementJson};
use crate::types::{Error, Move, Symmetry};

pub(super) const MOST_HINTS: u8 = 3;

pub(super) struct Exercise {
    pub(super) attempt: Attempt,
    pub(super) items: Vec<Item>,
    pub(super) keys: Vec<u32>,
    pub(super) progress: Progress,
    /// The problem as it is turned.
    pub(super) posed: Posed,
    /// After the moves that were right, and their replies.
    pub(super) spot: Spot,
}

/// All that is needed to go on after a restart. Its points are as they are shown.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Attempt {
    pub(super) collection: Collection,
    pub(super) index: usize,
    route: Route,
    key: u32,
    turning: usize,
    played: Vec<[usize; 2]>,
    /// From there on, once it is known.
    pub(super) answer: Option<AnswerJson>,
    /// A move that waits for its verdict, or has been found wanting.
    pub(super) tried: Option<[usize; 2]>,
    pub(super) hints: u8,
    pub(super) has_failed: bool,
    pub(super) is_over: bool,
}

/// What is said of a move that was not right.
pub(super) struct Rebuff {
    pub(super) text: String,
    /// What follows it.
    pub(super) line: Vec<[usize; 2]>,
    is_failure: bool,
}

enum Verdict {
    Right(AnswerJson),
    Rebuff(Rebuff),
}

impl Exercise {
    /// `None` if the collection no longer has that problem there.
    fn new(attempt: Attempt, items: Vec<Item>, progress: Progress) -> Option<Self> {
        let keys: Vec<_> = items.iter().map(|item| item.posed.key()).collect();
        let item = items.get(attempt.index).filter(|_| keys[attempt.index] == attempt.key)?;
        let posed = item.posed.turned(Symmetry::all(item.posed.game.size()).nth(attempt.turning)?);
        let played = attempt.played.iter().map(|&point| Move::from(point_of(point)));
        let spot = Spot::of_game(&posed.game).after(played).ok()?;
        Some(Self { attempt, items, keys, progress, posed, spot })
    }

    pub(super) fn item(&self) -> &Item {
        &self.items[self.attempt.index]
    }

    pub(super) fn is_at_start(&self) -> bool {
        self.attempt.played.is_empty()
    }

    /// For the answer if that is not known, or else for the verdict on the move that is tried.
    pub(super) fn question(&self) -> Option<Question> {
        let (theme, mode) = (self.posed.theme, self.posed.mode.into());
        let Some(answer) = &self.attempt.answer else {
            return Some(Question::new(&self.spot, Topic::Problem { theme, mode }));
        };
        let tried = Move::from(point_of(self.attempt.tried?));
        if self.item().mistake.is_some() {
            return Question::of_move(&self.spot.game, tried);
        }
        let within = (!answer.unique && theme != Theme::Defence).then_some(answer.length);
        Some(Question::new(&self.spot.after([tried]).ok()?, Topic::Verdict { theme, mode, within }))
    }

    fn verdict(&self, found: Option<&Answer>) -> Option<Verdict> {
        let (answer, tried) = (self.attempt.answer.as_ref()?, self.attempt.tried?);
        let (color, count) = (self.spot.game.to_move(), answer.length);
        let rebuff = |text, line| Some(Verdict::Rebuff(Rebuff { text, line, is_failure: true }));
        let alone = AnswerJson { length: 1, line: vec![tried], unique: false };
        if answer.line.first() == Some(&tried) {
            return Some(Verdict::Right(answer.clone()));
        }
        if point_of(tried).is_some_and(|point| self.spot.game.grid().wins(point, color)) {
            return Some(Verdict::Right(alone));
        }
        let is_repeated = self.item().mistake.is_some_and(|(_, it)| it.point() == point_of(tried));
        match found? {
            Answer::Review { commentary, .. } => {
                let judged = commentary.moves.last()?;
                let line = judged.refutation().to_vec();
                match (is_repeated, judged.marked) {
                    (true, _) => rebuff(words!("exercise-same-move"), line),
                    (_, true) => {
                        // Its reason would give the better move away.
                        let is_it = |mark: &Mark| mark.sign() == judged.sign;
                        let mark = [Mark::Inaccuracy, Mark::Blunder].into_iter().find(is_it);
                        let verdict =
                            action::sentence(&words!("mark", mark = mark.unwrap_or(Mark::Mistake)));
                        rebuff(words!("exercise-not-enough", verdict = verdict), line)
                    }
                    _ => Some(Verdict::Right(alone)),
                }
            }
            Answer::Verdict(JudgementJson::Right { length, line }) => {
                Some(Verdict::Right(AnswerJson {
                    length: *length,
                    line: line.clone(),
                    unique: false,
                }))
            }
            Answer::Verdict(JudgementJson::Slower) => {
                let mode = format!("{:?}", self.posed.mode);
                rebuff(words!("exercise-slower", count = count, mode = mode), Vec::new())
            }
            Answer::Verdict(JudgementJson::Wrong { line }) => {
                let text = match line[..] {
                    [_, _, ..] => words!("exercise-loses", color = color),
                    [reply] if self.posed.theme != Theme::Defence => {
                        let point = super::NOTATION.name(point_of(reply), self.spot.game.size());
                        let mode = format!("{:?}", self.posed.mode);
                        words!(
                            "exercise-wrong",
                            count = count,
                            mode = mode,
                            color = color,
                            point = point
                        )
                    }
                    _ => words!("exercise-fails"),
                };
                rebuff(text, line.clone())
            }
            _ => {
                let text = words!("exercise-undecided");
                Some(Verdict::Rebuff(Rebuff { text, line: Vec::new(), is_failure: false }))
            }
        }
    }

    /// Plays a line's first move, and the reply to it.
    fn follow(&mut self, AnswerJson { length, line, .. }: AnswerJson) {
        let (now, later) = line.split_at(line.len().min(2));
        let Ok(spot) = self.spot.after(now.iter().map(|&point| Move::from(point_of(point)))) else {
            return;
        };
        let attempt = &mut self.attempt;
        attempt.played.extend(now);
        attempt.answer = Some(AnswerJson {
            length: length.saturating_sub(1),
            line: later.to_vec(),
            unique: false,
        });
        (attempt.tried, attempt.hints, attempt.is_over) = (None, 0, later.is_empty());
        self.spot = spot;
    }
}

impl Study {
    pub(super) fn begin_exercise(&mut self, collection: Collection) -> Result<(), Error> {
        if self.is_playing() && self.play().is_some_and(|play| play.session.clock().is_some()) {
            return Err(Error::Refused(words!("refusal-clock-runs")));
        }
        if matches!(collection, Collection::Shipped { .. }) {
            self.settings.problems = collection.clone();
        }
        let items = match collection {
            Collection::OpenFile => self.check_open_file(),
            _ => self.items(&collection),
        };
        self.set_problem(collection, items, Route::default())
    }

    pub(super) fn resume_exercise(&mut self, attempt: Attempt) {
        let items = self.items(&attempt.collection);
        self.exercise = Exercise::new(attempt, items, self.keeping.progress());
    }

    /// The next one that is due.
    fn set_problem(
        &mut self,
        collection: Collection,
        items: Vec<Item>,
        mut route: Route,
    ) -> Result<(), Error> {
        let keys: Vec<_> = items.iter().map(|item| item.posed.key()).collect();
        let is_own_game = matches!(collection, Collection::Mistakes(_));
        let progress = self.keeping.progress();
        let index = if is_own_game { route.advance() } else { progress.next(&keys, &mut route) };
        let item = items.get(index).ok_or_else(|| Error::Refused(words!("refusal-no-problems")))?;

        let size = item.posed.game.size();
        let lot = self.now.as_millis() as usize;
        let turning = if is_own_game { 0 } else { lot % Symmetry::all(size).count() };
        let symmetry = Symmetry::all(size).nth(turning).unwrap_or(Symmetry::IDENTITY);
        let answer = item.answer.clone().map(|mut answer| {
            answer.line.iter_mut().for_each(|point| *point = symmetry.apply(*point, size));
            AnswerJson::new(&answer)
        });
        let attempt = Attempt {
            collection,
            index,
            route,
            key: keys[index],
            turning,
            answer,
            ..Attempt::default()
        };
        self.exercise = Exercise::new(attempt, items, progress);
        Ok(())
    }

    pub(super) fn obey_in_exercise(&mut self, action: Action) -> Result<(), Error> {
        let is_judging = self.rebuff().is_none();
        let Some(exercise) = &mut self.exercise else { return Ok(()) };
        let attempt = &mut exercise.attempt;
        let is_open = attempt.answer.is_some() && !attempt.is_over;
        match action {
            Action::Place { point } if is_open && !(is_judging && attempt.tried.is_some()) => {
                let point = action::point(point)?;
                // After a wrong move, a click only takes it back.
                if attempt.tried.take().is_none() && exercise.spot.game.stone(point).is_none() {
                    exercise.spot.game.check(point)?;
                    attempt.tried = Some(pair(point));
                }
            }
            Action::Undo | Action::Step { by: ..0 } if !is_judging => attempt.tried = None,
            Action::Hint if is_open => {
                (attempt.tried, attempt.hints) = (None, MOST_HINTS.min(attempt.hints + 1));
                self.record(false);
            }
            Action::NextProblem { .. } => {
                let (collection, next) = (attempt.collection.clone(), attempt.index + 1);
                let (items, mut route) = (exercise.items.clone(), attempt.route.clone());
                if !attempt.is_over && !attempt.has_failed {
                    route.skip(attempt.index);
                }
                match matches!(collection, Collection::Mistakes(_)) && next == items.len() {
                    true => self.exercise = None,
                    false => self.set_problem(collection, items, route)?,
                }
            }
            Action::Leave => {
                let tree = GameTree::new(&exercise.spot.game);
                self.open(Document::new(tree, self.now));
                self.document.go_to_address(&[]);
            }
            Action::LeaveLine => self.exercise = None,
            Action::SetUp => {
                self.exercise = None;
                self.obey(action)?;
            }
            Action::Details(_) | Action::Comment { .. } | Action::Label { .. } => {
                return Err(Error::Refused(words!("refusal-in-exercise")));
            }
            _ => {}
        }
        Ok(())
    }

    /// Takes whatever the engine has said of the problem, or of the move that is tried.
    pub(super) fn settle_exercise(&mut self) {
        let Some(exercise) = &mut self.exercise else { return };
        let found = exercise.question().and_then(|question| self.inquiries.final_answer(&question));
        if let Some(Answer::Problem(answer)) = found {
            exercise.attempt.answer = Some(answer.clone());
        }
        match exercise.verdict(found) {
            Some(Verdict::Right(answer)) => {
                exercise.follow(answer);
                if exercise.attempt.is_over {
                    self.record(true);
                }
            }
            Some(Verdict::Rebuff(Rebuff { is_failure: true, .. })) => self.record(false),
            _ => {}
        }
    }

    pub(super) fn rebuff(&self) -> Option<Rebuff> {
        let exercise = self.exercise.as_ref()?;
        match exercise.verdict(self.inquiries.final_answer(&exercise.question()?))? {
            Verdict::Rebuff(rebuff) => Some(rebuff),
            Verdict::Right(_) => None,
        }
    }

    /// Only an attempt's first failure counts, and then its success does not.
    fn record(&mut self, is_solved: bool) {
        let Some(exercise) = self.exercise.as_mut().filter(|it| !it.attempt.has_failed) else {
            return;
        };
        exercise.attempt.has_failed = !is_solved;
        if exercise.item().mistake.is_none() {
            self.keeping.log(Progress::entry(exercise.attempt.key, is_solved));
            exercise.progress = self.keeping.progress();
        }
    }
}
