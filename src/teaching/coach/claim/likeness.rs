//! The patterns with a shape of their own that a chain may also be.

use super::Claim;
use crate::engine::grid::{CellSet, Constraint, DigitSet};
use crate::engine::technique::Step;
use crate::engine::technique::Technique::{self, *};
use crate::engine::technique::chain::Chain;
use crate::engine::technique::links::{Link, Strong};
use crate::teaching::coach::chaining::cells_of;

fn is_in_cell(link: &Link) -> bool {
    matches!(link.reason, Strong::Truth(Constraint::Cell(_)))
}

fn digits_of(links: &[Link]) -> DigitSet {
    links.iter().flat_map(|link| [link.off.digit, link.on.digit]).collect()
}

impl Claim {
    /// The patterns that a step's chain may be, easiest first. Each claims all that the step removes.
    pub fn likenesses(step: &Step, chain: &Chain, is_ring: bool) -> Vec<Self> {
        let (links, removals) = (&chain.links[..], step.eliminations);
        let (digits, sets): (_, Vec<CellSet>) =
            (digits_of(links), links.iter().map(|link| link.reason.cells()).collect());
        let of_cells = |names: &[Technique], digits| {
            names.iter().map(|&name| Self { digits, removals, ..Self::new(name, [cells_of(links)]) }).collect()
        };
        let of_sets = |names: &[Technique]| {
            names.iter().map(|&name| Self { removals, ..Self::new(name, sets.iter().copied()) }).collect()
        };
        let (is_all_sets, has_large_set) =
            (sets.iter().all(|set| !set.is_empty()), sets.iter().any(|set| set.has_several()));
        match links {
            _ if !step.placements.is_empty() || step.technique == RemotePair => Vec::new(),
            [_] if digits.len() == 1 => of_cells(&[Pointing, Claiming], digits),
            [_, _] if digits.len() == 1 && is_ring => of_cells(&[XWing], digits),
            [_, _] if digits.len() == 1 => of_cells(&[TurbotFish, EmptyRectangle], digits),
            [_, _] if is_all_sets => of_sets(&[NakedPair, NakedTriple, XyWing, XyzWing, WxyzWing, AlsXz]),
            [first, _, last] if is_in_cell(first) && is_in_cell(last) && !is_ring && !has_large_set => {
                of_cells(&[if is_all_sets { XyWing } else { WWing }], DigitSet::EMPTY)
            }
            _ if is_all_sets && has_large_set => of_sets(&[if is_ring { AlsRing } else { AlsChain }]),
            _ => Vec::new(),
        }
    }
}
