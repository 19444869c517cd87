//! Searching for singles, locked candidates and subsets.

use super::stage::{HuntStage, Method, Site, fit, places_by_house, require};
use crate::engine::explain::Role;
use crate::engine::explain::words::{and, braces, count, houses, number, or};
use crate::engine::grid::{Board, Cell, CellSet, Digit, DigitSet, House, HouseSet};
use crate::engine::technique::{Pattern, Step, Technique};
use crate::teaching::coach::conditions::{all_places, one_cell, one_house};
use crate::teaching::course::question::Reply::{self, Cells};

pub const SINGLE: Method = Method::listed(single_trails, single);
pub const INTERSECTION: Method = Method::listed(intersection_trails, intersection);
pub const SUBSET: Method = Method::listed(subset_trails, subset);

fn single_trails(_: &Board, step: &Step) -> Vec<Vec<Reply>> {
    let Pattern::Single(single) = step.pattern else { return Vec::new() };
    let digit = (step.technique == Technique::HiddenSingle).then_some(Reply::Digit(single.candidate.digit));
    vec![digit.into_iter().chain([Cells(single.candidate.cell.into())]).collect()]
}

fn single(site: &Site) -> Option<HuntStage> {
    let board = site.board;
    Some(match *site.picks {
        [] if site.technique() == Technique::FullHouse => last_gap(board),
        [] if site.technique() == Technique::NakedSingle => last_digit(board),
        [] => HuntStage::each_digit(board, |digit| {
            format!("Each house that lacks {digit} has two places or more for it.")
        })
        .asking("Pick a digit to look for.", "One that is on the board many times has the fewest places left."),
        [Reply::Digit(digit)] => last_place(board, digit),
        [Reply::Digit(digit), Cells(cell)] => HuntStage::result().asking(
            format!("So what goes in {cell}? Enter it."),
            format!("A house of {cell} has no other place for {digit}."),
        ),
        [Cells(cell)] => HuntStage::result().within(cell.any_peers()).asking(
            format!("Which digit is left for {cell}? Enter it."),
            "Count from 1 to 9, and look for each in its row, its column and its box. One is not there.",
        ),
        _ => return None,
    })
}

fn last_gap(board: Board) -> HuntStage {
    let check = move |cells| {
        let cell = one_cell(cells)?;
        let gaps = |house: House| (house.cells() & board.open()).len();
        let fullest = cell.houses().into_iter().min_by_key(|&house| gaps(house)).unwrap_or(cell.row());
        require(gaps(fullest) == 1, || {
            format!("Even the fullest house of {cell}, {fullest}, has {}.", count(gaps(fullest), "gap"))
        })?;
        Ok(fit(format!("{cell} is the only gap in {fullest}."), ""))
    };
    HuntStage::cells(Role::Pivot, check).trying_each(board.open()).asking(
        "Find a row, a column or a box with just one gap. Mark the gap.",
        "Run your eye along each, and leave it at the second gap.",
    )
}

fn last_digit(board: Board) -> HuntStage {
    let check = move |cells| {
        let cell = one_cell(cells)?;
        require(!board.marks(cell).has_several(), || format!("{cell} could still be {}.", or(board.marks(cell))))?;
        Ok(fit(format!("Eight digits are ruled out of {cell}."), ""))
    };
    HuntStage::cells(Role::Pivot, check).trying_each(board.open()).asking(
        "Find a cell with only one digit left. Mark it.",
        "Try where a crowded row crosses a crowded column, and give up on a cell once two digits fit.",
    )
}

fn last_place(board: Board, digit: Digit) -> HuntStage {
    let check = move |cells| {
        let cell: Cell = one_cell(cells)?;
        let holder = (board.filled()[digit] & cell.peers()).first();
        holder.map_or(Ok(()), |holder| Err(format!("{cell} sees the {digit} in {holder}.")))?;
        let house = all_places(&board, digit, cells, HouseSet::ALL)?;
        Ok(fit(format!("In {house}, the {digit} has no place but {cell}."), ""))
    };
    HuntStage::cells(Role::Pivot, check).about(digit).trying_each(board.places(digit)).asking(
        format!("Find a house with just one place left for {digit}. Mark that cell."),
        format!("From each {digit}, rule out its row, its column and its box."),
    )
}

fn intersection_trails(board: &Board, step: &Step) -> Vec<Vec<Reply>> {
    let Pattern::Intersection(locked) = step.pattern else { return Vec::new() };
    vec![vec![Reply::Digit(locked.digit), Cells(board.places(locked.digit) & locked.base.cells())]]
}

fn intersection(site: &Site) -> Option<HuntStage> {
    let (board, Pattern::Intersection(locked)) = (site.board, &site.step.pattern) else { return None };
    let (bases, base, cover) = match site.technique() == Technique::Pointing {
        true => (HouseSet::BOXES, "box", "line"),
        false => (HouseSet::LINES, "line", "box"),
    };
    Some(match *site.picks {
        [] => HuntStage::each_digit(board, move |digit| {
            format!("No {base} has its {digit}s in one {cover} that holds others too.")
        })
        .asking("Pick a digit to look at.", format!("For each digit, go {base} by {base}.")),
        [Reply::Digit(digit)] => {
            let check = move |cells: CellSet| {
                let house = all_places(&board, digit, cells, bases)?;
                let other = (cells.common_houses() - bases).single();
                let other =
                    other.ok_or_else(|| format!("The {digit}s of {house} are not two or three in one {cover}."))?;
                Ok(fit(
                    format!("The {digit}s of {house} all lie in {other}."),
                    format!("But {other} has no other {digit} to remove."),
                ))
            };
            HuntStage::cells(Role::Pivot, check)
                .about(digit)
                .growing()
                .trying(places_by_house(&board, digit, bases).map(Cells))
                .asking(
                    format!("Find a {base} whose {digit}s all lie in one {cover}. Mark them."),
                    format!("Only a {base} with two or three {digit}s can do."),
                )
        }
        [Reply::Digit(digit), _] => HuntStage::result().about(digit).within(locked.cover.cells()).asking(
            format!("One of these is the {digit} of {}. What goes?", locked.cover),
            format!("Strike every other {digit} in {}.", locked.cover),
        ),
        _ => return None,
    })
}

fn subset_trails(board: &Board, step: &Step) -> Vec<Vec<Reply>> {
    let Pattern::Subset(subset) = step.pattern else { return Vec::new() };
    if !subset.hidden {
        return subset.cells.iter().map(|seed| vec![Cells(seed.into()), Cells(subset.cells)]).collect();
    }
    let from =
        |digit| vec![Reply::Digit(digit), Cells(board.places(digit) & subset.house.cells()), Cells(subset.cells)];
    let shortened = |mut trail: Vec<Reply>| {
        trail.dedup();
        trail
    };
    subset.digits.iter().map(from).map(shortened).collect()
}

fn subset(site: &Site) -> Option<HuntStage> {
    let (board, technique, Pattern::Subset(subset)) = (site.board, site.technique(), site.step.pattern.clone()) else {
        return None;
    };
    let (size, many) = (subset.cells.len(), number(subset.cells.len()).to_string());
    let whole = move |cells: CellSet| {
        require(cells.len() == size, || {
            format!("{technique} takes {}, and that is {}.", count(size, "cell"), number(cells.len()))
        })?;
        let house = one_house(cells)?;
        Ok(fit(format!("These {} of {house} are spoken for.", count(size, "cell")), "").claiming(
            technique,
            [cells],
            DigitSet::EMPTY,
        ))
    };
    Some(match *site.picks {
        _ if site.is_complete && subset.hidden => {
            HuntStage::result().about(subset.digits).within(subset.house.cells()).asking(
                format!("In {}, {many} digits fit only these cells. What goes?", subset.house),
                format!("Strike every digit but {} from these cells.", and(subset.digits)),
            )
        }
        _ if site.is_complete => HuntStage::result().within(subset.cells.common_houses().cells()).asking(
            format!("These cells use up {}. What goes?", and(subset.digits)),
            format!("Strike {} from the other cells of {}.", and(subset.digits), houses(subset.cells.common_houses())),
        ),
        [] if subset.hidden => {
            let lack = many.clone();
            HuntStage::each_digit(board, move |digit| {
                format!("Nowhere does {digit} hide among {lack} digits in {lack} cells.")
            })
            .asking("Pick a digit that has few places in some house.", format!("It may have {many} there at most."))
        }
        [] => naked_seed(board, size),
        [Reply::Digit(digit)] => hidden_seed(board, digit, size),
        [Cells(seed)] => HuntStage::cells(Role::Pivot, whole).growing_from(seed).asking(
            format!("In one of its houses, add cells until {many} cells have just {many} digits."),
            format!("Skip any cell that would bring the digits above {many}."),
        ),
        [Reply::Digit(digit), Cells(seed)] => {
            HuntStage::cells(Role::Pivot, whole).about(digit).growing_from(seed).asking(
                format!("In that house, add cells until {many} digits have no place outside {many} cells."),
                "Look for other digits with few places that overlap these.",
            )
        }
        _ => return None,
    })
}

fn naked_seed(board: Board, size: usize) -> HuntStage {
    let check = move |cells| {
        let cell = one_cell(cells)?;
        let marks = board.marks(cell);
        require(marks.len() <= size, || format!("{cell} has {}, which is too many.", count(marks.len(), "candidate")))?;
        let barren =
            format!("But in its houses it is part of no {} cells with {0} digits that remove anything.", number(size));
        Ok(fit(format!("{cell} has {}.", braces(marks)), barren))
    };
    HuntStage::cells(Role::Pivot, check).trying_each(board.open()).asking(
        format!("Start from a cell with no more than {} candidates. Mark it.", number(size)),
        "Prefer one whose digits come up again in small cells of the same house.",
    )
}

fn hidden_seed(board: Board, digit: Digit, size: usize) -> HuntStage {
    let check = move |cells: CellSet| {
        let house = all_places(&board, digit, cells, HouseSet::ALL)?;
        require(cells.len() <= size, || {
            format!("The {digit} has {} in {house}: too many.", count(cells.len(), "place"))
        })?;
        Ok(fit(
            format!("In {house}, the {digit} fits only these cells."),
            "But no other digits hide with it to any effect.",
        ))
    };
    HuntStage::cells(Role::Pivot, check)
        .about(digit)
        .growing()
        .trying(places_by_house(&board, digit, HouseSet::ALL).map(Cells))
        .asking(
            format!("Find a house with no more than {} places for {digit}. Mark them.", number(size)),
            "Then see whether another digit keeps to the same cells.",
        )
}
