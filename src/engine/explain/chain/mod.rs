//! Chains and rings, one strong link to a frame.

mod remote_pair;
pub mod ring;

use super::links::{Cast, MOST_SETS_LISTED};
use super::removals::remove_seers;
use super::statement::{Set, either, hop, is, is_not, lacks, say, strong, target};
use super::{Role, Story};
use crate::engine::grid::Board;
use crate::engine::technique::chain::Chain;
use crate::engine::technique::links::Link;
use crate::engine::technique::{Step, Technique};

/// For the chains that have a name: what to follow, and what the chain is made of.
const KINDS: [(Technique, &str, &str); 8] = [
    (Technique::XChain, "the houses where it has two places", "A chain in one digit"),
    (Technique::XyChain, "the cells with two candidates", "A chain of two-candidate cells"),
    (Technique::MWing, STRONG_LINKS, "A two-candidate cell, followed by a strong link on each of its digits,"),
    (Technique::SWing, STRONG_LINKS, "A two-candidate cell, with a strong link to either side,"),
    (Technique::LWing, STRONG_LINKS, "A chain of three strong links in houses"),
    (Technique::HWing, STRONG_LINKS, "A strong link in a house, joined to two cells with two candidates,"),
    (Technique::GroupedAic, "the strong links, also those between groups of cells", "A chain through a group of cells"),
    (
        Technique::AlsAic,
        "the strong links, also those within almost locked sets",
        "A chain through an almost locked set",
    ),
];
const STRONG_LINKS: &str = "the strong links, in cells and in houses";

pub fn tell(story: &mut Story, board: &Board, step: &Step, chain: &Chain) {
    let closed = chain.is_ring() && step.technique != Technique::RemotePair;
    story.notation_as_chain(step);
    if step.technique == Technique::RemotePair {
        return remote_pair::tell(story, board, step, chain);
    }
    let (first, last) = (chain.first(), chain.last());
    let named = KINDS.into_iter().find(|&(technique, ..)| technique == step.technique);
    let (links, kind) = named.map_or((STRONG_LINKS, "A chain"), |(_, links, kind)| (links, kind));
    if let Some(block) = first.cells.first().map(|cell| cell.block()) {
        story.nudge(format!("Start from the {} in {block}, and follow {links}.", first.digit), block.cells());
    }
    let sets = chain.links.iter().map(|link| link.reason.cells()).filter(|cells| cells.has_several());
    let cast = Cast::new(board, sets);
    let kind = if cast.sets.len() > 1 { "A chain through almost locked sets" } else { kind };
    if closed {
        return ring::tell(story, board, step, chain, kind, &cast);
    }
    cast.present(story, MOST_SETS_LISTED);
    set_out(story, board, chain.links[0], &cast);
    walk_on(story, board, &chain.links, &cast);
    story.keep_supposed();
    story.keep().cells(Role::Pivot, first.cells | last.cells);
    let ends = first.candidates() | last.candidates();
    if !step.placements.is_empty() {
        story.idea(say!("{} shows that {}: denying it leads straight back to it.", kind, is(ends).role(Role::Place)));
        return story.end(say!("That contradicts the supposition, so {}.", is(ends).after_all()));
    }
    story.idea(say!("{} shows that {}. That {}.", kind, is(ends), target(step)));
    remove_seers(story, say!("So {}", either(first, last).after_all()), ends);
}

/// Supposes that the link's first end is false, and crosses it. The supposition stays in force.
fn set_out(story: &mut Story, board: &Board, link: Link, cast: &Cast) {
    let denial = Set::behind(link, &cast.sets).map_or_else(|| is_not(link.off), |set| lacks(set, link.off.digit));
    story.tell(say!("Suppose {}. Then {}.", denial.supposed(), strong(board, link, &cast.sets)));
}

/// Goes on from the first link to the last.
fn walk_on(story: &mut Story, board: &Board, links: &[Link], cast: &Cast) {
    links.windows(2).for_each(|pair| _ = story.tell(hop(board, pair[0].on, pair[1], &cast.sets)));
}
