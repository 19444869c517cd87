use super::{Technique, als, chain, coloring, counting, fish, forcing, impossible, intersection, overlay};
use super::{single, single_digit, subset, uniqueness, wing};
use crate::engine::grid::{Board, CandidateSet, Conclusions};

macro_rules! patterns {
    ($($variant:ident($pattern:ty),)*) => {
        /// The geometry that a finder saw. Proof and explanation are derived from it on demand.
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub enum Pattern {
            $($variant($pattern),)*
        }

        $(impl From<$pattern> for Pattern {
            fn from(pattern: $pattern) -> Self {
                Self::$variant(pattern)
            }
        })*
    };
}

patterns! {
    Single(single::Single),
    Intersection(intersection::Intersection),
    Subset(subset::Subset),
    Fish(fish::Pattern),
    SingleDigit(single_digit::Pattern),
    Overlay(overlay::Pattern),
    Wing(wing::Pattern),
    Coloring(coloring::Pattern),
    Uniqueness(uniqueness::Pattern),
    Chain(chain::Chain),
    Composed(super::composed::Composed),
    Als(als::Pattern),
    Counting(counting::Pattern),
    Impossible(impossible::Pattern),
    Forcing(forcing::Pattern),
}

/// A pattern and what follows from it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub technique: Technique,
    pub pattern: Pattern,
    /// How much there is to read, in a unit of the technique's own (cells, links, inferences).
    pub size: usize,
    pub placements: CandidateSet,
    /// Live candidates only, and not those that a placement clears anyway.
    pub eliminations: CandidateSet,
}

impl Step {
    pub fn conclusions(&self) -> Conclusions {
        Conclusions { placements: self.placements, eliminations: self.eliminations }
    }

    /// Whether it holds only in a puzzle whose givens have exactly one solution.
    pub fn assumes_uniqueness(&self) -> bool {
        self.technique.assumes_uniqueness()
            || matches!(&self.pattern, Pattern::Composed(chain) if chain.snare.is_some())
            || matches!(&self.pattern, Pattern::Forcing(forcing::Pattern::Net(argument))
                if argument.net.lemmas().iter().any(|lemma| lemma.technique().assumes_uniqueness()))
    }

    pub fn apply(&self, board: &mut Board) {
        self.conclusions().apply(board);
    }

    /// Every candidate that the step shows to be false, those that its placements clear included.
    pub fn removed(&self, board: &Board) -> CandidateSet {
        self.conclusions().removed(board)
    }

    /// How far the step gets: the candidates settled by it and by the singles that follow from it.
    pub fn progress(&self, board: &Board) -> usize {
        let mut after = *board;
        self.apply(&mut after);
        single::fill_all(&mut after);
        board.live().len() - after.live().len()
    }
}
