//! Why a step has not been proved. The writer is blamed only where no reading of the step could be right.

use super::argue::{StepAttempt, as_chain, mistyped_target, open_part, readings};
use super::{Objection, StepForm, named, patterns};
use crate::engine::explain::words::{and, grouped, placings, removals};
use crate::engine::explain::{Frame, Marks, Role};
use crate::engine::grid::{Board, Candidate, CandidateSet, Conclusions};
use crate::engine::notation::post::PostedStep;
use crate::engine::technique::Technique::{self, *};
use crate::engine::technique::{Family, Level, Solver, TechniqueSet, Work};
use crate::teaching::coach::a_or_an;
use crate::teaching::coach::chain::judge_text;
use crate::teaching::coach::claim::{Failure, Fault, Footing};
use crate::teaching::coach::frame;

/// The search for a proof that is wanted only to say how near the step came.
const WORK: usize = 400_000;
/// The steps beyond basics that a writer may have taken without a word.
const MOST_UNSAID: usize = 6;
/// Patterns that mean the same to everyone, and are always written with all of their cells.
const RIGID: &[Technique] = &[XyWing, XyzWing, SueDeCoq, ExtendedSueDeCoq, DoublyLinkedAlsXz, AlsXz];

pub struct StepStanding {
    /// Every earlier step has been followed.
    pub is_abreast: bool,
    /// With its results the puzzle has no solution.
    pub is_false: bool,
    /// The position with no basics but those that were stated.
    pub first: Board,
}

impl Objection {
    pub(super) fn new(fault: Fault, text: String, culprits: CandidateSet) -> Self {
        let frame = frame(text, |marks| marks.cells(Role::Fin, culprits.cells()).candidates(Role::Fin, culprits));
        Self::from(Failure::new(fault, frame, culprits.cells(), culprits.digits()))
    }

    /// The same words, as the reason why the step could not be followed.
    pub(super) fn unless(mut self, is_doubtful: bool) -> Self {
        if is_doubtful && self.blames() {
            self.failure.fault = Fault::Unproved;
        }
        self
    }

    fn remarking(mut self, text: String) -> Self {
        self.failure.remark = Some(Frame::new(text, self.failure.frame.marks.clone()));
        self
    }
}

impl From<Box<Failure>> for Objection {
    fn from(failure: Box<Failure>) -> Self {
        Self { failure, correction: None }
    }
}

pub fn no_steps() -> Objection {
    let text = "No step was found. A step names cells, such as r4c5, or a technique.";
    Objection::new(Fault::Unreadable, text.to_owned(), CandidateSet::EMPTY)
}

pub fn to(board: &Board, step: &PostedStep, standing: &StepStanding) -> Objection {
    if let Some((line, slip)) = &step.slip {
        let text = format!("Line {line} cannot be read, at {slip}.");
        return corrected(Objection::new(Fault::Unreadable, text, CandidateSet::EMPTY), board, step);
    }
    let aim = open_part(&readings(step)[0], board);
    let is_literal = !step.is_prose && step.results.unsigned.is_empty();
    if standing.is_false && is_literal {
        let false_result = || Objection::new(Fault::WrongRemoval, false_words(aim), aim.eliminations | aim.placements);
        let by_form = by_form(board, step, aim, standing).filter(Objection::blames);
        return corrected(by_form.unwrap_or_else(false_result), board, step);
    }
    let mut attempt = StepAttempt { step, is_last: false, work: &mut Work::new(WORK) };
    let Some(objection) = by_form(board, step, aim, standing) else {
        let argued = attempt.prove(board, aim).filter(|_| !aim.is_empty());
        let Some(stray) = argued.and_then(|argued| named::stray_target(board, step, &argued.hints, attempt.work))
        else {
            return unfollowed(board, step, aim);
        };
        let Candidate { cell, digit } = stray;
        let text = format!("The rest holds, but {cell} has no {digit}, and the step would not remove one there.");
        return Objection::new(Fault::Unproved, text, stray.into());
    };
    if !aim.is_empty() && attempt.toward(board, &named::grounds(board, step), aim).is_some() {
        // An unmarked memory looks just like a slip, so it takes a likely typo to tell them apart.
        let objection = corrected(objection, board, step);
        let is_doubtful = step.is_prose || objection.correction.is_none() && objection.failure.fault != Fault::Shape;
        let remark = "Its result does follow from the cells that it names.".to_owned();
        let objection = if objection.correction.is_none() { objection.remarking(remark) } else { objection };
        return objection.unless(is_doubtful || !standing.is_abreast);
    }
    if let Some(technique) = unsaid_step(board, &mut attempt) {
        let text = format!("It holds only after {}, which the post does not give.", a_or_an(technique));
        return objection.remarking(text).unless(true);
    }
    let is_gone = aim.is_empty() && !step.results.is_empty();
    corrected(objection, board, step).unless(step.is_prose || is_gone || !standing.is_abreast)
}

fn false_words(aim: Conclusions) -> String {
    let deed = match (aim.eliminations.is_empty(), aim.placements.is_empty()) {
        (false, true) => format!("Removing {}", removals(&aim.eliminations)),
        (true, false) => format!("Placing {}", placings(&aim.placements)),
        _ => format!("Removing {} and placing {}", removals(&aim.eliminations), placings(&aim.placements)),
    };
    format!("{deed} leaves the puzzle with no solution.")
}

/// The first condition of its form that the step does not meet.
fn by_form(board: &Board, step: &PostedStep, aim: Conclusions, standing: &StepStanding) -> Option<Objection> {
    let unmet =
        |board: &Board| Some(Objection::from(named::audit(board, step).err()?.failure(board, Marks::default())));
    match StepForm::of(step) {
        StepForm::Chain => {
            let failure = as_chain(board, step, aim)?.failure().cloned().map(Box::new);
            let objection = Objection::from(failure.or_else(|| mistyped_target(board, step, aim))?);
            // Sets, and links that do not take turns, are written in many ways.
            let has_set = named::nodes(step).any(|node| node.digits.has_several());
            let is_dialect = objection.failure.fault == Fault::NotAlternating || step.names_family(Family::Uniqueness);
            let objection = corrected(objection, board, step);
            let is_about_result = matches!(objection.failure.fault, Fault::WrongRemoval | Fault::TargetUnseen);
            let is_unexplained = objection.correction.is_none() && !standing.is_false;
            let is_doubtful = is_dialect || (has_set || is_about_result) && is_unexplained;
            Some(objection.unless(is_doubtful))
        }
        StepForm::Network => Some(unmet(board)?.unless(true)),
        StepForm::Implications => Some(unmet(board)?.unless(unmet(&standing.first).is_none())),
        StepForm::Truths => uncovered(board, step),
        StepForm::Basic | StepForm::Pattern => {
            let nearest =
                patterns::claims(board, step, aim.eliminations & *board.live()).max_by_key(|it| it.passed.len())?;
            let failure = nearest.failure()?;
            let is_rigid = step.techniques().iter().all(|it| RIGID.contains(&it) || it.family() == Family::Subset);
            let is_partial = matches!(failure.fault, Fault::CellCount | Fault::SetCount);
            Some(Objection::from(Box::new(failure.clone())).unless(!is_rigid || is_partial))
        }
        StepForm::Name | StepForm::Result | StepForm::Ending => None,
    }
}

fn uncovered(board: &Board, step: &PostedStep) -> Option<Objection> {
    let (left, counted) =
        (Some(named::uncovered(board, step)).filter(|it| !it.is_empty())?, named::counted(board, step));
    let idle: Vec<_> = step.parts.links.iter().filter(|link| !link.candidates().intersects(&counted)).collect();
    let text = format!("The links must hold every candidate of the truths, but none has {}.", grouped(&left, "in"));
    let objection = Objection::new(Fault::Shape, text, left);
    Some(if idle.is_empty() {
        objection.unless(true)
    } else {
        objection.remarking(format!("And nothing is held by {}.", and(idle)))
    })
}

/// The hardest of a few easy steps after which it holds, if it does.
fn unsaid_step(board: &Board, attempt: &mut StepAttempt) -> Option<Technique> {
    let (solver, mut unsaid) = (Solver::with(TechniqueSet::up_to(MultiColoring)), Vec::new());
    let results = readings(attempt.step)[0];
    for (before, next) in
        solver.path(*board).filter(|(_, next)| next.technique.level() > Level::Medium).take(MOST_UNSAID)
    {
        let aim = open_part(&results, &before);
        if !unsaid.is_empty() && aim.is_empty() == results.is_empty() && attempt.argue(&before, aim).is_some() {
            return unsaid.into_iter().max();
        }
        unsaid.push(next.technique);
    }
    None
}

/// With the one small change after which a chain holds, if there is one.
fn corrected(mut objection: Objection, board: &Board, step: &PostedStep) -> Objection {
    if objection.correction.is_none() && (step.slip.is_some() || named::is_plain_chain(step)) {
        let correction = judge_text(&Footing::of_import(board), &step.text).ok().and_then(|report| report.correction);
        if let Some(correction) = correction {
            objection = objection.remarking(format!("It holds with one change. Did you mean {}?", correction.excerpt));
            objection.correction = Some(correction.text);
        }
    }
    objection
}

fn unfollowed(board: &Board, step: &PostedStep, aim: Conclusions) -> Objection {
    let (targets, form) = (aim.eliminations | aim.placements, StepForm::of(step));
    let (fault, text) = match form {
        StepForm::Result => {
            (Fault::Unproved, "It gives no reason for its result, and basics do not reach it.".to_owned())
        }
        StepForm::Name => (Fault::Unproved, "No pattern of that name is here that does what it says.".to_owned()),
        StepForm::Pattern if step.names.is_empty() && step.results.is_empty() => {
            (Fault::Unreadable, "It names cells, but no result could be read, and none follows from them.".to_owned())
        }
        _ if targets.is_empty() => (Fault::Unproved, "Nothing was found to follow from what it names.".to_owned()),
        _ => (Fault::Unproved, format!("No proof about {} was found in what it names.", grouped(&targets, "in"))),
    };
    let mut objection = Objection::new(fault, text, targets);
    let named = named::spoken_of(step) & *board.live();
    objection
        .failure
        .frame
        .marks
        .cells(Role::Pivot, step.parts.cells() - targets.cells())
        .candidates(Role::SetA, named - targets);
    objection
}
