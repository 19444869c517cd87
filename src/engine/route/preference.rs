//! What a player knows and is learning, and how that weighs on the choice of a step.

use super::{Effort, basics};
use crate::engine::technique::{Step, Technique, TechniqueSet};

/// Having to stop and look for one more step.
const STOP: u32 = 200;
/// The search for a technique that the player does not know counts this many times, and more if they lack its groundwork.
const UNKNOWN: u32 = 3;
const UNPREPARED: u32 = 5;
/// A step of the technique being learnt counts as this fraction of itself.
const PRACTICE: u32 = 10;

/// The default favors no technique.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Preference {
    /// These come first. `None` if there is no telling what the player knows.
    known: Option<TechniqueSet>,
    /// This is shown wherever it helps, however hard it is.
    pub learning: Option<Technique>,
}

impl Preference {
    pub fn new(known: TechniqueSet, learning: Option<Technique>) -> Self {
        Self { known: Some(known), learning }
    }

    /// For a list in which the first is being learnt.
    pub fn listed(techniques: &[Technique]) -> Self {
        techniques
            .first()
            .map_or_else(Self::default, |&first| Self::new(techniques.iter().copied().collect(), Some(first)))
    }

    pub(super) fn is_personal(self) -> bool {
        self.known.is_some()
    }

    /// What the player knows or is learning.
    pub fn familiar(self) -> TechniqueSet {
        self.known.unwrap_or_default() | self.learning.into_iter().collect()
    }

    /// How hard the step is for this player to find and to follow. `needed` is the hardest technique that the position
    /// calls for: nobody looks beyond that for one that they have not learnt.
    pub(super) fn effort(self, step: &Step, needed: Technique) -> Effort {
        self.weighed(step.technique, Effort::of_search(step), Effort::of(step), needed)
    }

    /// The least that a step of the technique comes to.
    pub(super) fn least_effort(self, technique: Technique, needed: Technique) -> Effort {
        self.weighed(technique, Effort::of_least_search(technique), Effort::of_links(technique, 0), needed)
    }

    fn weighed(self, technique: Technique, search: Effort, reading: Effort, needed: Technique) -> Effort {
        let (familiar, beyond) = (self.familiar(), 1 + u32::from(technique > needed));
        let is_prepared = || technique.prerequisites().iter().all(|&first| (familiar | basics()).contains(first));
        let times = match familiar.contains(technique) {
            true => 1,
            false if !self.is_personal() => beyond,
            false if is_prepared() => beyond * UNKNOWN,
            false => beyond * UNPREPARED,
        };
        let whole = STOP + search.0 * times + reading.0 / 2;
        Effort(if self.learning == Some(technique) { whole / PRACTICE } else { whole })
    }
}
