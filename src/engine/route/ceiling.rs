//! How hard a route may be.

use std::str::FromStr;

use super::{basics, up_to_level};
use crate::engine::grid::Board;
use crate::engine::spelling::unknown;
use crate::engine::technique::{Level, Solver, Technique, TechniqueSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ceiling {
    /// The level of the hardest technique that the position needs when the easiest step is always taken.
    OwnLevel,
    Level(Level),
    Technique(Technique),
}

impl Ceiling {
    /// What it allows, if that does not depend on the position.
    pub fn fixed(self) -> Option<TechniqueSet> {
        match self {
            Self::OwnLevel => None,
            Self::Level(level) => Some(up_to_level(level)),
            Self::Technique(hardest) => Some(TechniqueSet::up_to(hardest)),
        }
    }

    /// Those of the solver's techniques that it allows in this position.
    pub fn techniques(self, solver: &Solver, board: &Board) -> TechniqueSet {
        // The top level is not run to learn that it is needed: it is by far the slowest.
        let allowed = self.fixed().unwrap_or_else(|| {
            hardest_needed(&solver.within(up_to_level(Level::Master)), board)
                .map_or(TechniqueSet::ALL, |hardest| up_to_level(hardest.level()) | basics())
        });
        solver.techniques & allowed
    }
}

/// `None` if the solver does not reach the end.
fn hardest_needed(solver: &Solver, board: &Board) -> Option<Technique> {
    let (mut hardest, mut end) = (Technique::FullHouse, *board);
    for (_, step) in solver.path(*board) {
        hardest = hardest.max(step.technique);
        step.apply(&mut end);
    }
    end.is_solved().then_some(hardest)
}

/// A level or a technique's id.
impl FromStr for Ceiling {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let level = Level::ALL.iter().find(|level| level.id().eq_ignore_ascii_case(name));
        level.map(|&level| Ok(Self::Level(level))).unwrap_or_else(|| name.parse().map(Self::Technique)).map_err(|_| {
            let ids =
                Level::ALL.iter().map(|level| level.id()).chain(Technique::ALL.iter().map(|technique| technique.id()));
            unknown("level or technique", name, ids)
        })
    }
}
