//! What a player says that a pattern removes or places.

use std::ops::Deref;

use crate::engine::explain::words::the;
use crate::engine::explain::{Marks, Role, paint};
use crate::engine::grid::{Board, Candidate, CandidateSet, Conclusions, DigitSet};
use crate::engine::technique::Step;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MarkedResult(Conclusions);

impl Deref for MarkedResult {
    type Target = Conclusions;

    fn deref(&self) -> &Conclusions {
        &self.0
    }
}

impl MarkedResult {
    pub fn new(placements: CandidateSet, eliminations: CandidateSet) -> Self {
        Self(Conclusions { placements, eliminations })
    }

    pub fn placing(placements: CandidateSet) -> Self {
        Self::new(placements, CandidateSet::EMPTY)
    }

    pub fn striking(eliminations: CandidateSet) -> Self {
        Self::new(CandidateSet::EMPTY, eliminations)
    }

    pub fn of(step: &Step) -> Self {
        Self::new(step.placements, step.eliminations)
    }

    /// Marks a candidate as removed, or takes the mark off.
    pub fn toggle_elimination(&mut self, candidate: Candidate) {
        *self = Self::new(self.placements - candidate.into(), toggled(self.eliminations, candidate));
    }

    /// Marks a digit as placed, in place of any other in its cell, or takes the mark off.
    pub fn toggle_placement(&mut self, candidate: Candidate) {
        let others = CandidateSet::product(DigitSet::ALL.without(candidate.digit), candidate.cell);
        *self = Self::new(toggled(self.placements, candidate) - others, self.eliminations - candidate.into());
    }

    pub fn show(&self, marks: &mut Marks) {
        marks.candidates(Role::Eliminate, self.eliminations).candidates(Role::Place, self.placements);
    }

    pub fn all(&self) -> CandidateSet {
        self.placements | self.eliminations
    }

    /// In words, to follow "it does not": `remove the 4 in r1c2`.
    pub fn deed(&self, candidate: Candidate) -> String {
        match self.placements.contains(candidate) {
            true => format!("place {}", paint(Role::Fin, format!("{} in {}", candidate.digit, candidate.cell))),
            false => format!("remove {}", paint(Role::Fin, the(candidate))),
        }
    }

    /// The marks that a step accounts for. Taking all other digits from a cell is as good as filling it.
    pub fn explained_by(&self, board: &Board, step: &Step) -> CandidateSet {
        let removed = step.removed(board);
        let filled = step.placements | last_in_cell(board, &removed);
        (self.eliminations & removed) | (self.placements & filled)
    }

    /// The step's conclusions that are not marked.
    pub fn missing_from(&self, board: &Board, step: &Step) -> CandidateSet {
        let placed = self.placements | last_in_cell(board, &self.eliminations);
        let cleared: CandidateSet =
            (self.placements & self.explained_by(board, step)).iter().map(Candidate::rivals).collect();
        (step.placements - placed) | (step.eliminations - self.eliminations - cleared)
    }
}

fn toggled(set: CandidateSet, candidate: Candidate) -> CandidateSet {
    if set.contains(candidate) { set - candidate.into() } else { set | candidate.into() }
}

/// The candidates that a removal leaves alone in their cells.
fn last_in_cell(board: &Board, removed: &CandidateSet) -> CandidateSet {
    let left = |cell| Some(Candidate::new(cell, (board.marks(cell) - removed.digits_in(cell)).single()?));
    removed.cells().iter().filter_map(left).collect()
}
