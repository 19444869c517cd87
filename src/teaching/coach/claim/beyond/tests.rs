use crate::engine::grid::{Board, CellSet};
use crate::engine::search;
use crate::engine::technique::Technique::{self, *};
use crate::engine::technique::{Solver, TechniqueSet};
use crate::teaching::coach::claim::{Claim, Fault};
use crate::teaching::coach::testing::assert_fits;
use crate::teaching::course::bank::{EntryKind, entries};
use crate::testing::assert_sound;
use crate::testing::sketch::sketch;

#[test]
fn each_drills_pattern_holds_as_a_claim_from_its_cells_alone() {
    for technique in [
        AlmostLockedPair,
        AlmostLockedTriple,
        Fireworks,
        BrokenWing,
        BivalueOddagon,
        Tridagon,
        SkLoop,
        JuniorExocet,
        Msls,
    ] {
        let boards: Vec<Board> = entries(technique, EntryKind::Drill).step_by(4).map(|entry| entry.board).collect();
        assert!(!boards.is_empty(), "{technique}");
        for board in boards {
            let step = Solver::with(TechniqueSet::of(technique)).next(&board).unwrap();
            let stated = Claim::of(&board, &step).unwrap();
            let assessment = stated.judge(&board).unwrap();
            assessment.passed.iter().for_each(assert_fits);
            let proved = assessment.hint().unwrap_or_else(|| panic!("{:?} in {board:?}", assessment.outcome));
            assert!(step.removed(&board).is_subset(&proved.step().removed(&board)), "{stated:?} in {board:?}");
            assert_sound(proved, &search::solutions(&board, 1));
            assert!(
                Claim::new(technique, [stated.cells()]).judge(&board).unwrap().hint().is_some(),
                "{stated:?} in {board:?}"
            );
        }
    }
}

#[track_caller]
fn assert_fails(technique: Technique, board: &Board, cells: &str, fault: Fault, words: &str) {
    let assessment = Claim::new(technique, [cells.parse::<CellSet>().unwrap()]).judge(board).unwrap();
    let failure = assessment.failure().unwrap_or_else(|| panic!("it holds: {assessment:?}"));
    assert_fits(&failure.frame);
    let text = failure.frame.text.to_string();
    assert!(failure.fault == fault && text.contains(words), "{:?}: {text}", failure.fault);
}

#[test]
fn an_even_cycle_and_even_parity_are_named() {
    let even = sketch("r1c15:12 r5c59:12 r9c9:12 r9c1:1234");
    assert_fails(BivalueOddagon, &even, "r1c15,r5c59,r9c19", Fault::CellCount, "An even cycle can alternate");
    assert_fails(BrokenWing, &even, "r1c15,r5c59,r8c2", Fault::BrokenLink, "must see two others");
    let cells = "r1c14,r2c25,r3c36,r4c14,r5c25,r6c36";
    assert_fails(Tridagon, &sketch(&format!("{cells}:1234")), cells, Fault::Shape, "With an even number");
}

#[test]
fn a_third_cover_and_a_companions_digit_are_named() {
    let covers = "r1c12:123 1c3:r12347c3 1c4:r12347c4 1c7:r12347c7 2c3:r12347c3 2c4:r12347c4 2c7:r12347c7 \
                  3c3:r12358c3 3c4:r12358c4 3c7:r123589c7";
    let third = sketch(&format!("{covers} r3c47:456789"));
    assert_fails(
        JuniorExocet,
        &third,
        "r1c12,r2c47",
        Fault::ExtraPlace,
        "every 3, placed or not. Here it takes a third",
    );
    let companion = sketch(&format!("{covers} r3c4:456789 r3c7:3456789"));
    assert_fails(JuniorExocet, &companion, "r1c12,r2c47", Fault::ExtraCandidate, "r3c7 has 3");
}

#[test]
fn a_placed_digit_and_a_further_place_are_named() {
    let mut placed = sketch("r1c5:12 1b1:r1c123,r2c1");
    placed.place("2r3c3".parse().unwrap());
    assert_fails(AlmostLockedPair, &placed, "r1c5,r2c1", Fault::MissingCandidate, "box 1 has its 2");
    let nearly = sketch("1r1:r1c1237 1c1:r1237c1 2r1:r1c1237 2c1:r1237c1 3r1:r1c1237 3c1:r12378c1");
    assert_fails(Fireworks, &nearly, "r1c17,r7c1", Fault::ExtraPlace, "can also go in r8c1");
}

#[test]
fn a_count_that_is_one_over_names_the_lone_candidate() {
    let pairs = "r2c13:1256 r2c79:1278 r13c8:3478 r79c8:3456 r8c79:1256 r8c13:1278 r79c2:3478 r1c2:3456 r3c2:34569";
    assert_fails(
        SkLoop,
        &sketch(pairs),
        "r28c28",
        Fault::DigitCount,
        "17 covers to hold the candidates of these 16 cells",
    );
    assert_fails(Msls, &sketch(pairs), "r28c1379,r1379c28", Fault::DigitCount, "9 in r3c2");
}
