//! What the rules of sudoku say about digits that may be misread, and may clash.

use crate::engine::grid::{Cell, CellSet, Digit, DigitSet};
use crate::engine::search::{self, Solutions};

pub type Digits = [Option<Digit>; 81];

/// No puzzle with fewer givens has one solution.
pub const FEWEST_GIVENS: usize = 17;

pub fn cells_where(test: impl Fn(Cell) -> bool) -> CellSet {
    Cell::all().filter(|&cell| test(cell)).collect()
}

pub fn filled(digits: &Digits) -> CellSet {
    cells_where(|cell| digits[cell].is_some())
}

/// How many solutions the digits in these cells have.
pub fn solutions(digits: &Digits, cells: CellSet) -> Solutions {
    let options = |cell: Cell| digits[cell].filter(|_| cells.contains(cell)).map_or(DigitSet::ALL, DigitSet::of);
    Solutions::from_count(search::count_with(options, 2))
}

/// The solution of the digits in these cells, if they have just one.
pub fn solution(digits: &Digits, cells: CellSet) -> Option<Digits> {
    let line = std::array::from_fn(|at| {
        digits[at].filter(|_| cells.contains(Cell::at(at))).map_or(b'.', |digit| b'0' + digit.get())
    });
    Some(search::check_line(&line).1?.map(|byte| Digit::new(byte - b'0')))
}

/// The cells whose digit stands again among those that `near` gives.
pub fn repeated(digits: &Digits, near: impl Fn(Cell) -> CellSet) -> CellSet {
    cells_where(|cell| {
        digits[cell].is_some() && near(cell).without(cell).iter().any(|other| digits[other] == digits[cell])
    })
}
