//! Collecting the strong links of a position.

use arrayvec::ArrayVec;

use super::weak::Footprint;
use super::{Group, Strong};
use crate::engine::grid::{Board, Cell, CellSet, Constraint, Digit, DigitSet, House, HouseSet};
use crate::engine::technique::Scene;

/// An index into [`StrongLinks::nodes`].
pub type NodeId = u16;
const NO_NODE: NodeId = NodeId::MAX;
/// Far above what a real position has. It keeps every index within a `u16`.
const CAPACITY: usize = 60_000;

#[derive(Clone, Copy)]
pub struct Node {
    pub group: Group,
    /// The digit's candidates that see the whole group.
    pub seers: CellSet,
    /// The houses that hold the whole group.
    pub houses: HouseSet,
    pub(super) footprint: Footprint,
    /// The next node with the same hash.
    sibling: NodeId,
}

/// Nodes of which at most one is false: the two ends of a strong link, or the digits of an almost locked set.
#[derive(Clone)]
pub struct Hub {
    pub reason: Strong,
    pub nodes: ArrayVec<NodeId, 9>,
}

pub struct StrongLinks {
    pub board: Board,
    pub nodes: Vec<Node>,
    /// Searches try them in this order.
    pub hubs: Vec<Hub>,
    /// For each hash, the latest node that has it.
    heads: Vec<NodeId>,
}

/// Room for an ordinary position's almost locked sets, to save regrowing.
const USUAL_LINKS: usize = 768;

/// The table has a few slots for each node of an ordinary position.
const HASH_BITS: u32 = 11;

/// Multiplicative hashing: an odd factor with well-mixed bits carries every bit of the key into the top ones.
#[inline]
fn hash(group: Group) -> usize {
    const FACTORS: [u64; 2] = [0x2545_f491_4f6c_dd1d, 0x9e37_79b9_7f4a_7c15];
    // The high word has the last 17 cells, and the digit goes above them.
    let (low, high) =
        (group.cells.bits() as u64, (group.cells.bits() >> 64) as u64 | (group.digit.index() as u64) << 17);
    ((low ^ high.wrapping_mul(FACTORS[0])).wrapping_mul(FACTORS[1]) >> (u64::BITS - HASH_BITS)) as usize
}

impl StrongLinks {
    pub fn new(board: &Board) -> Self {
        Self {
            board: *board,
            nodes: Vec::with_capacity(USUAL_LINKS),
            hubs: Vec::with_capacity(USUAL_LINKS),
            heads: vec![NO_NODE; 1 << HASH_BITS],
        }
    }

    /// A copy to add links to. It has room for them, which a plain clone would lack.
    pub fn extended(&self) -> Self {
        fn roomy<T: Clone>(items: &[T]) -> Vec<T> {
            let mut copy = Vec::with_capacity(items.len() + USUAL_LINKS);
            copy.extend_from_slice(items);
            copy
        }
        Self { board: self.board, nodes: roomy(&self.nodes), hubs: roomy(&self.hubs), heads: self.heads.clone() }
    }

    /// Adds the links between the two places of a digit in a house.
    pub fn with_conjugate_pairs(mut self, scene: &Scene, digits: DigitSet) -> Self {
        for digit in digits {
            for house in scene.strong_links(digit) {
                let Some([a, b]) = (self.board.places(digit) & house.cells()).pair() else { continue };
                // A pair in both a line and a box is one link.
                if (a.house_set() & b.house_set()).first() == Some(house) {
                    let end = |cell: Cell| Group { digit, cells: cell.into() };
                    self.add(Constraint::House(house, digit), [end(a), end(b)]);
                }
            }
        }
        self
    }

    /// Adds the links of houses in which a digit's three or more places fall into two box-line crossings.
    pub fn with_groups(mut self, scene: &Scene) -> Self {
        struct GroupedLinks(Vec<(Constraint, [Group; 2])>);
        let GroupedLinks(links) = scene.memo(|| GroupedLinks(grouped_links(scene)));
        links.iter().for_each(|&(truth, ends)| self.add(truth, ends));
        self
    }

    pub fn with_bivalue_cells(self, cells: CellSet) -> Self {
        let board = self.board;
        self.with_sets(cells.iter().map(|cell| (cell.into(), board.marks(cell))))
    }

    /// Adds sets of cells that have one digit to spare, each with the digits by which a chain may pass through it.
    pub fn with_sets(mut self, sets: impl Iterator<Item = (CellSet, DigitSet)>) -> Self {
        for (cells, digits) in sets {
            if digits.has_several() && self.hubs.len().max(self.nodes.len()) < CAPACITY {
                let hub = self.hubs.len();
                self.hubs.push(Hub { reason: Strong::of_set(cells), nodes: ArrayVec::new() });
                for digit in digits {
                    let node = self.node_for(Group::within(&self.board, digit, cells));
                    self.hubs[hub].nodes.push(node);
                }
            }
        }
        self
    }

    fn add(&mut self, truth: Constraint, [first, second]: [Group; 2]) {
        let (first, second) = (self.node_for(first), self.node_for(second));
        let hub = self.hubs.push_mut(Hub { reason: Strong::Truth(truth), nodes: ArrayVec::new() });
        hub.nodes.push(first);
        hub.nodes.push(second);
    }

    #[inline]
    pub fn find(&self, group: Group) -> Option<NodeId> {
        let mut id = self.heads[hash(group)];
        while let Some(node) = self.nodes.get(usize::from(id)) {
            if node.group == group {
                return Some(id);
            }
            id = node.sibling;
        }
        None
    }

    #[inline]
    fn node_for(&mut self, group: Group) -> NodeId {
        self.find(group).unwrap_or_else(|| {
            let id = self.nodes.len() as NodeId;
            let (mut seers, mut houses) = (self.board.places(group.digit), HouseSet::ALL);
            let mut footprint = Footprint::default();
            for cell in group.cells {
                (seers, houses, footprint) = (seers & cell.peers(), houses & cell.house_set(), footprint.with(cell));
            }
            let sibling = std::mem::replace(&mut self.heads[hash(group)], id);
            self.nodes.push(Node { group, seers, houses, footprint, sibling });
            id
        })
    }
}

fn grouped_links(scene: &Scene) -> Vec<(Constraint, [Group; 2])> {
    let mut links = Vec::new();
    for digit in Digit::all() {
        let (everywhere, pairs) = (scene.board.places(digit), scene.strong_links(digit));
        for house in everywhere.houses() - pairs {
            let places = everywhere & house.cells();
            // A box has six crossings, and a line three.
            let mut added = ArrayVec::<CellSet, 6>::new();
            for crossing in house.crossings() {
                let (part, rest) = (places & crossing.cells(), places - crossing.cells());
                if part.has_several() && lies_in_a_crossing(rest, house) && !added.contains(&rest) {
                    added.push(part);
                    links.push((Constraint::House(house, digit), [part, rest].map(|cells| Group { digit, cells })));
                }
            }
        }
    }
    links
}

#[inline]
fn lies_in_a_crossing(cells: CellSet, house: House) -> bool {
    cells.common_houses().intersects(house.crossings())
}
