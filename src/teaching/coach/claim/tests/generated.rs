//! Claims on the positions of generated puzzles.

use std::collections::BTreeMap;

use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::engine::search::{Diagnosis, solutions};
use crate::engine::technique::{Solver, Step};
use crate::teaching::coach::claim::{ClaimOutcome, Guide};
use crate::teaching::coach::testing::{assert_fits, positions};
use crate::testing::{assert_sound, board};

/// A few steps of every technique that can be claimed.
fn steps(each: usize) -> Vec<(Board, Step)> {
    let solver = Solver::standard();
    let mut found: BTreeMap<_, Vec<_>> = Guide::techniques().map(|technique| (technique, Vec::new())).collect();
    for position in positions(0..40)
        .filter(|(_, next)| next.level() > crate::engine::technique::Level::Easy)
        .map(|(board, _)| board)
        .chain([board(BUG)])
    {
        let scene = solver.scene(&position);
        for (&technique, steps) in found.iter_mut().filter(|(_, steps)| steps.len() < each) {
            steps.extend(scene.best(technique).map(|step| (position, step)));
        }
    }
    found.into_values().flatten().collect()
}

fn assert_told(assessment: &Assessment) {
    let ending = match &assessment.outcome {
        ClaimOutcome::Failed(failure) => Some(&failure.frame),
        ClaimOutcome::Idle(frame) => Some(frame),
        ClaimOutcome::Proved(_) => None,
    };
    assessment.passed.iter().chain(ending).for_each(assert_fits);
}

#[test]
fn every_found_step_holds_as_a_claim_and_has_near_misses() {
    let steps = steps(3);
    assert!(steps.len() > 100, "{}", steps.len());
    for (position, step) in steps {
        let stated = Claim::of(&position, &step).unwrap();
        let assessment = stated.on(&position);
        assert_told(&assessment);
        assert!(step.eliminations.is_subset(&proved(assessment).1), "{stated:?} on {position:?}");
        proved(Claim::new(step.technique, stated.sets.iter().rev().copied()).on(&position));
        let misses = stated.near_misses(&position);
        assert!(!misses.is_empty(), "{stated:?} on {position:?}");
        for miss in misses.iter().take(3) {
            assert!(Diagnosis::of(&miss.board).mistakes.is_empty());
            assert_eq!(miss.claim.on(&miss.board).failure(), Some(&miss.failure));
        }
        misses.iter().for_each(|miss| assert_fits(&miss.failure.frame));
    }
}

/// Whatever passes the conditions must pass the checker too, or `judge` gives an error.
#[test]
fn claims_of_arbitrary_cells_are_judged_soundly() {
    let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(5);
    let mut held = 0;
    for (position, step) in steps(2) {
        let (stated, solved) = (Claim::of(&position, &step).unwrap(), solutions(&position, 1));
        for _ in 0..40 {
            let mut sets = stated.sets.clone();
            for _ in 0..rng.random_range(0..3) {
                let set = sets.iter_mut().choose(&mut rng).unwrap();
                let cell = (*set | (set.any_peers() & position.open()))
                    .iter()
                    .choose(&mut rng)
                    .unwrap_or(stated.cells().first().unwrap());
                *set = if set.contains(cell) { set.without(cell) } else { set.with(cell) };
            }
            let technique = if rng.random() { step.technique } else { Guide::techniques().choose(&mut rng).unwrap() };
            let claim = Claim::new(technique, sets);
            let assessment =
                claim.judge(&position).unwrap_or_else(|error| panic!("{error}: {claim:?} on {position:?}"));
            assert_told(&assessment);
            assessment.hint().inspect(|hint| assert_sound(hint, &solved));
            held += usize::from(assessment.is_valid());
        }
    }
    assert!(held > 200, "{held}");
}
