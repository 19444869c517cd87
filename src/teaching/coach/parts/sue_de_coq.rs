//! The parts of Sue de Coq: the intersection, the line side, the box side, and all their cells together.

use super::{Part, Picked};
use crate::engine::explain::words::{and, braces, capital, count, number};
use crate::engine::explain::{Role, paint};
use crate::engine::grid::{Board, CellSet, House, HouseSet};
use crate::engine::technique::als::{Als, SueDeCoq};
use crate::teaching::coach::assessment::Fault;
use crate::teaching::coach::conditions::{Met, almost_locked, culprit, fail, holders, inside, misshapen, tally};

pub(super) const STRICT: &[Part] = &[
    &[whole_intersection],
    &[side_is_almost_locked, side_keeps_within],
    &[side_is_almost_locked, side_keeps_within, sides_differ],
    &[count_is_exact],
];
pub(super) const EXTENDED: &[Part] =
    &[&[intersection], &[side_needs_a_digit], &[side_needs_a_digit, sides_differ], &[count_is_exact]];

/// Two or three cells that lie in a line and a box.
#[derive(Clone, Copy)]
pub struct Crossing {
    pub line: House,
    pub block: House,
    pub set: Als,
}

impl Crossing {
    pub fn of(board: &Board, cells: CellSet) -> Met<Self> {
        let homes = cells.common_houses();
        match ((homes & HouseSet::LINES).single(), (homes & HouseSet::BOXES).single()) {
            (Some(line), Some(block)) => Ok(Self { line, block, set: Als::new(board, cells) }),
            _ => misshapen(Fault::Shape, "mark two or three cells that share both a line and a box.", cells),
        }
    }

    /// The empty cells of each crossing that has several.
    pub fn all(board: &Board) -> impl Iterator<Item = CellSet> + use<> {
        let open = board.open();
        let of_line = move |line: House| line.crossings().iter().map(move |block| open & line.cells() & block.cells());
        HouseSet::LINES.iter().flat_map(of_line).filter(|cells| cells.has_several())
    }
}

/// The pattern so far. A side that is still to be picked is empty.
pub fn pattern(picked: &Picked) -> Met<SueDeCoq> {
    let Crossing { line, block, set } = Crossing::of(picked.board, picked.parts[0])?;
    let [line_side, box_side] =
        [1, 2].map(|at| Als::new(picked.board, picked.parts.get(at).copied().unwrap_or_default()));
    Ok(SueDeCoq { line, block, intersection: set, line_side, box_side })
}

fn whole_intersection(picked: &Picked) -> Met<String> {
    let pattern @ SueDeCoq { line, block, .. } = pattern(picked)?;
    let left_out = pattern.left_out(picked.board);
    if left_out.is_empty() {
        return intersection(picked);
    }
    let rule = format!("the strict form takes every empty cell where {line} crosses {block} as its intersection");
    misshapen(Fault::Shape, format!("{rule}, but {} is left out.", culprit(left_out)), left_out)
}

fn intersection(picked: &Picked) -> Met<String> {
    let Crossing { line, block, set } = Crossing::of(picked.board, picked.latest())?;
    let said = format!("Where {line} crosses {block}, {} is {}", paint(Role::Pivot, "the intersection"), tally(set));
    if set.spare() >= 2 {
        return Ok(format!("{said}: enough."));
    }
    let needed = count(set.cells.len() + 2, "digit");
    let words =
        format!("{said}. That is too few. It needs {needed} or more, so that each side can take two of its own.");
    fail(Fault::DigitCount, words, set.cells, set.digits)
}

/// The side that was picked last, which must lie in the rest of its house.
struct Side {
    name: String,
    house: House,
    set: Als,
    intersection: Als,
}

impl Side {
    fn of(picked: &Picked) -> Met<Self> {
        let (pattern, at) = (pattern(picked)?, picked.parts.len() - 2);
        let ((house, set), intersection) = (pattern.sectors()[at], pattern.intersection);
        let name = [paint(Role::SetA, "The line side"), paint(Role::SetB, "The box side")][at].to_string();
        if set.cells.is_empty() {
            let words = format!("{name} is missing: no cell is marked in {house} outside the intersection.");
            return misshapen(Fault::SetCount, words, CellSet::EMPTY);
        }
        inside(set.cells, house)?;
        match set.cells & intersection.cells {
            taken if taken.is_empty() => Ok(Self { name, house, set, intersection }),
            taken => misshapen(Fault::Shape, "a side lies outside the intersection.", taken),
        }
    }
}

fn side_is_almost_locked(picked: &Picked) -> Met<String> {
    let Side { name, house, set, .. } = Side::of(picked)?;
    almost_locked(picked.board, set.cells, &name)?;
    Ok(format!("{name} is almost locked in {house}: {}.", tally(set)))
}

fn side_keeps_within(picked: &Picked) -> Met<String> {
    let Side { name, set, intersection, .. } = Side::of(picked)?;
    let outside = set.digits - intersection.digits;
    if outside.is_empty() {
        return Ok(format!("{name} has only digits of the intersection."));
    }
    let rule = "A side may have only digits of the intersection";
    let words = format!("{name} has {}, which the intersection lacks. {rule}.", culprit(and(outside)));
    fail(Fault::DigitOutsideIntersection, words, holders(picked.board, outside, set.cells), outside)
}

/// An extended side may have any digits, so long as it cannot be filled without one of the intersection's.
fn side_needs_a_digit(picked: &Picked) -> Met<String> {
    let Side { name, set, intersection, .. } = Side::of(picked)?;
    let outside = set.digits - intersection.digits;
    let said = format!("{name} is {} with {}", count(set.cells.len(), "cell"), braces(set.digits));
    if set.spare() == 0 {
        let words = format!("{said}. It has no digit to spare: it is locked by itself.");
        return misshapen(Fault::NotAlmostLocked, words, set.cells);
    }
    if outside.len() >= set.cells.len() {
        let named = culprit(and(outside));
        let words = format!("{said}. With {named} from outside, it may use no digit of the intersection at all.");
        return fail(Fault::NotAlmostLocked, words, holders(picked.board, outside, set.cells), outside);
    }
    Ok(format!("{said}, so it leaves {} over.", count(set.spare(), "digit")))
}

fn sides_differ(picked: &Picked) -> Met<String> {
    let SueDeCoq { intersection, line_side, box_side, .. } = pattern(picked)?;
    let shared = line_side.digits & box_side.digits & intersection.digits;
    if shared.is_empty() {
        return Ok("No digit of the intersection is in both sides.".to_owned());
    }
    let harm = "Both could use it at once, and the intersection would then have a digit to spare";
    let words = format!("both sides have {}. {harm}.", culprit(and(shared)));
    fail(Fault::SidesShareDigit, words, holders(picked.board, shared, line_side.cells | box_side.cells), shared)
}

fn count_is_exact(picked: &Picked) -> Met<String> {
    let pattern @ SueDeCoq { intersection, .. } = pattern(picked)?;
    let outside = pattern.sectors().iter().map(|(_, side)| (side.digits - intersection.digits).len()).sum();
    let more = if outside == 0 { String::new() } else { format!(" and {} from outside", number(outside)) };
    let (cells, digits) = (count(picked.latest().len(), "cell"), count(intersection.digits.len(), "digit"));
    let counts = format!("{cells} in all, for the intersection's {digits}{more}");
    if pattern.adds_up() {
        return Ok(format!("{}. None can repeat, so each is used.", capital(counts)));
    }
    let words = format!("there are {counts}. The two counts must be equal, or no digit is sure to be used.");
    fail(Fault::CellCount, words, intersection.cells, pattern.intersection_only())
}
