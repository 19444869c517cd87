//! The conditions of fireworks.

use super::choices;
use crate::engine::explain::Role;
use crate::engine::explain::words::{and, or};
use crate::engine::grid::{Cell, CellSet, Digit, DigitSet};
use crate::engine::technique::counting::{Firework, Fireworks, Pattern};
use crate::teaching::coach::claim::Fault;
use crate::teaching::coach::claim::judge::{ClaimJudge, Ruling};
use crate::teaching::coach::conditions::{culprit, fail, misshapen};

/// The digits that are tried at each corner of a quadruple: its two, and one that the other corner may have too.
const LIKELIEST: usize = 3;

pub fn fireworks(judge: &mut ClaimJudge) -> Ruling {
    let cells = judge.open_cells(None)?;
    let corners: Vec<Firework> = cells.iter().filter_map(|center| corner(cells, center)).collect();
    let readings: Vec<Fireworks> = match (cells.len(), &corners[..]) {
        (3, &[only]) => {
            let triple = |digits| Fireworks::Triple(Firework { digits, ..only });
            choices(judge, likeliest(judge, only), 3).map(triple).collect()
        }
        // The corners come in reading order, so the first faces the last.
        (4, &[a, b, c, d]) => [[a, d], [b, c]].into_iter().flat_map(|facing| quadruples(judge, facing)).collect(),
        _ => {
            let text = "Fireworks take a cell, one more in its row and one in its column, both outside its box. \
                        A quadruple takes the corners of a rectangle in four boxes.";
            return misshapen(Fault::Shape, text, cells);
        }
    };
    judge.best(readings, |judge, pattern| {
        pattern.parts().iter().try_for_each(|part| read(judge, part))?;
        judge.stated_among(pattern.parts().iter().map(|part| part.digits).collect())?;
        Ok(judge.step(Pattern::Fireworks(pattern), pattern.eliminations(judge.board)))
    })
}

/// The marked cells in the center's row and column, if there is one in each, outside its box.
fn corner(cells: CellSet, center: Cell) -> Option<Firework> {
    let outer = cells - center.block().cells();
    let wings = [(outer & center.row().cells()).single()?, (outer & center.column().cells()).single()?];
    Some(Firework { center, wings, digits: DigitSet::EMPTY })
}

/// The digits that come nearest to being fireworks there.
fn likeliest(judge: &ClaimJudge, firework: Firework) -> DigitSet {
    let Firework { center, .. } = firework;
    let lines = [center.row().cells(), center.column().cells()];
    let strays =
        |digit: Digit| (judge.board.places(digit) & (lines[0] | lines[1])) - center.block().cells() - firework.cells();
    let is_placed = |digit: Digit| lines.iter().any(|&line| !judge.board.places(digit).intersects(line));
    let is_unstated = |digit| !judge.claim.digits.is_empty() && !judge.claim.digits.contains(digit);
    let mut ranked: Vec<Digit> = Digit::all().collect();
    ranked.sort_by_key(|&digit| (is_unstated(digit), is_placed(digit), strays(digit).len()));
    ranked.into_iter().take(LIKELIEST).collect()
}

fn quadruples(judge: &ClaimJudge, [first, second]: [Firework; 2]) -> Vec<Fireworks> {
    let pairs = |firework| {
        let pairs = likeliest(judge, firework).subsets().filter(|digits| digits.len() == 2);
        pairs.map(move |digits| Firework { digits, ..firework })
    };
    let both = pairs(first).flat_map(|a| pairs(second).map(move |b| [a, b]));
    both.filter(|[a, b]| !a.digits.intersects(b.digits)).map(Fireworks::Quadruple).collect()
}

fn read(judge: &mut ClaimJudge, firework: &Firework) -> Ruling<()> {
    let Firework { center, digits, .. } = *firework;
    let (lines, block) = ([center.row(), center.column()], center.block());
    judge.keep().cells(Role::Area, lines[0].cells() | lines[1].cells());
    for digit in digits {
        for line in lines {
            if !judge.board.places(digit).intersects(line.cells()) {
                let text =
                    format!("A digit that a line has already is no firework, and {line} has its {}.", culprit(digit));
                return fail(Fault::MissingCandidate, text, center, digit);
            }
            let strays = judge.holders(digit, line.cells() - block.cells() - firework.cells());
            if !strays.is_empty() {
                let (wing, other) = (and(firework.cells().without(center) & line.cells()), culprit(or(strays)));
                let text = format!(
                    "Outside {block}, {line} may have the {digit} only in {wing}. But it can also go in {other}."
                );
                return fail(Fault::ExtraPlace, text, strays, digit);
            }
        }
        let places = judge.holders(digit, firework.cells());
        judge.keep().digit(Role::On, digit, places);
        let wings = and(firework.wings);
        judge.tick(format!("Outside {block}, the two lines have the {digit} only in {wings}: it is a firework."));
    }
    Ok(())
}
