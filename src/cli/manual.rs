//! `fivefold man`: manual pages, made from the same text as `--help`.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Context;
use clap::CommandFactory;
use clap_mangen::Man;

use super::{BrainProgram, Tool};

#[derive(clap::Args)]
pub(super) struct Args {
    /// Write a page for each program and subcommand into this folder, such as
    /// ~/.local/share/man/man1. Without it, the main page goes to standard output
    #[arg(short, long, value_name = "FOLDER", value_hint = clap::ValueHint::DirPath)]
    out: Option<PathBuf>,
}

pub(super) fn run(args: Args) -> anyhow::Result<ExitCode> {
    match args.out {
        Some(folder) => write_pages(&folder)
            .with_context(|| format!("cannot write the pages into {}", folder.display()))?,
        None => print_main_page()?,
    }
    Ok(ExitCode::SUCCESS)
}

fn print_main_page() -> io::Result<()> {
    let mut stdout = io::stdout().lock();
    Man::new(Tool::command().disable_help_subcommand(true)).render(&mut stdout)?;
    stdout.flush()
}

fn write_pages(folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    clap_mangen::generate_to(Tool::command(), folder)?;
    clap_mangen::generate_to(BrainProgram::command(), folder)
}
