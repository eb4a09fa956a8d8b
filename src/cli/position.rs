//! A position as people give it: a file, move text, standard input or a set-up.

mod batch;
mod board;
mod opening;

use std::io::{self, IsTerminal};
use std::path::Path;

use anyhow::{Context, bail, ensure};

pub(super) use batch::Found;
pub(super) use board::BoardArgs;
pub(super) use opening::checked_opening;

use super::common::warn;
use super::input::{has_game_extension, open_game_file, read_game_bytes};
use super::output::{Kind, Output};
use crate::{
    Color, Error, Game, GameFile, GameTree, Notation, Opening, ReadError, ReadOptions, Setup, Size,
    files,
};

const SET_UP_FLAGS: [&str; 3] = ["black", "white", "to_move"];

/// The line of a game that was asked for.
pub(super) struct ChosenLine {
    pub(super) line: GameTree,
    /// How many lines the game has in its file.
    variations: usize,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Position")]
pub(super) struct PositionArgs {
    /// A game file; moves such as "h8 i9 j10" or "7,7 8,6"; or - for standard input
    #[arg(value_name = "FILE|MOVES", conflicts_with_all = SET_UP_FLAGS)]
    input: Vec<String>,
    /// Stop after N moves
    #[arg(long = "move", value_name = "N")]
    moves: Option<usize>,
    /// Take the Nth game of a file that has several
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    #[arg(conflicts_with_all = SET_UP_FLAGS)]
    game: Option<u32>,
    /// Follow the Nth line of an SGF game that branches [default: 1]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    #[arg(conflicts_with_all = SET_UP_FLAGS)]
    variation: Option<u32>,
    /// Set up black stones, as in "7,7 8,8" or "h8 i7"
    #[arg(long, value_name = "POINTS", num_args = 0..)]
    black: Option<Vec<String>>,
    /// Set up white stones
    #[arg(long, value_name = "POINTS", num_args = 0..)]
    white: Option<Vec<String>>,
    /// Who moves in the set-up: black or white [default: white if Black has more stones]
    #[arg(long, value_name = "COLOR", value_parser = color)]
    to_move: Option<Color>,
    #[command(flatten)]
    board: BoardArgs,
}

impl PositionArgs {
    pub(super) fn notation(&self) -> Notation {
        self.board.notation()
    }

    /// Which line of a game to follow, from 0.
    fn variation_index(&self) -> usize {
        self.variation.map_or(0, |number| number as usize - 1)
    }

    /// A destination, as [`Output::new`] gives it, that is none of the inputs.
    pub(super) fn output<'a>(&self, path: &'a Path, kind: Kind) -> anyhow::Result<Output<'a>> {
        if let (true, Ok(target)) = (path.is_file(), path.canonicalize()) {
            // Where the system has this name, it leads to a file that is redirected to us.
            let mut inputs = self.files()?.into_iter().chain(["/dev/stdin".into()]);
            ensure!(
                !inputs.any(|input| input.canonicalize().is_ok_and(|input| input == target)),
                "{} is the input, which is never overwritten: choose another name",
                path.display()
            );
        }
        Output::new(path, kind)
    }

    /// The position, which must have a move to find. It may read standard input, so ask once.
    pub(super) fn unfinished_game(&self) -> anyhow::Result<Game> {
        unfinished(&self.record()?.line)
    }

    /// The same, with its opening, unless it breaks the opening rule that its file names.
    pub(super) fn unfinished_opening(&self) -> anyhow::Result<(Game, Option<Opening>)> {
        let line = self.record()?.line;
        Ok((unfinished(&line)?, checked_opening(&line, self.board.opening_rule.is_some())?))
    }

    /// The position with what its file says about it.
    pub(super) fn record(&self) -> anyhow::Result<ChosenLine> {
        if self.is_set_up() {
            return self.cut(ChosenLine { line: self.set_up()?, variations: 1 });
        }
        let (name, file) = self.source()?;
        let tree = nth_game(&name, &file, self.board.read_options(), self.game.unwrap_or(1))?;
        let record = legal_part(&name, &tree, self.variation_index(), self.notation());
        self.cut(record.with_context(|| format!("cannot read {name}"))?)
    }

    /// The files and folders named, if the arguments are not moves.
    fn paths(&self) -> Vec<&Path> {
        let paths: Vec<_> = self.input.iter().map(Path::new).collect();
        if paths.iter().any(|path| path.exists()) { paths } else { Vec::new() }
    }

    /// Whether the position is a set-up, or the empty board that `""` stands for.
    fn is_set_up(&self) -> bool {
        let is_blank = !self.input.is_empty() && self.input.concat().trim().is_empty();
        is_blank || self.black.is_some() || self.white.is_some() || self.to_move.is_some()
    }

    /// Applies `--move`.
    fn cut(&self, record: ChosenLine) -> anyhow::Result<ChosenLine> {
        let Some(wanted) = self.moves else { return Ok(record) };
        let played = record.line.game()?.moves().len();
        ensure!(wanted <= played, "--move {wanted} is past the end: the game has {played} moves");
        Ok(ChosenLine { line: record.line.first_moves(wanted), ..record })
    }

    /// The input, and what to call it in messages.
    fn source(&self) -> anyhow::Result<(String, GameFile)> {
        let text = self.input.join(" ");
        match self.paths()[..] {
            [path] => Ok((text, open(path)?)),
            [_, _, ..] => {
                bail!("give one game, not {}: see --help for naming output", self.input.len())
            }
            [] if self.input.is_empty() && io::stdin().is_terminal() => {
                bail!("give a game file, moves such as \"h8 i9\", or --black and --white")
            }
            [] if self.input.is_empty() || text == "-" => {
                let read = || anyhow::Ok(GameFile::new(&read_game_bytes(io::stdin())?, "")?);
                Ok(("standard input".to_owned(), read().context("cannot read standard input")?))
            }
            [] => Ok(("the moves".to_owned(), self.typed(&text)?)),
        }
    }

    /// Unlike a record, typed moves must all be legal: a slip would answer another question.
    fn typed(&self, text: &str) -> anyhow::Result<GameFile> {
        let file = GameFile::new(text.as_bytes(), "")?;
        let illegal_move = |tree: Result<GameTree, ReadError>| {
            tree?.extract_line(self.variation_index(), self.notation()).map(|(_, illegal)| illegal)
        };
        let first = file.games(self.board.read_options()).next();
        match first.map_or(Ok(None), illegal_move) {
            Ok(None) => Ok(file),
            _ if has_game_extension(Path::new(text)) => {
                bail!("cannot read {text}: there is no such file")
            }
            Ok(Some(illegal)) => bail!("{}", illegal.cause()),
            Err(error) => {
                bail!("no file is named '{}', and {}", Error::excerpt(text), error.cause())
            }
        }
    }

    fn set_up(&self) -> anyhow::Result<GameTree> {
        let size = self.board.size.unwrap_or(Size::STANDARD);
        let points = |flag: &str, list: &Option<Vec<String>>| {
            let text = list.as_deref().unwrap_or_default().join(" ");
            self.notation().parse_points(&text, size).with_context(|| flag.to_owned())
        };
        let setup = Setup::new(points("--black", &self.black)?, points("--white", &self.white)?);
        let setup = self.to_move.into_iter().fold(setup, Setup::with_turn);
        let opening_rule = self.board.opening_rule.unwrap_or_default();
        let rule = self.board.rule.unwrap_or(opening_rule.usual_rule());
        match Game::from_setup(rule, size, setup) {
            Err(Error::Occupied(point)) => {
                bail!("{} is set up twice", self.notation().name(point, size))
            }
            game => {
                let mut tree = GameTree::new(&game?);
                tree.set_opening_rule(opening_rule);
                Ok(tree)
            }
        }
    }
}

fn unfinished(line: &GameTree) -> anyhow::Result<Game> {
    let game = line.game()?;
    let advice = match game.moves() {
        [] => "the set-up has a winning row or no empty point",
        _ => "choose an earlier position with --move N",
    };
    ensure!(game.outcome().is_none(), "the game is over: {advice}");
    Ok(game)
}

/// Parses `black` or `white`, or its first letter.
pub(super) fn color(text: &str) -> Result<Color, String> {
    match text.trim().to_lowercase().as_str() {
        "black" | "b" => Ok(Color::Black),
        "white" | "w" => Ok(Color::White),
        _ => Err("choose black or white".to_owned()),
    }
}

/// Reads the first game of a file in any format, with a warning if it leaves moves out.
pub(super) fn load(path: &Path, options: ReadOptions) -> anyhow::Result<GameTree> {
    let name = path.display().to_string();
    let tree = nth_game(&name, &open(path)?, options, 1)?;
    let record = legal_part(&name, &tree, 0, Notation::default());
    let ChosenLine { line, variations } = record.with_context(|| format!("cannot read {name}"))?;
    if variations > 1 {
        warn(format!("{name} has {variations} variations, and only the first is read"));
    }
    Ok(line)
}

/// Opens a game file, or the journal of a tournament folder.
fn open(path: &Path) -> anyhow::Result<GameFile> {
    let journal = path.join(files::JOURNAL);
    ensure!(!path.is_dir() || journal.exists(), "{} is a folder, not a game", path.display());
    let path = if path.is_dir() { &journal } else { path };
    open_game_file(path).with_context(|| format!("cannot read {}", path.display()))
}

/// The legal part of one line of a game, with a warning if that is not all of it.
fn legal_part(
    name: &str,
    tree: &GameTree,
    variation: usize,
    notation: Notation,
) -> Result<ChosenLine, ReadError> {
    let (line, illegal) = tree.extract_line(variation, notation)?;
    if let Some(illegal) = illegal {
        warn(format!("{name}: {illegal}; the game is read up to there"));
    }
    Ok(ChosenLine { line, variations: tree.variation_count() })
}

fn nth_game(
    name: &str,
    file: &GameFile,
    options: ReadOptions,
    number: u32,
) -> anyhow::Result<GameTree> {
    let games = (1..=number).zip(file.games(options));
    let (found, tree) = games.last().with_context(|| format!("{name} holds no game"))?;
    let tree = tree.with_context(|| format!("cannot read {name}"))?;
    ensure!(found == number, "there is no game {number}: {name} ends with game {found}");
    Ok(tree)
}
