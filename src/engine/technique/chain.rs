//! Alternating inference chains, from remote pairs to those with almost locked sets.

use super::als::Sets;
use super::links::{self, ChainShape, Graph, Group, Link, Strong, StrongLinks, WeakLinks};
use super::overlay::doomed;
use super::{CONTINUE, Flow, Goal, Report, Scene};
use crate::engine::grid::{Board, CandidateSet, CellSet, DigitSet};

/// Strong links, each weakly linked to the next: so the first node or the last is true.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chain {
    /// Never empty.
    pub links: Vec<Link>,
}

impl Chain {
    pub fn first(&self) -> Group {
        self.links[0].off
    }

    pub fn last(&self) -> Group {
        self.links[self.links.len() - 1].on
    }

    /// Whether the ends are weakly linked too.
    pub fn is_ring(&self) -> bool {
        self.last().excludes(self.first())
    }

    /// The two sides of each weak link, a ring's closing one last.
    pub fn weak_links(&self) -> impl Iterator<Item = (Group, Group)> {
        let closing = self.is_ring().then(|| (self.last(), self.first()));
        self.links.windows(2).map(|pair| (pair[0].on, pair[1].off)).chain(closing)
    }

    /// The digits of each set that no link uses. In a ring, each of them is true.
    pub fn bystanders(&self, board: &Board) -> impl Iterator<Item = Group> {
        self.links.iter().flat_map(move |link| {
            let cells = link.reason.cells();
            let digits = board.marks_in(cells).without(link.off.digit).without(link.on.digit);
            digits.iter().map(move |digit| Group::within(board, digit, cells))
        })
    }

    /// The candidate that the chain begins and ends with, if it does.
    pub fn placements(&self) -> CandidateSet {
        self.first().single().filter(|_| self.first() == self.last()).into_iter().collect()
    }

    pub fn eliminations(&self, board: &Board) -> CandidateSet {
        let excluded = if self.is_ring() {
            let between = self.weak_links().map(|(on, off)| on.rivals() & off.rivals());
            between.chain(self.bystanders(board).map(Group::rivals)).collect()
        } else if self.placements().is_empty() {
            self.first().rivals() & self.last().rivals()
        } else {
            CandidateSet::EMPTY
        };
        excluded & *board.live()
    }

    /// The cells of the odd links and those of the even ones. In a remote pair they hold opposite digits.
    pub fn alternate_cells(&self) -> [CellSet; 2] {
        [0, 1].map(|skip| self.links.iter().skip(skip).step_by(2).map(|link| link.reason.cells()).collect())
    }

    /// What goes if the chain is read as a remote pair.
    pub fn remote_pair_eliminations(&self, board: &Board) -> CandidateSet {
        let [odd, even] = self.alternate_cells();
        CandidateSet::product(board.marks_in(odd), odd.any_peers() & even.any_peers()) & *board.live()
    }
}

/// The links between single candidates.
pub struct PlainLinks(pub Graph);

impl PlainLinks {
    pub fn of<'a>(scene: &'a Scene) -> &'a Graph {
        let links = || {
            StrongLinks::new(scene.board).with_bivalue_cells(scene.bivalue()).with_conjugate_pairs(scene, DigitSet::ALL)
        };
        &scene.memo(|| Self(Graph::new(links(), WeakLinks::InCellsToo))).0
    }
}

fn bivalue_graph(board: &Board, cells: CellSet) -> Graph {
    Graph::new(StrongLinks::new(board).with_bivalue_cells(cells), WeakLinks::InHouses)
}

/// Every kind of link.
fn full_graph(scene: &Scene, goal: Goal) -> Graph {
    let mut links = Sets::graph(scene).strong.extended();
    let sets = links.hubs.len();
    links = links.with_conjugate_pairs(scene, DigitSet::ALL).with_groups(scene);
    links.hubs.rotate_left(sets);
    // Bent sets read no more easily than the nets that a hint turns to next, so only a full list has them.
    if goal != Goal::Shortest {
        let bent = Sets::of(scene).iter().flat_map(|set| set.bends(scene.board));
        links = links.with_sets(bent.map(|cells| (cells, scene.board.marks_in(cells))));
    }
    Graph::new(links, WeakLinks::InCellsToo)
}

/// Any two strong links make a chain.
const ANY: ChainShape = ChainShape::at_least(2);

/// Reports the links as a chain, with all that it concludes.
pub fn state(board: &Board, report: &mut Report, links: Vec<Link>) -> Flow {
    let (size, chain) = (links::size_of(&links), Chain { links });
    let (placements, eliminations) = (chain.placements(), chain.eliminations(board));
    report.conclude(chain, size, placements, eliminations)
}

fn open_chains(scene: &Scene, graph: &Graph, shape: ChainShape, report: &mut Report) -> Flow {
    links::chains(scene, graph, shape, report, |report, links| state(scene.board, report, links))
}

pub fn of_one_digit(scene: &Scene, report: &mut Report) -> Flow {
    let digits = doomed(scene).digits() & report.changed(scene.board).digits();
    if digits.is_empty() {
        return CONTINUE;
    }
    let graph = Graph::new(StrongLinks::new(scene.board).with_conjugate_pairs(scene, digits), WeakLinks::InHouses);
    open_chains(scene, &graph, ANY, report)
}

pub fn of_bivalue_cells(scene: &Scene, report: &mut Report) -> Flow {
    if !PlainLinks::of(scene).refutes_anything() {
        return CONTINUE;
    }
    open_chains(scene, &bivalue_graph(scene.board, scene.bivalue()), ChainShape::at_least(3), report)
}

pub fn plain(scene: &Scene, report: &mut Report) -> Flow {
    open_chains(scene, PlainLinks::of(scene), ANY, report)
}

pub fn rings(scene: &Scene, report: &mut Report) -> Flow {
    links::rings(scene, PlainLinks::of(scene), ANY, report.goal(), |links| state(scene.board, report, links))
}

pub fn grouped(scene: &Scene, report: &mut Report) -> Flow {
    let graph = Graph::new(PlainLinks::of(scene).strong.extended().with_groups(scene), WeakLinks::InCellsToo);
    open_chains(scene, &graph, ChainShape { needs: |link| link.extra_cells() > 0, ..ANY }, report)
}

pub fn with_sets(scene: &Scene, report: &mut Report) -> Flow {
    let shape = ChainShape { needs: |link| matches!(link.reason, Strong::Set(_)), ..ANY };
    let graph = full_graph(scene, report.goal());
    open_chains(scene, &graph, shape, report)?;
    // A ring that only locks its sets has no open form, so it is looked for apart.
    if report.wants(usize::MAX) {
        links::rings(scene, &graph, shape, report.goal(), |links| state(scene.board, report, links))?;
    }
    CONTINUE
}

pub fn remote_pairs(scene: &Scene, report: &mut Report) -> Flow {
    let board = scene.board;
    let mut rest = scene.bivalue();
    while let Some(cell) = rest.first() {
        let alike = board.marks(cell).iter().fold(rest, |alike, digit| alike & board.places(digit));
        rest -= alike;
        if alike.len() >= 4 {
            links::chains(scene, &bivalue_graph(board, alike), ChainShape::at_least(4), report, |report, links| {
                let (size, chain) = (links.len() * links::LINK_SIZE, Chain { links });
                let eliminations = chain.remote_pair_eliminations(board);
                report.eliminate(chain, size, eliminations)
            })?;
        }
    }
    CONTINUE
}
