//! What is true or false under the suppositions in force.

use super::{BlankAnswer, Canvas, Checked, Clause, Known, Statement, Value, Voice, require};
use crate::engine::explain::words::{agree, and, or};
use crate::engine::explain::{Role, phrase};
use crate::engine::grid::{CandidateSet, Constraint, DigitSet};

/// `r1c2 is 5`; `r1c2 or r1c3 is 5`; `r1c2 is 4 or 6`: at least one of the candidates is true.
pub fn is(candidates: impl Into<CandidateSet>) -> Clause {
    Clause::new(Is(candidates.into()))
}

pub fn one_is_true(candidates: CandidateSet) -> String {
    if let Some(digit) = candidates.digits().single() {
        return phrase!("{} is {digit}", or(candidates[digit]));
    }
    let in_cell = |cell| phrase!("{cell} is {}", or(candidates.digits_in(cell)));
    candidates.cells().iter().map(in_cell).collect::<Vec<_>>().join(", or ")
}

struct Is(CandidateSet);

impl Statement for Is {
    fn words(&self, voice: Voice) -> String {
        let words = match self.0.cells().single() {
            Some(cell) => phrase!("{cell} is {}", voice.blank(or(self.0.digits()))),
            None => one_is_true(self.0),
        };
        phrase!("{}", voice.paint(Role::On, words))
    }

    fn check(&self, known: &mut Known) -> Checked {
        known.derive(Value::True(self.0))
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.supposed.candidates(canvas.role(Role::On), self.0);
    }

    fn value(&self) -> Option<Value> {
        Some(Value::True(self.0))
    }

    fn answer(&self) -> Option<BlankAnswer> {
        self.0.cells().single().map(|_| BlankAnswer::Digits(self.0.digits()))
    }
}

/// `r1c2 is 5, or else r3c3 is 4`: the two ends of a chain. Ends that overlap are named as one.
pub fn either(first: impl Into<CandidateSet>, second: impl Into<CandidateSet>) -> Clause {
    let (first, second) = (first.into(), second.into());
    if first.intersects(&second) { is(first | second) } else { Clause::new(Either([first, second])) }
}

struct Either([CandidateSet; 2]);

impl Statement for Either {
    fn words(&self, voice: Voice) -> String {
        let [first, second] = self.0.map(|end| voice.paint(Role::On, one_is_true(end)));
        phrase!("{first}, or else {second}")
    }

    fn check(&self, known: &mut Known) -> Checked {
        known.derive(Value::True(self.0[0] | self.0[1]))
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.supposed.candidates(canvas.role(Role::On), self.0[0] | self.0[1]);
    }
}

/// `r1c2 is not 5`; `r1c2 and r1c3 are not 5`: all of the candidates are false.
pub fn is_not(candidates: impl Into<CandidateSet>) -> Clause {
    Clause::new(IsNot(candidates.into()))
}

pub(super) fn all_are_false(candidates: CandidateSet) -> String {
    let (mut rest, mut clauses) = (candidates, Vec::new());
    while let Some(first) = rest.first() {
        let cells = rest[first.digit];
        let digits: DigitSet = rest.digits().iter().filter(|&digit| rest[digit] == cells).collect();
        clauses.push(phrase!("{} {} not {}", and(cells), agree(cells.len(), "is", "are"), or(digits)));
        rest -= CandidateSet::product(digits, cells);
    }
    clauses.join(", and ")
}

struct IsNot(CandidateSet);

impl Statement for IsNot {
    fn words(&self, voice: Voice) -> String {
        phrase!("{}", voice.paint(Role::Off, all_are_false(self.0)))
    }

    fn check(&self, known: &mut Known) -> Checked {
        known.derive(Value::False(self.0))
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.supposed.candidates(canvas.role(Role::Off), self.0);
    }

    fn value(&self) -> Option<Value> {
        Some(Value::False(self.0))
    }
}

/// `r1c2 can only be 5`; `row 1 must have its 5 in r1c2 or r1c3`: all else in the cell or house is ruled out.
pub fn forced(truth: Constraint, left: impl Into<CandidateSet>) -> Clause {
    Clause::new(Forced { truth, left: left.into() })
}

pub(super) struct Forced {
    pub truth: Constraint,
    pub left: CandidateSet,
}

impl Statement for Forced {
    fn words(&self, voice: Voice) -> String {
        match self.truth {
            Constraint::Cell(cell) => {
                voice.paint(Role::On, phrase!("{cell} can only be {}", voice.blank(or(self.left.digits())))).to_string()
            }
            Constraint::House(house, digit) => {
                let cells = voice.blank(or(self.left.cells()));
                phrase!("{house} must have its {}", voice.paint(Role::On, phrase!("{digit} in {cells}")))
            }
        }
    }

    fn check(&self, known: &mut Known) -> Checked {
        known.require_live(self.left)?;
        require(self.left.is_subset(&self.truth.candidates()), "it lies elsewhere")?;
        require(known.options(self.truth).is_subset(&self.left), "another candidate is left")?;
        known.learn(Value::True(self.left));
        Ok(())
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.frame.cells(Role::Area, self.truth.candidates().cells());
        canvas.frame.candidates(Role::Off, canvas.board.options(self.truth) - self.left);
        canvas.supposed.candidates(canvas.role(Role::On), self.left);
    }

    fn answer(&self) -> Option<BlankAnswer> {
        Some(match self.truth {
            Constraint::Cell(_) => BlankAnswer::Digits(self.left.digits()),
            Constraint::House(..) => BlankAnswer::Cells(self.left.cells()),
        })
    }
}

/// `r1c2 has no candidate left`; `row 1 has no place left for 5`: a contradiction.
pub fn empty(truth: Constraint) -> Clause {
    Clause::new(Empty(truth))
}

struct Empty(Constraint);

impl Statement for Empty {
    fn words(&self, voice: Voice) -> String {
        match self.0 {
            Constraint::Cell(cell) => phrase!("{} has no candidate left", voice.paint(Role::Fin, cell)),
            Constraint::House(house, digit) => {
                phrase!("{} has no place left for {digit}", voice.paint(Role::Fin, house))
            }
        }
    }

    fn check(&self, known: &mut Known) -> Checked {
        known.require_live(known.board.options(self.0))?;
        require(known.options(self.0).is_empty(), "a candidate is left")?;
        known.contradict()
    }

    fn draw(&self, canvas: &mut Canvas) {
        let options = canvas.board.options(self.0);
        canvas.frame.cells(Role::Area, self.0.candidates().cells()).candidates(Role::Off, options);
        canvas.frame.cells(canvas.role(Role::Fin), options.cells());
    }
}
