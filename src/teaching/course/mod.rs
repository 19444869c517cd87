//! Lessons, drills and progress.

pub mod bank;
pub mod drill;
pub mod goal;
pub mod hunt;
pub mod knack;
pub mod lesson;
mod look_alike;
pub mod progress;
pub mod question;
mod redraw;
pub mod round;
pub mod way;

use crate::engine::grid::Board;
use crate::engine::technique::{CONTINUE, Family, Goal, Solver, Step, Technique, TechniqueSet};
use crate::engine::tutor::{Hint, Unproved};
use crate::teaching::coach::claim::Unjudged;

/// Why an exercise cannot be set or judged.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("there is no exercise for {0}")]
    NoExercise(Technique),
    #[error("there is no guided hunt for {0}: hunts go up to the master level")]
    NoHunt(Technique),
    #[error(transparent)]
    Unproved(#[from] Unproved),
    #[error(transparent)]
    Unjudged(#[from] Unjudged),
}

/// Singles are found by looking at the digits. Candidates would give them away.
fn needs_notes(technique: Technique) -> bool {
    technique.family() != Family::Single
}

/// The steps of one technique, in a position of a puzzle with one solution.
fn instances(technique: Technique, board: &Board, goal: Goal) -> Vec<Step> {
    let mut steps = Vec::new();
    let _ = Solver::with(TechniqueSet::of(technique)).scene(board).search(technique, goal, |step| {
        steps.push(step);
        CONTINUE
    });
    steps
}

/// The technique's most readable step, checked, in a position of a puzzle with one solution.
fn best_hint(technique: Technique, board: &Board) -> Result<Option<Hint>, Unproved> {
    Hint::next(&Solver::with(TechniqueSet::of(technique)), board)
}

fn solution(board: &Board) -> Option<Board> {
    crate::engine::search::solutions(board, 1).pop()
}
