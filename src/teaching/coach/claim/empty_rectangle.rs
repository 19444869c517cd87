//! The conditions of the Empty Rectangle.

use super::Fault;
use super::judge::{ClaimJudge, Ruling, refuse_removal};
use crate::engine::explain::Role;
use crate::engine::explain::words::or;
use crate::engine::grid::{CandidateSet, Cell, Digit, House, HouseSet};
use crate::engine::technique::single_digit::{Link, Pattern};
use crate::teaching::coach::conditions::{culprit, fail, misshapen};

pub fn empty_rectangle(judge: &mut ClaimJudge) -> Ruling {
    let cells = judge.open_cells(None)?;
    let mut readings = Vec::new();
    for (inner, outer) in
        cells.iter().flat_map(|inner| (cells - inner.block().cells()).iter().map(move |outer| (inner, outer)))
    {
        let house = (inner.house_set() & outer.house_set()).first();
        let block = (cells.without(inner).without(outer).common_houses() & HouseSet::BOXES).first();
        let Some((link, block)) = house.map(|house| Link { house, inner, outer }).zip(block) else { continue };
        if block.crossings().contains(across(link, inner)) && !block.crossings().contains(link.house) {
            readings.push((link, block));
        }
    }
    if readings.is_empty() {
        let text = "The cells must be some in one box, and two more in a line that misses the box. \
                    One of those two must be in line with the box, and the other not.";
        return misshapen(Fault::Shape, text, cells);
    }
    judge.best(judge.likely_digits(cells)?, |judge, digit| {
        judge.best(readings.iter(), |judge, &(link, block)| read(judge, digit, link, block))
    })
}

/// The line that crosses the link's at one of its ends.
fn across(link: Link, end: Cell) -> House {
    if link.house == end.row() { end.column() } else { end.row() }
}

fn read(judge: &mut ClaimJudge, digit: Digit, link: Link, block: House) -> Ruling {
    judge.keep().cells(Role::Area, link.house.cells()).cells(Role::SetA, link.cells());
    judge.strong_link(digit, link.cells())?;
    judge.keep().cells(Role::Area, block.cells());
    let (entry, inside) = (across(link, link.inner), judge.holders(digit, block.cells()));
    if let Some(line) = (inside.common_houses() & HouseSet::LINES).first() {
        let text =
            format!("In {block}, the {digit} lies in {line} alone. That is locked candidates, which needs no link.");
        return fail(Fault::Shape, text, inside, digit);
    }
    let off_cross = |exit: &House| inside - entry.cells() - exit.cells();
    let exits = block.crossings().iter().filter(|line| line.kind() == link.house.kind());
    let Some(exit) = exits.min_by_key(|exit| off_cross(exit).len()) else { return Ok(None) };
    let strays = off_cross(&exit);
    if !strays.is_empty() {
        let rule = format!("In {block}, the {digit} must lie on a cross of two lines, such as {entry} and {exit}");
        return fail(
            Fault::ExtraPlace,
            format!("{rule}. But it can also go in {}.", culprit(or(strays))),
            strays,
            digit,
        );
    }
    judge.tick(format!("In {block}, the {digit} lies only on the cross of {entry} and {exit}.")).digit(
        Role::On,
        digit,
        inside,
    );
    let target = exit.cells() & across(link, link.outer).cells();
    let step =
        judge.step(Pattern::EmptyRectangle { digit, link, block, entry, exit }, CandidateSet::product(digit, target));
    match judge.stray(&step) {
        Some(stray) if stray.digit == digit => refuse_removal(
            Fault::WrongHouse,
            stray,
            format_args!("the target is where {exit} meets {}", across(link, link.outer)),
        ),
        _ => Ok(step),
    }
}
