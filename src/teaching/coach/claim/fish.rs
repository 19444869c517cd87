//! The conditions of fish in rows and columns, with and without fins.

use std::cmp::Reverse;

use super::Fault;
use super::judge::{ClaimJudge, Ruling, refuse_removal};
use crate::engine::explain::words::{agree, and, count, houses, number, or};
use crate::engine::explain::{Role, paint};
use crate::engine::grid::{Candidate, CandidateSet, CellSet, Digit, HouseSet};
use crate::engine::technique::Technique;
use crate::engine::technique::fish::{Fish, Pattern};
use crate::teaching::coach::conditions::{confined, culprit, fail, misshapen};

/// The plain, the finned and the sashimi name of each size, from two up.
const NAMES: [[Technique; 3]; 3] = [
    [Technique::XWing, Technique::FinnedXWing, Technique::SashimiXWing],
    [Technique::Swordfish, Technique::FinnedSwordfish, Technique::SashimiSwordfish],
    [Technique::Jellyfish, Technique::FinnedJellyfish, Technique::SashimiJellyfish],
];

/// The player may mark every crossing of the lines, so a marked cell need not hold the digit, nor be empty.
pub fn fish(judge: &mut ClaimJudge) -> Ruling {
    let row = NAMES.iter().position(|names| names.contains(&judge.technique())).unwrap_or(0);
    let (size, finned) = (row + 2, judge.technique() != NAMES[row][0]);
    let cells = judge.claim.cells();
    judge.keep().cells(Role::Pivot, cells);
    let lines = [HouseSet::ROWS, HouseSet::COLUMNS].map(|kind| kind & cells.houses());
    let fitting = |bases: &HouseSet| bases.len() == size && (finned || lines.iter().all(|kind| kind.len() == size));
    if !lines.iter().any(fitting) {
        let [rows, columns] = [count(lines[0].len(), "row"), count(lines[1].len(), "column")];
        let (size, both) = (number(size), if finned { "or" } else { "and" });
        let text = format!(
            "{} lies in {size} rows {both} {size} columns, but these cells lie in {rows} and {columns}.",
            judge.technique()
        );
        return misshapen(Fault::Shape, text, cells);
    }
    let digits = likeliest_digits(judge, cells);
    let readings = digits.into_iter().flat_map(|digit| {
        let crossing = move |bases: HouseSet| {
            let choices = ((lines[0] | lines[1]) - bases).subsets().filter(move |covers| covers.len() == size);
            choices.map(move |covers| Fish { digit, bases, covers })
        };
        lines.into_iter().filter(|bases| bases.len() == size).flat_map(crossing)
    });
    let readings: Vec<_> = readings.collect();
    if readings.is_empty() && !judge.board.marks_in(cells).is_empty() {
        let text = format!("These cells lie in too few crossing lines for {}.", judge.technique());
        return misshapen(Fault::Shape, text, cells);
    }
    judge.best(readings, |judge, fish| read(judge, fish, finned))
}

/// The stated digits; else those in every empty marked cell; else those in most of them.
fn likeliest_digits(judge: &ClaimJudge, cells: CellSet) -> Vec<Digit> {
    if let Ok(shared) = judge.likely_digits(cells & judge.board.open()) {
        return shared.iter().collect();
    }
    let offered = if judge.claim.digits.is_empty() { judge.board.marks_in(cells) } else { judge.claim.digits };
    let mut digits: Vec<_> = offered.iter().collect();
    digits.sort_by_key(|&digit| Reverse(judge.holders(digit, cells).len()));
    digits
}

fn read(judge: &mut ClaimJudge, fish: Fish, finned: bool) -> Ruling {
    let Fish { digit, bases, covers } = fish;
    let (board, marked) = (judge.board, judge.claim.cells());
    judge.keep().cells(Role::Area, bases.cells());
    if let Some(base) = bases.iter().find(|base| judge.holders(digit, marked & base.cells()).is_empty()) {
        let text = format!("Each line of a fish needs the digit, but {digit} is in no marked cell of {base}.");
        return fail(Fault::MissingCandidate, text, marked & base.cells(), digit);
    }
    let (places, fins) = (fish.places(board), fish.fins(board));
    judge.keep().digit(Role::On, digit, places & marked);
    judge.tick(format!("Each of {} needs its {digit}, and has it among the marked cells.", houses(bases)));
    if !finned {
        bases.iter().try_for_each(|base| confined(judge.board, digit, base, places - fins))?;
        judge.tick(format!("In {}, the {digit} has no place outside {}.", houses(bases), houses(covers)));
    } else {
        check_fins(judge, fish)?;
    }
    let step = judge.step(
        Pattern { fish, tentacles: Vec::new() },
        CandidateSet::product(digit, fish.prey(board) & fins.common_peers()),
    );
    match judge.stray(&step) {
        Some(target) if target.digit == digit => refuse(judge, fish, target),
        _ => Ok(step),
    }
}

fn check_fins(judge: &mut ClaimJudge, fish: Fish) -> Ruling<()> {
    let (Fish { digit, bases, covers }, fins) = (fish, fish.fins(judge.board));
    let outside = format!("In {}, the {digit} lies outside {}", houses(bases), houses(covers));
    if fins.is_empty() {
        let text = format!("There is no fin: in {}, every {digit} lies in {}.", houses(bases), houses(covers));
        return misshapen(Fault::NoFin, text, CellSet::EMPTY);
    }
    let blocks = fins.houses() & HouseSet::BOXES;
    let Some(block) = blocks.single() else {
        let (named, blocks) = (culprit(and(fins)), houses(blocks));
        let text = format!("{outside} in {named}. Fins must share a box, but these are in {blocks}.");
        return fail(Fault::FinsApart, text, fins, digit);
    };
    judge.keep().cells(Role::Fin, fins);
    let (named, noun) = (paint(Role::Fin, and(fins)), agree(fins.len(), "the fin", "the fins"));
    judge.tick(format!("{outside} only in {named}: {noun}, in {block}."));
    judge.name = NAMES[bases.len() - 2][if fish.thin_bases(judge.board).is_empty() { 1 } else { 2 }];
    Ok(())
}

fn refuse(judge: &ClaimJudge, fish: Fish, target: Candidate) -> Ruling {
    if fish.prey(judge.board).contains(target.cell) {
        let hidden = fish.fins(judge.board) - target.cell.peers();
        let reason = format!("what goes must see every fin, and it does not see {}", or(hidden));
        return refuse_removal(Fault::TargetUnseen, target, reason);
    }
    let reason = format!("{} goes only from {}, outside {}", fish.digit, houses(fish.covers), houses(fish.bases));
    refuse_removal(Fault::WrongHouse, target, reason)
}
