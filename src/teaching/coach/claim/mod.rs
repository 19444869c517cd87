//! "Is my pattern right?": going down a technique's conditions for the cells that a player marked.

mod als;
mod basic;
mod beyond;
mod bug;
mod chain;
mod coloring;
mod deadly;
mod empty_rectangle;
mod fish;
mod footing;
mod forcing;
mod guide;
mod judge;
mod likeness;
mod nearly;
mod paths;
mod rectangle;
mod stated;
mod sue_de_coq;
#[cfg(test)]
mod tests;
mod unnamed;
mod wing;

pub use super::assessment::{Assessment, ClaimOutcome, Failure, Fault};
pub use footing::Footing;
pub use guide::{Guide, SetGuide, UNNAMED_SETS};
pub use unnamed::{Identified, Marking};

use self::judge::{ClaimJudge, Ruling, refuse_removal};
use super::conditions::misshapen;
use crate::engine::explain::words::effect;
use crate::engine::explain::{Frame, Role};
use crate::engine::grid::{Board, CandidateSet, CellSet, DigitSet};
use crate::engine::technique::{Step, Technique};
use crate::engine::tutor::{Hint, Unproved};

/// A pattern that a player believes is there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Claim {
    pub technique: Technique,
    /// In any order. Which is which is worked out, and so is the split where all cells are in one set.
    pub sets: Vec<CellSet>,
    /// The candidates of each color, where a coloring is claimed by candidates. `sets` then has their cells.
    pub colors: Vec<CandidateSet>,
    /// Digits that the pattern is about. May be empty.
    pub digits: DigitSet,
    /// Candidates that the player expects it to remove. May be empty.
    pub removals: CandidateSet,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unjudged {
    #[error("a claim of {0} cannot be judged from marked cells")]
    NoConditions(Technique),
    #[error(transparent)]
    Unproved(#[from] Unproved),
}

impl Claim {
    pub fn new(technique: Technique, sets: impl IntoIterator<Item = CellSet>) -> Self {
        let sets = sets.into_iter().filter(|set| !set.is_empty()).collect();
        Self { technique, sets, colors: Vec::new(), digits: DigitSet::EMPTY, removals: CandidateSet::EMPTY }
    }

    pub fn cells(&self) -> CellSet {
        self.sets.iter().copied().collect()
    }

    /// Judges it on a board whose candidates can be trusted. This is quick.
    pub fn judge(&self, board: &Board) -> Result<Assessment, Unjudged> {
        let guide = Guide::of(self.technique).ok_or(Unjudged::NoConditions(self.technique))?;
        let mut judge = ClaimJudge::new(board, self);
        let outcome = match self.rule(&mut judge, &guide) {
            Ok(None) => {
                ClaimOutcome::Idle(judge.frame("The pattern holds, but there is nothing here for it to remove."))
            }
            Ok(Some(step)) => {
                self.sum_up(&mut judge, &step);
                ClaimOutcome::Proved(Box::new(Hint::checked(board, step)?))
            }
            Err(unmet) => {
                let mut failure = judge.failure(unmet);
                self.try_relatives(&mut failure, board, &guide)?;
                ClaimOutcome::Failed(failure)
            }
        };
        Ok(Assessment::new(judge.passed, outcome))
    }

    /// Judges it where the player may have made mistakes, or left notes out. A hint's board is the sound one.
    pub fn judge_on(&self, footing: &Footing) -> Result<Assessment, Unjudged> {
        let guide = Guide::of(self.technique).ok_or(Unjudged::NoConditions(self.technique))?;
        footing.assess(|board| self.judge(board), |board| self.rule(&mut ClaimJudge::new(board, self), &guide).is_ok())
    }

    /// Judges it on an imported position.
    pub fn judge_position(&self, board: &Board) -> Result<Assessment, Unjudged> {
        self.judge_on(&Footing::of_import(board))
    }

    fn rule(&self, judge: &mut ClaimJudge, guide: &Guide) -> Ruling {
        if self.cells().is_empty() && guide.sets.iter().any(|set| !set.optional) {
            return misshapen(Fault::SetCount, format!("No cells are marked. {}", guide.text), CellSet::EMPTY);
        }
        let step = (guide.conditions)(judge)?;
        let step = judge.as_expected(step)?;
        match (self.removals - *judge.board.live()).first() {
            Some(gone) => refuse_removal(Fault::WrongRemoval, gone, "it is not a candidate there"),
            None => Ok(step),
        }
    }

    /// Ticks the removals that the player expected, and gives the pattern its usual name.
    fn sum_up(&self, judge: &mut ClaimJudge, step: &Step) {
        if step.technique != self.technique {
            judge.tick(format!("The closer name for this pattern is {}.", step.technique));
        }
        if !self.removals.is_empty() {
            let text = if step.eliminations.is_subset(&self.removals) {
                "It removes what you expected."
            } else {
                "It removes what you expected, and more."
            };
            judge.tick(text).candidates(Role::Eliminate, self.removals);
        }
    }

    /// Says so if the same cells make a related pattern.
    fn try_relatives(&self, failure: &mut Failure, board: &Board, guide: &Guide) -> Result<(), Unproved> {
        let as_relative = |&technique: &Technique| {
            let claim = Self { technique, ..self.clone() };
            claim.rule(&mut ClaimJudge::new(board, &claim), &Guide::of(technique)?).ok()
        };
        let others = guide.relatives.iter().filter(|&&technique| technique != self.technique);
        let holding: Vec<_> = others.filter_map(|technique| Some((*technique, as_relative(technique)?))).collect();
        let step = holding.iter().find_map(|(_, step)| step.clone());
        failure.instead = step.map(|step| Hint::checked(board, step)).transpose()?;
        let text = match (&failure.instead, holding.first()) {
            (Some(hint), _) => {
                failure.remark = Some(recommend(hint));
                return Ok(());
            }
            (None, Some((technique, _))) => {
                format!("These cells are valid as {technique}, but it removes nothing here.")
            }
            (None, None) if failure.fault == Fault::DigitOutsideIntersection => sue_de_coq::NOT_EXTENDED.to_owned(),
            (None, None) => return Ok(()),
        };
        failure.remark = Some(Frame { text: text.into(), ..failure.frame.clone() });
        Ok(())
    }
}

fn recommend(hint: &Hint) -> Frame {
    let step = hint.step();
    let text = format!("But these cells are valid as {}, which {}.", step.technique, effect(step));
    Frame::new(text, hint.explain().summary().clone())
}
