//! One node of a tree as JSON, and back. What a node lacks is left out.

use std::collections::BTreeSet;

use serde::Serialize;
use serde_json::value::RawValue;

use crate::game::tree::Patch;
use crate::game::{Mark, Node};
use crate::messages::fields::Fields;
use crate::messages::values::{self, Spelling};
use crate::report::json::pair;
use crate::types::{Color, Error};

/// In the order in which SGF applies them.
const STONES: [(&str, Option<Color>); 3] =
    [("empty", None), ("black", Some(Color::Black)), ("white", Some(Color::White))];
const MARKS: &[(&str, Mark)] =
    &[("inaccuracy", Mark::Inaccuracy), ("mistake", Mark::Mistake), ("blunder", Mark::Blunder)];

#[derive(Serialize)]
pub(super) struct NodeJson<'a> {
    parent: Option<usize>,
    #[serde(skip_serializing_if = "is_blank")]
    color: Option<String>,
    /// `null` is a pass.
    #[serde(skip_serializing_if = "is_blank")]
    r#move: Option<Option<[usize; 2]>>,
    /// Why the file's move cannot be read.
    #[serde(skip_serializing_if = "is_blank")]
    unreadable: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    setup: Option<SetupJson<'a>>,
    #[serde(skip_serializing_if = "is_blank")]
    to_move: Option<String>,
    #[serde(skip_serializing_if = "is_blank")]
    comment: &'a str,
    #[serde(skip_serializing_if = "is_blank")]
    titled: bool,
    #[serde(skip_serializing_if = "is_blank")]
    label: &'a str,
    #[serde(skip_serializing_if = "is_blank")]
    highlighted: bool,
    #[serde(skip_serializing_if = "is_blank")]
    mark: Option<String>,
    #[serde(skip_serializing_if = "is_blank")]
    time_ms: Option<u128>,
    #[serde(skip_serializing_if = "is_blank")]
    properties: Vec<(&'a str, &'a str)>,
}

#[derive(Serialize)]
struct SetupJson<'a> {
    empty: Vec<[usize; 2]>,
    black: Vec<[usize; 2]>,
    white: Vec<[usize; 2]>,
    #[serde(skip_serializing_if = "is_blank")]
    unreadable: Option<&'a str>,
}

fn is_blank<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl<'a> NodeJson<'a> {
    pub(super) fn new(node: &'a Node, parent: Option<usize>) -> Self {
        Self {
            parent,
            color: node.mover().map(|color| color.to_string()),
            r#move: node.played().map(|played| played.point().map(pair)),
            unreadable: node.notes().bad_move.as_deref(),
            setup: node.sets_up_stones().then(|| SetupJson::new(node)),
            to_move: node.notes().to_move.map(|color| color.to_string()),
            comment: node.comment(),
            titled: node.has_title,
            label: node.label(),
            highlighted: node.is_highlighted(),
            mark: node.mark().map(|mark| mark.to_string()),
            time_ms: node.time().map(|time| time.as_millis()),
            properties: node.properties().collect(),
        }
    }
}

impl<'a> SetupJson<'a> {
    fn new(node: &'a Node) -> Self {
        let [empty, black, white] = STONES.map(|(_, stone)| {
            let patches = node.notes().patches.iter().filter(|patch| patch.stone == stone);
            let mut seen = BTreeSet::new();
            let points = patches.flat_map(|patch| patch.points());
            points.filter(|&point| seen.insert(point)).map(pair).collect()
        });
        Self { empty, black, white, unreadable: node.notes().bad_setup.as_deref() }
    }
}

/// A node, with the place of its parent.
pub(super) fn read(json: &RawValue, spelling: Spelling) -> Result<(Option<u64>, Node), Error> {
    Fields::object(json, |fields| {
        let parent = fields.optional("parent", values::whole)?;
        let mut node = Node::default();
        read_move(&mut node, fields, spelling)?;
        fields.optional("setup", |json| read_setup(&mut node, json, spelling))?;
        if let Some(color) = fields.optional("to_move", values::color)? {
            node.notes_mut().to_move = Some(color);
        }
        read_remarks(&mut node, fields)?;
        Ok((parent, node))
    })
}

fn read_move(node: &mut Node, fields: &mut Fields, spelling: Spelling) -> Result<(), Error> {
    node.mover = fields.optional("color", values::color)?;
    node.played = fields.raw("move").map(|json| spelling.one_move(json)).transpose()?;
    if let Some(cause) = fields.optional("unreadable", values::text)? {
        node.notes_mut().bad_move = Some(cause);
    }
    let has_move = node.played.is_some() || node.notes().bad_move.is_some();
    match has_move == node.mover.is_some() {
        true => Ok(()),
        false => Err(Error::Refused("color and move go together".to_owned())),
    }
}

fn read_setup(node: &mut Node, json: &RawValue, spelling: Spelling) -> Result<(), Error> {
    if node.mover.is_some() {
        return Err(Error::Refused("it needs a node without a move".to_owned()));
    }
    let notes = node.notes_mut();
    notes.is_setup = true;
    Fields::object(json, |fields| {
        for (name, stone) in STONES {
            let points = fields.or_default(name, |json| spelling.points(json))?;
            notes.patches.extend(points.into_iter().map(|at| Patch { corners: [at; 2], stone }));
        }
        notes.bad_setup = fields.optional("unreadable", values::text)?;
        Ok(())
    })
}

fn read_remarks(node: &mut Node, fields: &mut Fields) -> Result<(), Error> {
    node.set_comment(fields.or_default("comment", values::text)?);
    node.has_title = fields.or_default("titled", values::flag)?;
    node.set_label(&fields.or_default("label", values::text)?);
    node.set_highlighted(fields.or_default("highlighted", values::flag)?);
    node.set_mark(fields.optional("mark", |json| values::choice(json, MARKS))?);
    node.set_time(fields.optional("time_ms", values::milliseconds)?);
    for (name, value) in fields.or_default("properties", properties)? {
        node.add_property(name, value);
    }
    Ok(())
}

/// A name is written into SGF as it stands, so it must be one.
fn properties(json: &RawValue) -> Result<Vec<(String, String)>, Error> {
    let is_letter = |c: char| c.is_ascii_uppercase() || c.is_ascii_digit();
    let is_name = |name: &str| !name.is_empty() && name.chars().all(is_letter);
    let pairs = serde_json::from_str::<Vec<(String, String)>>(json.get()).ok();
    let pairs = pairs.filter(|pairs| pairs.iter().all(|(name, _)| is_name(name)));
    pairs.ok_or_else(|| values::is_not(json, r#"a list of SGF properties such as ["GN", "final"]"#))
}
