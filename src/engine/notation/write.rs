//! Writing Eureka in the forums' compact style: `(8=3)r1c5 - r2c4 = (3-8)r2c7 => -8 r1c8`.

use crate::engine::grid::{Board, Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, HouseSet};
use crate::engine::technique::composed::{Composed, Hop, Node, Sense};
use crate::engine::technique::links::{Group, Link, Strong};
use crate::engine::technique::uniqueness::TrapShape;
use crate::engine::technique::{Pattern, Step, Technique, als, single_digit, wing};

/// The step as a chain with its result, if it is one.
pub fn eureka(board: &Board, step: &Step) -> Option<String> {
    let (nodes, is_ring) = nodes_of(board, step)?;
    let results = [('+', &step.placements), ('-', &step.eliminations)].map(|(sign, set)| signed(sign, set));
    let labels = if let Pattern::Composed(chain) = &step.pattern { deadly_links(board, chain) } else { Vec::new() };
    Some(format!(
        "{}{} => {}",
        labelled(&nodes, &labels),
        if is_ring { " - loop" } else { "" },
        results.concat().join(", ")
    ))
}

/// Nodes that are linked strongly and weakly in turn.
pub fn write_chain(nodes: &[Node]) -> String {
    labelled(nodes, &[])
}

/// For each link, the name of the deadly pattern that it rests on, if it does.
fn deadly_links(board: &Board, chain: &Composed) -> Vec<Option<&'static str>> {
    let name = chain.snare.map(|snare| match snare.trap.shape {
        TrapShape::Rectangle | TrapShape::Avoidable => "UR",
        TrapShape::Grave => "BUG",
        TrapShape::Loop | TrapShape::Extended(_) => "DP",
    });
    let onward = |at: usize, hop: &Hop| chain.hops.get(at + 1).is_some_and(|next| !hop.on.excludes(next.off, board));
    let are_deadly = chain.hops.iter().enumerate().flat_map(|(at, hop)| [hop.snare.is_some(), onward(at, hop)]);
    are_deadly.map(|is_deadly| name.filter(|_| is_deadly)).collect()
}

fn labelled(nodes: &[Node], labels: &[Option<&str>]) -> String {
    let sign = |before: usize| if before.is_multiple_of(2) { '=' } else { '-' };
    let (mut text, mut at, mut carried) = (String::new(), 0, None);
    while let Some(&node) = nodes.get(at) {
        if let Some(link) = at.checked_sub(1) {
            text += &match labels.get(link).copied().flatten() {
                Some(label) => format!(" {0}{label}{0} ", sign(link)),
                None => format!(" {} ", sign(link)),
            };
        }
        let shares_cells = nodes.get(at + 1).is_some_and(|next| next.cells == node.cells);
        let is_carried = node.digits.single().is_some() && node.digits.single() == carried && at + 1 < nodes.len();
        if shares_cells || !is_carried {
            text.push('(');
            if shares_cells {
                text.extend(digits_of(nodes, at).chars().chain([sign(at)]));
                at += 1;
            }
            text += &digits_of(nodes, at);
            carried = nodes[at].digits.single();
            text.push(')');
        }
        text += &cells_of(node.cells);
        at += 1;
    }
    text
}

/// A node's digits. Those that link it to a neighbor in other cells stand on that side.
fn digits_of(nodes: &[Node], at: usize) -> String {
    let node = nodes[at];
    let linking = |other: Option<&Node>| other.filter(|other| other.cells != node.cells).map(|other| other.digits);
    let [before, after] = [nodes[..at].last(), nodes.get(at + 1)].map(|other| linking(other).unwrap_or_default());
    let mut digits: Vec<_> = node.digits.iter().collect();
    digits.sort_by_key(|&digit| (after.contains(digit), !before.contains(digit)));
    let digits: Vec<_> = digits.iter().map(Digit::to_string).collect();
    digits.join(if node.sense == Sense::Any { "|" } else { "" })
}

/// `r1c23`, or `b7p38` for cells that share a box and no line.
fn cells_of(cells: CellSet) -> String {
    match cells.common_houses().single().filter(|house| HouseSet::BOXES.contains(*house)) {
        Some(block) => {
            let places = block.cells().iter().zip(Digit::all()).filter(|&(cell, _)| cells.contains(cell));
            format!("{block:#}p{}", places.map(|(_, place)| place).collect::<DigitSet>())
        }
        None => cells.to_string(),
    }
}

/// `-3 r1c2`, `-46 r2c2`: digits that have the same cells are taken together.
fn signed(sign: char, candidates: &CandidateSet) -> Vec<String> {
    let alike =
        |digit: Digit| Digit::all().filter(|&other| candidates[other] == candidates[digit]).collect::<DigitSet>();
    let firsts = candidates.digits().iter().filter(|&digit| alike(digit).first() == Some(digit));
    firsts.map(|digit| format!("{sign}{} {}", alike(digit), candidates[digit])).collect()
}

/// The chain's nodes, and whether it is a ring.
fn nodes_of(board: &Board, step: &Step) -> Option<(Vec<Node>, bool)> {
    let at = |digit: Digit, cell: Cell| Node::from(Candidate::new(cell, digit));
    let open = |nodes: Vec<Node>| Some((nodes, false));
    match &step.pattern {
        Pattern::Chain(chain) => {
            let is_ring = chain.is_ring() && step.technique != Technique::RemotePair;
            let of_link = |(index, link)| of_link(board, link, index == 0 && !is_ring);
            Some((chain.links.iter().enumerate().flat_map(of_link).collect(), is_ring))
        }
        Pattern::Composed(chain) => {
            let is_ring = chain.is_ring(board);
            let of_hop = |(index, hop): (usize, &Hop)| {
                let plain =
                    hop.off.group(board).zip(hop.on.group(board)).and_then(|(off, on)| hop.plain(board, off, on));
                let plain = plain.filter(|_| chain.placements(board).is_empty());
                plain.map_or([hop.off, hop.on], |link| of_link(board, &link, index == 0 && !is_ring))
            };
            Some((chain.hops.iter().enumerate().flat_map(of_hop).collect(), is_ring))
        }
        &Pattern::SingleDigit(single_digit::Pattern::Turbot { digit, links: [a, b] }) => {
            open([a.outer, a.inner, b.inner, b.outer].map(|cell| at(digit, cell)).to_vec())
        }
        &Pattern::SingleDigit(single_digit::Pattern::EmptyRectangle { digit, link, block, entry, .. }) => {
            let arms = [block.cells() & entry.cells(), block.cells() - entry.cells()];
            let [near, far] = arms.map(|cells| Group::within(board, digit, cells).into());
            open(vec![at(digit, link.outer), at(digit, link.inner), near, far])
        }
        &Pattern::Wing(wing::Pattern::Pincers { pivot, pincers, z }) => {
            let [Some(x), Some(y)] = pincers.map(|pincer| board.marks(pincer).without(z).single()) else { return None };
            let [first, second] = pincers.map(CellSet::of);
            match board.marks(pivot).contains(z) {
                true => Some(through_sets(board, &[first, second.with(pivot)], &[x])),
                false => Some(through_sets(board, &[first, pivot.into(), second], &[x, y])),
            }
        }
        &Pattern::Wing(wing::Pattern::Wxyz { wing, body, x, .. }) => {
            Some(through_sets(board, &[wing.into(), body.cells], &[x]))
        }
        &Pattern::Wing(wing::Pattern::W { ends: [a, b], bridge: [p, q], x, z, .. }) => {
            open(vec![at(z, a), at(x, a), at(x, p), at(x, q), at(x, b), at(z, b)])
        }
        Pattern::Als(als::Pattern::Pair(pair)) => {
            let (sets, commons) = (pair.sets.map(|set| set.cells), Vec::from_iter(pair.restricted));
            pair.sets.iter().all(|set| set.spare() == 1).then(|| through_sets(board, &sets, &commons))
        }
        Pattern::Als(als::Pattern::Chain(chain)) => {
            Some(through_sets(board, &chain.sets.iter().map(|set| set.cells).collect::<Vec<_>>(), &chain.commons))
        }
        // These reason by counting or by cases.
        Pattern::Als(als::Pattern::SueDeCoq(_) | als::Pattern::Blossom(_) | als::Pattern::AlignedPair(_))
        | Pattern::Single(_)
        | Pattern::Intersection(_)
        | Pattern::Subset(_)
        | Pattern::Fish(_)
        | Pattern::Overlay(_)
        | Pattern::Coloring(_)
        | Pattern::Uniqueness(_)
        | Pattern::Counting(_)
        | Pattern::Impossible(_)
        | Pattern::Forcing(_) => None,
    }
}

/// A set is written with all of its digits: on the far side, or on the near one where it opens the chain.
fn of_link(board: &Board, link: &Link, is_opening: bool) -> [Node; 2] {
    match link.reason {
        Strong::Truth(_) => [link.off.into(), link.on.into()],
        Strong::Set(cells) if is_opening => leaving(board, cells, link.on.digit),
        Strong::Set(cells) => entering(board, cells, link.off.digit),
    }
}

/// Almost locked sets, each joined to the next by a digit. One digit more joins the last to the first.
fn through_sets(board: &Board, sets: &[CellSet], commons: &[Digit]) -> (Vec<Node>, bool) {
    let is_ring = commons.len() == sets.len();
    let first = match is_ring {
        true => entering(board, sets[0], commons[commons.len() - 1]),
        false => leaving(board, sets[0], commons[0]),
    };
    let rest = sets[1..].iter().zip(commons).flat_map(|(&cells, &digit)| entering(board, cells, digit));
    (first.into_iter().chain(rest).collect(), is_ring)
}

/// `(6=579)`: without this digit, the set has all of its others.
fn entering(board: &Board, cells: CellSet, digit: Digit) -> [Node; 2] {
    [Node::new(digit, cells), Node::new(board.marks_in(cells).without(digit), cells)]
}

/// `(579=6)`.
fn leaving(board: &Board, cells: CellSet, digit: Digit) -> [Node; 2] {
    let [alone, others] = entering(board, cells, digit);
    [others, alone]
}
