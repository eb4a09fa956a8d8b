//! Several runners in one folder.

use std::process::Stdio;

use super::{Desk, fivefold};

#[test]
fn runners_that_start_together_reach_the_verdict_of_one() {
    let desk = Desk::new();
    let engines = format!("{} {}", fivefold("new", 400), fivefold("old", 40));
    let line = format!("match {engines} --sprt 0,100 --max-moves 60 --reuse");
    let (status, alone) = desk.outcome(&line);
    assert_eq!(status, 0);

    let shared = format!("{line} --out run --share --concurrency 2");
    let start = |_| desk.command(&shared).stdout(Stdio::null()).spawn().unwrap();
    for mut runner in [1, 2, 3].map(start) {
        assert!(runner.wait().unwrap().success());
    }
    let (_, together) = desk.outcome("report run");
    assert_eq!(together["sprt"], alone["sprt"]);
    let games = together["games"].as_u64().unwrap();
    assert_eq!(desk.records("run").len() as u64, games);
    assert!(games <= alone["games"].as_u64().unwrap() + 2 * 6);
    desk.assert_refused(&format!("{line} --share"), "give --out");
}
