//! The review of a game: what justified each move, what went wrong, and where the time went.

mod key_move;
mod moments;
mod summary;
mod tell;
#[cfg(test)]
mod tests;

use std::time::Duration;

use crate::engine::explain::Frame;
use crate::engine::grid::{Candidate, Conclusions};
use crate::engine::technique::{Solver, Technique};
use crate::engine::tutor::{Hint, Unproved};
use crate::teaching::game::{Game, Help, HintDepth, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MomentKind {
    /// A move, and the easiest technique that justifies it.
    Justified { technique: Technique, credit: Credit },
    /// A move that was no mistake, but that no simple step justified.
    Leap,
    /// What the player proved by supposing.
    Tried,
    /// A wrong digit, or a true candidate struck out.
    Mistake {
        /// It followed by a single from an earlier mistake.
        knock_on: bool,
    },
    /// A hint, as far as it was shown. One that pointed out a mistake has no technique.
    Hint { technique: Option<Technique>, depth: HintDepth },
    /// Other help. With none, singles were filled in.
    Help(Option<Help>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Credit {
    Unaided,
    AfterHint,
    /// One more result of a pattern that justified an earlier move.
    SamePattern,
}

/// A conclusion that the player drew, or a hint that they took.
#[derive(Clone, Debug)]
pub struct Moment {
    pub kind: MomentKind,
    /// The game's clock.
    pub at: Duration,
    /// The time since the moment before, note-taking included.
    pub took: Duration,
    /// What the player was looking at.
    pub position: Position,
    /// What the move was about: the thing to ask `why` about on `position`'s board.
    pub subject: Option<Candidate>,
    /// What it did to the grid.
    pub result: Conclusions,
    pub frame: Frame,
    /// The steps that justify the move. For the other kinds, the easiest step that there was.
    pub steps: Vec<Hint>,
}

impl Moment {
    /// Whether a short review should stop here: all but singles and repeats.
    pub fn is_notable(&self) -> bool {
        match self.kind {
            MomentKind::Justified { technique, credit } => {
                technique > Technique::NakedSingle && credit == Credit::Unaided
            }
            MomentKind::Mistake { knock_on } => !knock_on,
            MomentKind::Leap | MomentKind::Tried | MomentKind::Hint { .. } | MomentKind::Help(_) => true,
        }
    }

    /// Whether its result stands on its own, and not on its steps.
    fn is_own_result(&self) -> bool {
        matches!(self.kind, MomentKind::Leap | MomentKind::Tried)
    }

    /// The technique that the move used, or that the position called for.
    pub fn technique(&self) -> Option<Technique> {
        match self.kind {
            MomentKind::Justified { technique, .. } => Some(technique),
            MomentKind::Hint { technique, .. } => technique,
            MomentKind::Tried | MomentKind::Help(_) => None,
            MomentKind::Leap | MomentKind::Mistake { .. } => self.steps.first().map(|hint| hint.step().technique),
        }
    }
}

/// One technique's part in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    pub technique: Technique,
    /// Patterns found without a hint.
    pub uses: u32,
    pub hints: u32,
    /// Leaps and mistakes made while it was the easiest step to be had.
    pub misses: u32,
    pub time: Duration,
}

#[derive(Clone, Debug)]
pub struct Review {
    pub moments: Vec<Moment>,
    /// For each technique that came up, easiest first.
    pub tallies: Vec<Tally>,
    /// The game in a few frames, for its last position. The last one says what to learn next.
    pub summary: Vec<Frame>,
    pub learn_next: Technique,
    /// The place in `moments` of the move after which only basics remained. `weigh` sets it.
    pub decisive: Option<usize>,
    /// Steps that failed their check, each of which cost the review a move.
    pub faults: Vec<Unproved>,
}

impl Review {
    /// `None` if the solver is cancelled meanwhile. The game need not be finished.
    pub fn of(solver: &Solver, game: &Game) -> Option<Self> {
        let (moments, faults) = moments::of(solver, game);
        let tallies = summary::tallies(&moments);
        let (learn_next, advice) = summary::advice(&tallies);
        let mut summary = summary::frames(game, &moments, &tallies);
        summary.push(advice);
        (!solver.cancel.is_cancelled()).then_some(Self {
            moments,
            tallies,
            summary,
            learn_next,
            decisive: None,
            faults,
        })
    }

    /// Adds which move of a finished game mattered, and how short a route there is. This searches for that route.
    pub fn weigh(&mut self, solver: &Solver, game: &Game) {
        let frames;
        (self.decisive, frames) = key_move::weigh(solver, game, &self.moments);
        self.summary.splice(1..1, frames);
    }
}
