//! One way to read some lines, and the choice among several.

use std::ops::Range;

use crate::engine::format::sheet::Sheet;
use crate::engine::format::{Problem, ReadError};
use crate::engine::search;

#[derive(PartialEq, Eq)]
pub struct Grid {
    pub sheet: Box<Sheet>,
    /// That of its first row.
    pub line: usize,
}

pub struct Reading {
    pub grid: Result<Grid, ReadError>,
    /// The lines that it takes, among those that it was offered.
    pub lines: Range<usize>,
}

/// How like a puzzle a reading is. Cells in the wrong places seldom make a proper one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Soundness {
    Malformed,
    Clashing,
    Improper,
    Proper,
}

impl Reading {
    pub fn new(sheet: Result<Sheet, Problem>, line: usize, lines: Range<usize>) -> Self {
        let grid = sheet.map(|sheet| Grid { sheet: sheet.into(), line }).map_err(|problem| problem.at(line));
        Self { grid, lines }
    }

    pub fn soundness(&self) -> Soundness {
        match self.grid.as_ref().map(|grid| grid.sheet.with_lone_marks().board()) {
            Err(_) => Soundness::Malformed,
            Ok(Err(_)) => Soundness::Clashing,
            Ok(Ok(board)) if search::count(&board, 2) == 1 => Soundness::Proper,
            Ok(Ok(_)) => Soundness::Improper,
        }
    }

    fn sheet(&self) -> Option<&Sheet> {
        self.grid.as_ref().ok().map(|grid| &*grid.sheet)
    }
}

/// The soundest reading, the earliest among equals. Where two different puzzles are as likely, it asks.
pub fn choose(mut readings: Vec<Reading>) -> Option<Reading> {
    if readings.iter().all(|reading| reading.grid == readings[0].grid) {
        return readings.into_iter().next();
    }
    readings.sort_by_cached_key(|reading| std::cmp::Reverse(reading.soundness()));
    let best = readings.remove(0);
    let soundness = best.soundness();
    let is_rival = |other: &Reading| other.sheet() != best.sheet() && other.soundness() == soundness;
    Some(match &best.grid {
        Ok(grid) if soundness >= Soundness::Improper && readings.iter().any(is_rival) => {
            Reading::new(Err(Problem::UnclearRows), grid.line, best.lines)
        }
        _ => best,
    })
}
