//! `fivefold report`: the standings of tournament folders, as text, JSON or a web page.

mod page;

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, ensure};

use super::tournament::summary;
use crate::arena::Merger;
use crate::formats::file;

#[derive(clap::Args)]
pub(super) struct Args {
    /// Folders of `fivefold match`, or their journals; the shards of a run are merged
    #[arg(value_name = "DIR", required = true)]
    folders: Vec<PathBuf>,
    /// Write a self-contained web page with every game, to FILE or else to stdout
    #[arg(long, value_name = "FILE")]
    html: Option<Option<PathBuf>>,
    /// Print the standings as one JSON document
    #[arg(long)]
    json: bool,
}

pub(super) fn run(args: Args) -> anyhow::Result<ExitCode> {
    let html = args.html.map(|target| target.filter(|path| path.as_os_str() != "-"));
    ensure!(!(args.json && html == Some(None)), "with --json, --html needs a file");
    if let Some(Some(path)) = &html {
        // In `--html part*/games.jsonl`, the shell makes the first journal the target.
        ensure!(
            is_for_a_page(path),
            "--html would overwrite {}: name a page for it",
            path.display()
        );
    }
    let (mut merger, mut games) = (Merger::default(), Vec::new());
    for folder in &args.folders {
        merger
            .read(folder, |record| games.extend(html.is_some().then(|| page::Entry::of(record))))?;
    }
    merger.warnings.iter().for_each(|warning| summary::warn(warning));
    let tally = merger.finish();
    let standings = tally.standings();

    if let Some(target) = &html {
        let html = page::render(&standings, tally.trial.as_ref(), games);
        let Some(path) = target else {
            io::stdout().write_all(html.as_bytes())?;
            return Ok(ExitCode::SUCCESS);
        };
        file::write_atomically(path, html)
            .with_context(|| format!("cannot write {}", path.display()))?;
    }
    summary::print(&standings, args.json)?;
    Ok(ExitCode::SUCCESS)
}

/// Whether writing a page there loses nothing but an earlier page.
fn is_for_a_page(path: &Path) -> bool {
    match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
        Some("html" | "htm") => true,
        Some("jsonl" | "toml") => false,
        _ if !path.is_file() => true,
        _ => File::open(path).is_ok_and(|mut file| {
            let mut first = [b'<'];
            file.read(&mut first).is_ok() && first == *b"<"
        }),
    }
}
