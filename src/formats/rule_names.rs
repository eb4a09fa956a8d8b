//! The names that records give to rules. Most name an opening rule, which implies the game's.

use crate::types::Rule;

/// Earlier rows win, so that `Freestyle Swap2` is freestyle and `Standard Renju` is Renju.
const NAMES: [(Rule, &[&str]); 4] = [
    (Rule::Freestyle, &["freestyle", "free style", "无禁", "無禁"]),
    (
        Rule::Renju,
        &[
            "renju",
            "rif",
            "yamaguchi",
            "soosorv",
            "soosyrv",
            "sosyrv",
            "taraguchi",
            "tarannikov",
            "taranikov",
            "yamasyrv",
            "sakata",
            "jonsson",
            "linhuan",
            "lin huan",
            "рэндзю",
            "рендзю",
            "ямагучи",
            "соосырв",
            "тарагучи",
            "连珠",
            "連珠",
            "有禁",
            "山口",
            "索索夫",
            "タラグチ",
            "렌주",
        ],
    ),
    (Rule::Caro, &["caro"]),
    (Rule::Standard, &["standard", "gomoku", "swap", "pro", "longpro", "exactly five", "гомоку"]),
];

/// The swap after one stone goes with freestyle, unlike the other swaps.
const SWAP_AFTER_ONE: [&str; 5] =
    ["swap one", "swapone", "swap after one", "swap after first", "一手交换"];

/// A rule by its protocol code, its name, or the name of an opening rule that is played under it.
pub(super) fn parse(text: &str) -> Option<Rule> {
    let by_code = text.trim().parse().ok().and_then(Rule::from_code);
    by_code.or(text.parse().ok()).or_else(|| by_words(&text.to_lowercase()))
}

fn by_words(text: &str) -> Option<Rule> {
    let plain = text.replace(['õ', 'ö'], "o");
    let words: Vec<_> =
        plain.split(|c: char| !c.is_alphabetic()).filter(|w| !w.is_empty()).collect();
    let spaced = format!(" {} ", words.join(" "));
    // Chinese and Japanese have no spaces between words.
    let has = |name: &&str| match name.is_ascii() {
        true => spaced.contains(&format!(" {name} ")),
        false => spaced.contains(name),
    };
    // `Swap1` names two rules.
    let is_swap1 = plain.replace([' ', '-'], "") == "swap1";
    if is_swap1 || ["no", "not", "without"].iter().any(has) {
        return None;
    }
    match NAMES.into_iter().find(|(_, names)| names.iter().any(has)) {
        Some((Rule::Standard, _)) | None if SWAP_AFTER_ONE.iter().any(has) => Some(Rule::Freestyle),
        Some((rule, _)) => Some(rule),
        // Alone, this is what Renju's sites call the RIF opening.
        None => has(&"classic").then_some(Rule::Renju),
    }
}
