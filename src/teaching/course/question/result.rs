//! "Here is the pattern. What follows from it?"

use std::cmp::Reverse;

use super::{Feedback, Form, Grade, MarkedResult, Question, Reply};
use crate::engine::explain::words::{agree, count, effect};
use crate::engine::explain::{Frame, Marks, Role};
use crate::engine::grid::{Board, Candidate, CandidateSet};
use crate::engine::technique::Step;
use crate::engine::tutor::Hint;
use crate::teaching::coach::claim::Claim;
use crate::teaching::course::{Fault, needs_notes};

/// Shows a step's pattern, and asks for its result.
pub fn of_hint(hint: &Hint) -> Question {
    let (step, pattern) = (hint.step(), hint.explain().pattern);
    let asked = match step.placements.is_empty() {
        true => "Strike out all that it removes.",
        false => "Enter the digit that it places.",
    };
    let prompt = Frame::new(format!("The marks show {}. {asked}", step.technique), pattern);
    of_steps(hint.board(), prompt, step, Vec::new())
}

/// Asks for the result of the pattern that `prompt` shows. `others` are further steps of that same pattern.
pub fn of_steps(board: &Board, prompt: Frame, step: &Step, mut others: Vec<Step>) -> Question {
    others.insert(0, step.clone());
    let (position, shown) = (*board, prompt.marks.clone());
    let judge = move |reply: &Reply| {
        let answer = answer_in(reply);
        let explained: CandidateSet = others.iter().map(|step| answer.explained_by(&position, step)).collect();
        match (answer.all() - explained).first() {
            Some(stray) => refusal(&position, &others[0], &answer, stray, shown.clone()),
            None => found(&position, &answer, nearest(&position, &answer, &others).unwrap_or(&others[0])),
        }
    };
    let form = Form::Result { places: !step.placements.is_empty() };
    Question::new(board, prompt, form, Reply::Result(MarkedResult::of(step)), judge)
        .with_notes(needs_notes(step.technique))
}

pub fn answer_in(reply: &Reply) -> MarkedResult {
    if let Reply::Result(answer) = reply { *answer } else { MarkedResult::default() }
}

/// The step that the answer comes closest to using up.
pub fn nearest<'a>(board: &Board, answer: &MarkedResult, steps: &'a [Step]) -> Option<&'a Step> {
    steps.iter().min_by_key(|step| {
        let (missing, used) = (answer.missing_from(board, step), answer.explained_by(board, step));
        (!missing.is_empty(), Reverse(used.len()), missing.len())
    })
}

/// The verdict on an answer whose every mark follows, from this step or from others like it.
pub fn found(board: &Board, answer: &MarkedResult, step: &Step) -> Result<Feedback, Fault> {
    let missing = answer.missing_from(board, step);
    if missing.intersects(&step.placements) {
        return Ok(Feedback::new(Grade::Partial, "Right so far. The same pattern also fills a cell."));
    }
    if !missing.is_empty() {
        let (more, them) = (count(missing.len(), "more candidate"), agree(missing.len(), "it", "them"));
        return Ok(Feedback::new(
            Grade::Partial,
            format!("Right so far. The same pattern removes {more}. Find {them}."),
        ));
    }
    let hint = Hint::checked(board, step.clone())?;
    let frame =
        Frame::new(format!("That is {}. It {}.", step.technique, effect(step)), hint.explain().summary().clone());
    Ok(Feedback { hint: Some(hint), ..Feedback::showing(Grade::Right, frame) })
}

/// Says why the step's pattern does not reach a mark, in the technique's own terms where a claim can.
fn refusal(
    board: &Board,
    step: &Step,
    answer: &MarkedResult,
    stray: Candidate,
    mut shown: Marks,
) -> Result<Feedback, Fault> {
    let is_removal = step.placements.is_empty() && !answer.placements.contains(stray);
    if let Some(claim) = Claim::of(board, step).filter(|_| is_removal)
        && let Some(failure) = (Claim { removals: stray.into(), ..claim }).judge(board)?.failure()
    {
        shown.candidates(Role::Fin, stray);
        return Ok(Feedback::showing(Grade::Wrong, Frame::new(failure.frame.text.clone(), shown)));
    }
    let holder = (board.filled()[stray.digit] & stray.cell.peers()).first();
    let reason = match holder {
        Some(holder) => format!("{} sees the {} in {holder}.", stray.cell, stray.digit),
        None if answer.placements.contains(stray) => "It leaves another way open.".to_owned(),
        None => "To go, it must clash with every way in which the pattern can turn out.".to_owned(),
    };
    shown.candidates(Role::Fin, stray);
    let text = format!("This pattern does not {}. {reason}", answer.deed(stray));
    Ok(Feedback::showing(Grade::Wrong, Frame::new(text, shown)))
}
