//! The JSON messages: each action, many requests at once, and the program `fivefold json`.

mod actions;
mod bad_requests;
mod program;
mod service;

use fivefold::{Engine, Options, StopHandle};
use serde_json::Value;

const ENDLESS: &str = r#"{"id": "long", "action": "analyze", "moves": "h8 i9", "progress": true}"#;

fn answer(line: &str) -> Value {
    let mut engine = Engine::new(Options::new()).unwrap();
    serde_json::from_str(&engine.answer(line, &StopHandle::new(), &|_| {})).unwrap()
}

fn ask(request: Value) -> Value {
    let reply = answer(&request.to_string());
    assert_eq!(reply.get("error"), None, "{request}");
    reply
}
