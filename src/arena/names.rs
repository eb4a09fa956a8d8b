//! Names for the engines that were given none.

use std::path::Path;

use super::settings::Entrant;

/// What may tell engines of one name apart, the most telling first.
const MARKS: [fn(&Entrant) -> Option<String>; 6] = [
    |engine| Some(engine.file_name()),
    |engine| folder_name(&engine.main_file()),
    |engine| engine.nodes.map(|nodes| format!("{nodes} nodes")),
    |engine| engine.depth.map(|depth| format!("depth {depth}")),
    |engine| engine.turn_time.map(|time| time.to_string()),
    |engine| engine.game_time.map(|time| time.to_string()),
];

/// `own_names` holds what each engine calls itself, if anything.
pub(super) fn assign(engines: &mut [Entrant], own_names: Vec<Option<String>>) {
    let plain_name = |(engine, own): (&Entrant, Option<String>)| match engine.name.is_empty() {
        true => own.unwrap_or_else(|| engine.file_name()),
        false => engine.name.clone(),
    };
    let plain: Vec<_> = engines.iter().zip(own_names).map(plain_name).collect();
    for (place, name) in plain.iter().enumerate() {
        if !engines[place].name.is_empty() {
            continue;
        }
        let namesakes = engines.iter().zip(&plain).filter(|&(_, other)| other == name);
        let namesakes: Vec<_> = namesakes.map(|(engine, _)| engine).collect();
        let marked = match mark(&engines[place], &namesakes) {
            Some(mark) => format!("{name} ({mark})"),
            None => name.clone(),
        };
        let numbered = (2..).map(|number| format!("{marked} ({number})"));
        let is_free = |name: &String| engines.iter().all(|other| other.name != *name);
        let free = [marked.clone()].into_iter().chain(numbered).find(is_free);
        engines[place].name = free.expect("some number is free");
    }
}

/// The engine's value of the first mark in which its namesakes differ.
fn mark(engine: &Entrant, namesakes: &[&Entrant]) -> Option<String> {
    let telling =
        MARKS.iter().find(|mark| namesakes.iter().any(|other| mark(other) != mark(engine)));
    telling?(engine)
}

fn folder_name(file: &Path) -> Option<String> {
    Some(Entrant::printable(&file.parent()?.file_name()?.to_string_lossy()))
}
