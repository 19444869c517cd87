//! The claim that a player would make of a step.

use super::{Claim, Guide};
use crate::engine::grid::{Board, CellSet, DigitSet};
use crate::engine::technique::links::Link;
use crate::engine::technique::uniqueness::{Escape, TrapShape};
use crate::engine::technique::{Pattern, Step, als, forcing, single_digit, wing};
use crate::teaching::coach::chaining::cells_of;

impl Claim {
    /// States the step's sets, digits and removals. `None` if its technique cannot be claimed.
    pub fn of(board: &Board, step: &Step) -> Option<Self> {
        Guide::of(step.technique)?;
        let (sets, digits) = marks(board, &step.pattern)?;
        let colors = match &step.pattern {
            Pattern::Coloring(pattern) => pattern.clusters.iter().flat_map(|cluster| cluster.colors).collect(),
            _ => Vec::new(),
        };
        Some(Self { colors, digits, removals: step.eliminations, ..Self::new(step.technique, sets) })
    }
}

fn marks(board: &Board, pattern: &Pattern) -> Option<(Vec<CellSet>, DigitSet)> {
    Some(match pattern {
        Pattern::Single(single) => (vec![single.candidate.cell.into()], single.candidate.digit.into()),
        Pattern::Intersection(locked) => (vec![board.places(locked.digit) & locked.base.cells()], locked.digit.into()),
        Pattern::Counting(pattern) => super::beyond::counted(pattern),
        Pattern::Impossible(pattern) => super::beyond::guarded(pattern),
        Pattern::Subset(subset) => (vec![subset.cells], subset.digits),
        Pattern::Fish(pattern) => {
            let (fish, fins) = (pattern.fish, pattern.fish.fins(board));
            (vec![fish.places(board) - fins, fins], fish.digit.into())
        }
        Pattern::SingleDigit(single_digit::Pattern::Turbot { digit, links: [a, b] }) => {
            (vec![a.cells() | b.cells()], (*digit).into())
        }
        Pattern::SingleDigit(single_digit::Pattern::EmptyRectangle { digit, link, block, .. }) => {
            (vec![board.places(*digit) & block.cells(), link.cells()], (*digit).into())
        }
        Pattern::Wing(wing) => (wing_sets(wing), wing.z().into()),
        Pattern::Uniqueness(pattern) => match pattern.escape {
            Escape::Forced(extra) => (vec![extra.cell.into()], extra.digit.into()),
            _ if pattern.trap.shape == TrapShape::Grave => (vec![pattern.trap.roof], DigitSet::EMPTY),
            Escape::Subset { cells, .. } => (vec![pattern.trap.cells, cells], pattern.trap.body.digits()),
            _ => (vec![pattern.trap.cells], pattern.trap.body.digits()),
        },
        Pattern::Chain(chain) => {
            let (sets, others): (Vec<Link>, _) = chain.links.iter().partition(|link| link.reason.truth().is_none());
            let sets = sets.iter().map(|link| link.reason.cells());
            ([cells_of(&others)].into_iter().chain(sets).collect(), chain.first().digit.into())
        }
        Pattern::Coloring(pattern) => {
            let colors = pattern.clusters.iter().flat_map(|cluster| cluster.colors);
            (colors.clone().map(|color| color.cells()).collect(), colors.map(|color| color.digits()).collect())
        }
        Pattern::Forcing(forcing::Pattern::Branches(pattern)) => {
            let chains = pattern.branches.iter().map(|branch| cells_of(&branch.links)).collect();
            (vec![board.options(pattern.truth).cells(), chains], DigitSet::EMPTY)
        }
        Pattern::Als(als::Pattern::Pair(pair)) => (pair.sets.map(|set| set.cells).to_vec(), pair.restricted),
        Pattern::Als(als::Pattern::Chain(chain)) => (chain.sets.iter().map(|set| set.cells).collect(), DigitSet::EMPTY),
        Pattern::Als(als::Pattern::SueDeCoq(parts)) => {
            (vec![parts.intersection.cells, parts.line_side.cells, parts.box_side.cells], DigitSet::EMPTY)
        }
        Pattern::Als(als::Pattern::Blossom(_) | als::Pattern::AlignedPair(_))
        | Pattern::Forcing(forcing::Pattern::Net(_))
        | Pattern::Overlay(_)
        | Pattern::Composed(_) => return None,
    })
}

fn wing_sets(pattern: &wing::Pattern) -> Vec<CellSet> {
    match *pattern {
        wing::Pattern::Pincers { pivot, pincers: [a, b], .. } => vec![CellSet::of(pivot).with(a).with(b)],
        wing::Pattern::Wxyz { wing, body, .. } => vec![body.cells.with(wing)],
        wing::Pattern::W { ends, bridge, .. } => vec![ends.into_iter().collect(), bridge.into_iter().collect()],
    }
}
