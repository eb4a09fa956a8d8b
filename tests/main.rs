//! The tests that meet Fivefold from outside: through its programs or its public API.

mod analysis;
mod bench;
mod board;
mod book;
mod common;
mod files;
mod fouls;
mod json;
mod layers;
mod library;
mod manual;
mod play;
mod protocol;
mod readme;
mod referee;
mod search;
mod search_faults;
mod solver;
mod tournament;
mod training;
