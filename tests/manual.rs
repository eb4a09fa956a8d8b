//! The completion scripts and manual pages that go into a release.

use std::fs;
use std::process::{Command, Output};

fn fivefold(args: &[&str]) -> Output {
    Command::new(env!("CARGO_BIN_EXE_fivefold")).args(args).output().unwrap()
}

fn stdout(args: &[&str]) -> String {
    let output = fivefold(args);
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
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
