//! Chains as players compose them. Their nodes may be sets, and a link may rest on a deadly pattern.
//!
//! No finder reports these. Where such a chain is one that a finder could have made, `plain` gives it in that form.

mod hop;
mod node;
mod snare;

pub use hop::Hop;
pub use node::{Node, Sense, common_rivals};
pub use snare::Snare;

use super::chain::Chain;
use super::links::{Group, Strong};
use crate::engine::grid::{Board, Candidate, CandidateSet};

/// Strong links, each weakly linked to the next: so the first node or the last is true.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Composed {
    /// Never empty.
    pub hops: Vec<Hop>,
    /// The one deadly pattern that it uses. A weak link that the rules do not give rests on it.
    pub snare: Option<Snare>,
}

impl Composed {
    pub fn first(&self) -> Node {
        self.hops[0].off
    }

    pub fn last(&self) -> Node {
        self.hops[self.hops.len() - 1].on
    }

    /// Whether the ends are weakly linked too. One strong link is no ring, although its ends exclude each other.
    pub fn is_ring(&self, board: &Board) -> bool {
        self.hops.len() > 1 && self.last().excludes(self.first(), board)
    }

    /// The candidate that the chain begins and ends with, if it does.
    pub fn placements(&self, board: &Board) -> CandidateSet {
        let [first, last] = [self.first(), self.last()].map(|end| end.candidates(board));
        if first == last && first.len() == 1 { first } else { CandidateSet::EMPTY }
    }

    pub fn eliminations(&self, board: &Board) -> CandidateSet {
        if self.is_ring(board) {
            self.lost_if(board, |hop| [hop.off, hop.on]) & self.lost_if(board, |hop| [hop.on, hop.off])
        } else if self.placements(board).is_empty() {
            self.first().rivals(board) & self.last().rivals(board)
        } else {
            CandidateSet::EMPTY
        }
    }

    /// The first and last strong link of a stretch whose own two ends rule the candidate out.
    pub fn stretch_against(&self, board: &Board, target: Candidate) -> Option<[usize; 2]> {
        let clashes = |node: Node| node.rivals(board).contains(target);
        let earliest = self.hops.iter().position(|hop| clashes(hop.off))?;
        let last = (earliest..self.hops.len()).find(|&at| clashes(self.hops[at].on))?;
        Some([(earliest..=last).rfind(|&at| clashes(self.hops[at].off))?, last])
    }

    /// What is false in one of a ring's two states. `sides` gives each link's true node, then its false one.
    fn lost_if(&self, board: &Board, sides: impl Fn(&Hop) -> [Node; 2]) -> CandidateSet {
        let directly = |hop| {
            let [is_true, is_false] = sides(hop);
            let falls = if let [whole] = is_false.parts(board)[..] { whole } else { CandidateSet::EMPTY };
            is_true.rivals(board) | falls
        };
        let lost: CandidateSet = self.hops.iter().map(directly).collect();
        let left = *board.live() - lost;
        let by_reason = |reason: &Strong| match *reason {
            Strong::Truth(truth) => common_rivals(&(truth.candidates() & left)),
            Strong::Set(cells) => {
                let groups = left.digits_in(cells).iter().map(|digit| Group { digit, cells: left[digit] & cells });
                let is_locked = groups.clone().count() == cells.len() && groups.clone().all(Group::holds_one_at_most);
                groups.filter(|_| is_locked).map(Group::rivals).collect()
            }
        };
        let further: CandidateSet = self.hops.iter().flat_map(|hop| &hop.reasons).map(by_reason).collect();
        (lost | further) & *board.live()
    }

    /// The ways to read it as a chain of groups: one for each choice of digits at its ends.
    pub fn plain(&self, board: &Board) -> Vec<Chain> {
        let choices =
            |on: Node, off: Node| on.groups(board).flat_map(move |on| off.groups(board).map(move |off| (on, off)));
        let joint = |pair: &[Hop]| choices(pair[0].on, pair[1].off).find(|(on, off)| on.excludes(*off));
        let Some(joints) = self.hops.windows(2).map(joint).collect::<Option<Vec<_>>>() else { return Vec::new() };
        let with_ends = |(last, first): (Group, Group)| {
            let offs = [first].into_iter().chain(joints.iter().map(|&(_, off)| off));
            let ons = joints.iter().map(|&(on, _)| on).chain([last]);
            let links = self.hops.iter().zip(offs.zip(ons)).map(|(hop, (off, on))| hop.plain(board, off, on));
            Some(Chain { links: links.collect::<Option<_>>()? })
        };
        choices(self.last(), self.first()).filter_map(with_ends).collect()
    }
}
