//! The databases of renju.net and renjuoffline, which are XML.

mod records;
mod renjuoffline;
mod rif;

pub(super) use records::stated_encoding;
pub(super) use renjuoffline::read as read_renjuoffline;
pub(super) use rif::read as read_rif;
