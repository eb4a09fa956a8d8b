//! The protocol, spoken to the real program through pipes.

mod brain;
mod commands;
mod faults;
mod openings;
mod program;
mod search;
mod transcripts;
mod yixin;
