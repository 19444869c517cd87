//! Follows the links from many assumptions at once, one bit for each.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use super::{Graph, Hub, Node, NodeId};
use crate::engine::grid::{Candidate, House};

/// A set of a wave's assumptions. It is aligned for vector instructions.
///
/// Its word index is taken modulo four, which changes nothing and spares the bounds check.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
#[repr(align(16))]
pub struct Lanes([u64; 4]);

impl Lanes {
    /// Enough for the live candidates of most positions, so that one wave does.
    pub const COUNT: usize = 256;

    #[inline]
    pub fn insert(&mut self, lane: usize) {
        self.0[lane / 64 % 4] |= 1 << (lane % 64);
    }

    #[inline]
    pub fn contains(&self, lane: usize) -> bool {
        self.0[lane / 64 % 4] >> (lane % 64) & 1 == 1
    }

    pub fn iter(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let (index, word) = self.0.iter_mut().enumerate().find(|(_, word)| **word != 0)?;
            let lane = index * 64 + word.trailing_zeros() as usize;
            // Clears the lowest bit.
            *word &= *word - 1;
            Some(lane)
        })
    }

    #[inline]
    fn zip(self, other: Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        Self(std::array::from_fn(|index| combine(self.0[index], other.0[index])))
    }
}

impl BitOr for Lanes {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        self.zip(other, |a, b| a | b)
    }
}

impl BitOrAssign for Lanes {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl BitAnd for Lanes {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        self.zip(other, |a, b| a & b)
    }
}

impl Sub for Lanes {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        self.zip(other, |a, b| a & !b)
    }
}

/// What follows, by straight chains of a growing length, from each of some candidates being true.
pub struct Wave {
    /// The candidate of each lane.
    pub assumed: Vec<Candidate>,
    /// For each node, the assumptions that make it false at once.
    rivals: Vec<Lanes>,
    off: Vec<Lanes>,
    /// For each node, the assumptions that make it true, now and one link earlier.
    pub on: Vec<Lanes>,
    was_on: Vec<Lanes>,
    /// The assumptions that make a rival of their own true.
    refuted: Lanes,
    links: usize,
}

impl Wave {
    /// Waves that between them assume every live candidate.
    pub fn all(graph: &Graph) -> Vec<Self> {
        let mut live = Vec::with_capacity(Lanes::COUNT);
        graph.board().live().iter().for_each(|candidate| live.push(candidate));
        live.chunks(Lanes::COUNT).map(|assumed| Self::new(graph, assumed)).collect()
    }

    fn new(graph: &Graph, assumed: &[Candidate]) -> Self {
        let (mut in_cells, mut in_houses) = ([Lanes::default(); 81], [[Lanes::default(); 27]; 9]);
        for (lane, &Candidate { cell, digit }) in assumed.iter().enumerate() {
            in_cells[cell].insert(lane);
            cell.houses().into_iter().for_each(|house| in_houses[digit][house].insert(lane));
        }
        let rivals_of = |&Node { group, houses, .. }: &Node| {
            let in_house = |house: House| in_houses[group.digit][house];
            let Some(cell) = group.cells.single() else {
                let own = group.cells.iter().fold(Lanes::default(), |lanes, cell| lanes | in_cells[cell]);
                return houses.iter().map(in_house).fold(Lanes::default(), BitOr::bitor) - own;
            };
            let (mates, peers) =
                (in_cells[cell], in_house(cell.row()) | in_house(cell.column()) | in_house(cell.block()));
            (peers - mates) | if graph.links_cells() { mates - peers } else { Lanes::default() }
        };
        let rivals: Vec<Lanes> = graph.strong.nodes.iter().map(rivals_of).collect();
        let (on, off) = (vec![Lanes::default(); rivals.len()], rivals.clone());
        Self { assumed: assumed.to_vec(), rivals, off, was_on: on.clone(), on, refuted: Lanes::default(), links: 0 }
    }

    /// Lengthens the chains by one strong link. False if that reaches nothing new.
    pub fn advance(&mut self, graph: &Graph) -> bool {
        if self.links > 0 {
            cross_weak_links(&graph.weak_pairs, &self.on, &mut self.off);
        }
        cross_strong_links(&graph.strong.hubs, &self.off, &mut self.on);
        self.links += 1;
        let (mut news, mut refuted) = (Lanes::default(), self.refuted);
        for ((&on, was_on), &rivals) in self.on.iter().zip(&mut self.was_on).zip(&self.rivals) {
            news |= on - std::mem::replace(was_on, on);
            refuted |= on & rivals;
        }
        self.refuted = refuted;
        news != Lanes::default()
    }
}

fn cross_weak_links(pairs: &[[NodeId; 2]], on: &[Lanes], off: &mut [Lanes]) {
    let off = &mut off[..on.len()];
    for &[a, b] in pairs {
        let (a, b) = (usize::from(a), usize::from(b));
        off[a] |= on[b];
        off[b] |= on[a];
    }
}

/// A node is true where another of its hub is false.
fn cross_strong_links(hubs: &[Hub], off: &[Lanes], on: &mut [Lanes]) {
    let on = &mut on[..off.len()];
    for hub in hubs {
        if let [a, b] = hub.nodes[..] {
            on[usize::from(a)] |= off[usize::from(b)];
            on[usize::from(b)] |= off[usize::from(a)];
            continue;
        }
        let (mut once, mut twice) = (Lanes::default(), Lanes::default());
        for &node in &hub.nodes {
            (once, twice) = (once | off[usize::from(node)], twice | (once & off[usize::from(node)]));
        }
        hub.nodes.iter().for_each(|&node| on[usize::from(node)] |= twice | (once - off[usize::from(node)]));
    }
}

/// What the chains of one length achieve.
#[derive(Clone, Default)]
pub struct Refuted {
    /// The candidates that no shorter chain removes.
    pub targets: Vec<Candidate>,
    /// The nodes at which a chain of this length or less ends and removes something. Listed for short chains only.
    pub ends: Vec<NodeId>,
}

/// The longest chains whose ends are listed.
const SHORT_CHAIN: usize = 3;

/// A search from every candidate that goes only as far as it has been asked to.
pub(super) struct Waves {
    growing: Vec<Wave>,
    by_length: Vec<Refuted>,
}

impl Waves {
    pub fn new(graph: &Graph) -> Self {
        Self { growing: Wave::all(graph), by_length: Vec::new() }
    }

    pub fn refuted_by(&mut self, graph: &Graph, links: usize) -> Option<Refuted> {
        while self.by_length.len() < links && !self.growing.is_empty() {
            let mut refuted = Refuted::default();
            self.growing.retain_mut(|wave| {
                let before = wave.refuted;
                let grew = wave.advance(graph);
                refuted.targets.extend((wave.refuted - before).iter().map(|lane| wave.assumed[lane]));
                if wave.links <= SHORT_CHAIN && wave.refuted != Lanes::default() {
                    let is_end =
                        |&id: &NodeId| wave.on[usize::from(id)] & wave.rivals[usize::from(id)] != Lanes::default();
                    refuted.ends.extend(graph.ids().filter(is_end));
                }
                grew || wave.links < SHORT_CHAIN
            });
            self.by_length.push(refuted);
        }
        self.by_length.get(links.checked_sub(1)?).cloned()
    }
}
