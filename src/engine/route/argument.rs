//! The way to one more digit, told as one argument to a player who keeps no notes.

use super::next_digit::{self, premises};
use super::{Move, Preference, Tier};
use crate::engine::explain::words::{and, count};
use crate::engine::explain::{Explanation, Frame, Marks, Role, explain_without_notes, paint};
use crate::engine::grid::{Board, Candidate, CandidateSet, CellSet, Conclusions, DigitSet};
use crate::engine::technique::{Family, Level, Solver, Step, Technique};
use crate::engine::tutor::{Hint, Unproved};

/// What can be kept in mind without writing it down: so many steps before the digit, with so many results between them.
const MOST_STEPS_HELD: usize = 3;
const MOST_RESULTS_HELD: usize = 6;
/// The same for the cells whose candidates one step needs, where those are not all of one digit.
const MOST_CELLS_HELD: usize = 4;

const NOTES_WOULD_HELP: &str = "This is a lot to hold in mind, so it is a good moment to start writing notes.";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NextDigit {
    /// The removals, and last the placement.
    steps: Vec<Hint>,
}

impl NextDigit {
    /// `None` if the solver's techniques reach no further digit.
    pub fn find(solver: &Solver, board: &Board, preference: Preference) -> Result<Option<Self>, Unproved> {
        let moves = next_digit::steps(solver, board, preference).filter(|_| !solver.cancel.is_cancelled());
        let checked = |Move { board, step }| Hint::checked(&board, step).map(Hint::aimed);
        moves.map(|moves| Ok(Self { steps: moves.into_iter().map(checked).collect::<Result<_, _>>()? })).transpose()
    }

    pub fn steps(&self) -> &[Hint] {
        &self.steps
    }

    /// The position that the argument starts from.
    pub fn board(&self) -> &Board {
        self.steps[0].board()
    }

    fn last(&self) -> &Hint {
        &self.steps[self.steps.len() - 1]
    }

    /// The digit, and none of the removals: they would be stray notes.
    pub fn conclusions(&self) -> Conclusions {
        Conclusions { placements: self.last().step().placements, eliminations: CandidateSet::EMPTY }
    }

    pub fn hardest(&self) -> &Hint {
        self.steps.iter().max_by_key(|hint| hint.step().technique).unwrap_or(self.last())
    }

    /// `Naked Pair, then Hidden Single`.
    pub fn name(&self) -> String {
        let mut names: Vec<_> = self.steps.iter().map(short_name).collect();
        names.dedup();
        match &names[..] {
            [before @ .., last] if (1..=2).contains(&before.len()) => format!("{}, then {last}", and(before)),
            [only] => (*only).to_owned(),
            _ => format!("{} and {}", short_name(self.hardest()), count(self.steps.len() - 1, "other step")),
        }
    }

    /// The suggestion to write notes, if the argument is too long to follow without them.
    pub fn advice_on_notes(&self) -> Option<&'static str> {
        let removals = &self.steps[..self.steps.len() - 1];
        let results: usize = self.narrowed()[..removals.len()].iter().map(|step| step.eliminations.len()).sum();
        let is_wide = |hint: &Hint| {
            let technique = hint.step().technique;
            let pencilled = pencilled(hint.board(), hint.explain().summary(), technique.is_about_one_digit());
            let has_many = pencilled.digits().has_several()
                && (pencilled - hint.step().eliminations).cells().len() > MOST_CELLS_HELD;
            technique.level() >= Level::Master
                || technique.level() > Level::Medium && has_many
                || technique == Technique::BugPlusOne
                || Tier::of(hint.board(), hint.step()) > Tier::Plain
        };
        let is_long = removals.len() > MOST_STEPS_HELD || results > MOST_RESULTS_HELD || self.steps.iter().any(is_wide);
        is_long.then_some(NOTES_WOULD_HELP)
    }

    /// The steps, each with only the results that a later one uses.
    fn narrowed(&self) -> Vec<Step> {
        let (start, mut used) = (self.board(), CandidateSet::EMPTY);
        let mut steps = Vec::new();
        for hint in self.steps.iter().rev() {
            let mut step = hint.step().clone();
            if step.placements.is_empty() && step.eliminations.intersects(&used) {
                step.eliminations &= used;
            }
            let taken = Move { board: *hint.board(), step };
            used |= premises(start, &taken, hint.certificate(), *start.live() - *hint.board().live());
            steps.push(taken.step);
        }
        steps.reverse();
        steps
    }

    /// One proof. What each step rules out stays marked until the digit is placed.
    pub fn explain(&self) -> Explanation {
        let steps = self.narrowed();
        let mut parts: Vec<_> =
            self.steps.iter().zip(&steps).map(|(hint, step)| explain_without_notes(hint.board(), step)).collect();
        let Some(digit) = self.conclusions().placements.first().filter(|_| parts.len() > 1) else {
            return parts.pop().unwrap_or_default();
        };
        let (mut frames, mut held) = (vec![self.outline(digit, &steps)], Marks::default());
        let (nudge, pattern) = (parts[0].nudge.clone(), parts[0].pattern.clone());
        for (index, (part, hint)) in parts.into_iter().zip(&self.steps).enumerate() {
            let turn = match index {
                0 => "First",
                _ if index + 1 == steps.len() => "Now",
                _ => "Next",
            };
            for (number, mut frame) in part.frames.into_iter().enumerate() {
                if number == 0 {
                    frame.text = frame.text.after(format_args!("{turn}, the {}. ", short_name(hint)));
                }
                underlay(&mut frame, &held);
                frames.push(frame);
            }
            held.candidates(Role::Eliminate, steps[index].eliminations);
        }
        let nudge =
            Frame { text: nudge.text.after(format_args!("The next digit is in {}. ", digit.cell.block())), ..nudge };
        Explanation { nudge, pattern, frames, notation: None }
    }

    fn outline(&self, digit: Candidate, steps: &[Step]) -> Frame {
        let needed: CandidateSet = steps[..steps.len() - 1].iter().map(|step| step.eliminations).collect();
        let mut marks = Marks::default();
        marks.candidates(Role::Eliminate, needed).candidates(Role::Place, digit);
        let result = paint(Role::Place, format!("{} is {}", digit.cell, digit.digit));
        let text = format!(
            "The next digit: {result}. To see it, first rule out {}, in {}.",
            paint(Role::Eliminate, count(needed.len(), "candidate")),
            count(steps.len() - 1, "step"),
        );
        Frame::new(text, marks)
    }

    /// The only candidates to draw beneath a frame's marks.
    pub fn pencilled(&self, marks: &Marks) -> CandidateSet {
        match &self.steps[..] {
            [only] if only.step().technique.level() == Level::Easy => CandidateSet::EMPTY,
            _ => pencilled(self.board(), marks, self.is_about_single_digits()) - self.unmarked_removals(marks),
        }
    }

    /// Whether each of its steps looks at one digit alone.
    fn is_about_single_digits(&self) -> bool {
        self.steps.iter().all(|hint| hint.step().technique.is_about_one_digit())
    }

    /// A step's other results play no part, and would look like a fault in the pattern of a later one.
    fn unmarked_removals(&self, marks: &Marks) -> CandidateSet {
        let is_marked = |gone: &Candidate| marks.candidate_role(*gone).is_some();
        let is_told = |hint: &&Hint| hint.step().eliminations.iter().any(|gone| is_marked(&gone));
        let removed = self.steps.iter().filter(is_told).flat_map(|hint| hint.step().eliminations.iter());
        removed.filter(|gone| !is_marked(gone)).collect()
    }
}

/// The full names of pointing and claiming have a colon, which would not do within a sentence.
fn short_name(hint: &Hint) -> &'static str {
    if hint.step().technique.family() == Family::Intersection { "Locked Candidates" } else { hint.name() }
}

fn underlay(frame: &mut Frame, held: &Marks) {
    let mut marks = held.clone();
    marks.overlay(&frame.marks);
    frame.marks = marks;
    frame.lemma.iter_mut().for_each(|inner| underlay(inner, held));
}

/// The marked candidates, and all those of the pattern's cells unless it is about one digit.
fn pencilled(board: &Board, marks: &Marks, may_be_one_digit: bool) -> CandidateSet {
    let (mut marked, mut cells) = (CandidateSet::EMPTY, CellSet::EMPTY);
    for (cell, digit, role) in marks.visible() {
        match digit {
            Some(digit) => marked.insert(Candidate::new(cell, digit)),
            None if !matches!(role, Role::Area | Role::Off) => cells.insert(cell),
            None => {}
        }
    }
    let is_one_digit = marked.digits().single().is_some_and(|digit| marked[digit].intersects(cells));
    let digits = if may_be_one_digit && is_one_digit { marked.digits() } else { DigitSet::ALL };
    (marked | CandidateSet::product(digits, cells)) & *board.live()
}
