//! The conditions of broken wings, bivalue oddagons and tridagons.

use super::choices;
use crate::engine::explain::words::{agree, and, count, grouped, number, or, the};
use crate::engine::explain::{Role, paint};
use crate::engine::grid::{CellSet, DigitSet, House};
use crate::engine::technique::Work;
use crate::engine::technique::impossible::{Cycle, Diagonal, Pattern};
use crate::teaching::coach::claim::Fault;
use crate::teaching::coach::claim::judge::{ClaimJudge, Ruling};
use crate::teaching::coach::conditions::{culprit, fail, misshapen};

const CYCLE_CELLS: std::ops::RangeInclusive<usize> = 5..=11;
/// The sides that are tried in joining the marked cells, and the ways of joining them that are judged.
const WORK: usize = 50_000;
const MOST_READINGS: usize = 64;
/// A proof names each guardian, and more than this do not fit a frame.
const MOST_GUARDIANS: usize = 10;

/// The ways to join the marked cells into an odd cycle.
fn cycles(judge: &mut ClaimJudge) -> Ruling<Vec<Cycle>> {
    let cells = judge.open_cells(None)?;
    let marked = number(cells.len());
    if cells.len() % 2 == 0 {
        let text =
            format!("You marked {marked} cells. An even cycle can alternate, so only an odd one proves anything.");
        return misshapen(Fault::CellCount, text, cells);
    }
    if !CYCLE_CELLS.contains(&cells.len()) {
        let (fewest, most) = (number(*CYCLE_CELLS.start()), number(*CYCLE_CELLS.end()));
        return misshapen(
            Fault::CellCount,
            format!("The cycle takes {fewest} to {most} cells, and you marked {marked}."),
            cells,
        );
    }
    let cycles = Cycle::through(cells, Work::new(WORK));
    if cycles.is_empty() {
        let loose: CellSet = cells.iter().filter(|cell| !(cell.peers() & cells).has_several()).collect();
        let text = match loose.first() {
            Some(cell) => format!("Each cell of a cycle must see two others, but {} does not.", culprit(cell)),
            None => "No cycle passes through all of these cells, with each seeing the next.".to_owned(),
        };
        return misshapen(Fault::BrokenLink, text, loose);
    }
    judge.tick(format!("The {marked} cells form an odd cycle."));
    Ok(cycles)
}

pub fn broken_wing(judge: &mut ClaimJudge) -> Ruling {
    let cycles = cycles(judge)?;
    judge.best(judge.likely_digits(judge.claim.cells())?, |judge, digit| {
        let mut wings: Vec<_> =
            cycles.iter().map(|cycle| Pattern::BrokenWing { digit, cycle: cycle.clone() }).collect();
        wings.sort_by_cached_key(|wing| wing.guardians(judge.board).len());
        judge.best(wings.into_iter().take(MOST_READINGS), guarded)
    })
}

pub fn oddagon(judge: &mut ClaimJudge) -> Ruling {
    let cycle = cycles(judge)?.swap_remove(0);
    by_digits(judge, 2, |digits| Pattern::Oddagon { digits, cycle: cycle.clone() })
}

pub fn tridagon(judge: &mut ClaimJudge) -> Ruling {
    let cells = judge.open_cells(12)?;
    let holds_three = |block: &House| (block.cells() & cells).len() == 3;
    let Some(blocks) = Diagonal::squares().find(|blocks| blocks.iter().all(holds_three)) else {
        return misshapen(
            Fault::Shape,
            "The cells must be three in each of four boxes, in two bands and two stacks.",
            cells,
        );
    };
    let diagonals = blocks.map(|block| Diagonal::all(block).find(|one| one.cells().is_subset(cells)).ok_or(block));
    let [Ok(a), Ok(b), Ok(c), Ok(d)] = diagonals else {
        let crooked: CellSet =
            diagonals.iter().filter_map(|one| one.err()).map(|block| block.cells() & cells).collect();
        return misshapen(
            Fault::Shape,
            "A box's three cells must lie in different rows and different columns.",
            crooked,
        );
    };
    judge.tick("Each box has its three cells on a diagonal, which may wrap round its edge.");
    let diagonals = [a, b, c, d];
    let rising = diagonals.iter().filter(|one| one.rises).count();
    let parity = format!("{} {} like /", count(rising, "diagonal"), agree(rising, "runs", "run"));
    if rising % 2 == 0 {
        let text = format!("Here {parity}. With an even number, three digits can fill the cells, so nothing follows.");
        return misshapen(Fault::Shape, text, cells);
    }
    judge.tick(format!("Here {parity}, an odd number. So three digits cannot fill the cells."));
    by_digits(judge, 3, |digits| Pattern::Tridagon { digits, diagonals })
}

/// Judges the pattern with the choices of digits that leave the fewest guardians.
fn by_digits(judge: &mut ClaimJudge, size: usize, pattern: impl Fn(DigitSet) -> Pattern) -> Ruling {
    let board = judge.board;
    let mut all: Vec<Pattern> = choices(judge, board.marks_in(judge.claim.cells()), size).map(pattern).collect();
    let fewest = all.iter().map(|one| one.guardians(board).len()).min();
    all.retain(|one| Some(one.guardians(board).len()) == fewest);
    judge.best(all, |judge, pattern| {
        let (digits, cells) = (pattern.digits(), pattern.cells());
        judge.stated_among(digits)?;
        if let Some(cell) = (cells - judge.holders(digits, cells)).first() {
            let text =
                format!("Each cell needs some of the pattern's digits, but {} has no {}.", culprit(cell), or(digits));
            return fail(Fault::MissingCandidate, text, cell, digits);
        }
        judge.tick(format!("The pattern's digits are {}.", and(digits)));
        guarded(judge, pattern)
    })
}

/// Names the guardians, and holds each expected removal against them.
fn guarded(judge: &mut ClaimJudge, pattern: Pattern) -> Ruling {
    let guardians = pattern.guardians(judge.board);
    if guardians.len() > MOST_GUARDIANS {
        let text =
            format!("The pattern has {} guardians. No candidate can rule out so many.", culprit(guardians.len()));
        return fail(Fault::ExtraCandidate, text, guardians.cells(), guardians.digits());
    }
    let Some(first) = guardians.first() else { return Ok(None) };
    judge.keep().candidates(Role::Fin, guardians);
    let named = paint(Role::Fin, grouped(&guardians, "in"));
    judge.tick(format!(
        "{}: {named}.",
        agree(guardians.len(), "The guardian must be true", "One of the guardians must be true")
    ));
    let step = match pattern.conclusions(judge.board) {
        (placements, _) if !placements.is_empty() => judge.placing(pattern, first),
        (_, eliminations) => judge.step(pattern, eliminations),
    };
    let Some(target) = judge.stray(&step) else { return Ok(step) };
    let spared = (guardians - target.rivals()).first().unwrap_or(first);
    let text = format!(
        "That does not remove {}: it would not rule out the guardian {} in {}.",
        the(target),
        spared.digit,
        culprit(spared.cell)
    );
    fail(Fault::TargetUnseen, text, spared.cell, spared.digit)
}
