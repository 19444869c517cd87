//! A grid as someone wrote it, from a picture or the editor. Unlike a record, it may break the rules.

use crate::engine::explain::words::and;
use crate::engine::format::{ReadError, Record};
use crate::engine::grid::{Board, Candidate, CandidateSet, Cell, CellSet, Clash, Digit};
use crate::engine::search;
use crate::scan::Scan;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Transcript {
    pub digits: [Option<Digit>; 81],
    /// Each has a digit. The other digits are the player's entries.
    pub givens: CellSet,
    /// Only in cells with no digit.
    pub marks: CandidateSet,
}

impl Transcript {
    pub fn of_scan(scan: &Scan) -> Self {
        let marks = Cell::all().map(|cell| CandidateSet::product(scan.marks[cell], cell)).collect();
        Self { digits: scan.digits, givens: scan.givens, marks }
    }

    /// Its digits in these cells.
    pub fn digits_in(&self, cells: CellSet) -> [Option<Digit>; 81] {
        std::array::from_fn(|index| self.digits[index].filter(|_| cells.contains(Cell::at(index))))
    }

    /// The givens alone.
    pub fn puzzle(&self) -> Result<Board, Clash> {
        Board::new(self.digits_in(self.givens), self.givens)
    }

    /// Fails if two digits clash.
    pub fn record(&self) -> Result<Record, ReadError> {
        Record::written(self.digits, self.givens, &self.marks)
    }

    /// None are known unless the givens have one solution.
    pub fn wrong_entries(&self) -> Vec<Candidate> {
        let solutions = self.puzzle().map_or(Vec::new(), |puzzle| search::solutions(&puzzle, 2));
        let [solution] = &solutions[..] else { return Vec::new() };
        let written = Cell::all().filter_map(|cell| Some(Candidate::new(cell, self.digits[cell]?)));
        written.filter(|it| solution.value(it.cell) != Some(it.digit)).collect()
    }
}

/// A clause that names the cells in doubt, if there are any.
pub fn doubts(scan: &Scan) -> Option<String> {
    (!scan.doubtful.is_empty()).then(|| format!("the picture is unclear in {}", and(scan.doubtful)))
}
