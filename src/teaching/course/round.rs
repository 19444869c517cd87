//! A set of exercises: its goal, what comes next in it, where it ends, and what it came to.

use std::time::Duration;

use rand::Rng;

use super::drill::{self, Drill, Pick, quiz};
use super::knack::Knack;
use super::progress::{DrillKind, DrillOutcome, Event, Guidance, Help, KNACK_RUN, Mastery, Progress, RECENT, RELIABLE};
use super::question::{Question, result};
use super::{Fault, hunt, needs_notes};
use crate::engine::explain::words::{and, count, number};
use crate::engine::technique::{Technique, TechniqueSet};
use crate::engine::tutor::Hint;

const DRILLS: usize = 5;
/// Of the bands from plain to crowded, one for each drill of a set, hunts keep to the first few.
const HUNTED_BANDS: usize = 2;
const QUIZZES: usize = 8;
/// A set that ends on success ends here in any case.
const LONGEST: usize = 8;
/// The placement test's questions. Each stands for all that it builds on.
const LADDER: [Technique; 9] = [
    Technique::HiddenSingle,
    Technique::NakedSingle,
    Technique::NakedPair,
    Technique::Pointing,
    Technique::NakedTriple,
    Technique::XyWing,
    Technique::XWing,
    Technique::UniqueRectangle1,
    Technique::XyChain,
];
/// No question of the placement test begins later, so that it stays under five minutes.
const PLACEMENT_TIME: Duration = Duration::from_secs(4 * 60);

/// A mix is never smaller than this, or it would name its technique.
const LEAST_MIX: usize = 3;

/// The techniques that the player has met.
pub fn mix(progress: &Progress) -> TechniqueSet {
    let met = progress.skills().filter(|skill| skill.mastery() > Mastery::New).map(|skill| skill.technique);
    let met = met.collect::<TechniqueSet>() | progress.known();
    if met.iter().count() < LEAST_MIX { met | Technique::ALL.iter().copied().take(LEAST_MIX).collect() } else { met }
}

/// One exercise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Card {
    /// With `Guidance::Alone` it is a drill.
    Hunt(Technique, Guidance),
    /// One technique of the mix, unnamed.
    Mixed(Technique, TechniqueSet),
    Quiz(Technique),
    Knack(Knack),
    /// A question of the placement test.
    Probe(Technique),
}

/// A card as it is put to the player.
#[derive(Clone)]
pub struct Dealt {
    pub card: Card,
    pub question: Question,
    /// The step to hunt for, if the player asks for help in finding it.
    pub quarry: Option<Hint>,
}

impl Card {
    pub fn deal(self, pick: Pick, rng: &mut impl Rng) -> Result<Dealt, Fault> {
        match self {
            Self::Quiz(technique) => {
                quiz::serve(technique, rng).map(|question| Dealt { card: self, question, quarry: None })
            }
            Self::Knack(knack) => knack.question(rng).map(|question| Dealt { card: self, question, quarry: None }),
            Self::Hunt(technique, _) | Self::Mixed(technique, _) | Self::Probe(technique) => {
                self.on(drill::position(technique, pick, rng)?)
            }
        }
    }

    /// The card on a given step.
    pub fn on(self, hint: Hint) -> Result<Dealt, Fault> {
        let technique = hint.step().technique;
        let is_search = matches!(self, Self::Hunt(_, Guidance::Alone) | Self::Mixed(..));
        let quarry = Some(hint.clone()).filter(|_| is_search && hunt::covers(technique));
        let question = match self {
            Self::Hunt(_, guidance) if guidance < Guidance::Alone => hunt::of(&hint)?,
            Self::Mixed(_, mix) => Drill::mixed(hint, mix).question(),
            // Showing the pattern keeps the test short. That of a single would be the answer.
            Self::Probe(_) if needs_notes(technique) => result::of_hint(&hint),
            _ => Drill::named(hint).question(),
        };
        Ok(Dealt { card: self, question, quarry })
    }

    /// In a mix, not to be shown before the answer or some help.
    pub fn technique(self) -> Option<Technique> {
        match self {
            Self::Hunt(it, _) | Self::Mixed(it, _) | Self::Quiz(it) | Self::Probe(it) => Some(it),
            Self::Knack(_) => None,
        }
    }

    pub fn guidance(self) -> Guidance {
        if let Self::Hunt(_, guidance) = self { guidance } else { Guidance::Alone }
    }

    /// What to log.
    pub fn event(self, outcome: DrillOutcome, help: Help, time: Duration) -> Option<Event> {
        let drill = |technique, kind| Some(Event::Drill { technique, kind, outcome, time, help });
        match self {
            Self::Hunt(technique, Guidance::Alone) => drill(technique, DrillKind::Named),
            Self::Hunt(technique, guidance) => Some(Event::Hunt { technique, guidance, outcome, help }),
            Self::Mixed(technique, _) => drill(technique, DrillKind::Mixed),
            Self::Quiz(technique) => drill(technique, DrillKind::ValidOrNot),
            Self::Knack(skill) => Some(Event::Skill { skill, outcome }),
            Self::Probe(technique) => {
                (outcome == DrillOutcome::Right && help == Help::None).then_some(Event::Placed { technique })
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exercise {
    Hunt(Technique),
    Drill(Technique),
    /// Plain positions, only until the technique is known.
    WarmUp(Technique),
    Mixed,
    /// On one technique, or else on the mix.
    Quiz(Option<Technique>),
    Knack(Knack),
    Placement,
}

pub struct Round {
    pub exercise: Exercise,
    /// Each card so far, and whether it was answered rightly with no help asked for.
    results: Vec<(Card, bool)>,
    spent: Duration,
}

impl Round {
    pub fn new(exercise: Exercise) -> Self {
        Self { exercise, results: Vec::new(), spent: Duration::ZERO }
    }

    pub fn note(&mut self, card: Card, outcome: DrillOutcome, help: Help, time: Duration) {
        self.results.push((card, outcome == DrillOutcome::Right && help == Help::None));
        self.spent += time;
    }

    pub fn played(&self) -> usize {
        self.results.len()
    }

    fn right(&self) -> usize {
        self.results.iter().filter(|(_, is_right)| *is_right).count()
    }

    /// How many of the latest results are all right, or all not.
    fn run(&self, is_right: bool) -> usize {
        self.results.iter().rev().take_while(|result| result.1 == is_right).count()
    }

    fn is_found_alone(&self) -> bool {
        matches!(self.results.last(), Some((Card::Hunt(_, Guidance::Alone), true)))
    }

    fn lately_right(&self) -> usize {
        self.results.iter().rev().take(RECENT).filter(|(_, is_right)| *is_right).count()
    }

    /// The most cards that the set can have.
    pub fn length(&self) -> usize {
        match self.exercise {
            Exercise::Drill(_) | Exercise::Mixed => DRILLS,
            Exercise::Quiz(_) => QUIZZES,
            Exercise::Hunt(_) | Exercise::WarmUp(_) | Exercise::Knack(_) => LONGEST,
            Exercise::Placement => LADDER.len(),
        }
    }

    /// The next card, and which position to deal it on. `None` at the end of the set.
    pub fn next(&self, progress: &Progress, rng: &mut impl Rng) -> Option<(Card, Pick)> {
        let played = Some(self.played()).filter(|&played| played < self.length())?;
        // Each set of drills runs from plain to crowded, and takes other positions than the set before.
        let ramp = |it| Pick::Ranked {
            band: played,
            bands: DRILLS,
            turn: ((progress.skill(it).drills as usize).saturating_sub(played) / DRILLS).cast_signed(),
        };
        Some(match self.exercise {
            Exercise::Hunt(_) if self.is_found_alone() => return None,
            Exercise::Hunt(technique) => {
                let skill = progress.skill(technique);
                let guidance = skill.guidance.min(if played == 0 { Guidance::Asked } else { Guidance::Alone });
                // Hunts take plain positions, from the end that the drills come to last.
                let served = (skill.hunts + skill.drills) as usize;
                let turn = -1 - (served / HUNTED_BANDS).cast_signed();
                (Card::Hunt(technique, guidance), Pick::Ranked { band: served % HUNTED_BANDS, bands: DRILLS, turn })
            }
            Exercise::Drill(technique) => (Card::Hunt(technique, Guidance::Alone), ramp(technique)),
            Exercise::WarmUp(_) if self.is_won() => return None,
            Exercise::WarmUp(technique) => {
                // The lesson has used the first positions.
                let turn = -1 - (progress.skill(technique).drills as usize).cast_signed();
                (Card::Hunt(technique, Guidance::Alone), Pick::Ranked { band: 0, bands: 2, turn })
            }
            Exercise::Mixed => {
                let technique = drill::choose(mix(progress), rng);
                (Card::Mixed(technique, mix(progress)), ramp(technique))
            }
            Exercise::Quiz(one) => (Card::Quiz(one.unwrap_or_else(|| drill::choose(mix(progress), rng))), Pick::Any),
            Exercise::Knack(_) if self.run(true) >= KNACK_RUN as usize => return None,
            Exercise::Knack(knack) => (Card::Knack(knack), Pick::Any),
            Exercise::Placement if self.run(false) >= 2 || self.spent >= PLACEMENT_TIME => return None,
            Exercise::Placement => (Card::Probe(LADDER[played]), Pick::Ranked { band: 0, bands: 1, turn: 0 }),
        })
    }

    /// In a few words, to keep in view. `help` is what has been asked for on this card.
    pub fn goal(&self, card: Card, help: Help) -> String {
        match self.exercise {
            _ if help > Help::None => "With help, it does not count".into(),
            Exercise::Hunt(_) => card.guidance().name().into(),
            Exercise::Drill(_) | Exercise::Mixed | Exercise::Quiz(_) => {
                format!("{} right unaided; goal {} of {}", self.right(), self.length() - 1, self.length())
            }
            Exercise::WarmUp(_) => format!("{} right unaided; goal {RELIABLE}", self.lately_right()),
            Exercise::Knack(_) => format!("{} in a row; goal {KNACK_RUN}", self.run(true)),
            Exercise::Placement => "Skip what is new to you".into(),
        }
    }

    pub fn is_won(&self) -> bool {
        match self.exercise {
            Exercise::Hunt(_) => self.is_found_alone(),
            Exercise::Drill(_) | Exercise::Mixed | Exercise::Quiz(_) => self.right() + 1 >= self.length(),
            Exercise::WarmUp(_) => self.lately_right() >= RELIABLE,
            Exercise::Knack(_) => self.run(true) >= KNACK_RUN as usize,
            Exercise::Placement => true,
        }
    }

    /// What the set came to and what earns the next stage, in paragraphs.
    pub fn summary(&self, progress: &Progress) -> Vec<String> {
        let score =
            format!("You got {} of {} right at the first try, without asking for help.", self.right(), self.played());
        let stage = |technique| {
            let skill = progress.skill(technique);
            format!("{technique}: {}. {}", skill.mastery().name(), skill.next_stage())
        };
        let of_cards = |is_right| -> TechniqueSet {
            self.results.iter().filter(|result| result.1 == is_right).filter_map(|(card, _)| card.technique()).collect()
        };
        let outlook = match self.exercise {
            Exercise::Hunt(technique) if self.is_won() => {
                format!("You found {technique} alone. {}", progress.skill(technique).next_stage())
            }
            Exercise::Hunt(_) => "Each hunt without a slip or a tip brings less help, until you find one alone.".into(),
            Exercise::Drill(technique) | Exercise::WarmUp(technique) => stage(technique),
            Exercise::Mixed | Exercise::Quiz(_) => match of_cards(false).iter().next() {
                Some(weakest) => format!("Look again at {}. {}", and(of_cards(false).iter()), stage(weakest)),
                None => of_cards(true).iter().next_back().map(stage).unwrap_or_default(),
            },
            Exercise::Knack(_) if self.is_won() => "You have this skill.".into(),
            Exercise::Knack(_) => format!("It takes {} right in a row.", number(KNACK_RUN as usize)),
            Exercise::Placement if self.right() == 0 => "The course will start from the beginning.".into(),
            Exercise::Placement => {
                let known = count(progress.known().iter().count(), "technique").to_string();
                format!(
                    "You know {}. With what they build on, the course will pass over {known}.",
                    and(of_cards(true).iter())
                )
            }
        };
        // A hunt is mostly helped, and a test is meant to reach what is not known: neither has a score.
        let is_scored = !matches!(self.exercise, Exercise::Hunt(_) | Exercise::Placement);
        is_scored.then_some(score).into_iter().chain([outlook]).collect()
    }
}
