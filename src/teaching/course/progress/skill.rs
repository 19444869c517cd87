//! How a player stands with one technique.

use std::time::Duration;

use jiff::Timestamp;
use serde::Serialize;

use super::schedule::{Recall, Schedule};
use super::{DrillKind, DrillOutcome, Event, GOAL_PUZZLES, Guidance, Help};
use crate::engine::explain::words::{capital, count};
use crate::engine::technique::Technique;

/// The one scale of progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Mastery {
    /// Not studied, though it may have come up in a hint.
    New,
    /// Read about or tried, but not yet reliable.
    Learning,
    /// Right without help at least three times in the last four, or shown in another way and not failed since.
    #[serde(rename = "practised")]
    Known,
    /// Reliable, and still there after a day and again after a week.
    Mastered,
}

impl Mastery {
    pub const ALL: [Self; 4] = [Self::New, Self::Learning, Self::Known, Self::Mastered];

    pub const fn name(self) -> &'static str {
        match self {
            Self::New => "new",
            Self::Learning => "learning",
            Self::Known => "known",
            Self::Mastered => "mastered",
        }
    }

    /// A bar that grows with mastery, so that it reads without color.
    pub const fn bar(self) -> char {
        match self {
            Self::New => '▁',
            Self::Learning => '▃',
            Self::Known => '▅',
            Self::Mastered => '█',
        }
    }
}

pub const RECENT: usize = 4;
pub const RELIABLE: usize = 3;
/// So many failures among the recent drills outweigh all that showed a technique to be known.
const LAPSES: usize = 2;
const MASTERING_PASSES: u32 = 3;
/// Speed is judged on this many of the latest answers, so that it shows improvement.
const TIMED: usize = 10;
/// A game full of singles would otherwise outweigh every drill of that day.
const USES_GRADED: u32 = 2;

#[derive(Clone, Debug, PartialEq)]
pub struct Skill {
    pub technique: Technique,
    pub lesson_read: bool,
    pub drills: u32,
    /// Drills answered rightly before the answer was shown.
    pub drills_right: u32,
    /// Drills in which some help was taken.
    pub drills_helped: u32,
    pub hunts: u32,
    /// How much help its next hunt gives.
    pub guidance: Guidance,
    /// Shown to be known without being studied here.
    is_placed: bool,
    was_reliable: bool,
    /// A technique that builds on it is known: nobody who can do a Swordfish is sent back to singles.
    pub(super) is_implied: bool,
    /// Hints taken in games.
    pub hints: u32,
    /// Unaided moves in games.
    pub uses: u32,
    /// The games in which there was such a move.
    pub games: usize,
    pub puzzles_dealt: usize,
    pub claims: u32,
    pub claims_valid: u32,
    /// When it was last read about or drilled.
    pub studied: Option<Timestamp>,
    times: Vec<Duration>,
    /// Whether each drill was failed.
    failures: Vec<bool>,
    grades: Vec<(Timestamp, Recall)>,
    /// Which of the grades is the latest hint's.
    hint_grade: Option<usize>,
}

impl Skill {
    pub(super) fn new(technique: Technique) -> Self {
        Self {
            technique,
            lesson_read: false,
            drills: 0,
            drills_right: 0,
            drills_helped: 0,
            hunts: 0,
            guidance: Guidance::Watch,
            is_placed: false,
            was_reliable: false,
            is_implied: false,
            hints: 0,
            uses: 0,
            games: 0,
            puzzles_dealt: 0,
            claims: 0,
            claims_valid: 0,
            studied: None,
            times: Vec::new(),
            failures: Vec::new(),
            grades: Vec::new(),
            hint_grade: None,
        }
    }

    /// Takes in an event about this technique. Events come in order of time.
    pub(super) fn note(&mut self, at: Timestamp, event: &Event) {
        match *event {
            Event::Lesson { .. } => (self.lesson_read, self.studied) = (true, Some(at)),
            Event::Drill { kind, outcome, time, help, .. } => {
                self.note_drill(at, outcome, time, help);
                if kind == DrillKind::Named {
                    self.fade(Guidance::Alone, outcome, help);
                }
            }
            Event::Hunt { guidance, outcome, help, .. } => {
                (self.hunts, self.studied) = (self.hunts + 1, Some(at));
                self.fade(guidance, outcome, help);
            }
            Event::Placed { .. } => self.is_placed = true,
            Event::Puzzle { .. } => self.puzzles_dealt += 1,
            Event::Skill { .. } | Event::Goal { .. } | Event::Part { .. } | Event::Word { .. } => {}
            Event::Hint { .. } => {
                self.hints += 1;
                // A hint is a lapse only in something that the player knew.
                self.hint_grade = Some(self.grades.len()).filter(|&index| index > 0);
                self.grades.extend(self.hint_grade.map(|_| (at, Recall::Helped)));
            }
            Event::Answer { .. } => {
                if let Some(index) = self.hint_grade {
                    self.grades[index].1 = Recall::Shown;
                }
            }
            Event::Used { times, .. } => {
                (self.uses, self.games) = (self.uses.saturating_add(times), self.games + 1);
                self.grades.extend((0..times.min(USES_GRADED)).map(|_| (at, Recall::Fluent)));
            }
            Event::Claim { valid, .. } => {
                self.claims += 1;
                self.claims_valid += u32::from(valid);
            }
        }
        self.was_reliable |= self.is_reliable();
    }

    /// Success earns the next stage of a hunt, and giving up brings back the one before.
    fn fade(&mut self, given: Guidance, outcome: DrillOutcome, help: Help) {
        use Guidance::{Alone, Asked, Guided, Watch};
        self.guidance = match (given, outcome, help) {
            (Watch, ..) => self.guidance.max(Guided),
            (Guided, DrillOutcome::Right, _) => self.guidance.max(Asked),
            (Asked | Alone, DrillOutcome::Right, Help::None) => Alone,
            (Alone, DrillOutcome::GaveUp, _) => self.guidance.min(Asked),
            (Asked, DrillOutcome::GaveUp, _) => self.guidance.min(Guided),
            _ => self.guidance,
        };
    }

    fn note_drill(&mut self, at: Timestamp, outcome: DrillOutcome, time: Duration, help: Help) {
        let grade = match (outcome, help) {
            (DrillOutcome::GaveUp, _) => Recall::Blank,
            (DrillOutcome::Wrong, _) => Recall::Wrong,
            (DrillOutcome::OtherReason, _) | (DrillOutcome::Right, Help::Answer) => Recall::Shown,
            (DrillOutcome::Right, Help::Nudge | Help::Pattern) => Recall::Helped,
            (DrillOutcome::Right, Help::None) if time > self.par() => Recall::Slow,
            (DrillOutcome::Right, Help::None) => Recall::Fluent,
        };
        self.drills += 1;
        self.failures.push(grade < Recall::Helped);
        self.drills_right += u32::from(grade >= Recall::Helped);
        self.drills_helped += u32::from(help > Help::None);
        self.times.extend((grade >= Recall::Slow).then_some(time));
        self.grades.push((at, grade));
        self.studied = Some(at);
    }

    /// The time allowed for a fluent answer: 20 seconds for each point of difficulty.
    fn par(&self) -> Duration {
        Duration::from_secs(2 * u64::from(self.technique.difficulty().tenths()))
    }

    /// The share of drills answered rightly, from 0 to 1.
    pub fn accuracy(&self) -> Option<f64> {
        (self.drills > 0).then(|| f64::from(self.drills_right) / f64::from(self.drills))
    }

    /// The median time of the latest unaided right answers.
    pub fn speed(&self) -> Option<Duration> {
        let mut latest: Vec<_> = self.times.iter().rev().take(TIMED).copied().collect();
        latest.sort();
        latest.get(latest.len().checked_sub(1)? / 2).copied()
    }

    /// When its review falls due. Only what was studied until it was reliable is reviewed.
    pub fn due(&self) -> Option<Timestamp> {
        let is_reviewed = self.studied.is_some() && self.is_known();
        Schedule::after(&self.grades).filter(|_| is_reviewed).map(|schedule| schedule.due)
    }

    fn is_reliable(&self) -> bool {
        self.grades.iter().rev().take(RECENT).filter(|(_, grade)| *grade >= Recall::Slow).count() >= RELIABLE
    }

    /// Hints in games bring a review sooner, but only failed drills undo what is known.
    pub fn mastery(&self) -> Mastery {
        let is_reliable = self.is_reliable();
        let has_lapsed = self.failures.iter().rev().take(RECENT).filter(|&&failed| failed).count() >= LAPSES;
        let is_found = self.uses > self.hints || self.games >= GOAL_PUZZLES;
        let is_shown = self.was_reliable || self.is_placed || self.is_implied || is_found;
        if is_reliable && Schedule::after(&self.grades).is_some_and(|it| it.passes >= MASTERING_PASSES) {
            Mastery::Mastered
        } else if is_reliable || (is_shown && !has_lapsed) {
            Mastery::Known
        } else if self.studied.is_some() || !self.grades.is_empty() {
            Mastery::Learning
        } else {
            Mastery::New
        }
    }

    /// Whether the course may pass over it.
    pub fn is_known(&self) -> bool {
        self.mastery() >= Mastery::Known
    }

    /// What earns its next stage, in a sentence.
    pub fn next_stage(&self) -> String {
        match self.mastery() {
            Mastery::New | Mastery::Learning => {
                let run = self.grades.iter().rev().take_while(|(_, grade)| *grade >= Recall::Slow).count();
                let more = count(RELIABLE.saturating_sub(run).max(1), "more right answer");
                format!("{} in a row, without help, will make it known.", capital(more))
            }
            Mastery::Known => "Passing its reviews, after a day and after a week, will make it mastered.".into(),
            Mastery::Mastered => "It is mastered. Its reviews come ever more seldom.".into(),
        }
    }

    /// Whether the log says anything about it.
    pub fn is_touched(&self) -> bool {
        *self != Self { is_implied: self.is_implied, ..Self::new(self.technique) }
    }
}
