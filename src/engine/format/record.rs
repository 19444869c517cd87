//! What reading gives: a position, or the reason why there is none.

use super::notes::Position;
use super::sheet::{Sheet, Slot};
use super::variant::NamedVariant;
use super::{Notes, NotesKind, Problem};
use crate::engine::grid::{Board, CandidateSet, Cell, CellSet, Digit};
use crate::engine::search;

/// A position from an input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// Without the candidates that complete marks leave out.
    pub board: Board,
    pub notes: Option<Box<Notes>>,
    /// The name or comment that went with it, safe to show.
    pub title: Option<String>,
    /// Where it starts, counted from 1.
    pub line: usize,
    /// What was assumed in reading it, which its reader should be told.
    pub remarks: Vec<Remark>,
}

/// Something in an input that could have been meant otherwise. It displays as a clause.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Remark {
    #[error(
        "the grids at lines {first} and {later} are read as one game, as the later one only adds digits; \
         to keep them apart, number their titles, as in \"Puzzle 1\" and \"Puzzle 2\""
    )]
    Joined { first: usize, later: usize },
    #[error("its text names a variant ({0}); it is read as a classic puzzle, and has one solution as such")]
    CalledVariant(&'static str),
}

impl Record {
    /// A position that comes from no text, with the marks that were written in its open cells.
    pub fn written(digits: [Option<Digit>; 81], givens: CellSet, marks: &CandidateSet) -> Result<Self, ReadError> {
        let slot = |cell: Cell| match digits[cell] {
            Some(digit) if givens.contains(cell) => Slot::Given(digit),
            Some(digit) => Slot::Placed(digit),
            None => Slot::notes(marks.digits_in(cell)),
        };
        FoundRecord::from(Ok(Sheet(std::array::from_fn(Cell::at).map(slot)))).at(1)
    }

    /// This record, whose text names a variant. It is refused unless the classic rules alone settle it.
    pub(super) fn called(mut self, NamedVariant(name): NamedVariant) -> Result<Self, ReadError> {
        if search::count(&self.board.givens_only(), 2) != 1 {
            return Err(Problem::Variant(name.into()).at(self.line));
        }
        self.remarks.push(Remark::CalledVariant(name));
        Ok(self)
    }

    /// Reads its marks in this way, whatever they looked like.
    pub fn take_notes_as(&mut self, kind: NotesKind) {
        if let Some(notes) = self.notes.as_mut().filter(|notes| notes.kind != kind) {
            notes.kind = kind;
            self.board = notes.applied_to(&self.board);
        }
    }

    pub fn notes_kind(&self) -> Option<NotesKind> {
        self.notes.as_ref().map(|notes| notes.kind)
    }

    /// The ASCII digit of each cell, or a dot.
    pub(super) fn cells(&self) -> [u8; 81] {
        self.board.values().map(|value| value.map_or(b'.', |digit| b'0' + digit.get()))
    }

    /// Its notes, if they are jottings.
    pub fn jottings(&self) -> Option<&Notes> {
        self.notes.as_deref().filter(|notes| notes.kind == NotesKind::Jotted)
    }
}

/// The records of a document, read as they are taken.
pub(super) type Records = Box<dyn Iterator<Item = Result<Record, ReadError>> + Send>;

/// A record before its line is known.
pub(super) struct FoundRecord {
    pub position: Result<Position, Problem>,
    pub title: Option<String>,
    /// The variant that its rules name in words.
    pub variant: Option<NamedVariant>,
}

impl FoundRecord {
    pub fn at(self, line: usize) -> Result<Record, ReadError> {
        let Position { board, notes } = self.position.map_err(|problem| problem.at(line))?;
        let record = Record { board, notes, title: self.title, line, remarks: Vec::new() };
        if let Some(variant) = self.variant { record.called(variant) } else { Ok(record) }
    }
}

impl From<Result<Position, Problem>> for FoundRecord {
    fn from(position: Result<Position, Problem>) -> Self {
        Self { position, title: None, variant: None }
    }
}

impl From<Result<Sheet, Problem>> for FoundRecord {
    fn from(sheet: Result<Sheet, Problem>) -> Self {
        sheet.and_then(|sheet| Ok(Position::guessed(&sheet, sheet.board()?))).into()
    }
}

impl From<Problem> for FoundRecord {
    fn from(problem: Problem) -> Self {
        Err::<Position, _>(problem).into()
    }
}

/// A record that could not be read. Its message is safe to show.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {problem}")]
pub struct ReadError {
    pub line: usize,
    pub problem: Problem,
}

impl Problem {
    pub(super) fn at(self, line: usize) -> ReadError {
        ReadError { line, problem: self }
    }
}

/// A line of 81 givens and blanks. Building its board would take a good part of the time to solve it.
#[derive(Clone, Debug)]
pub struct Plain {
    /// The ASCII digit of each cell, or a dot. They may clash.
    pub cells: [u8; 81],
    pub line: usize,
    pub(super) title: Option<String>,
}

impl Plain {
    /// The record as one, if it has givens and blanks and nothing else.
    pub(super) fn of(record: &Record) -> Option<Self> {
        let Record { board, notes: None, title, line, remarks } = record else { return None };
        let is_plain = remarks.is_empty() && board.givens() == !board.open() && !board.open().is_empty();
        is_plain.then(|| Self { cells: record.cells(), line: *line, title: title.clone() })
    }

    pub(super) fn sheet(&self) -> Sheet {
        Sheet(self.cells.map(|byte| Slot::from_char(byte.into()).unwrap_or(Slot::Blank)))
    }
}

/// A record as it leaves the reader, for callers to whom a microsecond matters.
#[derive(Clone, Debug)]
pub enum Entry {
    Plain(Plain),
    Other(Box<Result<Record, ReadError>>),
}

impl Entry {
    pub fn into_record(self) -> Result<Record, ReadError> {
        let digit = |byte: u8| Digit::new(byte.wrapping_sub(b'0'));
        match self {
            Self::Plain(Plain { cells, line, title }) => match Board::new(cells.map(digit), CellSet::ALL) {
                Ok(board) => Ok(Record { board, notes: None, title, line, remarks: Vec::new() }),
                Err(clash) => Err(Problem::Clash(clash).at(line)),
            },
            Self::Other(record) => *record,
        }
    }
}

impl From<Result<Record, ReadError>> for Entry {
    fn from(record: Result<Record, ReadError>) -> Self {
        Self::Other(Box::new(record))
    }
}
