//! `fivefold rate`.

use super::Desk;

fn rate(rest: &str) -> String {
    let engine = shell_words::quote(env!("CARGO_BIN_EXE_fivefold"));
    format!("rate {engine} info.level=1 --turn-time 5m --gap 0s --reuse {rest}")
}

#[test]
fn a_level_is_rated_near_its_own_rating_and_its_games_are_kept() {
    let desk = Desk::new();
    let rated = desk.json(&rate("--games 20 --out kept"));
    let elo = rated["rating"]["elo"].as_f64().unwrap();
    assert!((300.0..1100.0).contains(&elo), "{rated}");
    let levels = rated["levels"].as_array().unwrap();
    assert_eq!(levels.iter().filter(|level| level["games"] == 20).count(), 2);
    let page = desk.read("kept/report.html");
    assert!(page.contains("level5"));

    assert_eq!(desk.json(&rate("--games 20 --out kept")), rated);
    let games = rated["games"].as_u64().unwrap() + 4;
    assert!(desk.stdout(&rate("--games 22 --out kept")).contains(&format!("from {games} games")));
    assert!(desk.read("kept/report.old-1.html") == page);
}

#[test]
fn what_makes_no_rating_is_refused() {
    let desk = Desk::new();
    desk.assert_refused(&rate("--sprt 0,5"), "--sprt is for `fivefold match`");
    desk.assert_refused(&rate("--games 2"), "at least 6 games");
    desk.assert_refused("rate ./missing", "cannot start");
}
