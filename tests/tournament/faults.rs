//! Engines that misbehave, and settings that are wrong.

use serde_json::{Value, json};

use super::Desk;
use super::mocks::{MATCH, mock, signal, strong, wait_for_end, weak};

/// Plays a pair of games, and checks that `engine` forfeits both.
pub fn assert_forfeits(engine: &str, reason: &str, detail: &str) {
    let desk = Desk::new();
    let standings = desk.json(&format!("{MATCH} {engine} {}", weak(&[])));
    assert_eq!(standings["engines"][0]["forfeits"], json!({ reason: 2 }));
    assert_eq!(standings["engines"][1]["forfeits"], json!({}));
    assert_eq!(standings["pairings"][0]["estimate"]["pentanomial"], json!([1, 0, 0, 0, 0]));
    assert_eq!(standings["pairings"][0]["without_forfeits"], Value::Null);
    for record in desk.journal() {
        assert!(record["detail"].as_str().unwrap().contains(detail), "{record}");
    }
}

pub fn assert_wins(engine: &str, flags: &str) -> Desk {
    let desk = Desk::new();
    let standings = desk.json(&format!("{MATCH} --games 1 {flags} {engine} {}", weak(&[])));
    assert_eq!(standings["engines"][0]["wins"], 1);
    assert_eq!(standings["reasons"], json!({ "five": 1 }));
    desk
}

#[test]
fn a_crash_is_noticed_without_a_clock() {
    let desk = Desk::new();
    desk.json(&format!("match --nodes 9 --out run {} {}", strong(&["on_move=exit 3"]), weak(&[])));
    for record in desk.journal() {
        assert_eq!([&record["reason"], &record["detail"]], ["crash", "exited with status 3"]);
    }
}

#[test]
fn a_crash_is_noticed_in_whatever_way_it_comes() {
    assert_forfeits(&strong(&["on_start=exit 4"]), "crash", "status 4");
    assert_forfeits(&strong(&["on_move=kill -9 $$"]), "crash", "SIGKILL");
    assert_forfeits(&strong(&["on_move=sleep 600 & exit 5"]), "crash", "status 5");
    assert_forfeits(&strong(&["on_move=exec sleep 600 >&-"]), "crash", "closed its output");
}

#[test]
fn a_slow_move_loses_and_the_next_game_starts() {
    let slow = strong(&["on_move=sleep 0.8"]);
    assert_forfeits(&format!("{slow} turn-time=100ms"), "time", "within 400 ms");
}

#[test]
fn the_game_clock_runs_out() {
    let slow = strong(&["on_move=sleep 0.2"]);
    assert_forfeits(&format!("{slow} game-time=300ms tolerance=0"), "time", "no move within");
}

#[test]
fn a_slow_start_is_off_the_clock() {
    let slow = strong(&["on_start=sleep 5"]);
    assert_wins(&format!("{slow} turn-time=100ms tolerance=4s"), "");
}

#[test]
fn an_engine_that_never_starts_or_refuses_the_board_loses() {
    let hung = strong(&["on_start=sleep 600"]);
    assert_forfeits(&format!("{hung} start-time=100ms"), "no_start", "no OK within 100ms");
    assert_forfeits(&strong(&["on_start=echo ERROR too big"]), "no_start", "ERROR too big");
}

#[test]
fn an_engine_that_ignores_about_plays_under_its_file_name() {
    let desk = assert_wins(&strong(&["name="]), "");
    assert_eq!(desk.journal()[0]["black"], "mock.sh");
}

#[test]
fn an_engine_that_dies_of_about_still_plays() {
    assert_wins(&strong(&["on_about=exit 1"]), "");
}

#[test]
fn the_gap_spares_an_engine_that_is_deaf_after_its_move() {
    let desk = Desk::new();
    let deaf = strong(&["after_move=exec 3<&0; cat <&3 >/dev/null & sleep 0.1; kill $!"]);
    let line = format!("{MATCH} --games 1 --max-moves 3 {deaf} gap=2s turn-time=20s {}", weak(&[]));
    assert_eq!(desk.json(&line)["reasons"], json!({ "move_cap": 1 }));
}

#[test]
fn an_illegal_move_loses() {
    assert_forfeits(&strong(&["points=15,0"]), "illegal_move", "15,0 is off the board");
    assert_forfeits(&strong(&["points=-1,-1"]), "illegal_move", "-1,-1 is off the board");
    assert_forfeits(&strong(&["on_move=taken="]), "illegal_move", "0,0 is occupied");
    assert_forfeits(&strong(&["points=SWAP"]), "illegal_move", "one point");
}

#[test]
fn chatter_and_floods_before_a_move_do_no_harm() {
    let chatter = r"on_move=printf 'MESSAGE 1,1\r\n\nERROR what\n1 2\n\377\n'";
    assert_wins(&strong(&[chatter]), "");
    let flood = "on_move=yes noise | head -n 20000; yes error | head -n 20000 >&2";
    assert_wins(&strong(&[flood]), "");
    assert_wins(&strong(&[flood]), "--log");
}

#[test]
fn an_endless_flood_loses_on_time() {
    for flood in ["on_move=yes noise", "on_move=yes MESSAGE", "on_move=yes >&2"] {
        assert_forfeits(&format!("{} turn-time=1ms tolerance=99ms", strong(&[flood])), "time", "");
    }
}

#[test]
fn a_flood_does_not_fill_the_disk() {
    let flood = strong(&["on_start=head -c 40000000 /dev/zero >&2"]);
    let log = assert_wins(&flood, "--log").read("run/logs/000001-engine1.log");
    assert!(log.len() < 17 << 20 && log.ends_with("at its limit.\n"));
}

#[test]
fn an_endless_line_loses() {
    assert_forfeits(&strong(&["on_move=cat /dev/zero"]), "protocol", "a line of over 1 MB");
}

#[test]
fn a_name_stays_text_everywhere() {
    for name in ["</script><script>alert(1)</script>", r"a]b\c", "=1+1", "3,4,5"] {
        let desk = assert_wins(&strong(&[&format!("name={name}")]), "");
        assert_eq!(desk.json("report run")["engines"][0]["name"], name);
        let page = desk.stdout("report run --html");
        assert_eq!(page.matches("<script").count(), 3);
        for file in ["sgf/000001.sgf", "psq/000001.psq"] {
            let shown = desk.json(&format!("show run/{file}"));
            assert_eq!(shown["moves"].as_array().unwrap().len(), 9, "{name} in {file}");
        }
        let escaped = name.replace('\\', r"\\").replace(']', r"\]");
        assert!(desk.read("run/sgf/000001.sgf").contains(&format!("PB[{escaped}]")));
    }
}

#[test]
fn bad_settings_are_refused_before_the_first_game() {
    let desk = Desk::new();
    desk.write("bad.txt", "h8i9\nh8h8\n");
    desk.write("good.txt", "h8\nh8i9j10\n");
    desk.write("bad.toml", "gmaes = 4\n");
    for (flags, cause) in [
        ("--turn-time abc", "such as 200ms"),
        ("--openings bad.txt", "bad.txt: line 2: 'h8h8' cannot be played: 7,7 is occupied"),
        ("--openings none.txt", "none.txt"),
        ("--engine ./missing", "missing"),
        ("--engine sh dir=nowhere", "nowhere is not a folder"),
        ("--engine sh node=5", "unknown field `node`"),
        ("--engine sh nodes=many", "nodes"),
        ("--engine sh turn-time=5", "such as 200ms"),
        ("--engine sh name=x --engine sh name=x", "two engines are named 'x'"),
        ("--engine sh --sprt 0,5", "compares two engines"),
        ("--config bad.toml", "bad.toml: unknown field `gmaes`"),
        ("--config bad.toml", "`engine`, `turn-time`, "),
        ("--engine sh sh", "write --engine before each program"),
        ("--engine sh arg=-c 'arg=exit 7'", "status 7 before it answered START"),
        ("--engine sh arg=-c 'arg=exit 7'", "run: sh -c 'exit 7'"),
        ("--openings good.txt --max-moves 3", "more than the 3 stones"),
        ("--swap2 --max-moves 6", "more than the 6 stones"),
        ("--sprt 5,0", "the lower first"),
        ("--sprt 0,5 --shard 1/2", "needs a number of games"),
        ("--shard 3/2", "from 1 to N"),
        ("--increment 1s", "needs a game-time"),
        ("--swap2 --empty-board", "choose one"),
        ("--games 0", "at least 1"),
        ("--gomocup slow", "fast, normal and final"),
        ("--entrants nowhere", "nowhere"),
        ("--entrants .", "it holds no program"),
        ("--engine ./good.txt", "a script needs its interpreter"),
    ] {
        desk.assert_refused(&format!("match --out run {} {} {flags}", weak(&[]), weak(&[])), cause);
        assert!(!desk.path("run/settings.toml").exists());
    }
    desk.assert_refused(&format!("match {}", weak(&[])), "two engines");
    desk.assert_refused(&format!("match --out good.txt {0} {0}", weak(&[])), "needs a folder");
}

#[test]
fn ctrl_c_saves_the_results_and_leaves_no_process() {
    let desk = Desk::new();
    let stubborn = "on_end=trap '' INT TERM; sleep 600";
    // In the second game it is White, and hangs in a child of its own.
    let hang =
        "on_move=[ \"${taken#' 0,9'}\" = \"$taken\" ] || { sleep 600 & echo $$ $! >pids; wait; }";
    let run = desk.start(&format!("{MATCH} {} {}", strong(&[stubborn, hang]), weak(&[stubborn])));
    desk.wait_for("pids", 1);
    signal("INT", &run.id().to_string());

    let output = run.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(130));
    assert!(String::from_utf8_lossy(&output.stdout).starts_with("Games: 1 of 2."));
    assert_eq!(desk.journal().len(), 1);
    desk.read("pids").split_whitespace().for_each(wait_for_end);
}

#[test]
fn an_sprt_says_how_it_ended() {
    let (strong, weak) = (strong(&[]), mock(&["points=0,9 2,9 4,9 6,9 8,9"]));
    let openings: String =
        (0..39).map(|n| format!("{},{}, 1,-3\n", n % 13 - 5, 5 + n / 13)).collect();
    for (rest, status, words) in [
        (format!("{strong} {weak}"), 0, "H1 accepted"),
        (format!("{weak} {strong}"), 3, "H0 accepted"),
        (format!("{strong} {weak} --games 2"), 4, "The games ran out after 1 pair"),
    ] {
        let desk = Desk::new();
        desk.write("book", &openings);
        let line =
            format!("match --out run --turn-time 5m --openings book --sprt -50,50 --reuse {rest}");
        let [first, again] = [(); 2].map(|()| desk.run(&line));
        let text = String::from_utf8_lossy(&first.stdout);
        assert!(text.contains(words) && !text.contains("NaN"), "{text}");
        assert_eq!(first.status.code(), Some(status));
        assert_eq!((first.status, &first.stdout), (again.status, &again.stdout));
        let report = desk.run("report run");
        assert_eq!((first.status, &first.stdout), (report.status, &report.stdout));

        let (_, unread) = std::io::pipe().unwrap();
        assert_eq!(desk.command(&line).stdout(unread).status().unwrap().code(), Some(status));
    }
}
