//! What the tutor takes into account in a player's position.

use super::Position;
use crate::engine::grid::{Board, CandidateSet, DigitSet};
use crate::engine::search::Diagnosis;
use crate::engine::technique::{Solver, Step};
use crate::engine::tutor::Unproved;

impl Position {
    /// `board`, after the steps that the notes already show: where a list of steps or a path should start.
    pub fn board_as_noted(&self, solver: &Solver) -> Result<Board, Unproved> {
        let outlook = self.outlook();
        if outlook.has_jottings() { Ok(outlook.easiest(solver)?.0) } else { Ok(outlook.board) }
    }

    /// Whether the step only removes candidates that are missing from cells with notes.
    pub fn shows(&self, step: &Step) -> bool {
        // A digit that is jotted nowhere has not been begun, so its absence shows nothing.
        let begun: DigitSet = self.open().iter().map(|cell| self.notes(cell)).collect();
        let is_missing = |cell, digit| {
            let notes = self.notes(cell);
            !notes.is_empty() && !notes.contains(digit) && (self.is_filled_in(cell) || begun.contains(digit))
        };
        step.placements.is_empty() && step.eliminations.iter().all(|gone| is_missing(gone.cell, gone.digit))
    }

    /// As `mistakes`; in a puzzle with several solutions, also the moves that leave it none.
    pub fn to_take_back(&self) -> CandidateSet {
        let plain = self.mistakes();
        if plain.is_empty() { Diagnosis::in_play(self.puzzle(), &self.board()).mistakes } else { plain }
    }
}
