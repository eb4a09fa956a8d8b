//! An engine that changes, and runs that only look alike.

use std::fs;

use super::mocks::{MATCH, strong, weak};
use super::{Desk, TESTS};

fn write_bot(desk: &Desk, name: &str, points: &str) {
    desk.write(name, &format!("exec {TESTS}/mock.sh 'points={points}'\n"));
}

#[test]
fn a_changed_engine_is_refused_unless_asked_for_and_then_shown() {
    let desk = Desk::new();
    write_bot(&desk, "bot.sh", "0,0 1,0 2,0 3,0 4,0");
    let line = format!("{MATCH} --engine 'sh bot.sh' {}", weak(&[]));
    assert_eq!(desk.json_and_stderr(&line).1, "");
    write_bot(&desk, "bot.sh", "0,0 1,0 2,0 3,0 4,0");
    let (_, notes) = desk.json_and_stderr(&line);
    assert!(notes.contains("already finished") && !notes.contains("bot.sh"), "{notes}");

    write_bot(&desk, "bot.sh", "0,1 1,1 2,1 3,1 4,1");
    desk.assert_refused(&format!("{line} --games 6"), "(bot.sh differs)");
    desk.assert_refused(&line, "(bot.sh differs)");
    let builds = &desk.json(&format!("{line} --games 6 --allow-changes"))["engines"][0]["builds"];
    assert_eq!([&builds[0]["games"], &builds[1]["games"]], [2, 4]);
    assert_eq!(desk.journal()[2]["builds"][0], builds[1]["files"]);
    assert!(desk.stdout("report run").contains("bot.sh is 2 builds, rated as one"));
    desk.json(&line.replace("--out run", "--out later"));
    assert_eq!(
        [&desk.json("report run later")["games"], &desk.json("report later run")["games"]],
        [8, 8]
    );
}

#[test]
fn a_change_during_a_run_stops_it_but_an_engines_own_log_does_not() {
    let desk = Desk::new();
    desk.write("data", "");
    let run = |when: &str| {
        let engine = strong(&[&format!("{when}=echo more >>data"), "data"]);
        desk.run(&format!("match --empty-board --turn-time 5m --games 4 {engine} {}", weak(&[])))
    };
    assert!(run("on_start").status.success());
    let stopped = run("on_move");
    assert!(String::from_utf8_lossy(&stopped.stderr).contains("(data differs)"));
    assert!(String::from_utf8_lossy(&stopped.stdout).starts_with("Games: 1 of 4."));
}

#[test]
fn runs_with_equal_settings_and_other_programs_are_never_dropped() {
    let desk = Desk::new();
    for (folder, points) in
        [("won", "0,0 1,0 2,0 3,0 4,0"), ("lost", "0,0 2,0 4,0 6,0 8,0 0,2 2,2")]
    {
        write_bot(&desk, "bot.sh", points);
        let other = weak(&["points=0,9 0,7 1,7 2,7 3,7 4,7"]);
        desk.json(&format!(
            "match --empty-board --turn-time 5m --out {folder} --engine 'sh bot.sh' {other}"
        ));
    }
    desk.assert_refused("report won lost", "(bot.sh differs)");
    let totals =
        |line: &str| ["wins", "losses"].map(|key| desk.json(line)["engines"][0][key].clone());
    assert_eq!(totals("report won lost won --allow-changes"), [2, 2]);

    // As a release that recorded no builds would have left them.
    for folder in ["won", "lost"] {
        let journal = desk.path(folder).join("games.jsonl");
        fs::write(&journal, fs::read_to_string(&journal).unwrap().replace("builds", "x")).unwrap();
    }
    assert_eq!(totals("report won lost lost"), [2, 2]);
}
