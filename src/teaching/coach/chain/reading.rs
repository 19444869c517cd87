//! A chain's nodes as their author meant them on this board, and what follows from them.

use super::tell::{self, Wreck};
use super::walk::{self, ChainFlaw, ChainWalk};
use super::{Whereabouts, name};
use crate::engine::explain::Frame;
use crate::engine::explain::composed::one_end_is_true;
use crate::engine::explain::words::removals;
use crate::engine::grid::{Board, Candidate, CandidateSet, Conclusions};
use crate::engine::notation::{Span, Stated, Written};
use crate::engine::technique::Step;
use crate::engine::technique::composed::{Composed, Node, Sense};
use crate::engine::technique::links::LinkKind;
use crate::teaching::coach::claim::{Assessment, ClaimOutcome, Failure, Unjudged};
use crate::teaching::coach::conditions;

/// A chain to judge, with what its author says follows.
pub struct ChainReading {
    /// Never empty.
    pub nodes: Vec<Node>,
    pub links: Vec<LinkKind>,
    /// Where each node is written. Empty for a chain that was built on the board.
    pub spans: Vec<Span>,
    /// The nodes that the writer left out, between two facts of which one is said to force the other.
    pub implied: Vec<usize>,
    pub stated: Stated,
}

/// How far a chain holds, and what follows from that part.
pub struct Conclusion {
    walk: ChainWalk,
    chain: Option<Composed>,
    pub step: Option<Step>,
    pub flaw: Option<ChainFlaw>,
}

impl ChainReading {
    pub fn of(board: &Board, Written { terms, links, stated }: Written) -> Self {
        let implied = (0..terms.len()).filter(|&at| terms[at].is_implied).collect();
        let (nodes, spans) = terms.into_iter().map(|term| (term.node, term.span)).unzip();
        let mut reading = Self { nodes, links, spans, implied, stated };
        reading.bridge(board);
        if reading.nodes[0].cells != reading.nodes[reading.nodes.len() - 1].cells {
            reading.complete_cell(board, 0, 0);
            reading.complete_cell(board, reading.nodes.len() - 1, reading.nodes.len());
        }
        while reading.loosen(board) {}
        reading
    }

    /// Makes each implied node what the fact before it takes from a cell or house, so that the next is a single there.
    fn bridge(&mut self, board: &Board) {
        for &at in &self.implied {
            let (rivals, forced) = (self.nodes[at - 1].rivals(board), self.nodes[at + 1].candidates(board));
            let homes = forced.iter().take(1).flat_map(Candidate::constraints);
            let mut rests = homes.map(|home| board.options(home) - forced);
            if let Some(rest) = rests.find(|rest| !rest.is_empty() && rest.is_subset(&rivals)) {
                self.nodes[at] = Node::any(rest.digits(), rest.cells());
            }
        }
    }

    /// Reads a node of several digits in another way, if that mends a broken link. Returns whether it did.
    fn loosen(&mut self, board: &Board) -> bool {
        let is_set = |node: &Node| node.sense == Sense::All && node.digits.has_several();
        let flaw = self.nodes.iter().any(is_set).then(|| ChainWalk::along(board, &self.nodes, &self.links).flaw);
        let Some(Some(ChainFlaw::Broken(link))) = flaw else { return false };
        let [from, to] = [self.nodes[link], self.nodes[link + 1]];
        // `(12)r1c12` may mean either digit, as a deadly pattern's ways out do.
        let either = [link, link + 1].map(|at| (at, Node { sense: Sense::Any, ..self.nodes[at] }));
        // `(245=345)r6c369` names on both sides the digits that do not link.
        let own = from.digits - to.digits;
        let bare = (from.cells == to.cells && !own.is_empty()).then(|| (link, Node::new(own, from.cells)));
        let mut others =
            bare.into_iter().chain(either).filter(|&(at, node)| is_set(&self.nodes[at]) && node != self.nodes[at]);
        let mended = others.find_map(|(at, node)| {
            let mut nodes = self.nodes.clone();
            nodes[at] = node;
            (ChainWalk::along(board, &nodes, &self.links).joints.len() > at.min(self.links.len() - 1)).then_some(nodes)
        });
        mended.map(|nodes| self.nodes = nodes).is_some()
    }

    /// An XY-Chain in Nice Loop notation may leave out the other candidate of an end cell. Puts it in at `place`.
    fn complete_cell(&mut self, board: &Board, end: usize, place: usize) {
        let Node { digits, cells, .. } = self.nodes[end];
        let (marks, targets) = (board.marks_in(cells), self.stated.conclusions.eliminations);
        let (other, link) = (marks - digits, end.saturating_sub(1));
        let is_meant = marks.len() == 2
            && other.len() == 1
            && targets.digits().intersects(other)
            && !targets.cells().intersects(cells);
        if is_meant && cells.len() == 1 && self.links.get(link) == Some(&LinkKind::Weak) {
            self.nodes.insert(place, Node::new(other, cells));
            self.spans.insert(place, self.spans[end].clone());
            self.links.insert(end, LinkKind::Strong);
            self.implied.iter_mut().filter(|at| **at >= place).for_each(|at| *at += 1);
        }
    }

    /// Whether it holds, and has a result.
    pub fn proves(&self, board: &Board) -> bool {
        matches!(self.conclude(board), Conclusion { step: Some(_), flaw: None, .. })
    }

    pub fn start_of(&self, at: Whereabouts) -> usize {
        match at {
            Whereabouts::Node(at) | Whereabouts::Link(at) => self.spans[at].start,
            Whereabouts::Result => self.stated.span.start,
        }
    }

    pub fn conclude(&self, board: &Board) -> Conclusion {
        let walk = ChainWalk::along(board, &self.nodes, &self.links);
        let chain = walk.chain().filter(|_| walk.flaw.is_none());
        let (step, flaw) = match &chain {
            Some(chain) => self.step_of(board, chain),
            None => (None, Some(walk.flaw.map_or(ChainFlaw::NoStrongLink, |flaw| self.excused(board, flaw)))),
        };
        Conclusion { walk, chain, step, flaw }
    }

    /// The writer is not to blame for a node that they did not write, nor for a link if they may have meant a net.
    fn excused(&self, board: &Board, flaw: ChainFlaw) -> ChainFlaw {
        let targets = self.stated.conclusions.eliminations & *board.live();
        match flaw {
            ChainFlaw::Broken(link) if walk::holds_with_memory(board, &self.nodes, &self.links, targets) => {
                ChainFlaw::NeedsMemory(link)
            }
            ChainFlaw::Absent(at) | ChainFlaw::Broken(at) if self.implied.contains(&at) => self.leap_over(board, at),
            ChainFlaw::Broken(link) if self.implied.contains(&(link + 1)) => self.leap_over(board, link + 1),
            _ => flaw,
        }
    }

    fn leap_over(&self, board: &Board, implied: usize) -> ChainFlaw {
        match conditions::present(board, self.nodes[implied + 1]) {
            Ok(()) => ChainFlaw::Leap(implied),
            Err(_) => ChainFlaw::Absent(implied + 1),
        }
    }

    /// The step, and whatever of the stated result it does not bear out.
    fn step_of(&self, board: &Board, chain: &Composed) -> (Option<Step>, Option<ChainFlaw>) {
        let Conclusions { placements, eliminations } = self.stated.conclusions;
        // That something else has removed a target first is no fault.
        // One that the givens never allowed is more likely a typo.
        let gone = (eliminations & *board.givens_only().live()) - *board.live();
        let moot = gone.iter().filter(|&gone| walk::would_remove(board, chain, gone));
        let stated = &Conclusions { placements, eliminations: eliminations - moot.collect() };
        let aiming_at = |wanted: CandidateSet| {
            let step = name::step_of(board, chain, &wanted);
            let flaw = walk::bears_out(board, step.as_ref(), stated).err();
            (step, flaw)
        };
        match aiming_at(stated.eliminations) {
            // A part of the chain may remove what stands in the digit's way.
            (_, Some(ChainFlaw::NotPlaced(_))) if let placed @ (_, None) = aiming_at(stated.removed(board)) => placed,
            outcome => outcome,
        }
    }

    pub fn assess(&self, board: &Board) -> Result<Assessment, Unjudged> {
        let Conclusion { walk, chain, step, flaw } = self.conclude(board);
        let mut passed = tell::ticks(board, &walk.joints);
        let marks = passed.last().map(|frame| frame.marks.clone()).unwrap_or_default();
        let outcome = match (flaw, chain, step) {
            (None, Some(chain), Some(step)) => {
                let hint = name::hint_of(board, &chain, step)?;
                passed.push(Frame::new(format!("That is {}.", name::called(hint.step())), marks));
                ClaimOutcome::Proved(Box::new(hint))
            }
            (None, Some(chain), None) => ClaimOutcome::Idle(Frame::new(idle(board, &chain), marks)),
            (flaw, chain, step) => {
                let wreck = Wreck {
                    board,
                    nodes: &self.nodes,
                    links: &self.links,
                    marks,
                    chain: chain.as_ref(),
                    step: step.as_ref(),
                };
                let mut failure = wreck.failure(flaw.unwrap_or(ChainFlaw::NoStrongLink));
                if let Some((chain, step)) = chain.zip(step) {
                    self.credit(board, &mut failure, &chain, step)?;
                }
                ClaimOutcome::Failed(failure)
            }
        };
        Ok(Assessment::new(passed, outcome))
    }

    /// Where one stated result fails, says which others hold.
    fn credit(&self, board: &Board, failure: &mut Failure, chain: &Composed, step: Step) -> Result<(), Unjudged> {
        let borne_out = self.stated.conclusions.eliminations & step.removed(board);
        if !borne_out.is_empty() {
            let hint = name::hint_of(board, chain, step)?;
            let text = format!("That part of the result fails, but this part holds: remove {}.", removals(&borne_out));
            failure.remark = Some(Frame::new(text, hint.explain().summary().clone()));
            failure.instead = Some(hint);
        }
        Ok(())
    }
}

fn idle(board: &Board, chain: &Composed) -> String {
    if chain.is_ring(board) {
        return "The ring holds, but there is nothing here for it to remove.".to_owned();
    }
    format!("So {}. No candidate clashes with both.", one_end_is_true(board, [chain.first(), chain.last()]))
}
