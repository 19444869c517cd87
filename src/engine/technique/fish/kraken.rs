//! Kraken fish: a finned fish whose fins need not see the victim, since chains lead from them to it.

use super::lines::{Bases, FishSheet, count};
use super::{Fish, Pattern};
use crate::engine::grid::{Board, Candidate, CellSet, Digit, DigitSet};
use crate::engine::technique::chain::PlainLinks;
use crate::engine::technique::links::{Branch, Graph, TECHNIQUE_WORK, Walker};
use crate::engine::technique::{CONTINUE, Flow, Report, Scene, Work};

/// Beyond a jellyfish, or with more chains than this, nobody would call it a fish.
const LARGEST: usize = 4;
const MOST_FINS: usize = 4;
/// A strong link is about a third as much to read as a base.
const LINK_WEIGHT: usize = 3;

/// A candidate, the chains that lead to it, and the smallest fish that has caught it so far.
struct Victim {
    candidate: Candidate,
    /// One from each place of its digit that has any. These places could be fins.
    branches: Vec<Branch>,
    sources: CellSet,
    best: Option<(usize, Fish)>,
}

impl Victim {
    fn new(graph: &Graph, candidate: Candidate, work: &mut Work) -> Self {
        let Candidate { cell, digit } = candidate;
        let ends = graph.excluded_by(candidate);
        let mut walker = Walker::towards(graph, &ends);
        let fins = graph.board().places(digit).without(cell).iter().map(|fin| Candidate::new(fin, digit));
        // A chain that meets its fin or the victim on the way would call a candidate both true and false.
        let is_straight = |branch: &Branch| {
            branch.links.iter().all(|link| link.off != branch.case.into() && link.on != candidate.into())
        };
        let follow = |fin| {
            work.spend(walker.take_spent());
            if work.is_spent() { None } else { walker.branch(fin, candidate) }
        };
        let branches: Vec<_> = fins.filter_map(follow).filter(is_straight).collect();
        Self { candidate, sources: branches.iter().map(|branch| branch.case.cell).collect(), branches, best: None }
    }

    fn tentacles(&self, fins: CellSet) -> impl Iterator<Item = &Branch> {
        self.branches.iter().filter(move |branch| fins.contains(branch.case.cell))
    }

    fn consider(&mut self, fish: Fish, fins: CellSet) {
        if !fins.is_subset(self.sources) {
            return;
        }
        let links: usize = self.tentacles(fins).map(|branch| branch.links.len()).sum();
        let size = fish.size(fins) + LINK_WEIGHT * links;
        // With no link at all it is an ordinary finned fish.
        if links > 0 && self.best.is_none_or(|(smallest, _)| size < smallest) {
            self.best = Some((size, fish));
        }
    }

    fn report(&self, board: &Board, report: &mut Report) -> Flow {
        let Some((size, fish)) = self.best else { return CONTINUE };
        let tentacles = self.tentacles(fish.fins(board)).cloned().collect();
        report.eliminate(Pattern { fish, tentacles }, size, self.candidate.into())
    }
}

pub fn find(scene: &Scene, report: &mut Report) -> Flow {
    let (board, graph) = (scene.board, PlainLinks::of(scene));
    let mut work = Work::new(TECHNIQUE_WORK);
    for digit in Digit::all() {
        scene.proceed()?;
        let candidates = board.places(digit).iter().map(|cell| Candidate::new(cell, digit));
        let mut victims: Vec<Victim> = candidates.map(|candidate| Victim::new(graph, candidate, &mut work)).collect();
        for sheet in &FishSheet::both_ways(board, digit) {
            finned_anywhere(board, sheet, &mut |fish, fins| {
                let prey = fish.prey(board);
                let in_covers = victims.iter_mut().filter(|victim| prey.contains(victim.candidate.cell));
                in_covers.for_each(|victim| victim.consider(fish, fins));
            })?;
        }
        victims.iter().try_for_each(|victim| victim.report(board, report))?;
    }
    CONTINUE
}

/// The sheet's fish with a few fins, wherever those lie, and a place in a cover in every base.
fn finned_anywhere(board: &Board, sheet: &FishSheet, found: &mut impl FnMut(Fish, CellSet)) -> Flow {
    (2..=LARGEST).try_for_each(|size| {
        sheet.bases(size, size + MOST_FINS, &mut |Bases { rows, columns, .. }| {
            let subsets = DigitSet::from_bits(columns).subsets().map(DigitSet::bits);
            for covers in subsets.filter(|&covers| count(covers) == size && sheet.all_meet(rows, covers)) {
                let fish = sheet.fish(rows, covers);
                let fins = fish.fins(board);
                if (1..=MOST_FINS).contains(&fins.len()) {
                    found(fish, fins);
                }
            }
            CONTINUE
        })
    })
}
