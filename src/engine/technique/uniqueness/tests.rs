use crate::engine::grid::{Board, CandidateSet};
use crate::engine::technique::{Family, Technique};
use crate::testing::sketch::{assert_hit_and_miss, assert_sound_at_random, removed, sketch};
use crate::testing::{board, candidates};

const FLOOR: &str = "r1c14:12";
const DIAGONAL: &str = "r1c1,r2c4:12";

#[test]
fn a_rectangle_lies_in_two_boxes() {
    assert_hit_and_miss(Technique::UniqueRectangle1, FLOOR, ["r2c1:12", "r4c1:12"], "12r2c4");
}

#[test]
fn candidates_may_be_gone_already() {
    assert_hit_and_miss(Technique::UniqueRectangle1, "r1c14,r2c1:12", ["r2c4:134", "r2c4:34"], "1r2c4");
}

#[test]
fn types_2_and_5_need_one_extra_digit() {
    assert_hit_and_miss(Technique::UniqueRectangle2, FLOOR, ["r2c14:123", "r2c1:123 r2c4:124"], "3r2c2356789");
    let roofs = ["r1c4,r2c1:123", "r1c4:123 r2c1:124"];
    assert_hit_and_miss(Technique::UniqueRectangle5, DIAGONAL, roofs, "3r1c23 3r2c56");
}

#[test]
fn type_3_needs_a_full_subset() {
    let shared = "r1c14:12 r2c1:123 r2c4:124";
    assert_hit_and_miss(Technique::UniqueRectangle3, shared, ["r2c9:34", "r2c9:345"], "34r2c235678");
}

#[test]
fn types_4_and_6_and_hidden_rectangles_need_strong_links() {
    let row = ["1r2:r2c14", "1r2:r2c149"];
    assert_hit_and_miss(Technique::UniqueRectangle4, FLOOR, row, "2r2c14");
    assert_hit_and_miss(Technique::UniqueRectangle6, "r1c1,r2c4:12 1r1:r1c14", row, "1r1c4 1r2c1");
    assert_hit_and_miss(Technique::HiddenRectangle, "r1c1:12 1c4:r12c4", row, "2r2c4");
}

#[test]
fn one_strong_link_is_enough_beside_two_plain_corners() {
    let across = ["1c4:r12c4", "1c4:r129c4"];
    assert_hit_and_miss(Technique::HiddenRectangle, FLOOR, across, "2r2c1");
    assert_hit_and_miss(Technique::HiddenRectangle, DIAGONAL, across, "1r2c1");
    let both = sketch(&format!("{DIAGONAL} 1c4:r12c4 1r2:r2c14"));
    assert_eq!(removed(Technique::HiddenRectangle, &both), candidates("1r2c1 1r1c4 2r2c4"));
}

#[test]
fn with_one_plain_corner_the_two_links_may_be_on_either_digit() {
    assert_hit_and_miss(Technique::HiddenRectangle, "r1c1:12 1r1:r1c14", ["2c4:r12c4", "2c4:r129c4"], "1r2c1");
    assert_hit_and_miss(Technique::HiddenRectangle, "r1c1:12 1r1:r1c14", ["1r2:r2c14", "1r2:r2c149"], "2r2c4");
}

#[test]
fn a_type_4_is_not_called_a_hidden_rectangle() {
    assert!(removed(Technique::HiddenRectangle, &sketch("r1c14:12 1r2:r2c14")).is_empty());
}

/// A board whose first cells are these, and the others empty.
fn starting(cells: &str) -> Board {
    board(&format!("{cells}{}", ".".repeat(81 - cells.replace('+', "").len())))
}

#[test]
fn an_avoidable_rectangle_holds_no_given() {
    let removed = |board: Board| removed(Technique::AvoidableRectangle, &board);
    assert_eq!(removed(starting("+1..+2.....+2")), candidates("1r2c4"));
    for with_given in ["1..+2.....+2", "+1..2.....+2", "+1..+2.....2"] {
        assert_eq!(removed(starting(with_given)), CandidateSet::EMPTY);
    }
    let two_open = |cells| {
        let mut board = starting(cells);
        board.eliminate(&candidates("456789r2c14"));
        removed(board)
    };
    assert_eq!(two_open("+1..+2"), candidates("3r2c2356789"));
    assert_eq!(two_open("+1..2"), CandidateSet::EMPTY);
}

#[test]
fn an_extended_rectangle_keeps_its_boxes_whole() {
    assert_hit_and_miss(Technique::ExtendedRectangle, "r147c1:123", ["r14c2:123", "r14c4:123"], "123r7c2");
    assert_hit_and_miss(Technique::ExtendedRectangle, "r1c123:123", ["r4c12:123", "r4c14:123"], "123r4c3");
}

#[test]
fn a_loop_has_two_cells_in_each_of_its_boxes() {
    assert_hit_and_miss(Technique::UniqueLoop, "r1c14,r2c47:12", ["r3c1:12", "r4c1:12"], "12r3c7");
    let board = sketch("r1c14,r2c47:12 1r3:r3c17");
    assert_eq!(removed(Technique::UniqueLoop, &board), candidates("2r3c17"));
}

#[test]
fn random_steps_are_sound() {
    assert_sound_at_random(Family::Uniqueness, 150);
}
