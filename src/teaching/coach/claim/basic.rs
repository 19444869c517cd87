//! The conditions of singles, locked candidates and subsets.

use super::Fault;
use super::judge::{ClaimJudge, Ruling, refuse_removal, unseen};
use crate::engine::explain::Role;
use crate::engine::explain::words::{agree, and, capital, count, houses, number, or};
use crate::engine::grid::{Candidate, CandidateSet, Cell, CellSet, Constraint, Digit, DigitSet, House, HouseSet};
use crate::engine::technique::Technique;
use crate::engine::technique::intersection::Intersection;
use crate::engine::technique::single::Single;
use crate::engine::technique::subset::Subset;
use crate::teaching::coach::conditions::{confined, culprit, fail, misshapen, one_house};

/// By size, the naked before the hidden.
pub const SUBSETS: &[Technique] = &[
    Technique::NakedPair,
    Technique::HiddenPair,
    Technique::NakedTriple,
    Technique::HiddenTriple,
    Technique::NakedQuad,
    Technique::HiddenQuad,
];

pub fn single_place(judge: &mut ClaimJudge) -> Ruling {
    single(judge, only_place)
}

pub fn single_digit(judge: &mut ClaimJudge) -> Ruling {
    single(judge, |judge, candidate, _| only_digit(judge, candidate))
}

/// `truth` finds the cell or house in which the candidate is the last.
fn single(judge: &mut ClaimJudge, truth: fn(&mut ClaimJudge, Candidate, House) -> Ruling<Constraint>) -> Ruling {
    let cells = judge.open_cells(1)?;
    let digits = judge.likely_digits(cells)?;
    let in_each_house = |cell: Cell| cell.houses().into_iter().rev().map(move |house| (cell, house));
    let places = cells.iter().flat_map(in_each_house);
    let readings =
        places.flat_map(|(cell, house)| digits.iter().map(move |digit| (Candidate::new(cell, digit), house)));
    judge.best(readings, |judge, (candidate, house)| {
        let truth = truth(judge, candidate, house)?;
        Ok(judge.placing(Single { candidate, truth }, candidate))
    })
}

fn only_digit(judge: &mut ClaimJudge, Candidate { cell, digit }: Candidate) -> Ruling<Constraint> {
    let others = judge.board.marks(cell).without(digit);
    if !others.is_empty() {
        let text = format!("Besides {digit}, {cell} can still be {}.", culprit(or(others)));
        return fail(Fault::ExtraCandidate, text, cell, others);
    }
    judge.tick(format!("{digit} is the only candidate of {cell}."));
    Ok(Constraint::Cell(cell))
}

fn only_place(judge: &mut ClaimJudge, Candidate { cell, digit }: Candidate, house: House) -> Ruling<Constraint> {
    judge.keep().cells(Role::Area, house.cells());
    let others = (judge.board.open() & house.cells()).without(cell);
    if judge.technique() == Technique::FullHouse && !others.is_empty() {
        let (named, verb) = (culprit(and(others)), agree(others.len(), "is", "are"));
        let text = format!("{cell} is not the last empty cell of any house. In {house}, {named} {verb} empty too.");
        return misshapen(Fault::ExtraPlace, text, others);
    }
    confined(judge.board, digit, house, cell.into())?;
    judge.tick(format!("In {house}, the {digit} has no place but {cell}."));
    Ok(Constraint::House(house, digit))
}

pub fn intersection(judge: &mut ClaimJudge) -> Ruling {
    let cells = judge.open_cells(None)?;
    let homes = cells.common_houses();
    let (Some(line), Some(block)) = ((homes & HouseSet::LINES).single(), (homes & HouseSet::BOXES).single()) else {
        let text = "Locked candidates are two or three cells that share both a box and a row or column. These do not.";
        return misshapen(Fault::Shape, text, cells);
    };
    judge.tick(format!("The cells lie where {line} crosses {block}.")).cells(Role::Area, homes.cells());
    let (base, cover) = if judge.technique() == Technique::Pointing { (block, line) } else { (line, block) };
    judge.keep().cells(Role::Area, base.cells());
    judge.best(judge.likely_digits(cells)?, |judge, digit| {
        confined(judge.board, digit, base, cover.cells() & judge.board.places(digit))?;
        judge.tick(format!("In {base}, the {digit} has no place outside {cover}."));
        let step =
            judge.step(Intersection { digit, base, cover }, CandidateSet::product(digit, cover.cells() - base.cells()));
        match judge.stray(&step) {
            Some(target) if target.digit == digit => {
                refuse_removal(Fault::WrongHouse, target, format_args!("{digit} goes only from the rest of {cover}"))
            }
            _ => Ok(step),
        }
    })
}

pub fn subset(judge: &mut ClaimJudge) -> Ruling {
    let rank = SUBSETS.iter().position(|&subset| subset == judge.technique()).unwrap_or(0);
    let (size, hidden) = (2 + rank / 2, rank % 2 == 1);
    let cells = judge.open_cells(size)?;
    one_house(cells)?;
    judge.tick(format!("The {} share {}.", count(size, "cell"), houses(cells.common_houses())));
    judge.best(cells.common_houses(), |judge, house| {
        judge.keep().cells(Role::Area, house.cells());
        let digits = if hidden { hidden_digits(judge, cells, house)? } else { naked_digits(judge, cells)? };
        let subset = Subset { house, cells, digits, hidden };
        let step = judge.step(subset, subset.eliminations(judge.board));
        match judge.stray(&step) {
            Some(target) if hidden => refuse_removal(
                Fault::WrongRemoval,
                target,
                "a hidden subset only removes other digits from its own cells",
            ),
            Some(target) if digits.contains(target.digit) => unseen(target, cells),
            _ => Ok(step),
        }
    })
}

fn naked_digits(judge: &mut ClaimJudge, cells: CellSet) -> Ruling<DigitSet> {
    let (digits, size) = (judge.board.marks_in(cells), cells.len());
    if digits.len() != size {
        let spare = judge.spare_digits(cells, digits.len().saturating_sub(size));
        let text = format!(
            "Between them the cells have {}, {}. {} cells can use up only {}, so each digit may still go elsewhere.",
            count(digits.len(), "digit"),
            and(digits.iter().map(|digit| if spare.contains(digit) {
                culprit(digit).to_string()
            } else {
                digit.to_string()
            })),
            capital(number(size)),
            number(size),
        );
        return fail(Fault::DigitCount, text, judge.holders(spare, cells), spare);
    }
    judge.stated_among(digits)?;
    judge.tick(format!("Between them they have just {}: {}.", count(size, "digit"), and(digits)));
    Ok(digits)
}

fn hidden_digits(judge: &mut ClaimJudge, cells: CellSet, house: House) -> Ruling<DigitSet> {
    let (present, size) = (judge.board.marks_in(cells), cells.len());
    judge.stated_among(present)?;
    // The stated digits first, and then those that come nearest to being confined.
    let elsewhere = |digit: Digit| ((judge.board.places(digit) & house.cells()) - cells).len();
    let mut ranked: Vec<_> = present.iter().collect();
    ranked.sort_by_key(|&digit| (!judge.claim.digits.contains(digit), elsewhere(digit)));
    let digits: DigitSet = ranked.into_iter().take(size).collect::<DigitSet>() | judge.claim.digits;
    if digits.len() != size {
        let text = format!(
            "{} is about {}, but here there are {}.",
            judge.technique(),
            count(size, "digit"),
            number(digits.len())
        );
        return fail(Fault::DigitCount, text, cells, digits);
    }
    for digit in digits {
        confined(judge.board, digit, house, cells & judge.board.places(digit))?;
    }
    let own = CandidateSet::product(digits, cells) & *judge.board.live();
    judge
        .tick(format!("In {house}, the digits {} have no place outside these cells.", and(digits)))
        .candidates(Role::On, own);
    Ok(digits)
}
