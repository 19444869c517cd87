use std::collections::HashSet;

use super::*;
use crate::engine::generate::{Seed, minimal};
use crate::engine::search::solutions;
use crate::teaching::course::look_alike::LookAlike;
use crate::teaching::course::{best_hint, needs_notes};
use crate::testing::assert_sound;

const FEWEST_DRILLS: usize = 20;

#[test]
fn every_line_is_an_entry_of_a_puzzle_with_one_solution_and_no_mistake() {
    let mined = Technique::ALL.iter().filter(|technique| !grow::TECHNIQUES.contains(technique));
    let kinds = mined.flat_map(|&technique| EntryKind::ALL.map(|kind| (technique, kind)));
    let all: Vec<_> = kinds.flat_map(|(technique, kind)| entries(technique, kind)).collect();
    assert_eq!(all.len(), BANK.lines().count() - HEADER.lines().count());
    for Entry { board, origin, .. } in all {
        assert_eq!(board.givens_only(), minimal(Seed::new(origin.seed)), "{origin:?}");
        assert_eq!(solutions(&board, 2), solutions(&board.givens_only(), 2), "{origin:?}");
    }
}

#[test]
fn every_technique_has_drills_from_different_puzzles_and_each_holds_it() {
    for &technique in Technique::ALL {
        let mut seeds = HashSet::new();
        for Entry { board, origin, .. } in entries(technique, EntryKind::Drill) {
            let hint = best_hint(technique, &board).unwrap().unwrap_or_else(|| panic!("no {technique} at {origin:?}"));
            assert_sound(&hint, &solutions(&board, 1));
            assert!(needs_notes(technique) || board.struck().is_empty(), "{origin:?} cannot be done without notes");
            assert!(seeds.insert(origin.seed), "{technique} has {origin:?} twice");
        }
        assert!(seeds.len() >= FEWEST_DRILLS, "{technique} has {} drills", seeds.len());
    }
}

#[test]
fn every_technique_has_look_alikes_and_each_fails() {
    let mut stale = Vec::new();
    for &technique in Technique::ALL {
        assert!(entries(technique, EntryKind::LookAlike).count() >= 4, "{technique}");
        for entry in entries(technique, EntryKind::LookAlike) {
            let Some(miss) = LookAlike::of(technique, &entry).unwrap() else {
                stale.push(format!("{technique} at {:?}", entry.origin));
                continue;
            };
            let flaw = miss.flaw().unwrap().text.to_string();
            assert!(flaw.contains(&miss.spoiler().cell.to_string()), "{flaw}");
        }
    }
    assert_eq!(stale, [""; 0]);
}

#[test]
fn a_new_bank_reads_back_and_says_what_it_lacks() {
    let mine = || {
        let mut miner = Miner::new([Technique::Pointing]);
        (0..12).for_each(|seed| miner.dig(seed).unwrap());
        miner
    };
    let bank = mine().to_string();
    assert_eq!(bank, mine().to_string());
    let drills: Vec<_> = entries_in(&bank, Technique::Pointing, EntryKind::Drill).collect();
    assert!(
        !drills.is_empty()
            && drills.iter().all(|entry| best_hint(Technique::Pointing, &entry.board).unwrap().is_some())
    );
    assert_eq!(mine().shortages()[0], format!("{} drill entries for Locked Candidates: Pointing", drills.len()));
}
