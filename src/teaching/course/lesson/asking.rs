//! The commands by which a lesson asks.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::author::Author;
use super::markup::{self, Parsed, parse};
use super::{Page, Paragraph, Section};
use crate::engine::explain::words::{effect, removals};
use crate::engine::explain::{Frame, Marks, Role, Text};
use crate::engine::tutor::Hint;
use crate::teaching::coach::claim::Guide;
use crate::teaching::course::drill::quiz::{self, NearMiss};
use crate::teaching::course::knack::Knack;
use crate::teaching::course::progress::Guidance;
use crate::teaching::course::question::{Feedback, Form, Grade, MarkedResult, Question, Reply, result};
use crate::teaching::course::round::Card;
use crate::teaching::course::{Fault, hunt};

/// The bank's positions after the example's.
const WATCHED: usize = 1;
const PRACTICE: usize = 2;

/// Asks for a step's result, with a tip to fall back on.
pub(super) fn result_of(hint: &Hint) -> Question {
    let mut question = result::of_hint(hint);
    question.tips.extend(hunt::advice(hint));
    question
}

fn sound<T>(made: Result<T, Fault>) -> Parsed<T> {
    made.map_err(|fault| fault.to_string())
}

impl Author<'_> {
    /// Turns the page being written into a question. Its prose, if it has any, goes before the question's own words.
    fn put(&mut self, mut question: Question, keeps_words: bool) -> Parsed<()> {
        let page = self.page()?;
        if page.question.is_some() {
            return Err("this page already asks something".into());
        }
        if !page.paragraphs.is_empty() {
            let own = std::mem::take(&mut question.prompt.text);
            page.paragraphs.extend(keeps_words.then(|| Paragraph::plain(own)));
            question.prompt.text = page.text();
        }
        (page.question, page.paragraphs) = (Some(question), Vec::new());
        Ok(())
    }

    /// A question in the lesson's own words, with the answer that it states.
    pub(super) fn ask(&mut self, words: &str) -> Parsed<()> {
        let (kind, rest) = words.split_once(' ').unwrap_or((words, ""));
        let marked = || markup::all_candidates(rest);
        let (form, model) = match kind {
            "yes" | "no" => (Form::YesOrNo, Reply::Yes(kind == "yes")),
            "count" => (Form::Count, Reply::Count(parse(rest)?)),
            "digit" => (Form::Digit, Reply::Digit(parse::<u8>(rest)?.try_into().map_err(|_| "this is no digit")?)),
            "digits" => (Form::Digits, Reply::Digits(parse(rest)?)),
            "cells" => (Form::Cells(Role::SetC), Reply::Cells(markup::cells(rest)?)),
            "strike" => (Form::Result { places: false }, Reply::Result(MarkedResult::striking(marked()?))),
            "place" => (Form::Result { places: true }, Reply::Result(MarkedResult::placing(marked()?))),
            _ => return Err("there is no such kind of question".into()),
        };
        let (board, shows_notes) = (self.position()?, self.shows_notes);
        let prompt = Frame::new("", self.page()?.marks.clone());
        let question = Question::exact(&board, prompt, form, (model, Frame::default()), |_| Frame::default());
        self.put(question.with_notes(shows_notes), false)
    }

    /// Gives the page's question its words for a right answer, or for a wrong one. Yes or no gets one reason for both.
    pub(super) fn answer_with(&mut self, is_right: bool, text: Text) -> Parsed<()> {
        let page = self.page()?;
        let question = page.question.take().ok_or("no @ask comes before")?;
        let serves_both = question.form == Form::YesOrNo;
        page.question = Some(question.amended(move |verdict| {
            let fits = serves_both || verdict.grade == if is_right { Grade::Right } else { Grade::Wrong };
            if fits { Feedback { frame: Frame { text: text.clone(), ..verdict.frame }, ..verdict } } else { verdict }
        }));
        Ok(())
    }

    pub(super) fn ask_result(&mut self, pattern: &str) -> Parsed<()> {
        self.put_result(self.step(pattern, 0)?)
    }

    pub(super) fn put_result(&mut self, hint: Hint) -> Parsed<()> {
        self.put(result_of(&hint), false)?;
        self.examples.push(hint);
        Ok(())
    }

    /// Asks whether a pattern gives a removal. It must hold, or fail for the fault that is named.
    pub(super) fn ask_claim(&mut self, words: &str) -> Parsed<()> {
        let (expected, pattern) = words.split_once(' ').ok_or("name a fault and a pattern")?;
        let (assessment, claim) = (self.assessment(pattern)?, markup::claim(pattern)?);
        let reason = match (assessment.failure(), assessment.hint()) {
            (Some(failure), _) if serde_json::to_value(failure.fault).is_ok_and(|name| name == expected) => {
                failure.frame.clone()
            }
            (Some(failure), _) => return Err(format!("it fails for another reason: {}", failure.frame.text)),
            (None, Some(hint)) if expected == "holds" => Frame::new(
                format!("Every condition holds. It {}.", effect(hint.step())),
                hint.explain().summary().clone(),
            ),
            (None, _) => return Err("the pattern holds".into()),
        };
        let mut marks = Marks::default();
        let guide = Guide::of(claim.technique).ok_or("this cannot be claimed")?;
        guide
            .sets
            .iter()
            .zip(&claim.sets)
            .for_each(|(set, &cells)| _ = marks.cells(set.role, cells).outline(set.role, cells));
        marks.candidates(Role::Eliminate, claim.removals);
        let prompt =
            Frame::new(format!("Do these cells, as {}, remove {}?", claim.technique, removals(&claim.removals)), marks);
        self.put(Question::yes_or_no(&self.board()?, prompt, assessment.is_valid(), reason), true)
    }

    pub(super) fn ask_knack(&mut self, id: &str) -> Parsed<()> {
        let knack = *Knack::ALL.iter().find(|knack| knack.id() == id).ok_or("there is no such skill")?;
        let question = sound(knack.question(&mut self.rng))?;
        self.page()?.card = Some(Card::Knack(knack));
        self.put(question, true)
    }

    /// Two patterns to judge. One fails, and the other holds or fails in another way.
    pub(super) fn look_alikes(&mut self) -> Parsed<()> {
        let (technique, mut flaws) = (self.technique()?, NearMiss::ALL.map(Some));
        flaws.shuffle(&mut self.rng);
        let mut two = [flaws[0], flaws[1].filter(|_| self.rng.random_ratio(1, 3))];
        two.shuffle(&mut self.rng);
        self.pages.pop_if(|page| page.paragraphs.is_empty() && page.question.is_none());
        for flaw in two {
            let question = sound(quiz::with(flaw, technique, &mut self.rng))?;
            self.pages.push(Page::asking(Section::LookAlike, "Valid or not?", question));
        }
        Ok(())
    }

    /// A hunt to watch, and one to do with tips. A technique that has no hunt gets a drill.
    pub(super) fn practice(&mut self, words: &str) -> Parsed<()> {
        let technique = self.technique()?;
        let mut stages = vec![(Section::Practice, "Your turn", Guidance::Alone, self.step(words, PRACTICE)?)];
        if hunt::covers(technique) {
            stages[0].2 = Guidance::Guided;
            stages.insert(0, (Section::Spot, "Watch me search", Guidance::Watch, self.step("", WATCHED)?));
        }
        for (section, heading, guidance, hint) in stages {
            let dealt = sound(Card::Hunt(technique, guidance).on(hint))?;
            self.pages.push(Page { card: Some(dealt.card), ..Page::asking(section, heading, dealt.question) });
        }
        Ok(())
    }
}
