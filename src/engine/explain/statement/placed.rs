//! What the digits on the board, and earlier removals, have ruled out.

use super::{Canvas, Checked, Clause, Known, Statement, Voice, require};
use crate::engine::explain::words::{agree, and};
use crate::engine::explain::{Role, phrase};
use crate::engine::grid::{Board, CandidateSet, Cell, CellSet, Digit, DigitSet, House};

/// `r1c1 is the last empty cell of row 1`.
pub fn last_cell(house: House, cell: Cell) -> Clause {
    Clause::new(LastCell(house, cell))
}

struct LastCell(House, Cell);

impl Statement for LastCell {
    fn words(&self, voice: Voice) -> String {
        phrase!("{} is the last empty cell of {}", voice.paint(Role::Pivot, self.1), self.0)
    }

    fn check(&self, known: &mut Known) -> Checked {
        require(known.board.open() & self.0.cells() == self.1.into(), "it is not the one empty cell")
    }
}

/// `the 5s in r2c4 and r7c1 keep it out of r1c1 and r1c4`.
pub fn blocks(digit: Digit, copies: CellSet, blocked: CellSet) -> Clause {
    Clause::new(Blocks { digit, copies, blocked })
}

struct Blocks {
    digit: Digit,
    copies: CellSet,
    blocked: CellSet,
}

impl Statement for Blocks {
    fn words(&self, voice: Voice) -> String {
        let (plural, keep) = (agree(self.copies.len(), "", "s"), agree(self.copies.len(), "keeps", "keep"));
        let (copies, blocked) = (voice.paint(Role::SetA, and(self.copies)), voice.paint(Role::Off, and(self.blocked)));
        phrase!("the {}{plural} in {copies} {keep} it out of {blocked}", self.digit)
    }

    fn check(&self, known: &mut Known) -> Checked {
        require(self.copies.iter().all(|cell| known.board.value(cell) == Some(self.digit)), "a cell lacks the digit")?;
        require(self.blocked.is_subset(self.copies.any_peers()), "a cell is out of sight")
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.pattern.cells(Role::SetA, self.copies).cells(Role::Off, self.blocked);
    }
}

/// `the row, column and box of r1c1 already hold 2, 3 and 4`.
pub fn surrounds(cell: Cell, digits: DigitSet) -> Clause {
    Clause::new(Surrounds(cell, digits))
}

struct Surrounds(Cell, DigitSet);

impl Surrounds {
    /// For each digit, a peer that holds it, if any does.
    fn witnesses(&self, board: &Board) -> CellSet {
        self.1.iter().filter_map(|digit| self.0.peers().iter().find(|&peer| board.value(peer) == Some(digit))).collect()
    }
}

impl Statement for Surrounds {
    fn words(&self, voice: Voice) -> String {
        let (cell, digits) = (voice.paint(Role::Pivot, self.0), voice.paint(Role::SetA, and(self.1)));
        phrase!("the row, column and box of {cell} already hold {digits}")
    }

    fn check(&self, known: &mut Known) -> Checked {
        require(self.witnesses(&known.board).len() == self.1.len(), "a digit is not there")
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.pattern.cells(Role::SetA, self.witnesses(canvas.board));
    }
}

/// `4 and 6 were removed from r1c1 earlier`.
pub fn struck(digits: impl Into<DigitSet>, cells: impl Into<CellSet>) -> Clause {
    Clause::new(Struck(digits.into(), cells.into(), Kept::InNotes))
}

/// `3 was just ruled out in r2c4`, for a reader with no notes.
pub fn kept_in_mind(digits: impl Into<DigitSet>, cells: impl Into<CellSet>) -> Clause {
    Clause::new(Struck(digits.into(), cells.into(), Kept::InMind))
}

/// Where the reader has an earlier result.
enum Kept {
    InNotes,
    InMind,
}

struct Struck(DigitSet, CellSet, Kept);

impl Statement for Struck {
    fn words(&self, voice: Voice) -> String {
        let (were, cells) = (agree(self.0.len(), "was", "were"), voice.paint(Role::Off, and(self.1)));
        match self.2 {
            Kept::InNotes => phrase!("{} {were} removed from {cells} earlier", and(self.0)),
            Kept::InMind => phrase!("{} {were} just ruled out in {cells}", and(self.0)),
        }
    }

    fn check(&self, known: &mut Known) -> Checked {
        require(CandidateSet::product(self.0, self.1).is_subset(&known.board.struck()), "one was not removed")
    }
}
