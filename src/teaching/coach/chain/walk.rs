//! Going along a chain, link by link, as far as it holds. There is no prose here, so that many variants can be tried.

use crate::engine::grid::{Board, Candidate, CandidateSet, Conclusions};
use crate::engine::technique::Step;
use crate::engine::technique::composed::{Composed, Hop, Node, Snare};
use crate::engine::technique::links::LinkKind;
use crate::engine::technique::single::fill_all;

/// A link that holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Joint {
    Strong(Hop),
    /// With the deadly pattern that both nodes would complete, if the rules alone do not part them.
    Weak([Node; 2], Option<Snare>),
}

impl Joint {
    pub fn between(board: &Board, kind: LinkKind, from: Node, to: Node) -> Option<Self> {
        match kind {
            LinkKind::Strong => Hop::between(board, from, to).map(Self::Strong),
            LinkKind::Weak if from.excludes(to, board) => Some(Self::Weak([from, to], None)),
            // Only locked sets are linked in this way. Between candidates it would excuse many a slip.
            LinkKind::Weak if from.digits.has_several() && to.digits.has_several() => {
                let snare = Snare::between(board, [from.rivals(board), to.rivals(board)])?;
                Some(Self::Weak([from, to], Some(snare)))
            }
            LinkKind::Weak => None,
        }
    }

    pub fn snare(&self) -> Option<Snare> {
        match self {
            Self::Strong(hop) => hop.snare,
            Self::Weak(_, snare) => *snare,
        }
    }
}

/// The first thing that is wrong with a chain. Nodes and links are counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChainFlaw {
    /// The node names a digit that its cells lack.
    Absent(usize),
    /// The link is of the same kind as the one before it.
    Repeats(usize),
    Broken(usize),
    /// The link is broken by itself, but the whole holds as a net.
    NeedsMemory(usize),
    /// The node was left out, and there is none by which the one before it forces the one after.
    Leap(usize),
    /// The link rests on a deadly pattern, and the puzzle is not known to have just one solution.
    NotUnique(usize),
    SecondSnare(usize),
    NoStrongLink,
    NotRemoved(Candidate),
    NotPlaced(Candidate),
}

pub struct ChainWalk {
    pub joints: Vec<Joint>,
    pub flaw: Option<ChainFlaw>,
}

impl ChainWalk {
    /// `links` has the link after each node but the last.
    pub fn along(board: &Board, nodes: &[Node], links: &[LinkKind]) -> Self {
        let mut walk = Self { joints: Vec::new(), flaw: None };
        walk.flaw = (0..nodes.len()).try_for_each(|at| walk.reach(board, nodes, links, at)).err();
        walk
    }

    fn reach(&mut self, board: &Board, nodes: &[Node], links: &[LinkKind], at: usize) -> Result<(), ChainFlaw> {
        if !nodes[at].digits.is_subset(board.marks_in(nodes[at].cells)) {
            return Err(ChainFlaw::Absent(at));
        }
        let Some(link) = at.checked_sub(1) else { return Ok(()) };
        if links[..link].last() == Some(&links[link]) {
            return Err(ChainFlaw::Repeats(link));
        }
        let joint = Joint::between(board, links[link], nodes[link], nodes[at]).ok_or(ChainFlaw::Broken(link))?;
        match (joint.snare(), self.snare()) {
            (Some(_), _) if !board.is_unique() => return Err(ChainFlaw::NotUnique(link)),
            (Some(new), Some(old)) if new != old => return Err(ChainFlaw::SecondSnare(link)),
            _ => self.joints.push(joint),
        }
        Ok(())
    }

    fn snare(&self) -> Option<Snare> {
        self.joints.iter().find_map(Joint::snare)
    }

    /// The chain from the first strong link to the last. A weak link beyond them only points at a target or closes a ring.
    pub fn chain(&self) -> Option<Composed> {
        let hop = |joint: &Joint| if let Joint::Strong(hop) = joint { Some(hop.clone()) } else { None };
        let hops: Vec<_> = self.joints.iter().filter_map(hop).collect();
        (!hops.is_empty()).then(|| Composed { hops, snare: self.snare() })
    }
}

/// Whether every link holds once all that came before it is remembered, as in a whip or a net.
///
/// Each target is supposed true in turn, must rule out the start, and must come to be ruled out itself.
pub fn holds_with_memory(board: &Board, nodes: &[Node], links: &[LinkKind], targets: CandidateSet) -> bool {
    let lost_after = |mut lost: CandidateSet| {
        lost |= if links[0] == LinkKind::Strong { nodes[0].candidates(board) } else { nodes[0].rivals(board) };
        for (pair, &kind) in nodes.windows(2).zip(links) {
            let (from, to, mut left) = (pair[0], pair[1], *board);
            left.eliminate(&(lost - from.candidates(board) - to.candidates(board)));
            lost |= match kind {
                LinkKind::Strong => Hop::by_the_rules(&left, from, to).map(|_| to.rivals(&left))?,
                LinkKind::Weak => to.parts(board).into_iter().find(|part| part.is_subset(&lost))?,
            };
        }
        Some(lost)
    };
    let refutes = |target: Candidate| {
        let starts_it = nodes[0].rivals(board).contains(target) || nodes[0].candidates(board) == target.into();
        starts_it && lost_after(target.rivals()).is_some_and(|lost| lost.contains(target))
    };
    links.windows(2).all(|pair| pair[0] != pair[1])
        && nodes.iter().all(|node| node.digits.is_subset(board.marks_in(node.cells)))
        && if targets.is_empty() { lost_after(CandidateSet::EMPTY).is_some() } else { targets.iter().all(refutes) }
}

/// Whether the chain would remove the candidate if it were still there.
pub fn would_remove(board: &Board, chain: &Composed, target: Candidate) -> bool {
    let clashes = |node: Node| node.parts(board).iter().any(|part| part.is_subset(&target.rivals()));
    let mut joints = chain.hops.windows(2).filter(|_| chain.is_ring(board));
    clashes(chain.first()) && clashes(chain.last()) || joints.any(|pair| clashes(pair[0].on) && clashes(pair[1].off))
}

/// Whether the step does all that a post says. A digit that singles then place counts as placed.
pub fn bears_out(board: &Board, step: Option<&Step>, stated: &Conclusions) -> Result<(), ChainFlaw> {
    let (mut after, mut removed) = (*board, CandidateSet::EMPTY);
    if let Some(step) = step {
        removed = step.removed(board);
        step.apply(&mut after);
        fill_all(&mut after);
    }
    // For short, `r1c123<>5` may take in a cell that has no 5. If a removal is left out, though, it is a slip for that.
    let is_complete = step.is_some_and(|step| step.eliminations.is_subset(&stated.eliminations));
    let neighbors = (stated.eliminations & removed).cells();
    let is_padding = |one: &Candidate| {
        is_complete && !board.live().contains(*one) && (neighbors | neighbors.any_peers()).contains(one.cell)
    };
    if let Some(stray) = (stated.eliminations - removed).iter().find(|one| !is_padding(one)) {
        return Err(ChainFlaw::NotRemoved(stray));
    }
    (stated.placements - (after.filled() - board.filled()))
        .first()
        .map_or(Ok(()), |stray| Err(ChainFlaw::NotPlaced(stray)))
}
