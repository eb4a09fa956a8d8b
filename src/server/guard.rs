//! Who may use the board. Any page in the browser and any user of the machine can reach its port.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};

use axum::http::header::{HOST, ORIGIN};
use axum::http::{HeaderMap, HeaderValue};
use constant_time_eq::constant_time_eq;

/// The port that browsers leave out of an address.
const HTTP_PORT: u16 = 80;

pub(super) struct Guard {
    port: u16,
    secret: String,
    ticket: String,
    ticket_is_spent: AtomicBool,
}

pub(super) enum Admission<'a> {
    /// It names another host, or comes from another site's page.
    Foreign,
    /// It lacks the secret.
    Locked,
    /// It may be told this path, which has the secret.
    Forward(String),
    /// It has the secret, and asks for this.
    Inside(&'a str),
}

impl Guard {
    pub(super) fn new(port: u16) -> io::Result<Self> {
        Ok(Self {
            port,
            secret: random_word()?,
            ticket: random_word()?,
            ticket_is_spent: AtomicBool::new(false),
        })
    }

    pub(super) fn address(&self) -> String {
        format!("http://127.0.0.1:{}/{}/", self.port, self.secret)
    }

    pub(super) fn ticket(&self) -> String {
        format!("http://127.0.0.1:{}/{}", self.port, self.ticket)
    }

    pub(super) fn admit<'a>(&self, headers: &HeaderMap, path: &'a str) -> Admission<'a> {
        let is_our_host = |host| self.is_ours("", host);
        let is_our_origin = |origin| self.is_ours("http://", origin);
        if !headers.contains_key(HOST)
            || !headers.get_all(HOST).iter().all(is_our_host)
            || !headers.get_all(ORIGIN).iter().all(is_our_origin)
        {
            return Admission::Foreign;
        }
        let path = path.trim_start_matches('/');
        match path.split_once('/') {
            Some((word, name)) if is_same(word, &self.secret) => Admission::Inside(name),
            None if is_same(path, &self.secret) || self.spend_ticket(path) => {
                Admission::Forward(format!("/{}/", self.secret))
            }
            _ => Admission::Locked,
        }
    }

    fn is_ours(&self, scheme: &str, value: &HeaderValue) -> bool {
        let is = |text: String| value.as_bytes().eq_ignore_ascii_case(text.as_bytes());
        ["localhost", "127.0.0.1"].into_iter().any(|host| {
            is(format!("{scheme}{host}:{}", self.port))
                || self.port == HTTP_PORT && is(format!("{scheme}{host}"))
        })
    }

    fn spend_ticket(&self, word: &str) -> bool {
        is_same(word, &self.ticket) && !self.ticket_is_spent.swap(true, Ordering::Relaxed)
    }
}

fn is_same(guess: &str, word: &str) -> bool {
    constant_time_eq(guess.as_bytes(), word.as_bytes())
}

fn random_word() -> io::Result<String> {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).map_err(|error| io::Error::other(error.to_string()))?;
    Ok(format!("{:032x}", u128::from_le_bytes(bytes)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_ticket_leads_to_the_page_once() {
        let guard = Guard::new(1234).unwrap();
        let headers = HeaderMap::from_iter([(HOST, HeaderValue::from_static("localhost:1234"))]);
        let path = format!("/{}", guard.ticket);
        let first = guard.admit(&headers, &path);
        assert!(matches!(first, Admission::Forward(page) if guard.address().ends_with(&page)));
        assert!(matches!(guard.admit(&headers, &path), Admission::Locked));
    }
}
