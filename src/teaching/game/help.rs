//! The help that a player has had. It is counted here alone, so that every screen shows one number.

use serde::{Deserialize, Serialize};

use super::{Action, Game, MoveKind};
use crate::engine::technique::{Level, Technique};

/// How much of a hint was shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum HintDepth {
    Name,
    /// What is to be shown, with no word of how.
    Goal,
    Place,
    Pattern,
    Proof,
}

/// Help other than a hint.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Help {
    /// The list of the steps available.
    StepList,
    /// A path to the solution.
    Path,
    PlayOn,
    /// A guided search for a pattern.
    Hunt,
    /// Where a chain can go next, or how near it is to a result.
    ChainTip,
    /// Singles filled in under a supposition.
    WhatIf,
    /// The answer to a "why?" that needed no technique.
    Contradiction,
    /// The review of a game that was not finished.
    Review,
    /// The removals that would crack the puzzle, without their proofs.
    Cracks,
    /// Whether there is a mistake on the grid.
    Check,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct HelpCount {
    taken: usize,
    /// The latest help counted may still be played, which is no further help.
    is_unplayed: bool,
    /// The help given since the grid last changed. Looking at it again shows nothing new.
    latest: Option<Help>,
    /// The highest level up to which basics were played.
    basics: Option<Level>,
}

impl HelpCount {
    pub fn note(&mut self, action: &Action) {
        let is_from_a_list = matches!(self.latest, Some(Help::StepList | Help::Path));
        match *action {
            Action::Hint { depth: HintDepth::Name, .. } => self.count(!is_from_a_list, None),
            Action::Help { help } => self.count(self.latest != Some(help), Some(help)),
            Action::Move { kind: MoveKind::Hint(_) | MoveKind::Jump(_), .. } => {
                self.taken += usize::from(!self.is_unplayed);
                // A jump along a path leads up to the step that is then shown.
                (self.is_unplayed, self.latest) = (false, self.latest.filter(|&help| help == Help::Path));
            }
            Action::Move { kind: MoveKind::FillSingles, .. } => (self.taken, self.latest) = (self.taken + 1, None),
            Action::Move { kind: MoveKind::Basics(level), .. } => {
                // It is a way of playing, so it counts once however many rounds a game has.
                self.taken += usize::from(self.basics.is_none());
                (self.basics, self.latest) = (self.basics.max(Some(level)), None);
            }
            Action::Move { .. } | Action::Undo | Action::Redo => self.latest = None,
            _ => {}
        }
    }

    fn count(&mut self, is_new: bool, latest: Option<Help>) {
        *self = Self { taken: self.taken + usize::from(is_new), is_unplayed: true, latest, ..*self };
    }
}

impl Game {
    /// Records that a hint was shown. Call it with `Name` once for each new hint, then as more is shown.
    /// A hint that points out a mistake has no technique.
    pub fn saw_hint(&mut self, technique: Option<Technique>, depth: HintDepth) {
        self.act(Action::Hint { technique, depth });
    }

    /// Records other help. None is recorded once the game is over, nor twice running for one position.
    pub fn saw_help(&mut self, help: Help) {
        if !self.is_finished() && self.help.latest != Some(help) {
            self.act(Action::Help { help });
        }
    }

    /// Hints and all other help, singles filled in at a key's press included. Undo takes none of it back.
    pub fn hints_taken(&self) -> usize {
        self.help.taken
    }

    /// Whether the player had no help with techniques of this level. Basics played below it are none.
    pub fn is_unaided_at(&self, level: Level) -> bool {
        self.help.basics.map_or(self.help.taken == 0, |basics| self.help.taken == 1 && basics < level)
    }
}
