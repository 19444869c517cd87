//! What the editor changes, and undoes as a whole.

use crate::engine::grid::{Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet};
use crate::program::transcript::Transcript;

/// What the digit keys write.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pen {
    Givens,
    Entries,
    Notes,
}

impl Pen {
    pub fn next(self) -> Self {
        match self {
            Self::Givens => Self::Entries,
            Self::Entries => Self::Notes,
            Self::Notes => Self::Givens,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Givens => "givens",
            Self::Entries => "entries",
            Self::Notes => "notes",
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub struct EditorDraft {
    pub grid: Transcript,
    /// The cells of a picture that are still to be checked.
    pub doubtful: CellSet,
    pub cursor: Cell,
    pub pen: Pen,
}

impl EditorDraft {
    /// Writes in the cursor's cell, or empties it.
    pub fn write(&mut self, digit: Option<Digit>) {
        let Self { grid, cursor, pen, .. } = self;
        let note = digit.filter(|_| *pen == Pen::Notes).map(|digit| Candidate::new(*cursor, digit));
        match note {
            Some(note) if grid.marks.contains(note) => grid.marks.remove(note),
            Some(note) => grid.marks.insert(note),
            None => grid.marks -= CandidateSet::product(DigitSet::ALL, *cursor),
        }
        grid.digits[*cursor] = digit.filter(|_| note.is_none());
        let is_given = digit.is_some() && *pen == Pen::Givens;
        grid.givens = if is_given { grid.givens.with(*cursor) } else { grid.givens.without(*cursor) };
        // One note mended says nothing of the others.
        if note.is_none() {
            self.doubtful.remove(self.cursor);
        }
    }

    /// Makes the cursor's given an entry, or its entry a given.
    pub fn turn_over(&mut self) {
        let givens = &mut self.grid.givens;
        *givens = if givens.contains(self.cursor) { givens.without(self.cursor) } else { givens.with(self.cursor) };
    }

    /// Goes to a cell, ready to write what it holds.
    pub fn take_up(&mut self, cell: Cell) {
        self.cursor = cell;
        self.pen = match self.grid.digits[cell] {
            Some(_) if self.grid.givens.contains(cell) => Pen::Givens,
            Some(_) => Pen::Entries,
            None if !self.grid.marks.digits_in(cell).is_empty() => Pen::Notes,
            None => self.pen,
        };
    }

    /// Goes to the next doubtful cell in reading order, or to the one before.
    pub fn visit_doubt(&mut self, forward: bool) {
        // Eighty cells on is one cell back.
        let stride = if forward { 1 } else { 80 };
        let mut onward = (1..=81).map(|steps| Cell::at((self.cursor.index() + steps * stride) % 81));
        if let Some(cell) = onward.find(|&cell| self.doubtful.contains(cell)) {
            self.take_up(cell);
        }
    }

    /// The cells whose digit stands again in one of their houses.
    pub fn clashes(&self) -> CellSet {
        let digits = &self.grid.digits;
        Cell::all()
            .filter(|&cell| digits[cell].is_some() && cell.peers().iter().any(|peer| digits[peer] == digits[cell]))
            .collect()
    }
}
