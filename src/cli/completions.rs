//! `fivefold completions`: tab completion for a shell.

use std::io::{self, Write};
use std::process::ExitCode;

use clap::CommandFactory;
use clap_complete::Shell;

const HELP: &str = "\
To install:
  fivefold completions bash > ~/.local/share/bash-completion/completions/fivefold
  fivefold completions fish > ~/.config/fish/completions/fivefold.fish
  fivefold completions zsh > ~/.zfunc/_fivefold     (with ~/.zfunc in your fpath)
  fivefold completions powershell >> $PROFILE";

#[derive(clap::Args)]
#[command(after_help = HELP)]
pub(super) struct Args {
    /// The shell that will read the script
    #[arg(ignore_case = true)]
    shell: Shell,
}

pub(super) fn run(args: Args) -> anyhow::Result<ExitCode> {
    // The generator panics if a write fails, as one to a closed pipe does.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut super::Tool::command(), "fivefold", &mut script);
    io::stdout().write_all(&script)?;
    Ok(ExitCode::SUCCESS)
}
