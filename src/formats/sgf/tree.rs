//! SGF's syntax: trees of nodes with properties, whatever they mean.
//!
//! The parser is our own because messages name their line, and because depth must be refused
//! before a tree exists whose very dropping would overflow the stack.

use std::fmt::{self, Write};
use std::iter;

use crate::formats::ReadError;
use crate::types::Error;

/// The most nodes on a path from the root, and the deepest nesting of brackets.
pub(crate) const MAX_DEPTH: usize = 2_500;
/// The most nodes and property values, together, in one game.
pub(crate) const MAX_ITEMS: usize = 4_000_000;

/// A node and all that follows it. It is displayed as a whole game, in brackets.
#[derive(Clone, Debug, Default)]
pub(crate) struct Node {
    /// A property with several values appears once for each.
    properties: Vec<(String, String)>,
    /// The main line first.
    pub(crate) children: Vec<Node>,
    /// Where it was read, from 1; 0 for a node made in memory.
    pub(crate) line: usize,
}

impl Node {
    /// Adds a value to a property. Any text is safe.
    pub(crate) fn with(mut self, name: &str, value: impl ToString) -> Self {
        self.properties.push((name.to_owned(), value.to_string()));
        self
    }

    /// Like [`Node::with`], but leaves out empty text.
    pub(crate) fn with_text(self, name: &str, text: &str) -> Self {
        if text.is_empty() { self } else { self.with(name, text) }
    }

    /// Adds a child after those that the node has, and below it each of the following nodes.
    pub(crate) fn with_line(mut self, nodes: impl DoubleEndedIterator<Item = Self>) -> Self {
        self.children.extend(nodes.rev().reduce(|next, mut node| {
            node.children.insert(0, next);
            node
        }));
        self
    }

    pub(crate) fn values<'a>(&'a self, name: &str) -> impl Iterator<Item = &'a str> {
        self.properties.iter().filter(move |(key, _)| key == name).map(|(_, value)| value.as_str())
    }

    pub(crate) fn get(&self, name: &str) -> Option<&str> {
        self.values(name).next()
    }

    /// This node, its first child, and so on.
    pub(crate) fn main_line(&self) -> impl Iterator<Item = &Self> + Clone {
        iter::successors(Some(self), |node| node.children.first())
    }

    /// How many lines lead from this node to an end.
    pub(super) fn variations(&self) -> usize {
        self.walk().filter(|(_, node)| node.children.is_empty()).count()
    }

    /// The nodes of one such line. They count from 0 in the order written.
    pub(super) fn variation(&self, index: usize) -> Option<Vec<&Self>> {
        let (mut path, mut passed) = (Vec::new(), 0);
        for (depth, node) in self.walk() {
            path.truncate(depth);
            path.push(node);
            if node.children.is_empty() {
                if passed == index {
                    return Some(path);
                }
                passed += 1;
            }
        }
        None
    }

    /// Every node with its depth, in the order written.
    fn walk(&self) -> impl Iterator<Item = (usize, &Self)> {
        let mut waiting = vec![(0, self)];
        iter::from_fn(move || {
            let (depth, node) = waiting.pop()?;
            waiting.extend(node.children.iter().rev().map(|child| (depth + 1, child)));
            Some((depth, node))
        })
    }

    fn write_properties(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut previous = None;
        for (name, value) in &self.properties {
            if previous.replace(name) != Some(name) {
                f.write_str(name)?;
            }
            write!(f, "[{}]", value.replace('\\', r"\\").replace(']', r"\]"))?;
        }
        Ok(())
    }
}

impl fmt::Display for Node {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const NODES_PER_LINE: usize = 10;
        f.write_char('(')?;
        for (index, node) in self.main_line().enumerate() {
            if index > 0 && (index % NODES_PER_LINE == 0 || index == 1 && self.get("FF").is_some())
            {
                f.write_char('\n')?;
            }
            f.write_char(';')?;
            node.write_properties(f)?;
            if node.children.len() > 1 {
                node.children.iter().try_for_each(|child| write!(f, "\n{child}"))?;
                break;
            }
        }
        f.write_char(')')
    }
}

/// The games of a file, each parsed when it is asked for. There is at least one item, and an
/// error is the last.
pub(crate) fn trees(text: &str) -> impl Iterator<Item = Result<Node, ReadError>> + Send + '_ {
    let mut parser = Parser { rest: text, line: 1, items: 0 };
    let first =
        parser.next_tree().unwrap_or_else(|| Err(ReadError::new(0, "it holds no SGF game")));
    iter::once(first).chain(iter::from_fn(move || parser.next_tree()))
}

struct Parser<'a> {
    rest: &'a str,
    line: usize,
    items: usize,
}

impl<'a> Parser<'a> {
    fn next_tree(&mut self) -> Option<Result<Node, ReadError>> {
        // Text between games, such as a mail header, is skipped.
        let opens_game =
            |&index: &usize| self.rest[index + 1..].trim_start().starts_with([';', '(']);
        let start = self.rest.match_indices('(').map(|(index, _)| index).find(opens_game)?;
        self.advance(start);
        self.items = 0;
        Some(self.tree().inspect_err(|_| self.rest = ""))
    }

    fn tree(&mut self) -> Result<Node, ReadError> {
        // The nodes from the root to here, and how many there were at each open bracket.
        let (mut path, mut brackets) = (Vec::<Node>::new(), Vec::new());
        loop {
            if path.len().max(brackets.len()) > MAX_DEPTH {
                return Err(
                    self.error(format!("it is nested deeper than the limit of {MAX_DEPTH}"))
                );
            }
            if self.eat('(') {
                brackets.push(path.len());
            } else if self.eat(';') {
                path.push(self.node()?);
            } else if self.eat(')') {
                let kept = brackets.pop().unwrap_or(0);
                close_branch(&mut path, kept.max(1));
                if brackets.is_empty() {
                    return path.pop().ok_or_else(|| self.error("a game has no nodes"));
                }
            } else if self.rest.is_empty() {
                return Err(self.error("the file ends before the game's closing bracket"));
            } else {
                return Err(self.unexpected());
            }
        }
    }

    fn node(&mut self) -> Result<Node, ReadError> {
        let mut node = Node { line: self.line, ..Node::default() };
        self.count_item()?;
        loop {
            self.skip_spaces();
            let Some(name) = self.name() else { break };
            if !self.rest.trim_start().starts_with('[') {
                let name = Error::excerpt(&name);
                return Err(self.error(format!("the property {name} has no value in [ ]")));
            }
            while self.eat('[') {
                self.count_item()?;
                node.properties.push((name.clone(), self.value()?));
            }
        }
        node.properties.shrink_to_fit();
        Ok(node)
    }

    /// A property's name. Old files spell names out, as in `SiZe`, and only the capitals count.
    fn name(&mut self) -> Option<String> {
        const LONGEST: usize = 32;
        let length = self.rest.bytes().take(LONGEST).take_while(u8::is_ascii_alphabetic).count();
        let word = self.advance(length);
        let capitals = word.replace(|c: char| c.is_ascii_lowercase(), "");
        (length > 0).then(|| if capitals.is_empty() { word.to_ascii_uppercase() } else { capitals })
    }

    fn value(&mut self) -> Result<String, ReadError> {
        let mut value = String::new();
        let mut characters = self.rest.char_indices();
        while let Some((index, character)) = characters.next() {
            match character {
                ']' => {
                    self.advance(index + 1);
                    return Ok(value);
                }
                // An escaped line end is only there to wrap the file.
                '\\' => value.extend(characters.next().map(|(_, c)| c).filter(|&c| c != '\n')),
                _ => value.push(character),
            }
        }
        Err(self.error("a value has no closing ]"))
    }

    fn count_item(&mut self) -> Result<(), ReadError> {
        self.items += 1;
        if self.items > MAX_ITEMS {
            return Err(
                self.error(format!("a game passes the limit of {MAX_ITEMS} nodes and values"))
            );
        }
        Ok(())
    }

    fn eat(&mut self, mark: char) -> bool {
        self.skip_spaces();
        self.rest.strip_prefix(mark).map(|rest| self.rest = rest).is_some()
    }

    fn skip_spaces(&mut self) {
        self.advance(self.rest.len() - self.rest.trim_start().len());
    }

    fn advance(&mut self, bytes: usize) -> &'a str {
        let passed;
        (passed, self.rest) = self.rest.split_at(bytes);
        self.line += passed.bytes().filter(|&byte| byte == b'\n').count();
        passed
    }

    fn unexpected(&self) -> ReadError {
        let text = Error::excerpt(self.rest.lines().next().unwrap_or_default());
        self.error(format!("'{text}' is not SGF"))
    }

    fn error(&self, cause: impl ToString) -> ReadError {
        ReadError::new(self.line, cause)
    }
}

/// Shortens `path` to `length` nodes, of which the last gains the others as a new branch.
fn close_branch(path: &mut Vec<Node>, length: usize) {
    if path.len() > length {
        let branch = path.drain(length..).rev().reduce(|next, mut node| {
            node.children.push(next);
            node
        });
        path[length - 1].children.extend(branch);
    }
}
