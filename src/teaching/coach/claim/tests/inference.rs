//! What a player need not state.

use super::*;
use crate::engine::technique::Technique::*;
use crate::teaching::coach::claim::{ClaimOutcome, Guide, Unjudged};

/// An empty grid in which 5 is confined to the named cells within their rows.
fn fives(cells: &str) -> Board {
    let (cells, mut board) = (cells.parse::<CellSet>().unwrap(), Board::EMPTY);
    let rows = (cells.houses() & crate::engine::grid::HouseSet::ROWS).cells();
    board.remove("5r1c1".parse::<crate::engine::grid::Candidate>().unwrap().digit, rows - cells);
    board
}

#[test]
fn the_sets_of_a_sue_de_coq_may_come_in_any_order_or_as_one() {
    let position = sketch("12345r1c123 12r1c5 34r2c1");
    let expected = proved(claim(SueDeCoq, "r1c123 / r1c5 / r2c1").on(&position));
    for sets in ["r2c1 / r1c5 / r1c123", "r1c1235,r2c1", "r1c1235 / r1c123,r2c1"] {
        assert_eq!(proved(claim(SueDeCoq, sets).on(&position)), expected, "{sets}");
    }
}

#[test]
fn one_set_is_split_into_two_almost_locked_ones() {
    let removed = proved(claim(AlsXz, "r1c15,r2c5").on(&sketch("12r1c1 13r1c5 23r2c5"))).1;
    assert_eq!(removed, candidates("2r1c46 2r2c123"));
}

#[test]
fn a_second_restricted_common_is_noticed() {
    let assessment = claim(AlsXz, "r1c12 / r2c12,r2c9").on(&sketch("124r1c12 247r2c1 249r2c2 79r2c9"));
    let (name, removed) = proved(assessment);
    assert!(name == DoublyLinkedAlsXz && candidates("24r3c123 1r1c9 79r2c5").is_subset(&removed));
}

#[test]
fn a_fish_finds_its_digit_its_lines_and_its_fins() {
    assert_eq!(proved(claim(XWing, "r15c27").on(&fives("r15c27"))), (XWing, candidates("5r2346789c27")));
    assert_eq!(proved(claim(FinnedXWing, "r15c27").on(&fives("r15c27,r1c8"))), (FinnedXWing, candidates("5r23c7")));
    assert_eq!(proved(claim(FinnedXWing, "r15c2,r5c7,r1c89").on(&fives("r15c2,r5c7,r1c89"))).0, SashimiXWing);
}

#[test]
fn a_fish_with_an_overlooked_fin_is_named() {
    let assessment = claim(XWing, "r15c27").about("5").on(&fives("r15c27,r1c8"));
    let failure = assert_fails(assessment, Fault::ExtraPlace, ("r1c8", "5"), "In row 1, the 5 can also go in r1c8");
    assert_eq!(failure.instead.unwrap().step().technique, FinnedXWing);
}

#[test]
fn a_chain_is_put_in_order() {
    let assessment = claim(XyChain, "r1c1,r9c5,r1c5,r9c9").on(&sketch("12r1c1 23r1c5 34r9c5 14r9c9"));
    assert!(assessment.passed[1].text.to_string().ends_with("r1c1, r1c5, r9c5, r9c9."));
    assert_eq!(proved(assessment).1, candidates("1r1c9 1r9c1"));
}

#[test]
fn a_set_that_is_marked_twice_may_begin_and_end_a_chain() {
    let assessment = claim(AlsChain, "r1c1 / r1c2 / r1c3 / r1c1").on(&sketch("12r1c1 23r1c2 23r1c3"));
    assert!(candidates("1r1c9").is_subset(&proved(assessment).1));
}

#[test]
fn a_type_5_rectangle_holds() {
    let assessment = claim(UniqueRectangle5, "r12c14").on(&sketch("12r1c1 123r1c4 123r2c1 12r2c4"));
    assert_eq!(proved(assessment).1, candidates("3r1c23 3r2c56"));
}

#[test]
fn an_empty_rectangle_needs_its_box_on_a_cross() {
    let confined = |in_box: &str| {
        let mut position = fives("r5c28");
        position.eliminate(&(candidates("5r123c123") - candidates(in_box)));
        claim(EmptyRectangle, "r1c13,r3c2,r5c28").about("5").on(&position)
    };
    assert_eq!(proved(confined("5r1c13 5r3c2")).1, candidates("5r1c8"));
    assert_fails(confined("5r1c13 5r3c2 5r2c1"), Fault::ExtraPlace, ("r2c1", "5"), "a cross of two lines");
}

#[test]
fn marking_the_whole_grid_gets_an_answer() {
    for position in [Board::EMPTY, crate::testing::board(BUG)] {
        let rows = crate::engine::grid::HouseSet::ROWS.iter().map(|row| row.cells() & position.open());
        // The whole of a grave is one Medusa cluster.
        for technique in Guide::techniques().filter(|&technique| technique != Technique::Medusa) {
            for claim in [Claim::new(technique, [position.open()]), Claim::new(technique, rows.clone())] {
                let assessment = claim.on(&position);
                // All the open cells are a locked set, if an idle one.
                assert!(assessment.hint().is_none() && (technique == Msls || !assessment.is_valid()), "{claim:?}");
            }
        }
    }
}

#[test]
fn a_true_pattern_may_remove_nothing() {
    let assessment = claim(NakedPair, "r1c15").on(&sketch("12r1c15 3456789r1c2346789"));
    assert!(assessment.is_valid() && matches!(assessment.outcome, ClaimOutcome::Idle(_)));
}

#[test]
fn with_no_cells_marked_the_guide_is_given() {
    let text = Guide::of(XyWing).unwrap().text;
    assert_fails(Claim::new(XyWing, []).on(&Board::EMPTY), Fault::SetCount, ("", ""), text);
    assert_eq!(claim(ForcingNet, "r1c1").judge(&Board::EMPTY), Err(Unjudged::NoConditions(ForcingNet)));
}
