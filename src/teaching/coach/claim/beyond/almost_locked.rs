//! The conditions of the almost locked pair and triple.

use crate::engine::explain::words::{agree, and, count, number, or};
use crate::engine::explain::{Role, paint};
use crate::engine::grid::{DigitSet, House};
use crate::engine::technique::Technique;
use crate::engine::technique::counting::{AlmostLocked, Pattern};
use crate::teaching::coach::claim::Fault;
use crate::teaching::coach::claim::judge::{ClaimJudge, Ruling};
use crate::teaching::coach::conditions::{confined, culprit, fail, misshapen};

pub fn almost_locked(judge: &mut ClaimJudge) -> Ruling {
    let side = if judge.technique() == Technique::AlmostLockedPair { 1 } else { 2 };
    let cells = judge.open_cells(None)?;
    let crossings = House::all().flat_map(|house| house.crossings().iter().map(move |other| (house, other)));
    let split = |(naked_house, hidden_house): (House, House)| {
        let (naked_cells, hidden_cells) = (cells - hidden_house.cells(), cells - naked_house.cells());
        let fits = naked_cells.len() == side && hidden_cells.len() == side && !naked_cells.intersects(hidden_cells);
        fits.then_some(AlmostLocked { digits: DigitSet::EMPTY, naked_house, naked_cells, hidden_house, hidden_cells })
    };
    let readings: Vec<_> = crossings.filter_map(split).collect();
    if readings.is_empty() {
        let each = count(side, "cell");
        let text = format!("A line and a box must cross, with {each} marked in each of them outside the crossing.");
        return misshapen(Fault::Shape, text, cells);
    }
    judge.best(readings, read)
}

fn read(judge: &mut ClaimJudge, sides: AlmostLocked) -> Ruling {
    let AlmostLocked { naked_house, naked_cells, hidden_house, hidden_cells, .. } = sides;
    judge.keep().cells(Role::Area, naked_house.cells() | hidden_house.cells());
    judge.keep().cells(Role::SetA, naked_cells).cells(Role::SetB, hidden_cells);
    let (size, marks) = (naked_cells.len() + 1, judge.board.marks_in(naked_cells));
    // A player may name a digit that the naked side has already lost.
    let digits = if marks.len() < size { marks | judge.claim.digits } else { marks };
    let (named, has) = (paint(Role::SetA, and(naked_cells)), agree(naked_cells.len(), "has", "have"));
    if digits.len() != size {
        let spare = judge.spare_digits(naked_cells, marks.len().saturating_sub(size));
        let fault = if spare.is_empty() { Fault::MissingCandidate } else { Fault::ExtraCandidate };
        let text =
            format!("The naked side needs exactly {} digits, but {named} {has} {}.", number(size), culprit(and(marks)));
        return fail(fault, text, naked_cells, spare);
    }
    judge.stated_among(digits)?;
    judge.tick(format!("In {naked_house}, {named} {has} only {}: the crossing can hold just one of them.", or(digits)));
    let placed = digits - judge.board.marks_in(hidden_house.cells());
    if !placed.is_empty() {
        let text =
            format!("Both houses must still need every digit, but {hidden_house} has its {}.", culprit(and(placed)));
        return fail(Fault::MissingCandidate, text, hidden_cells, placed);
    }
    digits.iter().try_for_each(|digit| confined(judge.board, digit, hidden_house, hidden_cells | sides.crossing()))?;
    let named = paint(Role::SetB, and(hidden_cells));
    judge.tick(format!("Outside the crossing, {hidden_house} has them only in {named}: the crossing must hold one."));
    let pattern = AlmostLocked { digits, ..sides };
    Ok(judge.step(Pattern::AlmostLocked(pattern), pattern.eliminations(judge.board)))
}
