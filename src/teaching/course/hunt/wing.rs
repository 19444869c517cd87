//! Searching from cells with few candidates: XY-, XYZ- and W-Wings.

use super::stage::{Checked, HuntStage, Method, Site, fit, require};
use crate::engine::explain::Role;
use crate::engine::explain::words::{and, braces, number, or};
use crate::engine::grid::{Board, Cell, CellSet, DigitSet};
use crate::engine::technique::wing::Pattern as Wing;
use crate::engine::technique::{Pattern, Step, Technique};
use crate::teaching::coach::parts::{Picked, wing::pivot_size};
use crate::teaching::course::question::Reply::{self, Cells};

pub const PINCERS: Method = Method::listed(trails, pincers);
pub const TWINS: Method = Method::listed(trails, twins);

fn trails(_: &Board, step: &Step) -> Vec<Vec<Reply>> {
    let cells = |cells: [Cell; 2]| Cells(cells.into_iter().collect());
    match step.pattern {
        Pattern::Wing(Wing::Pincers { pivot, pincers: [a, b], .. }) => {
            [[pivot, a, b], [pivot, b, a]].map(|order| order.map(|cell| Cells(cell.into())).into()).into()
        }
        Pattern::Wing(Wing::W { ends, bridge, z, .. }) => vec![vec![cells(ends), Reply::Digit(z), cells(bridge)]],
        _ => Vec::new(),
    }
}

/// What a part of the wing shows, given those before it.
fn part(board: &Board, technique: Technique, parts: &[CellSet]) -> Checked<String> {
    Ok(Picked::new(board, technique, parts).check()?)
}

fn pincers(site: &Site) -> Option<HuntStage> {
    let (board, technique, Pattern::Wing(wing)) = (site.board, site.technique(), &site.step.pattern) else {
        return None;
    };
    let size = pivot_size(technique);
    Some(match *site.picks {
        [] => {
            let check = move |cells| {
                let said = part(&board, technique, &[cells])?;
                Ok(fit(said, "But no two cells in its sight make pincers that remove anything."))
            };
            HuntStage::cells(Role::Pivot, check).trying_each(board.open()).asking(
                format!("Mark a pivot: a cell with {} candidates.", number(size)),
                "It must see two cells that have two candidates each, and digits in common with it.",
            )
        }
        [Cells(pivot)] => {
            let (pivot, shared) = (pivot.single()?, size - 1);
            let check = move |cells| {
                Ok(fit(
                    part(&board, technique, &[pivot.into(), cells])?,
                    "But no second pincer goes with it to any effect.",
                ))
            };
            HuntStage::cells(Role::SetA, check)
                .within(pivot.peers())
                .trying_each(board.bivalue() & pivot.peers())
                .asking(
                    format!(
                        "Mark a pincer: a cell in sight with two candidates, {} of them the pivot's.",
                        number(shared)
                    ),
                    "Go through the shaded cells that have two candidates.",
                )
        }
        [Cells(pivot), Cells(first)] => {
            let (center, unused) = (pivot.single()?, board.marks_in(pivot) - board.marks_in(first));
            let check = move |cells| {
                let said = part(&board, technique, &[pivot, first, cells])?;
                Ok(fit(said, "").claiming(technique, [pivot | first | cells], DigitSet::EMPTY))
            };
            HuntStage::cells(Role::SetB, check).within(center.peers()).asking(
                "Mark the other pincer. It has the pivot's remaining digit, and one digit of the first pincer.",
                format!("Look in the shaded cells for {}.", braces(unused.with(wing.z()))),
            )
        }
        _ => HuntStage::result().asking(
            "Whatever the pivot is, one digit is sure to be among these cells. What goes?",
            format!("Strike the {}s that see each of {}.", wing.z(), and(wing.z_cells(&board))),
        ),
    })
}

fn twins(site: &Site) -> Option<HuntStage> {
    let (board, Pattern::Wing(Wing::W { x, z, .. })) = (site.board, site.step.pattern.clone()) else { return None };
    Some(match *site.picks {
        [] => {
            let check = move |cells: CellSet| {
                let barren = match cells.common_houses().is_empty() {
                    true => "But no strong link joins them to any effect.",
                    false => "But they see each other. That is a naked pair, which needs no link.",
                };
                Ok(fit(part(&board, Technique::WWing, &[cells])?, barren))
            };
            let cells = board.bivalue();
            let pairs = cells.iter().flat_map(|a| cells.iter().map(move |b| (a, b)));
            let alike = pairs.filter(|&(a, b)| a < b && board.marks(a) == board.marks(b));
            HuntStage::cells(Role::SetA, check)
                .growing()
                .trying(alike.map(|(a, b)| Cells(CellSet::of(a).with(b))))
                .asking(
                    "Mark two cells with the same two candidates, which do not see each other.",
                    "Go through the cells with two candidates, and look for a twin of each.",
                )
        }
        [Cells(ends)] => {
            let check = move |digit| {
                require(board.marks_in(ends).contains(digit), || format!("Choose {}.", or(board.marks_in(ends))))?;
                let targets = ends.common_peers() & board.places(digit);
                require(!targets.is_empty(), || {
                    format!("No {digit} sees both cells, so there would be nothing to remove.")
                })?;
                Ok(fit(
                    format!("The {digit} in {} sees both.", and(targets)),
                    "But no strong link on the other digit joins them.",
                ))
            };
            HuntStage::digit(check).within(ends.common_peers()).asking(
                "Which of their digits is also in a cell that sees both? That one could go.",
                "The shaded cells see both.",
            )
        }
        [Cells(ends), _] => {
            let check = move |cells| {
                let picked =
                    Picked { board: &board, technique: Technique::WWing, parts: &[ends, cells], linking: x.into() };
                Ok(fit(picked.check()?, "").claiming(Technique::WWing, [ends, cells], x.into()))
            };
            HuntStage::cells(Role::Pivot, check).about(x).asking(
                format!("Find a house with just two places for {x}, one in sight of each twin. Mark both."),
                format!("If both twins were {x}, that house would have no {x} left."),
            )
        }
        [Cells(ends), ..] => HuntStage::result().about(z).asking(
            format!("The twins cannot both be {x}. What goes?"),
            format!("One twin is {z}. Strike the {z}s that see both {}.", and(ends)),
        ),
        _ => return None,
    })
}
