//! Judging a whole posted solution, and writing one.
//!
//! Steps are followed in order, with the basics that go unsaid played between them. Each is proved from what it names
//! and nothing more: by the judge of its form where there is one, and else by a net over the truths that it names.

mod argue;
mod deadly;
mod ending;
mod follow;
mod named;
mod objection;
mod pasted;
mod patterns;
mod solution;
#[cfg(test)]
mod tests;
mod write;

pub use follow::follow;
pub use pasted::Pasted;
pub use solution::{Solution, SolutionStep};
pub use write::{written, written_cases};

use serde::Serialize;

use super::claim::{Failure, Fault};
use crate::engine::explain::Frame;
use crate::engine::explain::words::{agree, and};
use crate::engine::grid::Board;
use crate::engine::notation::post::PostedStep;
use crate::engine::tutor::Hint;

/// A post, step by step. It ends early at a step whose result is false.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Walkthrough {
    pub start: Board,
    /// Never empty.
    pub steps: Vec<JudgedStep>,
    /// The basics after the last step.
    pub closing: Vec<Hint>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct JudgedStep {
    /// Counted from 1.
    pub line: usize,
    /// What was written, on one line and safe to show.
    pub quote: String,
    pub form: StepForm,
    /// What was played since the step before.
    pub basics: Vec<Hint>,
    /// The position that it was judged in.
    pub board: Board,
    pub verdict: StepVerdict,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StepVerdict {
    /// These, in turn, give its results.
    Proved(Vec<Hint>),
    /// The same in an earlier position. Basics, or another solution in the post, have given its results since.
    ProvedEarlier(Vec<Hint>),
    /// It holds, and changes nothing.
    Moot(Frame),
    /// The failure's fault says whether the writer is to blame.
    Stopped(Objection),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Objection {
    pub failure: Box<Failure>,
    /// The step with a typo mended, safe to show.
    pub correction: Option<String>,
}

/// How a step is written. The serialized names are part of `claim`'s JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum StepForm {
    Basic,
    Chain,
    /// Chains with cases, brackets or memory.
    Network,
    Implications,
    /// Berthier's notation, and truths and links.
    Truths,
    Pattern,
    Name,
    /// A result with no argument.
    Result,
    /// `stte` and its kin.
    Ending,
}

impl StepForm {
    pub fn of(step: &PostedStep) -> Self {
        match step {
            _ if step.is_basic() && !step.has_reasoning() => Self::Basic,
            _ if !step.branches.is_empty() => Self::Implications,
            _ if !step.parts.truths.is_empty() || !step.parts.links.is_empty() => Self::Truths,
            _ if named::is_plain_chain(step) => Self::Chain,
            _ if step.has_reasoning() => Self::Network,
            _ if step.has_argument() || !step.parts.houses.is_empty() => Self::Pattern,
            _ if step.names.is_empty() => Self::Result,
            _ => Self::Name,
        }
    }
}

impl JudgedStep {
    pub fn objection(&self) -> Option<&Objection> {
        if let StepVerdict::Stopped(objection) = &self.verdict { Some(objection) } else { None }
    }

    pub fn hints(&self) -> &[Hint] {
        match &self.verdict {
            StepVerdict::Proved(hints) | StepVerdict::ProvedEarlier(hints) => hints,
            StepVerdict::Moot(_) | StepVerdict::Stopped(_) => &[],
        }
    }

    /// The position that it leaves, before any basics.
    pub fn after(&self) -> Board {
        self.hints().last().map_or(self.board, Hint::after)
    }

    /// Whether it only says a basic step that is played anyway.
    pub fn is_routine(&self) -> bool {
        self.form == StepForm::Basic && matches!(self.verdict, StepVerdict::Moot(_))
    }
}

impl Objection {
    pub fn blames(&self) -> bool {
        self.failure.fault.blames()
    }
}

impl Walkthrough {
    /// The first step that fails, or could not be followed.
    pub fn trouble(&self) -> Option<(&JudgedStep, &Objection)> {
        self.steps.iter().find_map(|step| Some((step, step.objection()?)))
    }

    /// Every move from the start, up to the first trouble.
    pub fn path(&self) -> Vec<&Hint> {
        let mut path = Vec::new();
        for step in &self.steps {
            path.extend(&step.basics);
            match &step.verdict {
                StepVerdict::Proved(hints) => path.extend(hints),
                StepVerdict::Stopped(_) => return path,
                StepVerdict::ProvedEarlier(_) | StepVerdict::Moot(_) => {}
            }
        }
        path.extend(&self.closing);
        path
    }

    /// Whether it has more to say than the judge of one chain, whose verdict on the same text is given.
    ///
    /// That judge knows no other notation, plays no basics after the chain, and stops at the first result.
    pub fn outdoes(&self, is_chain_valid: bool) -> bool {
        let mut told = self.steps.iter().filter(|step| step.form != StepForm::Ending && !step.is_routine());
        let has_false_ending = self.trouble().is_some_and(|(step, _)| step.form == StepForm::Ending);
        match (told.next(), told.next()) {
            (None, _) => false,
            (Some(_), Some(_)) => true,
            (Some(only), None) => match &only.verdict {
                _ if has_false_ending && only.objection().is_none() => true,
                _ if is_chain_valid => false,
                StepVerdict::Proved(_) => true,
                StepVerdict::Stopped(objection) => {
                    objection.failure.fault != Fault::Unreadable
                        && ![StepForm::Chain, StepForm::Network].contains(&only.form)
                }
                StepVerdict::ProvedEarlier(_) | StepVerdict::Moot(_) => false,
            },
        }
    }

    /// Where the path ends.
    pub fn end(&self) -> Board {
        self.path().last().map_or(self.start, |hint| hint.after())
    }

    /// `Of 5 steps, 4 hold and 1 fails.`
    pub fn summary(&self) -> String {
        let told = || self.steps.iter().filter(|step| step.form != StepForm::Ending || step.objection().is_some());
        let count =
            |blame: Option<bool>| told().filter(|step| step.objection().map(Objection::blames) == blame).count();
        let tallies = [
            (count(None), "holds", "hold"),
            (count(Some(true)), "fails", "fail"),
            (count(Some(false)), "could not be followed", "could not be followed"),
        ];
        let parts = tallies
            .iter()
            .filter(|it| it.0 > 0)
            .map(|&(count, one, many)| format!("{count} {}", agree(count, one, many)));
        let left = self.end().open().len();
        match (self.trouble(), told().count()) {
            (Some(_), 1) if count(Some(true)) == 1 => "The step fails.".to_owned(),
            (Some(_), 1) => "The step could not be followed.".to_owned(),
            (Some(_), all) => format!("Of {all} steps, {}.", and(parts)),
            (None, _) if left == 0 => "Every step holds, and the puzzle is solved.".to_owned(),
            (None, _) => format!("Every step holds. After basics, {left} cells are still open."),
        }
    }
}
