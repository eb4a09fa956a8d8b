//! From a file, some text, a link or a book's game to a document. What cannot be read leaves the
//! open one as it is.

use std::collections::BTreeMap;
use std::time::Duration;

use base64::prelude::{BASE64_STANDARD as BASE64, Engine as _};
use twox_hash::XxHash32;

use super::action::{HowToRead, filled, sentence};
use super::document::{Document, Sheet};
use super::{Study, stored};
use crate::catalogue::words;
use crate::engine::Theme;
use crate::formats::{Encoding, Format, GameFile, PROBLEM, ReadOptions, problem_facts};
use crate::game::{GameTree, NodeId};
use crate::messages::given_tree;
use crate::types::{Error, ReadError};

const MOST_WARNINGS: usize = 3;
pub(super) const LINK_VERSION: &str = "1";

#[derive(Default)]
pub(super) struct Flaws {
    warnings: Vec<String>,
    pub(super) has_broken_game: bool,
}

/// It fails only if no game can be read.
pub(super) fn read(
    file: &GameFile,
    options: ReadOptions,
    now: Duration,
) -> Result<(Document, Flaws), ReadError> {
    let (mut flaws, mut first, mut others, mut failure) =
        (Flaws::default(), None, Vec::new(), None);
    for (number, tree) in (1..).zip(file.games(options)) {
        let mut tree = match tree {
            Ok(tree) => tree,
            Err(cause) => {
                flaws.has_broken_game = true;
                flaws.warnings.push(words!("warning-broken-game", number = number, cause = cause));
                failure.get_or_insert(cause);
                continue;
            }
        };
        tree[NodeId::ROOT].remove_property(stored::PROPERTY);
        if first.is_some() {
            others.push(Sheet::of(&tree));
        } else {
            flaws.warnings.extend(tree.warnings().iter().map(ToString::to_string));
            first = Some(tree);
        }
    }
    let Some(first) = first else { return Err(failure.expect("a file has at least one item")) };
    let mut document = Document { is_changed: true, ..Document::blank(now) };
    document.games.extend(others);
    document.set_tree(first);
    if file.format() == Format::RenLib && document.tree.variation_count() > 1 {
        document.go_to_address(&[]);
    }
    Ok((document, flaws))
}

impl Study {
    /// The most megabytes in a file that a page hands over.
    pub const UPLOAD_MB: usize = 16;

    /// Opens a file, with the changes that were made when the same bytes were last read in this way.
    pub fn open_file(
        &mut self,
        name: &str,
        bytes: &[u8],
        options: ReadOptions,
        encoding: Option<Encoding>,
    ) -> Result<(), Error> {
        let (document, flaws) = read(&GameFile::named(bytes, name, encoding)?, options, self.now)?;
        let how = format!(
            "{:?}",
            (
                options.rule.map(|it| it.code()),
                options.size.map(|it| it.to_string()),
                encoding.map(|it| it.to_string())
            )
        );
        let checksum = XxHash32::oneshot(XxHash32::oneshot(0, how.as_bytes()), bytes);
        let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
        let stem: String =
            stem.chars().filter(|c| c.is_alphanumeric() || "-_".contains(*c)).take(40).collect();
        let id = format!("{stem}-{checksum:08x}");
        let original = Document { name: name.to_owned(), ..document };

        self.warn(&flaws);
        if id != self.document.id {
            let kept = self.keeping.read(&id).ok().flatten();
            match kept.map(|bytes| Document::from_stored(&id, &bytes, self.now)).transpose() {
                Ok(Some(kept)) => self.open(kept),
                // One that cannot be read is left alone.
                unkept => {
                    self.open(Document {
                        id: if unkept.is_ok() { id } else { String::new() },
                        ..original
                    });
                    self.settle();
                    return Ok(());
                }
            }
        }
        if !self.document.history.is_empty() {
            self.notice = words!("notice-with-changes", name = name);
            self.original = Some(original);
        }
        self.settle();
        Ok(())
    }

    pub(super) fn open_original(&mut self) {
        if let Some(original) = self.original.take() {
            self.open(original);
        }
    }

    pub(super) fn open_upload(
        &mut self,
        name: &str,
        base64: &str,
        how: &HowToRead,
    ) -> Result<(), Error> {
        let mut open = || {
            let bytes = BASE64.decode(base64).map_err(|error| Error::Refused(error.to_string()))?;
            self.open_file(name, within_limit(&bytes)?, options(how)?, filled(&how.encoding)?)
        };
        open().map_err(|cause| {
            Error::Refused(words!("refusal-cannot-open", name = name, cause = cause))
        })
    }

    pub(super) fn open_text(&mut self, text: &str, how: &HowToRead) -> Result<(), Error> {
        let read = || {
            // Text that has been through a clipboard is no longer in the encoding that it names.
            let file =
                GameFile::named(within_limit(text.as_bytes())?, "", Some(Encoding::default()))?;
            // Pasted moves are meant for the board that they are pasted on.
            let (tree, options) = (&self.document.tree, options(how)?);
            let size = options.size.or((file.format() == Format::MoveText).then_some(tree.size()));
            Ok::<_, Error>(read(&file, options.usual_rule(tree.rule()).size(size), self.now)?)
        };
        let (document, flaws) = read()
            .map_err(|cause| Error::Refused(words!("refusal-cannot-read-text", cause = cause)))?;
        self.warn(&flaws);
        self.open(document);
        Ok(())
    }

    pub(super) fn open_link(&mut self, fields: BTreeMap<String, String>) -> Result<(), Error> {
        let tree = tree_of_link(fields)
            .map_err(|cause| Error::Refused(words!("refusal-cannot-open-link", cause = cause)))?;
        self.open(Document::new(tree, self.now));
        Ok(())
    }

    pub(super) fn open_book_game(&mut self, index: usize) -> Result<(), Error> {
        let Some((entry, game)) =
            self.book_entry().and_then(|it| Some((it, it.games.latest.get(index)?)))
        else {
            return Ok(());
        };
        let fields = serde_json::json!({
            "rule": entry.rule, "size": [entry.width, entry.height], "setup": game.setup, "moves": game.moves,
        });
        let mut tree = given_tree(&fields.to_string())?;
        tree.info.players = [game.black.clone(), game.white.clone()];
        (tree.info.event, tree.info.date) = (game.event.clone(), game.date.clone());
        tree.info.result.outcome = game.result.map(Into::into);
        tree[NodeId::ROOT].set_comment(&game.note);
        let mut document = Document::new(tree, self.now);
        document.cursor =
            *document.line().get(self.shown().game.moves().len()).unwrap_or(&document.tip);
        self.open(document);
        Ok(())
    }

    fn warn(&mut self, Flaws { warnings, .. }: &Flaws) {
        let mut told: Vec<_> = warnings.iter().take(MOST_WARNINGS).map(|it| sentence(it)).collect();
        if let count @ 1.. = warnings.len() - told.len() {
            told.push(words!("warning-more", count = count));
        }
        // The readers' warnings name the flags of the command line.
        if told.iter().any(|warning| warning.contains("--")) {
            told.push(words!("warning-flags"));
        }
        self.notice = told.join(" ");
    }
}

fn within_limit(bytes: &[u8]) -> Result<&[u8], Error> {
    let too_large = || Error::Refused(words!("page-too-large"));
    Some(bytes).filter(|bytes| bytes.len() <= Study::UPLOAD_MB << 20).ok_or_else(too_large)
}

fn options(how: &HowToRead) -> Result<ReadOptions, Error> {
    Ok(ReadOptions::new().rule(filled(&how.rule)?).size(filled(&how.size)?))
}

fn tree_of_link(mut fields: BTreeMap<String, String>) -> Result<GameTree, Error> {
    if fields.remove("v").is_some_and(|version| version != LINK_VERSION) {
        return Err(Error::Refused(words!("refusal-later-version")));
    }
    let (choices, problem) = (fields.remove("choices"), fields.remove("problem"));
    let mut take = |names: &[&str]| -> serde_json::Map<_, _> {
        names
            .iter()
            .filter_map(|&name| fields.remove_entry(name))
            .map(|(name, value)| (name, value.into()))
            .collect()
    };
    let (mut game, setup) =
        (take(&["rule", "size", "opening_rule", "moves"]), take(&["black", "white", "to_move"]));
    if let Some(stranger) = fields.keys().next() {
        return Err(Error::Refused(words!("refusal-link-field", name = Error::excerpt(stranger))));
    }
    if !setup.is_empty() {
        game.insert("setup".to_owned(), setup.into());
    }
    let mut tree = given_tree(&serde_json::Value::from(game).to_string())?;
    // The moves have the opening's stones too, so the choices are not made, but recorded.
    choices.into_iter().for_each(|choices| tree[NodeId::ROOT].add_property("OC", choices));
    if let Some(problem) = problem {
        let (theme, mode) = problem.split_once(' ').unwrap_or((&problem, "any"));
        tree[NodeId::ROOT].add_property(PROBLEM, problem_facts(theme.parse::<Theme>()?, mode));
    }
    Ok(tree)
}
