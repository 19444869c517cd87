//! Claims of Sue de Coq, strict and extended: which cells are which part, and which removals follow.

use super::Fault;
use super::judge::{ClaimJudge, Ruling, refuse_removal};
use crate::engine::explain::Role;
use crate::engine::explain::words::{agree, and, count, or};
use crate::engine::grid::{Candidate, CellSet, House, HouseSet};
use crate::engine::technique::als::{self, Als, SueDeCoq};
use crate::engine::technique::{Pattern, Technique};
use crate::teaching::coach::conditions::{culprit, misshapen};
use crate::teaching::coach::parts::{self, Picked};

pub const NOT_EXTENDED: &str =
    "Nor is it a valid Extended Sue de Coq, in which each digit from outside must bring one more cell to its side.";

pub fn sue_de_coq(judge: &mut ClaimJudge) -> Ruling {
    let cells = judge.open_cells(None)?;
    let crossings = HouseSet::LINES.iter().flat_map(|line| line.crossings().iter().map(move |block| (line, block)));
    let fit = |(line, block): (House, House)| {
        ((cells & line.cells() & block.cells()).has_several(), (cells & (line.cells() | block.cells())).len())
    };
    let best = crossings.clone().map(fit).max();
    judge.best(crossings.filter(|&crossing| Some(fit(crossing)) == best), |judge, (line, block)| at(judge, line, block))
}

fn at(judge: &mut ClaimJudge, line: House, block: House) -> Ruling {
    let cells = judge.claim.cells();
    let strays = cells - line.cells() - block.cells();
    judge.keep().cells(Role::Area, line.cells() | block.cells());
    if !strays.is_empty() {
        let (named, verb) = (culprit(and(strays)), agree(strays.len(), "is", "are"));
        let text = format!(
            "The cells must lie in one line and one box that cross. {named} {verb} in neither {line} nor {block}."
        );
        return misshapen(Fault::Shape, text, strays);
    }
    let middle = cells & line.cells() & block.cells();
    if !middle.has_several() {
        let marked = count(middle.len(), "cell");
        let text = format!(
            "The intersection needs two or three cells where {line} crosses {block}. You marked {marked} there."
        );
        return misshapen(Fault::Shape, text, middle);
    }
    judge.best(splits(judge, line, block), read)
}

/// The ways to take the marked cells as intersection, line side and box side.
fn splits(judge: &ClaimJudge, line: House, block: House) -> Vec<[CellSet; 3]> {
    let (cells, line, block) = (judge.claim.cells(), line.cells(), block.cells());
    if let [a, b, c] = judge.claim.sets[..] {
        let orders = [[a, b, c], [a, c, b], [b, a, c], [b, c, a], [c, a, b], [c, b, a]].into_iter();
        let is_disjoint = a.len() + b.len() + c.len() == cells.len();
        let fits =
            |[middle, l, b]: &[CellSet; 3]| middle.is_subset(line & block) && l.is_subset(line) && b.is_subset(block);
        let as_marked: Vec<_> = orders.filter(|order| is_disjoint && fits(order)).collect();
        if !as_marked.is_empty() {
            return as_marked;
        }
    }
    let (middle, in_line, in_box) = (cells & line & block, cells - block, cells - line);
    // In the extended form, one of three cells of the crossing may belong to a side.
    let movable = middle.iter().filter(|_| middle.len() == 3 && judge.technique() == Technique::ExtendedSueDeCoq);
    let moved = movable.flat_map(|cell| {
        [[middle.without(cell), in_line.with(cell), in_box], [middle.without(cell), in_line, in_box.with(cell)]]
    });
    [[middle, in_line, in_box]].into_iter().chain(moved).collect()
}

fn read(judge: &mut ClaimJudge, [intersection, line_side, box_side]: [CellSet; 3]) -> Ruling {
    let (board, all) = (judge.board, [intersection, line_side, box_side, judge.claim.cells()]);
    judge.keep().cells(Role::SetA, line_side).cells(Role::SetB, box_side);
    judge.parts(&all)?;
    judge.stated_among(board.marks_in(judge.claim.cells()))?;
    let pattern = parts::sue_de_coq::pattern(&Picked::new(board, judge.technique(), &all))?;
    judge.name = if pattern.is_strict(board) { Technique::SueDeCoq } else { Technique::ExtendedSueDeCoq };
    let step = judge.step(Pattern::Als(als::Pattern::SueDeCoq(pattern)), pattern.eliminations(board));
    judge.stray(&step).map_or(Ok(step), |target| refuse(judge, &pattern, target))
}

fn refuse(judge: &ClaimJudge, pattern: &SueDeCoq, target: Candidate) -> Ruling {
    let Candidate { cell, digit } = target;
    let is_locked = |side: &Als| (side.digits | pattern.intersection_only()).contains(digit);
    let sectors = pattern.sectors().into_iter().zip(["the line side", "the box side"]);
    let (homes, owners): (Vec<_>, Vec<_>) =
        sectors.filter(|((_, side), _)| is_locked(side)).map(|((house, _), owner)| (house, owner)).unzip();
    if judge.claim.cells().contains(cell) {
        return refuse_removal(Fault::WrongRemoval, target, "that cell is part of the pattern");
    }
    match (&homes[..], &owners[..]) {
        ([], _) => refuse_removal(Fault::WrongRemoval, target, format_args!("{digit} is not a digit of the pattern")),
        ([house], [owner]) => refuse_removal(
            Fault::WrongHouse,
            target,
            format_args!("{digit} belongs to {owner}, so it is locked in {house} only"),
        ),
        _ => {
            refuse_removal(Fault::WrongHouse, target, format_args!("{digit} goes only from the rest of {}", or(&homes)))
        }
    }
}
