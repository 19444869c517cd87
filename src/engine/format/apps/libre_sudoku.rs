//! LibreSudoku's backup: its puzzles, and the games played on some of them.

use std::collections::HashMap;

use serde::Deserialize;

use crate::engine::format::Problem;
use crate::engine::format::record::FoundRecord;
use crate::engine::format::safe::{excerpt, title};
use crate::engine::format::sheet::{Sheet, Slot};
use crate::engine::grid::{Candidate, CandidateSet, Cell, Digit};

pub const TELLTALE: &str = "\"initialBoard\"";
pub const DAMAGED: Problem = Problem::Damaged("LibreSudoku backup");

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Backup {
    boards: Vec<Puzzle>,
    #[serde(default)]
    saved_games: Vec<Game>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Puzzle {
    uid: i64,
    initial_board: String,
    #[serde(rename = "type")]
    kind: Option<String>,
    difficulty: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Game {
    /// Its puzzle's.
    uid: i64,
    current_board: String,
    #[serde(default)]
    notes: String,
}

/// Each puzzle as far as it has been played. None if the text is no whole backup.
pub fn read(json: &str) -> Option<impl Iterator<Item = FoundRecord> + Send + use<>> {
    let Backup { boards, saved_games } = serde_json::from_str(json).ok()?;
    let mut games: HashMap<_, _> = saved_games.into_iter().map(|game| (game.uid, game)).collect();
    Some(boards.into_iter().map(move |puzzle| FoundRecord {
        title: puzzle.difficulty.as_deref().and_then(title),
        ..sheet(&puzzle, games.remove(&puzzle.uid).as_ref()).into()
    }))
}

fn sheet(puzzle: &Puzzle, game: Option<&Game>) -> Result<Sheet, Problem> {
    if let Some(kind) = puzzle.kind.as_deref().filter(|kind| !matches!(*kind, "Default9x9" | "Unspecified")) {
        return Err(Problem::Variant(excerpt(kind, 40)));
    }
    let givens = Sheet::from_line(&puzzle.initial_board)?;
    let Some(game) = game else { return Ok(givens) };
    let notes: CandidateSet = game.notes.split_terminator(';').map(note).collect::<Option<_>>().ok_or(DAMAGED)?;
    Ok(givens.played(&Sheet::from_line(&game.current_board)?, |cell| Slot::notes(notes.digits_in(cell))))
}

/// `0,2,8` is an 8 in r1c3.
fn note(text: &str) -> Option<Candidate> {
    let &[row, b',', column, b',', digit] = text.as_bytes() else { return None };
    let [row, column] = [row, column].map(|place| place.wrapping_sub(b'0' - 1));
    Some(Candidate::new(Cell::new(row, column)?, Digit::from_char(digit.into())?))
}
