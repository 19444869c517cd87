//! Going down a list of conditions, and holding a pattern against what the player expects of it.

use std::cmp::Reverse;
use std::fmt::Display;

use super::{Claim, Failure, Fault};
use crate::engine::explain::words::{and, capital, count, number, or, placings, removals, the};
use crate::engine::explain::{Frame, Marks, Role, Text};
use crate::engine::grid::{Board, Candidate, CandidateSet, CellSet, Digit, DigitSet};
use crate::engine::technique::{Goal, Pattern, Solver, Step, Technique, TechniqueSet};
use crate::teaching::coach::conditions::{self, Met, Unmet, culprit, fail, misshapen, strong_link};
use crate::teaching::coach::parts::Picked;
use crate::teaching::coach::{a_or_an, smallest_step};

/// `Err` stops at the first condition that fails. A pattern that holds but removes nothing has no step.
pub type Ruling<T = Option<Step>> = Met<T>;

/// How well one reading of a claim does. The better sorts first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum ReadingRank {
    Concludes { renamed: bool, reach: Reverse<usize> },
    Holds,
    Fails { passed: Reverse<usize>, culprits: usize },
}

#[derive(Clone)]
pub struct ClaimJudge<'a> {
    pub board: &'a Board,
    pub claim: &'a Claim,
    /// The pattern's usual name: the claimed technique, or a close relative that says the same or more.
    pub name: Technique,
    pub passed: Vec<Frame>,
    marks: Marks,
}

impl<'a> ClaimJudge<'a> {
    pub fn new(board: &'a Board, claim: &'a Claim) -> Self {
        Self { board, claim, name: claim.technique, passed: Vec::new(), marks: Marks::default() }
    }

    /// The highlights that the next frame and all later ones show.
    pub fn keep(&mut self) -> &mut Marks {
        &mut self.marks
    }

    pub fn frame(&self, text: impl Into<Text>) -> Frame {
        Frame::new(text, self.marks.clone())
    }

    /// Ticks a condition. Highlights added to the result show in this frame alone.
    pub fn tick(&mut self, text: impl Into<Text>) -> &mut Marks {
        let frame = self.frame(text);
        &mut self.passed.push_mut(frame).marks
    }

    /// The condition that stopped it, drawn over what holds.
    pub fn failure(&self, unmet: Unmet) -> Box<Failure> {
        unmet.failure(self.board, self.marks.clone())
    }

    /// Ticks the conditions of the latest part.
    pub fn part(&mut self, picked: &Picked) -> Ruling<()> {
        picked.conditions().try_for_each(|said| said.map(|said| _ = self.tick(said)))
    }

    /// Ticks the conditions of each part in turn.
    pub fn parts(&mut self, parts: &[CellSet]) -> Ruling<()> {
        (1..=parts.len()).try_for_each(|so_far| self.part(&Picked::new(self.board, self.technique(), &parts[..so_far])))
    }

    /// Tries each way of reading the claim, and keeps the one that gets furthest. Of equals, the first.
    pub fn best<R>(&mut self, readings: impl IntoIterator<Item = R>, read: impl Fn(&mut Self, R) -> Ruling) -> Ruling {
        let tried = readings.into_iter().map(|reading| {
            let mut judge = self.clone();
            (read(&mut judge, reading).and_then(|step| judge.as_expected(step)), judge)
        });
        let furthest = tried.min_by_key(|(ruling, judge)| match ruling {
            Ok(Some(step)) => ReadingRank::Concludes {
                renamed: step.technique != self.technique(),
                reach: Reverse(step.progress(self.board)),
            },
            Ok(None) => ReadingRank::Holds,
            Err(failure) => ReadingRank::Fails { passed: Reverse(judge.passed.len()), culprits: failure.cells.len() },
        });
        let Some((ruling, judge)) = furthest else {
            return misshapen(Fault::MissingCandidate, "These cells have no candidates.", self.claim.cells());
        };
        *self = judge;
        ruling
    }

    pub fn technique(&self) -> Technique {
        self.claim.technique
    }

    /// The step of a pattern that holds. `excluded` may take in candidates that are already gone.
    pub fn step(&self, pattern: impl Into<Pattern>, excluded: CandidateSet) -> Option<Step> {
        let eliminations = excluded & *self.board.live();
        (!eliminations.is_empty()).then(|| self.concluding(pattern.into(), CandidateSet::EMPTY, eliminations))
    }

    pub fn placing(&self, pattern: impl Into<Pattern>, candidate: Candidate) -> Option<Step> {
        Some(self.concluding(pattern.into(), candidate.into(), CandidateSet::EMPTY))
    }

    fn concluding(&self, pattern: Pattern, placements: CandidateSet, eliminations: CandidateSet) -> Step {
        Step { technique: self.name, pattern, size: self.claim.cells().len(), placements, eliminations }
    }

    /// The step that the technique's own finder makes of the pattern.
    pub fn found(&self, is_it: impl Fn(&Pattern) -> bool) -> Option<Step> {
        self.found_step(|step| is_it(&step.pattern))
    }

    pub fn found_step(&self, is_it: impl Fn(&Step) -> bool) -> Option<Step> {
        let solver = Solver::with(TechniqueSet::of(self.name));
        let answers = |step: &Step| {
            is_it(step) && (self.claim.removals & *self.board.live()).is_subset(&step.removed(self.board))
        };
        let scene = solver.scene(self.board);
        smallest_step(&scene, solver.techniques, Goal::All, answers)
            .or_else(|| smallest_step(&scene, solver.techniques, Goal::All, &is_it))
    }

    /// Those of the cells that have one of the digits.
    pub fn holders(&self, digits: impl Into<DigitSet>, cells: CellSet) -> CellSet {
        conditions::holders(self.board, digits, cells)
    }

    /// The digits that the player most likely overlooked in these cells.
    pub fn spare_digits(&self, cells: CellSet, how_many: usize) -> DigitSet {
        conditions::spare_digits(self.board, cells, how_many, self.claim.digits)
    }

    /// The marked cells, which must be `size`.
    pub fn marked_cells(&mut self, size: impl Into<Option<usize>>) -> Ruling<CellSet> {
        let cells = self.claim.cells();
        if let Some(size) = size.into().filter(|&size| size != cells.len()) {
            let (needed, marked) = (count(size, "cell"), number(cells.len()));
            let text = format!("{} takes {needed}, and you marked {marked}.", capital(a_or_an(self.technique())));
            return misshapen(Fault::CellCount, text, cells);
        }
        self.keep().cells(Role::Pivot, cells);
        Ok(cells)
    }

    /// The marked cells, which must be `size` and all empty.
    pub fn open_cells(&mut self, size: impl Into<Option<usize>>) -> Ruling<CellSet> {
        let cells = self.marked_cells(size)?;
        conditions::open(self.board, cells).map_err(|unmet| unmet.under("this pattern is made of empty cells"))?;
        Ok(cells)
    }

    pub fn strong_link(&mut self, digit: Digit, cells: CellSet) -> Ruling<()> {
        let link = strong_link(self.board, digit, cells)?;
        self.keep().digit(Role::On, digit, cells);
        self.tick(link.to_string());
        Ok(())
    }

    /// The digits that a one-digit pattern in these cells may be about: those stated, or else those that all have.
    pub fn likely_digits(&self, cells: CellSet) -> Ruling<DigitSet> {
        let stated = self.claim.digits;
        let offered = if stated.is_empty() { self.board.marks_in(cells) } else { stated };
        let lacking = |digit: Digit| cells - self.board.places(digit);
        let shared: DigitSet = offered.iter().filter(|&digit| lacking(digit).is_empty()).collect();
        match offered.iter().min_by_key(|&digit| lacking(digit).len()) {
            Some(digit) if shared.is_empty() => {
                let lead =
                    if stated.is_empty() { "no digit is in all the cells" } else { "every cell needs the digit" };
                conditions::having(self.board, digit, cells).map(|()| shared).map_err(|unmet| unmet.after(lead))
            }
            _ => Ok(shared),
        }
    }

    /// Any digits that the player stated must be among the pattern's.
    pub fn stated_among(&self, digits: DigitSet) -> Ruling<()> {
        let strangers = self.claim.digits - digits;
        if strangers.is_empty() {
            return Ok(());
        }
        let text = format!("The pattern in these cells is about {}, not {}.", and(digits), culprit(or(strangers)));
        fail(Fault::WrongDigit, text, self.claim.cells(), strangers)
    }

    pub fn uniqueness(&mut self) -> Ruling<()> {
        if !self.board.is_unique() {
            let text = format!(
                "{} assumes that the puzzle has only one solution. These givens do not have exactly one, \
                 so the pattern proves nothing here, however right it looks.",
                self.technique()
            );
            return misshapen(Fault::UniquenessNotEstablished, text, CellSet::EMPTY);
        }
        self.tick("The givens have exactly one solution, as this technique assumes.");
        Ok(())
    }

    /// A removal that the player expects and the step does not make.
    pub fn stray(&self, step: &Option<Step>) -> Option<Candidate> {
        let removed: CandidateSet = step.iter().map(|step| step.removed(self.board)).collect();
        ((self.claim.removals & *self.board.live()) - removed).first()
    }

    /// The step, unless the player expects a removal that it does not make.
    pub fn as_expected(&self, step: Option<Step>) -> Ruling {
        let Some(target) = self.stray(&step) else { return Ok(step) };
        let reason = match &step {
            None => "the pattern holds, but it removes nothing".to_owned(),
            Some(step) if step.placements.is_empty() => format!("it removes only {}", removals(&step.eliminations)),
            Some(step) => format!("it places {}", placings(&step.placements)),
        };
        refuse_removal(Fault::WrongRemoval, target, reason)
    }

    /// The step of a pattern which shows that one of `holders` is `digit`.
    pub fn one_of(&self, pattern: impl Into<Pattern>, digit: Digit, holders: CellSet) -> Ruling {
        let step = self.step(pattern, CandidateSet::product(digit, holders.common_peers()));
        match self.stray(&step) {
            None => Ok(step),
            Some(target) if target.digit != digit => {
                refuse_removal(Fault::WrongRemoval, target, format_args!("the pattern only says where {digit} must be"))
            }
            Some(target) => unseen(target, holders),
        }
    }
}

/// Refuses a target that does not see all the places of which one holds its digit.
pub fn unseen<T>(target: Candidate, holders: CellSet) -> Ruling<T> {
    let Candidate { cell, digit } = target;
    if holders.contains(cell) {
        return refuse_removal(Fault::TargetUnseen, target, format_args!("it may be the pattern's own {digit}"));
    }
    let hidden = holders - cell.peers();
    let reason =
        format!("what goes must see every {digit} of the pattern, and it does not see {}", culprit(or(hidden)));
    let refusal = refuse_removal(Fault::TargetUnseen, target, reason);
    refusal.map_err(|mut unmet| {
        unmet.cells |= hidden;
        unmet
    })
}

/// Refuses a removal that does not follow, with the reason.
pub fn refuse_removal<T>(fault: Fault, target: Candidate, reason: impl Display) -> Ruling<T> {
    fail(fault, format!("That does not remove {}: {reason}.", culprit(the(target))), target.cell, target.digit)
}
