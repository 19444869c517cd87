//! SudokuWiki's link, and its two packed forms, each with two characters a cell.

use crate::engine::format::Problem;
use crate::engine::format::sheet::{Sheet, Slot};
use crate::engine::grid::{Board, CandidateSet, Cell, Digit, DigitSet};

pub const PACKED: &str = "S9B";

/// Values up to this one are givens, and up to twice it placed digits. Masks of candidates follow.
const DIGITS: u16 = 9;

const DAMAGED: Problem = Problem::Damaged("SudokuWiki code");

/// Reads what follows `S9B`.
pub fn unpack(packed: &str) -> Result<Sheet, Problem> {
    let slot = |pair: &[u8]| {
        let value = u16::from_str_radix(str::from_utf8(pair).ok()?, 36).ok()?;
        match value.checked_sub(2 * DIGITS + 1) {
            None if value > DIGITS => Digit::new((value - DIGITS) as u8).map(Slot::Placed),
            None => Some(Digit::new(value as u8).map_or(Slot::Blank, Slot::Given)),
            Some(below) => (below < DigitSet::ALL.bits()).then(|| Slot::Marks(DigitSet::from_bits(below + 1))),
        }
    };
    let slots = packed.as_bytes().chunks(2).map(slot).collect::<Option<_>>().filter(|_| packed.len() == 162);
    Sheet::from_slots(slots.ok_or(DAMAGED)?)
}

/// Reads the form in base 32: a mask of digits shifted left, with the low bit set for a given.
///
/// None if the word is not in that form. In a link, one of about the right length must be.
pub fn unpack_bits(word: &str, is_linked: bool) -> Option<Result<Sheet, Problem>> {
    let is_long_enough = word.len() == 162 || (is_linked && word.len() > 100);
    let has_letters = word.bytes().any(|byte| byte.is_ascii_alphabetic());
    (is_long_enough && has_letters && word.chars().all(|symbol| symbol.is_digit(32))).then(|| {
        let number = |cell: Cell| u16::from_str_radix(word.get(2 * cell.index()..)?.get(..2)?, 32).ok();
        let numbers: Vec<_> =
            Cell::all().map(number).collect::<Option<_>>().filter(|_| word.len() == 162).ok_or(DAMAGED)?;
        let slot = |number: &u16| match DigitSet::from_bits(number >> 1) {
            digits if digits.is_empty() => Slot::Blank,
            digits => Slot::group(digits),
        };
        // A placed digit is written as a last candidate is, so its peers must tell.
        let listed = Sheet::from_slots(numbers.iter().map(slot).collect())?;
        let mut sheet = listed.with_lone_marks();
        for cell in Cell::all() {
            sheet.0[cell] = match (numbers[cell.index()] & 1 == 1, sheet.0[cell]) {
                (true, _) => Slot::Given(listed.0[cell].value().ok_or(DAMAGED)?),
                (false, Slot::Given(digit)) => Slot::Placed(digit),
                (false, slot) => slot,
            };
        }
        Ok(sheet)
    })
}

pub fn write(board: &Board, marks: &CandidateSet) -> String {
    let mut link = String::from("https://www.sudokuwiki.org/sudoku.htm?bd=");
    if marks.is_empty() && board.open() == !board.givens() {
        return link + &board.to_string().replace('.', "0");
    }
    link += PACKED;
    for (cell, slot) in Cell::all().zip(Sheet::from(board).0) {
        let value = match if board.open().contains(cell) { Slot::notes(marks.digits_in(cell)) } else { slot } {
            Slot::Given(digit) => u16::from(digit.get()),
            Slot::Placed(digit) => u16::from(digit.get()) + DIGITS,
            Slot::Marks(marks) => marks.bits() + 2 * DIGITS,
            Slot::Blank => 0,
        };
        link.extend([value / 36, value % 36].into_iter().filter_map(|place| char::from_digit(place.into(), 36)));
    }
    link
}
