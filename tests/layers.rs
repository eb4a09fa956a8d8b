//! A module may use only those listed before it, as `docs/architecture.md` describes.

use std::fs;
use std::path::{Path, PathBuf};

/// `cli` comes last, and may use them all.
const LAYERS: [&str; 21] = [
    "types",
    "lock",
    "catalogue",
    "board",
    "game",
    "formats",
    "eval",
    "search",
    "solver",
    "book",
    "engine",
    "report",
    "session",
    "messages",
    "study",
    "files",
    "protocol",
    "server",
    "arena",
    "train",
    "reversi",
];

fn sources(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let files = paths.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] });
    files.filter(|path| path.extension().is_some_and(|extension| extension == "rs")).collect()
}

#[test]
fn modules_use_only_the_layers_below() {
    for (place, layer) in LAYERS.into_iter().enumerate() {
        let allowed = &LAYERS[..place];
        for path in sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(layer)) {
            let text = fs::read_to_string(&path).unwrap();
            // Documentation may link to any public name, and an exported macro must use one.
            let text = text.replace("$crate", "");
            let code = text.lines().filter(|line| !line.trim_start().starts_with("//"));
            for rest in code.flat_map(|line| line.split("crate::").skip(1)) {
                let used = rest.split(|c: char| !c.is_alphanumeric()).next().unwrap();
                assert!(used == layer || allowed.contains(&used), "{} uses {used}", path.display());
            }
        }
    }
}
