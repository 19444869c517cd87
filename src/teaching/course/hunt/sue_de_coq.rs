//! Searching the crossings of lines and boxes, for Sue de Coq.

use super::stage::{HuntStage, Method, Site, fit, require};
use crate::engine::explain::words::{and, braces, listed, or};
use crate::engine::explain::{Role, paint};
use crate::engine::grid::{Board, CellSet, DigitSet, House};
use crate::engine::technique::als::{Als, Pattern as Sets, SueDeCoq};
use crate::engine::technique::{Pattern, Step, Technique};
use crate::teaching::coach::parts::Picked;
use crate::teaching::coach::parts::sue_de_coq::Crossing;
use crate::teaching::course::question::Reply::{self, Cells};

pub const SUE_DE_COQ: Method = Method::listed(trails, stage);

fn trails(_: &Board, step: &Step) -> Vec<Vec<Reply>> {
    let Pattern::Als(Sets::SueDeCoq(parts)) = step.pattern else { return Vec::new() };
    let cells = [parts.intersection, parts.line_side, parts.box_side].map(|part| part.cells);
    let total = Reply::Count(cells.into_iter().collect::<CellSet>().len());
    vec![cells.into_iter().map(Cells).chain([total]).collect()]
}

/// The almost locked sets in the rest of a house that have no digit but these.
fn sides(board: &Board, crossing: Crossing, house: House, digits: DigitSet) -> Vec<Als> {
    let rest = (board.open() & house.cells()) - crossing.set.cells;
    let usable: CellSet = rest.iter().filter(|&cell| board.marks(cell).is_subset(digits)).collect();
    usable.subsets().map(|cells| Als::new(board, cells)).filter(|side| side.spare() == 1).collect()
}

/// Why a crossing with enough digits gives no strict pattern.
fn lack(board: &Board, crossing @ Crossing { line, block, set }: Crossing) -> String {
    let [in_line, in_box] = [line, block].map(|house| sides(board, crossing, house, set.digits));
    let apart = in_line.iter().any(|one| in_box.iter().any(|other| !one.digits.intersects(other.digits)));
    match () {
        () if in_line.is_empty() => format!("But the rest of {line} has no side made of those digits alone."),
        () if in_box.is_empty() => format!("But the rest of {block} has no side made of those digits alone."),
        () if !apart => "But its sides in the line and in the box always share a digit.".into(),
        () => "But its sides do not add up, or leave nothing to remove.".into(),
    }
}

fn stage(site: &Site) -> Option<HuntStage> {
    let (board, technique, Pattern::Als(Sets::SueDeCoq(parts))) = (site.board, site.technique(), &site.step.pattern)
    else {
        return None;
    };
    let crossing = Crossing { line: parts.line, block: parts.block, set: parts.intersection };
    Some(match *site.picks {
        [] => rich_crossing(board, technique),
        [_] => line_side(board, technique, crossing),
        [_, Cells(first)] => box_side(board, technique, crossing, Als::new(&board, first)),
        [_, _, _] => agreement(board, technique, *parts),
        _ => result(*parts),
    })
}

fn rich_crossing(board: Board, technique: Technique) -> HuntStage {
    let check = move |cells| {
        let said = Picked::new(&board, technique, &[cells]).check()?;
        Ok(match technique {
            Technique::SueDeCoq => fit(said, lack(&board, Crossing::of(&board, cells)?)),
            _ => fit(said, "But no two sides add up with it to any effect."),
        })
    };
    HuntStage::cells(Role::Pivot, check).trying(Crossing::all(&board).map(Cells)).asking(
        format!(
            "Find {} of a line and a box that has at least two more digits than empty cells. Mark those cells.",
            paint(Role::Pivot, "a crossing")
        ),
        "Two cells need four digits, and three need five. Try beside cells with two candidates.",
    )
}

fn line_side(board: Board, technique: Technique, crossing: Crossing) -> HuntStage {
    let (Crossing { line, block, set }, is_strict) = (crossing, technique == Technique::SueDeCoq);
    let check = move |cells| {
        let said = Picked::new(&board, technique, &[set.cells, cells]).check()?;
        let rest = set.digits - board.marks_in(cells);
        let barren = match sides(&board, crossing, block, rest).is_empty() {
            true => format!("But {block} has no side made of the other digits, {}.", braces(rest)),
            false => "But with this side the counts do not agree, or nothing goes.".to_owned(),
        };
        Ok(fit(said, barren))
    };
    let digits = if is_strict { "only digits" } else { "mostly digits" };
    HuntStage::cells(Role::SetA, check)
        .within(line.cells())
        .trying_each((board.open() & line.cells()) - block.cells())
        .asking(
            format!(
                "Mark {} in the rest of {line}: n cells with n+1 digits, {digits} of {}.",
                paint(Role::SetA, "a side"),
                braces(set.digits)
            ),
            if is_strict {
                "Pass over each cell with another digit. One cell with two is enough, or two with three."
            } else {
                "Each digit from outside must bring one more cell."
            },
        )
}

fn box_side(board: Board, technique: Technique, crossing: Crossing, first: Als) -> HuntStage {
    let Crossing { block, set, .. } = crossing;
    let check = move |cells| {
        let parts = [set.cells, first.cells, cells];
        Ok(fit(Picked::new(&board, technique, &parts).check()?, "").claiming(technique, parts, DigitSet::EMPTY))
    };
    let rest = braces(set.digits - first.digits);
    HuntStage::cells(Role::SetB, check).within(block.cells()).asking(
        format!(
            "Now mark {} in the rest of {block}, from the digits that are left: {rest}.",
            paint(Role::SetB, "a side")
        ),
        format!("Again n cells with n+1 digits. None may have {}.", or(first.digits & set.digits)),
    )
}

fn agreement(board: Board, technique: Technique, parts: SueDeCoq) -> HuntStage {
    let cells = parts.intersection.cells | parts.line_side.cells | parts.box_side.cells;
    let check = move |said: usize| {
        require(said == cells.len(), || format!("Count all three colors: {}.", listed(cells)))?;
        let all = [parts.intersection.cells, parts.line_side.cells, parts.box_side.cells, cells];
        Ok(fit(Picked::new(&board, technique, &all).check()?, ""))
    };
    let outside = match parts.outside_digits() {
        digits if digits.is_empty() => String::new(),
        digits => format!(", and the sides add {}", and(digits)),
    };
    HuntStage::count(check).asking(
        format!(
            "Do the counts agree? The crossing has {}{outside}. How many cells are colored?",
            braces(parts.intersection.digits)
        ),
        "There must be exactly one cell for each digit.",
    )
}

fn result(parts: SueDeCoq) -> HuntStage {
    let [in_line, in_box] = parts.sectors().map(|(_, side)| and(side.digits | parts.intersection_only()).to_string());
    let (line, block) = (parts.line, parts.block);
    HuntStage::result().within(line.cells() | block.cells()).asking(
        "What goes? Each side's digits leave the rest of its house. A digit of neither side leaves both.",
        format!(
            "Outside the colored cells, strike {} in {line}, and {} in {block}.",
            paint(Role::SetA, in_line),
            paint(Role::SetB, in_box)
        ),
    )
}
