//! Claims of the counting patterns and the impossible ones.

mod almost_locked;
mod exocet;
mod fireworks;
mod impossible;
mod locked_set;
#[cfg(test)]
mod tests;

use super::guide::{Guide, SetGuide};
use super::judge::{ClaimJudge, Ruling};
use crate::engine::explain::Role;
use crate::engine::grid::{CellSet, DigitSet};
use crate::engine::technique::counting::{self, Layout};
use crate::engine::technique::{self, Technique};

const fn set(name: &'static str, role: Role) -> SetGuide {
    SetGuide { name, role, optional: false }
}

const fn guide(text: &'static str, sets: &'static [SetGuide], conditions: fn(&mut ClaimJudge) -> Ruling) -> Guide {
    Guide { text, sets, relatives: &[], conditions }
}

const CELLS: &[SetGuide] = &[set("cells", Role::Pivot)];

pub const ALMOST_LOCKED: Guide = Guide {
    relatives: &[Technique::AlmostLockedPair, Technique::AlmostLockedTriple],
    ..guide(
        "Mark the cells that have only the digits, then the other house's places for them. Leave the crossing out.",
        &[set("naked side", Role::SetA), set("hidden side", Role::SetB)],
        almost_locked::almost_locked,
    )
};
pub const FIREWORKS: Guide =
    guide("Mark the crossing cell and the two outer ones, or all four corners.", CELLS, fireworks::fireworks);
pub const SK_LOOP: Guide = Guide {
    relatives: &[Technique::Msls],
    ..guide("Mark the four pivots, or the open cells of the loop.", CELLS, locked_set::sk_loop)
};
pub const MSLS: Guide = guide("Mark every cell of the set.", CELLS, locked_set::msls);
pub const EXOCET: Guide = guide(
    "Mark the two base cells, then the two targets. For a double exocet, mark those of both.",
    &[set("base", Role::Pivot), set("targets", Role::SetA)],
    exocet::exocet,
);
pub const BROKEN_WING: Guide =
    guide("Mark the cells of the cycle, without the guardians.", CELLS, impossible::broken_wing);
pub const ODDAGON: Guide = guide("Mark the cells of the cycle, in any order.", CELLS, impossible::oddagon);
pub const TRIDAGON: Guide = guide("Mark the three cells in each of the four boxes.", CELLS, impossible::tridagon);

/// The sets and digits that a player would mark for the pattern.
pub fn counted(pattern: &counting::Pattern) -> (Vec<CellSet>, DigitSet) {
    match pattern {
        counting::Pattern::AlmostLocked(sides) => (vec![sides.naked_cells, sides.hidden_cells], sides.digits),
        counting::Pattern::Fireworks(all) => (vec![all.cells()], all.parts().iter().map(|part| part.digits).collect()),
        counting::Pattern::LockedSet(set) => match set.layout {
            Layout::Loop(pivots) => (vec![pivots.cells()], DigitSet::EMPTY),
            Layout::Crossings { .. } | Layout::Scattered => (vec![set.cells], DigitSet::EMPTY),
        },
        counting::Pattern::Exocet(found) => {
            let bases: CellSet = found.exocets.iter().map(|one| one.base_cells()).collect();
            (vec![bases, pattern.cells() - bases], DigitSet::EMPTY)
        }
    }
}

pub fn guarded(pattern: &technique::impossible::Pattern) -> (Vec<CellSet>, DigitSet) {
    (vec![pattern.cells()], pattern.digits())
}

/// Each choice of so many of the digits that takes in those that the player stated.
fn choices(judge: &ClaimJudge, digits: DigitSet, size: usize) -> impl Iterator<Item = DigitSet> + use<> {
    let stated = judge.claim.digits;
    let agrees = move |choice: &DigitSet| stated.is_subset(*choice) || choice.is_subset(stated);
    (digits | stated).subsets().filter(move |choice| choice.len() == size).filter(agrees)
}
