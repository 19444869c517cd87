//! The one thing that the home screen offers.

use std::fmt;

use jiff::Timestamp;
use serde::Serialize;

use super::{Mastery, Progress};
use crate::engine::technique::{Technique, TechniqueSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "action", content = "technique", rename_all = "lowercase")]
pub enum Next {
    /// Read its lesson.
    Learn(Technique),
    /// Drill it until it is reliable.
    Practice(Technique),
    /// Drill it again, as its spaced review is due.
    Review(Technique),
    /// Play a whole puzzle that needs it.
    Play(Technique),
}

impl Next {
    pub const fn technique(self) -> Technique {
        let (Self::Learn(it) | Self::Practice(it) | Self::Review(it) | Self::Play(it)) = self;
        it
    }
}

impl fmt::Display for Next {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Learn(technique) => write!(f, "Learn {technique}"),
            Self::Practice(technique) => write!(f, "Practise {technique}"),
            Self::Review(technique) => write!(f, "Refresh {technique}"),
            Self::Play(technique) => write!(f, "Play a puzzle that needs {technique}"),
        }
    }
}

impl Progress {
    /// A review that is due, or else the way on.
    pub fn next(&self, now: Timestamp) -> Next {
        self.due(now).first().map_or_else(|| self.onward(), |&technique| Next::Review(technique))
    }

    /// The way to the goal; else what was begun; else a puzzle for what was just learnt; else the next lesson.
    pub fn onward(&self) -> Next {
        let begun = || {
            let latest = self.skills().filter(|skill| skill.studied.is_some()).max_by_key(|skill| skill.studied)?;
            let just_drilled = latest.studied == self.latest && latest.drills > 0;
            match latest.mastery() {
                Mastery::Learning => Some(Next::Practice(latest.technique)),
                _ => (just_drilled && latest.uses == 0).then_some(Next::Play(latest.technique)),
            }
        };
        let unlearnt = || (TechniqueSet::ALL - self.known()).iter().next().map(|first| self.toward(first));
        // Whoever has read their way up to the goal is not sent back to drill what came before it.
        let aimed = || {
            self.goal().map(|goal| match self.skill(goal) {
                skill if skill.is_known() => Next::Play(goal),
                skill if skill.lesson_read => Next::Practice(goal),
                _ => self.toward(goal),
            })
        };
        aimed().or_else(begun).or_else(unlearnt).unwrap_or_else(|| Next::Play(self.least_used()))
    }

    /// The first thing to do in order to learn a technique: its easiest missing prerequisite, or itself.
    pub fn toward(&self, technique: Technique) -> Next {
        let known = self.known();
        if let Some(&missing) = technique.prerequisites().iter().filter(|&&first| !known.contains(first)).min() {
            return self.toward(missing);
        }
        if self.skill(technique).studied.is_some() { Next::Practice(technique) } else { Next::Learn(technique) }
    }

    /// The techniques whose review is due, the longest overdue first.
    pub fn due(&self, now: Timestamp) -> Vec<Technique> {
        let dated = self.skills().filter_map(|skill| Some((skill.due()?, skill.technique)));
        let mut due: Vec<_> = dated.filter(|&(due, _)| due <= now).collect();
        due.sort();
        due.into_iter().map(|(_, technique)| technique).collect()
    }

    fn least_used(&self) -> Technique {
        let in_puzzles = self.skills().filter(|skill| skill.technique.is_on_by_default());
        in_puzzles.min_by_key(|skill| skill.uses).map_or(Technique::FullHouse, |skill| skill.technique)
    }
}
