//! The conditions of the Avoidable Rectangle, and of deadly patterns larger than a rectangle.

use super::judge::{ClaimJudge, Ruling};
use super::{Fault, rectangle};
use crate::engine::explain::words::{agree, and, count, listed, number, or};
use crate::engine::explain::{Role, paint};
use crate::engine::grid::{CandidateSet, Cell, CellSet, Digit, DigitSet, House, HouseSet};
use crate::engine::technique::Pattern;
use crate::engine::technique::uniqueness::Escape;
use crate::teaching::coach::conditions::{culprit, fail, misshapen};

const FEWEST_IN_A_LOOP: usize = 6;

pub fn avoidable(judge: &mut ClaimJudge) -> Ruling {
    let (cells, board) = (judge.marked_cells(4)?, judge.board);
    rectangle::shape(judge, cells)?;
    let (givens, solved) = (cells & board.givens(), cells - board.open());
    if !givens.is_empty() {
        let text = format!(
            "{} {} given, and a given cannot be swapped.",
            culprit(and(givens)),
            agree(givens.len(), "is", "are")
        );
        return misshapen(Fault::FilledCell, text, givens);
    }
    if !matches!(solved.len(), 2 | 3) {
        let text = format!("Two or three corners must hold digits that you placed. Here {} do.", number(solved.len()));
        return misshapen(Fault::CellCount, text, cells);
    }
    judge.tick(format!("You placed the digits in {}: none is a given.", and(solved)));
    let opposite = |cell: Cell| (cells - cell.peers()).without(cell);
    let mut pair = DigitSet::EMPTY;
    for cell in cells {
        let shared = opposite(cell).iter().fold(board.digits(cell), |shared, other| shared & board.digits(other));
        if shared.is_empty() {
            let text = format!(
                "Opposite corners must be able to hold the same digit, but {cell} and {} cannot.",
                culprit(opposite(cell))
            );
            return misshapen(Fault::MissingCandidate, text, opposite(cell));
        }
        pair |= shared;
    }
    judge.stated_among(pair)?;
    judge.tick("Each corner can hold the same digit as the one opposite.");
    conclude(judge, cells)
}

pub fn unique_loop(judge: &mut ClaimJudge) -> Ruling {
    let cells = body(judge)?;
    if cells.len() < FEWEST_IN_A_LOOP {
        let text = format!("A Unique Loop takes six cells or more, and you marked {}.", number(cells.len()));
        return misshapen(Fault::CellCount, text, cells);
    }
    if let Some(house) = cells.houses().iter().find(|house| (cells & house.cells()).len() != 2) {
        let inside = cells & house.cells();
        let text = format!(
            "Each house on the way must hold exactly two of the cells, but {house} holds {}.",
            culprit(and(inside))
        );
        return misshapen(Fault::Shape, text, inside);
    }
    let (mut halves, mut wave) = ([CellSet::EMPTY; 2], cells.first().map_or(cells, CellSet::of));
    while !wave.is_empty() {
        halves = [halves[1] | wave, halves[0]];
        wave = (wave.any_peers() & cells) - halves[0] - halves[1];
    }
    if halves[0] | halves[1] != cells || halves.iter().any(|half| half.intersects(half.any_peers())) {
        return misshapen(
            Fault::Shape,
            "The cells must form one loop that two digits can fill in turn. These do not.",
            cells,
        );
    }
    judge.tick("The cells form a loop, with two of them in each house on the way.");
    let pair = commonest(judge, cells, 2);
    if let Some(digit) = pair.iter().find(|&digit| judge.holders(digit, cells) != cells) {
        let lacking = cells - judge.holders(digit, cells);
        let text = format!("The cells must share two candidates, but {digit} is not in {}.", culprit(or(lacking)));
        return fail(Fault::MissingCandidate, text, lacking, digit);
    }
    judge.tick(format!("Every cell has {}.", and(pair)));
    extras(judge, cells, pair, cells.len())?;
    conclude(judge, cells)
}

pub fn extended_rectangle(judge: &mut ClaimJudge) -> Ruling {
    let cells = body(judge)?;
    let spread = [HouseSet::ROWS, HouseSet::COLUMNS].map(|kind| (kind & cells.houses()).len());
    if cells.len() != 6 || spread[0] * spread[1] != 6 || spread.contains(&1) {
        let fault = if cells.len() == 6 { Fault::Shape } else { Fault::CellCount };
        return misshapen(
            fault,
            "The cells must be three in one line, and the three that face them in another.",
            cells,
        );
    }
    let blocks = HouseSet::BOXES & cells.houses();
    let is_whole = |block: House| {
        let inside = cells & block.cells();
        inside.len() * blocks.len() == cells.len() && matches!(blocks.len(), 2 | 3)
    };
    if !blocks.iter().all(is_whole) {
        let text =
            "A swap must leave each box its digits. So each box must hold one couple, or one line's three cells.";
        return misshapen(Fault::Shape, text, cells);
    }
    judge.tick("The cells face each other in three couples, which can trade digits without changing a box.");
    extras(judge, cells, commonest(judge, cells, 3), 2)?;
    conclude(judge, cells)
}

/// The player marks the cells that have more than two candidates.
pub fn grave(judge: &mut ClaimJudge) -> Ruling {
    let (marked, board) = (judge.open_cells(None)?, judge.board);
    if let Some(cell) = board.open().iter().find(|&cell| !board.marks(cell).has_several()) {
        let text = format!("Every empty cell needs at least two candidates, but {} has one.", culprit(cell));
        return fail(Fault::MissingCandidate, text, cell, board.marks(cell));
    }
    let roof: CellSet = board.open().iter().filter(|&cell| board.marks(cell).len() > 2).collect();
    if !roof.is_subset(marked) {
        let (others, verb) = (roof - marked, agree((roof - marked).len(), "has", "have"));
        let named =
            if others.len() > 4 { count(others.len(), "other cell").to_string() } else { and(others).to_string() };
        let text =
            format!("Every cell that is not marked must have two candidates, but {} {verb} more.", culprit(named));
        return misshapen(Fault::SecondTrivalueCell, text, others);
    }
    if let Some(cell) = (marked - roof).first() {
        return misshapen(
            Fault::MissingCandidate,
            format!("{} has only two candidates, so no extra one.", culprit(cell)),
            cell,
        );
    }
    judge.tick(format!("Every empty cell has two candidates, apart from {}.", paint(Role::Pivot, listed(roof))));
    let is_incurable = |&(house, digit): &(House, Digit)| {
        let places = judge.holders(digit, house.cells());
        places.len() == 1 || (places - roof).len() > 2
    };
    if let Some((house, digit)) =
        House::all().flat_map(|house| Digit::all().map(move |digit| (house, digit))).find(is_incurable)
    {
        let places = judge.holders(digit, house.cells());
        let text = format!(
            "Without the extras, each digit must have two places in a house. But {house} has {} for {}.",
            count(places.len(), "place"),
            culprit(digit)
        );
        return fail(Fault::HouseCount, text, places, digit);
    }
    judge.uniqueness()?;
    let text = "No choice of extra candidates both leaves each digit twice in its houses and removes anything.";
    judge.found(|_| true).map_or_else(|| misshapen(Fault::HouseCount, text, roof), |step| Ok(Some(step)))
}

/// The pattern's own cells: the largest set, where the cells of a subset are marked apart.
fn body(judge: &mut ClaimJudge) -> Ruling<CellSet> {
    let cells = judge.open_cells(None)?;
    Ok(judge
        .claim
        .sets
        .iter()
        .copied()
        .filter(|set| set.len() >= FEWEST_IN_A_LOOP)
        .max_by_key(|set| set.len())
        .unwrap_or(cells))
}

/// The digits that the pattern is most likely about: those stated, or those that leave the fewest cells with extras.
fn commonest(judge: &ClaimJudge, cells: CellSet, how_many: usize) -> DigitSet {
    let choices = judge.board.marks_in(cells).subsets().filter(|digits| digits.len() == how_many);
    let misfit = |&digits: &DigitSet| {
        let extras = CandidateSet::product(!digits, cells) & *judge.board.live();
        (digits != judge.claim.digits, extras.cells().len(), extras.len())
    };
    choices.min_by_key(misfit).unwrap_or_default()
}

/// The extra candidates must lie so that something follows from one of them being true.
fn extras(judge: &mut ClaimJudge, cells: CellSet, digits: DigitSet, most_cells: usize) -> Ruling<()> {
    judge.stated_among(digits)?;
    let roof = judge.holders(!digits, cells);
    let extras = judge.board.marks_in(roof) - digits;
    let is_usable = !extras.has_several() || roof.len() <= 2 && !roof.common_houses().is_empty();
    if roof.is_empty() || roof == cells || roof.len() > most_cells || !is_usable {
        let text = format!(
            "Candidates besides {} must be in one cell, in two that see each other, or all one digit. Here they are in {}.",
            and(digits),
            culprit(count(roof.len(), "cell"))
        );
        return fail(Fault::ExtraCandidate, text, roof, extras);
    }
    judge.keep().cells(Role::SetA, roof);
    let (named, verb) = (paint(Role::SetA, listed(roof)), agree(roof.len(), "has", "have"));
    judge.tick(format!("Besides {}, only {named} {verb} candidates: {}.", and(digits), and(extras)));
    Ok(())
}

fn conclude(judge: &mut ClaimJudge, cells: CellSet) -> Ruling {
    judge.uniqueness()?;
    let partners = judge.claim.cells() - cells;
    Ok(judge.found(|pattern| {
        let Pattern::Uniqueness(found) = pattern else { return false };
        found.trap.cells == cells
            && (partners.is_empty() || matches!(found.escape, Escape::Subset { cells, .. } if cells == partners))
    }))
}
