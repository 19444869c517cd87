//! What a step opens: the digits that it gives, and whether it finishes the puzzle.

use std::fmt;

use serde::Serialize;

use super::{Effort, basics};
use crate::engine::explain::words::{and, count, number};
use crate::engine::grid::{Board, Candidate, CandidateSet};
use crate::engine::technique::forcing::{Follower, NetRules};
use crate::engine::technique::{Solver, Step, single};

/// A longer list of digits would give the puzzle away rather than say what the step is for.
const MOST_NAMED: usize = 3;

/// All that is needed after a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Finish {
    Singles,
    Basics,
}

impl fmt::Display for Finish {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Singles => "only singles remain",
            Self::Basics => "only basics remain",
        })
    }
}

/// Whether singles, or basics, solve the puzzle after this step.
pub fn finishes(board: &Board, step: &Step) -> Option<Finish> {
    let mut after = *board;
    step.apply(&mut after);
    single::fill_all(&mut after);
    if after.is_solved() {
        return Some(Finish::Singles);
    }
    Follower::new(NetRules::of(basics())).closed(&after)?.applied_to(&after).is_solved().then_some(Finish::Basics)
}

/// Every step that leaves only basics, least effort first.
pub fn finishing_steps(solver: &Solver, board: &Board) -> Vec<Step> {
    let mut steps = solver.all(board);
    steps.retain(|step| finishes(board, step).is_some());
    steps.sort_by_cached_key(Effort::of);
    steps
}

/// Where a move stands among those of its route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    /// From zero.
    pub index: usize,
    pub count: usize,
}

/// `the first of three key moves`.
impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const ORDINALS: [&str; 9] =
            ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth"];
        match ORDINALS.get(self.index) {
            _ if self.count == 1 => f.write_str("the only key move"),
            Some(ordinal) => write!(f, "the {ordinal} of {}", count(self.count, "key move")),
            None => write!(f, "key move {} of {}", self.index + 1, self.count),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Opening {
    /// The singles that are there right after the step and were not before it.
    pub gives: Vec<Candidate>,
    pub finish: Option<Finish>,
}

fn singles(board: &Board) -> CandidateSet {
    let is_single = |candidate: &Candidate| {
        candidate.constraints().iter().any(|&truth| board.options(truth) == (*candidate).into())
    };
    board.live().iter().filter(is_single).collect()
}

impl Opening {
    pub fn of(board: &Board, step: &Step) -> Self {
        let mut after = *board;
        step.apply(&mut after);
        let mut gives: Vec<_> = (singles(&after) - singles(board)).iter().collect();
        gives.sort_unstable();
        Self { gives, finish: finishes(board, step) }
    }

    /// `This gives r4c5=7. It is the first of three key moves.` `None` if there is nothing to say.
    pub fn sentence(&self, place: Option<Place>) -> Option<String> {
        let mut named: Vec<_> = self.gives.iter().map(|given| format!("{}={}", given.cell, given.digit)).collect();
        if named.len() > MOST_NAMED {
            named.truncate(MOST_NAMED - 1);
            named.push(format!("{} more digits", number(self.gives.len() - named.len())));
        }
        let result = match (named.is_empty(), self.finish) {
            (false, Some(finish)) => Some(format!("This gives {}, and then {finish}.", and(&named))),
            (false, None) => Some(format!("This gives {}.", and(&named))),
            (true, Some(finish)) => Some(format!("After this, {finish}.")),
            (true, None) => None,
        };
        let place = place.filter(|_| self.finish.is_none()).map(|place| format!("It is {place}."));
        result.into_iter().chain(place).reduce(|first, second| format!("{first} {second}"))
    }
}
