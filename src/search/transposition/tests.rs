use super::*;
use crate::types::Color;

const KIB: usize = 1 << 10;

fn table() -> TranspositionTable {
    let mut table = TranspositionTable::default();
    table.resize(0, usize::MAX, || false);
    table
}

/// Distinct keys, scattered as those of positions are.
fn key(number: usize) -> Key {
    Key::stone(Point::from_index(number), Color::Black)
        ^ Key::stone(Point::from_index(number / Point::COUNT), Color::White)
}

fn searched(plies: i32, points: i32) -> Entry {
    Entry {
        best: Some(Point::at(31, 31)),
        score: Score::estimate(points),
        bound: Bound::Exact,
        depth: Depth::plies(plies),
        estimate: Score::estimate(-6000),
    }
}

fn win(plies: usize) -> Entry {
    Entry::of_win(Point::at(3, 4), Score::win_in(plies))
}

#[test]
fn an_entry_comes_back_as_it_was_stored_and_only_under_its_key() {
    let table = table();
    let failed_low = Entry { best: None, bound: Bound::AtMost, ..searched(100, -5999) };
    for (number, entry) in [searched(7, 123), failed_low, win(9)].into_iter().enumerate() {
        table.store(key(number), 3, entry);
        assert_eq!(table.probe(key(number), 3), Some(entry));
    }
    assert_eq!(table.probe(key(9), 3), None);
    assert_eq!(table.probe(Key::default(), 3), None);
}

#[test]
fn a_win_is_counted_from_wherever_its_position_is_met() {
    let table = table();
    table.store(key(1), 6, win(11));
    assert_eq!(table.probe(key(1), 2).unwrap().score, Score::win_in(7));
}

#[test]
fn an_estimate_replaces_neither_a_proof_nor_a_deep_entry() {
    for kept in [win(9), searched(8, 50)] {
        let table = table();
        table.store(key(1), 0, kept);
        table.store(key(1), 0, Entry::of_estimate(Score::DRAW, Bound::Exact));
        assert_eq!(table.probe(key(1), 0), Some(kept));
    }
}

#[test]
fn a_proof_gives_way_only_to_a_quicker_one() {
    let table = table();
    for (entry, kept) in [(searched(30, 0), searched(30, 0)), (win(9), win(9))] {
        table.store(key(1), 0, entry);
        assert_eq!(table.probe(key(1), 0), Some(kept));
    }
    for (entry, plies) in [(searched(40, 0), 9), (win(11), 9), (win(7), 7)] {
        table.store(key(1), 0, entry);
        assert_eq!(table.probe(key(1), 0), Some(win(plies)));
    }
}

#[test]
fn a_flood_of_leaves_spares_proofs_and_deep_entries_until_they_are_old() {
    let mut table = table();
    let flood = |table: &TranspositionTable| {
        let leaf = Entry::of_estimate(Score::DRAW, Bound::Exact);
        (2..50_000).for_each(|number| table.store(key(number), 0, leaf));
        [0, 1].map(|number| table.probe(key(number), 0).is_some())
    };
    table.store(key(0), 0, win(9));
    table.store(key(1), 0, searched(6, 0));
    table.begin_search(None);
    assert_eq!(flood(&table), [true, true]);
    (0..3).for_each(|_| table.begin_search(None));
    assert_eq!(flood(&table), [false, false]);
}

#[test]
fn proofs_and_deep_entries_survive_growing_and_shrinking() {
    let mut table = table();
    let entry = |number: usize| if number.is_multiple_of(2) { win(9) } else { searched(5, 1) };
    (0..200).for_each(|number| table.store(key(number), 0, entry(number)));
    for limit in [1500 * KIB, 100 * KIB] {
        table.resize(usize::MAX, limit, || false);
        assert_eq!(table.buckets * size_of::<Bucket>(), limit);
        assert!((0..200).all(|number| table.probe(key(number), 0) == Some(entry(number))));
    }
}

#[test]
fn a_late_search_carries_nothing_over() {
    let mut table = table();
    table.store(key(1), 0, win(9));
    table.resize(1024 * KIB, usize::MAX, || true);
    assert_eq!(table.probe(key(1), 0), None);
}

#[test]
fn another_move_cap_empties_it() {
    let mut table = table();
    table.store(key(1), 0, win(9));
    table.begin_search(Some(200));
    table.resize(0, usize::MAX, || false);
    assert_eq!(table.probe(key(1), 0), None);
}

#[test]
fn a_torn_write_matches_no_key() {
    let table = table();
    table.store(key(1), 0, searched(5, 1));
    table.slot_for(key(1).bits())[1].store(searched(6, 2).pack(), Relaxed);
    assert_eq!(table.probe(key(1), 0), None);
}
