//! Closed chains. In a ring every weak link is also strong, and every set is locked.

use super::{ChainShape, Graph, Link, NodeId, TECHNIQUE_WORK, Walker};
use crate::engine::technique::{CONTINUE, Flow, Goal, Scene, Work};

/// Hands `found` the shortest ring through each link by which a ring would remove something.
pub fn rings(
    scene: &Scene,
    graph: &Graph,
    shape: ChainShape,
    goal: Goal,
    mut found: impl FnMut(Vec<Link>) -> Flow,
) -> Flow {
    if matches!(goal, Goal::Placing(_)) || !graph.refutes_anything() {
        return CONTINUE;
    }
    let (components, targets) = (Components::of(graph), goal.targets());
    let mut work = Work::new(TECHNIQUE_WORK);
    for last in graph.ids() {
        let (ends, mut walker) = ([last], None);
        for &first in graph.weak(last).iter().filter(|&&first| first < last && components.joins(last, first)) {
            let removed = || graph[first].group.rivals() & graph[last].group.rivals();
            if graph.have_a_common_rival(first, last) && removed().intersects(&targets) && !work.is_spent() {
                scene.proceed()?;
                let walker = walker.get_or_insert_with(|| Walker::towards(graph, &ends));
                walker.shortest(&[first], shape).map_or(CONTINUE, &mut found)?;
                work.spend(walker.take_spent());
            }
        }
    }
    // A ring also locks the other digits of each set that it passes through.
    let removes = |node: NodeId| graph[node].seers.intersects(targets[graph[node].group.digit]);
    for hub in graph.strong.hubs.iter().filter(|hub| hub.nodes.len() > 2) {
        for (index, &entry) in hub.nodes.iter().enumerate() {
            for &exit in hub.nodes[..index].iter().filter(|&&exit| components.joins(exit, entry)) {
                if hub.nodes.iter().any(|&node| node != entry && node != exit && removes(node)) && !work.is_spent() {
                    scene.proceed()?;
                    let mut walker = Walker::towards(graph, graph.weak(entry));
                    walker.shortest_after(hub.reason, [entry, exit], shape).map_or(CONTINUE, &mut found)?;
                    work.spend(walker.take_spent());
                }
            }
        }
    }
    CONTINUE
}

/// The strongly connected components of the statements "this node is true" and "this node is false".
///
/// A ring stays within one. This is Pearce's form of Tarjan's search.
struct Components<'a> {
    graph: &'a Graph,
    /// For each statement: 0, then its place in the search, and at last its component, counted down from the top.
    rank: Vec<u32>,
    stack: Vec<usize>,
    next_rank: u32,
    next_component: u32,
}

fn statement(node: NodeId, is: bool) -> usize {
    2 * usize::from(node) + usize::from(is)
}

impl<'a> Components<'a> {
    fn of(graph: &'a Graph) -> Self {
        let rank = vec![0; 2 * graph.node_count()];
        let mut components = Self { graph, rank, stack: Vec::new(), next_rank: 1, next_component: u32::MAX };
        for node in graph.ids() {
            components.visit(node, true);
        }
        components
    }

    /// Whether `on` being true and `off` being false follow from each other.
    fn joins(&self, on: NodeId, off: NodeId) -> bool {
        self.rank[statement(on, true)] == self.rank[statement(off, false)]
    }

    #[inline]
    fn visit(&mut self, node: NodeId, is: bool) -> u32 {
        match self.rank[statement(node, is)] {
            0 => self.explore(node, is),
            rank => rank,
        }
    }

    fn explore(&mut self, node: NodeId, is: bool) -> u32 {
        let (graph, here, own) = (self.graph, statement(node, is), self.next_rank);
        self.rank[here] = own;
        self.next_rank += 1;
        let mut lowest = own;
        if is {
            graph.weak(node).iter().for_each(|&next| lowest = lowest.min(self.visit(next, false)));
        } else {
            for hub in graph.hubs_of(node) {
                let others = hub.nodes.iter().filter(|&&next| next != node);
                others.for_each(|&next| lowest = lowest.min(self.visit(next, true)));
            }
        }
        if lowest < own {
            self.stack.push(here);
        } else {
            lowest = self.next_component;
            self.next_component -= 1;
            while let Some(member) = self.stack.pop_if(|member| self.rank[*member] >= own) {
                self.rank[member] = lowest;
            }
        }
        self.rank[here] = lowest;
        lowest
    }
}
