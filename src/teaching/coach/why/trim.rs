//! Leaving out the steps of a path that its end does not need.

use super::WhyQuestion;
use super::plan::FoundProof;
use crate::engine::grid::Board;
use crate::engine::proof::check;
use crate::engine::route::{self, Move};
use crate::engine::technique::{Goal, Solver, Step, Technique, TechniqueSet};
use crate::engine::tutor::{Hint, Unproved};
use crate::teaching::coach::smallest_step;

/// The steps of `path` without which the question would stay open.
pub fn needed(solver: &Solver, path: Vec<Hint>, question: WhyQuestion) -> Result<Vec<Hint>, Unproved> {
    let Some(&start) = path.first().map(Hint::board) else { return Ok(path) };
    let kept = without_idle(&path, |board, rest| Ok(still_proves(board, rest, question)))?;
    if let Some(proof) = retold(solver, start, &kept, question)? {
        return Ok(proof);
    }
    // A certificate can hold where its pattern, among more candidates, is no longer there to be told.
    let kept = without_idle(&path, |board, rest| {
        Ok(still_proves(board, rest, question) && retold(solver, board, rest, question)?.is_some())
    })?;
    Ok(retold(solver, start, &kept, question)?.unwrap_or(path))
}

/// Leaves out each step from whose board the later ones `suffice`.
fn without_idle(
    path: &[Hint],
    suffice: impl Fn(Board, &[&Hint]) -> Result<bool, Unproved>,
) -> Result<Vec<&Hint>, Unproved> {
    let mut kept: Vec<&Hint> = path.iter().collect();
    // From the end, so that a step is tried only once all that rested on it has gone.
    for index in (0..kept.len()).rev() {
        let dropped = kept.remove(index);
        if !suffice(*dropped.board(), &kept[index..])? {
            kept.insert(index, dropped);
        }
    }
    Ok(kept)
}

/// Whether the steps' certificates hold on a board that lacks some of what came before them.
fn still_proves(mut board: Board, hints: &[&Hint], question: WhyQuestion) -> bool {
    let all_hold = hints.iter().all(|hint| {
        let step = hint.step();
        let holds = check(&board, hint.certificate(), &step.placements, &step.eliminations).is_ok();
        step.apply(&mut board);
        holds
    });
    all_hold && question.is_settled_on(&board)
}

/// The steps as they are found again on the boards that they now meet, if they all are.
fn retold(solver: &Solver, mut board: Board, hints: &[&Hint], question: WhyQuestion) -> FoundProof {
    let mut retold = Vec::new();
    for &old in hints {
        if question.is_settled_on(&board) || !(old.step().placements | old.step().eliminations).intersects(board.live())
        {
            continue;
        }
        let hint = if *old.board() == board {
            old.clone()
        } else {
            let Some(step) = found_again(solver, &board, old) else { return Ok(None) };
            Hint::checked(&board, step)?
        };
        retold.push_mut(hint).step().apply(&mut board);
    }
    Ok(question.is_settled_on(&board).then_some(retold))
}

/// A step that does the work of `old`. What was a Full House may be a Hidden Single here.
fn found_again(solver: &Solver, board: &Board, old: &Hint) -> Option<Step> {
    let step = old.step();
    let (placements, eliminations) = (step.placements & *board.live(), step.eliminations & *board.live());
    let easy = TechniqueSet::up_to(step.technique.clamp(Technique::NakedSingle, Technique::HiddenTriple));
    let covers = |new: &Step| placements.is_subset(&new.placements) && eliminations.is_subset(&new.removed(board));
    let goal = if placements.is_empty() { Goal::Hitting(eliminations) } else { Goal::All };
    smallest_step(&solver.scene(board), easy & solver.techniques, goal, covers)
        .or_else(|| route::found_again(solver, board, &Move { board: *old.board(), step: step.clone() }))
}
