//! The transcripts of `protocol.md` and `docs/yixin-protocol.md`.

use fivefold::Point;

use super::brain::Brain;

const MANUAL: &str =
    concat!(include_str!("../../protocol.md"), include_str!("../../docs/yixin-protocol.md"));

#[test]
fn every_transcript_is_true() {
    let blocks = MANUAL.split("```").filter_map(|block| block.strip_prefix("transcript"));
    assert!(blocks.map(run).count() > 0);
}

#[test]
fn every_command_in_help_has_a_transcript() {
    let mut brain = Brain::launch();
    brain.tell("HELP");
    let sent: Vec<_> = MANUAL.lines().filter_map(|line| line.strip_prefix("> ")).collect();
    for name in brain.messages[1..].iter().filter_map(|line| line.split(' ').nth(1)) {
        assert!(sent.iter().any(|line| line.to_uppercase().starts_with(name)), "{name}");
    }
}

fn run(transcript: &str) {
    let mut brain = Brain::launch();
    for line in transcript.trim().lines() {
        match line.split_at(2) {
            ("> ", command) => brain.send(command),
            ("< ", pattern) => expect(&mut brain, pattern),
            _ => panic!("{line:?} is neither sent nor received"),
        }
    }
    let rest = brain.finish();
    assert!(rest.iter().all(|line| line.starts_with("MESSAGE ")), "{rest:?} after {transcript}");
}

fn expect(brain: &mut Brain, pattern: &str) {
    loop {
        match brain.line() {
            line if fits(pattern, &line) => return,
            line => assert!(line.starts_with("MESSAGE "), "expected {pattern:?}, got {line:?}"),
        }
    }
}

/// Whether `text` is `pattern`, in which `...` is any text and `x,y` any point.
fn fits(pattern: &str, text: &str) -> bool {
    if let Some(rest) = pattern.strip_prefix("...") {
        (0..=text.len()).any(|skip| fits(rest, &text[skip..]))
    } else if let Some(rest) = pattern.strip_prefix("x,y").filter(|_| !text.starts_with("x,y")) {
        let (point, text) = text.split_at(text.find(' ').unwrap_or(text.len()));
        point.parse::<Point>().is_ok() && fits(rest, text)
    } else if pattern.is_empty() {
        text.is_empty()
    } else {
        text.starts_with(&pattern[..1]) && fits(&pattern[1..], &text[1..])
    }
}
