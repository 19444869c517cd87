//! Death Blossom and Aligned Pair Exclusion. Both rest on one fact: no two digits can be taken from one set.

use super::{Als, Pattern, Sets};
use crate::engine::grid::{Board, Candidate, CandidateSet, Cell, CellSet, Digit};
use crate::engine::technique::links::{Graph, NodeId};
use crate::engine::technique::{self, CONTINUE, Flow, Report, Scene};

/// Whichever digit the stem holds, it is taken from that digit's petal, which then holds Z.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Blossom {
    pub stem: Cell,
    pub petals: Vec<(Digit, Als)>,
}

impl Blossom {
    pub fn eliminations(&self, board: &Board) -> CandidateSet {
        let common = self.petals.iter().fold(!board.marks(self.stem), |common, (_, petal)| common & petal.digits);
        let mut excluded = CandidateSet::EMPTY;
        for z in common {
            excluded[z] = self.petals.iter().fold(board.places(z), |seers, (_, petal)| seers & petal.seers(board, z));
        }
        excluded
    }
}

/// Two cells, and why each pairing of the candidates that go is impossible.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AlignedPair {
    pub cells: [Cell; 2],
    pub exclusions: Vec<Exclusion>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Exclusion {
    pub target: Candidate,
    /// A candidate of the other cell.
    pub partner: Candidate,
    /// The set that would lose both digits. `None` where they are one digit in cells that see each other.
    pub set: Option<Als>,
}

/// For each live candidate, the candidates that together with it would take two digits from one set.
struct Conflicts(Vec<(Candidate, CandidateSet)>);

impl Conflicts {
    fn of<'a>(scene: &'a Scene) -> &'a Self {
        scene.memo(|| {
            let graph = Sets::graph(scene);
            let mut table = Vec::with_capacity(scene.board.live().len());
            table.extend(scene.board.live().iter().map(|target| (target, CandidateSet::EMPTY)));
            let mut rows = [0u16; Candidate::COUNT];
            table.iter().enumerate().for_each(|(row, &(target, _))| rows[target] = row as u16);
            for node in graph.ids().filter(|&node| !graph[node].seers.is_empty()) {
                let (digit, mut partners) = (graph[node].group.digit, CandidateSet::EMPTY);
                for hub in graph.hubs_of(node) {
                    hub.nodes.iter().for_each(|&other| partners[graph[other].group.digit] |= graph[other].seers);
                }
                // A set has one node for each digit, so this drops only the node's own seers.
                partners[digit] = CellSet::EMPTY;
                for cell in graph[node].seers {
                    table[usize::from(rows[Candidate::new(cell, digit)])].1 |= partners;
                }
            }
            Self(table)
        })
    }

    /// Each candidate with each other cell in which it rules out everything, the rivals that `also` gives included.
    fn emptied(&self, board: &Board, also: fn(Candidate) -> CandidateSet) -> impl Iterator<Item = (Candidate, Cell)> {
        self.0.iter().flat_map(move |&(target, partners)| {
            let survivors = (*board.live() - partners - also(target)).cells();
            (board.open() - survivors).without(target.cell).iter().map(move |cell| (target, cell))
        })
    }
}

/// The smallest set that would lose both digits if both candidates were true.
fn smallest_set(graph: &Graph, target: Candidate, partner: Candidate) -> Option<Als> {
    let is_lost = |&node: &NodeId| graph[node].group.digit == partner.digit && graph[node].seers.contains(partner.cell);
    let hubs = graph.excluded_by(target).into_iter().flat_map(|node| graph.hub_indices(node));
    let index =
        hubs.filter(|&&index| partner.digit != target.digit && graph.hub(index).nodes.iter().any(is_lost)).min()?;
    Some(Als::new(graph.board(), graph.hub(*index).reason.cells()))
}

pub fn find_blossoms(scene: &Scene, report: &mut Report) -> Flow {
    let (board, graph) = (scene.board, Sets::graph(scene));
    for (target, stem) in Conflicts::of(scene).emptied(board, |_| CandidateSet::EMPTY) {
        scene.proceed()?;
        let petal = |digit| Some((digit, smallest_set(graph, target, Candidate::new(stem, digit))?));
        let Some(petals) = board.marks(stem).iter().map(petal).collect::<Option<Vec<_>>>() else { continue };
        // One set for every digit is an ALS-XZ or less.
        if petals.iter().any(|(_, petal)| *petal != petals[0].1) {
            let size = petals.iter().map(|(_, petal)| petal.digits.len()).sum();
            let blossom = Blossom { stem, petals };
            let eliminations = blossom.eliminations(board);
            report.eliminate(technique::Pattern::Als(Pattern::Blossom(blossom)), size, eliminations)?;
        }
    }
    CONTINUE
}

pub fn find_aligned_pairs(scene: &Scene, report: &mut Report) -> Flow {
    let (board, graph) = (scene.board, Sets::graph(scene));
    let pair_of = |&(target, other): &(Candidate, Cell)| [target.cell.min(other), target.cell.max(other)];
    let mut hits: Vec<_> = Conflicts::of(scene).emptied(board, Candidate::rivals).collect();
    hits.sort_by_key(|hit| (pair_of(hit), hit.0));
    for hits in hits.chunk_by(|a, b| pair_of(a) == pair_of(b)) {
        scene.proceed()?;
        let pairings = hits.iter().flat_map(|&(target, other)| {
            board.marks(other).iter().map(move |digit| (target, Candidate::new(other, digit)))
        });
        let exclusion = |(target, partner)| Exclusion { target, partner, set: smallest_set(graph, target, partner) };
        let exclusions: Vec<_> = pairings.map(exclusion).collect();
        if exclusions.iter().any(|exclusion| exclusion.set.is_some()) {
            let size = exclusions.iter().map(|exclusion| exclusion.set.map_or(1, |set| set.digits.len())).sum();
            let pattern = Pattern::AlignedPair(AlignedPair { cells: pair_of(&hits[0]), exclusions });
            report.eliminate(technique::Pattern::Als(pattern), size, hits.iter().map(|hit| hit.0).collect())?;
        }
    }
    CONTINUE
}
