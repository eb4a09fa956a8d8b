//! `fivefold --help`: the commands, grouped by who uses them as the README groups the manual.

use std::fmt::Write;

use clap::Command;

/// Each heading with its commands. A command that is not named here is listed under [`OTHERS`].
const READERS: [(&str, &[&str]); 5] = [
    ("For players", &["board", "play", "puzzles", "reversi"]),
    ("For analysts", &["analyze", "review", "solve", "verify", "book", "show", "convert"]),
    ("For bot authors", &["check", "rate", "match", "report", "openings"]),
    ("For programmers", &["json", "referee"]),
    ("For contributors", &["selfplay", "train", "tune", "bench"]),
];
const OTHERS: &str = "Other commands";

/// Replaces clap's single list of commands with one list for each reader.
pub(super) fn grouped(tool: Command) -> Command {
    let header = tool.get_styles().get_header();
    let literal = tool.get_styles().get_literal();
    let width = tool.get_subcommands().map(|command| command.get_name().len()).max().unwrap_or(0);

    let mut template = String::from("{about-with-newline}\n{usage-heading} {usage}\n");
    for heading in READERS.iter().map(|&(heading, _)| heading).chain([OTHERS]) {
        let _ = writeln!(template, "\n{header}{heading}:{header:#}");
        for command in tool.get_subcommands().filter(|command| heading_of(command) == heading) {
            let name = command.get_name();
            let summary = command.get_about().unwrap_or_default();
            let _ = writeln!(template, "  {literal}{name:width$}{literal:#}  {summary}");
        }
    }
    let _ = write!(template, "\n{header}Options, with no command:{header:#}\n{{options}}");
    template.push_str("\n\n`fivefold help COMMAND` describes a command and its options.");
    tool.help_template(template)
}

fn heading_of(command: &Command) -> &'static str {
    let reader = READERS.iter().find(|(_, names)| names.contains(&command.get_name()));
    reader.map_or(OTHERS, |&(heading, _)| heading)
}
