//! The book under an opening rule.

use fivefold::{
    BookFormat, Encoding, Format, Game, Limits, Monitor, Notation, Opening, OpeningRule, Options,
    Progress, Rule, Size, StopHandle,
};
use serde_json::Value;

use super::{Desk, listed};

const FOUR: &str = "h8 h9 i8 g8";

/// A Renju book in which the fifth stones have these worths to Black.
fn with_fifths(fifths: &[(&str, i32)]) -> Desk {
    let desk = Desk::new();
    let edit = |&(fifth, worth): &(&str, i32)| {
        format!(";yxedittvddatabase 6 -1 {} 10{}", -worth, listed(&format!("{FOUR} {fifth}")))
    };
    desk.talk(&format!("info rule 4{}", fifths.iter().map(edit).collect::<String>()));
    desk
}

fn scores(repertoire: &Value) -> Vec<Option<i64>> {
    repertoire["choices"]
        .as_array()
        .unwrap()
        .iter()
        .map(|choice| choice["score"].as_i64())
        .collect()
}

#[test]
fn the_count_that_leaves_a_level_fifth_stone_is_best() {
    let desk = with_fifths(&[("i10", 400), ("i7", 200), ("f9", 10), ("j8", -300)]);
    let repertoire = &desk.show(&format!("{FOUR} --opening-rule soosorv8"))["repertoire"];
    // The opponent may swap, so whoever names the count gets the worse side.
    let known = [-10, -200, -300, -400].map(Some);
    assert_eq!(scores(repertoire), [known, [None; 4]].concat());
    assert_eq!(repertoire["choices"][0]["level"], true);

    let text =
        desk.run(&format!("book show test.book {FOUR} --opening-rule soosorv8"), "").unwrap();
    assert!(
        text.contains("level  count 3, then stay") && text.contains("3 playable: i10 i7 f9"),
        "{text}"
    );
}

#[test]
fn an_analysis_at_a_step_of_the_rule_is_kept() {
    let desk = Desk::new();
    desk.run(&format!("analyze {FOUR} --opening-rule soosorv8 --nodes 20000 --book test.book"), "")
        .unwrap();
    let repertoire = &desk.show(&format!("{FOUR} --opening-rule soosorv8"))["repertoire"];
    assert!(scores(repertoire).iter().all(Option::is_some), "{repertoire}");
}

fn grown(rule: OpeningRule, choices: &str, searches: u64) -> (Desk, Opening) {
    let mut opening = Opening::new(rule, Rule::Renju, Size::STANDARD).unwrap();
    for choice in opening.parse(choices, Notation::Letters).unwrap() {
        opening.choose(choice).unwrap();
    }
    let stop = StopHandle::new();
    let mut monitor = Monitor::new().stopped_by(&stop).on_progress(|progress| {
        if matches!(progress, Progress::Searches(done) if done >= searches) {
            stop.stop();
        }
    });
    let desk = Desk::new();
    let limits = Limits::new().nodes(3_000);
    desk.book().grow_opening(&opening, &Options::new(), &limits, &mut monitor).unwrap();
    (desk, opening)
}

#[test]
fn growth_gives_the_choices_of_each_rule_a_value() {
    for (rule, choices) in [
        (OpeningRule::Rif, "h8 h9 i8"),
        (OpeningRule::Yamaguchi, "h8 h9 i8"),
        (OpeningRule::Soosorv(8), "h8 h9 i8 stay"),
        (OpeningRule::Taraguchi(10), "h8 stay h9 stay i8 stay"),
        (OpeningRule::Swap2, "h8 h9 i8"),
    ] {
        let (desk, opening) = grown(rule, choices, 40);
        let repertoire = desk.book().repertoire(&opening).unwrap();
        let valued = repertoire.choices.iter().filter(|known| known.evaluation.is_some());
        assert!(valued.count() >= 2, "{}", repertoire.to_text(Notation::Letters));
    }
}

#[test]
fn growth_passes_over_a_fifth_stone_that_white_would_not_keep() {
    let (desk, opening) = grown(OpeningRule::Soosorv(8), "h8 h9 i8 stay g8", 100);
    let book = desk.book();
    let below = |from: &Game| {
        let (format, encoding) = (Format::Sgf, Encoding::default());
        let tree = BookFormat::Tree { from, format, encoding, with_scores: false };
        book.export(&tree, &mut |_| true).unwrap().positions
    };
    let mut strongest = opening.game().clone();
    strongest.play(book.repertoire(&opening).unwrap().fifths[0].point).unwrap();
    assert!(4 * below(&strongest) < below(opening.game()));
}
