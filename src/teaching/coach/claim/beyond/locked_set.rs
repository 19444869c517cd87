//! The conditions of the SK loop and of other multi-sector locked sets.

use crate::engine::explain::Role;
use crate::engine::explain::words::{count, grouped, houses};
use crate::engine::grid::{CandidateSet, CellSet, Digit, HouseSet};
use crate::engine::technique::counting::{Layout, LockedSet, Pattern, Pivots, fewest_covers};
use crate::teaching::coach::claim::Fault;
use crate::teaching::coach::claim::judge::{ClaimJudge, Ruling};
use crate::teaching::coach::conditions::{culprit, fail, misshapen};

/// More lone candidates than this are too many to name.
const MOST_BLAMED: usize = 6;
/// Five rows by five columns, and a few more. The ways to cover a larger set are too many to go through.
const MOST_CELLS: usize = 30;

pub fn sk_loop(judge: &mut ClaimJudge) -> Ruling {
    let (cells, board) = (judge.claim.cells(), judge.board);
    let is_meant =
        |pivots: &Pivots| cells == pivots.cells() || (cells - pivots.cells()) & board.open() == pivots.flanks(board);
    let readings: Vec<Pivots> =
        Pivots::all().filter(|pivots| !pivots.flanks(board).is_empty()).filter(is_meant).collect();
    if readings.is_empty() {
        let text = "The pivots must be the corners of a rectangle in four boxes. \
                    The loop is the open cells that share a box and a line with one of them.";
        return misshapen(Fault::Shape, text, cells);
    }
    judge.best(readings, |judge, pivots| {
        judge.keep().cells(Role::Pivot, pivots.flanks(board)).cells(Role::SetC, pivots.cells());
        judge.tick(format!("The pivots lie on {}, in four boxes.", houses(pivots.cells().houses() & HouseSet::LINES)));
        balance(judge, Layout::Loop(pivots), pivots.flanks(board))
    })
}

pub fn msls(judge: &mut ClaimJudge) -> Ruling {
    let cells = judge.claim.cells() & judge.board.open();
    judge.keep().cells(Role::Pivot, cells);
    if cells.is_empty() || !cells.common_houses().is_empty() {
        let text = "The open cells must spread over several houses. In one house they could only be a naked subset.";
        return misshapen(Fault::Shape, text, judge.claim.cells());
    }
    if cells.len() > MOST_CELLS || cells == judge.board.open() {
        let text = format!(
            "A set has {MOST_CELLS} open cells at most, and must leave some outside to remove from. You marked {}.",
            cells.len()
        );
        return misshapen(Fault::CellCount, text, cells);
    }
    let lines = cells.houses() & HouseSet::LINES;
    let crossings = (lines & HouseSet::ROWS).cells() & (lines & HouseSet::COLUMNS).cells() & judge.board.open();
    judge.tick(format!("The set has {}, and each needs a digit.", count(cells.len(), "open cell")));
    balance(judge, if crossings == cells { Layout::Crossings { lines, extra: None } } else { Layout::Scattered }, cells)
}

/// The fewest covers must be as many as the cells.
fn balance(judge: &mut ClaimJudge, layout: Layout, cells: CellSet) -> Ruling {
    let board = judge.board;
    let readings = LockedSet::readings(board, layout, cells);
    if readings.is_empty() {
        let covers = |places: CellSet| fewest_covers(places, layout.houses(), places.len()).unwrap_or(places.len());
        let places = |digit: Digit| board.places(digit) & cells;
        let needs_its_own = |digit| {
            let lone = places(digit).iter().filter(|&cell| covers(places(digit).without(cell)) < covers(places(digit)));
            CandidateSet::product(digit, lone.collect::<CellSet>())
        };
        let (total, lone): (usize, CandidateSet) =
            (Digit::all().map(|digit| covers(places(digit))).sum(), Digit::all().map(needs_its_own).collect());
        let mut text = format!(
            "It takes {total} covers to hold the candidates of these {} cells. The counts must be equal.",
            cells.len()
        );
        if (1..=MOST_BLAMED).contains(&lone.len()) {
            text += &format!(" A cover of its own is needed for {}.", culprit(grouped(&lone, "in")));
        }
        return fail(Fault::DigitCount, text, lone.cells(), lone.digits());
    }
    judge.tick(format!("Just {} covers hold all of their candidates, so the set is locked.", cells.len()));
    judge.best(readings, |judge, set| Ok(judge.step(Pattern::LockedSet(set), set.eliminations(board))))
}
