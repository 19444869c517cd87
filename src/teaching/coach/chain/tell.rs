//! Saying why a link holds, and why a chain does not.

use super::walk::{ChainFlaw, Joint};
use crate::engine::explain::composed::{draw_hop, draw_link, draw_snare, node_is_true, why_strong};
use crate::engine::explain::words::{and, capital, effect, listed, or, shared_house, the};
use crate::engine::explain::{Frame, Marks, Role};
use crate::engine::grid::{Board, Candidate, CandidateSet, DigitSet};
use crate::engine::notation::write_chain;
use crate::engine::technique::Step;
use crate::engine::technique::composed::{Composed, Node};
use crate::engine::technique::links::{LinkKind, linked};
use crate::teaching::coach::claim::{Failure, Fault};
use crate::teaching::coach::conditions::{self, Met, culprit};

/// A frame for each link, each showing the chain so far.
pub fn ticks(board: &Board, joints: &[Joint]) -> Vec<Frame> {
    let mut marks = Marks::default();
    let tick = |joint: &Joint| {
        let text = match joint {
            Joint::Strong(hop) => {
                draw_hop(&mut marks, board, hop);
                format!("Strong: {}.", why_strong(board, hop))
            }
            Joint::Weak(ends, snare) => {
                snare.iter().for_each(|snare| draw_snare(&mut marks, board, snare));
                draw_link(&mut marks, board, LinkKind::Weak, *ends);
                let deadly = snare.map(|snare| {
                    format!("together they would leave {} no way out of a deadly pattern", listed(snare.trap.cells))
                });
                format!("Weak: {}.", deadly.unwrap_or_else(|| why_weak(board, *ends)))
            }
        };
        Frame::new(text, marks.clone())
    };
    joints.iter().map(tick).collect()
}

fn why_weak(board: &Board, ends @ [from, to]: [Node; 2]) -> String {
    let pairs =
        from.parts(board).into_iter().flat_map(|one| to.parts(board).into_iter().map(move |other| (one, other)));
    let mut clashing = pairs.filter(|&(one, other)| linked(board, LinkKind::Weak, one, other).is_ok());
    let both = clashing.next().map(|(one, other)| one | other);
    match both.map(|both| (both.cells(), both.digits())) {
        Some((cells, digits)) if !cells.has_several() => format!("{cells} can be only one of {}", and(digits)),
        Some((cells, digits)) if !digits.has_several() && !cells.common_houses().is_empty() => {
            format!("{} share {}, which holds just one {digits}", and(cells), shared_house(cells))
        }
        _ => {
            let [full, other] =
                if to.parts(board).iter().any(|part| part.is_subset(&from.rivals(board))) { ends } else { [to, from] };
            format!(
                "if {}, there is no room for {} in {}",
                node_is_true(board, full),
                and(other.digits),
                or(other.candidates(board).cells())
            )
        }
    }
}

/// What is known of a chain by the time that it fails.
pub struct Wreck<'a> {
    pub board: &'a Board,
    pub nodes: &'a [Node],
    pub links: &'a [LinkKind],
    /// The part that holds, as drawn.
    pub marks: Marks,
    pub chain: Option<&'a Composed>,
    pub step: Option<&'a Step>,
}

impl Wreck<'_> {
    pub fn failure(mut self, flaw: ChainFlaw) -> Box<Failure> {
        let (fault, text, culprits) = match flaw {
            ChainFlaw::Absent(at) => {
                let present = conditions::present(self.board, self.nodes[at]);
                Self::told(present, format!("at {}", self.name(at)))
            }
            ChainFlaw::Repeats(link) => {
                let text = format!(
                    "Strong and weak links must take turns, but both links at {} are {}.",
                    culprit(self.name(link)),
                    self.kind(link)
                );
                (Fault::NotAlternating, text, self.nodes[link].candidates(self.board))
            }
            ChainFlaw::NoStrongLink => {
                (Fault::NotAlternating, "A chain needs a strong link.".to_owned(), CandidateSet::EMPTY)
            }
            ChainFlaw::Broken(link) => {
                let linked = conditions::link(self.board, self.links[link], self.nodes[link], self.nodes[link + 1]);
                Self::told(linked, format!("{} is not {}", self.link(link), self.kind(link)))
            }
            ChainFlaw::Leap(implied) => {
                let [from, to] = [implied - 1, implied + 1].map(|at| node_is_true(self.board, self.nodes[at]));
                let text = format!("If {from}, no single shows that {}. That step could not be followed.", culprit(to));
                (Fault::Unproved, text, self.nodes[implied + 1].candidates(self.board))
            }
            ChainFlaw::NeedsMemory(link) => {
                let text = format!(
                    "{} holds only together with what comes before it. That makes it a net, which is not judged link by link.",
                    self.link(link)
                );
                (Fault::Unproved, text, self.ends(link))
            }
            ChainFlaw::NotUnique(link) => {
                let text = format!(
                    "{} rests on a deadly pattern, but the givens do not have exactly one solution.",
                    self.link(link)
                );
                (Fault::UniquenessNotEstablished, text, self.ends(link))
            }
            ChainFlaw::SecondSnare(link) => {
                let text = format!(
                    "{} rests on a second deadly pattern. Only one in a chain can be checked.",
                    self.link(link)
                );
                (Fault::SecondDeadlyPattern, text, self.ends(link))
            }
            ChainFlaw::NotRemoved(target) => self.not_removed(target),
            ChainFlaw::NotPlaced(target) => {
                let text =
                    format!("The links hold, but they do not place {}: {}.", culprit(the(target)), self.outcome());
                (Fault::WrongRemoval, text, target.into())
            }
        };
        self.marks.cells(Role::Fin, culprits.cells()).candidates(Role::Fin, culprits & *self.board.live());
        Failure::new(fault, Frame::new(capital(text), self.marks), culprits.cells(), culprits.digits())
    }

    fn name(&self, at: usize) -> String {
        write_chain(&self.nodes[at..=at])
    }

    fn kind(&self, link: usize) -> &'static str {
        if self.links[link] == LinkKind::Strong { "strong" } else { "weak" }
    }

    fn link(&self, link: usize) -> String {
        format!("The link from {} to {}", self.name(link), self.name(link + 1))
    }

    fn ends(&self, link: usize) -> CandidateSet {
        self.nodes[link..=link + 1].iter().map(|node| node.candidates(self.board)).collect()
    }

    fn told(condition: Met, lead: String) -> (Fault, String, CandidateSet) {
        match condition {
            Ok(()) => (Fault::Unproved, format!("{lead}."), CandidateSet::EMPTY),
            Err(unmet) => {
                let (fault, culprits) = (unmet.fault, CandidateSet::product(unmet.digits, unmet.cells));
                (fault, unmet.after(lead).to_string(), culprits)
            }
        }
    }

    fn not_removed(&self, target: Candidate) -> (Fault, String, CandidateSet) {
        let ends = self
            .chain
            .filter(|chain| !chain.is_ring(self.board))
            .into_iter()
            .flat_map(|chain| [chain.first(), chain.last()]);
        let mut unseen = ends.filter(|end| !end.rivals(self.board).contains(target));
        let (fault, reason) = match unseen.next() {
            _ if !self.board.live().contains(target) => (Fault::WrongRemoval, "it is not a candidate there".to_owned()),
            Some(end) => {
                let fault = if end.digits.intersects(DigitSet::of(target.digit)) {
                    Fault::TargetUnseen
                } else {
                    Fault::WrongRemoval
                };
                (fault, format!("it does not clash with the end {}", write_chain(&[end])))
            }
            None if self.chain.is_none() => (Fault::WrongRemoval, "not every case rules it out".to_owned()),
            None => (Fault::WrongRemoval, "it survives one way round the ring".to_owned()),
        };
        let text = format!(
            "The links hold, but they do not remove {}: {reason}. {}.",
            culprit(the(target)),
            capital(self.outcome())
        );
        (fault, text, target.into())
    }

    fn outcome(&self) -> String {
        self.step.map_or("the chain removes nothing".to_owned(), |step| format!("the chain {}", effect(step)))
    }
}
