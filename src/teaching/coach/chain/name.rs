//! What a chain that holds proves, and what it is called.

use crate::engine::grid::{Board, CandidateSet, Conclusions};
use crate::engine::technique::chain::Chain;
use crate::engine::technique::composed::{Composed, Hop, Sense};
use crate::engine::technique::links::{self, Strong};
use crate::engine::technique::{Pattern, Step, Technique};
use crate::engine::tutor::Hint;
use crate::teaching::coach::a_or_an;
use crate::teaching::coach::chaining::ChainKind;
use crate::teaching::coach::claim::{Claim, Unjudged};

/// The chain's step, in the finders' own form if that loses nothing. `None` if it removes nothing.
///
/// A ring, a set or a part of the chain can prove more, by an argument that takes longer. That is told if `wanted`.
pub fn step_of(board: &Board, chain: &Composed, wanted: &CandidateSet) -> Option<Step> {
    let (placements, by_ends) = (chain.placements(board), chain.eliminations(board));
    let further = *wanted - Conclusions { placements, eliminations: by_ends }.removed(board);
    let by_parts: CandidateSet =
        further.iter().filter(|&target| chain.stretch_against(board, target).is_some()).collect();
    let all = by_ends | by_parts;
    let is_alike =
        |plain: &Chain| is_tidy(plain) && plain.is_ring() == chain.is_ring(board) && plain.placements() == placements;
    let step_of = |plain: Chain| ChainKind::narrowest(&plain.links).step(board, &plain.links);
    let plain: Vec<_> = chain.plain(board).into_iter().filter(is_alike).filter_map(step_of).collect();
    let usual: CandidateSet = plain.iter().map(|step| step.eliminations).collect();
    let needed = if usual.is_empty() { all } else { usual | (all & *wanted) };
    let whole = || Step {
        technique: kind_of(board, chain),
        pattern: chain.clone().into(),
        size: chain.hops.len() * links::LINK_SIZE,
        placements,
        eliminations: needed & all,
    };
    let step = plain.into_iter().find(|step| needed.is_subset(&step.eliminations)).unwrap_or_else(whole);
    (!step.conclusions().is_empty()).then_some(step)
}

/// Whether a finder could have made it: it has two links at least, and passes no node twice.
fn is_tidy(chain: &Chain) -> bool {
    let nodes: Vec<_> = chain.links.iter().flat_map(|link| [link.off, link.on]).collect();
    let is_new = |at: usize| !nodes[usize::from(at + 1 == nodes.len())..at].contains(&nodes[at]);
    chain.links.len() > 1 && (1..nodes.len()).all(is_new)
}

/// The nearest name for a chain that no finder would make.
fn kind_of(board: &Board, chain: &Composed) -> Technique {
    let nodes = || chain.hops.iter().flat_map(|hop| [hop.off, hop.on]);
    let has_set = chain.hops.iter().flat_map(|hop| &hop.reasons).any(|reason| matches!(reason, Strong::Set(_)));
    if has_set || nodes().any(|node| node.sense == Sense::All && node.digits.has_several()) {
        Technique::AlsAic
    } else if nodes().any(|node| node.candidates(board).len() > 1) {
        Technique::GroupedAic
    } else if chain.is_ring(board) {
        Technique::AicRing
    } else {
        Technique::Aic
    }
}

/// The checked step, as the pattern by which players know it if it is one: an XY-Wing, a Skyscraper, an ALS-XZ.
pub fn hint_of(board: &Board, chain: &Composed, step: Step) -> Result<Hint, Unjudged> {
    let plain = match &step.pattern {
        Pattern::Chain(plain) => Some(plain.clone()),
        _ => chain.plain(board).into_iter().next(),
    };
    for claim in plain.iter().flat_map(|plain| Claim::likenesses(&step, plain, chain.is_ring(board))) {
        if let Some(hint) = claim.judge(board)?.hint() {
            return Ok(hint.clone());
        }
    }
    Ok(Hint::checked(board, step)?)
}

/// `an XY-Wing`; `an AIC with ALS, through a deadly pattern`. The catalog has no names for chains through such nodes.
pub fn called(step: &Step) -> String {
    let is_hidden = |hop: &Hop| {
        let has_set = [hop.off, hop.on].iter().any(|node| node.sense == Sense::All && node.digits.has_several());
        has_set && hop.reasons.iter().all(|reason| reason.cells().is_empty())
    };
    let through = match &step.pattern {
        Pattern::Composed(chain) if chain.snare.is_some() => ", through a deadly pattern",
        Pattern::Composed(chain) if chain.hops.iter().any(is_hidden) => ", through an almost hidden set",
        _ => "",
    };
    a_or_an(step.technique) + through
}
