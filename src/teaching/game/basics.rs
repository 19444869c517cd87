//! "Do my basics": every step up to a level, as one move.

use super::moves::Noting;
use super::{Game, MoveKind, Position};
use crate::engine::technique::{Level, Solver};
use crate::engine::tutor::{Hint, Unproved};

impl Position {
    /// The solver's steps from here, for as long as one is no harder than `level`. The position must be sound.
    pub fn basics(&self, solver: &Solver, level: Level) -> Result<Vec<Hint>, Unproved> {
        let techniques = solver.techniques.iter().filter(|technique| technique.level() <= level).collect();
        Hint::path(&Solver::cancellable(techniques, &solver.cancel), self.board()).collect()
    }
}

impl Game {
    /// Plays what `Position::basics` found. It is help, but none with any harder technique.
    pub fn apply_basics(&mut self, level: Level, steps: &[Hint]) -> bool {
        // Digits show that something happened. Notes in just the cells that lost a candidate would be a patchwork.
        let places_none = steps.iter().all(|hint| hint.step().placements.is_empty());
        let noting = if places_none { Noting::Removals } else { Noting::Nothing };
        !steps.is_empty() && self.apply(MoveKind::Basics(level), steps, noting)
    }
}
