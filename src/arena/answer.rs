//! What a line from an engine means.

use super::settings::Entrant;

/// An answer to a request for a move, which the referee has yet to judge.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Reply {
    Swap,
    Points(Vec<[i64; 2]>),
    /// What follows `CHOOSE`.
    Choices(String),
}

impl Reply {
    pub(super) fn parse(line: &str) -> Option<Self> {
        if line.eq_ignore_ascii_case("SWAP") {
            return Some(Self::Swap);
        }
        if begins_with(line, "CHOOSE") {
            return Some(Self::Choices(line["CHOOSE".len()..].trim().to_owned()));
        }
        let words = line.split([',', ' ', '\t']).filter(|word| !word.is_empty());
        let numbers: Vec<i64> = words.map(|word| word.parse().ok()).collect::<Option<_>>()?;
        let (points, []) = numbers.as_chunks() else { return None };
        (line.matches(',').count() == points.len()).then(|| Self::Points(points.to_vec()))
    }
}

/// The point of `SUGGEST x,y`.
pub(super) fn suggestion(line: &str) -> Option<[i64; 2]> {
    let (_, point) = line.split_once(' ').filter(|_| begins_with(line, "SUGGEST"))?;
    match Reply::parse(point)? {
        Reply::Points(points) if points.len() == 1 => Some(points[0]),
        _ => None,
    }
}

/// Whether a line that is no move may have been meant as one, like `(5, 7)`, `5 7` or `h8`.
pub(super) fn is_near_miss(line: &str) -> bool {
    const LONGEST: usize = 60;
    let numbers = line.split(|c: char| !c.is_ascii_digit()).filter(|word| !word.is_empty()).count();
    let letters = line.chars().filter(|c| c.is_alphabetic()).count();
    let has_point = numbers >= 2 && line.contains(',') || numbers >= 1 && letters <= 2;
    line == "None" || has_point && line.len() <= LONGEST && !is_name(line)
}

pub(super) fn is_ok(line: &str) -> bool {
    begins_with(line, "OK")
}

pub(super) fn is_complaint(line: &str) -> bool {
    begins_with(line, "ERROR") || begins_with(line, "UNKNOWN")
}

pub(super) fn is_name(line: &str) -> bool {
    name_in(line).is_some()
}

fn begins_with(line: &str, word: &str) -> bool {
    line.split([' ', ':']).next().is_some_and(|first| first.eq_ignore_ascii_case(word))
}

/// The name in an answer to `ABOUT`, such as `name="Brain", version="1.0"`.
pub(super) fn name_in(line: &str) -> Option<String> {
    let is_key = |&(at, _): &(usize, _)| !line[..at].ends_with(char::is_alphanumeric);
    let (at, key) = line.match_indices("name").find(is_key)?;
    let value = line[at + key.len()..].trim_start().strip_prefix('=')?.trim_start();
    let name = match value.strip_prefix('"') {
        Some(quoted) => quoted.split('"').next()?,
        None => value.split(',').next()?,
    };
    Some(Entrant::printable(name)).filter(|name| !name.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failed_move_is_told_from_chatter() {
        for line in ["(5, 7)", "[5, 7]", "5 7", "h8", "5.0,7.0", "x=5 y=7", "I play 5,7", "None"] {
            assert!(Reply::parse(line).is_none() && is_near_miss(line), "{line}");
        }
        for line in ["thinking...", "depth 5 score 20", r#"name="Bot 2", version="1.0""#] {
            assert!(!is_near_miss(line), "{line}");
        }
    }
}
