//! Claims of XY-, XYZ-, WXYZ- and W-Wings.

use super::judge::{ClaimJudge, Ruling};
use super::{Fault, als};
use crate::engine::explain::words::{and, count, or};
use crate::engine::explain::{Role, paint};
use crate::engine::grid::{Cell, CellSet, Digit};
use crate::engine::technique::Technique;
use crate::engine::technique::als::Als;
use crate::engine::technique::wing::Pattern;
use crate::teaching::coach::conditions::{fail, misshapen, one_house, sized};
use crate::teaching::coach::parts::{Picked, wing};

/// An XY-Wing or an XYZ-Wing.
pub fn pincers(judge: &mut ClaimJudge) -> Ruling {
    let cells = judge.open_cells(3)?;
    let seen = |cell: Cell| (cell.peers() & cells).len();
    let most = cells.iter().map(seen).max();
    let pivots = cells.iter().filter(|&cell| Some(seen(cell)) == most);
    let orders = pivots.filter_map(|pivot| cells.without(pivot).pair().map(|[a, b]| [[pivot, a, b], [pivot, b, a]]));
    judge.best(orders.flatten(), |judge, order| {
        let parts = order.map(CellSet::of);
        judge.keep().cells(Role::SetA, parts[1]).cells(Role::SetB, parts[2]);
        judge.parts(&parts)?;
        judge.stated_among(judge.board.marks_in(cells))?;
        conclude(judge, wing::pincer_pattern(&Picked::new(judge.board, judge.technique(), &parts))?)
    })
}

pub fn wxyz(judge: &mut ClaimJudge) -> Ruling {
    let cells = judge.open_cells(4)?;
    let digits = judge.board.marks_in(cells);
    if digits.len() != 4 {
        let spare = judge.spare_digits(cells, digits.len().saturating_sub(4));
        let text = format!(
            "The four cells need four digits between them, but they have {}: {}.",
            count(digits.len(), "digit"),
            and(digits)
        );
        return fail(Fault::DigitCount, text, judge.holders(spare, cells), spare);
    }
    judge.stated_among(digits)?;
    judge.tick(format!("The four cells have just four digits: {}.", and(digits)));
    judge.best(cells, |judge, wing| {
        let [alone, body] = [CellSet::of(wing), cells.without(wing)].map(|cells| Als::new(judge.board, cells));
        judge.keep().cells(Role::SetA, wing).cells(Role::SetB, body.cells);
        let home = one_house(body.cells).map_err(|unmet| unmet.after("three of the four are one set"))?;
        judge.tick(format!("{} share {home}.", paint(Role::SetB, and(body.cells))));
        sized(judge.board, wing, 2).map_err(|unmet| unmet.under("the fourth cell needs exactly two candidates"))?;
        als::almost_locked(judge, body, Role::SetB, "The group of three")?;
        let restricted = als::restricted_commons(judge, [alone, body])?;
        let (Some(x), Some(z)) = (restricted.single(), (alone.digits - restricted).single()) else {
            judge.name = Technique::DoublyLinkedAlsXz;
            return als::conclude_pair(judge, [alone, body]);
        };
        conclude(judge, Pattern::Wxyz { wing, body, x, z })
    })
}

/// The player may mark the two ends alone, or the strong link between them too.
pub fn w_wing(judge: &mut ClaimJudge) -> Ruling {
    let cells = judge.open_cells(if judge.claim.cells().len() == 2 { 2 } else { 4 })?;
    judge.best(cells.subsets().filter(|ends| ends.len() == 2), |judge, ends| {
        let board = judge.board;
        judge.keep().cells(Role::SetA, ends);
        judge.parts(&[ends])?;
        judge.stated_among(board.marks_in(ends))?;
        judge.best(bridges(judge, ends, cells - ends)?, |judge, (x, bridge)| {
            let picked = Picked { board, technique: judge.technique(), parts: &[ends, bridge], linking: x.into() };
            judge.keep().cells(Role::Pivot, bridge).digit(Role::On, x, bridge & board.places(x));
            judge.part(&picked)?;
            conclude(judge, wing::w_pattern(&picked)?)
        })
    })
}

/// The marked bridge with each digit of the ends. With none marked, any two places of one that reach both ends.
fn bridges(judge: &ClaimJudge, ends: CellSet, marked: CellSet) -> Ruling<Vec<(Digit, CellSet)>> {
    let (pair, mut bridges) = (judge.board.marks_in(ends), Vec::new());
    for x in pair {
        let near = ends.iter().map(|end| judge.holders(x, end.peers() - ends)).collect::<Vec<_>>();
        let spans = near[0].iter().flat_map(|p| (near[1] & p.peers()).iter().map(move |q| CellSet::of(p).with(q)));
        bridges.extend(spans.filter(|&span| marked.is_empty() || span == marked).map(|span| (x, span)));
    }
    match (bridges.is_empty(), marked.is_empty()) {
        (false, _) => Ok(bridges),
        (true, false) => Ok(pair.iter().map(|x| (x, marked)).collect()),
        (true, true) => {
            let needed = format!("two cells of one house, both with {}, each seeing one end", or(pair));
            misshapen(Fault::BrokenLink, format!("The ends need a bridge: {needed}. There is none."), marked)
        }
    }
}

fn conclude(judge: &ClaimJudge, pattern: Pattern) -> Ruling {
    judge.one_of(pattern, pattern.z(), pattern.z_cells(judge.board))
}
