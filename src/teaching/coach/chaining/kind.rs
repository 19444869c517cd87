//! The table of chain kinds: what each is made of, when it is complete, and what it then proves.

use std::collections::HashSet;

use super::{Stock, Then, cells_of, continuations};
use crate::engine::explain::words::{copies, number};
use crate::engine::grid::{Board, CandidateSet, DigitSet};
use crate::engine::technique::Technique::{self, *};
use crate::engine::technique::als::{self, Als, SetChain};
use crate::engine::technique::chain::Chain;
use crate::engine::technique::links::{self, Link};
use crate::engine::technique::{Family, Pattern, Step, named_wing};
use crate::teaching::coach::a_or_an;
use crate::teaching::coach::assessment::Fault;
use crate::teaching::coach::conditions::{Met, culprit, fail, misshapen};

/// A search for the rest of a chain gives up after this many strong links.
const MOST_SEARCHED: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Ends {
    Any,
    SameDigit,
    /// A weak link joins the last node back to the first.
    Closed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ChainKind {
    pub technique: Technique,
    pub stock: Stock,
    /// The fewest strong links.
    fewest: usize,
    /// It has no more than the fewest.
    is_fixed: bool,
    ends: Ends,
}

const fn at_least(fewest: usize, stock: Stock, ends: Ends, technique: Technique) -> ChainKind {
    ChainKind { technique, stock, fewest, is_fixed: false, ends }
}

const fn exactly(fewest: usize, stock: Stock, ends: Ends, technique: Technique) -> ChainKind {
    ChainKind { technique, stock, fewest, is_fixed: true, ends }
}

const AIC: ChainKind = at_least(2, Stock::Plain, Ends::Any, Aic);

/// A chain is named for the first that it fits. The kinds of sets come last, as they are told in another way.
const KINDS: &[ChainKind] = &[
    at_least(2, Stock::Any, Ends::Any, AlsAic),
    at_least(2, Stock::Grouped, Ends::Any, GroupedAic),
    at_least(2, Stock::Plain, Ends::Closed, AicRing),
    at_least(4, Stock::Cells, Ends::Any, RemotePair),
    at_least(3, Stock::Cells, Ends::SameDigit, XyChain),
    at_least(2, Stock::Houses, Ends::Any, XChain),
    exactly(3, Stock::Plain, Ends::Any, MWing),
    exactly(3, Stock::Plain, Ends::Any, SWing),
    exactly(3, Stock::Plain, Ends::Any, HWing),
    exactly(3, Stock::Plain, Ends::Any, LWing),
    AIC,
    exactly(3, Stock::Sets, Ends::SameDigit, AlsXyWing),
    at_least(4, Stock::Sets, Ends::SameDigit, AlsChain),
    at_least(3, Stock::Sets, Ends::Closed, AlsRing),
];

impl ChainKind {
    pub fn of(technique: Technique) -> Option<Self> {
        KINDS.iter().copied().find(|kind| kind.technique == technique)
    }

    /// The first of the wanted kinds that the chain fits.
    pub fn fitting(links: &[Link], is_wanted: impl Fn(Self) -> bool) -> Option<Self> {
        KINDS.iter().copied().find(|&kind| is_wanted(kind) && kind.check(links).is_ok())
    }

    /// What players call the chain.
    pub fn narrowest(links: &[Link]) -> Self {
        Self::fitting(links, |_| true).unwrap_or(AIC)
    }

    /// Its kind by its nodes alone, and by whether it closes.
    pub fn broadest(links: &[Link]) -> Self {
        Self::fitting(links, |kind| kind.stock >= Stock::Plain && !kind.is_wing()).unwrap_or(AIC)
    }

    pub fn is_ring(self) -> bool {
        self.ends == Ends::Closed
    }

    pub fn is_wing(self) -> bool {
        self.technique.family() == Family::Wing && self.stock == Stock::Plain
    }

    /// Whether a chain whose links all hold is one of this kind. It has a link at least.
    pub fn check(self, links: &[Link]) -> Met {
        let (first, last, cells) = (links[0].off, links[links.len() - 1].on, cells_of(links));
        let (ends, name) = (first.cells | last.cells, || a_or_an(self.technique));
        if links.len() < self.fewest || self.is_fixed && links.len() > self.fewest {
            let (needed, more) = (number(self.fewest), if self.is_fixed { "" } else { " or more" });
            let words = format!("{} has {needed} strong links{more}, but this has {}.", name(), number(links.len()));
            return misshapen(Fault::CellCount, words, cells);
        }
        let digits: DigitSet = links.iter().flat_map(|link| [link.off.digit, link.on.digit]).collect();
        let has_its_shape = match self.technique {
            RemotePair => digits.len() == 2,
            wing if self.is_wing() => named_wing::name(links) == Some(wing) && first != last,
            _ => true,
        };
        if !has_its_shape || !self.stock.makes(links) {
            return misshapen(Fault::Shape, format!("its links are not those of {}, in kind or order.", name()), cells);
        }
        match self.ends {
            Ends::Closed if !self.stock.joins(last, first) => match self.stock.goes_by_sets() {
                true => {
                    misshapen(Fault::NotRestricted, "no restricted common joins the last set back to the first.", ends)
                }
                false => misshapen(Fault::BrokenLink, "no weak link joins the last candidate back to the first.", ends),
            },
            Ends::SameDigit if first.digit != last.digit => {
                let [one, other] = [first, last].map(|end| culprit(copies(end.digit, end.cells)));
                let words =
                    format!("the digit left over at the two ends must be the same, but here are {one} and {other}.");
                fail(Fault::EndsDiffer, words, ends, DigitSet::of(first.digit).with(last.digit))
            }
            _ => Ok(()),
        }
    }

    /// What a chain of this kind proves, if anything.
    pub fn step(self, board: &Board, links: &[Link]) -> Option<Step> {
        let (pattern, placements, eliminations) = if self.stock == Stock::Sets {
            let sets = links.iter().map(|link| Als::new(board, link.reason.cells())).collect();
            let joints = &links[..links.len() - usize::from(!self.is_ring())];
            let chain = SetChain { sets, commons: joints.iter().map(|link| link.on.digit).collect() };
            let eliminations = chain.eliminations(board);
            (Pattern::Als(als::Pattern::Chain(chain)), CandidateSet::EMPTY, eliminations)
        } else {
            let chain = Chain { links: links.to_vec() };
            let (placements, eliminations) = match self.technique {
                RemotePair => (CandidateSet::EMPTY, chain.remote_pair_eliminations(board)),
                _ => (chain.placements(), chain.eliminations(board)),
            };
            (chain.into(), placements, eliminations)
        };
        let step = Step { technique: self.technique, pattern, size: links::size_of(links), placements, eliminations };
        (!step.conclusions().is_empty()).then_some(step)
    }

    /// The shortest such chain with a result that begins with `start`, and goes on with a link that `is_next` accepts.
    pub fn complete(self, board: &Board, start: &[Link], is_next: impl Fn(&Link) -> bool) -> Option<Step> {
        let (mut found, mut reached) = (None, HashSet::new());
        let most = if self.is_fixed { self.fewest } else { MOST_SEARCHED };
        continuations(&self.stock.links(board), self.stock, start, is_next, |links| {
            let (first, last) = (links[0].off, links[links.len() - 1].on);
            let may_conclude =
                first == last || last.excludes(first) || (first.rivals() & last.rivals()).intersects(board.live());
            if may_conclude && links.len() >= self.fewest && self.check(links).is_ok() {
                found = self.step(board, links);
            }
            // Chains that agree in these can be finished in the same ways, so the shortest stands for all.
            // A wing is named for each of its links, so none is passed over.
            let is_typical = self.stock >= Stock::Grouped && self.stock.makes(links);
            let state = ([first, last].map(|end| (end.digit, end.cells)), links.len().min(self.fewest), is_typical);
            match found {
                Some(_) => Then::Stop,
                None if links.len() < most && (self.is_wing() || reached.insert(state)) => Then::Follow,
                None => Then::Leave,
            }
        });
        found
    }
}
