//! Going through a post's steps in order.
//!
//! Writers differ in which basics they have played, so a step that does not hold after all of them is also tried in
//! the positions on the way there.

use super::argue::{Argued, StepAttempt, after_all, open_part, readings};
use super::ending::{self, Remainder};
use super::objection::{self, StepStanding};
use super::{JudgedStep, StepForm, StepVerdict, Walkthrough, named, patterns};
use crate::engine::explain::{Frame, Marks};
use crate::engine::format::excerpt;
use crate::engine::grid::{Board, CandidateSet, Conclusions};
use crate::engine::notation::post::{Ending, PostedStep, Rest};
use crate::engine::route;
use crate::engine::search;
use crate::engine::technique::{Level, Solver, TechniqueSet, Work};
use crate::engine::tutor::{Hint, Unproved};

/// The search for one step's nets. Whips need a thousandth of it, and nets within nets a tenth.
const STEP_WORK: usize = 4_000_000;
/// After this many steps that fail or cannot be followed, the rest are not looked at.
const MOST_OBJECTIONS: usize = 20;
/// The earlier positions that are tried, among the latest basics and again among those before.
const MOST_EARLIER: usize = 4;
const LONGEST_QUOTE: usize = 400;

/// Judges the steps on a board that has a solution, and knows whether that is unique.
pub fn follow(start: &Board, steps: &[PostedStep]) -> Result<Walkthrough, Unproved> {
    let mut follower = Follower::new(start)?;
    let last = steps.iter().rposition(|step| !step.is_basic());
    let mut is_on_course = true;
    for (index, step) in steps.iter().enumerate() {
        is_on_course = follower.take(step, steps.get(index + 1), Some(index) == last)?;
        if !is_on_course {
            break;
        }
        if let Some(ending) = step.ending.filter(|ending| ending.is_formal) {
            follower.end(ending)?;
        }
    }
    let in_words = steps.iter().filter_map(|step| step.ending).rfind(|ending| !ending.is_formal);
    if let Some(ending) = in_words.filter(|_| is_on_course) {
        follower.end(ending)?;
    }
    if follower.judged.is_empty() {
        follower.record(1, "", StepForm::Result, StepVerdict::Stopped(objection::no_steps()));
    }
    Ok(Walkthrough { start: *start, steps: follower.judged, closing: follower.run })
}

fn played(techniques: TechniqueSet, board: &Board) -> Result<Vec<Hint>, Unproved> {
    Hint::path(&Solver::with(techniques), *board).collect()
}

/// A position to try a step in.
struct Foothold {
    board: Board,
    /// The way there from the last step, unless it lies before that.
    basics: Option<Vec<Hint>>,
}

struct Follower {
    judged: Vec<JudgedStep>,
    /// The basics since the last step, and the position after them.
    run: Vec<Hint>,
    board: Board,
    /// The positions before the last step in which a writer may have stood, oldest first.
    earlier: Vec<Board>,
    /// The start with all the stated results, which is where a program's log stands.
    literal: Board,
    remainder: Remainder,
    /// Every step so far has been followed, so the writer knows no more than we do.
    is_abreast: bool,
}

impl Follower {
    fn new(start: &Board) -> Result<Self, Unproved> {
        let (judged, run, earlier) = Default::default();
        let remainder = Remainder::after(*start);
        let mut follower = Self { judged, run, board: *start, earlier, literal: *start, remainder, is_abreast: true };
        follower.go_on_from(*start)?;
        Ok(follower)
    }

    fn go_on_from(&mut self, board: Board) -> Result<(), Unproved> {
        self.run = played(route::basics(), &board)?;
        self.board = self.run.last().map_or(board, Hint::after);
        Ok(())
    }

    fn record(&mut self, line: usize, text: &str, form: StepForm, verdict: StepVerdict) -> &mut JudgedStep {
        let quote = excerpt(&text.split_whitespace().collect::<Vec<_>>().join(" "), LONGEST_QUOTE);
        self.judged.push_mut(JudgedStep { line, quote, form, basics: Vec::new(), board: self.board, verdict })
    }

    /// Returns whether to go on.
    fn take(&mut self, step: &PostedStep, next: Option<&PostedStep>, is_last: bool) -> Result<bool, Unproved> {
        if step.may_be_label && self.is_label(step, next) || self.is_remark(step) {
            return Ok(true);
        }
        let form = StepForm::of(step);
        if let Some(remark) = self.needs_no_proof(step, form) {
            self.remainder.pass(step);
            step.results.stated.apply(&mut self.literal);
            if !step.is_name_alone() {
                self.record(step.line, &step.text, form, StepVerdict::Moot(Frame::new(remark, Marks::default())));
            }
            return Ok(true);
        }
        let mut work = Work::new(STEP_WORK);
        let mut attempt = StepAttempt { step, is_last, work: &mut work };
        if step.slip.is_none() && self.prove(&mut attempt, form)? {
            step.results.stated.apply(&mut self.literal);
            self.is_abreast &= step.results.mentioned.is_empty();
            return Ok(true);
        }
        if self.is_retelling(step) { Ok(true) } else { self.object(step, form) }
    }

    /// Whether a name is that of the step after it, or of nothing that is on the board.
    fn is_label(&self, name: &PostedStep, next: Option<&PostedStep>) -> bool {
        let instances = patterns::instances(&self.board, name, CandidateSet::ALL);
        let results = next.map(|next| next.results.candidates()).unwrap_or_default();
        instances.is_empty() || instances.iter().any(|hint| hint.step().removed(&self.board).intersects(&results))
    }

    /// What to say of a step that only tells what basics have done.
    fn needs_no_proof(&self, step: &PostedStep, form: StepForm) -> Option<&'static str> {
        let is_done = readings(step).iter().any(|results| open_part(results, &self.board).is_empty());
        (matches!(form, StepForm::Basic | StepForm::Result) && is_done && step.slip.is_none())
            .then_some("Basics give this.")
    }

    /// Whether it says nothing but what is on the board, such as that a cell is now solved.
    fn is_remark(&self, step: &PostedStep) -> bool {
        let has_more = step.has_reasoning() || step.slip.is_some() || !step.parts.truths.is_empty();
        step.names.is_empty()
            && step.results.is_empty()
            && !has_more
            && !step.parts.cells().intersects(self.board.open())
    }

    /// Whether it is the last step again, in sentences about the same cells.
    fn is_retelling(&self, step: &PostedStep) -> bool {
        let Some(last) = self.judged.iter().rfind(|judged| judged.form != StepForm::Ending) else { return false };
        let used =
            |hint: &Hint| (hint.certificate().footprint() & *hint.board().live()) | hint.step().removed(hint.board());
        let known: CandidateSet = last.hints().iter().map(used).collect();
        let cells = step.parts.cells() | (named::spoken_of(step) | step.results.candidates()).cells();
        step.is_prose && !cells.is_empty() && (cells & last.board.open()).is_subset(known.cells()) && !known.is_empty()
    }

    fn footholds(&self) -> impl Iterator<Item = Result<Foothold, Unproved>> {
        let within = |length: usize| Foothold {
            board: self.run.get(length).map_or(self.board, |hint| *hint.board()),
            basics: Some(self.run[..length].to_vec()),
        };
        let with_quads = std::iter::once_with(|| {
            let quads = played(ending::techniques(Rest::Basics), &self.board)?;
            Ok(quads
                .last()
                .map(Hint::after)
                .map(|board| Foothold { board, basics: Some([&self.run[..], &quads].concat()) }))
        });
        let stops =
            (0..self.run.len()).rev().filter(|&at| at == 0 || self.run[at].step().technique.level() > Level::Easy);
        let before = [&self.literal].into_iter().chain(self.earlier.iter().rev());
        let others = stops.map(within).chain(before.map(|&board| Foothold { board, basics: None }));
        [Ok(within(self.run.len()))].into_iter().chain(with_quads.filter_map(Result::transpose)).chain(others.map(Ok))
    }

    /// The first position in which the step holds.
    fn find_footing(&self, attempt: &mut StepAttempt) -> Result<Option<(Foothold, Argued)>, Unproved> {
        let (readings, mut tries) = (readings(attempt.step), [0; 2]);
        for foothold in self.footholds() {
            let foothold = foothold?;
            let aims = readings.iter().map(|results| open_part(results, &foothold.board));
            let aims: Vec<_> = aims.filter(|aim| aim.is_empty() == attempt.step.results.is_empty()).collect();
            let tried = &mut tries[usize::from(foothold.basics.is_some())];
            if aims.is_empty() || foothold.board.is_solved() || *tried > MOST_EARLIER + 1 {
                continue;
            }
            *tried += 1;
            if let Some(argued) = aims.into_iter().find_map(|aim| attempt.argue(&foothold.board, aim)) {
                return Ok(Some((foothold, argued)));
            }
        }
        Ok(None)
    }

    fn prove(&mut self, attempt: &mut StepAttempt, form: StepForm) -> Result<bool, Unproved> {
        let step = attempt.step;
        let Some((Foothold { mut board, mut basics }, mut argued)) = self.find_footing(attempt)? else {
            return Ok(false);
        };
        let shown = argued.hints.iter().fold(Conclusions::default(), |all, hint| Conclusions {
            placements: all.placements | hint.step().placements,
            eliminations: all.eliminations | hint.step().eliminations,
        });
        let left = open_part(&shown, &self.board);
        if basics.is_none() && !left.is_empty() {
            // What held then holds now, though some of what it names has gone.
            let Some(again) = attempt.toward(&self.board, &named::grounds(&board, step), left) else {
                return Ok(false);
            };
            (board, basics, argued) = (self.board, Some(self.run.clone()), again);
        }
        let Some(after) = argued.hints.last().map(Hint::after) else {
            let remark = Frame::new("It holds, but there is nothing here for it to remove.", Marks::default());
            self.record(step.line, &step.text, form, StepVerdict::Moot(remark)).board = board;
            return Ok(true);
        };
        let is_after_all_basics = board.live().is_subset(self.board.live());
        self.remainder =
            Remainder { unsaid: argued.unsaid, is_certain: is_after_all_basics, ..Remainder::after(after) };
        let Some(basics) = basics else {
            self.earlier.push(after_all(route::basics(), &after));
            self.record(step.line, &step.text, form, StepVerdict::ProvedEarlier(argued.hints)).board = board;
            return Ok(true);
        };
        let stops = basics.iter().filter(|hint| hint.step().technique.level() > Level::Easy);
        self.earlier.extend(stops.map(Hint::board).chain([&board]));
        let judged = self.record(step.line, &step.text, form, StepVerdict::Proved(argued.hints));
        (judged.basics, judged.board) = (basics, board);
        self.go_on_from(after).map(|()| true)
    }

    /// Grants a result that does no harm, so that the later steps can still be judged.
    fn object(&mut self, step: &PostedStep, form: StepForm) -> Result<bool, Unproved> {
        let is_possible = |results: &Conclusions| {
            let (left, mut after) = (open_part(results, &self.board), self.board);
            left.apply(&mut after);
            let is_kept = left.placements.is_subset(&after.filled()) && !left.eliminations.intersects(&after.filled());
            (is_kept && search::count(&after, 1) == 1).then_some(after)
        };
        let after = readings(step).iter().find_map(is_possible);
        let standing = StepStanding { is_abreast: self.is_abreast, is_false: after.is_none(), first: self.literal };
        let verdict = StepVerdict::Stopped(objection::to(&self.board, step, &standing).unless(step.is_ambiguous));
        let basics = std::mem::take(&mut self.run);
        self.record(step.line, &step.text, form, verdict).basics = basics;
        let Some(after) = after else { return Ok(false) };
        step.results.stated.apply(&mut self.literal);
        self.earlier.push(self.board);
        (self.is_abreast, self.remainder) = (false, Remainder::after(after));
        self.go_on_from(after)?;
        Ok(self.judged.iter().filter_map(JudgedStep::objection).count() < MOST_OBJECTIONS)
    }

    fn end(&mut self, ending: Ending) -> Result<(), Unproved> {
        let further = if self.board.is_solved() || !ending.is_formal {
            Vec::new()
        } else {
            played(ending::techniques(ending.rest), &self.board)?
        };
        if let Some(solved) = further.last().map(Hint::after).filter(Board::is_solved) {
            self.run.extend(further);
            self.board = solved;
        }
        let (board, verdict) = self.remainder.judge(ending, &self.board, &self.literal, self.is_abreast);
        let basics =
            if matches!(verdict, StepVerdict::Stopped(_)) { std::mem::take(&mut self.run) } else { Vec::new() };
        let judged = self.record(ending.line, ending.phrase, StepForm::Ending, verdict);
        (judged.board, judged.basics) = (board, basics);
        Ok(())
    }
}
