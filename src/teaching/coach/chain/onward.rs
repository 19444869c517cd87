//! Where a chain that is being built can go next, and how near it is to a result.

use std::collections::HashSet;

use crate::engine::explain::words::{count, grouped};
use crate::engine::explain::{Role, paint};
use crate::engine::grid::{Board, CandidateSet, Digit, House, HouseSet};
use crate::engine::notation::write_chain;
use crate::engine::technique::composed::{Hop, Node};
use crate::engine::technique::links::{Group, Link};
use crate::teaching::coach::chaining::{Stock, Then, continuations};

/// How much help to give. Each asking gives more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tip {
    /// Where the chain can go next.
    Options,
    /// How near it is to a result.
    Distance,
    /// The next node on the way there.
    Way,
}

impl Tip {
    pub fn further(self) -> Self {
        if self == Self::Options { Self::Distance } else { Self::Way }
    }
}

/// The tip's words, and the candidates to point out.
pub fn tip(board: &Board, nodes: &[Node], tip: Tip) -> (String, CandidateSet) {
    /// More candidates than this are left to the board to show.
    const MOST_NAMED: usize = 6;
    let next = next_candidates(board, nodes);
    if nodes.is_empty() {
        return (
            format!(
                "A chain can start at any of the {}: each has a strong link.",
                paint(Role::Pivot, "marked candidates")
            ),
            next,
        );
    }
    if next.is_empty() {
        return (
            "No link leads on from here to a candidate, a group or an almost locked set. Take the last node back."
                .to_owned(),
            next,
        );
    }
    match (tip, prospect(board, nodes)) {
        (Tip::Options, _) => {
            let named = if next.len() > MOST_NAMED {
                "the marked candidates".to_owned()
            } else {
                grouped(&next, "in").to_string()
            };
            (format!("It can go on to {}. Ask again to hear how near a result is.", paint(Role::Pivot, named)), next)
        }
        (_, None) => ("No way on from here removes anything. Take a node back, or start elsewhere.".to_owned(), next),
        (Tip::Distance, Some(way)) => (
            format!("The nearest result is {} away. Ask again to be shown the way.", count(way.distance, "node")),
            next,
        ),
        (Tip::Way, Some(way)) => {
            let (named, away) = (paint(Role::Pivot, write_chain(&[way.next])), count(way.distance, "node"));
            (format!("Go on to {named}. The result is {away} away, counting that one."), way.next.candidates(board))
        }
    }
}

/// The shortest way on to a result.
#[derive(Clone, Copy)]
struct Prospect {
    /// The nodes still to pick.
    distance: usize,
    /// The first of them.
    next: Node,
}

/// Sets are looked at only where candidates and groups lead nowhere.
const STOCKS: [Stock; 2] = [Stock::Grouped, Stock::Any];

/// Whether the last node is one that the chain makes true.
fn ends_on(nodes: &[Node]) -> bool {
    nodes.len().is_multiple_of(2)
}

/// Whether the chain has been through the group. It may come back to its start.
fn has_passed(board: &Board, nodes: &[Node], group: Group) -> bool {
    nodes.iter().skip(1).any(|node| node.group(board) == Some(group))
}

/// The ends of the links that can follow the last node.
fn successors(board: &Board, links: &[Link], nodes: &[Node]) -> Vec<Group> {
    let mut listed = HashSet::new();
    let all = links.iter().map(|link| link.off).filter(|group| listed.insert((group.digit, group.cells)));
    let Some(&last) = nodes.last() else { return all.collect() };
    let own = last.group(board).filter(|own| own.cells == last.cells && links.iter().any(|link| link.off == *own));
    let rivals = last.rivals(board);
    let mut next: Vec<_> = match (ends_on(nodes), own) {
        (true, _) => all.filter(|group| group.candidates().is_subset(&rivals)).collect(),
        (false, Some(own)) => links.iter().filter(|link| link.off == own).map(|link| link.on).collect(),
        (false, None) => all.filter(|&group| Hop::by_the_rules(board, last, group.into()).is_some()).collect(),
    };
    next.retain(|&group| !has_passed(board, nodes, group));
    next
}

fn next_candidates(board: &Board, nodes: &[Node]) -> CandidateSet {
    let of = |stock: Stock| successors(board, &stock.links(board), nodes).into_iter().map(Group::candidates).collect();
    STOCKS.into_iter().map(of).find(|next: &CandidateSet| !next.is_empty()).unwrap_or_default()
}

fn prospect(board: &Board, nodes: &[Node]) -> Option<Prospect> {
    let targets = nodes.first()?.rivals(board);
    let concludes = |on: Group| on.rivals().intersects(&targets);
    STOCKS.into_iter().find_map(|stock| {
        let mut links = stock.links(board);
        let (next, is_on) = (successors(board, &links, nodes), ends_on(nodes));
        if let Some(&on) = next.iter().find(|&&on| !is_on && concludes(on)) {
            return Some(Prospect { distance: 1, next: on.into() });
        }
        links.retain(|link| !has_passed(board, nodes, link.off) && !has_passed(board, nodes, link.on));
        let way_to = |link: &Link| next.iter().find(|&&it| if is_on { it == link.off } else { it.excludes(link.off) });
        let (mut found, mut reached) = (None, HashSet::new());
        let visit = |chain: &[Link]| match chain[chain.len() - 1].on {
            on if !reached.insert((on.digit, on.cells)) => Then::Leave,
            on if concludes(on) => {
                let distance = 2 * chain.len() + usize::from(!is_on);
                found = way_to(&chain[0]).map(|&next| Prospect { distance, next: next.into() });
                Then::Stop
            }
            _ => Then::Follow,
        };
        continuations(&links, stock, &[], |link| way_to(link).is_some(), visit);
        found
    })
}

/// The candidates and groups that might have a strong link with a set: its own, and those that share a house with it.
pub fn nodes_near(board: &Board, set: Node) -> impl Iterator<Item = Node> {
    let reach = set.cells.houses();
    let crossings = |line: House| line.crossings().iter().map(move |block| line.cells() & block.cells());
    let areas =
        HouseSet::LINES.iter().flat_map(crossings).chain(board.open().iter().map(Into::into)).chain([set.cells]);
    let groups = areas.flat_map(move |cells| Digit::all().map(move |digit| Group::within(board, digit, cells)));
    groups.filter(move |group| group.cells.houses().intersects(reach)).map(Node::from)
}
