//! Where a tool's product goes: never over its input, and never half written.

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, ensure};

use super::PositionArgs;
use crate::formats::file;

/// A destination that has been checked, before the work that fills it.
pub(in crate::cli) enum Output<'a> {
    Stdout,
    File(&'a Path),
}

impl PositionArgs {
    /// The file at `path`, or standard output for `-`.
    pub(in crate::cli) fn output<'a>(&self, path: &'a Path) -> anyhow::Result<Output<'a>> {
        if path == Path::new("-") {
            return Ok(Output::Stdout);
        }
        let name = path.display();
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
        ensure!(folder.is_none_or(Path::is_dir), "cannot write {name}: there is no such folder");
        ensure!(!path.is_dir(), "cannot write {name}: it is a folder");
        if let (true, Ok(target)) = (path.is_file(), path.canonicalize()) {
            // Where the system has this name, it leads to a file that is redirected to us.
            let inputs = self.files()?.into_iter().chain(["/dev/stdin".into()]);
            let is_input =
                inputs.filter_map(|input| input.canonicalize().ok()).any(|i| i == target);
            ensure!(
                !is_input,
                "{name} is the input, which is never overwritten: choose another name"
            );
        }
        Ok(Output::File(path))
    }
}

impl Output<'_> {
    pub(in crate::cli) fn write(&self, text: &str) -> anyhow::Result<()> {
        let Self::File(path) = self else { return Ok(io::stdout().write_all(text.as_bytes())?) };
        file::write_atomically(path, text)
            .with_context(|| format!("cannot write {}", path.display()))
    }
}
