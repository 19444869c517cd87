//! Pointing back to what has been shown.

use super::{Canvas, Checked, Clause, Known, Statement, Value, Voice, require};
use crate::engine::explain::words::or;
use crate::engine::explain::{Role, phrase};
use crate::engine::grid::CandidateSet;

/// `the 5 in r1c2`; `the 5 in r1c2 or r1c3`: a phrase for something that has been shown to be true.
pub fn those(truth: impl Into<CandidateSet>) -> Clause {
    Clause::new(Those(truth.into()))
}

struct Those(CandidateSet);

impl Statement for Those {
    fn words(&self, voice: Voice) -> String {
        voice.paint(Role::On, phrase!("the {} in {}", or(self.0.digits()), or(self.0.cells()))).to_string()
    }

    fn check(&self, known: &mut Known) -> Checked {
        known.require_live(self.0)?;
        require(known.has_shown(Value::True(self.0)), "it is not known to be true")
    }
}

/// `(3)`: numbers what has just been shown of these candidates, so that later frames can [`refer`] to it.
pub fn numbered(number: usize, about: impl Into<CandidateSet>) -> Clause {
    Clause::new(Number { number, about: about.into(), is_new: true })
}

/// `(3)`: points back to a numbered fact that is still in force, and is about these candidates.
pub fn refer(number: usize, about: impl Into<CandidateSet>) -> Clause {
    Clause::new(Number { number, about: about.into(), is_new: false })
}

struct Number {
    number: usize,
    about: CandidateSet,
    is_new: bool,
}

impl Statement for Number {
    fn words(&self, _: Voice) -> String {
        phrase!("({})", self.number)
    }

    fn check(&self, known: &mut Known) -> Checked {
        if self.is_new {
            return known.number(self.number, self.about);
        }
        let fact = known.numbered(self.number).ok_or("no such fact is in force")?;
        require(self.about.is_subset(&fact), "that fact is about something else")
    }

    fn draw(&self, canvas: &mut Canvas) {
        for cell in self.about.cells().iter().filter(|_| self.is_new) {
            canvas.supposed.number(cell, self.number);
        }
    }
}
