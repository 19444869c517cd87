//! ALS-XZ in all of its forms: two sets and their restricted commons.

use super::{Als, Pattern, Sets};
use crate::engine::grid::{Board, Candidate, CandidateSet, CellSet, Digit, DigitSet};
use crate::engine::technique::{self, CONTINUE, DISGUISED, Flow, Report, Scene};

/// The most spare digits of one set in an AALS-XZ.
const MOST_SPARE: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LinkedPair {
    pub sets: [Als; 2],
    /// Each costs one of the sets a digit. There are as many as the sets can spare, or one fewer.
    pub restricted: DigitSet,
}

impl LinkedPair {
    /// The two sets with all of their restricted commons, if those are enough to conclude anything.
    pub fn new(board: &Board, a: Als, b: Als) -> Option<Self> {
        let restricted = a.restricted_commons(board, &b);
        matches!((a.spare() + b.spare()).checked_sub(restricted.len()), Some(0 | 1))
            .then_some(Self { sets: [a, b], restricted })
    }

    /// Whether the restricted commons use up every spare digit, which locks both sets.
    pub fn is_locked(&self) -> bool {
        self.restricted.len() == self.sets[0].spare() + self.sets[1].spare()
    }

    /// The digit's candidates that see all of its places in both sets.
    pub fn seers_of_both(&self, board: &Board, digit: Digit) -> CellSet {
        self.sets[0].seers(board, digit) & self.sets[1].seers(board, digit)
    }

    pub fn eliminations(&self, board: &Board) -> CandidateSet {
        let ([a, b], mut excluded) = (self.sets, CandidateSet::EMPTY);
        let in_one_set = if self.is_locked() { self.restricted } else { (a.digits & b.digits) - self.restricted };
        in_one_set.iter().for_each(|digit| excluded[digit] = self.seers_of_both(board, digit));
        for set in self.sets.iter().filter(|_| self.is_locked()) {
            (set.digits - self.restricted).iter().for_each(|digit| excluded[digit] |= set.seers(board, digit));
        }
        excluded
    }

    /// Where the one Z lies only in a cell that the sets share, it is true there.
    fn placement(&self, board: &Board, eliminations: &CandidateSet) -> Option<Candidate> {
        let z = eliminations.digits().single().filter(|_| !self.is_locked())?;
        ((self.sets[0].cells | self.sets[1].cells) & board.places(z)).single().map(|cell| Candidate::new(cell, z))
    }

    fn size(&self) -> usize {
        let [a, b] = self.sets;
        let both = Als { cells: a.cells | b.cells, digits: a.digits | b.digits };
        a.cells.len() + b.cells.len() + if both.is_naked_subset() { DISGUISED } else { 0 }
    }

    fn report(self, board: &Board, report: &mut Report) -> Flow {
        if !report.wants(self.size()) {
            return CONTINUE;
        }
        let (pattern, eliminations) = (technique::Pattern::Als(Pattern::Pair(self)), self.eliminations(board));
        match self.placement(board, &eliminations) {
            Some(placement) => report.place(pattern, self.size(), placement),
            None => report.eliminate(pattern, self.size(), eliminations),
        }
    }
}

/// For each set, each digit's seers: none for a digit that the set lacks.
fn seers_by_set(board: &Board, sets: &[Als]) -> Vec<CandidateSet> {
    let of_set = |set: &Als| {
        let mut seers = CandidateSet::EMPTY;
        set.digits.iter().for_each(|digit| seers[digit] = set.seers(board, digit));
        seers
    };
    sets.iter().map(of_set).collect()
}

/// Two almost locked sets with this many restricted commons: one or two.
pub fn linked_pairs(scene: &Scene, report: &mut Report, commons: usize) -> Flow {
    let (board, graph) = (scene.board, Sets::graph(scene));
    // What a single link removes, a chain through both sets does. A double link may have to return to the first.
    let links = commons + 1;
    let ends = graph.refuted_by(links).unwrap_or_default().ends;
    let mut suspects: Vec<u16> = ends.iter().flat_map(|&end| graph.hub_indices(end)).copied().collect();
    suspects.sort_unstable();
    suspects.dedup();
    let (mut restricted, mut partners) = (vec![DigitSet::EMPTY; graph.strong.hubs.len()], Vec::new());
    let set_at = |index: u16| Als::new(board, graph.hub(index).reason.cells());
    for &index in &suspects {
        let own = set_at(index);
        if !report.wants(own.digits.len()) {
            break;
        }
        for &node in &graph.hub(index).nodes {
            for &partner in graph.weak(node).iter().flat_map(|&other| graph.hub_indices(other)) {
                restricted[usize::from(partner)].insert(graph[node].group.digit);
                partners.push(partner);
            }
        }
        for partner in partners.drain(..) {
            let restricted = std::mem::take(&mut restricted[usize::from(partner)]);
            if restricted.len() != commons {
                continue;
            }
            // A pair of suspects comes up twice, and is taken the second time.
            let is_suspect = suspects.binary_search(&partner).is_ok();
            let is_due = if is_suspect { partner < index } else { commons == 2 };
            if is_due {
                let sets = if partner < index { [set_at(partner), own] } else { [own, set_at(partner)] };
                LinkedPair { sets, restricted }.report(board, report)?;
            }
        }
    }
    CONTINUE
}

/// AALS-XZ: pairs with three or more spare digits between them.
pub fn loose_pairs(scene: &Scene, report: &mut Report) -> Flow {
    let board = scene.board;
    let sets: Vec<Als> = Sets::with_spare(scene, MOST_SPARE).iter().collect();
    let seers = seers_by_set(board, &sets);
    let spares: Vec<usize> = sets.iter().map(Als::spare).collect();
    for (index, &b) in sets.iter().enumerate() {
        scene.proceed()?;
        for (&a, spare) in sets[..index].iter().zip(&spares) {
            let (spare, common) = (spare + spares[index], a.digits & b.digits);
            if spare < 3 || common.len() < spare || a.cells.intersects(b.cells) {
                continue;
            }
            let is_restricted = |&digit: &Digit| a.group(board, digit).cells.is_subset(seers[index][digit]);
            let pair = LinkedPair { sets: [a, b], restricted: common.iter().filter(is_restricted).collect() };
            if (spare - 1..=spare).contains(&pair.restricted.len()) {
                pair.report(board, report)?;
            }
        }
    }
    CONTINUE
}
