//! Which digits a person should check. The rules may settle a doubtful given; they never mend an entry.

use super::cells::Glance;
use super::rules::{Digits, cells_where, repeated, solution, solutions};
use crate::engine::grid::{Cell, CellSet};
use crate::engine::search::Solutions;

const SURE: f32 = 0.9;
/// What a digit needs to stand unquestioned when the rules speak against it.
const CERTAIN: f32 = 0.99;
/// A reading less likely than this is not put in the place of the likeliest.
const CONCEIVABLE: f32 = 0.03;

/// Gives a doubtful given its next likeliest reading, if that alone leaves the puzzle with one solution.
pub fn settle_a_given(glances: &[Glance; 81], digits: &mut Digits, givens: &mut CellSet) {
    if solutions(digits, *givens) == Solutions::One {
        return;
    }
    let is_printed_blank = |cell: Cell| digits[cell].is_none() && glances[cell].is_handwritten < 0.5;
    let doubtful =
        cells_where(|cell| glances[cell].sureness() < SURE && (givens.contains(cell) || is_printed_blank(cell)));
    let mut mends = doubtful
        .iter()
        .flat_map(|cell| glances[cell].ranking().into_iter().skip(1).map(move |digit| (cell, digit)))
        .filter(|&(cell, digit)| {
            let mut mended = *digits;
            mended[cell] = digit;
            glances[cell].chance_of(digit) > CONCEIVABLE && solutions(&mended, givens.with(cell)) == Solutions::One
        });
    let (Some((cell, digit)), None) = (mends.next(), mends.next()) else { return };
    digits[cell] = digit;
    *givens = if digit.is_some() { givens.with(cell) } else { givens.without(cell) };
}

pub fn doubtful_digits(glances: &[Glance; 81], digits: &Digits, givens: CellSet) -> CellSet {
    let less_sure_than = |least: f32| cells_where(|cell| glances[cell].chance_of(digits[cell]) < least);
    let (wrong, suspect) = match solution(digits, givens) {
        Some(solution) => {
            let wrong = cells_where(|cell| digits[cell].is_some() && digits[cell] != solution[cell]);
            (wrong, wrong)
        }
        None => (repeated(digits, Cell::peers), CellSet::ALL),
    };
    // Hands are too various for the net's sureness to be trusted against the rules.
    let by_hand = cells_where(|cell| glances[cell].is_handwritten > 0.5);
    less_sure_than(SURE) | (suspect & less_sure_than(CERTAIN)) | (wrong & by_hand)
}
