//! Proving one step in one position.

use super::{named, patterns};
use crate::engine::grid::{Board, CandidateSet, Conclusions, DigitSet};
use crate::engine::notation::post::PostedStep;
use crate::engine::notation::{self, Stated, Written};
use crate::engine::proof::Grounds;
use crate::engine::route;
use crate::engine::technique::single::fill_all;
use crate::engine::technique::{Solver, Step, TechniqueSet, Work};
use crate::engine::tutor::Hint;
use crate::teaching::coach::chain::{judge_text, judge_written};
use crate::teaching::coach::claim::{Assessment, Failure, Footing};

/// What a judge or a finder is taken to cost, in the units of a net's search.
const JUDGING: usize = 20_000;

#[derive(Default)]
pub struct Argued {
    /// None if it holds, and has nothing to remove.
    pub hints: Vec<Hint>,
    /// What else its patterns remove. It is left on the board, as the writer left it.
    pub unsaid: CandidateSet,
}

pub struct StepAttempt<'a> {
    pub step: &'a PostedStep,
    /// No step follows, so of several patterns with one name, one that finishes the puzzle is meant.
    pub is_last: bool,
    pub work: &'a mut Work,
}

/// Those of the results that are still open.
pub fn open_part(results: &Conclusions, board: &Board) -> Conclusions {
    Conclusions {
        placements: results.placements - board.filled(),
        eliminations: results.eliminations & (*board.live() | board.filled()),
    }
}

/// The step's results, with those that have no sign read in each way.
pub fn readings(step: &PostedStep) -> Vec<Conclusions> {
    let (stated, unsigned) = (step.results.stated, step.results.unsigned);
    let as_placed = Conclusions { placements: stated.placements | unsigned, ..stated };
    let as_removed = Conclusions { eliminations: stated.eliminations | unsigned, ..stated };
    // After results with a sign, more may be a remark.
    let as_remark = Some(stated).filter(|_| !stated.is_empty());
    if unsigned.is_empty() { vec![stated] } else { [as_removed, as_placed].into_iter().chain(as_remark).collect() }
}

/// The position in which the techniques find no more.
pub fn after_all(techniques: TechniqueSet, board: &Board) -> Board {
    Solver::with(techniques).path(*board).last().map_or(*board, |(mut board, step)| {
        step.apply(&mut board);
        board
    })
}

pub fn with_singles(board: &Board) -> Board {
    let mut filled = *board;
    fill_all(&mut filled);
    filled
}

/// The judge's word on the step's one chain.
pub fn as_chain(board: &Board, step: &PostedStep, aim: Conclusions) -> Option<Assessment> {
    let [strand] = &step.strands[..] else { return None };
    let stated = Stated { conclusions: aim, ..Stated::default() };
    judge_written(board, Written { stated, ..strand.written.clone() }).ok()
}

/// What is wrong with the chain's results that are not on the board, if anything. A program makes no typos.
pub fn mistyped_target(board: &Board, step: &PostedStep, aim: Conclusions) -> Option<Box<Failure>> {
    let eliminations = aim.eliminations | step.results.stated.eliminations;
    (eliminations != aim.eliminations && step.parts.truths.is_empty()).then_some(())?;
    as_chain(board, step, Conclusions { eliminations, ..aim })?.failure().cloned().map(Box::new)
}

impl StepAttempt<'_> {
    /// `aim` is open on the board. If it is empty, the step's results are whatever it shows.
    pub fn argue(&mut self, board: &Board, aim: Conclusions) -> Option<Argued> {
        let argued = self.prove(board, aim)?;
        named::stray_target(board, self.step, &argued.hints, self.work).is_none().then_some(argued)
    }

    /// The same, whatever it says of candidates that are not there.
    pub fn prove(&mut self, board: &Board, aim: Conclusions) -> Option<Argued> {
        self.work.spend(JUDGING);
        (!self.work.is_spent()).then_some(())?;
        if let Some(assessment) = as_chain(board, self.step, aim).filter(Assessment::is_valid) {
            let mut argued = Argued::default();
            assessment.hint().into_iter().for_each(|hint| self.keep(&mut argued, hint.clone(), aim));
            return (argued.unsaid.is_empty() || mistyped_target(board, self.step, aim).is_none()).then_some(argued);
        }
        (named::audit(board, self.step).is_ok() && named::uncovered(board, self.step).is_empty()).then_some(())?;
        let grounds = named::grounds(board, self.step);
        if aim.is_empty() { self.as_far_as_it_goes(board, &grounds) } else { self.toward(board, &grounds, aim) }
    }

    /// Takes hints until the aim is reached.
    pub fn toward(&mut self, board: &Board, grounds: &Grounds, aim: Conclusions) -> Option<Argued> {
        let (mut board, mut argued) = (*board, Argued::default());
        loop {
            // A digit may be left to singles, and the rest of a sentence to basics.
            let counts_singles = !aim.placements.is_empty() && !argued.hints.is_empty();
            let left = open_part(&aim, &if counts_singles { with_singles(&board) } else { board });
            let is_afterthought = self.step.is_prose && !argued.hints.is_empty();
            if left.is_empty() || is_afterthought && open_part(&aim, &after_all(route::basics(), &board)).is_empty() {
                return Some(argued);
            }
            let hint = self.known_form(&board, left).or_else(|| self.net(&board, grounds, left))?;
            self.keep(&mut argued, hint, aim);
            board = argued.hints.last()?.after();
        }
    }

    fn known_form(&mut self, board: &Board, left: Conclusions) -> Option<Hint> {
        self.work.spend(JUDGING);
        (!self.work.is_spent()).then_some(())?;
        let helps = |hint: &Hint| {
            hint.step().removed(board).intersects(&left.eliminations)
                || left.eliminations.is_empty() && with_singles(&hint.after()).filled().intersects(&left.placements)
        };
        let (removals, step) = (left.eliminations & *board.live(), self.step);
        let claimed =
            |removals| patterns::claims(board, step, removals).filter_map(|it| it.hint().cloned()).find(helps);
        let targets = if removals.is_empty() { CandidateSet::ALL } else { removals };
        (self.as_cases(board).filter(helps))
            .or_else(|| claimed(removals))
            .or_else(|| claimed(removals.first()?.into()))
            .or_else(|| patterns::instances(board, step, targets).into_iter().find(helps))
    }

    /// A kraken whose branches are plain chains is told as one.
    fn as_cases(&self, board: &Board) -> Option<Hint> {
        (self.step.strands.len() > 1 && notation::read_cases(&self.step.text)?.is_ok()).then_some(())?;
        let report = judge_text(&Footing::of_import(board), &self.step.text).ok()?;
        report.assessment.hint().filter(|hint| hint.board() == board).cloned()
    }

    fn net(&mut self, board: &Board, grounds: &Grounds, left: Conclusions) -> Option<Hint> {
        let (removals, work) = (left.eliminations & *board.live(), &mut *self.work);
        let mut step = grounds.removing(board, &removals, work);
        if let Some(placed) = (left.placements & *board.live()).first().filter(|_| step.is_none()) {
            step = grounds.placing(board, placed, work).or_else(|| {
                let (reach, mut after) = (grounds.reach(board, work), *board);
                after.eliminate(&reach);
                with_singles(&after).filled().contains(placed).then(|| grounds.removing(board, &reach, work))?
            });
        }
        Hint::checked(board, step?).ok()
    }

    /// For a step that states no result.
    fn as_far_as_it_goes(&mut self, board: &Board, grounds: &Grounds) -> Option<Argued> {
        let alone = |hint: &Hint| Argued { hints: vec![hint.clone()], unsaid: CandidateSet::EMPTY };
        let claimed = || patterns::claims(board, self.step, CandidateSet::EMPTY).find_map(|it| it.hint().cloned());
        if let Some(hint) = self.as_cases(board).or_else(claimed) {
            return Some(alone(&hint));
        }
        let instances = patterns::instances(board, self.step, CandidateSet::ALL);
        let finishing =
            instances.iter().filter(|_| self.is_last).filter_map(|it| Some((route::finishes(board, it.step())?, it)));
        if let Some((_, hint)) = finishing.min_by_key(|&(finish, _)| finish != route::Finish::Singles) {
            return Some(alone(hint));
        }
        if instances.is_empty() {
            let eliminations =
                if self.step.has_argument() { grounds.reach(board, self.work) } else { CandidateSet::EMPTY };
            let aim = Conclusions { eliminations, ..Conclusions::default() };
            return self.toward(board, grounds, aim).filter(|argued| !argued.hints.is_empty());
        }
        // It does not say which is meant, so all are played.
        let (mut board, mut argued) = (*board, Argued::default());
        let eliminations = instances.iter().map(|hint| hint.step().removed(&board)).collect();
        let all = Conclusions { eliminations, ..Conclusions::default() };
        while let Some(hint) =
            Some(open_part(&all, &board)).filter(|it| !it.is_empty()).and_then(|it| self.known_form(&board, it))
        {
            board = hint.after();
            argued.hints.push(hint);
        }
        Some(argued).filter(|argued| !argued.hints.is_empty())
    }

    /// Adds the hint, with just the removals that the step speaks of.
    fn keep(&self, argued: &mut Argued, hint: Hint, aim: Conclusions) {
        let (step, spoken_of) = (hint.step(), CandidateSet::product(DigitSet::ALL, self.step.results.mentioned));
        let unsaid = step.eliminations - aim.eliminations - spoken_of;
        let is_partial =
            !unsaid.is_empty() && unsaid != step.eliminations && (step.placements | aim.placements).is_empty();
        let narrowed =
            || Hint::checked(hint.board(), Step { eliminations: step.eliminations - unsaid, ..step.clone() }).ok();
        match is_partial.then(narrowed).flatten() {
            Some(narrowed) => {
                argued.unsaid |= unsaid;
                argued.hints.push(narrowed);
            }
            None => argued.hints.push(hint),
        }
    }
}
