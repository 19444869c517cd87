//! The four kinds of step, by how a person comes by them.

use crate::engine::explain::{Role, explain_in_print};
use crate::engine::grid::{Board, CellSet};
use crate::engine::technique::{Family, Level, Pattern, Step, Technique, TechniqueSet, als, counting};

/// The largest chain, group of sets and coloring that can be taken in as one shape.
pub const MOST_PLAIN_LINKS: usize = 4;
pub const MOST_PLAIN_CELLS: usize = 6;
const MOST_PLAIN_COLORED: usize = 10;

/// The tutor's route takes a step of one tier only where those of the tiers below do not finish the puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Tier {
    /// A pattern small enough to be spotted.
    Plain,
    /// A long chain, large sets, or one of the rare patterns of the top level.
    Sprawling,
    /// Straight chains, followed by trial from each case.
    Forcing,
    Net,
}

impl Tier {
    pub fn of(board: &Board, step: &Step) -> Self {
        Self::least_of(step.technique).max(if sprawls(board, step) { Self::Sprawling } else { Self::Plain })
    }

    /// That of the technique's smallest steps.
    pub fn least_of(technique: Technique) -> Self {
        match technique {
            Technique::ForcingNet | Technique::NestedForcingNet => Self::Net,
            _ if technique.family() == Family::Forcing => Self::Forcing,
            _ if technique.level() == Level::Extreme => Self::Sprawling,
            _ => Self::Plain,
        }
    }

    /// The techniques that have steps of this tier or a lower one.
    pub fn techniques(self) -> TechniqueSet {
        TechniqueSet::ALL.iter().filter(|&technique| Self::least_of(technique) <= self).collect()
    }

    pub(super) fn below(self) -> Option<Self> {
        match self {
            Self::Plain => None,
            Self::Sprawling => Some(Self::Plain),
            Self::Forcing => Some(Self::Sprawling),
            Self::Net => Some(Self::Forcing),
        }
    }
}

fn sprawls(board: &Board, step: &Step) -> bool {
    let is_large = |cells: CellSet| cells.len() > MOST_PLAIN_CELLS;
    match &step.pattern {
        // Its cells all look alike, however many there are.
        Pattern::Chain(_) if step.technique == Technique::RemotePair => false,
        Pattern::Chain(chain) => {
            let cells = chain.links.iter().map(|link| link.off.cells | link.on.cells | link.reason.cells());
            match step.technique {
                Technique::AlsAic => is_large(cells.collect()),
                _ => chain.links.len() > MOST_PLAIN_LINKS,
            }
        }
        Pattern::Als(als::Pattern::SueDeCoq(sets)) => {
            is_large(sets.intersection.cells | sets.line_side.cells | sets.box_side.cells)
        }
        Pattern::Als(als::Pattern::Pair(pair)) => is_large(pair.sets[0].cells | pair.sets[1].cells),
        Pattern::Als(als::Pattern::Chain(chain)) => is_large(chain.sets.iter().map(|set| set.cells).collect()),
        Pattern::Counting(counting::Pattern::AlmostLocked(sides)) => {
            is_large(sides.naked_cells | sides.hidden_cells | (sides.crossing() & board.open()))
        }
        Pattern::Coloring(coloring) => {
            let colored: CellSet = coloring.clusters.iter().map(|cluster| cluster.members().cells()).collect();
            colored.len() > MOST_PLAIN_COLORED && drawn_cells(board, step).len() > MOST_PLAIN_COLORED
        }
        _ => false,
    }
}

/// The cells of the pattern as its proof draws it. Of a cluster, that is only as much as the result needs.
fn drawn_cells(board: &Board, step: &Step) -> CellSet {
    let marks = explain_in_print(board, step).summary().visible().into_iter();
    marks
        .filter(|(.., role)| !matches!(role, Role::Area | Role::Eliminate | Role::Place))
        .map(|(cell, ..)| cell)
        .collect()
}
