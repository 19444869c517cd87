//! The search for the ways in which a chain can go on.

use std::collections::HashMap;

use super::Stock;
use crate::engine::technique::links::Link;

/// What to do with a chain that the search has come to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Then {
    /// Look at the chains that begin with it too.
    Follow,
    Leave,
    Stop,
}

/// A chain that is to be followed: its last link, and where the chain without that one is listed.
#[derive(Clone, Copy)]
struct Row<'a> {
    link: &'a Link,
    shorter: Option<usize>,
}

/// Shows `visit` the chains that go on from `start` through `links`, the shortest first.
///
/// The first new link is one that `is_next` accepts. The search ends only as far as `visit` bounds it.
pub fn continuations(
    links: &[Link],
    stock: Stock,
    start: &[Link],
    is_next: impl Fn(&Link) -> bool,
    mut visit: impl FnMut(&[Link]) -> Then,
) {
    let (mut rows, mut chain, mut followers) = (Vec::<Row>::new(), start.to_vec(), HashMap::new());
    for shorter in [None].into_iter().chain((0..).map(Some)) {
        if shorter == Some(rows.len()) {
            return;
        }
        chain.truncate(start.len());
        let backward = std::iter::successors(shorter.map(|at| rows[at]), |row| row.shorter.map(|at| rows[at]));
        chain.extend(backward.map(|row| *row.link));
        chain[start.len()..].reverse();
        let end = chain.last().map(|link| link.on);
        let onward: &Vec<&Link> = followers.entry(end.map(|on| (on.digit, on.cells))).or_insert_with(|| {
            let rivals = end.map(|on| (on, on.rivals()));
            let follows = |link: &&Link| {
                rivals.is_none_or(|(on, rivals)| {
                    link.off.cells.is_subset(rivals[link.off.digit]) && stock.joins(on, link.off)
                })
            };
            links.iter().filter(follows).collect()
        });
        for &link in onward.iter().filter(|link| shorter.is_some() || is_next(link)) {
            if !is_new(links, &chain, link) {
                continue;
            }
            chain.push(*link);
            match visit(&chain) {
                Then::Follow => rows.push(Row { link, shorter }),
                Then::Leave => {}
                Then::Stop => return,
            }
            chain.pop();
        }
    }
}

/// A chain passes no node twice in one role, and no cell, house or set more often than `links` offers it.
fn is_new(links: &[Link], chain: &[Link], link: &Link) -> bool {
    if chain.iter().any(|used| used.on == link.on || used.off == link.off) {
        return false;
    }
    let uses = chain.iter().filter(|used| used.reason == link.reason).count();
    // Only a set can be offered twice, which saves counting for most links.
    uses == 0 || !link.reason.cells().is_empty() && uses < links.iter().filter(|other| *other == link).count()
}
