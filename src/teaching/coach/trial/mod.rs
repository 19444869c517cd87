//! "What if?": lines of supposition, tried apart from the game, and what they prove.

mod argument;
mod line;
mod tell;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::mem;

pub use argument::Offer;
pub use line::Entry;

use crate::engine::grid::{Board, Candidate, CandidateSet, Conclusions, Constraint};
use crate::engine::proof::Rejection;
use crate::engine::technique::single;
use crate::teaching::game::{Contradiction, place_singles};
use argument::Argument;
use line::Case;

#[derive(Clone, Debug)]
pub struct Trial {
    start: Board,
    /// The line being tried. It opens with a supposition, and never goes on past a contradiction.
    line: Vec<Entry>,
    /// The lines that have been set aside, one for each supposition.
    kept: Vec<Case>,
}

/// Where a trial stands.
#[derive(Clone, Debug)]
pub enum TrialStanding {
    /// Nothing is proved yet.
    Open,
    /// The line fills the grid, which proves nothing.
    Filled,
    /// The line fails by one supposition alone.
    Refuted(Contradiction, Box<Offer>),
    /// The line fails by several suppositions together, of which this is the latest.
    RefutedWithin(Contradiction, Candidate),
    /// The contradiction needs no supposition: the position holds a mistake.
    Unfounded(Contradiction),
    /// Every option of a cell or house has been tried. They may agree on nothing.
    Exhausted(Constraint, Option<Box<Offer>>),
}

impl Trial {
    pub fn new(start: &Board) -> Self {
        Self { start: *start, line: Vec::new(), kept: Vec::new() }
    }

    pub fn start(&self) -> &Board {
        &self.start
    }

    pub fn line(&self) -> &[Entry] {
        &self.line
    }

    /// The position at the end of the line.
    pub fn board(&self) -> Board {
        line::played(self.start, &self.line)
    }

    /// The suppositions of the lines that have been set aside, each with whether it failed.
    pub fn tried(&self) -> impl Iterator<Item = (Candidate, bool)> {
        self.kept.iter().map(|case| (case.supposed, case.dead_end.is_some()))
    }

    /// The options still to try, in the cell or house that the latest line set aside has come nearest to exhausting.
    pub fn untried(&self) -> CandidateSet {
        let tried: CandidateSet = self.tried().map(|(supposed, _)| supposed).collect();
        let options = self
            .kept
            .last()
            .into_iter()
            .flat_map(|case| case.supposed.constraints())
            .map(|truth| self.start.options(truth));
        let nearest = options
            .filter(|options| options.len() > 1)
            .min_by_key(|options| (Reverse((*options & tried).len()), options.len()));
        nearest.unwrap_or_default() - tried
    }

    /// Adds a digit: as forced if it is a single in the line so far, and else as a supposition.
    /// False if the line has ruled it out, or is at a contradiction.
    pub fn enter(&mut self, candidate: Candidate) -> bool {
        let board = self.board();
        let is_possible = board.live().contains(candidate) && Contradiction::on(&board).is_none();
        if is_possible {
            let forced = Entry::forced(&board, candidate).filter(|_| !self.line.is_empty());
            self.line.push(forced.unwrap_or(Entry::Supposed(candidate)));
        }
        is_possible
    }

    /// Follows a supposition by singles, up to any contradiction. Returns how many there were.
    pub fn fill_singles(&mut self) -> usize {
        let singles = if self.line.is_empty() { Vec::new() } else { place_singles(&mut self.board()) };
        singles.into_iter().filter(|&single| self.enter(single)).count()
    }

    /// Keeps what follows from the line's first supposition, and goes back to the start.
    pub fn set_aside(&mut self) {
        if let Some(case) = Case::of(&self.start, &mem::take(&mut self.line)) {
            self.kept.retain(|kept| kept.supposed != case.supposed);
            self.kept.push(case);
        }
    }

    /// After `TrialStanding::RefutedWithin`: takes that supposition back, and strikes it out for the rest of the line.
    pub fn take_back_refuted(&mut self) {
        let Some((_, needed)) = self.refutation() else { return };
        let Some(index) = needed.iter().rposition(Entry::is_supposition) else { return };
        let (from, case) =
            (needed[index].candidate(), Case::of(&line::played(self.start, &needed[..index]), &needed[index..]));
        self.line.truncate(self.line.iter().position(|entry| *entry == Entry::Supposed(from)).unwrap_or(0));
        self.line.extend(case.map(Entry::Refuted));
    }

    /// The line's contradiction, and the entries that it needs.
    fn refutation(&self) -> Option<(Contradiction, Vec<Entry>)> {
        let found = Contradiction::on(&self.board())?;
        Some((found, line::trimmed(&self.start, self.line.clone(), |end| end.options(found.0).is_empty())))
    }

    /// An offer has passed the checker. One that does not is a fault in the program.
    pub fn standing(&self) -> Result<TrialStanding, Rejection> {
        let Some((found, needed)) = self.refutation() else { return self.agreement() };
        let supposed: Vec<_> = needed.iter().filter(|entry| entry.is_supposition()).map(Entry::candidate).collect();
        Ok(match supposed[..] {
            [] => TrialStanding::Unfounded(found),
            [only] => {
                TrialStanding::Refuted(found, Box::new(Argument::against(&self.start, only, needed, found).offer()?))
            }
            [.., latest] => TrialStanding::RefutedWithin(found, latest),
        })
    }

    fn agreement(&self) -> Result<TrialStanding, Rejection> {
        let mut all = self.clone();
        all.set_aside();
        let tried: CandidateSet = all.tried().map(|(supposed, _)| supposed).collect();
        let truths = all.kept.last().into_iter().flat_map(|latest| latest.supposed.constraints());
        let mut standing = if self.board().is_solved() { TrialStanding::Filled } else { TrialStanding::Open };
        for truth in
            truths.filter(|&truth| self.start.options(truth).len() > 1 && self.start.options(truth).is_subset(&tried))
        {
            let cases: Vec<_> = all.kept.iter().filter(|case| truth.candidates().contains(case.supposed)).collect();
            let agreed = self.agreed(&cases);
            if !agreed.is_empty() {
                let offer = Argument::by_cases(&self.start, truth, &cases, agreed).offer()?;
                return Ok(TrialStanding::Exhausted(truth, Some(Box::new(offer))));
            }
            standing = TrialStanding::Exhausted(truth, None);
        }
        Ok(standing)
    }

    /// What holds in every case that does not fail, less what singles give without any supposition.
    fn agreed(&self, cases: &[&Case]) -> Conclusions {
        let alive: Vec<_> = cases.iter().filter(|case| case.dead_end.is_none()).collect();
        let mut anyway = self.start;
        single::fill_all(&mut anyway);
        match alive[..] {
            [] => Conclusions::default(),
            [last] => Conclusions { placements: last.supposed.into(), ..Conclusions::default() },
            _ => {
                let ends = alive.iter().map(|case| case.end(self.start));
                let placements = ends.clone().fold(*anyway.live(), |all, end| all & end.filled());
                let gone = ends.fold(*anyway.live(), |all, end| all - *end.live() - end.filled());
                let cleared: CandidateSet = placements.iter().map(Candidate::rivals).collect();
                Conclusions { placements, eliminations: gone - cleared }
            }
        }
    }
}
