//! What is on the grid at one moment, and what follows from it.

use std::sync::Arc;

use super::record::Changes;
use super::square::Square;
use super::{Colors, Paint};
use crate::engine::grid::{Board, Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet};
use crate::engine::search::{self, Diagnosis, Solutions};

/// The part of a game that never changes.
#[derive(Debug, PartialEq, Eq)]
struct Puzzle {
    /// The givens, less any marks that the puzzle needs to have one solution.
    board: Board,
    solutions: Solutions,
    solution: Option<Board>,
}

/// The puzzle with the player's digits, notes and colors. Unlike a `Board`, it may break the rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    puzzle: Arc<Puzzle>,
    pub(super) squares: [Square; 81],
}

impl Position {
    pub(super) fn new(start: &Board) -> Self {
        let diagnosis @ Diagnosis { solutions, solution, .. } = Diagnosis::of(start);
        let board = if solutions == Solutions::One { diagnosis.puzzle(start) } else { start.givens_only() };
        Self::showing(Arc::new(Puzzle { board, solutions, solution }), start)
    }

    fn showing(puzzle: Arc<Puzzle>, board: &Board) -> Self {
        let struck = board.struck();
        let square = |index| {
            let cell = Cell::at(index);
            let mut square = Square { digit: board.value(cell), ..Square::default() };
            if !struck.is_empty() && square.digit.is_none() {
                square.fill_in();
                square.notes.digits -= struck.digits_in(cell);
            }
            square
        };
        Self { puzzle, squares: std::array::from_fn(square) }
    }

    /// The puzzle as it was set.
    pub(super) fn restarted(&self) -> Self {
        Self::showing(Arc::clone(&self.puzzle), &self.puzzle.board)
    }

    /// The givens, less any imported marks that the puzzle needs to have one solution.
    pub fn puzzle(&self) -> &Board {
        &self.puzzle.board
    }

    pub fn solutions(&self) -> Solutions {
        self.puzzle.solutions
    }

    /// The givens alone have exactly one solution, so the uniqueness techniques may be used.
    pub fn is_unique(&self) -> bool {
        self.puzzle.board.is_unique()
    }

    /// The solution, where there is exactly one.
    pub fn solution(&self) -> Option<&Board> {
        self.puzzle.solution.as_ref()
    }

    pub fn is_given(&self, cell: Cell) -> bool {
        self.puzzle.board.givens().contains(cell)
    }

    /// The given or the player's entry.
    pub fn value(&self, cell: Cell) -> Option<Digit> {
        self.squares[cell].digit
    }

    /// The cells with no digit.
    pub fn open(&self) -> CellSet {
        Cell::all().filter(|&cell| self.value(cell).is_none()).collect()
    }

    /// The givens and entries.
    pub fn filled(&self) -> CandidateSet {
        Cell::all().filter_map(|cell| Some(Candidate::new(cell, self.value(cell)?))).collect()
    }

    /// The digits that no peer holds.
    pub(super) fn legal(&self, cell: Cell) -> DigitSet {
        !cell.peers().iter().filter_map(|peer| self.value(peer)).collect::<DigitSet>()
    }

    /// The notes to draw: none in a cell with a digit.
    pub fn notes(&self, cell: Cell) -> DigitSet {
        let square = &self.squares[cell];
        square.digit.map_or_else(|| square.notes.shown(self.legal(cell)), |_| DigitSet::EMPTY)
    }

    /// The corner marks to draw.
    pub fn corner_marks(&self, cell: Cell) -> DigitSet {
        let square = &self.squares[cell];
        square.digit.map_or_else(|| square.corner.shown(self.legal(cell)), |_| DigitSet::EMPTY)
    }

    /// Whether the cell's notes were filled in, rather than jotted.
    pub fn is_filled_in(&self, cell: Cell) -> bool {
        self.squares[cell].complete
    }

    pub fn colors(&self) -> Colors {
        Colors { cells: self.squares.map(|it| it.color), candidates: self.squares.map(|it| it.candidate_colors) }
    }

    pub fn cell_color(&self, cell: Cell) -> Option<Paint> {
        self.squares[cell].color
    }

    #[cfg(test)]
    pub fn candidate_color(&self, candidate: Candidate) -> Option<Paint> {
        self.squares[candidate.cell].candidate_colors[candidate.digit]
    }

    /// The cells, givens included, whose digit a peer holds too.
    pub fn conflicts(&self) -> CellSet {
        let filled = self.filled();
        filled.iter().filter(|one| filled[one.digit].intersects(one.cell.peers())).map(|one| one.cell).collect()
    }

    /// How many more of a digit the grid needs.
    pub fn remaining(&self, digit: Digit) -> usize {
        9_usize.saturating_sub(self.squares.iter().filter(|square| square.digit == Some(digit)).count())
    }

    pub fn is_solved(&self) -> bool {
        self.squares.iter().all(|square| square.digit.is_some())
            && self.conflicts().is_empty()
            && self.mistakes().is_empty()
    }

    /// What the tutor may assume: the legal candidates, less those struck out of filled-in notes or by a hint.
    ///
    /// Entries that break a rule are left out, since a `Board` cannot hold them.
    pub fn board(&self) -> Board {
        let puzzle = &self.puzzle.board;
        let left_out = self.conflicts() - puzzle.givens();
        let values =
            std::array::from_fn(|index| self.squares[index].digit.filter(|_| !left_out.contains(Cell::at(index))));
        let mut board = Board::new(values, puzzle.givens()).unwrap_or(*puzzle).as_unique_as(puzzle);
        board.eliminate(&(self.struck() | puzzle.struck()));
        board
    }

    /// The candidates that the player or a hint has struck out of open cells.
    pub(super) fn struck(&self) -> CandidateSet {
        self.open().iter().map(|cell| CandidateSet::product(self.squares[cell].struck(), cell)).collect()
    }

    /// Wrong entries, and true candidates struck out (those whose cell is open).
    /// Without a single solution to compare with, the entries that break a rule.
    pub fn mistakes(&self) -> CandidateSet {
        if self.solution().is_none() {
            return self.filled() & CandidateSet::product(DigitSet::ALL, self.conflicts() - self.puzzle().givens());
        }
        Cell::all().map(|cell| CandidateSet::product(self.wrong_in(cell, &self.squares[cell]), cell)).collect()
    }

    /// The mistakes that these changes would add.
    pub(super) fn mistakes_in(&self, changes: &Changes) -> CandidateSet {
        changes.iter().map(|(cell, after)| CandidateSet::product(self.newly_wrong(*cell, after), *cell)).collect()
    }

    /// How many those are. This is asked of every move when a game is opened.
    pub(super) fn count_mistakes_in(&self, changes: &Changes) -> usize {
        changes.iter().map(|(cell, after)| self.newly_wrong(*cell, after).len()).sum()
    }

    fn newly_wrong(&self, cell: Cell, after: &Square) -> DigitSet {
        self.wrong_in(cell, after) - self.wrong_in(cell, &self.squares[cell])
    }

    fn wrong_in(&self, cell: Cell, square: &Square) -> DigitSet {
        let truth = self.solution().and_then(|solution| solution.value(cell));
        truth.map_or(DigitSet::EMPTY, |truth| square.mistakes(truth))
    }

    /// Whether the puzzle can still be finished from here.
    pub fn is_sound(&self) -> bool {
        self.mistakes().is_empty() && (self.solution().is_some() || search::count(&self.board(), 1) == 1)
    }

    /// The position with its wrong entries taken out and its true candidates put back.
    pub fn corrected(&self) -> Self {
        let mut corrected = self.clone();
        // A wrong entry may cover a true candidate that was struck out before it.
        for _ in 0..2 {
            for Candidate { cell, digit } in corrected.mistakes().iter() {
                let square = &mut corrected.squares[cell];
                if square.digit.take().is_none() {
                    square.reinstate(digit);
                }
            }
        }
        corrected
    }

    /// The squares of `other` that differ from these.
    pub(super) fn changes_to(&self, other: &Self) -> Changes {
        Cell::all().map(|cell| (cell, other.squares[cell])).filter(|(cell, new)| self.squares[*cell] != *new).collect()
    }

    /// Makes the changes, and turns them into those that take them back.
    pub(super) fn exchange(&mut self, changes: &mut Changes) {
        changes.iter_mut().for_each(|(cell, square)| std::mem::swap(&mut self.squares[*cell], square));
        changes.reverse();
    }

    /// Writes a digit, which hides it in the notes of the cell's peers.
    pub(super) fn enter(&mut self, Candidate { cell, digit }: Candidate) {
        if self.is_given(cell) || self.squares[cell].digit.replace(digit) == Some(digit) {
            return;
        }
        for peer in cell.peers() {
            self.squares[peer].notes.insisted.remove(digit);
            self.squares[peer].corner.insisted.remove(digit);
        }
    }
}
