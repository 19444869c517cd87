//! What follows from "one of the extra candidates is true". The type numbers are those of rectangles.

use super::{Pattern, Trap};
use crate::engine::grid::{Board, Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, House, HouseSet};
use crate::engine::technique::{CONTINUE, Flow, Report};

/// How the way out of a trap is put to use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Escape {
    /// BUG+1: there is one extra candidate, so it is true.
    Forced(Candidate),
    /// Type 1: one cell has all the extras, so it loses the pattern's digits.
    OneCell(Cell),
    /// Types 2 and 5: the extras are all one digit, which goes from the cells that see them all.
    OneDigit(Digit),
    /// Extras of several digits and cells, each of which rules out the same candidate.
    Rivals,
    /// Type 3: the extras act as one cell, which makes a naked subset with `cells`.
    Subset { house: House, cells: CellSet, digits: DigitSet },
    /// Type 4: one of the two roof cells is `digit`, so the other must take an extra.
    Locked { house: House, digit: Digit },
    /// Type 6: in two parallel lines, `digit` is confined to the rectangle.
    XWing { lines: HouseSet, digit: Digit },
    /// Strong links along the sides: each target would force the other corners into the pattern.
    Hidden,
}

impl Escape {
    /// How much it adds to the reading.
    fn size(self) -> usize {
        match self {
            Self::Forced(_) | Self::OneCell(_) => 0,
            Self::OneDigit(_) | Self::Rivals => 1,
            Self::Locked { .. } | Self::XWing { .. } | Self::Hidden => 2,
            Self::Subset { cells, .. } => 2 + cells.len(),
        }
    }
}

fn conclude(board: &Board, trap: &Trap, escape: Escape, excluded: CandidateSet, report: &mut Report) -> Flow {
    let eliminations = excluded & *board.live();
    if eliminations.is_empty() {
        return CONTINUE;
    }
    // Candidates that are already gone make a pattern harder to see.
    let gone = trap.body - *board.live();
    // Each target of a hidden rectangle has an argument of its own.
    let further = if escape == Escape::Hidden { eliminations.len() - 1 } else { 0 };
    let size = trap.cells.len() + trap.roof.len() + escape.size() + further + (gone.cells() & board.open()).len();
    report.eliminate(Pattern { trap: *trap, escape }, size, eliminations)
}

/// Types 1 to 4, which apply to every shape.
pub fn any(board: &Board, trap: &Trap, report: &mut Report) -> Flow {
    one_cell(board, trap, report)?;
    one_digit(board, trap, report)?;
    locked(board, trap, report)?;
    subset(board, trap, report)
}

pub fn one_cell(board: &Board, trap: &Trap, report: &mut Report) -> Flow {
    let Some(cell) = trap.roof.single() else { return CONTINUE };
    conclude(board, trap, Escape::OneCell(cell), CandidateSet::product(trap.body.digits_in(cell), cell), report)
}

pub fn one_digit(board: &Board, trap: &Trap, report: &mut Report) -> Flow {
    let Some(digit) = trap.extra_digits.single().filter(|_| trap.roof.has_several()) else { return CONTINUE };
    conclude(board, trap, Escape::OneDigit(digit), CandidateSet::product(digit, trap.roof.common_peers()), report)
}

/// Type 2: the cells with the extra digit share a house.
pub fn one_digit_in_a_house(board: &Board, trap: &Trap, report: &mut Report) -> Flow {
    if trap.roof.common_houses().is_empty() { CONTINUE } else { one_digit(board, trap, report) }
}

/// Type 5: they do not.
pub fn one_digit_across(board: &Board, trap: &Trap, report: &mut Report) -> Flow {
    if trap.roof.common_houses().is_empty() { one_digit(board, trap, report) } else { CONTINUE }
}

pub fn rivals(board: &Board, trap: &Trap, report: &mut Report) -> Flow {
    if !trap.roof.has_several() || !trap.extra_digits.has_several() {
        return CONTINUE;
    }
    let excluded = trap.extras(board).iter().fold(CandidateSet::ALL, |common, extra| common & extra.rivals());
    conclude(board, trap, Escape::Rivals, excluded, report)
}

pub fn subset(board: &Board, trap: &Trap, report: &mut Report) -> Flow {
    if !trap.roof.has_several() || !trap.extra_digits.has_several() {
        return CONTINUE;
    }
    for house in trap.roof.common_houses() {
        let others = (board.open() & house.cells()) - trap.roof;
        for cells in others.subsets().filter(|&cells| cells != others) {
            let digits = board.marks_in(cells) | trap.extra_digits;
            if digits.len() == cells.len() + 1 {
                let members = (CandidateSet::product(digits, cells) & *board.live()) | trap.extras(board);
                let cleared = |digit| CandidateSet::product(digit, members[digit].common_peers() - trap.roof);
                let excluded = digits.iter().map(cleared).collect();
                conclude(board, trap, Escape::Subset { house, cells, digits }, excluded, report)?;
            }
        }
    }
    CONTINUE
}

pub fn locked(board: &Board, trap: &Trap, report: &mut Report) -> Flow {
    let Some([first, second]) = trap.roof.pair().filter(|[first, second]| first.sees(*second)) else {
        return CONTINUE;
    };
    for digit in trap.body.digits_in(first) & trap.body.digits_in(second) {
        let confines = |house: &House| board.places(digit) & house.cells() == trap.roof;
        if let Some(house) = trap.roof.common_houses().iter().find(confines) {
            let excluded = trap.body & CandidateSet::product(!DigitSet::of(digit), trap.roof);
            conclude(board, trap, Escape::Locked { house, digit }, excluded, report)?;
        }
    }
    CONTINUE
}

/// The pattern's digits that have no place in `lines` outside the trap.
fn confined(board: &Board, trap: &Trap, lines: HouseSet) -> DigitSet {
    trap.body.digits() - board.live().digits_in(lines.cells() - trap.cells)
}

pub fn x_wing(board: &Board, trap: &Trap, report: &mut Report) -> Flow {
    if trap.roof.pair().is_none_or(|[first, second]| first.sees(second)) {
        return CONTINUE;
    }
    for lines in [HouseSet::ROWS, HouseSet::COLUMNS].map(|kind| kind & trap.roof.houses()) {
        for digit in confined(board, trap, lines) {
            conclude(board, trap, Escape::XWing { lines, digit }, CandidateSet::product(digit, trap.roof), report)?;
        }
    }
    CONTINUE
}

pub fn hidden(board: &Board, trap: &Trap, report: &mut Report) -> Flow {
    if !trap.roof.has_several() || trap.side_links(board).next().is_none() || trap.is_linked_in_roof_only(board) {
        return CONTINUE;
    }
    conclude(board, trap, Escape::Hidden, trap.closers(board), report)
}
