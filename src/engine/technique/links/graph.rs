//! Strong links joined by weak ones, indexed for search.

use std::cell::{OnceCell, RefCell};

use super::lists::Lists;
use super::wave::{Refuted, Waves};
use super::weak::{Homes, add_pairs_in_cells};
use super::{Group, Hub, Node, NodeId, StrongLinks};
use crate::engine::grid::{Board, Candidate, CellSet};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum WeakLinks {
    /// One digit in one house.
    InHouses,
    /// Those, and two digits in one cell.
    InCellsToo,
}

pub struct Graph {
    pub strong: StrongLinks,
    weak_links: WeakLinks,
    homes: Homes,
    /// Each link once. A wave runs through this flat list, which is quicker than going node by node.
    pub(super) weak_pairs: Vec<[NodeId; 2]>,
    weak: OnceCell<Lists<NodeId>>,
    hubs_of: OnceCell<Lists<u16>>,
    waves: RefCell<Option<Waves>>,
}

impl Graph {
    pub fn new(strong: StrongLinks, weak_links: WeakLinks) -> Self {
        let homes = Homes::new(&strong.nodes);
        let mut weak_pairs = homes.pairs();
        if weak_links == WeakLinks::InCellsToo {
            add_pairs_in_cells(&strong.nodes, &mut weak_pairs);
        }
        let (weak, hubs_of, waves) = Default::default();
        Self { strong, weak_links, homes, weak_pairs, weak, hubs_of, waves }
    }

    pub fn board(&self) -> &Board {
        &self.strong.board
    }

    pub fn node_count(&self) -> usize {
        self.strong.nodes.len()
    }

    pub fn ids(&self) -> impl Iterator<Item = NodeId> + use<> {
        0..self.node_count() as NodeId
    }

    /// Calls `visit` with each candidate that is false when the group, seen by `seers`, is true.
    #[inline]
    pub fn for_each_rival(&self, group: Group, seers: CellSet, mut visit: impl FnMut(Candidate)) {
        seers.iter().for_each(|cell| visit(Candidate::new(cell, group.digit)));
        self.cell_mates(group).for_each(visit);
    }

    /// Whether two digits in one cell are weakly linked.
    #[inline]
    pub(super) fn links_cells(&self) -> bool {
        self.weak_links == WeakLinks::InCellsToo
    }

    #[inline]
    fn cell_mates(&self, group: Group) -> impl Iterator<Item = Candidate> {
        let mates = move |cell| {
            self.board().marks(cell).without(group.digit).iter().map(move |digit| Candidate::new(cell, digit))
        };
        group.cells.single().filter(|_| self.links_cells()).into_iter().flat_map(mates)
    }

    /// The nodes that are false when the candidate is true.
    pub fn excluded_by(&self, candidate: Candidate) -> Vec<NodeId> {
        let mut excluded = Vec::with_capacity(32);
        self.homes.seen_by(candidate).for_each(|node| excluded.push(node));
        excluded.extend(self.cell_mates(candidate.into()).filter_map(|mate| self.strong.find(mate.into())));
        excluded
    }

    /// Whether some other candidate is false if either of two weakly linked nodes is true.
    #[inline]
    pub fn have_a_common_rival(&self, a: NodeId, b: NodeId) -> bool {
        if self[a].group.digit == self[b].group.digit {
            return self[a].seers.intersects(self[b].seers);
        }
        self.board().marks_in(self[a].group.cells).len() > 2
    }

    /// The nodes that are false when this one is true.
    #[inline]
    pub fn weak(&self, node: NodeId) -> &[NodeId] {
        let both_ways = || self.weak_pairs.iter().flat_map(|&[a, b]| [(a, b), (b, a)]);
        self.weak.get_or_init(|| Lists::new(self.node_count(), both_ways())).of(node)
    }

    /// The indices of the hubs that hold the node, in ascending order.
    #[inline]
    pub fn hub_indices(&self, node: NodeId) -> &[u16] {
        let hubs = self.strong.hubs.iter().zip(0..);
        let entries = hubs.flat_map(|(hub, index)| hub.nodes.iter().map(move |&node| (node, index)));
        self.hubs_of.get_or_init(|| Lists::new(self.node_count(), entries)).of(node)
    }

    #[inline]
    pub fn hub(&self, index: u16) -> &Hub {
        &self.strong.hubs[usize::from(index)]
    }

    #[inline]
    pub fn hubs_of(&self, node: NodeId) -> impl Iterator<Item = &Hub> {
        self.hub_indices(node).iter().map(|&index| self.hub(index))
    }

    /// What chains of this many strong links refute and no shorter ones do. `None` past the longest chain.
    ///
    /// The answers are kept, so the techniques that use one graph share one search.
    pub fn refuted_by(&self, links: usize) -> Option<Refuted> {
        self.waves.borrow_mut().get_or_insert_with(|| Waves::new(self)).refuted_by(self, links)
    }

    /// What chains of at most this many strong links refute, by the shortest first.
    pub fn refuted_within(&self, links: usize) -> impl Iterator<Item = Candidate> {
        (1..=links).map_while(|links| self.refuted_by(links)).flat_map(|refuted| refuted.targets)
    }

    /// Whether any chain removes anything. If none does, no ring does.
    pub fn refutes_anything(&self) -> bool {
        self.refuted_within(usize::MAX).next().is_some()
    }
}

impl std::ops::Index<NodeId> for Graph {
    type Output = Node;

    #[inline]
    fn index(&self, id: NodeId) -> &Node {
        &self.strong.nodes[usize::from(id)]
    }
}
