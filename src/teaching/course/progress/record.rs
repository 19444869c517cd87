//! One line of the progress log. Its serialized form is a stored format.

use std::fmt;
use std::time::Duration;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::engine::technique::{Level, Technique};
use crate::teaching::coach::review::Review;
use crate::teaching::course::knack::Knack;
use crate::teaching::game::{Action, HintDepth};
use crate::teaching::glossary::TermId;

/// Something that the player did, and when.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub at: Timestamp,
    #[serde(flatten)]
    pub event: Event,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "event", rename_all = "kebab-case")]
pub enum Event {
    /// One position of a drill, from being shown to being answered or given up.
    Drill {
        technique: Technique,
        kind: DrillKind,
        outcome: DrillOutcome,
        #[serde(rename = "millis", with = "crate::teaching::game::milliseconds")]
        time: Duration,
        help: Help,
    },
    /// One position of a guided hunt.
    Hunt { technique: Technique, guidance: Guidance, outcome: DrillOutcome, help: Help },
    /// One question on a small skill.
    Skill { skill: Knack, outcome: DrillOutcome },
    /// The player showed that they know it, in the placement test or by finishing a harder puzzle unaided.
    Placed { technique: Technique },
    /// The technique that the player set out to learn.
    Goal { technique: Technique },
    /// A puzzle was dealt for the technique. `givens` has a character for each cell.
    Puzzle { technique: Technique, givens: String },
    /// A word of the glossary was shown with its meaning.
    Word { word: TermId },
    /// So many parts of a long lesson were read.
    Part { lesson: LessonId, parts: usize },
    /// A lesson read to its end.
    Lesson { lesson: LessonId },
    /// A hint taken in a game.
    Hint { technique: Technique },
    /// The technique's latest hint was followed to its proof, or applied.
    Answer { technique: Technique },
    /// Unaided moves in one game for which this was the easiest justification.
    Used { technique: Technique, times: u32 },
    /// A pattern put to the tutor, and whether it held.
    Claim { technique: Technique, valid: bool },
}

impl Event {
    /// The technique that it is about.
    pub fn technique(&self) -> Option<Technique> {
        match self {
            Self::Lesson { lesson } | Self::Part { lesson, .. } => lesson.as_str().parse().ok(),
            Self::Skill { .. } | Self::Word { .. } => None,
            Self::Drill { technique, .. }
            | Self::Hunt { technique, .. }
            | Self::Placed { technique }
            | Self::Goal { technique }
            | Self::Puzzle { technique, .. }
            | Self::Hint { technique }
            | Self::Answer { technique }
            | Self::Used { technique, .. }
            | Self::Claim { technique, .. } => Some(*technique),
        }
    }

    /// What an event of a game adds to the log at once, so that a game that is never finished counts too.
    pub fn of_action(action: &Action) -> Option<Self> {
        match *action {
            Action::Hint { technique: Some(technique), depth: HintDepth::Name } => Some(Self::Hint { technique }),
            Action::Hint { technique: Some(technique), depth: HintDepth::Proof } => Some(Self::Answer { technique }),
            _ => None,
        }
    }

    /// What a finished game adds: the techniques used without a hint. `unaided` is its level, if it had no help at all.
    pub fn of_game(review: &Review, unaided: Option<Level>) -> Vec<Self> {
        let used = review.tallies.iter().filter(|tally| tally.uses > 0);
        // Basics are often worked in the head, and leave no move to credit.
        let is_outgrown = |it: &&Technique| it.level() <= Level::Medium && Some(it.level()) < unaided;
        let outgrown = Technique::ALL.iter().filter(is_outgrown).map(|&technique| Self::Placed { technique });
        used.map(|tally| Self::Used { technique: tally.technique, times: tally.uses }).chain(outgrown).collect()
    }
}

/// How much of a hunt the tutor does. It fades with success.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Guidance {
    /// The tutor searches, and the learner gives the result.
    #[default]
    Watch,
    /// Each question comes with a tip, and with where to look.
    Guided,
    /// The questions alone.
    Asked,
    /// Only the result is asked for.
    Alone,
}

impl Guidance {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Watch => "Watch me search",
            Self::Guided => "Search with tips",
            Self::Asked => "Tips if you ask",
            Self::Alone => "Now find one alone",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum DrillKind {
    /// The technique was named.
    Named,
    /// The player had to see which technique applies.
    Mixed,
    /// A pattern was shown, to be called valid or not.
    ValidOrNot,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum DrillOutcome {
    Right,
    /// True, but not by this technique.
    OtherReason,
    Wrong,
    GaveUp,
}

/// The most that was shown before the player answered or moved on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Help {
    #[default]
    None,
    /// The technique's name, or where to look.
    Nudge,
    /// The pattern, without its result.
    Pattern,
    Answer,
}

/// Names a lesson. The lesson of a technique has that technique's id.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct LessonId(String);

impl LessonId {
    pub fn new(id: impl Into<String>) -> Self {
        Self(id.into())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl From<Technique> for LessonId {
    fn from(technique: Technique) -> Self {
        Self::new(technique.id())
    }
}

impl fmt::Display for LessonId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}
