//! The mistakes that the literature warns of, each with its own assessment.

use super::*;
use crate::engine::technique::Solver;
use crate::engine::technique::Technique::*;
use crate::teaching::game::{Game, Label};
use crate::testing::board;

/// A sketch in which r1c1 and r1c2 are all that is open where row 1 crosses box 1.
fn crossing(marks: &str) -> Board {
    let mut board = sketch(marks);
    board.place("8r1c3".parse().unwrap());
    board
}

fn sue_de_coq() -> Claim {
    claim(SueDeCoq, "r1c12 / r1c5 / r2c1")
}

fn als_xz() -> Claim {
    claim(AlsXz, "r1c1 / r1c5,r2c5")
}

#[test]
fn the_classic_sue_de_coq_holds() {
    let removed = candidates("12r1c46789 34r2c23 34r3c123");
    assert_eq!(proved(sue_de_coq().on(&crossing("1234r1c12 12r1c5 34r2c1"))), (SueDeCoq, removed));
}

#[test]
fn sides_that_share_a_digit() {
    let assessment = sue_de_coq().on(&crossing("1234r1c12 12r1c5 23r2c1"));
    assert_fails(assessment, Fault::SidesShareDigit, ("r1c5,r2c1", "2"), "Both sides have 2");
}

#[test]
fn a_side_that_is_not_almost_locked() {
    let assessment = sue_de_coq().on(&crossing("12345r1c12 125r1c5 34r2c1"));
    assert_fails(assessment, Fault::NotAlmostLocked, ("r1c5", "1"), "The line side is one cell with three digits");
}

#[test]
fn a_digit_from_outside_that_makes_an_extended_form() {
    let assessment = claim(SueDeCoq, "r1c12 / r1c56 / r2c1").on(&crossing("1234r1c12 19r1c5 29r1c6 34r2c1"));
    let failure =
        assert_fails(assessment, Fault::DigitOutsideIntersection, ("r1c56", "9"), "which the intersection lacks");
    assert_eq!(failure.instead.unwrap().step().technique, ExtendedSueDeCoq);
    assert!(failure.remark.unwrap().text.to_string().contains("valid as Extended Sue de Coq"));
}

#[test]
fn a_digit_from_outside_that_makes_nothing() {
    let assessment = sue_de_coq().on(&crossing("1234r1c12 19r1c5 34r2c1"));
    let failure = assert_fails(assessment, Fault::DigitOutsideIntersection, ("r1c5", "9"), "The line side has 9");
    assert!(failure.instead.is_none() && failure.remark.unwrap().text.to_string().starts_with("Nor is it"));
}

#[test]
fn a_wrong_cell_count() {
    let assessment = sue_de_coq().on(&crossing("12345r1c12 12r1c5 34r2c1"));
    assert_fails(assessment, Fault::CellCount, ("r1c12", "5"), "four cells in all, for the intersection's five digits");
}

#[test]
fn a_removal_from_the_wrong_house() {
    let assessment = sue_de_coq().removing("1r3c3").on(&crossing("1234r1c12 12r1c5 34r2c1"));
    assert_fails(
        assessment,
        Fault::WrongHouse,
        ("r3c3", "1"),
        "1 belongs to the line side, so it is locked in row 1 only",
    );
}

#[test]
fn a_common_digit_that_is_not_restricted() {
    let assessment = als_xz().on(&sketch("12r1c1 13r1c5 123r2c5"));
    assert_fails(assessment, Fault::NotRestricted, ("r1c1,r2c5", "1"), "do not see each other");
}

#[test]
fn a_common_digit_in_the_overlap() {
    let assessment = claim(AlsXz, "r1c123 / r1c1").about("3").on(&sketch("35r1c1 156r1c2 136r1c3"));
    assert_fails(assessment, Fault::RestrictedInOverlap, ("r1c1", "3"), "lies in both sets");
}

#[test]
fn a_target_that_does_not_see_every_z() {
    let position = sketch("12r1c1 13r1c5 23r2c5");
    assert_eq!(proved(als_xz().on(&position)), (AlsXz, candidates("2r1c46 2r2c123")));
    assert_fails(
        als_xz().removing("2r1c9").on(&position),
        Fault::TargetUnseen,
        ("r1c9,r2c5", "2"),
        "does not see r2c5",
    );
}

#[test]
fn one_restricted_common_is_not_a_double_link() {
    let assessment = claim(DoublyLinkedAlsXz, "r1c1 / r1c5,r2c5").on(&sketch("12r1c1 13r1c5 23r2c5"));
    let failure = assert_fails(assessment, Fault::NotRestricted, ("r1c1,r2c5", "2"), "a second restricted common");
    assert_eq!(failure.instead.unwrap().step().technique, AlsXz);
}

#[test]
fn two_cells_with_three_candidates() {
    let position = crate::teaching::coach::rewritten(&board(BUG), CellSet::EMPTY, &candidates("1r8c6"));
    assert_fails(claim(BugPlusOne, "r3c6").on(&position), Fault::SecondTrivalueCell, ("r8c6", ""), "r3c6 and r8c6 do");
}

#[test]
fn house_counts_that_are_off() {
    let misses = claim(BugPlusOne, "r3c6").near_misses(&board(BUG));
    let miss = misses.iter().find(|miss| miss.failure.fault == Fault::HouseCount).unwrap();
    let sizes: Vec<_> =
        miss.board.open().iter().map(|cell| miss.board.marks(cell).len()).filter(|&size| size != 2).collect();
    assert_eq!(sizes, [3], "the cells alone look like a BUG+1");
    assert!(miss.failure.cells.len() != 2 && !miss.failure.cells.common_houses().is_empty());
    assert!(miss.failure.frame.text.to_string().contains("exactly twice in each house"));
}

#[test]
fn the_wrong_one_of_the_three_digits() {
    let assessment = claim(BugPlusOne, "r3c6").about("1").on(&board(BUG));
    assert_eq!(assessment.failure().unwrap().fault, Fault::WrongDigit);
}

#[test]
fn uniqueness_not_established() {
    let rectangle = (claim(UniqueRectangle1, "r12c14"), sketch("12r1c14 12r2c1 123r2c4"));
    for (claim, position) in [(claim(BugPlusOne, "r3c6"), board(BUG)), rectangle] {
        assert!(claim.on(&position).hint().is_some());
        let assessment = claim.judge(&position.assuming_nothing()).unwrap();
        assert_fails(assessment, Fault::UniquenessNotEstablished, ("", ""), "only one solution");
    }
}

#[test]
fn a_rectangle_in_four_boxes() {
    let assessment = claim(UniqueRectangle1, "r14c14").on(&sketch("12r1c14 12r4c1 123r4c4"));
    assert_fails(assessment, Fault::Shape, ("r14c14", ""), "exactly two boxes");
}

/// The BUG+1 position with the 1 in r8c6 not yet ruled out, and left out of that cell's jotted notes.
#[test]
fn incomplete_notes() {
    let start = crate::teaching::coach::rewritten(&board(BUG), CellSet::EMPTY, &candidates("1r8c6"));
    let (cell, mut game) = ("r8c6".parse::<CellSet>().unwrap(), Game::new(start, Label::default()));
    // The 1 must be jotted somewhere, or it would not have been begun.
    for cell in [cell, "r3c6".parse().unwrap()] {
        game.clear(cell);
        board(BUG).marks_in(cell).iter().for_each(|digit| _ = game.toggle_note(cell, digit));
    }
    let no_steps = Solver::with(Default::default());
    let assessment =
        claim(BugPlusOne, "r3c6").judge_on(&Footing::of_game(&no_steps, game.position()).unwrap()).unwrap();
    let failure = assert_fails(assessment, Fault::IncompleteNotes, ("r8c6", "1"), "Your notes lack 1 in r8c6");
    assert!(failure.remark.unwrap().text.to_string().contains("Only one cell"));
    // Notes that differ by a step the player could have seen are not held against them.
    assert!(
        claim(BugPlusOne, "r3c6")
            .judge_on(&Footing::of_game(&Solver::standard(), game.position()).unwrap())
            .unwrap()
            .is_valid()
    );
}

#[test]
fn a_true_candidate_missing_from_imported_marks() {
    let mut position = board(BUG);
    position.eliminate(&candidates("6r3c6"));
    let assessment = claim(XyWing, "r3c46,r9c6").judge_position(&position).unwrap();
    assert_fails(assessment, Fault::IncompleteNotes, ("r3c6", "6"), "only because of that gap");
}

#[test]
fn a_wrong_entry_comes_before_any_pattern() {
    let mut position = board(BUG);
    position.place("1r3c6".parse().unwrap());
    assert_fails(
        claim(XWing, "r12c12").judge_position(&position).unwrap(),
        Fault::WrongEntry,
        ("r3c6", ""),
        "wrong digit",
    );
}
