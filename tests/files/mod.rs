//! What the tools do with a user's files: they read them whole, and never lose one.

mod every_output;
mod large;
mod lessons;
mod outputs;
mod puzzles;
#[cfg(unix)]
mod signals;
mod trees;

/// Enough for a review that need not be good.
const QUICK: [&str; 4] = ["--nodes", "200", "--threads", "1"];

fn words(line: &str) -> Vec<&str> {
    line.split(' ').collect()
}
