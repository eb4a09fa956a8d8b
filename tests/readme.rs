//! The README's examples run as written, from a clone, and the manual's links lead somewhere.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

const SAMPLE: &str = "examples/game.sgf";

#[test]
fn every_command_on_the_sample_game_succeeds() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("examples")).unwrap();
    fs::copy(root.join(SAMPLE), folder.path().join(SAMPLE)).unwrap();

    let readme = fs::read_to_string(root.join("README.md")).unwrap();
    let block = readme.split("```").skip(1).step_by(2).find(|block| block.contains(SAMPLE));
    let commands: Vec<_> =
        block.unwrap().lines().filter_map(|l| l.strip_prefix("fivefold ")).collect();
    assert!(commands.len() >= 5);
    for command in commands {
        let mut program = Command::new(env!("CARGO_BIN_EXE_fivefold"));
        program.args(shell_words::split(command).unwrap()).current_dir(&folder);
        let output = program.output().unwrap();
        let errors = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.success() && errors.is_empty(), "{command}: {errors}");
    }
}

#[test]
fn every_link_in_the_manual_leads_somewhere() {
    let mut broken = Vec::new();
    for page in pages() {
        for link in links(&page) {
            let (file, anchor) = link.split_once('#').unwrap_or((&link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            if !target.exists() || !(anchor.is_empty() || has_heading(&target, anchor)) {
                broken.push(format!("{}: {link}", page.display()));
            }
        }
    }
    assert!(broken.is_empty(), "{broken:#?}");
}

#[test]
fn the_readme_links_to_every_page() {
    let readme = Path::new(env!("CARGO_MANIFEST_DIR")).join("README.md");
    let links = links(&readme);
    for page in pages().into_iter().filter(|page| *page != readme) {
        assert!(links.iter().any(|link| page.ends_with(link)), "{}", page.display());
    }
}

fn pages() -> Vec<PathBuf> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let entries = root.join("docs").read_dir().unwrap().map(|entry| entry.unwrap().path());
    let docs = entries.filter(|path| path.extension().is_some_and(|extension| extension == "md"));
    docs.chain(["README.md", "protocol.md", "CHANGELOG.md"].map(|name| root.join(name))).collect()
}

/// The page without its blocks of code.
fn prose(page: &Path) -> String {
    fs::read_to_string(page).unwrap().split("```").step_by(2).collect()
}

/// The page's links to files of the repository.
fn links(page: &Path) -> Vec<String> {
    let prose = prose(page);
    let targets = prose.split("](").skip(1).filter_map(|rest| Some(rest.split_once(')')?.0));
    targets.filter(|target| !target.contains("://")).map(str::to_owned).collect()
}

/// Whether a heading of the page has this anchor on GitHub.
fn has_heading(page: &Path, anchor: &str) -> bool {
    prose(page).lines().filter(|line| line.starts_with('#')).any(|line| {
        let words = line.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
        words.chars().filter(|&c| c.is_alphanumeric() || "-_".contains(c)).eq(anchor.chars())
    })
}
