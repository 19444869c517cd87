//! The formats that a position can be written in.

use super::apps::{coach, sudokuwiki};
use super::{Record, diagram, library, read};
use crate::engine::explain::Marks;
use crate::engine::grid::{Board, CandidateSet, Cell, Digit, DigitSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "program", derive(clap::ValueEnum))]
pub enum Format {
    /// 81 digits and dots
    Line,
    /// Nine rows of digits and dots
    Grid,
    /// Nine rows of candidates, as posted on forums
    Pencilmarks,
    /// HoDoKu's library line, which loses nothing
    Library,
    /// 729 characters, nine a cell
    Sukaku,
    /// A link to SudokuWiki's solver
    Sudokuwiki,
    /// A code for sudoku.coach
    Coach,
}

/// The position as text, with no line end after it.
pub fn write(board: &Board, format: Format) -> String {
    let marks = |are_wanted: bool| if are_wanted { *board.live() } else { CandidateSet::EMPTY };
    match format {
        Format::Line => board.to_string(),
        Format::Grid => diagram::digits(board).to_string(),
        Format::Pencilmarks => diagram::pencil_marks(board, &Marks::default()).to_string(),
        Format::Library => library::write(board),
        Format::Sukaku => Cell::all().flat_map(|cell| positional(board.digits(cell))).collect(),
        Format::Sudokuwiki => sudokuwiki::write(board, &marks(*board != board.givens_only())),
        Format::Coach => coach::write(board, &marks(!board.struck().is_empty())),
    }
}

/// A part of a position that a format cannot hold. It displays as a clause.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Loss {
    #[error("this format cannot tell entries from givens, so they are all written as givens; `library` can")]
    Entries,
    #[error("this format has no pencil marks, so what was struck out is lost; `library` keeps it")]
    Marks,
    #[error("this format cannot hold these jotted notes, so they are left out; `coach` can")]
    Notes,
}

/// A record as text, with its jotted notes where they would read back, and what the format cannot hold of it.
pub fn convert(record: &Record, format: Format) -> (String, Vec<Loss>) {
    let board = &record.board;
    let noted = record.jottings().and_then(|notes| with_notes(board, &notes.written, format));
    let tells_entries = matches!(format, Format::Library | Format::Sudokuwiki | Format::Coach);
    let losses = [
        (Loss::Entries, !tells_entries && board.open() != !board.givens()),
        (Loss::Marks, matches!(format, Format::Line | Format::Grid) && !board.struck().is_empty()),
        (Loss::Notes, record.jottings().is_some() && noted.is_none()),
    ];
    let losses = losses.into_iter().filter_map(|(loss, is_lost)| is_lost.then_some(loss)).collect();
    (noted.unwrap_or_else(|| write(board, format)), losses)
}

fn with_notes(board: &Board, notes: &CandidateSet, format: Format) -> Option<String> {
    match format {
        Format::Sudokuwiki => Some(sudokuwiki::write(board, notes)),
        Format::Coach => Some(coach::write(board, notes)),
        // Here a lone note would pass for a digit, and one or two noted cells for typos.
        Format::Pencilmarks => Some(diagram::noted(board, notes).to_string()).filter(
            |text| matches!(&read(text)[..], [Ok(again)] if again.jottings().is_some_and(|it| it.written == *notes)),
        ),
        Format::Line | Format::Grid | Format::Library | Format::Sukaku => None,
    }
}

fn positional(digits: DigitSet) -> impl Iterator<Item = char> {
    Digit::all().map(move |digit| if digits.contains(digit) { digit.to_char() } else { '.' })
}
