//! `--help`, and the completion scripts and manual pages that go into a release.

use std::fs;
use std::path::Path;
use std::process::{Command, Output};

fn fivefold(args: &[&str]) -> Output {
    Command::new(env!("CARGO_BIN_EXE_fivefold")).args(args).output().unwrap()
}

fn stdout(args: &[&str]) -> String {
    let output = fivefold(args);
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// Checks the help of a command and of all below it, and counts them. Their names come from the
/// manual `pages`, which the parser writes whatever the layout of the help.
fn check_help(pages: &Path, command: &[&str]) -> usize {
    let help = stdout(&[command, &["--help"]].concat());
    let words = [&["fivefold"], command].concat();
    assert!(help.contains("Usage:"), "{words:?}");

    let page = fs::read_to_string(pages.join(words.join("-") + ".1")).unwrap().replace(r"\-", "-");
    let prefix = words.join("-") + "-";
    let names = page.lines().filter_map(|line| line.strip_prefix(&prefix)?.strip_suffix("(1)"));
    let mut count = 1;
    for name in names {
        let is_listed = help.lines().any(|line| line.starts_with(&format!("  {name} ")));
        assert!(is_listed, "the help of {words:?} leaves out {name}");
        count += check_help(pages, &[command, &[name]].concat());
    }
    count
}

#[test]
fn every_command_is_listed_in_the_help_and_has_its_own() {
    let pages = tempfile::tempdir().unwrap();
    stdout(&["man", "--out", pages.path().to_str().unwrap()]);
    // The other page is that of `pbrain-fivefold`.
    assert_eq!(check_help(pages.path(), &[]), pages.path().read_dir().unwrap().count() - 1);
}

#[test]
fn the_help_gives_a_reader_to_every_command_but_those_for_the_shell() {
    let help = stdout(&["--help"]);
    let others = help.lines().skip_while(|&line| line != "Other commands:").skip(1);
    let names: Vec<_> = others.map_while(|line| line.split_whitespace().next()).collect();
    assert_eq!(names, ["completions", "man"]);
}

#[test]
fn the_list_of_commands_fits_80_columns() {
    let help = stdout(&["--help"]);
    let lines = help.lines().skip_while(|&line| line != "For players:");
    for line in lines.take_while(|line| !line.starts_with("Options")) {
        assert!(line.len() <= 80, "{line}");
    }
}

#[test]
fn every_shell_completes_subcommands_and_flags() {
    for shell in ["bash", "zsh", "fish", "elvish", "PowerShell"] {
        let script = stdout(&["completions", shell]);
        assert!(script.contains("referee") && script.contains("json"), "{shell}");
    }
}

#[test]
fn every_page_that_the_main_page_names_is_written() {
    let folder = tempfile::tempdir().unwrap();
    let pages = folder.path().join("man1");
    stdout(&["man", "--out", pages.to_str().unwrap()]);

    let main_page = stdout(&["man"]);
    assert_eq!(fs::read_to_string(pages.join("fivefold.1")).unwrap(), main_page);
    let main_page = main_page.replace(r"\-", "-");
    let mut names: Vec<_> = main_page.lines().filter_map(|line| line.strip_suffix("(1)")).collect();
    assert!(names.contains(&"fivefold-match"));
    names.push("pbrain-fivefold");
    for name in names {
        assert!(pages.join(format!("{name}.1")).is_file(), "{name}");
    }
}

#[test]
fn a_folder_that_cannot_be_made_is_named() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let path = file.path().to_str().unwrap();
    let output = fivefold(&["man", "--out", path]);
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains(path));
}
