//! The conditions of unique rectangles, types 1 to 6 and hidden.

use super::Fault;
use super::judge::{ClaimJudge, Ruling, unseen};
use crate::engine::explain::words::{agree, and, braces, count, houses, number, or, shared_house};
use crate::engine::explain::{Role, paint};
use crate::engine::grid::{Board, CandidateSet, CellSet, Digit, DigitSet, House, HouseSet};
use crate::engine::technique::uniqueness::{Escape, Trap, TrapShape};
use crate::engine::technique::{Pattern, Technique};
use crate::teaching::coach::conditions::{confined, culprit, fail, misshapen, one_house};

/// A type 3 has four corners, and at most six more cells in one house.
const MOST_CELLS: usize = 10;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Type {
    One,
    Two,
    Three,
    Four,
    Five,
    Six,
    Hidden,
}

#[derive(Clone, Copy)]
struct Rectangle {
    corners: CellSet,
    pair: DigitSet,
    /// The corners that have other candidates.
    roof: CellSet,
    extras: DigitSet,
}

pub fn rectangle(judge: &mut ClaimJudge, kind: Type) -> Ruling {
    let has_partners = kind == Type::Three;
    let cells = judge.open_cells(judge.claim.cells().len().clamp(4, if has_partners { MOST_CELLS } else { 4 }))?;
    let is_four = |corners: &CellSet| corners.len() == 4;
    let mut readings: Vec<_> = judge.claim.sets.iter().copied().filter(is_four).collect();
    if readings.is_empty() {
        readings.extend(cells.subsets().filter(is_four));
    }
    judge.best(readings, |judge, corners| {
        shape(judge, corners)?;
        judge.stated_among(judge.board.marks_in(corners))?;
        judge.best(likely_pairs(judge, corners), |judge, pair| read(judge, kind, corners, pair))
    })
}

/// The stated pair; else the candidates of a corner that has just two, and the pairs that the corners have most of.
fn likely_pairs(judge: &ClaimJudge, corners: CellSet) -> Vec<DigitSet> {
    if judge.claim.digits.len() == 2 {
        return vec![judge.claim.digits];
    }
    let pairs = || judge.board.marks_in(corners).subsets().filter(|pair| pair.len() == 2);
    let presence = |pair: DigitSet| pair.iter().map(|digit| judge.holders(digit, corners).len()).sum::<usize>();
    let most = pairs().map(presence).max();
    let is_a_corner = |pair| corners.iter().any(|cell| judge.board.marks(cell) == pair);
    pairs().filter(|&pair| is_a_corner(pair) || Some(presence(pair)) == most).collect()
}

pub fn shape(judge: &mut ClaimJudge, corners: CellSet) -> Ruling<()> {
    let [rows, columns, blocks] =
        [HouseSet::ROWS, HouseSet::COLUMNS, HouseSet::BOXES].map(|kind| kind & corners.houses());
    if rows.len() != 2 || columns.len() != 2 {
        let text = "The four cells must be the corners of a rectangle, in two rows and two columns. These are not.";
        return misshapen(Fault::Shape, text, corners);
    }
    if blocks.len() != 2 {
        let text = format!(
            "The corners must lie in exactly two boxes, but these lie in {}.{}",
            number(blocks.len()),
            if blocks.len() > 2 {
                " Swapping their digits would change each box, so it gives no second solution."
            } else {
                ""
            }
        );
        return misshapen(Fault::Shape, text, corners);
    }
    judge.tick(format!(
        "The corners lie in two rows, two columns and two boxes ({}).",
        and(blocks.iter().map(|block| block.number()))
    ));
    Ok(())
}

fn read(judge: &mut ClaimJudge, kind: Type, corners: CellSet, pair: DigitSet) -> Ruling {
    both_digits(judge, corners, pair)?;
    let roof = judge.holders(!pair, corners);
    let rectangle = Rectangle { corners, pair, roof, extras: judge.board.marks_in(roof) - pair };
    roof_cells(judge, kind, rectangle)?;
    let partners = judge.claim.cells() - corners;
    match kind {
        Type::One => {}
        Type::Two | Type::Five => one_extra(judge, rectangle)?,
        Type::Three => subset(judge, rectangle, partners)?,
        Type::Four => locked(judge, rectangle, roof.common_houses().iter().map(HouseSet::of))?,
        Type::Six => locked(judge, rectangle, [HouseSet::ROWS, HouseSet::COLUMNS].map(|lines| lines & roof.houses()))?,
        Type::Hidden => linked_sides(judge, &Trap::uniform(judge.board, TrapShape::Rectangle, corners, pair))?,
    }
    judge.uniqueness()?;
    let step = judge.found(|pattern| {
        let Pattern::Uniqueness(found) = pattern else { return false };
        let has_partners =
            partners.is_empty() || matches!(found.escape, Escape::Subset { cells, .. } if cells == partners);
        found.trap.cells == corners && found.trap.body.digits() == pair && has_partners
    });
    let has_one_extra = matches!(kind, Type::Two | Type::Five);
    match judge.stray(&step).filter(|target| has_one_extra && rectangle.extras.contains(target.digit)) {
        Some(target) => unseen(target, roof),
        None => Ok(step),
    }
}

/// The two digits must be able to fill the corners in at least one of the two ways.
fn both_digits(judge: &mut ClaimJudge, corners: CellSet, pair: DigitSet) -> Ruling<()> {
    let lacking = |digit: Digit| corners - judge.board.places(digit);
    let lacks_a_side = |digit| lacking(digit).intersects(lacking(digit).any_peers());
    let gaps: CellSet = pair.iter().map(lacking).collect();
    let fits = pair
        .pair()
        .is_some_and(|[a, b]| !lacks_a_side(a) && !lacks_a_side(b) && lacking(b).is_subset(lacking(a).common_peers()));
    if let Some(digit) = pair.iter().max_by_key(|&digit| lacking(digit).len()).filter(|_| !fits) {
        let text =
            format!("The corners must share two candidates, but {digit} is not in {}.", culprit(or(lacking(digit))));
        return fail(Fault::MissingCandidate, text, lacking(digit), digit);
    }
    let text = if gaps.is_empty() { "All four corners have" } else { "The corners could still be filled with just" };
    judge.tick(format!("{text} {}.", and(pair)));
    Ok(())
}

fn roof_cells(judge: &mut ClaimJudge, kind: Type, Rectangle { corners, pair, roof, extras }: Rectangle) -> Ruling<()> {
    let is_side = !roof.common_houses().is_empty();
    let (fits, rule) = match kind {
        Type::One => (roof.len() == 1, "Exactly one corner"),
        Type::Five => (matches!(roof.len(), 2 | 3) && !is_side, "Two opposite corners, or three corners,"),
        Type::Six => (roof.len() == 2 && !is_side, "Exactly two corners, opposite each other,"),
        Type::Hidden => (roof.has_several() && roof != corners, "Two or three corners"),
        Type::Two | Type::Three | Type::Four => (roof.len() == 2 && is_side, "Exactly two corners, on one side,"),
    };
    if !fits {
        let found = if roof.is_empty() { "none".to_owned() } else { culprit(and(roof)).to_string() };
        let text = format!(
            "{rule} must have candidates besides {}. Here {found} {}.",
            and(pair),
            agree(roof.len().max(1), "does", "do")
        );
        return fail(Fault::ExtraCandidate, text, roof, extras);
    }
    judge.keep().cells(Role::SetA, roof);
    let (named, verb) = (paint(Role::SetA, and(roof)), agree(roof.len(), "has", "have"));
    judge.tick(format!("Only {named} {verb} other candidates: {}.", and(extras)));
    Ok(())
}

fn one_extra(judge: &mut ClaimJudge, Rectangle { roof, extras, .. }: Rectangle) -> Ruling<()> {
    if extras.has_several() {
        let text = format!(
            "The extra candidates must all be one digit. With {}, no one digit is forced.",
            culprit(and(extras))
        );
        return fail(Fault::DigitCount, text, roof, extras);
    }
    judge.tick(format!("The extra candidate is {extras} in each of them."));
    Ok(())
}

fn subset(judge: &mut ClaimJudge, Rectangle { roof, extras, .. }: Rectangle, marked: CellSet) -> Ruling<()> {
    if !extras.has_several() {
        let text = format!("Type 3 has two or more extra digits, but here there is only {}.", culprit(extras));
        return fail(Fault::DigitCount, text, roof, extras);
    }
    let board = judge.board;
    let completes = |cells: &CellSet| (board.marks_in(*cells) | extras).len() == cells.len() + 1;
    let in_house = |house: House| {
        let others = (board.open() & house.cells()) - roof;
        others.subsets().filter(move |&cells| cells != others)
    };
    let inferred = || roof.common_houses().iter().flat_map(in_house).filter(completes).min_by_key(|cells| cells.len());
    let Some(partners) = Some(marked).filter(|cells| !cells.is_empty()).or_else(inferred) else {
        let homes = houses(roof.common_houses());
        let text = format!(
            "Taken as one cell, the extras {} make no naked subset with other cells of {homes}.",
            braces(extras)
        );
        return fail(Fault::DigitCount, text, roof, extras);
    };
    judge.keep().cells(Role::SetB, partners);
    one_house(roof | partners).map_err(|unmet| unmet.after("the subset takes in those two corners"))?;
    let (digits, named) = (board.marks_in(partners) | extras, paint(Role::SetB, and(partners)));
    let tally = format!("The extras act as one cell. With {named} that makes {}", count(partners.len() + 1, "cell"));
    if !completes(&partners) {
        let text = format!("{tally}, but they have {}: {}.", count(digits.len(), "digit"), culprit(and(digits)));
        return fail(Fault::DigitCount, text, partners, digits);
    }
    judge.tick(format!("{tally} in {} with just {}.", shared_house(roof | partners), and(digits)));
    Ok(())
}

/// One of the two digits must be confined to the rectangle in one of these choices of houses.
fn locked(
    judge: &mut ClaimJudge,
    Rectangle { corners, pair, .. }: Rectangle,
    choices: impl IntoIterator<Item = HouseSet>,
) -> Ruling<()> {
    let readings = choices.into_iter().flat_map(|homes| pair.iter().map(move |digit| (homes, digit)));
    let elsewhere = |&(homes, digit): &(HouseSet, Digit)| judge.holders(digit, homes.cells() - corners);
    let Some((homes, digit)) = readings.min_by_key(|reading| elsewhere(reading).len()) else { return Ok(()) };
    judge.keep().cells(Role::Area, homes.cells());
    let rule = format!("One of the digits {} must keep to the rectangle in {}", and(pair), houses(homes));
    homes.iter().try_for_each(|house| confined(judge.board, digit, house, corners)).map_err(|it| it.under(&rule))?;
    let places = judge.holders(digit, homes.cells());
    judge.tick(format!("In {}, the {digit} has no place outside the rectangle.", houses(homes))).digit(
        Role::On,
        digit,
        places,
    );
    Ok(())
}

/// Strong links along the sides must be enough for one corner with extras to force all the others.
fn linked_sides(judge: &mut ClaimJudge, trap: &Trap) -> Ruling<()> {
    let (board, expected) = (judge.board, judge.claim.removals & trap.body & *judge.board.live());
    let mut told = Vec::new();
    for (house, digit) in trap.side_links(board) {
        let places = judge.holders(digit, house.cells());
        if !told.contains(&(digit, places)) {
            told.push((digit, places));
            judge.keep().digit(Role::On, digit, places);
            let text = format!("In {house}, the {digit} has no place outside the rectangle.");
            judge.tick(text).cells(Role::Area, house.cells() - trap.cells);
        }
    }
    let is_enough = |board: &Board| {
        let closers = trap.closers(board);
        !closers.is_empty() && expected.is_subset(&closers)
    };
    if is_enough(board) {
        judge.name = if trap.is_linked_in_roof_only(board) { Technique::UniqueRectangle4 } else { judge.name };
        return Ok(());
    }
    let outside = |(house, digit): (House, Digit)| judge.holders(digit, house.cells() - trap.cells);
    let would_do = |side: (House, Digit)| {
        let mut linked = *board;
        linked.eliminate(&CandidateSet::product(side.1, outside(side)));
        is_enough(&linked)
    };
    let sides = trap.roof.houses().iter().flat_map(|house| trap.body.digits().iter().map(move |digit| (house, digit)));
    let loose =
        sides.filter(|&side| !outside(side).is_empty() && judge.holders(side.1, side.0.cells()).intersects(trap.roof));
    let Some((house, digit)) = loose.min_by_key(|&side| (!would_do(side), outside(side).len())) else { return Ok(()) };
    // The rectangle holds for other removals than those that are expected, and no one link would change that.
    if !would_do((house, digit)) && !trap.closers(board).is_empty() {
        return Ok(());
    }
    judge.keep().cells(Role::Area, house.cells());
    let rule = "Strong links along the sides must force all but one of the corners with extras";
    confined(board, digit, house, trap.cells).map_err(|unmet| unmet.under(rule))
}
