//! What the targets in `fuzz/` do with their bytes. Each panics if something is wrong.

use std::io::{self, Write};

use crate::engine::{Engine, Monitor, Options, verify_proof};
use crate::eval::WeightFile;
use crate::formats::{Format, GameFile, ReadOptions, openings};
use crate::game::{GameTree, NodeId, Notation};
use crate::report::PositionReport;
use crate::train::Shard;
use crate::types::{Rule, Size};
use crate::{files, protocol, reversi};

/// More games than this in one input find nothing new.
const GAMES: usize = 4;

/// SGF and RenLib, which must also keep what they have read.
pub fn trees(input: &[u8]) {
    read_as(input, &[Format::Sgf, Format::RenLib]);
}

/// The formats with one line of moves, and the recognition of all.
pub fn records(input: &[u8]) {
    use Format::*;
    read_as(input, &[Psq, MoveText, Rec, Sav, Pos, Journal, Rif, RenjuOffline, PlayOk]);
    GameFile::stream_journal(input, ReadOptions::new())
        .take(GAMES)
        .flatten()
        .for_each(|tree| exercise(&tree));
    let names = ["0102albe02.rec", "a.lib", "a.pos", "a.rif", ""];
    if let Ok(file) = GameFile::named(input, names[input.len() % names.len()], None) {
        file.games(options(input)).take(GAMES).for_each(drop);
    }
}

/// What is stored besides games: openings, self-play games, weights and Reversi.
pub fn stores(input: &[u8]) {
    let text = files::decode(input);
    let _ = openings::parse(&text, Rule::ALL[input.len() % Rule::ALL.len()], Size::STANDARD);
    let _ = Shard::parse(input);
    let _ = WeightFile::parse(input);
    let board =
        reversi::Game::new(Size::new(8, 8).expect("it is a board"), reversi::Placement::Free);
    let _ = reversi::record::parse(&text, &board);
}

/// The checker of proofs.
pub fn verify(input: &[u8]) {
    let Ok(file) = GameFile::with_format(input, Format::Sgf) else { return };
    for proof in file.games(options(input)).take(1).flatten() {
        if let Ok(verification) = verify_proof(&proof, &mut Monitor::new()) {
            let text = verification.to_text(Notation::Letters);
            assert_eq!(text.starts_with("Valid"), verification.is_valid());
        }
    }
}

/// A whole protocol session. Its commands may write files, though only in the current folder.
pub fn session(input: &[u8]) {
    let confined: Vec<u8> =
        input.iter().map(|&byte| if byte == b'/' { b'_' } else { byte }).collect();
    let engine = Engine::new(Options::new().hash_bytes(1 << 16)).expect("the weights are embedded");
    protocol::serve_briefly(&confined, WholeLines, engine);
}

/// Takes replies, each of which must be written as whole lines.
struct WholeLines;

impl Write for WholeLines {
    fn write(&mut self, reply: &[u8]) -> io::Result<usize> {
        assert!(reply.ends_with(b"\n") && reply.len() > 1, "{}", reply.escape_ascii());
        Ok(reply.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Mostly none, and otherwise what the input's length happens to choose.
fn options(input: &[u8]) -> ReadOptions {
    let length = input.len();
    let size = Size::new(length % 33, length / 8 % 33).ok().filter(|_| length % 8 == 7);
    ReadOptions::new().rule(Rule::ALL.get(length % 16).copied()).size(size)
}

fn read_as(input: &[u8], formats: &[Format]) {
    for file in formats.iter().flat_map(|&format| GameFile::with_format(input, format)) {
        file.games(options(input)).take(GAMES).flatten().for_each(|tree| exercise(&tree));
    }
}

/// Does with a tree what the commands do.
fn exercise(tree: &GameTree) {
    let again = through(Format::Sgf, tree).expect("SGF holds any tree");
    assert_eq!(again.variation_count(), tree.variation_count());
    if let Some(library) = through(Format::RenLib, tree) {
        let bytes = |tree: &GameTree| Format::RenLib.write(tree, Notation::Letters);
        let again = through(Format::Sgf, &library).and_then(|tree| through(Format::RenLib, &tree));
        assert_eq!(
            again.map(|tree| tree.nodes.len()),
            Some(library.nodes.len()),
            "{:?}",
            bytes(&library)
        );
    }

    let last = tree.variation_count() - 1;
    let Ok((line, _)) = tree.extract_line(last, Notation::Letters) else { return };
    let game = line.game().expect("what is extracted is legal");
    assert_eq!(through(Format::Sgf, &line).map(|line| line.game()), Some(Ok(game)));
    let report = PositionReport::new(&line).expect("it is legal").within(tree, NodeId::ROOT);
    assert!(!report.to_text(false).contains(|c: char| c.is_control() && c != '\n'));
}

/// The tree once it is written and read again, unless the format cannot hold it.
fn through(format: Format, tree: &GameTree) -> Option<GameTree> {
    let bytes = format.write(tree, Notation::Letters).ok()?;
    let file = GameFile::with_format(&bytes, format).expect("it is small");
    let read = file.games(ReadOptions::new()).next().expect("there is always an item");
    Some(read.expect("what we write can be read"))
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::path::Path;

    /// The samples from which fuzzing starts, among them every input that it has found at fault.
    #[test]
    fn every_target_takes_every_sample() {
        for folder in ["games", "solver", "play", "fuzz"] {
            let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(folder);
            for file in folder.read_dir().unwrap() {
                let input = fs::read(file.unwrap().path()).unwrap();
                for target in
                    [super::trees, super::records, super::stores, super::verify, super::session]
                {
                    target(&input);
                }
            }
        }
    }
}
