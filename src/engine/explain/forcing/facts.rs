//! The numbered facts of a net, and how a later line points back to them.

use super::statements::{blocks, leaves};
use crate::engine::explain::statement::{Clause, Line, is, numbered, refer, say};
use crate::engine::grid::{Candidate, CandidateSet, Constraint};

/// More reasons than this would not fit a frame in one sentence.
const MOST_REASONS_A_SENTENCE: usize = 4;

#[derive(Clone, Copy)]
struct Fact {
    number: usize,
    about: CandidateSet,
    /// What it makes false.
    blocked: CandidateSet,
}

/// Those in force, in order.
#[derive(Clone)]
pub struct Facts {
    all: Vec<Fact>,
    /// The numbers given out so far. None is used twice, since in print all cases are unfolded.
    numbered: usize,
    /// Whether a line's links stay on the board after its frame.
    keeps_links: bool,
}

impl Facts {
    pub fn new(keeps_links: bool) -> Self {
        Self { all: Vec::new(), numbered: 0, keeps_links }
    }

    /// Adds a fact, and gives its number as a clause.
    pub fn add(&mut self, about: CandidateSet, blocked: CandidateSet) -> Clause {
        self.numbered += 1;
        self.all.push(Fact { number: self.numbered, about, blocked });
        numbered(self.numbered, about)
    }

    pub fn add_true(&mut self, candidate: Candidate) -> Clause {
        self.add(candidate.into(), candidate.rivals())
    }

    /// Goes on from the last number of an inner net, which has ended.
    pub fn number_after(&mut self, inner: &Self) {
        self.numbered = inner.numbered;
    }

    pub fn blocked(&self) -> CandidateSet {
        self.all.iter().map(|fact| fact.blocked).collect()
    }

    /// `: (1) takes 3; (4) takes 5`, after `opening`. Nothing if nothing is gone.
    pub fn reasons(&self, opening: &str, mut gone: CandidateSet, within: Option<Constraint>) -> Line {
        let mut reasons = Vec::new();
        for fact in &self.all {
            if fact.blocked.intersects(&gone) {
                reasons.push(say!(
                    "{} {}",
                    refer(fact.number, fact.about),
                    blocks(fact.about, gone & fact.blocked, within, self.keeps_links)
                ));
                gone -= fact.blocked;
            }
        }
        reasons.into_iter().enumerate().fold(Line::default(), |line, (index, reason)| {
            let joint = match index {
                0 => opening,
                _ if index % MOST_REASONS_A_SENTENCE == 0 => ". Also, ",
                _ => "; ",
            };
            line.then(joint).then(reason)
        })
    }

    /// The reasons why a truth has only this candidate left, and the strong link to it.
    pub fn leaving(&self, single: Candidate, truth: Constraint, gone: CandidateSet) -> Line {
        let link = (!gone.is_empty()).then(|| leaves(truth, gone, single, self.keeps_links));
        self.reasons(": ", gone, Some(truth)).then(link)
    }

    fn placing(&self, candidates: CandidateSet) -> impl Iterator<Item = &Fact> {
        self.all.iter().filter(move |fact| fact.about.len() == 1 && (fact.about - fact.blocked).intersects(&candidates))
    }

    /// `r1c2 is 4 by (2)`, for each of these candidates that a fact makes true.
    pub fn restated(&self, candidates: CandidateSet) -> Vec<Line> {
        self.placing(candidates).map(|fact| say!("{} by {}", is(fact.about), refer(fact.number, fact.about))).collect()
    }

    /// `, given (2) and (5)`: the facts that make these candidates true. Nothing if there are none.
    pub fn given(&self, candidates: CandidateSet) -> Line {
        let numbers = self.placing(candidates).map(|fact| refer(fact.number, fact.about));
        let numbers = Line::list(numbers, ", ", " and ");
        (!candidates.is_empty()).then(|| say!(", given {}", numbers)).into()
    }
}
