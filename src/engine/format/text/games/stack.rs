//! Grids and moves that together describe one game: givens, then current digits, then pencil marks.

use super::between::{Between, announces_origin, announces_solution, tells_of_one_game};
use super::moves::Move;
use crate::engine::format::notes::Position;
use crate::engine::format::record::FoundRecord;
use crate::engine::format::sheet::{FEWEST_GIVENS, Sheet, Slot};
use crate::engine::format::{Plain, Problem, ReadError, Record, Remark};
use crate::engine::grid::{Board, Cell, CellSet};

/// Among blanks, fewer groups of digits than this are likelier slips than notes.
const FEWEST_JOTTED: usize = 3;

/// How a position was written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layout {
    Line,
    Grid,
}

/// A grid, held back until it is clear that nothing after it belongs to the same game.
#[derive(Clone)]
pub struct Stack {
    sheet: Sheet,
    layout: Layout,
    line: usize,
    title: Option<String>,
    /// The digits that the player placed have been given, so a lone digit among later marks is a candidate.
    has_digits: bool,
    has_marks: bool,
    /// Its marks come from a list of what was struck out.
    is_exact: bool,
    /// The line of a later grid that was taken in although no word said that it belongs.
    joined: Option<usize>,
    fault: Option<ReadError>,
}

impl Stack {
    pub fn new(sheet: &Sheet, layout: Layout, line: usize, title: Option<String>) -> Self {
        let marked = sheet.marked().first();
        let is_slip = !sheet.blanks().is_empty() && sheet.marked().len() < FEWEST_JOTTED;
        let fault = marked.filter(|_| is_slip).map(|cell| Problem::MarksAmongBlanks(cell).at(line));
        let (sheet, has_marks) = (sheet.with_lone_marks(), marked.is_some());
        Self { sheet, layout, line, title, has_digits: false, has_marks, is_exact: false, joined: None, fault }
    }

    pub fn of_line(plain: &Plain) -> Self {
        Self::new(&plain.sheet(), Layout::Line, plain.line, plain.title.clone())
    }

    /// Takes in another state of the same game, and says whether it was one. `heading` is any text between the two.
    pub fn absorb(&mut self, next: &Sheet, layout: Layout, heading: Option<&str>, line: usize) -> bool {
        let filled = self.sheet.filled();
        if self.fault.is_some() || filled.is_empty() {
            return false;
        }
        let between = Between::of(heading, self.title.as_deref());
        let is_untitled = matches!(between, Between::Nothing | Between::Sentence);
        if next.solves(&self.sheet) {
            return is_untitled || heading.is_some_and(announces_solution);
        }
        if !next.marked().is_empty() || (next.continues(&self.sheet) && are_lone_notes(next, !filled)) {
            return self.absorb_marks(next);
        }
        if next.filled() == filled && !self.has_marks {
            // Posts often give a position both ways. A collection may well have one twice.
            return next.continues(&self.sheet) && layout != self.layout && is_untitled;
        }
        let goes_on = match between {
            Between::Sentence => true,
            Between::Label if heading.is_some_and(announces_solution) => false,
            Between::Nothing | Between::Label => layout == Layout::Grid && !self.has_digits,
            Between::Title => false,
        };
        if goes_on && !self.has_marks && next.continues(&self.sheet) {
            self.joined = self.joined.or((!heading.is_some_and(tells_of_one_game)).then_some(line));
            return self.play_to(next);
        }
        let goes_back = between != Between::Title && (self.has_marks || heading.is_some_and(announces_origin));
        goes_back && self.absorb_givens(next)
    }

    /// Takes in the digits so far, with the givens or without them. Says whether they fit.
    pub fn play_to(&mut self, state: &Sheet) -> bool {
        let Some(sheet) = self.sheet.clone().under(state) else { return false };
        (self.sheet, self.has_digits) = (sheet, true);
        true
    }

    fn absorb_marks(&mut self, next: &Sheet) -> bool {
        let filled = self.sheet.filled();
        // Some programs leave the filled cells out of their grid of marks.
        let are_only_marks = next.blanks() == filled;
        let has_lone_notes = are_lone_notes(next, !filled);
        let are_enough = has_lone_notes || next.blanks().is_empty() || next.marked().len() >= FEWEST_JOTTED;
        if self.has_marks || !(are_only_marks || (are_enough && next.continues(&self.sheet))) {
            return false;
        }
        let lone_is_mark = are_only_marks || (self.has_digits && !next.is_sparsely_marked()) || has_lone_notes;
        let next = next.with_lone_marks();
        for cell in !filled {
            self.sheet.0[cell] = match next.0[cell] {
                Slot::Given(digit) if lone_is_mark => Slot::Marks(digit.into()),
                Slot::Given(digit) => Slot::Placed(digit),
                slot => slot,
            };
        }
        // A puzzle, its digits so far and their marks are what Simple Sudoku copies.
        (self.has_digits, self.has_marks, self.joined) = (true, true, None);
        true
    }

    /// Takes in the puzzle as it was set, which tells the player's digits from the givens.
    fn absorb_givens(&mut self, puzzle: &Sheet) -> bool {
        let belongs = !self.has_digits && puzzle.filled().len() >= FEWEST_GIVENS && self.sheet.continues(puzzle);
        for cell in puzzle.blanks().iter().filter(|_| belongs) {
            self.sheet.0[cell] = self.sheet.0[cell].value().map_or(self.sheet.0[cell], Slot::Placed);
        }
        self.has_digits |= belongs;
        belongs
    }

    /// Takes in marks that are known to be this game's.
    pub fn mark(&mut self, marks: Result<Sheet, ReadError>) {
        match marks {
            Ok(marks) => self.sheet.blanks().iter().for_each(|cell| self.sheet.0[cell] = marks.0[cell]),
            Err(error) => drop(self.fault.get_or_insert(error)),
        }
        (self.has_digits, self.has_marks) = (true, true);
    }

    /// Whether `next` repeats the givens, as the current digits of a game with no move yet do.
    pub fn is_repeated_by(&self, next: &Sheet) -> bool {
        !self.has_digits && !self.has_marks && self.sheet == *next
    }

    /// Takes in a line that gives these pencil marks again, with the givens told apart. Says whether it does.
    pub fn refine(&mut self, board: &Board) -> bool {
        let exact = Sheet::from(board);
        let same = exact.listing() == self.sheet.listing();
        if same {
            (self.sheet, self.fault, self.is_exact) = (exact, None, true);
        }
        same
    }

    pub fn play(&mut self, played: Move, line: usize) {
        self.is_exact = true;
        if let Err(problem) = played.play(&mut self.sheet) {
            self.fault.get_or_insert(problem.at(line));
        }
    }

    pub fn into_record(self) -> Result<Record, ReadError> {
        let Self { sheet, line, title, fault, is_exact, joined, .. } = self;
        fault.map_or(Ok(()), Err)?;
        let found: FoundRecord = if is_exact { sheet.board().map(Position::exact).into() } else { Ok(sheet).into() };
        let remarks = Vec::from_iter(joined.map(|later| Remark::Joined { first: line, later }));
        Ok(Record { remarks, ..FoundRecord { title, ..found }.at(line)? })
    }
}

/// Whether the lone digits that a grid of marks has in these cells are notes: entries seldom see their own digit.
fn are_lone_notes(marks: &Sheet, cells: CellSet) -> bool {
    let (lone, listing) = (marks.filled() & cells, marks.listing());
    let sees_itself = |cell: &Cell| cell.peers().iter().any(|peer| listing[peer].intersects(listing[*cell]));
    let seen = lone.iter().filter(sees_itself).count();
    seen >= FEWEST_JOTTED && 3 * seen > lone.len()
}
