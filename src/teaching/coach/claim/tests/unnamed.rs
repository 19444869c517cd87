//! Marks that come with no technique.

use super::*;
use crate::engine::technique::Technique::*;
use crate::engine::technique::{Level, Solver};
use crate::teaching::coach::claim::{Guide, Identified};
use crate::teaching::course::bank::{EntryKind, entries};
use crate::testing::sketch::sketch as drawn;

fn identified(clauses: &str, marking: Marking) -> Identified {
    marking.judge(None, &drawn(clauses).assuming_unique().into()).unwrap()
}

fn of_cells(clauses: &str, sets: &str) -> Identified {
    identified(clauses, Marking { sets: claim(Aic, sets).sets, ..Marking::default() })
}

fn of_colors(clauses: &str, colors: [&str; 2]) -> Identified {
    identified(clauses, Marking { colors: colors.map(candidates).to_vec(), ..Marking::default() })
}

#[test]
fn marked_cells_get_their_name() {
    let cases = [
        ("5r1:r1c27 5r5:r5c27", "r15c27", XWing),
        ("5r1:r1c27 5r5:r5c28", "r1c27,r5c28", Skyscraper),
        ("r1c1:12 r1c5:13 r5c1:23", "r1c15,r5c1", XyWing),
        ("r1c14:12 r2c1:12 r2c4:123", "r12c14", UniqueRectangle1),
        ("r1c14:12 1c4:r12c4", "r12c14", HiddenRectangle),
        ("r1c12:1234 r1c7:12 r2c3:34", "r1c127,r2c3", ExtendedSueDeCoq),
        ("r1c1:12 2r5:r5c15 1c5:r59c5", "r1c1,r5c15,r9c5", MWing),
        ("5r1:r1c278 5r5:r5c29 5c5:r78c5", "r1c278,r5c29", FinnedXWing),
    ];
    for (clauses, cells, technique) in cases {
        let found = of_cells(clauses, cells);
        let name = found.technique.map(|name| if name == SashimiXWing { FinnedXWing } else { name });
        assert_eq!((name, found.assessment.hint().is_some()), (Some(technique), true), "{cells}");
    }
}

/// The marks of the technique's first drills, with no digit and no removal stated.
fn drills(technique: Technique, how_many: usize) -> impl Iterator<Item = (Board, Marking)> {
    entries(technique, EntryKind::Drill).take(how_many).map(move |entry| {
        let step = Solver::standard().scene(&entry.board).best(technique).unwrap();
        let Claim { sets, colors, .. } = Claim::of(&entry.board, &step).unwrap();
        (entry.board, Marking { sets: if colors.is_empty() { sets } else { Vec::new() }, colors, ..Marking::default() })
    })
}

#[test]
fn every_technique_up_to_master_and_the_forcing_chains_need_no_name() {
    let up_to_master = Technique::ALL.iter().copied().filter(|technique| technique.level() <= Level::Master);
    let (mut marked, mut named_alike) = (0, 0);
    for technique in up_to_master.chain([CellForcingChain, HouseForcingChain]) {
        assert!(Guide::of(technique).is_some() && drills(technique, 1).count() == 1, "{technique}");
        for (board, marking) in drills(technique, 3) {
            let found = marking.judge(None, &board.into()).unwrap();
            assert!(found.assessment.hint().is_some(), "{technique}: {marking:?} on {board:?}: {found:?}");
            // The same cells may make an easier pattern too.
            assert!(found.technique.is_some_and(|name| name.level() <= technique.level()), "{technique}: {found:?}");
            (marked, named_alike) = (marked + 1, named_alike + usize::from(found.technique == Some(technique)));
        }
    }
    println!("{named_alike} of {marked} get the finder's name");
    assert!(4 * named_alike > 3 * marked, "{named_alike} of {marked}");
}

#[test]
fn a_numbered_rectangle_keeps_its_number() {
    for (board, marking) in drills(UniqueRectangle6, 3) {
        assert_eq!(marking.judge(None, &board.into()).unwrap().technique, Some(UniqueRectangle6), "{board:?}");
    }
}

#[test]
fn three_corners_of_a_rectangle_are_no_idle_fish() {
    for (board, mut marking) in drills(UniqueRectangle1, 6) {
        let corner = marking.sets[0].iter().find(|&cell| board.marks(cell).len() == 2).unwrap();
        marking.sets[0].remove(corner);
        let Identified { assessment, .. } = marking.judge(None, &board.into()).unwrap();
        let is_near_miss = assessment.failure().is_some_and(|failure| failure.fault != Fault::NoPattern);
        assert!(is_near_miss || assessment.hint().is_some(), "{:?}", assessment.outcome);
    }
}

#[test]
fn a_near_miss_is_named_with_what_it_lacks() {
    let found = of_cells("r1c1:12 r1c5:134 r5c1:23", "r1c15,r5c1");
    assert_eq!(found.technique, Some(XyWing));
    assert_fails(found.assessment, Fault::ExtraCandidate, ("r1c5", "134"), "That is nearly an XY-Wing.");
    let found = of_cells("5r1:r1c27 5r5:r5c27", "r1c27,r5c2");
    assert_eq!(found.technique, Some(XWing));
    let found = of_cells("r1c14:12 r2c1:12 r2c4:123", "r1c4,r2c1,r2c4");
    let remark = found.assessment.failure().unwrap().remark.as_ref().unwrap();
    assert_eq!(remark.text.to_string(), "The cell that is missing is r1c1.");
    let found = of_cells("", "r1c1,r5c5,r9c8");
    assert_eq!((found.technique, found.assessment.failure().unwrap().fault), (None, Fault::NoPattern));
}

#[test]
fn a_deadly_shape_without_uniqueness_is_called_that() {
    let marking = Marking { sets: claim(Aic, "r3c6").sets, ..Marking::default() };
    let found = marking.judge(None, &crate::testing::board(BUG).assuming_nothing().into()).unwrap();
    assert_eq!(found.technique, Some(BugPlusOne));
    assert_fails(found.assessment, Fault::UniquenessNotEstablished, ("", ""), "That has the shape of a BUG+1.");
}

#[test]
fn a_rectangle_that_lacks_a_link_is_told_which() {
    let assessment = claim(HiddenRectangle, "r12c14").on(&drawn("r1c14:12 1c4:r129c4"));
    assert_fails(assessment, Fault::ExtraPlace, ("r9c4", "1"), "in column 4, the 1 can also go in r9c4");
    assert_eq!(proved(claim(HiddenRectangle, "r12c14").on(&drawn("r1c14:12 1r2:r2c14"))).0, UniqueRectangle4);
}

const STRING: &str = "5r1:r1c27 5c2:r15c2 5r5:r5c28";

#[test]
fn colored_candidates_are_a_coloring() {
    let (technique, removed) = proved(of_colors(STRING, ["5r1c7 5r5c2", "5r1c2 5r5c8"]).assessment);
    assert_eq!((technique, removed), (SimpleColoring, candidates("5r23c8 5r46c7")));
    let same = of_colors(STRING, ["5r1c7 5r1c2", "5r5c2 5r5c8"]).assessment;
    assert_fails(same, Fault::SameColor, ("r1c7", "5"), "opposite colors");
    let unfinished = of_colors(STRING, ["5r1c7 5r5c2", "5r1c2"]).assessment;
    assert_fails(unfinished, Fault::CellCount, ("r5c8", "5"), "the coloring goes on");
    let loose = of_colors("5r1:r1c27 5c2:r15c2 5r5:r5c258", ["5r1c7 5r5c2", "5r1c2 5r5c8"]).assessment;
    assert_fails(loose, Fault::ExtraPlace, ("r5c5", "5"), "row 5 has a third 5, in r5c5");
}

#[test]
fn every_case_of_a_forcing_chain_must_get_there() {
    let judged = |marks| claim(CellForcingChain, "r1c1/r1c5,r5c1,r2c25").removing("4r5c5").on(&sketch(marks));
    assert_eq!(proved(judged("123r1c1 14r1c5 24r5c1 35r2c2 45r2c5")), (CellForcingChain, candidates("4r5c5")));
    assert_fails(
        judged("123r1c1 14r1c5 24r5c1 356r2c2 45r2c5"),
        Fault::BrokenLink,
        ("r1c1", "3"),
        "from the 3 in r1c1",
    );
}

#[test]
fn a_sue_de_coq_stops_at_an_intersection_with_too_few_digits() {
    for technique in [SueDeCoq, ExtendedSueDeCoq] {
        let mut board = sketch("123r1c12 12r1c7 34r2c3");
        board.place("9r1c3".parse().unwrap());
        let assessment = claim(technique, "r1c12/r1c7/r2c3").on(&board);
        assert!(assessment.passed.is_empty());
        assert_fails(assessment, Fault::DigitCount, ("r1c12", "123"), "It needs four digits or more");
    }
}
