//! The checker. It follows a certificate step by step: it does no search and never sees a solution.

use super::{Certificate, Cover, Deadly};
use crate::engine::grid::{Board, Candidate, CandidateSet, CellSet, Constraint, Left};

/// The deepest nesting that is followed. The hardest known puzzles need under ten.
pub const MAX_DEPTH: usize = 40;

/// Why a certificate does not prove a step.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Rejection {
    #[error("the step concludes nothing")]
    NoConclusion,
    #[error("{0} is not a candidate in this position")]
    NotLive(Candidate),
    #[error("the proof does not show that {0} is true")]
    PlacementNotShown(Candidate),
    #[error("the proof does not show that {0} is false")]
    EliminationNotShown(Candidate),
    #[error("{0} still has more than one candidate")]
    NotSingle(Constraint),
    #[error("{0} is in more truths than links")]
    Uncovered(Candidate),
    #[error("the assumption about {0} does not end in a contradiction")]
    NoContradiction(Candidate),
    #[error("the proof ends in a contradiction without assuming anything")]
    ContradictsPosition,
    #[error("the proof assumes uniqueness, but the givens do not have exactly one solution")]
    NotUnique,
    #[error("the cells are not a deadly pattern")]
    NotDeadly,
    #[error("the deadly pattern includes the givens {0}")]
    DeadlyGivens(CellSet),
    #[error("{0} is still a way out of the deadly pattern")]
    WayOut(Candidate),
    #[error("the proof is nested more than {MAX_DEPTH} deep")]
    TooDeep,
}

/// Checks that the certificate proves the placements and eliminations on this board.
///
/// A deadly pattern counts only if the board is known to be unique.
pub fn check(
    board: &Board,
    certificate: &Certificate,
    placements: &CandidateSet,
    eliminations: &CandidateSet,
) -> Result<(), Rejection> {
    let conclusions = *placements | *eliminations;
    if conclusions.is_empty() {
        return Err(Rejection::NoConclusion);
    }
    refuse_any(conclusions - *board.live(), Rejection::NotLive)?;
    let mut state = State::new(board);
    state.follow(certificate, 0)?;
    if state.contradicted {
        return Err(Rejection::ContradictsPosition);
    }
    refuse_any(*placements - state.proven, Rejection::PlacementNotShown)?;
    refuse_any(*eliminations & state.live, Rejection::EliminationNotShown)
}

fn refuse_any(offenders: CandidateSet, reason: fn(Candidate) -> Rejection) -> Result<(), Rejection> {
    offenders.first().map_or(Ok(()), |offender| Err(reason(offender)))
}

/// What is known at one point of a proof.
#[derive(Clone, Copy)]
pub(super) struct State {
    /// Not known to be false. A placed digit counts, as the one candidate of its constraints.
    pub live: CandidateSet,
    /// Known to be true.
    pub proven: CandidateSet,
    pub contradicted: bool,
    givens: CellSet,
    unique: bool,
}

impl State {
    pub fn new(board: &Board) -> Self {
        let proven = board.filled();
        Self {
            live: *board.live() | proven,
            proven,
            contradicted: false,
            givens: board.givens(),
            unique: board.is_unique(),
        }
    }

    pub fn settle(&mut self, candidate: Candidate, is: bool) {
        if is {
            self.proven.insert(candidate);
            self.remove(candidate.rivals());
        } else {
            self.remove(candidate.into());
        }
    }

    fn remove(&mut self, false_candidates: CandidateSet) {
        self.live -= false_candidates;
        self.contradicted |= !self.proven.is_subset(&self.live);
    }

    pub fn options(&self, constraint: Constraint) -> CandidateSet {
        constraint.candidates() & self.live
    }

    pub fn follow(&mut self, certificate: &Certificate, depth: usize) -> Result<(), Rejection> {
        if depth > MAX_DEPTH {
            return Err(Rejection::TooDeep);
        }
        // A contradiction proves all that follows. So a certificate also holds wherever more is known.
        if self.contradicted {
            return Ok(());
        }
        match certificate {
            Certificate::Single { truth } => self.single(*truth),
            Certificate::Cover(cover) => self.cover(cover),
            Certificate::Deadly(deadly) => self.deadly(deadly),
            Certificate::Derivation { steps } => steps.iter().try_for_each(|step| self.follow(step, depth + 1)),
            Certificate::Refutation { assume, is, steps } => {
                let mut supposed = *self;
                supposed.settle(*assume, *is);
                steps.iter().try_for_each(|step| supposed.follow(step, depth + 1))?;
                if !supposed.contradicted {
                    return Err(Rejection::NoContradiction(*assume));
                }
                self.settle(*assume, !is);
                Ok(())
            }
        }
    }

    fn single(&mut self, truth: Constraint) -> Result<(), Rejection> {
        match truth.among(&self.live) {
            Left::None => self.contradicted = true,
            Left::One(last) => self.settle(last, true),
            Left::Several => return Err(Rejection::NotSingle(truth)),
        }
        Ok(())
    }

    fn cover(&mut self, Cover { truths, links }: &Cover) -> Result<(), Rejection> {
        // By candidate: its links less its truths.
        let mut surplus = [0isize; Candidate::COUNT];
        let mut involved = CandidateSet::EMPTY;
        for (constraints, weight) in [(links, 1), (truths, -1)] {
            for &constraint in constraints {
                let options = self.options(constraint);
                options.iter().for_each(|candidate| surplus[candidate] += weight);
                involved |= options;
            }
        }
        refuse_any(involved.iter().filter(|&candidate| surplus[candidate] < 0).collect(), Rejection::Uncovered)?;
        let rank = links.len() as isize - truths.len() as isize;
        self.contradicted |= rank < 0;
        self.remove(involved.iter().filter(|&candidate| surplus[candidate] > rank).collect());
        Ok(())
    }

    fn deadly(&mut self, deadly: &Deadly) -> Result<(), Rejection> {
        if !self.unique {
            return Err(Rejection::NotUnique);
        }
        if !deadly.is_well_formed() {
            return Err(Rejection::NotDeadly);
        }
        let givens = deadly.candidates().cells() & self.givens;
        if !givens.is_empty() {
            return Err(Rejection::DeadlyGivens(givens));
        }
        refuse_any(deadly.ways_out() & self.live, Rejection::WayOut)?;
        self.contradicted = true;
        Ok(())
    }
}
