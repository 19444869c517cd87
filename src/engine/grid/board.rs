use std::fmt;
use std::hash::{Hash, Hasher};

use super::{Candidate, CandidateSet, Cell, CellSet, Constraint, Digit, DigitSet, House};

/// A position: givens, placed digits, and the candidates left in the open cells.
///
/// No house holds a digit twice, and no candidate sees its own digit.
#[derive(Clone, Copy, Eq)]
pub struct Board {
    live: CandidateSet,
    givens: CellSet,
    open: CellSet,
    /// `live` again, by cell.
    marks: [DigitSet; 81],
    values: [Option<Digit>; 81],
    /// The givens are known to have exactly one solution. Moves keep this, and comparisons ignore it.
    unique: bool,
}

/// A digit that stands twice in one house.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{digit} is in both {first} and {second}, which share {house}")]
pub struct Clash {
    pub digit: Digit,
    pub first: Cell,
    pub second: Cell,
    pub house: House,
}

impl Board {
    /// No digits, and every candidate.
    pub const EMPTY: Self = Self {
        live: CandidateSet::ALL,
        givens: CellSet::EMPTY,
        open: CellSet::ALL,
        marks: [DigitSet::ALL; 81],
        values: [None; 81],
        unique: false,
    };

    /// A board with these digits and every legal candidate. Digits outside `givens` count as placed.
    pub fn new(values: [Option<Digit>; 81], givens: CellSet) -> Result<Self, Clash> {
        let mut used = [DigitSet::EMPTY; 27];
        let mut board = Self { values, ..Self::EMPTY };
        for cell in Cell::all() {
            let Some(digit) = values[cell] else { continue };
            for house in cell.houses() {
                if used[house].contains(digit) {
                    let first = house.cells().iter().find(|&other| values[other] == Some(digit));
                    return Err(Clash { digit, first: first.unwrap_or(cell), second: cell, house });
                }
                used[house].insert(digit);
            }
            board.live[digit] -= cell.peers();
            board.open.remove(cell);
            board.marks[cell] = DigitSet::EMPTY;
        }
        for cell in board.open {
            let [row, column, block] = cell.houses();
            board.marks[cell] = !(used[row] | used[column] | used[block]);
        }
        Digit::all().for_each(|digit| board.live[digit] &= board.open);
        board.givens = givens - board.open;
        Ok(board)
    }

    #[inline]
    pub fn value(&self, cell: Cell) -> Option<Digit> {
        self.values[cell]
    }

    pub fn values(&self) -> &[Option<Digit>; 81] {
        &self.values
    }

    #[inline]
    pub fn givens(&self) -> CellSet {
        self.givens
    }

    /// Whether the givens alone are known to have exactly one solution, as the uniqueness techniques need.
    #[inline]
    pub fn is_unique(&self) -> bool {
        self.unique
    }

    /// The same position, on the caller's word that its givens have exactly one solution. `Diagnosis::inform` counts.
    #[must_use]
    pub fn assuming_unique(self) -> Self {
        Self { unique: true, ..self }
    }

    /// The same position, with nothing known about how many solutions it has.
    #[must_use]
    pub fn assuming_nothing(self) -> Self {
        Self { unique: false, ..self }
    }

    /// The same position, knowing what is known of another one with these givens, or with a shuffle of them.
    #[must_use]
    pub fn as_unique_as(self, other: &Self) -> Self {
        Self { unique: other.unique, ..self }
    }

    /// The cells with no digit yet.
    #[inline]
    pub fn open(&self) -> CellSet {
        self.open
    }

    pub fn is_solved(&self) -> bool {
        self.open.is_empty()
    }

    /// The candidates of all open cells.
    #[inline]
    pub fn live(&self) -> &CandidateSet {
        &self.live
    }

    /// A cell's candidates: none if it is filled.
    #[inline]
    pub fn marks(&self, cell: Cell) -> DigitSet {
        self.marks[cell]
    }

    /// A cell's digit, or else its candidates.
    #[inline]
    pub fn digits(&self, cell: Cell) -> DigitSet {
        self.values[cell].map_or(self.marks[cell], DigitSet::of)
    }

    /// The digits that are a candidate in any of the cells.
    #[inline]
    pub fn marks_in(&self, cells: CellSet) -> DigitSet {
        cells.iter().map(|cell| self.marks[cell]).collect()
    }

    /// The open cells where the digit is a candidate.
    #[inline]
    pub fn places(&self, digit: Digit) -> CellSet {
        self.live[digit]
    }

    /// The cells that have at least one of the digits as a candidate, and those that have at least two.
    #[inline]
    pub fn having(&self, digits: DigitSet) -> [CellSet; 2] {
        let add = |[once, twice]: [CellSet; 2], digit| [once | self.live[digit], twice | (once & self.live[digit])];
        digits.iter().fold([CellSet::EMPTY; 2], add)
    }

    /// The cells with more than this many candidates, three at most.
    #[inline]
    pub fn with_more_marks_than(&self, count: usize) -> CellSet {
        let add = |[one, two, three, four]: [CellSet; 4], digit| {
            let places = self.live[digit];
            [one | places, two | (one & places), three | (two & places), four | (three & places)]
        };
        Digit::all().fold([CellSet::EMPTY; 4], add)[count]
    }

    /// The cells with exactly two candidates.
    #[inline]
    pub fn bivalue(&self) -> CellSet {
        self.with_more_marks_than(1) - self.with_more_marks_than(2)
    }

    /// The candidates that have gone since these were live: all, if no earlier ones are known.
    #[inline]
    pub fn gone_since(&self, earlier: Option<&CandidateSet>) -> CandidateSet {
        earlier.map_or(CandidateSet::ALL, |earlier| *earlier - self.live)
    }

    /// The live candidates of a constraint.
    #[inline]
    pub fn options(&self, constraint: Constraint) -> CandidateSet {
        constraint.candidates() & self.live
    }

    /// The cells that are filled with the digit.
    pub fn holders(&self, digit: Digit) -> CellSet {
        (!self.open).iter().filter(|&cell| self.values[cell] == Some(digit)).collect()
    }

    /// The givens and placed digits.
    pub fn filled(&self) -> CandidateSet {
        (!self.open).iter().filter_map(|cell| Some(Candidate::new(cell, self.values[cell]?))).collect()
    }

    /// The candidates that the digits allow but that have been removed.
    pub fn struck(&self) -> CandidateSet {
        self.keeping(CellSet::ALL).live - self.live
    }

    /// The puzzle as it was set: the givens, and every candidate that they allow.
    pub fn givens_only(&self) -> Self {
        self.keeping(self.givens)
    }

    /// A board with only the digits in `cells`, and every candidate that they allow.
    pub fn keeping(&self, cells: CellSet) -> Self {
        let values = std::array::from_fn(|index| self.values[index].filter(|_| cells.contains(Cell::at(index))));
        // Taking digits away cannot make a clash.
        Self { unique: self.unique && self.givens.is_subset(cells), ..Self::new(values, self.givens).unwrap_or(*self) }
    }

    /// Fills a cell and clears the digit from its peers. Does nothing unless the candidate is live.
    #[inline]
    pub fn place(&mut self, candidate: Candidate) {
        if !self.live.contains(candidate) {
            return;
        }
        let Candidate { cell, digit } = candidate;
        self.remove(digit, cell.peers());
        for other in std::mem::take(&mut self.marks[cell]) {
            self.live[other].remove(cell);
        }
        self.values[cell] = Some(digit);
        self.open.remove(cell);
    }

    /// Removes one digit's candidates from some cells.
    #[inline]
    pub fn remove(&mut self, digit: Digit, cells: CellSet) {
        for cell in cells & self.live[digit] {
            self.marks[cell].remove(digit);
        }
        self.live[digit] -= cells;
    }

    pub fn eliminate(&mut self, candidates: &CandidateSet) {
        Digit::all().for_each(|digit| self.remove(digit, candidates[digit]));
    }
}

/// What is known about a position is no part of it: the givens decide that.
impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        self.live == other.live && self.givens == other.givens && self.values == other.values
    }
}

impl Hash for Board {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.live, self.givens, self.values).hash(state);
    }
}

/// The 81 cells in a line, with `.` for an open one.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = self.values.map(|value| value.map_or(b'.', |digit| b'0' + digit.get()));
        f.write_str(str::from_utf8(&line).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self} givens {} struck {:?}", self.givens, self.struck())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn values(candidates: &[&str]) -> [Option<Digit>; 81] {
        let mut values = [None; 81];
        for text in candidates {
            let Candidate { cell, digit } = text.parse().unwrap();
            values[cell] = Some(digit);
        }
        values
    }

    #[test]
    fn placing_equals_building() {
        let names = ["5r1c1", "3r1c9", "5r7c4"];
        let mut board = Board::EMPTY;
        names.iter().for_each(|name| board.place(name.parse().unwrap()));
        assert_eq!(Board::new(values(&names), CellSet::EMPTY), Ok(board));
        assert!(board.struck().is_empty());
    }

    #[test]
    fn a_clash_names_both_cells() {
        let clash = Board::new(values(&["5r1c1", "5r3c3"]), CellSet::ALL).unwrap_err();
        assert_eq!(clash.to_string(), "5 is in both r1c1 and r3c3, which share box 1");
    }
}
