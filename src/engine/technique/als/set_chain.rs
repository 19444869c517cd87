//! Three or more almost locked sets in a row: ALS-XY-Wing, ALS chain and ALS ring.

use super::{Als, Pattern, Sets};
use crate::engine::grid::{Board, CandidateSet, Digit, DigitSet};
use crate::engine::technique::links::{self, ChainShape, Link};
use crate::engine::technique::{self, Flow, Report, Scene};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SetChain {
    pub sets: Vec<Als>,
    /// The restricted common between each set and the next. A ring has one more, from its last set to its first.
    pub commons: Vec<Digit>,
}

impl SetChain {
    pub fn is_ring(&self) -> bool {
        self.commons.len() == self.sets.len()
    }

    /// Each restricted common with the indices of the two sets that it joins.
    pub fn joints(&self) -> impl Iterator<Item = (Digit, [usize; 2])> {
        self.commons.iter().enumerate().map(|(index, &digit)| (digit, [index, (index + 1) % self.sets.len()]))
    }

    /// The digits of a set that join it to no neighbor.
    pub fn free_digits(&self, index: usize) -> DigitSet {
        let joining = self.joints().filter(|(_, sets)| sets.contains(&index)).map(|(digit, _)| digit);
        self.sets[index].digits - joining.collect()
    }

    pub fn eliminations(&self, board: &Board) -> CandidateSet {
        let seers = |index: usize, digit| self.sets[index].seers(board, digit);
        let mut excluded = CandidateSet::EMPTY;
        if self.is_ring() {
            self.joints().for_each(|(digit, [a, b])| excluded[digit] |= seers(a, digit) & seers(b, digit));
            for index in 0..self.sets.len() {
                self.free_digits(index).iter().for_each(|digit| excluded[digit] |= seers(index, digit));
            }
        } else {
            let last = self.sets.len() - 1;
            let at_both_ends = self.free_digits(0) & self.free_digits(last);
            at_both_ends.iter().for_each(|z| excluded[z] = seers(0, z) & seers(last, z));
        }
        excluded
    }
}

/// Reports the links' sets, and the first `commons` digits that lead out of them.
fn state(board: &Board, report: &mut Report, links: &[Link], commons: usize) -> Flow {
    let chain = SetChain {
        sets: links.iter().map(|link| Als::new(board, link.reason.cells())).collect(),
        commons: links[..commons].iter().map(|link| link.on.digit).collect(),
    };
    let eliminations = chain.eliminations(board);
    report.eliminate(technique::Pattern::Als(Pattern::Chain(chain)), links::size_of(links), eliminations)
}

fn open_chains(scene: &Scene, report: &mut Report, shape: ChainShape) -> Flow {
    let found = |report: &mut Report, links: Vec<Link>| state(scene.board, report, &links, links.len() - 1);
    links::chains(scene, Sets::graph(scene), shape, report, found)
}

pub fn xy_wings(scene: &Scene, report: &mut Report) -> Flow {
    open_chains(scene, report, ChainShape { most_links: 3, ..ChainShape::at_least(3) })
}

pub fn chains(scene: &Scene, report: &mut Report) -> Flow {
    open_chains(scene, report, ChainShape { may_return: true, ..ChainShape::at_least(4) })
}

pub fn rings(scene: &Scene, report: &mut Report) -> Flow {
    let (graph, goal) = (Sets::graph(scene), report.goal());
    links::rings(scene, graph, ChainShape::at_least(3), goal, |links| state(scene.board, report, &links, links.len()))
}
