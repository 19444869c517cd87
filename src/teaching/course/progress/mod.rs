//! What a player has learnt, worked out afresh from the log of what they did.

mod next;
mod record;
mod schedule;
mod skill;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};

use jiff::{SignedDuration, Timestamp};

pub use next::Next;
pub use record::{DrillKind, DrillOutcome, Event, Guidance, Help, LessonId, Record};
pub use skill::{Mastery, RECENT, RELIABLE, Skill};

use super::knack::Knack;
use crate::engine::grid::Board;
use crate::engine::technique::{Technique, TechniqueSet};
use crate::teaching::glossary::{Term, TermId};

/// Two machines that share a log may disagree by this much. A record from further ahead was made under a wrong clock.
const CLOCKS_DIFFER: SignedDuration = SignedDuration::from_hours(24);
/// A small skill is there once so many answers in a row are right.
pub const KNACK_RUN: u32 = 3;
/// A goal is reached once its technique has been found in so many puzzles.
pub const GOAL_PUZZLES: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct Progress {
    /// One for each technique, in the catalog's order.
    skills: Vec<Skill>,
    lessons: BTreeSet<LessonId>,
    /// How many parts were read, of the lessons that were left halfway.
    parts: BTreeMap<LessonId, usize>,
    /// The latest run of right answers.
    knacks: BTreeMap<Knack, u32>,
    words: BTreeSet<TermId>,
    /// The givens of the puzzles that were dealt for a technique.
    dealt: BTreeMap<String, Technique>,
    goal: Option<Technique>,
    /// The technique that the player last chose to work on.
    focus: Option<Technique>,
    latest: Option<Timestamp>,
}

impl Default for Progress {
    fn default() -> Self {
        let skills = Technique::ALL.iter().copied().map(Skill::new).collect();
        Self {
            skills,
            lessons: BTreeSet::new(),
            parts: BTreeMap::new(),
            knacks: BTreeMap::new(),
            words: BTreeSet::new(),
            dealt: BTreeMap::new(),
            goal: None,
            focus: None,
            latest: None,
        }
    }
}

impl Progress {
    /// The records may be in any order: two copies of the program can write to one log.
    ///
    /// One from the future counts as made when the log began, so that it can neither put off a review nor pass one.
    pub fn of(log: &[Record], now: Timestamp) -> Self {
        let start = log.iter().map(|record| record.at).fold(now, Timestamp::min);
        let dated = |at: Timestamp| if at.duration_since(now) > CLOCKS_DIFFER { start } else { at };
        let mut records: Vec<_> = log.iter().map(|record| Record { at: dated(record.at), ..record.clone() }).collect();
        records.sort_by_key(|record| record.at);
        let mut progress = Self::default();
        records.iter().for_each(|record| progress.take_in(record));
        progress.imply();
        progress
    }

    /// Takes in what has just happened.
    pub fn note(&mut self, record: &Record) {
        self.take_in(record);
        self.imply();
    }

    fn take_in(&mut self, Record { at, event }: &Record) {
        if let Event::Word { word } = event {
            self.words.insert(word.clone());
            return;
        }
        // A clock that was set back must not reorder the history.
        let at = self.latest.map_or(*at, |latest| latest.max(*at));
        self.latest = Some(at);
        match event {
            Event::Lesson { lesson } => {
                self.parts.remove(lesson);
                self.lessons.insert(lesson.clone());
            }
            Event::Part { lesson, parts } => _ = self.parts.insert(lesson.clone(), *parts),
            Event::Skill { skill, outcome } => {
                let run = self.knacks.entry(*skill).or_default();
                *run = if *outcome == DrillOutcome::Right || *run >= KNACK_RUN { run.saturating_add(1) } else { 0 };
            }
            Event::Goal { technique } => self.goal = Some(*technique),
            Event::Puzzle { technique, givens } => _ = self.dealt.insert(givens.clone(), *technique),
            _ => {}
        }
        let is_chosen = matches!(
            event,
            Event::Lesson { .. }
                | Event::Part { .. }
                | Event::Hunt { .. }
                | Event::Drill { kind: DrillKind::Named, .. }
                | Event::Goal { .. }
                | Event::Puzzle { .. }
        );
        self.focus = event.technique().filter(|_| is_chosen).or(self.focus);
        if let Some(technique) = event.technique() {
            self.skills[technique as usize].note(at, event);
        }
    }

    /// Marks all that the known techniques build on.
    fn imply(&mut self) {
        self.skills.iter_mut().for_each(|skill| skill.is_implied = false);
        let mut waiting: Vec<_> = self.known().iter().flat_map(Technique::prerequisites).collect();
        while let Some(&technique) = waiting.pop() {
            if !std::mem::replace(&mut self.skills[technique as usize].is_implied, true) {
                waiting.extend(technique.prerequisites());
            }
        }
    }

    pub fn known(&self) -> TechniqueSet {
        self.skills().filter(|skill| skill.is_known()).map(|skill| skill.technique).collect()
    }

    /// What the player last worked on, or else their goal, until they have found it in a few puzzles.
    pub fn learning(&self) -> Option<Technique> {
        self.focus.filter(|&focus| !self.has_reached(focus)).or(self.goal())
    }

    /// Neither studied nor shown to be known. A hint does not change that.
    pub fn is_new(&self, technique: Technique) -> bool {
        self.skill(technique).mastery() == Mastery::New
    }

    /// Whether its meaning was shown, or the lesson that teaches it was read. Passing a test teaches no words.
    pub fn has_met(&self, term: Term) -> bool {
        self.words.contains(&term.id()) || self.lessons.iter().any(|lesson| term.is_taught_by(lesson.as_str()))
    }

    /// The technique that a puzzle was dealt for, if it was.
    pub fn dealt_for(&self, givens: &Board) -> Option<Technique> {
        self.dealt.get(&givens.to_string()).copied()
    }

    pub fn parts_read(&self, lesson: &LessonId) -> usize {
        self.parts.get(lesson).copied().unwrap_or(0)
    }

    pub fn has_knack(&self, knack: Knack) -> bool {
        self.knacks.get(&knack).is_some_and(|&run| run >= KNACK_RUN)
    }

    /// The technique that the player set out to learn, until it is reached.
    pub fn goal(&self) -> Option<Technique> {
        self.goal.filter(|&goal| !self.has_reached(goal))
    }

    /// The goal, from when it is reached until the player works on something else.
    pub fn just_reached(&self) -> Option<Technique> {
        self.goal.filter(|&goal| self.has_reached(goal) && self.focus == Some(goal))
    }

    pub fn has_reached(&self, goal: Technique) -> bool {
        self.skill(goal).games >= GOAL_PUZZLES
    }

    pub fn skill(&self, technique: Technique) -> &Skill {
        &self.skills[technique as usize]
    }

    /// Every technique's, in the catalog's order.
    pub fn skills(&self) -> impl Iterator<Item = &Skill> + Clone {
        self.skills.iter()
    }

    /// The lessons that were read to their end.
    pub fn lessons(&self) -> &BTreeSet<LessonId> {
        &self.lessons
    }

    /// How many techniques are at this stage.
    pub fn count(&self, mastery: Mastery) -> usize {
        self.skills().filter(|skill| skill.mastery() == mastery).count()
    }
}
