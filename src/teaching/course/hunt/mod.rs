//! The guided hunt: searching a position for a technique, one question at a time.
//!
//! A family's `Method` says what a solver asks at each stage, and which answers lead to a given step: its trails.
//! The finder's steps then tell a live answer from a dead end, and the claim judge has the last word on the rest.

mod almost_locked;
mod als;
mod basic;
mod chain;
mod coloring;
mod deadly;
mod fireworks;
mod odd_cycle;
mod one_digit;
mod stage;
mod sue_de_coq;
#[cfg(test)]
mod tests;
mod wing;

use std::sync::Arc;

use stage::{Beyond, HuntStage, Method, Site, StageFit, Trail};

use super::question::{Feedback, Form, Grade, Question, Reply, result, shortfall};
use super::{Fault, instances, needs_notes};
use crate::engine::explain::words::{agree, and, or};
use crate::engine::explain::{Frame, Marks, Role};
use crate::engine::grid::{Board, CellSet, DigitSet};
use crate::engine::technique::als::Pattern as Sets;
use crate::engine::technique::counting::Pattern as Counting;
use crate::engine::technique::impossible::Pattern as Impossible;
use crate::engine::technique::wing::Pattern as Wing;
use crate::engine::technique::{Goal, Level, Pattern, Technique};
use crate::engine::tutor::Hint;
use crate::teaching::coach::claim::{ClaimOutcome, Guide};

/// Whether people search for it in a way that can be taught. Beyond this level they try things out.
pub fn covers(technique: Technique) -> bool {
    technique.level() <= Level::Master
}

fn method(pattern: &Pattern) -> Option<Method> {
    Some(match pattern {
        Pattern::Single(_) => basic::SINGLE,
        Pattern::Intersection(_) => basic::INTERSECTION,
        Pattern::Subset(_) => basic::SUBSET,
        Pattern::Fish(_) => one_digit::FISH,
        Pattern::SingleDigit(_) => one_digit::LINKS,
        Pattern::Wing(Wing::Pincers { .. }) => wing::PINCERS,
        Pattern::Wing(Wing::W { .. }) => wing::TWINS,
        Pattern::Wing(Wing::Wxyz { .. }) | Pattern::Als(Sets::Pair(_)) => als::PAIR,
        Pattern::Als(Sets::SueDeCoq(_)) => sue_de_coq::SUE_DE_COQ,
        Pattern::Chain(_) | Pattern::Als(Sets::Chain(_)) => chain::CHAIN,
        Pattern::Counting(Counting::AlmostLocked(_)) => almost_locked::ALMOST_LOCKED,
        Pattern::Counting(Counting::Fireworks(_)) => fireworks::FIREWORKS,
        Pattern::Impossible(Impossible::BrokenWing { .. } | Impossible::Oddagon { .. }) => odd_cycle::ODD_CYCLE,
        Pattern::Coloring(_) => coloring::COLORING,
        Pattern::Uniqueness(_) => deadly::DEADLY,
        Pattern::Als(Sets::Blossom(_) | Sets::AlignedPair(_))
        | Pattern::Composed(_)
        | Pattern::Overlay(_)
        | Pattern::Counting(Counting::LockedSet(_) | Counting::Exocet(_))
        | Pattern::Impossible(Impossible::Tridagon { .. })
        | Pattern::Forcing(_) => return None,
    })
}

/// The first question of a hunt for the hint's technique. The tutor's own answers lead to the hint's step.
pub fn of(hint: &Hint) -> Result<Question, Fault> {
    let (board, step) = (hint.board(), hint.step());
    let method = method(&step.pattern).filter(|_| covers(step.technique)).ok_or(Fault::NoHunt(step.technique))?;
    let mut steps = if method.is_listed { instances(step.technique, board, Goal::All) } else { Vec::new() };
    steps.sort_by_key(|step| step.size);
    steps.insert(0, step.clone());
    let trails = steps.into_iter().flat_map(|step| method.trails_to(board, step)).collect();
    Hunt { board: *board, method, trails, picks: Vec::new(), marked: Vec::new() }.ask(step.technique)
}

/// What the last question of the step's hunt says about its result, and how it shows the pattern.
pub fn advice(hint: &Hint) -> Option<Frame> {
    let method = method(&hint.step().pattern).filter(|_| covers(hint.step().technique))?;
    let trail = method.trails_to(hint.board(), hint.step().clone()).into_iter().next()?;
    let stage =
        (method.stage)(&Site { board: *hint.board(), picks: &trail.picks, step: &trail.step, is_complete: true })?;
    let mut marks = hint.explain().pattern;
    stage.lit.iter().for_each(|&(role, lit)| _ = marks.candidates(role, lit & *hint.board().live()));
    Some(Frame::new(stage.tip, marks))
}

#[derive(Clone)]
struct Hunt {
    board: Board,
    method: Method,
    /// Those that begin with the picks. The first is the tutor's.
    trails: Vec<Trail>,
    picks: Vec<Reply>,
    /// The form of each pick, which has its color.
    marked: Vec<Form>,
}

impl Hunt {
    fn ask(self, technique: Technique) -> Result<Question, Fault> {
        let lead = self.trails.first().ok_or(Fault::NoHunt(technique))?.clone();
        let model = lead.picks.get(self.picks.len()).copied();
        let site = Site { board: self.board, picks: &self.picks, step: &lead.step, is_complete: model.is_none() };
        let stage = (self.method.stage)(&site).ok_or(Fault::NoHunt(technique))?;
        let prompt = Frame::new(stage.ask.clone(), self.marks(&stage));
        let advice = Frame::new(stage.tip.clone(), prompt.marks.clone());
        let narrowed = model.and_then(|model| narrowed(&self.board, &stage, prompt.marks.clone(), &model));
        let tips = [advice].into_iter().chain(narrowed).collect();
        let (focus, board) = (stage.focus, self.board);
        let mut question = match model {
            None => {
                let others = self.trails[1..].iter().map(|trail| (*trail.step).clone()).collect();
                result::of_steps(&board, prompt, &lead.step, others)
            }
            Some(model) => {
                let (form, detours, stage) = (stage.form, self.detours(&stage), Arc::new(stage));
                let mut question =
                    Question::new(&board, prompt, form, model, move |it| self.judge(technique, &stage, it));
                question.detours = detours;
                question
            }
        };
        (question.tips, question.focus) = (tips, focus);
        Ok(question.with_notes(needs_notes(technique)))
    }

    /// The picks so far. The first lies on top, as later ones may take it in.
    fn marks(&self, stage: &HuntStage) -> Marks {
        let mut marks = Marks::default();
        marks.cells(Role::Area, stage.area);
        self.marked.iter().zip(&self.picks).rev().for_each(|(form, pick)| form.show(pick, &mut marks));
        stage.lit.iter().for_each(|&(role, candidates)| _ = marks.candidates(role, candidates & *self.board.live()));
        marks
    }

    fn onward(&self) -> impl Iterator<Item = (&Reply, &Trail)> {
        self.trails.iter().filter_map(|trail| Some((trail.picks.get(self.picks.len())?, trail)))
    }

    /// One try that fails a condition, and one that passes and leads nowhere.
    fn detours(&self, stage: &HuntStage) -> Vec<Reply> {
        let vain = stage.tries.iter().filter(|reply| self.onward().all(|(pick, _)| pick != *reply));
        let is_dead_end = |fit: StageFit| matches!(fit.beyond, Beyond::Nothing);
        let unfit = vain.clone().find(|reply| (stage.check)(reply).is_err());
        unfit
            .into_iter()
            .chain(vain.clone().find(|reply| (stage.check)(reply).is_ok_and(is_dead_end)))
            .copied()
            .collect()
    }

    fn judge(&self, technique: Technique, stage: &HuntStage, reply: &Reply) -> Result<Feedback, Fault> {
        let reply = if let Reply::Cells(cells) = reply { Reply::Cells(*cells | stage.given) } else { *reply };
        let mut trails: Vec<_> = self.onward().filter(|(pick, _)| **pick == reply).map(|(_, it)| it.clone()).collect();
        let filled = reply.cells() - self.board.open();
        if trails.is_empty() && !filled.is_empty() && !stage.takes_filled {
            let text =
                format!("{} {} filled already. Mark empty cells.", and(filled), agree(filled.len(), "is", "are"));
            return Ok(Feedback::new(Grade::Partial, text));
        }
        let more = self.onward().find_map(|(pick, _)| shortfall(&reply, pick)).filter(|_| stage.grows);
        let fit = match ((stage.check)(&reply), more.filter(|_| trails.is_empty())) {
            (_, Some(more)) => return Ok(Feedback::new(Grade::Partial, more)),
            (Err(flaw), _) => return Ok(Feedback::new(Grade::Wrong, flaw)),
            (Ok(fit), _) => fit,
        };
        let picks = [&self.picks[..], &[reply]].concat();
        match fit.beyond {
            _ if !trails.is_empty() => {}
            Beyond::Search(search) => {
                trails.extend(search().into_iter().flat_map(|it| self.method.trails_to(&self.board, it)))
            }
            Beyond::Claim(claim) if Guide::of(technique).is_some() => match claim.judge(&self.board)?.outcome {
                ClaimOutcome::Proved(hint) => {
                    let text = format!("{} That makes {}.", fit.said, hint.step().technique);
                    return Ok(Feedback { then: Some(result::of_hint(&hint)), ..Feedback::new(Grade::Right, text) });
                }
                ClaimOutcome::Idle(frame) => return Ok(Feedback::showing(Grade::DeadEnd, frame)),
                ClaimOutcome::Failed(failure) => return Ok(Feedback::showing(Grade::Wrong, failure.frame)),
            },
            Beyond::Claim(_) | Beyond::Nothing => {}
        }
        trails.retain(|trail| trail.picks.starts_with(&picks));
        if trails.is_empty() {
            return Ok(Feedback::new(Grade::DeadEnd, format!("{} {}", fit.said, fit.barren).trim_start()));
        }
        let next = Self { trails, picks, marked: [&self.marked[..], &[stage.form]].concat(), ..*self };
        let said = match reply {
            Reply::Digit(digit) if fit.said.is_empty() => format!("{digit} is worth a closer look."),
            _ => fit.said,
        };
        Ok(Feedback { then: Some(next.ask(technique)?), ..Feedback::new(Grade::Right, said) })
    }
}

/// A stage's advice, with the search narrowed to where the tutor's answer lies.
fn narrowed(board: &Board, stage: &HuntStage, mut marks: Marks, model: &Reply) -> Option<Frame> {
    let cells = model.cells() - stage.given;
    // A set that grows within a house is sought in that house, not in another of its new cell's.
    let house = [cells | stage.given, cells].into_iter().find_map(|cells| cells.common_houses().iter().last());
    let place = match (model, house) {
        (Reply::Digit(digit), _) if stage.tries.len() > 3 => {
            let others = board.live().digits().without(*digit).iter().take(2);
            format!("Try {}.", or(others.collect::<DigitSet>().with(*digit)))
        }
        _ if cells.is_empty() || !stage.area.is_empty() => return None,
        (_, Some(house)) => {
            marks.cells(Role::Area, house.cells());
            format!("Look in {house}.")
        }
        (_, None) => {
            marks.cells(Role::Area, cells.iter().map(|cell| cell.block().cells()).collect::<CellSet>());
            "Look in the shaded boxes.".to_owned()
        }
    };
    Some(Frame::new(format!("{} {place}", stage.tip), marks))
}
