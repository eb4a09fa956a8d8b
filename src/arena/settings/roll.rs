//! The entrants that a folder holds: one for each program in it, and one for each folder in it.

use std::path::{self, Path, PathBuf};
use std::{fs, io};

use toml::Table;

use super::entrant::Entrant;
use crate::files;

const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };
/// Extensions, with the command that runs such a file.
const SCRIPTS: [(&str, &[&str]); 5] = [
    ("py", &[PYTHON]),
    ("js", &["node"]),
    ("jar", &["java", "-jar"]),
    ("rb", &["ruby"]),
    ("sh", &["sh"]),
];

#[derive(Default)]
pub(super) struct Roll {
    /// As a settings file would state them.
    pub(super) engines: Vec<Table>,
    /// Files that are no programs.
    pub(super) passed_over: Vec<PathBuf>,
}

impl Roll {
    pub(super) fn of(folder: &Path) -> io::Result<Self> {
        let (entries, passed_over): (Vec<_>, _) = contents(&path::absolute(folder)?)?
            .into_iter()
            .partition(|path| path.is_dir() || is_program(path));
        let engine = |entry: &PathBuf| {
            let twins = entries.iter().filter(|other| short_name(other) == short_name(entry));
            let name = if twins.count() > 1 { file_name(entry) } else { short_name(entry) };
            // A folder with no clear program stays the program, and fails to start.
            engine_table(name, &program_in(entry).unwrap_or(entry.clone()))
        };
        Ok(Self { engines: entries.iter().map(engine).collect(), passed_over })
    }
}

/// In order, without what is hidden, what tools leave behind, and the folders of runs.
fn contents(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = entries.collect::<io::Result<Vec<_>>>()?;
    paths.retain(|path| {
        let name = file_name(path);
        !name.starts_with('.') && !name.starts_with("__") && !path.join(".lock").exists()
    });
    paths.sort();
    Ok(paths)
}

/// The only program in a folder, or the only one with the most telling name.
fn program_in(folder: &Path) -> Option<PathBuf> {
    let programs: Vec<_> = contents(folder).ok()?.into_iter().filter(|p| is_program(p)).collect();
    let names: [fn(&str) -> bool; 4] =
        [|name| name.starts_with("pbrain-"), |name| name == "main", |name| name == "bot", |_| true];
    names.into_iter().find_map(|is_it| {
        let mut named = programs.iter().filter(|path| is_it(&short_name(path).to_lowercase()));
        named.next().filter(|_| named.next().is_none()).cloned()
    })
}

fn is_program(path: &Path) -> bool {
    let is_named_so = interpreter(path).is_some() || files::extension(path) == "exe";
    path.is_file() && (is_named_so || is_executable(path))
}

#[cfg(unix)]
fn is_executable(path: &Path) -> bool {
    use std::os::unix::fs::PermissionsExt;
    path.metadata().is_ok_and(|data| data.permissions().mode() & 0o111 != 0)
}

#[cfg(not(unix))]
fn is_executable(path: &Path) -> bool {
    matches!(files::extension(path).as_str(), "bat" | "cmd")
}

fn interpreter(path: &Path) -> Option<&'static [&'static str]> {
    let extension = files::extension(path);
    // An executable shell script names its own shell.
    let is_self_running = extension == "sh" && is_executable(path);
    let script = SCRIPTS.into_iter().find(|&(known, _)| known == extension && !is_self_running);
    script.map(|(_, command)| command)
}

fn engine_table(name: String, program: &Path) -> Table {
    let text = |path: &Path| path.to_string_lossy().into_owned();
    let interpreter = interpreter(program).unwrap_or_default().iter().map(|&word| word.to_owned());
    let mut command: Vec<_> = interpreter.chain([text(program)]).collect();
    Table::from_iter([
        ("name".to_owned(), name.into()),
        ("program".to_owned(), command.remove(0).into()),
        ("args".to_owned(), command.into()),
        ("dir".to_owned(), text(files::folder_of(program)).into()),
    ])
}

fn file_name(path: &Path) -> String {
    Entrant::printable(&path.file_name().unwrap_or_default().to_string_lossy())
}

/// Without an extension that only says how to run it.
fn short_name(path: &Path) -> String {
    let extension = files::extension(path);
    let is_known = extension == "exe" || SCRIPTS.iter().any(|&(known, _)| known == extension);
    match is_known && path.is_file() {
        true => file_name(&path.with_extension("")),
        false => file_name(path),
    }
}
