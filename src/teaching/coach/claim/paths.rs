//! Putting marked cells or sets in the order of a chain, which the player does not state.

use super::Fault;
use super::judge::{ClaimJudge, Ruling};
use crate::engine::technique::links::Link;
use crate::teaching::coach::chaining::{Stock, Then, cells_of, continuations};
use crate::teaching::coach::conditions::misshapen;

/// Bounds the search where many cells are marked.
const MOST_TRIES: usize = 50_000;
/// Where no chain can be complete, the search only finds one to show.
const MOST_TRIES_IN_VAIN: usize = 1_000;
const MOST_PATHS: usize = 400;
pub const TOO_MANY: &str =
    "These cells can be linked in too many ways to try them all. Mark fewer, or build the chain link by link.";

pub enum Rows {
    Complete(Vec<Vec<Link>>),
    /// None is complete, and this is the longest.
    Broken(Vec<Link>),
}

/// The chains through these links, the shortest first. Fails if there are too many to try.
pub fn search(judge: &ClaimJudge, links: &[Link], stock: Stock, is_complete: impl Fn(&[Link]) -> bool) -> Ruling<Rows> {
    let (mut complete, mut longest, mut tries) = (Vec::new(), Vec::new(), 0);
    let is_in_vain = cells_of(links) != judge.claim.cells();
    let most = if is_in_vain { MOST_TRIES_IN_VAIN } else { MOST_TRIES };
    let visit = |path: &[Link]| {
        if is_complete(path) {
            complete.push(path.to_vec());
        } else if path.len() > longest.len() {
            longest = path.to_vec();
        }
        tries += 1;
        if tries < most && complete.len() < MOST_PATHS { Then::Follow } else { Then::Stop }
    };
    continuations(links, stock, &[], |_| true, visit);
    if complete.is_empty() && tries >= MOST_TRIES {
        return misshapen(Fault::Unproved, TOO_MANY, judge.claim.cells());
    }
    Ok(if complete.is_empty() { Rows::Broken(longest) } else { Rows::Complete(complete) })
}
