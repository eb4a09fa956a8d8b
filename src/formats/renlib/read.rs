//! A library as a tree. Damage ends the reading with a warning, and what came before is kept.

use super::layout::{self, *};
use crate::formats::{Encoding, ReadOptions, sgf};
use crate::game::{GameTree, Node, NodeId};
use crate::types::{Color, Move, ReadError, Rule, Size};

/// A little over a gigabyte of memory.
const MAX_NODES: usize = 20_000_000;
/// Several times what a board holds, and within what SGF is read to.
const MAX_DEPTH: usize = 2_000;
/// The comments of a move that is stored several times are joined, up to this length.
const MAX_JOINED: usize = 1 << 16;

pub(in crate::formats) fn has_header(bytes: &[u8]) -> bool {
    bytes.starts_with(SIGNATURE)
}

/// The oldest libraries begin with their first node.
pub(in crate::formats) fn is_headless(bytes: &[u8]) -> bool {
    bytes.first() == Some(&CENTER)
}

/// The file states no rule, and is taken for Renju.
pub(in crate::formats) fn read(
    bytes: &[u8],
    encoding: Encoding,
    options: ReadOptions,
) -> Result<GameTree, ReadError> {
    let refuse = |cause: String| Err(ReadError::new(0, cause));
    if let Some(size) = options.size.filter(|&size| size != Size::STANDARD) {
        return refuse(format!("a RenLib library is 15x15, not {size}"));
    }
    let body = after_header(bytes).map_err(|cause| ReadError::new(0, cause))?;
    match Records(body).take(MAX_NODES + 1).count() {
        0 => return refuse("it holds no moves".to_owned()),
        count if count > MAX_NODES => {
            return refuse(format!("it has more than the limit of {MAX_NODES} moves"));
        }
        _ => {}
    }

    let rule = options.rule.unwrap_or(Rule::Renju);
    let tree = GameTree::from_root(Some(rule), Size::STANDARD, Node::default());
    let mut builder =
        Builder { tree, encoding, bad_text: None, here: (NodeId::ROOT, 0), forks: Vec::new() };
    let mut records = Records(body);
    let damage = builder.add_all(&mut records).err();
    let Builder { mut tree, bad_text, .. } = builder;
    if let Some(cause) = damage {
        let place = bytes.len() - records.0.len();
        let cause = format!("it is damaged near byte {place}, and is read up to there: {cause}");
        if tree.nodes.len() == 1 {
            return refuse(cause);
        }
        tree.warnings.push(ReadError::new(0, cause));
    }
    tree.warnings.extend(bad_text);
    Ok(tree)
}

fn after_header(bytes: &[u8]) -> Result<&[u8], String> {
    if is_headless(bytes) {
        return Ok(bytes);
    }
    let (header, body) = bytes
        .split_at_checked(HEADER_LENGTH)
        .filter(|_| has_header(bytes))
        .ok_or("it does not begin as a RenLib library does")?;
    match [header[SIGNATURE.len()], header[SIGNATURE.len() + 1]] {
        version if version <= LATEST_VERSION => Ok(body),
        [major, minor] => {
            Err(format!("it is RenLib {major}.{minor}; this release reads up to 3.4"))
        }
    }
}

/// One node as stored.
struct Record<'a> {
    point: u8,
    flags: u8,
    comment: &'a [u8],
    label: &'a [u8],
}

/// The nodes in the bytes that are left, up to the first that is cut short.
struct Records<'a>(&'a [u8]);

impl<'a> Iterator for Records<'a> {
    type Item = Record<'a>;

    fn next(&mut self) -> Option<Record<'a>> {
        let (&[point, flags], mut rest) = self.0.split_first_chunk()?;
        let mut has_label = false;
        if flags & IS_EXTENDED != 0 {
            let (&[_, more], after) = rest.split_first_chunk()?;
            has_label = more & HAS_LABEL != 0;
            rest = after;
        }
        let mut record = Record { point, flags, comment: &[], label: &[] };
        if flags & HAS_OLD_COMMENT != 0 {
            record.comment = take_through(&mut rest, |byte| !byte.is_ascii())?;
        } else if flags & HAS_COMMENT != 0 {
            record.comment = take_through(&mut rest, |byte| byte == 0)?.split_last()?.1;
        }
        if has_label {
            record.label = take_through(&mut rest, |byte| byte == 0)?.split_last()?.1;
        }
        self.0 = rest;
        Some(record)
    }
}

/// Takes text with its last byte, and passes the padding that makes up a pair.
fn take_through<'a>(bytes: &mut &'a [u8], is_last: fn(u8) -> bool) -> Option<&'a [u8]> {
    let length = bytes.iter().position(|&byte| is_last(byte))? + 1;
    let text = &bytes[..length];
    *bytes = bytes.get(length.next_multiple_of(2)..).unwrap_or_default();
    Some(text)
}

/// A node, and how many moves lead to it.
type Place = (NodeId, usize);

struct Builder {
    tree: GameTree,
    encoding: Encoding,
    bad_text: Option<ReadError>,
    here: Place,
    /// The nodes that have another child to come.
    forks: Vec<Place>,
}

impl Builder {
    fn add_all(&mut self, records: &mut Records) -> Result<(), String> {
        for (index, record) in records.by_ref().enumerate() {
            let parent = self.here;
            if index == 0 && record.point == NO_POINT {
                self.annotate(NodeId::ROOT, &record)?;
            } else {
                self.add(&record)?;
            }
            if record.flags & HAS_SIBLING != 0 {
                self.forks.push(parent);
            }
            if record.flags & IS_LEAF != 0 {
                self.here = self.forks.pop().unwrap_or(self.here);
            }
        }
        // Some editors end any file with a line end.
        let is_whole = records.0.trim_ascii().is_empty();
        if is_whole { Ok(()) } else { Err("the last node is cut short".to_owned()) }
    }

    fn add(&mut self, record: &Record) -> Result<(), String> {
        let (parent, depth) = self.here;
        let played = layout::parse_move(record.point)
            .ok_or_else(|| format!("{:#04x} is no point", record.point))?;
        if record.flags & IS_NO_MOVE != 0 {
            return self.label_point(played, record);
        }
        if depth == MAX_DEPTH {
            return Err(format!("a line is longer than the limit of {MAX_DEPTH} moves"));
        }
        let id = self.tree.nodes.find_or_push(parent, Node::of_move(Color::after(depth), played));
        self.here = (id, depth + 1);
        self.annotate(id, record)
    }

    /// What is said of a point where no move is made belongs to the position.
    fn label_point(&mut self, played: Move, record: &Record) -> Result<(), String> {
        let (position, _) = self.here;
        let label = self.text(record.label);
        if let Some(point) = played.point().filter(|_| !label.is_empty()) {
            sgf::add_label(&mut self.tree[position], point, &label);
        }
        self.add_comment(position, record)
    }

    fn annotate(&mut self, id: NodeId, record: &Record) -> Result<(), String> {
        let label = self.text(record.label);
        let node = &mut self.tree[id];
        if !label.is_empty() {
            node.set_label(&label);
        }
        if record.flags & IS_MARKED != 0 {
            node.set_highlighted(true);
        }
        if record.flags & IS_START != 0 && node.property(START).is_none() {
            node.add_property(START, "");
        }
        self.add_comment(id, record)
    }

    fn add_comment(&mut self, id: NodeId, record: &Record) -> Result<(), String> {
        if record.comment.is_empty() {
            return Ok(());
        }
        let stored = match record.flags & HAS_OLD_COMMENT {
            0 => self.text(record.comment),
            _ => old_text(record.comment),
        };
        let comment = stored.trim_matches(TITLE_END).replace(TITLE_END, "\n");
        let node = &mut self.tree[id];
        if node.comment().is_empty() {
            node.set_comment(comment);
            node.has_title = !stored.starts_with([TITLE_END, '\n']);
        } else if node.comment().len() > MAX_JOINED {
            return Err(format!("a move is repeated with over {MAX_JOINED} bytes of comments"));
        } else if node.comment() != comment {
            node.add_comment(&comment);
        }
        Ok(())
    }

    fn text(&mut self, bytes: &[u8]) -> String {
        if bytes.is_empty() {
            return String::new();
        }
        let (text, warning) = self.encoding.decode(bytes);
        self.bad_text = self.bad_text.take().or(warning);
        text.into_owned()
    }
}

/// Swedish in seven bits.
fn old_text(bytes: &[u8]) -> String {
    let letter = |&byte: &u8| match char::from(byte & 0x7f) {
        '}' => 'å',
        '{' => 'ä',
        '|' => 'ö',
        ']' => 'Å',
        '[' => 'Ä',
        '\\' => 'Ö',
        other => other,
    };
    bytes.iter().map(letter).filter(|&c| c != '\0' && c != '\r').collect()
}
