//! Grading what a player marked in a drill.

use super::Drill;
use crate::engine::explain::words::grouped;
use crate::engine::explain::{Frame, Marks, Role, paint};
use crate::engine::grid::{Candidate, CandidateSet, CellSet, DigitSet};
use crate::engine::technique::als::Pattern as Sets;
use crate::engine::technique::{Goal, Pattern, Step, Technique, TechniqueSet};
use crate::engine::tutor::Hint;
use crate::teaching::coach::claim::{Assessment, Claim, ClaimOutcome, Guide};
use crate::teaching::coach::conditions::{Met, almost_locked, one_house};
use crate::teaching::course::question::result::{answer_in, found, nearest};
use crate::teaching::course::question::{Feedback, Form, Grade, MarkedResult, Question, Reply};
use crate::teaching::course::{Fault, instances, needs_notes, solution};

/// Another reason is named if it is a basic one, or easier than the drill's own, up to an AIC. A harder name helps nobody.
const HARDEST_BASIC: Technique = Technique::HiddenTriple;
const HARDEST_OTHER_REASON: Technique = Technique::Aic;

impl Drill {
    /// Any instance of the technique counts.
    pub(super) fn judge(&self, reply: &Reply) -> Result<Feedback, Fault> {
        let (board, answer) = (self.hint.board(), answer_in(reply));
        let truth = solution(board).map_or(CandidateSet::EMPTY, |solution| solution.filled());
        if let Some(mistake) = ((answer.placements - truth) | (answer.eliminations & truth)).first() {
            return self.wrong(&answer, mistake);
        }
        let steps = self.instances_behind(&answer);
        let explained: CandidateSet = steps.iter().map(|step| answer.explained_by(board, step)).collect();
        match nearest(board, &answer, &steps) {
            Some(step) if explained == answer.all() => found(board, &answer, step),
            _ => self.other_reason(&answer, answer.all() - explained),
        }
    }

    /// Steps that account for some of the marks, easiest first. The search ends once they suffice.
    fn instances_behind(&self, answer: &MarkedResult) -> Vec<Step> {
        let board = self.hint.board();
        let is_whole = |step: &&Step| {
            answer.missing_from(board, step).is_empty() && answer.explained_by(board, step) == answer.all()
        };
        let mut steps = vec![self.hint.step().clone()];
        let mut untried = self.accepted.iter();
        loop {
            if let Some(whole) = steps.iter().filter(is_whole).min_by_key(|step| step.size) {
                return vec![whole.clone()];
            }
            let Some(technique) = untried.next() else { break };
            steps.extend(instances(technique, board, Goal::All));
        }
        steps.retain(|step| !answer.explained_by(board, step).is_empty());
        steps.sort_by_key(|step| (step.technique, step.size));
        steps
    }

    fn subject(&self) -> &'static str {
        if self.is_mixed { "step" } else { self.hint.step().technique.name() }
    }

    fn other_reason(&self, answer: &MarkedResult, strays: CandidateSet) -> Result<Feedback, Fault> {
        let board = self.hint.board();
        let hardest = self.hint.step().technique.clamp(HARDEST_BASIC, HARDEST_OTHER_REASON);
        let others = TechniqueSet::up_to(hardest) - self.accepted;
        let step = others.iter().find_map(|technique| {
            let steps = instances(technique, board, Goal::All).into_iter();
            steps.filter(|step| answer.explained_by(board, step).intersects(&strays)).min_by_key(|step| step.size)
        });
        let Some(step) = step else {
            // A lucky guess is answered like any other, and tells nothing of the solution.
            return strays
                .first()
                .map_or(Ok(Feedback::new(Grade::Partial, "Nothing is marked.")), |it| self.wrong(answer, it));
        };
        let (named, source) = (answer.explained_by(board, &step) & strays, step.technique);
        let hint = Some(Hint::checked(board, step)?);
        let action = if named.intersects(&answer.placements) {
            format!("Placing {}", grouped(&(named & answer.placements), "in"))
        } else {
            format!("Removing {}", grouped(&named, "from"))
        };
        let text = format!("{} follows from {source}, but from no {} here.", paint(Role::Fin, action), self.subject());
        let then = self.inquiry(*answer, named.first(), Vec::new());
        Ok(Feedback { hint, then, ..Feedback::showing(Grade::OtherReason, Frame::new(text, blaming(answer, named))) })
    }

    fn wrong(&self, answer: &MarkedResult, mistake: Candidate) -> Result<Feedback, Fault> {
        let board = self.hint.board();
        let holder = (board.filled()[mistake.digit] & mistake.cell.peers()).first();
        let then = self.inquiry(*answer, Some(mistake), Vec::new());
        // A single or a BUG+1 needs no pattern to be marked: its cell says it all.
        let technique = self.hint.step().technique;
        let has_pattern = needs_notes(technique) && (self.is_mixed || technique != Technique::BugPlusOne);
        let reason = match holder {
            Some(holder) => format!("That cell sees the {} in {holder}.", mistake.digit),
            None if has_pattern && then.is_some() => "Show me your pattern, and we will find where it breaks.".into(),
            None if then.is_some() => self.examine(answer, mistake, &[mistake.cell.into()])?.text.to_string(),
            None => "Check each of its conditions again, against every candidate.".into(),
        };
        let text = format!("No {} here lets you {}. {reason}", self.subject(), answer.deed(mistake));
        let verdict = Feedback::showing(Grade::Wrong, Frame::new(text, blaming(answer, mistake.into())));
        Ok(Feedback { then: then.filter(|_| has_pattern), ..verdict })
    }

    /// Asks for the next set of the pattern that the player had in mind, if the technique can be claimed.
    fn inquiry(&self, answer: MarkedResult, doubted: Option<Candidate>, sets: Vec<CellSet>) -> Option<Question> {
        let (doubted, guide) = (doubted?, Guide::of(self.hint.step().technique)?);
        let asked: Vec<_> = guide.sets.iter().filter(|set| !set.optional && !self.is_mixed).collect();
        let (name, role) = match asked.get(sets.len()).filter(|_| asked.len() > 1) {
            Some(set) => (format!("your {}", set.name), set.role),
            None if sets.is_empty() => ("all the cells of your pattern".to_owned(), Role::Pivot),
            None => return None,
        };
        let mut marks = blaming(&answer, doubted.into());
        asked.iter().zip(&sets).for_each(|(set, &cells)| _ = marks.cells(set.role, cells));
        let prompt = Frame::new(format!("Which cells did you mean? Mark {}.", paint(role, name)), marks);
        let drill = self.clone();
        let judge = move |reply: &Reply| {
            if let Err(flaw) = drill.check_set(reply.cells()) {
                return Ok(Feedback::new(Grade::Wrong, flaw.to_string()));
            }
            let sets = [&sets[..], &[reply.cells()]].concat();
            Ok(match drill.inquiry(answer, Some(doubted), sets.clone()) {
                Some(next) => Feedback { then: Some(next), ..Feedback::new(Grade::Partial, "") },
                None => Feedback::showing(Grade::Wrong, drill.examine(&answer, doubted, &sets)?),
            })
        };
        let model = Reply::Cells(doubted.cell.into());
        let mut question = Question::new(self.hint.board(), prompt, Form::Cells(role), model, judge);
        question.is_slow = true;
        Some(question)
    }

    /// What can be said against one set of a pattern before the others are known.
    fn check_set(&self, cells: CellSet) -> Met {
        match self.hint.step().pattern {
            _ if self.is_mixed => Ok(()),
            Pattern::Als(Sets::Pair(_) | Sets::Chain(_)) => almost_locked(self.hint.board(), cells, "That").map(drop),
            Pattern::Als(Sets::SueDeCoq(_)) => one_house(cells).map(drop),
            _ => Ok(()),
        }
    }

    /// The condition at which the player's pattern breaks, read as whichever technique gets furthest.
    fn examine(&self, answer: &MarkedResult, doubted: Candidate, sets: &[CellSet]) -> Result<Frame, Fault> {
        let (digits, removals) = match answer.placements.contains(doubted) {
            true => (doubted.digit.into(), CandidateSet::EMPTY),
            false => (DigitSet::EMPTY, doubted.into()),
        };
        let claims = self.accepted.iter().filter(|&technique| Guide::of(technique).is_some());
        let claims = claims.map(|technique| Claim { digits, removals, ..Claim::new(technique, sets.iter().copied()) });
        let assessments = claims.map(|claim| claim.judge(self.hint.board())).collect::<Result<Vec<Assessment>, _>>()?;
        Ok(match assessments.into_iter().max_by_key(|assessment| assessment.passed.len()).map(|it| it.outcome) {
            Some(ClaimOutcome::Failed(failure)) => failure.frame,
            Some(ClaimOutcome::Idle(frame)) => frame,
            Some(ClaimOutcome::Proved(hint)) => Frame::new(
                format!("Those cells hold as {}. Mark just what that gives.", hint.step().technique),
                hint.explain().pattern,
            ),
            None => Frame::new("Those cells make no pattern of this drill.", Marks::default()),
        })
    }
}

fn blaming(answer: &MarkedResult, culprits: CandidateSet) -> Marks {
    let mut marks = Marks::default();
    answer.show(&mut marks);
    marks.candidates(Role::Fin, culprits);
    marks
}
