//! The hint for one player: by what they know, what they are learning, and whether they keep notes.

use super::{Guidance, Position};
use crate::engine::explain::{Explanation, Marks};
use crate::engine::grid::{Board, CandidateSet, CellSet, Conclusions, DigitSet};
use crate::engine::route::{self, NextDigit, Place, Preference};
use crate::engine::technique::{Family, TechniqueSet};
use crate::engine::tutor::Hint;

/// All that a hint takes into account of the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pupil {
    pub preference: Preference,
    pub keeps_notes: bool,
}

impl Default for Pupil {
    fn default() -> Self {
        Self { preference: Preference::default(), keeps_notes: true }
    }
}

impl Pupil {
    /// The player of this position. One note anywhere shows that they keep notes.
    pub fn at(position: &Position, preference: Preference) -> Self {
        let has_notes = |cell| !(position.notes(cell) | position.corner_marks(cell)).is_empty();
        Self { preference, keeps_notes: position.open().iter().any(has_notes) }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(clippy::large_enum_variant, reason = "there is one at a time, and it is boxed where it is passed on")]
pub enum Counsel {
    /// A basic step, or a key move of the tutor's route.
    Step(Guidance),
    /// For a player with no notes.
    Digit(NextDigit),
}

impl Counsel {
    /// Its steps in turn, each on the board that the one before leaves.
    pub fn steps(&self) -> &[Hint] {
        match self {
            Self::Step(guidance) => std::slice::from_ref(&guidance.hint),
            Self::Digit(argument) => argument.steps(),
        }
    }

    /// The step that it turns on, whose lesson it leads to.
    pub fn hardest(&self) -> &Hint {
        match self {
            Self::Step(guidance) => &guidance.hint,
            Self::Digit(argument) => argument.hardest(),
        }
    }

    pub fn board(&self) -> &Board {
        self.steps()[0].board()
    }

    pub fn name(&self) -> String {
        match self {
            Self::Step(guidance) => guidance.hint.name().to_owned(),
            Self::Digit(argument) => argument.name(),
        }
    }

    /// Where it stands on the route, if it is a key move.
    pub fn place(&self) -> Option<Place> {
        if let Self::Step(guidance) = self { guidance.place } else { None }
    }

    pub fn techniques(&self) -> TechniqueSet {
        self.steps().iter().map(|hint| hint.step().technique).collect()
    }

    /// What playing it changes.
    pub fn conclusions(&self) -> Conclusions {
        match self {
            Self::Step(guidance) => guidance.hint.step().conclusions(),
            Self::Digit(argument) => argument.conclusions(),
        }
    }

    pub fn explain(&self) -> Explanation {
        match self {
            Self::Step(guidance) => guidance.hint.explain(),
            Self::Digit(argument) => argument.explain(),
        }
    }

    /// What to say in place of asking the player to find it, if its target was chosen by looking ahead.
    pub fn look_ahead(&self) -> Option<String> {
        self.steps().iter().find_map(route::look_ahead)
    }

    /// The suggestion to write notes, if it is too long to hold in mind.
    pub fn advice_on_notes(&self) -> Option<&'static str> {
        if let Self::Digit(argument) = self { argument.advice_on_notes() } else { None }
    }

    /// The notes to draw beneath these marks, in place of the player's own.
    pub fn notes_beneath(&self, marks: &Marks, own: CandidateSet) -> CandidateSet {
        let hint = match self {
            Self::Step(guidance) => &guidance.hint,
            Self::Digit(argument) => return argument.pencilled(marks),
        };
        let technique = hint.step().technique;
        let digits = match technique.family() {
            Family::Single => DigitSet::EMPTY,
            _ if technique.is_about_one_digit() => hint.step().eliminations.digits(),
            _ => DigitSet::ALL,
        };
        let needed = CandidateSet::product(digits, CellSet::ALL);
        (own - needed) | (needed & *hint.board().live())
    }
}
