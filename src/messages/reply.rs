//! What goes back to the caller.

use std::fmt::Display;

use serde::Serialize;
use serde_json::value::RawValue;

/// What the caller named a request, as the JSON that it wrote.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Id(String);

impl Id {
    /// A missing id is `null`.
    pub(super) fn new(json: Option<&RawValue>) -> Self {
        // In JSON a line end can only be spacing, and a reply must stay on one line.
        Self(json.map_or("null", RawValue::get).replace(['\r', '\n'], " "))
    }
}

/// The fields of a reply, each after a comma. They are kept as text so that what `report` wrote
/// is passed on as it stands.
#[derive(Default)]
#[must_use]
pub(super) struct Reply(String);

impl Reply {
    /// Begins with the fields of a JSON object.
    pub(super) fn of(object: &str) -> Self {
        Self::default().with_all(object)
    }

    pub(super) fn error(cause: impl Display) -> Self {
        Self::default().with("error", cause.to_string())
    }

    /// Adds a field.
    pub(super) fn with(mut self, name: &'static str, value: impl Serialize) -> Self {
        let value = serde_json::to_string(&value).expect("a reply holds only text and numbers");
        self.0 += &format!(",\"{name}\":{value}");
        self
    }

    /// Adds the fields of a JSON object, which has at least one.
    pub(super) fn with_all(mut self, object: &str) -> Self {
        self.0.push(',');
        self.0 += &object[1..object.len() - 1];
        self
    }

    /// The whole message, without a line end.
    pub(super) fn to_line(&self, id: &Id) -> String {
        format!("{{\"id\":{}{}}}", id.0, self.0)
    }
}
