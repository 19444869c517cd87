//! Searching for an almost locked pair or triple: a naked side, a crossing, and a hidden side.

use super::stage::{HuntStage, Method, Site, fit, require};
use crate::engine::explain::Role;
use crate::engine::explain::words::{and, count, listed, number, or};
use crate::engine::grid::{Board, CellSet, DigitSet, House};
use crate::engine::technique::als::Als;
use crate::engine::technique::counting::{AlmostLocked, Pattern as Counting};
use crate::engine::technique::{Pattern, Step};
use crate::teaching::coach::conditions::{holders, inside, one_house, tally};
use crate::teaching::course::question::Reply::{self, Cells};

pub const ALMOST_LOCKED: Method = Method::listed(trails, stage);

fn trails(board: &Board, step: &Step) -> Vec<Vec<Reply>> {
    let Pattern::Counting(Counting::AlmostLocked(parts)) = step.pattern else { return Vec::new() };
    vec![[parts.naked_cells, holders(board, parts.digits, parts.crossing()), parts.hidden_cells].map(Cells).into()]
}

fn stage(site: &Site) -> Option<HuntStage> {
    let (board, Pattern::Counting(Counting::AlmostLocked(parts))) = (site.board, site.step.pattern.clone()) else {
        return None;
    };
    let AlmostLocked { digits, naked_house, naked_cells, hidden_house, .. } = parts;
    let (size, side) = (digits.len(), count(digits.len() - 1, "cell").to_string());
    Some(match site.picks.len() {
        0 => {
            let check = move |cells| {
                one_house(cells)?;
                let set = Als::new(&board, cells);
                require(cells.len() == size - 1 && set.digits.len() <= size, || format!("That is {}.", tally(set)))?;
                Ok(fit(
                    format!("That is {}: a cell short of a naked subset.", tally(set)),
                    "But no crossing completes it to any effect.",
                ))
            };
            HuntStage::cells(Role::SetA, check).trying_each(board.bivalue()).asking(
                format!("Mark {side} with just {} digits, in one house.", number(size)),
                "The same digits should come up again where its line crosses another box, or its box another line.",
            )
        }
        1 => {
            let check = move |cells: CellSet| {
                let homes = naked_cells.common_houses().iter().filter(|home| cells.is_subset(home.cells()));
                let crossings =
                    homes.flat_map(|home| home.crossings().iter().map(move |other| home.cells() & other.cells()));
                let mut apart = crossings.filter(|crossing| !crossing.intersects(naked_cells));
                let is_whole = apart.any(|crossing| holders(&board, digits, crossing) == cells);
                require(is_whole, || {
                    format!("These are not all the cells with {} in one crossing beside the set.", or(digits))
                })?;
                Ok(fit(
                    "The set leaves this crossing only one of its digits.",
                    "But the crossing's other house has too many places for them.",
                ))
            };
            HuntStage::cells(Role::Pivot, check).about(digits).growing().asking(
                format!("Where a house of the set crosses another, mark the cells that have {}.", or(digits)),
                format!("Choose a crossing whose other house has those digits in only {side} more."),
            )
        }
        2 => hidden_side(board, digits, hidden_house, parts.crossing()),
        _ => HuntStage::result().about(digits).within(naked_house.cells()).asking(
            "The crossing holds exactly one of the digits, so both sides are complete. What goes?",
            format!(
                "Strike {} from the rest of {naked_house}, and all other digits from {}.",
                and(digits),
                and(parts.hidden_cells)
            ),
        ),
    })
}

fn hidden_side(board: Board, digits: DigitSet, house: House, crossing: CellSet) -> HuntStage {
    let check = move |cells| {
        inside(cells, house)?;
        let differing = holders(&board, digits, house.cells() - crossing);
        require(cells == differing, || {
            format!("Look again at {}.", listed((cells | differing) - (cells & differing)))
        })?;
        Ok(fit("They cannot hold all the digits, so the crossing must hold one.", ""))
    };
    HuntStage::cells(Role::SetB, check).about(digits).within(house.cells()).growing().asking(
        format!("Mark the other places of {} in {house}.", and(digits)),
        "There must be one cell fewer than digits.",
    )
}
