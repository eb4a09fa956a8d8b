//! The few colours that text reports use, as escape codes.

use std::fmt::Display;

#[derive(Clone, Copy, Debug)]
pub(super) enum Style {
    Plain,
    Yellow,
    Red,
    BoldRed,
    /// From the 256-colour palette.
    Palette {
        ink: u8,
        ground: u8,
    },
}

pub(super) fn paint(text: impl Display, style: Style) -> String {
    const RESET: &str = "\x1b[0m";
    match style {
        Style::Plain => text.to_string(),
        Style::Yellow => format!("\x1b[33m{text}{RESET}"),
        Style::Red => format!("\x1b[31m{text}{RESET}"),
        Style::BoldRed => format!("\x1b[1m\x1b[31m{text}{RESET}"),
        Style::Palette { ink, ground } => {
            format!("\x1b[38;5;{ink}m\x1b[48;5;{ground}m{text}{RESET}")
        }
    }
}
