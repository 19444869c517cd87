//! Aligned pair and triple exclusion as Sudoku Explainer has them: only single cells exclude.

use arrayvec::ArrayVec;

use crate::engine::grid::{Board, CandidateSet, Cell, CellSet, DigitSet};

/// The candidates that are in no possible filling of some `size` cells, 2 or 3. A filling is impossible
/// if it repeats a digit among peers, or empties a cell that sees them all.
///
/// Only those that involve a `changed` cell are sought.
pub fn excluded(board: &Board, size: usize, changed: CellSet) -> CandidateSet {
    let small = board.open() - board.with_more_marks_than(size);
    let mut removed = CandidateSet::EMPTY;
    let mut later = board.open();
    for first in board.open() {
        later.remove(first);
        let seen = small & first.peers();
        for second in later {
            let witnesses = seen & second.peers();
            if !witnesses.has_several() {
                continue;
            }
            let is_fresh = changed.intersects(witnesses.with(first).with(second));
            if size == 2 {
                if is_fresh {
                    exclude(board, (None, first, second), witnesses, &mut removed);
                }
                continue;
            }
            let thirds = (seen | (small & second.peers())).without(first).without(second);
            for third in if is_fresh { thirds } else { thirds & changed } {
                if (witnesses & third.peers()).has_several() {
                    exclude(board, (Some(third), first, second), witnesses & third.peers(), &mut removed);
                }
            }
        }
    }
    removed
}

/// Tries each filling of `extra` and `first`, and works out what that leaves for `second`.
fn exclude(board: &Board, cells: (Option<Cell>, Cell, Cell), witnesses: CellSet, removed: &mut CandidateSet) {
    let (extra, first, second) = cells;
    let all = board.marks(first) | board.marks(second) | extra.map_or(DigitSet::EMPTY, |cell| board.marks(cell));
    let witnesses: ArrayVec<DigitSet, 20> =
        witnesses.iter().map(|cell| board.marks(cell)).filter(|digits| digits.is_subset(all)).collect();
    // What one witness excludes, a subset or a wing has removed on a lower rung.
    if witnesses.len() < 2 {
        return;
    }
    let unless_apart = |cell: Cell, other: Cell, digits| if cell.sees(other) { digits } else { DigitSet::EMPTY };
    let mut possible = [DigitSet::EMPTY; 3];
    let mut fill = |chosen: DigitSet, barred_first: DigitSet, barred_second: DigitSet| {
        for digit in (board.marks(first) - barred_first).iter().map(DigitSet::of) {
            let mut left = board.marks(second) - barred_second - unless_apart(first, second, digit);
            for rest in witnesses.iter().map(|&witness| witness - chosen - digit) {
                left -= if rest.is_empty() {
                    DigitSet::ALL
                } else if rest.has_several() {
                    DigitSet::EMPTY
                } else {
                    rest
                };
            }
            if !left.is_empty() {
                possible = [possible[0] | chosen, possible[1] | digit, possible[2] | left];
            }
        }
    };
    match extra {
        None => fill(DigitSet::EMPTY, DigitSet::EMPTY, DigitSet::EMPTY),
        Some(extra) => board.marks(extra).iter().map(DigitSet::of).for_each(|chosen| {
            fill(chosen, unless_apart(extra, first, chosen), unless_apart(extra, second, chosen));
        }),
    }
    for (cell, possible) in [extra, Some(first), Some(second)].into_iter().zip(possible) {
        let Some(cell) = cell else { continue };
        (board.marks(cell) - possible).iter().for_each(|digit| removed[digit].insert(cell));
    }
}
