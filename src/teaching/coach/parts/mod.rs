//! Patterns as lists of parts, each with its conditions in the order in which to check them.
//!
//! A claim goes down the whole list, a hunt asks for one part at a time, and a near miss is the first that fails.

pub mod sue_de_coq;
pub mod wing;

use super::conditions::Met;
use crate::engine::grid::{Board, CellSet, DigitSet};
use crate::engine::technique::Technique;

/// Where it holds, it gives a sentence that says so.
type Condition = fn(&Picked) -> Met<String>;
type Part = &'static [Condition];

fn parts_of(technique: Technique) -> &'static [Part] {
    match technique {
        Technique::XyWing | Technique::XyzWing => wing::PINCERS,
        Technique::WWing => wing::W_WING,
        Technique::SueDeCoq => sue_de_coq::STRICT,
        Technique::ExtendedSueDeCoq => sue_de_coq::EXTENDED,
        _ => &[],
    }
}

/// A pattern as far as it has been picked.
pub struct Picked<'a> {
    pub board: &'a Board,
    pub technique: Technique,
    /// The cells of each part so far. Never empty, and all but the latest meet their conditions.
    pub parts: &'a [CellSet],
    /// The digit that links the parts, if the pattern has one and it has been chosen.
    pub linking: DigitSet,
}

impl<'a> Picked<'a> {
    pub fn new(board: &'a Board, technique: Technique, parts: &'a [CellSet]) -> Self {
        Self { board, technique, parts, linking: DigitSet::EMPTY }
    }

    fn latest(&self) -> CellSet {
        self.parts[self.parts.len() - 1]
    }

    /// The conditions of the latest part. One may rely on those before it, so stop at the first that fails.
    pub fn conditions(&self) -> impl Iterator<Item = Met<String>> {
        let part = parts_of(self.technique).get(self.parts.len() - 1).copied().unwrap_or_default();
        part.iter().map(|condition| condition(self))
    }

    /// All that the latest part shows, or the first of its conditions that fails.
    pub fn check(&self) -> Met<String> {
        Ok(self.conditions().collect::<Met<Vec<_>>>()?.join(" "))
    }
}
