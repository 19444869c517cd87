//! All that rating keeps of a proof, and the best proof found for each claim.

use super::graph::{Claim, ClaimGraph, Id};
use crate::engine::grid::{CandidateSet, CellSet};
use crate::engine::technique::Difficulty;

#[derive(Clone, Copy, Default)]
pub struct RatedProof {
    /// The claims in each branch, and those of nested proofs.
    pub size: usize,
    /// The constraints of which the proof says that a candidate must be true, as a bit each.
    truths: [u64; 6],
    /// The sum of its candidates' keys, by which one proof is recognized in several branches.
    pub fingerprint: u64,
}

/// A pattern or a whole proof that a net may use.
pub struct Step {
    pub proof: RatedProof,
    pub removed: CandidateSet,
    /// The cells of its truths in which it does not matter whether a candidate is off.
    pub indifferent: CellSet,
}

pub type Steps = Vec<Step>;

/// The shape of a proof. Of two that are equally long, the scale takes the earlier shape.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum ProofShape {
    /// A candidate's being true and its being false lead to the same claim.
    Dilemma,
    Chain,
    Cell,
    House,
    Contradiction,
}

/// What decides between equally long proofs: the shape, then the candidate that they start from.
pub type Precedence = (ProofShape, Id);

impl RatedProof {
    #[inline]
    pub fn rest_on(&mut self, constraint: u16) {
        self.truths[usize::from(constraint / 64)] |= 1 << (constraint % 64);
    }

    pub fn truths(&self) -> impl Iterator<Item = u16> {
        (0..).zip(self.truths).flat_map(|(word, mut bits): (u16, u64)| {
            std::iter::from_fn(move || {
                let bit = (bits != 0).then(|| bits.trailing_zeros() as u16)?;
                bits &= bits - 1;
                Some(64 * word + bit)
            })
        })
    }
}

/// The largest proof that adds no more than so many tenths: 4, 6, 8, 12, 16, 24, … claims, and two more.
const fn largest_size(tenths: u8) -> usize {
    if tenths > 40 { usize::MAX } else { ((4 + 2 * (tenths as usize % 2)) << (tenths / 2)) + 2 }
}

/// The largest proof that rates no more than `ceiling` by a method that starts at `base`, both in tenths.
#[inline]
pub fn size_within(base: u8, ceiling: u8) -> usize {
    ceiling.checked_sub(base).map_or(0, largest_size)
}

fn difficulty(base: u8, size: usize) -> u8 {
    base + (0..u8::MAX).find(|&tenths| size <= largest_size(tenths)).unwrap_or(0)
}

/// Which proofs are of interest.
#[derive(Clone, Copy)]
pub enum Aim {
    /// The easiest, and all that are no harder than the puzzle is already known to be.
    Easiest { so_far: Difficulty },
    /// The shortest for every claim.
    Everything,
}

struct RatedFinding {
    claim: Claim,
    tenths: u8,
    precedence: Precedence,
    proof: RatedProof,
}

pub struct Findings {
    aim: Aim,
    /// In tenths, the most that is still of interest.
    ceiling: u8,
    found: Vec<RatedFinding>,
    /// By claim: its place in `found`.
    places: Vec<Option<u16>>,
}

impl Findings {
    pub fn new(graph: &ClaimGraph, aim: Aim) -> Self {
        Self { aim, ceiling: u8::MAX, found: Vec::new(), places: vec![None; 2 * graph.vertices.len()] }
    }

    /// Whether a step of so many tenths would leave the puzzle's rating as it is.
    pub fn is_free(&self, tenths: u8) -> bool {
        matches!(self.aim, Aim::Easiest { so_far } if tenths <= so_far.tenths())
    }

    /// The largest proof of interest for a method that starts at `base` tenths.
    #[inline]
    pub fn size_limit(&self, base: u8) -> usize {
        size_within(base, self.ceiling)
    }

    /// The same for one claim, which may have a proof already.
    #[inline]
    pub fn size_limit_for(&self, claim: Claim, base: u8, precedence: Precedence) -> usize {
        let Some(place) = self.places[claim.index()] else { return self.size_limit(base) };
        let known = &self.found[usize::from(place)];
        match self.aim {
            Aim::Easiest { so_far } if known.tenths <= so_far.tenths() => 0,
            Aim::Easiest { .. } => size_within(base, self.ceiling.min(known.tenths - 1)),
            Aim::Everything => {
                let (as_easy, easier) = (size_within(base, known.tenths), size_within(base, known.tenths - 1));
                easier.max(as_easy.min(known.proof.size - usize::from(precedence >= known.precedence)))
            }
        }
    }

    /// Keeps a proof that is within `size_limit_for` its claim.
    pub fn add(&mut self, claim: Claim, base: u8, precedence: Precedence, proof: RatedProof) {
        let finding = RatedFinding { claim, tenths: difficulty(base, proof.size), precedence, proof };
        if let Aim::Easiest { so_far } = self.aim {
            self.ceiling = self.ceiling.min(finding.tenths).max(so_far.tenths());
        }
        if let Some(place) = self.places[claim.index()] {
            self.found[usize::from(place)] = finding;
        } else {
            self.places[claim.index()] = Some(self.found.len() as u16);
            self.found.push(finding);
        }
    }

    /// What the proofs of interest remove, and the hardest of them.
    pub fn outcome(&self, graph: &ClaimGraph) -> Option<(Difficulty, CandidateSet)> {
        let kept = || self.found.iter().filter(|finding| finding.tenths <= self.ceiling);
        let hardest = kept().map(|finding| finding.tenths).max()?;
        Some((Difficulty::from_tenths(hardest), kept().map(|finding| graph.removed_by(finding.claim)).collect()))
    }

    /// Each proof with what it removes, easiest first.
    pub fn into_steps(mut self, graph: &ClaimGraph) -> Steps {
        self.found.sort_by_key(|finding| (finding.tenths, finding.proof.size, finding.precedence));
        self.found
            .iter()
            .map(|&RatedFinding { proof, claim, .. }| Step {
                proof,
                removed: graph.removed_by(claim),
                indifferent: CellSet::EMPTY,
            })
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn length_adds_a_tenth_at_each_threshold() {
        let sizes = [6, 7, 8, 9, 10, 11, 14, 15, 18, 19, 26, 27, 34, 35, 50, 51];
        assert_eq!(sizes.map(|size| difficulty(70, size) - 70), [0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8]);
    }
}
