//! Tracing the shortest chain between given ends.

use super::{Branch, Graph, Link, NodeId, Strong};
use crate::engine::grid::Candidate;
use crate::engine::technique::{CONTINUE, Flow, Goal, Report, Scene, Work};

/// A chain's size counts its strong links first, and then the cells of its groups and sets.
pub const LINK_SIZE: usize = 32;
/// Nobody follows a longer chain, and a net says the same in fewer words.
const MOST_LINKS: usize = 24;
const UNREACHED: u8 = u8::MAX;
/// The links tried in looking for one chain, and then for one as short with fewer cells.
const SEARCH_WORK: usize = 60_000;
const POLISH_WORK: usize = 200;
/// The same for all chains of one technique in one position. Only contrived positions come near it.
pub const TECHNIQUE_WORK: usize = 50_000_000;

pub fn size_of(links: &[Link]) -> usize {
    links.len() * LINK_SIZE + links.iter().map(Link::extra_cells).sum::<usize>().min(LINK_SIZE - 1)
}

/// What makes a chain an instance of a technique.
#[derive(Clone, Copy)]
pub struct ChainShape {
    pub fewest_links: usize,
    pub most_links: usize,
    /// At least one link must be like this.
    pub needs: fn(&Link) -> bool,
    /// A chain of sets may pass twice through a node that they share, and may end in the set that it began with.
    pub may_return: bool,
}

impl ChainShape {
    pub const fn at_least(fewest_links: usize) -> Self {
        Self { fewest_links, most_links: MOST_LINKS, needs: |_| true, may_return: false }
    }
}

/// For each candidate that a chain can remove, hands `found` the shortest such chain. Shorter ones come first.
pub fn chains(
    scene: &Scene,
    graph: &Graph,
    shape: ChainShape,
    report: &mut Report,
    mut found: impl FnMut(&mut Report, Vec<Link>) -> Flow,
) -> Flow {
    let mut work = Work::new(TECHNIQUE_WORK);
    for length in 1..=shape.most_links {
        scene.proceed()?;
        let Some(refuted) = report.wants(length * LINK_SIZE).then(|| graph.refuted_by(length)).flatten() else { break };
        let mut wanted = report.goal().targets();
        for target in refuted.targets {
            if !wanted.contains(target) || work.is_spent() {
                continue;
            }
            let ends = graph.excluded_by(target);
            let mut walker = Walker::towards(graph, &ends);
            let shortest = walker.shortest(&ends, shape);
            work.spend(walker.take_spent());
            let Some(links) = shortest else { continue };
            if report.goal() == Goal::Shortest && size_of(&links) == length * LINK_SIZE {
                wanted -= links[0].off.rivals() & links[length - 1].on.rivals();
            }
            found(report, links)?;
        }
    }
    CONTINUE
}

/// Finds chains that end by making one of some nodes true, and that use no node or set twice.
pub struct Walker<'a> {
    graph: &'a Graph,
    ends: &'a [NodeId],
    /// For each node, the fewest strong links from its being false to an end's being true.
    distance: Vec<u8>,
    shape: ChainShape,
    path: Vec<Link>,
    visited: Vec<NodeId>,
    best: Option<(usize, Vec<Link>)>,
    work: usize,
    /// The work since `take_spent` was last called.
    spent: usize,
}

impl<'a> Walker<'a> {
    pub fn towards(graph: &'a Graph, ends: &'a [NodeId]) -> Self {
        let (distance, shape) = (distances(graph, ends), ChainShape::at_least(1));
        Self {
            graph,
            ends,
            distance,
            shape,
            path: Vec::new(),
            visited: Vec::new(),
            best: None,
            work: 0,
            spent: graph.node_count(),
        }
    }

    /// The links tried and the nodes surveyed since this was last asked.
    pub fn take_spent(&mut self) -> usize {
        std::mem::take(&mut self.spent)
    }

    /// The shortest chain of this shape that begins by supposing one of `starts` false.
    pub fn shortest(&mut self, starts: &[NodeId], shape: ChainShape) -> Option<Vec<Link>> {
        (self.path, self.visited) = (Vec::new(), Vec::new());
        self.deepen(starts, shape)
    }

    /// The shortest chain of this shape that begins with the given strong link.
    pub fn shortest_after(&mut self, reason: Strong, [off, on]: [NodeId; 2], shape: ChainShape) -> Option<Vec<Link>> {
        self.path = vec![Link { off: self.graph[off].group, on: self.graph[on].group, reason }];
        self.visited = vec![off, on];
        self.deepen(self.graph.weak(on), shape)
    }

    /// The shortest chain by which `case` rules out `target`, whose rivals must be the walker's ends.
    pub fn branch(&mut self, case: Candidate, target: Candidate) -> Option<Branch> {
        let direct = case.rivals().contains(target).then(Vec::new);
        let links = direct.or_else(|| self.shortest(&self.graph.excluded_by(case), ChainShape::at_least(1)))?;
        Some(Branch { case, links })
    }

    fn deepen(&mut self, starts: &[NodeId], shape: ChainShape) -> Option<Vec<Link>> {
        let (nearest, given) = (starts.iter().map(|&start| self.distance(start)).min()?, self.path.len());
        (self.shape, self.work) = (shape, SEARCH_WORK);
        for length in (given + nearest).max(shape.fewest_links)..=shape.most_links {
            starts.iter().for_each(|&start| self.extend(start, length - given, 0));
            if self.best.is_some() || self.work == 0 {
                break;
            }
        }
        self.best.take().map(|(_, links)| links)
    }

    fn has_visited(&self, node: NodeId, skip: usize) -> bool {
        !self.shape.may_return && self.visited[skip..].contains(&node)
    }

    fn distance(&self, node: NodeId) -> usize {
        self.distance[usize::from(node)].into()
    }

    /// Tries each way to finish the path with exactly `left` more links, the first from `off`.
    fn extend(&mut self, off: NodeId, left: usize, extra_cells: usize) {
        if self.distance(off) > left || self.has_visited(off, 0) {
            return;
        }
        let graph = self.graph;
        self.visited.push(off);
        for hub in graph.hubs_of(off) {
            let may_reuse = usize::from(self.shape.may_return && left == 1);
            if self.path.iter().skip(may_reuse).any(|link| link.reason == hub.reason) {
                continue;
            }
            for &on in hub.nodes.iter().filter(|&&on| on != off) {
                let leads_on = match left {
                    1 => self.ends.contains(&on),
                    _ => graph.weak(on).iter().any(|&next| self.distance(next) < left),
                };
                if !leads_on || self.work == 0 {
                    continue;
                }
                (self.work, self.spent) = (self.work - 1, self.spent + 1);
                let link = Link { off: graph[off].group, on: graph[on].group, reason: hub.reason };
                let extra_cells = extra_cells + link.extra_cells();
                // A chain may end on the node that it began with, and so prove it true.
                let may_visit = !self.has_visited(on, usize::from(left == 1));
                if may_visit && self.best.as_ref().is_none_or(|(fewest, _)| extra_cells < *fewest) {
                    self.path.push(link);
                    self.go_on(on, left - 1, extra_cells);
                    self.path.pop();
                }
            }
        }
        self.visited.pop();
    }

    fn go_on(&mut self, on: NodeId, left: usize, extra_cells: usize) {
        if left > 0 {
            self.visited.push(on);
            self.graph.weak(on).iter().for_each(|&next| self.extend(next, left, extra_cells));
            self.visited.pop();
        } else if self.path.iter().any(self.shape.needs) {
            self.work = if extra_cells == 0 { 0 } else { self.work.min(POLISH_WORK) };
            self.best = Some((extra_cells, self.path.clone()));
        }
    }
}

/// Links hold in both directions, so the way from a node to an end is found by starting at the ends.
fn distances(graph: &Graph, ends: &[NodeId]) -> Vec<u8> {
    let mut distance = vec![UNREACHED; graph.node_count()];
    let mut is_off = vec![false; graph.node_count()];
    let mut queue: Vec<(NodeId, u8)> = Vec::with_capacity(graph.node_count());
    ends.iter().for_each(|&end| is_off[usize::from(end)] = true);
    queue.extend(ends.iter().map(|&end| (end, 1)));
    // A hub has made all of its nodes true once two of them have been false.
    let mut visits = vec![0u8; graph.strong.hubs.len()];
    let mut index = 0;
    while let Some(&(off, links)) = queue.get(index).filter(|(_, links)| usize::from(*links) <= MOST_LINKS) {
        index += 1;
        for &hub in graph.hub_indices(off) {
            let hub = usize::from(hub);
            visits[hub] += 1;
            if visits[hub] > 2 {
                continue;
            }
            for &on in &graph.strong.hubs[hub].nodes {
                if on != off && distance[usize::from(on)] == UNREACHED {
                    distance[usize::from(on)] = links;
                    let newly_off = |&&next: &&NodeId| !std::mem::replace(&mut is_off[usize::from(next)], true);
                    queue.extend(graph.weak(on).iter().filter(newly_off).map(|&next| (next, links + 1)));
                }
            }
        }
    }
    distance
}
