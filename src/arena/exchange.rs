//! What has passed between us and one engine, in bounded memory.

use std::collections::VecDeque;

use super::answer::{is_complaint, is_name};
use super::process::Line;

const KEPT_LINES: usize = 6;
const KEPT_LENGTH: usize = 120;

#[derive(Default)]
pub(super) struct Exchange {
    /// The last request.
    pub(super) sent: String,
    /// The last lines since then.
    pub(super) received: VecDeque<String>,
    /// Why the request got no move, if it lost on time or by the protocol.
    pub(super) lapse: Option<Lapse>,
    /// The first lines that answered nothing.
    pub(super) skipped: Vec<String>,
    /// The first line that seemed to be the rest of a message.
    pub(super) run_on: Option<String>,
    /// Whether it has ever written what looked like a wrong answer, and then moved.
    pub(super) is_chatty: bool,
}

#[derive(Clone, Copy)]
pub(super) enum Lapse {
    Slow,
    Unflushed,
    Malformed,
    /// It ignored or refused the command.
    Unanswered,
}

impl Exchange {
    pub(super) fn begin(&mut self, request: &str) {
        request.clone_into(&mut self.sent);
        self.received.clear();
        self.lapse = None;
    }

    pub(super) fn hear(&mut self, line: &str) {
        self.received.push_back(shown(line));
        if self.received.len() > KEPT_LINES {
            self.received.pop_front();
        }
    }

    pub(super) fn skip(&mut self, line: &Line) {
        let Line { text: line, follows_chatter, .. } = line;
        if *follows_chatter && !is_complaint(line) && !is_name(line) {
            self.run_on.get_or_insert_with(|| shown(line));
            return;
        }
        // Chatter must leave room for a complaint.
        let room = if is_complaint(line) { 2 * KEPT_LINES } else { KEPT_LINES };
        if self.skipped.len() < room && !is_name(line) && !self.skipped.contains(&shown(line)) {
            self.skipped.push(shown(line));
        }
    }
}

/// The start of a line, as plain text.
pub(super) fn shown(line: &str) -> String {
    line.chars().take(KEPT_LENGTH).map(|c| if c.is_control() { '?' } else { c }).collect()
}
