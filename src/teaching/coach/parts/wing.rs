//! The parts of XY-, XYZ- and W-Wings.

use super::{Part, Picked};
use crate::engine::explain::words::{and, braces, count, number, or};
use crate::engine::explain::{Role, paint};
use crate::engine::grid::{Cell, CellSet, Digit, DigitSet};
use crate::engine::technique::Technique;
use crate::engine::technique::wing::Pattern;
use crate::teaching::coach::assessment::Fault;
use crate::teaching::coach::conditions::{
    Met, StrongLink, culprit, fail, misshapen, one_cell, sees, sized, strong_link,
};

/// The pivot, one pincer, and the other.
pub(super) const PINCERS: &[Part] = &[&[pivot], &[pincer], &[pincer, pincers_agree]];
/// The two ends, and the bridge between them.
pub(super) const W_WING: &[Part] = &[&[twins], &[bridge_reaches, bridge_is_strong]];

/// How many candidates the pivot of an XY- or XYZ-Wing has.
pub fn pivot_size(technique: Technique) -> usize {
    if technique == Technique::XyWing { 2 } else { 3 }
}

fn candidates(picked: &Picked, cell: Cell, size: usize, part: &str) -> Met<DigitSet> {
    let (part, name) = (if picked.technique == Technique::XyWing { "each cell" } else { part }, picked.technique);
    let rule = format_args!("{part} of an {name} needs exactly {}", count(size, "candidate"));
    sized(picked.board, cell, size).map_err(|unmet| unmet.under(rule))
}

fn pivot(picked: &Picked) -> Met<String> {
    let (cell, size) = (one_cell(picked.latest())?, pivot_size(picked.technique));
    let marks = candidates(picked, cell, size, "the pivot")?;
    Ok(format!("The pivot {} has {}, {}.", paint(Role::Pivot, cell), count(size, "candidate"), braces(marks)))
}

fn pincer(picked: &Picked) -> Met<String> {
    let (pivot, cell) = (one_cell(picked.parts[0])?, one_cell(picked.latest())?);
    sees(pivot, cell).map_err(|unmet| unmet.under("the pivot must see both pincers"))?;
    let (marks, center) = (candidates(picked, cell, 2, "each pincer")?, picked.board.marks(pivot));
    let (shared, needed) = (marks & center, center.len() - 1);
    if shared.len() != needed {
        let (needed, has) = (count(needed, "digit"), culprit(braces(marks)));
        let words = format!("a pincer shares {needed} with the pivot's {}, but {cell} has {has}.", braces(center));
        let fault = if marks == center { Fault::EndsDiffer } else { Fault::MissingCandidate };
        return fail(fault, words, cell, if marks == center { marks } else { marks - center });
    }
    let named = paint(if picked.parts.len() == 2 { Role::SetA } else { Role::SetB }, cell);
    Ok(format!("The pincer {named} sees the pivot, and has {}: it shares {}.", braces(marks), and(shared)))
}

fn pincers_agree(picked: &Picked) -> Met<String> {
    Ok(format!("Both pincers have {}, each with a different digit of the pivot.", pincer_pattern(picked)?.z()))
}

/// The wing that a pivot and two pincers make.
pub fn pincer_pattern(picked: &Picked) -> Met<Pattern> {
    let [pivot, first, second] = [one_cell(picked.parts[0])?, one_cell(picked.parts[1])?, one_cell(picked.latest())?];
    let [center, a, b] = [pivot, first, second].map(|cell| picked.board.marks(cell));
    let Some(z) = (a & b).single() else {
        let (a_has, b_has) = (braces(a), braces(b));
        let words =
            format!("the pincers must share exactly one digit, but {first} has {a_has} and {second} has {b_has}.");
        return fail(Fault::EndsDiffer, words, CellSet::of(first).with(second), a | b);
    };
    let escapes = center.without(z) - (a | b);
    if !escapes.is_empty() {
        let named = culprit(or(escapes));
        let words =
            format!("if the pivot is {named}, neither pincer is forced to be {z}: neither has that digit to lose.");
        return fail(Fault::ExtraCandidate, words, pivot, escapes);
    }
    Ok(Pattern::Pincers { pivot, pincers: [first, second], z })
}

fn two_cells(cells: CellSet, part: &str) -> Met<[Cell; 2]> {
    let words = || format!("{part} two cells, not {}.", number(cells.len()));
    cells.pair().map_or_else(|| misshapen(Fault::CellCount, words(), cells), Ok)
}

/// They may see each other. That is a naked pair too, but the wing's argument holds.
fn twins(picked: &Picked) -> Met<String> {
    let (ends, rule) = (picked.latest(), "each end of a W-Wing needs exactly two candidates");
    let [first, second] = two_cells(ends, "the ends are")?;
    let [a, b] = [first, second].map(|end| sized(picked.board, end, 2).map_err(|unmet| unmet.under(rule)));
    let (a, b) = (a?, b?);
    if a != b {
        let (a_has, b_has) = (braces(a), braces(b));
        let words = format!("the ends need the same two candidates, but {first} has {a_has} and {second} has {b_has}.");
        return fail(Fault::EndsDiffer, words, ends, (a | b) - (a & b));
    }
    Ok(format!("The ends, {}, both have just {}.", paint(Role::SetA, and(ends)), and(a)))
}

/// The ends, and for each the cell of the bridge that it sees.
fn spanned(picked: &Picked) -> Met<[[Cell; 2]; 2]> {
    let (ends, [p, q]) = (two_cells(picked.parts[0], "the ends are")?, two_cells(picked.latest(), "a bridge is")?);
    let taken = picked.parts[0] & picked.latest();
    if !taken.is_empty() {
        return misshapen(
            Fault::Shape,
            format!("{} cannot be an end and in the bridge too.", culprit(and(taken))),
            taken,
        );
    }
    let seen = |[p, q]: [Cell; 2]| usize::from(ends[0].sees(p)) + usize::from(ends[1].sees(q));
    let bridge = if seen([q, p]) > seen([p, q]) { [q, p] } else { [p, q] };
    for (end, cell) in ends.into_iter().zip(bridge) {
        sees(end, cell).map_err(|unmet| unmet.under("each end must see one cell of the bridge"))?;
    }
    Ok([ends, bridge])
}

fn bridge_reaches(picked: &Picked) -> Met<String> {
    let [ends, bridge] = spanned(picked)?;
    Ok(format!("{} sees the end {}, and {} sees the end {}.", bridge[0], ends[0], bridge[1], ends[1]))
}

/// X, which links the ends, and Z, which one of them must be.
fn x_and_z(picked: &Picked) -> Met<[Digit; 2]> {
    let pair = picked.board.marks_in(picked.parts[0]);
    match ((pair & picked.linking).single(), (pair - picked.linking).single()) {
        (Some(x), Some(z)) => Ok([x, z]),
        _ => fail(Fault::WrongDigit, format!("the bridge must be on {}.", or(pair)), picked.latest(), picked.linking),
    }
}

fn bridge_is_strong(picked: &Picked) -> Met<String> {
    Ok(strong_link(picked.board, x_and_z(picked)?[0], picked.latest())?.to_string())
}

/// The wing that two ends and a bridge make.
pub fn w_pattern(picked: &Picked) -> Met<Pattern> {
    let ([ends, bridge], [x, z]) = (spanned(picked)?, x_and_z(picked)?);
    let StrongLink { house, .. } = strong_link(picked.board, x, picked.latest())?;
    Ok(Pattern::W { ends, bridge, house, x, z })
}
