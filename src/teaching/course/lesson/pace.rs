//! A lesson's pace: something to answer every few pages, and a place to stop every five minutes.

use rand::Rng;

use super::{Lesson, Page, Section};
use crate::engine::explain::statement::{BlankAnswer, ProofQuestion as Blank};
use crate::engine::explain::{Frame, Marks, Role};
use crate::engine::grid::Board;
use crate::teaching::course::Fault;
use crate::teaching::course::knack::Knack;
use crate::teaching::course::progress::Guidance;
use crate::teaching::course::question::{Form, Question, Reply};

pub const MOST_PAGES_UNASKED: usize = 3;
pub const PART_SECONDS: usize = 300;
/// Reading beside a board, which takes some looking, at about 150 words a minute.
const LETTERS_A_SECOND: usize = 14;
const QUESTION_SECONDS: usize = 15;
const HUNT_SECONDS: usize = 90;

/// A statement of a proof with a blank in it, as a question on the board.
pub fn fill_in(board: &Board, blank: &Blank, revealed: &Marks) -> Question {
    let (form, model) = match blank.answer {
        BlankAnswer::Cells(cells) => (Form::Cells(Role::SetC), Reply::Cells(cells)),
        BlankAnswer::Digits(digits) => (Form::Digits, Reply::Digits(digits)),
        BlankAnswer::Candidates(candidates) => (Form::Candidates(Role::SetC), Reply::Candidates(candidates)),
    };
    let (prompt, reason) =
        (Frame::new(blank.text.clone(), blank.marks.clone()), Frame::new(blank.answered.clone(), revealed.clone()));
    let again =
        |_: &Reply| Frame::new("With that in the blank, the sentence is not true of this board.", Marks::default());
    Question::exact(board, prompt, form, (model, reason), again)
}

pub fn seconds(page: &Page) -> usize {
    match &page.question {
        // The last page only says where to go on. It must not make a part by itself.
        None if page.section == Section::Next => 0,
        Some(_) if page.card.is_some_and(|card| card.guidance() < Guidance::Alone) => HUNT_SECONDS,
        Some(question) => QUESTION_SECONDS + question.prompt.text.to_string().len() / LETTERS_A_SECOND,
        None => page.text().to_string().len() / LETTERS_A_SECOND,
    }
}

pub fn paced(pages: Vec<Page>, lesson: &Lesson, rng: &mut impl Rng) -> Result<Vec<Page>, Fault> {
    let mut paced: Vec<Page> = Vec::new();
    let mut knacks = lesson.technique.map_or(&[Knack::Sees][..], Knack::behind).iter().copied().cycle();
    for page in pages {
        paced.push(page);
        let unasked = paced.iter().rev().take_while(|page| page.question.is_none()).count();
        if unasked <= MOST_PAGES_UNASKED {
            continue;
        }
        // A blank in the proof at hand is better than a question about another board.
        let last = paced.len() - 1;
        let blank = (paced.len() - MOST_PAGES_UNASKED..=last).rev().find_map(|at| Some((at, paced[at].spare.take()?)));
        let (at, heading, question) = match blank {
            Some((at, question)) => (at, "Fill the blank", question),
            None => {
                if paced[last - 1].is_in_proof && paced[last].is_in_proof {
                    paced[last].heading = "Back to the proof".into();
                }
                (last, "A quick one", knacks.next().unwrap_or(Knack::Sees).question(rng)?)
            }
        };
        // A page that says no more than the filled blank makes way for it.
        let is_repeated = question.judge(&question.model)?.frame.text.to_string() == paced[at].text().to_string();
        let asking = Page::asking(paced[at].section, heading, question);
        paced.splice(at..at + usize::from(is_repeated), [asking]);
    }
    cut_into_parts(&mut paced);
    Ok(paced)
}

/// Parts are of about equal length, and end with a section where one ends near enough.
fn cut_into_parts(pages: &mut [Page]) {
    let total: usize = pages.iter().map(seconds).sum();
    let even = total / total.div_ceil(PART_SECONDS).max(1);
    let (mut part, mut spent, mut left, mut section) = (0, 0, total, None);
    for page in pages {
        let is_good_place = section.replace(page.section) != Some(page.section) && 4 * spent >= 3 * even;
        if spent + seconds(page) > PART_SECONDS || (is_good_place && left > 0 && spent + left > PART_SECONDS) {
            (part, spent) = (part + 1, 0);
        }
        (page.part, spent, left) = (part, spent + seconds(page), left - seconds(page));
    }
}
