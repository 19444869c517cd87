//! The links that a chain may be made of.

use crate::engine::grid::{Board, Constraint, DigitSet};
use crate::engine::technique::als::{Als, Sets};
use crate::engine::technique::links::{Group, Link, Strong, StrongLinks};
use crate::engine::technique::{Cancel, Scene};

/// Each of the last three takes in those before it, but for `Sets`, which only `Any` does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stock {
    /// Cells with two candidates.
    Cells,
    /// Almost locked sets, of one cell or more.
    Sets,
    /// The two places of a digit in a house.
    Houses,
    Plain,
    Grouped,
    Any,
}

impl Stock {
    /// Its strong links on this board, in both directions, the plainest first.
    pub fn links(self, board: &Board) -> Vec<Link> {
        let cancel = Cancel::default();
        let (scene, mut all) = (Scene::new(board, &cancel), StrongLinks::new(board));
        if self != Self::Houses {
            all = all.with_bivalue_cells(scene.bivalue());
        }
        if self >= Self::Houses {
            all = all.with_conjugate_pairs(&scene, DigitSet::ALL);
        }
        if self >= Self::Grouped {
            all = all.with_groups(&scene);
        }
        if matches!(self, Self::Sets | Self::Any) {
            let sets = Sets::of(&scene).iter().filter(|set| set.cells.has_several());
            all = all.with_sets(sets.map(|set| (set.cells, set.digits)));
        }
        listed(&all)
    }

    /// Whether `on` being true makes `off` false, in a way that such a chain may use.
    pub fn joins(self, on: Group, off: Group) -> bool {
        (on.digit == off.digit || self >= Self::Plain) && on.excludes(off)
    }

    /// Whether people follow such a chain from set to set, rather than from candidate to candidate.
    pub fn goes_by_sets(self) -> bool {
        self <= Self::Sets
    }

    /// Whether these links and their joints are all of this stock, and not all of a plainer one.
    pub(super) fn makes(self, links: &[Link]) -> bool {
        let is_set = |link: &Link| matches!(link.reason, Strong::Set(_));
        let is_in_cell = |link: &Link| matches!(link.reason, Strong::Truth(Constraint::Cell(_)));
        let is_plain = |link: &Link| link.extra_cells() == 0;
        let are_its_own = match self {
            Self::Cells => links.iter().all(is_in_cell),
            Self::Sets => links.iter().all(|link| is_in_cell(link) || is_set(link)),
            Self::Houses => links.iter().all(|link| is_plain(link) && !is_in_cell(link)),
            Self::Plain => links.iter().all(is_plain),
            Self::Grouped => !links.iter().any(is_set) && !links.iter().all(is_plain),
            Self::Any => links.iter().any(is_set),
        };
        are_its_own && links.windows(2).all(|pair| self.joins(pair[0].on, pair[1].off))
    }
}

/// The strong links from each digit of these sets to each other.
pub fn links_through(board: &Board, sets: impl IntoIterator<Item = Als>) -> Vec<Link> {
    listed(&StrongLinks::new(board).with_sets(sets.into_iter().map(|set| (set.cells, set.digits))))
}

fn listed(all: &StrongLinks) -> Vec<Link> {
    let mut links = Vec::new();
    for hub in &all.hubs {
        let groups = || hub.nodes.iter().map(|&node| all.nodes[usize::from(node)].group);
        let pairs = groups().flat_map(|off| groups().map(move |on| Link { off, on, reason: hub.reason }));
        links.extend(pairs.filter(|link| link.off != link.on));
    }
    links
}
