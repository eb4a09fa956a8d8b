//! The steps of the opening rules, in Yixin-Board's words and in `OPENING`'s.

use fivefold::{Notation, Opening, OpeningRule, Size};

use super::brain::{Brain, ENDLESS, list};

const FOUR: &str = "7,7 6,7 7,8 7,6";

fn gui() -> Brain {
    let mut brain = Brain::launch();
    assert_eq!(brain.ask("yxshowinfo\nINFO rule 2\nINFO max_node 5000\nSTART 15"), "OK");
    brain
}

/// What the engine says to a step, after `MESSAGE` and the rule's name.
fn replies(brain: &mut Brain, rule: &str, command: &str) -> Vec<String> {
    brain.tell(command);
    let prefix = format!("MESSAGE {rule} ");
    brain.messages.iter().filter_map(|line| line.strip_prefix(&prefix)).map(str::to_owned).collect()
}

fn soosorv(brain: &mut Brain, step: &str, points: &str) -> Vec<String> {
    replies(brain, "SOOSORV", &list(&format!("yxsoosorvstep{step}"), points))
}

#[test]
fn all_six_steps_of_soosorv_are_answered() {
    let brain = &mut gui();
    let laid = replies(brain, "SOOSORV", "yxsoosorvstep1");
    assert!(laid.len() == 3 && laid[0] == "MOVE1 7 7" && laid[2].starts_with("MOVE3 "), "{laid:?}");
    assert!(["SWAP1 YES", "SWAP1 NO"].contains(&soosorv(brain, "2", "7,7 6,7 7,8")[0].as_str()));

    let fourth = soosorv(brain, "3", "7,7 6,7 7,8").remove(0);
    let ["MOVE4", _, _, count] = fourth.split(' ').collect::<Vec<_>>()[..] else {
        panic!("{fourth}")
    };
    assert!((1..=8).contains(&count.parse().unwrap()));

    assert_eq!(soosorv(brain, "4 1", "7,7 6,7 6,8 0,0"), ["SWAP2 NO"]);
    let offers = soosorv(brain, "5 8", FOUR);
    assert_eq!((offers.len(), &*offers[0], &*offers[9]), (10, "MOVE5 REFRESH", "MOVE5 DONE"));
    assert_eq!(soosorv(brain, "6", &format!("{FOUR} 6,8 14,0 6,6")), ["MOVE5C 14 0"]);
}

#[test]
fn symmetric_offers_get_a_remark_and_an_answer() {
    let mut brain = gui();
    assert_eq!(soosorv(&mut brain, "6", "7,7 6,7 8,7 9,7 7,6 8,8").len(), 1);
    assert!(brain.said("offers 1 and 2 are symmetric"));
}

#[test]
fn the_question_about_forbidden_points_does_not_cut_a_step_short() {
    let step = list("INFO seed 1\nINFO max_node 60000\nyxsoosorvstep5 4", FOUR);
    let undisturbed = replies(&mut gui(), "SOOSORV", &step);
    let mut brain = gui();
    assert_eq!(brain.ask(&format!("{step}\nstart 15")), "OK");
    assert!(undisturbed.iter().all(|reply| brain.said(reply)), "{:?}", brain.messages);

    let endless = format!("{ENDLESS}\n{}\nyxstop", list("yxsoosorvstep5 4", FOUR));
    assert_eq!(replies(&mut brain, "SOOSORV", &endless).len(), 6);
}

#[test]
fn a_step_that_breaks_the_rule_gets_one_error() {
    let mut brain = gui();
    for (command, cause) in [
        (list("yxsoosorvstep2", "7,7"), "needs 3 stones, not 1"),
        (list("yxsoosorvstep2", "7,7 6,7 0,0"), "within the central 5x5"),
        (list("yxsoosorvstep4", FOUR), "needs the count"),
        (list("yxsoosorvstep5 9", FOUR), "from 1 to 8"),
        (list("yxsoosorvstep6", FOUR), "and then the offers"),
        (list("yxsoosorvstep6", &format!("{FOUR} 7,7")), "7,7 is occupied"),
        ("OPENING pro".to_owned(), "needs an opening rule"),
        ("OPENING swap-after-one 7,7 SWAP".to_owned(), "the opening is over"),
        ("OPENING swap2 7,7 15,15".to_owned(), "off the 15x15 board"),
    ] {
        let reply = brain.ask(&command);
        assert!(reply.starts_with("ERROR") && reply.contains(cause), "{command}: {reply}");
    }
}

#[test]
fn swap2_adds_two_stones_under_both_managers() {
    let mut brain = Brain::started();
    let is_handed_back = |seed| {
        // With few nodes hardly any opening looks level.
        let settings = format!("INFO max_node 20000\nINFO seed {seed}");
        let three = brain.ask(&format!("{settings}\nYXHASHCLEAR\nSWAP2BOARD\nDONE"));
        let reply = brain.ask(&list("YXHASHCLEAR\nSWAP2BOARD", &three));
        reply.contains(' ').then_some(three)
    };
    let three = (0..100).find_map(is_handed_back).expect("some opening is too close to call");

    let fields: Vec<_> = three.split(' ').zip([2, 1, 2]).map(|(p, f)| format!("{p},{f}")).collect();
    let step = list("YXHASHCLEAR\nyxboard", &fields.join(" ")) + "\nyxswap2step2";
    let added = replies(&mut brain, "SWAP2", &step);
    assert!(added[0].starts_with("MOVE4 ") && added[1].starts_with("MOVE5 "), "{added:?}");
}

#[test]
fn opening_takes_each_rule_to_its_end() {
    let mut brain = Brain::started();
    for name in ["rif", "yamaguchi", "soosorv8", "taraguchi10", "swap2", "swap-after-one"] {
        let rule: OpeningRule = name.parse().unwrap();
        let mut opening = Opening::new(rule, Default::default(), Size::STANDARD).unwrap();
        let mut command = format!("OPENING {name}");
        while opening.step().is_some() {
            let reply = brain.ask(&command);
            let text = reply.strip_prefix("CHOOSE").unwrap_or_else(|| panic!("{command}: {reply}"));
            for choice in opening.parse(text, Notation::Numbers).unwrap() {
                opening.choose(choice).unwrap();
            }
            command += text;
        }
    }
}
