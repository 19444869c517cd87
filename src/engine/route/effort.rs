//! How much work a step is, whatever its technique: to read, and to search for.

use std::fmt;
use std::iter::Sum;
use std::ops::Add;

use crate::engine::technique::links::{Branch, Link};
use crate::engine::technique::{Pattern, Step, Technique, als, counting, forcing, single_digit, wing};

/// Taking in any step at all: what it is about, and what it concludes.
const STEP: usize = 45;
/// One inference: a strong link with the weak link before it, or a line of a net.
const LINK: usize = 10;
/// A cell to keep in mind beyond those of the links.
const CELL: usize = 7;
/// A case or an inner supposition to open and close.
const CASE: usize = 8;
/// A ring is gone round twice, and each of its weak links removes something of its own.
const CASES_OF_A_RING: usize = 5;
/// A pattern that a net proves in order to cite it counts as this many cases.
const CASES_OF_A_LEMMA: usize = 6;
/// The weight of a technique is this plus its difficulty in tenths, in percent: 100 for an X-Wing, 164 for a nested net.
const WEIGHT_AT_ZERO: usize = 64;
/// The search for a technique's smallest steps: this at difficulty zero, and twice as much for every `DOUBLING` tenths.
const SEARCH_AT_ZERO: u32 = 4;
const DOUBLING: u32 = 15;
/// Each further link or cell multiplies the search by this percentage, up to so many of them.
const GROWTH: u32 = 130;
const MOST_GROWTH: usize = 24;

/// The links, cells and cases that a step has its reader hold in mind, weighted by how hard its technique is to see.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Effort(pub(super) u32);

impl Effort {
    pub(super) const MOST: Self = Self(u32::MAX);

    pub fn of(step: &Step) -> Self {
        Load::of(step).effort(step.technique)
    }

    /// That of reading it alone. A simple pattern is quick to see, but takes as many words as a chain of its size.
    pub(super) fn of_reading(step: &Step) -> Self {
        Load::of(step).weighted(weight(step.technique).max(weight(Technique::Aic)))
    }

    /// That of finding the step, which grows fast with each link or cell beyond the few that any such pattern has.
    pub(super) fn of_search(step: &Step) -> Self {
        let Load { links, cells, .. } = Load::of(step);
        let further = match &step.pattern {
            Pattern::Chain(_) if step.technique != Technique::RemotePair => (links + cells).saturating_sub(3),
            Pattern::Als(_) | Pattern::Forcing(_) => (links + cells).saturating_sub(4),
            Pattern::Coloring(_) | Pattern::Impossible(_) => (links + cells).saturating_sub(4) / 2,
            _ => 0,
        };
        let least = Self::of_least_search(step.technique).0;
        Self((0..further.min(MOST_GROWTH)).fold(least, |search, _| search * GROWTH / 100))
    }

    pub(super) fn of_least_search(technique: Technique) -> Self {
        // A grid with a single cell of three candidates shows itself.
        let like = if technique == Technique::BugPlusOne { Technique::XWing } else { technique };
        let tenths = u32::from(like.difficulty().tenths());
        // Between two doublings the curve is taken as straight. Integers keep the result the same on every machine.
        Self((SEARCH_AT_ZERO << (tenths / DOUBLING)) * (DOUBLING + tenths % DOUBLING) / DOUBLING)
    }

    /// That of a step of this technique with so many links and nothing more.
    pub(super) fn of_links(technique: Technique, links: usize) -> Self {
        Load::links(links).effort(technique)
    }

    /// The most links that a step of this technique can have with no more than this effort.
    pub(super) fn most_links(self, technique: Technique) -> usize {
        ((self.0 as usize).saturating_mul(100) / weight(technique)).saturating_sub(STEP) / LINK
    }
}

impl Add for Effort {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl Sum for Effort {
    fn sum<I: Iterator<Item = Self>>(efforts: I) -> Self {
        efforts.fold(Self::default(), Add::add)
    }
}

impl fmt::Display for Effort {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

fn weight(technique: Technique) -> usize {
    WEIGHT_AT_ZERO + usize::from(technique.difficulty().tenths())
}

#[derive(Clone, Copy, Default)]
struct Load {
    links: usize,
    cells: usize,
    cases: usize,
}

impl Load {
    fn links(links: usize) -> Self {
        Self { links, ..Self::default() }
    }

    fn cells(cells: usize) -> Self {
        Self { cells, ..Self::default() }
    }

    fn chain<'a>(links: impl Iterator<Item = &'a Link> + Clone) -> Self {
        Self { links: links.clone().count(), cells: links.map(Link::extra_cells).sum(), cases: 0 }
    }

    fn branches(branches: &[Branch]) -> Self {
        Self { cases: branches.len(), ..Self::chain(branches.iter().flat_map(|branch| &branch.links)) }
    }

    /// Each set is a link, with one cell of its own.
    fn sets(sets: impl Iterator<Item = als::Als> + Clone) -> Self {
        Self { links: sets.clone().count(), cells: sets.map(|set| set.cells.len().saturating_sub(1)).sum(), cases: 0 }
    }

    fn of(step: &Step) -> Self {
        match &step.pattern {
            Pattern::Single(_) => Self::default(),
            Pattern::Intersection(_) => Self::links(1),
            Pattern::Subset(subset) => Self::cells(subset.cells.len()),
            Pattern::Fish(pattern) => {
                let (bases, tentacles) = (pattern.fish.bases.len(), Self::branches(&pattern.tentacles));
                // Either a fin is true, or none is.
                let is_plain = matches!(step.technique, Technique::XWing | Technique::Swordfish | Technique::Jellyfish);
                let fins = if is_plain { 0 } else { 2 };
                Self { links: bases + tentacles.links, cells: bases + tentacles.cells, cases: tentacles.cases + fins }
            }
            Pattern::SingleDigit(single_digit::Pattern::Turbot { .. }) => Self::links(2),
            Pattern::SingleDigit(single_digit::Pattern::EmptyRectangle { .. }) => Self { cells: 2, ..Self::links(2) },
            Pattern::Overlay(pattern) => Self { cases: 9 * (1 + pattern.lemmas.len()), ..Self::default() },
            Pattern::Wing(wing::Pattern::Pincers { .. } | wing::Pattern::W { .. }) => Self::links(3),
            Pattern::Wing(wing::Pattern::Wxyz { .. }) => Self { cells: 2, ..Self::links(2) },
            Pattern::Coloring(pattern) => Self { cases: 2 * pattern.clusters.len(), ..Self::links(step.size) },
            Pattern::Uniqueness(pattern) => {
                Self { cases: 2, ..Self::cells(step.size.min(8) + pattern.trap.roof.len()) }
            }
            Pattern::Chain(chain) => {
                Self { cases: if chain.is_ring() { CASES_OF_A_RING } else { 0 }, ..Self::chain(chain.links.iter()) }
            }
            Pattern::Composed(chain) => Self::links(chain.hops.len()),
            Pattern::Als(pattern) => Self::of_sets(pattern),
            Pattern::Impossible(pattern) => Self { cases: 2, ..Self::cells(pattern.cells().len()) },
            Pattern::Counting(counting::Pattern::Exocet(pattern)) => {
                let digits: usize = pattern.exocets.iter().map(|exocet| exocet.digits.len()).sum();
                Self { links: pattern.findings.len(), cells: 4 * pattern.exocets.len(), cases: 3 + digits }
            }
            Pattern::Counting(pattern) => Self { cases: 3, ..Self::cells(pattern.cells().len()) },
            Pattern::Forcing(forcing::Pattern::Branches(pattern)) => Self::branches(&pattern.branches),
            Pattern::Forcing(forcing::Pattern::Net(argument)) => Self::net(argument),
        }
    }

    fn net(forcing::Argument { net, proved, .. }: &forcing::Argument) -> Self {
        let cells = |inference: &forcing::Inference| {
            if let forcing::Inference::Locked(locked) = inference { 1 + locked.bases.len() } else { 0 }
        };
        let new_lemmas = net.lemmas().into_iter().filter(|lemma| !proved.contains(lemma)).count();
        Self {
            links: net.size(),
            cells: net.all_inferences().into_iter().map(cells).sum(),
            cases: net.cases() + CASES_OF_A_LEMMA * new_lemmas,
        }
    }

    fn of_sets(pattern: &als::Pattern) -> Self {
        match pattern {
            als::Pattern::SueDeCoq(sets) => {
                Self { cases: 3, ..Self::sets([sets.intersection, sets.line_side, sets.box_side].into_iter()) }
            }
            als::Pattern::Pair(pair) => Self {
                cases: CASES_OF_A_RING * usize::from(pair.restricted.len() > 1),
                ..Self::sets(pair.sets.into_iter())
            },
            als::Pattern::Chain(chain) => Self {
                cases: if chain.is_ring() { CASES_OF_A_RING } else { 0 },
                ..Self::sets(chain.sets.iter().copied())
            },
            als::Pattern::Blossom(blossom) => {
                Self { cases: blossom.petals.len(), ..Self::sets(blossom.petals.iter().map(|&(_, petal)| petal)) }
            }
            als::Pattern::AlignedPair(pair) => Self {
                cases: pair.exclusions.len(),
                ..Self::sets(pair.exclusions.iter().filter_map(|exclusion| exclusion.set))
            },
        }
    }

    fn effort(self, technique: Technique) -> Effort {
        self.weighted(weight(technique))
    }

    fn weighted(self, percent: usize) -> Effort {
        let load = STEP + LINK * self.links + CELL * self.cells + CASE * self.cases;
        let weighted = load * percent / 100;
        Effort(u32::try_from(weighted).unwrap_or(u32::MAX))
    }
}

/// How long a step is, in the unit that suits it: `4 links`, `8 cells`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Length {
    count: usize,
    unit: &'static str,
}

pub fn length(step: &Step) -> Length {
    let load = Load::of(step);
    let (count, unit) = match &step.pattern {
        Pattern::Forcing(forcing::Pattern::Net(_)) => (load.links, "fact"),
        Pattern::Als(_) | Pattern::Wing(_) => (load.links + load.cells, "cell"),
        Pattern::Fish(pattern) => (pattern.fish.bases.len(), "house"),
        Pattern::Uniqueness(pattern) => (pattern.trap.cells.len(), "cell"),
        Pattern::Overlay(pattern) => (1 + pattern.lemmas.len(), "digit"),
        Pattern::Counting(pattern) => (pattern.cells().len(), "cell"),
        _ if load.links > 0 => (load.links, "link"),
        _ => (load.cells.max(1), "cell"),
    };
    Length { count, unit }
}

impl fmt::Display for Length {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{} {}{}", self.count, self.unit, if self.count == 1 { "" } else { "s" }))
    }
}
