//! The proof that goes with a step. Its JSON is a public format: see docs/proofs.md.

use serde::{Deserialize, Serialize};

use super::Deadly;
use crate::engine::grid::{Candidate, CandidateSet, CellSet, Constraint, Digit, DigitSet, HouseSet};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "form", rename_all = "kebab-case")]
pub enum Certificate {
    /// The truth's last candidate is true. With none left, it is a contradiction.
    Single {
        truth: Constraint,
    },
    Cover(Cover),
    /// Each of the steps in turn.
    Derivation {
        steps: Vec<Certificate>,
    },
    /// Assuming that the candidate is true (or false), the steps end in a contradiction: so it is the opposite.
    Refutation {
        assume: Candidate,
        is: bool,
        steps: Vec<Certificate>,
    },
    /// The cells have no candidates left outside a deadly pattern: a contradiction, given uniqueness.
    Deadly(Deadly),
}

impl Certificate {
    /// In the order of use, with repeats.
    pub fn truths(&self) -> Vec<Constraint> {
        match self {
            Self::Single { truth } => vec![*truth],
            Self::Cover(cover) => cover.truths.clone(),
            Self::Derivation { steps } | Self::Refutation { steps, .. } => {
                steps.iter().flat_map(Self::truths).collect()
            }
            Self::Deadly(_) => Vec::new(),
        }
    }

    /// The candidates of its truths and deadly patterns, live or not: all that it looks at.
    pub fn footprint(&self) -> CandidateSet {
        match self {
            Self::Single { truth } => truth.candidates(),
            Self::Cover(cover) => cover.truths.iter().map(|truth| truth.candidates()).collect(),
            Self::Derivation { steps } | Self::Refutation { steps, .. } => steps.iter().map(Self::footprint).collect(),
            Self::Deadly(deadly) => deadly.candidates() | deadly.ways_out(),
        }
    }
}

/// A counting argument. Each truth holds at least one true candidate, each link at most one.
///
/// The links have `links - truths` places to spare: the rank. A candidate must be in as many links as truths, or more.
/// It is false if that surplus is more than the rank, and a rank below zero is a contradiction. Repeats count.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cover {
    pub truths: Vec<Constraint>,
    pub links: Vec<Constraint>,
}

impl Cover {
    /// One digit, with base houses as truths and cover houses as links.
    pub fn fish(digit: Digit, bases: HouseSet, covers: HouseSet) -> Self {
        let constraints = |houses: HouseSet| houses.iter().map(|house| Constraint::House(house, digit)).collect();
        Self { truths: constraints(bases), links: constraints(covers) }
    }

    /// Cells as truths, and as links each group of digits in each of its houses.
    pub fn cells(cells: CellSet, links: impl IntoIterator<Item = (DigitSet, HouseSet)>) -> Self {
        let in_houses = |(digits, houses): (DigitSet, HouseSet)| {
            digits.iter().flat_map(move |digit| houses.iter().map(move |house| Constraint::House(house, digit)))
        };
        Self {
            truths: cells.iter().map(Constraint::Cell).collect(),
            links: links.into_iter().flat_map(in_houses).collect(),
        }
    }
}
