//! The Gomocup protocol (`protocol.md`) and its Yixin extension (`docs/yixin-protocol.md`).
//!
//! The engine speaks it from `serving.rs`. A bot that chooses its own moves needs less, and speaks
//! it from `bot.rs`.

mod board;
mod bot;
mod clock;
mod command;
mod database_request;
mod info;
mod parser;
mod quoted;
mod rejection;
mod settings;
mod words;

#[cfg(feature = "cli")]
mod blocks;
#[cfg(feature = "cli")]
mod brain;
#[cfg(feature = "cli")]
mod commentary;
#[cfg(feature = "cli")]
mod database;
#[cfg(feature = "cli")]
mod input;
#[cfg(feature = "cli")]
mod obey;
#[cfg(feature = "cli")]
mod opening;
#[cfg(feature = "cli")]
mod output;
#[cfg(feature = "cli")]
pub(crate) mod referee;
#[cfg(feature = "cli")]
mod serving;
#[cfg(feature = "cli")]
mod soosorv;
#[cfg(feature = "cli")]
mod swap2;
#[cfg(feature = "cli")]
mod think;

pub use bot::{Bot, BotStep};
#[cfg(feature = "cli")]
pub(crate) use serving::serve;
#[cfg(all(any(test, fuzzing), feature = "cli"))]
pub(crate) use serving::serve_briefly;
pub(crate) use settings::Settings;
