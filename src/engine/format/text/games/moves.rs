//! The moves that Simple Sudoku saves below its grid.

use crate::engine::format::Problem;
use crate::engine::format::sheet::{Sheet, Slot};
use crate::engine::grid::{Cell, Digit, DigitSet};

/// `I388` puts 8 in cell 38, counted from 0. `E46014` removes 4 from cell 46: `01` counts the cells within one move.
#[derive(Clone, Copy)]
pub struct Move<'a>(&'a str);

impl<'a> Move<'a> {
    pub fn read(line: &'a str) -> Option<Self> {
        let numbers = line.trim().strip_prefix(['I', 'E'])?;
        let is_move = (3..=13).contains(&numbers.len()) && numbers.bytes().all(|byte| byte.is_ascii_digit());
        is_move.then(|| Self(line.trim()))
    }

    pub fn play(self, sheet: &mut Sheet) -> Result<(), Problem> {
        let (cell, slot) = self.result(sheet).ok_or_else(|| Problem::Move(self.0.into()))?;
        sheet.0[cell] = slot;
        Ok(())
    }

    fn result(self, sheet: &Sheet) -> Option<(Cell, Slot)> {
        let cell = self.0[1..3].parse().ok().filter(|&index| index < 81).map(Cell::at)?;
        let is_entry = self.0.starts_with('I');
        let digits = self.0.get(if is_entry { 3 } else { 5 }..).filter(|digits| !digits.is_empty())?;
        let digits: DigitSet = digits.chars().filter_map(Digit::from_char).collect();
        let slot = match (is_entry, sheet.0[cell]) {
            (true, Slot::Given(given)) => (digits.single() == Some(given)).then_some(Slot::Given(given))?,
            (true, _) if digits.is_empty() => Slot::Blank,
            (true, _) => Slot::Placed(digits.single()?),
            (false, Slot::Blank) => Slot::Marks(!digits),
            (false, Slot::Marks(marks)) => Slot::Marks(marks - digits),
            (false, filled) => filled,
        };
        Some((cell, slot))
    }
}
