//! Working through a question and those that it leads to.

use super::{Feedback, Form, Grade, Question, Reply};
use crate::engine::explain::{Frame, Marks, Text};
use crate::teaching::course::Fault;
use crate::teaching::course::progress::{DrillOutcome, Guidance, Help};

#[derive(Clone)]
pub struct Attempt {
    pub question: Question,
    /// What is marked, or was said.
    pub reply: Option<Reply>,
    /// On the reply as it stands.
    pub verdict: Option<Feedback>,
    /// The last thing that was established, to keep in view.
    pub recap: Option<Text>,
    /// The reply is the tutor's own.
    pub is_shown: bool,
    /// The most that was asked for.
    pub help: Help,
    /// Set by the first wrong answer, or else by the last right one: guessing until right earns nothing.
    pub outcome: Option<DrillOutcome>,
    guidance: Guidance,
    /// The question that an aside has put off.
    put_off: Option<Question>,
    /// The questions that led here, each with its recap.
    answered: Vec<(Question, Option<Text>)>,
    tips_shown: usize,
    detours_shown: usize,
}

impl Attempt {
    pub fn new(question: Question, guidance: Guidance) -> Self {
        let mut attempt = Self {
            question: question.clone(),
            reply: None,
            verdict: None,
            recap: None,
            is_shown: false,
            help: Help::None,
            outcome: None,
            guidance,
            put_off: None,
            answered: Vec::new(),
            tips_shown: 0,
            detours_shown: 0,
        };
        attempt.ask(question);
        attempt
    }

    fn ask(&mut self, question: Question) {
        self.tips_shown = match self.guidance {
            // The tutor would not go looking elsewhere if it knew where to look.
            Guidance::Watch => question.tips.len().min(1),
            Guidance::Guided => question.tips.len(),
            Guidance::Asked | Guidance::Alone => 0,
        };
        (self.reply, self.verdict, self.is_shown, self.detours_shown) = (question.form.blank(), None, false, 0);
        self.question = question;
    }

    /// Whether the tutor answers this one. The result is always left to the learner.
    pub fn is_watching(&self) -> bool {
        self.guidance == Guidance::Watch && !matches!(self.question.form, Form::Result { .. })
    }

    pub fn is_aside(&self) -> bool {
        self.put_off.is_some()
    }

    /// Whether nothing more is asked. A second try at yes or no would be no question.
    pub fn is_over(&self) -> bool {
        let settles =
            |it: &Feedback| it.then.is_none() && (it.grade == Grade::Right || self.question.form == Form::YesOrNo);
        self.verdict.as_ref().is_some_and(settles)
    }

    /// Whether the reply can be changed.
    pub fn is_open(&self) -> bool {
        let leads_on = |it: &Feedback| it.grade == Grade::Right || self.is_aside() || self.is_shown;
        !self.is_over() && !self.is_watching() && !self.verdict.as_ref().is_some_and(leads_on)
    }

    /// Whether a wrong reply stays on the board. One slip among several strikes must not cost the rest.
    pub fn is_worth_mending(&self) -> bool {
        matches!(self.reply, Some(Reply::Result(answer)) if answer.all().len() > 1)
    }

    pub fn tip(&self) -> Option<&Frame> {
        self.question.tips.get(self.tips_shown.checked_sub(1)?)
    }

    pub fn has_more_tips(&self) -> bool {
        self.tips_shown < self.question.tips.len()
    }

    pub fn change(&mut self, reply: Reply) {
        if self.is_open() {
            (self.reply, self.verdict) = (Some(reply), None);
        }
    }

    /// Takes the verdict on the learner's reply.
    pub fn hear(&mut self, verdict: Feedback) {
        let grade = verdict.grade;
        self.verdict = Some(verdict);
        self.outcome = self.outcome.or(match grade {
            Grade::Wrong => Some(DrillOutcome::Wrong),
            Grade::OtherReason => Some(DrillOutcome::OtherReason),
            Grade::Right => self.is_over().then_some(DrillOutcome::Right),
            Grade::Partial | Grade::DeadEnd => None,
        });
    }

    fn leave_aside(&mut self) {
        self.put_off.take().into_iter().for_each(|question| self.ask(question));
    }

    /// Gives the next tip, or else the answer.
    pub fn help_more(&mut self) -> Result<(), Fault> {
        self.leave_aside();
        if !self.has_more_tips() {
            return self.show_answer();
        }
        (self.tips_shown, self.verdict) = (self.tips_shown + 1, None);
        self.help = self.help.max(if self.tips_shown == 1 { Help::Nudge } else { Help::Pattern });
        Ok(())
    }

    pub fn show_answer(&mut self) -> Result<(), Fault> {
        self.leave_aside();
        (self.help, self.outcome) = (Help::Answer, self.outcome.or(Some(DrillOutcome::GaveUp)));
        self.demonstrate(self.question.model)
    }

    pub fn can_go_back(&self) -> bool {
        !self.is_over() && (self.is_aside() || !self.answered.is_empty())
    }

    /// Asks the question before this one again.
    pub fn go_back(&mut self) -> Result<(), Fault> {
        if self.is_aside() {
            self.leave_aside();
        } else if let Some((question, recap)) = self.answered.pop() {
            self.recap = recap;
            self.ask(question);
        }
        Ok(())
    }

    fn demonstrate(&mut self, reply: Reply) -> Result<(), Fault> {
        (self.verdict, self.reply, self.is_shown) = (Some(self.question.judge(&reply)?), Some(reply), true);
        Ok(())
    }

    /// Goes on from a verdict, or has the tutor make its next move.
    pub fn advance(&mut self) -> Result<(), Fault> {
        let is_right = self.verdict.as_ref().is_some_and(|verdict| verdict.grade == Grade::Right);
        if self.is_watching() && !is_right {
            self.detours_shown += 1;
            let detour = self.question.detours.get(self.detours_shown - 1);
            return self.demonstrate(*detour.unwrap_or(&self.question.model));
        }
        let is_over = self.is_over();
        let Some(Feedback { grade, frame, then, .. }) = self.verdict.take_if(|_| !is_over) else { return Ok(()) };
        match then {
            Some(next) => {
                if matches!(grade, Grade::Wrong | Grade::OtherReason) {
                    self.put_off.get_or_insert_with(|| self.question.clone());
                }
                if !self.is_aside() {
                    self.answered.push((self.question.clone(), self.recap.take()));
                }
                self.recap = is_right.then_some(frame.text);
                self.ask(next);
            }
            None if let Some(question) = self.put_off.take() => self.ask(question),
            None if grade == Grade::Partial || self.is_worth_mending() => {}
            None => self.reply = self.question.form.blank(),
        }
        Ok(())
    }

    /// The highlights for the board.
    pub fn marks(&self) -> Marks {
        if let Some(verdict) = self.verdict.as_ref().filter(|verdict| !verdict.frame.marks.is_empty()) {
            return verdict.frame.marks.clone();
        }
        let mut marks = self.tip().unwrap_or(&self.question.prompt).marks.clone();
        self.reply.iter().for_each(|reply| self.question.form.show(reply, &mut marks));
        marks
    }
}
