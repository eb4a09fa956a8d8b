use std::sync::mpsc::{self, Receiver};

use fivefold::{Options, Service};
use serde_json::{Value, json};

use super::ENDLESS;

const CAPACITY: usize = 1024;

fn service(workers: usize) -> (Service, Receiver<Value>) {
    let (sender, replies) = mpsc::channel();
    let send = move |line: &str| drop(sender.send(serde_json::from_str(line).unwrap()));
    (Service::new(&Options::new().hash_bytes(1 << 20), workers, send).unwrap(), replies)
}

fn next_reply(replies: &Receiver<Value>) -> Value {
    replies.iter().find(|message| message["final"] != false).unwrap()
}

#[test]
fn queries_and_stop_get_past_a_busy_worker() {
    let (mut service, replies) = service(1);
    service.submit(ENDLESS);
    assert_eq!(replies.recv().unwrap()["final"], false);
    service.submit(r#"{"id": 1, "action": "analyze", "moves": "h8", "depth": 3}"#);
    service.submit(r#"{"id": 2, "action": "position"}"#);
    assert_eq!(next_reply(&replies)["id"], 2);

    service.submit(r#"{"id": 3, "action": "stop", "target": "long"}"#);
    service.finish();
    let mut rest: Vec<_> = replies.iter().filter(|message| message["final"] != false).collect();
    rest.sort_by_key(|reply| reply["id"].to_string());
    assert_eq!((rest.len(), &rest[0]["id"]), (3, &json!("long")));
    assert_eq!((&rest[1]["depth"], &rest[2]["stopped"]), (&json!(3), &json!(1)));
}

#[test]
fn a_stop_does_not_count_a_request_whose_reply_is_on_its_way() {
    let (sender, replies) = mpsc::channel();
    let (release, released) = mpsc::channel::<()>();
    let released = std::sync::Mutex::new(released);
    let send = move |line: &str| {
        let reply: Value = serde_json::from_str(line).unwrap();
        let is_search = reply["id"] == 1;
        sender.send(reply).unwrap();
        if is_search {
            released.lock().unwrap().recv().ok();
        }
    };
    let mut service = Service::new(&Options::new(), 1, send).unwrap();
    service.submit(r#"{"id": 1, "action": "analyze", "moves": "h8", "depth": 1}"#);
    assert_eq!(next_reply(&replies)["id"], 1);
    service.submit(r#"{"action": "stop", "target": 1}"#);
    drop(release);
    assert_eq!(next_reply(&replies)["stopped"], 0);
}

#[test]
fn requests_run_side_by_side_and_end_with_the_service() {
    let (mut service, replies) = service(2);
    for id in ["one", "other"] {
        service.submit(&ENDLESS.replace("long", id));
        replies.iter().find(|message| message["id"] == id).unwrap();
    }
    drop(service);
    assert_eq!(replies.iter().filter(|message| message["final"] == true).count(), 2);
}

#[test]
fn a_full_queue_waits_but_not_for_ever() {
    let (mut service, replies) = service(1);
    service.submit(ENDLESS);
    for _ in 0..=CAPACITY {
        service.submit(r#"{"action": "move", "size": 5, "nodes": 1}"#);
    }
    // The last one found room only once the endless search had been stopped.
    let first = replies.try_iter().find(|message| message["final"] == true);
    assert_eq!(first.unwrap()["id"], "long");

    service.submit(ENDLESS);
    service.finish();
    assert_eq!(replies.iter().filter(|message| message["final"] == true).count(), CAPACITY + 2);
}
