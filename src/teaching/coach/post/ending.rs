//! Checking `stte` and its kin, and saying what is still needed where they are false.

use super::argue::{after_all, with_singles};
use super::{Objection, StepVerdict};
use crate::engine::explain::{Frame, Marks};
use crate::engine::grid::{Board, CandidateSet};
use crate::engine::notation::post::{Ending, PostedStep, Rest};
use crate::engine::route;
use crate::engine::technique::Technique::{self, *};
use crate::engine::technique::{Level, Solver, TechniqueSet};
use crate::teaching::coach::a_or_an;
use crate::teaching::coach::claim::Fault;

/// What is said to be left is not looked for beyond this.
const HARDEST_NAMED: Technique = Aic;

pub fn techniques(rest: Rest) -> TechniqueSet {
    let with = |more: &[Technique]| route::basics() | more.iter().copied().collect();
    match rest {
        Rest::Singles => TechniqueSet::up_to(NakedSingle),
        Rest::Basics => with(&[NakedQuad, HiddenQuad]),
        Rest::Simple => with(&[NakedQuad, HiddenQuad, XWing, Swordfish, XyWing, SimpleColoring, MultiColoring]),
    }
}

/// What the last step has left.
pub struct Remainder {
    pub board: Board,
    /// What its patterns also remove, though the writer does not say so.
    pub unsaid: CandidateSet,
    /// The step was judged after all basics, so the writer cannot have been further on.
    pub is_certain: bool,
    /// Basics have been named since, without their results.
    pub has_basics: bool,
}

impl Remainder {
    pub fn after(board: Board) -> Self {
        Self { board, unsaid: CandidateSet::EMPTY, is_certain: true, has_basics: false }
    }

    /// Takes in a basic step that the writer mentions.
    pub fn pass(&mut self, step: &PostedStep) {
        step.results.stated.apply(&mut self.board);
        let is_single = step.techniques().iter().all(|technique| technique.level() == Level::Easy);
        self.has_basics |= step.results.is_empty() && !is_single;
    }

    /// `closed` is the position after all the techniques that may be meant. Also gives the position to show.
    pub fn judge(&self, ending: Ending, closed: &Board, literal: &Board, is_abreast: bool) -> (Board, StepVerdict) {
        let by_singles = ending.rest == Rest::Singles && ending.is_formal && !self.has_basics;
        let stalled = if by_singles { with_singles(&self.board) } else { *closed };
        let said = match ending.rest {
            Rest::Singles if by_singles => "singles",
            Rest::Singles | Rest::Basics => "basics",
            Rest::Simple => "basics, fish, coloring and XY-Wings",
        };
        if stalled.is_solved() || with_singles(literal).is_solved() {
            return (
                self.board,
                StepVerdict::Moot(Frame::new(format!("From here {said} finish the puzzle."), Marks::default())),
            );
        }
        let needed = Solver::with(TechniqueSet::up_to(HARDEST_NAMED)).next(&stalled).map(|step| step.technique);
        let mut with_unsaid = stalled;
        with_unsaid.eliminate(&self.unsaid);
        let is_near = after_all(techniques(ending.rest), &with_unsaid).is_solved();
        // Some count fish and the like among the basics.
        let is_clear = by_singles || needed.is_none_or(|technique| technique.level() > Level::Hard);
        let is_to_blame = ending.is_formal && is_abreast && self.is_certain && is_clear && !is_near;
        let text = format!(
            "From here {said} do not finish the puzzle: they stop with {} cells open. {}",
            stalled.open().len(),
            match needed {
                _ if is_near => "They would, with all that the last step removes.".to_owned(),
                Some(technique) if by_singles && closed.is_solved() => {
                    format!("Basics do, beginning with {}.", a_or_an(technique))
                }
                Some(technique) => format!("The easiest step that is left is {}.", a_or_an(technique)),
                None => "What is left needs more than a plain chain.".to_owned(),
            }
        );
        let fault = if is_to_blame { Fault::FalseFinish } else { Fault::Unproved };
        (stalled, StepVerdict::Stopped(Objection::new(fault, text, CandidateSet::EMPTY)))
    }
}
