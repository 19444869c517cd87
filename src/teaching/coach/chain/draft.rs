//! A chain that is being built. All of its links hold, and the first is strong.

use super::ChainReading;
use super::onward::{self, Tip};
use super::tell::{self, Wreck};
use super::walk::{ChainFlaw, ChainWalk, Joint};
use crate::engine::explain::{Frame, Marks, Role};
use crate::engine::grid::{Board, CellSet};
use crate::engine::notation::{self, Stated, write_chain};
use crate::engine::technique::composed::{Hop, Node};
use crate::engine::technique::links::LinkKind;
use crate::teaching::coach::claim::{Assessment, Failure, Unjudged};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ChainDraft {
    nodes: Vec<Node>,
}

fn link_after(node: usize) -> LinkKind {
    if node.is_multiple_of(2) { LinkKind::Strong } else { LinkKind::Weak }
}

impl ChainDraft {
    /// As much of a written chain as holds on this board, from its first strong link. Empty if the text is no chain.
    pub fn from_text(board: &Board, text: &str) -> Self {
        let Ok(written) = notation::read(text) else { return Self::default() };
        let ChainReading { mut nodes, links, .. } = ChainReading::of(board, written);
        let walk = ChainWalk::along(board, &nodes, &links);
        nodes.truncate(if matches!(walk.flaw, Some(ChainFlaw::Absent(0))) { 0 } else { walk.joints.len() + 1 });
        // A last weak link, in a chain that began with one or that closes, only points at a target or at the start.
        let points = links.first() == Some(&LinkKind::Weak) || nodes.len() > 1 && nodes.first() == nodes.last();
        if points && matches!(walk.joints.last(), Some(Joint::Weak(..))) {
            nodes.pop();
        }
        nodes.drain(..usize::from(links.first() == Some(&LinkKind::Weak)).min(nodes.len()));
        Self { nodes }
    }

    /// In Eureka, which is how a game keeps it.
    pub fn text(&self) -> String {
        write_chain(&self.nodes)
    }

    pub fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    /// The link that the next node must have with the last.
    pub fn next_link(&self) -> Option<LinkKind> {
        self.nodes.len().checked_sub(1).map(link_after)
    }

    fn links(&self) -> Vec<LinkKind> {
        (0..self.nodes.len().saturating_sub(1)).map(link_after).collect()
    }

    /// The chain with one more node, or why that node does not join it.
    pub fn with(&self, board: &Board, node: Node) -> Result<Self, Box<Failure>> {
        let longer = Self { nodes: [&self.nodes[..], &[node]].concat() };
        let links = longer.links();
        let walk = ChainWalk::along(board, &longer.nodes, &links);
        let Some(flaw) = walk.flaw else { return Ok(longer) };
        let marks = tell::ticks(board, &walk.joints).pop().unwrap_or_default().marks;
        Err(Wreck { board, nodes: &longer.nodes, links: &links, marks, chain: None, step: None }.failure(flaw))
    }

    pub fn without_last(&self) -> Self {
        Self { nodes: self.nodes[..self.nodes.len().saturating_sub(1)].to_vec() }
    }

    /// A frame for each link.
    pub fn ticks(&self, board: &Board) -> Vec<Frame> {
        tell::ticks(board, &ChainWalk::along(board, &self.nodes, &self.links()).joints)
    }

    /// What it proves so far. `None` until it has a link.
    pub fn assess(&self, board: &Board) -> Option<Result<Assessment, Unjudged>> {
        let reading = ChainReading {
            nodes: self.nodes.clone(),
            links: self.links(),
            spans: Vec::new(),
            implied: Vec::new(),
            stated: Stated::default(),
        };
        (self.nodes.len() > 1).then(|| reading.assess(board))
    }

    /// The chain with a node of several digits in these cells. If it ends on one already, the next that fits takes its place.
    pub fn with_set(&self, board: &Board, cells: CellSet) -> Option<Self> {
        let ending_on = |draft: &Self, node: Node| Self { nodes: [&draft.nodes[..], &[node]].concat() };
        let shorter = self.without_last();
        let is_such = |last: &&Node| last.cells == cells && last.digits.has_several();
        let another = self.nodes.last().filter(is_such).and_then(|last| {
            let sets = shorter.sets_in(board, cells);
            let at = sets.iter().position(|set| set == last).filter(|_| sets.len() > 1)?;
            Some(ending_on(&shorter, sets[(at + 1) % sets.len()]))
        });
        another.or_else(|| Some(ending_on(self, *self.sets_in(board, cells).first()?)))
    }

    /// The locked sets, hidden sets and ways out of a deadly pattern that these cells can be next.
    fn sets_in(&self, board: &Board, cells: CellSet) -> Vec<Node> {
        let choices = || board.marks_in(cells).subsets().filter(|digits| digits.has_several());
        let filling = choices().filter(|digits| digits.len() == cells.len()).map(|digits| Node::new(digits, cells));
        let ways_out = choices().map(|digits| Node::any(digits, cells));
        let leads_on = |node: &Node| {
            self.next_link() == Some(LinkKind::Strong)
                || onward::nodes_near(board, *node).any(|next| Hop::between(board, *node, next).is_some())
        };
        // Ways out are tried only where a deadly pattern needs them: else a cell's every digit would do.
        let is_deadly = |node: &Node| match (self.next_link(), self.nodes.last()) {
            (Some(LinkKind::Strong), Some(&last)) => {
                Hop::between(board, last, *node).is_some_and(|hop| hop.snare.is_some())
            }
            _ => onward::nodes_near(board, *node)
                .any(|next| Hop::between(board, *node, next).is_some_and(|hop| hop.snare.is_some())),
        };
        let joins = |node: &Node| self.with(board, *node).is_ok();
        let fewest_ways_out = ways_out.filter(joins).filter(is_deadly).min_by_key(|node| node.digits.len());
        filling.filter(joins).filter(leads_on).chain(fewest_ways_out).collect()
    }

    pub fn is_ring(&self, board: &Board) -> bool {
        ChainWalk::along(board, &self.nodes, &self.links()).chain().is_some_and(|chain| chain.is_ring(board))
    }

    /// The chain as it is drawn.
    pub fn marks(&self, board: &Board) -> Marks {
        let mut marks = self.ticks(board).pop().unwrap_or_default().marks;
        match self.nodes[..] {
            [alone] => _ = marks.candidates(Role::Off, alone.candidates(board)),
            [first, .., last] if self.is_ring(board) && self.next_link() == Some(LinkKind::Weak) => {
                marks.link(LinkKind::Weak, last.candidates(board), first.candidates(board));
            }
            _ => {}
        }
        marks
    }

    pub fn tip(&self, board: &Board, tip: Tip) -> Frame {
        let (text, shown) = onward::tip(board, &self.nodes, tip);
        let mut frame = Frame::new(text, self.marks(board));
        frame.marks.candidates(Role::Pivot, shown);
        frame
    }
}
