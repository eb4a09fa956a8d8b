//! `--engine PROGRAM KEY=VALUE...`, read into the tables that a settings file would hold.

use std::path::Path;

use clap::error::ErrorKind;
use clap::{Arg, ArgAction, ArgMatches, Command};
use toml::{Table, Value};

use super::flags::key_and_value;
use crate::files::shell;

const FLAG: &str = "engine";
const HELP: &str = "\
An engine; give two or more. Its own settings may follow: name=TEXT, arg=TEXT (for each \
argument), dir=DIR, info.KEY=VALUE, and any limit below, such as turn-time=50ms or nodes=1000. \
PROGRAM may also be a quoted command with its arguments";

/// Written by hand, since clap's derive cannot keep the values of each occurrence apart.
pub(super) struct EngineList(pub(super) Vec<Table>);

impl clap::Args for EngineList {
    fn augment_args(command: Command) -> Command {
        let values = Arg::new(FLAG).long(FLAG).value_names(["PROGRAM", "KEY=VALUE"]).num_args(1..);
        command.arg(values.action(ArgAction::Append).help(HELP))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl clap::FromArgMatches for EngineList {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let occurrences = matches.get_occurrences::<String>(FLAG).into_iter().flatten();
        let tables = occurrences.map(|words| engine_table(words.map(String::as_str)));
        let invalid =
            |cause| clap::Error::raw(ErrorKind::InvalidValue, format!("--engine: {cause}"));
        tables.collect::<Result<_, _>>().map(Self).map_err(invalid)
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|list| *self = list)
    }
}

/// `PROGRAM KEY=VALUE...`, for a command that takes one engine.
#[derive(clap::Args)]
pub(in crate::cli) struct OneEngine {
    /// The brain, or a quoted command with its arguments
    program: String,
    /// Its own settings, as in `fivefold match`: arg=TEXT, dir=DIR, info.KEY=VALUE, gap=TIME
    #[arg(value_name = "KEY=VALUE")]
    settings: Vec<String>,
}

impl OneEngine {
    pub(in crate::cli) fn to_table(&self) -> anyhow::Result<Table> {
        if let Some(word) = self.settings.iter().find(|word| !word.contains('=')) {
            let program = &self.program;
            anyhow::bail!(
                "'{word}' is not KEY=VALUE: quote the command, as in \"{program} {word}\""
            );
        }
        let words = [&self.program].into_iter().chain(&self.settings).map(String::as_str);
        engine_table(words).map_err(anyhow::Error::msg)
    }
}

fn engine_table<'a>(mut words: impl Iterator<Item = &'a str>) -> Result<Table, String> {
    let mut command = split_command(words.next().unwrap_or_default())?.into_iter();
    let mut table =
        Table::from_iter([("program".into(), command.next().unwrap_or_default().into())]);
    let mut args = command.collect::<Vec<_>>();
    let mut info = Table::new();
    for word in words {
        let (key, value) = key_and_value(word).map_err(|cause| {
            format!("{cause}: write --engine before each program, and arg= before each argument")
        })?;
        match (key.as_str(), key.strip_prefix("info.")) {
            ("arg", _) => args.push(value),
            (_, Some(key)) => drop(info.insert(key.to_owned(), value.into())),
            // Where the text is no number or truth value, reading the table will say so.
            ("nodes" | "depth" | "reuse" | "enforce-memory", _) => {
                table.insert(key, value.parse().unwrap_or(Value::String(value)));
            }
            _ => drop(table.insert(key, value.into())),
        }
    }
    table.entry("args").or_insert(args.into());
    table.entry("info").or_insert(info.into());
    Ok(table)
}

/// A path stays whole, whatever spaces and backslashes it has.
fn split_command(text: &str) -> Result<Vec<String>, String> {
    if Path::new(text).exists() || !text.contains(' ') {
        return Ok(vec![text.to_owned()]);
    }
    shell::split(text).map_err(|error| format!("{error} in {text}"))
}
