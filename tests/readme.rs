//! The README's examples run as written, from a clone.

use std::fs;
use std::path::Path;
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
