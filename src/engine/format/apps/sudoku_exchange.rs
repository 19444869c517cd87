//! Sudoku Exchange, whose short form SudokuPad reads too.

use crate::engine::format::Problem;
use crate::engine::format::sheet::{Sheet, Slot};
use crate::engine::grid::Digit;

/// The short form: each character is a digit and the number of blanks after it.
pub fn expand(short: &str) -> Result<Sheet, Problem> {
    let mut slots = Vec::new();
    for symbol in short.bytes() {
        let value = match symbol {
            b'0'..=b'9' => symbol - b'0',
            b'A'..=b'Z' => symbol - b'A' + 10,
            b'a'..=b'x' => symbol - b'a' + 36,
            _ => return Err(Problem::Damaged("link")),
        };
        slots.push(Digit::new(value % 10).map_or(Slot::Blank, Slot::Given));
        slots.extend(std::iter::repeat_n(Slot::Blank, usize::from(value / 10)));
    }
    Sheet::from_slots(slots)
}
