//! The variants of Sue de Coq and ALS-XZ, and how sets and colors are printed.

use super::{assert_snapshot, assert_well_told, examples, prose};
use crate::engine::explain::{Marks, Role, explain};
use crate::engine::format::diagram;
use crate::engine::grid::{Board, Candidate, CandidateSet, CellSet};
use crate::engine::technique::Technique::{self, *};
use crate::engine::technique::{Family, Solver, TechniqueSet};
use crate::testing::candidates;
use crate::testing::sketch::sketch;

#[test]
fn each_variant_reads_as_its_snapshot() {
    let variants = [
        ("a digit that neither side has", SueDeCoq, "r1c123:12345 r1c5:12 r2c1:34"),
        ("a side of two cells", SueDeCoq, "r1c123:123456 r1c5:12 r2c1:34 r2c2:45"),
        ("a cell of the crossing left out", ExtendedSueDeCoq, "r1c12:1234 r1c5:12 r2c1:34"),
        ("a cell of the crossing in a side", ExtendedSueDeCoq, "r1c12:12345 r1c3:125 r1c5:125 r2c1:34"),
        ("a digit that only a side has", ExtendedSueDeCoq, "r1c12:1234 r1c5:19 r1c6:29 r2c1:34"),
        ("one restricted common", AlsXz, "r1c3:48 r9c3:46 r9c5:16 r2c5:18"),
        ("two restricted commons", DoublyLinkedAlsXz, "r4c2:12 r4c3:14 r2c2:27 r2c3:47"),
        ("a set with two to spare", AalsXz, "r1c1:123 r1c45:124 r2c4:34"),
    ];
    let told = variants.map(|(variant, technique, cells)| {
        let board = sketch(cells);
        let step = Solver::with(TechniqueSet::of(technique)).next(&board).expect(variant);
        let told = explain(&board, &step);
        assert_well_told(&board, &step, &told);
        format!("{technique}, with {variant}: {cells}{}\n", prose(&told))
    });
    assert_snapshot("showcase-variants", &told.join("\n"));
}

fn summary(technique: Technique) -> (Board, Marks) {
    let (board, step) = examples().find(|(_, step)| step.technique == technique).unwrap();
    (board, explain(&board, &step).summary().clone())
}

/// The words of both printed grids that stand for cells, in reading order.
fn printed(board: &Board, marks: &Marks) -> [Vec<String>; 2] {
    [diagram::for_proof(board, marks).0, diagram::pencil_marks(board, marks)].map(|grid| {
        let grid = grid.to_string();
        let rows = grid.lines().filter_map(|line| Some(line.split_once('|')?.1));
        rows.flat_map(str::split_whitespace).filter(|&word| word != "|").map(str::to_owned).collect()
    })
}

#[test]
fn every_set_keeps_its_letter_where_sets_overlap() {
    let (board, marks) = summary(AlsChain);
    let in_several: CellSet = board.open().iter().filter(|&cell| marks.sets_at(cell).count() > 1).collect();
    assert!(marks.labels().len() > 3 && !in_several.is_empty());
    for cells in printed(&board, &marks) {
        for set in marks.labels() {
            let lettered = board.open().iter().filter(|cell| cells[cell.index()].contains(set.letter));
            assert_eq!(lettered.collect::<CellSet>(), set.cells, "{}", set.letter);
        }
    }
}

#[test]
fn a_color_is_printed_on_its_candidate() {
    let (board, marks) = summary(Medusa);
    assert_eq!(marks.labels().len(), 2);
    for cells in printed(&board, &marks) {
        for color in marks.labels() {
            let is_printed =
                |one: Candidate| cells[one.cell.index()].contains(&format!("{}{}", one.digit, color.letter));
            assert_eq!(board.live().iter().filter(|&one| is_printed(one)).collect::<CandidateSet>(), color.candidates);
        }
    }
}

#[test]
fn a_cell_is_printed_with_its_candidates_in_order_before_any_sign() {
    for (board, step) in examples().filter(|(_, step)| step.technique.family() != Family::Coloring) {
        let [cells, _] = printed(&board, explain(&board, &step).summary());
        for cell in board.open() {
            assert!(cells[cell.index()].starts_with(&board.marks(cell).to_string()), "{}", cells[cell.index()]);
        }
    }
}

#[test]
fn the_last_frame_of_sue_de_coq_keeps_each_digit_in_the_color_of_its_side() {
    let board = sketch("r1c123:12345 r1c5:12 r2c1:34");
    let step = Solver::with(TechniqueSet::of(SueDeCoq)).next(&board).unwrap();
    let last = explain(&board, &step).summary().clone();
    let roles = candidates("1r1c1 3r1c1 5r1c1").iter().map(|one| last.candidate_role(one).unwrap());
    assert_eq!(roles.collect::<Vec<_>>(), [Role::SetA, Role::SetB, Role::Pivot]);
}

#[test]
fn a_z_that_only_a_shared_cell_has_is_placed_and_the_overlap_is_explained() {
    let board = crate::testing::board(
        ":0000:x:+1+25+4.8+79.+6+89.+7.4+514+7.+91+5.6.....+5..7.......3+25.52..7..+4+29+6+543...+5..+78+62+4+9+847...5+36:::",
    );
    let steps = Solver::with(TechniqueSet::of(AlsXz)).all(&board);
    let step = steps.iter().find(|step| step.placements == candidates("2r9c5")).unwrap();
    let told = prose(&crate::engine::tutor::Hint::checked(&board, step.clone()).unwrap().explain());
    assert!(told.ends_with("So r9c5 is 2. Place 2 in r9c5.") && told.contains("one there would serve both"), "{told}");
}

#[test]
fn a_given_an_entry_and_a_lone_candidate_look_different() {
    let board = crate::testing::board(&format!(":0000:x:1+2345678.{}:::", ".".repeat(72)));
    let [cells, _] = printed(&board, &Marks::default());
    assert_eq!([&cells[0], &cells[1], &cells[8]], ["[1]", "(2)", "9"]);
    assert_eq!(diagram::for_proof(&board, &Marks::default()).1, "[5] given; (5) entered; 5 a lone candidate");
}
