//! From the player's lines to a proof that the checker has passed.

use super::line::{self, Case, Entry};
use super::tell;
use crate::engine::explain::Frame;
use crate::engine::grid::{Board, Candidate, Conclusions, Constraint};
use crate::engine::proof::{Certificate, Rejection, check};
use crate::engine::technique::forcing::{DeadEnd, Inference, Net};
use crate::teaching::coach::post::written_cases;
use crate::teaching::game::Contradiction;

/// What a trial has proved about the position that it started from.
#[derive(Clone, Debug)]
pub struct Offer {
    pub conclusions: Conclusions,
    pub frames: Vec<Frame>,
    /// The player's lines, as they are posted.
    pub written: String,
}

/// Either one case, which fails, or one case for each option of `truth`.
pub struct Argument {
    pub start: Board,
    /// What holds without any supposition.
    pub prelude: Vec<Entry>,
    pub truth: Option<Constraint>,
    pub cases: Vec<Case>,
    pub conclusions: Conclusions,
}

impl Argument {
    /// `needed` has no supposition but `supposed`.
    pub fn against(start: &Board, supposed: Candidate, needed: Vec<Entry>, found: Contradiction) -> Self {
        let (mut board, mut prelude, mut entries) = (*start, Vec::new(), Vec::new());
        for entry in needed.into_iter().filter(|entry| !entry.is_supposition()) {
            match entry.on(&board) {
                Some(anyway) => prelude.push_mut(anyway).apply(&mut board),
                None => entries.push(entry),
            }
        }
        let cases = vec![Case { supposed, entries, dead_end: Some(found.0) }];
        let conclusions = Conclusions { eliminations: supposed.into(), ..Conclusions::default() };
        Self { start: *start, prelude, truth: None, cases, conclusions }
    }

    pub fn by_cases(start: &Board, truth: Constraint, cases: &[&Case], conclusions: Conclusions) -> Self {
        let trim = |&case: &&Case| {
            let is_reached = |end: &Board| match case.dead_end {
                Some(emptied) => end.options(emptied).is_empty(),
                None => {
                    conclusions.placements.is_subset(&end.filled()) && !conclusions.eliminations.intersects(end.live())
                }
            };
            Case { entries: line::trimmed(&case.begin(*start), case.entries.clone(), is_reached), ..*case }
        };
        Self {
            start: *start,
            prelude: Vec::new(),
            truth: Some(truth),
            cases: cases.iter().map(trim).collect(),
            conclusions,
        }
    }

    pub fn offer(&self) -> Result<Offer, Rejection> {
        let Conclusions { placements, eliminations } = self.conclusions;
        // One at a time, so that no conclusion changes the position in which the next is argued.
        for (candidate, is) in
            placements.iter().map(|one| (one, true)).chain(eliminations.iter().map(|one| (one, false)))
        {
            let [placed, removed] =
                if is { [candidate.into(), Default::default()] } else { [Default::default(), candidate.into()] };
            check(&self.start, &self.certificate(candidate, is), &placed, &removed)?;
        }
        let of_case = |case: &Case| {
            let inferences = inferences(&self.prelude).chain(inferences(&case.entries)).collect();
            (case.supposed, inferences, case.dead_end.map(DeadEnd::Emptied))
        };
        let written = written_cases(self.conclusions, &self.cases.iter().map(of_case).collect::<Vec<_>>());
        Ok(Offer { conclusions: self.conclusions, frames: tell::frames(self), written })
    }

    /// With cases: deny the conclusion, and every case fails.
    fn certificate(&self, candidate: Candidate, is: bool) -> Certificate {
        let cases = self.cases.iter().map(refutation);
        match self.truth {
            Some(truth) => {
                let steps = cases.chain([Certificate::Single { truth }]).collect();
                Certificate::Refutation { assume: candidate, is: !is, steps }
            }
            None => Certificate::Derivation { steps: steps(&self.prelude).chain(cases).collect() },
        }
    }
}

fn steps(entries: &[Entry]) -> impl Iterator<Item = Certificate> {
    entries.iter().filter_map(|entry| match entry {
        Entry::Supposed(_) => None,
        Entry::Forced(_, truth) => Some(Certificate::Single { truth: *truth }),
        Entry::Refuted(case) => Some(refutation(case)),
    })
}

fn inferences(entries: &[Entry]) -> impl Iterator<Item = Inference> {
    entries.iter().filter_map(|entry| match entry {
        Entry::Supposed(_) => None,
        &Entry::Forced(single, truth) => Some(Inference::Single(single, truth)),
        Entry::Refuted(case) => {
            let (inferences, end) = (inferences(&case.entries).collect(), DeadEnd::Emptied(case.dead_end?));
            Some(Inference::Refuted(Net { assumed: case.supposed, inferences, end }))
        }
    })
}

fn refutation(case: &Case) -> Certificate {
    let ending = case.dead_end.map(|truth| Certificate::Single { truth });
    Certificate::Refutation { assume: case.supposed, is: true, steps: steps(&case.entries).chain(ending).collect() }
}
