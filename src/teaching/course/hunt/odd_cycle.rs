//! Searching for an odd cycle that cannot be filled, and for its guardians: broken wings and bivalue oddagons.

use super::stage::{HuntStage, Method, Site, fit, places_by_house, require};
use crate::engine::explain::words::{and, braces, count, listed, number, or, the};
use crate::engine::explain::{Role, paint};
use crate::engine::grid::{Board, Candidate, CandidateSet, CellSet, Digit, HouseSet};
use crate::engine::technique::impossible::Pattern as Impossible;
use crate::engine::technique::{Pattern, Step};
use crate::teaching::coach::conditions::{having, one_cell, one_house, sized};
use crate::teaching::course::question::Reply::{self, Candidates, Cells};

pub const ODD_CYCLE: Method = Method::listed(trails, stage);

fn trails(board: &Board, step: &Step) -> Vec<Vec<Reply>> {
    let Pattern::Impossible(pattern) = &step.pattern else { return Vec::new() };
    let rest = [Cells(pattern.cells()), Candidates(pattern.guardians(board))];
    match pattern {
        Impossible::BrokenWing { digit, cycle } => {
            let mut sides: Vec<_> = cycle.sides().collect();
            sides.sort_by_key(|side| (board.places(*digit) & side.others()).len());
            let seeds = sides.iter().map(|side| CellSet::of(side.from).with(side.to));
            seeds.map(|seed| [[Reply::Digit(*digit), Cells(seed)], rest].concat()).collect()
        }
        Impossible::Oddagon { digits, cycle } => {
            let plain = cycle.cells().iter().filter(|&cell| board.marks(cell) == *digits);
            plain.map(|seed| [&[Cells(seed.into())][..], &rest].concat()).collect()
        }
        Impossible::Tridagon { .. } => Vec::new(),
    }
}

fn stage(site: &Site) -> Option<HuntStage> {
    let (board, technique, Pattern::Impossible(pattern)) = (site.board, site.technique(), &site.step.pattern) else {
        return None;
    };
    let digits = pattern.digits();
    let stage = match (site.picks, digits.single()) {
        _ if site.is_complete => HuntStage::result().asking(
            format!(
                "Without {} the cycle could not be filled, so one is true. What follows?",
                paint(Role::Fin, "a guardian")
            ),
            "Enter a lone guardian. Of several, strike what clashes with them all.",
        ),
        ([], Some(_)) => {
            let barren = |digit| format!("The {digit}s make no odd cycle whose guardians remove anything.");
            return Some(
                HuntStage::each_digit(board, barren)
                    .asking("Pick a digit to look at.", "It needs several strong links."),
            );
        }
        ([], None) => return Some(plain_cell(board)),
        ([Reply::Digit(digit)], _) => first_side(board, *digit),
        (&[Cells(seed)] | &[Reply::Digit(_), Cells(seed)], _) => {
            let check = move |cells: CellSet| {
                let strangers: CellSet = cells.iter().filter(|&cell| !board.marks(cell).intersects(digits)).collect();
                require(strangers.is_empty(), || format!("There is no {} in {}.", or(digits), listed(strangers)))?;
                let said = format!("Around {}, two options cannot take turns.", count(cells.len(), "cell"));
                Ok(fit(said, "").claiming(technique, [cells], digits))
            };
            HuntStage::cells(Role::Pivot, check).growing_from(seed).asking(
                format!(
                    "Mark the rest of a cycle with {}: five cells, or seven, each in sight of the next.",
                    and(digits)
                ),
                match digits.has_several() {
                    true => "Go through cells with as few other candidates as you can.",
                    false => "Go along strong links where you can, and close the gaps through houses with few places.",
                },
            )
        }
        _ => guardians(board, pattern),
    };
    Some(stage.about(digits))
}

fn plain_cell(board: Board) -> HuntStage {
    let check = move |cells| {
        let cell = one_cell(cells)?;
        let said = format!("{cell} has {}.", braces(sized(&board, cell, 2)?));
        Ok(fit(said, "But no odd cycle of that pair through it removes anything."))
    };
    HuntStage::cells(Role::Pivot, check)
        .trying_each(board.bivalue())
        .asking("Mark a cell with two candidates.", "Prefer a pair that comes up in many cells.")
}

fn first_side(board: Board, digit: Digit) -> HuntStage {
    let check = move |cells: CellSet| {
        require(cells.len() == 2, || format!("A side is two cells, not {}.", number(cells.len())))?;
        having(&board, digit, cells)?;
        let said = format!("In {}, at most one of these is {digit}.", one_house(cells)?);
        Ok(fit(said, "But they are no side of an odd cycle that removes anything."))
    };
    HuntStage::cells(Role::Pivot, check).trying(places_by_house(&board, digit, HouseSet::ALL).map(Cells)).asking(
        format!("Mark a first side: two places for {digit} in one house."),
        "Best is a house that has no third.",
    )
}

fn guardians(board: Board, pattern: &Impossible) -> HuntStage {
    let (cells, digits) = (pattern.cells(), pattern.digits());
    let (ask, tip) = match digits.single() {
        Some(digit) => (format!("every other {digit} in the house of a side"), "A strong link has none."),
        None => (format!("every candidate of these cells but {}", and(digits)), "Go round the cycle, cell by cell."),
    };
    let may_guard = move |Candidate { cell, digit }| match digits.has_several() {
        true => cells.contains(cell) && !digits.contains(digit),
        false => {
            let is_on_a_side = cell.houses().into_iter().any(|house| (house.cells() & cells).has_several());
            digits.contains(digit) && !cells.contains(cell) && is_on_a_side
        }
    };
    let check = move |marked: CandidateSet| {
        let stray = (marked & *board.live()).iter().find(|&candidate| !may_guard(candidate));
        stray.map_or(Ok(()), |stray| Err(format!("The cycle is no easier to fill for {}.", the(stray))))?;
        Ok(fit("These are the ways out of the cycle.", "But only some of them are needed to guard it."))
    };
    HuntStage::candidates(Role::Fin, check)
        .growing()
        .asking(format!("Mark {}: {ask}.", paint(Role::Fin, "the guardians")), tip)
}
