//! "Valid or not?": true patterns and near misses, shown alike.

use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{Rng, RngExt};

use super::{Pick, deal, position};
use crate::engine::explain::words::effect;
use crate::engine::explain::{Frame, Marks};
use crate::engine::grid::{Board, CandidateSet, Cell, CellSet};
use crate::engine::technique::{Level, Pattern, Technique};
use crate::engine::tutor::Hint;
use crate::teaching::coach::claim::Claim;
use crate::teaching::course::bank::EntryKind;
use crate::teaching::course::look_alike::{Conclusion, LookAlike};
use crate::teaching::course::question::{Feedback, Question};
use crate::teaching::course::{Fault, needs_notes, redraw, solution};

/// What is the matter with a near miss. Its conclusion is always false, and not merely unproved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NearMiss {
    /// The pattern has no room for one candidate that is there.
    Overlooked,
    /// The pattern holds, but does not reach the target.
    Misaimed,
    /// One of its cells is not the right one.
    Misplaced,
}

impl NearMiss {
    pub const ALL: [Self; 3] = [Self::Overlooked, Self::Misaimed, Self::Misplaced];
}

/// As likely to be valid as not.
pub fn serve(technique: Technique, rng: &mut impl Rng) -> Result<Question, Fault> {
    let flaw = if rng.random() { NearMiss::ALL.choose(rng).copied() } else { None };
    with(flaw, technique, rng)
}

/// Where a pattern cannot be given the flaw that is asked for, a candidate is overlooked.
pub fn with(flaw: Option<NearMiss>, technique: Technique, rng: &mut impl Rng) -> Result<Question, Fault> {
    let question = match flaw {
        None => Some(sound(position(technique, Pick::Any, rng)?, rng)?),
        Some(NearMiss::Overlooked) => None,
        Some(NearMiss::Misaimed) => misaimed(&position(technique, Pick::Any, rng)?)?,
        Some(NearMiss::Misplaced) => misplaced(&position(technique, Pick::Any, rng)?)?,
    };
    Ok(question.map_or_else(|| overlooked(technique, rng), Ok)?.with_notes(needs_notes(technique)))
}

fn sound(hint: Hint, rng: &mut impl Rng) -> Result<Question, Fault> {
    let (step, told) = (hint.step(), hint.explain());
    let conclusion = Conclusion::all(step).choose(rng).ok_or(Fault::NoExercise(step.technique))?;
    let reason = Frame::new(format!("Every condition holds. It {}.", effect(step)), told.summary().clone());
    let question = Question::yes_or_no(hint.board(), conclusion.question(step.technique, told.pattern), true, reason);
    Ok(question.amended(move |verdict| Feedback { hint: Some(hint.clone()), ..verdict }))
}

fn overlooked(technique: Technique, rng: &mut impl Rng) -> Result<Question, Fault> {
    let miss = deal(technique, EntryKind::LookAlike, Pick::Any, rng, |entry| Ok(LookAlike::of(technique, entry)?))?;
    Ok(Question::yes_or_no(miss.board(), miss.question(), false, miss.flaw()?))
}

/// The claim of a step whose conditions are quick to go through.
fn claim_of(hint: &Hint) -> Option<Claim> {
    Claim::of(hint.board(), hint.step()).filter(|claim| claim.technique.level() <= Level::Master)
}

/// Asks about the most tempting target that is in fact its cell's digit, if the claim fails with it.
fn refused(board: &Board, claim: Claim, shown: Marks) -> Result<Option<Question>, Fault> {
    let (cells, truth) = (claim.cells(), solution(board).map_or(CandidateSet::EMPTY, |solution| solution.filled()));
    let nearby = CandidateSet::product(claim.removals.digits(), cells.any_peers() - cells) & *board.live() & truth;
    let Some(target) = nearby.iter().max_by_key(|target| (target.cell.peers() & cells).len()) else { return Ok(None) };
    let prompt = Conclusion::Remove(target).question(claim.technique, shown);
    let assessment = Claim { removals: target.into(), ..claim }.judge(board)?;
    let reason = assessment.failure().map(|it| Frame { text: it.frame.text.after("It fails. "), ..it.frame.clone() });
    Ok(reason.map(|reason| Question::yes_or_no(board, prompt, false, reason)))
}

fn misaimed(hint: &Hint) -> Result<Option<Question>, Fault> {
    claim_of(hint).map_or(Ok(None), |claim| refused(hint.board(), claim, hint.explain().pattern))
}

/// Swaps one cell for the neighbor with which the most conditions still hold.
fn misplaced(hint: &Hint) -> Result<Option<Question>, Fault> {
    let (board, is_tangled) = (hint.board(), matches!(hint.step().pattern, Pattern::Chain(_) | Pattern::Coloring(_)));
    let Some(claim) = claim_of(hint).filter(|claim| !is_tangled && claim.cells().has_several()) else {
        return Ok(None);
    };
    let swapped = |old: Cell, new: Cell| {
        let swap = |set: &CellSet| if set.contains(old) { set.without(old).with(new) } else { *set };
        Claim { sets: claim.sets.iter().map(swap).collect(), removals: CandidateSet::EMPTY, ..claim.clone() }
    };
    let mut best = None;
    for old in claim.cells() {
        for new in (old.peers() & board.open()) - claim.cells() {
            let assessment = swapped(old, new).judge(board)?;
            let likeness = (assessment.passed.len(), (board.marks(old) & board.marks(new)).len());
            let fails = assessment.failure().is_some_and(|failure| failure.instead.is_none());
            best = best.max(fails.then_some((likeness, old, new)));
        }
    }
    let Some((_, old, new)) = best else { return Ok(None) };
    let shown =
        redraw::moved(&hint.explain().pattern, board, |cell| if cell == old { new } else { cell }, |digit| digit);
    refused(board, Claim { removals: claim.removals, ..swapped(old, new) }, shown)
}
