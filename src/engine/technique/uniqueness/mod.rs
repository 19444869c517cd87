//! Deadly patterns: cells that would give the puzzle a second solution, unless one takes an extra candidate.
//!
//! A file per shape finds the traps, and `escape` draws the conclusions in the same way for all.

pub mod bug;
pub(super) mod escape;
mod extended;
mod loops;
mod rectangle;
mod sides;
#[cfg(test)]
mod tests;

pub use escape::Escape;

use super::{Flow, Report, Scene};
use crate::engine::grid::{Board, Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, House};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pattern {
    pub trap: Trap,
    pub escape: Escape,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TrapShape {
    /// Four open cells in two rows, two columns and two boxes, with two digits.
    Rectangle,
    /// A rectangle in which some cells have been solved.
    Avoidable,
    /// Six or more cells with two digits, and two cells in each house that they touch.
    Loop,
    /// Three cells in each of two parallel lines, with three digits.
    Extended([House; 2]),
    /// A bivalue universal grave: every open cell, with two digits each.
    Grave,
}

/// A deadly pattern that only its extra candidates keep from being complete.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trap {
    pub shape: TrapShape,
    /// The candidates of the deadly pattern, live or not.
    pub body: CandidateSet,
    pub cells: CellSet,
    /// The cells that have extra candidates.
    pub roof: CellSet,
    pub extra_digits: DigitSet,
}

impl Trap {
    /// A trap whose cells all have the same digits in the pattern.
    pub fn uniform(board: &Board, shape: TrapShape, cells: CellSet, digits: DigitSet) -> Self {
        let roof = cells.iter().filter(|&cell| !board.marks(cell).is_subset(digits)).collect();
        let extra_digits = board.marks_in(roof) - digits;
        Self { shape, body: CandidateSet::product(digits, cells), cells, roof, extra_digits }
    }

    /// The live candidates of the cells that are outside the pattern. One of them is true.
    pub fn extras(&self, board: &Board) -> CandidateSet {
        (CandidateSet::product(self.extra_digits, self.roof) - self.body) & *board.live()
    }

    /// One way to fill the cells from the pattern's candidates, if the board still allows any.
    pub fn filling(&self, board: &Board) -> Option<CandidateSet> {
        fn fill(cells: CellSet, options: CandidateSet) -> Option<CandidateSet> {
            let Some(cell) = cells.first() else { return Some(CandidateSet::EMPTY) };
            let choose = |digit: Digit| {
                let choice = Candidate::new(cell, digit);
                Some(fill(cells.without(cell), options - choice.rivals())? | choice.into())
            };
            options.digits_in(cell).iter().find_map(choose)
        }
        fill(self.cells, self.body & (*board.live() | board.filled()))
    }

    /// The cells that face each other across an extended rectangle. Other shapes have none.
    pub fn couples(&self) -> Vec<(Cell, Cell)> {
        let TrapShape::Extended([first, second]) = self.shape else { return Vec::new() };
        (self.cells & first.cells()).iter().zip(self.cells & second.cells()).collect()
    }
}

/// The cells that come earlier in reading order: one less than a cell's bit is every bit below it.
fn cells_before(cell: Cell) -> CellSet {
    CellSet::from_bits(CellSet::of(cell).bits() - 1)
}

/// The rectangles of open cells, each with one way out.
pub fn rectangles(scene: &Scene, report: &mut Report, escape: fn(&Board, &Trap, &mut Report) -> Flow) -> Flow {
    rectangle::all(scene).iter().try_for_each(|trap| escape(scene.board, trap, report))
}

pub fn avoidable_rectangles(scene: &Scene, report: &mut Report) -> Flow {
    rectangle::avoidable(scene.board, &mut |trap| {
        escape::one_cell(scene.board, trap, report)?;
        escape::one_digit(scene.board, trap, report)
    })
}

pub fn unique_loops(scene: &Scene, report: &mut Report) -> Flow {
    loops::find(scene, &mut |trap| escape::any(scene.board, trap, report))
}

pub fn extended_rectangles(scene: &Scene, report: &mut Report) -> Flow {
    extended::find(scene.board, &mut |trap| escape::any(scene.board, trap, report))
}
