//! The conditions of BUG+1.

use super::Fault;
use super::judge::{ClaimJudge, Ruling};
use crate::engine::explain::words::{and, braces, count, houses, number};
use crate::engine::explain::{Role, paint};
use crate::engine::grid::{Candidate, Cell, CellSet, Digit, House};
use crate::engine::technique::uniqueness::bug::{NotBug, plus_one};
use crate::teaching::coach::conditions::{culprit, fail, misshapen};

/// More cells than this are counted rather than named.
const NAMED: usize = 4;

pub fn bug(judge: &mut ClaimJudge) -> Ruling {
    let marked = judge.open_cells(judge.claim.cells().len().min(1))?;
    let (extra, miscounted) = match plus_one(&judge.board.assuming_unique()) {
        Ok(extra) | Err(NotBug::NotUnique(extra)) => (extra, None),
        Err(NotBug::NotTwice { extra, house, digit }) => (extra, Some((digit, house))),
        Err(NotBug::NoTriple(cell)) => return no_triple(judge, cell, marked),
        Err(NotBug::SeveralCells(cells)) => return several_cells(cells, marked),
        Err(NotBug::TooFewCandidates(cell)) => return wrong_size(judge, cell, "Every empty cell needs at least two"),
        Err(NotBug::TooManyCandidates(cell)) => return wrong_size(judge, cell, "The odd cell needs exactly three"),
        Err(NotBug::NoExtra) => {
            let text = "BUG+1 needs one cell with three candidates, and no cell here has more than two.";
            return misshapen(Fault::MissingCandidate, text, marked);
        }
    };
    let Candidate { cell, digit } = extra;
    odd_cell(judge, cell, marked)?;
    if let Some(stated) = judge.claim.digits.without(digit).first() {
        return not_thrice(judge, cell, stated, Fault::WrongDigit, &format!("{stated} cannot be the extra digit."));
    }
    let thrice = judge.holders(digit, cell.house_set().cells());
    judge.tick(format!("{digit} appears three times in each of {}.", houses(cell.house_set()))).digit(
        Role::On,
        digit,
        thrice,
    );
    if let Some((other, house)) = miscounted {
        let places = judge.holders(other, house.cells());
        judge.keep().cells(Role::Area, house.cells());
        let text = format!(
            "Apart from that {digit}, every candidate must appear exactly twice in each house. But in {house}, {}.",
            has_places(other, places)
        );
        return fail(Fault::HouseCount, text, places, other);
    }
    judge.tick(format!("Without the {digit} in {cell}, every candidate appears exactly twice in each of its houses."));
    judge.uniqueness()?;
    Ok(judge.found(|_| true))
}

fn odd_cell(judge: &mut ClaimJudge, cell: Cell, marked: CellSet) -> Ruling<()> {
    if let Some(other) = marked.without(cell).first() {
        let text = format!("The cell with three candidates is {cell}. {} has only two.", culprit(other));
        return misshapen(Fault::MissingCandidate, text, other);
    }
    judge.keep().cells(Role::Pivot, cell);
    let (named, digits) = (paint(Role::Pivot, cell), braces(judge.board.marks(cell)));
    judge.tick(format!("{named} has three candidates, {digits}, and every other empty cell has two."));
    Ok(())
}

fn wrong_size(judge: &ClaimJudge, cell: Cell, rule: &str) -> Ruling {
    let marks = judge.board.marks(cell);
    let fault = if marks.len() < 2 { Fault::MissingCandidate } else { Fault::ExtraCandidate };
    fail(fault, format!("{rule} candidates, but {} has {}.", culprit(cell), number(marks.len())), cell, marks)
}

fn several_cells(cells: CellSet, marked: CellSet) -> Ruling {
    let named = if cells.len() <= NAMED { and(cells).to_string() } else { count(cells.len(), "cell").to_string() };
    let text = format!(
        "Only one cell may have more than two candidates, but {} do. Any of them could be the one that breaks the pattern.",
        culprit(named)
    );
    misshapen(Fault::SecondTrivalueCell, text, cells - marked)
}

fn no_triple(judge: &mut ClaimJudge, cell: Cell, marked: CellSet) -> Ruling {
    odd_cell(judge, cell, marked)?;
    let misses = |digit| cell.houses().iter().filter(|house| judge.holders(digit, house.cells()).len() != 3).count();
    let digits = judge.board.marks(cell).iter();
    let nearest = digits.min_by_key(|&digit| (!judge.claim.digits.contains(digit), misses(digit)));
    nearest.map_or(Ok(None), |digit| {
        not_thrice(
            judge,
            cell,
            digit,
            Fault::HouseCount,
            &format!("None of the digits of {cell} can be the extra one."),
        )
    })
}

fn not_thrice(judge: &mut ClaimJudge, cell: Cell, digit: Digit, fault: Fault, opening: &str) -> Ruling {
    let places = |house: House| judge.holders(digit, house.cells());
    let house = cell.houses().into_iter().find(|&house| places(house).len() != 3).unwrap_or(cell.row());
    let places = places(house);
    judge.keep().cells(Role::Area, house.cells());
    let rule = "That digit must appear three times in the cell's row, column and box alike";
    fail(fault, format!("{opening} {rule}, but in {house}, {}.", has_places(digit, places)), places, digit)
}

fn has_places(digit: Digit, places: CellSet) -> String {
    format!("the {} has {}", culprit(digit), count(places.len(), "place"))
}
