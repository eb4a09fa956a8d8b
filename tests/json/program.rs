//! `fivefold json` as a process, and the transcripts of `docs/calling.md`.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::thread;

use serde_json::Value;

fn start(args: &[&str]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_fivefold"));
    command.args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap()
}

fn run(args: &[&str], input: Vec<u8>) -> Vec<Value> {
    let mut child = start(args);
    let mut stdin = child.stdin.take().unwrap();
    thread::spawn(move || stdin.write_all(&input));
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success());
    output.stdout.lines().map(|line| serde_json::from_str(&line.unwrap()).unwrap()).collect()
}

/// In the pattern, `...` stands for any text.
fn matches(pattern: &str, text: &str) -> bool {
    let Some((start, pattern)) = pattern.split_once("...") else { return pattern == text };
    text.strip_prefix(start).is_some_and(|rest| {
        (0..=rest.len()).filter_map(|skip| rest.get(skip..)).any(|rest| matches(pattern, rest))
    })
}

#[test]
fn the_manual_tells_the_truth() {
    let blocks = include_str!("../../docs/calling.md").split("```");
    let transcripts: Vec<_> = blocks.filter_map(|block| block.strip_prefix("text\n")).collect();
    assert!(transcripts.len() >= 5);
    for transcript in transcripts {
        let mut child = start(&["json", "--threads", "1"]);
        let mut requests = child.stdin.take().unwrap();
        let mut replies = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
        let mut expected = Vec::new();
        let mut received = Vec::new();
        for line in transcript.lines() {
            match line.split_at(2) {
                ("> ", request) => writeln!(requests, "{request}").unwrap(),
                ("< ", pattern) => {
                    expected.push(pattern);
                    // A transcript shows only some of the progress.
                    let is_progress = |text: &str| text.contains(r#""final":false"#);
                    received
                        .extend(replies.find(|line| is_progress(pattern) || !is_progress(line)));
                }
                _ => panic!("{line}"),
            }
        }
        for pattern in expected {
            assert!(received.iter().any(|line| matches(pattern, line)), "{pattern}\n{received:#?}");
        }
        drop(requests);
        assert_eq!(replies.next(), None);
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn every_reply_is_that_of_the_command_on_any_number_of_threads() {
    let command = ["analyze", "h8 i9 j10", "--rule", "renju", "--nodes", "1000", "--json"];
    let mut expected = run(&command, Vec::new()).pop().unwrap();
    let fields = r#""action": "analyze", "rule": "renju", "moves": "h8 i9 j10", "nodes": 1000"#;
    let requests: String = (0..20).map(|id| format!("{{\"id\": {id}, {fields}}}\n")).collect();

    let mut replies = run(&["json", "--threads", "3"], requests.into());
    replies.sort_by_key(|reply| reply["id"].as_u64());
    assert_eq!(replies.len(), 20);
    for (id, reply) in replies.into_iter().enumerate() {
        expected["id"] = id.into();
        expected["time_ms"] = reply["time_ms"].clone();
        assert_eq!(reply, expected);
    }
}

#[test]
fn a_bad_line_gets_one_error_and_harms_no_other() {
    let good = br#"{"id": 1, "action": "position"}"#.as_slice();
    let long = " ".repeat(17 << 20) + "{}";
    let deep = format!("{{\"moves\": {}", "[".repeat(1 << 20));
    let lines = [b"\xef\xbb\xbf", good, b"\r\n\r\n  \nh8\n{\n\xff\0\n", long.as_bytes(), b"\n"];
    let input = [&lines.concat(), deep.as_bytes(), b"\n", good].concat();

    let replies = run(&["json"], input);
    let errors: Vec<_> = replies.iter().map(|reply| reply["error"].as_str()).collect();
    assert!(matches!(errors[..], [None, Some(_), Some(_), Some(_), Some(_), Some(_), None]));
    assert_eq!(errors[4], Some("the request is longer than the limit of 16 MB"));
}

#[test]
fn a_thousand_searches_may_be_sent_one_by_one_before_any_reply_is_read() {
    let mut child = start(&["json"]);
    let mut stdin = child.stdin.take().unwrap();
    // The long id fills both pipes soon.
    let id = "x".repeat(300);
    let request = format!(r#"{{"id": "{id}", "action": "analyze", "moves": "h8", "nodes": 1}}"#);
    let (sender, written) = std::sync::mpsc::channel();
    thread::spawn(move || {
        for _ in 0..1000 {
            stdin.write_all(format!("{request}\n").as_bytes()).unwrap();
            thread::sleep(std::time::Duration::from_millis(1));
        }
        sender.send(()).ok();
    });
    let was_written = written.recv_timeout(std::time::Duration::from_secs(120)).is_ok();
    assert_eq!(child.wait_with_output().unwrap().stdout.lines().count(), 1000);
    assert!(was_written, "it stopped reading");
}

#[test]
fn it_ends_when_nobody_reads() {
    let mut child = start(&["json"]);
    drop(child.stdout.take());
    let mut requests = child.stdin.take().unwrap();
    writeln!(requests, r#"{{"action": "analyze", "moves": "h8", "progress": true}}"#).unwrap();
    assert!(child.wait().unwrap().success());
}
