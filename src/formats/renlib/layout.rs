//! The bytes of a library. A node is a move and its flags, and then what the flags announce.

use crate::types::{Move, Point, Size};

pub(super) const SIGNATURE: &[u8] = b"\xffRenLib\xff";
/// The signature, the version and padding.
pub(super) const HEADER_LENGTH: usize = 20;
/// The first node is h8, and nobody passes.
pub(super) const PLAIN_VERSION: [u8; 2] = [3, 0];
/// The first node is a root.
pub(super) const LATEST_VERSION: [u8; 2] = [3, 4];

pub(super) const HAS_SIBLING: u8 = 0x80;
pub(super) const IS_LEAF: u8 = 0x40;
pub(super) const HAS_OLD_COMMENT: u8 = 0x20;
pub(super) const IS_MARKED: u8 = 0x10;
pub(super) const HAS_COMMENT: u8 = 0x08;
pub(super) const IS_START: u8 = 0x04;
/// The node only carries a label to an empty point.
pub(super) const IS_NO_MOVE: u8 = 0x02;
/// Two more bytes of flags follow.
pub(super) const IS_EXTENDED: u8 = 0x01;
/// In the second of those.
pub(super) const HAS_LABEL: u8 = 0x01;

/// Parts a comment's title from its text.
pub(super) const TITLE_END: char = '\u{8}';
/// The property of the node at which RenLib opens the library.
pub(super) const START: &str = "START";

/// A pass, or the root if it comes first.
pub(super) const NO_POINT: u8 = 0;
pub(super) const CENTER: u8 = 0x78;

pub(super) fn move_byte(played: Move) -> u8 {
    played.point().map_or(NO_POINT, |point| (16 * point.y() + point.x() + 1) as u8)
}

pub(super) fn parse_move(byte: u8) -> Option<Move> {
    let Some(place) = usize::from(byte).checked_sub(1) else { return Some(Move::Pass) };
    let point = Point::at(place % 16, place / 16);
    Size::STANDARD.contains(point).then_some(Move::Stone(point))
}
