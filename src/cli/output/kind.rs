//! What the tools write, and how each knows its own work again.

use std::fmt;
use std::path::Path;

use crate::cli::input::open_game_file;
use crate::{Format, GameFile, GameTree, Notation, ReadOptions, Rule, Size, files};

/// Enough of a file to tell who wrote it.
const START: u64 = 1 << 16;

/// Extensions that say what a file holds, besides those of games.
const TELLING: [&str; 22] = [
    "bmp", "csv", "db", "doc", "docx", "exe", "games", "gif", "gz", "htm", "html", "jpeg", "jpg",
    "json", "pdf", "png", "svg", "toml", "webp", "weights", "xlsx", "zip",
];

#[derive(Clone, Copy)]
pub(in crate::cli) enum Kind<'a> {
    Page,
    Picture,
    /// With the command that [stamps](crate::GameTree::set_maker) it, such as `review`.
    Game(Format, &'a str),
    /// What this function recognises in a file.
    Other(&'a dyn Fn(&Path) -> bool),
}

impl Kind<'_> {
    /// Whether the extension promises nothing else. Any text may end in `.txt`.
    pub(super) fn may_be_named(self, path: &Path) -> bool {
        let extension = files::extension(path);
        let named = Format::from_extension(&extension);
        match (self, extension.as_str()) {
            (_, "txt") | (Self::Page, "html" | "htm") | (Self::Picture, "svg" | "xml") => true,
            (Self::Game(Format::MoveText, _) | Self::Other(_), "pos" | "csv") => true,
            (Self::Game(format, _), _) if named == Some(format) => true,
            (Self::Other(_), "weights" | "db") => true,
            (_, extension) => named.is_none() && !TELLING.contains(&extension),
        }
    }

    /// Whether the same command wrote the file, so that running it again may replace it.
    pub(super) fn is_held_by(self, path: &Path) -> bool {
        let start = || files::decode(&files::read_start(path, START));
        match self {
            Self::Page => is_our_page(
                &files::read_text(path, GameFile::size_limit_mb()).unwrap_or_else(|_| start()),
            ),
            Self::Picture => is_our_picture(&start()),
            Self::Game(Format::Sgf, maker) => {
                sgf_maker(&start(), path).is_some_and(|found| found == maker)
            }
            Self::Game(Format::Psq, _) => is_our_psq(&start()),
            Self::Game(Format::MoveText, _) => is_our_move_text(&start()),
            // A library has no room for a stamp.
            Self::Game(..) => false,
            Self::Other(is_held_by) => is_held_by(path),
        }
    }
}

impl fmt::Display for Kind<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Page => "a web page",
            Self::Picture => "an SVG picture",
            Self::Game(Format::Sgf, _) => "SGF",
            _ => "is written",
        })
    }
}

fn is_our_page(text: &str) -> bool {
    text.starts_with("<!doctype html>\n")
        && text.contains("\n<script type=\"application/json\" id=\"data\">")
}

fn is_our_picture(text: &str) -> bool {
    let tag = text.lines().next().unwrap_or_default();
    tag.starts_with("<svg xmlns=") && tag.ends_with(r#"font-size="42" text-anchor="middle">"#)
}

/// The command that wrote an SGF file, if one of ours did.
fn sgf_maker<'a>(start: &'a str, path: &Path) -> Option<&'a str> {
    let rest = start.strip_prefix("(;FF[4]GM[4]CA[UTF-8]")?;
    if let Some(stamp) = rest.strip_prefix("AP[Fivefold:") {
        return Some(stamp.split_once(']')?.0.split_once(' ')?.1);
    }
    // The first release left no stamp, but always began alike.
    rest.strip_prefix("RU[")?.strip_prefix(|c: char| c.is_ascii_digit())?.strip_prefix("]SZ[")?;
    if start.contains("]PROOF[") {
        Some("solve")
    } else if start.contains("Black's chance: ") {
        Some("review")
    } else {
        unstamped_conversion(&open_game_file(path).ok()?)
    }
}

/// The first release converted only single lines, without labels or properties unknown to it.
fn unstamped_conversion(file: &GameFile) -> Option<&'static str> {
    let is_plain = |tree: &GameTree| {
        let mut properties = tree.main_line().flat_map(|id| tree[id].properties());
        tree.variation_count() == 1 && properties.all(|(name, _)| ["RU", "RE"].contains(&name))
    };
    let mut count = 0;
    for tree in file.games(ReadOptions::new()) {
        tree.ok().filter(is_plain)?;
        count += 1;
    }
    Some(if count > 1 { "convert --all" } else { "convert" })
}

/// Only we end a `.psq` with a rule's name in lower case.
fn is_our_psq(text: &str) -> bool {
    let league = text.lines().last().and_then(|line| line.split_once(',')).unwrap_or_default().1;
    text.starts_with("Piskvorky ")
        && league.parse::<Rule>().is_ok_and(|rule| rule.to_string() == league)
}

/// Whether it is a line of moves exactly as we would write them, with nothing else to lose.
fn is_our_move_text(text: &str) -> bool {
    let Ok(largest) = Size::new(32, 32) else { return false };
    [Notation::Letters, Notation::Numbers].into_iter().any(|notation| {
        let moves = notation.parse_moves(text, largest);
        moves.is_ok_and(|moves| notation.line(&moves, largest) + "\n" == text)
    })
}
