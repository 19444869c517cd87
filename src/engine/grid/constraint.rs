use std::fmt;

use super::bit_set::indexes_arrays;
use super::{Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, House};

/// A group of nine candidates of which exactly one is true. Displays as `r4c5` or `7b2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Constraint {
    /// A cell holds one digit.
    Cell(Cell),
    /// A house holds the digit once.
    House(House, Digit),
}

/// What is left of a constraint.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Left {
    None,
    One(Candidate),
    Several,
}

impl Constraint {
    /// The 81 cells, and then each digit in each of the 27 houses.
    pub const COUNT: usize = 81 + 9 * 27;

    /// The inverse of `index`. Never for input.
    #[inline]
    pub const fn at(index: usize) -> Self {
        match index.checked_sub(81) {
            None => Self::Cell(Cell::at(index)),
            Some(index) => Self::House(House::at(index % 27), Digit::at(index / 27)),
        }
    }

    /// Below `COUNT`. Every table of constraints is in this order.
    #[inline]
    pub const fn index(self) -> usize {
        match self {
            Self::Cell(cell) => cell.index(),
            Self::House(house, digit) => 81 + digit.index() * 27 + house.index(),
        }
    }

    /// Its nine candidates, live or not.
    #[inline]
    pub fn candidates(self) -> CandidateSet {
        match self {
            Self::Cell(cell) => CandidateSet::product(DigitSet::ALL, cell),
            Self::House(house, digit) => CandidateSet::product(digit, house.cells()),
        }
    }

    /// How many of these candidates it has.
    #[inline]
    pub fn among(self, candidates: &CandidateSet) -> Left {
        let (digits, cells) = match self {
            Self::Cell(cell) => (candidates.digits_in(cell), CellSet::of(cell)),
            Self::House(house, digit) => (DigitSet::of(digit), candidates[digit] & house.cells()),
        };
        match cells.first().zip(digits.first()) {
            None => Left::None,
            Some(_) if cells.has_several() || digits.has_several() => Left::Several,
            Some((cell, digit)) => Left::One(Candidate::new(cell, digit)),
        }
    }
}

indexes_arrays!(Constraint, Constraint::COUNT);

impl fmt::Display for Constraint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Cell(cell) => cell.fmt(f),
            Self::House(house, digit) => write!(f, "{digit}{house:#}"),
        }
    }
}
