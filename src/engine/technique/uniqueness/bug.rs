//! The bivalue universal grave: two candidates in every open cell, and each twice in every house.

use super::{Escape, Pattern, Trap, TrapShape, escape};
use crate::engine::grid::{Board, Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, House};
use crate::engine::technique::{CONTINUE, Flow, Report, Scene, Work};

/// More cells with extras than this are no longer "nearly a grave" to anyone's eye.
const MOST_ROOF_CELLS: usize = 6;
/// The choices of pairs that one search may try.
const WORK: usize = 100_000;

/// The condition of BUG+1 that a position fails.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotBug {
    #[error("every empty cell needs two candidates or more, but {0} has fewer")]
    TooFewCandidates(Cell),
    #[error("one cell needs three candidates, but none has more than two")]
    NoExtra,
    #[error("only one cell may have more than two candidates, but {} do", .0.len())]
    SeveralCells(CellSet),
    #[error("{0} may have only three candidates, but it has more")]
    TooManyCandidates(Cell),
    #[error("no candidate of {0} appears exactly three times in each of its row, column and box")]
    NoTriple(Cell),
    #[error("without {extra} every candidate must appear twice in each house, but {digit} does not in {house}")]
    NotTwice { extra: Candidate, house: House, digit: Digit },
    /// Every condition on the candidates holds, and would place this one.
    #[error(
        "the candidates have the shape of a BUG+1, but the givens do not have exactly one solution, \
         so {} need not be {}", .0.cell, .0.digit
    )]
    NotUnique(Candidate),
}

/// The candidate that BUG+1 places, or the first condition that fails.
///
/// Uniqueness is tested last, so `NotUnique` means that nothing else is wrong.
pub fn plus_one(board: &Board) -> Result<Candidate, NotBug> {
    let cell = only_trivalue_cell(board)?;
    let is_triple = |&digit: &Digit| cell.houses().iter().all(|&house| count(board.live(), digit, house) == 3);
    let digit = board.marks(cell).iter().find(is_triple).ok_or(NotBug::NoTriple(cell))?;
    let extra = Candidate::new(cell, digit);
    if let Some((digit, house)) = miscount(&(*board.live() - extra.into())) {
        return Err(NotBug::NotTwice { extra, house, digit });
    }
    if board.is_unique() { Ok(extra) } else { Err(NotBug::NotUnique(extra)) }
}

fn only_trivalue_cell(board: &Board) -> Result<Cell, NotBug> {
    if let Some(cell) = board.open().iter().find(|&cell| !board.marks(cell).has_several()) {
        return Err(NotBug::TooFewCandidates(cell));
    }
    let roof: CellSet = board.open().iter().filter(|&cell| board.marks(cell).len() > 2).collect();
    match roof.single() {
        Some(cell) if board.marks(cell).len() == 3 => Ok(cell),
        Some(cell) => Err(NotBug::TooManyCandidates(cell)),
        None if roof.is_empty() => Err(NotBug::NoExtra),
        None => Err(NotBug::SeveralCells(roof)),
    }
}

fn count(candidates: &CandidateSet, digit: Digit, house: House) -> usize {
    (candidates[digit] & house.cells()).len()
}

/// A digit and a house in which it appears neither twice nor never.
fn miscount(body: &CandidateSet) -> Option<(Digit, House)> {
    let mut all = House::all().flat_map(|house| Digit::all().map(move |digit| (digit, house)));
    all.find(|&(digit, house)| !matches!(count(body, digit, house), 0 | 2))
}

fn grave(board: &Board, body: CandidateSet) -> Trap {
    let extras = *board.live() - body;
    Trap { shape: TrapShape::Grave, body, cells: board.open(), roof: extras.cells(), extra_digits: extras.digits() }
}

pub fn find_one(scene: &Scene, report: &mut Report) -> Flow {
    let board = scene.board;
    if (board.open() - scene.bivalue()).has_several() {
        return CONTINUE;
    }
    let Ok(extra) = plus_one(board) else { return CONTINUE };
    let trap = grave(board, *board.live() - extra.into());
    report.place(Pattern { trap, escape: Escape::Forced(extra) }, trap.cells.len(), extra)
}

pub fn find_several(scene: &Scene, report: &mut Report) -> Flow {
    let board = scene.board;
    let roof = board.open() - scene.bivalue();
    if roof.len() > MOST_ROOF_CELLS {
        return CONTINUE;
    }
    choose_pairs(*board.live(), roof, &mut Work::new(WORK), &mut |body| {
        if (*board.live() - body).len() < 2 {
            return CONTINUE;
        }
        let trap = grave(board, body);
        escape::rivals(board, &trap, report)?;
        escape::any(board, &trap, report)
    })
}

/// Cuts each roof cell down to two candidates, in every way that leaves a grave.
fn choose_pairs(
    body: CandidateSet,
    roof: CellSet,
    work: &mut Work,
    found: &mut impl FnMut(CandidateSet) -> Flow,
) -> Flow {
    let Some(cell) = roof.first() else { return if miscount(&body).is_none() { found(body) } else { CONTINUE } };
    let marks = body.digits_in(cell);
    let is_spare = |&digit: &Digit| cell.houses().iter().all(|&house| count(&body, digit, house) > 2);
    let spare: DigitSet = marks.iter().filter(is_spare).collect();
    for extras in spare.subsets().filter(|extras| extras.len() + 2 == marks.len()) {
        if work.allows_one() {
            choose_pairs(body - CandidateSet::product(extras, cell), roof.without(cell), work, found)?;
        }
    }
    CONTINUE
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::search::Diagnosis;
    use crate::engine::technique::Technique;
    use crate::testing::{board, candidates, hints, removed};

    /// Generated positions. Each is a BUG+1 once the candidates named below it are struck.
    const FIRST: &str = "+2+1+36+9+8..48+49+7+5+3+16+2+675+412..+3.+8+2+139+6.73.+1+5.7+2.8..+782..+3+17+5+6+3.+1.291+2+4+9.+53.+6+9+38+2...+15";
    const FIRST_STRUCK: &str = "4r6c7";
    const SECOND: &str = "+6.+2+759...7.+5+4+8+1...+8.+123+6.+75+5+8+71+9+36+24+923.6+4...+16+4.+2+7.9+3+3+7+69+1+5.4.2+19+3+48...45+8+67+231+9";
    const SECOND_STRUCK: &str = "58r5c7 8r5c9";

    fn position(grid: &str, struck: &str) -> Board {
        let mut position = board(grid);
        position.eliminate(&candidates(struck));
        position
    }

    #[test]
    fn the_digit_that_appears_three_times_is_placed() {
        for (grid, struck, placed) in [(FIRST, FIRST_STRUCK, "4r9c5"), (SECOND, SECOND_STRUCK, "8r1c7")] {
            let [hint] = &hints(Technique::BugPlusOne, &position(grid, struck))[..] else { panic!("not one step") };
            assert_eq!((hint.step().placements, hint.step().eliminations), (candidates(placed), CandidateSet::EMPTY));
            let frames = hint.explain().frames;
            assert!(frames.iter().any(|frame| frame.text.to_string().contains("assumes that the puzzle has a unique")));
        }
    }

    #[test]
    fn each_failed_condition_is_named() {
        let cell = |name: &str| name.parse::<Cell>().unwrap();
        let (extra, digit) = ("4r6c7".parse().unwrap(), Digit::at(3));
        let failures = [
            (FIRST, "4r6c7 5r1c7", NotBug::TooFewCandidates(cell("r1c7"))),
            (FIRST, "4r6c7 6r9c5", NotBug::NoExtra),
            (FIRST, "", NotBug::SeveralCells("r6c7,r9c5".parse().unwrap())),
            (SECOND, "8r5c9 8r1c7", NotBug::TooManyCandidates(cell("r5c7"))),
            (SECOND, "5r5c7 8r5c9 1r1c7", NotBug::NoTriple(cell("r5c7"))),
            // The cell's own three houses count right; another house does not.
            (FIRST, "6r9c5", NotBug::NotTwice { extra, house: cell("r9c5").row(), digit }),
        ];
        for (grid, struck, failure) in failures {
            assert_eq!(plus_one(&position(grid, struck).assuming_unique()), Err(failure));
        }
    }

    #[test]
    fn the_shape_is_not_enough_without_uniqueness() {
        let few_givens =
            position(&FIRST.replacen("48", "+4+8", 1).replacen("75", "+7+5", 1).replace("73.", "+7+3."), FIRST_STRUCK);
        let few_givens = Diagnosis::of(&few_givens).inform(&few_givens);
        assert_eq!(plus_one(&few_givens), Err(NotBug::NotUnique("4r9c5".parse().unwrap())));
        assert!(hints(Technique::BugPlusOne, &few_givens).is_empty());
    }

    #[test]
    fn what_all_extras_rule_out_goes() {
        assert_eq!(removed(Technique::BugPlusN, &position(FIRST, "")), candidates("4r9c7"));
        assert!(hints(Technique::BugPlusN, &position(FIRST, FIRST_STRUCK)).is_empty());
        assert!(crate::testing::sketch::hints(Technique::BugPlusN, &position(FIRST, "6r9c5")).is_empty());
    }

    #[test]
    fn extras_in_one_house_join_subsets_and_strong_links() {
        let grid = "6+9+3+1+7+5+48+2+7+4+1+8+9+2+63558+2+64+3..+74+2+6+981+57+3+3..+7+2+4.+69.79+3+562..2.+7468..+1+9.451+7.+2....+2+3+97..";
        let (by_subsets, by_the_sixes) = (candidates("5r9c8 5r7c2 8r9c1 1r6c1 4r6c8"), candidates("1r9c2 4r9c9"));
        assert_eq!(removed(Technique::BugPlusN, &board(grid)), by_subsets | by_the_sixes);
    }
}
