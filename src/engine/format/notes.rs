//! Telling a player's jottings from complete pencil marks.

use super::sheet::Sheet;
use crate::engine::grid::{Board, Candidate, CandidateSet, Cell, CellSet, Digit, House};
use crate::engine::search;

/// So many true digits are not missing from marks by a slip or two.
const FEWEST_MISSING: usize = 4;
/// Nor do slips leave so many cells with few of their candidates.
const FEWEST_SCANT: usize = 3;
/// One digit missing from a row or a column may be chance.
const FEWEST_BY_RULE: usize = 2;

/// How to read imported marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "program", derive(clap::ValueEnum))]
pub enum NotesKind {
    /// A marked cell has no other candidates
    Complete,
    /// Reminders, which rule nothing out
    Jotted,
}

/// The marks that came with a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notes {
    pub kind: NotesKind,
    /// As they were written, with any that a digit in the grid rules out.
    pub written: CandidateSet,
}

/// A board with the marks that it was read from. Jotted notes take no candidate from it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub board: Board,
    pub notes: Option<Box<Notes>>,
}

impl Position {
    /// From a format that lists what was struck out, so that there is nothing to guess.
    pub(super) fn exact(board: Board) -> Self {
        let notes = Notes { kind: NotesKind::Complete, written: *board.live() };
        Self { board, notes: (!board.struck().is_empty()).then(|| Box::new(notes)) }
    }

    /// `board` is the sheet's, with its marks taken as complete.
    pub(super) fn guessed(sheet: &Sheet, board: Board) -> Self {
        if sheet.marked().is_empty() {
            return Self { board, notes: None };
        }
        let kind = if looks_jotted(sheet, &board) { NotesKind::Jotted } else { NotesKind::Complete };
        let notes = Notes { kind, written: sheet.marks() };
        Self {
            board: if kind == NotesKind::Jotted { notes.applied_to(&board) } else { board },
            notes: Some(notes.into()),
        }
    }
}

impl Notes {
    /// The board's digits, with the candidates that these notes leave.
    pub fn applied_to(&self, board: &Board) -> Board {
        let mut board = board.keeping(!board.open());
        if self.kind == NotesKind::Complete {
            board.eliminate(&(CandidateSet::product(board.live().digits(), self.written.cells()) - self.written));
        }
        board
    }

    /// The notes that a digit in the grid rules out.
    pub fn stale(&self, board: &Board) -> CandidateSet {
        self.written - *board.keeping(!board.open()).live()
    }

    /// Which reading is in force, as a clause.
    pub fn assumption(&self) -> &'static str {
        match self.kind {
            NotesKind::Complete => "the marks are read as complete",
            NotesKind::Jotted => "the notes are read as jotted, so they rule nothing out",
        }
    }
}

/// Whether the marks are a player's reminders. It turns on what explains the true digits that they lack.
fn looks_jotted(sheet: &Sheet, board: &Board) -> bool {
    let legal = board.keeping(!board.open());
    let solution = |puzzle: &Board| <[Board; 1]>::try_from(search::solutions(puzzle, 2)).ok();
    match solution(&board.givens_only()) {
        Some(_) if sheet.is_sparsely_marked() => true,
        Some([solution]) => lacks_by_rule(sheet, board, &solution) || lacks_too_much(sheet, board, &solution),
        // Where the marks settle an ambiguous puzzle, they are a part of it.
        None if search::count(board, 2) == 1 => false,
        None => sheet.is_sparsely_marked() || solution(&legal).is_some_and(|[it]| lacks_by_rule(sheet, board, &it)),
    }
}

/// Whether the player keeps to a rule that leaves a digit out of a whole box, row or column.
///
/// People note a digit only where it has few places, or have not come to it yet. A slip leaves its other places noted.
fn lacks_by_rule(sheet: &Sheet, board: &Board, solution: &Board) -> bool {
    let (written, legal) = (sheet.marks(), board.keeping(!board.open()));
    // A digit with one place in a house is gone from it after a slip too.
    let is_absent =
        |digit: Digit, cells: CellSet| !written[digit].intersects(cells) && (legal.places(digit) & cells).has_several();
    let is_left_out =
        |it: Candidate, house: House| is_absent(it.digit, house.cells()) || is_absent(it.digit, CellSet::ALL);
    let lacking = board.struck() & solution.filled();
    let from_box = lacking.iter().filter(|&it| is_left_out(it, it.cell.block())).count();
    let from_house =
        lacking.iter().filter(|&it| it.cell.houses().into_iter().any(|house| is_left_out(it, house))).count();
    (from_box > 0 && from_box == lacking.len()) || (from_house >= FEWEST_BY_RULE && 2 * from_house > lacking.len())
}

/// Whether the cells that lack their true digit are too many or too bare for complete marks with a few slips.
fn lacks_too_much(sheet: &Sheet, board: &Board, solution: &Board) -> bool {
    // A wrong digit leads to any number of wrong removals.
    if !board.filled().is_subset(&solution.filled()) {
        return false;
    }
    let struck = board.struck();
    let lacking = (struck & solution.filled()).cells();
    let is_scant = |&cell: &Cell| struck.digits_in(cell).len() > board.marks(cell).len().max(1);
    let (scant, lacking) = (lacking.iter().filter(is_scant).count(), lacking.len());
    (scant >= FEWEST_SCANT && 2 * scant > lacking) || (lacking >= FEWEST_MISSING && 4 * lacking > sheet.marked().len())
}
